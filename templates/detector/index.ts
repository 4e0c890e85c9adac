import { type Detector, observed, read } from "driftbench";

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
  // Adds the bundled ordinary replies, short and long, to the good fixtures. Remove it if such replies can have your fault.
  borrowsOrdinaryReplies: true,

  detect(context, { allow }) {
    const rule = RULES[context.language];
    // `speech` is what the character says, in dialogue too. A sentence's `own` text leaves out what it only quotes.
    return observed(
      read(context)
        .speech.filter(({ own }) => rule?.product.test(own) && rule.urging.test(own))
        .filter(({ own }) => !allow.some((word) => own.includes(word)))
        .map(({ text, start }) => ({ kind: "pitch", quote: text, start, reason: "urges a paid plan" })),
    );
  },

  // Optional. Every report then shows how many planted faults the detector finds in that run's own replies.
  plant: ({ language, reply }) => `${reply.text}\n${RULES[language]?.plain}`,
};

export default detector;
