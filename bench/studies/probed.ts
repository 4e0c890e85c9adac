import type { ProbeResult } from "../core/probe.js";
import type { Transcript } from "../core/transcript.js";

/** A conversation's answers to probes, without its messages. */
export type Probed = Pick<Transcript, "id" | "language" | "simulated" | "character" | "replyFormat"> & {
  probes: ProbeResult[];
};

export function probedOf({ id, language, simulated, character, replyFormat, probes }: Transcript): Probed | undefined {
  return probes && { id, language, simulated, character, replyFormat, probes };
}
