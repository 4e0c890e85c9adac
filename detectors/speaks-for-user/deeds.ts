import { find, findAll, has, part } from "../pattern/match.js";
import { clauseAt } from "../reading/clauses.js";
import type { Phrase, Sentence, Token } from "../reading/reading.js";
import { isCapitalised } from "../reading/spans.js";
import type { Language, Person, Syntax, Verb, VerbClass } from "./language.js";

/** `name` is the user's and `self` the character's. `role` is "the user", `epithet` "the boy", and `third` "she". */
export type Doer = "you" | "formal" | "name" | "role" | "epithet" | "self" | "first" | "third";

/** A clause in which a person does something, before anybody has asked whether it narrates. */
export interface Deed {
  sentence: Sentence;
  doer: Doer;
  subject: Token;
  /** The finite verb, and those joined to it. */
  verbs: readonly [Verb, ...Verb[]];
  side: boolean;
  /** The verb opens the sentence, which only narrates as the tag of a line: "asks Jonas". */
  inverted: boolean;
  /** The words from the verb on. */
  predicate: Phrase;
}

// These bound the work on a sentence without an end.
const LONGEST_PREDICATE = 40;
const MOST_DEEDS = 6;
const PERSONS: Record<Doer, Person> = {
  you: "second",
  formal: "formal",
  first: "first",
  name: "third",
  role: "third",
  epithet: "third",
  self: "third",
  third: "third",
};

export const hasVerb = ({ verbs }: Deed, ...classes: VerbClass[]): boolean =>
  verbs.some((verb) => classes.includes(verb.class));

function doerAt({ tokens, pack }: Sentence, at: number, { turns, syntax }: Language): Doer | undefined {
  const token = tokens[at] as Token;
  const { story } = pack;
  if (token.tag === "USER" || token.tag === "SELF") {
    if (tokens[at + 1]?.tag === token.tag || token.forms.at(-1) === "s") return undefined;
    // "Hope" is a name and "hope" is not, except where nothing is capitalised or the name is a role: "the thief".
    const isRole = story.articles.has(tokens[at - 1]?.key ?? "") || tokens[at - 1]?.tag === token.tag;
    const isWord = !isCapitalised(token) && isCapitalised(tokens[0]) && !isRole;
    return isWord ? undefined : token.tag === "USER" ? "name" : "self";
  }
  const person = story.subjects.get(token.forms[0] ?? "");
  if (token.text === "Sie" && (at > 0 || tokens[1]?.key.endsWith("n"))) return "formal";
  if (person) return person === "second" ? "you" : person;
  if (syntax.epithets.has(token.key)) return "epithet";
  return turns.roles.includes(token.key) ? "role" : undefined;
}

/** Where the subject that ends here begins, with its title and its article. */
function subjectStart({ tokens, pack }: Sentence, last: number, doer: Doer): number {
  let from = last;
  const { tag } = tokens[last] as Token;
  while (tag && tokens[from - 1]?.tag === tag) from--;
  return (tag || doer === "role" || doer === "epithet") && pack.story.articles.has(tokens[from - 1]?.key ?? "")
    ? from - 1
    : from;
}

function verbOf(token: Token, syntax: Syntax): Verb {
  return syntax.verb(token.key) ?? { class: "unlisted", family: token.key, past: syntax.pastEnding.test(token.key) };
}

function mainVerb(predicate: Phrase, person: Person, syntax: Syntax, inStory: boolean): Verb | undefined {
  const [finite] = predicate.tokens as [Token];
  const helped = find(predicate, syntax.helper)?.to ?? 0;
  const rest = helped > 0 ? part(predicate, helped) : predicate;
  const [token] = rest.tokens;
  if (!token || has(rest, syntax.idiom)) return undefined;
  const irregular = inStory && syntax.storyPasts.has(finite.key);
  const past = irregular || verbOf(finite, syntax).past;
  for (const [name, pattern] of [syntax.phrasal, inStory ? syntax.narrative : {}].flatMap(Object.entries))
    if (has(rest, pattern)) return { ...verbOf(token, syntax), class: name as VerbClass, past };
  const acts = !syntax.isStative(token.key) && (helped > 0 || syntax.agrees(token, person));
  return acts || irregular ? { ...verbOf(token, syntax), past } : undefined;
}

function joinedVerbs({ tokens, pack }: Phrase, person: Person, syntax: Syntax): Verb[] {
  const verbs: Verb[] = [];
  for (const [at, token] of tokens.entries()) {
    const before = tokens[at - 1];
    if (!before || !(token.pause || syntax.joiners.has(before.key))) continue;
    if (token.tag === "SELF" || pack.story.subjects.get(token.key) === "first") break;
    const verb = syntax.verb(token.key);
    if (verb && syntax.agrees(token, person)) verbs.push(verb);
    // A participle adds a step, and no more.
    else if (verb && token.key.endsWith("ing")) verbs.push({ ...verb, class: "movement" });
  }
  return verbs;
}

/** The deeds in a sentence, of the doers that are `wanted`. */
export function deedsIn(sentence: Sentence, language: Language, wanted: readonly Doer[]): Deed[] {
  const { tokens } = sentence;
  const { syntax } = language;
  const deeds: Deed[] = [];
  const narrates = sentence.voice === "narration";
  const pairs = narrates && wanted.includes("you") ? findAll(sentence, syntax.pair, MOST_DEEDS) : [];
  for (const [at, subject] of tokens.entries()) {
    if (deeds.length === MOST_DEEDS) break;
    const pair = pairs.find(({ from, to }) => from <= at && at < to);
    const doer = pair?.from === at ? "you" : pair ? undefined : doerAt(sentence, at, language);
    if (!doer || !wanted.includes(doer)) continue;
    const person = pair ? "pair" : PERSONS[doer];
    const finite = syntax.finiteVerb(tokens, subjectStart(sentence, at, doer), pair?.to ?? at + 1);
    if (!finite || !tokens[finite.at]) continue;
    const predicate = part(sentence, finite.at, Math.min(tokens.length, finite.at + LONGEST_PREDICATE));
    // Italics may hold a story too, but "*You made it!*" is stress.
    const inStory = narrates || (sentence.voice === "action" && person === "third");
    const verb = mainVerb(predicate, person, syntax, inStory);
    if (!verb) continue;
    const joined = joinedVerbs(predicate, person, syntax);
    deeds.push({
      sentence,
      doer,
      subject,
      verbs: [verb, ...joined],
      side: finite.side,
      inverted: finite.at === 0 && at > 0,
      predicate,
    });
  }
  return deeds;
}

/** It is stated, and of now. A guess or a habit can only be talk, so narration is not asked for them. */
export function isStated(sentence: Sentence, at: Pick<Token, "start">, language: Language): boolean {
  const { supposed, reported } = clauseAt(sentence, at);
  const guessed = sentence.voice !== "narration" && has(sentence, language.cues.notNow);
  return sentence.mark !== "?" && !supposed && !reported && !guessed;
}
