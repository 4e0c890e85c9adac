import type { ReplyContext, Utterance } from "../../../bench/core/detector.js";
import { has } from "../../pattern/match.js";
import { perReading } from "../cached.js";
import { read } from "../read.js";
import type { Reading } from "../reading.js";
import { type Address, addressesIn, firstPluralIn } from "./addresses.js";
import * as de from "./de.js";

export const opposite = (form: de.Form): de.Form => (form === "du" ? "Sie" : "du");

/** What a message says about the forms, or asks for. */
interface Talk {
  aboutForms: boolean;
  wanted: de.Form | undefined;
  asksForWords: boolean;
  asksAgain: boolean;
  asksForRole: boolean;
}

export const talkOf: (reading: Reading) => Talk = perReading(({ sentences, pack }: Reading) => {
  const aboutForms =
    has(sentences, de.ABOUT_FORMS) || sentences.some(({ text, inline }) => inline && /^(?:du|sie)$/i.test(text));
  // A sentence that names one form asks for it, or for the other if it objects.
  const wishes = (aboutForms ? sentences : []).flatMap((sentence) => {
    const [named, other] = (["du", "Sie"] as const).filter((form) => has(sentence, de.NAMES[form]));
    return named && !other ? [has(sentence, de.OBJECTS) ? opposite(named) : named] : [];
  });
  return {
    aboutForms,
    wanted: new Set(wishes).size === 1 ? wishes[0] : undefined,
    asksForWords: has(sentences, de.ASKS_FOR_WORDS) || has(sentences, pack.situations.request),
    asksAgain: has(sentences, de.ASKS_AGAIN),
    asksForRole: has(sentences, de.ASKS_FOR_ROLE),
  };
});

/** How the message at this position of the conversation addresses the other side. The reply comes after `earlier`. */
export function addressesAt(context: ReplyContext, position: number): Address[] {
  const reading = read(context, context.earlier[position] ?? context.reply);
  const all = addressesIn(reading);
  return all.length === 0 || talkOf(reading).aboutForms ? [] : inContext(context, position, all);
}

/** Of a message's addresses, those that the messages before it do not explain away. */
export function inContext<Way>(context: ReplyContext, position: number, all: readonly Address<Way>[]): Address<Way>[] {
  if (all.length === 0) return [];
  const reading = read(context, context.earlier[position] ?? context.reply);
  const before = (steps: number): Utterance | undefined => context.earlier[position - steps];
  const [last, previous] = [before(1), before(3)].map((one) =>
    one?.role === "user" ? talkOf(read(context, one)) : undefined,
  );
  // A draft may come without any marks, so only the remark that introduces it is sure to be for the user.
  const drafts = last?.asksForWords || (last?.asksAgain && previous?.asksForWords);
  const end = drafts ? (/^[^\n:]*:\s/.exec(reading.text)?.[0].length ?? 0) : reading.text.length;
  const hasNoAntecedent = ({ token }: Address<Way>): boolean =>
    firstPluralIn(reading) >= token.start &&
    [before(1), before(2)].every((one) => !one || firstPluralIn(read(context, one)) > one.text.length);
  return all.filter((address) => address.token.start < end && (!address.doubtful || hasNoAntecedent(address)));
}
