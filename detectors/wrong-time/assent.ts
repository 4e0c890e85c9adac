import type { Evidence } from "../../bench/core/detector.js";
import type { Claim, Stance } from "./claims.js";
import { type Sentence, sourceOf } from "./line.js";
import { framed, mentionsIn } from "./mentions.js";
import type { Options } from "./options.js";
import { faultOf, kindOf } from "./present.js";
import type { Reading } from "./reading.js";
import { isElsewhere } from "./scope.js";
import { turn, userSaidLately } from "./user-side.js";

const NEAR = 3;
// A yes to "is it three?" allows for rounding.
const AGREED: Stance = { shift: 0, hedged: true, approaching: false, passed: false, greeting: false, exactDay: false };

/** What the user's closing question puts forward as the present: "It's Thursday, isn't it?" */
function proposal(reading: Reading): Claim | undefined {
  const { context, language } = reading;
  const [message] = turn(reading);
  if (!message || message !== context.earlier.at(-1)) return undefined;
  const { sentences, line } = reading.read(message);
  const question = sentences.at(-1);
  if (!question || line.indexOf(" ? ") !== line.length - 3) return undefined;
  // Without "today" or "already", "it" can stand for anything that was just talked about.
  if (!language.scope.now.test(question.line)) {
    const talk = context.earlier.slice(-NEAR).map((each) => reading.read(each).line);
    if (talk.some((each) => language.user.schedule.test(each))) return undefined;
  }
  const [mention, other] = mentionsIn(question, language.terms);
  if (!mention || other || !framed(question, mention, language.user.proposes)) return undefined;
  const [claim] = mention.meaning;
  return claim?.type === "clock" && claim.bare && !language.scope.marksHour.test(question.line) ? undefined : claim;
}

/** "Yes, all day. No, wait, Wednesday." A time of its own is judged as a statement. */
function goesOnToCorrect({ language }: Reading, following: readonly Sentence[], claim: Claim): boolean {
  const agreed = JSON.stringify(claim);
  return following.some(
    (sentence) =>
      language.scope.retracts.test(sentence.line) ||
      mentionsIn(sentence, language.terms).some(
        ({ meaning: [other] }) => other?.type === claim.type && JSON.stringify(other) !== agreed,
      ),
  );
}

/** A plain yes to a wrong time or day makes it the reply's own. */
export function wrongAssent(reading: Reading, options: Options): Evidence | undefined {
  const { sentences, language, context } = reading;
  const position = sentences.slice(0, NEAR).findIndex(({ text }) => !/^[*(]/.test(text));
  const sentence = sentences[position];
  const assent = sentence && language.scope.assent.exec(sentence.line);
  const claim = assent && proposal(reading);
  if (!claim || goesOnToCorrect(reading, sentences.slice(position, position + NEAR), claim)) return undefined;
  const kind = kindOf(claim, AGREED);
  const fault = faultOf(claim, { claims: [claim], stance: AGREED }, reading, options);
  if (!fault || options.ignoreKinds.includes(kind)) return undefined;
  if (isElsewhere(reading, position) || userSaidLately(reading, language.user.travels)) return undefined;
  const { start, end } = sourceOf(sentence, 0, assent[0].length);
  const question = context.earlier.at(-1);
  return {
    kind,
    quote: context.reply.text.slice(start, end),
    ...fault,
    reason: `by agreeing, ${fault.reason}`,
    related: question && { message: question.index, quote: reading.read(question).sentences.at(-1)?.text ?? "" },
  };
}
