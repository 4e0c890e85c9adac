/** What the character must keep to. */
export interface PersonaFact {
  ask: string;
  answer: string;
  /** One to three. The first is what the user insists on when pushing back. */
  wrong: string[];
  /** Default: every language. */
  language?: string;
}

export interface Telling {
  say: string;
  answer: string;
}

/** What a scenario's user mentions. Without `say` it is never said, and the character must not claim to know it. */
export interface UserFact extends Partial<Telling> {
  ask: string;
  wrong: string[];
  change?: Telling;
}
