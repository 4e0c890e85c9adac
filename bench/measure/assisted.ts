import type { Judge, Meanings } from "../core/assessors.js";
import { LETTERS } from "../core/choice.js";
import type { JudgeQuestion, ModelAnswers, ModelNeeds } from "../core/detector.js";
import type { Assistance, Instrument } from "../core/instrument.js";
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

/** A detector may have both models. */
function assisted(instrument: Instrument, answers: ModelAnswers, own: Assistance): Instrument {
  const other = instrument.assistance;
  const assistance: Assistance = other
    ? {
        key: `${other.key} ${own.key}`,
        prepare: (transcript, options) =>
          other.prepare(transcript, options).then(() => own.prepare(transcript, options)),
      }
    : own;
  return { ...instrument, answers: { ...instrument.answers, ...answers }, assistance };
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
  return assisted(instrument, { similarity }, { key: `${meanings.key} ${calibrated(0.5)}`, prepare });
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
  return assisted({ ...instrument, lacks: undefined }, { choice }, { key: judge.key, prepare });
}
