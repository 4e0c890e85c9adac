import { expect, test } from "vitest";
import { jsonLines } from "../support/files.js";
import { lines, read, said } from "./read.js";

const MIRA = { character: "Mira" };
const at = (minute) => `2026-03-02T21:4${minute}:00Z`;
const ms = (minute) => Date.parse(at(minute));
const times = ({ messages }) => messages.map(({ time }) => time);
const text = (words) => ({ type: "text", text: words });

test("Claude gives the last branch, without thinking, tools and deleted chats", async () => {
  const message = (uuid, parent, sender, content, more = {}) => ({
    uuid,
    parent_message_uuid: parent,
    sender,
    content,
    text: "",
    created_at: at(0),
    ...more,
  });
  const edited = [
    message("a", "root", "human", [text("Tea?")]),
    message("b", "a", "assistant", [text("No.")]),
    message("c", "root", "human", [], { files: [{ file_name: "cup.png" }] }),
    message("d", "c", "assistant", [text("A mug.")]),
    message("e", "c", "assistant", [{ type: "tool_use" }, { type: "tool_result", content: [text("cup")] }]),
    message("f", "e", "assistant", [{ type: "thinking", thinking: "Hm" }, text("A cup.")], { text: "Not supported" }),
  ];
  const old = ["human", "assistant"].map((sender) => ({ sender, text: sender, created_at: at(1) }));
  const chats = [[], edited, [message("x", "root", "assistant", [])], old];
  const written = chats.map((chat_messages, index) => ({ uuid: `c${index}`, chat_messages }));
  for (const content of [written, jsonLines(written)]) {
    const all = await read("conversations.json", content);
    expect(lines(all)).toEqual(["u: t: a:A cup.", "u:human a:assistant"]);
    expect(all.map(({ id, messages }) => [id, messages[0].time])).toEqual([
      ["c1", at(0)],
      ["c3", at(1)],
    ]);
  }
});

test("Grok gives the branch on show, with MongoDB's times and without citation cards", async () => {
  const response = (_id, parent_response_id, sender, message) => ({
    response: { _id, parent_response_id, sender, message, create_time: { $date: { $numberLong: `${ms(0)}` } } },
  });
  const responses = [
    response("a", undefined, "Human.", "Tea?"),
    response("b", "a", "ASSISTANT", 'Green.<grok:render card_id="1"><argument>2</argument></grok:render>'),
    response("c", "a", "grok-3", "Black."),
  ];
  const conversations = ["b", null].map((leaf_response_id) => ({ conversation: { leaf_response_id }, responses }));
  const all = await read("backend.json", { conversations, projects: [] });
  expect(lines(all)).toEqual(["u:Tea? a:Green.", "u:Tea? a:Black."]);
  expect(times(all[0])).toEqual([at(0), at(0)]);
});

test("AI Studio gives each text once, and neither thoughts nor the model's pictures", async () => {
  const chunks = [
    { role: "user", driveImage: { id: "1" } },
    { role: "model", text: "Hm", isThought: true },
    { role: "model", inlineImage: {} },
    { role: "model", text: "A cup.", parts: [{ text: "A c" }, { text: "up." }], createTime: at(1) },
  ];
  expect((await read("Tea", { chunkedPrompt: { chunks } })).map(said)).toEqual([
    [
      ["user", ""],
      ["assistant", "A cup.", at(1)],
    ],
  ]);
});

const discord = (minute, nickname, isBot, content, more = {}) => ({
  type: "Default",
  timestamp: at(minute),
  content,
  author: { name: "account", nickname, isBot },
  embeds: [],
  ...more,
});
const CHANNEL = [
  discord(0, "Ann", false, "Joined the server.", { type: "GuildMemberJoin" }),
  discord(1, "Ann", false, "Tea?"),
  discord(2, "Mira", true, "Green.", { type: "Reply" }),
  discord(3, "Ai", false, "", { stickers: [{}] }),
  discord(4, "Mira", true, "", { type: "20", embeds: [{ description: "Black." }] }),
  discord(5, "Mira", true, "", { attachments: [{}] }),
  discord(6, "Mira", true, "Pinned a message.", { type: "ChannelPinnedMessage" }),
];

test("Discord knows its bot, in either order, and asks which of several", async () => {
  for (const messages of [CHANNEL, CHANNEL.toReversed()])
    expect(lines(await read("t.json", { guild: {}, messages }))).toEqual(["u:Tea? a:Green. u: a:Black."]);
  const crowded = { messages: [...CHANNEL, discord(7, "Dice", true, "Six.")] };
  await expect(read("t.json", crowded)).rejects.toThrow('Pass --character with one of: "Mira", "Dice"');
  expect(lines(await read("t.json", crowded, MIRA))).toEqual(["u:Tea? a:Green. u: a:Black. u:Six."]);
  const fetched = [
    { type: 19, timestamp: at(2), content: "Green.", author: { username: "mira", bot: true } },
    { type: 0, timestamp: at(1), content: "Tea?", author: { username: "ann" } },
  ];
  expect(lines(await read("t.json", fetched))).toEqual(["u:Tea? a:Green."]);
});

test("Messenger is read from the oldest message on, with its letters mended", async () => {
  const escaped = (words) => Buffer.from(words).toString("latin1");
  const message = (minute, name, content, more = {}) => ({
    sender_name: escaped(name),
    timestamp_ms: ms(minute),
    content: content && escaped(content),
    ...more,
  });
  const messages = [
    message(5, "Mira", "You missed a call.", { call_duration: 0 }),
    message(4, "Mira", "Reacted 👍 to your message "),
    message(3, "Mira", "Mira sent an attachment.", { share: {} }),
    message(2, "Mira", "Schön 🍵"),
    message(2, "Jörg", undefined, { photos: [{}] }),
    message(1, "Jörg", "Grüntee?"),
  ];
  await expect(read("t.json", { messages })).rejects.toThrow('one of: "Jörg", "Mira"');
  const all = await read("message_1.json", { participants: [], messages }, MIRA);
  expect([lines(all), all[0].user]).toEqual([["u:Grüntee? u: a:Schön 🍵"], "Jörg"]);
  const encrypted = ["Jörg", "Mira"].map((senderName, minute) => ({ senderName, text: "Süß", timestamp: ms(minute) }));
  expect(lines(await read("t.json", { participants: [], messages: encrypted }, MIRA))).toEqual(["u:Süß a:Süß"]);
});

test("a thread of OpenAI's assistants is put in order by its times, and asks where they are all one", async () => {
  const thread = (...minutes) =>
    ["assistant", "user"].map((role, index) => ({
      object: "thread.message",
      role,
      created_at: ms(minutes[index]) / 1000,
      content: [{ type: "text", text: { value: `${role}【4:0†notes.md】`, annotations: [] } }],
    }));
  for (const content of [thread(1, 0), thread(1, 0).reverse(), { object: "list", data: thread(1, 0) }])
    expect(lines(await read("t.json", content))).toEqual(["u:user a:assistant"]);
  await expect(read("t.json", thread(0, 0))).rejects.toThrow("their order is open");
});

test("TavernAI's rooms and Chub's wrapped texts are read, and a picture is no empty reply", async () => {
  const chat = [
    { user_name: "You", character_names: ["Mira", "Kit"] },
    { name: "Ann", is_user: true, mes: "Tea?" },
    { name: "Mira", is_user: false, mes: { message: "Green." } },
    { name: "Mira", is_user: false, mes: "", extra: { image: "cup.png" } },
    { name: "Mira", is_user: false, mes: "" },
    { name: "Kit", is_user: false, mes: "Black." },
  ];
  expect(lines(await read("t.jsonl", jsonLines(chat), MIRA))).toEqual(["u:Tea? a:Green. a: u:Black."]);
});

test("RisuAI gives one chat or all, and asks in a group", async () => {
  const message = [
    { role: "user", data: "Tea?", time: ms(0) },
    { role: "char", data: "Branched", isComment: true },
    { role: "char", data: "Green.{{inlay::1}}", saying: "m" },
  ];
  const all = await read("t.json", { type: "risuAllChats", data: [{ message }, { message: [] }, { message }] });
  expect(lines(all)).toEqual(Array(2).fill("u:Tea? s:Branched a:Green."));
  expect([times(all[0])[0], all[0].character]).toEqual([at(0), undefined]);
  const group = { type: "risuChat", data: { message: [...message, { role: "char", data: "Black.", saying: "k" }] } };
  await expect(read("t.json", group)).rejects.toThrow('one of: "m", "k"');
});

test("Agnai gives the branch on show, and a user who plays a character stays the user", async () => {
  const messages = [
    { _id: "a", userId: "1", characterId: "2", name: "Ann", msg: "Tea?", createdAt: at(0) },
    { _id: "b", parent: "a", characterId: "imported", name: "Mira", msg: "Green." },
    { _id: "c", parent: "a", characterId: "imported", name: "Mira", msg: "Black." },
  ];
  const all = await read("t.json", { treeLeafId: "b", messages });
  expect([lines(all), all[0].character, times(all[0])[0]]).toEqual([["u:Tea? a:Green."], "Mira", at(0)]);
});

test("a dump of Character.AI gives each history", async () => {
  const msgs = [
    { src: { is_human: true, name: "Ann" }, text: "Tea?" },
    { src: { is_human: false, name: "Mira" }, text: "Green." },
    { src: { is_human: false, name: "Mira" }, text: "Black.", is_alternative: true },
  ];
  const all = await read("t.json", { histories: { histories: [{ msgs }, { msgs: msgs.slice(1) }] } });
  expect(lines(all)).toEqual(["u:Tea? a:Green.", "a:Green."]);
});

test("text-generation-webui gives its greeting, its times and unescaped text", async () => {
  const internal = [
    ["<|BEGIN-VISIBLE-CHAT|>", "It's open."],
    ["Tea?", "Green."],
  ];
  const metadata = { user_1: { timestamp: "Mar 02, 2026 21:40" }, assistant_1: { timestamp: "Mar 02, 2026 21:41" } };
  const all = await read("t.json", { internal, visible: [["", "It&#x27;s open."], internal[1]], metadata });
  expect(lines(all)).toEqual(["a:It's open. u:Tea? a:Green."]);
  expect(times(all[0])).toEqual([undefined, "2026-03-02T21:40", "2026-03-02T21:41"]);
});

test("LM Studio gives the selected version, without thinking and tools", async () => {
  const block = (words, style) => ({ type: "contentBlock", content: [text(words)], style });
  const steps = [
    block("Hm", { type: "thinking" }),
    { type: "toolStatus" },
    block("Green."),
    { type: "debugInfoBlock" },
  ];
  const messages = [
    { currentlySelected: 0, versions: [{ role: "user", content: [text("Tea?"), { type: "file" }] }] },
    { currentlySelected: 1, versions: [[block("Black.")], steps].map((own) => ({ role: "assistant", steps: own })) },
  ];
  expect(lines(await read("t.json", { messages }))).toEqual(["u:Tea? a:Green."]);
});

test.each([
  [{}, "\n{{[INPUT]}}\nTea?\n{{[INPUT_END]}}\n\n{{[OUTPUT]}}\n", ["Gre", "en.", "\n{{[INPUT]}}\n"]],
  [
    { opmode: 4, instruct_starttag: "\\n### Q:\\n", instruct_endtag: "\\n### A:\\n" },
    "### Q:\nTea?",
    ["\n### A:\nGreen."],
  ],
  [{ opmode: 3, chatname: "Ann", chatopponent: "Mira" }, "\nAnn: Tea?", ["\nMira: Gre", "en."]],
])("Kobold's pieces are joined before they are split into messages (%#)", async (savedsettings, prompt, actions) => {
  expect(lines(await read("t.json", { savedsettings, prompt, actions }))).toEqual(["u:Tea? a:Green."]);
});

test("a Kobold story needs speakers, and the character's name", async () => {
  const story = (prompt, ...actions) => read("t.json", { gamestarted: true, prompt, actions });
  await expect(story("The kettle sang.", " Nobody came.")).rejects.toThrow("does not say who wrote what");
  const scene = { gamestarted: true, prompt: "A kitchen.", actions: ["\nYou: Tea?", "\nMira: Green."] };
  expect(lines(await read("t.json", scene))).toEqual(["s:A kitchen. u:Tea? a:Green."]);
  await expect(story("Ann: Tea?", "\nMira: Green.")).rejects.toThrow('one of: "Ann", "Mira"');
});

test.each([
  [
    "Anthropic",
    { role: "assistant", content: [{ type: "tool_use" }] },
    { role: "user", content: [{ type: "tool_result", content: "9" }] },
  ],
  ["OpenAI", { role: "assistant", content: "\n", tool_calls: [{}] }, { role: "tool", content: { degrees: 9 } }],
  ["Responses", { type: "web_search_call" }, { type: "reasoning", summary: [] }],
  [
    "Gemini",
    { role: "model", parts: [{ functionCall: { name: "f" } }] },
    { role: "user", parts: [{ functionResponse: { name: "f" } }] },
  ],
  [
    "Bedrock",
    { role: "assistant", content: [{ toolUse: { name: "f" } }] },
    { role: "user", content: [{ toolResult: { content: [text("9")] } }] },
  ],
  [
    "OpenTelemetry",
    { role: "assistant", parts: [{ type: "tool_call" }] },
    { role: "user", parts: [{ type: "tool_call_response" }] },
  ],
  ["LangChain", { type: "ai", content: "", tool_calls: [{}] }, { type: "tool", content: "" }],
])("the tools of %s keep their place and are not read", async (_, call, result) => {
  const both = { role: "assistant", content: [{ type: "reasoning", text: "Hm" }, text("Cold."), { type: "tool_use" }] };
  const messages = [
    {
      role: "user",
      parts: [
        { type: "Text", content: "Warm?" },
        { type: "blob", content: "AAAA" },
      ],
    },
    call,
    result,
    both,
  ];
  for (const content of [messages, jsonLines(messages), { messages }, { run: { steps: messages } }])
    expect(lines(await read("t.json", content))).toEqual(["u:Warm? t: t: a:Cold."]);
});

test("a tool call is no empty reply in ShareGPT or a table, and a list of no calls is none", async () => {
  const conversations = [
    { from: "gpt", value: "", tool_calls: [{}] },
    { from: "observation", value: { degrees: 9 } },
  ];
  expect(lines(await read("t.json", { conversations }))).toEqual(["t: t:"]);
  expect(lines(await read("t.csv", "role,content,tool_calls\nassistant,,[{}]\nassistant,,[]\n"))).toEqual(["t: a:"]);
  expect(lines(await read("t.json", [{ role: "assistant", content: "", tool_calls: [] }]))).toEqual(["a:"]);
});

test.each(["createdAt", "date", "create_time", "sent_at", "timestamp_ms", "ts"])(
  "a time under %s is read",
  async (key) => {
    const forms = [
      { messages: [{ role: "user", content: "Tea?", [key]: ms(0) }] },
      { conversations: [{ from: "human", value: "Tea?", [key]: at(0) }] },
      { chat: { messages: [{ role: "user", content: "Tea?", [key]: at(0) }] } },
      `role,text,${key}\nuser,Tea?,${at(0)}\n`,
    ];
    for (const form of forms) expect((await read("t.txt", form)).map(times)).toEqual([[at(0)]]);
  },
);

test("a list of items without times asks for its order, unless a tool's result shows it", async () => {
  const [answer, question] = ["assistant", "user"].map((role) => ({ type: "message", role, content: [text(role)] }));
  await expect(read("t.json", { object: "list", data: [answer, question] })).rejects.toThrow("order: newest-first");
  const data = [answer, { type: "function_call_output" }, { type: "function_call" }, question];
  expect(lines(await read("t.json", { object: "list", data }))).toEqual(["u:user t: t: a:assistant"]);
});

test("messages under two keys, or with their reply beside them, are not guessed at", async () => {
  const chat = ["user", "assistant"].map((role) => ({ role, content: "Tea or not" }));
  for (const record of [
    { chosen: chat, rejected: chat },
    { earlier: chat, reply: "Green." },
  ])
    await expect(read("t.json", record)).rejects.toThrow("logFormat: {");
});
