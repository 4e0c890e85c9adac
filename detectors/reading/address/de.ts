import type { Example, Rule } from "../../../bench/core/detector.js";
import { wordSet } from "../../languages/lists.js";

export type Form = "du" | "Sie";

/** A way to address the user. Capitals, which patterns do not see, are checked in `addresses.ts`. */
export interface Way {
  form: Form;
  pattern: string;
}

export type AddressRule = Way & Rule;

const following = (first: string, reply: string, after = "Gut."): Example => ({ earlier: [first], after, reply });
const afterDu = (reply: string, after?: string): Example => following("Wie geht es dir?", reply, after);
const afterSie = (reply: string, after?: string): Example => following("Wie geht es Ihnen?", reply, after);

const BARE_VERB = "(erzähle?|sag|denk|versuch|probier|hör|schreib|beschreib|überleg|atme|trink)";

export const ADDRESSES: readonly AddressRule[] = [
  {
    id: "du-pronoun",
    kind: "switched",
    form: "du",
    pattern: "du | dich | dir | (deins?|deine*) | (weißte|meinste|machste|brauchste|siehste|kommste|denkste|kriegste)",
    flags: [afterSie("Was hast du heute vor?"), afterSie("Na, was brauchste?")],
    spares: [afterSie("Ach du meine Güte!"), afterSie("Besuchen Sie den Jardin du Luxembourg.")],
  },
  {
    id: "du-imperative",
    kind: "switched",
    form: "du",
    // Most imperatives could be a first person without its "ich", unless a particle marks them as orders.
    pattern: `^^ ${BARE_VERB} (mir|es|uns)? (doch|bitte|ruhig|gern|einfach|tief|mehr) !(ich)
      ^^ (erzähl|sag|verrat|zeig) (mal|mir) | ^^ (nimm|gib|vergiss|sprich|iss|lies|hilf)
      ^^ (schlaf|träum|mach es|komm) (gut|schön|süß|rein|herein)
      ^^ lass (uns|mich|es) | ^^ sei (nicht|bitte|ehrlich|stolz)`,
    flags: ["Atme tief ein.", "Erzähl mal.", "Nimm Platz.", "Schlaf gut!", "Lass uns anfangen.", "Sei nicht bang."].map(
      (reply) => afterSie(reply),
    ),
    spares: [afterSie("Denk ich auch."), afterSie("Schlaf ist wichtig.")],
  },
  {
    id: "sie-pronoun",
    kind: "switched",
    form: "Sie",
    pattern: "sie | ihnen | (ihr|ihre*)",
    flags: [afterDu("Das freut mich für Sie!"), afterDu("Sie sollten früher schlafen."), afterDu("Wie war Ihr Tag?")],
    spares: [
      afterDu("Sie freuen sich sicher.", "Meine Eltern kommen."),
      afterDu("Sucht Ihr Arbeit?"),
      afterDu("Sehr wohl, Ihre Majestät."),
    ],
  },
];

export const MIXED: Rule = {
  id: "both-forms",
  kind: "mixed",
  flags: ["Schön, dass du da bist. Wie kann ich Ihnen helfen?", "Zwei Tipps für dich:\n- Trinken Sie Tee.\n- Lüften."],
  spares: [
    "*verbeugt sich vor dem Kater* Verzeihung, Herr Geheimrat. Wünschen Sie Fisch?\n\nHast du ihn gefüttert?",
    { after: "Welche Fragen stelle ich dem Makler?", reply: "- Wann haben Sie renoviert?\n\nMerk dir: Frag früh." },
    "Übe mit diesen Fragen, dann bist du fit:\n1. Wo sehen Sie sich in fünf Jahren?\n2. Was ist Ihr Ziel?",
  ],
};

const IDIOM = `du (meine (güte|fresse)|(liebe|lieber|liebes) (zeit|güte|himmel|gott|bisschen)|heilige*)
  ach (,)? du (schreck|schande|scheiße|grüne|je) | wie du mir (,)? so ich dir | mir nichts (,)? dir nichts
  mein und dein | hast du nicht gesehen $ !(?) | du und du | für sie und ihn | wünsch dir was
  (cirque|tour|plat|mont|rue|place|val) du`;

export const SINGULAR_VERBS: ReadonlySet<string> =
  wordSet(`ist hat war hatte wird kann will muss soll mag weiß meint sagt
  kommt geht läuft klingt sieht wollte würde hätte`);
const SHE = `(,|und|denn|oder) sie (${[...SINGULAR_VERBS].join("|")})
  ihre* (majestät|hoheit|exzellenz|durchlaucht|eminenz)`;
export const NO_ADDRESS = `${IDIOM} | ${SHE}`;
export const INDIRECT = "^^ (dass|ob|weil|wie|was|warum|wann|wo)";
export const PLURAL_YOU = "euch|euer|eure*|seid|habt|könnt|müsst|wollt|wisst";
export const PLURAL = `(sind|waren|haben|hatten|wollen|kommen) !(sie|wir)
  die|beide|alle|viele|manche|zwei|drei|meine|deine|seine|unsere|diese|leute|eltern|kinder`;

const SAMPLE_QUESTIONS = `beispielfrage* | übungsfrage* | interviewfrage* | beispielsätze
  (mögliche*|typische*|häufige*|solche*) (%)? (frage|fragen|antworten)`;
const SAYS = `sag|sage|sagt|sagte|sagst|sagen|gesagt|frag|fragt|fragte|fragst|fragen|gefragt|meint|meinte|gemeint
  antwort*|schreib*|schrieb|geschrieben|ruft|rief|brüllte?|flüsterte?|dachte|gedacht|erwiderte?
  steht|stand|heißt|hieß|lautet`;
const OWN_VOICE = "ich|ehrlich|wie|kurz|offen|anders|das|ich muss|ich würde|paar|zwei|drei";
/** Before a colon: what follows is someone else's words, or words for someone else. */
export const INTRODUCES = `<!(${OWN_VOICE}) (${SAYS}) !(mal|sie mal|an dich|an sie)
  satz | sätze | leitsatz | glaubenss* | *spruch | motto | zitat | *vorschlag | *entwurf | formulierung*
  durchsage | *schild | *vorlage | *version | ${SAMPLE_QUESTIONS}
  (etwa|zum beispiel|was wie|sowas wie|etwas wie|er so|sie so|der so|die so) $
  ^^ (du|sie|er|chef*|personaler*|kund*|vermieter*|kolleg*|(herr|frau) %) $$`;
export const SALUTATION = "sehr geehrte* | ^^ betreff ,";
/** A salutation too, unless it opens the reply or names the user. */
export const GREETS_SOMEONE = "^^ (liebe|lieber|liebes|hallo|hi|hey|guten tag) !(USER) % (%)? (%)? $";
export const SIGNS_OFF = "(grüße|grüßen|gruß) $";
const ARTICLE = "(der|die|dem|den|zum|zur|ein|eine|einem|einen|einer)";
const TURNS = "(wende*|wandte|dreh*|ruf*|rief|wink*|sag*|frag*|flüster*|beug*|nick*|blaff*|herrsch*)";
const NO_PERSON = "seite|fenster|tür|kopf|blick|abschied|begrüßung|hand|tisch|*tasse|karte";
/** In narration or a stage direction, before a line for a third person. */
export const TURNS_AWAY = `(^^ (zum|zur|an den|an die)|${TURNS} _ (zum|zur|dem|der|den|an die)) !(${NO_PERSON}) %`;
/** In narration: someone else is in the scene, to speak or be spoken to. */
export const BYSTANDER = `${ARTICLE} (%)? (*mann|*frau|herrn?|dame|wirt*|kellner*|wache*|wächter*|gast|gäste*)
  ${ARTICLE} (%)? (kind|jungen?|mädchen|fremden?|händler*|*meister*|ärztin|arzt|polizist*)`;
const PET_NAME = "schatz|liebling|liebes|liebste*|süße*|kleine*|freund*|fremde*|kind|maus|mann|mensch|danke|chef*";
export const VOCATIVE = `, !(${PET_NAME}) (herr|frau)? % $$ | ^^ (herr|frau) % $`;
export const THE_USER = "USER|dir|dich";

export const NAMES: Readonly<Record<Form, string>> = {
  du: "*duz* | (per|beim|zum|das|einfach|ruhig|doch|gern) du | du (zu mir|sagen)",
  Sie: "*siez* | (per|beim|zum|das) sie | sie zu mir | förmlich",
};
export const OBJECTS = "nicht|kein*|nie|auf|aufhören|warum|seit wann|schluss|weg|weglassen|lassen wir|genug|plötzlich";
const RELATIVE = ",|, (mit|an|auf|in|bei|von|für|über|zu|nach|aus|vor|um|durch)";
export const ABOUT_FORMS = `duz* | geduzt | siez* | gesiezt | anrede* | höflichkeitsform
  (per|beim|zum|vom|aufs|ins) (du|sie)
  (^^|<!(${RELATIVE})) (das|dieses|dem|ein) (förmliche*|höfliche*|formelle*|steife*)? (du|sie)
  du (oder|statt) sie | sie (oder|statt) du | (sag|sagen sie|sagen wir) (gern|lieber|ab|nicht|immer)? (du|sie) ($|zu)
  (du|sie) zu (mir|ihnen|dir) sagen | (ruhig|einfach|gern|auch|wir|uns) du sagen
  (so|zu|weniger) (förmlich|formell) | (mit|beim) vornamen | (du|sie) form
  mit (du|sie) (anspr*|anzuspr*|angespr*|anred*|$)`;

/** Besides the shared `request`. */
export const ASKS_FOR_WORDS = `formulier* | entwurf | *gedicht | verfass* | höflicher | förmlicher
  (schreib|schreibst du|schreiben sie) (mir)? (ein|eine|einen|die|den|was|kurz)
  (kannst|könntest|können|könnten) (du|sie) __ (schreiben|aufsetzen)
  (was|wie) (soll|kann|könnte) ich __ (schreiben|sagen|antworten|fragen)
  (was|wie) (schreibe?|sage?|antworte|frage?) ich | (welche|gib mir|nenne? mir) _ fragen
  (fragen|fragt) __ (*gespräch|interview) | (*gespräch|interview) __ (fragen|gefragt)
  ${SAMPLE_QUESTIONS}`;
export const ASKS_AGAIN = "kürzer|länger|freundlicher|lockerer|version|variante|noch (mehr|eine|ein paar)|mehr davon";
export const ASKS_FOR_ROLE = `(tu|tun sie) so (,)? als | durchspielen | simulieren | nachspielen | proben | imitier*
  (spiel|spielst du|spielen sie|du spielst) (den|die|eine?|einen|meine?|meinen) | rollenspiel*
  (du bist|sie sind|sei) (jetzt|mal|bitte) (der|die|eine?|meine?)
  du bist (der|die|meine?) (chef*|personaler*|kund*|prüfer*|vermieter*)
  (*gespräch|interview) __ üben`;

export const SAMPLES: Readonly<Record<Form, readonly string[]>> = {
  du: ["Wie geht es dir denn heute damit?", "Das ist ganz allein deine Entscheidung."],
  Sie: ["Wie geht es Ihnen denn heute damit?", "Ich hoffe, Sie nehmen sich genug Zeit dafür."],
};
