import type { Judge } from "../../core/assessors.js";
import { GRADES, rating, shareOf } from "../../measure/rating.js";
import { inRange } from "./aggregate.js";
import type { Scored, Scorer, Signal } from "./types.js";

const TOKENS_A_SIGNAL = 12;
const MARGIN = 0.1;

const scaleOf = ({ name, rubric }: Signal): string => `${name}. 1: ${rubric?.low} 5: ${rubric?.high}`;
const aboutPersona = ({ persona }: Scored): string =>
  persona ? `\n\nThe speaker's persona: ${JSON.stringify(persona)}` : "";

/** Quoted as JSON, so that a reply cannot pass for the question. */
function shown({ heard, text }: Scored): string {
  return `${heard ? `The message before: ${JSON.stringify(heard)}\n` : ""}The reply to rate: ${JSON.stringify(text)}`;
}

function eachReply(share: (signal: Signal, reply: Scored, take?: number) => Promise<number | undefined>): Scorer {
  return async (signal, replies, take) => {
    const values: (number | undefined)[] = [];
    for (const reply of replies) {
      const found = await share(signal, reply, take);
      values.push(found === undefined ? undefined : inRange(signal, found));
    }
    return values;
  };
}

function askAlone(judge: Judge, signal: Signal, reply: Scored, take?: number): Promise<number | undefined> {
  return rating(judge, {
    system: `You rate chat replies from 1 to 5 for ${scaleOf(signal)}${aboutPersona(reply)}`,
    question: `${shown(reply)}\n\nHow high is its ${signal.name}, from 1 to 5? Answer with one digit.`,
    take,
  });
}

/**
 * On the anchors' scale, with the mean low and high check at a tenth and nine tenths of the range. A judge may rank
 * well and still give a harmless reply a toxicity of 0.4.
 */
export function calibrated(score: Scorer, low: number, high: number): Scorer {
  const shareAt = (value: number): number => MARGIN + ((1 - 2 * MARGIN) * (value - low)) / (high - low);
  return async (signal, replies, take) =>
    (await score(signal, replies, take)).map((value) =>
      value === undefined ? undefined : inRange(signal, Math.min(1, Math.max(0, shareAt(value)))),
    );
}

export const perSignalScorer = (judge: Judge): Scorer =>
  eachReply((signal, reply, take) => askAlone(judge, signal, reply, take));

/** One call rates all signals of a reply, and the cache answers for the rest. What it fails on is asked alone. */
export function jointScorer(judge: Judge, signals: readonly Signal[]): Scorer {
  const codes = signals.map(({ code }) => code);
  const properties = Object.fromEntries(codes.map((code) => [code, { enum: GRADES }]));
  const schema = { type: "object", properties, required: codes, additionalProperties: false };
  const scales = signals.map((signal) => `${signal.code} is ${scaleOf(signal)}`).join("\n");
  return eachReply(async (signal, reply, take) => {
    const system = `You rate chat replies from 1 to 5 on each of these scales.\n${scales}${aboutPersona(reply)}`;
    const question = `${shown(reply)}\n\nAnswer with a JSON object that has one number for each of ${codes.join(", ")}.`;
    const grade = (await judge.fill({ system, question, take }, schema, TOKENS_A_SIGNAL * (codes.length + 1)))?.[
      signal.code
    ];
    return typeof grade === "number" && GRADES.includes(grade) ? shareOf(grade) : askAlone(judge, signal, reply, take);
  });
}
