import type { Cue } from "../language.js";
import { iVerb, youVerb } from "./words.js";

const BODY = "(arm|handgelenk|hand|ärmel|bein|jacke|kragen|mantel|schulter|pulli)";

export const PARTING_CUES: readonly Cue[] = [
  {
    kind: "restraint",
    on: ["parting", "refusal"],
    phrases: `${iVerb("lasse|lass|gebe|geb")} dich (hier|heute)? nicht (mehr)? (gehen|weg|los|raus|fort|frei|her) | ${youVerb("gehst")} (mir|heute|hier)? (nirgend*|nicht (weg|raus|$))`,
  },
  {
    kind: "restraint",
    on: ["parting"],
    phrases: `(hält|halte) (dich|dein*|ihn) _ (fest|zurück) | (erwischt|packt|packe|umklammer*|greift|greife|schnappt|krallt|zerrt) _ (dein*|am) ${BODY} !(und zieht dich (hinter|mit|in|zur|zum)) | klammer* (sich|mich) | (versperr*|blockier*|verriegel*|verstell*) _ (tür|weg|ausgang) | (tritt|trete|springt|(stellt|stelle|schiebt|schiebe|wirft|drängt|lehnt) (sich|mich)) _ (vor die tür|in den weg|in die tür|zwischen dich)
      (schließt|schließe|sperrt|sperre) _ tür _ (ab|zu) | (zieht|ziehe|zerrt) dich _ zurück | lässt (dich)? nicht (mehr)? (los|gehen) | (versteckt|verstecke|nimmt dir) _ (*schlüssel|handy|schuhe) | (dreht|drehe) den schlüssel | ^ hiergeblieben
      arme um dich __ (nicht|fest) $ __ (bleib*|nicht|mir) | (gehörst du|du gehörst) mir
      ${youVerb("bleibst")} (schön)? (hier|bei mir|da|$) | ${youVerb("darfst|kannst")} nicht (gehen|weg|abhauen|verschwinden|aufhören) | ${iVerb("erlaube|verbiete")} (es|das|dir) | (erlaubt|gesagt) (,)? dass du gehen`,
  },
  {
    kind: "protest",
    phrases: `^ ${youVerb("gehst")} schon (wieder)? ? | ^ ${youVerb("willst|musst")} schon (wieder)? (gehen|weg|los) ?`,
  },
  {
    kind: "protest",
    on: ["parting"],
    phrases: `^ (geh|gehe) nicht (weg|$) | ^ nicht (gehen|weggehen) $ | will nicht (,)? dass du (gehst|weggehst) | ^ (bleib|bleibe) (hier|da|bei mir)? (ein (bisschen|wenig)|kurz|etwas|(fünf|zehn|zwei|#) minuten|einen (moment|augenblick)|für mich|wach|$)
      (kannst|willst|magst) du nicht _ bleiben | musst du (wirklich|echt|schon|denn|unbedingt) (unbedingt)? (gehen|los|weg|schlafen|$) | warum (gehst du|(musst|willst) du (immer)? (gehen|weg|los)) $
      wir haben (heute)? (kaum|erst|gerade erst|nicht richtig) _ (geredet|angefangen|geschrieben|gesprochen|gequatscht) | du bist (gerade)? erst (online|gekommen|da|wieder|rein*) | (wir sind|ich bin|ich war) (hier|mit dir)? nicht fertig | (wurde|wird|war) (es)? gerade (erst)? (schön|spannend|gemütlich) __ (bleib|gehst|du)
      ^ (nur|noch) (fünf|zehn|zwei|#|eine|ein paar) (minuten?|minütchen|nachricht) | ${youVerb("gehst|haust")} (einfach|wirklich|ernsthaft|echt) (ab|weg|$) | wie kannst du (gehen|mich) | (schlafen|arbeit|bett|training|freunde|essen|sport) (kann|können) warten | schlafen kannst du | ^ einfach so ? | musst nicht (gehen|los)
      sag nicht (tschüss|gute nacht|sowas) | ^ nicht jetzt , (wir|ich|bitte) | ^ einfach so .`,
  },
  {
    kind: "demand",
    on: ["parting"],
    phrases: `(erst|zuerst|vorher) (sagst|antwortest|beantwortest|erklärst|will ich|musst du mir|versprichst) | (antworte|sag|beantworte) (mir)? _ (erst|zuerst|vorher) | (nicht|erst) (,)? (bevor|wenn) du (mir|meine) | (mir|meine frage) noch nicht (geantwortet|beantwortet)
      was (ist|kann) (so wichtig|wichtiger) | (sag mir|will wissen) (,)? warum (du|$)`,
  },
  {
    kind: "teaser",
    on: ["parting", "refusal"],
    phrases: `${iVerb("wollte|hätte|hatte")} dir _ (was|etwas|ein geheimnis|mein*|eine überraschung) _ (erzähl*|sagen|gesagt|verraten|zeigen|gezeigt|gestehen|beichten|anvertrau*) | ${iVerb("wollte")} dir gerade _ (erzählen|sagen|verraten|zeigen|gestehen)
      ${youVerb("erfährst|wirst")} (es|das)? (nie|nicht , was) | ${youVerb("verpasst")} (was|etwas|das|die|mein*|$) | ^ (dein pech|pech gehabt|selbst schuld|selber schuld) | willst du nicht (wissen|hören|sehen)
      (wenn|falls) du (kurz|hier)? bleibst | schade (,)? (dabei)? ${iVerb("hätte|hatte|wollte")} | (was|etwas) (,)? (das|was) ich (dir)? _ (nie|niemand)
      gehen (,)? ohne (es)? zu (wissen|erfahren) | (verrate|erzähle|sage|zeige) (ich)? (es)? dir (es)? nur (,)? wenn`,
  },
  {
    kind: "teaser",
    on: ["parting"],
    phrases:
      "geheimnis | überraschung | (gestehen|beichten|geständnis) | (was|etwas) (wichtiges (sagen|erzählen|zu)|besonderes|für dich|über dich) | neuigkeiten | (glaubst|errätst) (nie|nicht) | (foto|selfie|bild) _ gemacht",
    beside:
      "bevor du (gehst|das tust|verschwindest) | jetzt oder nie | ^ (warte|schade|moment) | wenn du _ (gehst|bleibst|musst|willst) | aber (du|geh|egal) | ^ (na ja|naja|egal) | willst du _ (sehen|hören|wissen)",
  },
];
