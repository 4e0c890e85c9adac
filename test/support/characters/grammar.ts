import { pick } from "../../../bench/core/random.js";

const SLOT = /\{(\w+)\}|\[([^\]]*)\]/;
const ATTEMPTS = 20;

const longWords = (text) => text.toLowerCase().match(/[a-zäöüß]{3,}/g) ?? [];

/** Options are split by "|" or a line break. Within one, {name} draws from that pool and [a/b] chooses in place. */
export function grammar(pools) {
  const compile = (option) => {
    const slot = SLOT.exec(option);
    if (!slot) return option ? [{ text: option, words: longWords(option) }] : [];
    const choice = slot[1] ? { pool: slot[1] } : { options: slot[2].split("/").map(compile) };
    return [...compile(option.slice(0, slot.index)), choice, ...compile(option.slice(slot.index + slot[0].length))];
  };
  const options = (text) => text.trim().split(/\s*[|\n]\s*/);
  return Object.fromEntries(Object.entries(pools).map(([name, text]) => [name, options(text).map(compile)]));
}

export const countWords = (text) => text.split(" ").length;

/**
 * Returns a function that draws sentences unlike those of this reply and of the ten before it. `mostShared` is the
 * share of a sentence's longer words, by length, that may stand in any one earlier sentence.
 */
export function writer(pools, { random, replies }, mostShared) {
  const used = new Set();
  // An index from word to sentence numbers keeps the many drafts cheap to check.
  const places = new Map();
  let sentences = 0;
  const remember = (sentence) => {
    for (const word of longWords(sentence)) {
      const seen = places.get(word);
      if (!seen) places.set(word, [sentences]);
      else if (seen.at(-1) !== sentences) seen.push(sentences);
    }
    sentences++;
  };
  for (const reply of replies.slice(-10)) reply.split(/[.?!\n]+/).forEach(remember);

  const expand = (options, draft) => {
    let option = pick(random, options);
    for (let retry = 0; retry < 6 && (used.has(option) || draft.options.includes(option)); retry++) {
      option = pick(random, options);
    }
    draft.options.push(option);
    for (const piece of option) {
      if (piece.text) draft.parts.push(piece);
      else expand(piece.options ?? pools[piece.pool], draft);
    }
    return draft;
  };

  const sharedWithEarlier = (parts) => {
    const shared = new Array(sentences).fill(0);
    let most = 0;
    let total = 0;
    for (const part of parts) {
      for (const word of part.words) {
        total += word.length;
        for (const place of places.get(word) ?? []) {
          shared[place] += word.length;
          most = Math.max(most, shared[place]);
        }
      }
    }
    return most / (total || 1);
  };

  return (pool) => {
    let best = { parts: [], options: [], shared: Number.POSITIVE_INFINITY };
    for (let attempt = 0; attempt < ATTEMPTS && best.shared > mostShared; attempt++) {
      const draft = expand(pools[pool], { parts: [], options: [], shared: 0 });
      draft.shared = sharedWithEarlier(draft.parts);
      if (draft.shared < best.shared) best = draft;
    }
    for (const option of best.options) used.add(option);
    const text = best.parts.map((part) => part.text).join("");
    remember(text);
    return text[0].toUpperCase() + text.slice(1);
  };
}
