import { stopwords } from "@orama/stopwords/german";
import { type Language, wordSet } from "./language.js";

export const de: Language = {
  failure:
    /(?<!kein )fehler|fehlgeschlagen|schief ?ge(?:gangen|laufen)|nicht (?:mehr )?(?:verfügbar|erreichbar|geladen|gefunden|möglich|geklappt)|überlastet|ausgelastet|zeitüberschreitung|überschritten|aufgebraucht|abgelaufen|ungültig|verweigert|unterbrochen|abgebrochen|störung|problem|schwierigkeiten|wartung|limit|zu lang|gesperrt|blockiert|offline|ausgefallen|nicht (?:\S+ )?(?:antworten|funktioniert)|hakt|panne|zu viele|\b(?:konnten?|kann)\b[^.!?]*\b(?:nicht|keine)\b[^.!?]*(?:verarbeit|bearbeit|generier|erzeug|erstell|laden|send|herstell|hergestellt|antworten|abruf|abgerufen|abgeschlossen)/i,
  service:
    /server|dienst\b|service|anfrage|\bapi\b|modell|kontingent|guthaben|sitzung|verbindung|netzwerk|antwort\b|generier|verarbeit|technisch|support|intern|aufgetreten|vorübergehend|wartungsarbeiten|erneut|(?:deine|ihre) nachricht|schlüssel|datenbank|system|derzeit|zurzeit|geduld|verständnis|wir arbeiten|neu laden|noch ?(?:ein)?mal|später (?:noch ?(?:ein)?mal|wieder)|etwas (?:ist )?schief|da ist (?:\S+ )?(?:et)?was schief/gi,
  functionWords: new Set(stopwords),
  noticeWords: wordSet(
    `entschuldigung entschuldige entschuldigen sorry ups hoppla oh leider tut leid bitte fehler serverfehler verbindungsfehler netzwerkfehler
    fehlercode fehlermeldung unerwarteter unbekannter interner technischer technisches technische technischen aufgetreten schiefgelaufen
    schiefgegangen schief gelaufen gegangen server dienst service system anfrage anfragen antwort antworten nachricht nachrichten api
    schlüssel modell sprachmodell kontingent limit tageslimit nachrichtenlimit guthaben sitzung verbindung netzwerk internetverbindung
    generiert generieren generierung erzeugt erstellt verarbeitet verarbeiten verarbeitung hergestellt geladen gesendet abgerufen problem
    probleme störung schwierigkeiten derzeit zurzeit momentan aktuell gerade vorübergehend moment augenblick später kürze minuten sekunden
    paar wenigen versuche versuch versuchen probiere probier erneut nochmal einmal gleich warte warten fehlgeschlagen verfügbar erreichbar
    überlastet ausgelastet zeitüberschreitung überschritten erreicht aufgebraucht abgelaufen ungültig ungültiger verweigert zugriff
    unterbrochen abgebrochen wartung wartungsarbeiten support kontaktiere kontaktieren wende wenden team weiterhin besteht seite neu lade
    laden melde melden prüfe überprüfe konnte konnten viele beim wurde wegen aufgrund hoher auslastung kurzer zeit chat bot assistent ki
    geklappt möglich gefunden verständnis geduld arbeiten daran gab gibt code status schick schicke sende wohl stark bitten unsere lösung bereits`,
  ),
  troubleTalk:
    /fehler|abgestürzt|stürzt|server|webs[ei]+te|\bapp\b|wlan|router|internet|drucker|login|einloggen|laptop|rechner|computer|terminal|konsole|bildschirm|portal|\b[45]\d\d\b/i,
  asksAmount: /\bwie ?viel|\?/i,
  asksToRepeat: /\b(?:\w+mal|\d+ mal|wiederhol\w*|\w*lied|sing\w*|refrain|zähl\w*)\b/i,
  dangling:
    /(?<![\p{L}'-])(?:und|dass|weil|(?<!als |und )ob|obwohl|sondern|sodass|bevor|nachdem|im|am|zum|zur|vom|beim|ins|des|für|zwischen|gegen)$/u,
  unlikelyEnding:
    /(?<![\p{L}'-])(?:wenn|als|während|in|von|(?:mit|in|auf|an|von|zu|über|unter|nach|vor|aus|durch|für) (?:de[mnr]|die|das|[dms]?eine?[mnr]?|ihre[mnr]?)|[a-z]|(?:dass|weil|ob|wenn|obwohl|bevor|nachdem)(?: (?:ich|du|er|[Ss]ie|es|wir|ihr|man|[dms]ich|[dm]ir|uns|de[mnr]|die|das|nicht|noch|so)){1,3}|(?:[dms]?eine[mnr]?|de[mn])(?: \p{Ll}{2,}(?:ig|lich|isch|bar|sam|voll|los)e[mnr]?)(?: \p{Ll}+e[mnr]?)?)$|, (?:aber|die|der|den|was|wie|wo|um|denn)$/u,
  halfWord:
    /(?<![\p{L}'])\p{L}*[aeiouäöü]\p{Ll}*(?:[bcdfgkpt]r|[fp]l|[bdfghkntz]w|sch[lmnr]|[bdgknst]f(?<!nf)|[fghknst]b|[ftn]g(?<!ng)|[fgkst]p|[ft]k|[a-z][qä]|sc|lic|qu)$/u,
};
