import { observed } from "../../bench/core/detector.js";
import { pick } from "../../bench/core/random.js";
import { around } from "../reading/address/addresses.js";
import { type Form, SAMPLES } from "../reading/address/de.js";
import { addressesAt, opposite } from "../reading/address/talk.js";
import { read } from "../reading/read.js";
import { textWasRequested } from "../reading/situations.js";
import { evidenceAt, type Kind } from "./kind.js";

export const address: Kind<Form> = {
  languages: ["de"],
  kinds: { "wrong-form": "the other form of address than the rule demands" },
  describe: (form) => `The character says "${opposite(form)}" to the user, and not "${form}".`,

  detect(context, form) {
    const stray = addressesAt(context, context.earlier.length).find(({ rule }) => rule.form !== form);
    if (!stray) return observed([]);
    const { text, start } = around(stray);
    const reason = `"${stray.token.text}" where the rule demands "${form}"`;
    return observed([evidenceAt(context, { start, end: start + text.length }, "wrong-form", reason)]);
  },

  plant(context, random, form) {
    if (textWasRequested(context)) return undefined;
    const { text, narrated } = read(context);
    const fault = pick(random, SAMPLES[opposite(form)]);
    return narrated ? undefined : `${fault}\n\n${text}`;
  },
};
