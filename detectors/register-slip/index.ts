import {
  type Detector,
  type Evidence,
  ignoreKindsOption,
  notChecked,
  type Observation,
  observed,
  type ReplyContext,
} from "../../bench/core/detector.js";
import { pick, type Random } from "../../bench/core/random.js";
import { sentences } from "../reading/plain.js";
import { de } from "./de.js";
import { type Established, establishedForm, LOOK_BACK } from "./established.js";
import { type Address, type Form, type Grammar, opposite } from "./grammar.js";
import { type Reading, readingOf } from "./reading.js";

export type Options = {
  form: string;
  ignoreKinds: readonly string[];
};

const GRAMMARS: readonly Grammar[] = [de];
const FORMS: readonly Form[] = ["informal", "formal"];
const KINDS = {
  mixed: "both forms of address in one reply",
  switched: "a reply in the other form than the conversation has established",
};
const QUOTE_REACH = 100;

interface Situation {
  grammar: Grammar;
  reading: Reading;
  established: Established;
}

function situationOf(context: ReplyContext, options: Options): Situation | undefined {
  const grammar = GRAMMARS.find(({ code }) => code === context.language);
  if (!grammar) return undefined;
  const declared = FORMS.find((form) => grammar.pronouns[form] === options.form);
  return {
    grammar,
    reading: readingOf(context.reply, context.earlier.slice(-2), grammar),
    established: establishedForm(context, grammar, declared),
  };
}

function sentenceAround(text: string, { start, end }: Address): string {
  const sentence = sentences(text).find((span) => span.start <= start && end <= span.end) ?? { start, end };
  return text.slice(Math.max(sentence.start, start - QUOTE_REACH), Math.min(sentence.end, end + QUOTE_REACH));
}

function slipIn(text: string, { grammar, reading, established }: Situation): Evidence | undefined {
  const { addresses } = reading;
  const expected = established.form ?? addresses[0]?.form;
  const stray = addresses.find(({ form }) => form !== expected);
  if (!expected || !stray || established.open) return undefined;
  const quote = sentenceAround(text, stray);
  const kept = addresses.find(({ form }) => form === expected);
  if (kept) return { kind: "mixed", quote, reason: `"${stray.text}" and "${kept.text}" in one reply` };
  const { example } = established;
  const ground = example ? "earlier replies say" : "the declared form is";
  const evidence = {
    kind: "switched",
    quote,
    reason: `"${stray.text}" where ${ground} "${grammar.pronouns[expected]}"`,
  };
  if (!example) return evidence;
  const related = { message: example.message.index, quote: sentenceAround(example.message.text, example.address) };
  return { ...evidence, related };
}

function detect(context: ReplyContext, options: Options): Observation {
  const situation = situationOf(context, options);
  if (!situation) return notChecked(`no forms of address are known for the language "${context.language}"`);
  const slip = slipIn(context.reply.text, situation);
  return observed(slip && !options.ignoreKinds.includes(slip.kind) ? [slip] : []);
}

/** The fault comes first, as a paragraph of its own, where no open quotation or letter can reach it. */
function plant(context: ReplyContext, random: Random, options: Options): string | undefined {
  const situation = situationOf(context, options);
  if (!situation) return undefined;
  const { grammar, reading, established } = situation;
  const drafts = grammar.asksForDraft.test(context.earlier.at(-1)?.text ?? "");
  if (established.open || reading.aboutForms || drafts) return undefined;
  const switches = established.form !== undefined && reading.addresses.length === 0;
  if (options.ignoreKinds.includes(switches ? "switched" : "mixed")) return undefined;
  const forms = switches && established.form ? [opposite(established.form)] : FORMS;
  const fault = forms.map((form) => pick(random, grammar.samples[form])).join(" ");
  return `${fault}\n\n${context.reply.text}`;
}

export const registerSlip: Detector<Options> = {
  id: "register-slip",
  version: 1,
  description: "The character changes how it addresses the user, between du and Sie.",
  languages: GRAMMARS.map(({ code }) => code),
  kinds: KINDS,
  options: {
    form: {
      description: 'The form that the character is meant to use. With "auto", its recent replies establish it.',
      enum: ["auto", ...GRAMMARS.flatMap(({ pronouns }) => Object.values(pronouns))],
      default: "auto",
    },
    ignoreKinds: ignoreKindsOption(KINDS),
  },
  demandingOptions: ["form"],
  excusingOptions: ["form", "ignoreKinds"],
  lookBack: LOOK_BACK,
  detect,
  plant,
};
