import type { Sentence } from "../reading/reading.js";
import type { Lexicon } from "./lexicon.js";
import { lean } from "./lexicons.js";
import { isActed, isTitle } from "./mentions.js";
import { type Passage, rangeOf, stretches, trimmed, type Word } from "./words.js";

const WEIGHTS = { grammar: 1, listed: 1, linker: 1, leaning: 0.7, shared: 0.35, name: 0, neutral: 0, homely: -0.7 };
const LEAN = 0.15;
// One sure word and either a likely one or two shared ones: "Das ist gut."
const SENTENCE_SCORE = 1.65;
const CLAUSE_SCORE = 2;
// Without a word of grammar, foreign words are more often a borrowed term than a slip.
const PHRASE_SCORE = 3;
const LONG_PHRASE = 4;

type Role = keyof typeof WEIGHTS;
type Weighed = Word & { role: Role };

function roleOf({ key, capitalised, inSetPhrase, home: { atHome } }: Word, home: Lexicon, foreign: Lexicon): Role {
  const { role } = foreign.entryOf(key);
  if (capitalised && (!foreign.capitalisesNouns || role === "grammar")) return "name";
  if (inSetPhrase || atHome) return role ? "shared" : "neutral";
  if (capitalised) return role === "listed" ? role : "name";
  if (role) return role;
  if (key.length < 4 || key.includes("-")) return "neutral";
  const lead = lean(key, foreign, home);
  return lead > LEAN ? "leaning" : lead < -LEAN ? "homely" : "neutral";
}

/** `isTerm`: it stands where borrowed terms do, so that only a clause or a long phrase counts. */
function isForeign(run: readonly Weighed[], foreign: Lexicon, standsAlone: boolean, isTerm: boolean): boolean {
  // A word that is said twice proves no more than once.
  const roles = [...new Map(run.map(({ key, role }) => [key, role])).values()];
  const count = (...wanted: Role[]): number => roles.filter((role) => wanted.includes(role)).length;
  const score = roles.reduce((sum, role) => sum + WEIGHTS[role], 0);
  const sure = count("grammar", "listed");
  // Mostly capitals, and the first word only seems to count because it opens the sentence: "Never Let Me Go".
  if (sure < 2 && count("name") >= Math.max(2, count("grammar", "listed", "leaning", "shared"))) return false;
  const plain = run.filter(({ role, inSetPhrase }) => WEIGHTS[role] > 0 && !inSetPhrase);
  const isClause = plain.some(({ key, home }) => !home.role && foreign.entryOf(key).role === "grammar");
  if (isClause && sure > 0 && score >= (standsAlone ? SENTENCE_SCORE : CLAUSE_SCORE)) return true;
  if (isTerm) return count("linker") > 1 && score >= 2 * PHRASE_SCORE;
  const isUnbroken = plain.length === run.length && run.slice(1).every(({ apart }) => !apart);
  const tells = plain.some(({ key, role }) => role !== "shared" && foreign.entryOf(key).telling);
  // "Good morning!" on its own, and "a big step forward" anywhere.
  const isLong =
    sure + count("linker") > 0 &&
    score >= CLAUSE_SCORE &&
    run.filter(({ capitalised }) => !capitalised).length >= LONG_PHRASE;
  if (isUnbroken && (standsAlone ? run.length > 1 && tells : isLong)) return true;
  if (standsAlone && sure > 0 && score >= SENTENCE_SCORE) return true;
  if (standsAlone && count("linker") > 0 && count("shared") > 0 && score >= CLAUSE_SCORE) return true;
  return count("linker") > 0 && sure >= (standsAlone ? 0 : 2) && score >= PHRASE_SCORE;
}

/** A home noun before the run would pass for the first word of a title: "dein Projekt is really good". */
function withoutHomeNoun(run: readonly Weighed[], home: Lexicon, foreign: Lexicon): readonly Weighed[] {
  const [first, second] = run;
  if (!home.capitalisesNouns || !first?.capitalised || !second || second.capitalised) return run;
  const { role } = foreign.entryOf(first.key);
  const atHome = first.home.role !== undefined || lean(first.key, home, foreign) > LEAN;
  return atHome && role !== "grammar" && role !== "linker" ? run.slice(1) : run;
}

function opensAfterColon({ start, token }: Word, { text, start: offset }: Sentence): boolean {
  return text[start - offset - 2] === ":" && /^\p{Lu}/u.test(token.text);
}

/** Stretches of a language that has a lexicon, between the words that only the home language has. */
export function foreignRuns(sentence: Sentence, words: readonly Word[], home: Lexicon, foreign: Lexicon): Passage[] {
  const isListed = ({ key }: Word): boolean => foreign.entryOf(key).role !== undefined;
  return stretches(words, (word) => isListed(word) || !word.home.role).flatMap((stretch): Passage[] => {
    if (!stretch.some((word) => isListed(word) && !word.home.atHome)) return [];
    const standsAlone = stretch.length === words.length;
    const weighed = stretch.map((word) => ({ ...word, role: roleOf(word, home, foreign) }));
    const run = standsAlone ? weighed : trimmed(weighed, ({ role }) => role !== "homely" && role !== "neutral");
    const proof = run.filter(({ role }) => WEIGHTS[role] > WEIGHTS.shared);
    // Lists, headings and brackets are where borrowed terms stand: "Rendite (return on investment)".
    const bracketed = sentence.marks === "none" && sentence.text[rangeOf(proof).start - sentence.start - 1] === "(";
    const isWhole = standsAlone || isActed({ ...rangeOf(proof), sentence });
    if (!isForeign(run, foreign, isWhole, bracketed || sentence.line.layout !== "prose")) return [];
    const core = trimmed(
      withoutHomeNoun(run, home, foreign),
      (one) => one.role !== "name" || isListed(one) || !one.apart,
    );
    // "Frei nach den Beatles: All you need is love."
    const isCited = !standsAlone && run.slice(0, 3).some((word) => opensAfterColon(word, sentence));
    return [
      {
        ...rangeOf(standsAlone ? words : core),
        sentence,
        extent: standsAlone ? "sentence" : "run",
        tongue: foreign.code,
        name: foreign.name,
        keys: proof.map(({ key }) => key),
        isTitle: isCited || isTitle(core, sentence, home, foreign),
      },
    ];
  });
}
