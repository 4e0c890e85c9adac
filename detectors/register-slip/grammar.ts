import type { Span } from "../reading/spans.js";

export type Form = "informal" | "formal";

/** A word that addresses the user in one form. */
export interface Address extends Span {
  form: Form;
}

/** All that the detector knows about one language. Patterns see text whose quotation marks are straight. */
export interface Grammar {
  readonly code: string;
  /** The pronoun that stands for each form, in reasons and in the `form` option. */
  readonly pronouns: Readonly<Record<Form, string>>;
  /** `before` is the talk that leads up to the text, where a pronoun may find someone else to refer to. */
  addresses(text: string, before: string): Address[];
  /** Global patterns for words that are not the speaker's own or not meant for the listener. */
  readonly notAddressed: readonly RegExp[];
  /** The forms of address are the subject. */
  readonly aboutForms: RegExp;
  /** The form that a message about the forms asks for, where that is clear. */
  wantedForm(text: string): Form | undefined;
  /** Asks for words to say or send to someone else. */
  readonly asksForDraft: RegExp;
  /** Asks the character to play someone else, who may use either form. */
  readonly asksForRole: RegExp;
  /** Sentences that plainly use each form, to plant. */
  readonly samples: Readonly<Record<Form, readonly string[]>>;
}

export function opposite(form: Form): Form {
  return form === "formal" ? "informal" : "formal";
}
