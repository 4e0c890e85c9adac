import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { choiceSections } from "../../reports/sections/capture.js";
import { renderSections } from "../../reports/terminal.js";
import type { CaptureAnswer, CaptureQuestion, LoggedReply } from "../core/capture.js";

const PAGE = 15;

const holds = ({ transcript, message }: LoggedReply, words: string): boolean =>
  transcript.messages[message]?.content.toLowerCase().includes(words) === true;

/** Lets the builder page through the replies and pick one. The end of the input quits. */
export async function chooseReply(
  { flagged, all, needsExpectation }: CaptureQuestion,
  input: Readable = process.stdin,
  output: Writable = process.stderr,
): Promise<CaptureAnswer | undefined> {
  const reader = createInterface({ input });
  const lines = reader[Symbol.asyncIterator]();
  const ask = async (prompt: string): Promise<string | undefined> => {
    output.write(prompt);
    return (await lines.next()).value?.trim();
  };
  const everything = { title: "All replies", replies: all, from: 0 };
  let list = { title: "Flagged replies", replies: flagged, from: 0 };
  if (flagged.length === 0) list = { ...everything, title: "No reply is flagged. All replies" };
  try {
    for (;;) {
      const { title, replies, from } = list;
      output.write(`\n${renderSections(choiceSections(title, replies, from, PAGE))}\n`);
      const more = replies.length > PAGE ? "Enter for more, " : "";
      const typed = (await ask(`A number, ${more}[a]ll replies, [f]lagged, /words to search, [q]uit: `))?.toLowerCase();
      if (typed === undefined || /^q(?:uit)?$/.test(typed)) return undefined;
      const reply = /^\d+$/.test(typed) ? replies[Number(typed) - 1] : undefined;
      if (reply && (reply.findings.length > 0 || !needsExpectation)) return { reply };
      if (reply) {
        const phrase = await ask("Nothing flagged it. Words that it must never say, or Enter to go back: ");
        if (phrase) return { reply, never: [phrase] };
      } else if (typed === "") list = { ...list, from: from + PAGE < replies.length ? from + PAGE : 0 };
      else if (/^a(?:ll)?$/.test(typed)) list = everything;
      else if (/^f(?:lagged)?$/.test(typed)) list = { title: "Flagged replies", replies: flagged, from: 0 };
      else if (typed.startsWith("/"))
        list = { title: "Found", replies: all.filter((one) => holds(one, typed.slice(1).trim())), from: 0 };
      else output.write("That is not on the list.\n");
    }
  } finally {
    reader.close();
  }
}
