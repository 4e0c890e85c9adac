import { has } from "../pattern/match.js";
import { perReading } from "../reading/cached.js";
import { situationsOf } from "../reading/situations.js";
import { sameWording } from "./passage.js";
import type { Prose, Unit } from "./prose.js";
import { type Exchange, says, type Turn } from "./turn.js";

const LONGEST_UPDATE = 12;

/** Help in an emergency should never be varied for style. Danger in a story is none. */
export function refersToHelp({ context, reply }: Turn): boolean {
  return !reply.reading.narrated && says(reply, situationsOf(context).referral);
}

const recapStart = perReading(
  ({ reading }: Prose) => reading.speech.find((sentence) => has(sentence, reading.pack.situations.recap))?.start,
);

/** A statement in a summary that the reply announces. */
export function isInRecap({ reply }: Turn, { sentence }: Unit): boolean {
  return sentence.mark !== "?" && sentence.start >= (recapStart(reply) ?? Number.POSITIVE_INFINITY);
}

/** The earlier reply broke off in this sentence, which now goes on. */
export function completes(now: Unit, before: Unit, { prose, utterance, distance }: Exchange): boolean {
  if (distance > 1 || before !== prose.units.at(-1) || !/[\p{L}\p{N},]$/u.test(utterance.text.slice(-2))) return false;
  const last = before.terms.at(-1)?.form ?? "";
  const at = now.terms.findIndex(({ form }, position) => position >= before.terms.length / 2 && form.startsWith(last));
  if (at < 0) return now.words > before.words + 1;
  // Chat leaves the last stop out, so there only a clause that goes on shows a break.
  const punctuates = /^\p{Lu}.*[.!?] /su.test(utterance.text.slice(0, 600));
  const next = now.terms[at + 1];
  return next !== undefined && (punctuates || (next.role !== "filler" && !next.token.pause));
}

/** A story keeps track of how things stand, or takes up what was said: in the narrator's voice, or as a thought. */
export function carriesStoryOn({ cues, reply }: Turn, unit: Unit, earlier: Unit): boolean {
  const { sentence, words } = unit;
  if (sentence.voice === "speech" || !reply.reading.narrated) return false;
  if (earlier.sentence.voice === "speech") return true;
  return words <= LONGEST_UPDATE && has(sentence, cues.reply.persists) && !sameWording(unit, earlier);
}
