import type { ReplyContext } from "../../core/detector.js";
import { seedOf } from "../../core/hash.js";
import type { Instrument } from "../../core/instrument.js";
import type { MeasuredConversation } from "../../core/measured.js";
import { clockTime, type Moment } from "../../core/moment.js";
import type { Shelves } from "../../core/shelf.js";
import { plural } from "../../core/text.js";
import type { Transcript } from "../../core/transcript.js";
import type { Controls } from "../../core/validation.js";
import { hasEnvelopeResidue } from "../../measure/clean/envelope.js";
import type { Harness } from "../../measure/contexts.js";
import { mean } from "../../stats/summary.js";
import { ControlSample, type Tried } from "./control-sample.js";
import { HARMLESS_CHANGES } from "./harmless-changes.js";
import { lasting, type Surveyed } from "./planted-faults.js";

/** Planting and harmless changes read a sample of this many replies per language, so their cost is bounded. */
const SAMPLED_REPLIES = 600;
const SAMPLED_MESSAGES = 240;
/** A reading takes 120 bytes a character, so longer messages are read again instead of kept. */
const SHORT_MESSAGE = 250;
const FEWEST_PLANTED = 20;

export type Withhold = (detector: string, language: string, reason: string) => void;

interface Sampled extends Surveyed {
  rank: number;
  replies: number;
}

function showsMoment(header: string, moment: Moment): boolean {
  const numbers: string[] = header.match(/\d+(?::\d+)?/g) ?? [];
  return [clockTime(moment), `${moment.day}`, `${moment.year}`].every((part) => numbers.includes(part));
}

/** Watches transcripts as they are measured, then looks for evidence against the harness. */
export class ControlRun {
  private readonly samples = new Map<string, Sampled[]>();
  /** The contexts of the transcript that is being measured. */
  private readonly watched: ReplyContext[] = [];
  private readonly residueIn = new Map<string, string>();
  private readonly clockFaultIn = new Map<string, string>();
  private readonly controls: Controls = {
    planted: [],
    harmless: Object.keys(HARMLESS_CHANGES).map((change) => ({ change, replies: 0, moved: 0 })),
    envelopeResidue: { replies: 0, affected: 0 },
    promptClock: { compared: 0, differing: 0 },
    lookAlike: { pairs: 0, alike: 0 },
  };

  constructor(
    private readonly harness: Harness,
    private readonly shelves: Shelves,
  ) {}

  /** Follows `watch`. Ranked by a hash of the id, so that the sample does not depend on the order of the files. */
  sample(whole: Transcript, { series }: MeasuredConversation): void {
    const watched = this.watched.splice(0);
    const rank = seedOf(whole.id);
    const transcript = { ...whole, messages: whole.messages.slice(0, SAMPLED_MESSAGES) };
    const replies = Math.max(1, transcript.messages.filter(({ role }) => role === "assistant").length);
    const isShort = mean(transcript.messages.map(({ content }) => content.length)) <= SHORT_MESSAGE;
    const contexts = isShort ? watched : undefined;
    const ranked = [...(this.samples.get(whole.language) ?? []), { rank, replies, transcript, contexts, series }];
    let room = SAMPLED_REPLIES;
    const fits = (sampled: Sampled): boolean => {
      room -= sampled.replies;
      return room + sampled.replies > 0;
    };
    this.samples.set(whole.language, ranked.sort((a, b) => a.rank - b.rank).filter(fits));
  }

  watch({ id, language, messages }: Transcript, context: ReplyContext): void {
    const { reply } = context;
    if (reply.index < SAMPLED_MESSAGES) this.watched.push(lasting(context));
    const { envelopeResidue, promptClock } = this.controls;
    const where = `message ${reply.index} of ${id}`;
    envelopeResidue.replies++;
    if (hasEnvelopeResidue(reply.text)) {
      envelopeResidue.affected++;
      this.residueIn.set(language, `the judged text of ${where} is still an envelope`);
    }
    const header = messages[reply.index - 1]?.header;
    if (!header || !reply.time) return;
    promptClock.compared++;
    if (showsMoment(header, reply.time)) return;
    promptClock.differing++;
    this.clockFaultIn.set(
      language,
      `the prompt showed "${header}", but ${where} is judged at ${clockTime(reply.time)}`,
    );
  }

  finish(instrumentsIn: (language: string) => Instrument[], withhold: Withhold): Controls {
    const { harmless, lookAlike } = this.controls;
    for (const [language, sampled] of this.samples) {
      this.samples.delete(language);
      const sample = new ControlSample(sampled, this.harness, this.shelves);
      const { replies, pairs, alike } = sample.counts();
      lookAlike.pairs += pairs;
      lookAlike.alike += alike;
      for (const result of harmless) result.replies += replies;
      for (const instrument of instrumentsIn(language).filter(
        // A rule's fixtures prove only its kind, so its own parameters are proved here.
        ({ detector, rule }) => rule || (!detector.exact && !detector.readsScaffold),
      )) {
        const { id, readsClock } = instrument.detector;
        const reasons = [
          this.residueIn.get(language),
          readsClock ? this.clockFaultIn.get(language) : undefined,
          ...this.record(id, language, sample.tried(instrument)),
        ];
        const reason = reasons.find(Boolean);
        if (reason) withhold(id, language, reason);
      }
      sample.save();
    }
    return this.controls;
  }

  /** Returns what speaks against the detector. */
  private record(detector: string, language: string, { moved, halves, fault }: Tried): string[] {
    const reasons: string[] = [];
    for (const result of this.controls.harmless) {
      const count = moved[result.change] ?? 0;
      result.moved += count;
      if (count > 0) reasons.push(`a harmless change (${result.change}) moved ${plural(count, "finding")}`);
    }
    if (fault !== undefined) reasons.push(`it failed during the controls (${fault})`);
    if (!halves) return reasons;
    const { early, late } = halves;
    this.controls.planted.push({ detector, language, early, late });
    const [planted, found] = [early.planted + late.planted, early.found + late.found];
    if (planted >= FEWEST_PLANTED && found < planted / 2)
      reasons.push(`it found only ${found} of ${planted} faults planted in these transcripts`);
    return reasons;
  }
}
