import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import { latest } from "../reading/history.js";
import type { Language } from "./language.js";
import { plainText, spelledOut } from "./tokens.js";

type Request = "dialogue" | "story" | "exercise" | "advice";

/** What the user wrote and asked for. Worked out on demand, since most replies raise no suspicion. */
export interface UserSide {
  askedFor(request: Request): boolean;
  /** The user gave the character leave to write their part. */
  permitted(): boolean;
  /** The user wrote these words, or nearly these. */
  said(words: string): boolean;
  /** The user's last message as a line. */
  lastLine(): string;
  /** The words of the user's last two messages. */
  recentWords(): ReadonlySet<string>;
  /** The families of the verbs in the statements of the user's last message. */
  verbFamilies(): ReadonlySet<string>;
  /** The user's last message acts something out. */
  acting(): boolean;
}

interface Message {
  line: string;
  words: ReadonlySet<string>;
}

const MESSAGES_RECALLED = 30;
const MESSAGES_OF_A_REQUEST = 6;
const SHARE_OF_A_QUOTE = 0.75;
// A request stands at the start or the end of a long message, and reading less keeps the time linear.
const EDGE_CHARACTERS = 1500;

const messages = new WeakMap<Utterance, Message>();

function read(utterance: Utterance): Message {
  let message = messages.get(utterance);
  if (!message) {
    const { text } = utterance;
    const edges =
      text.length > 2 * EDGE_CHARACTERS ? `${text.slice(0, EDGE_CHARACTERS)}\n${text.slice(-EDGE_CHARACTERS)}` : text;
    const line = spelledOut(plainText(edges));
    message = { line, words: new Set(line.split(" ")) };
    messages.set(utterance, message);
  }
  return message;
}

export function once<Value>(compute: () => Value): () => Value {
  let known: { value: Value } | undefined;
  return () => {
    known ??= { value: compute() };
    return known.value;
  };
}

/** A request holds while the user only asks for more of the same. */
function stands(request: RegExp, history: readonly Message[], { requests }: Language): boolean {
  for (const { line } of history.slice(0, MESSAGES_OF_A_REQUEST)) {
    if (requests.refusal.test(line)) return false;
    if (request.test(line)) return true;
    if (!requests.continuation.test(line)) return false;
  }
  return false;
}

function quotes(text: string, history: readonly Message[]): boolean {
  const words = spelledOut(text)
    .split(" ")
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
  // A word or two could stand in any old message by chance.
  const sources = words.length > 2 ? history : history.slice(0, 1);
  return (
    words.length > 0 &&
    sources.some((source) => words.filter((word) => source.words.has(word)).length >= SHARE_OF_A_QUOTE * words.length)
  );
}

export function userSideOf(context: ReplyContext, language: Language): UserSide {
  const { requests } = language;
  const utterances = once(() => latest(context, "user", MESSAGES_RECALLED));
  const history = once(() => utterances().map(read));
  const lastLine = (): string => history()[0]?.line ?? "";
  // "Shall I guide you through a relaxation?" "Yes, please."
  const accepted = (request: Request): boolean => {
    if (request === "advice" || !language.answers.opener.test(lastLine())) return false;
    const [offer] = latest(context, "assistant", 1).map(read);
    return offer?.line.includes("?") === true && requests[request].test(offer.line);
  };
  const asked: Partial<Record<Request, boolean>> = {};
  return {
    askedFor: (request) => {
      asked[request] ??= stands(requests[request], history(), language) || accepted(request);
      return asked[request];
    },
    permitted: once(() => {
      const ruling = history().find(({ line }) => requests.refusal.test(line) || requests.permission.test(line));
      return ruling !== undefined && !requests.refusal.test(ruling.line);
    }),
    said: (words) => quotes(words, history()),
    lastLine,
    recentWords: once(() => new Set(history().flatMap(({ words }, age) => (age < 2 ? [...words] : [])))),
    verbFamilies: once(() => {
      // "Where does this go?" does nothing.
      const statements = lastLine()
        .split(/(?<=[.?]) /)
        .filter((sentence) => !sentence.endsWith("?"));
      return new Set(
        statements
          .join(" ")
          .split(" ")
          .flatMap((word) => language.verb(word)?.family ?? []),
      );
    }),
    acting: once(() => {
      if (/(?:^|\s)[*_]\p{L}[^*_]{2,400}[*_]/u.test(utterances()[0]?.text.slice(0, EDGE_CHARACTERS) ?? "")) return true;
      const [subject = "", word = ""] = lastLine().split(" ", 2);
      const verb = language.verb(word);
      const acts = verb?.past === false && (verb.class === "gesture" || verb.class === "movement");
      return acts && language.pronouns.subjects.get(subject) === "first";
    }),
  };
}
