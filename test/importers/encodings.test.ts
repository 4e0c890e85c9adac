import { describe, expect, test } from "vitest";
import { decodeText } from "../../bench/importers/decode-text.js";
import { readBlocks } from "../../bench/importers/read-text.js";
import { fileWith } from "../support/files.js";

const HIGH = { "€": "\x80", "„": "\x84", "…": "\x85", "’": "\x92", "“": "\x93", "”": "\x94" };
const wide = (text) => Buffer.from(text, "utf16le");
const ENCODERS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\uFEFF${text}`),
  "UTF-16 LE": wide,
  "UTF-16 LE with a mark": (text) => wide(`\uFEFF${text}`),
  "UTF-16 BE": (text) => wide(text).swap16(),
  "UTF-16 BE with a mark": (text) => wide(`\uFEFF${text}`).swap16(),
  "Windows-1252": (text) =>
    Buffer.from(
      text.replace(/[€„…’“”]/g, (sign) => HIGH[sign]),
      "latin1",
    ),
};

describe.each(Object.entries(ENCODERS))("%s", (name, encode) => {
  test.each([
    "",
    "Anna: hello",
    "Anna: café",
    "Jörg: „Spaß“ für 5 € … it’s “fine”\n„Hä…“",
    "OTTO: Schön!\nAnna: Ja.",
    "BMW-Bot: Grüß dich",
    `time;role;text\n${"2026-03-22 21:40:00;Kit;ja\n".repeat(9)}`,
    "\x1b[32mJörg\x1b[0m: hi\n\x1b[31mMira\x1b[0m: ho",
    'Mira: Schreib <meta charset="utf-16"> hinein, schön oben.',
    ...(name === "Windows-1252"
      ? []
      : ["Anna: 😀 你好, привет", "Bot: 😂😂😂", `Anna:${"hi 😂".repeat(900)}`, `A:${"hi 😂".repeat(900)}`]),
  ])("text %# is read as written", (text) => {
    expect(decodeText(encode(text), "f")).toBe(text);
  });

  test("the first umlaut may come after megabytes", () => {
    const text = `${"Anna: all is well\n".repeat(150_000)}Jörg: 5 €\n`;
    const blocks = [...readBlocks(fileWith("f.txt", encode(text)))];
    expect(blocks.join("") === text).toBe(true);
    expect(blocks).toHaveLength(name.startsWith("UTF-16") ? 1 : 3);
  });
});

test("half an emoji does not make UTF-16 unreadable", () => {
  for (const encode of [wide, ENCODERS["UTF-16 BE with a mark"]])
    expect(decodeText(encode("Anna: cut \ud83d here"), "f")).toBe("Anna: cut \uFFFD here");
});

test.each(["Jörg", "5 €", "привет", "你好", "😀", "\uFEFFAnna"])("damaged UTF-8 with %j is refused", (text) => {
  for (const damage of [[0xc3], [0xf6, 0x20]])
    expect(() => decodeText(Buffer.from([...Buffer.from(`${text} `), ...damage]), "f")).toThrow("mixes encodings");
});

test.each([
  ["\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xc3\xa4", "not a text file"],
  ["a\0\0\0b\0\0\0c\0\0\0d\0\0\0", "not a text file"],
  ["PK\x03\x04\x14\0", "ZIP archive"],
  [`PK\x03\x04${"\0".repeat(22)}\x03\0\0\0xl/`, "or a workbook"],
])("%j is refused", (bytes, cause) => {
  expect(() => decodeText(Buffer.from(bytes, "latin1"), "f")).toThrow(cause);
});
