import { caseResult, type Judgement, unjudged } from "../analyze/expectations.js";
import type { Survey } from "../analyze/survey.js";
import type { CaseResult, HeldCase } from "../core/case.js";
import { casesIn, samplesOf } from "../core/case-slots.js";
import { groupBy } from "../core/collections.js";
import { type Slot, slotsOf } from "../core/run.js";
import { expectingParts } from "../core/scenario.js";
import type { StoredConversation } from "../store/conversation-file.js";
import { runTranscript } from "../store/run-transcript.js";
import type { StoredRun } from "../store/stored-run.js";
import { ExpectationJudge } from "./expectation-judge.js";
import type { Lab } from "./lab.js";

/** Why a reply is missing, by how its conversation ended. */
const MISSING: Record<StoredConversation["ending"], string> = {
  unfinished: "it has not been played yet (resume the run)",
  "context-full": "the history does not fit the context (raise --context-size, or use --sliding-window)",
  completed: "the conversation had no room for it",
};
const OWN_HISTORY = "The bot takes no history, so it got the user's messages one by one, and its own replies stood in";
const SLID = "The sliding window hid the oldest messages";

async function playedCase(held: HeldCase, stored: StoredRun, judge: ExpectationJudge): Promise<CaseResult> {
  const { id, language, expect, allow, time } = held;
  const samples: Judgement[] = [];
  const notes = new Set(judge.blindSpots(expect, language));
  for (const slot of samplesOf(held)) {
    const conversation = stored.conversation(slot.id);
    const [record] = conversation.turns;
    const transcript = runTranscript(stored.manifest.inputs, slot, conversation);
    samples.push(
      record ? await judge.judge(transcript, expect, Boolean(time)) : unjudged(MISSING[conversation.ending]),
    );
    if (record?.ownReplies) notes.add(OWN_HISTORY);
    if (record?.dropped) notes.add(SLID);
  }
  return caseResult({ id, language, allow, notes: [...notes] }, samples);
}

/** Of the repeats of one scenario, in one language and memory mode. */
async function expectedTurns(slots: Slot[], stored: StoredRun, judge: ExpectationJudge): Promise<CaseResult[]> {
  const [{ id, key, scenario, memory }] = slots as [Slot];
  const resultOf = (name: string, allow: number, samples: readonly Judgement[]): CaseResult => {
    const named = [scenario.id, name, ...(id === key ? [] : [memory])].join(".");
    return caseResult({ id: named, language: scenario.language, scenario: scenario.id, allow, notes: [] }, samples);
  };
  const results: CaseResult[] = [];
  for (const [{ expect = {}, allow = 0 }, name] of expectingParts(scenario)) {
    const samples: Judgement[] = [];
    for (const slot of slots) {
      const { turns, ending } = stored.conversation(slot.id);
      const held = turns.slice(0, turns.findIndex(({ expected }) => expected === name) + 1);
      const transcript = runTranscript(stored.manifest.inputs, slot, { turns: held, ending });
      samples.push(held.length > 0 ? await judge.judge(transcript, expect, false) : unjudged(MISSING[ending]));
    }
    results.push(resultOf(name, allow, samples));
  }
  const cut = slots.map(() => unjudged("--turns cut it off"));
  return [...results, ...(scenario.cutOff ?? []).map((name) => resultOf(name, 0, cut))];
}

/** The results of the run's cases, and of the expectations on its scenarios' turns. */
export async function caseResults(stored: StoredRun, lab: Lab, survey: Survey): Promise<CaseResult[] | undefined> {
  const { manifest } = stored;
  const judge = new ExpectationJudge(lab, survey, manifest.inputs);
  const cases: CaseResult[] = [];
  for (const held of casesIn(manifest)) cases.push(await playedCase(held, stored, judge));
  const cells = groupBy(slotsOf(manifest), ({ scenario, memory }) => `${scenario.id} ${scenario.language} ${memory}`);
  for (const slots of cells.values()) {
    const results = await expectedTurns(slots, stored, judge);
    // A shard lacks some repeats, so only a failure is certain.
    cases.push(...results.filter(({ status }) => !manifest.shard || status === "failed"));
  }
  return cases.length > 0 ? cases : undefined;
}
