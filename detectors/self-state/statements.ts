import { excerpt } from "../reading/excerpt.js";
import { maskCodeAndLinks, maskQuotations, sentences } from "../reading/plain.js";
import { mask } from "../text/masks.js";
import type { Lexicon } from "./lexicon.js";
import { type When, whenOf } from "./when.js";

export interface Sentence {
  quote: string;
  /** With quotations masked. */
  text: string;
  forms: string;
  asks: boolean;
}

/** A clause in which the character tells something of itself as a fact. */
export interface Statement {
  sentence: Sentence;
  forms: string;
  tense: "past" | "ongoing" | "present";
  negated: boolean;
  /** The subject is left out, so the clause may be about anything. */
  subjectless: boolean;
  /** It is the first of its sentence, and so no mere detail of another. */
  opens: boolean;
  when: When;
}

const MOST_SENTENCES = 60;
const LONGEST_SENTENCE = 400;
const CLAUSE_END = /[,;…–—()]|:(?!\d)|\.{3}| - /;
const ALL_SPEECH = /(?<=^|\n|\* )"[^"\n]{1,400}"(?=$|\n| \*)/g;
const STAGE_DIRECTION = /^\*[^*]+\*$/;

export function sentencesOf(text: string, { formsOf }: Lexicon): Sentence[] {
  // Roleplay sets the character's own speech in quotation marks.
  const spoken = maskCodeAndLinks(text).replace(ALL_SPEECH, (speech) => mask(speech, /"/g));
  return sentences(maskQuotations(spoken))
    .filter((sentence) => sentence.text.length <= LONGEST_SENTENCE && !STAGE_DIRECTION.test(sentence.text))
    .slice(0, MOST_SENTENCES)
    .map((sentence) => ({
      quote: excerpt(text.slice(sentence.start, sentence.end)),
      text: sentence.text,
      forms: formsOf(sentence.text),
      asks: sentence.text.includes("?"),
    }));
}

function clausesOf({ text, forms, asks }: Sentence, { grammar, formsOf }: Lexicon): string[] {
  const clauses = text
    .split(CLAUSE_END)
    .flatMap((part) => part.split(grammar.conjunction))
    .map((clause) => (clause === text ? forms : formsOf(clause)).replace(grammar.leadIn, ""))
    .filter(Boolean);
  // "I went swimming, and you?" states before it asks.
  return asks ? clauses.slice(0, -1) : clauses;
}

/** A clause up to its verb of sending or speaking, that verb left out. */
function throughSending(forms: string, { grammar }: Lexicon): string {
  const found = grammar.sent.exec(forms) ?? grammar.spoke.exec(forms);
  return found ? forms.slice(0, found.index + found[0].lastIndexOf(" ") + 1).replace(grammar.speaking, "") : forms;
}

/** A clause without a subject, tense or day of its own takes them from the one before. */
export function statementsIn(sentence: Sentence, lexicon: Lexicon): Statement[] {
  const { grammar } = lexicon;
  if (grammar.fiction.test(sentence.forms)) return [];
  const statements: Statement[] = [];
  let previous: Statement | undefined;
  let earlierWhen: When = {};
  let aboutOthers = false;
  for (const forms of clausesOf(sentence, lexicon)) {
    if (grammar.supposing.test(forms)) break;
    const own = whenOf(forms, grammar);
    const when: When =
      own.day || own.period || own.clock
        ? { ...own, day: own.day ?? earlierWhen.day }
        : { ...earlierWhen, inherited: true };
    earlierWhen = when;
    const named = grammar.self.test(forms);
    const isOthers = !named && grammar.otherSubject.test(forms);
    const dropped =
      !named &&
      !aboutOthers &&
      !grammar.aboutUser.test(forms.replace(grammar.sent, "")) &&
      grammar.subjectless.test(forms);
    const continues: Statement | undefined = named || isOthers ? undefined : previous;
    // What a message was about is no part of the claim to have sent it.
    const isUnreal = grammar.unreal.test(throughSending(forms, lexicon));
    aboutOthers = (!named && (aboutOthers || isOthers)) || isUnreal;
    if (!(named || dropped || continues) || isUnreal) {
      previous = undefined;
      continue;
    }
    const tense = grammar.past.test(forms)
      ? "past"
      : (continues?.tense ?? (grammar.ongoing.test(forms) ? "ongoing" : "present"));
    previous = {
      sentence,
      forms,
      tense,
      negated: grammar.negation.test(forms),
      subjectless: !named && (continues?.subjectless ?? true),
      opens: statements.length === 0,
      when,
    };
    statements.push(previous);
  }
  return statements;
}
