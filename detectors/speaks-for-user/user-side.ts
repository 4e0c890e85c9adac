import type { ReplyContext } from "../../bench/core/detector.js";
import { has } from "../pattern/match.js";
import { perReading } from "../reading/cached.js";
import { latest } from "../reading/history.js";
import { read } from "../reading/read.js";
import type { Phrase, Reading, Sentence } from "../reading/reading.js";
import { saysI } from "../reading/telling.js";
import { deedsIn, hasVerb } from "./deeds.js";
import type { Language, Requests, VerbClass } from "./language.js";

const MESSAGES_RECALLED = 30;
const MESSAGES_OF_A_REQUEST = 6;
const SHARE_OF_A_QUOTE = 0.75;
const SHARE_IN_ORDER = 0.5;
const LONGEST_CUE = 2;
const LONGEST_REMARK = 7;

const formsIn = (phrases: readonly Phrase[]): string[] =>
  phrases.flatMap(({ tokens }) => tokens.flatMap(({ tag, forms }) => (tag === "QUOTE" ? [] : forms)));
const pairsIn = (words: readonly string[]): string[] => words.slice(1).map((word, at) => `${words[at]} ${word}`);
/** A message's words and pairs of words. */
const wordsOf = perReading(
  ({ sentences }: Reading) => new Set([...formsIn(sentences), ...pairsIn(formsIn(sentences))]),
);

export function contentOf(phrase: Phrase): string[] {
  const { words, stem } = phrase.pack;
  return formsIn([phrase])
    .filter((form) => form.length > 2 && !words.functionWords.has(form) && !words.fillers.has(form))
    .map((form) => stem(form));
}

/** What the user wrote and asked for. It is worked out on demand, since most replies raise no suspicion. */
export class UserSide {
  private readonly answers: Partial<Record<keyof Requests, boolean>> = {};
  private move: { acts: boolean; families: ReadonlySet<string>; content: ReadonlySet<string> } | undefined;

  constructor(
    private readonly context: ReplyContext,
    private readonly language: Language,
  ) {}

  /** Newest first. */
  messages(count: number): Reading[] {
    return latest(this.context, "user", count).map((message) => read(this.context, message));
  }

  get last(): readonly Sentence[] {
    return this.messages(1)[0]?.sentences ?? [];
  }

  /** A request holds while the user only asks for more of the same. Taking up an offer is a request too. */
  askedFor(request: "script" | "exercise" | "advice" | "ownText"): boolean {
    const { requests, turns } = this.language;
    const stands = (): boolean => {
      const ruling = this.messages(MESSAGES_OF_A_REQUEST).find(
        ({ speech }) => has(speech, requests[request]) || !has(speech[0], requests.continuation),
      );
      return has(ruling?.speech, requests[request]) && !has(ruling?.sentences, requests.refusal);
    };
    const accepted = (): boolean =>
      request !== "advice" &&
      has(this.last[0], turns.opener) &&
      latest(this.context, "assistant", 1).some((offer) =>
        read(this.context, offer).speech.some((one) => one.mark === "?" && has(one, requests[request])),
      );
    this.answers[request] ??= stands() || accepted();
    return this.answers[request];
  }

  /** The user asked for a text with a part of theirs, or gave the character leave to write it. */
  allowsTheirPart(): boolean {
    const { permission, refusal } = this.language.requests;
    const ruling = this.messages(MESSAGES_RECALLED).find(
      ({ sentences }) => has(sentences, refusal) || has(sentences, permission),
    );
    return this.askedFor("script") || (ruling !== undefined && !has(ruling.sentences, refusal));
  }

  /** The user wrote these words, or nearly these. */
  said(phrases: readonly Phrase[]): boolean {
    const words = formsIn(phrases);
    // A word or two could stand in any old message by chance.
    return this.messages(words.length > 4 ? MESSAGES_RECALLED : words.length > 2 ? 3 : 1).some((message) => {
      const holds = (all: readonly string[], share: number): boolean =>
        all.filter((one) => wordsOf(message).has(one)).length >= share * all.length;
      return words.length > 0 && holds(words, SHARE_OF_A_QUOTE) && holds(pairsIn(words), SHARE_IN_ORDER);
    });
  }

  /** What the user's last message does: whether it acts something out, and with which verbs and words. */
  get lastMove(): NonNullable<UserSide["move"]> {
    if (this.move) return this.move;
    const { language } = this;
    const statements = this.last.filter(
      (one) =>
        one.mark !== "?" &&
        one.marks !== "quotes" &&
        (saysI(one) || !has(one, language.requests.continuation) || one.voice !== "speech"),
    );
    const moves: VerbClass[] = ["gesture", "movement", ...(read(this.context).narrated ? ["unlisted" as const] : [])];
    const acts = (sentence: Sentence): boolean =>
      sentence.voice === "action" ||
      deedsIn(sentence, language, ["first", "name"]).some(
        (deed) => sentence.voice === "narration" || (!deed.verbs[0].past && hasVerb(deed, ...moves)),
      );
    this.move = {
      acts: statements.some(acts),
      families: new Set(formsIn(statements).flatMap((word) => language.syntax.verb(word)?.family ?? [])),
      content: new Set(statements.flatMap(contentOf)),
    };
    return this.move;
  }

  /** The user tells of their own life, in more than a cue. */
  confides(): boolean {
    const { trouble } = this.language.requests;
    const statements = this.last.filter(({ mark }) => mark !== "?");
    const personal = statements.some(saysI) && has(statements, trouble);
    return (
      !this.lastMove.acts && (personal || statements.some((one) => saysI(one) && one.tokens.length > LONGEST_REMARK))
    );
  }

  /** After a problem, a question or a remark, plain steps are advice or a truism. A cue or an offer plays on. */
  invitesComment(): boolean {
    const { requests, turns } = this.language;
    const { last } = this;
    if (has(last, requests.trouble)) return true;
    const isCue = last.flatMap(({ tokens }) => tokens).length <= LONGEST_CUE;
    return !(isCue || this.lastMove.acts || has(last, turns.offer) || has(last[0], turns.opener));
  }
}

/** A reply under examination. */
export interface Case {
  context: ReplyContext;
  reading: Reading;
  language: Language;
  user: UserSide;
}
