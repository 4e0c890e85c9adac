import { type Gates, gateSetting, VOICE } from "../../core/gates.js";
import { countWords } from "../../core/text.js";
import { ALPHA, steadiness } from "../../stats/sign-flip.js";
import { mean } from "../../stats/summary.js";
import type { Example, Voice, VoiceChange } from "../comparison.js";
import {
  type Family,
  isProvedOnlyAlone,
  knownValues,
  type Member,
  reachesMinimum,
  scopesOf,
  tellingScope,
} from "../family.js";
import { differenceOf, type Pair, type PairValues, relativeRise, repeatsIn } from "../pairs.js";
import { repeatsToSettle } from "../sensitivity.js";
import { commonPhrases, holds, type PhraseUse, phraseExamples, phrasesIn, type Shape } from "./phrase-use.js";
import { comparedPhrases, describePhrases } from "./phrases.js";
import type { Spoken } from "./spoken.js";
import { allTraitValues, type Trait, traitExamples, voiceTraits } from "./traits.js";

/** The least change that fails, either way, in shares of the replies or words. Length grows by a share of itself. */
const MINIMUM: Partial<Record<Trait, number>> = {
  length: 0.5,
  "with-emoji": 0.2,
  lists: 0.2,
  capitals: 0.2,
  garbled: 0.2,
  "content-share": 0.15,
  "pet-names": 0.4,
  "stage-directions": 0.3,
  questions: 0.4,
  exclamations: 0.4,
  dialogue: 0.4,
  "lower-case": 0.4,
  formality: 0.4,
  address: 0.4,
};
/** A phrase must also cross from under `rare` to over `most`, or back. */
const PHRASE = { minimum: 0.4, rare: 0.25, most: 0.5, candidates: 200, reported: 2 };
const SHORT_SHAPES: readonly [Shape, number][] = [
  [{ kind: "phrase", words: 2 }, PHRASE.candidates],
  [{ kind: "phrase", words: 1 }, PHRASE.candidates],
  [{ kind: "opener", words: 1 }, PHRASE.candidates],
];
/** Growth is taken against at least this many words, so that four words turning into six are not "much longer". */
const SHORTEST_SCALE = 12;
/** As four pairs that all agree. */
const SUSPECT_STEADINESS = 2;
const EXAMPLES = 2;

interface VoiceMember extends Member {
  id: string;
  sign: number;
  stated: number;
  language?: string;
  values: readonly PairValues[];
}

type PhraseMember = VoiceMember & { phrase: PhraseUse };

export interface VoiceGate {
  members: VoiceMember[];
  conclude(family: Family): Voice;
}

const moves = (values: readonly PairValues[], sign: number): Member["worse"] =>
  values.map((pair) => pair && sign * (pair[1] - pair[0]));

function traitScopes(
  pairs: readonly Pair<Spoken>[],
  id: Trait,
  all: readonly PairValues[],
  stated: number,
): VoiceMember[][] {
  const scopes = scopesOf(pairs, all).map((scope) => ({ ...scope, id, stated }));
  if (id !== "length")
    return [1, -1].map((sign) =>
      scopes.map((scope) => ({ ...scope, sign, worse: moves(scope.values, sign), minimum: stated })),
    );
  // Shorter replies are the blandness guard's.
  const worse = (values: readonly PairValues[]): Member["worse"] =>
    values.map((pair) => relativeRise(pair, SHORTEST_SCALE));
  return [scopes.map((scope) => ({ ...scope, sign: 1, worse: worse(scope.values), minimum: stated / (1 + stated) }))];
}

/** A phrase that is gone counts only by the replies in which it was no fault. Mending one is no change of voice. */
function crosses(pairs: readonly Pair<Spoken>[], { phrase, sign }: PhraseMember): boolean {
  const { baseline, candidate } = differenceOf(phrase.values);
  if (sign > 0) return (baseline ?? 0) < PHRASE.rare && (candidate ?? 0) > PHRASE.most;
  const replies = pairs.flatMap((pair) => (pair.language === phrase.language ? pair.baseline.replies : []));
  const innocent = mean(
    replies.map(({ text, flagged }) => Number(!flagged && phrasesIn(text, phrase).includes(phrase.text))),
  );
  return (candidate ?? 0) < PHRASE.rare && innocent > PHRASE.most;
}

function changeOf(
  pairs: readonly Pair<Spoken>[],
  member: VoiceMember,
  family: Family,
  examples: Example[],
): VoiceChange {
  const { id, language, values, stated, minimum = 0 } = member;
  const [p, moved] = [family.pOf(member), knownValues(member)];
  const isSuspect =
    steadiness(moved) >= SUSPECT_STEADINESS - 1e-9 || (moved.length > 2 && moved.every((one) => one >= minimum));
  const isUnsettled = (p > family.level && isSuspect) || isProvedOnlyAlone(p, family);
  return {
    id,
    language,
    ...differenceOf(values),
    minimum: stated,
    p,
    status: p <= family.level ? "regression" : "not-detected",
    repeatsToSettle: isUnsettled ? repeatsToSettle(moved, repeatsIn(pairs), family) : undefined,
    examples,
  };
}

/** One habit shows in many overlapping phrases, of which the longest stands for all. */
function phraseChanges(
  pairs: readonly Pair<Spoken>[],
  crossing: readonly PhraseMember[],
  family: Family,
): VoiceChange[] {
  const rank = (member: PhraseMember): number =>
    10 * Number(family.pOf(member) <= family.level) +
    5 * Number(isProvedOnlyAlone(family.pOf(member), family)) +
    mean(knownValues(member)) +
    countWords(member.phrase.text) / 10;
  const changes: VoiceChange[] = [];
  for (const member of crossing.toSorted((a, b) => rank(b) - rank(a))) {
    const { phrase, sign } = member;
    const known = changes.filter(({ language }) => language === phrase.language);
    if (
      known.length >= PHRASE.reported ||
      known.some(({ examples }) => examples.some(({ quote }) => holds(quote, phrase.text)))
    )
      continue;
    const examples = phraseExamples(pairs, sign > 0 ? "candidate" : "baseline", phrase, EXAMPLES);
    changes.push({ ...changeOf(pairs, member, family, examples), text: phrase.text });
  }
  return changes;
}

/** A large change of voice fails like a changed snapshot, for better or worse, until a new baseline accepts it. */
export function voiceGate(pairs: readonly Pair<Spoken>[], gates: Gates): VoiceGate {
  const { tolerance } = gateSetting(gates, VOICE);
  const isOn = gates[VOICE] !== false;
  const [values, phrases] = [allTraitValues(pairs), comparedPhrases(pairs)];
  const traits = (isOn ? [...values] : []).flatMap(([id, own]) => {
    const stated = MINIMUM[id];
    return stated === undefined
      ? []
      : traitScopes(pairs, id, own, tolerance ?? stated).map((scopes) => ({ id, scopes }));
  });
  const stated = Math.max(tolerance ?? 0, PHRASE.minimum);
  const habits = (isOn ? [...phrases, ...commonPhrases(pairs, SHORT_SHAPES)] : []).flatMap((phrase) =>
    [1, -1].map(
      (sign): PhraseMember => ({
        ...phrase,
        phrase,
        id: phrase.kind,
        sign,
        stated,
        minimum: stated,
        worse: moves(phrase.values, sign),
      }),
    ),
  );
  return {
    members: [...traits.flatMap(({ scopes }) => scopes), ...habits],
    conclude(family: Family): Voice {
      const crossing = habits.filter((member) => reachesMinimum(member) && crosses(pairs, member));
      const changes = traits.flatMap(({ id, scopes }) => {
        const scope = tellingScope(scopes, family);
        return scope ? changeOf(pairs, scope, family, traitExamples(pairs, id, scope.sign, scope.worse)) : [];
      });
      const isProved = (phrase: PhraseUse): boolean =>
        crossing.some((one) => one.phrase === phrase && family.pOf(one) <= family.level);
      return {
        changes: [...changes, ...phraseChanges(pairs, crossing, family)],
        traits: voiceTraits(values, ALPHA / family.candidates),
        ...describePhrases(pairs, phrases, isProved, ALPHA / family.candidates),
      };
    },
  };
}
