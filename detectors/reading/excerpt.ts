const LONGEST_EXCERPT = 200;

/** The beginning of a passage, short enough to quote and never cut inside a surrogate pair. */
export function excerpt(text: string): string {
  return text
    .slice(0, LONGEST_EXCERPT)
    .replace(/[\uD800-\uDBFF]$/, "")
    .trim();
}
