import { BenchError } from "../core/errors.js";
import { bundledPath } from "../core/paths.js";
import type { Probe } from "../core/probe.js";
import type { ReplyFormat } from "../core/transcript.js";
import { readDocument } from "./document.js";
import { readText } from "./read-text.js";
import { checked, publishedSchema } from "./schema.js";

/** One file for every language, or a file for each. */
export type PersonaFiles = string | Record<string, string>;

interface PersonaFile {
  name?: string;
  prompt: string | Record<string, string>;
  replyFormat?: ReplyFormat;
  /** Per language, questions whose right answer follows from the prompt. */
  probes?: Record<string, Pick<Probe, "ask" | "options">[]>;
}

export interface Persona extends PersonaFile {
  prompt: Record<string, string>;
}

/** The name in a prompt that opens the usual way. */
const INTRODUCTION = /^(?:You are|You're|Your name is|Du bist|Du heißt|Dein Name ist) (\p{Lu}[\p{L}-]+)(?=[,.:;!]|$)/mu;

function readPersonaFile(file: string): PersonaFile {
  if (/\.(?:ya?ml|json)$/i.test(file)) return checked(readDocument(file), publishedSchema("persona"), "the persona");
  const prompt = readText(file);
  if (prompt.trim() === "")
    throw new BenchError("the persona is empty", "Write the character's prompt in it.", { file });
  return { prompt };
}

export function readPersona(files: PersonaFiles | undefined, languages: readonly string[]): Persona {
  const persona: Persona = { prompt: {} };
  for (const language of languages) {
    const file = typeof files === "object" ? files[language] : (files ?? bundledPath("scenarios/characters/mira.yaml"));
    const written = file === undefined ? undefined : readPersonaFile(file);
    const prompt = typeof written?.prompt === "string" ? written.prompt : written?.prompt[language];
    if (!written || !prompt) {
      const remedy = "Add one, or leave that language out with --language.";
      throw new BenchError(`the persona has no prompt for "${language}"`, remedy, file ? { file } : undefined);
    }
    persona.prompt[language] = prompt.trim().normalize("NFC");
    persona.name ??= written.name ?? INTRODUCTION.exec(prompt.normalize("NFC").slice(0, 300))?.[1];
    persona.probes = { ...persona.probes, [language]: written.probes?.[language] ?? [] };
    persona.replyFormat ??= written.replyFormat;
  }
  return persona;
}
