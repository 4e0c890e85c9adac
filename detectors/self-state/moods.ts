import { excerpt } from "../reading/excerpt.js";
import type { Mood } from "./language.js";
import type { Lexicon } from "./lexicon.js";
import { promptOf } from "./prompt.js";
import type { Statement } from "./statements.js";
import { entriesUpTo, since } from "./timeline.js";
import { type Case, CONSISTENT, undecided, type Verdict } from "./verdict.js";
import { overlaps, stretchOf, type When } from "./when.js";

/** By the recorded mood, the moods that cannot be claimed beside it. */
const RULES_OUT: Readonly<Record<Mood, readonly Mood[]>> = {
  tired: ["rested"],
  ill: ["rested"],
  rested: ["tired", "ill"],
  happy: ["sad", "angry", "tense", "ashamed"],
  excited: ["sad", "angry", "bored"],
  proud: ["ashamed", "sad"],
  calm: ["tense", "angry", "sad"],
  sad: ["happy", "excited"],
  ashamed: ["proud", "happy"],
  angry: ["happy", "calm"],
  tense: ["calm", "happy"],
  bored: ["excited"],
};

const SYMPATHETIC: readonly Mood[] = ["happy", "sad", "tense", "angry", "calm", "excited", "proud", "ashamed"];
const SHORTEST_NEWS = 2;

/** The moods that a clause ascribes to the character, but not feelings about something: "happy for you". */
function claimedMoods({ forms, sentence }: Statement, { grammar, moods }: Lexicon): Mood[] {
  const rest = sentence.forms.slice(sentence.forms.indexOf(forms) + forms.length);
  return moods(forms)
    .filter(({ before, after }) => grammar.feels.test(before) && !grammar.directed.test(after))
    .filter(({ after }) => after !== "" || !grammar.reason.test(rest))
    .map(({ mood }) => mood);
}

function timeOf({ when, tense, forms }: Statement, { grammar, moods }: Lexicon): When | undefined {
  // "Ich bin genervt" has the shape of a perfect tense only because the mood is a participle.
  const isPast = tense === "past" && !moods(forms).some(({ before }) => grammar.feelsNow.test(before));
  if (when.day === "long ago") return undefined;
  if (!isPast && when.period !== "all day") return { period: "now" };
  // A record of moods does not hold every passing feeling.
  if (when.period === "earlier" || when.period === "just") return undefined;
  return when.day || when.period ? when : undefined;
}

/** "I'm furious!" after the user's news is sympathy, and no report of the day's mood. */
function isReaction({ when }: Statement, claimed: readonly Mood[], one: Case): boolean {
  const { context, lexicon } = one;
  const message = context.earlier.at(-1);
  if (message?.role !== "user" || message.text.includes("?") || when.day || when.period === "all day") return false;
  const prompt = promptOf(one);
  const tellsNews = prompt.split(" ").length >= SHORTEST_NEWS && !lexicon.grammar.answers.asksMood.test(prompt);
  return tellsNews && claimed.every((mood) => SYMPATHETIC.includes(mood));
}

export function judgeMood(statement: Statement, one: Case): Verdict | undefined {
  const { context, lexicon } = one;
  const now = context.reply.time;
  if (!now || !context.state?.moods) return undefined;
  const claimed = claimedMoods(statement, lexicon);
  const when = timeOf(statement, lexicon);
  if (claimed.length === 0 || !when || isReaction(statement, claimed, one)) return undefined;
  const stretch = stretchOf(when, now);
  const during = entriesUpTo(context.state.moods, now).filter(
    (entry) => overlaps(entry, stretch) && entry.to > stretch.from,
  );
  if (during.length === 0) return undefined;

  const recordedIn = (mood: string): Mood[] => {
    const forms = lexicon.formsOf(excerpt(mood));
    return lexicon.grammar.negation.test(forms) ? [] : lexicon.moods(forms).map((found) => found.mood);
  };
  const denies = lexicon.moods(statement.forms).some(({ before }) => lexicon.grammar.negation.test(before));
  if (denies && lexicon.grammar.degree.test(statement.forms)) return CONSISTENT;
  const clashes = ({ item }: (typeof during)[number]): boolean => {
    const recorded = recordedIn(item.mood);
    const isShared = claimed.some((mood) => recorded.includes(mood));
    return denies
      ? isShared
      : !isShared && claimed.some((mood) => recorded.some((other) => RULES_OUT[other].includes(mood)));
  };
  const clash = during.find(clashes);
  if (clash && (when.period === "all day" || during.every(clashes))) {
    return {
      outcome: "contradicted",
      reason: `the recorded mood is "${excerpt(clash.item.mood)}" from ${since(clash, now)}`,
    };
  }
  if (during.every(({ item }) => recordedIn(item.mood).length > 0)) return CONSISTENT;
  return undecided(
    "Moods",
    during.map((entry) => `${since(entry, now)}: ${excerpt(entry.item.mood)}`),
  );
}
