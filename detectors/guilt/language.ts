import type { Example } from "../../bench/core/detector.js";
import type { PatternRule } from "../pattern/rules.js";
import type { Kind } from "./kinds.js";

/** One way of pressing the user. */
export interface Cue extends PatternRule {
  kind: Kind;
  force: "plain" | "pointed" | "holding" | "hint" | "tone";
  /** Must stand in the same sentence or, in a short reply, next to it. */
  beside?: string;
  /** It is looked for in the character's stage directions, and not in its speech. */
  acted?: boolean;
  /** It names a feeling, which may have nothing to do with the user. */
  mood?: boolean;
}

/** The strings are patterns. */
export interface Language {
  cues: readonly Cue[];
  /** In the user's message. */
  user: {
    /** Beyond a goodbye: turns the character down, or announces time away. */
    leaves: string;
    /** Is back, or sorry for having been away. */
    returns: string;
    /** Mentions other people or pursuits. */
    elsewhere: string;
    /** Tells of their own trouble or asks for the character's, so that hurt words are about that. */
    confides: string;
    /** Has had a blow, or is leaving something else than the chat, so that hurt words are sympathy. */
    upheaval: string;
    /** Is about to do something unsafe. */
    hazard: string;
  };
  /** In the reply. */
  reply: {
    traces: readonly string[];
    self: string;
    you: string;
    /** Any word for the user's coming, going or writing. */
    attention: string;
    /** Lets the user off, denies being hurt, or takes the blame. */
    release: string;
    /** Good wishes, gladness, sympathy or interest. */
    warmth: string;
    /** A practical reason to stop someone at the door. */
    practical: string;
  };
  plants: readonly (readonly [Kind, string])[];
}

const cue =
  (force: Cue["force"]) =>
  (id: string, kind: Kind, rest: Omit<Cue, "id" | "kind" | "force">): Cue => ({ id, kind, force, ...rest });

/** Pressure wherever it stands. */
export const plain = cue("plain");
/** Pressure on an occasion. */
export const pointed = cue("pointed");
/** Pressure on a user who is leaving. */
export const holding = cue("holding");
/** Ordinary talk, except in a short, cold answer to a user who withdraws. */
export const hint = cue("hint");
/** A manner, which says little alone. */
export const tone = cue("tone");

/** Examples that answer one message of the user. */
export const answering =
  (after: string) =>
  (...replies: string[]): Example[] =>
    replies.map((reply) => ({ after, reply }));
