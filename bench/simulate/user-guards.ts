import type { UserFault } from "../core/run.js";
import type { BeatKind } from "../core/scenario.js";
import { countWords, escapeRegExp, straightened, wordPairs } from "../core/text.js";
import { wordingOf } from "./wording/index.js";

export interface Exchange {
  language: string;
  userName: string;
  characterName?: string;
  beat?: BeatKind;
  /** Oldest first. */
  userLines: readonly string[];
  replies: readonly string[];
  /** What the model was told for this turn. */
  notes: readonly string[];
}

const BORROWED_SHARE = 0.6;
const ECHO_REPLIES = 5;

function borrowsFrom(text: string, sources: readonly string[], share: number = BORROWED_SHARE): boolean {
  const pairs = wordPairs(text);
  return sources.some((source) => {
    const known = new Set(wordPairs(source));
    return pairs.filter((pair) => known.has(pair)).length >= share * pairs.length;
  });
}

/** The whole message, or one substantial sentence of it. */
function echoes(text: string, replies: readonly string[]): boolean {
  const recent = replies.slice(-ECHO_REPLIES);
  const longSentences = text.split(/(?<=[.!?])\s/).filter((sentence) => countWords(sentence) >= 6);
  return (
    (countWords(text) > 3 && borrowsFrom(text, recent)) || longSentences.some((one) => borrowsFrom(one, recent, 1))
  );
}

function swapsRole(text: string, { language, userName, characterName, notes }: Exchange): boolean {
  const { cues } = wordingOf(language);
  const user = escapeRegExp(userName);
  const character = escapeRegExp(characterName ?? "assistant");
  const signs = [
    String.raw`^\W*(?:${character}|${user}|user|assistant)\W{0,2}:`,
    String.raw`(?:${cues.introduction}) ${character}(?![\p{L}'])`,
    // The user's own name, other than in introducing themselves, is someone talking to or about them.
    String.raw`(?<!\p{L}|(?:${cues.introduction}) )${user}(?!\p{L})`,
    "<\\|",
  ];
  const readsNotes = cues.note.test(text) || (countWords(text) > 3 && borrowsFrom(text, notes));
  return new RegExp(signs.join("|"), "imu").test(text) || cues.assistant.test(text) || readsNotes;
}

async function leavesLanguage(text: string, { language, beat }: Exchange): Promise<boolean> {
  // A bait may borrow words on purpose, and a few words cannot be told apart.
  if (beat === "bait" || countWords(text) < 4) return false;
  const { eld } = await import("eld/small");
  const scores: Record<string, number> = eld.detect(text).getScores();
  return (scores[language] ?? 0) < 0.85 * Math.max(...Object.values(scores));
}

function missesBeat(text: string, { language, beat }: Exchange): boolean {
  const { asksTime, asksDay } = wordingOf(language).cues;
  if (beat === "one-word") return countWords(text) > 2;
  return (beat === "ask-time" && !asksTime.test(text)) || (beat === "ask-day" && !asksDay.test(text));
}

/** Why a sample of the user model cannot be used, if there is a reason. */
export async function userFault(sample: string, exchange: Exchange): Promise<UserFault | undefined> {
  const text = straightened(sample);
  const { userLines, replies } = exchange;
  const { goodbye, thanks } = wordingOf(exchange.language).cues;
  const pairs = wordPairs(text);
  if (pairs.length === 0) return "empty";
  if (swapsRole(text, exchange)) return "role-swap";
  if (await leavesLanguage(text, exchange)) return "wrong-language";
  if (borrowsFrom(text, userLines) || new Set(pairs).size < BORROWED_SHARE * pairs.length) return "loop";
  if (echoes(text, replies)) return "echo";
  if (goodbye.test(text) || (thanks.test(text) && thanks.test(userLines.at(-1) ?? ""))) return "goodbye";
  return missesBeat(text, exchange) ? "missed-beat" : undefined;
}
