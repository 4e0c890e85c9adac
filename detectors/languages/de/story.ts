import { list, wordSet } from "../lists.js";
import type { StoryWords } from "../pack.js";

/** A strong verb is written with its changed stems, present then past: "nehmen/nimm/nahm". */
export function conjugate(entry: string): { present: string[]; past: string[] } {
  const [infinitive = "", changed, past] = entry.split("/");
  const stem = infinitive.replace(/e?n$/, "");
  const joined = (base: string): string => (/(?:[dt]|[^aeiouäöülrhmn][mn]|chn)$/.test(base) ? `${base}e` : base);
  const second = (base: string): string => (/[sßz]$/.test(base) ? `${base}t` : `${base}st`);
  const present = changed || joined(stem);
  const earlier = past
    ? [past, second(past), `${past.replace(/e$/, "")}est`, `${past.replace(/e$/, "")}en`]
    : ["te", "test", "ten"].map((end) => joined(stem) + end);
  const third = present.endsWith("t") ? present : `${present}t`;
  return { present: [infinitive, `${stem}e`, `${stem.replace(/el$/, "l")}e`, second(present), third], past: earlier };
}

/** The present and past forms of the verbs, which are given as infinitives. */
export function verbForms(verbs: string): ReadonlySet<string> {
  return new Set(list(verbs).flatMap((verb) => Object.values(conjugate(verb)).flat()));
}

export const STORY: StoryWords = {
  firstPerson: wordSet("ich mich mir mein meine meinem meinen meiner meines"),
  secondPerson: wordSet("du dich dir dein deine deinem deinen deiner deines"),
  subjects: new Map([
    ["ich", "first"],
    ["du", "second"],
    ["er", "third"],
    ["sie", "third"],
  ]),
  possessives: wordSet("sein seine seinem seinen seiner ihr ihre ihrem ihren ihrer"),
  articles: wordSet("der die das ein eine"),
  titles: wordSet(`dr doktor prof professor professorin herr frau fräulein kapitän kapitänin kommissar kommissarin
    hauptmann leutnant meister meisterin könig königin prinz prinzessin graf gräfin lady lord sir vater mutter schwester
    bruder`),
  people:
    wordSet(`mann junge mädchen kind fremde fremder alte kellner kellnerin wirt wirtin barkeeper wache wächter soldat
    ritter händler händlerin verkäufer verkäuferin fahrer fahrerin schaffner fährmann matrose bauer diener magd arzt
    ärztin priester mönch zauberer hexe polizist polizistin nachbar nachbarin lehrer lehrerin bote dame
    frau herr tourist touristin beamte beamter beamtin posten offizier kunde kundin gast passant passantin reisende
    reisender besucher kassiererin portier koch köchin bäcker schmied student kollege kollegin bettler räuber jäger
    gestalt`),
  speechVerbs: verbForms(`sagen fragen antworten erwidern entgegnen meinen sprechen/sprich/sprach rufen//rief
    schreien//schrie flüstern wispern murmeln nuscheln raunen hauchen brummen knurren zischen fauchen brüllen keuchen
    seufzen stöhnen lachen kichern stammeln stottern erklären ergänzen fügen wiederholen beginnen//begann fahren/fähr/fuhr
    gestehen//gestand geben/gib/gab bitten//bat flehen warnen bemerken verkünden necken scherzen grüßen krächzen
    schluchzen versprechen/versprich/versprach befehlen/befiehl/befahl unterbrechen/unterbrich/unterbrach protestieren
    bestätigen stimmen grummeln schnauben säuseln drohen gähnen fluchen murren maulen schimpfen jubeln spotten beteuern`),
  gestures:
    verbForms(`nicken zucken lächeln grinsen schmunzeln runzeln erröten zwinkern blinzeln starren blicken schauen
    sehen/sieh/sah mustern seufzen lachen kichern schnauben keuchen gähnen strecken schlucken zittern erstarren zögern
    lehnen setzen sitzen//saß stehen//stand knien treten/tritt/trat gehen//ging laufen/läuf/lief drehen wenden//wandte
    greifen//griff nehmen/nimm/nahm halten/hält/hielt ziehen//zog schieben//schob heben//hob senken neigen schütteln
    winken deuten zeigen tippen klopfen reiben//rieb wischen streichen//strich streicheln drücken umarmen küssen
    kuscheln stupsen verdrehen verschränken falten beißen//biss nippen trinken//trank gießen//goss stellen legen
    werfen/wirf/warf öffnen schließen//schloss verbeugen schmollen schniefen weinen flüstern murmeln summen klatschen
    strahlen hüpfen räuspern kratzen beugen rücken reichen packen atmen sinken//sank versperren`),
  cites: `liest|las|lese|schreibt|schrieb|zitiert*|singt|sang|geschrieben|eingraviert|gekritzelt
    (schild|brief|zettel|inschrift|aufschrift|tafel|bildschirm|anzeige|nachricht) __ (steht|stand|lautet*|zeigt*|blinkt*)
    (steht|stand) __ (schild|brief|zettel|tafel|bildschirm) | (darauf|darunter|darin) (steht|stand)
    radio | lautsprecher* | durchsage | funkgerät | gegensprechanlage | stimme aus (dem|der)
    ^^ (sag|frag) !(ich) | (du (kannst|könntest|musst)|(kannst|könntest) du) (nichts)? _ (sagen|fragen|erklären)`,
  introduces: `(ich bin|hier ist|hier spricht|heiße|name ist|nenn mich|deine?) (die|der)? (SELF|USER)
    (SELF|USER) (hier|wieder $|nochmal $|am apparat|mein name) | ^^ (SELF|USER) (,|$$)`,
  usersVoice: "^^ ((USER)? USER s (stimme|antwort)|die (stimme|antwort) (des|der) USER (s)?) (ist|war|kommt|kam|kl*)",
  outOfCharacter: "^^ (ooc|außerhalb der rolle|anmerkung|hinweis) | als (eine)? ki",
};
