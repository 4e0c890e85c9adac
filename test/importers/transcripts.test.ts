import { expect, test } from "vitest";
import { stringify } from "yaml";
import { readTranscriptFile } from "../../bench/importers/transcript-file.js";
import { fileWith, jsonLines } from "../support/files.js";

const messages = [
  { role: "user", content: "Bin endlich zu Hause, für 5 € „müde“.", time: "2026-03-02T21:40" },
  { role: "assistant", content: "Schön!" },
];
const transcript = { id: "a", language: "de", messages };

async function read(name, content, defaults = {}) {
  const all = [];
  for await (const one of readTranscriptFile(fileWith(name, content), defaults)) all.push(one);
  return all;
}

const windows1252 = (text) =>
  Buffer.from(
    text.replace(/[€„“]/g, (c) => ({ "€": "\x80", "„": "\x84", "“": "\x93" })[c]),
    "latin1",
  );

test.each([
  ["t.json", JSON.stringify(transcript, null, 2)],
  ["list.json", JSON.stringify([transcript], null, 2)],
  ["t.yaml", stringify(transcript)],
  ["t.jsonl", `\n${jsonLines([transcript])}\n`],
  ["misnamed.txt", jsonLines([transcript])],
  ["bom.json", `\uFEFF${JSON.stringify(transcript)}`],
  ["crlf.yaml", stringify(transcript).replaceAll("\n", "\r\n")],
  ["utf16.jsonl", Buffer.from(`\uFEFF${jsonLines([transcript])}`, "utf16le")],
  ["utf16be.yaml", Buffer.from(`\uFEFF${stringify(transcript)}`, "utf16le").swap16()],
  ["ansi.yaml", windows1252(stringify(transcript))],
  ["conversation.json", JSON.stringify({ id: "a", language: "DE-at", conversation: messages })],
])("%s gives the same transcript", async (name, content) => {
  expect(await read(name, content)).toMatchObject([transcript]);
});

test("a line longer than a chunk is read whole", async () => {
  const long = { ...transcript, messages: [{ role: "assistant", content: "ü".repeat(1_200_000) }] };
  expect(await read("t.jsonl", jsonLines([transcript, long, transcript]))).toMatchObject([
    transcript,
    long,
    transcript,
  ]);
});

test("the language is the file's, else the flag's, else that of the user's messages", async () => {
  const unstated = JSON.stringify([
    messages[0],
    { role: "assistant", content: "What a long and tiring day that was for you." },
  ]);
  expect(await read("t.json", JSON.stringify(transcript), { language: "en" })).toMatchObject([{ language: "de" }]);
  expect(await read("t.json", unstated, { language: "en" })).toMatchObject([
    { language: "en", languageInferred: undefined },
  ]);
  expect(await read("t.json", unstated)).toMatchObject([{ id: "t", language: "de", languageInferred: true }]);
});

test.each([
  ["t.yaml", "messages:\n  - role: user\n   content: x\n", /t\.yaml:3: not valid YAML/],
  ["t.yaml", "messages:\n  - role: user\n    content: 1.50\n", /t\.yaml:3: .*Put it in quotes/],
  ["t.yaml", "timezone: Berlin\nmessages:\n  - { role: user, content: x }\n", /t\.yaml:1: unknown time zone/],
  ["t.yaml", "messages:\n  - { role: asistant, content: x }\n", /t\.yaml:2: .*Did you mean "assistant"/],
  ["t.yaml", "messages:\n  - { role: user, content: x, time: 2026-02-30T10:00 }\n", /t\.yaml:2: "2026-02-30T10:00"/],
  ["t.jsonl", `${jsonLines([transcript])}{"messages": [\n`, /t\.jsonl:2: not valid JSON/],
  ["t.json", '{"messages": []}', /at least one message/],
  ["t.json", "[]", /holds no messages/],
  ["t.yaml", "", /holds no messages/],
  ["t.yaml", "a: &a [*a]", /not valid YAML/],
  ["t.yaml", "[".repeat(5000), /nested over 100/],
  ["t.json", Buffer.from([1, 2, 0, 0, 3]), /not a text file/],
])("%s with %j is refused", async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message);
});

test.each([
  { content: null, tool_calls: [{ id: "1" }] },
  { content: null, function_call: { name: "weather" } },
  { content: [{ type: "thinking" }, { type: "tool_use", name: "weather" }] },
])("a turn that only calls a tool is no empty reply: %j", async (call) => {
  const written = { ...transcript, messages: [messages[0], { role: "assistant", ...call }, messages[1]] };
  const [{ messages: all }] = await read("t.json", JSON.stringify(written));
  expect(all.map(({ role }) => role)).toEqual(["user", "tool", "assistant"]);
});
