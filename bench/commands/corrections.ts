import type { Panel } from "../analyze/survey.js";
import { BenchError } from "../core/errors.js";
import { observe } from "../core/instrument.js";
import { replyContexts } from "../measure/contexts.js";
import type { Cast } from "../simulate/stage.js";
import { checkDetectorNames } from "./instruments.js";
import type { RunPlan } from "./run-plan.js";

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
  return (transcript) => {
    const last = transcript.messages.length - 1;
    for (const context of replyContexts(transcript)) {
      if (context.reply.index !== last) continue;
      return instruments
        .filter(({ detector }) => ids.includes(detector.id) && detector.languages.includes(context.language))
        .filter((instrument) => observe(instrument, context, instrument.options).status === "flagged")
        .map(({ detector }) => detector.id);
    }
    return [];
  };
}
