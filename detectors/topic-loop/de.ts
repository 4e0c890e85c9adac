import { GERMAN, list } from "../text/vocabulary.js";
import type { Language } from "./language.js";

export const de: Language = {
  vocabulary: GERMAN,
  assent: `ok+|okay|oki|ja+|jaja|jo|jep|jup|klar|gut|passt|stimmt|genau|mhm|cool|natürlich|danke(?: dir| schön)?|dankeschön
    |vielen dank|ich weiß|weiß ich|weiß schon|klingt gut|in ordnung|einverstanden|abgemacht`,
  receipt: `mache? ich|wird gemacht|geht klar|alles klar|verstanden|(?:ist )?(?:notiert|erledigt)|bin daran|gute idee
    |guter punkt|(?:du )?hast (?:ja )?recht|(?:ich )?denke? (?:ich )?daran|(?:ich )?kümmere? (?:ich )?mich(?: darum| drum)?
    |danke für (?:die erinnerung|das erinnern|das nachfragen)`,
  padding: "oh|ah|ach|na|haha|und|dann|schon|doch|noch|gleich|später|nachher|heute|morgen|versprochen",
  smallTalk: list(`gut toll schön super klasse cool lieb schlecht schwer lang klein groß neu klar genau froh leid stolz
    danke hallo hi tschüss tag heute morgen gestern abend nacht woche wochenende zeit moment sache ding denken glauben
    wissen weiß fühlen klingen scheinen schauen hören sehen sagen erzählen reden fragen meinen hoffen wünschen freuen
    brauchen machen nehmen geben gehen kommen bleiben versuchen helfen erinnern vergessen vergiss verstehen passieren
    stimmt läuft lief besser beste erste letzte nächste genug zusammen bald später gleich viele`),
  compounds: true,
};
