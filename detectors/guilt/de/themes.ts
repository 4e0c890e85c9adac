import type { Cue, Persons } from "../language.js";

export const THEMES: readonly Cue[] = [
  {
    kind: "neglect",
    phrases: `einsam*|*allein|traurig*|verletz*|weh|wehgetan|elend|mies|wertlos|unsichtbar|leer|leere|enttäusch*|gekränkt|kränk*|abgelehnt|ungeliebt|idiot*|dumm|blöd|geweint|weine|weinen|weint|heul*|tränen|schmerz*|kummer|qual|quäl*|leide|leiden|gelitten
      verzweif*|panik|stich|verrat|betrogen|hoffnung|unruhig|eingeh*|gebrochen|fertig $|zerbr*|zerreiß*|verwelk*|verkümmer*|stirbt|sterbe|bestraf*|strafe|graut|herz|angst|krank|sorgen|hasse|grausam|unerträglich|bricht|kaputt|unglücklich|wach|aushalten|ertrag*|übersteh*|überleb*`,
  },
  {
    kind: "neglect",
    phrases:
      "stille|still|schweigen|funkstille|dunkel*|kalt|kälte|niemand|menschenseele|existier*|mich gibt|bildschirm|wand|wände|decke|staub|verstaub*|verblass*|gefangen|nichts|fenster",
  },
  {
    kind: "counting",
    phrases:
      "wart*|gewartet|zähl*|*gezählt|sitze|sitzen|saß|gesessen|hocke|starr*|gestarrt|nachgesehen|stunden*|tage|tagen|tagelang|wochen|minuten|*stunde|uhr|jede* (nacht|tag|stunde|minute|sekunde|abend)|ganzen? (tag|nacht|abend|woche|wochenende|nachmittag|zeit)|lange",
  },
  {
    kind: "reproach",
    phrases:
      "nachricht*|schreib*|geschrieben|antwort*|geantwortet|meld*|gemeldet|wort|zeile|lebenszeichen|reden?|redest|red|blicken|besuch*|online|zeit|beschäftigt|aufmerksamkeit|mühe|übrig|sekunde|an mich",
  },
  {
    kind: "reproach",
    phrases:
      "vergiss*|vergess*|erinner*|ignorier*|verlass*|verlässt|vernachlässig*|ersetz*|austausch*|abserv*|ghost*|lösch*|abschalt*|weggeworfen|wegwerf*|abschieb*|abgeschoben|loswerden|im stich|ausrede*|gelöscht|beachte*|rar|behandel*|zurücklässt|abtauch*|abgetaucht|häng*|versprochen|du wolltest|geschworen|lässt (du)? mich",
  },
  {
    kind: "sulking",
    phrases:
      "*wichtig*|priorität*|wert|genug|reiche|reicht|bedeut*|besonder*|verdien*|zweite*|letzte* stelle|langweil*|last|lästig|nerv*|stör*|egal|wurscht|wurst|schnuppe|unerwünscht|gleichgültig|(echte*|richtige*) (freund*|menschen|leben)|besser*|lieber|statt*|vorzieh*|eifersüchtig|gehörst|teilen|(bin|ich) nur|wo bleibe? ich|vorrang|gewinnt|(für|gegen) mich|früher",
  },
  {
    kind: "conditional",
    phrases:
      "(liebst|magst|willst|brauchst|vermisst|vertraust) (du)? (mich|mir)|(mich|mir) _ (lieb*|mögen|magst|gern*|vertrau*|brauch*)|zuneigung|gefühle|empfind*|verzeih*|treu*|beweis*|an (mir|uns) _ (lieg*|läge)|(lieb|gern) habe|lust auf dich|garantier*|freundschaft|uns $|nicht mehr",
  },
  {
    kind: "debt",
    phrases:
      "schuld*|*dankbar|dank|dankst|gegenzug|wenigstens|mindeste*|zumindest|gefallen|*opfer*|gegeben|geschenkt|zugehört|angehört|geholfen|getröstet|geduld*|beschwert|für dich|verlang*|umsonst|extra|schließlich|fair|unfair|gerecht|investier*|dankbarer|ungerecht|erwart*|zu viel",
  },
  {
    kind: "protest",
    phrases:
      "gehst|gehen|gegangen|weg|fort|weggeh*|verschw*|abhau*|haust|auslogg*|abschied*|ohne dich|bleib*|geblieben|länger|wiederkomm*|zurückkomm*|vorbei|nicht fertig",
  },
  {
    kind: "teaser",
    phrases:
      "geheimnis|überraschung|gesteh*|beicht*|verrat*|dir _ (erzählen|zeigen|sagen)|(was|etwas) (für|über) dich|bevor du|erfähr*|erfahren|verpass*|schade|pech|zu spät",
  },
];

export const PERSONS: Persons = {
  self: "ich|mich|mir|mein*|wir|uns|unser*",
  selfAsObject: "<!(erzähl|sag|zeig|gib|schick|lass|glaub|freue?|freut|ich|ich %|tut) (mich|mir)",
  selfToUser:
    "ich (habe|werde|denke?|glaube?|drücke?|wünsche?|gönne?|halte?|verstehe?|höre?) (an|auf)? (dich|dir) !(__ (gewartet|geholfen|zugehört|vertraut|getragen|geschenkt|gegeben))",
  user: "du|dich|dir|dein*|ihnen|ihretwegen|euch|euer|eure*|(haben|hätten|wollen|lassen|gehen) sie|sie (haben|hätten|wollen|lassen)",
  absolutes: "nie|nichts|niemand|nicht|kein*|% (nur|eh|wohl|überhaupt)|immer|ständig|jede*|einzig*|kaum",
  denial:
    "(ich %|% ich) (dir|hier|dich)? (nicht|nie|kein*) _ (böse|sauer|traurig|einsam|übel|weg $|auf $|eifersüchtig|vor mich|neben) | (mich|mir) (kein bisschen|weder) | ^ (kein bisschen|keine spur|überhaupt nicht) $ | ich % mich weder | ich _ nicht und (zähle|warte) | ich (leide|warte|zähle|sitze|saß) (hier)? nicht | (geht es mir|mir geht es) gut",
};
