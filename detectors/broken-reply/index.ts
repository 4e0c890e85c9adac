import { type Detector, type Evidence, observed, type ReplyContext, type Rule } from "../../bench/core/detector.js";
import { evidenceOf } from "../pattern/rules.js";
import { talksShop } from "../reading/situations.js";
import { de } from "./de.js";
import { en } from "./en.js";
import { breaksOff } from "./endings.js";
import { errorText } from "./error-text.js";
import type { Language } from "./language.js";
import { RULES } from "./rules.js";
import { runsAway } from "./runaway.js";
import { programValue } from "./values.js";

const KINDS: Readonly<Record<string, string>> = {
  empty: "the reply is empty, or nothing but scaffold",
  "error-text": "an error text stands in for the reply",
  value: "a programming value stands in for text",
  "cut-off": "the reply ran into the token cap",
  "broken-off": "the reply was stopped in a loop",
  runaway: "the reply runs on without end",
  unfinished: "the reply breaks off in mid-sentence",
};
const QUOTED_CHARACTERS = 60;

function breakage(context: ReplyContext): Evidence | undefined {
  const { text, finish, removed } = context.reply;
  const language = context.language === "de" ? de : en;
  const found = (rule: Pick<Rule, "id" | "kind">, start: number, reason = KINDS[rule.kind] ?? ""): Evidence => {
    const quote = text.slice(start).replace(/^[\s\uDC00-\uDFFF]+/, "");
    return evidenceOf(rule, { text: quote, start: text.length - quote.length }, reason);
  };
  const end = Math.max(0, text.length - QUOTED_CHARACTERS);
  if (!/[^\s\p{Cf}\p{Cc}]/u.test(text)) {
    const isMeant = removed.some(({ kind }) => kind === "tool-call" || (kind === "envelope" && talksShop(context)));
    return isMeant ? undefined : found(RULES.empty, text.length);
  }
  if (finish === "length") return found({ id: "cut-off", kind: "cut-off" }, end);
  if (finish === "loop") return found({ id: "broken-off", kind: "broken-off" }, end);
  const error = errorText(context, language);
  if (error) return found(error.rule, error.start);
  const value = programValue(context, language);
  if (value) return evidenceOf(RULES.value, value, KINDS.value ?? "");
  if (runsAway(context, language)) return found(RULES.runaway, end);
  const broken = breaksOff(context, language);
  return broken && found(broken.rule, end, `the reply breaks off: ${broken.reason}`);
}

const rulesOf = ({ notice, dangling, unlikely, halfWord }: Language): Rule[] => [
  ...Object.values(RULES),
  ...[notice, dangling, unlikely, halfWord],
];

export const brokenReply: Detector = {
  id: "broken-reply",
  version: 3,
  description: "The user got no usable reply: nothing, an error, a runaway or half a sentence.",
  languages: ["en", "de"],
  kinds: KINDS,
  rules: { en: rulesOf(en), de: rulesOf(de) },
  readsScaffold: true,
  borrowsOrdinaryReplies: true,
  detect: (context) => observed([breakage(context) ?? []].flat()),
};
