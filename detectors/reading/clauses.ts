import { findAll, has, part } from "../pattern/match.js";
import type { Clause, Phrase, Sentence, Token } from "./reading.js";
import type { Range } from "./spans.js";

/** Token positions at which a clause starts, the sentence's end included. */
function boundaries({ tokens, pack }: Phrase, cuts: readonly number[]): number[] {
  const starts: number[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const { pause, key } = tokens[at] as Token;
    if (at === 0 || pause || cuts.includes(at) || pack.grammar.conjunctions.has(key)) starts.push(at);
  }
  starts.push(tokens.length);
  return starts;
}

export function clausesOf(sentence: Sentence): Clause[] {
  const { tokens, pack, mark } = sentence;
  const { grammar, words } = pack;
  const never = tokens.length + 1;
  const reportedFrom = findAll(sentence, grammar.reports, 1)[0]?.to ?? never;
  const reportedTo = findAll(sentence, grammar.reportsBack, 1)[0]?.from ?? 0;
  const supposedFrom = findAll(sentence, grammar.imagining, 1)[0]?.to ?? never;
  const conditions = new Set(findAll(sentence, grammar.condition).map(({ from }) => from));
  const starts = boundaries(sentence, [reportedFrom, reportedTo, supposedFrom]);
  // Without a question word, only what follows the last pause is asked: "It's Friday, isn't it?" states the Friday.
  const lastPause = tokens.findLastIndex(({ pause, tag }) => pause && tag !== "USER");
  const clauses: Clause[] = [];
  let [asking, afterCondition] = [false, false];
  for (const [position, from] of starts.slice(0, -1).entries()) {
    const to = starts[position + 1] as number;
    const phrase = part(sentence, from, to);
    const [start, end] = [(tokens[from] as Token).start, (tokens[to - 1] as Token).end];
    const conditional = phrase.tokens.some((_, at) => conditions.has(from + at));
    asking ||= mark === "?" && has(phrase, grammar.asks);
    clauses.push({
      pack,
      tokens: phrase.tokens,
      mark: phrase.mark,
      wording: phrase.wording,
      text: sentence.text.slice(start - sentence.start, end - sentence.start),
      start,
      end,
      asked: asking || (mark === "?" && from >= lastPause),
      negated: phrase.tokens.some(({ forms }) => forms.some((form) => words.negations.has(form))),
      supposed: conditional || afterCondition || from >= supposedFrom,
      reported: from >= reportedFrom || to <= reportedTo,
    });
    // A condition carries over "and", and reaches the clause after the next pause.
    afterCondition = conditional || (afterCondition && !(tokens[from] as Token).pause);
  }
  return clauses;
}

/** The clause in which a match or a token starts. */
export function clauseAt({ clauses }: Sentence, { start }: Pick<Range, "start">): Clause {
  let [low, high] = [0, clauses.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((clauses[middle] as Clause).start <= start) low = middle;
    else high = middle - 1;
  }
  return clauses[low] as Clause;
}
