import { isRecord } from "../document.js";
import { rowFormat } from "./columns.js";
import { apiContent, apiRole, langChainMessage } from "./content.js";
import { fieldsOf, listOf, stringOf } from "./log.js";
import type { Shape } from "./log-format.js";
import { decoded, isSet, meets, stringAt, valueAt } from "./paths.js";
import { nameKey } from "./speakers.js";
import { usualTime } from "./times.js";

export interface Product extends Shape {
  /** Told from one record: a whole file or line or, for a shape without `messages`, the list of rows. */
  fits(record: Record<string, unknown>, rows: readonly unknown[]): boolean;
}

const has = (value: unknown, ...keys: string[]): boolean => isRecord(value) && keys.every((key) => key in value);
/** Whether a list has a message with these keys. One with a role is in driftbench's own format. */
const lists = (list: unknown, ...keys: string[]): boolean =>
  !has(listOf(list)[0], "role") && listOf(list).some((item) => has(item, ...keys));
/** Where a service sends no empty message, one without text was a picture, a sticker or the like. */
const always = (): boolean => true;

/** What stands between a tag and its end. One that is never closed stays on show. */
export const folded = (tag: string): RegExp => new RegExp(`<${tag}>(?:(?!<${tag}>)[^])*?</${tag}>`, "gi");

/** The messages of the models' APIs, wherever they stand. */
export const API_MESSAGES: Shape = {
  role: apiRole,
  text: apiContent,
  time: usualTime,
  language: "language",
  timezone: "timezone",
};

const CHATGPT: Product = {
  fits: ({ mapping }) => isRecord(mapping),
  id: ["conversation_id", "id"],
  messages: "mapping.*",
  tree: { parent: "parent", leaf: "current_node" },
  message: (node) => fieldsOf(node).message,
  role: "author.role",
  text: "content.parts",
  time: "create_time",
  skip: (message) =>
    !isSet(message) ||
    meets(message, [
      { "author.role": ["system", "developer", "tool"] },
      { "metadata.is_visually_hidden_from_conversation": true },
    ]) ||
    (message.recipient ?? "all") !== "all" ||
    !meets(message, { "content.content_type": ["", "text", "multimodal_text"] }),
  attachment: always,
  // Citations, which the page draws as links.
  strip: /【[^【】†]*†[^【】]*】|\ue200[^\ue200\ue201]*\ue201/g,
};

const OPEN_WEBUI: Shape = {
  id: "id",
  speaker: "role",
  text: ({ content }) => content ?? "",
  time: usualTime,
  // A `<details>` without a type is the model's own.
  strip: /<details\s+type="(?:reasoning|tool_calls|code_interpreter)"[\s\S]*?(?:<\/details>|$)\s*/g,
};

function isTelegramChat(chat: unknown): boolean {
  const first = fieldsOf(listOf(fieldsOf(chat).messages)[0]);
  return !("role" in first || "content" in first) && /^(?:message|service)$/.test(nameKey(stringOf(first.type) ?? ""));
}

const TELEGRAM: Shape = {
  messages: "messages",
  speaker: ["from", "from_id"],
  bot: ({ from, from_id }, chat) =>
    meets(chat, { type: "bot_chat" }) && (from_id === `user${stringOf(chat.id)}` || (from ?? from_id) === chat.name),
  text: "text",
  joiner: "",
  time: "date",
  utc: { time: "date_unixtime", isSame: true },
  skip: { type: "service" },
  attachment: always,
};

const SHAREGPT_LISTS = ["conversations", "conversation", "messages", "items"];
export const isShareGptMessage = (value: unknown): boolean => has(value, "from", "value");
const SHAREGPT: Shape = {
  speaker: "from",
  text: "value",
  time: (message) => message.time ?? message.timestamp ?? usualTime(message),
};

/** Its names are not read: newer versions write `unused` there. */
export function isTavernHeader(value: unknown): boolean {
  const fields = fieldsOf(value);
  if (!["chat_metadata", "character_name", "character_names"].some((key) => key in fields)) return false;
  const holdsChat =
    "messages" in fields || "mes" in fields || Object.values(fields).some((part) => isRecord(listOf(part)[0]));
  return !holdsChat && !rowFormat(Object.keys(fields));
}

export const isTavernMessage = (value: unknown): boolean => has(value, "mes");

/** SillyTavern, TavernAI and Chub. */
const TAVERN: Product = {
  fits: (_, rows) =>
    isTavernMessage(rows[0]) || (isTavernHeader(rows[0]) && (rows.length === 1 || rows.some(isTavernMessage))),
  speaker: "name",
  system: [{ is_system: true }, { "extra.type": "narrator" }],
  user: { is_user: true },
  assistant: { is_user: false },
  // The chosen swipe, with any edits.
  text: ({ mes }) => (isRecord(mes) ? mes.message : mes),
  time: "send_date",
  utc: { time: "gen_started" },
  skip: isTavernHeader,
  attachment: ["image", "media", "file", "files"].map((key) => ({ [`extra.${key}`]: true })),
};

const CLAUDE: Product = {
  fits: ({ chat_messages }) => Array.isArray(chat_messages) && chat_messages.every((one) => has(one, "sender")),
  id: "uuid",
  messages: "chat_messages",
  tree: { id: "uuid", parent: "parent_message_uuid", leaf: "current_leaf_message_uuid" },
  role: "sender",
  // Where both are filled, `text` also holds a notice for each tool and thought.
  text: ["content", "text"],
  time: "created_at",
  // A deleted conversation keeps its messages, all blank.
  skip: (_, { chat_messages }) => !listOf(chat_messages).some((one) => meets(one, [{ text: true }, { content: true }])),
  thinking: folded("antThinking"),
};

const GROK: Shape = {
  id: ["conversation.id", "conversation.conversation_id"],
  messages: "responses.response",
  tree: { id: ["_id", "response_id"], parent: "parent_response_id", leaf: "conversation.leaf_response_id" },
  // A reply's sender may be the model's name.
  user: { sender: ["human", "user"] },
  text: ({ message }) => message ?? "",
  time: "create_time",
  attachment: [{ generated_image_urls: true }, { file_attachments: true }, { image_attachments: true }],
  strip: /<(grok:render|xai:tool_usage_card)\b[\s\S]*?(?:<\/\1>|$)/g,
};

const AI_STUDIO: Product = {
  fits: ({ chunkedPrompt }) => has(chunkedPrompt, "chunks"),
  messages: "chunkedPrompt.chunks",
  role: "role",
  text: ["text", "parts"],
  time: "createTime",
  skip: { isThought: true },
  // Files and code that was run have many keys, and a chunk of their own.
  attachment: (chunk) => !("text" in chunk) || Object.keys(chunk).some((key) => /^(?:drive|inline)|code/i.test(key)),
};

const isDiscordMessage = (value: unknown): boolean =>
  has(value, "content", "timestamp") &&
  ["isBot", "discriminator", "username"].some((key) => has(fieldsOf(value).author, key));
/** The exporter names some kinds and numbers the others. 0, 19, 20 and 23 are messages, replies and answers to commands. */
const DISCORD_SERVICE = /^(?:Recipient|Call|Channel|Guild|Thread|Poll|(?!(?:0|19|20|23)$)\d+$)/i;
const DISCORD: Shape = {
  speaker: ["author.nickname", "author.global_name", "author.name", "author.username"],
  bot: [{ "author.isBot": true }, { "author.bot": true }],
  text: ["content", "embeds.description"],
  time: "timestamp",
  order: "time",
  skip: ({ type }) => DISCORD_SERVICE.test(stringOf(type) ?? ""),
  attachment: always,
};

/** The CSV does not give a row's kind, so a notice is told by the exporter's own words. */
const DISCORD_NOTICE =
  /^(?:(?:Joined the server|Left the group|Pinned a message|Started a thread|Started a call that lasted [\d.,\s]+ minutes|Changed the channel (?:name|icon)|(?:Added|Removed) (?:a recipient|.{1,40} (?:to|from) the group))\.|Changed the channel name: .*)$/;
const DISCORD_HEADER = /^(?:authorid,)?author,date,content,attachments(?:,reactions)?$/i;
const DISCORD_TABLE: Product = {
  fits: (_, [first]) =>
    (Object.keys(fieldsOf(first)).length > 4 && DISCORD_HEADER.test(Object.keys(fieldsOf(first)).join())) ||
    ["AuthorID", "Reactions"].some((key) => has(first, key, "Author", "Date", "Content", "Attachments")),
  speaker: "Author",
  text: "Content",
  time: "Date",
  order: "time",
  skip: (row) => DISCORD_NOTICE.test(stringAt(row, "Content") ?? ""),
  // An embed leaves no trace in its row.
  attachment: always,
};

const isSlackMessage = (value: unknown): boolean =>
  fieldsOf(value).type === "message" && !has(value, "role") && /^\d+\.\d{6}$/.test(stringAt(value, "ts") ?? "");
const SLACK: Shape = {
  speaker: ["bot_profile.name", "user_profile.real_name", "username", "user", "bot_id"],
  bot: { bot_id: true },
  text: ({ text }) => (stringOf(text) ?? "").replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&"),
  time: "ts",
  order: "time",
  skip: (message) => !meets(message, { subtype: ["", "bot_message", "me_message", "thread_broadcast", "file_share"] }),
  attachment: always,
};

const storedMessage = (row: unknown): Record<string, unknown> | undefined =>
  langChainMessage(fieldsOf(decoded(valueAt(row, ["message", "history"]))));
/** LangChain's histories in SQL and MongoDB. */
const LANGCHAIN_TABLE: Product = {
  ...API_MESSAGES,
  fits: (_, [first]) => !has(first, "role") && Boolean(storedMessage(first)),
  message: (row) => ({ ...fieldsOf(row), ...storedMessage(row), id: fieldsOf(row).id }),
  groupBy: ["session_id", "sessionId", "conversation_id"],
  counter: "id",
};

/** These come as CSV too. */
export const TABLES: readonly Product[] = [DISCORD_TABLE, LANGCHAIN_TABLE];

/** Meta writes each byte of UTF-8 as a letter of its own. */
function fromLatin1(value: unknown): unknown {
  if (typeof value !== "string" || /[\u0100-\uffff]/.test(value)) return value;
  const text = Buffer.from(value, "latin1").toString();
  return text.includes("\ufffd") ? value : text;
}

/** What follows the sender's name, or "You", in a line that the service wrote. */
const MESSENGER_NOTICES = [
  /^(?:set|cleared) (?:(?:your|his|her|their)(?: own)? nickname|the nickname for|the (?:emoji|quick reaction) to)\b/,
  /^changed the (?:(?:chat )?theme(?: to |\.$)|(?:chat colou?rs|group photo)\.$)|^named the group |^created (?:the group\.$|a poll: )/,
  /^(?:added .+ to|removed .+ from|left|joined) the group\.$|^(?:(?:un)?pinned|unsent) a message\.?$|^voted for ".+" in the poll/,
  /^(?:started|joined|missed) (?:an?|the|your) (?:(?:video|audio) (?:chat|call)|call)(?: from .+)?\.?$|^turned o(?:n|ff) (?:disappearing messages|vanish mode)/,
  /^ha(?:s)?t (?:(?:den|\S+en(?: eigenen)?) Spitznamen|das (?:Design|Chat-Design|Gruppenfoto|Emoji)|die (?:Schnellreaktion|Chatfarben)) .*(?:geändert|festgelegt|gesetzt|entfernt)\.$/,
  /^ha(?:s)?t (?:die Gruppe (?:verlassen|erstellt|.+ genannt)|.+ (?:zur Gruppe hinzugefügt|aus der Gruppe entfernt)|eine Nachricht (?:fixiert|zurückgerufen))\.$/,
];

function isMessengerNotice({ content, text, sender_name, senderName }: Record<string, unknown>): boolean {
  const [line = "", name = ""] = [content ?? text, sender_name ?? senderName].map((one) => stringOf(fromLatin1(one)));
  return [name, name.split(" ")[0], "You", "Du"].some(
    (who) =>
      line.startsWith(`${who} `) && MESSENGER_NOTICES.some((notice) => notice.test(line.slice(`${who} `.length))),
  );
}

/** Messenger and Instagram. Encrypted chats are exported with other keys. */
const MESSENGER: Product = {
  fits: ({ participants, messages }) =>
    lists(messages, "sender_name", "timestamp_ms") ||
    (Array.isArray(participants) && lists(messages, "senderName", "timestamp")),
  messages: "messages",
  speaker: ({ sender_name, senderName }) => fromLatin1(sender_name) ?? senderName,
  text: ({ content, text, is_unsent, isUnsent }) => (is_unsent || isUnsent ? "" : (fromLatin1(content) ?? text)),
  time: ["timestamp_ms", "timestamp"],
  order: "time",
  skip: (message) =>
    "call_duration" in message ||
    isMessengerNotice(message) ||
    meets(message, { type: ["Call", "Subscribe", "Unsubscribe"] }) ||
    /^(?:Liked a message|.{0,60}[Rr]eacted \S+ to your message|.{0,60}[Hh]at mit \S+ auf deine Nachricht reagiert\.?|You are now connected on Messenger\.?) ?$/.test(
      stringOf(fromLatin1(message.content)) ?? "",
    ),
  attachment: always,
  strip: /^[^\n.!?]{1,60} (?:sent an attachment|(?:hat|hast) einen Anhang gesendet)\.$/,
};

const isThreadMessage = (value: unknown): boolean => fieldsOf(value).object === "thread.message";
const ASSISTANTS: Shape = { ...API_MESSAGES, groupBy: "thread_id", order: "time", strip: /【[^【】†]*†[^【】]*】/g };

const RISU: Product = {
  fits: ({ type }) => type === "risuChat" || type === "risuAllChats",
  conversations: "data",
  messages: "message",
  speaker: "name",
  speakerId: "saying",
  system: { isComment: true },
  user: { role: "user" },
  assistant: { role: "char" },
  text: "data",
  time: "time",
  strip: /\{\{inlay(?:ed|eddata)?::[^{}]*\}\}/g,
  thinking: folded("Thoughts"),
};

const AGNAI: Product = {
  fits: ({ messages }) => lists(messages, "msg", "characterId"),
  messages: "messages",
  tree: { id: "_id", parent: "parent", leaf: "treeLeafId" },
  speaker: ["name", "handle"],
  speakerId: "characterId",
  user: { userId: true },
  text: "msg",
  time: "createdAt",
  skip: { adapter: "image" },
};

const CHARACTER_AI: Product = {
  fits: ({ histories }) => lists(fieldsOf(histories).histories, "msgs"),
  conversations: "histories.histories",
  id: "external_id",
  messages: "msgs",
  speaker: "src.name",
  user: { "src.is_human": true },
  text: "text",
  skip: { is_alternative: true },
  attachment: { image_rel_path: true },
};

const isPairs = (list: unknown): boolean => Array.isArray(list) && list.every(Array.isArray);

const TEXTGEN: Product = {
  fits: ({ internal, visible, data, data_visible }) =>
    (isPairs(internal) && isPairs(visible)) || (isPairs(data) && isPairs(data_visible)),
  // What is visible is escaped as HTML.
  messages: ["internal", "data"],
  message(pair, { metadata }, index) {
    const [prompt, reply] = listOf(pair);
    const [time, replyTime] = ["user", "assistant"].map((side) => stringAt(metadata, `${side}_${index}.timestamp`));
    return { prompt: prompt === "<|BEGIN-VISIBLE-CHAT|>" ? "" : prompt, reply, time, replyTime };
  },
  prompt: "prompt",
  reply: "reply",
  time: "time",
  replyTime: "replyTime",
  skip: ({ prompt, reply }) => prompt === "" && reply === "",
  // A template may have opened the tag, and a reply may end before it is closed.
  thinking: /<((?:seed:)?think)>[\s\S]*?(?:<\/\1>|$)|^(?:(?!<think>)[\s\S])*?<\/think>/g,
};

const LM_STUDIO: Product = {
  fits: ({ messages }) => has(listOf(messages)[0], "versions", "currentlySelected"),
  messages: "messages",
  message: (item) => listOf(fieldsOf(item).versions)[Number(stringOf(fieldsOf(item).currentlySelected))],
  role: "role",
  text: ["steps", "content"],
};

/** Tried in this order and before driftbench's own format, since several of them have `messages` too. */
export const PRODUCTS: readonly Product[] = [
  CHATGPT,
  ...["chat.", ""].map(
    (chat): Product => ({
      ...OPEN_WEBUI,
      fits: (record) => isRecord(fieldsOf(fieldsOf(chat ? record.chat : record).history).messages),
      messages: `${chat}history.messages.*`,
      tree: { parent: "parentId", leaf: `${chat}history.currentId` },
    }),
  ),
  { ...OPEN_WEBUI, fits: ({ chat }) => Array.isArray(fieldsOf(chat).messages), messages: "chat.messages" },
  { ...SLACK, fits: (_, [first]) => isSlackMessage(first), groupBy: "channel" },
  { ...SLACK, fits: ({ messages }) => isSlackMessage(listOf(messages)[0]), messages: "messages" },
  { ...TELEGRAM, fits: isTelegramChat },
  {
    ...TELEGRAM,
    fits: ({ chats }) => listOf(fieldsOf(chats).list).some(isTelegramChat),
    conversations: "chats.list",
    id: "name",
    isAccount: true,
  },
  ...SHAREGPT_LISTS.map(
    (messages): Product => ({
      ...SHAREGPT,
      fits: (record) => listOf(record[messages]).some(isShareGptMessage),
      messages,
      id: "id",
      language: "language",
      timezone: "timezone",
    }),
  ),
  { ...SHAREGPT, fits: (_, [first]) => isShareGptMessage(first) },
  TAVERN,
  CLAUDE,
  {
    ...GROK,
    fits: ({ conversations }) => lists(conversations, "conversation", "responses"),
    conversations: "conversations",
  },
  { ...GROK, fits: ({ conversation, responses }) => isRecord(conversation) && Array.isArray(responses) },
  AI_STUDIO,
  {
    ...DISCORD,
    fits: ({ messages }) => lists(messages, "author") && listOf(messages).some(isDiscordMessage),
    messages: "messages",
  },
  { ...DISCORD, fits: (_, [first]) => isDiscordMessage(first) && !has(first, "role"), groupBy: "channel_id" },
  MESSENGER,
  ...["data", "messages"].map(
    (messages): Product => ({
      ...ASSISTANTS,
      fits: (record) => isThreadMessage(listOf(record[messages])[0]),
      messages,
    }),
  ),
  { ...ASSISTANTS, fits: (_, [first]) => isThreadMessage(first) },
  RISU,
  AGNAI,
  CHARACTER_AI,
  TEXTGEN,
  LM_STUDIO,
  ...TABLES,
];
