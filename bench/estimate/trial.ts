import { randomUUID } from "node:crypto";
import { groupBy } from "../core/collections.js";
import { BenchError } from "../core/errors.js";
import type { ChatRequest, ChatResult, Model } from "../core/model.js";
import type { RunInputs, Slot, TurnRecord, UserTurn } from "../core/run.js";
import { stopwatch } from "../core/stopwatch.js";
import { converse } from "../simulate/conversation.js";
import { planTurns } from "../simulate/plan.js";
import { playCase } from "../simulate/play-case.js";
import type { Cast, Stage } from "../simulate/stage.js";
import { sum } from "../stats/summary.js";
import { type Call, CallLog } from "./calls.js";

/** A conversation keeps to the style that it began in, so several short ones tell more than a long one. */
const MOST_CONVERSATIONS = 8;
const MOST_TURNS = 48;
/** The first turn reads the persona, and its user is the script. */
const FEWEST_TURNS = 2;
/** The trial takes this share of what the run seems to need, within these seconds. */
const SHARE_OF_RUN = 0.03;
const SECONDS = { least: 20, most: 120 };

/** The run whose time is wanted. */
export interface Production {
  inputs: RunInputs;
  cast: Cast;
  slots: readonly Slot[];
}

/** How the models spoke in one language. */
export interface Speech {
  replies: ChatResult[];
  /** All that the user's model wrote, and the turns that were made of it. */
  userSamples: ChatResult[];
  userTurns: UserTurn[];
  calls: Call[];
}

export interface Trial {
  speech: Map<string, Speech>;
  /** Without each role's first in a conversation, of which the server may have cached any part. */
  steadyCalls: Call[];
}

export function stageOf({ inputs, cast }: Production, slot: Slot): Stage {
  const plan = planTurns(slot, inputs.user.replay?.seed ?? inputs.seed);
  return { inputs, cast, slot, plan, lane: "0", runId: `doctor-${randomUUID().slice(0, 8)}` };
}

class Enough extends Error {}

/** Holds a conversation as a run does, until it ends or `goesOn` says no. Nothing is stored. */
export async function hold(stage: Stage, goesOn: (record: TurnRecord) => boolean): Promise<void> {
  try {
    await (stage.slot.case ? playCase : converse)(stage, [], (record) => {
      if (!goesOn(record)) throw new Enough();
    });
  } catch (error) {
    if (!(error instanceof Enough)) throw error;
  }
}

/** At most that many, at even distances. */
export function spread<Item>(items: readonly Item[], most: number): Item[] {
  const count = Math.min(items.length, Math.ceil(most));
  return Array.from({ length: count }, (_, index) => items[Math.floor((index * items.length) / count)] as Item);
}

/** Holds the start of a few of the run's own conversations. `botReplies` stand in for a bot, which is left alone. */
export async function holdTrial(production: Production, botReplies?: readonly ChatResult[]): Promise<Trial> {
  const { cast, slots } = production;
  const conversations = slots.filter((slot) => !slot.case);
  const languages = groupBy(conversations.length > 0 ? conversations : slots, ({ scenario }) => scenario.language);
  const runTurns = sum(slots.map(({ scenario }) => scenario.turns));
  const trial: Trial = { speech: new Map(), steadyCalls: [] };
  const log = new CallLog();

  for (const [language, ofLanguage] of languages) {
    const speech: Speech = { replies: [], userSamples: [], userTurns: [], calls: [] };
    const heard = (model: Model, results: ChatResult[]): Model => ({
      ...model,
      async chat(request: ChatRequest): Promise<ChatResult> {
        if (request.choices || request.conversation?.kind === "probe") return { text: "", finish: "stop" };
        const known = model.identity.product ? botReplies?.[results.length % botReplies.length] : undefined;
        const result = known ?? (await log.ask(model, request, (asked) => model.chat(asked)));
        results.push(result);
        return result;
      },
    });
    const character = heard(cast.character, speech.replies);
    const user = cast.user && heard(cast.user, speech.userSamples);
    const chosen = spread(ofLanguage, MOST_CONVERSATIONS / languages.size);
    const elapsed = stopwatch();
    const allowed = (): number => {
      const wanted = (SHARE_OF_RUN * runTurns * elapsed()) / Math.max(1, speech.userTurns.length);
      return Math.min(SECONDS.most, Math.max(SECONDS.least, wanted)) / languages.size;
    };
    for (const [index, slot] of chosen.entries()) {
      if (index > 0 && elapsed() >= allowed()) break;
      const before = speech.userTurns.length;
      await hold({ ...stageOf(production, slot), cast: { ...cast, character, user } }, (record) => {
        const turns = (record.probe ? speech.userTurns.length : speech.userTurns.push(record.user)) - before;
        const hasTime = elapsed() < (allowed() * (index + 1)) / chosen.length;
        return turns < FEWEST_TURNS || (hasTime && turns < MOST_TURNS / languages.size / chosen.length);
      });
      const calls = log.take();
      speech.calls.push(...calls);
      trial.steadyCalls.push(...calls.slice(speech.userSamples.length > 0 ? 2 : 1));
    }
    if (speech.replies.length > 0) trial.speech.set(language, speech);
  }
  if (trial.speech.size === 0 && slots.length > 0)
    throw new BenchError("not even the first turn fits the context", "Give the model more, or shorten the persona.");
  return trial;
}
