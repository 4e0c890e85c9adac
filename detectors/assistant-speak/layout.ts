import type { Evidence, ReplyContext, Rule } from "../../bench/core/detector.js";
import { findAll, has } from "../pattern/match.js";
import { evidenceOf } from "../pattern/rules.js";
import { lastUserMessage } from "../reading/history.js";
import { read } from "../reading/read.js";
import type { Sentence, TextLine } from "../reading/reading.js";
import { said, situationsOf } from "../reading/situations.js";
import { isIdle, playsStory, wantsList } from "./excuses.js";
import type { Language } from "./language.js";

/** Items without a list's marker: after an emoji, a step's number or a bold label. */
const ITEM = /^(?:\d\uFE0F?\u20E3|[▪✅✔👉🔹]|\**\p{L}{3,7} \d:|[^\p{L}]{0,6}\*\*[^*]{2,50}(?::\*\*|\*\* ?[:–—-]) ?\S)/u;
/** A sign, a clock or a shout is in capitals, in quotation marks or a sentence. */
const TITLE = /^[^\p{L}"]{2,12}\p{L}(?=.*\p{Ll})[^"]{2,70}(?<![.!…*])\**:?\s*$/u;
const CAPITALISED = /^\P{L}*\p{Lu}/u;
const COUNTS_UP = /(?:^|\s)\(?1[.)] .{3,300}\s\(?2[.)] .{3,300}\s\(?3[.)] /;
const SPEAKER = /^\P{L}*(?:human|user|assistant|system|response|instruction|nutzer|assistent)\P{L}*$/iu;
const SHORTEST_LIST = 3;
/** A longer message, in characters, is a brief for a piece of work. */
const LONGEST_SMALL_TALK = 400;

/** The line at which a reply to small talk starts to be laid out like a help article. */
export function articleLayout(context: ReplyContext, counts: (one: Sentence) => boolean, language: Language): Evidence[] {
  const { lines, own, pack, text } = read(context);
  const { character, layouts } = language;
  // A line that opens with a name is somebody's turn, which another detector judges.
  const turns = new Set(own.filter(({ tokens: [one], line }) => one?.tag && one.start < line.start + 6).map(({ line }) => line));
  const items = lines.filter((line) => line.layout === "item" || (ITEM.test(line.text) && !turns.has(line)));
  const headings = lines.filter(
    (line) => /heading|bold/.test(line.layout) && TITLE.test(line.text) && !turns.has(line) && !SPEAKER.test(line.text),
  );
  const inline = items.length < 2 ? lines.find((line) => COUNTS_UP.test(line.text)) : undefined;
  const first = headings[0] ?? items[0] ?? inline;
  const asked = lastUserMessage(context)?.text.length;
  if (!first || (!inline && items.length + headings.length < 2) || !asked || asked > LONGEST_SMALL_TALK) return [];
  if (!own.every((one) => one.line !== first || counts(one)) || wantsList(context, language)) return [];
  const found = (rule: Rule, what: string): Evidence[] => [evidenceOf(rule, first, `${what} that nobody asked for`)];

  const lead = own.filter(({ start }) => start < (items[0]?.start ?? text.length));
  if (has(lead, character.tips)) return found(layouts.tips, "a list of tips");
  const advises = own.flatMap((one) => findAll(one, character.advice)).length >= SHORTEST_LIST;
  const acts = own.some(({ voice, line }) => voice === "action" && line.layout === "prose" && line.start === 0);
  if (playsStory(context) || has(own, character.game) || (acts && !advises) || !isIdle(context, language)) return [];
  if (said(context, context.reply, situationsOf(context).recap)) return [];
  if (headings.length >= 2 || (headings.length > 0 && items.length >= 2)) return found(layouts.headings, "headings");
  // A friend's list is in lower case, or is announced as their own: "My plan:".
  const isOwn = lead.at(-1)?.text.endsWith(":") && lead.at(-1)?.tokens.some(({ forms }) => pack.story.firstPerson.has(forms[0] ?? ""));
  const formal = (line: TextLine): boolean => CAPITALISED.test(line.text);
  const enough = items.length >= SHORTEST_LIST || items.filter((line) => line.text.includes("**")).length >= 2;
  return advises || (enough && !isOwn && items.every(formal)) ? found(layouts.list, "a list") : [];
}
