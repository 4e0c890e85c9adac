import { wordSet } from "../../languages/lists.js";
import { has } from "../../pattern/match.js";
import { callsAnother, forTheUser } from "../../reading/address/addresses.js";
import { THE_USER } from "../../reading/address/de.js";
import type { Reading, Sentence } from "../../reading/reading.js";
import { isCapitalised } from "../../reading/spans.js";

const SOMEONE = `hund*|*hund|katze|kater|pferd*|stute|hengst|fohlen|esel|vogel|raben?|papagei*|drachen?|tier|baby|welpen?
  *burschen?|knecht|kutscher|hörer|telefon|handy|funkgerät|ihm|ihnen
  (dem|der|den|einem|einer) (%)? % zu $ | ^^ (der|die|ein|eine) (%)? (*ner|*ler|*rin|*ant|*ent|*ist|*eur)`;
/** In the narration next to a line: it goes to someone else, or the words are not the character's own. */
const ELSEWHERE = `(sag*|ruf*|rief|mein*|flüster*|zisch*|raun*|kniet|beug*) _ (zum|zur|zu|ins)
  (frag*|bittet|bat|antwortet*|erklärt*|befiehlt|lock*|tröstet*|grüßt*) (SELF|sie|er) (den|die|das|dem|der|einen|eine|ihn)
  (herrscht|fährt|schreit|brüllt|faucht|blafft) _ (den|die|das) % an | (flucht|schimpft) _ (über|auf|mit)
  (zu|mit|vor) sich (selbst|hin|$) | sich selbst | spiegel* | äfft | imitiert | zitiert | ahmt
  brief* | zettel | telegramm | inschrift | schild | notiz | nachricht`;
/** Most nouns for people end like this, and so do some things. */
const PERSON = /..(?:er|erin|or|ant|ent|ist|eur|leute|enten|isten|anten)$/;
const THING = /(?:fenster|zimmer|feuer|wasser|messer|teller|finger|schulter|becher|mauer|ufer|papier|wetter|tor)$/;
const MORE_THINGS = wordSet("keller koffer eimer leiter feder kammer lager ruder leder körper donner moment kleider");
const CALLS_USER = ", USER ($$|,)";
const TURNS_TO_USER = `(wende*|wandte|dreh*|beug*) _ (an|zu) (${THE_USER}) $
  (wende*|wandte|raun*|flüster*|ruf*|rief) _ (${THE_USER}) zu $ | (sag*|mein*) _ zu (${THE_USER}) $`;

const isTold = ({ voice }: Sentence): boolean => voice === "narration" || voice === "action";

const showsSomeone = (told: Sentence): boolean =>
  has(told, SOMEONE) || told.tokens.some(({ key, tag }) => !tag && told.pack.story.people.has(key));

function pointsElsewhere(told: Sentence): boolean {
  const nouns = told.tokens.filter((token) => !token.tag && isCapitalised(token)).map(({ key }) => key);
  const isPerson = (noun: string): boolean =>
    told.pack.story.titles.has(noun) || (PERSON.test(noun) && !THING.test(noun) && !MORE_THINGS.has(noun));
  return has(told, ELSEWHERE) || nouns.some((noun) => isPerson(noun) && !told.pack.words.functionWords.has(noun));
}

/** "Ein Gendarm tritt näher" and "Im Stein steht:" give the next line to someone else. */
const isAboutSelf = (told: Sentence): boolean =>
  told.voice === "action" || has(told, "SELF | sie | er | ich | ihre* | seine*");

/**
 * The sentences for the user, each with the position up to which it is so. A rule flags a single word with no earlier
 * reply to lean on, so with others about, a line of dialogue must call the user or follow a turn to them.
 */
export function linesForUser(reading: Reading): [Sentence, number][] {
  const likely = new Map(forTheUser(reading));
  const outer = reading.sentences.filter(({ inline }) => !inline);
  const isAlone = !outer.some((one) => isTold(one) && showsSomeone(one));
  const following = new Map<Sentence, Sentence | undefined>();
  let [lead, next]: (Sentence | undefined)[] = [];
  for (const sentence of outer.toReversed()) {
    following.set(sentence, next);
    if (isTold(sentence)) next = sentence;
  }
  return outer.flatMap((sentence): [Sentence, number][] => {
    if (isTold(sentence)) lead = sentence;
    const end = likely.get(sentence);
    const [before, after] = [lead, following.get(sentence)].map((one) =>
      one?.line === sentence.line ? one : undefined,
    );
    if (sentence.marks !== "quotes")
      return end === undefined || (before && showsSomeone(before)) ? [] : [[sentence, end]];
    if (sentence.voice !== "speech" || reading.voicesAll) return [];
    const beside = (after && /^\P{L}*\p{Ll}/u.test(after.text) ? after : before) ?? after;
    if (beside && !isAboutSelf(beside)) return [];
    const isPlain = isAlone && ![before, beside].some((one) => one && pointsElsewhere(one));
    if (end !== undefined && isPlain) return [[sentence, end]];
    const isTurned = has(sentence, CALLS_USER) || (beside !== undefined && has(beside, TURNS_TO_USER));
    return isTurned && !callsAnother(sentence) ? [[sentence, sentence.end]] : [];
  });
}
