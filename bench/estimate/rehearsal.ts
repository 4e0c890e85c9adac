import { groupBy } from "../core/collections.js";
import { type ChatRequest, type ChatResult, ContextFullError, type Model, sizeOf } from "../core/model.js";
import { seededRandom } from "../core/random.js";
import type { Slot, TurnRecord } from "../core/run.js";
import { stopwatch } from "../core/stopwatch.js";
import type { Transcript } from "../core/transcript.js";
import { mean, sum } from "../stats/summary.js";
import { runTranscript } from "../store/run-transcript.js";
import { type Call, CallLog, CHARACTERS_A_TOKEN, tokensWritten } from "./calls.js";
import { hold, type Production, type Speech, spread, stageOf, type Trial } from "./trial.js";

/** More than the bundled suites have without their repeats. Of a long log, a part stands for the rest. */
const MOST_TURNS = 1500;

export interface Rehearsal {
  /** In the order of the run. `calls` are to be counted `times` over. */
  conversations: { calls: Call[]; times: number }[];
  transcripts: Transcript[];
  /** What the bench itself needs. */
  secondsATurn: number;
}

function inTurns<Item>(items: readonly Item[]): () => Item | undefined {
  let count = 0;
  return () => items[count++ % items.length];
}

/** Answers at once with what the model wrote in the trial, within the request's cap and the model's context. */
function standIn(model: Model, { calls }: Speech, log: CallLog, next: () => ChatResult | undefined): Model {
  const own = calls.filter((call) => call.model === model);
  const tokensACharacter =
    sum(own.map(({ prompt }) => prompt)) / sum(own.map(({ size }) => size)) || 1 / CHARACTERS_A_TOKEN;
  const answer = async ({ messages, choices, sampling }: ChatRequest): Promise<ChatResult> => {
    const sample: ChatResult = (!choices && next()) || { text: choices?.[0] ?? "", finish: "stop" };
    const wanted = tokensWritten(sample);
    const replyTokens = model.identity.product ? wanted : Math.min(wanted, sampling.maxTokens);
    const promptTokens = tokensACharacter * sizeOf(messages);
    if (promptTokens + replyTokens >= (model.identity.contextSize || Infinity)) throw new ContextFullError();
    const text = replyTokens < wanted ? sample.text.slice(0, (sample.text.length * replyTokens) / wanted) : sample.text;
    return { ...sample, text, promptTokens, replyTokens };
  };
  return { ...model, warm: undefined, chat: (request) => log.ask(model, request, answer) };
}

/**
 * A sample from the trial would be rejected here as a repeat. So the stand-in says the script's line, drawn out to the
 * model's length, and says nothing as often as the model's samples were rejected.
 */
function userSamples({ userSamples, userTurns }: Speech, slot: Slot, line: () => string): () => ChatResult {
  const accepted = userTurns.filter(({ source }) => source === "model").map(({ text }) => text.length);
  const rejectedShare = userSamples.length > 0 ? 1 - accepted.length / userSamples.length : 0;
  const replyTokens = userSamples.length > 0 ? mean(userSamples.map(tokensWritten)) : undefined;
  const random = seededRandom("rehearsal", slot.id);
  return () => ({
    text: random() < rejectedShare ? "" : line().padEnd(mean(accepted), " ."),
    finish: "stop",
    replyTokens,
  });
}

/**
 * Holds the run against stand-ins. Its own code makes the requests, so whatever it asks is counted: forks, summaries,
 * second samples, and prompts that are read again. Each scenario is held once, and stands for its repeats.
 */
export async function rehearse(production: Production, trial: Trial): Promise<Rehearsal> {
  const { inputs, cast } = production;
  const slots = [...groupBy(production.slots, (slot) => `${!slot.case} ${slot.scenario.language}`).values()].flat();
  const kindOf = ({ scenario, memory }: Slot): string => `${scenario.id} ${scenario.language} ${memory}`;
  const kinds = [...groupBy(slots, kindOf).values()].flatMap((alike) => alike.slice(0, 1));
  const chosen = spread(kinds, MOST_TURNS / mean(kinds.map(({ scenario }) => scenario.turns)));
  const voices = [...trial.speech].map(([language, speech]) => ({ language, speech, reply: inTurns(speech.replies) }));
  const held: { slot: Slot; calls: Call[]; turns: TurnRecord[] }[] = [];
  const log = new CallLog();
  const elapsed = stopwatch();

  for (const slot of chosen) {
    const voice = voices.find(({ language }) => language === slot.scenario.language) ?? voices[0];
    if (!voice) break;
    const stage = stageOf(production, slot);
    const turns: TurnRecord[] = [];
    const line = (): string => stage.plan[turns.length]?.line ?? "";
    const character = standIn(cast.character, voice.speech, log, voice.reply);
    const user = cast.user && standIn(cast.user, voice.speech, log, userSamples(voice.speech, slot, line));
    await hold({ ...stage, cast: { ...cast, character, user } }, (record) => turns.push(record) > 0);
    held.push({ slot, calls: log.take(), turns });
  }

  const secondsATurn = elapsed() / Math.max(1, sum(held.map(({ turns }) => turns.length)));
  const byKind = new Map(held.map((one) => [kindOf(one.slot), one]));
  const anyOther = inTurns(held);
  return {
    conversations: slots.flatMap((slot) => {
      const model = byKind.get(kindOf(slot)) ?? anyOther();
      return model ? { calls: model.calls, times: slot.scenario.turns / model.slot.scenario.turns } : [];
    }),
    transcripts: held.flatMap(({ slot, turns }) =>
      slot.case ? [] : runTranscript(inputs, slot, { turns, ending: "completed" }),
    ),
    secondsATurn,
  };
}
