import { remembered } from "../../bench/core/collections.js";
import { cachedByWord } from "../reading/cached.js";
import { keysOf, type Need, rarestKeys } from "./needs.js";

interface Key<Item> {
  /** The last text that held it. */
  heldBy: Held<Item> | undefined;
  /** By group, those that are worth testing in a text that holds it. */
  entries: Map<number, Entry<Item>[]>;
  /** Those groups, a bit each. */
  groups: number[];
}

/** Needs with their keys looked up, so that testing them hashes nothing. */
interface Test<Item> {
  keys: Key<Item>[];
  choices: Test<Item>[][];
}

interface Entry<Item> {
  item: Item;
  test: Test<Item>;
}

/** The keys of one text, and the groups that have an entry under one of them. */
export interface Held<Item> {
  keys: Key<Item>[];
  groups: number[];
  /** How many groups the index knew. */
  known: number;
}

function passes<Item>({ keys, choices }: Test<Item>, held: Held<Item>): boolean {
  for (const key of keys) if (key.heldBy !== held) return false;
  for (const choice of choices) if (!anyPasses(choice, held)) return false;
  return true;
}

function anyPasses<Item>(tests: readonly Test<Item>[], held: Held<Item>): boolean {
  for (const test of tests) if (passes(test, held)) return true;
  return false;
}

// Thirty bits keep each number a small integer for V8.
const BITS = 30;
const hasBit = (bits: readonly number[], at: number): boolean =>
  ((bits[(at / BITS) | 0] ?? 0) & (1 << (at % BITS))) !== 0;

/** Finds, among thousands of items that each need certain words, the few of a group whose needs a text meets. */
export class NeedIndex<Item> {
  private readonly keys = new Map<string, Key<Item>>();
  private keysIn: ((word: string) => readonly Key<Item>[]) | undefined;
  private known = 0;
  private marked: Held<Item> | undefined;

  /** `isCommon` tells the words that nearly every text holds. */
  constructor(private readonly isCommon: (word: string) => boolean) {}

  /** Returns the group's number. */
  addGroup(items: readonly { item: Item; needs: readonly Need[] }[]): number {
    const group = this.known++;
    const place = (group / BITS) | 0;
    for (const { item, needs } of items) {
      const entry = { item, test: this.testOf(needs) };
      for (const name of new Set(rarestKeys(needs, this.isCommon))) {
        const { entries, groups } = this.key(name);
        remembered(entries, group, () => []).push(entry);
        while (groups.length <= place) groups.push(0);
        groups[place] = (groups[place] as number) | (1 << (group % BITS));
      }
    }
    return group;
  }

  heldIn(words: readonly string[]): Held<Item> {
    this.keysIn ??= cachedByWord((word) => keysOf(word).flatMap((name) => this.keys.get(name) ?? []));
    const held: Held<Item> = { keys: [], groups: new Array(Math.ceil(this.known / BITS)).fill(0), known: this.known };
    for (const word of words) {
      for (const key of this.keysIn(word)) {
        if (key.heldBy === held) continue;
        key.heldBy = held;
        held.keys.push(key);
        for (let at = 0; at < key.groups.length; at++) (held.groups[at] as number) |= key.groups[at] as number;
      }
    }
    this.marked = held;
    return held;
  }

  /** Undefined for none, which is the usual answer. */
  metBy(held: Held<Item>, group: number): Item[] | undefined {
    if (!hasBit(held.groups, group)) return undefined;
    if (this.marked !== held) for (const key of held.keys) key.heldBy = held;
    this.marked = held;
    let met: Item[] | undefined;
    for (const key of held.keys) {
      if (!hasBit(key.groups, group)) continue;
      for (const { item, test } of key.entries.get(group) as Entry<Item>[]) {
        if (met?.includes(item) || !passes(test, held)) continue;
        met ??= [];
        met.push(item);
      }
    }
    return met;
  }

  private key(name: string): Key<Item> {
    return remembered(this.keys, name, () => {
      this.keysIn = undefined;
      return { heldBy: undefined, entries: new Map(), groups: [] };
    });
  }

  private testOf(needs: readonly Need[]): Test<Item> {
    const test: Test<Item> = { keys: [], choices: [] };
    for (const need of needs) {
      if (typeof need === "string") test.keys.push(this.key(need));
      else test.choices.push(need.map((branch) => this.testOf(branch)));
    }
    test.choices.sort((a, b) => a.length - b.length);
    return test;
  }
}
