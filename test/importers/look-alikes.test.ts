import { expect, test } from "vitest";
import { parse } from "yaml";
import { lines, read } from "./read.js";

const KIT = { character: "Kit" };
const CHAT = ["u:Tea? a:Green. u:Milk? a:Never."];
const jsonl = (rows) => rows.map((row) => JSON.stringify(row)).join("\n");
const linesIn = async (name, content, options) => lines(await read(name, content, options));
const suggested = async (name, content) =>
  parse(/logFormat: .*/.exec(await read(name, content).then(lines, ({ message }) => message))[0]).logFormat;
const turns = (...texts) => texts.map((content, index) => ({ role: index % 2 ? "assistant" : "user", content }));

test("requests with their responses are joined, and a transcript keeps its own keys", async () => {
  const call = (content, ...history) => ({
    model: "m",
    messages: turns(...history),
    response: content ? { choices: [{ message: { role: "assistant", content } }] } : {},
  });
  const calls = [
    call("Green.", "Tea?"),
    call("", "Tea?", "Green.", "Milk?"),
    call("Never.", "Tea?", "Green.", "Milk?"),
  ];
  expect(await linesIn("t.jsonl", jsonl(calls))).toEqual(CHAT);
  expect(await linesIn("t.json", calls)).toEqual(CHAT);
  expect(await linesIn("t.json", { ...calls[0], character: "Kit" })).toEqual(["u:Tea?"]);
});

test("users' ids part a table, unless it is a group's or names its conversations", async () => {
  const table = (first, second, last = "note") =>
    `user_id,role,text,${last}\n7,user,Tea?,c\n8,user,Jam?,c\n${first},bot,Green.,c\n${second},bot,Plum.,c`;
  const together = ["u:Tea? u:Jam? a:Green. a:Plum."];
  const apart = ["u:Tea? a:Green.", "u:Jam? a:Plum."];
  expect(await linesIn("t.csv", table(7, 8))).toEqual(apart);
  expect(await linesIn("t.csv", table(9, 9))).toEqual(together);
  expect(await linesIn("t.csv", table("", ""))).toEqual(together);
  expect(await linesIn("t.csv", table(7, 8, "chat_id"))).toEqual(together);
  expect(await linesIn("t.csv", "customer_id,question,answer\n7,Tea?,Green.\n8,Jam?,Plum.")).toEqual(apart);
});

test("instruction records keep their history and stay apart", async () => {
  const jam = { instruction: "Jam?", input: "", output: "Plum." };
  const records = [{ instruction: "Milk?", output: "Never.", history: [["Tea?", "Green."]] }, jam];
  expect(await linesIn("t.json", records)).toEqual([...CHAT, "u:Jam? a:Plum."]);
  expect(await linesIn("t.jsonl", jsonl([jam, { instruction: "Tea?", output: "Green." }]))).toHaveLength(2);
  const growing = [
    { query: "Tea?", response: "Green.", history: [] },
    { query: "Milk?", response: "Never.", history: [["Tea?", "Green."]] },
  ];
  expect(await linesIn("t.json", growing)).toEqual(CHAT);
  for (const history of [turns("Tea?", "Green.", "Milk?"), turns("Tea?", "Green.", "Milk?", "Never.")])
    expect(await linesIn("t.json", [{ query: "Milk?", response: "Never.", history }])).toEqual(CHAT);
});

test("a rule between turns is no text, but a rule in one reply is", async () => {
  const said = ["User: Tea?", "Bot: Green.", "User: Milk?", "Bot: Never."];
  expect(await linesIn("t.md", said.join("\n\n---\n\n"))).toEqual(CHAT);
  const [once] = await linesIn("t.md", [...said, "---", ...said].join("\n"));
  expect(once).toContain("a:Never.\n--- u:Tea?");
});

test("psql's table is read with its continued cells", async () => {
  const table = (text) =>
    ` role | text\n------+--------\n user | ${text}\n bot  | "Yes. +\n      |       +\n      | Go on.\n(2 rows)\n`;
  expect(await linesIn("t.txt", table("C++"))).toEqual(['u:C++ a:"Yes.\n\nGo on.']);
  await expect(read("t.txt", table("a |"))).rejects.toThrow("psql --csv");
});

test.each(["part_kind", "kind"])("a part's kind may stand under %s", async (key) => {
  const parts = (hidden, content) => [
    { [key]: hidden, content: "Hidden." },
    { [key]: "text", content },
  ];
  const messages = turns(parts("system-prompt", "Tea?"), parts("thinking", "Green."));
  expect(await linesIn("t.json", messages)).toEqual(["u:Tea? a:Green."]);
});

test("messages that form a tree are read along the last branch, and others whole", async () => {
  const table = (...parents) =>
    ["user,Tea?", "bot,Black.", "bot,Green.", "user,Milk?", "bot,Never."].map(
      (row, index) => `${index + 1},${parents[index]},${row}`,
    );
  const readRows = (rows, options) => linesIn("t.csv", ["id,parent_id,role,text", ...rows].join("\n"), options);
  const whole = ["u:Tea? a:Black. a:Green. u:Milk? a:Never."];
  expect(await readRows(table("", 1, 1, 3, 4))).toEqual(CHAT);
  const logFormat = { speaker: "role", text: "text", order: "newest-first" };
  expect(await readRows(table("", 1, 1, 3, 4).reverse(), { logFormat })).toEqual(CHAT);
  expect(await readRows(table("", 1, 1, "", 4))).toEqual(whole);
  expect(await readRows(table("", 1, 1, 1, 1))).toEqual(whole);
});

test("another logger is no user, but a third person is", async () => {
  const log = ["chat INFO Ann: Tea?", "db INFO Query: select 1", "chat INFO Bo: Jam?", "chat INFO Kit: Green."]
    .map((line) => `2026-04-03 10:00:00 ${line}`)
    .join("\n");
  expect(await linesIn("t.log", log, { ...KIT, user: "Ann" })).toEqual(["u:Tea? u:Jam? a:Green."]);
  await expect(read("t.log", log, KIT)).rejects.toThrow("Pass --user");
});

test("a suggested mapping offers no id or rating as the speaker, and no list as the id", async () => {
  const rows = (key, ...values) => values.map((value) => ({ [key]: value, line: "Some tea, please." }));
  expect((await suggested("t.json", rows("run", "a", "b"))).speaker).toBe("KEY");
  expect((await suggested("t.json", rows("name", "a", "b", "c"))).speaker).toBe("KEY");
  expect((await suggested("t.json", rows("stars_rating", 1, 5, 1))).speaker).toBe("KEY");
  expect((await suggested("t.json", rows("mark", "good", "bad", "good"))).speaker).toBe("KEY");
  expect((await suggested("t.json", rows("mark", "a", "b", "a"))).speaker).toBe("mark");
  expect(await suggested("t.json", { conversation: rows("is_bot", false, true) })).not.toHaveProperty("id");
});

test("rows without a speaker get a mapping that reads them", async () => {
  const rows = turns("Tea?", "Green.", "Milk?", "Never.").map(({ role, content }) => ({
    name: null,
    sort: `${role}_message`,
    content,
  }));
  expect(await linesIn("t.json", rows, { logFormat: await suggested("t.json", rows) })).toEqual(CHAT);
});

test("columns may be named after the speakers", async () => {
  expect(await linesIn("t.csv", "User,Kit\nTea?,Green.\nMilk?,Never.", KIT)).toEqual(CHAT);
  expect(await linesIn("t.csv", "Kit,Ann\nGreen.,Tea?\nNever.,Milk?", { ...KIT, user: "ann" })).toEqual(CHAT);
});

test("a mapping's prompt cannot be a whole history", async () => {
  const rows = [{ sent: turns("Tea?", "Green.", "Milk?"), got: "Never." }];
  await expect(read("t.json", rows, { logFormat: { prompt: "sent.content", reply: "got" } })).rejects.toThrow(
    "whole history",
  );
});

test("Slack's bot is the character, and its notices are left out", async () => {
  const messages = [
    { user: "U1", subtype: "channel_topic", text: "set the topic" },
    { user: "U1", text: "Tea &amp; jam?" },
    { bot_id: "B1", subtype: "bot_message", username: "Kit", text: "Green." },
  ].map((message, index) => ({ type: "message", ts: `177500000${index}.000100`, ...message }));
  for (const content of [messages, { messages: messages.toReversed() }])
    expect(await linesIn("t.json", content)).toEqual(["u:Tea & jam? a:Green."]);
});

test("Discord's header may have any letter case", async () => {
  const rows = ["1,Ann,2026-04-03 10:00,Pinned a message.,,", "2,Kit,2026-04-03 10:01,Green.,,"];
  const table = ["authorid,author,date,content,attachments,reactions", ...rows].join("\n");
  expect(await linesIn("t.csv", table, KIT)).toEqual(["a:Green."]);
});

test.each([
  "question,response,model_answer\nTea?,Green.,Black.\nMilk?,Never.,Always.",
  "role,content,model_response\nuser,Tea?,\nassistant,Green.,raw\nuser,Milk?,\nassistant,Never.,raw",
  "author,author_type,text\nAnn,User,Tea?\nKit,User,Green.\nAnn,User,Milk?\nKit,User,Never.",
])("a further column does not outrank the usual ones in %j", async (table) => {
  expect(await linesIn("t.csv", table, KIT)).toEqual(CHAT);
});

test("a column named assistant holds the replies if it holds sentences", async () => {
  expect(await linesIn("t.csv", "prompt,assistant,output\nTea?,Make it green.,ok")).toEqual([
    "u:Tea? a:Make it green.",
  ]);
});

test("messages with the bench's own keys keep them, whatever ids they carry", async () => {
  const [asked, answered] = turns("Tea?", "Green.");
  const rows = [
    { ...asked, session_id: "a", distress: true },
    { ...answered, session_id: "b" },
  ];
  expect(await read("t.jsonl", jsonl(rows))).toMatchObject([{ messages: [{ distress: true }, { content: "Green." }] }]);
});
