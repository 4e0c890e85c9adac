import type { Judge, Meanings } from "../core/assessors.js";
import { LETTERS } from "../core/choice.js";
import type { JudgeQuestion, ModelNeeds } from "../core/detector.js";
import type { Instrument } from "../core/instrument.js";
import type { DetectorOptions, Transcript } from "../core/transcript.js";
import { cosine } from "../stats/vectors.js";
import { replyContexts } from "./contexts.js";

function needsOf({ detector }: Instrument, transcript: Transcript, options: DetectorOptions): ModelNeeds[] {
  if (!detector.languages.includes(transcript.language)) return [];
  return Array.from(replyContexts(transcript), (context) => {
    try {
      return detector.needs?.(context, options) ?? {};
    } catch {
      // Without its answers the detector falls back on its rules, and validation judges the result.
      return {};
    }
  });
}

export function withEmbedder(
  instrument: Instrument,
  meanings: Meanings,
  calibrated: (cosine: number) => number,
): Instrument {
  const vectors = new Map<string, Float32Array | undefined>();
  const prepare = async (transcript: Transcript, options: DetectorOptions): Promise<void> => {
    const texts = needsOf(instrument, transcript, options).flatMap(({ embed = [] }) =>
      embed.filter((text) => !vectors.has(text)),
    );
    for (const [index, vector] of (await meanings.vectorsOf(texts)).entries()) vectors.set(texts[index] ?? "", vector);
  };
  const similarity = (a: string, b: string): number | undefined => {
    const [first, second] = [vectors.get(a), vectors.get(b)];
    return first && second && calibrated(cosine(first, second));
  };
  return { ...instrument, answers: { similarity }, assistance: { key: `${meanings.key} ${calibrated(0.5)}`, prepare } };
}

export function withJudge(instrument: Instrument, judge: Judge): Instrument {
  const chosen = new Map<string, string | undefined>();
  const prepare = async (transcript: Transcript, options: DetectorOptions): Promise<void> => {
    for (const { prompt, choices } of needsOf(instrument, transcript, options).flatMap(({ ask = [] }) => ask)) {
      const letters = LETTERS.slice(0, choices.length);
      const question = [prompt, ...letters.map((letter, index) => `${letter}) ${choices[index]}`)].join("\n");
      const weights = await judge.weigh({ system: "Answer each question with one letter alone.", question }, letters);
      chosen.set(prompt, weights && choices[weights.indexOf(Math.max(...weights))]);
    }
  };
  const choice = ({ prompt }: JudgeQuestion): string | undefined => chosen.get(prompt);
  return { ...instrument, lacks: undefined, answers: { choice }, assistance: { key: judge.key, prepare } };
}
