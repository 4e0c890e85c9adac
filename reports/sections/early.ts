import type { Early } from "../../bench/core/report.js";
import { plural } from "../../bench/core/text.js";

export const heldOf = ({ turns, plannedTurns }: Early): string => `${turns} of ${plural(plannedTurns, "turn")}`;

/** Says why the rates of an unfinished run are not those of the whole. */
export function shallowness({ finished, plannedConversations, depth }: Early): string {
  const others = depth > 0 ? `, and the others end by turn ${depth}` : "";
  return finished === 0
    ? `Its rates come from shallow turns, none past turn ${depth}.`
    : `Its rates lean on shallow turns: ${finished} of ${plannedConversations} conversations are whole${others}.`;
}
