import { BenchError } from "../core/errors.js";
import type { UserFact } from "../core/facts.js";
import { lowerWords } from "../core/text.js";
import type { Located } from "./document.js";

/** Refuses what the schema cannot see: a question that has no single right answer. */
export function checkFacts(facts: readonly (UserFact & { language?: string })[] = [], source: Located): void {
  for (const [index, { ask, answer, wrong, change, language }] of facts.entries()) {
    const place = source.placeOf(["facts", index]);
    const options = [answer ?? [], change?.answer ?? [], wrong].flat();
    const keys = options.map((option) => lowerWords(option).join(" ") || option);
    const twice = options.find((_, position) => keys.indexOf(keys[position] ?? "") < position);
    if (twice) throw new BenchError(`"${twice}" is among this fact's answers twice`, "Make them all differ.", place);
    const overlaps = (other?: string): boolean => !other || !language || other === language;
    if (facts.slice(0, index).some((other) => other.ask === ask && overlaps(other.language)))
      throw new BenchError("an earlier fact asks the same question", "Remove one, or reword it.", place);
  }
}
