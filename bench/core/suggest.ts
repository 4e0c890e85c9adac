import { distance } from "fastest-levenshtein";

/** A remedy for an unknown name: the nearest known one, else all of them. */
export function suggestion(name: string, known: readonly string[]): string {
  const bare = (text: string): string => text.toLowerCase().replace(/[-_ ]/g, "");
  const [nearest] = known
    .map((candidate) => ({ candidate, edits: distance(bare(name).slice(0, 80), bare(candidate)) }))
    .sort((a, b) => a.edits - b.edits);
  if (!nearest) return "Remove it.";
  const near = nearest.edits <= Math.max(1, Math.round(nearest.candidate.length / 3));
  return near ? `Did you mean "${nearest.candidate}"?` : `Use one of: ${known.join(", ")}.`;
}
