import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { relative } from "node:path";
import { unique } from "../core/collections.js";
import { BenchError } from "../core/errors.js";
import { bundledPath } from "../core/paths.js";
import { type Transcript, UNKNOWN_LANGUAGE } from "../core/transcript.js";
import { listFiles } from "../importers/list-files.js";
import type { LogFormat } from "../importers/logs/log-format.js";
import { readBytes } from "../importers/read-text.js";
import { readTranscriptFile, TRANSCRIPT_FILES } from "../importers/transcript-file.js";

/** In a detector's folder, only a file or subfolder whose name starts with `held-out` is held out. */
export function splitFixtureFolder(folder: string): { dev: string[]; heldOut: string[] } {
  const files = existsSync(folder) ? listFiles(folder, TRANSCRIPT_FILES) : [];
  const isHeldOut = (file: string): boolean => /(?:^|[\\/])held-?out/i.test(relative(folder, file));
  return { dev: files.filter((file) => !isHeldOut(file)), heldOut: files.filter(isHeldOut) };
}

const isBundled = (file: string): boolean => file.startsWith(bundledPath("fixtures"));

/** The mapping decides how the user's own files are read, and so counts with them. */
export function hashFiles(files: readonly string[], logFormat?: LogFormat): string {
  const hash = createHash("sha256");
  for (const bytes of files.map(readBytes)) hash.update(`${bytes.length}:`).update(bytes);
  if (logFormat && !files.every(isBundled)) hash.update(JSON.stringify(logFormat));
  return hash.digest("hex");
}

async function readFixtureFile(file: string, logFormat: LogFormat | undefined): Promise<Transcript[]> {
  const transcripts: Transcript[] = [];
  for await (const transcript of readTranscriptFile(file, isBundled(file) ? {} : { logFormat })) {
    const stray = transcript.messages.findIndex(({ role, expect }) => expect && role !== "assistant");
    if (stray >= 0) {
      const remedy = "Move it to the character's reply.";
      throw new BenchError(`message ${stray} has "expect" but is no reply`, remedy, transcript.place);
    }
    if (transcript.language === UNKNOWN_LANGUAGE)
      throw new BenchError("the language of this case is unclear", 'Add "language".', transcript.place);
    transcripts.push(transcript);
  }
  return transcripts;
}

export type FixtureReader = (files: readonly string[]) => Promise<Transcript[]>;

/** Reads each file once, since detectors share the pool of ordinary replies. */
export function fixtureReader(logFormat?: LogFormat): FixtureReader {
  const read = new Map<string, Transcript[]>();
  return async (files) => {
    for (const file of files) read.set(file, read.get(file) ?? (await readFixtureFile(file, logFormat)));
    return files.flatMap((file) => read.get(file) ?? []);
  };
}

/** The detectors that the transcripts hold labels for. */
export function labelledDetectors(transcripts: readonly Transcript[]): Set<string> {
  const labels = transcripts.flatMap(({ expect, messages }) => [expect, ...messages.map((message) => message.expect)]);
  return new Set(labels.flatMap((expect) => Object.keys(expect ?? {})));
}

export function fixtureFilesAt(paths: readonly string[] = []): string[] {
  return unique(
    paths.flatMap((path) => {
      const files = listFiles(path, TRANSCRIPT_FILES);
      if (files.length === 0)
        throw new BenchError("no fixtures here", "Name JSON, JSON Lines or YAML files.", { file: path });
      return files;
    }),
  );
}
