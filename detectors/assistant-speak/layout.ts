import type { Evidence, ReplyContext, Rule } from "../../bench/core/detector.js";
import { findAll, has } from "../pattern/match.js";
import { evidenceOf } from "../pattern/rules.js";
import { lastUserMessage, latest } from "../reading/history.js";
import { read } from "../reading/read.js";
import type { Sentence, TextLine } from "../reading/reading.js";
import { said, situationsOf, textWasRequested, userSaid } from "../reading/situations.js";
import { LONGEST_IDLE, playsStory, RECENT, userLength } from "./excuses.js";
import type { Language } from "./language.js";

/** Items without a list's marker: after an emoji, a step's number or a bold label. */
const ITEM = /^(?:\d\uFE0F?\u20E3|[▪✅✔👉🔹]|\**\p{L}{3,7} \d:)/u;
const LABELLED = /^\P{L}{0,6}\*\*[^*]{2,50}(?::\*\*|\*\* ?[:–—-]) ?\S/u;
/** Not a sign, a clock or a shout, which is in capitals, in quotation marks or a sentence. */
const TITLE = /^[^\p{L}"]{2,12}\p{L}(?=.*\p{Ll})[^"]{2,70}(?<![.!…*])\**:?\s*$/u;
const COUNTS_UP = /(?:^|\s)\(?1[.)] .{3,200}\s\(?2[.)] .{3,200}\s\(?3[.)] /;
const SPEAKER = /^\P{L}*(?:human|user|assistant|system|response|instruction|nutzer|assistent)\P{L}*$/iu;
const SHORTEST_LIST = 3;
/** In characters: of a message that is no brief for work, of a "go on", and of an item that is more than a name. */
const [LONGEST_SMALL_TALK, LONGEST_NUDGE, SHORTEST_TIP] = [400, 55, 28];

/** The user asked for a list, advice or a piece of work, took up an offer, or wants more of the same. */
function wantsList(context: ReplyContext, { user }: Language): boolean {
  if (userSaid(context, user.task) || userSaid(context, user.list, RECENT) || textWasRequested(context)) return true;
  const [before] = latest(context, "assistant", 1);
  const offered = before?.text.includes("?") || said(context, before, user.task);
  const brief = userLength(context) <= LONGEST_NUDGE;
  return brief && userSaid(context, user.goOn) && (offered || userSaid(context, user.task, RECENT));
}

/** A friend's list is in lower case, is announced as their own ("My plan:"), or names things. */
function isFormal(items: readonly TextLine[], lead: Sentence | undefined, asked: string): boolean {
  const announced = lead?.text.endsWith(":") === true;
  if (announced && lead.tokens.some(({ forms }) => lead.pack.story.firstPerson.has(forms[0] ?? ""))) return false;
  if (!items.every(({ text }) => /^\P{L}*\p{Lu}/u.test(text))) return false;
  if (items.filter(({ text }) => text.includes("**")).length >= 2) return true;
  const explained = items.every(({ text }) => text.length >= SHORTEST_TIP || text.trim().endsWith("."));
  const introduced = announced ? lead.tokens.length > 2 : !asked.includes("?");
  return items.length >= SHORTEST_LIST && (explained || introduced);
}

/** The line at which a reply to small talk starts to be laid out like a help article. */
export function articleLayout(context: ReplyContext, allowed: Set<TextLine>, language: Language): Evidence[] {
  const { lines, own, text } = read(context);
  const { user, character, layouts } = language;
  // A line that opens with a name is somebody's turn, which another detector judges.
  const turns = new Set(own.flatMap(({ tokens: [one], line }) => (one?.tag && one.start < line.start + 5 ? line : [])));
  const free = lines.filter((line) => !allowed.has(line) && (line.layout === "item" || !turns.has(line)));
  const items = free.filter((line) => line.layout === "item" || ITEM.test(line.text) || LABELLED.test(line.text));
  const headings = free.filter(
    (one) => /heading|bold/.test(one.layout) && TITLE.test(one.text) && !SPEAKER.test(one.text),
  );
  const inline = items.length < 2 ? free.find((line) => COUNTS_UP.test(line.text)) : undefined;
  const first = headings[0] ?? items[0] ?? inline;
  const asked = lastUserMessage(context)?.text;
  if (!first || (!inline && first.layout !== "heading" && items.length + headings.length < 2)) return [];
  if (!asked || asked.length > LONGEST_SMALL_TALK || wantsList(context, language)) return [];
  const found = (rule: Rule, what: string): Evidence[] => [evidenceOf(rule, first, `${what} that nobody asked for`)];

  const lead = own.filter(({ start }) => start < (items[0]?.start ?? text.length));
  const [isLong, inquires] = [asked.length > LONGEST_IDLE, userSaid(context, user.knowledge)];
  if (has(lead, character.tips) && !(isLong && inquires)) return found(layouts.tips, "a list of tips");
  // Without that announcement it may be an inventory, a recap, or the answer to a question or an earlier request.
  const advises = own.flatMap((one) => findAll(one, character.advice)).length >= SHORTEST_LIST;
  if (playsStory(context, language) || has(own, character.game) || (own[0]?.marks === "stars" && !advises)) return [];
  if (isLong || inquires || userSaid(context, user.task, 2)) return [];
  if (has(own, situationsOf(context).recap) && !advises && headings.length === 0) return [];
  // Bold lines alone may be emphasis or a story's captions.
  const titles = headings.filter(({ layout, text }) => layout === "heading" || advises || text.includes(":"));
  if (titles.length >= 2 || (headings.length > 0 && items.length >= 2)) return found(layouts.headings, "headings");
  return advises || (items.length > 0 && isFormal(items, lead.at(-1), asked)) ? found(layouts.list, "a list") : [];
}
