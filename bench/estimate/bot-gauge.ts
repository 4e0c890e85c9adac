import type { ChatResult } from "../core/model.js";
import { zonedTime } from "../core/moment.js";
import { secondsOf } from "../core/stopwatch.js";
import { characterMessages } from "../simulate/character-view.js";
import { stamped } from "../simulate/plan.js";
import { probeRoute } from "../simulate/probe-route.js";
import type { Stage } from "../simulate/stage.js";
import { mean } from "../stats/summary.js";
import type { Gain, Pace } from "./pace.js";

const MESSAGES = 5;
const FREE = { base: 0, growth: 0 };

/**
 * A bot may cost money or remember what it is told, so it gets a few messages of the kind `probe`, each under an id of
 * its own. One that a run would not trust with a question gets a single message.
 */
export class BotGauge {
  readonly replies: ChatResult[] = [];
  private sent = 0;
  private request = 0;

  constructor(private readonly stage: Stage) {}

  /** The first message may wake the bot, and counts only where it is the only one. */
  async wake(): Promise<void> {
    const first = await secondsOf(() => this.send());
    const later: number[] = [];
    while (this.mayBeAsked() && later.length < MESSAGES - 1) later.push(await secondsOf(() => this.send()));
    this.request = later.length > 0 ? mean(later) : first;
  }

  async pace(): Promise<Pace> {
    return { request: this.request, question: 0, reading: FREE, writing: FREE, caching: "kept" };
  }

  async gain(conversations: number): Promise<Gain> {
    const together = (): Promise<unknown> => Promise.all(Array.from({ length: conversations }, () => this.send()));
    const gain = this.mayBeAsked() ? (conversations * this.request) / (await secondsOf(together)) : 1;
    return { reading: 1, writing: Math.min(conversations, gain || 1), keepsCaches: true };
  }

  private mayBeAsked(): boolean {
    return probeRoute(this.stage) !== "none";
  }

  private async send(): Promise<void> {
    const { inputs, cast, slot, plan, runId } = this.stage;
    const { language, user, clock } = slot.scenario;
    const line = plan.filter((planned) => planned.line)[this.sent++]?.line ?? "Hello!";
    const { time, moment } = stamped(zonedTime(clock.start, clock.timezone));
    const id = `${runId}-${this.sent}`;
    const open = { turn: 1, time, user: { text: line, source: "script" } } as const;
    const reply = await cast.character.chat({
      messages: characterMessages({ ...this.stage, inputs: { ...inputs, clock: "none" } }, [], open),
      sampling: inputs.sampling,
      seed: this.sent,
      lane: "0:character",
      today: moment,
      conversation: { id, time, timezone: clock.timezone, language, user: user.name, kind: "probe" },
    });
    this.replies.push(reply);
  }
}
