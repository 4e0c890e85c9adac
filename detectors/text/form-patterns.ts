/**
 * Any of the alternatives as whole words, for a text's forms joined by single spaces.
 * A pattern may be broken over lines before a `|`.
 */
export function phrase(alternatives: string, flags: string = ""): RegExp {
  return new RegExp(`(?<![^ ])(?:${alternatives.replace(/\n\s*/g, "")})(?![^ ])`, flags);
}
