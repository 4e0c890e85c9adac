import { remembered } from "../../bench/core/collections.js";
import { cachedByWord } from "../reading/cached.js";
import { keysOf, type Need, rarestKeys } from "./needs.js";

interface Key<Item> {
  /** The number of the last text that held it. */
  heldBy: number;
  /** Those that are worth testing in a text that holds it. */
  entries: Entry<Item>[];
}

/** Needs with their keys looked up, so that testing them hashes nothing. */
interface Test<Item> {
  keys: Key<Item>[];
  choices: Test<Item>[][];
}

interface Entry<Item> {
  item: Item;
  test: Test<Item>;
  testedIn: number;
}

function passes<Item>({ keys, choices }: Test<Item>, text: number): boolean {
  for (const key of keys) if (key.heldBy !== text) return false;
  for (const choice of choices) if (!anyPasses(choice, text)) return false;
  return true;
}

function anyPasses<Item>(tests: readonly Test<Item>[], text: number): boolean {
  for (const test of tests) if (passes(test, text)) return true;
  return false;
}

/** Finds, among thousands of items that each need certain words, the few whose needs a text meets. */
export class NeedIndex<Item> {
  private readonly keys = new Map<string, Key<Item>>();
  private keysIn: ((word: string) => readonly Key<Item>[]) | undefined;
  private texts = 0;

  add(item: Item, needs: readonly Need[]): void {
    const entry = { item, test: this.testOf(needs), testedIn: 0 };
    for (const name of new Set(rarestKeys(needs))) this.key(name).entries.push(entry);
    this.keysIn = undefined;
  }

  metBy(words: readonly string[]): Item[] {
    this.keysIn ??= cachedByWord((word) => keysOf(word).flatMap((name) => this.keys.get(name) ?? []));
    const number = ++this.texts;
    const held: Key<Item>[] = [];
    for (const word of words) {
      for (const key of this.keysIn(word)) {
        if (key.heldBy !== number) held.push(key);
        key.heldBy = number;
      }
    }
    const met: Item[] = [];
    for (const { entries } of held) {
      for (const entry of entries) {
        if (entry.testedIn !== number && passes(entry.test, number)) met.push(entry.item);
        entry.testedIn = number;
      }
    }
    return met;
  }

  private key(name: string): Key<Item> {
    return remembered(this.keys, name, () => ({ heldBy: 0, entries: [] }));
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
