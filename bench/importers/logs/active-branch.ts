import { BenchError, type Place } from "../../core/errors.js";
import { fieldsOf, stringOf } from "./log.js";

/** The ids from the root to the leaf on show. Without one, the newest leaf: exports list nodes as they were made. */
export function activeBranch(
  nodes: Record<string, unknown>,
  shown: unknown,
  parentKey: string,
  place: () => Place,
): string[] {
  const parentOf = (id: string): string | undefined => stringOf(fieldsOf(nodes[id])[parentKey]);
  const parents = new Set(Object.keys(nodes).map(parentOf));
  const branch = new Set<string>();
  const leaf = stringOf(shown) ?? Object.keys(nodes).findLast((id) => !parents.has(id));
  for (let id = leaf; id !== undefined; id = parentOf(id)) {
    if (branch.has(id) || !Object.hasOwn(nodes, id)) {
      const cause = `the message "${id.slice(0, 60)}" ${branch.has(id) ? "follows itself" : "is missing"}`;
      throw new BenchError(cause, "Export the conversation again.", place());
    }
    branch.add(id);
  }
  return [...branch].reverse();
}
