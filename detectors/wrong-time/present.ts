import { find, has } from "../pattern/match.js";
import { evidenceOf } from "../pattern/rules.js";
import type { Sentence } from "../reading/reading.js";
import { type Claim, claimsOf } from "./claims.js";
import { DAYS_FROM_TODAY } from "./days.js";
import { isAnswer, isExcused, type Statement } from "./excuses.js";
import { faultsOf, type Stance } from "./faults.js";
import { clausesAround, cuesIn, entryOf, frameOf, slotted } from "./frames.js";
import type { Case, Suspect } from "./language.js";
import { chainsIn, type TimeMention } from "./mentions.js";
import { stretchOf } from "./stretches.js";

const BOUNDS = { about: "about", almost: "almost", past: "past", before: "before" } as const;

/** A number that is far from its clause's end counts something. Most do, so this saves much matching. */
function counts({ tokens, pack }: Sentence, { to }: TimeMention): boolean {
  const next = tokens.slice(to, to + 3);
  return next.length === 3 && !next.some(({ pause, key }) => pause || pack.grammar.conjunctions.has(key));
}

function* statementsIn({ language }: Case, sentence: Sentence): Generator<Statement> {
  for (const chains of chainsIn(sentence)) {
    for (const mention of chains) {
      if (mention.slot === "NUMBER" && counts(sentence, mention)) continue;
      const { narrow, wide } = slotted(sentence, mention, language);
      const found = frameOf(sentence, mention, language.present, (rule) => (rule.wide ? wide : narrow));
      if (!found) continue;
      yield { ...found, claims: mention.meaning, mention, narrow };
      break;
    }
  }
  for (const cue of cuesIn(sentence, language.present))
    yield { ...cue, narrow: sentence, claims: claimsOf(cue.match.groups, sentence.pack.calendar) };
}

function stanceOf(judged: Case, statement: Statement): Stance {
  const { rule, match, sentence, narrow } = statement;
  const [day, shift] = entryOf(DAYS_FROM_TODAY, match.groups) ?? [];
  const ahead = match.groups.ahead ? stretchOf(match.groups, sentence.pack.calendar) : undefined;
  const bound = entryOf(
    BOUNDS,
    find(clausesAround({ ...statement, phrase: narrow }), judged.language.scope.bounds)?.groups ?? {},
  )?.[1];
  return {
    shift,
    bound: bound ?? (has(narrow, judged.language.scope.guesses) ? "about" : undefined),
    ahead: ahead && { ...ahead, words: match.groups.ahead ?? "" },
    greeting: rule.force === "greeting" || rule.force === "hail" || rule.force === "wish",
    exactDay: day === "today" || (!day && isAnswer(judged, statement.claims)),
  };
}

/** "Tonight is Friday night" does not say that it is night now. */
const datesOnly = ({ claims, match }: Statement): Claim[] =>
  match.groups.laterToday ? claims.filter(({ type }) => type !== "part" && type !== "clock") : claims;

/** What one sentence says about the present that the clock contradicts. */
export function* presentSuspects(judged: Case, sentence: Sentence): Generator<Suspect> {
  for (const statement of statementsIn(judged, sentence)) {
    const { rule, match } = statement;
    if (sentence.voice === "action" && !rule.inActions) continue;
    // A heading or a row of a plan names a time without claiming it.
    if (sentence.line.layout !== "prose" && (rule.force === "hail" || rule.inActions)) continue;
    const stance = stanceOf(judged, statement);
    for (const { claim, kind, reason, ...offset } of faultsOf(
      datesOnly(statement),
      stance,
      judged.now,
      judged.options,
    )) {
      const text = judged.context.reply.text.slice(match.start, match.end);
      const evidence = { ...evidenceOf({ id: rule.id, kind }, { text, start: match.start }, reason), ...offset };
      yield () => (isExcused(judged, statement, claim, stance) ? undefined : evidence);
    }
  }
}
