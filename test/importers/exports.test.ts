import { expect, test } from "vitest";
import { jsonLines } from "../support/files.js";
import { read, said } from "./read.js";

const SECONDS = 1772487600;
const INSTANT = "2026-03-02T21:40:00Z";

test("OpenAI-style messages may have other letter case, role words and timestamps", async () => {
  const [one] = await read("t.json", {
    Messages: [
      { Role: "Human", Content: [{ type: "text", text: "Hi" }, { type: "image_url" }], timestamp: SECONDS },
      { role: "model", content: "Hello", time: SECONDS * 1000 },
      { role: "user", content: "Bye", timestamp: "soon" },
    ],
  });
  expect(said(one)).toEqual([
    ["user", "Hi", INSTANT],
    ["assistant", "Hello", INSTANT],
    ["user", "Bye"],
  ]);
});

test("ShareGPT keeps tool calls in their place", async () => {
  const conversations = ["system", "human", "function_call", "observation", "gpt"].map((from) => ({
    from,
    value: from,
  }));
  const [one] = await read("t.json", [{ id: 7, conversations }]);
  expect([one.id, ...one.messages.map(({ role }) => role)]).toEqual([
    "7",
    "system",
    "user",
    "tool",
    "tool",
    "assistant",
  ]);
});

const node = (parent, role, parts, more = {}) => ({
  parent,
  message: { author: { role }, create_time: SECONDS + 0.5, content: { content_type: "text", parts }, ...more },
});

test("ChatGPT gives the branch on show, without tools and hidden nodes", async () => {
  const mapping = {
    root: { parent: null, message: null },
    hidden: node("root", "user", ["About me"], { metadata: { is_visually_hidden_from_conversation: true } }),
    ask: node("hidden", "user", [{ asset_pointer: "x" }, "What is this?"], { create_time: null }),
    search: node("ask", "assistant", ["search(cat)"], { recipient: "browser" }),
    result: node("search", "tool", ["cats"]),
    blank: node("result", "assistant", [""]),
    kept: node("blank", "assistant", ["A cat【1†source】."]),
    dropped: node("ask", "assistant", ["A dog."]),
  };
  const all = await read("conversations.json", [
    { mapping: { root: mapping.root } },
    { mapping, current_node: "kept" },
  ]);
  expect(all.map(said)).toEqual([
    [
      ["user", "What is this?"],
      ["assistant", "A cat.", INSTANT],
    ],
  ]);
});

test("Open WebUI gives the branch on show, without its folded blocks", async () => {
  const messages = {
    a: { parentId: null, role: "user", content: "Hi", timestamp: SECONDS },
    b: { parentId: "a", role: "assistant", content: '<details type="reasoning" done="true">Hm</details>\nHello' },
    c: { parentId: "a", role: "assistant", content: "Dropped" },
  };
  const chat = { history: { messages, currentId: "b" }, messages: [messages.a, messages.c] };
  const expected = [
    ["user", "Hi", INSTANT],
    ["assistant", "Hello"],
  ];
  expect((await read("t.json", [chat, { chat }])).map(said)).toEqual([expected, expected]);
});

const TAVERN = [
  { user_name: "unused", character_name: "unused", chat_metadata: {} },
  { name: "Jonas", is_user: true, send_date: "March 2, 2026 9:40pm", mes: "Hi" },
  { name: "System", is_user: false, is_system: true, mes: "Note" },
  {
    name: "Mira",
    is_user: false,
    send_date: "2026-3-2@21h41m07s",
    gen_started: "2026-03-02T16:10:58.000Z",
    mes: "Second",
    swipes: ["First", "Second"],
    swipe_id: 1,
  },
];

test("SillyTavern gives the chosen swipe, and the zone from its two clocks", async () => {
  const [one] = await read("t.jsonl", jsonLines(TAVERN));
  expect([one.character, one.user, one.timezone]).toEqual(["Mira", "Jonas", "+05:30"]);
  expect(said(one)).toEqual([
    ["user", "Hi", "2026-03-02T21:40"],
    ["system", "Note"],
    ["assistant", "Second", "2026-03-02T21:41:07"],
  ]);
  const joined = await read("t.jsonl", jsonLines([...TAVERN, ...TAVERN]), { timezone: "Asia/Tokyo" });
  expect(joined.map(({ timezone }) => timezone)).toEqual(["Asia/Tokyo", "Asia/Tokyo"]);
});

test("a SillyTavern group needs the character's name", async () => {
  const group = jsonLines([...TAVERN, { name: "Kit", is_user: false, mes: "Ahoy" }]);
  await expect(read("t.jsonl", group)).rejects.toThrow('Pass --character with one of: "Mira", "Kit"');
  const [one] = await read("t.jsonl", group, { character: "kit" });
  expect(one.messages.map(({ role }) => role)).toEqual(["user", "system", "user", "assistant"]);
});

const telegram = (type) => ({
  name: "Mira",
  type,
  id: 7,
  messages: [
    { type: "service", action: "clear_history", text: "" },
    { type: "message", from: "Jonas", date: "2026-03-02T22:40:00", date_unixtime: `${SECONDS}`, text: "", photo: "p" },
    { type: "message", from: "Mira", date_unixtime: `${SECONDS}`, text: ["So ", { type: "bold", text: "nice" }, "!"] },
    { type: "message", from: "Mira", date_unixtime: `${SECONDS}`, text: "", media_type: "sticker" },
  ],
});

test("Telegram knows the bot of a bot chat, and asks otherwise", async () => {
  const [one] = await read("result.json", telegram("bot_chat"));
  expect([one.character, one.user, one.timezone]).toEqual(["Mira", "Jonas", "+01:00"]);
  expect(said(one)).toEqual([
    ["user", "", "2026-03-02T22:40:00"],
    ["assistant", "So nice!", INSTANT],
  ]);
  await expect(read("result.json", telegram("personal_chat"))).rejects.toThrow('one of: "Jonas", "Mira"');
  const account = { chats: { list: [telegram("personal_chat"), telegram("bot_chat")] } };
  const all = await read("result.json", account, { timezone: "Asia/Tokyo" });
  expect(all.map(({ id, messages }) => [id, messages[0].time])).toEqual([["Mira", INSTANT]]);
});

const DEBATE = [
  { agent: "TopicAgent", content: { topic: "Cats" }, round: 1 },
  ...[1, 2].flatMap((round) => [
    { agent: "ProsAgent", content: { pros_argument: `For ${round}` }, round },
    { agent: "ConsAgent", content: { cons_argument: `Against ${round}` }, round },
  ]),
];

test("in a debate the first to argue is the character, unless another is named", async () => {
  const [first] = await read("t.json", DEBATE);
  expect([first.debate, first.character, first.user]).toEqual([true, "ProsAgent", "ConsAgent"]);
  expect(said(first).join(" ")).toBe("assistant,For 1 user,Against 1 assistant,For 2 user,Against 2");
  const [second] = await read("t.json", DEBATE, { character: "cons" });
  expect(said(second).join(" ")).toBe("user,For 1 assistant,Against 1 user,For 2 assistant,Against 2");
  await expect(read("t.json", DEBATE, { character: "Mira" })).rejects.toThrow('no speaker is called "Mira"');
});

test.each([
  [{ mapping: { a: node("b", "user", ["x"]), b: node("a", "user", ["x"]) }, current_node: "a" }, '"a" follows itself'],
  [{ mapping: { a: node(null, undefined, ["x"]) } }, "this message has no speaker"],
  [{ mapping: { a: node("b", "user", ["x"]) }, current_node: "a" }, '"b" is missing'],
  [["human", "gpt", "gtp"].map((from) => ({ from, value: "x" })), 't.json:10: "gtp" is neither the user nor'],
  [[...DEBATE, { agent: "ProsAgent", content: {} }], "this step lacks its argument"],
  [[{ role: "user", content: "x", time: "21:40" }], "needs both a date and a time of day"],
  [`${'{"a":'.repeat(200)}1${"}".repeat(200)}`, "t.json:1: nested over 100 levels deep"],
  ['```json\n{"messages": []}\n```', "t.json:1: this line is a Markdown fence"],
  [Buffer.from("PK\x03\x04\x14\0"), "this is a ZIP archive"],
])("a damaged export is refused (%#)", async (content, message) => {
  await expect(read("t.json", content)).rejects.toThrow(message);
});
