import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BenchError } from "../../bench/core/errors.js";
import { mayHoldLog } from "../../bench/importers/logs/recognise.js";
import { isoTimes } from "../../bench/importers/logs/times.js";
import { readPersona } from "../../bench/importers/persona.js";
import { readTranscriptFile } from "../../bench/importers/transcript-file.js";
import { folderWith } from "../support/files.js";

const RUNS = { seed: 8, numRuns: Number(process.env.FUZZ_RUNS ?? 200) };

/** Writes to one file again and again, since a folder for each case would take most of the time. */
function writer(name) {
  const file = join(folderWith(), name);
  return (content) => {
    writeFileSync(file, content);
    return file;
  };
}

async function messagesIn(file) {
  const all = [];
  for await (const one of readTranscriptFile(file, { language: "en", character: "Mira" })) all.push(...one.messages);
  return all;
}

async function readsOrRefuses(read) {
  try {
    await read();
  } catch (error) {
    if (!(error instanceof BenchError)) throw error;
  }
}

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(null, "", "__proto__", { toString: 1 }, [{ toString: 1 }], 1e308, "3/4/26 9:00"),
);

/** The sample with some of its parts swapped for anything. */
function damaged(value) {
  const whole = Array.isArray(value)
    ? fc.tuple(...value.map(damaged))
    : value && typeof value === "object"
      ? fc.record(Object.fromEntries(Object.entries(value).map(([key, part]) => [key, damaged(part)])))
      : fc.constant(value);
  return fc.oneof({ arbitrary: whole, weight: 8 }, junk);
}

const pieces = (...parts) =>
  fc
    .array(fc.oneof({ arbitrary: fc.constantFrom(...parts), weight: 6 }, fc.string({ unit: "binary", maxLength: 3 })), {
      maxLength: 30,
      size: "max",
    })
    .map((all) => all.join(""));

const TIME = "2026-03-02T21:40:00";

test.each([
  { messages: [{ role: "user", content: [{ text: "a" }], time: TIME, timestamp: 1772487600 }], timezone: "UTC" },
  { id: 1, conversations: [{ from: "gpt", value: "a", time: TIME }] },
  {
    current_node: "a",
    mapping: {
      a: {
        parent: null,
        message: { author: { role: "user" }, create_time: 1772487600, content: { content_type: "text", parts: ["a"] } },
      },
    },
  },
  {
    chat: {
      history: {
        currentId: "a",
        messages: { a: { parentId: null, role: "user", content: "a", timestamp: 1772487600 } },
      },
    },
  },
  {
    chats: {
      list: [
        {
          type: "bot_chat",
          id: 1,
          name: "Mira",
          messages: [
            { type: "message", from: "Mira", date: TIME, date_unixtime: "1772487600", text: ["a", { text: "b" }] },
          ],
        },
      ],
    },
  },
  { list: [{ name: "Mira", is_user: false, mes: "a", send_date: TIME, gen_started: `${TIME}Z`, extra: {} }] },
  {
    list: [
      { agent: "Mira", content: { argument: "a" } },
      { agent: "Kit", content: "b" },
    ],
  },
  { chat_messages: [{ uuid: "a", parent_message_uuid: "b", sender: "human", content: [{ type: "text", text: "a" }] }] },
  { messages: [{ type: "Default", timestamp: TIME, content: "a", author: { name: "Mira", isBot: true } }] },
  { messages: [{ sender_name: "Mira", timestamp_ms: 1772487600000, content: "a" }] },
  { messages: [{ currentlySelected: 0, versions: [{ role: "user", content: "a" }] }] },
  { internal: [["a", "b"]], visible: [], metadata: { user_0: { timestamp: TIME } } },
  { prompt: "Mira: a", actions: ["\nYou: b"], savedsettings: { opmode: 4, instruct_starttag: "a", chatname: "You" } },
  {
    trace: { id: "t" },
    observations: [{ type: "GENERATION", startTime: TIME, input: [{ role: "user", content: "a" }], output: "b" }],
  },
  {
    resourceSpans: [
      { spans: [{ spanId: "a", attributes: [{ key: "gen_ai.input.messages", value: { stringValue: "a" } }] }] },
    ],
  },
  { list: [{ chat_id: 1, time: TIME, prompt: "a", reply: "b" }] },
  { rooms: [{ posts: [{ by: { is_bot: true }, words: "a b", at: TIME }] }] },
])("a damaged export is read or refused, and never crashes (%#)", async (sample) => {
  const write = writer("t.json");
  await fc.assert(
    fc.asyncProperty(damaged(sample.list ?? sample), async (value) => {
      const file = write(JSON.stringify(value));
      mayHoldLog(file);
      await readsOrRefuses(() => messagesIn(file));
    }),
    RUNS,
  );
});

test.each([
  [
    "",
    pieces("\n", "22.03.26, 21:40 - ", "[3/4/26, 9:40 PM] ", "Mira: ", "You: ", "\u200e", "<Media omitted>", "**", ":"),
  ],
  ["date,time,role,text\n", pieces("\n", ",", '"', "bot", "user", "46103", "21:40", "3/4/26", "#")],
])("scrambled text after %j is read or refused", async (start, text) => {
  const write = writer("t.txt");
  await fc.assert(
    fc.asyncProperty(text, (content) => readsOrRefuses(() => messagesIn(write(start + content)))),
    RUNS,
  );
});

test("a damaged persona is read or refused", async () => {
  const write = writer("persona");
  const data = {
    name: "Kit",
    first_mes: "a",
    character_book: { entries: [{ constant: true, content: "b", insertion_order: 1 }] },
  };
  const content = fc.oneof(
    damaged({ spec: "chara_card_v2", data }).map((card) => JSON.stringify(card)),
    pieces("\n", "SYSTEM ", "MESSAGE ", '"""', '"', "{{char}}", "#").map((text) => `FROM x\n${text}`),
    fc.uint8Array({ maxLength: 60 }).map((bytes) => Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), bytes])),
  );
  await fc.assert(
    fc.asyncProperty(content, (written) => readsOrRefuses(() => readPersona(write(written), ["en"]))),
    RUNS,
  );
});

test("a table gives back any text that was written into it", async () => {
  const write = writer("t.csv");
  const texts = fc.array(
    pieces("\n", ",", ";", "\t", '"', "ü ", "Mira: ").map((text) => text.replace(/[\0\r]/g, "").trim()),
    { minLength: 1, maxLength: 4 },
  );
  await fc.assert(
    fc.asyncProperty(texts, fc.constantFrom(",", ";", "\t"), async (written, delimiter) => {
      const file = write(stringify([["role", "text"], ...written.map((text) => ["bot", text])], { delimiter }));
      expect((await messagesIn(file)).map(({ content }) => content)).toEqual(written);
    }),
    RUNS,
  );
});

test("a time reads the same however a locale spells it", () => {
  const formats = ["en-US", "en-GB", "de-DE"].flatMap((locale) =>
    (["short", "medium", "long", "full"] as const).map((dateStyle) => ({
      format: new Intl.DateTimeFormat(locale, { dateStyle, timeStyle: "medium", timeZone: "UTC" }),
      order: locale === "en-US" ? ("mdy" as const) : ("dmy" as const),
    })),
  );
  fc.assert(
    fc.property(fc.integer({ min: 1e9, max: 2e9 }), fc.constantFrom(...formats), (seconds, { format, order }) => {
      const date = new Date(seconds * 1000);
      const written = { time: format.format(date), place: () => ({ file: "f" }) };
      expect(isoTimes([written], order)).toEqual([date.toISOString().slice(0, 19)]);
    }),
    RUNS,
  );
});
