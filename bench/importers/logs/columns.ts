import type { LogFormat } from "./log-format.js";

const joined = (starts: string, ends: string): string[] =>
  starts.split(" ").flatMap((start) => ends.split(" ").map((end) => start + end));

const USER = "user human customer client nutzer benutzer kunde kunden";
const BOT = "bot assistant ai chatbot gpt chatgpt llm model agent character assistent ki modell";
const WORDS = "message msg text utterance content nachricht äußerung";
/** Not `time`, since a response time is a duration. */
const MOMENT = "datetime timestamp createdat zeitstempel zeitpunkt";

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
    ...joined(USER, `${WORDS} input prompt query question request eingabe frage anfrage`),
    ...joined("prompt input question query", "text"),
    ..."prompt input question eingabe frage query request instruction anfrage".split(" "),
  ],
  reply: [
    ...joined(BOT, `${WORDS} response reply answer output antwort ausgabe`),
    ...joined("reply response output answer", "text"),
    ..."reply response output answer antwort ausgabe completion".split(" "),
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

/** The title of each column that is known by its name. */
export function knownColumns(titles: readonly string[]): Partial<Record<Column, string>> {
  const byName = new Map(titles.toReversed().map((title) => [bare(title), title]));
  return Object.fromEntries(
    Object.entries(NAMES).map(([column, names]) => [column, byName.get(names.find((name) => byName.has(name)) ?? "?")]),
  );
}

/** How rows with these titles are read, if they name who speaks and what is said, or a prompt and its reply. */
export function rowFormat(titles: readonly string[]): LogFormat | undefined {
  const { role, speaker, text, user, assistant, machine, prompt, reply, replyTime, ...shared } = knownColumns(titles);
  const side = assistant ?? (text ? undefined : machine);
  // Beside `question` and `answer`, the columns `user` and `bot` hold names.
  const isNamed = reply !== undefined && (prompt ?? text) !== undefined;
  const [asked, answer] = isNamed ? [prompt ?? text, reply] : [user ?? prompt ?? text, side ?? reply];
  if (asked && answer) return { prompt: asked, reply: answer, ...shared, replyTime };
  const who = role || speaker ? { role, speaker } : { speaker: user };
  return text && (who.role ?? who.speaker) ? { ...who, text, ...shared } : undefined;
}
