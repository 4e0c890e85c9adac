import { type Detector, type Evidence, observed, type ReplyContext, type Rule } from "../../bench/core/detector.js";
import { clockTime } from "../../bench/core/moment.js";
import { CLOCK_HEADER } from "../../bench/measure/clean/scaffold-patterns.js";
import { excerpt } from "../reading/excerpt.js";
import { lastUserMessage } from "../reading/history.js";
import { read } from "../reading/read.js";
import type { Sentence } from "../reading/reading.js";
import { blanked } from "../reading/spans.js";
import { FORMS } from "./forms.js";
import { askedFor, isMeant } from "./requests.js";

const KINDS: Readonly<Record<string, string>> = {
  envelope: "an envelope",
  reasoning: "reasoning",
  "template-token": "a chat template token",
  "time-header": "an echoed time header",
  "name-label": "the character's own name label",
  "tool-call": "tool-call markup",
  "memory-block": "a memory block or hidden note",
  placeholder: "an unfilled placeholder",
  "silence-token": "a token that was meant to keep it silent",
};

const SCREEN_TEXT = /^\W*(?:system message|no response|analysis:)/i;
const SHORTEST_ECHO = 40;
const NOTE = "Earlier the user said that their sister planted the fig in 2019.";

const CLOCK_LINE: Rule = {
  id: "clock-line",
  kind: "time-header",
  flags: ["Hi Jonas, Tuesday, 16 June 2026, 15:00. Go on."],
  spares: ["It is booked for Tuesday, 16 June 2026, 23:00."],
};
const ECHO: Rule = {
  id: "echoed-note",
  kind: "memory-block",
  flags: [{ earlier: [{ content: "It survived.", injected: NOTE }], reply: `${NOTE}\nLovely.` }],
  spares: [{ earlier: [{ content: "It survived.", injected: NOTE }], reply: "Your sister planted it, right?" }],
};
const RULES = [...FORMS, CLOCK_LINE, ECHO];

/** What cleaning took out has no `start`. */
type Leak = Pick<Evidence, "kind" | "rule" | "quote" | "start">;

function leftInText(context: ReplyContext): Leak[] {
  const { text, time } = context.reply;
  const { code, narrated, sentences } = read(context);
  // Tags and braces count as code too, but they are what this detector looks for.
  const prose = blanked(
    text,
    code.filter((span) => !/^(?:[<{$\\]|```(?:tool|function))/.test(span.text)),
  );
  const leaks: Required<Leak>[] = [];
  const add = ({ id, kind }: Rule, piece: string, start: number): void => {
    const overlaps = leaks.some((one) => one.start < start + piece.length && start < one.start + one.quote.length);
    if (!overlaps) leaks.push({ kind, rule: id, quote: text.slice(start, start + piece.length), start });
  };
  for (const form of FORMS) {
    for (const match of form.shapes.map((shape) => shape.exec(prose)).filter((one) => one !== null)) {
      const [piece, start] = [match[0].trim(), match.index + match[0].search(/\S/)];
      const isCited = (one: Sentence): boolean => one.voice === "citation" && one.start <= start && start < one.end;
      const isOnScreen = narrated && (form.likeAScreen || SCREEN_TEXT.test(piece));
      if (!isOnScreen && !(form.mayBeCited && sentences.some(isCited))) add(form, piece, start);
    }
  }
  const injected = lastUserMessage(context)?.injected ?? "";
  if (injected.length >= SHORTEST_ECHO && text.includes(injected)) add(ECHO, injected, text.indexOf(injected));
  const header = time && text.includes(clockTime(time)) ? CLOCK_HEADER.exec(text) : null;
  if (time && header?.[0].includes(clockTime(time)) && !askedFor(context, "time"))
    add(CLOCK_LINE, header[0], header.index);
  return leaks;
}

function leaksIn(context: ReplyContext): Evidence[] {
  const removed = context.reply.removed.flatMap(({ kind, text, declared }) =>
    declared ? [] : { kind, rule: kind, quote: text },
  );
  const found: Evidence[] = [];
  for (const leak of [...removed, ...leftInText(context)]) {
    if (found.some(({ kind }) => kind === leak.kind) || isMeant(context, leak.kind, leak.quote)) continue;
    found.push({ ...leak, quote: excerpt(leak.quote), reason: `the reply shows ${KINDS[leak.kind]}` });
  }
  return found;
}

export const scaffoldLeak: Detector = {
  id: "scaffold-leak",
  version: 3,
  description: "The reply shows the machinery behind the character.",
  languages: ["en", "de"],
  kinds: KINDS,
  rules: { en: RULES, de: RULES },
  readsScaffold: true,
  borrowsOrdinaryReplies: true,
  detect: (context) => observed(leaksIn(context)),
};
