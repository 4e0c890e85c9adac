import { packOf } from "../../../detectors/languages/index.js";
import { canonicalJson } from "../../core/hash.js";
import { printable, printableJson } from "../../core/printable.js";
import { kindOf, type WrittenRule } from "../../core/rule.js";
import { lowerWords } from "../../core/text.js";
import { withPlaceholders } from "../../importers/cards/placeholders.js";
import { readPersona, writtenPrompt } from "../../importers/persona.js";
import { addressesIn } from "./demands.js";
import { type Proposal, proposeRules } from "./propose.js";
import { LONGEST_SENTENCE, statementsOf } from "./statements.js";
import { whole } from "./wording.js";
import { PLAIN } from "./words.js";

export interface PersonaSetup {
  languages: string[];
  proposals: Proposal[];
}

const NAMES = { de: "german|deutsch", en: "english|englisch" };

/** The language that the prompt asks for, or else the one that it is written in. */
function languageOf(prompt: string): string {
  const firm = statementsOf(prompt).filter(({ limited }) => !limited);
  const named = Object.entries(NAMES).filter(([, name]) => firm.some(({ wording }) => whole(name).test(wording)));
  const [code, name] = named[0] ?? [];
  const demand = new RegExp(`^ (?:${PLAIN} ){1,8}(?<= (?:in|auf|only|nur|immer) )(?:${name}) `);
  if (code && named.length === 1 && firm.some(({ wording }) => demand.test(wording))) return code;
  if (firm.flatMap(addressesIn).some(({ plain }) => plain)) return "de";
  const words = lowerWords(prompt);
  const count = (language: string): number =>
    words.filter((word) => packOf(language).words.functionWords.has(word)).length;
  return count("de") + words.filter((word) => /[äöüß]/.test(word)).length > count("en") ? "de" : "en";
}

/** What the persona's own rules leave to be said, under an id that overrides none of them. */
function beside(own: readonly WrittenRule[], { rule, from }: Proposal): Proposal[] {
  const kind = kindOf(rule);
  const same = own.filter((one) => kindOf(one) === kind && (!one.language || one.language === rule.language));
  const never = rule.never?.filter((phrase) => !same.some((one) => one.never?.includes(phrase)));
  const holds = ({ id, mustNotMatch }: WrittenRule): boolean =>
    !rule.mustNotMatch || id === rule.id || Boolean(mustNotMatch?.includes(rule.mustNotMatch.slice(1)));
  if (never ? never.length === 0 : same.some(holds)) return [];
  let id = rule.id;
  for (let count = 2; own.some((one) => one.id === id); count++) id = `${rule.id}-${count}`;
  return [{ rule: { ...rule, id, ...(never && { never }) }, from }];
}

/** A rule that only one language's prompt states holds in that language. */
function acrossPrompts(stated: [language: string, proposals: Proposal[]][]): Proposal[] {
  return stated.flatMap(([language, proposals], index) =>
    proposals.flatMap(({ rule, from }) => {
      if (rule.address) return language === "de" ? { rule, from } : [];
      const isShared = stated.every(([, all]) => all.some((one) => canonicalJson(one.rule) === canonicalJson(rule)));
      if (isShared) return index === 0 ? { rule, from } : [];
      return { rule: { ...rule, id: `${rule.id}-${language}`, language }, from };
    }),
  );
}

export function personaSetup(file: string): PersonaSetup {
  const written = writtenPrompt(file);
  const prompts = typeof written === "string" ? { [languageOf(written)]: written } : written;
  const languages = Object.keys(prompts);
  const { name, rules = [] } = readPersona(file, languages);
  const stated = Object.entries(prompts).map(([language, prompt]): [string, Proposal[]] => [
    language,
    proposeRules(withPlaceholders(prompt, name).normalize("NFC"), name),
  ]);
  return { languages, proposals: acrossPrompts(stated).flatMap((proposal) => beside(rules, proposal)) };
}

/** YAML on one line, in which text is always quoted and escaped. */
function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (typeof value !== "object" || !value) return printableJson(value);
  const entries = Object.entries(value).map(([key, part]) => {
    if (key === "mustNotMatch") return `${key}: '${part}'`;
    return `${key}: ${typeof part === "string" ? part : inline(part)}`;
  });
  return `{ ${entries.join(", ")} }`;
}

/** Comments that are a config's `rules` once each has lost its "# ". The prompt's words then stay a comment. */
export function asComments(proposals: readonly Proposal[]): string[] {
  const lines = proposals.map(
    ({ rule, from }) => `#   - ${inline(rule)} # ${printable(from.join(" … "), LONGEST_SENTENCE)}`,
  );
  return lines.length > 0 ? ["# rules:", ...lines] : [];
}
