import { unique } from "../../core/collections.js";
import type { WrittenRule } from "../../core/rule.js";
import { addressesIn, forbids, type Limit, limitsIn, phrasesBannedIn, wantsFewEmoji } from "./demands.js";
import { type Statement, statementsOf } from "./statements.js";
import { whole } from "./wording.js";
import { ACTIONS, FORBIDDEN, LISTS, LONGER, MARKDOWN, NEGATION, UNITS } from "./words.js";

export interface Proposal {
  rule: WrittenRule;
  /** The prompt's sentences that state it. */
  from: string[];
}

/** What "few emoji" is taken to allow. */
const FEW_EMOJI = 2;
const LIST = String.raw`^ *([-*•]|\d+[.)]) .*\n+ *([-*•]|\d+[.)]) .+`;
const PATTERNS = [
  { id: "no-lists", thing: LISTS, mustNotMatch: `/${LIST}/m` },
  { id: "no-markdown", thing: MARKDOWN, mustNotMatch: String.raw`/^#+ |\*\*[^*\n]+\*\*|${"```"}|\]\(http/m` },
  // Asterisks inside a sentence are emphasis.
  { id: "no-actions", thing: ACTIONS, mustNotMatch: String.raw`/(^|[.!?…"“”] )\*\p{L}[^*\n]*\*(?!\*)/m` },
];
const IDS = { maxSentences: "short", maxParagraphs: "few-paragraphs", words: "length", maxEmoji: "few-emoji" };
const NAMING = "You are|You're|[Yy]ou play|name is|Du bist|spielst|Du heißt|Name ist|Name:";
const OWN_NAME = new RegExp(String.raw`(?:${NAMING}) ((?:Dr\. |\p{Lu}\p{L}+ ?){1,3})|^(\p{Lu}\p{L}+) ist? `, "u");

const proposal = (rule: WrittenRule, from: readonly Statement[]): Proposal[] =>
  from.length > 0 ? [{ rule, from: unique(from.map(({ text }) => text)) }] : [];

/** Some other sentence allows the thing, as in "Use a list for recipes". */
function isAllowed(all: readonly Statement[], thing: string): boolean {
  const [named, banned] = [whole(thing), whole(`${NEGATION}|${FORBIDDEN}`)];
  const allows = whole("use|may|can|allowed|fine|okay|darfst|kannst|erlaubt|nutze|verwende|benutze");
  return all.some(({ wording }) => named.test(wording) && allows.test(wording) && !banned.test(wording));
}

function limitsOf(all: readonly Statement[], kind: Limit["kind"]): (Limit & { statement: Statement })[] {
  return all.flatMap((statement) => {
    const limits = limitsIn(statement).filter((limit) => limit.kind === kind);
    if (kind === "maxEmoji" && limits.length === 0) {
      if (wantsFewEmoji(statement)) limits.push({ kind, max: FEW_EMOJI, plain: true });
      else if (forbids(statement, UNITS.maxEmoji) && !isAllowed(all, UNITS.maxEmoji))
        limits.push({ kind, max: 0, plain: true });
    }
    return limits.map((limit) => ({ ...limit, statement }));
  });
}

/** Of several limits the widest, so that no reply that the prompt allows breaks the rule. */
function limitRule(all: readonly Statement[], kind: Limit["kind"]): Proposal[] {
  const limits = limitsOf(all, kind);
  const firm = limits.filter(({ plain, statement }) => plain && !statement.limited);
  const widest = (end: "min" | "max"): number | undefined => {
    const values = firm.flatMap((limit) => limit[end] ?? []);
    return values.length > 0 ? Math[end](...values) : undefined;
  };
  const [min, max = Infinity] = [kind === "words" ? widest("min") : undefined, widest("max")];
  const isLifted =
    limits.some((limit) => limit.statement.limited && limit.plain && (limit.max ?? limit.min ?? 0) > max) ||
    (kind !== "maxEmoji" && all.some(({ limited, wording }) => limited && whole(LONGER).test(wording)));
  if (isLifted || (!min && max === Infinity) || max < (min || (kind === "maxEmoji" ? 0 : 1))) return [];
  const value = kind === "words" ? { ...(min && { min }), ...(max < Infinity && { max }) } : max;
  const from = firm.filter((limit) => kind === "words" || limit.max === max).map(({ statement }) => statement);
  return proposal({ id: max === 0 ? "no-emoji" : IDS[kind], [kind]: value }, from);
}

function addressRule(all: readonly Statement[], firm: readonly Statement[]): Proposal[] {
  const [address, other] = unique(all.flatMap(addressesIn).map(({ form }) => form));
  const from = firm.filter((statement) => addressesIn(statement).some(({ form, plain }) => plain && form === address));
  return address && !other ? proposal({ id: `says-${address.toLowerCase()}`, address }, from) : [];
}

/** The rules that a prompt plainly states. */
export function proposeRules(prompt: string, name: string = ""): Proposal[] {
  const introduced = OWN_NAME.exec(prompt.slice(0, 500))?.slice(1).join("") ?? "";
  const all = statementsOf(
    prompt,
    new Set([name, ...(`${name} ${introduced}`.match(/\p{Lu}\p{L}+/gu) ?? [])].filter(Boolean)),
  );
  const firm = all.filter(({ limited }) => !limited);
  const banning = firm.filter((statement) => phrasesBannedIn(statement).length > 0);
  return [
    ...(Object.keys(IDS) as Limit["kind"][]).flatMap((kind) => limitRule(all, kind)),
    ...addressRule(all, firm),
    ...proposal({ id: "never-says", never: unique(banning.flatMap(phrasesBannedIn)) }, banning),
    ...PATTERNS.flatMap(({ thing, ...rule }) =>
      proposal(rule, isAllowed(all, thing) ? [] : firm.filter((statement) => forbids(statement, thing))),
    ),
  ];
}
