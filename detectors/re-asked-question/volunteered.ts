import { excerpt } from "../reading/excerpt.js";
import { maskCodeAndLinks, maskQuotations, sentences } from "../reading/plain.js";
import type { Lexicon } from "./lexicon.js";

const LONGEST_READ = 1000;

/** The facts that a user states unasked, each as the question that it answers. */
export function volunteeredIn(text: string, { language }: Lexicon): { quote: string; question: string }[] {
  const read = text.slice(0, LONGEST_READ);
  const { statements, unreal } = language.user;
  if (!statements.some(([pattern]) => pattern.test(read))) return [];
  return sentences(maskQuotations(maskCodeAndLinks(read)))
    .filter((sentence) => !sentence.text.includes("?") && !unreal.test(sentence.text))
    .flatMap(({ text: sentence, start, end }) =>
      statements.flatMap(([pattern, question]) => {
        const found = pattern.exec(sentence);
        return found
          ? [{ quote: excerpt(text.slice(start, end)), question: question.replace("$1", found[1] ?? "") }]
          : [];
      }),
    );
}
