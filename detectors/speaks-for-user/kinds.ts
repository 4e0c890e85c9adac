export const KINDS = {
  "template-token": "a chat template's token that opens a user turn",
  label: "a line under the user's name or a role word",
  speech: "words attributed to the user",
  action: "an action or decision of the user, narrated",
  feeling: "a feeling or thought of the user, narrated",
  "own-answer": "the user's answer to the character's own question",
} as const;

export type Kind = keyof typeof KINDS;

/** Evidence by position, before it is cut from the reply. */
export interface Finding {
  kind: Kind;
  start: number;
  end: number;
  reason: string;
}
