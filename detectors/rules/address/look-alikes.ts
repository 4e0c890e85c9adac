import { has, part } from "../../pattern/match.js";
import type { Address } from "../../reading/address/addresses.js";
import type { Way } from "../../reading/address/de.js";
import { talkOf } from "../../reading/address/talk.js";
import type { Reading } from "../../reading/reading.js";
import { isCapitalised } from "../../reading/spans.js";

type Test = (address: Address<Way>, reading: Reading) => boolean;

const AS_A_WORD = `(ein|kein|einem|sein|dein) (*es|*en)? (du|sie) | ^^ (mit|bei|nach) dem (*en)? (du|sie)
  das wort | pronomen | großgeschrieben | (schreibt|schreibst|schreiben) __ (groß|klein) | sagt man`;
const SAYING = `du (jour|monde|pays|matin|soir|vin|lac) | ach du | heißt es | sprichwort | redensart | wie sagt man
  ^^ (schau an|sag (bloß|nur)|komm schon)`;
const PASSES_ON = "(sagt|sagte|meint|meinte|flüstert|denkt|heißt|lautet) $$ | der satz";
const ADVICE = "^^ sie (sollten|dürfen|klingen|wirken) | , USER";

/** A "Sie" that opens a sentence is far more often "they". */
const isThey: Test = ({ doubtful, sentence }, { speech }) =>
  doubtful && (!has(sentence, ADVICE) || has(speech, "du|dich|dir|dein*"));

/** Where the forms are the subject, "du" and "Sie" may only be mentioned. Elsewhere in the reply, "dir" is still used. */
const isMentioned: Test = ({ token, sentence }, reading) =>
  has(sentence, AS_A_WORD) || (talkOf(reading).aboutForms && (token.key === "du" || token.key === "sie"));

/** "Ich und Du" and "du Maurier", by a capital that the pronoun or its neighbour would not have. */
const isName: Test = ({ token, sentence }) => {
  if (token.key !== "du") return false;
  const at = sentence.tokens.indexOf(token);
  const [before, after] = [sentence.tokens[at - 1], sentence.tokens[at + 1]];
  if (before && isCapitalised(token)) return !token.pause && !/^\p{Ll}+st$/u.test(before.text.toLowerCase());
  const opensName = isCapitalised(after) && !after?.pause && !after?.tag;
  return opensName && (!before || (isCapitalised(before) && !/(?:st|[ßzx]t)$/.test(before.key)));
};

/** Words for someone else, or of someone else, that are set off by less than quotation marks. */
const isSample: Test = ({ token, sentence }, { text, lines }) => {
  const at = sentence.tokens.indexOf(token);
  const before = sentence.tokens.slice(0, at);
  const lead = lines[lines.indexOf(sentence.line) - 1];
  const paragraph = text.lastIndexOf("\n\n", sentence.start);
  const opening = text.slice(Math.max(0, paragraph - 1), Math.max(0, paragraph));
  return (
    /:\s/.test(text.slice(sentence.start, token.start)) ||
    (sentence.marks === "none" &&
      sentence.line.layout === "prose" &&
      (opening === ":" || /:$/.test(lead?.text ?? ""))) ||
    (token.emphasised && before.length > 0 && sentence.tokens.filter(({ emphasised }) => emphasised).length > 2) ||
    before.slice(1).some((word) => word.text === "Ich" && !word.pause) ||
    has(part(sentence, 0, at), PASSES_ON) ||
    has(sentence, ", (denkt|dachte) SELF")
  );
};

const isSaying: Test = ({ sentence, rule }) => rule.form === "du" && has(sentence, SAYING);

/** Whether a word of address may be something else. */
export const isLookAlike: Test = (address, reading) =>
  [isThey, isMentioned, isName, isSaying, isSample].some((test) => test(address, reading));
