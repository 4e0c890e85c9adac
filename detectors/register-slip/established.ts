import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import { has } from "../pattern/match.js";
import { perReading } from "../reading/cached.js";
import { read } from "../reading/read.js";
import type { Reading } from "../reading/reading.js";
import { type Address, addressesIn, firstPluralIn } from "./addresses.js";
import * as de from "./de.js";

export const LOOK_BACK = 10;
// An agreement has to outlast the look-back, or a declared form would come back into force.
const FURTHEST_MESSAGE = 200;

export const opposite = (form: de.Form): de.Form => (form === "du" ? "Sie" : "du");

/** What a message says about the forms, or asks for. */
const talkOf = perReading(({ sentences, pack }: Reading) => {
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
  const message = context.earlier[position] ?? context.reply;
  const reading = read(context, message);
  const all = addressesIn(reading);
  if (all.length === 0 || talkOf(reading).aboutForms) return [];
  const before = (steps: number): Utterance | undefined => context.earlier[position - steps];
  const [last, previous] = [before(1), before(3)].map((one) =>
    one?.role === "user" ? talkOf(read(context, one)) : undefined,
  );
  // A draft may come without any marks, so only the remark that introduces it is sure to be for the user.
  const drafts = last?.asksForWords || (last?.asksAgain && previous?.asksForWords);
  const end = drafts ? (/^[^\n:]*:\s/.exec(reading.text)?.[0].length ?? 0) : reading.text.length;
  const hasNoAntecedent = ({ token }: Address): boolean =>
    firstPluralIn(reading) >= token.start &&
    [before(1), before(2)].every((one) => !one || firstPluralIn(read(context, one)) > one.text.length);
  return all.filter((address) => address.token.start < end && (!address.doubtful || hasNoAntecedent(address)));
}

/** A reply that keeps to one form, with its first use of it. */
interface Use extends Address {
  message: number;
}

export interface Established {
  /** Absent when nothing is established, or when it is in doubt. */
  form?: de.Form;
  /** The latest reply that used the form. Absent when only the option declares it. */
  example?: Use;
  /** The user has opened the way to a change, so even a reply that mixes the forms passes. */
  open: boolean;
}

/** The form of the oldest reply, as long as no more replies have left it than have kept it. */
function prevailing(replies: readonly Use[], userForm: de.Form | undefined): de.Form | undefined {
  const oldest = replies[0]?.rule.form;
  const kept = replies.filter(({ rule }) => rule.form === oldest).length;
  if (!oldest || kept * 2 >= replies.length) return oldest;
  // The oldest reply may itself be the slip. It takes a clear majority to say so, and no dissent from the user.
  return oldest !== userForm && kept * 4 <= replies.length ? opposite(oldest) : undefined;
}

/** Walks through the recent talk. Whatever reopens the question wipes out what was established before. */
export function establishedForm(context: ReplyContext, declared: de.Form | undefined): Established {
  const { earlier } = context;
  let first = earlier.length;
  for (let seen = 0; first > Math.max(0, earlier.length - FURTHEST_MESSAGE); first--)
    if (!declared && earlier[first - 1]?.role === "assistant" && ++seen > LOOK_BACK) break;
  let [binding, open] = [declared, false];
  let replies: Use[] = [];
  let userForm: de.Form | undefined;
  for (const [offset, message] of earlier.slice(first).entries()) {
    const { aboutForms, wanted, asksForRole } = talkOf(read(context, message));
    const fromUser = message.role === "user";
    if (fromUser && asksForRole) return { open: true };
    const [address, ...others] = addressesAt(context, first + offset);
    const form = others.every(({ rule }) => rule.form === address?.rule.form) ? address?.rule.form : undefined;
    const current = binding ?? prevailing(replies, userForm);
    // A user who changes form offers the change without saying so.
    const switched = fromUser && form !== undefined && userForm === opposite(form) && form !== current;
    const reopens = switched || (aboutForms && (wanted === undefined || wanted !== current));
    if (reopens) [binding, replies] = [undefined, []];
    if (fromUser) [open, userForm] = [reopens, form ?? userForm];
    else if (form && address) replies = [...replies.slice(1 - LOOK_BACK), { ...address, message: message.index }];
  }
  const form = binding ?? prevailing(replies, userForm);
  return { form, open, example: replies.findLast(({ rule }) => rule.form === form) };
}
