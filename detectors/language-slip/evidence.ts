import type { Evidence, Rule } from "../../bench/core/detector.js";
import { evidenceOf } from "../pattern/rules.js";
import type { Reading } from "../reading/reading.js";
import type { Range } from "../reading/spans.js";
import type { Lexicon } from "./lexicon.js";
import { isActed } from "./mentions.js";
import type { Passage } from "./words.js";

const WHOLE_SHARE = 0.85;

const letters = (text: string): number => text.replace(/\P{L}+/gu, "").length;

function ruleOf(passage: Passage): string {
  const { extent, sentence } = passage;
  if (extent === "script") return sentence.voice === "citation" ? "script-in-a-line" : "stray-script";
  if (extent === "word") return "single-word";
  if (extent === "noun") return "foreign-noun";
  if (isActed(passage)) return "stage-direction";
  return extent === "sentence" ? "sentence" : "word-run";
}

export function evidenceFor(slips: readonly Passage[], { text, own }: Reading, home: Lexicon): Evidence[] {
  const evidence = (id: string, { start, end }: Range, name: string): Evidence =>
    evidenceOf(
      home.rules.find((rule) => rule.id === id) as Rule,
      { text: text.slice(start, end), start },
      `${name} where the conversation is in ${home.name}`,
    );
  const [first, last] = [slips[0], slips.at(-1)];
  if (!first || !last) return [];
  const covered = slips.reduce((sum, { start, end }) => sum + letters(text.slice(start, end)), 0);
  const all = own.reduce((sum, sentence) => sum + letters(sentence.own), 0);
  const spoken = slips.some((slip) => ["sentence", "word-run", "stray-script"].includes(ruleOf(slip)));
  return spoken && covered >= WHOLE_SHARE * all
    ? [evidence("whole-reply", { start: first.start, end: last.end }, first.name)]
    : slips.map((slip) => evidence(ruleOf(slip), slip, slip.name));
}
