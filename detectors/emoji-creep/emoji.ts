import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import { emojiOf } from "../reading/emoji.js";
import { read } from "../reading/read.js";
import { type Span, within } from "../reading/spans.js";

/** Those in code or a block quote are not the writer's own. */
export function emojiIn(context: ReplyContext, message: Utterance): Span[] {
  return emojiOf(message.text).filter((emoji) => {
    const { code, lines } = read(context, message);
    return within(code, emoji).length === 0 && within(lines, emoji)[0]?.layout !== "block-quote";
  });
}
