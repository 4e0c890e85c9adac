import type { LlamaContextSequence, SequenceEvaluateOptions, Token } from "node-llama-cpp";
import { loopWatcher } from "../../core/loop.js";
import { type Attempted, REASONING_MARKS, type ReasoningMarks } from "../reasoning.js";

export interface Thought extends Pick<Attempted, "reasoning"> {
  /** They go between the prompt and the reply. */
  tokens: Token[];
}

/** The marks of the reasoning that may follow this prompt. A template switches it off by writing an empty pair. */
export function marksAfter(prompt: string, template: string): (ReasoningMarks & { isOpen: boolean }) | undefined {
  const marks = REASONING_MARKS.find(({ opening }) => template.includes(opening));
  const ending = prompt.trimEnd();
  return marks && !ending.endsWith(marks.closing) ? { ...marks, isOpen: ending.endsWith(marks.opening) } : undefined;
}

/** Lets the model reason up to its reply, as a server does. It costs a token or two if the model replies at once. */
export async function reason(
  sequence: Pick<LlamaContextSequence, "evaluate" | "model">,
  unread: Token[],
  options: SequenceEvaluateOptions,
  { opening, closing, isOpen }: ReasoningMarks & { isOpen: boolean },
  room: number,
): Promise<Thought> {
  const { model } = sequence;
  const tokens: Token[] = [];
  const loops = loopWatcher();
  let text = isOpen ? opening : "";
  for await (const token of sequence.evaluate(unread, options)) {
    const piece = model.detokenize([token], true, tokens);
    tokens.push(token);
    text = (text + piece).trimStart();
    if (!text.startsWith(opening) && !opening.startsWith(text)) return { tokens: [] };
    if (text.includes(closing)) {
      // Models go on after this tag with an empty line, which would otherwise stand where a choice is read.
      const gap = closing.startsWith("</") && text.endsWith(closing) ? model.tokenize("\n\n") : [];
      return { tokens: [...tokens, ...gap], reasoning: "ended" };
    }
    if (tokens.length >= Math.max(room, opening.length) || loops(piece)) break;
  }
  return text.startsWith(opening) ? { tokens, reasoning: "overran" } : { tokens: [] };
}
