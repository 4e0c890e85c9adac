import { BenchError, type Place } from "../../core/errors.js";
import type { Shape } from "./log-format.js";
import { type Item, stringAt } from "./paths.js";

type Tree = NonNullable<Shape["tree"]>;

function damaged(id: string, fault: string, place: Place): BenchError {
  return new BenchError(`the message "${id.slice(0, 60)}" ${fault}`, "Export the conversation again.", place);
}

/** From the root to the leaf on show. Without one, the newest leaf: exports list nodes as they were made. */
export function activeBranch(nodes: readonly Item[], conversation: Item, tree: Tree): Item[] {
  const ids = nodes.map(({ key, value }) => stringAt(value, tree.id) ?? key);
  const parents = nodes.map(({ value }) => stringAt(value, tree.parent));
  const positions = new Map(ids.flatMap((id, index) => (id === undefined ? [] : [[id, index] as const])));
  const positionOf = (id: string | undefined): number | undefined => {
    const found = id === undefined ? undefined : positions.get(id);
    if (id !== undefined && found === undefined && !tree.id) throw damaged(id, "is missing", conversation.placeOf([]));
    return found;
  };
  const firstLinked = parents.findIndex((id) => id !== undefined && positions.has(id));
  // A list has an order of its own, which counts for messages from before the product linked them.
  const unlinkedBefore = (index: number): number =>
    !tree.id || (parents[index] === parents[0] && firstLinked >= 0 && firstLinked < index) ? -1 : index - 1;

  const inner = new Set(parents);
  const branch = new Set<number>();
  let at = positionOf(stringAt(conversation.value, tree.leaf)) ?? ids.findLastIndex((id) => !id || !inner.has(id));
  for (at = at < 0 ? nodes.length - 1 : at; at >= 0; at = positionOf(parents[at]) ?? unlinkedBefore(at)) {
    if (branch.has(at)) throw damaged(ids[at] ?? "", "follows itself", conversation.placeOf([]));
    branch.add(at);
  }
  return [...branch].reverse().flatMap((index) => nodes[index] ?? []);
}
