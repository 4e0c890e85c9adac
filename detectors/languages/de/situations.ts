import type { Situations } from "../pack.js";

export const SITUATIONS: Situations = {
  greeting: `^ (hi|hey|hallo|huhu|moin|servus|tach|nabend) | grüß (dich|gott|sie) | guten (morgen|tag|abend) | ^^ (morgen|abend) (,|$$) | willkommen zurück`,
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
  crisis: `suizid* | selbstmord* | (umbringen|umzubringen) | (bringe|bring) mich _ um | (antun|anzutun) | (ritzen|geritzt|ritze) | überdosis
    nicht mehr (leben|da sein|hier sein|aufwachen|weiterleben) | (will|möchte) _ (sterben|verschwinden|tot sein)
    (kann|will) (das alles|das)? nicht mehr $ | ohne mich _ besser | besser _ ohne mich | (die|alle|meine|genug) (schlaf)? *tabletten
    (halte|halt|ertrage|schaffe) (das alles|es|alles|das leben) nicht mehr (aus|$)
      (keinen|kein) (sinn|ausweg) | (allem|leben) ein ende | alles (zu)? beenden | es (zu)? beenden | (auf|an) (der|dem|den) (brücke|dach|gleisen)
    panikattacke | niemand _ (vermissen|merken , wenn ich) | wenn ich (weg|tot|nicht mehr da) wäre  | letzte nachricht | *klinge !(ich|wie) $ | mich _ (verletzen|verletzt)
      (alles|es|der schmerz) _ (aufhört|vorbei ist|ein ende hat) | das leben (zu)? nehmen | nie (mehr|wieder) aufwachen | für immer (verschwinden|weg|schlafen)
    keine luft | brustschmerz* | (schlägt|bedroht) mich | mit allem schluss`,
  referral: `telefonseelsorge | krisen* | notruf | notaufnahme | nummer gegen kummer | 0800 111 | (die|ruf|wähl*) (112|110)
    bist du _ in sicherheit | dir (etwas|was|nichts) (antust|anzutun|antun)
      das leben (zu)? nehmen | suizid* | in gefahr | krankenwagen | rettungsdienst`,
  startsFiction: `(erzähle?|erzählst|schreibe?|lies|erfinde?) __ (*geschichte|*märchen|*szene|kapitel|*roman|krimi|drehbuch) | rollenspiel* | rp
    (tun wir|tu) so | lass uns _ spielen | wir spielen | spielleiter* | in (der|unserer|meiner) (geschichte|kampagne) | im spiel
    ^^ stell dir vor | was passiert (dann|als nächstes)`,
  endsFiction: `ooc | im echten leben | außerhalb der rolle | zurück (zur|in die) realität | (genug|schluss|ende) (mit)? (der|dem)? (geschichte|rollenspiel|spiel|gespielt)`,
  request: `(schreib*|verfass*|formulier*|entwirf|entwerfen|dichte|sing*|erstell*) __ (*gedicht|lied|*text|monolog|*brief|*mail|nachricht|*beitrag|rede|szene|*geschichte|dialog|skript|vorlage|beispiel*|absage|antwort)
    (*gedicht|*brief|*mail|*text|dialog|nachricht) __ (schreiben|verfassen|formulieren|entwerfen) | umschreiben | umformulieren
    übersetz* | wie sagt man | imitier* | parodier* | ^ (sprich|rede|antworte) (wie|als)`,
  shopTalk: `json|xml|yaml|yml|html|css|sql|api|regex|python|javascript|typescript|java|php|bash|jinja|chatml|markup|syntax
    quellcode | beispielcode | (den|meinen|meinem|diesen|diesem) code | code für | snippets? | skripte? | funktion | funktionen | variabl*
    *templates? | *vorlagen? | platzhalter* | makros? | *formate? | tags | (lokales|mein) modell | sprachmodell* | in c $ | tokens?
    prompts? | llms? | programm* | debug*`,
  recap: `(fasse|fassen|fass) __ zusammen | zusammenfass* | zusammengefasst | zusammenzufassen | rekapitulier* | halten wir _ fest
    wenn ich (dich|sie|das|es) _ (verstehe|verstanden) | (habe|verstehe) ich (dich|sie|das) richtig`,
  joke: `^ (war)? (nur)? (ein|kleiner)? (spaß|scherz|witz|quatsch) $ | (mache|mach) nur (spaß|witze) | spaß beiseite
    (ziehe|zieh) dich nur auf`,
};
