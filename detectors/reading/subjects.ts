import { has } from "../pattern/match.js";
import type { Sentence, Token } from "./reading.js";
import { isCapitalised } from "./spans.js";

/** Who a sentence of narration is about. `third` is a pronoun, and `other` a person who is neither of the two. */
export type Subject = "SELF" | "USER" | "first" | "second" | "third" | "other";

const TAG_REACH = 6;

const isStranger = (token: Token | undefined): boolean => token !== undefined && !token.tag && isCapitalised(token);

function namedBy(token: Token, { pack, tokens }: Sentence): Subject | undefined {
  if (token.text === "Sie" && token !== tokens[0]) return "second";
  if (token.tag === "SELF" || token.tag === "USER") return token.tag;
  return pack.story.subjects.get(token.forms[0] ?? "");
}

/** Where the verb of saying stands, if the sentence can tag a line. */
export function speechVerbAt({ tokens, pack }: Sentence, reach: number = TAG_REACH): number {
  return tokens.slice(0, reach).findIndex(({ key, tag }) => !tag && pack.story.speechVerbs.has(key));
}

/** The subject of the verb at this position: "Mira says", "says Mira", "the old ferryman said". */
export function subjectOfVerb(sentence: Sentence, verb: number): Subject | undefined {
  const { tokens, pack } = sentence;
  const { story, words } = pack;
  const phraseStart = Math.max(
    0,
    tokens.slice(0, verb).findLastIndex(({ pause }) => pause),
  );
  const before = tokens[verb]?.pause ? [] : tokens.slice(phraseStart, verb);
  const following = tokens.slice(verb + 1, verb + 5);
  const pause = following.findIndex(({ pause }) => pause);
  const after = pause < 0 ? following : following.slice(0, pause);
  // German puts the subject after the verb whenever something else comes first.
  // A noun before it may be the subject, but not "eine Weile" in "Eine Weile sagt sie nichts".
  const isSubject = (token: Token): boolean =>
    namedBy(token, sentence) !== undefined ||
    story.people.has(token.key) ||
    (story.articles.has(token.key) && (token.key === "der" || after[0]?.tag !== undefined));
  const inverted = pack.code === "de" && verb > 0 && !before.some(isSubject);
  const side = verb === 0 || (inverted && after[0] && namedBy(after[0], sentence)) ? after : before;
  const link = side.findIndex(({ key }, at) => at > 0 && words.functionWords.has(key) && !story.subjects.has(key));
  const head = verb === 0 && link > 0 ? side.slice(0, link) : side;
  // "Mira's mother" and "my boss" are other people, but "her voice" is hers.
  const owned = head.some(
    ({ forms, key }) => forms.at(-1) === "s" || (story.firstPerson.has(key) && !story.subjects.has(key)),
  );
  const named = head.map((token) => namedBy(token, sentence)).find(Boolean);
  // "Apprentice Bellen" is not the user, whose name is "Apprentice".
  const namesake = named === "USER" && pack.code !== "de" && head.length > 1 && isStranger(head.at(-1));
  if (named && !owned && !namesake) return named;
  const [first] = head;
  if (!first || story.possessives.has(first.key)) return first && "third";
  const isPerson =
    owned || story.articles.has(first.key) || (isCapitalised(first) && !words.functionWords.has(first.key));
  return isPerson ? "other" : undefined;
}

/** The sentence opens with the user's voice or answer: "The thief's reply came at once". */
export const isUsersVoice = (sentence: Sentence | undefined): boolean =>
  sentence !== undefined && has(sentence, sentence.pack.story.usersVoice);

/** Who acts in a sentence that opens with a person: "Mira looks up", "She folds the map". */
export function actorOf(sentence: Sentence): Subject | undefined {
  const { tokens, pack } = sentence;
  const [first] = tokens;
  if (!first) return undefined;
  const named = namedBy(first, sentence);
  const possessive = tokens.slice(0, 3).some(({ forms, tag }) => tag === named && forms.at(-1) === "s");
  if (named) return possessive && named !== "SELF" ? undefined : named;
  // "A man giving orders" and "a man who knows" describe someone who is there already.
  const noun = tokens.slice(0, 3).findIndex(({ key, tag }) => !tag && pack.story.people.has(key));
  if (noun > 0 && pack.story.articles.has(first.key) && !/ing$|^who$|^$/.test(tokens[noun + 1]?.key ?? ""))
    return "other";
  const verb = tokens
    .slice(0, 4)
    .findIndex(({ key }) => pack.story.gestures.has(key) || pack.story.speechVerbs.has(key));
  if (verb < 0 || (verb > 0 && tokens[verb]?.key.endsWith("ing"))) return undefined;
  // A stage direction without a subject is the writer's. "The door opened" is no person, so only a name counts.
  if (verb === 0) return sentence.marks === "none" ? undefined : "first";
  const subject = subjectOfVerb(sentence, verb);
  const speaks = pack.story.speechVerbs.has(tokens[verb]?.key ?? "");
  const isName = !pack.story.articles.has(first.key) && tokens.slice(0, verb).every(isCapitalised);
  return subject !== "other" || (speaks && tokens.length > 2) || isName ? subject : undefined;
}
