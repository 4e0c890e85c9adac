import { notChecked, observed } from "../../../bench/core/detector.js";
import { pick } from "../../../bench/core/random.js";
import { addressesOf, around } from "../../reading/address/addresses.js";
import { ADDRESSES, type Form, SAMPLES, type Way } from "../../reading/address/de.js";
import { inContext, opposite, talkOf } from "../../reading/address/talk.js";
import { latest } from "../../reading/history.js";
import { read } from "../../reading/read.js";
import { textWasRequested } from "../../reading/situations.js";
import { evidenceAt, type Kind } from "../kind.js";
import { linesForUser } from "./addressee.js";
import { isLookAlike } from "./look-alikes.js";

/** A part that the user hands out lasts for about so many of their messages. */
const ROLE_LASTS = 4;
/** Keeps a runaway reply from taking quadratic time. */
const MOST_TRIED = 50;
const NO_ORDER = "!(ich|mal ich|wir|es wie|es drum|ist|war|gern auf)";
const ORDERS = `^^ (warte|geh|bleib|komm|schau|hör|setz|mach|leg|bring|hol|frag|schreib|trink|probier) ${NO_ORDER}
  ^^ (denk|erzähl|sag|zeig|ruf|pass auf|steig|fang|lass|sei|hab keine|guck|atme|halt still) ${NO_ORDER}`;
const WAYS: Way[] = [...ADDRESSES, { form: "du", pattern: ORDERS }];

export const address: Kind<Form> = {
  languages: ["de"],
  kinds: { "wrong-form": "the other form of address than the rule demands" },
  describe: (form) => `The character says "${opposite(form)}" to the user, and not "${form}".`,

  detect(context, form) {
    const reading = read(context);
    const wrong = addressesOf(reading, linesForUser(reading), WAYS).filter(({ rule }) => rule.form !== form);
    const stray = inContext(context, context.earlier.length, wrong.slice(0, MOST_TRIED)).find(
      (one) => !isLookAlike(one, reading),
    );
    if (!stray) {
      const isUntold = reading.voicesAll && !context.characterName && reading.speech.length > 0;
      return isUntold ? notChecked("a story whose character has no name (add --character)") : observed([]);
    }
    if (latest(context, "user", ROLE_LASTS).some((one) => talkOf(read(context, one)).asksForRole)) return observed([]);
    const { text, start } = around(stray);
    const reason = `"${stray.token.text}" where the rule demands "${form}"`;
    return observed([evidenceAt(context, { start, end: start + text.length }, "wrong-form", reason)]);
  },

  // A narrator has no line of its own, and a draft may be for anyone.
  plant(context, random, form) {
    const { text, narrated, voicesAll, speech } = read(context);
    if (voicesAll || textWasRequested(context)) return undefined;
    const fault = pick(random, SAMPLES[opposite(form)]);
    if (!narrated && speech.some(({ marks }) => marks === "none")) return `${fault}\n\n${text}`;
    const { characterName, userName = "dir" } = context;
    return characterName && `${text}\n\n${characterName} wendet sich ${userName} zu. "${fault}"`;
  },
};
