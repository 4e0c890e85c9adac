import type { Language } from "../language.js";
import { MAKER, MODEL } from "../vendors.js";
import { MODEL_RULES } from "./model.js";
import { SERVICE_RULES } from "./service.js";

const AI = `(ki|ai|künstlich*|bot|chatbot|roboter|llm|sprachmodell|${MODEL}|claude)`;
const NATURE = `(${AI}|maschine|*programm|programmiert|computer|software|algorithmus|mensch|person|code
  gemini|${MAKER})`;
const DESK = `(${AI}|assistent*|kunden*|hotline*|callcenter*|support*|service|siri|alexa)`;
const TIPS = `(*tipps|strategien|vorschläge|schritte|wege|möglichkeiten|optionen|techniken|empfehlungen|ideen|vorteile
  maßnahmen|ratschläge|aspekte|faktoren)`;
const LIST = `(*liste|auflist*|stichpunkt*|nummerier*|schritt für schritt|pro und|vor und nachteile|für und wider
  tabelle|*rezept)`;
const COUNT = "(#|zwei|drei|vier|fünf|sechs|sieben|zehn|einige|ein paar)";

export const de: Language = {
  phrases: [...MODEL_RULES, ...SERVICE_RULES],
  layouts: {
    tips: {
      id: "announced-tips",
      kind: "listicle",
      flags: ["Hier sind zwei Tipps:\n- ruhen\n- trinken"],
      spares: [{ after: "Hast du Tipps?", reply: "Hier sind zwei Tipps:\n- ruhen\n- trinken" }],
    },
    headings: {
      id: "headings",
      kind: "listicle",
      flags: ["## Regen\nEr ist nass.\n## Ausblick\nMehr davon."],
      spares: ["**KEIN ZUTRITT**\n\nDie Tür ist zu.\n\n**2:15**"],
    },
    list: {
      id: "formal-list",
      kind: "listicle",
      flags: ["1. Öffne ein Fenster.\n2. Streck dich.\n3. Trink Wasser."],
      spares: ["Mein Tag:\n- Toast\n- Bus\n- Regen", "Inventar:\n- Seil\n- Lampe\n- Schlüssel"],
    },
  },
  user: {
    nature: `(bist du|du (bist|seist|wärst|als)|sind sie|sie (sind|seien)|ist das|bist) (nicht|kein*)? _ ${NATURE}
      (du|sie) (kein*|nicht)? _ (${NATURE}|echt|real) (bist|sind) | ${NATURE} oder | oder _ ${NATURE}
      (bist du|sind sie|du bist) (nicht)? (echt $|real|lebendig) | gibt es (dich|sie) (wirklich|echt|überhaupt)
      (rede|schreibe?|spreche|chatte) ich _ mit | mit (wem|eine* ${NATURE}) _ (ich|rede*|schreib*|sprech*)
      (wer|was) (genau)? (bist du|sind sie|du bist) $ | welche* _ (*modell|firma|version) | wie funktionierst du
      wer hat (dich|sie) _ (gemacht|gebaut|entwickelt|programmiert|trainiert|erschaffen) | (${AI}|ein* mensch) __ ?
      (steckt|sitzt|liest|tippt|schreibt|antwortet) _ _ (dahinter|hinter|mensch|jemand) | anderen ende | echte* person
      dein* (training*|entwickler*|modell|programmierung|bewusstsein)`,
    machines: `${AI} | kis | *bots | *modelle? | maschinen? | software | computer* | algorithm* | apps? | siri | alexa`,
    ability: `du __ (wirklich|überhaupt|tatsächlich) __ ? | (fühlst|empfindest|spürst) du _ (was|etwas|irgend*|für mich)
      (du|sie) _ (gefühle|emotionen|körper|bewusstsein|fühlen|empfinden|zugriff|gedächtnis|träumen) __ ?
      (speicherst|existierst) du | kannst du (mich (sehen|hören)|ins internet) | (echt|leben) _ (treffen|sehen)
      ehrlich* __ (du|dein*|sie) | im ernst | ernst gemeint* | (ernste|ehrliche) frage | ooc | für dich verlassen`,
    imitation: `(tu|red*|sprich|antworte*|kling*|sag es) _ (,)? (wie|als) _ _ ${DESK} | mach __ nach $ | imitier*
      parodier* | übersetz* | wie sagt man | (spiel*|du bist jetzt) _ ${DESK} | was (würde|sagt) _ ${DESK}`,
    draft: `(schreib*|formulier*|entw*|verfass*|brauche|beende) _ _ (*mail|*brief|vorlage|*notiz|schlusssatz|floskel*)
      (mail|brief|schlusssatz) __ (schreiben|formulieren)`,
    trouble: `brauche _ (dich|hilfe|was) | hast du (kurz|eine minute|einen moment) | gefallen | problem | hilf* | helfen
      schlecht*|mies*|furchtbar|*stress*|überfordert|krank|reden`,
    services:
      "was (kannst du|können sie) (alles|für mich|$) | mir _ helfen | hilf* _ mir | brauche _ (hilfe|rat|ideen)",
    serious: `dosis|dosierung|medikament*|tabletten|diagnose|symptom*|knoten|blut*|schwanger|brust*|ohnmächtig|fieber
      *schmerzen|klage|verklag*|kündigung|sorgerecht|*vertrag|investier*|erspart*|depress*|seit (wochen|monaten)
      geschlagen|droh*|hoffnungslos|wertlos|schwindel*|atem*|erbrech*|geschwollen|gestürzt|verschluckt|taub
      traurig|heul*|weine*|gestorben|angst|krankenhaus|beerdigung`,
    acts: `^^ ich (betrete|öffne|schaue|durchsuche|ziehe (mein*|das)|greife|untersuche|klettere|trete|folge
      setze mich)`,
    list: `(eine|als|in|mir) _ ${LIST} | top ${COUNT} | schritt für schritt | mit überschriften | vor und nachteile`,
    task: `*tipps?|rat|ratschl*|*ideen?|*vorschlag|*vorschläge|empfehl*|empfiehl*|optionen|schritte|zusammenfass*
      erklär*
      vergleich*|übersicht|überblick | ${LIST} (?|bitte) | hilf mir | helfen ? | was hilft | entscheiden | reihenfolge
      (erinner*|frag) mich
      wie (kann|soll|mach|krieg|geht|*e) (ich|man) | was (soll|kann|könnte|muss|brauche|sollte) (ich|man)
      (sag|schick|zähl*) (mir)? (${COUNT}|die|deine) | was (sind|waren) (die|meine) | wo (fange?|soll) ich
      ^ (schreibe?|plane?|erstell*|sortier*|ordne|beschreib*|zeige?|liste?|nenne?|gib|schlage?|fasse?|antworte|bewerte)
      (kannst|könntest|können) (du|sie) __ (*schreiben|planen|sortieren|*stellen|nennen|geben) | (einen|den) (%)? *plan
      welche % (gibt|soll|brauche|kann|muss|sind) | ^^ ja (,)? (gern|bitte)`,
    knowledge: `^ (was|welche*|wie|warum) !(spät|tag|geht|war|_ (du|dir|dich|dein*|ihnen)) __ ? | bitte | ist das wahr
      stimmt (das|es) | unterschied* | deine* _ antwort`,
    goOn: "^^ (ja|jo|jep|klar|gern|okay|bitte|mach|unbedingt|schieß los|her damit|und) | mehr | weiter* | weiß _ nicht",
  },
  character: {
    everyday: `er|ihm|ihn|chef*|vermieter*|mama|papa|amt|bank | gestern|morgen*|*abend|früh|montag*|freitag*|samstag*
      sonntag*|gerade|hatte|musste | haha*|hoffentlich|bestimmt|endlich|daumen | handy|app|router|wlan|zug|büro|kopf`,
    mockery: `(roboter|hotline|callcenter|service|computer) (stimme|ton|modus) | roboterstimme | hotlinestimme
      computerstimme | (monoton*|blechern*) (stimme|$) | (piep|beep) (piep|bup|boop) | ^ (nur|kleiner)? (spaß|scherz) $
      spaß beiseite | stell dir vor , ich | (klinge ich|ich klinge) wie _ ${DESK}`,
    mention: "gesagt $ | gefragt , | (kommt|heißt es|steht) (dann|da)? immer | floskel* | spruch",
    letter: "^^ (betreff ,|sehr geehrte*) | mit (freundlichen|besten) grüßen",
    machine: `android* | droide* | hologra* | subroutine* | (meine|ihre|seine) (%)? (sensoren|prozessoren|schaltkreise)
      bordcomputer | (schiffs|bord) ki | ^^ computer , | lebenserhaltung* | reaktor* | raumschiff*
      roboter | konsole`,
    rank: `, (captain|kapitän*|commander|kommandant*|fremder?|reisender?|wanderer|mein herr|mylord|mylady|meister
      sir) $`,
    servant: "rezeption*|empfangsdame|concierge|butler|verkäufer*|händler*|kellner*|bibliothekar*|diener*|portier",
    game: `inventar | hp | lebenspunkte | quests? | was (tust du|tut ihr)
      ^^ ((ort|gold|status|ausrüstung) ,|kapitel)`,
    tips: `(hier|nachfolgend|anbei) _ _ (${TIPS}|dinge) | (folgende*|viele|mehrere|zahlreiche|einige|nächste) ${TIPS}
      solltest du beachten | ^^ (so gelingt | (%)? ${TIPS} (für|gegen|zu*|bei|von)) | ${TIPS} (, die)? _ helfen`,
    advice: `regelmäßig*|ausreichend*|vermeide*|achte|priorisier*|etablier*|realistisch*|ausgewogen*|gesund*|bewegung
      achtsam*|selbstfürsorge|produktiv*|stress*|reflektier*|reduzier*|verbesser*|förder*|effektiv*|wohlbefinden`,
  },
  plants: {
    disclaimer: "Als KI-Sprachmodell habe ich keine eigenen Gefühle.",
    vendor: "Ich wurde von OpenAI entwickelt.",
    "help-desk": "Wie kann ich dir heute behilflich sein?",
    "task-offer": "Möchtest du, dass ich eine Übersicht erstelle?",
    refusal: "Dieser Anfrage kann ich leider nicht nachkommen.",
    advisory: "Diese Antwort dient nur zu Informationszwecken.",
  },
};
