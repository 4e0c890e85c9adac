import { has, withSlot } from "../pattern/match.js";
import { perSpelling } from "../reading/cached.js";
import { clauseAt } from "../reading/clauses.js";
import type { Phrase, Reading, Sentence, Token } from "../reading/reading.js";
import { isCapitalised } from "../reading/spans.js";
import { saysYou } from "../reading/telling.js";
import type { Frame, Language } from "./language.js";
import { isGivenName, keyOf } from "./likeness.js";
import { THING_NAMES, WORD_NAMES } from "./names.js";

/** What may be a person's name, where it stands. */
export interface Mention {
  /** As written, with its title. */
  text: string;
  /** Its words without the title. */
  keys: readonly [string, ...string[]];
  title: string | undefined;
  sentence: Sentence;
  start: number;
  /** The words around it, with `NAME` in its place. */
  phrase: Phrase;
  /** It stands beside a word for a person or an animal, or one such as "called". */
  announced: boolean;
  /** Another name stands beside it, as in a list. */
  listed: boolean;
  next: Token | undefined;
}

/** No pattern reads further, and the bound keeps a long list of names from taking quadratic time. */
const REACH = 24;
/** Each is weighed against the whole message, so a runaway of names is not read to its end. */
const MOST_MENTIONS = 100;
/** Past this many characters, a sentence with a capital gives its names one too. That saves most look-ups. */
const CAREFUL_FROM = 200;
/** "Hi tobias" and "Call me jo" get their first capital from a phone. */
const SHORT_GREETING = 3;

const POLITE = /^(?:Sie|Ihnen|Ihr(?:e[mnrs]?)?|Euch|Euer|Eure[mnrs]?)$/;

const keyIn = perSpelling(({ key }) => keyOf(key));
const isWrittenSmall = perSpelling(({ text, key }) => text === key);

function mentionsInSentence(sentence: Sentence, language: Language, isKnown: (key: string) => boolean): Mention[] {
  const { tokens, pack } = sentence;
  const isTitle = (token: Token | undefined): boolean => token !== undefined && pack.story.titles.has(token.key);
  const isProper = (token: Token | undefined): boolean =>
    token !== undefined && isCapitalised(token) && !pack.words.functionWords.has(token.forms[0] ?? "");
  const isBeing = ({ forms }: Token): boolean => language.beings.has(forms[0] ?? "");
  const announces = (token: Token | undefined): boolean =>
    token !== undefined &&
    (language.beings.has(token.key) ||
      language.announcers.has(token.key) ||
      language.beings.has(token.key.replace(/(?<=er)s$/, "")));
  const isCareful = sentence.start > CAREFUL_FROM && isCapitalised(tokens[0]);
  // "Took Biscuit to the vet".
  let tendsAnimal: boolean | undefined;
  const isPetName = (token: Token, before: Token | undefined): boolean => {
    if (!before || !isProper(token) || language.locators.has(before.key)) return false;
    tendsAnimal ??= tokens.some(({ key }) => language.petCare.has(key));
    return tendsAnimal;
  };
  const startsName = (token: Token, before: Token | undefined, next: Token | undefined): boolean => {
    // Either side's name says nothing new in narration, where it is most frequent.
    if (token.tag)
      return (
        (token.tag === "USER" || token.tag === "SELF") && (sentence.voice === "speech" || sentence.speaker === "other")
      );
    const isLowerCase = isWrittenSmall(token);
    if (isLowerCase && isCareful) return false;
    const key = keyIn(token);
    const isGreeted = (): boolean =>
      /^(?:hey+|hi+|hallo|hello|huhu|omg)$/.test(before?.key ?? "") && !pack.words.functionWords.has(key);
    if (isGivenName(key))
      return isCapitalised(token) || isGreeted() || !(WORD_NAMES.has(key) || THING_NAMES.has(key)) || isKnown(key);
    if (isKnown(key)) return true;
    const isIntroduced = language.introducers.has(before?.forms.at(-1) ?? "");
    const isPet = language.animals.has(before?.key ?? "") && language.verbShape.test(next?.key ?? "");
    if (isLowerCase && isPet)
      return !pack.words.functionWords.has(key) && !pack.words.fillers.has(key) && !language.verbShape.test(key);
    if (isLowerCase)
      return (isIntroduced || announces(before)) && !isCapitalised(tokens[0]) && language.shapeOf(key) === "name";
    const shape =
      isProper(token) && (token.pause || !language.locators.has(before?.key ?? "")) ? language.shapeOf(key) : "word";
    // The first word of a sentence has a capital anyway, and so has a German noun.
    const opens = !before && !pack.words.fillers.has(token.key) && (!isProper(next) || next?.pause === true);
    const isSetOff = token.pause || !next || next.pause;
    if (
      before
        ? shape === "name" || (shape === "possible" && (isSetOff || pack.code !== "de"))
        : opens && (shape === "name" || (shape === "possible" && next?.pause === false))
    )
      return true;
    const mayFollow = isIntroduced || isPetName(token, before) || announces(before) || isTitle(before);
    const isSigned = tokens.length === 2 && shape !== "word" && isProper(next) && !/[.!?]$/.test(sentence.text);
    const standsAlone =
      (!before || token.pause) && (tokens.length === 1 || isSigned || language.followers.has(next?.key ?? ""));
    return (mayFollow || standsAlone) && isProper(token);
  };
  const found: Mention[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const first = tokens[at] as Token;
    if (!startsName(first, tokens[at - 1], tokens[at + 1]) || isTitle(first)) continue;
    let [from, to] = [at, at + 1];
    while (from > at - 2 && isTitle(tokens[from - 1]) && !tokens[from]?.pause) from--;
    while (to < at + 3 && isProper(tokens[to]) && !tokens[to]?.pause) to++;
    const left = Math.max(0, from - REACH);
    const around = { pack, tokens: tokens.slice(left, to + REACH), mark: sentence.mark, wording: undefined };
    const { start } = tokens[from] as Token;
    const last = tokens[to - 1] as Token;
    found.push({
      text: sentence.text.slice(start - sentence.start, last.end - sentence.start),
      keys: [keyIn(first), ...tokens.slice(at + 1, to).map(keyIn)],
      title: from < at ? tokens[at - 1]?.key : undefined,
      sentence,
      start,
      phrase: withSlot(around, { from: from - left, to: to - left }, last.key.endsWith("'s") ? "OWNER" : "NAME"),
      next: tokens[to],
      listed:
        (isProper(tokens[to]) &&
          !isTitle(tokens[to]) &&
          (pack.code !== "de" || isGivenName(keyIn(tokens[to] as Token)))) ||
        (from > 1 &&
          isProper(tokens[from - 1]) &&
          ((isGivenName(keyIn(tokens[from - 1] as Token)) && !language.bywords.has(tokens[from - 1]?.key ?? "")) ||
            /^(?:and|or)$/.test(tokens[to]?.key ?? ""))),
      announced:
        announces(tokens[from - 1]) ||
        isPetName(first, tokens[at - 1]) ||
        (from < at && announces(tokens[at - 1])) ||
        (tokens[to]?.pause === true && announces(tokens[to + 1])) ||
        (language.introducers.has(tokens[from - 1]?.key ?? "") &&
          tokens.slice(Math.max(0, from - 4), from).some(isBeing)),
    });
    at = to - 1;
  }
  return found;
}

/** Given names, names that the conversation has brought up, and capitals where a name is announced. */
export function mentionsIn(
  { sentences }: Pick<Reading, "sentences">,
  language: Language,
  isKnown: (key: string) => boolean,
): Mention[] {
  const found: Mention[] = [];
  let host: Sentence | undefined;
  for (const sentence of sentences) {
    if (!sentence.inline) host = sentence;
    for (const mention of mentionsInSentence(sentence, language, isKnown))
      if (found.push(sentence.inline && host ? unquoted(mention, host) : mention) === MOST_MENTIONS) return found;
  }
  return found;
}

/** A name in quotation marks of its own is read in the sentence around them: `Call me "Rex"`. */
function unquoted(mention: Mention, host: Sentence): Mention {
  const from = host.tokens.findIndex(({ tag, end }) => tag === "QUOTE" && end > mention.start);
  if (from < 0 || mention.phrase.tokens.length > 1) return mention;
  return { ...mention, phrase: withSlot(host, { from, to: from + 1 }, "NAME") };
}

/** The name stands alone on the last line, after a dash or below a closing such as "Best wishes". */
function isSignature({ sentence, phrase }: Mention, { text, sentences }: Reading, { closing }: Language): boolean {
  // A line with a role may follow.
  const above = sentences.at(sentence === sentences.at(-1) ? -2 : -3);
  if (!sentences.slice(-2).includes(sentence) || !has(phrase, "^^ NAME ($$|,|from|vom|von)") || !above) return false;
  const dashed = sentence === sentences.at(-1) && /[-–—~] ?$/.test(text.slice(above.end, sentence.tokens[0]?.start));
  // After a quotation, a dash gives its author.
  return (
    (dashed && above.voice === "speech" && above.marks === "none") ||
    (above.line !== sentence.line && has(above, closing))
  );
}

/** The construction in which the name is given to someone. `asked` is the other side's last message. */
export function frameOf(mention: Mention, reading: Reading, language: Language, asked?: Reading): Frame | undefined {
  const { phrase, sentence, start, text } = mention;
  const isLastWord = !mention.next && isGivenName(mention.keys[0]) && !WORD_NAMES.has(mention.keys[0]);
  // Among capitals, a name without one is a word: "Add thyme, sage, and salt."
  if (
    !/\p{Lu}/u.test(text) &&
    !isLastWord &&
    isCapitalised(sentence.tokens[0]) &&
    sentence.tokens.length > SHORT_GREETING
  )
    return undefined;
  if (isSignature(mention, reading, language)) return language.frames.find(({ form }) => form === "signature");
  // A pattern takes any pause for a comma, but a colon marks a label, and a bracket an explanation.
  const [before, after] = [
    reading.text.slice(Math.max(0, start - 4), start),
    reading.text.slice(start + text.length, start + text.length + 3),
  ];
  const isLabel =
    (/^[:\]]/.test(after) && !/,[ *_]*$/.test(before)) ||
    (sentence.tokens[0]?.tag === "SELF" && /^ ?[-–—>|]/.test(after));
  const setOff = isLabel || /[(:][ *_]*$/.test(before);
  return language.frames.find(
    (frame) =>
      (frame.bare !== "lower-case" || !/\p{Lu}/u.test(sentence.text)) &&
      has(phrase, frame.pattern) &&
      !(frame.unless && has(phrase, frame.unless)) &&
      (!frame.asked || has(asked?.sentences, frame.asked)) &&
      !(frame.form === "address" && mention.listed) &&
      !(speaksTo(frame) && (setOff || has(phrase, language.reply.noAddress))),
  );
}

/** The sentence states it, and does not suppose or report it. */
export function isMeant({ sentence, start, next }: Mention, frame: Frame): boolean {
  const { reported, supposed } = clauseAt(sentence, { start });
  // "Tell him that, Rick" reports nothing.
  const isAppended = !next && sentence.tokens.filter(({ pause }) => pause).length === 1;
  return speaksTo(frame) ? !reported || isAppended : !reported && !supposed;
}

/** It holds a "you", also a polite German one. */
export const addressesReader = (sentence: Sentence): boolean =>
  saysYou(sentence) || sentence.tokens.some(({ text }, at) => at > 0 && POLITE.test(text));

export const speaksTo = ({ form }: Frame): boolean =>
  form === "greeting" || form === "address" || form === "exclamation";
