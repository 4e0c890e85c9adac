import { existsSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { isTaken } from "../core/destination.js";
import { BenchError } from "../core/errors.js";
import { writeOutput } from "../core/write-output.js";
import { isFolder } from "../importers/list-files.js";

export const CASES_FOLDER = "cases";
const LONGEST_ID = 80;

function slugOf(text: string): string {
  const plain = text.toLowerCase().replaceAll("ß", "ss").normalize("NFKD").replace(/\p{M}/gu, "");
  return (plain.match(/[a-z\d]+/g) ?? []).join("-").slice(0, LONGEST_ID).replace(/-$/, "");
}

const isFolderName = (out: string): boolean => (existsSync(out) ? isFolder(out) : /[\\/]$/.test(out) || !extname(out));

export function refuseOverwriting(out: string | undefined): void {
  if (out === undefined || isFolderName(out)) return;
  if (isTaken(out))
    throw new BenchError("this file exists already", "Move it away, or choose another --out.", { file: out });
  if (!/\.ya?ml$/i.test(out))
    throw new BenchError("a case is written as YAML", "End the name with .yaml.", { file: out });
}

/** A file that is named gives the case its id. In a folder, the id names the file. */
export function casePlace(
  out: string | undefined = CASES_FOLDER,
  usualId: string,
  edit: (text: string) => string,
): { id: string; file: string } {
  const id = slugOf(edit(usualId));
  if (isFolderName(out)) return { id, file: join(out, `${id}.yaml`) };
  return { id: slugOf(edit(basename(out, extname(out)))) || id, file: out };
}

export function writeNew(file: string, text: string): void {
  refuseOverwriting(file);
  writeOutput(file, text);
}
