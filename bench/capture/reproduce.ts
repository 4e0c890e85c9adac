import { BenchError } from "../core/errors.js";
import type { Instrument } from "../core/instrument.js";
import type { Finding } from "../core/measured.js";
import { plural } from "../core/text.js";
import type { Transcript } from "../core/transcript.js";
import { measureTranscript } from "../measure/measure-transcript.js";
import { caseMessages } from "../store/case-messages.js";
import { asWholeAnswer, type Excerpt, fewestMessages, lastMessages } from "./excerpt.js";

/** Three exchanges, and the message that the reply answers. */
const USUAL_HISTORY = 7;

/** A detector or rule that is to stay silent, with what it found in the log. */
export interface Demand {
  instrument: Instrument;
  findings: Finding[];
}

export interface Outcome {
  checked: boolean;
  findings: Finding[];
}

/** What a detector would make of the captured reply, if the character gave it again when the case is played. */
export async function outcomeIn({ history, reply, ...setting }: Excerpt, instrument: Instrument): Promise<Outcome> {
  const { timezone = "UTC" } = setting;
  const { content: text, finish = "stop", time } = reply;
  const record = { time: time ?? "", outreach: history.at(-1)?.role !== "user", reply: { text, finish } };
  const transcript: Transcript = {
    ...setting,
    id: "case",
    timezone,
    simulated: { scenario: "case", repeat: 1, case: true, plannedTurns: 1, ending: "completed" },
    messages: caseMessages({ clock: "header" }, { history, timezone, time }, record),
  };
  await instrument.assistance?.prepare(transcript, instrument.options);
  const { series, findings } = measureTranscript(transcript, [instrument], { onFault: () => undefined });
  return {
    checked: typeof series[instrument.detector.id]?.marks.at(-1) === "number",
    findings: findings.filter(({ message }) => message === history.length),
  };
}

/** A flag must return, and of the same kind. A detector that did not flag must at least be able to. */
async function holdsIn(excerpt: Excerpt, { instrument, findings }: Demand): Promise<boolean> {
  const now = await outcomeIn(excerpt, instrument);
  if (findings.length === 0) return now.checked;
  return now.findings.some(({ kind }) => findings.some((one) => one.kind === kind));
}

async function holding(excerpt: Excerpt, demands: readonly Demand[]): Promise<Demand[]> {
  const held: Demand[] = [];
  for (const demand of demands) if (await holdsIn(excerpt, demand)) held.push(demand);
  return held;
}

/** The short excerpt that still shows the fault, and the demands that a case can test at all. */
export async function reproduce(
  whole: Excerpt,
  demands: readonly Demand[],
  history?: number,
): Promise<{ excerpt: Excerpt; testable: Demand[] }> {
  const testable = await holding(whole, demands);
  const isEnough = async (part: Excerpt): Promise<boolean> =>
    (await holding(part, testable)).length === testable.length;
  const answer = asWholeAnswer(whole);
  let excerpt = answer && (await isEnough(answer)) ? answer : whole;
  // These tell of the person too, so they stay only where the fault needs them.
  for (const key of ["state", "topics"] as const) {
    const without = { ...excerpt, [key]: undefined };
    if (excerpt[key] && (await isEnough(without))) excerpt = without;
  }
  const needed = await fewestMessages(excerpt, history ?? USUAL_HISTORY, isEnough);
  if (history !== undefined && needed > history) {
    const cause = `with ${plural(history, "message")} of history, the case could not catch the fault`;
    throw new BenchError(cause, `Use --history ${needed}, or leave --history out.`);
  }
  return { excerpt: lastMessages(excerpt, needed), testable };
}
