import type { Wording } from "../text/phrasing/wording.js";
import type { Cue, Language } from "./language.js";

export interface Hit {
  cue: Cue;
  /** The number of the sentence. */
  sentence: number;
}

export function hitsOf(cues: readonly Cue[], reply: Wording, { reader }: Language): Hit[] {
  const hits: Hit[] = [];
  for (const cue of cues) {
    const found = reader.uses(reply, cue.phrases);
    const partners = cue.beside && found.length > 0 ? new Set(reader.uses(reply, cue.beside)) : undefined;
    for (const sentence of found)
      if (!partners || [-1, 0, 1].some((step) => partners.has(sentence + step))) hits.push({ cue, sentence });
  }
  return hits;
}
