import type { Lexicon } from "./lexicon.js";
import { isAtHome, isNative } from "./lexicons.js";
import { lead, wordScores } from "./scores.js";
import { isTitle } from "./titles.js";
import { type Passage, rangeOf, type Sentence, stretches, type Token, trimmed } from "./tokens.js";

const WEIGHTS = { grammar: 1, listed: 1, linker: 1, leaning: 0.7, shared: 0.35, name: 0, neutral: 0, homely: -0.7 };
const LEAN = 0.15;
// One sure word and either a likely one or two shared ones: "Das ist gut."
const SENTENCE_SCORE = 1.65;
const CLAUSE_SCORE = 2;
// Without a word of grammar, foreign words are more often a borrowed term than a slip.
const PHRASE_SCORE = 3;

interface Weighed {
  token: Token;
  role: keyof typeof WEIGHTS;
}

function roleOf(token: Token, home: Lexicon, foreign: Lexicon): Weighed["role"] {
  const { key } = token;
  const native = isNative(key, foreign);
  if (token.capitalised && (!foreign.capitalisesNouns || foreign.grammar.has(key))) return "name";
  if (token.inSetPhrase || isAtHome(key, home)) return native ? "shared" : "neutral";
  if (token.capitalised) return native && !foreign.linkers.has(key) ? "listed" : "name";
  if (foreign.linkers.has(key)) return "linker";
  if (foreign.grammar.has(key)) return "grammar";
  if (native) return "listed";
  if (key.length < 4 || key.includes("-")) return "neutral";
  const lean = lead(wordScores(key), foreign.code, home.code);
  return lean > LEAN ? "leaning" : lean < -LEAN ? "homely" : "neutral";
}

function count(run: readonly Weighed[], ...roles: Weighed["role"][]): number {
  return new Set(run.filter(({ role }) => roles.includes(role)).map(({ token }) => token.key)).size;
}

function isForeign(run: readonly Weighed[], standsAlone: boolean): boolean {
  // A word that is said twice proves no more than once.
  const weights = new Map(run.map(({ token, role }) => [token.key, WEIGHTS[role]]));
  const score = [...weights.values()].reduce((sum, weight) => sum + weight, 0);
  const sure = count(run, "grammar", "listed");
  // Mostly capitals, and the first word only seems to count because it opens the sentence: "Never Let Me Go".
  if (sure < 2 && count(run, "name") >= Math.max(2, count(run, "grammar", "listed", "leaning", "shared"))) return false;
  if (standsAlone && sure > 0 && score >= SENTENCE_SCORE) return true;
  if (count(run, "grammar") > 0 && score >= CLAUSE_SCORE) return true;
  return count(run, "linker") > 0 && sure >= (standsAlone ? 0 : 2) && score >= PHRASE_SCORE;
}

/** A home noun before the run would pass for the first word of a title: "dein Projekt is really good". */
function withoutHomeNoun(run: readonly Weighed[], home: Lexicon, foreign: Lexicon): readonly Weighed[] {
  const [first, second] = run;
  if (!home.capitalisesNouns || !first?.token.capitalised || !second || second.token.capitalised) return run;
  const { key } = first.token;
  const atHome = isNative(key, home) || lead(wordScores(key), home.code, foreign.code) > LEAN;
  return atHome && !foreign.grammar.has(key) && !foreign.linkers.has(key) ? run.slice(1) : run;
}

/** Stretches of a language that has a lexicon, between the words that only the home language has. */
export function foreignRuns({ tokens }: Sentence, text: string, home: Lexicon, foreign: Lexicon): Passage[] {
  const isSure = ({ key }: Token): boolean => isNative(key, foreign) && !isAtHome(key, home);
  if (!tokens.some(isSure)) return [];
  const open = stretches(tokens, ({ key }) => isNative(key, foreign) || !isNative(key, home));
  return open.flatMap((stretch): Passage[] => {
    if (!stretch.some(isSure)) return [];
    const standsAlone = stretch.length === tokens.length;
    const weighed = stretch.map((token) => ({ token, role: roleOf(token, home, foreign) }));
    const run = standsAlone ? weighed : trimmed(weighed, ({ role }) => role !== "homely" && role !== "neutral");
    if (!isForeign(run, standsAlone)) return [];
    const core = trimmed(
      withoutHomeNoun(run, home, foreign),
      ({ token, role }) => role !== "name" || isNative(token.key, foreign) || !token.afterBreak,
    );
    const words = core.map(({ token }) => token);
    const keys = run.filter(({ role }) => WEIGHTS[role] > WEIGHTS.shared).map(({ token }) => token.key);
    const extent = isTitle(words, text, home, foreign) ? "title" : standsAlone ? "sentence" : "run";
    return [{ ...rangeOf(standsAlone ? tokens : words), tongue: foreign.code, name: foreign.name, keys, extent }];
  });
}
