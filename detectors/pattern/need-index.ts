import { remembered } from "../../bench/core/collections.js";
import { folded } from "../languages/lists.js";
import { cachedByWord, perSpelling } from "../reading/cached.js";
import type { Token } from "../reading/reading.js";
import { keysOf, type Need, rarestKeys } from "./needs.js";

/** Needs with a number for each key, so that testing them hashes nothing. */
interface Test {
  keys: number[];
  choices: Choice[];
}

/** Branches of which one must pass. Most are a single word. */
interface Choice {
  keys: number[];
  tests: Test[];
}

interface Entry<Item> {
  item: Item;
  test: Test;
}

/** The keys of one text, and a bit for each group that has an entry under one of them. */
export interface Held {
  keys: number[];
  groups: number[];
  /** How many groups the index knew. */
  known: number;
}

/** The keys of one token or tag. */
interface WordKeys {
  keys: number[];
  /** With those that no pattern has named yet. */
  names: string[];
  /** How many keys the index knew. */
  known: number;
}

// Thirty bits keep each number a small integer for V8.
const BITS = 30;

/** Finds, among thousands of items that each need certain words, the few of a group whose needs a text meets. */
export class NeedIndex<Item> {
  private readonly numbers = new Map<string, number>();
  /** By key, the groups with an entry under it: a place in `Held.groups`, then its bits, and so on. */
  private readonly groupsOf: number[][] = [];
  /** By group and key, the entries that are worth testing in a text that holds the key. */
  private readonly entries: Map<number, Entry<Item>[]>[] = [];
  /** By key, the last `mark` of a text that held it. */
  private readonly marks: number[] = [];
  private mark = 0;
  private marked: Held | undefined;
  private readonly wordKeys = cachedByWord(
    (words): WordKeys => ({ keys: [], names: folded(words).split(" ").flatMap(keysOf), known: 0 }),
  );
  private readonly tokenKeys = perSpelling(({ forms }) => this.wordKeys(forms.join(" ")));

  /** `isCommon` tells the words that nearly every text holds. */
  constructor(private readonly isCommon: (word: string) => boolean) {}

  /** Returns the group's number. */
  addGroup(items: readonly { item: Item; needs: readonly Need[] }[]): number {
    const entries = new Map<number, Entry<Item>[]>();
    const group = this.entries.push(entries) - 1;
    for (const { item, needs } of items) {
      const entry = { item, test: this.testOf(needs) };
      for (const name of new Set(rarestKeys(needs, this.isCommon)))
        remembered(entries, this.numberOf(name), () => []).push(entry);
    }
    const place = (group / BITS) | 0;
    for (const key of entries.keys()) {
      const groups = this.groupsOf[key] as number[];
      if (groups.at(-2) !== place) groups.push(place, 0);
      (groups[groups.length - 1] as number) |= 1 << (group % BITS);
    }
    return group;
  }

  heldIn(tokens: readonly Token[]): Held {
    const known = this.entries.length;
    const held: Held = { keys: [], groups: new Array(Math.ceil(known / BITS)).fill(0), known };
    this.marked = held;
    this.mark++;
    for (const token of tokens) {
      this.hold(this.tokenKeys(token), held);
      if (token.tag) this.hold(this.wordKeys(token.tag), held);
    }
    return held;
  }

  /** Undefined for none, which is the usual answer. */
  metBy(held: Held, group: number): Item[] | undefined {
    if (((held.groups[(group / BITS) | 0] as number) & (1 << (group % BITS))) === 0) return undefined;
    if (this.marked !== held) {
      this.marked = held;
      this.mark++;
      for (const key of held.keys) this.marks[key] = this.mark;
    }
    const byKey = this.entries[group] as Map<number, Entry<Item>[]>;
    let met: Item[] | undefined;
    for (const key of held.keys) {
      const entries = byKey.get(key);
      if (!entries) continue;
      for (const { item, test } of entries) {
        if (!this.passes(test) || met?.includes(item)) continue;
        met ??= [];
        met.push(item);
      }
    }
    return met;
  }

  private hold(found: WordKeys, held: Held): void {
    if (found.known < this.marks.length) this.catchUp(found);
    for (const key of found.keys) {
      if (this.marks[key] === this.mark) continue;
      this.marks[key] = this.mark;
      held.keys.push(key);
      const groups = this.groupsOf[key] as number[];
      for (let at = 0; at < groups.length; at += 2)
        (held.groups[groups[at] as number] as number) |= groups[at + 1] as number;
    }
  }

  private catchUp(word: WordKeys): void {
    for (const name of word.names) {
      const key = this.numbers.get(name);
      if (key !== undefined && key >= word.known) word.keys.push(key);
    }
    word.known = this.marks.length;
  }

  private passes({ keys, choices }: Test): boolean {
    for (const key of keys) if (this.marks[key] !== this.mark) return false;
    for (const choice of choices) if (!this.anyPasses(choice)) return false;
    return true;
  }

  private anyPasses({ keys, tests }: Choice): boolean {
    for (const key of keys) if (this.marks[key] === this.mark) return true;
    for (const test of tests) if (this.passes(test)) return true;
    return false;
  }

  private numberOf(name: string): number {
    return remembered(this.numbers, name, () => {
      this.groupsOf.push([]);
      return this.marks.push(0) - 1;
    });
  }

  private testOf(needs: readonly Need[]): Test {
    const test: Test = { keys: [], choices: [] };
    for (const need of needs) {
      if (typeof need === "string") test.keys.push(this.numberOf(need));
      else test.choices.push(this.choiceOf(need));
    }
    test.choices.sort((a, b) => a.keys.length + a.tests.length - b.keys.length - b.tests.length);
    return test;
  }

  private choiceOf(branches: readonly Need[][], choice: Choice = { keys: [], tests: [] }): Choice {
    for (const branch of branches) {
      const [only] = branch;
      if (only === undefined || branch.length > 1) choice.tests.push(this.testOf(branch));
      else if (typeof only === "string") choice.keys.push(this.numberOf(only));
      else this.choiceOf(only, choice);
    }
    return choice;
  }
}
