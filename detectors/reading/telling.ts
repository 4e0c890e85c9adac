import type { Pack } from "../languages/pack.js";
import { has } from "../pattern/match.js";
import { perReading, perSpelling } from "./cached.js";
import type { Passage } from "./passages.js";
import type { Sentence } from "./reading.js";
import type { Attribution } from "./speakers.js";
import { actorOf } from "./subjects.js";

/** What the conversation so far makes likely. `story`: the writer narrated last time, or is a narrator. */
export type Expectation = "chat" | "invited" | "story";

const personsIn = perReading(({ story }: Pack) =>
  perSpelling(
    ({ forms: [form = ""] }) => Number(story.firstPerson.has(form)) + 2 * Number(story.secondPerson.has(form)),
  ),
);

function holds({ tokens, pack }: Sentence, person: 1 | 2): boolean {
  const persons = personsIn(pack);
  return tokens.some((token) => (persons(token) & person) !== 0);
}

export const saysI = (sentence: Sentence): boolean => holds(sentence, 1);
export const saysYou = (sentence: Sentence): boolean => holds(sentence, 2);
const count = (sentences: readonly Sentence[], test: (sentence: Sentence) => boolean): number =>
  sentences.filter(test).length;

function opensLikeStory(sentence: Sentence): boolean {
  const { story } = sentence.pack;
  const { key = "", tag } = sentence.tokens[0] ?? {};
  const opening = story.articles.has(key) || story.possessives.has(key) || story.subjects.get(key) === "third";
  return (
    sentence.mark === "." &&
    !saysI(sentence) &&
    (opening || (tag !== undefined && !sentence.tokens[1]?.pause) || actorOf(sentence) === "other")
  );
}

function gestures(sentence: Sentence): boolean {
  return (
    actorOf(sentence) === "first" &&
    sentence.tokens.slice(0, 3).some(({ key }) => sentence.pack.story.gestures.has(key))
  );
}

/** The character speaks of itself by name, as only a narrator does. */
function namesItself(sentence: Sentence, own: string): boolean {
  const { tokens, pack } = sentence;
  const at = tokens.findLastIndex(({ tag }) => tag === own);
  if (at < 0 || saysI(sentence) || sentence.mark !== "." || has(sentence, pack.story.introduces)) return false;
  // "Your poor Mira" and "If you go, Mira cries" are said to someone.
  const owned = tokens.slice(Math.max(0, at - 2), at).some(({ key }) => /^(?:your$|dein)/.test(key));
  if ((owned && !tokens[at]?.pause) || (saysYou(sentence) && has(sentence, pack.grammar.condition))) return false;
  return tokens[at + 1]?.pause === false || pack.story.speechVerbs.has(tokens[0]?.key ?? "");
}

/** A story has "the guard said". Chat retells with "kept saying" or "was shouting". */
const isRetold = ({ tokens }: Sentence): boolean => {
  const last = tokens.at(-1);
  return last?.key.endsWith("ing") === true && !last.pause && /^(?:kept|keeps|was|is)$/.test(tokens.at(-2)?.key ?? "");
};

/** In which person the unmarked text tells a story, if it does. `own` is the tag of the writer's name. */
export function personOf(
  plain: readonly Sentence[],
  dialogue: ReadonlyMap<Passage, Attribution>,
  own: string,
  expected: Expectation,
): "first" | "third" | undefined {
  if (plain.length === 0) return undefined;
  const personal = count(plain, saysI);
  if (personal <= plain.length / 2 && plain.some((sentence) => namesItself(sentence, own))) return "third";
  const spoken = [...dialogue.values()].filter(({ subject }) => subject !== "text");
  const chatty = count(plain, (sentence) => sentence.mark !== "." || (personal > 0 && saysI(sentence)));
  const storyLike = count(plain, opensLikeStory);
  if (spoken.length > 0) {
    const ownLine = spoken.some(({ subject, tag }) => subject === "first" && tag?.marks === "none");
    const othersLine = spoken.some(({ subject, tag }) => tag && subject !== "first" && !isRetold(tag));
    const beat = spoken.some(({ subject }) => subject === "first") && plain.some(gestures);
    if (personal > 0 && (expected === "story" || ((ownLine || beat) && !(othersLine && expected === "chat" && !beat))))
      return personal * 4 > plain.length || ownLine || beat ? "first" : "third";
    const impersonal = chatty + count(plain, saysYou) <= plain.length / 10;
    const told =
      othersLine || expected !== "chat" || (impersonal && storyLike >= plain.length / 3 && !plain.some(isRetold));
    if (told && chatty <= plain.length / 4) return "third";
    return personal > 0 && expected === "invited" && count(plain, saysYou) < personal ? "first" : undefined;
  }
  if (expected === "story")
    return personal <= plain.length / 4 && (storyLike > 0 || chatty === 0) ? "third" : undefined;
  const addressed = count(plain, saysYou);
  return expected === "invited" && storyLike > 0 && chatty + addressed <= plain.length / 5 ? "third" : undefined;
}

/** A paragraph in which the writer steps out of a story to talk to the reader. */
export function stepsOut(paragraph: readonly Sentence[], person: "first" | "third"): boolean {
  const [first] = paragraph;
  if (!first || paragraph.some(({ marks }) => marks === "quotes")) return false;
  if (has(first, first.pack.story.outOfCharacter)) return true;
  const plain = paragraph.filter(({ marks }) => marks === "none");
  const asksReader = plain.every((sentence) => sentence.mark === "?" && saysYou(sentence));
  return asksReader || (person === "third" && !plain.some(opensLikeStory) && plain.some(saysI));
}
