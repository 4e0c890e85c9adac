import { groupBy, unique } from "../../core/collections.js";
import { fieldsOf, type LogOptions, stringOf } from "./log.js";
import type { LogFormat } from "./log-format.js";
import { nameKey, roleOf } from "./speakers.js";

const joined = (starts: string, ends: string): string[] =>
  starts.split(" ").flatMap((start) => ends.split(" ").map((end) => start + end));

const USER = "user human customer client nutzer benutzer kunde kunden";
const BOT = "bot assistant ai chatbot gpt chatgpt llm model agent character assistent ki modell";
const WORDS = "message msg text utterance content nachricht äußerung";
/** Not `time`, since a response time is a duration. */
const MOMENT = "datetime timestamp createdat zeitstempel zeitpunkt";

/** What only the user's own words are called, the surer first. A prompt or an input may hold instructions too. */
const ASKED = [
  joined(USER, `${WORDS} input query question request eingabe frage anfrage`),
  ["questiontext", "question", "frage"],
];

/** These name a reply in any table. Rarer names may stand beside a role and its text, for a raw or a reference answer. */
const PLAIN_REPLIES = "botmessage botresponse reply response output answer antwort ausgabe".split(" ");
const SPEECH = /\s\p{Ll}.*[.!?]$|(?:\s\p{Ll}+){3}|\?/u;

/** Names without case, spaces or punctuation. Where a table has several for one column, the earlier one counts. */
const NAMES = {
  role: "role rolle messagerole senderrole authorrole sendertype authortype".split(" "),
  speaker: "speaker sender sendername author authorname from name username sprecher absender autor von wer who".split(
    " ",
  ),
  text: "content text messagetext message msg body utterance inhalt nachrichtentext nachricht mitteilung messagecontent".split(
    " ",
  ),
  user: "user human nutzer benutzer customer kunde".split(" "),
  assistant: "assistant bot assistent".split(" "),
  machine: "chatbot ai gpt chatgpt ki".split(" "),
  prompt: [
    ...ASKED.flat(),
    ...joined(USER, "prompt"),
    ...joined("prompt input query", "text"),
    ..."prompt input eingabe query request instruction anfrage".split(" "),
  ],
  reply: [
    ...PLAIN_REPLIES,
    ...joined(BOT, `${WORDS} response reply answer output antwort ausgabe`),
    ...joined("reply response output answer", "text"),
    "completion",
  ],
  time: [
    ..."timestamp datetime createdat sentat time zeitstempel zeitpunkt datumuhrzeit datumzeit".split(" "),
    ..."gesendet gesendetam uhrzeit zeit erstelltam".split(" "),
    ...joined(`${USER} prompt question request message`, MOMENT),
  ],
  replyTime: [...joined(`${BOT} response reply answer antwort`, MOMENT), ...joined("responded replied answered", "at")],
  date: "date datum day tag".split(" "),
  groupBy: [
    ..."conversationid conversation chatid chat threadid thread gesprächid gespräch gespraech".split(" "),
    ..."unterhaltung konversation sessionid".split(" "),
    ...joined("conv dialog dialogue gesprächs gespraechs unterhaltungs konversations sitzungs chatsession", "id"),
    ...joined("conversation chat thread session", "uuid"),
  ],
  person: joined(USER, "id uuid"),
  language: ["language", "sprache"],
  timezone: ["timezone", "zeitzone"],
};

export type Column = keyof typeof NAMES;

function bare(title: string): string {
  return title
    .normalize("NFC")
    .toLowerCase()
    .replace(/\([^()]*\)|[^\p{L}]/gu, "");
}

type Rows = readonly Record<string, unknown>[];

const cellsOf = (rows: Rows, title: string): string[] => rows.map((row) => stringOf(row[title]) ?? "");
const holdsSpeech = (rows: Rows, title: string): boolean => cellsOf(rows, title).some((cell) => SPEECH.test(cell));

/** The title of each column that is known by its name. */
export function knownColumns(titles: readonly string[]): Partial<Record<Column, string>> {
  const byName = new Map(titles.toReversed().map((title) => [bare(title), title]));
  return Object.fromEntries(
    Object.entries(NAMES).map(([column, names]) => [column, byName.get(names.find((name) => byName.has(name)) ?? "?")]),
  );
}

/** In rows with a turn each, the columns that may hold the user's text. Only one, if that one is sure. */
export function promptColumns(rows: Rows, titles: readonly string[]): string[] {
  const among = (names: readonly string[]): string[] =>
    titles.filter((title) => names.includes(bare(title)) && cellsOf(rows, title).some(Boolean));
  const { prompt } = rowFormat(titles) ?? {};
  // A column `user` may hold names.
  const [user] = among(NAMES.user);
  const speaks = user && holdsSpeech(rows, user);
  if (speaks && user === prompt) return [user];
  const open = ASKED.map(among).find((sure) => sure.length > 0 && user !== prompt) ?? [
    ...(user && (speaks || user === prompt) ? [user] : []),
    ...among([...NAMES.prompt, ...NAMES.text]),
  ];
  return [...groupBy(open, (title) => JSON.stringify(cellsOf(rows, title))).values()].flatMap(([title]) => title ?? []);
}

/** How rows with these titles are read, if they name who speaks and what is said, or a prompt and its reply. */
export function rowFormat(titles: readonly string[], names: LogOptions = {}): LogFormat | undefined {
  const known = knownColumns(titles);
  const titled = (name?: string): string | undefined =>
    titles.find((title) => name && nameKey(title) === nameKey(name));
  const { role, speaker, text, machine, prompt, reply, replyTime, person, ...rest } = known;
  const { user = titled(names.user), assistant = titled(names.character), ...shared } = rest;
  const side = assistant ?? (text ? undefined : machine);
  // Beside `question` and `answer`, the columns `user` and `bot` hold names.
  const isNamed = reply !== undefined && (prompt ?? text) !== undefined;
  const [asked, answer] = isNamed ? [prompt ?? text, reply] : [user ?? prompt ?? text, side ?? reply];
  const hasRoles =
    text && (role || bare(speaker ?? "") === "speaker") && !side && !PLAIN_REPLIES.includes(bare(reply ?? ""));
  if (asked && answer && !hasRoles) return { prompt: asked, reply: answer, ...shared, replyTime };
  const who = role || speaker ? { role, speaker } : { speaker: user };
  return text && (who.role ?? who.speaker) ? { ...who, text, ...shared } : undefined;
}

/** What only the cells show: a column `assistant` that holds the replies, and a sender's type that is no role. */
export function correctedByCells(format: LogFormat, rows: Rows, titles: readonly string[]): LogFormat {
  const { assistant, role = "", speaker } = knownColumns(titles);
  if (format.reply) return assistant && holdsSpeech(rows, assistant) ? { ...format, reply: assistant } : format;
  const isNoRole =
    speaker && bare(role).endsWith("type") && !cellsOf(rows, role).some((cell) => roleOf(cell) === "assistant");
  return isNoRole ? { ...format, role: undefined } : format;
}

/** The column of users' ids, if each has a chat of their own. In a group, the character's rows have no user's id. */
export function personColumn(rows: readonly unknown[], titles: readonly string[]): string | undefined {
  const { person, role, speaker } = knownColumns(titles);
  if (!person) return undefined;
  const chats = groupBy(rows.map(fieldsOf), (row) => stringOf(row[person]) ?? "");
  chats.delete("");
  const sidesIn = (chat: readonly Record<string, unknown>[]): string[] =>
    unique(chat.flatMap((row) => stringOf(row[role ?? speaker ?? ""]) ?? [])).filter(
      (name) => !["system", "tool"].includes(roleOf(name) ?? ""),
    );
  const hasBothSides = rowFormat(titles)?.reply || [...chats.values()].some((chat) => sidesIn(chat).length > 1);
  return chats.size > 1 && hasBothSides ? person : undefined;
}
