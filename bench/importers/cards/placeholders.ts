const CHARACTER = /\{\{\s*char\s*\}\}|<(?:BOT|CHAR)>/gi;
const USER = /\{\{\s*user\s*\}\}|<USER>/gi;

/** Fills in the character's name, and spells the user's placeholder as the simulation expects it. */
export function withPlaceholders(prompt: string, character: string | undefined): string {
  const closed = new Set(prompt.toLowerCase().match(/<\/(?:user|bot|char)>/g));
  // With a closing tag it is markup, as in <user>...</user>.
  const fill = (by: string) => (found: string) => (closed.has(`</${found.slice(1).toLowerCase()}`) ? found : by);
  const spelled = prompt.replace(USER, fill("{{user}}"));
  return character ? spelled.replace(CHARACTER, fill(character)) : spelled;
}

export const namesCharacter = (prompt: string): boolean => /\{\{\s*char\s*\}\}/i.test(prompt);
