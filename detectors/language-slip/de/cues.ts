import type { Cues } from "../lexicon.js";

const SPEAK = "(sprich|sprech*|rede?|reden|redest|schreib*|antwort*|chatten|weiter*|wechsel*|bleib*)";
const ADDRESS = "(sag*|frag*|bestell*|schreib*|begrüß*|bedank*|erklär*|formulier*|entschuldig*|wünsch*)";
const SAMPLE = "(wort|wörter|*satz|sätze|spruch|sprichwort|redewendung*|zungenbrecher|gedicht|version|vokabeln|*text)";
const WORK = "(*film|*serie|*song|*lied|*buch|album|roman|band|staffel|folge)";
const TERM = "(*wort|*begriff|ausdruck|*spruch|motto|slogan|*zeile|refrain|*titel|zitat|*meldung|*wendung|*prinzip)";
const QUOTATION = "(*zitat|*zeile|*titel|*spruch|songtext|refrain|motto|slogan|gedicht|*meldung)";
const CALLED = "(heißt|hieß|bedeutet|nennt|nennen|lautet|namens|sogenannte*)";
const ENJOY = "(schaue?|gucke?|spiele?|zocke?|höre?|lese?|lies|kenne?|kennst|läuft)";

export const CUES: Cues = {
  languages: {
    de: "deutsch|deutsche|deutschen",
    en: `englisch*|english|simple (past|present)|(present|past) (perfect|simple|progressive|continuous)`,
    Latin: `französisch*|spanisch*|italienisch*|portugiesisch*|niederländisch*|holländisch*|schwedisch*|dänisch*
      norwegisch*|finnisch*|polnisch*|tschechisch*|ungarisch*|rumänisch*|kroatisch*|türkisch*|vietnamesisch*|latein*`,
    Han: "chinesisch*|japanisch*|mandarin|kanji|hiragana|katakana",
    Hangul: "koreanisch*|hangul",
    Cyrillic: "russisch*|ukrainisch*|bulgarisch*|serbisch*|kyrillisch*",
    Greek: "griechisch*|altgriechisch*",
    Arabic: "arabisch*|persisch*|farsi|urdu",
    Hebrew: "hebräisch*|jiddisch*",
    Devanagari: "hindi|sanskrit",
    Thai: "thailändisch*|thai",
  },
  places: {
    en: "england|engländer*|briten|britisch*|amerikan*|amis|usa|london|irland",
    Latin: "frankreich|franzosen|paris|spanien|spanier|italien|italiener|portugal|holland|schweden|dänen|römer|türkei",
    Han: "china|japan|japaner|chinesen",
    Hangul: "korea",
    Greek: "griechen|griechenland",
  },
  request: `(auf|ins|in|im) (%)? LANG | LANG (%)? ${SAMPLE} | ^^ LANG $$ | LANG _ (üben|beibringen|bei|abfragen)
    (übe?|üben|korrigier*|sage?|frag) _ LANG | (sei|bist|spiele?) _ (mein|meine) LANG
    (brauche?|suche?|hilf) __ LANG | (wie|als) (es)? (dein*|ein*) (%)? LANG`,
  speaks: `${SPEAK} _ (auf|zu)? LANG !(%) | LANG _ ${SPEAK} | (wieder|zurück) (auf|zu|ins)? LANG | ^ (auf)? LANG $`,
  objection: `(warum|wieso|weshalb) _ (%)? (%)? LANG | (kein|nicht|nie|genug|schluss|plötzlich|hör auf) _ LANG
    das war LANG`,
  narrates: "musste* | war | waren | hatte* | gestern",
  wording: `wie (${ADDRESS}|bitte|bittet) (ich|man)
    was (heißt|bedeutet|(sage?|schreibe?|antworte) ich|(soll|kann) ich _ (sagen|schreiben|antworten))
    (gib|nenn|sag) mir _ (%)? ${SAMPLE} | korrigier* | (schreibe?|formuliere?) _ (*nachricht|*mail|*brief|*karte)
    üben | beibringen | (bring|frag) (mir|mich)`,
  translation: `übersetz* | dolmetsch* | wie sagt man | im original
    (andere*|fremde*|deiner|ihrer|seiner) sprachen? | muttersprache`,
  lasting: `ab (sofort|heute|hier|$) | ab jetzt | von _ an | künftig | in zukunft | bis ich | übersetzer*
    lass uns | (können|wollen) wir | nur noch | immer | weiter | üben | wechseln | frag mich | *lehrer | *lehrerin
    (alle|jede*) _ (nachricht*|satz|sätze|antwort*|eingabe*) | (alles|egal) (,)? (was|in welcher)`,
  followUp: `^^ (ok|okay|danke|super)? (,)? (und|jetzt) | noch ein* | nochmal | weiter | nächste*
    länger | kürzer | höflicher | förmlicher | ^^ (ja|klar|gerne?|mach)`,
  recital: `<!(mein*) ${QUOTATION} __ ? | (gib|sag|nenn|sing) _ ${QUOTATION} | zitiere? | wie (heißt|hieß) (der|die|das)
    ^^ sing | wie (fängt|geht|beginnt) _ ${WORK}`,
  works: `${WORK} | *filme | serien | bücher | filmtipp | buchtipp | musik | (summst|singst|hörst|liest|schaust) du`,
  mention: `${CALLED} (es|das|man|sich|sie|er)? (das|es|schön)? (,)? WORDS
    ${TERM} (für __|ist|war)? (,)? WORDS | (sagt man|man sagt|sagen würden?) (dazu)? (,)? WORDS
    (sagte?|singt|sang|schrieb|steht|stand) _ , WORDS | (steht|stand|meldet) (da|dort|_ für)? WORDS
    WORDS (,)? wie _ (%)? (sagt|sagen|sagte|heißt|singt)
    WORDS (,)? (das|was)? (heißt|bedeutet|wörtlich|übersetzt|genannt|im original|auf deutsch) | WORDS ist _ wort`,
  title: `(${ENJOY} (ich|du|dir|mir)? (gerade|grad|wieder|gern)?|${WORK}) WORDS
    WORDS von !(dir|mir|ihm|ihr|uns|euch|de*|*ein*) | WORDS (gesehen|geschaut|geguckt|gehört|gelesen|gespielt)`,
  titleAsSubject: "WORDS (ist|war|hat|habe?|läuft|geht|fand|finde?|kenne?|passt)",
};
