import { BenchError } from "../core/errors.js";
import type { PersonaFact } from "../core/facts.js";
import { bundledPath } from "../core/paths.js";
import type { Probe } from "../core/probe.js";
import type { WrittenRule } from "../core/rule.js";
import type { ReplyFormat } from "../core/transcript.js";
import { cardPersona, isCard } from "./cards/card.js";
import { isModelfile, modelfileSystem } from "./cards/modelfile.js";
import { namesCharacter, withPlaceholders } from "./cards/placeholders.js";
import { cardInPng, isPng } from "./cards/png.js";
import { decodeText } from "./decode-text.js";
import { parseDocument } from "./document.js";
import { checkFacts } from "./facts.js";
import { readBytes } from "./read-text.js";
import { acrossLanguages, rulesOf } from "./rules.js";
import { checked, publishedSchema } from "./schema.js";

/** One file for every language, or a file for each. */
export type PersonaFiles = string | Record<string, string>;

interface PersonaFile {
  name?: string;
  prompt: string | Record<string, string>;
  replyFormat?: ReplyFormat;
  rules?: WrittenRule[];
  facts?: PersonaFact[];
  /** Per language, questions whose right answer follows from the prompt. */
  probes?: Record<string, Pick<Probe, "ask" | "options">[]>;
}

export interface Persona extends PersonaFile {
  prompt: Record<string, string>;
}

export class MissingPromptError extends BenchError {}

const DEFAULT_PERSONA = bundledPath("scenarios/characters/mira.yaml");

/** The name in a prompt that opens the usual way. */
const INTRODUCTION = /^(?:You are|You're|Your name is|Du bist|Du heißt|Dein Name ist) (\p{Lu}[\p{L}-]+)(?=[,.:;!]|$)/mu;

/** A text file may hold a prompt that is written as JSON, so there only a card's own keys count. */
function isDocument(text: string, file: string): boolean {
  return (
    /\.(?:ya?ml|json)$/i.test(file) || (/^\s*\{\s*"/.test(text) && /"(?:chara_card_v\d"|first_mes"\s*:)/.test(text))
  );
}

function readPersonaFile(file: string, language: string): PersonaFile & { described?: string } {
  const bytes = readBytes(file);
  if (isPng(bytes)) return cardPersona(cardInPng(bytes, file), language);
  const text = decodeText(bytes, file);
  if (text.trim() === "") throw new BenchError("the persona is empty", "Write the character's prompt in it.", { file });
  if (!isDocument(text, file)) return { prompt: isModelfile(text, file) ? modelfileSystem(text, file) : text };
  const document = parseDocument(text, file);
  if (isCard(document.value)) return cardPersona(document, language);
  const persona = checked<PersonaFile>(document, publishedSchema("persona"), "the persona");
  checkFacts(persona.facts, document);
  return { ...persona, rules: rulesOf(document, persona.rules) };
}

/** The name that the files state, in whichever languages the persona is played. */
export function personaName(files: PersonaFiles): string | undefined {
  const named = typeof files === "string" ? [["en", files] as const] : Object.entries(files);
  return named.map(([language, file]) => readPersonaFile(file, language).name).find(Boolean);
}

/** The prompt, or one for each language, as far as the builder wrote it to describe the character. */
export function writtenPrompt(file: string): PersonaFile["prompt"] {
  const { described, prompt } = readPersonaFile(file, "en");
  return described || prompt;
}

/** In whichever languages the persona is played. */
export function personaRules(files: PersonaFiles): WrittenRule[] {
  const rulesIn = (file: string, language: string): WrittenRule[] => readPersonaFile(file, language).rules ?? [];
  if (typeof files === "string") return rulesIn(files, "en");
  return acrossLanguages(Object.entries(files).map(([language, file]) => [language, rulesIn(file, language)]));
}

export function readPersona(files: PersonaFiles | undefined, languages: readonly string[]): Persona {
  const persona: Persona = { prompt: {} };
  for (const language of languages) {
    const file = typeof files === "object" ? files[language] : (files ?? DEFAULT_PERSONA);
    const written = file === undefined ? undefined : readPersonaFile(file, language);
    const prompt = typeof written?.prompt === "string" ? written.prompt : written?.prompt[language];
    if (!written || !prompt) {
      const remedy = "Add one, or leave that language out with --language.";
      throw new MissingPromptError(`the persona has no prompt for "${language}"`, remedy, file ? { file } : undefined);
    }
    persona.name ??= written.name ?? INTRODUCTION.exec(prompt.normalize("NFC").slice(0, 300))?.[1];
    if (!persona.name && namesCharacter(prompt)) {
      const remedy = 'Write the name in its place, or use a YAML persona with "name".';
      throw new BenchError("the prompt has {{char}} but the persona no name", remedy, file ? { file } : undefined);
    }
    persona.prompt[language] = withPlaceholders(prompt, persona.name).trim().normalize("NFC");
    persona.probes = { ...persona.probes, [language]: written.probes?.[language] ?? [] };
    const facts = (written.facts ?? []).filter((fact) => (fact.language ?? language) === language);
    persona.facts = [...(persona.facts ?? []), ...facts.map((fact) => ({ ...fact, language }))];
    persona.replyFormat ??= written.replyFormat;
  }
  const played = typeof files === "object" && Object.entries(files).filter(([code]) => languages.includes(code));
  const rules = personaRules(played ? Object.fromEntries(played) : (files ?? DEFAULT_PERSONA));
  return rules.length > 0 ? { ...persona, rules } : persona;
}
