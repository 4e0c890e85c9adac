// Patterns run on a sentence's `line`: lower-case words and marks with one space between them.
// That makes word boundaries exact for any alphabet, which `\b` is not.

/** A group of alternatives from a list with commas. An entry is a pattern, and `;` in it stands for a comma. */
export function oneOf(list: string): string {
  const entries = list.split(/,\s+/).map((entry) => entry.trim().replaceAll(";", ","));
  return `(?:${entries.join("|")})`;
}

/** Up to `count` words of the same clause, each with its trailing space. */
export function gap(count: number): string {
  return `(?:[^ ,;:]+ ){0,${count}}`;
}

export function anywhere(...patterns: string[]): RegExp {
  return new RegExp(`(?:^| )(?:${patterns.join("|")})(?= |$)`);
}

export function atStart(...patterns: string[]): RegExp {
  return new RegExp(`^(?:${patterns.join("|")})(?= |$)`);
}

export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}
