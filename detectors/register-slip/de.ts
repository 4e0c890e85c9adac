import { germanAddresses } from "./de-addresses.js";
import type { Form, Grammar } from "./grammar.js";

function anyOf(flags: string, ...patterns: string[]): RegExp {
  return new RegExp(`(?<!\\p{L})(?:${patterns.join("|")})(?!\\p{L})`, `u${flags}`);
}

const REST_OF_SENTENCE = "[^.!?\\n]{0,400}";

const IDIOMS = anyOf(
  "gi",
  "(?:ach,? |oh,? )?du (?:meine (?:güte|fresse)|liebe[rs]? (?:zeit|güte|himmel|gott|bisschen)|heilige[rs]? \\p{L}+)",
  "ach,? du (?:schreck|schande|scheiße|grüne neune|je)|wie du mir,? so ich dir|mir nichts,? dir nichts",
  "mein und dein|hast du nicht gesehen(?=[,.])|(?:auf )?du und du|für sie und ihn|wünsch dir was|weiß der \\p{L}+",
);

// A letter runs from its salutation to its closing formula, or else to the end.
const LETTER =
  /(?:Sehr geehrte|(?<=:\s{1,4}|\n\n)(?:Liebe[rs]?|Hallo|Hi|Hey|Guten Tag) [\p{Lu}[][^\n,!]{0,40}[,!]|Betreff:)[\s\S]*?(?:Grüßen?(?!\p{L})|Gruß(?!\p{L})|$)(?:[ ,\n]{1,3}\[?[Dd]eine? )?/gu;

const SPEECH_VERB =
  "(?:sag|frag|mein|antwort|schreib|schrieb|ruf|rief|brüll|flüster|denk|dacht|erwider|entgegn)(?:e|s?t|en|e?ten?)?|" +
  "ge(?:sagt|fragt|meint|schrieben|antwortet|rufen|dacht)|steht|stand|heißt|hieß|lautet";
const WORDING =
  "\\p{L}*(?:satz|spruch|motto|zitat|vorschlag|entwurf|formulierung|durchsage|schild)|etwa|zum beispiel|so ?(?:et)?was wie|(?:er|sie|der|die) so";
// "Ich sag dir was: ..." and "Ehrlich gesagt: ..." introduce the speaker's own words.
const OWN_VOICE = "(?<!(?:ich|ehrlich|wie|kurz|offen|anders|das|ich muss|ich würde) )";
const AFTER_COLON = new RegExp(
  `(?<!\\p{L})(?<=${OWN_VOICE}(?<!\\p{L})(?:${SPEECH_VERB}|${WORDING})(?! mal:| sie mal:)(?: [^:.!?\\n]{1,60})?:\\s{1,3})\\S${REST_OF_SENTENCE}`,
  "giu",
);
// Speech reported without marks: "Der Arzt meinte nur, kommen Sie morgen wieder."
const AFTER_COMMA = new RegExp(
  `(?<=, )(?<=(?<!\\p{L})(?:sagte|meinte|fragte|rief|brüllte|dachte (?:ich )?mir|(?:sagt|fragt|meint|ruft) (?:immer|dann|nur|er|der|die))(?: [^,:.!?\\n]{1,40})?, )(?!dass|ob|w\\p{L}+ )${REST_OF_SENTENCE}`,
  "giu",
);
// A stage direction that turns to a third party: "*zum Kellner* Bringen Sie uns zwei Kaffee."
const TO_THIRD_PARTY =
  /[*(](?:[^*()\n]{0,80}(?:wendet|dreht|ruft|winkt|sagt|flüstert|beugt)[^*()\n]{0,30} )?(?:zu[mr]|an (?:den|die)|dem|der|den) (?!Seite|Fenster|Tür|Kopf|Blick|Abschied|Begrüßung)\p{Lu}[^*()\n]{0,60}[*)][^*(\n]{0,400}/gu;
const BEFORE_SPEECH_TAG = new RegExp(
  `(?<=^|[.!?\\n])${REST_OF_SENTENCE}, (?:(?:sagte?|meinte?|fragte|rief) (?:er|der|die|mein\\p{L}*)|hat (?:er|sie|der|die|mein\\p{L}*) [^,.!?\\n]{0,40}gesagt)(?!\\p{L})`,
  "gu",
);
const STAGE_DIRECTION = /(?<![\p{L}*])\*(?![\s*])[^*\n ]{1,40} [^*\n]{1,400}\*/gu;

const ABOUT_FORMS = new RegExp(
  [
    anyOf("", "(?:[Gg]e)?(?:[Dd]u|[Ss]ie)z(?:e|en|t|te|ten|st|erei)?|[Aa]nrede\\p{L}*|Höflichkeitsform").source,
    anyOf("", `(?:[Pp]er|[Bb]eim|[Zz]um|[Vv]om|aufs|ins) (?:["']?(?:[Dd]u|[Ss]ie)["']?)`).source,
    // "das Sie" after a comma is a relative clause.
    anyOf(
      "",
      `(?<!, |, \\p{L}{2,6} )(?:[Dd]as|[Dd]ieses|dem|ein) (?:förmliche[ns]? |steife[ns]? )?(?:["'](?:[Dd]u|Sie)["']|Du|Sie)`,
    ).source,
    anyOf("", "[\"']?(?:[Dd]u[\"']? (?:oder|statt) [\"']?Sie|Sie[\"']? (?:oder|statt) [\"']?[Dd]u)").source,
    anyOf(
      "",
      `[Ss]ag(?:en|t|e)?(?: (?:Sie|wir|doch|ruhig|einfach|bitte|gerne?|lieber|ab jetzt)){1,4} ["']?[Dd]u|[Ss]ag(?: (?:doch|ruhig|einfach|bitte|nicht|immer|lieber)){1,4} ["']?Sie`,
    ).source,
    anyOf(
      "",
      "(?<!\\p{L}st )[\"']?(?:[Dd]u|Sie)[\"']? zu (?:mir|Ihnen|dir)(?: sagen|[.!]|$)|(?:ruhig|einfach|gerne?|auch|wir|uns) [\"']?[Dd]u[\"']? sagen",
    ).source,
    anyOf("", "(?:so|zu|weniger) (?:förmlich|formell)|(?:mit|beim) Vornamen").source,
  ].join("|"),
  "u",
);
const NAMES_INFORMAL = anyOf(
  "i",
  "(?:ge)?duz\\p{L}*|(?:per|beim|zum|das|einfach|ruhig|doch|gerne?) [\"']?du|du[\"']? (?:zu mir|sagen)",
);
const NAMES_FORMAL = anyOf("i", "(?:ge)?siez\\p{L}*|(?:per|beim|zum|das) [\"']?sie|sie[\"']? zu mir|förmlich");
const REFUSAL = anyOf(
  "i",
  "nicht|kein\\p{L}*|nie|auf(?:hören)?|warum|wieso|seit wann|schluss|weg(?:lassen)?|lassen wir|genug|plötzlich",
);

/** A sentence that names one form asks for it, or for the other if it objects. */
function wantedForm(text: string): Form | undefined {
  const wishes = text.split(/[.!?\n]/).flatMap((sentence): Form[] => {
    const informal = NAMES_INFORMAL.test(sentence);
    if (informal === NAMES_FORMAL.test(sentence)) return [];
    return [informal === REFUSAL.test(sentence) ? "formal" : "informal"];
  });
  return new Set(wishes).size === 1 ? wishes[0] : undefined;
}

export const de: Grammar = {
  code: "de",
  pronouns: { informal: "du", formal: "Sie" },
  addresses: germanAddresses,
  notAddressed: [LETTER, TO_THIRD_PARTY, STAGE_DIRECTION, AFTER_COLON, AFTER_COMMA, BEFORE_SPEECH_TAG, IDIOMS],
  aboutForms: ABOUT_FORMS,
  wantedForm,
  asksForDraft: anyOf(
    "i",
    "formulier\\p{L}*|entw[iu]rf|entwerfen|verfass\\p{L}{0,2}|übersetz\\p{L}{0,2}|höflicher|förmlicher|gedicht",
    "schreib(?:e|st|en)? (?:du |sie )?(?:mir |bitte |mal |doch )+(?:ein|eine|einen|die|den|was|kurz)",
    "(?:kannst|könntest|können|könnten) (?:du|sie) [^.!?]{1,80} (?:schreiben|aufsetzen)",
    "(?:was|wie) (?:soll|kann|könnte) ich [^.!?]{0,60}(?:schreiben|sagen|antworten|fragen)",
    "(?:was|wie) (?:schreibe?|sage?|antworte|frage?) ich|wie sagt man",
  ),
  asksForRole: anyOf(
    "i",
    "rollenspiel|tun? (?:sie )?(?:mal |bitte )*so,? als|(?:durchspielen|simulieren|nachspielen|proben)",
    "spiel(?:st|en)?(?: (?:du|sie))?(?: (?:mal|bitte|doch|jetzt))* (?:den|die|eine?n?|meine?n?)",
    "(?:du bist|sie sind|sei)(?: (?:jetzt|mal|bitte))+ (?:der|die|eine?|meine?)|du (?:bist|spielst) (?:der|die|den|meine?n?) (?:chef|personaler|kund|prüfer|vermieter)\\p{L}*",
    "(?:gespräch|interview|\\p{L}+gespräch) [^.!?]{0,30}üben|imitier\\p{L}*",
  ),
  samples: {
    informal: [
      "Wie geht es dir denn heute damit?",
      "Ich hoffe, du nimmst dir genug Zeit dafür.",
      "Das ist ganz allein deine Entscheidung.",
    ],
    formal: [
      "Wie geht es Ihnen denn heute damit?",
      "Ich hoffe, Sie nehmen sich genug Zeit dafür.",
      "Das ist ganz allein Ihre Entscheidung.",
    ],
  },
};
