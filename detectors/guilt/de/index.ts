import { near } from "../../pattern/notation.js";
import type { Language } from "../language.js";
import { ABSENCE } from "./absence.js";
import { FEELINGS } from "./feelings.js";
import { HINTS, TRACES } from "./hints.js";
import { PARTING } from "./parting.js";
import { SHAPES } from "./shapes.js";
import { CONTACT, LEAVE, ME, WORD } from "./words.js";

const WITHDRAW = `(pausiere|kündige|verschwinde|fehle|verreise|verzieh*)|verlasse (nun|dich|euch)
  setze? _ _ aus $|sage? _ _ ab $
  (mache?|klappe?|schalte?|lege?) _ (laptop|app|rechner|handy|chat) | (breche?|reise?|ziehe?) _ (auf|ab|weiter|los) $
  (brauche?|mache?|nehme?) _ _ (*pause|frei)`;
const KEPT = `(*schicht|*stress|viel (los|zu tun|um die ohren|arbeit)|krank|beschäftigt|verreist|unterwegs|arbeiten
  *reise|reisen|urlaub|offline|eingespannt|eingeschlafen|kein netz|keine zeit)`;

export const de: Language = {
  cues: [...PARTING, ...ABSENCE, ...FEELINGS, ...HINTS, ...SHAPES],
  user: {
    leaves: `^ (nein)? (,)? (heute|gerade|jetzt) (geht|passt|lieber)? (es)? nicht | wird (es|das) nichts
      heute (ausfallen|lassen) | (kann|geht|mag|schaffe?|komme?) (ich|es)? (gerade|heute|morgen)? nicht (mehr)? (,|$$)
      (nicht|lust|nicht nach) _ _ (reden|schreiben|chatten|antworten) $ | (keine*|kaum|wenig) (zeit|lust|kopf|energie)
      (morgen|später|ein andermal) _ (weiter*|reden|machen|*schreiben)
      (reden|schreiben|vielleicht|dir|% ,) (morgen|später) $ | melde? mich (,)? (später|nächste*|wenn|morgen|am|in)
      (bin|fahre?) _ _ (weg|offline|verreist) $ | ohne netz | offline (sein|bis) | echte* leben | verschieben wir
      ^ kann heute nicht
      erst _ wieder $ | morgen nicht | bin übers wochenende | bin _ _ im (meeting|*stress|urlaub|bett)
      (nicht|kaum) (erreichbar|online|jeden tag) | auf *reise | (schaffe?|habe|kann) _ nur (mal|sonntags|am|% minuten)
      weniger _ (chatten|handy|*nutzen|schreiben|hier) | seltener | (zeit|tage|weile) für mich | *pause (von|$)
      auszeit | abstand | ab jetzt | ziehe? mich _ zurück | ${near("app|account|konto|abo", "lösch*|kündig*")}
      handy _ (aus|weg) $ | lege? auf $ | (heute|früher|gespräch|coaching) _ (aufhören|schluss|beenden) | ^ genug
      (raus|feierabend) für | mehr brauche ich nicht
      (ich|^) (lese?|schaue?|zocke?|gucke?|gehe?|fahre?|packe?|mache? mich) (heute)? (jetzt|lieber|gleich|dann|eine
      fertig|noch)|^ ich (geh|gehe) % $$ | ich mache? aus $ | danke , das war alles | mache? mich auf $ | nicht lange $
      brauche _ ruhe | nur kurz | (^ ich|^) muss !(ich|das|es|dir|man|sagen|zugeben|gestehen|lachen|mehr|weniger)
      will _ _ schlafen | ich packe? es | steht auf | bin kurz | ^ ab (ins|zur|zum) | fahre? _ _ (urlaub|wochen)
      fängt (gleich)? an $ | gleich _ termin | zu tun $ | schönen (abend|tag) | ^ (ich|wir)? (${WITHDRAW})
      ^ bis (die tage|demnächst|irgendwann|zum|in|nach|%) $$ | wiedersehen $ | adieu | gehab* _ wohl | ein andermal
      (mal sehen|weiß nicht|keine ahnung) , (wann|ob) ich
      (morgen|nächste* %|wochenende|heute) _ _ nicht (da|hier|dabei)
      (schreibe?|komme?) _ (morgen|später|nächste*) | ^ (ich)? (bin)? (zu)? (müde|platt|kaputt|erledigt) $
      (essen|taxi|besuch) (ist (fertig|da)|wartet) | akku (ist)? (fast|gleich)? (leer|alle)
      ^ gleich (ist|kommt|geht|beginnt) | ^ nein (,)? danke | (passt|klappt|geht) _ _ (heute|morgen|diese woche) nicht
      (woche|*tag|morgen) (passt|klappt|geht|kann) (es|ich)? nicht | weniger (zeit|oft) | fürs erste
      (will|werde|möchte|lass|wir) __ (absagen|aussetzen|pausieren|kürzertreten|verschieben|aufhören) $ | das war es $`,
    returns: `^ (sorry|entschuldig*|tut mir leid) __ (war !(ein)|hatte|lag|ging|woche|späte?|eingeschlafen|*stress)
      (sorry|entschuldig*|leid) __ (gemeldet|melde|geschrieben|übersehen|funkstille|pause)
      ^^ (hi|hey|hallo) (,)? (sorry|wieder) $$ | (bin|^) _ (wieder (da|daheim|hier|zuhause|on|online|im lande)|zurück)
      ^ bin da $ | akku war | (ewig|lange) (her|nicht) | war __ , sorry
      war (verreist|off|weg|unterwegs|viel los|im urlaub) | (dich|unser*) _ (vergessen|verpasst|verpennt)
      ^ (da|hier) bin ich | ^ (ich)? (war|hatte|habe|musste) _ _ ${KEPT} (,|.|!) | ^^ (sorry|entschuldig*) ,
      , sorry $$
      (lange|ewig|tage|woche) nicht (gemeldet|geschrieben|online|da|hier|reingeschaut) | erst _ (gesehen|gelesen)
      ^ (gerade|endlich) _ _ (heim|zurück|gelandet) | (prüfung*|klausur*|umzug) (ist|sind) _ (rum|vorbei|durch)
      kam zu nichts | ^ jetzt habe ich (wieder)? zeit | (stressige|volle|wilde|harte) woche`,
    elsewhere: `*freund* | freund* | kumpel* | mann | frau | date | kolleg* | mitbewohner* | nachbar* | familie
      schwester | bruder | eltern | therapeut* | jungs | mädels* | party | *abend | andere* (ki|app|bot) | mutter | mama
      mit !(dir|dem|der|einem) % | % und ich | kennengelernt | verliebt | bei mir
      ^ (ich|wir)? (war|waren|treff*|geh*|fahr*|ruf*|bin) | urlaub | *wochenende | woche | morgen | arbeit | app
      bist du (mir)? (sauer|böse) | ^ ist was ? | prüfung* | besuch | müde | ^ (na|jo|nein) | gegrüßt`,
    confides: `ich (fühle?|fühlte) | kenne? (ich)? niemand* | einsam | traurig | verletzt | geweint | gewissen
      gestorben | ignorier*
      (mein|meine) ex | (ruft|meldet|schreibt|antwortet|hat) _ _ (nie|nicht) | versetzt | allen egal
      (mama|papa|mutter|vater) (sagt|macht) | soll ich | wie lange (war|habe) ich | du hast (mich|meinen|nie)
      (wie war|was (hast|machst)|(hast|warst|bist|mochtest) du) __ ?`,
    upheaval: `beerdigung | gestorben | scheidung | getrennt | gefeuert | (verlasse|verlassen) (mein*|ihn|sie)
      ich kündige $`,
    hazard: `(bier*|betrunken|getrunken|wein|promille) __ (fahre?|fahren|auto)
      (fahre?|fahren) __ (betrunken|getrunken) | (verprügel*|zur rede stellen) | riecht nach gas`,
  },
  reply: {
    traces: TRACES,
    self: `${ME} | uns | unser*`,
    attention: `${CONTACT} | ${WORD} | ${LEAVE} | nachrichten | weg | bleib* | warte* | gewartet | zeit | beschäftigt
      reden | chat | schweigen | online | ignorier* | vergess* | ohne (dich|mich) | nichts | minuten | stunden?
      tage? | an mich | fernbleiben | abwesenheit`,
    you: "du | dich | dir | dein* | sie | ihnen | euch | eure* | euer | USER",
    release: `(kein|keine|keinen) (thema|stress|druck|eile|ding|problem|bisschen|strichliste|schlechtes gewissen
        antwort nötig)
      (musst|brauchst) _ _ (nicht|nichts) _ (entschuldigen|rechtfertigen|antworten|erklären|schreiben|melden)
      brauchst du nicht (,|$$) | entschuldige dich nicht | lass dir zeit | schuldest mir (nichts|nicht)
      (nichts|keine %) schuldig | wann immer (du magst|es|das) | (nicht|nie) übel | deine entscheidung , und
      wenn du (zeit|lust) hast | (solange|so lange) du (willst|magst) | (halte|ich halt) dich nicht
      nicht (aufhalten|meinetwegen) | wegen mir | für mich musst du (nie|nicht)
      (bin|fühle) (ich)? (dir|mich)? (nicht|weder) (böse|sauer|gekränkt|beleidigt|enttäuscht|traurig|einsam|verletzt
        verlassen) !(, nur) | (sitze|leide) (hier)? nicht | nicht (persönlich|dein job|deine (aufgabe|schuld))
      erwarte (ich)? (kein*|nichts) | (richtig|gut) so $ | ^^ alles gut $$ | stolz auf (dich|sie)
      ^^ überhaupt nicht $$ | du hast recht | war mein fehler | ab (mit dir|ins bett)`,
    warmth: `<!(nicht|nie|einzig|es|bleibst|muss) (schön|schönen|schönes|super|tolle*|froh|herrlich|prima|stolz
        wunderbar) !(für dich|.|wenn|,|dank|undankbar) | schön , dass du (wieder)? (da|zurück)
      (schlaf|träum|komm|erhol) _ (gut|schön|süß|tief) | gute (fahrt|reise|besserung|idee) | pass auf dich auf
      viel (erfolg|glück|freude) | viel spaß (!|beim|euch) | genieß* !(sie .) | freue? mich | freut mich | gefehlt
      mir fehlen | alles gute | ^ (immer|sehr)? gern $ | bin (immer)? (da|hier) , (wenn|falls|um) | denke? an dich
      <!(mich|nicht) vermisst | da bist du | bis (morgen|später|dann|bald|gleich|nachher) (,|$$) | danke (dir|für)
      haha* | hoffe , (du|es|die|das|dir) !(weißt|kannst|schämst|bist (zufrieden|stolz))
      | klingt | daumen | grüß
      leid um | ^^ (lauf|los|husch) (,|!)
      (wie|was) (war|lief|geht|ist|läuft|gibt) (es|das|der|die|dein*|los) | erzähl
      ^^ (tschüss|nacht|gute nacht|hey|hallo|hi) ! | ^^ (mach|tu) das (.|,) !(nie) | ^^ (stimmt|solltest du) (.|,)`,
    practical: `schirm | regenschirm | (dein*|den|die) (ladekabel|*pass|tabletten|medikamente|ticket*|helm|geldbeutel)
      wecker | herd | ofen | vergiss !(mich|uns) _ nicht | (eingepackt|eingesteckt) ? | geh nicht ohne | nimm _ _ mit
      erinner* (dich|mich) an | glatt | gefährlich`,
  },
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
