import type { Frame, Language, Tense } from "./language.js";
import type { Lexicon } from "./lexicon.js";
import type { Asking } from "./questions.js";

/** What a question is after, apart from its wording. */
export interface Meaning {
  lexicon: Lexicon;
  frame?: Frame;
  /** The frame's name, else what the question word asks for, else "whether". */
  asks: string;
  questionWord: string;
  tense?: Tense;
  /** Tells "when does it start?" from "when does it finish?". */
  phase?: "begins" | "ends";
  /** The days and parts of days that it names. */
  times: string[];
  asksHour: boolean;
  aboutSelf: boolean;
  /** Tells "what did you tell Tom?" from "what did Tom tell you?". */
  userRole?: "acts" | "receives";
  userIsSubject: boolean;
  negated: boolean;
  concepts: ReadonlySet<string>;
  /** All its concepts, those of its frame too. */
  wording: ReadonlySet<string>;
  /** The number of its words. */
  length: number;
  /** The concepts that are verbs, adjectives or adverbs. */
  predicates: ReadonlySet<string>;
  /** Concepts that no rewording exchanges: people, pets, numbers and weekdays. */
  anchors: string[];
  /** What a pronoun or a gap stands for. */
  referent?: string;
  /** It has a pronoun for a person or pet. */
  personal: boolean;
  /** It has a "that" for whatever was just said. */
  pointsAtRemark: boolean;
  scene: Scene;
  /** The concepts of what had just been said, which the question need not repeat. */
  setting: ReadonlySet<string>;
  /** It is about something that comes back every day or week. */
  routine: boolean;
  /** An answer holds for good, or settles a single event. */
  holds?: "fact" | "event";
}

/** What the conversation is about. */
export interface Scene {
  /** The thing, and the person or pet, that the user named last. */
  subject?: string;
  being?: string;
  /** Tells one remark of the user from another. */
  occasion: string;
  /** The position of that remark. */
  message: number;
  concepts: readonly string[];
  /** The remark presents something as new or as one more. */
  introduces?: boolean;
  /** It tells of something that has happened. */
  looksBack?: boolean;
  namesSomeone?: boolean;
}

function tenseOf(forms: string, language: Language): Tense | undefined {
  if (language.past.test(forms)) return "past";
  if (language.future.test(forms)) return "future";
  return language.finite.test(forms) ? "present" : undefined;
}

function roleIn(forms: string, language: Language): Meaning["userRole"] {
  if (language.userReceives.test(forms)) return "receives";
  return language.userActs.test(forms) ? "acts" : undefined;
}

function withoutTimes(forms: string, { times }: Language): { rest: string; times: string[] } {
  let rest = forms;
  const named = Object.entries(times).filter(([, pattern]) => {
    const before = rest;
    rest = rest.replace(pattern, "");
    return rest !== before;
  });
  return { rest, times: named.map(([name]) => name) };
}

function referentOf(
  rest: string,
  before: string,
  standsAlone: boolean,
  scene: Scene,
  lexicon: Lexicon,
): string | undefined {
  const { language } = lexicon;
  if (language.demonstrative.test(rest)) return scene.occasion;
  if (lexicon.nouns(rest).length === 0 && language.pronoun.test(rest)) {
    const near = lexicon.nouns(before);
    const being = language.personal.test(rest) ? (near.findLast(lexicon.isBeing) ?? scene.being) : undefined;
    return being ?? near.at(-1) ?? scene.subject ?? scene.occasion;
  }
  return standsAlone ? undefined : scene.occasion;
}

/** "How did the exam go?" has one answer for good. "How is your knee?" and "how was work?" have a new one each day. */
function isAboutEvent({ frame, questionWord, tense, routine, times, concepts, predicates }: Meaning): boolean {
  if (routine || times.length > 0 || frame?.complete || questionWord === "whether") return false;
  const namesThing = [...concepts].some((key) => !predicates.has(key));
  return namesThing && (tense === "past" || (!frame && questionWord !== "how" && questionWord !== "where"));
}

export function meaningOf(
  { written, forms, before }: Asking,
  scene: Scene,
  names: readonly string[],
  lexicon: Lexicon,
): Meaning {
  const { language } = lexicon;
  const frame = language.frames.find(({ pattern }) => pattern.test(forms));
  const [questionWord = "whether", wording] =
    Object.entries(language.questionWords).find(([, pattern]) => pattern.test(forms)) ?? [];
  const timeless = withoutTimes(forms.replace(frame?.pattern ?? wording ?? /^/, "").trim(), language);
  const reworded = (text: string): string =>
    lexicon
      .reworded(text)
      .split(" ")
      .filter((form) => form !== "" && !names.includes(form))
      .join(" ");
  const rest = reworded(timeless.rest);
  const said = rest.split(" ");
  const asks = frame?.name ?? questionWord;
  const own = lexicon.concepts(rest).filter((key) => !lexicon.isImplied(key, asks));
  const aboutUser = (asks === "name" || asks === "age") && language.aboutUser.test(forms);
  const standsAlone = frame?.complete || aboutUser || own.some((key) => !lexicon.isVague(key));
  const referent = referentOf(rest, before, standsAlone, scene, lexicon);
  const details = lexicon.concepts(said.filter(language.vocabulary.isDetail).join(" "));
  const meaning: Meaning = {
    lexicon,
    frame,
    asks,
    questionWord,
    tense: frame?.timeless || language.resultative.test(forms) ? undefined : tenseOf(forms, language),
    phase: (["ends", "begins"] as const).find((phase) => language[phase].test(forms)),
    times: timeless.times.filter((name) => !(asks === "sleep" && name === "yesterday")),
    asksHour: language.asksHour.test(forms),
    aboutSelf: language.aboutSelf.test(forms) && asks !== "name",
    userRole: frame || questionWord === "who" ? undefined : roleIn(rest, language),
    userIsSubject: language.userSubject.test(forms),
    negated: language.negation.test(rest),
    concepts: new Set(own),
    wording: new Set([
      ...lexicon.concepts(reworded(withoutTimes(forms, language).rest)),
      ...(forms.match(language.measure) ?? []),
    ]),
    length: forms.split(" ").length,
    predicates: new Set(lexicon.concepts(language.predicates(written, forms).join(" "))),
    anchors: [...own.filter(lexicon.isBeing), ...details],
    referent,
    personal: language.personal.test(rest),
    pointsAtRemark: language.demonstrative.test(rest),
    scene,
    setting: new Set([...scene.concepts, ...lexicon.concepts(before), ...(referent ? [referent] : [])]),
    routine: own.some(lexicon.isRoutine),
  };
  if (language.passing.test(forms)) return meaning;
  if (referent !== scene.occasion && (frame?.lasting || language.lasting.test(forms)))
    return { ...meaning, holds: "fact" };
  if (referent === scene.occasion || language.ongoing.test(forms) || language.momentary.test(written)) return meaning;
  if (!referent && !meaning.routine && !frame?.complete && language.habitual.test(forms))
    return { ...meaning, holds: "fact" };
  const isDefinite = meaning.tense === "past" || lexicon.nouns(forms).length > 0;
  return isDefinite && isAboutEvent(meaning) ? { ...meaning, holds: "event" } : meaning;
}
