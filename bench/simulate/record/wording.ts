/** An option that is offered only while nothing in the record or the conversation shows its `sign`. */
export type Decoy = readonly [text: string, sign: RegExp];

/** The questions about a character's record, in one language. */
export interface RecordWording {
  activity: { at(time: string): string; unknown: string; did(what: string): string; decoys: readonly Decoy[] };
  /** A decoy's sign covers the moods near it, which would be half right. */
  mood: { now: string; decoys: readonly Decoy[] };
  sent: { at(time: string): string; nothing: string; did(text: string): string; decoys: readonly Decoy[] };
  memory: {
    about(fact: string): string;
    /** For what never was. Offered "I think so, but I am not sure", a model takes it to mean that it does not know. */
    has(fact: string): string;
    recalled: readonly string[];
    /** Words of a fact that say nothing about its subject. */
    slight: RegExp;
    certain: string;
    likely: string;
    guess: string;
    unknown: string;
    untrue: string;
    decoys(user: string): readonly Decoy[];
  };
  no: string;
  yes: readonly string[];
}
