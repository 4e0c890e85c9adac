import { expect, test } from "vitest";
import { parse } from "yaml";
import { lines, read } from "./read.js";

const KIT = { character: "Kit" };
const CHAT = ["u:Tea? a:Green."];
const csv = (...rows) =>
  rows.map((row) => row.map((cell) => `"${`${cell}`.replaceAll('"', '""')}"`).join(",")).join("\n");
const linesIn = async (name, content, options) => lines(await read(name, content, options));
/** The mapping that a file's error shows. */
const suggested = async (name, content) =>
  parse(/logFormat: .*/.exec(await read(name, content).then(lines, ({ message }) => message))[0]);

test.each([
  ["12:05 nachts", "00:05"],
  ["4:05 nachts", "04:05"],
  ["11:05 nachts", "23:05"],
  ["5:05 morgens", "05:05"],
  ["11:05 vorm.", "11:05"],
  ["12:05 mittags", "12:05"],
  ["1:05 mittags", "13:05"],
  ["5:05 nachm.", "17:05"],
  ["6:05\u202fabends", "18:05"],
])("WhatsApp's %s is %s", async (written, clock) => {
  for (const line of [`03.04.26, ${written} - Kit: Tee?`, `[03.04.26, ${written}] Kit: Tee?`]) {
    const [{ character, messages }] = await read("t.txt", line, KIT);
    expect([character, messages[0].time]).toEqual(["Kit", `2026-04-03T${clock}`]);
  }
});

test.each([
  ["03.04.26, 9:05 - Ann: Tea?", "03.04.26, 9:06 du soir - Kit: Green."],
  ["03.04.26, 9:05 - Ann: Tea?", "03.04.26, 下午9:06 - Kit: Green."],
  ["[03.04.26, 9:05:00] Ann: Tea?", "[03.04.26, 9:06:00 du soir] Kit: Green."],
  ["2026-04-03 09:05 Ann: Tea?", "2026-04-03 09:6 Kit: Green."],
])("after %s, the unreadable %s is an error", async (first, second) => {
  await expect(read("t.txt", `${first}\n${second}`, KIT)).rejects.toThrow(/:2: ".*" is not a time/);
  await expect(read("t.txt", second, KIT)).rejects.toThrow(/:1: ".*" is not a time/);
  expect(await linesIn("t.txt", `${first}\n ${second}`, { character: "Ann" })).toEqual([`a:Tea?\n ${second}`]);
});

test("a dash after a bare time is no unreadable stamp", async () => {
  const log = "2026-04-03 09:05 Ann: Tea?\n2026-04-03 09:06 Kit - bot: Green.";
  expect(await linesIn("t.txt", log, KIT)).toEqual(CHAT);
});

test("Discord's CSV is read without notices, files and embeds", async () => {
  const rows = [
    ["ann", "Joined the server."],
    ["ann", "Tea?"],
    ["Kit#0042", "Pinned a message."],
    ["Kit#0042", ""],
    ["Kit#0042", "Green."],
    ["Kit Fan", "Added ann to the group."],
  ].map(([author, text], index) => [1, author, `2026-04-03T09:0${index}:00Z`, text, "", ""]);
  const all = await read("t.csv", csv("AuthorID Author Date Content Attachments Reactions".split(" "), ...rows), KIT);
  expect([lines(all), all[0].character]).toEqual([CHAT, "Kit"]);
});

test("a row with an attachment or a tool's call is no empty reply, and one without is", async () => {
  const table = "role,text,Image URL,tool_calls,file\nuser,Tea?,,,a\nbot,,x.png,,a\nbot,,,[1],a\nbot,,,[],a";
  expect(await linesIn("t.csv", table)).toEqual(["u:Tea? t: a:"]);
  const rows = [{ words: "", tool_calls: [{}] }, { words: "" }].map((body) => ({ who: "bot", body }));
  expect(await linesIn("t.json", rows, { logFormat: { speaker: "who", text: "body.words" } })).toEqual(["t: a:"]);
});

test.each([
  "prompt,question,answer\nBe Kit.,Tea?,Green.",
  "question,user_message,answer\nQ7,Tea?,Green.",
  "prompt,user,assistant\nBe Kit.,Tea?,Green.",
  "user,prompt,response\nAnn,Tea?,Green.",
  "instruction,input,output\nTea?,,Green.",
  "prompt,input,output\nTea?,Tea?,Green.",
])("the user's column is sure in %j", async (table) => {
  expect(await linesIn("t.csv", table)).toEqual(CHAT);
});

test.each(["prompt,input,output", "prompt,message,reply", "prompt,user,response"])(
  "%s is asked about",
  async (head) => {
    await expect(read("t.csv", `${head}\nBe Kit.,Tea?,Green.`)).rejects.toThrow(/may be in any of .*prompt: KEY/);
  },
);

test("a page's order comes from a call and its own result, and a mapping must state it", async () => {
  const [answer, question] = [
    { role: "assistant", content: "Green." },
    { role: "user", content: "Tea?" },
  ];
  const tools = ["file_search_call", "function_call_output", "function_call"].map((type) => ({ type, call_id: "c" }));
  const page = { object: "list", data: [answer, ...tools, question] };
  expect(await linesIn("t.json", page)).toEqual(["u:Tea? t: t: t: a:Green."]);
  const bare = { object: "list", data: [answer, question] };
  const logFormat = { messages: "data", speaker: "role", text: "content" };
  await expect(read("t.json", bare, { logFormat })).rejects.toThrow("order: newest-first");
  expect(await linesIn("t.json", bare, await suggested("t.json", bare))).toEqual(CHAT);
});

test("parts that a citation cut are one sentence", async () => {
  const text = (words, citations) => ({ type: "text", text: words, citations });
  const content = [
    text("Wait."),
    { type: "server_tool_use" },
    text("Green", [{}]),
    text(" it is."),
    text("Enjoy.", []),
  ];
  expect(await linesIn("t.json", [{ role: "assistant", content }])).toEqual(["a:Wait.\nGreen it is.\nEnjoy."]);
});

const kobold = (asked, reply, savedsettings) => ({
  prompt: `{{[INPUT]}}${asked}{{[OUTPUT]}}`,
  actions: [reply],
  savedsettings: { chatname: "Ann", chatopponent: "Kit", ...savedsettings },
});
const FRONT_ENDS = {
  Thoughts: (...texts) => ({
    type: "risuChat",
    data: { message: ["user", "char"].map((role, index) => ({ role, data: texts[index] })) },
  }),
  antThinking: (...texts) => ({
    chat_messages: ["human", "assistant"].map((sender, index) => ({ sender, text: texts[index] })),
  }),
  think: kobold,
  "seed:think": (...pair) => ({ internal: [pair], visible: [pair] }),
};

test.each(Object.entries(FRONT_ENDS))("a folded <%s> is not read in a reply", async (tag, save) => {
  const thought = `<${tag}>\nHm.\n</${tag}>`;
  expect(await linesIn("t.json", save("Tea?", `${thought}\nGreen.`))).toEqual(CHAT);
  expect(await linesIn("t.json", save(thought, thought))).toEqual([`u:${thought} a:`]);
});

test("thinking that was on show stays", async () => {
  const content = "<think>Hm.</think>Green.";
  for (const log of [kobold("Tea?", content, { thinking_action: 0 }), [{ prompt: "Tea?", reply: content }]])
    expect(await linesIn("t.json", log)).toEqual([`u:Tea? a:${content}`]);
});

test("Kobold Lite's own names go, and one that the model wrote stays", async () => {
  expect(await linesIn("t.json", kobold("Ann: Tea?", "Kit: Green.", { inject_chatnames_instruct: true }))).toEqual(
    CHAT,
  );
  expect(await linesIn("t.json", kobold("Tea?", "Kit: Green."))).toEqual(["u:Tea? a:Kit: Green."]);
});

const CHAIN = [
  ["human", "HumanMessage", { content: "Tea?" }],
  ["ai", "AIMessage", { content: "", tool_calls: [{ name: "shelf" }] }],
  ["tool", "ToolMessage", { content: "2 tins" }],
  ["AIMessageChunk", "AIMessageChunk", { content: "Green." }],
];
const STORED = CHAIN.map(([type, , data]) => ({ type, data }));
const DUMPED = CHAIN.map(([, name, kwargs]) => ({ lc: 1, type: "constructor", id: ["messages", name], kwargs }));

test.each([
  ["t.json", STORED],
  ["t.json", { history: DUMPED }],
  ["t.jsonl", DUMPED.map((one) => JSON.stringify(one)).join("\n")],
  ["t.json", STORED.map((message, id) => ({ id, session_id: "s", message }))],
  ["t.csv", csv(["id", "session_id", "message"], ...STORED.map((one, id) => [id, "s", JSON.stringify(one)]).reverse())],
])("LangChain's messages are read (%#)", async (name, content) => {
  expect((await linesIn(name, content)).map((line) => line.replace("2 tins", ""))).toEqual(["u:Tea? t: t: a:Green."]);
});

test("the chunks of one streamed reply are one message", async () => {
  const chunks = ["", "Gre", "en."].map((content) => ({ type: "AIMessageChunk", content, id: "r" }));
  const next = { type: "AIMessageChunk", content: "More?", id: "s" };
  expect(await linesIn("t.json", [...chunks, next])).toEqual(["a:Green. t: t: a:More?"]);
});

test("cells lose their quotation marks only if all are JSON", async () => {
  const rows = [
    ["input", "output"],
    ['"Tea?"', '"One\\n\\"cup\\"."'],
  ];
  expect(await linesIn("t.csv", csv(...rows))).toEqual(['u:Tea? a:One\n"cup".']);
  expect((await linesIn("t.csv", csv(...rows, ["Ok", "Bye"])))[0]).toContain('u:"Tea?"');
});

test("a traced function's arguments are never read as the character's words, or as JSON", async () => {
  const trace = (...args) => ({ id: "t", name: "chat", input: { args, kwargs: {} }, output: "Green." });
  const row = trace("u7", "Some tea?");
  const table = csv(["input", "output"], [JSON.stringify(row.input), '"Green."']);
  for (const file of [
    ["t.json", [row]],
    ["t.csv", table],
  ])
    expect(await linesIn(...file, await suggested(...file))).toEqual(["u:Some tea? a:Green."]);
  expect((await suggested("t.json", [trace("Be Kit.", "Some tea?")])).logFormat.prompt).toBe("KEY");
  expect(await linesIn("t.json", { ...trace("Tea?"), observations: [] })).toEqual(CHAT);
  await expect(read("t.json", { ...row, observations: [] })).rejects.toThrow("which argument");
});

test("a suggested mapping leaves deleted rows out", async () => {
  const table = "is_bot,words,deleted\n0,Some tea?,0\n1,No way.,1\n1,Green.,0";
  expect(await linesIn("t.csv", table, await suggested("t.csv", table))).toEqual(["u:Some tea? a:Green."]);
});

test("Messenger's service lines are left out, and like words of a speaker stay", async () => {
  const messages = [
    "Kit named the group Tins.",
    "You set the emoji to x.",
    "Kit hat die Gruppe verlassen.",
    "Ann changed the theme to Moss.",
    "Kit changed the subject.",
  ].map((content, index) => ({ sender_name: "Kit Lee", timestamp_ms: 1775000000000 + index, content }));
  expect(await linesIn("t.json", { messages }, KIT)).toEqual([
    "a:Ann changed the theme to Moss. a:Kit changed the subject.",
  ]);
});

test("a table in Markdown has a rule row, escapes and no quoting", async () => {
  const table = '| Question | Answer |\n|:--|--:|\n| "Tea \\| milk?" | Green.<br>Hot. |';
  expect(await linesIn("t.txt", table)).toEqual(['u:"Tea | milk?" a:Green.\nHot.']);
});

test("indented JSON values may follow each other, and a fault names its value's line", async () => {
  const values = [
    { role: "user", content: "Tea?" },
    { role: "assistant", content: "Green." },
  ].map((one) => JSON.stringify(one, null, 2));
  expect(await linesIn("t.json", values.join("\n\n"))).toEqual(CHAT);
  await expect(read("t.json", values.join("\n").slice(0, -3))).rejects.toThrow(":5: not valid JSON");
});
