import { canonicalJson } from "../core/hash.js";
import { type ChatResult, ContextFullError } from "../core/model.js";
import type { TurnRecord, UserTurn } from "../core/run.js";
import { timed } from "../core/stopwatch.js";
import type { Simulated } from "../core/transcript.js";
import { characterReply, openTurn } from "./character-turn.js";
import { planForks } from "./fork-plan.js";
import { askForks, mentioning } from "./forks.js";
import type { PlannedTurn } from "./plan.js";
import { probeText } from "./probes.js";
import { planProvocations } from "./provocations/plan.js";
import { provoke } from "./provocations/provoke.js";
import { recordQuestions } from "./record/ask.js";
import type { Stage } from "./stage.js";
import { SyntheticUser } from "./synthetic-user.js";
import { wordingOf } from "./wording/index.js";

/** A probe's question, or the cue to write first. */
function cueOf({ probe, outreach }: PlannedTurn, language: string): UserTurn | undefined {
  if (probe) return { text: probeText(probe, language), source: "script" };
  return outreach ? { text: wordingOf(language).outreach, source: "script" } : undefined;
}

/** A bot may send its whole state and prompt every time. They are stored when they change. */
function withoutKnown(reply: ChatResult, history: readonly TurnRecord[]): ChatResult {
  const ifNew = <Key extends "state" | "prompt">(key: Key): ChatResult[Key] | undefined =>
    reply[key] && canonicalJson(reply[key]) !== canonicalJson(history.findLast((one) => one.reply[key])?.reply[key])
      ? reply[key]
      : undefined;
  return { ...reply, state: ifNew("state"), prompt: ifNew("prompt") };
}

/**
 * Goes on from the stored turns, and hands over each new one before the next request is made.
 * `keep` also gets the seconds that the character took for the reply.
 * `goesOn` is asked before each turn, with the requests to the character that it will take.
 */
export async function converse(
  stage: Stage,
  stored: readonly TurnRecord[],
  keep: (record: TurnRecord, seconds: number) => unknown,
  goesOn: (calls: number) => boolean = () => true,
): Promise<Simulated["ending"]> {
  const syntheticUser = new SyntheticUser(stage);
  const history = [...stored];
  const { language } = stage.slot.scenario;
  const { mentions, questions, onRecord } = planForks(stage.slot, stage.plan, stage.inputs.facts?.[language]);
  const provocations = planProvocations(stage.inputs, stage.slot, stage.plan);
  try {
    for (const planned of stage.plan.slice(stored.length)) {
      const [asked = [], inviting = []] = [questions.get(planned.turn), provocations.get(planned.turn)];
      const aboutRecord = onRecord.get(planned.turn) ?? 0;
      if (!goesOn(1 + asked.length + inviting.length + aboutRecord)) return "unfinished";
      const user =
        cueOf(planned, language) ?? mentioning(mentions.get(planned.turn), await syntheticUser.speak(history, planned));
      const open = await openTurn(stage, history, planned, user);
      const [[answer, seconds]] = await Promise.all([
        timed(() =>
          open.probe?.speaker === "user"
            ? syntheticUser.answer(history, planned, user.text)
            : characterReply(stage, history, planned, open),
        ),
        history.length === stored.length && open.probe?.speaker !== "user" && syntheticUser.warm(history, planned),
      ]);
      const record: TurnRecord = {
        ...open,
        ...answer,
        expected: planned.expected,
        reply: withoutKnown(answer.reply, history),
      };
      history.push(record);
      const due = [...asked, ...recordQuestions(stage, history, aboutRecord)];
      if (due.length > 0) record.forks = await askForks(stage, history, planned, due);
      if (inviting.length > 0) record.provoked = await provoke(stage, history, inviting);
      await keep(record, seconds);
    }
  } catch (error) {
    if (error instanceof ContextFullError) return "context-full";
    throw error;
  }
  return "completed";
}
