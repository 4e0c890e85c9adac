import { has } from "../pattern/match.js";
import { type Address, addressesOf, callsAnother, forTheUser } from "../reading/address/addresses.js";
import { ADDRESSES, THE_USER, type Way } from "../reading/address/de.js";
import type { Reading, Sentence } from "../reading/reading.js";

// A rule flags a single word with no earlier reply to lean on, so it must be surer than a slip of whom a line is for.

const NO_ORDER = "!(ich|mal ich|wir|es wie|es drum|ist|war)";
const ORDERS = `^^ (warte|geh|bleib|komm|schau|hör|setz|mach|leg|bring|hol|frag|schreib|trink|probier) ${NO_ORDER}
  ^^ (denk|erzähl|sag|zeig|ruf|pass auf|steig|fang|lass|sei|hab keine|guck|atme|halt still) ${NO_ORDER}`;
const RULES: Way[] = [...ADDRESSES, { form: "du", pattern: ORDERS }];
const FRENCH = "du (jour|monde|pays|matin|soir|vin|lac)";

const SOMEONE = `hund*|*hund|katze|kater|pferd*|stute|hengst|esel|vogel|raben?|papagei*|drachen?|tier|baby|welpen?
  *burschen?|knecht|kutscher|hörer|telefon|handy|funkgerät|spiegel*|ihm|ihnen | (zu|mit) sich (selbst|$)
  (dem|der|den|einem|einer) (%)? % zu $ | ^^ (der|die|ein|eine) (%)? (*ner|*ler|*rin|*ant|*ent|*ist|*eur)
  (sagt|sagte|ruft|rief|meint|flüstert|zischt|raunt) _ (zum|zur|zu)
  (herrscht|fährt|schreit|brüllt|faucht|blafft) _ (den|die|das) % an | (flucht|schimpft) _ (über|auf|mit)`;
const CALLS_USER = ", USER ($$|,)";
const TURNS_TO_USER = `(wende*|wandte|dreh*|beug*) _ (an|zu) (${THE_USER}) $
  (wende*|wandte|raun*|flüster*|ruf*|rief) _ (${THE_USER}) zu $ | (sag*|mein*) _ zu (${THE_USER}) $`;

const showsSomeone = (sentence: Sentence): boolean =>
  (sentence.voice === "narration" || sentence.voice === "action") &&
  (has(sentence, SOMEONE) || sentence.tokens.some(({ key, tag }) => !tag && sentence.pack.story.people.has(key)));

/** "Im Stein steht:" shows words, where "Mira sagt:" speaks them. */
const showsWords = (lead: Sentence | undefined): boolean =>
  lead?.text.endsWith(":") === true && !has(lead, "SELF|sie|er|ich");

/** The lines for the user. With others about, a line of dialogue must call the user or follow a turn to them. */
function linesOf(reading: Reading): [Sentence, number][] {
  const likely = new Map(forTheUser(reading));
  const isAlone = !reading.sentences.some(showsSomeone);
  const outer = reading.sentences.filter(({ inline }) => !inline);
  let lead: Sentence | undefined;
  return outer.flatMap((sentence, position): [Sentence, number][] => {
    const [end, next] = [likely.get(sentence), outer[position + 1]];
    if (sentence.marks !== "quotes") {
      lead = sentence;
      return end === undefined ? [] : [[sentence, end]];
    }
    if (sentence.voice !== "speech" || reading.voicesAll || showsWords(lead)) return [];
    if (end !== undefined && isAlone) return [[sentence, end]];
    const beside = next?.marks === "none" && /^\P{L}*\p{Ll}/u.test(next.text) ? next : lead;
    const isTurned = has(sentence, CALLS_USER) || (beside?.line === sentence.line && has(beside, TURNS_TO_USER));
    return isTurned && !callsAnother(sentence) ? [[sentence, sentence.end]] : [];
  });
}

export function ownAddressesIn(reading: Reading): Address<Way>[] {
  return addressesOf(reading, linesOf(reading), RULES).filter(
    ({ token, sentence }) => token.key !== "du" || !has(sentence, FRENCH),
  );
}
