import { closeSync, openSync, readSync } from "node:fs";
import { basename, dirname, relative, resolve, sep } from "node:path";
import { type Claim, isClaimed, OutputRefusal } from "../core/claims.js";
import { type Destination, destinationOf, identityOf, isStream, placeKey, statsOf } from "../core/destination.js";
import { onFile } from "../core/files.js";
import type { LogFormat } from "../importers/logs/log-format.js";
import { isRunFolder, isRunsOwn, PAGE_FILE } from "../store/run-folder.js";
import { isUsersWork } from "./input-paths.js";

/** A path that a command writes to. */
export interface Output {
  file: string;
  /** The option that chooses it. */
  flag: string;
  /** Tells by its start a file that such an output left earlier, and that is therefore nobody's work. */
  earlier?: RegExp;
}

export interface Surroundings {
  /** What the command reads. */
  inputs?: readonly string[];
  /** Inputs of which every file counts, if they are folders. */
  settings?: readonly string[];
  /** The folder that the command makes a run of. */
  run?: string;
  /** Tells the user's own logs from other files. */
  logFormat?: LogFormat;
}

const START_BYTES = 1 << 20;
const STANDARD_STREAMS = ["input", "output", "error"];

/** Empty for anything but a regular file, since reading a pipe would use it up. */
export function startOf(file: string): string {
  const destination = destinationOf(file);
  if (isStream(destination) || !destination.stats?.isFile()) return "";
  const bytes = Buffer.alloc(START_BYTES);
  const descriptor = onFile(file, () => openSync(destination.path, "r"));
  try {
    return bytes.toString("utf8", 0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}

function refuse({ file, flag }: Output, cause: string, remedy: string = `Give ${flag} another path.`): never {
  throw new OutputRefusal(cause, remedy, { file });
}

const refuseInput = (output: Output, input: string): never =>
  refuse(output, `${output.flag} would write over an input${input === output.file ? "" : `, ${input}`}`);

function foldersAbove(path: string): string[] {
  const above = dirname(path);
  return above === path ? [] : [above, ...foldersAbove(above)];
}

/** As written too, since a run's own file or its conversations may be a link to elsewhere. */
function checkRuns(output: Output, { path: target }: Destination, newRun?: string): void {
  const newKey = newRun && placeKey(destinationOf(newRun).path);
  if (newKey && `${newKey}/`.startsWith(`${placeKey(target)}/`)) refuse(output, "this is the folder of the run");
  for (const path of [target, resolve(output.file)]) {
    const folder = foldersAbove(path).find((one) => isRunFolder(one) || placeKey(one) === newKey);
    if (folder === undefined) continue;
    const [name = ""] = relative(folder, path).split(sep);
    const isItsPage =
      output.flag === "--html" && basename(path).toLowerCase() === PAGE_FILE && dirname(path) === folder;
    if (isRunsOwn(name) && !isItsPage) refuse(output, `${name} belongs to the run in ${relative(".", folder) || "."}`);
  }
}

function checkPlace(output: Output, destination: Destination): void {
  const { path, stats } = destination;
  if (stats?.isDirectory()) refuse(output, "this is a folder, not a file", "Name a file.");
  if (stats && !stats.isFile() && !isStream(destination)) refuse(output, "this is a disk or a socket, not a file");
  if (!stats && foldersAbove(path).some((folder) => statsOf(folder)?.isDirectory() === false))
    refuse(output, "a part of this path is a file, not a folder");
}

/** Returns a claim if something would be lost that no earlier command wrote, and that may yet turn out to be an input. */
function checkInputs(
  output: Output,
  destination: Destination,
  { inputs = [], settings = [], logFormat }: Surroundings,
): Claim[] {
  const { path, stats, descriptor } = destination;
  // A terminal is read and written at once.
  if (!stats || !(stats.isFile() || stats.isFIFO())) return [];
  const identity = identityOf(stats) ?? placeKey(path);
  const keyOf = (input: string): string => identityOf(statsOf(input)) ?? placeKey(resolve(input));
  const named = [...inputs, ...settings].find((input) => keyOf(input) === identity);
  if (named) refuseInput(output, named);
  const standard = STANDARD_STREAMS.slice(0, isStream(destination) ? 1 : undefined).find(
    (_, number) => identityOf(statsOf(number)) === identity,
  );
  if (standard) refuse(output, `${output.flag} would write over this command's standard ${standard}`);
  const start = startOf(output.file);
  if (output.earlier?.test(start) || (start === "" && stats.isFile() && !isStream(destination))) return [];
  if (descriptor === undefined && start !== "") {
    const above = foldersAbove(path).map(placeKey);
    const folder = settings.find((input) => above.includes(keyOf(input)));
    if (folder) refuse(output, `${output.flag} would write over a file of the input ${folder}`);
    // A claimed file has passed this test, and may not be read again.
    if (!isClaimed(identity) && isUsersWork(path, start, logFormat))
      refuse(
        output,
        `${output.flag} would write over a chat log, code or data`,
        `Give ${output.flag} another path, or remove the file first.`,
      );
  }
  return [{ identity, refuse: (input) => refuseInput(output, input) }];
}

/** Refuses an output that would destroy an input, a part of any run or another output. It writes nothing. */
export function checkOutputs(outputs: readonly Output[], surroundings: Surroundings = {}): Claim[] {
  const placed = outputs.map((output) => {
    const destination = destinationOf(output.file);
    const key = identityOf(destination.stats) ?? placeKey(destination.path);
    return { output, destination, key: `${key}/` };
  });
  return placed.flatMap(({ output, destination, key }) => {
    checkPlace(output, destination);
    checkRuns(output, destination, surroundings.run);
    const rival = placed.find(
      (other) =>
        other.output !== output && other.key.startsWith(key) && !(isStream(destination) && isStream(other.destination)),
    );
    if (rival)
      refuse(output, `${output.flag} and ${rival.output.flag} would both write here`, "Give each its own path.");
    return checkInputs(output, destination, surroundings);
  });
}

/** The folder of a new run, or of other new files, may not lie among a run's own files. */
export function checkFolder(folder: string): void {
  if (!isRunFolder(folder)) checkRuns({ file: folder, flag: "--out" }, destinationOf(folder));
}
