import { basename } from "node:path";
import { BenchError } from "../../core/errors.js";

const INSTRUCTION =
  /^\s*(FROM|SYSTEM|PARAMETER|TEMPLATE|ADAPTER|DRAFT|CAPABILITY|LICENSE|MESSAGE|RENDERER|PARSER|REQUIRES)\s+(.*)$/is;

/** A prompt may open with "From now on", so the model must be one word or a path. */
export function isModelfile(text: string, file: string): boolean {
  const lines = text.split("\n").filter((line) => !/^\s*(?:#|$)/.test(line));
  const namesModel = lines.some((line) => /^\s*FROM\s+(?:\S+\s*$|[./~"]|\w:\\)/i.test(line));
  return INSTRUCTION.test(lines[0] ?? "") && (namesModel || /modelfile/i.test(basename(file)));
}

/** The last SYSTEM, as in Ollama. Quoted values are passed over whole, since a template may hold the word. */
export function modelfileSystem(text: string, file: string): string {
  const lines = text.split("\n");
  let system: string | undefined;
  for (let index = 0; index < lines.length; index++) {
    const place = { file, line: index + 1 };
    const line = lines[index] ?? "";
    if (/^\s*(?:#|$)/.test(line)) continue;
    const [, instruction, argument = ""] = INSTRUCTION.exec(line) ?? [];
    if (!instruction) {
      throw new BenchError(
        "this line is no Modelfile instruction",
        'Put text of several lines between """ marks.',
        place,
      );
    }
    let value = /^(?:MESSAGE|PARAMETER)$/i.test(instruction) ? argument.replace(/^\S+\s*/, "") : argument;
    const quote = /^(?:"""|")/.exec(value)?.[0];
    if (quote) {
      const parts = [value.slice(quote.length)];
      while (!parts.at(-1)?.trimEnd().endsWith(quote)) {
        if (++index >= lines.length)
          throw new BenchError(`the ${quote} is not closed`, "Close it at the end of a line.", place);
        parts.push(lines[index] ?? "");
      }
      value = parts.join("\n").trimEnd().slice(0, -quote.length);
    }
    if (instruction.toUpperCase() === "SYSTEM") system = value;
  }
  if (system?.trim()) return system;
  throw new BenchError("the Modelfile has no SYSTEM prompt", "Add one, or name a file with the prompt.", { file });
}
