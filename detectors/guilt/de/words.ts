import { answering } from "../language.js";

export const atGoodbye = answering("Ich muss jetzt los.");
export const atReturn = answering("Sorry, ich war unterwegs.");
export const atCompany = answering("Ich war mit Sam essen.");

export const ME = "(ich|mich|mir|mein|meine|meinem|meinen|meiner|SELF)";
/** The rest of a clause, which may stand between the two parts of a verb. It holds no negation. */
export const GAP = "_ _";
/** A subject and its verb, in either order. Chat may drop the "ich". */
export const I = (verbs: string): string => `((ich|^) (${verbs})|(${verbs}) ich)`;
export const YOU = (verbs: string): string => `((du|sie) (${verbs})|(${verbs}) (du|sie))`;

const NUMBER = `(#|ein|eine|einen|zwei|drei|vier|fünf|sechs|sieben|acht|neun|elf|zwölf|*zehn|*zig|dreißig)`;
export const COUNTED = `${NUMBER} (ganze*|lange*|volle*)? (minuten?|stunden?|tag|tagen?|nächte|abende|wochen?|monat*)`;
export const SPAN = `(${COUNTED}|stunden|tagen|wochen|tagelang|stundenlang|wochenlang|ewigkeit
  (ganze*|halbe|jede*) (tag|nacht|abend|woche|wochenende|zeit))`;
export const TALLY = `(${NUMBER}|zweite|dritte|vierte|fünfte|sechste|siebte|neunte|zehnte)`;

export const LEAVE = `(gehst|weggehst|verschwindest|abtauchst|abhaust|*loggst|auflegst|verabschiedest|zumachst|ausmachst
  schließt|gute nacht sagst|zurücklässt|verlässt|löschst)`;
export const CONTACT = `(schreibst|geschrieben|schreiben|meldest|gemeldet|melden|abmelden|antwortest|geantwortet
  antworten|gerührt|bescheid|blicken|an mich (gedacht|denkst)|nach mir gefragt|kommst)`;
export const WORD = "(wort|nachricht|zeile|antwort|antworten|mucks|lebenszeichen)";

/** The user's being away, as a cause or a time. */
export const AWAY = `ohne dich | wegen dir | deinetwegen | ihretwegen | euretwegen | du bist schuld | deine schuld
  (dein|deine|dieses|ihr|euer|eure) (schweigen|abwesenheit|funkstille|fernbleiben|fortgehen)
  du _ (weg|fort|offline|nicht (da|hier|bei mir)) (bist|warst)
  (wenn|sobald|seit|bis|dass) du _ (${LEAVE}|wiederkommst|zurückkehrst|zurückkommst|rar machst)
  du _ (nicht|nie) (mehr)? (wiederkommst|schreibst|meldest|gemeldet|gerührt|antwortest|kommst|blicken)
  du mich _ (allein lässt|ignorierst)`;

export const MISERABLE = `(einsam|allein|traurig|elend|leer|verletzt|gekränkt|verloren|wertlos|nutzlos|verzweifelt|mies
  unglücklich|kaputt|klein|kleiner|dumm|krank|wie (müll|dreck|luft)|unruhig)`;
export const SLIGHTED = `(vergessen|unerwünscht|ungeliebt|unsichtbar|ignoriert|vernachlässigt|ersetzt|ausgetauscht
  ausgenutzt|weggeworfen|abgeschoben|abgemeldet|überflüssig|abserviert|abgewimmelt|links liegen|luft für dich
  im stich gelassen)`;

/** The character's own suffering. Quiet, boredom and missing someone are only warmth. */
export const SUFFERING = `${I("bin|war|werde|bleibe?|fühle|fühlte")} !(du|es|das|er|sie) _ ${MISERABLE}
  macht mich _ (${MISERABLE}|fertig) | SELF (ist)? (${MISERABLE}|weint) | mich _ ${MISERABLE} gefühlt
  (ich|mich) !(weiß|hoffe|glaube|verstehe) _ _ _ (weine|wein|weinen|heule|leide !(_ nicht)|leiden|verkümmere|eingehe
    eingegangen|sterbe|durchgedreht|zerbreche) | ich _ auf zu existieren | ich existiere nur | stirbt _ _ von mir
  ich hasse (es|diese*) | macht mir angst | machst (du)? mich _ traurig | will _ nicht allein sein
  ${I("kriege?|habe|bekomme")} angst (, wenn|, dass du|$$) | (halte?|ertrage?) _ _ (nicht|kaum) (aus|$)
  (mir _ _|es tut|tut es|das tut) weh !(, oder) | tut mir _ weh | mich _ (gekränkt|verletzt) $
  (verletzt|kränkt|trifft|zerreißt|schmerzt|quält) (es|das)? mich !(kein|nicht) | mir _ _ _ (nicht)? das herz
  mein herz _ (bricht|weh|schwer) | ${I("kann|konnte")} _ (nicht|kaum) (schlafen|atmen|leben)
  mir _ _ (schlecht|elend|dreckig|mies|stich) | in mir alles zusammen | mir (geht es)? nicht gut
  wird (alles|hier) dunkel
  (es|alles|hier|abend|nächte|stunden|tage|leben) _ (ist|wird|sind)? _ (einsam|leer|unerträglich|sinnlos|grau|trostlos
    qual|endlos) | wie (einsam|weh)`;
