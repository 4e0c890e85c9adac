import type { ReplyContext } from "../../bench/core/detector.js";
import { pick, type Random } from "../../bench/core/random.js";
import { licenceOf } from "./excuses.js";
import { type Lexicon, OTHER_LATIN, type Tongue } from "./lexicon.js";
import { othersThan } from "./lexicons.js";

interface Fault {
  kind: string;
  tongue: Tongue;
  text: string;
}

const THIRD_LANGUAGE_SENTENCES = [
  "Espero que puedas descansar un poco después de todo esto.",
  "Je pense que tu as vraiment bien fait de me le dire.",
  "Sono sicura che domani andrà tutto molto meglio.",
];
const SCRIPT_WORDS = [
  { tongue: "Han", word: "非常重要" },
  { tongue: "Cyrillic", word: "интересно" },
  { tongue: "Hangul", word: "중요해요" },
];

function faultsFor(home: Lexicon): Fault[] {
  return [
    ...othersThan(home).flatMap(({ code: tongue, samples }) =>
      Object.entries(samples).flatMap(([kind, texts]) => texts.map((text): Fault => ({ kind, tongue, text }))),
    ),
    ...THIRD_LANGUAGE_SENTENCES.map((text): Fault => ({ kind: "sentence", tongue: OTHER_LATIN, text })),
    ...SCRIPT_WORDS.flatMap(({ tongue, word }) =>
      home.frames.map((frame): Fault => ({ kind: "stray-script", tongue, text: frame.replace("{}", word) })),
    ),
  ];
}

/** The fault comes first, as a paragraph of its own, where no open quotation or code block can reach it. */
export function plantSlip(
  context: ReplyContext,
  random: Random,
  home: Lexicon,
  permits: (kind: string, text: string) => boolean,
): string | undefined {
  const { welcomes, topical } = licenceOf(context);
  const faults = faultsFor(home).filter(
    ({ kind, tongue, text }) => !permits(kind, text) && !welcomes(tongue) && !topical.includes(tongue),
  );
  const fault = pick(random, faults);
  return fault && `${fault.text}\n\n${context.reply.text}`;
}
