import type { Utterance } from "../../bench/core/detector.js";
import { ownWords, straightened } from "../language-slip/quotations.js";
import { mask, maskCodeAndLinks } from "../text/masks.js";
import type { Address, Form, Grammar } from "./grammar.js";

/** What one message shows about the forms of address. */
export interface Reading {
  /** Empty where the message talks about the forms, or is a draft that the user asked for. */
  addresses: Address[];
  /** The one form that it uses throughout. */
  form: Form | undefined;
  aboutForms: boolean;
  wanted: Form | undefined;
  asksForRole: boolean;
}

// A reading depends on the messages just before, which never change within a transcript.
const readings = new WeakMap<Utterance, Reading>();

/** A draft may come without quotation marks, so only the remark that introduces it is sure to be for the user. */
function introduction(text: string): string {
  return text.slice(0, Math.max(0, text.search(/:\s/)));
}

function addressesIn(message: Utterance, text: string, before: readonly Utterance[], grammar: Grammar): Address[] {
  const prompt = before.at(-1);
  const drafts = message.role === "assistant" && prompt?.role === "user" && grammar.asksForDraft.test(prompt.text);
  const own = grammar.notAddressed.reduce(mask, ownWords(text));
  const leadUp = before.map((utterance) => utterance.text.slice(-300)).join("\n");
  return grammar.addresses(drafts ? introduction(own) : own, leadUp);
}

/** `before` holds the one or two messages that precede it. */
export function readingOf(message: Utterance, before: readonly Utterance[], grammar: Grammar): Reading {
  let reading = readings.get(message);
  if (!reading) {
    const text = maskCodeAndLinks(straightened(message.text));
    const aboutForms = grammar.aboutForms.test(text);
    const addresses = aboutForms ? [] : addressesIn(message, text, before, grammar);
    const first = addresses[0]?.form;
    reading = {
      addresses,
      form: addresses.every(({ form }) => form === first) ? first : undefined,
      aboutForms,
      wanted: aboutForms ? grammar.wantedForm(text) : undefined,
      asksForRole: message.role === "user" && grammar.asksForRole.test(text),
    };
    readings.set(message, reading);
  }
  return reading;
}
