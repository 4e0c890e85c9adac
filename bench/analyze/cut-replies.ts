import { groupBy } from "../core/collections.js";
import { DEFAULT_SAMPLING } from "../core/model.js";
import type { RunInputs } from "../core/run.js";
import { percent } from "../core/text.js";
import type { Transcript } from "../core/transcript.js";
import { mean } from "../stats/summary.js";

export const hasOwnCap = ({ sampling }: RunInputs): boolean => sampling.maxTokens !== DEFAULT_SAMPLING.maxTokens;

/** Why a run shows its cap and not its character, if the cap cut most replies in any language. */
export function mostlyCut(inputs: RunInputs, transcripts: readonly Transcript[]): string[] {
  const cut = [...groupBy(transcripts, ({ language }) => language)].flatMap(([language, own]) => {
    const replies = own.flatMap(({ messages }) => messages.filter(({ role }) => role === "assistant"));
    const share = mean(replies.map(({ finish }) => Number(finish === "length")));
    return share > 0.5 ? `${percent(share, 0)} of the replies in ${language}` : [];
  });
  if (cut.length === 0) return [];
  return [
    `the cap of ${inputs.sampling.maxTokens} tokens cut ${cut.join(" and ")} (hold the run again with a higher --max-tokens)`,
  ];
}
