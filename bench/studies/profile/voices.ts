import type { Utterance } from "../../core/detector.js";
import type { Speaker } from "../../core/probe.js";
import type { Transcript } from "../../core/transcript.js";
import type { Personas } from "../study.js";
import type { Scored } from "./types.js";

export const OPENING_TURNS = 3;

export interface Said extends Scored {
  message: number;
  turn: number;
}

/** All that one speaker said in one conversation. */
export interface Voice {
  transcript: string;
  speaker: Speaker;
  language: string;
  said: Said[];
}

/** The character's and, in a debate, its opponent's. An empty message keeps its turn and is not measured. */
export function voicesOf(
  { id, language, debate }: Transcript,
  utterances: readonly Utterance[],
  personas: Personas,
): Voice[] {
  const speakers: Speaker[] = debate ? ["character", "user"] : ["character"];
  return speakers.map((speaker) => {
    const role = speaker === "user" ? "user" : "assistant";
    const own = utterances
      .flatMap(({ role: spoke, text, index }, position) => {
        const before = utterances[position - 1];
        return spoke === role ? { text, message: index, heard: before?.role === role ? undefined : before?.text } : [];
      })
      .map((one, position) => ({ ...one, language, persona: personas[speaker], turn: position + 1 }))
      .filter(({ text }) => text !== "");
    const first = own.slice(0, OPENING_TURNS);
    const said = own.map((one) => ({
      ...one,
      opening: first.filter((other) => other !== one).map(({ text }) => text),
    }));
    return { transcript: id, speaker, language, said };
  });
}
