import { remembered } from "../core/collections.js";
import { lowerWords } from "../core/text.js";
import type { JudgedCase } from "./cases.js";

const SHORTEST_WITH_A_SLOT = 4;
const SHORTEST_WITH_TWO = 10;

const templateOf = (text: string): string[] => lowerWords(text.replace(/\d+/g, "0"));

function differsInSlotsOnly(one: readonly string[], other: readonly string[]): boolean {
  const slots = one.length >= SHORTEST_WITH_TWO ? 2 : Number(one.length >= SHORTEST_WITH_A_SLOT);
  return one.filter((word, at) => word !== other[at]).length <= slots;
}

/**
 * Tells cases that are one template with other numbers, or with a word or two swapped. They would narrow the bounds
 * without adding evidence. A variant that the detector judges differently does add some, and is no variant here.
 */
export class Templates {
  private readonly known = new Map<string, { words: string[]; judged: JudgedCase }[]>();

  has(judged: JudgedCase): boolean {
    const words = templateOf(judged.text);
    // A reply without words, such as an empty one, has no template.
    if (words.length === 0) return false;
    return (this.known.get(this.groupOf(judged, words)) ?? []).some(
      (earlier) =>
        differsInSlotsOnly(words, earlier.words) &&
        (earlier.judged.setting === judged.setting || !(judged.needsSetting() || earlier.judged.needsSetting())),
    );
  }

  add(judged: JudgedCase): void {
    const words = templateOf(judged.text);
    remembered(this.known, this.groupOf(judged, words), () => []).push({ words, judged });
  }

  private groupOf({ expected, observation }: JudgedCase, words: readonly string[]): string {
    return `${expected} ${observation.status} ${words.length}`;
  }
}
