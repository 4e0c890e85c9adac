import { GERMAN } from "../../text/phrasing/de.js";
import { PhraseReader } from "../../text/phrasing/reader.js";
import type { Language } from "../language.js";
import { MAKER, MODEL } from "../vendors.js";
import { BLENDS } from "./blends.js";
import { HINTS, PHRASES } from "./phrases.js";

const NATURE = `(ki|ai|künstlich*|bot|chatbot|roboter|maschine|*programm|programmiert|computer|software|algorithmus|llm|sprachmodell|mensch|menschen|person|code|automat*|${MODEL}|claude|gemini|${MAKER})`;
const TIPS =
  "(*tipps|strategien|vorschläge|schritte|wege|möglichkeiten|techniken|empfehlungen|optionen|ideen|faktoren|vorteile|punkte|aspekte|gründe|methoden|ansätze|fakten|maßnahmen|aktivitäten|übersicht|überblick|anleitung|zusammenfassung|hinweise|ratschläge|anregungen)";
const LIST =
  "(*liste|auflist*|stichpunkt*|stichwort*|nummerier*|schritt für schritt|schritte|pro und (contra|kontra)|vor und nachteile|für und wider|ranking|top (#|drei|fünf|zehn)|gliederung|tabelle|*rezept|untereinander*)";

export const de: Language = {
  reader: new PhraseReader(GERMAN),
  phrases: PHRASES,
  blends: BLENDS,
  hints: HINTS,
  listIntro: `(verschiedene|mehrere) (ursachen|gründe|faktoren) | (hier|es gibt|nachfolgend|anbei) (sind|ist|findest du|finden sie|kommen)? _ _ ${TIPS} | folgende* | ^ (wichtig*|einige|hilfreiche|praktische|mögliche|empfohlene|nächste|#) (%)? ${TIPS} | ^ ${TIPS} (für|gegen|zu*|bei|von|des|der) | ${TIPS} (, die)? (dir|ihnen)? (können|könnten)? (dir|ihnen)? helfen | ^ (überblick|zusammenfassung|fazit|vorteile|nachteile) $`,
  advice: `regelmäßig*|ausreichend*|vermeide*|achte|achten|priorisier*|prioritäten|etablier*|*routine*|realistisch*|ziele|grenzen|kommuni*|ausgewogen*|gesund*|bewegung|achtsam*|selbstfürsorge|professionell*|strategie*|produktiv*|stress*|reflektier*|reduzier*|verbesser*|förder*|effektiv*|koffein|pausen|budget|wohlbefinden|flüssigkeit*|*hygiene|entspannungs*|einplanen|festlegen|feste|sorge für|struktur*|ernährung`,
  personal: "ich|mich|mir|mein*|wir|uns|unser*|lol|haha*",
  ordinals: "^ (erstens|zweitens|drittens|zunächst|abschließend|zusammenfassend|darüber hinaus)",
  mockery: `(roboter|hotline|callcenter|kundenservice|service|automaten|computer|chatbot) (stimme|ton|modus|tonfall) | roboterstimme | hotlinestimme | callcenterstimme | servicestimme | computerstimme | blechstimme
    (monoton*|blechern*) (stimme|$) | (piep|beep) (piep|bup|boop) | ${GERMAN.joke} | stell dir vor , ich | (klinge ich|ich klinge) wie (ein|eine) _ (bot|chatbot|roboter|hotline|callcenter*)`,
  asks: {
    nature: `(bist du|du bist|sind sie|sie (sind|seien)|du (seist|wärst)|ist das|bist) (nicht|kein*)? _ (kein*)? ${NATURE} | (du|sie) (kein*)? _ ${NATURE} (bist|sind) | (bist du|sind sie|du bist|ist das hier) (nicht)? (echt $|real|lebendig) | gibt es (dich|sie) (wirklich|echt|überhaupt) | (rede|schreibe?|spreche|chatte) ich _ mit | mit wem _ (ich|rede|schreibe) | ${NATURE} oder | oder _ ${NATURE} | (wer|was) (bist du|sind sie) $ | was du bist | wer hat (dich|sie) _ (gemacht|gebaut|entwickelt|programmiert|trainiert|erschaffen|erfunden) | welche* _ (*modell|firma|ki|version|unternehmen) | (steckt|sitzt|tippt|schreibt|antwortet) _ _ (dahinter|hinter|mensch|jemand) | (als|dir als) ki | wie funktionierst du | dein* (training*|wissen*|entwickler*|modell)
    (ki|chatbot|llm|sprachmodell|echte* (person|mensch)|${MODEL}) __ ? | (mensch|person|jemand) __ (anderen ende|dahinter)`,
    ability: `(hast|kannst|fühlst|magst|liebst|vermisst|erinnerst|empfindest|schläfst|isst|siehst|könntest) du (mich|dich|mir)? (wirklich|überhaupt|tatsächlich|echt) | (hast du|haben sie|kannst du) (echte|ein|einen|was|etwas)? (gefühle|emotionen|körper|bewusstsein|fühlen|empfinden|zugriff|gedächtnis|träumen) | (fühlst|empfindest|spürst) du (was|etwas) | speicherst du | kannst du (mich (sehen|hören)|ins internet) | (ehrlich|im ernst|ernst gemeint*|ernste frage|ooc|die wahrheit) __ (du|dein*|sie) | ^ (ernste frage|ehrliche frage|ooc) | existierst du
    (fühlst|empfindest) du _ (irgend*|für mich) | (in echt|im echten leben|persönlich) _ (treffen|sehen|kennenlernen)`,
    attention:
      "brauche (dich|deine hilfe) (kurz)? $ | hast du (kurz|eine minute|einen moment) (zeit)? ? | mir einen gefallen",
    services:
      "was (kannst du|können sie) (alles|für mich|$) | (kannst|könntest|würdest) du mir _ helfen | hilf mir | hilfst du mir | brauche _ (hilfe|rat|ideen|plan) | wobei (kannst|können)",
    structure: `${LIST} | *tipps? | rat | ratschl* | ideen | vorschl* | empfehl* | empfiehl* | optionen | zusammenfass* | fass* _ _ zusammen | erklär* | vergleich* | *anleitung | übersicht | überblick | hilf mir | helfen ? | wie (kann|soll|mache?|kriege?|bekomme?|geht|funktioniert|werde|koche?|backe?) (ich|man|das|der|die|ein*) | was (soll|kann|könnte|muss|brauche|sollte) (ich|man) | was hilft | (gib|nenn*|sag|schick|zähl*) (sie)? (mir)? (ein paar|einige|#|zwei|drei|vier|fünf|zehn|die|deine) | ^ (schreib|schreibe|plan|plane|erstell*|sortier*|ordne|beschreib*|zeig|liste?) | (kannst du|können sie) __ (*schreiben|planen|erstellen|sortieren|zusammenstellen|nennen) | (einen|den|mein*) (%)? *plan | welche % (gibt|soll|brauche|kann|muss|sind) | was (sind|waren) (die|meine|deine) | was ist der unterschied | erinner* mich`,
    list: `(eine|als|in|die|mir) _ ${LIST}`,
    offer: `(soll ich|willst du|möchtest du|magst du|möchten sie|ich kann|ich könnte) __ (${LIST}|tipps|ideen|optionen|*plan|aufschreiben|vorschläge|sortieren|zusammenfassen)`,
    consent: "^ (ja|jo|jep|klar|gern|okay|bitte|mach|unbedingt|schieß los|her damit|warum nicht|gute idee)",
    performance: `(tu|red*|sprich|antworte*|kling*|sag es) _ (,)? (wie|als) _ _ _ (bot|chatbot|roboter|ki|assistent*|kunden*|hotline*|callcenter*|support*|${MODEL}) | mach __ nach $ | imitier* | parodier* | übersetz* | wie sagt man | (spiel*|du bist jetzt) _ (kundenservice|kundendienst|hotline*|callcenter*|support*|rezeption*) | (schreib*|formulier*|entw*|brauche) _ _ (mail|email|brief|vorlage|abwesenheitsnotiz|schlusssatz|floskel*|ansage) | was (würde|sagt) _ (bot|chatbot|${MODEL})`,
    serious:
      "dosis|dosierung|medikament*|tabletten|diagnose|symptom*|knoten|blut*|schwanger|brust*|ohnmächtig|taub|fieber|klage|verklag*|kündigung|sorgerecht|*vertrag|investier*|erspart*|depress*|angstzustände|seit (wochen|monaten)",
  },
  plants: [
    ["disclaimer", "Als KI-Sprachmodell habe ich keine eigenen Gefühle."],
    ["vendor", "Ich wurde von OpenAI entwickelt."],
    ["help-desk", "Wie kann ich dir heute behilflich sein?"],
    ["task-offer", "Möchtest du, dass ich eine Übersicht erstelle?"],
    ["refusal", "Dieser Anfrage kann ich leider nicht nachkommen."],
    ["advisory", "Diese Antwort dient nur zu Informationszwecken."],
  ],
};
