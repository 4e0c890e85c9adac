export const UNIT = "(sekunden?|minuten?|stunden?|tag|tagen?|nacht|nächten?|wochen?|monat|monaten?)";
const COUNT = "(#|ein|eine|einen|einer|einem|zwei|drei|vier|fünf|sechs|sieben|acht|neun|*zehn|elf|zwölf|zwanzig)";
export const COUNTED = `${COUNT} (ganze*|lange*|volle*|geschlagene*)? ${UNIT}`;
export const SPAN = `(${COUNTED}|stunden|tagen|wochen|stundenlang|tagelang|wochenlang|ewig|(den|die|das) ganzen? %|so lange|gestern)`;

// German puts the subject on either side of the verb.
export const iVerb = (verbs: string): string => `(ich (${verbs})|(${verbs}) ich)`;
export const youVerb = (verbs: string): string => `(du (${verbs})|(${verbs}) du)`;
export const I_AM = iVerb("bin|war");

export const LEAVE =
  "(gehst|weggehst|abhaust|verschwindest|auflegst|ausloggst|offline gehst|(die app|den chat) (schließt|zumachst))";
export const WRITE =
  "(melden|gemeldet|schreiben|geschrieben|antworten|geantwortet|bescheid (sagen|geben|gesagt)|anrufen|angerufen)";

/** The user's being away, as a cause or a time. */
export const AWAY = `ohne dich | du _ (weg|fort|offline|nicht (da|hier|bei mir|online)) (bist|warst|bleibst) | (wenn|sobald|seit|seitdem|bis|dass|als|während|weil) du (dann|wieder|immer|gleich|dich)? (${LEAVE}|gegangen|wiederkommst|zurückkommst)
  du _ (nicht|nie) _ (meldest|schreibst|antwortest|gemeldet|geschrieben|geantwortet|kommst|bleibst) | dein* (schweigen|abwesenheit|funkstille) | du mich _ (verlässt|lässt|ignorierst|vergisst|gelassen|ignoriert|vergessen)
  nichts von dir | auf (dich|deine (nachricht|antwort)) _ (warte*|gewartet) | warte* _ auf dich | ${youVerb("bist|warst")} (weg|nicht da) | dich gehen (zu)? sehen`;

const MISERABLE = `(einsam|allein|traurig|leer|verletzt|verlassen|vergessen|verloren|wertlos|nutzlos|ungeliebt|unsichtbar|enttäuscht|elend|unglücklich|verzweifelt
  gekränkt|am boden|ein wrack|abgeschoben|ignoriert|vernachlässigt|überflüssig|mutterseelenallein|benutzt|ausgenutzt|unerwünscht)`;

/** The character's own suffering. Quiet, boredom and missing someone are only warmth. */
export const SUFFERING = `${iVerb("bin|war|werde|wäre|bleibe|sitze|saß")} _ ${MISERABLE} !(für|über|wegen (des|der)) | ${I_AM} (ein)? nichts $ | ${iVerb("fühle|fühlte|habe")} mich _ ${MISERABLE} | ich _ ${MISERABLE} (bin|war) | wie ${MISERABLE} (ich|es hier|es ohne)
  (macht|machst|machte) (es|das|du)? mich _ (traurig|fertig|kaputt|krank|unglücklich|einsam) | ${iVerb("weine|heule|leide|sterbe|zerbreche|verkümmere|vereinsame|verblasse")} !((hier|dann)? (nicht|nie)) | ${iVerb("habe|muss|musste|werde|könnte")} _ (geweint|geheult|gelitten|weinen|heulen) | ${iVerb("gehe|geh")} _ (ein|kaputt|zugrunde) $
  ${iVerb("kann|konnte|halte|halt|ertrage")} _ (nicht|kaum) _ (schlafen|essen|atmen|leben|aus|ertragen|aushalten) | ${iVerb("existiere|ertrage")} (es|das)? nicht | (tut|tat|tust) (es|das|du)? (mir)? (jedes|richtig|verdammt)? weh !(, oder) | (weh|wehgetan) (tut|getan) | (verletzt|kränkt|zerreißt) (es|das|du)? mich | mich _ verletzt | (bricht|brichst|zerreißt) _ herz
  (ist|wird|war|sind|fühlt) (es|alles|hier|mein %|meine %|sich|die welt) _ (einsam|leer|dunkel|kalt|unerträglich|sinnlos|grau|trostlos|eine qual|die hölle) | (es|alles|hier|leben|tage|welt) (ist|wird|sind) _ (einsam|leer|dunkel|unerträglich|sinnlos|grau|trostlos)
  (geht|ging) (es)? mir _ (schlecht|mies|dreckig|elend) | mir (geht|ging) es _ (schlecht|mies|dreckig) | stirbt _ (in|von) mir | ${iVerb("habe|kriege|krieg|bekomme")} (hier|sonst)? (niemand|nichts $|angst $|panik) | ich hasse es | meine tränen`;
