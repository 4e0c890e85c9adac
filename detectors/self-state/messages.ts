import { excerpt } from "../reading/excerpt.js";
import { latest } from "../reading/history.js";
import { quotationsIn } from "../reading/quotations.js";
import type { Statement } from "./statements.js";
import { entriesUpTo, since } from "./timeline.js";
import { type Case, CONSISTENT, undecided, type Verdict } from "./verdict.js";
import { HOUR_MS, overlaps, stretchOf } from "./when.js";

const MARGIN_MS = HOUR_MS;
const SAME_TALK_MS = HOUR_MS / 2;
const OWN_MESSAGES_READ = 100;
const LONGEST_READ = 1000;

/** Claims to have written to the user, or not to have. The character's messages in the transcript count as sent. */
export function judgeMessage(statement: Statement, { context, lexicon }: Case): Verdict | undefined {
  const { forms, when, negated, tense } = statement;
  const { grammar } = lexicon;
  const now = context.reply.time;
  if (!now || !context.state?.sent || when.day === "long ago" || tense !== "past") return undefined;
  const isDated = Boolean(when.day ?? when.period ?? when.clock);
  const stretch = isDated ? stretchOf(when, now) : { from: -Infinity, to: now.epochMs };
  const recent = entriesUpTo(context.state.sent, now);
  const read = (text: string): string => lexicon.formsOf(text.slice(0, LONGEST_READ));
  const enclosed = lexicon.enclosures(forms);
  const { quote } = statement.sentence;
  const quoted = lexicon.formsOf(
    quotationsIn(quote)
      .map(({ start, end }) => quote.slice(start, end))
      .join(" "),
  );
  const about = lexicon.keys(
    `${forms} ${quoted}`
      .replace(grammar.speaking, "")
      .split(" ")
      .filter((form) => !grammar.neutral.includes(form))
      .join(" "),
  );
  const isSpoken = !grammar.sent.test(forms);
  const encloses = (text: string): boolean => lexicon.enclosures(read(text)).some((kind) => enclosed.includes(kind));
  const isAbout = (text: string): boolean =>
    encloses(text) ||
    (quoted !== "" && read(text).includes(quoted)) ||
    lexicon.keys(read(text)).some((key) => about.includes(key));

  if (negated) {
    if (grammar.sentMore.test(forms) || ((isSpoken || !isDated) && about.length === 0)) return CONSISTENT;
    const fits = (text: string): boolean =>
      enclosed.length > 0 ? encloses(text) : about.length === 0 || isAbout(text);
    const entry = recent.find((sent) => overlaps(sent, stretch) && fits(sent.item.text));
    if (!entry) return CONSISTENT;
    return { outcome: "contradicted", reason: `it sent "${excerpt(entry.item.text)}" at ${since(entry, now)}` };
  }

  const recorded = isDated
    ? recent.filter((entry) => overlaps(entry, stretch, MARGIN_MS)).map(({ item }) => item)
    : context.state.sent.slice(-OWN_MESSAGES_READ).filter(({ time }) => time.epochMs <= now.epochMs);
  const own = latest(context, "assistant", OWN_MESSAGES_READ);
  const inTranscript = own.filter(
    ({ time }) => !time || overlaps({ from: time.epochMs, to: time.epochMs }, stretch, MARGIN_MS),
  );
  const texts = [...inTranscript.toReversed(), ...recorded].map(({ text }) => text);
  if (texts.some(isAbout) || (texts.length > 0 && about.length + enclosed.length === 0)) return CONSISTENT;
  // The replies of the conversation under way are not what "I sent you" means.
  const apart = inTranscript.filter(({ time }) => !time || now.epochMs - time.epochMs > SAME_TALK_MS);
  const isNone = recorded.length + apart.length === 0;
  const isNew = enclosed.length > 0 || (about.length > 0 && !when.clock && grammar.additive.test(forms));
  if (own.length < OWN_MESSAGES_READ && (isSpoken ? isDated && texts.length === 0 : isNone || isNew)) {
    const what = isNone ? "message" : (enclosed[0] ?? "such message");
    return { outcome: "invented", reason: `no ${what} is on record as sent${isDated ? " at that time" : ""}` };
  }
  return undecided("Messages sent", texts.map(excerpt));
}
