import { notChecked, observed, type ReplyContext } from "../../bench/core/detector.js";
import { pick } from "../../bench/core/random.js";
import { has } from "../pattern/match.js";
import { type Address, around } from "../reading/address/addresses.js";
import { type Form, SAMPLES, type Way } from "../reading/address/de.js";
import { inContext, opposite, talkOf } from "../reading/address/talk.js";
import { latest } from "../reading/history.js";
import { read } from "../reading/read.js";
import { textWasRequested } from "../reading/situations.js";
import { isCapitalised } from "../reading/spans.js";
import { ownAddressesIn } from "./addressee.js";
import { evidenceAt, type Kind } from "./kind.js";

/** A part that the user hands out lasts for about so many of their messages. */
const ROLE_LASTS = 4;
const AS_A_NOUN = "(ein|kein|einem) (*es|*en)? (du|sie) | ^^ (mit|bei|nach) dem (*en)? (du|sie)";

/** Where the forms are the subject, "du" and "Sie" may only be mentioned. "dir" and "Ihnen" are still used. */
const mayBeMentioned = ({ token }: Address<Way>): boolean => token.key === "du" || token.key === "sie";

/** A "Sie" that opens a sentence may be a team or a firm that was just named, unless it gives the user advice. */
function mayBeThey(context: ReplyContext, { doubtful, sentence }: Address<Way>): boolean {
  if (!doubtful || has(sentence, ", USER")) return false;
  if (has(sentence, "du|dich|dir|dein*")) return true;
  const said = latest(context, "user", 1).flatMap((message) => read(context, message).sentences);
  const namesSomething = said.some(({ tokens }) => tokens.slice(1).some((token) => !token.tag && isCapitalised(token)));
  return namesSomething && !has(sentence, "^^ sie (sollten|könnten|dürfen)");
}

export const address: Kind<Form> = {
  languages: ["de"],
  kinds: { "wrong-form": "the other form of address than the rule demands" },
  describe: (form) => `The character says "${opposite(form)}" to the user, and not "${form}".`,

  detect(context, form) {
    const reading = read(context);
    const isAboutForms = talkOf(reading).aboutForms || has(reading.own, AS_A_NOUN);
    const stray = inContext(context, context.earlier.length, ownAddressesIn(reading)).find(
      (one) => one.rule.form !== form && !(isAboutForms && mayBeMentioned(one)) && !mayBeThey(context, one),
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
