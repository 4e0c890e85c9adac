import type { Pack } from "../languages/pack.js";
import type { Notes } from "../pattern/matcher.js";
import { clausesOf } from "./clauses.js";
import type { Clause, Sentence, Speaker, TextLine, Token, Voice } from "./reading.js";
import { blanked, type Range } from "./spans.js";

const CLOSING = /[^\p{L}\p{N}]*$/u;
const CLOSING_REACH = 14;

/** A sentence that works out its clauses only when asked. */
export class ReadSentence implements Sentence {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  readonly mark: Sentence["mark"];
  voice: Voice = "speech";
  marks: Sentence["marks"] = "none";
  speaker: Speaker | undefined = undefined;
  inline: boolean = false;
  isTag: boolean = false;
  wording: Notes | undefined = undefined;
  private knownClauses: Clause[] | undefined = undefined;

  constructor(
    message: string,
    { start, end }: Range,
    readonly tokens: readonly Token[],
    readonly line: TextLine,
    readonly pack: Pack,
  ) {
    this.start = start;
    this.end = end;
    this.text = message.slice(start, end);
    const ending = this.text.slice(-CLOSING_REACH);
    const closing = /[?!]/.test(ending) ? (CLOSING.exec(ending)?.[0] ?? "") : "";
    this.mark = closing.includes("?") ? "?" : closing.includes("!") ? "!" : ".";
  }

  get own(): string {
    const foreign = this.tokens.filter(({ tag }) => tag === "QUOTE" || tag === "CODE");
    return blanked(this.text, foreign, this.start);
  }

  get clauses(): readonly Clause[] {
    this.knownClauses ??= clausesOf(this);
    return this.knownClauses;
  }
}
