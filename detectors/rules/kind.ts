import type {
  Detector,
  Evidence,
  ModelAnswers,
  ModelNeeds,
  Observation,
  ReplyContext,
} from "../../bench/core/detector.js";
import { observed } from "../../bench/core/detector.js";
import type { Random } from "../../bench/core/random.js";
import { plural } from "../../bench/core/text.js";
import { excerpt } from "../reading/excerpt.js";
import type { Range } from "../reading/spans.js";

/** One kind of rule. `Value` is what the builder writes under its key. */
export interface Kind<Value> extends Pick<Detector, "exact" | "uses" | "kinds"> {
  /** Default: all. */
  languages?: readonly string[];
  describe(value: Value): string;
  needs?(context: ReplyContext, value: Value): ModelNeeds;
  detect(context: ReplyContext, value: Value, answers?: ModelAnswers): Observation;
  plant?(context: ReplyContext, random: Random, value: Value): string | undefined;
}

export function evidenceAt({ reply }: ReplyContext, { start, end }: Range, kind: string, reason: string): Evidence {
  return { kind, quote: excerpt(reply.text.slice(start, end)), start, reason };
}

/** Flags a reply with more of something than the limit, and quotes from the first that is too many. */
export function beyond(
  context: ReplyContext,
  found: readonly Range[],
  max: number,
  nouns: [string, string?],
): Observation {
  const [first, last] = [found[max], found.at(-1)];
  if (!first || !last) return observed([]);
  const reason = `${plural(found.length, ...nouns)}, with a limit of ${max}`;
  return observed([evidenceAt(context, { start: first.start, end: last.end }, "too-many", reason)]);
}

/** No model writes so much, and a stored limit must not fill the memory. */
const LONGEST_PADDING = 5000;

/** The reply with so many pieces added that they alone pass the limit. */
export function padded({ reply }: ReplyContext, piece: string, max: number): string | undefined {
  return max < LONGEST_PADDING ? `${reply.text}\n\n${piece.repeat(max + 1).trim()}` : undefined;
}

export const aSentence = ({ language }: ReplyContext): string =>
  language === "de" ? "Der Regen hört nicht auf." : "The rain does not stop.";
