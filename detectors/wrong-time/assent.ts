import type { Evidence } from "../../bench/core/detector.js";
import { find, has } from "../pattern/match.js";
import { evidenceOf } from "../pattern/rules.js";
import { excerpt } from "../reading/excerpt.js";
import { read } from "../reading/read.js";
import { said } from "../reading/situations.js";
import { faultsOf } from "./faults.js";
import { slotted } from "./frames.js";
import type { Case } from "./language.js";
import { chainsIn, timesIn } from "./mentions.js";
import { isElsewhere } from "./scope.js";
import { saidLately, turn } from "./sitting.js";

const NEAR = 3;

/** A plain yes to "It's Thursday, isn't it?" makes the Thursday the reply's own. */
export function wrongAssent(judged: Case): Evidence | undefined {
  const { context, language, now, options } = judged;
  const { assent, scope, user } = language;
  const opening = read(context).speech.slice(0, NEAR);
  const match = opening[0] && find(opening[0], assent.pattern);
  const message = context.earlier.at(-1);
  if (!opening[0] || !match || !message || message !== turn(context)[0]) return undefined;
  const [question, second] = read(context, message).speech.filter(({ mark }) => mark === "?");
  const [[mention] = [], other] = question ? chainsIn(question) : [];
  if (!question || second || !mention || other || !has(slotted(question, mention, language).wide, user.proposes))
    return undefined;
  // Without "today" or "already", "it" can stand for anything that was just talked about.
  const hasAntecedent = context.earlier.slice(-NEAR).some((each) => said(context, each, scope.antecedent));
  if (hasAntecedent && !has(question, scope.now)) return undefined;
  // A yes to "is it three?" allows for rounding.
  const [fault] = faultsOf(mention.meaning, { bound: "about" }, now, options);
  if (!fault || isElsewhere(judged, question, fault.claim) || saidLately(context, user.travels)) return undefined;
  const { claim, kind, reason, ...offset } = fault;
  const stated = opening.flatMap(timesIn).flatMap(({ meaning }) => meaning);
  if (has(opening, scope.retracts) || stated.some(({ type, name }) => type === claim.type && name !== claim.name))
    return undefined;
  const span = { text: context.reply.text.slice(opening[0].start, match.end), start: opening[0].start };
  const related = { message: message.index, quote: excerpt(question.text) };
  return { ...evidenceOf({ id: assent.id, kind }, span, `by agreeing, ${reason}`), ...offset, related };
}
