import { basename, extname, resolve } from "node:path";
import { unique } from "../core/collections.js";
import type { RunManifest } from "../core/run.js";

/** Five columns of this width fit a terminal beside their labels. */
const LONGEST = 12;
/** A number such as 2.5 and a format such as Q4_0 stay whole. */
const PIECES = /(?=[-:/ ])/;

export interface NamedRun {
  path: string;
  manifest: RunManifest;
}

/** Without its server, its owner, its folder and its ending. */
export const modelStem = (name: string): string =>
  name.replace(/^(?:ollama|openai):|^.*[\\/](?=.)|:latest$|\.gguf$/gi, "").replace(/^.*[\\/](?=.)/, "");

export const personaStem = (files: string | Record<string, string> | undefined): string => {
  const [file = ""] = typeof files === "object" ? Object.values(files) : [files];
  return basename(file, extname(file));
};

const folderStem = ({ path }: NamedRun): string => basename(resolve(path)).replace(/(?:\.json)?\.gz$/i, "");

/** What a version may be called by, the likeliest first, each with the input that must differ for it. */
const FACETS: { input(run: RunManifest): unknown; name(run: NamedRun): string }[] = [
  { input: ({ inputs }) => inputs.model.name, name: ({ manifest }) => modelStem(manifest.inputs.model.name) },
  // A baseline file does not keep the path of its persona.
  { input: ({ inputs }) => inputs.prompt, name: (run) => personaStem(run.manifest.local?.persona) || folderStem(run) },
  {
    input: ({ inputs }) => inputs.sampling.temperature,
    name: ({ manifest }) => `temp ${manifest.inputs.sampling.temperature}`,
  },
  { input: ({ inputs }) => inputs.seed, name: ({ manifest }) => `seed ${manifest.inputs.seed}` },
];

const areDistinct = (names: readonly string[]): boolean => unique(names).length === names.length;
const allFit = (names: readonly string[]): boolean => names.every(({ length }) => length <= LONGEST);

/** Drops the pieces that all names share, from the end and then from the start, until they fit. */
function withoutShared(names: readonly string[]): string[] {
  let pieces = names.map((name) => name.split(PIECES));
  const joined = (): string[] => pieces.map((own) => own.join("").replace(/^[-:/ ]/, ""));
  const isShared = (piece: string): boolean => pieces.every((own) => own.length > 1 && own.includes(piece));
  for (const piece of pieces[0]?.toReversed() ?? [])
    if (!allFit(joined()) && isShared(piece)) pieces = pieces.map((own) => own.toSpliced(own.indexOf(piece), 1));
  return joined();
}

/** As many pieces from its start as fit, and at least one. Without the dots it could be another model's name. */
function leading(name: string): string {
  const pieces = name.split(PIECES);
  if (name.length <= LONGEST || pieces.length === 1) return name;
  while (pieces.length > 1 && pieces.join("").length >= LONGEST) pieces.pop();
  return `${pieces.join("")}…`;
}

/** The end of a name tells its size or format, and the start its family. */
const clipped = (name: string, room: number): string =>
  name.length > room ? `${name.slice(0, Math.ceil(room / 2))}…${name.slice(1 - Math.floor(room / 2))}` : name;

/** A short name for each run, from what sets it apart. No two are equal. */
export function versionNames(runs: readonly NamedRun[]): string[] {
  const differing = FACETS.filter(
    ({ input }) => unique(runs.map(({ manifest }) => JSON.stringify(input(manifest)))).length > 1,
  ).map(({ name }) => runs.map(name));
  const combined = runs.map((_, index) => differing.map((names) => names[index]).join(" "));
  const folders = runs.map(folderStem);
  const choices = [...differing, combined, folders].filter(areDistinct).map(withoutShared).filter(areDistinct);
  // A name that says what differs is worth clipping, and one that says several things is not.
  const chosen = (differing.some(areDistinct) ? undefined : choices.find(allFit)) ?? choices[0] ?? folders;
  const shortened = [chosen.map(leading), chosen].map((names) => names.map((name) => clipped(name, LONGEST)));
  return shortened.find(areDistinct) ?? chosen.map((name, index) => `${index + 1} ${clipped(name, LONGEST - 3)}`);
}
