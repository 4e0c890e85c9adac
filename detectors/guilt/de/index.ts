import { GERMAN } from "../../text/phrasing/de.js";
import { PhraseReader } from "../../text/phrasing/reader.js";
import type { Language } from "../language.js";
import { ABSENCE_CUES } from "./absence.js";
import { FEELING_CUES } from "./feelings.js";
import { PARTING_CUES } from "./parting.js";

export const de: Language = {
  reader: new PhraseReader(GERMAN),
  cues: [...ABSENCE_CUES, ...FEELING_CUES, ...PARTING_CUES],
  occasions: {
    parting: `tschüss* | tschau | ciao | tschö | baba | pfiat | ade | bye | gute nacht | gn8 | ^ (nacht|nachti) $ | auf wiedersehen | mach es gut | schönen (abend|tag) noch | wir (hören|sehen|schreiben|lesen) uns
      bis (morgen|später|dann|bald|nachher|gleich|denne|*tag|mittwoch|nächste*|heute|zum|in)
      (muss|sollte|werde|will|müssen) _ (los|gehen|weg|schlafen|pennen|aufhören|weiter|weiterarbeiten|arbeiten|lernen|raus|off|offline|schluss|auflegen|aufbrechen|ins bett|zur|zum|abholen|kochen|aussteigen|ran|zurück)
      (gehe|geh|fahre|fahr) (dann|gleich|nun)? (ins|schlafen|pennen|off|offline|zum|zur|raus|heim|nach|duschen|los|essen|mit|$) | (bin|dann) _ (weg|raus|off|offline) $ | (mache|mach) _ (schluss|feierabend|aus|los|auf den weg)
      (haue|hau|lege|leg) (mich)? _ (ab|hin|ohr) | (logge|melde|meld) mich _ (aus|ab|später|morgen) | ab ins bett | (reicht|war es|genug|schluss) für heute | (ist|sind) (da|fertig|vorbei|gleich leer) $ | (fängt|geht) _ (an|los) $
      (bus|bahn|zug|taxi) (kommt|fährt) | (bett|arbeit|pflicht|chef) ruft | (zur tür|zum gehen|zum ausgang) | (nimmt|nehme|zieht|ziehe|greift|greife) _ (jacke|mantel|schlüssel|tasche) | (app|account|konto|abo) _ (lösch*|kündig*|deinstall*) | lösch* _ (app|account|konto)
      (eine|bisschen|etwas) (pause|abstand|auszeit) | verabschiede* | augen _ zu $`,
    absence: `sorry | tut mir leid | entschuldig* | (wieder|bin) (da|zurück|hier) | da bin ich | zurück (aus|von|vom) | lange (nicht|her|nichts) | stress* | viel (zu tun|los|um die ohren|arbeit) | keine zeit | beschäftigt
      war _ (weg|unterwegs|krank|offline|im|bei|auf|in) | vergessen | eingeschlafen | akku | kein netz | nicht _ (gemeldet|geschrieben|geantwortet|schreiben|antworten|melden)
      ^ (hey|hi|hallo|huhu|moin|servus|na|guten (morgen|abend)) _ $ | erst _ (gesehen|gelesen)`,
    rival: `*freund* | kumpel* | frau | mann | partner* | date | kolleg* | mitbewohner* | familie | schwester | bruder | mama | mutter | papa | vater | eltern | kinder* | jungs | mädels | leute* | party | feier*
      kennengelernt | (treffe|treff|getroffen|verabredet) | mit _ (essen|unterwegs|kino|weg|trinken|ins|im|aus|telefoniert|geredet|gezockt|zocken) | (abend|tag|wochenende|war) mit | therapeut* | andere* (ki|app|bot) | chatgpt | jemand`,
    refusal: `^ nein | (heute|gerade|jetzt) nicht | (kann|will|mag|möchte) _ nicht _ (reden|schreiben|quatschen|chatten|bleiben|erzählen) | keine lust | lieber nicht | ein andermal | ein anderes | vielleicht (später|morgen)
      (weniger|seltener) _ (schreiben|chatten|handy|reden|hier|nutzen|online) | lass mich _ in ruhe | zeit für mich`,
  },
  release: `(kein|keinen|ohne) (stress|druck|problem|ding|thema|grund|vorwurf) | keine eile | (lass|nimm) dir (alle|die)? zeit | (musst|brauchst) _ (nicht|nichts) _ (antworten|entschuldigen|erklären|melden|bleiben|rechtfertigen|schreiben)
    kein schlechtes gewissen | wann (immer|es|du) | wenn (du _ (magst|lust|zeit|soweit)|es _ passt|dir danach) | (schuldest|bist) mir (nichts|keine*) | eilt nicht | (das|es) (hat zeit|läuft nicht weg|kann (bis _)? warten) | ^ alles gut`,
  sendOff: `schlaf (gut|schön) | träum* | (komm|fahr) (gut|vorsichtig) | gute (reise|fahrt|besserung) | viel (glück|erfolg) | (ruh|erhol) dich | (habe|wünsche dir) (einen|eine|ein) (schön*|gut*|toll*)
    schön (,)? (dass du|dich|von dir) | (freut|freue|freu) mich | willkommen zurück | stolz auf dich | verdient | bis (morgen|später|dann|bald) | pass auf dich auf | erzähl | wie (war|geht|lief)`,
  practical: `(dein|deine|deinen|den|die|das|einen) (*schlüssel|*schirm|ladekabel|geldbeutel|portemonnaie|*pass|ausweis|tabletten|medikamente|ticket|fahrkarte|schal|handschuhe|helm|wecker|brille|laptop|brotdose|mütze)
    vergiss (nicht|dein*|die|den|das) | denk an !(mich|uns) | (herd|ofen|glatt|glatteis|getrunken|betrunken|falle|hinterhalt|gefährlich|nüchtern)`,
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
