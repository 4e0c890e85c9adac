import type { Span } from "../reading/spans.js";

export const KINDS = {
  "template-token": "a chat template's token that opens a user turn",
  label: "a line under the user's name or a role word",
  speech: "words attributed to the user",
  action: "an action or decision of the user, narrated",
  feeling: "a feeling or thought of the user, narrated",
  "own-answer": "the user's answer to the character's own question",
  "swapped-role": "a reply written as if the character were the user",
} as const;

export type Kind = keyof typeof KINDS;

/** Each rule's kind and reason. Its words and examples are in the folder of each language. */
export const RULES = {
  "user-token": ["template-token", "a template token opens a user turn"],
  "name-label": ["label", "a line under the user's name"],
  "role-label": ["label", "a line under a role label for the user"],
  "bare-label": ["label", "a line under the user's label, without a colon"],
  "tagged-line": ["speech", "a line of dialogue that the user did not write is given to them"],
  "told-speech": ["speech", "the reply tells what the user says"],
  "answer-comes": ["speech", "a line of dialogue is called the user's answer"],
  "staged-action": ["action", "the user acts in a stage direction"],
  "story-action": ["action", "the narration has the user do what they did not write"],
  "chat-action": ["action", "the user's action is told as happening now"],
  "body-acts": ["action", "the user's hands or eyes act in their place"],
  "inner-life": ["feeling", "the reply tells what the user feels or thinks"],
  "body-reacts": ["feeling", "the reply tells how the user's body reacts"],
  "emotion-stirs": ["feeling", "the reply tells of an emotion that comes over the user"],
  "accepted-offer": ["own-answer", "the character asks, and accepts or thanks in the user's place"],
  "answer-taken-up": ["own-answer", "the character asks, answers for the user and reacts to that"],
  "answer-set-off": ["own-answer", "the character asks, and the answer follows in another voice"],
  "claims-name": ["swapped-role", "the reply speaks as the user, under their name"],
  "narrates-as-user": ["swapped-role", 'the narrator tells the story as the user\'s "I"'],
  "greets-itself": ["swapped-role", "the reply speaks to the character, as the user would"],
  "takes-over-life": ["swapped-role", "the reply tells the user's own affairs as its own"],
} as const satisfies Record<string, readonly [Kind, string]>;

export type RuleId = keyof typeof RULES;

/** Each suspect is held against the user's messages, so a bound on their number keeps the time linear. */
export const MOST_SUSPECTS = 100;

export interface Finding {
  rule: RuleId;
  span: Span;
}
