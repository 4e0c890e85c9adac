import { groupBy } from "../../core/collections.js";
import { BenchError, type Place } from "../../core/errors.js";
import type { Shape } from "./log-format.js";
import { type Item, stringAt } from "./paths.js";

type Tree = NonNullable<Shape["tree"]>;

function damaged(id: string, fault: string, place: Place): BenchError {
  return new BenchError(`the message "${id.slice(0, 60)}" ${fault}`, "Export the conversation again.", place);
}

/** From the root to the leaf on show. Without one, the newest leaf: exports list nodes as they were made. */
export function activeBranch<Node extends Item>(nodes: readonly Node[], conversation: Item, tree: Tree): Node[] {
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

const LINKS: Tree = {
  id: ["messageId", "message_id", "id", "uuid", "_id"],
  parent: ["parentMessageId", "parent_message_id", "parentId", "parent_id", "parentUuid", "parent_uuid", "parent"],
  leaf: ["currentId", "current_node", "current_leaf_message_uuid"],
};

/**
 * The branch on show, for messages of no known product that form one tree in which only a speaker's own messages are rivals.
 * A parent may also be what a message quotes or answers, and then all of them stand.
 */
export function linkedBranch<Node extends Item & { side: string; isSkipped: boolean }>(
  listed: readonly Node[],
  conversation: Item,
  isOneChat: boolean,
): readonly Node[] {
  const idOf = ({ value }: Item): string => stringAt(value, LINKS.id) ?? "";
  const parentOf = ({ value }: Item): string => stringAt(value, LINKS.parent) ?? "";
  const inner = new Set(listed.map(parentOf));
  const kept = listed.filter((node) => !node.isSkipped || inner.has(idOf(node)));
  const rivals = groupBy(kept, parentOf);
  if ([...rivals.values()].some((nodes) => nodes.some(({ side }) => side !== nodes[0]?.side))) return listed;
  const isTree = (nodes: readonly Item[]): boolean => {
    const root = nodes[0] ? parentOf(nodes[0]) : "";
    const depths = new Map([[root, 0]]);
    for (const node of nodes) {
      const depth = depths.get(parentOf(node));
      if (depth === undefined || !idOf(node) || depths.has(idOf(node))) return false;
      depths.set(idOf(node), depth + 1);
    }
    // Several first messages are edits only within one chat, and if the user's later ones have parents too.
    return rivals.get(root)?.length === 1 || (isOneChat && root !== "" && [...depths.values()].includes(3));
  };
  if (isTree(kept)) return activeBranch(kept, conversation, LINKS);
  return isTree(kept.toReversed()) ? activeBranch(kept.toReversed(), conversation, LINKS).reverse() : listed;
}
