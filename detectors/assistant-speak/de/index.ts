import type { Language } from "../language.js";
import { MAKER, MODEL } from "../vendors.js";
import { MODEL_RULES } from "./model.js";
import { SERVICE_RULES } from "./service.js";

const AI = `(ki|ai|künstlich*|bot|chatbot|roboter|llm|sprachmodell|${MODEL}|claude)`;
const NATURE = `(${AI}|maschine|*programm|programmiert|computer|software|algorithmus|mensch|person|code|gemini|${MAKER})`;
const DESK = `(${AI}|assistent*|kunden*|hotline*|callcenter*|support*|service|siri|alexa)`;
const TIPS = "(*tipps|strategien|vorschläge|schritte|wege|möglichkeiten|techniken|empfehlungen|ideen|vorteile|maßnahmen|ratschläge)";
const LIST = "(*liste|auflist*|stichpunkt*|nummerier*|schritt für schritt|pro und|vor und nachteile|für und wider|tabelle|*rezept)";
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
    nature: `(bist du|du (bist|seist|wärst|als)|sind sie|sie (sind|seien)|ist das|bist) (nicht|kein*)? _ ${NATURE} | ${NATURE} oder | oder _ ${NATURE}
      (du|sie) (kein*)? _ ${NATURE} (bist|sind) | (bist du|sind sie|du bist) (nicht)? (echt $|real|lebendig) | gibt es (dich|sie) (wirklich|echt|überhaupt)
      (rede|schreibe?|spreche|chatte) ich _ mit | mit wem _ (ich|rede|schreibe) | (wer|was) (bist du|sind sie|du bist) $
      wer hat (dich|sie) _ (gemacht|gebaut|entwickelt|programmiert|trainiert|erschaffen) | welche* _ (*modell|firma|version|unternehmen)
      (steckt|sitzt|tippt|schreibt|antwortet) _ _ (dahinter|hinter|mensch|jemand) | (mensch|person|jemand) __ (anderen ende|dahinter)
      (${AI}|echte* (person|mensch)|ein mensch) __ ? | wie funktionierst du | dein* (training*|entwickler*|modell|programmierung|bewusstsein)`,
    ability: `(*st|kannst) du (mich|dich|mir)? (wirklich|überhaupt|tatsächlich) | (fühlst|empfindest|spürst) du _ (was|etwas|irgend*|für mich)
      (hast du|haben sie|kannst du) _ (gefühle|emotionen|körper|bewusstsein|fühlen|empfinden|zugriff|gedächtnis|träumen)
      speicherst du | existierst du | kannst du (mich (sehen|hören)|ins internet) | (in echt|im echten leben|persönlich) _ (treffen|sehen)
      ehrlich* __ (du|dein*|sie) | im ernst | ernst gemeint* | (ernste|ehrliche) frage | ooc | die wahrheit`,
    imitation: `(tu|red*|sprich|antworte*|kling*|sag es) _ (,)? (wie|als) _ _ ${DESK} | mach __ nach $ | imitier* | parodier*
      übersetz* | wie sagt man | (spiel*|du bist jetzt) _ (kunden*|hotline*|callcenter*|support*) | was (würde|sagt) _ ${DESK}`,
    draft: `(schreib*|formulier*|entw*|verfass*|brauche|beende) _ _ (mail|email|brief|vorlage|abwesenheitsnotiz|schlusssatz|floskel*|ansage)
      (mail|brief|schlusssatz) __ (schreiben|formulieren)`,
    trouble: `brauche _ (dich|hilfe|was) | hast du (kurz|eine minute|einen moment) | gefallen | problem | frage | hilf* | helfen
      schlecht* | mies* | furchtbar | traurig | heul* | wein* | gestorben | angst | *stress* | überfordert | krank*`,
    services: "was (kannst du|können sie) (alles|für mich|$) | du mir _ helfen | hilf mir | hilfst du mir | brauche _ (hilfe|rat|ideen|plan)",
    serious: `dosis|dosierung|medikament*|tabletten|diagnose|symptom*|knoten|blut*|schwanger|brust*|ohnmächtig|taub|fieber|*schmerzen
      klage|verklag*|kündigung|sorgerecht|*vertrag|investier*|erspart*|depress*|angstzustände|seit (wochen|monaten)`,
    list: `(eine|als|in|mir) _ ${LIST} | top ${COUNT} | schritt für schritt`,
    task: `${LIST} ? | *tipps? | rat | ratschl* | ideen? | vorschl* | empfehl* | empfiehl* | optionen | schritte | zusammenfass* | erklär* | vergleich*
      übersicht | überblick | hilf mir | helfen ? | was hilft | erinner* mich | wie (kann|soll|mache?|kriege?|bekomme?|geht|werde|*e) (ich|man)
      was (soll|kann|könnte|muss|brauche|sollte) (ich|man) | (sag|schick|zähl*) (mir)? (${COUNT}|die|deine) | was (sind|waren) (die|meine)
      ^ (schreibe?|plane?|erstell*|sortier*|ordne|beschreib*|zeige?|liste?|nenne?|gib|schlage?|fasse?|antworte|bewerte|analysiere)
      (kannst|könntest|können) (du|sie) __ (*schreiben|planen|erstellen|sortieren|*stellen|nennen|geben) | (einen|den) (%)? *plan
      welche % (gibt|soll|brauche|kann|muss|sind) | wo (fange?|soll) ich`,
    knowledge: `^ (was|welche*|wie|warum) !(spät|tag|geht es|war|_ (du|dir|dich|dein*|ihnen)) __ ? | ist das wahr | stimmt (das|es) | unterschied*`,
    goOn: "^ (ja|jo|jep|klar|gern|okay|bitte|mach|unbedingt|schieß los|her damit|warum nicht|und) | mehr | weiter* | weiß _ nicht | keine ahnung",
  },
  character: {
    mockery: `(roboter|hotline|callcenter|service|computer|blech) (stimme|ton|modus) | roboterstimme | hotlinestimme | callcenterstimme
      computerstimme | (monoton*|blechern*) (stimme|$) | (piep|beep) (piep|bup|boop) | ^ (nur|kleiner)? (spaß|scherz) $ | spaß beiseite
      stell dir vor , ich | (klinge ich|ich klinge) wie _ ${DESK}`,
    letter: "^^ (betreff ,|sehr geehrte*) | mit (freundlichen|besten) grüßen",
    machine: `android* | droide* | hologra* | subroutine* | servo* | (meine|ihre|seine) (%)? (sensoren|prozessoren|schaltkreise)
      bordcomputer | (schiffs|bord|stations) ki | ^^ computer , | luftschleuse | lebenserhaltung* | reaktor* | raumschiff* | roboter`,
    servant: "rezeption*|empfangsdame|concierge|butler|verkäufer*|händler*|kellner*|bibliothekar*|diener*|portier",
    game: "inventar | hp | lp | lebenspunkte | quests? | was (tust du|tut ihr) | ^^ (ort|gold|status|ausrüstung) ,",
    offer: `(soll ich|willst du|möchtest du|magst du|möchten sie|ich kann|ich könnte) __ (${LIST}|${TIPS}|optionen|*plan|*schreiben|sortieren)
      (was|wie) könntest du | welche _ ${TIPS}`,
    tips: `(hier|nachfolgend|anbei) _ _ ${TIPS} | folgende* ${TIPS} | ^^ (%)? ${TIPS} (für|gegen|zu*|bei|von) | ^^ so gelingt
      ${TIPS} (, die)? _ helfen | solltest du beachten`,
    advice: `regelmäßig*|ausreichend*|vermeide*|achte|priorisier*|prioritäten|etablier*|realistisch*|ausgewogen*|gesund*|bewegung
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
