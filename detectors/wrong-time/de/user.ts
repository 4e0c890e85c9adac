import { wordSet } from "../../languages/lists.js";
import { TIME, type UserSide, upTo } from "../language.js";
import { NOT_PRESENT } from "./words.js";

const FILL = upTo(3, "gerade|heute|nochmal|genau|USER|SELF|bei (dir|mir|uns)|dort|hier|in (%)?");
const END = `${FILL} ($|meine?)`;
const TAG = "((,)? (oder (nicht)?|richtig|eine|gell|nicht wahr|stimmt es|stimmts))?";
const TELL_ME = `(sage? mir|(sagst|kannst|könntest|verrätst) du mir|(hast|weißt|kennst) du
  (haben|wüssten|wissen) sie|(was|wie) ist) _`;
const DAY = "(tag|wochentag|datum|monat|jahr|jahreszeit)";
const TALKED = "(geschrieben|gesprochen|geredet|gemeldet|geplaudert|gequatscht|gechattet|gehört|gesehen|von mir hören)";
const WORDING = "haiku|*karte|*gruß|satz|*spruch|*rede|ansprache|einstieg|einleitung|begrüßung|ansage|toast";

export const USER: UserSide = {
  asksTime: `(wie spät|wie viel uhr|welche uhrzeit) ${FILL} ((ist|hast du|haben wir) (es)?|es _ ist)? ${END}
    ${TELL_ME} die (genaue|aktuelle)? uhrzeit !(für !(mich|uns)|vom|von|des|der)
    was (sagt|zeigt) ((die|deine) uhr|(deine|die|sie) ${FILL} (an)? $) | ^^ uhrzeit ? | sage? (mir)? die zeit $`,
  asksDay: `welches (jahr|datum) (kommt|muss ich|schreibe ich) (auf|da|hier)
    (welche*|für ein*) ${DAY} ${FILL} (ist (es)?|(haben|schreiben|sind) wir|wir _ haben|es _ ist) ${END}
    was (ist|haben wir) ${FILL} für (ein|einen)? ${DAY} | wievielten? ${FILL} (haben wir|ist) ${END}
    welche* ${DAY} (wir)? heute | ${TELL_ME} das datum (sagen)? ${END} | (heutige|aktuelle) datum`,
  asksElapsed: `wie lange ich (weg|fort|offline) war
    wie (lange?|viele %) (war|bin) ich ${FILL} (weg|fort|offline|abwesend|verschwunden|nicht _ (da|hier))
    wie (lange?|viele %) (haben wir|habe ich) _ (nicht|nichts) (mehr)? ${TALKED}
    wie (lange?|viele %) (ist|sind) (es|das) her (?|, (dass|seit) (wir|ich)) | war ich lange (weg|fort)
    wie lange (hast du (auf mich)? gewartet|habe ich dich warten lassen)
    wann (haben wir|habe ich) _ (zuletzt|das letzte mal) ${TALKED}
    (wann war|wie lange ist) (meine|unser) letztes? (nachricht|gespräch)`,
  asksSky: `(wie|was) (ist|sieht|macht) _ (%)? (draußen|himmel|wetter) (aus|los)? ${END} | was siehst du
    ist es _ (dunkel|hell|sonnig) | (was (machst|treibst) du|wie geht es (dir)?|wo bist du) ${END}`,
  asksOther: `wann | um (wie viel|welche) | (an|in|auf) welche* ${DAY}
    welche* ${DAY} (ist|war) (der|die|das|mein*|dein*)
    wie (viele? !(uhr)|alt|warm|kalt|weit|steht es) | lieblings*|rate|frist|lösung
    (heute|morgen|morgens|abends|*tag|mittwoch|#) oder %
    was (ist|war) _ (das|der|die|deine?) *ste | ^^ welche* | wie (hast du|habt ihr|war das) | erinnere? mich
    erzähle? _ von | (tag|termin) _ (finden|suchen|ausmachen)`,
  asksAnything: "^^ (was|warum|wie|welche*|erzähle?|sage?|nenne?|erkläre?)",
  proposes: `^ ((heute|es)? ist (es)?|haben wir|wir haben) (heute)? (nicht)? ${TIME} (heute)? ${TAG} ?`,
  asksForWords: `rätsel | korrigier* | worum geht es
    was (heißt|bedeutet) | was (soll|kann) ich _ (schreiben|sagen) | ^^ wiederhole?
    (kennst du|empfiehl|nenne?|gib mir) _ (*lied|song|*film|buch|album|serie|schlager|ohrwurm)
    (schreibe?|formuliere?|gib mir|hilf mir|ich brauche) __ (${WORDING})`,
  travels: "jetlag | zeitzonen? | zeitverschiebung | in % (%)? gelandet | grüße aus | hier in % ist es",
  sleepsByDay: `(gerade|eben|erst|jetzt) _ (aufgestanden|aufgewacht|wach geworden|aus dem bett) | nachtschicht*
    nachtdienst | mittagsschlaf|nickerchen|verschlafen|durchgemacht|ausgeschlafen|bis % geschlafen`,
  delay: "verspätung|verspätet|überfällig|frist|abgabe|paket|lieferung|nachträglich|verschlafen|(zu spät|spät dran)",
  otherTime: `${NOT_PRESENT} | morgen | will | heute (früh|abend) | am # | wecker`,
  returns: "(wieder da|(^|bin) zurück) $ | (sorry|entschuldig*) __ (weg|abgetaucht|nicht gemeldet)",
  doingNow: "gerade|jetzt | ^^ (ich)? (mach*|koch*|back*|putz*|schreib*|sitz*|lieg*|lern*|ess*|räum*|lese?|bin)",
  otherDay: `werde|will|gebucht|*gestern|letzte*|damals|*morgen|nächste*|bald|demnächst|*tag|mittwoch|wochenende|#
      in _ (tagen|wochen)`,
  leaves:
    "tschüss*|ciao|tschau|gute nacht|bis (morgen|später|dann|bald|*tag)|(muss|bin) (dann)? (los|weg)|schönen abend",
  hello: wordSet(`hey hi hallo huhu moin servus na guten morgen abend tag du ich bin wieder da zurück hier so okay sorry
    fertig wo waren wir hallöchen jo bist noch was geht alles klar wie es dir oh ach nochmal`),
  greets: `morning:(guten morgen|^ (hi)? morgen ($|SELF|schatz|zusammen)|moin*|morgenchen|gumo|good morning)
    evening:(guten abend|^ (n)? abend)`,
};
