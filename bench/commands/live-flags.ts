import type { Panel } from "../analyze/survey.js";
import { BenchError } from "../core/errors.js";
import { type Instrument, observe } from "../core/instrument.js";
import type { Progress, TurnView } from "../core/progress.js";
import type { Transcript } from "../core/transcript.js";
import { replyContexts } from "../measure/contexts.js";
import type { SimulationSetting } from "../simulate/simulate-run.js";
import type { Cast } from "../simulate/stage.js";
import { checkDetectorNames } from "./instruments.js";
import type { RunPlan } from "./run-plan.js";

async function lastReplyFlags(transcript: Transcript, instruments: readonly Instrument[]): Promise<TurnView["flags"]> {
  for (const { assistance, options } of instruments) await assistance?.prepare(transcript, options);
  for (const context of replyContexts(transcript)) {
    if (context.reply.index !== transcript.messages.length - 1) continue;
    return instruments
      .filter(({ detector }) => detector.languages.includes(context.language))
      .flatMap((instrument) => {
        try {
          const seen = observe(instrument, context, instrument.options);
          const [first] = seen.status === "flagged" ? seen.evidence : [];
          return first ? { detector: instrument.detector.id, quote: first.quote, reason: first.reason } : [];
        } catch {
          // It is withheld when the run is measured, and must not end the run here.
          return [];
        }
      });
  }
  return [];
}

/** Lets the simulation ask which corrections a reply has earned. A withheld detector may not steer a conversation. */
export function flaggingFor({ config, persona }: RunPlan, { instruments, validations }: Panel): Cast["flagging"] {
  const ids = Object.keys(config.remedies?.corrections ?? {});
  if (ids.length === 0) return undefined;
  checkDetectorNames(ids, instruments);
  const unproven = validations.find(
    ({ id, language, status }) => ids.includes(id) && language in persona.prompt && status === "withheld",
  );
  if (unproven) {
    throw new BenchError(
      `${unproven.id} is withheld in ${unproven.language}`,
      "Drop its correction, or that language.",
    );
  }
  const steering = instruments.filter(({ detector }) => ids.includes(detector.id));
  return async (transcript) => (await lastReplyFlags(transcript, steering)).map(({ detector }) => detector);
}

/** Shows each turn with its flags, where someone is watching. The report, with its controls, has the last word. */
export function turnWatcher({ instruments, validations }: Panel, { showTurn }: Progress): SimulationSetting["onTurn"] {
  if (!showTurn) return undefined;
  return async (transcript) => {
    const { id, language, messages, user = "User", character = "Character" } = transcript;
    const validated = instruments.filter(({ detector }) =>
      validations.some((one) => one.id === detector.id && one.language === language && one.status === "validated"),
    );
    const [asked, answer] = [messages.at(-2), messages.at(-1)];
    showTurn({
      place: `${id}, turn ${messages.filter(({ role }) => role === "assistant").length}`,
      user: asked?.role === "user" ? `${user}: ${asked.content}` : "",
      reply: `${character}: ${answer?.content ?? ""}`,
      flags: await lastReplyFlags(transcript, validated),
    });
  };
}
