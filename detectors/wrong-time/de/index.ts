import { before, type Language, upTo } from "../language.js";
import { ELAPSED, EVENT, LAST_TALK_DAY, STRETCHES, WIDE_STRETCH } from "./elapsed.js";
import { IMPLIED } from "./implied.js";
import { SCOPE } from "./scope.js";
import { ANSWER, STATED } from "./stated.js";
import { USER } from "./user.js";
import { ALMOST, AMBIENT, WIDE } from "./words.js";

const YES =
  "(ja|jo|jep|jap|jawohl|genau|richtig|korrekt|klar|(das)? stimmt|du hast recht|(das)? ist (es|richtig|korrekt))";
const AGREED = before("(,)? (USER)? (.|!) | , (und|den ganzen tag|endlich)");

export const de: Language = {
  present: [...STATED, ...IMPLIED, ANSWER],
  elapsed: ELAPSED,
  event: EVENT,
  lastTalk: LAST_TALK_DAY,
  stretches: STRETCHES,
  ambient: `(richtig)? ${AMBIENT} ${upTo(2, `(,|und)? ${AMBIENT}`)} ${before("PART|DAY")}`,
  wide: `${WIDE} | ${WIDE_STRETCH}`,
  marksHour: `(${ALMOST}|gegen|nach|schon|erst|punkt|gerade mal) NUMBER | NUMBER durch`,
  assent: {
    id: "yes",
    kind: "weekday",
    pattern: `^^ ((oh|ah|na) (,)?)? ${YES} ${upTo(2, `(,)? ${YES}`)} ${AGREED}`,
    flags: [{ after: "Ist heute Freitag?", reply: "Ja, genau!" }],
    spares: [{ after: "Ist die Feier am Freitag?", reply: "Ja, genau!" }],
  },
  scope: SCOPE,
  user: USER,
};
