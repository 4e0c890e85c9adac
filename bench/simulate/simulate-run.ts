import { allSlotsOf } from "../core/case-slots.js";
import { groupBy } from "../core/collections.js";
import { hashOf } from "../core/hash.js";
import type { Model } from "../core/model.js";
import type { Progress, Task } from "../core/progress.js";
import type { RunManifest, Slot, TurnRecord } from "../core/run.js";
import type { Transcript } from "../core/transcript.js";
import { sum } from "../stats/summary.js";
import {
  extendConversation,
  reopenConversation,
  type StoredConversation,
  writeConversation,
} from "../store/conversation-file.js";
import { runTranscript } from "../store/run-transcript.js";
import { appendTiming } from "../store/timings-file.js";
import type { Budget } from "./budget.js";
import { converse } from "./conversation.js";
import { planTurns } from "./plan.js";
import { playCase } from "./play-case.js";
import type { Cast } from "./stage.js";
import type { Reach } from "./stages.js";

export interface SimulationSetting {
  folder: string;
  manifest: RunManifest;
  cast: Cast;
  concurrency: number;
  progress: Progress;
  budget?: Budget;
  /** Each conversation is ended before the next begins, also under a budget. */
  inOneGo?: boolean;
  /** Gets the conversation so far after each turn that is no probe. */
  onTurn?(transcript: Transcript): Promise<void>;
}

interface Held extends StoredConversation {
  slot: Slot;
  /** An earlier command paused it, and the bot's memory of it ended with that process. */
  isForgotten: boolean;
}

class Stopped extends Error {}

/** Such a bot cannot be left in the middle of a conversation, since the next command starts it afresh. */
const keepsHistoryInProcess = ({ identity, takes }: Model): boolean =>
  identity.engine === "module" && takes?.("id") === true && !takes("messages");

/** One that filled its context is as far as it will get. */
const turnsDone = ({ slot, turns, ending }: Held): number =>
  ending === "unfinished" ? turns.length : slot.scenario.turns;

/** Holds the conversations that a run's folder lacks, as far as it is asked to. */
export class Simulation {
  private readonly all: Held[];
  private readonly total: number;
  private readonly faults: unknown[] = [];

  constructor(private readonly setting: SimulationSetting) {
    const { folder, manifest, progress } = setting;
    this.all = allSlotsOf(manifest).map((slot) => {
      const stored = reopenConversation(folder, slot.id);
      return { slot, ...stored, isForgotten: stored.turns.at(-1)?.paused === true };
    });
    this.total = sum(this.all.map(({ slot }) => slot.scenario.turns));
    const done = sum(this.all.map(turnsDone));
    if (this.isFinished) progress.say("Every conversation is stored already, so no new one is held.");
    else if (done > 0) progress.say(`Resuming: ${done} of ${this.total} turns are stored.`);
  }

  get isFinished(): boolean {
    return this.all.every(({ ending }) => ending !== "unfinished");
  }

  /** Without the cases. */
  get turns(): number {
    return sum(this.all.filter(({ slot }) => !slot.case).map(turnsDone));
  }

  /** Plays the cases too. After a fault, the other conversations stop at their next stored turn. */
  async holdTo({ from, to, depth }: Reach): Promise<void> {
    const { progress, budget } = this.setting;
    const [cases, conversations] = [
      this.all.filter(({ slot }) => slot.case),
      this.all.filter(({ slot }) => !slot.case),
    ];
    const lacking = (): Held[] =>
      [...cases, ...conversations.slice(from, to)].filter(
        (one) => one.ending === "unfinished" && one.turns.length < depth,
      );
    if (lacking().length === 0) return;
    const done = sum(this.all.map(turnsDone));
    const task = progress.start({ label: "Conversations", unit: "turns", total: this.total, done });
    while (lacking().length > 0 && !budget?.isSpent && this.faults.length === 0)
      await this.pass(lacking(), depth, task);
    task.finish();
    if (this.faults.length > 0) throw this.faults[0];
  }

  /** Under a budget each conversation gets its share of the time, so that all get about as far. */
  private async pass(lacking: readonly Held[], depth: number, task: Task): Promise<void> {
    const { concurrency, budget, inOneGo } = this.setting;
    // After a conversation in the same language, the engine still has the persona in its cache.
    // The user's prompt is shared by a scenario's repeats, which counts where the conversations are short.
    const alike =
      depth < Infinity
        ? [...groupBy(lacking, ({ slot }) => `${!slot.case} ${slot.scenario.id}`).values()].flat()
        : lacking;
    const queue = [...groupBy(alike, ({ slot }) => `${!slot.case} ${slot.scenario.language}`).values()].flat();
    const turnsLeft = ({ slot, turns }: Held): number => Math.min(depth, slot.scenario.turns) - turns.length;
    const work = async (lane: string): Promise<void> => {
      for (let next = queue.shift(); next && this.faults.length === 0 && !budget?.isSpent; next = queue.shift()) {
        const share = Math.min(1, (concurrency * turnsLeft(next)) / (sum([next, ...queue].map(turnsLeft)) || 1));
        const until = budget && !inOneGo ? performance.now() + share * budget.left() : Infinity;
        await this.extend(next, lane, { depth, until }, task);
      }
    };
    await Promise.all(
      Array.from({ length: concurrency }, (_, lane) => work(`${lane}`).catch((error) => this.faults.push(error))),
    );
  }

  private async extend(held: Held, lane: string, limit: { depth: number; until: number }, task: Task): Promise<void> {
    const { folder, manifest, cast, progress, budget, onTurn } = this.setting;
    const { inputs } = manifest;
    const concurrency = Math.min(this.setting.concurrency, this.all.length);
    const { slot, turns } = held;
    const restarts = (turns[0]?.restarts ?? 0) + Number(held.isForgotten);
    if (held.isForgotten) {
      if (budget && !budget.fits(Math.min(limit.depth, slot.scenario.turns))) return;
      task.advance(-turns.splice(0).length);
      writeConversation(folder, slot.id, held);
      held.isForgotten = false;
    }
    const stored = [...turns];
    const plan = planTurns(slot, inputs.user.replay?.seed ?? inputs.seed);
    const runId = `${hashOf(manifest.startedAt).slice(0, 8)}${restarts || ""}`;
    const stage = { inputs, cast, slot, plan, lane, runId };
    let begun = { at: performance.now(), calls: 1 };
    const goesOn = (calls: number): boolean => {
      begun = { at: performance.now(), calls };
      if (turns.length >= limit.depth) return false;
      if (!budget) return true;
      const isFirst = turns.length === stored.length;
      if (inputs.clock === "real" || keepsHistoryInProcess(cast.character))
        return !isFirst || budget.fits(Math.min(limit.depth, plan.length) - turns.length);
      return (isFirst || begun.at < limit.until) && budget.fits(calls);
    };
    if (slot.case && !goesOn(1)) return;
    held.ending = await extendConversation(folder, slot.id, (store) => {
      const keep = async (record: TurnRecord, seconds?: number): Promise<void> => {
        if (restarts > 0 && record.turn === 1) record.restarts = restarts;
        if (record.turn === limit.depth && keepsHistoryInProcess(cast.character)) record.paused = true;
        store(record);
        turns.push(record);
        if (seconds !== undefined && !record.probe && !slot.case)
          appendTiming(folder, { conversation: slot.id, turn: record.turn, seconds, concurrency });
        if (!record.probe) await onTurn?.(runTranscript(inputs, slot, { turns, ending: "unfinished" }));
        budget?.took(performance.now() - begun.at, begun.calls);
        task.advance(1);
        if (this.faults.length > 0) throw new Stopped();
      };
      return slot.case ? playCase(stage, stored, keep) : converse(stage, stored, keep, goesOn);
    });
    if (held.ending !== "context-full") return;
    progress.say(`${slot.id} filled the context and ends after turn ${turns.length}.`);
    task.advance(slot.scenario.turns - turns.length);
  }
}
