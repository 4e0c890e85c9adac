import type { Reading, Survey } from "../analyze/survey.js";
import type { Assessors } from "../core/assessors.js";
import type { LimitResult } from "../core/gates.js";
import type { Instrument } from "../core/instrument.js";
import type { Speaker } from "../core/probe.js";
import type { Scenario } from "../core/scenario.js";
import type { Transcript } from "../core/transcript.js";
import type { LoadedConfig } from "../importers/config.js";
import type { RankingCheck } from "../validate/ranking.js";

/** What `openStudy` is given, once for each command. */
export interface StudySetting {
  config: LoadedConfig;
  assessors: Assessors;
  /** Values of withheld instruments are wanted too. */
  unvalidated?: boolean;
}

/** A run names a scenario that it is about to play, and `validate` the detectors that it checks. */
export type Occasion = { language: string } & ({ scenario: Scenario } | { instruments: readonly Instrument[] });

export type Personas = Partial<Record<Speaker, string>>;

/** Its text is at hand only during `add`. */
export interface Conversation extends Reading {
  transcript: Transcript;
  personas(): Personas;
}

/** Numbers for a whole conversation, which `compare` pairs. */
export type Measures = Record<string, number>;

export interface Added<Kept> {
  /** Handed to `finish`. It must be small, since logs stream. */
  kept?: Kept;
  measures?: Measures;
}

export interface Outcome<Sections> {
  /** Keys of the report. Several studies may each give keys of `audits`. */
  sections: Sections;
  /** The checks of its instruments so far. */
  rankings?: RankingCheck[];
  limits?: LimitResult[];
  warnings?: string[];
  inconclusive?: string[];
  /** Rows that a run writes beside its report, by the name of their JSON Lines file. */
  files?: Record<string, object[]>;
}

export interface Surveyed extends Survey {
  /** One stored run, and not logs. */
  isRun: boolean;
}

/** A measurement of whole conversations. It serves both runs of a comparison, so it remembers only its validation. */
export interface Study<Kept = unknown, Sections extends object = object> {
  id: string;
  /** `add` reads only `transcript`, `replies` and `utterances`, and no setting, so a run reuses its result. */
  textOnly?: boolean;
  /** Checks the instruments that the occasion needs, before any conversation is held. Returns all its checks so far. */
  validate?(occasion: Occasion): Promise<RankingCheck[]>;
  add?(conversation: Conversation): Added<Kept> | Promise<Added<Kept>>;
  finish(kept: readonly Kept[], surveyed: Surveyed): Outcome<Sections> | Promise<Outcome<Sections>>;
}
