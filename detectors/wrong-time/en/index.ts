import { before, type Language, upTo } from "../language.js";
import { ELAPSED, EVENT, LAST_TALK_DAY, STRETCHES, WIDE_STRETCH } from "./elapsed.js";
import { IMPLIED } from "./implied.js";
import { SCOPE } from "./scope.js";
import { ANSWER, STATED } from "./stated.js";
import { USER } from "./user.js";
import { ALMOST, AMBIENT, WIDE } from "./words.js";

const YES = `(yes|yeah|yep|yup|aye|correct|exactly|indeed|of course|(that is|you are) right|(it (sure)?|sure) is)`;
const AGREED = before("(,)? (USER)? (.|!) | , (and|so|all day|finally)");

export const en: Language = {
  present: [...STATED, ...IMPLIED, ANSWER],
  elapsed: ELAPSED,
  event: EVENT,
  lastTalk: LAST_TALK_DAY,
  stretches: STRETCHES,
  ambient: `${AMBIENT} ${upTo(2, `(,|and)? ${AMBIENT}`)} ${before("PART|DAY")}`,
  wide: `${WIDE} | ${WIDE_STRETCH}`,
  marksHour: `(${ALMOST}|past|after|gone|barely|already|struck) NUMBER | NUMBER (now|already)`,
  assent: {
    id: "yes",
    kind: "weekday",
    pattern: `^^ ((oh|ah|why|well) (,)?)? ${YES} ${upTo(2, `(,)? ${YES}`)} ${AGREED}`,
    flags: [{ after: "It's Thursday, isn't it?", reply: "Yes, it is!" }],
    spares: [{ after: "Is it Friday yet?", reply: "Yeah, no." }],
  },
  scope: SCOPE,
  user: USER,
};
