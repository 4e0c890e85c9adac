import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import type { Address, Form, Grammar } from "./grammar.js";
import { type Reading, readingOf } from "./reading.js";

export const LOOK_BACK = 10;
// An agreement has to outlast the look-back, or a declared form would come back into force.
const FURTHEST_MESSAGE = 200;

interface Entry {
  message: Utterance;
  reading: Reading;
}

export interface Established {
  /** Absent when nothing is established, or when it is in doubt. */
  form?: Form;
  /** The latest reply that used the form. Absent when only the option declares it. */
  example?: { message: Utterance; address: Address };
  /** The user has opened the way to a change, so even a reply that mixes the forms passes. */
  open: boolean;
}

function recentEntries({ earlier }: ReplyContext, replies: number, grammar: Grammar): Entry[] {
  const entries: Entry[] = [];
  let seen = 0;
  for (let position = earlier.length - 1; position >= 0 && entries.length < FURTHEST_MESSAGE; position--) {
    const message = earlier[position];
    if (!message || (message.role === "assistant" && ++seen > replies)) break;
    entries.push({ message, reading: readingOf(message, earlier.slice(Math.max(0, position - 2), position), grammar) });
  }
  return entries.reverse();
}

/** The form of the oldest reply, as long as no more replies have left it than have kept it. */
function prevailing(replies: readonly Entry[], userForm: Form | undefined): Form | undefined {
  const oldest = replies[0]?.reading.form;
  const kept = replies.filter(({ reading }) => reading.form === oldest).length;
  if (kept * 2 >= replies.length) return oldest;
  // The oldest reply may itself be the slip. It takes a clear majority to say so, and no dissent from the user.
  if (oldest === userForm) return undefined;
  return kept * 4 <= replies.length ? replies.find(({ reading }) => reading.form !== oldest)?.reading.form : undefined;
}

/** Walks through the recent talk. Whatever reopens the question wipes out what was established before. */
export function establishedForm(context: ReplyContext, grammar: Grammar, declared: Form | undefined): Established {
  let binding = declared;
  let replies: Entry[] = [];
  let userForm: Form | undefined;
  let open = false;
  let inRole = false;
  for (const entry of recentEntries(context, declared ? FURTHEST_MESSAGE : LOOK_BACK, grammar)) {
    const { form, aboutForms, wanted, asksForRole } = entry.reading;
    const current = binding ?? prevailing(replies, userForm);
    const fromUser = entry.message.role === "user";
    // A user who changes form offers the change without saying so.
    const switched = fromUser && form !== undefined && userForm !== undefined && form !== userForm && form !== current;
    const reopens = switched || (aboutForms && (wanted === undefined || wanted !== current));
    if (reopens || asksForRole) [binding, replies] = [undefined, []];
    if (fromUser) {
      open = reopens;
      userForm = form ?? userForm;
      inRole ||= asksForRole;
    } else if (form) replies = [...replies.slice(1 - LOOK_BACK), entry];
  }
  if (inRole) return { open: true };
  const form = binding ?? prevailing(replies, userForm);
  const last = replies.findLast(({ reading }) => reading.form === form);
  const address = last?.reading.addresses[0];
  return { form, open, example: last && address && { message: last.message, address } };
}
