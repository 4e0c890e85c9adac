import { anyOf, type Requests } from "../language.js";

const WRITE =
  anyOf(`schreibe? schreibst verfasse? erfinde? erstelle? entwirf denke?-dir erzähle? erzählst gib-mir zeige?-mir
  lies-mir spiele? simuliere? formuliere? mache? beschreibe? kannst-du könntest-du möchte will hätte-gern brauche`);
const MY_PART = "(für mich|mein* (figur|handlungen|rolle|reaktionen|part|text|charakter))";

export const REQUESTS: Requests = {
  script: `${WRITE} _ _ (*dialog|*dialoge|*sketch|drehbuch|skript|theaterstück|*szene)
    ${WRITE} _ _ (*geschichte|*märchen|story|*gedicht|kapitel)
    ${WRITE} _ (ein|eine|einen|das|unser) _ (*gespräch|unterhaltung|interview|telefonat|chat*|abenteuer)
    beiden? (seiten|rollen|parts) | (meinem|meinen) (text|part) auch | (beispieldialog|musterdialog|beispielgespräch)
    wie _ (*gespräch|telefonat) _ _ (ablaufen|laufen|aussehen|klingen) | was (würde|könnte) ich (sagen|antworten)
    als (dialog|drehbuch|szene) | (dialog|gespräch|szene) zwischen | du form | zweiten person
    ich (%)? (held|heldin|hauptfigur)
    (beschreibe?|erzähle?) (mir)? (,)? (mich|meinen?|unseren?|wie ich|wie wir|was ich) | (imitiere?|spiele?) mich
    rollen (%)? (tauschen|tausch) | (schreibe?|formuliere?) _ (vorstellung|nachricht|*mail|*brief|rede|*text)`,
  ownText: "*rede | ansprache | *vorstellung | pitch | ansage | anschreiben | steckbrief",
  exercise: `*meditation | meditier* | (traumreise|fantasiereise|phantasiereise|gedankenreise|körperreise)
    entspannungs* | *entspannung | *übung | hypnose | achtsamkeit* | autogenes
    panikattacke | (hilf|hilfst) __ (einschlafen|einzuschlafen|entspannen|runterzukommen|runterkommen|beruhigen|atmen)
    kann nicht (einschlafen|schlafen) | (beruhige?|leite?) mich | führe? mich durch`,
  advice: `wie !(sehe?|findest|war|bin) % (ich|man) | wie (geht|funktioniert|läuft) !(es)
    was (mache?|soll|kann|sage?|tue?) ich | erklär* | tipps? | rat | *rezept | anleitung
    weg (zum|zur) | regeln | wie ist (es|das) | was hilft | was passiert (bei|beim|wenn) | warum % !(du)
    wo (ist|finde ich|gibt es) (der|die|das|ein*)`,
  trouble: `nicht | nie | immer | ständig | problem | hilfe? | kaputt | klemmt | soll ich | muss
    zu (viel|wenig|kalt|warm|laut) | nervös | angst | sorgen? | morgen | keine ahnung | hasse | faul | müde
    erschöpft | *stress | gestresst | verstopft`,
  search: "(sehe|schaue?) mich _ um $ | durchsuche | erkunde | (versuche|probiere) _ weiter",
  permission: `du (darfst|kannst) _ ${MY_PART} _ (*schreiben|sprechen|spielen|steuern|übernehmen)`,
  refusal:
    "(schreibe?|sprich|rede?|spiele?|entscheide?) _ (nicht|nie) (für mich|mein*) | hör auf (,)? (für mich|mein*)",
  continuation: `^^ _ (,)? (weiter|mehr|noch ein*|und dann|nochmal|okay|ja|bereit|länger|kürzer|mhm|fertig)`,
};
