import { wordSet } from "../languages/lists.js";
import type { Language } from "./language.js";

const SUBORDINATOR = "dass|weil|ob|wenn|obwohl|bevor|nachdem|damit";
const LIGHT = "ich|du|er|sie|es|wir|ihr|man|dich|mich|sich|dir|mir|uns|dem|den|der|die|das|nicht";
const ARTICLE = "dem|den|der|die|das|eine|einem|einen|einer|meine*|deine*|seine*|ihre*|unsere*";
const ADJECTIVE = "*igen?|*iger|*lichen?|*licher|*ischen?|*baren?|*samen?|*vollen?|*losen?";
const FINITE = "(*st|wäre|würde|würden|könnte|könnten|können|haben)";
const ASKS = "was|warum|wie|wann|wo|wer|welche*|wor*|wobei|womit|inwiefern";
const CLUSTERS = "[bcdfgkpt]r|[fp]l|[bdfghkntz]w|sch[lmnr]|[bdgkst]f|[fghknst]b|[ft]g|[fgkst]p|[ft]k";

export const de: Language = {
  failure: `<!(kein) *fehler | fehlercode | fehlgeschlagen | schiefge* | schief (gegangen|gelaufen) | hakt | panne
    *störung
    nicht (mehr)? (verfügbar|erreichbar|geladen|gefunden|möglich|geklappt) | nicht (%)? (antworten|funktioniert)
    überlastet | ausgelastet | zeitüberschreitung | überschritten | aufgebraucht | abgelaufen | ungültig* | verweigert
    unterbrochen | abgebrochen | gesperrt | blockiert | offline | ausgefallen | <!(kein) *problem | *probleme
    schwierigkeiten
    wartung* | *limit | zu (lang|viele)
    (nicht|keine) _ (verarbeit*|bearbeit*|generier*|erzeug*|erstell*|laden|senden|gesendet|herstell*|hergestellt)
    (nicht|keine) _ (abruf*|abgerufen|abgeschlossen)`,
  service: `server* | *server | *dienst | service | anfrage* | api | *modell | *kontingent | guthaben | sitzung
    *schlüssel
    verbindung* | *verbindung | netzwerk* | datenbank | system* | antwort | generier* | verarbeit* | technisch*
    support
    intern | interne* | aufgetreten | vorübergehend* | wartungsarbeiten | derzeit | zurzeit | geduld | verständnis
    (deine|ihre) nachricht | wir arbeiten | erneut | neu laden | nochmal | noch mal | später wieder
    *limit | (etwas|was) (ist)? schief*`,
  noticeWords: wordSet(`
    entschuldigung entschuldige entschuldigen sorry ups hoppla leider tut leid unerwarteter unbekannter gelaufen
    gegangen antworten nachricht nachrichten erzeugt erstellt hergestellt geladen gesendet momentan aktuell moment
    augenblick später kürze minuten sekunden paar wenigen versuche versuch versuchen probiere probier gleich warte
    warten verfügbar erreichbar erreicht zugriff kontaktiere kontaktieren wende wenden team weiterhin besteht seite
    neu lade laden melde melden prüfe überprüfe konnten viele beim aufgrund hoher auslastung kurzer zeit chat bot
    assistent ki gab code status schick schicke sende stark bitten lösung`),
  troubleTalk: `*fehler | fehler* | abgestürzt | stürzt | server | webseite | website | app | wlan | router | internet
    drucker | login | einloggen | laptop | rechner | computer | terminal | konsole | bildschirm | *portal`,
  asksAmount: "wie (viel|viele) | % ?",
  asksToRepeat: "*mal | # mal | wiederhol* | *lied | sing* | refrain | zähl*",
  dangling: {
    id: "dangling-word",
    kind: "unfinished",
    pattern: `(<!(na) und|dass|weil|<!(als|und) ob|obwohl|sondern|sodass|bevor|nachdem) $$
      <!(#|nichts|was) (im|am|zum|zur|vom|beim|ins|des|für|zwischen|gegen) $$`,
    flags: ["stell ihn ans fenster, weil", "Der Topf gehört ins"],
    spares: [
      "Das glaubst du, als ob",
      "Wir holen Pizza und so",
      "Da hab ich nichts gegen",
      "kenn ich, mag ich, nehm ich mit",
    ],
  },
  unlikely: {
    id: "unlikely-ending",
    kind: "unfinished",
    pattern: `(wenn|als|während|in|von) $$ | , (die|der|den|was|wie|wo|um) $$
      (mit|in|auf|an|von|zu|über|unter|nach|vor|aus|durch|für|und) (${ARTICLE}) $$ | (in|für|über) ein $$
      (${SUBORDINATOR}) (${LIGHT}) (${LIGHT})? (${LIGHT})? $$ | <!(sind|ist) (${ARTICLE}) (${ADJECTIVE}) (*en)? $$`,
    withParticle: "(ein|eine*) (sehr|ganz|ziemlich|wirklich) $$ | , (aber|denn) $$",
    flags: [
      "Ich finde das gut, aber",
      "Der Baum gehört in ein",
      "Er wächst besser als",
      "Das ist ein Baum, der",
      "Das liegt an einem",
      "Ich hoffe sehr, dass er",
      "Er braucht einen sonnigen",
    ],
    spares: ["Schön. Dann kommst du morgen mit, oder", "Klar, ruf einfach an"],
  },
  halfWord: {
    id: "half-word",
    kind: "unfinished",
    letters: new RegExp(
      `^(?:[a-z]|[VvZz]er|[Ee]nt|[a-zäöüß]{6,}ier)$|[aeiouäöü][a-zäöüß]*(?:${CLUSTERS}|[a-z][qä]|sc|lic|qu|chn)$`,
    ),
    flags: ["Stell einen Nachsendeauftr", "Wie willst du das organisier", "Woher kommt dieses Ver"],
    spares: ["Das war ein Kampf", "Spielst du noch Klavier"],
  },
  question: `^^ (und|oder|,|nun ,)? (in|an|auf|mit|von|für|bei)? (${ASKS})
    ^^ (ist|war|gibt|gab|kann|wäre|klingt|hat) (das|es)
    ^ *st (du|sich) | (,|und) (${ASKS}) (%)? ${FINITE} (du|sie|es|das|sich|dich|dir)`,
  openQuestion: `(<!(,) oder|zu|bis|um|nach|bei|ohne|durch|diese*|ein|eine*|deine?|deine*) $$ | , (würde|könnte|wäre) $$`,
  signOff: "^^ (lg|vg|hdl|gruß|alles liebe|in liebe|herzlich*|deine?|du bist dran|ende|fortsetzung|kapitel) | grüße $$",
  notice: {
    id: "notice",
    kind: "error-text",
    flags: ["Hoppla, da ist etwas schiefgelaufen.", "The service is temporarily unavailable."],
    spares: ["Das war kein Fehler, versuch es einfach nochmal.", "Kein Problem, versuch es später nochmal."],
  },
};
