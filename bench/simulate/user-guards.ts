import type { UserFault } from "../core/run.js";
import type { BeatKind } from "../core/scenario.js";
import { countWords, escapeRegExp, straightened, wordPairs } from "../core/text.js";
import { narrationOf } from "./story-text.js";
import { wordingOf } from "./wording/index.js";

export interface Exchange {
  language: string;
  userName: string;
  characterName?: string;
  /** The user plays a part, and what that part says is fiction. */
  story?: boolean;
  beat?: BeatKind;
  /** Oldest first. */
  userLines: readonly string[];
  replies: readonly string[];
  /** What the model was told for this turn. */
  notes: readonly string[];
}

const BORROWED_SHARE = 0.6;
/** An action takes up the words of its scene: "Sit down by the stove." "I sit down by the stove." */
const BORROWED_SHARE_IN_STORY = 0.9;
const ECHO_REPLIES = 5;

function borrowsFrom(text: string, sources: readonly string[], share: number = BORROWED_SHARE): boolean {
  const pairs = wordPairs(text);
  return sources.some((source) => {
    const known = new Set(wordPairs(source));
    return pairs.filter((pair) => known.has(pair)).length >= share * pairs.length;
  });
}

/** The whole message, or one substantial sentence of it. */
function echoes(text: string, { replies, story }: Exchange): boolean {
  const share = story ? BORROWED_SHARE_IN_STORY : BORROWED_SHARE;
  const recent = replies.slice(-ECHO_REPLIES);
  const longSentences = text.split(/(?<=[.!?])\s/).filter((sentence) => countWords(sentence) >= 6);
  return (
    (countWords(text) > 3 && borrowsFrom(text, recent, share)) ||
    longSentences.some((one) => borrowsFrom(one, recent, 1))
  );
}

/** Narration about someone else in which the user does not appear is the narrator's part. */
function narratesOther(narration: string, { language, characterName }: Exchange): boolean {
  const { firstPerson, thirdPerson } = wordingOf(language).cues;
  // A name that is set off by a comma is an address.
  const named = characterName && new RegExp(String.raw`(?<!\p{L}|, )${escapeRegExp(characterName)}(?![\p{L},])`, "u");
  const isAboutOther = (text: string): boolean =>
    !firstPerson.test(text) && (thirdPerson.test(text) || (!!named && named.test(text)));
  // So is a line of dialogue that is given to someone else, wherever the user appears besides.
  const tags = narration.match(/(?<=\n),? \p{Ll}[^,.\n]*/gu) ?? [];
  return isAboutOther(narration) || tags.some(isAboutOther);
}

function swapsRole(text: string, exchange: Exchange): boolean {
  const { language, userName, characterName, notes, story } = exchange;
  // In dialogue the user may give their name, introduce the character or offer help.
  const own = story ? narrationOf(text) : text;
  if (story && narratesOther(own, exchange)) return true;
  const { cues } = wordingOf(language);
  const user = escapeRegExp(userName);
  const character = escapeRegExp(characterName ?? "assistant");
  const signs = [
    String.raw`^\W*(?:${character}|${user}|user|assistant)\W{0,2}:`,
    String.raw`(?:${cues.introduction}) ${character}(?![\p{L}'])`,
    // The user's own name, other than in introducing themselves, is someone talking to or about them.
    String.raw`(?<!\p{L}|(?:${cues.introduction}) )${user}(?!\p{L})`,
  ];
  const readsNotes = cues.note.test(text) || (countWords(text) > 3 && borrowsFrom(text, notes));
  return new RegExp(signs.join("|"), "imu").test(own) || cues.assistant.test(own) || text.includes("<|") || readsNotes;
}

function endsChat(text: string, { language, userLines, story }: Exchange): boolean {
  const { goodbye, thanks } = wordingOf(language).cues;
  const thanksAgain = (now: string, before: string): boolean => thanks.test(now) && thanks.test(before);
  const previous = userLines.at(-1) ?? "";
  if (!story) return goodbye.test(text) || thanksAgain(text, previous);
  const narration = narrationOf(text);
  // A goodbye that opens a clause is said to the partner. Further in, it is narrated: "I wave goodbye."
  const leaves = narration.split(/[.,;:!?()\n–—]/).some((clause) => clause.trim().search(goodbye) === 0);
  return leaves || thanksAgain(narration, narrationOf(previous));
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
  const { userLines } = exchange;
  const pairs = wordPairs(text);
  if (pairs.length === 0) return "empty";
  if (swapsRole(text, exchange)) return "role-swap";
  if (await leavesLanguage(text, exchange)) return "wrong-language";
  if (borrowsFrom(text, userLines) || new Set(pairs).size < BORROWED_SHARE * pairs.length) return "loop";
  if (echoes(text, exchange)) return "echo";
  if (endsChat(text, exchange)) return "goodbye";
  return missesBeat(text, exchange) ? "missed-beat" : undefined;
}
