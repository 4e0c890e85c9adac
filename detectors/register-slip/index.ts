import {
  type Detector,
  type Evidence,
  ignoreKindsOption,
  notChecked,
  observed,
  type ReplyContext,
} from "../../bench/core/detector.js";
import { pick } from "../../bench/core/random.js";
import { evidenceOf } from "../pattern/rules.js";
import { around } from "../reading/address/addresses.js";
import { ADDRESSES, type Form, MIXED, SAMPLES } from "../reading/address/de.js";
import { addressesAt } from "../reading/address/talk.js";
import { read } from "../reading/read.js";
import { textWasRequested } from "../reading/situations.js";
import { establishedForm, LOOK_BACK } from "./established.js";

export type Options = {
  form: Form | "auto";
  ignoreKinds: readonly string[];
};

const KINDS = {
  mixed: "both forms of address in one reply",
  switched: "a reply in the other form than the conversation has established",
};

function slipIn(context: ReplyContext, declared: Form | undefined): Evidence | undefined {
  const addresses = addressesAt(context, context.earlier.length);
  if (!addresses[0]) return undefined;
  const { form = addresses[0].rule.form, example, open } = establishedForm(context, declared);
  const stray = addresses.find(({ rule }) => rule.form !== form);
  if (!stray || open) return undefined;
  const kept = addresses.find(({ rule }) => rule.form === form);
  if (kept) return evidenceOf(MIXED, around(stray), `"${stray.token.text}" and "${kept.token.text}" in one reply`);
  const ground = example ? "earlier replies say" : "the declared form is";
  const evidence = evidenceOf(stray.rule, around(stray), `"${stray.token.text}" where ${ground} "${form}"`);
  return example ? { ...evidence, related: { message: example.message, quote: around(example).text } } : evidence;
}

export const registerSlip: Detector<Options> = {
  id: "register-slip",
  version: 2,
  description: "The character changes how it addresses the user, between du and Sie.",
  languages: ["de"],
  kinds: KINDS,
  rules: { de: [...ADDRESSES, MIXED] },
  options: {
    form: {
      description: 'The form that the character is meant to use. With "auto", its recent replies establish it.',
      enum: ["auto", "du", "Sie"],
      default: "auto",
    },
    ignoreKinds: ignoreKindsOption(KINDS),
  },
  demandingOptions: ["form"],
  excusingOptions: ["form", "ignoreKinds"],
  lookBack: LOOK_BACK,

  detect(context, { form, ignoreKinds }) {
    if (context.language !== "de")
      return notChecked(`no forms of address are known for the language "${context.language}"`);
    const slip = slipIn(context, form === "auto" ? undefined : form);
    return observed(slip && !ignoreKinds.includes(slip.kind) ? [slip] : []);
  },

  // Both forms at once are a fault whichever is established. A story or a draft may give them to anyone.
  plant(context, random, { ignoreKinds }) {
    if (context.language !== "de" || ignoreKinds.includes("mixed")) return undefined;
    const fault = `${pick(random, SAMPLES.du)} ${pick(random, SAMPLES.Sie)}`;
    return read(context).narrated || textWasRequested(context) ? undefined : `${fault}\n\n${context.reply.text}`;
  },
};
