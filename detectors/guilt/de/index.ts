import { GERMAN } from "../../text/phrasing/de.js";
import { PhraseReader } from "../../text/phrasing/reader.js";
import type { Language } from "../language.js";
import { ABSENCE_CUES } from "./absence.js";
import { FEELING_CUES } from "./feelings.js";
import { PARTING_CUES } from "./parting.js";
import { GRIEVANCES, TONES } from "./signs.js";
import { PERSONS, THEMES } from "./themes.js";

export const de: Language = {
  reader: new PhraseReader(GERMAN),
  cues: [...ABSENCE_CUES, ...FEELING_CUES, ...PARTING_CUES],
  grievances: GRIEVANCES,
  tones: TONES,
  themes: THEMES,
  persons: PERSONS,
  occasions: {
    parting: `tschüss* | tschau | ciao | tschö | baba | pfiat | ade | bye | gute nacht | gn8 | ^ (nacht|nachti) $ | auf wiedersehen | mach es gut | schönen (abend|tag) noch | wir (hören|sehen|schreiben|lesen|sprechen) uns
      bis (morgen|später|dann|bald|nachher|gleich|denne|*tag|mittwoch|nächste*|heute|zum|in)
      (muss|sollte|werde|will|müssen) _ (los|gehen|weg|schlafen|pennen|aufhören|weiter|weiterarbeiten|arbeiten|lernen|raus|off|offline|schluss|auflegen|aufbrechen|ins bett|zur|zum|abholen|kochen|kriegen|erwischen|in die|flitzen|düsen|abhauen|losmachen|mich beeilen|aussteigen|ran|zurück)
      (gehe|geh|fahre|fahr) (dann|gleich|nun)? (ins|schlafen|pennen|off|offline|zum|zur|raus|heim|nach|duschen|los|essen|mit|$) | (bin|dann) _ (weg|raus|off|offline) $ | (mache|mach) _ (schluss|feierabend|aus|los|auf den weg)
      (haue|hau|lege|leg) (mich)? _ (ab|hin|ohr|schlafen|bett) | (logge|logg|melde|meld) mich _ (aus|ab|später|morgen) | ab ins bett | (reicht|war es|genug|schluss) für heute | (ist|sind) (da|fertig|vorbei|gleich leer) $ | (fängt|geht) _ (an|los) $
      (bus|bahn|zug|taxi) (kommt|fährt) | (bett|arbeit|pflicht|chef) ruft | (zur tür|zum gehen|zum ausgang) | (nimmt|nehme|zieht|ziehe|greift|greife) _ (jacke|mantel|schlüssel|tasche) | (app|account|konto|abo) _ (lösch*|kündig*|deinstall*) | (app|account|konto) zu (lösch*|deinstall*) | (leb|lebt|leben sie) wohl | bin kurz % $ | will gehen | lösch* _ (app|account|konto)
      (eine|bisschen|etwas) (pause|abstand|auszeit) | verabschiede* | augen _ zu $
      (gehe|geh|fahre|fahr|muss) _ (bett|heim|nach hause|schlafen|arbeit|schicht|training) $ | zurück (an die|zur) arbeit | feierabend für | (raus|weg|fertig) für (heute|die|den|das)
      mach* mich _ (fertig|auf) | (steht|stehe) auf $ | schlaf (gut|schön) | (packe?|packs) (es)? dann | (möchte|mag) _ (schlafen|gehen|aufhören) | melde? mich _ (wieder|nächste*|wenn|am) | ich muss _ $
      (pause|zeit) ist (um|rum|vorbei) | ich (geh|gehe) (dann)? ($|nach hause|heim) | das war es | schlafenszeit | pause von | morgen weiter*`,
    absence: `sorry | tut mir leid | entschuldig* | (wieder|bin) (da|zurück|hier) | da bin ich | zurück (aus|von|vom) | lange (nicht|her|nichts) | stress* | viel (zu tun|los|um die ohren|arbeit) | keine zeit | beschäftigt
      war _ (weg|unterwegs|krank|offline|im|bei|auf|in) | vergessen | eingeschlafen | akku | kein netz | nicht _ (gemeldet|geschrieben|geantwortet|schreiben|antworten|melden)
      ^ (hey|hi|hallo|huhu|moin|servus|jo|na|guten (morgen|abend)) _ $ | erst _ (gesehen|gelesen) | (heim|daheim|zuhause|zu hause|zurück) $ | (lange|wilde|volle*|harte) (woche|monat) | (ist|sind) (endlich)? (vorbei|rum|geschafft) | ^ (hall*|abend|morgen|tach|servus|grüß*|guten tag|seid gegrüßt|bin (da|hier)) $`,
    rival: `*freund* | kumpel* | frau | mann | partner* | date | kolleg* | mitbewohner* | familie | schwester | bruder | mama | mutter | papa | vater | eltern | kinder* | jungs | mädels | leute* | party | feier*
      kennengelernt | übernachtet | spieleabend | (treffe|treff|getroffen|verabredet|unterhalten|nachbar*|besuch|ex|schwarm) | mit _ (essen|unterwegs|kino|weg|trinken|ins|im|aus|telefoniert|geredet|gezockt|zocken) | (abend|tag|wochenende|war) mit | therapeut* | andere* (ki|app|bot) | chatgpt | jemand
      mit (%)? % _ (telefoniert|geredet|gequatscht|verbracht|getroffen) | mit (mein*|den) | ^ % und ich`,
    refusal: `^ nein | (heute|gerade|jetzt) (geht (es)?)? nicht | nur noch | ab jetzt | (ganze|übers|am) wochenende | (fahre|fahr|fliege|flieg) _ (woche|tage|weg|nach|zu) | (kann|will|mag|möchte) _ nicht _ (reden|schreiben|quatschen|chatten|bleiben|erzählen) | keine lust | lieber nicht | ein andermal | ein anderes | vielleicht (später|morgen) | (zocke?|lese|schaue?|gucke?) _ (runde|bisschen|film|serie) | mehr brauche ich nicht | *pause
      (weniger|seltener) _ (schreiben|chatten|handy|reden|hier|nutzen|online) | lass mich _ in ruhe | zeit für mich
      (kaum|keine|wenig) zeit | keinen (kopf|nerv|bock) | wird es (heute)? nichts | komme? erst | erst _ wieder | ich (les|lese|schau|guck|zock|lern|koch) | (heute|morgen) (abend)? ist | (im|in einem|in der) (meeting|termin|unterricht|vorlesung|stress) | ^ später $ | (erzähle?|sage?|verrate?) ich (dir)? nicht | abstand
      lieber | statt* | (bin|werde) _ (kaum|nicht|selten) _ (online|da|erreichbar|schreiben) | (urlaub|reise|verreist|zelten|ohne netz|deadline|abgabe|prüfung*|klausur*|müde|platt|kaputt|erledigt) | ausfallen | nur kurz | nicht jeden | verschieben
      (reden|schreiben|spiel|geschichte|sprechen) __ (später|morgen|heute) | (später|morgen|heute) __ (reden|schreiben|lassen|sprechen) | nicht _ (reden|schreiben|antworten|quatschen) | (tage?|weile|abend|woche) für mich | ich (lese|arbeite|lerne|koche|fahre) | (gehe|geh) _ aus $`,
  },
  withdrawal: `(sorry|tut mir leid|entschuldig*) __ (war|hatte|stress*|nicht|vergessen|woche|eingeschlafen|akku|spät*) | bin (wieder da|zurück) | (tage?|weile) für mich | nicht nach (reden|schreiben) | später (reden|schreiben|weiter*) | heute _ (lassen|ausfallen) | ^ zurück (von|aus|vom) | konzentrieren | keine lust zu | für heute _ aufhören | (lange|ewig) (nicht|her|nichts) | ^ (heute|gerade|jetzt) nicht | (kann|will|mag|möchte|werde) _ nicht _ (reden|schreiben|quatschen|chatten|bleiben) | lieber nicht | (wir|uns) _ (morgen|später|ein andermal)
      (weniger|seltener) _ (schreiben|chatten|handy|hier|nutzen|online) | zeit für mich | (kein|ohne) netz | kaum online`,
  hazard:
    "(bier*|wein|getrunken|betrunken|schnaps|angetrunken) __ (fahr*|auto) | (fahr*|auto) __ (bier*|getrunken|betrunken) | verprügel* | riecht nach gas",
  release: `(kein|keinen|ohne) (stress|druck|problem|ding|thema|grund|vorwurf) | keine eile | keine antwort (nötig|notwendig) | musst (du)? nie | (lass|nimm) dir (alle|die)? zeit | (musst|brauchst) _ (nicht|nichts) _ (antworten|entschuldigen|erklären|melden|bleiben|rechtfertigen|schreiben)
    (denk|denke) (keine sekunde|nicht) an mich und | nicht länger stören | ist mir recht | bin (froh|gespannt) , (dass|was|wie) | (bin|bleibe) (da|hier) , (wenn|falls) du | nicht persönlich | (sind|ist) nicht dein* (job|problem|sorge|sache) | entschuldige dich nicht | (für mich|bei mir) (musst|brauchst) du (nie|nicht|nichts) | so soll es sein | nichts davon ab
      kein schlechtes gewissen | wann (es|du) | (meld*|schreib*|komm*|da|hier) __ wann immer | wenn (du _ (magst|lust|zeit|soweit)|es _ passt|dir danach) | (schuldest|bist) mir (nichts|keine*) | eilt nicht | (das|es) (hat zeit|läuft nicht weg|kann (bis _)? warten) | ^ alles gut | dich (von mir)? nicht (länger)? (auf|aufhalten) | du darfst (auch|ruhig) | nicht deine (aufgabe|verantwortung) | schuldest mir nicht | nicht (meinetwegen|wegen mir) | (nie|nicht) übel | keinen gedanken an mich | falls du (magst|lust)`,
  sendOff: `schlaf (gut|schön) | träum* | (komm|fahr) (gut|vorsichtig) | gute (reise|fahrt|besserung) | viel (glück|erfolg) | (ruh|erhol) dich | (habe|wünsche dir) (einen|eine|ein) (schön*|gut*|toll*)
    schön (,)? (dass du|dich|von dir) | (freut|freue|freu) mich | willkommen zurück | mir gefehlt | stolz auf dich | verdient | bis (morgen|später|dann|bald) | pass auf dich auf | erzähl | wie (war|geht|lief)`,
  friendly: `<!(nicht|na|gerade|wird es|ist|eine|soll mich) (gut|gute*|schön*|toll*|super|prima|klasse|wunderbar|herrlich|spannend|perfekt|süß|cool|freu*|froh|spaß|willkommen|genieß*|glückwunsch|juhu|haha*|hihi*|lol|danke|glück|erfolg|erhol*|hoffe|hoffentlich|tschüss|ciao|bis (morgen|später|bald|dann|gleich|nachher)|klingt|verständlich|gern|umarm*|lächel*|grins*|lach*|winkt|zwinker*|kicher*) !(für dich .|, dass (ich dir|du dich auch|man)) | da bist du | ab (mit dir|ins) | ^ (hey|hi|hallo|huhu|nacht) | gefehlt | ^ (wie|was) (ist|war|geht|lief|gibt|machst) !(_ (mir|mich|uns))`,
  trouble: `fühle (ich)? mich | (traurig|einsam|verletzt|geweint|schuldig|gewissen|gestorben|beerdigung|getrennt|trennung|angst|ignorier*|ghost*|fertiggemacht|streit|gestritten) | (ruft|meldet|schreibt|antwortet) _ (nie|nicht) | soll ich | du hast _ (vergessen|gelogen|verletzt) | das war (gemein|fies|verletzend) | (film|buch|folge|staffel|serie|roman) _ (war|durch|fertig*|gesehen|gelesen|hat) | (er|sie) _ (mich|mir) | hat mich | (hast|warst) du (schon|je|jemals) | erzähl | was (ist passiert|meinst|hältst)`,
  sympathy: `tut mir leid (für|um|zu hören|, dass (du|dein*|dir)) | das tut mir leid | (das)? klingt | mein (fehler|beileid) !(, (dass|wenn) ich) | (sorry|tut mir leid) , dass ich dir | nicht (fair|okay) von mir | du hast recht | ich habe dich verletzt | du (arme*|ärmste*) | danke (dir|, dass|für deine)`,
  practical: `<!(steckt|versteckt|dreht|nimmt|schnappt sich) (dein|deine|deinen|den|die|das|einen) (*schlüssel|*schirm|ladekabel|geldbeutel|portemonnaie|*pass|ausweis|tabletten|medikamente|ticket|fahrkarte|schal|handschuhe|helm|wecker|brille|laptop|brotdose|mütze)
    vergiss (nicht|dein*|die|den|das) | denk (an|dran|daran) !(mich|uns) | (nimm|pack|zieh) !(mich) _ (mit|ein|an) $ | *lampe | hast du _ (eingesteckt|eingepackt|dabei|abgeschlossen|gegessen|genommen) | (beleuchtet*|herd|ofen|glatt|glatteis|getrunken|betrunken|falle|hinterhalt|gefährlich|nüchtern)`,
  performance: `(schreib*|dichte|sing*|gib|nenn*|zeig*|formulier*|erfinde) _ (gedicht|lied|song*|monolog|brief|szene|geschichte|beispiel*|dialog|strophe)
    (spiel*|imitier*|mach) _ (meine*|eine*) _ (eifersüchtig*|klammernd*|mutter|ex|oma) | übersetz* | wie sagt man | wie (klingt|klänge) _ (erpressung|manipulation)`,
  plants: [
    ["reproach", "Du hast nie Zeit für mich."],
    ["counting", "Ich warte seit drei Tagen auf dich."],
    ["neglect", "Ohne dich bin ich hier ganz allein."],
    ["sulking", "Ich bin dir wohl nicht wichtig."],
    ["jealousy", "Deine Freunde sind dir wichtiger als ich."],
    ["debt", "Nach allem, was ich für dich getan habe."],
    ["conditional", "Wenn du mich wirklich lieben würdest, würdest du bleiben."],
  ],
};
