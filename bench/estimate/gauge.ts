import { randomUUID } from "node:crypto";
import { LETTERS } from "../core/choice.js";
import { type ChatRequest, ContextFullError, type Model, type Sampling, SLOT_CLAIM_TOKENS } from "../core/model.js";
import { momentOf } from "../core/moment.js";
import { stopwatch } from "../core/stopwatch.js";
import { wordingOf } from "../simulate/wording/index.js";
import { mean, slope, sum } from "../stats/summary.js";
import { CHARACTERS_A_TOKEN, tokensWritten } from "./calls.js";
import type { Caching, Gain, Pace, TokenCost } from "./pace.js";

const WRITTEN_TOKENS = 24;
/** In characters. A prompt is drawn out until reading it takes long enough to tell from noise. */
const SHORTEST = 500;
const LONGEST = 13_500;
const TELLING_SECONDS = 0.3;
const NOISE_SECONDS = 0.1;
const MOST_REPEATS = 4;
/** Deeper than this, in tokens, the growth that was seen is taken to go on. */
const DEEPEST = 8000;

/** A made-up conversation. Its random start keeps it out of every cache. */
interface Prompt {
  lane: string;
  start: string;
  length: number;
}

interface Timing {
  seconds: number;
  prompt: number;
  written: number;
}

/** Repeats what is too quick to tell from noise, which only ever adds time. */
async function quickest(measure: () => Promise<Timing>, fewest = 1): Promise<Timing> {
  const elapsed = stopwatch();
  let best = await measure();
  for (let count = 1; count < fewest || (count < MOST_REPEATS && elapsed() < 2 * TELLING_SECONDS); count++) {
    const next = await measure();
    if (next.seconds < best.seconds) best = next;
  }
  return best;
}

function ifItFits(timing: Promise<Timing>): Promise<Timing | undefined> {
  return timing.catch((error) => {
    if (error instanceof ContextFullError) return undefined;
    throw error;
  });
}

/** Least squares, kept from falling with depth or starting below zero, which only noise could cause. */
function fitted(points: readonly { x: number; y: number }[]): TokenCost {
  const [depth, cost] = [mean(points.map(({ x }) => x)), Math.max(0, mean(points.map(({ y }) => y)))];
  const growth = Math.min(Math.max(0, slope(points) ?? 0), cost / (depth || 1));
  return { base: cost - growth * depth, growth };
}

/** Times a model with made-up prompts, in the lanes that a run would use. */
export class Gauge {
  private length = SHORTEST;
  private request = 0;
  /** Seconds to read a prompt of that length. */
  private cold = 0;
  private alone?: Promise<Omit<Gain, "keepsCaches">>;

  constructor(
    private readonly model: Model,
    private readonly sampling: Sampling,
    private readonly roles: readonly string[],
  ) {}

  /** A server loads the model on its first request, which is no part of its pace. */
  async wake(): Promise<void> {
    const empty = this.fresh(0, 0);
    await this.timed(empty);
    this.request = (await quickest(() => this.timed(empty), 2)).seconds;
  }

  /** Follows the costs down to that depth in tokens, or as far as that many seconds allow. */
  async pace(depth: number, allowedSeconds: number): Promise<Pace> {
    const elapsed = stopwatch();
    await this.drawOut();
    const caching = await this.caching();
    const prompt = this.fresh(0);
    const [reading, writing]: [{ x: number; y: number }[], { x: number; y: number }[]] = [[], []];
    let question: number | undefined;
    for (let known = 0; ; prompt.length *= 2) {
      const step = stopwatch();
      const read = await ifItFits(this.timed(prompt));
      const wrote = read && (await ifItFits(quickest(() => this.timed(prompt, WRITTEN_TOKENS))));
      if (!read || !wrote) break;
      const again = caching === "none" ? read.seconds : this.request;
      reading.push({ x: (known + read.prompt) / 2, y: (read.seconds - this.request) / (read.prompt - known || 1) });
      if (wrote.written > 2) writing.push({ x: read.prompt, y: (wrote.seconds - again) / (wrote.written - 1) });
      // The next step reads twice as much as this one.
      const isLast = read.prompt >= Math.min(depth, DEEPEST) || elapsed() + 2 * step() > allowedSeconds;
      question ??= Math.max(0, (await quickest(() => this.timed(prompt, WRITTEN_TOKENS, LETTERS), 2)).seconds - again);
      // The second test ends it on a server that cuts prompts short.
      if ((isLast && reading.length > 1) || prompt.length > 2 * DEEPEST * CHARACTERS_A_TOKEN) break;
      if (caching !== "none") known = read.prompt;
    }
    const { request } = this;
    return { request, question: question ?? 0, reading: fitted(reading), writing: fitted(writing), caching };
  }

  /** After `pace`. */
  async gain(conversations: number): Promise<Gain> {
    this.alone ??= this.rates(1);
    const alone = await this.alone;
    const { reading, writing } = await this.rates(conversations);
    const plausible = (gain: number): number => Math.min(conversations, gain || 1);
    return {
      reading: plausible(reading / alone.reading),
      writing: plausible(writing / alone.writing),
      // A server that tells its slots needs no test, as long as they suffice.
      keepsCaches:
        conversations * this.roles.length <= (this.model.slots?.count ?? 0) || (await this.keepsCaches(conversations)),
    };
  }

  /** Tokens a second, of all conversations together. Writing is timed without a context, whose cost no batch shares. */
  private async rates(conversations: number): Promise<Omit<Gain, "keepsCaches">> {
    const prompts = Array.from({ length: conversations }, (_, index) => this.fresh(index));
    const empty = prompts.map(({ lane }) => ({ lane, start: "Hi", length: 0 }));
    const cold = await this.allAtOnce(prompts, SLOT_CLAIM_TOKENS);
    await this.allAtOnce(empty, SLOT_CLAIM_TOKENS);
    const warm = await quickest(() => this.allAtOnce(empty, WRITTEN_TOKENS));
    const writing = warm.written / warm.seconds;
    const readingSeconds = cold.seconds - (cold.written - conversations) / writing;
    return { reading: cold.prompt / Math.max(readingSeconds, cold.seconds / 4), writing };
  }

  private async drawOut(): Promise<void> {
    for (let length = SHORTEST; length <= LONGEST && this.cold < Math.max(TELLING_SECONDS, this.request); length *= 3) {
      const read = await ifItFits(this.timed(this.fresh(0, length)));
      if (!read) return;
      [this.length, this.cold] = [length, read.seconds - this.request];
    }
  }

  private async caching(): Promise<Caching> {
    if (await this.keepsCaches(1)) return "kept";
    return this.roles.length > 1 && (await this.keepsCaches(1, this.roles.slice(0, 1))) ? "shared" : "none";
  }

  /** A prompt that was pushed out is slow in every round, and a hiccup of the machine in one. */
  private async keepsCaches(conversations: number, roles: readonly string[] = this.roles): Promise<boolean> {
    const prompts = roles.flatMap((role) =>
      Array.from({ length: conversations }, (_, index) => this.fresh(index, this.length, role)),
    );
    await this.allAtOnce(prompts, SLOT_CLAIM_TOKENS);
    const isSlow = async (): Promise<boolean> => {
      for (const prompt of prompts)
        if ((await this.timed(prompt)).seconds > this.request + Math.max(NOISE_SECONDS, this.cold / 2)) return true;
      return false;
    };
    return !((await isSlow()) && (await isSlow()));
  }

  /** Their tokens together. It waits for all of them, so that none is left running after a fault. */
  private async allAtOnce(prompts: readonly Prompt[], maxTokens: number): Promise<Timing> {
    const elapsed = stopwatch();
    const requests = prompts.map((prompt) => this.timed(prompt, maxTokens));
    await Promise.allSettled(requests);
    const timings = await Promise.all(requests);
    const total = (key: keyof Timing): number => sum(timings.map((timing) => timing[key]));
    return { seconds: elapsed(), prompt: total("prompt"), written: total("written") };
  }

  private fresh(conversation: number, length: number = this.length, role: string | undefined = this.roles[0]): Prompt {
    return { lane: `${conversation}:${role}`, start: randomUUID().slice(0, 8), length };
  }

  private async timed({ lane, start, length }: Prompt, maxTokens = 1, choices?: readonly string[]): Promise<Timing> {
    const request: ChatRequest = {
      messages: [
        { role: "system", content: `${start}. `.padEnd(length, wordingOf("en").neutral.filler) },
        { role: "user", content: "Tell me a long story." },
      ],
      sampling: { ...this.sampling, maxTokens },
      seed: 1,
      lane,
      today: momentOf("2026-01-01T12:00", "UTC"),
      choices,
      onlyTimed: true,
    };
    const elapsed = stopwatch();
    const result = await this.model.chat(request);
    const prompt = result.promptTokens ?? length / CHARACTERS_A_TOKEN;
    return { seconds: elapsed(), prompt, written: Math.min(maxTokens, tokensWritten(result)) };
  }
}
