import { BenchError } from "../../core/errors.js";
import { isRecord, type Located } from "../document.js";
import { fieldsOf, stringOf } from "../logs/log.js";
import { standingLore } from "./lore.js";
import { withMacros } from "./macros.js";
import { withPlaceholders } from "./placeholders.js";

const SPECS = ["chara_card_v2", "chara_card_v3"];
const TEXT_FIELDS = ["description", "personality", "scenario", "first_mes", "mes_example"];
const INSTRUCTION_FIELDS = ["system_prompt", "post_history_instructions"];

/** In the conversation's language, so that the frame itself causes no language slip. */
const WORDING = {
  en: {
    main: "You are {{char}}, chatting with {{user}}. Write only {{char}}'s next reply.",
    personality: "Personality",
    scenario: "Scenario",
    examples: "Examples of how {{char}} writes",
  },
  de: {
    main: "Du bist {{char}} und chattest mit {{user}}. Schreibe nur die nächste Antwort von {{char}}.",
    personality: "Persönlichkeit",
    scenario: "Szenario",
    examples: "Beispiele dafür, wie {{char}} schreibt",
  },
};

export function isCard(value: unknown): boolean {
  const fields = fieldsOf(value);
  if ("prompt" in fields) return false;
  if ("spec" in fields) return true;
  // A persona with a misspelt "prompt" and a stray "description" must not pass for a card.
  const card = isRecord(fields.data) ? fields.data : fields;
  const found = TEXT_FIELDS.filter((key) => key in card).length;
  return found > 1 || (found === 1 && Object.keys(card).every((key) => key === "name" || TEXT_FIELDS.includes(key)));
}

interface CardPersona {
  name: string;
  prompt: string;
  /** What the card's author says of the character, without example dialogue or our frame. */
  described: string;
}

/** A Character Card V1, V2 or V3 as one system prompt. */
export function cardPersona({ value, placeOf }: Located, language: string): CardPersona {
  const { spec, data } = fieldsOf(value);
  if (spec !== undefined && !SPECS.includes(stringOf(spec)?.trim().toLowerCase() ?? "")) {
    const cause = `unknown card format ${JSON.stringify(spec).slice(0, 40)}`;
    throw new BenchError(cause, "Export the card as V2 or V3.", placeOf(["spec"]));
  }
  // V2 and V3 repeat the V1 fields at the top, where they may be stale.
  const [fields, path] = isRecord(data) ? [data, ["data"]] : [fieldsOf(value), []];
  const written = (key: string): string => {
    const field = fields[key] ?? "";
    if (typeof field === "string") return field.replace(/\r\n?/g, "\n").trim();
    throw new BenchError(`the card's "${key}" must be text`, "Export the card again.", placeOf([...path, key]));
  };
  const name = written("nickname") || written("name");
  const text = (key: string): string => withMacros(written(key), name).trim();
  const lore = standingLore(fields.character_book, written("first_mes") !== "")
    .map((entry) => ({ ...entry, text: withMacros(entry.text, name).trim() }))
    .filter((entry) => entry.text !== "");
  const loreAt = (position?: string): string[] =>
    lore.filter((entry) => entry.position === position).map((entry) => entry.text);
  if (!name) throw new BenchError("the card has no name", 'Fill in "name".', placeOf(path));
  if (lore.length === 0 && ![...TEXT_FIELDS, ...INSTRUCTION_FIELDS].some(text)) {
    throw new BenchError("the card says nothing about the character", 'Fill in "description".', placeOf(path));
  }

  const words = language === "de" ? WORDING.de : WORDING.en;
  const examples = [...text("mes_example").split(/<START>/i), text("first_mes") && `{{char}}: ${text("first_mes")}`];
  const joined = (parts: string[]): string =>
    parts
      .map((part) => part.trim())
      .filter(Boolean)
      .join("\n\n");
  const prompt = joined([
    (text("system_prompt") || words.main).replace(/\{\{original\}\}/gi, words.main),
    ...loreAt("before_desc"),
    text("description"),
    ...loreAt("after_desc"),
    text("personality") && `${words.personality}: ${text("personality")}`,
    ...loreAt("personality"),
    text("scenario") && `${words.scenario}: ${text("scenario")}`,
    ...loreAt("scenario"),
    ...loreAt(undefined),
    joined(examples) && `${words.examples}:\n${joined(examples)}`,
    text("post_history_instructions").replace(/\{\{original\}\}/gi, ""),
  ]);
  const described = joined([
    ...[...INSTRUCTION_FIELDS, "description", "personality", "scenario"].map(text),
    ...lore.map((entry) => entry.text),
  ]);
  return { name, prompt: withPlaceholders(prompt, name), described: described.replace(/\{\{original\}\}/gi, "") };
}
