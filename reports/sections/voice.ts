import type { Comparison, VoiceChange, VoicePhrase } from "../../bench/compare/comparison.js";
import { holds } from "../../bench/compare/voice/phrase-use.js";
import { percent } from "../../bench/core/text.js";
import { DIFFERENCE_HEADER, differenceCells, pText, quoted, shortened } from "./format.js";
import { type Cell, lines, pairs, type Section, section, table, toned } from "./section.js";

export const TRAITS: Record<string, { label: string; share?: boolean }> = {
  length: { label: "words a reply" },
  substance: { label: "content words a reply" },
  variety: { label: "different words in any 50", share: true },
  questions: { label: "replies with a question", share: true },
  exclamations: { label: "replies with an exclamation", share: true },
  "with-emoji": { label: "replies with an emoji", share: true },
  dialogue: { label: "replies with quoted speech", share: true },
  lists: { label: "replies with a list or heading", share: true },
  capitals: { label: "replies in capitals", share: true },
  "lower-case": { label: "replies that open in lower case", share: true },
  garbled: { label: "replies with garbled or masked text", share: true },
  "pet-names": { label: "replies with a pet name", share: true },
  "content-share": { label: "content words among all", share: true },
  address: { label: "Sie among du and Sie", share: true },
  emoji: { label: "emoji a reply" },
  "stage-directions": { label: "replies with a stage direction", share: true },
  formality: { label: "formal among register words", share: true },
};
const SHOWN_PHRASES = 2;
const PHRASE_VERBS: Record<string, string> = { phrase: "with", opener: "that open with", closer: "that close with" };

export const inLanguage = ({ language }: { language?: string }): string => (language ? ` (${language})` : "");

type Change = Pick<VoiceChange, "id" | "text" | "language" | "baseline" | "candidate">;

function labelOf(change: Change): string {
  const { id, text } = change;
  return `${text === undefined ? (TRAITS[id]?.label ?? id) : `replies ${PHRASE_VERBS[id]} ${quoted(text, 40)}`}${inLanguage(change)}`;
}

export function voiceSentence(change: Change): string {
  const shown = (value: number | null): string =>
    change.id === "length" ? (value ?? 0).toFixed(0) : percent(value ?? 0, 0);
  return `${labelOf(change)} went from ${shown(change.baseline)} to ${shown(change.candidate)}`;
}

export function voiceGateSection({ voice }: Comparison): Section[] {
  const rows = voice.changes.map((change): Cell[] => [
    labelOf(change),
    ...differenceCells(change, change.id !== "length"),
    change.id === "length" ? `+${percent(change.minimum, 0)}` : `${Math.round(100 * change.minimum)} points`,
    pText(change.p),
    change.status === "regression"
      ? toned("bad", "regression")
      : change.repeatsToSettle
        ? toned("warn", "not settled")
        : toned("dim", "within noise"),
  ]);
  return section(
    "Large changes of voice",
    "those that reach the minimum",
    table(["", ...DIFFERENCE_HEADER, "minimum", "corrected", "result"], rows, "lrrrrrll"),
  );
}

function phraseRow({ kind, language, text, baseline, candidate, beyondNoise, example }: VoicePhrase): Cell[] {
  const target = { ...example, phrase: text };
  return [
    language,
    kind,
    { text: `${shortened(text, 40)}${beyondNoise ? " *" : ""}`, tone: beyondNoise ? "warn" : undefined, target },
    percent(baseline),
    percent(candidate),
    { text: quoted(example.quote, 60), tone: "dim", target },
  ];
}

/** The phrases that set the runs apart beyond noise without failing the voice gate, each with a pair to read. */
export function voicePairSection({ voice }: Comparison): Section[] {
  const gated = voice.changes.filter(({ status, repeatsToSettle }) => status === "regression" || repeatsToSettle);
  const isToldOf = ({ text }: VoicePhrase): boolean =>
    gated.some(({ examples }) => examples.some(({ quote }) => holds(quote, text)));
  const shown = voice.distinctive
    .filter((phrase) => phrase.beyondNoise && !isToldOf(phrase))
    .sort((a, b) => Math.abs(b.candidate - b.baseline) - Math.abs(a.candidate - a.baseline))
    .slice(0, SHOWN_PHRASES);
  const parts = shown.flatMap(({ kind, text, language, baseline, candidate, example }) => [
    lines([toned("strong", voiceSentence({ id: kind, text, language, baseline, candidate }))]),
    pairs([{ ...example, phrase: text }]),
  ]);
  return section("How the voice changed", "beyond noise, and no part of the verdict", ...parts);
}

export function voiceSections({ voice }: Comparison): Section[] {
  const traits = voice.traits
    .filter(({ baseline, candidate }) => baseline || candidate)
    .map((trait): Cell[] => [
      TRAITS[trait.id]?.label ?? trait.id,
      ...differenceCells(trait, TRAITS[trait.id]?.share === true, trait.id === "emoji" ? 2 : 1),
      trait.beyondNoise ? toned("warn", "beyond noise") : "",
    ]);
  const header = ["lang", "kind", "words", "baseline", "candidate", "example"];
  const about = "share of replies; * marks a change beyond noise";
  return [
    ...section("Voice", "what changed, error or not", table(["trait", ...DIFFERENCE_HEADER, ""], traits, "lrrrrl")),
    ...section("Phrases that set the runs apart", about, table(header, voice.distinctive.map(phraseRow), "lllrrl")),
    ...section(
      "Favourite openers, closers and phrases",
      about,
      table(header, voice.favourites.map(phraseRow), "lllrrl"),
    ),
  ];
}
