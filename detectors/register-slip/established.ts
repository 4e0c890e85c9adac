import type { ReplyContext } from "../../bench/core/detector.js";
import type { Address } from "../reading/address/addresses.js";
import type * as de from "../reading/address/de.js";
import { addressesAt, opposite, talkOf } from "../reading/address/talk.js";
import { read } from "../reading/read.js";

export const LOOK_BACK = 10;
// An agreement has to outlast the look-back, or a declared form would come back into force.
const FURTHEST_MESSAGE = 200;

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
