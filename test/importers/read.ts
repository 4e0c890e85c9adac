import { readTranscriptFile } from "../../bench/importers/transcript-file.js";
import { fileWith } from "../support/files.js";

/** The transcripts of a file with that text or, for any other value, with its JSON. */
export async function read(name, content, options = {}) {
  const written = typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 1);
  const all = [];
  for await (const one of readTranscriptFile(fileWith(name, written), { language: "en", ...options })) all.push(one);
  return all;
}

/** Per message its role, its text and its time if it has one. */
export const said = ({ messages }) => messages.map(({ role, content, time }) => [role, content, time ?? []].flat());

/** Each transcript on one line, with the first letter of each role. */
export const lines = (all) =>
  all.map(({ messages }) => messages.map(({ role, content }) => `${role[0]}:${content}`).join(" "));
