import type { Sentence } from "../reading/reading.js";
import { blanked, matchesIn, type Range } from "../reading/spans.js";
import type { Passage } from "./words.js";

const LETTER = String.raw`[^\P{L}\p{Script=Latin}\p{Script=Common}]`;
const RUN = new RegExp(String.raw`${LETTER}(?:[\p{M}ー]|[ ,，、]{0,2}${LETTER})*`, "gu");
const EACH_LETTER = new RegExp(LETTER, "gu");
// The eyes, mouths and arms of kaomoji, and Korean laughter and tears.
const FACE_PARTS = new Set("ツシノﾉヽヾゞ彡ミ益皿人口ロﾛ凸旦艸川一二三へヘつっづヮワエェωεздДಠಥㅠㅜㅋㅎㅅㅂㅁㅇᴥ");
const FACE_EDGE = /[\p{Sm}\p{Sk}()[\]_°・･\\/─-╿]/u;
const SCRIPTS = ["Hangul", "Cyrillic", "Greek", "Arabic", "Hebrew", "Devanagari", "Thai"].map((name) => ({
  name,
  tongue: name,
  pattern: new RegExp(`\\p{Script=${name}}`, "u"),
}));
const NAMED_SCRIPTS = [
  { name: "Japanese", tongue: "Han", pattern: /[\p{Script=Hiragana}\p{Script=Katakana}]/u },
  { name: "Chinese", tongue: "Han", pattern: /\p{Script=Han}/u },
  ...SCRIPTS,
];
const LONGEST_GLOSS = 20;
const LOOK_AROUND = 4;

function isWriting(run: string, before: string, after: string): boolean {
  const longest = run
    .split(/[ ,]/)
    .map((word) => new Set(word.match(EACH_LETTER)?.filter((letter) => !FACE_PARTS.has(letter))).size)
    .reduce((a, b) => Math.max(a, b), 0);
  // Greek letters also serve as symbols and in units.
  if (/^\p{Script=Greek}/u.test(run)) return longest >= 3;
  if (FACE_EDGE.test(before.slice(-1)) || FACE_EDGE.test(after.slice(0, 1))) return longest >= 3;
  const fused = /\p{Script=Latin}{3}$/u.test(before) || /^\p{Script=Latin}{3}/u.test(after);
  const letters = run.match(EACH_LETTER)?.length ?? 0;
  if (longest >= 1 && (fused || letters >= 3 || /\p{Script=Han}/u.test(run))) return true;
  return longest >= 2;
}

/** "Tokyo (東京)" and "木漏れ日 (komorebi)" show how a word is written. */
function isGloss(run: string, before: string, after: string): boolean {
  return run.length <= LONGEST_GLOSS && (/[\p{L} ] \($/u.test(before) || /^ ?\([\p{Script=Latin} ]/u.test(after));
}

export function scriptRuns(sentence: Sentence, allowed: readonly Range[]): Passage[] {
  if (!/[\u0370-\u1fff\u2e80-\ud7ff\uff66-\uffdc]/.test(sentence.text)) return [];
  const names = sentence.tokens.filter(({ tag }) => tag);
  const text = blanked(blanked(sentence.text, names, sentence.start), allowed, sentence.start);
  return matchesIn(text, RUN).flatMap(({ 0: run, index }): Passage[] => {
    const before = text.slice(Math.max(0, index - LOOK_AROUND), index);
    const after = text.slice(index + run.length, index + run.length + LOOK_AROUND);
    if (!isWriting(run, before, after) || isGloss(run, before, after)) return [];
    const script = NAMED_SCRIPTS.find(({ pattern }) => pattern.test(run));
    const [tongue, name] = [script?.tongue ?? "other script", `${script?.name ?? "foreign"} script`];
    const [start, keys] = [sentence.start + index, run.toLowerCase().split(/[ ,，、]+/)];
    return [{ start, end: start + run.length, sentence, extent: "script", tongue, name, keys }];
  });
}
