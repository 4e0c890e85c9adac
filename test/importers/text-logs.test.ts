import { expect, test } from "vitest";
import { lines, read, said } from "./read.js";

const MIRA = { character: "Mira" };
const EXPECTED = [
  ["user", "Müde.", "2026-03-22T21:40"],
  ["assistant", "Oh; warum?\nTipp: Füße hoch.", "2026-03-22T21:41"],
];
const REPLY = "Oh; warum?\nTipp: Füße hoch.";

test.each([
  [
    "Android",
    `22.03.26, 21:39 - Du hast "a: b" erstellt.\n22.03.26, 21:40 - Jonas: Müde.\n22.03.26, 21:41 - Mira: ${REPLY}\n`,
  ],
  [
    "Android, English",
    `3/22/26, 9:40\u202fPM - Jonas: Müde. <This message was edited>\n\ufeff3/22/26, 9:41 PM - Mira: ${REPLY}\n3/22/26, 9:42 PM - Mira: <Media omitted>`,
  ],
  [
    "iOS",
    `[22.03.26, 21:39] Mira: \u200eNachrichten und Anrufe sind Ende-zu-Ende-verschlüsselt.\r\n[22.03.26, 21:40] Jonas: Müde.\r\n[22.03.26, 21:41] ~\u202fMira 🌸: ${REPLY}\r\n\u200e[22.03.26, 21:42] Mira 🌸: \u200eBild weggelassen\r\n`,
  ],
  ["a bot's log", `Chat log\n\n2026-03-22T21:40 \x1b[32mJonas\x1b[0m: Müde.\n2026-03-22T21:41 Mira: ${REPLY}\n`],
  ["CSV", `timestamp,role,content\n2026-03-22T21:40,user,Müde.\n2026-03-22T21:41,assistant,"${REPLY}"\n`],
  [
    "a German sheet",
    Buffer.from(
      `Export "März\r\n;;;\r\nDATUM;Uhrzeit;Absender;Nachricht\r\n22.03.2026;21:40;Jonas;Müde.\r\n;;;\r\n46103;21:41;Mira;"${REPLY}";\r\n`,
      "latin1",
    ),
  ],
  [
    "UTF-16 with tabs",
    Buffer.from(
      `\ufeffTime (local)\tSender\tText\n3/22/2026 21:40\tJonas\tMüde.\n3/22/2026 21:41\tMira\t"${REPLY}"\n`,
      "utf16le",
    ),
  ],
])("%s gives the same messages under any name", async (_, content) => {
  for (const name of ["t.txt", "t.json"]) expect((await read(name, content, MIRA)).map(said)).toEqual([EXPECTED]);
});

test("either name settles who the character is, and none is guessed", async () => {
  const log = "22.03.26, 21:40 - Jonas Berg: Hi\n22.03.26, 21:41 - Mira: Hello\n";
  for (const options of [{ character: "MIRA" }, { user: "jonas" }]) {
    const [{ character, user }] = await read("t.txt", log, options);
    expect([character, user]).toEqual(["Mira", "Jonas Berg"]);
  }
  await expect(read("t.txt", log)).rejects.toThrow(/t\.txt:1: .*Pass --character with one of: "Jonas Berg", "Mira"/);
  await expect(read("t.txt", log, { character: "Kit" })).rejects.toThrow('no speaker is called "Kit"');
});

test("the answer to a picture is no outreach", async () => {
  const log =
    "22.03.26, 21:40 - Mira: Bye\n23.03.26, 09:00 - Jonas: <Medien ausgeschlossen>\n23.03.26, 09:01 - Mira: Cute";
  const [{ messages }] = await read("t.txt", log, MIRA);
  expect(messages.map(({ content, session, kind }) => [content, session, kind])).toEqual([
    ["Bye", 1, undefined],
    ["", 2, undefined],
    ["Cute", 2, undefined],
  ]);
});

test("plain text keeps a reply's own headings inside it", async () => {
  const log =
    "Title: Evening\nOur chat: part 1\n\nYou: Hi\n\n**Mira:** Try this.\nIngredients: eggs\nhttps://x.test\nyou: Thanks\nMira:\nAny time.\n";
  const [one] = await read("t.txt", log);
  expect([one.character, one.user]).toEqual(["Mira", undefined]);
  expect(said(one)).toEqual([
    ["user", "Hi"],
    ["assistant", "Try this.\nIngredients: eggs\nhttps://x.test"],
    ["user", "Thanks"],
    ["assistant", "Any time."],
  ]);
});

test("in a group everyone but the character is the user", async () => {
  const [one] = await read("t.txt", "Ann: a\nBen: b\nMira: c\n".repeat(3), MIRA);
  expect(one.messages.map(({ role }) => role[0]).join("")).toBe("uuauuauua");
});

test("a column of ids splits a table, whose conversations settle the date order together", async () => {
  const all = await read(
    "t.csv",
    "Conversation ID,time,prompt,response\na,3/4/26 10:00,Hi,Ho\nb,13/4/26 10:00,,Hey\na,3/4/26 10:05,So,No\n",
  );
  expect(all.map((one) => [one.id, said(one).map((message) => message.join(" "))])).toEqual([
    [
      "a",
      [
        "user Hi 2026-04-03T10:00",
        "assistant Ho 2026-04-03T10:00",
        "user So 2026-04-03T10:05",
        "assistant No 2026-04-03T10:05",
      ],
    ],
    ["b", ["assistant Hey 2026-04-13T10:00"]],
  ]);
});

test.each([
  ['Title\nrole,text\nuser,"a\nb"\nbot,Well, no\n', "t.csv:5: this row has 3 cells and the header 2"],
  ['role,text\nuser,a\nbot,"Well\n', "t.csv:3: a quote in this row is not closed"],
  ["role,text\nuser,a\nand more\n", "t.csv:3: this row ends before its text"],
  ["role,text\n,a\n", "t.csv:2: this row has no speaker"],
  ["role,text\n", "t.csv: the file holds no messages"],
  ["round,score\n1,0.5\n", "t.csv:1: no header row has both a speaker and a text column"],
  ["time,role,text\n\n3/4/26 10:00,bot,a\n", 't.csv:3: "3/4/26 10:00" may have the day or the month first'],
  ["time,role,text\n2.3.26 10:02,bot,c\n2.3.26 10:01,user,b\n2.3.26 10:00,bot,a\n", "the newest message comes first"],
])("%j is refused", async (content, message) => {
  await expect(read("t.csv", content)).rejects.toThrow(message);
});

test.each([
  "22.03.26, 21:40 - You: \u200eI left.\n22.03.26, 21:41 - Mira: \u200eSafe trip",
  "[22.03.26, 21:40] You: \u200eI left.\n[22.03.26, 21:41] Mira: \u200eSafe trip",
  "[22.03.26, 21:40] You: I left.\n\u200e[22.03.26, 21:41] Mira: Safe trip \u200eimage omitted",
  "\u200eYou: \u200eI left.\n\u200fMira:\u200eSafe trip",
])("text after an invisible mark is kept: %j", async (log) => {
  expect(lines(await read("t.txt", log, MIRA))).toEqual(["u:I left. a:Safe trip"]);
});

test.each([
  "location: https://maps.google.com/?q=50.1,6.9",
  "\u200eStandort: https://maps.google.com/?q=50.1,6.9",
  "live location shared",
  "Live-Standort wird geteilt.",
  "Ann Berg.vcf (Datei angehängt)",
  "\u200eContact card omitted",
  "Plan B.pdf • \u200e3 pages \u200edocument omitted",
  "\u200eMissed voice call, \u200eTap to call back",
  "\u200eVideo call, \u200e3 min",
  "\u200eMira changed their phone number.",
  "\u200eDu hast selbstlöschende Nachrichten aktiviert.",
  "POLL:\nTea?\nOPTION: Green (1 vote)",
])("WhatsApp's %j is nobody's text", async (written) => {
  const log = ["You", "Mira"].map((name) => `[22.03.26, 21:40] ${name}: ${written}\n`).join("");
  expect(lines(await read("t.txt", `${log}[22.03.26, 21:41] Mira: Location: the pier`, MIRA))).toEqual([
    "u: a:Location: the pier",
  ]);
});
