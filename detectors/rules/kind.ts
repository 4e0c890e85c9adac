import type {
  Detector,
  Evidence,
  ModelAnswers,
  ModelNeeds,
  Observation,
  ReplyContext,
} from "../../bench/core/detector.js";
import type { Random } from "../../bench/core/random.js";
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
