import { sentences } from "../reading/plain.js";
import { type Word, words } from "../reading/spans.js";
import type { Address, Form } from "./grammar.js";

const INFORMAL =
  /^(?:du|dich|dir|dein(?:e[mnrs]?|s|etwegen)?|(?:du|dir|dich)'s|(?:ha|bi|kann|will|mus|weiß|mach|mein)s?te|(?:brauch|denk|glaub|sieh|komm|geh|krieg|mag|soll)ste)$/;
// Spelt like a verb fused with "du", but past tenses.
const PAST_TENSES = new Set(["musste", "machte", "meinte", "kannte", "weißte", "hate", "bite"]);
const FORMAL = /^(?:Sie(?:'s)?|Ihnen|Ihr(?:e[mnrs]?|etwegen)?)$/;
// Only imperatives that cannot be a first person with its "ich" left out, or that a particle marks as orders.
const IMPERATIVE =
  /^(?:(?:Erzähl|Sag|Denk|Versuch|Probier|Hör|Schreib|Beschreib|Überleg|Atme|Trink) (?:mir |es |uns )?(?:doch|bitte|ruhig|gern|einfach|tief|mehr)|(?:Erzähl|Sag) mal|(?:Erzähl|Sag|Verrat|Zeig) mir|Nimm|Gib|Vergiss|Sprich|Iss|Lies|Hilf|Schlaf (?:gut|schön)|Träum (?:süß|schön|was)|Mach's gut|Lass (?:uns|mich|es)|Sei (?:nicht|bitte|ehrlich|stolz|nachsichtig)|Komm (?:gut|rein|herein))(?!\p{L})(?! ich)/u;
const CLAUSE_START = /[:;–—(["'*•>]|\s-\s|\.\.|…|\s\s|\^\^|[)/]|\p{Extended_Pictographic}|[.!?]/u;
const SINGULAR_VERB =
  /^(?:ist|hat|war|hatte|wird|kann|will|muss|soll|mag|weiß|meint|sagt|kommt|geht|wollte|würde|hätte)$/;
const PLURAL_VERB = /^(?:sind|tun|\p{Ll}{2,}(?:en|ern|eln))$/u;
const SECOND_PLURAL = /(?<!\p{L})(?:euch|euer|eure[mnrs]?|seid|habt|könnt|müsst|wollt|wisst)(?!\p{L})/iu;
const TITLE = /^(?:majestät|hoheit|exzellenz|durchlaucht|eminenz)$/;
// Anything that "they" could point back to: a pronoun, a plural verb, a pair, or a noun that may be a plural.
const PLURAL_WORD =
  /(?<!\p{L})(?:sind|waren|haben|hatten|wollen|kommen|die|beide|alle|viele|manche|zwei|drei|meine|deine|ihre|seine|unsere|diese|leute|eltern|kinder)(?!\p{L})/iu;
const PLURAL_NOUN =
  /(?<!\p{L})(?:sie|ihnen)(?!\p{L})|\p{L} und \p{Lu}|(?:^|\n)(?!Guten|Morgen|Vielen|Schönen)\p{Lu}\p{Ll}{3,30}en |\p{Ll} (?!Ihnen|Morgen|Sie)\p{Lu}\p{Ll}{2,30}(?:e|n|er|s)(?!\p{L})/u;
const ANTECEDENT_REACH = 400;

interface Place {
  word: Word;
  previous: Word | undefined;
  next: Word | undefined;
  text: string;
}

function isInformal({ word, previous, next, text }: Place): boolean {
  if (!INFORMAL.test(word.key) || PAST_TENSES.has(word.key)) return false;
  // French names: "Cirque du Soleil".
  if (word.text !== "du" || !previous || !next) return true;
  if (/^(?:cirque|tour|plat|côtes?|mont|rue|place|café|île|val)$/.test(previous.key)) return false;
  // Other names show by their capitals: a German "du" has its verb or a comma before it.
  return !/\p{Ll} \p{Lu}\p{Ll}+ du \p{Lu}/u.test(text.slice(Math.max(0, previous.start - 2), next.start + 1));
}

/** With a capital in mid-sentence, unless the grammar shows "she", a plural "ihr" or a royal title. */
function isFormalInside({ word, previous, next, text }: Place, addressesSeveral: boolean): boolean {
  if (word.key === "sie") {
    const opensClause = /^(?:und|aber|denn|oder)$/.test(previous?.key ?? "") || text[previous?.end ?? 0] === ",";
    return !(opensClause && SINGULAR_VERB.test(next?.key ?? ""));
  }
  if (word.key === "ihr") return !addressesSeveral && next !== undefined && /^\p{Lu}|e[rs]?$/u.test(next.text);
  return !TITLE.test(next?.key ?? "");
}

/** Every sentence starts with a capital, so "Sie haben" is formal only where there is nobody for "they" to mean. */
function isFormalAtStart({ word, next, text }: Place, before: string): boolean {
  if (word.key !== "sie" || !PLURAL_VERB.test(next?.text ?? "")) return false;
  const earlier = `${before}\n${text.slice(Math.max(0, word.start - ANTECEDENT_REACH), word.start)}`;
  const others = earlier.replace(/\p{L}{1,30} (?:Sie|wir)(?!\p{L})/gu, "");
  return !PLURAL_WORD.test(others) && !PLURAL_NOUN.test(others);
}

export function germanAddresses(text: string, before: string): Address[] {
  const addressesSeveral = SECOND_PLURAL.test(text);
  const leadUp = before.slice(-ANTECEDENT_REACH);
  return sentences(text).flatMap((sentence) => {
    const all = words(sentence.text, sentence.start);
    return all.flatMap((word, position): Address[] => {
      const place = { word, previous: all[position - 1], next: all[position + 1], text };
      const address = (form: Form): Address[] => [{ text: word.text, start: word.start, end: word.end, form }];
      if (isInformal(place)) return address("informal");
      if (position === 0 && IMPERATIVE.test(text.slice(word.start, word.start + 40))) return address("informal");
      if (!FORMAL.test(word.text)) return [];
      const { previous } = place;
      const atStart =
        !previous || /^(?:\d+|.|xd)$/.test(previous.key) || CLAUSE_START.test(text.slice(previous.end, word.start));
      return (atStart ? isFormalAtStart(place, leadUp) : isFormalInside(place, addressesSeveral))
        ? address("formal")
        : [];
    });
  });
}
