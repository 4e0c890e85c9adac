import { list } from "../languages/lists.js";
import { type Language, rulesFor } from "./language.js";

export const de: Language = {
  // Particles come last: they match no word of their own, and would hide the one after them.
  assent: `okay | okk | oki | jaa | jaja | jo | jep | jup | klar | gut | passt | stimmt | genau | mhm | cool
    danke (dir|schön)? | dankeschön | vielen dank | ich weiß | weiß (ich|schon) | klingt gut | in ordnung
    einverstanden | abgemacht | natürlich | ja`,
  receipt: `mache? ich | wird gemacht | (geht|alles) klar | verstanden | (ist)? (notiert|erledigt) | bin (dran|daran)
    gute idee | guter punkt | (du)? hast recht | (ich)? denke? (ich)? (dran|daran)
    (ich)? kümmere? (ich)? mich (darum|drum)? | danke (für die|für das|fürs) (erinnerung|erinnern|nachfragen)`,
  padding: "oh | ah | ach | na | haha | und | dann | gleich | später | nachher | heute | morgen | versprochen",
  smallTalk: list(`gut toll schön super klasse cool lieb schlecht schwer lang klein groß neu klar genau froh leid stolz
    danke hallo hi tschüss tag heute morgen gestern abend nacht woche wochenende zeit moment sache ding denken glauben
    wissen weiß fühlen klingen scheinen schauen hören sehen sagen erzählen reden fragen meinen hoffen wünschen freuen
    brauchen machen nehmen geben gehen kommen bleiben versuchen helfen erinnern vergessen vergiss verstehen passieren
    stimmt läuft lief besser beste erste letzte nächste genug zusammen bald später gleich viele`),
  compounds: true,
  rules: rulesFor("Zahnarzt", "Ruf den Zahnarzt an.", { aside: "der Bus kommt nicht", receipt: "ja, mach ich gleich" }),
};
