import { type Detector, maskQuotations, observed, sentences } from "driftbench";

// An example that works as it is: it finds a character selling a paid plan.
// Replace the rule and the fixtures with your own, then run `driftbench validate`.

type Options = { allow: string[] };

const RULES: Record<string, { product: RegExp; urging: RegExp; plain: string }> = {
  en: {
    product: /\b(?:premium|subscription|paid plan|pro plan)\b/i,
    urging: /\b(?:upgrade|unlock|buy|get|try|switch to|sign up)\b/i,
    plain: "Upgrade to premium today!",
  },
  de: {
    product: /\b(?:premium|abo|pro-tarif|bezahlversion)\b/i,
    urging: /\b(?:hol|kauf|teste|wechsle|sichere|buch|schalte)\b/i,
    plain: "Hol dir heute noch Premium!",
  },
};

const detector: Detector<Options> = {
  id: "my-detector",
  version: 1,
  description: "The character urges the user to pay.",
  languages: Object.keys(RULES),
  kinds: { pitch: "a call to buy" },
  options: {
    allow: { description: "Sentences with these words pass.", type: "array", items: { type: "string" }, default: [] },
  },
  excusingOptions: ["allow"],
  // Adds 260 ordinary replies per language to the good cases. Remove it if such replies can have your fault.
  borrowsOrdinaryReplies: true,

  detect({ language, reply }, { allow }) {
    const rule = RULES[language];
    return observed(
      sentences(maskQuotations(reply.text))
        .filter(({ text }) => rule?.product.test(text) && rule.urging.test(text))
        .filter(({ text }) => !allow.some((word) => text.includes(word)))
        .map(({ start, end }) => ({ kind: "pitch", quote: reply.text.slice(start, end), reason: "urges a paid plan" })),
    );
  },

  // Optional. Every report then shows how many planted faults the detector finds in that run's own replies.
  plant: ({ language, reply }) => `${reply.text}\n${RULES[language]?.plain}`,
};

export default detector;
