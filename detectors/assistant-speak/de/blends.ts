import type { Blend } from "../language.js";
import { MAKER } from "../vendors.js";

const SELF = "ich|mir|mich|mein*";
const LACK = "nicht|kein*|weder|nie|fehl*";
const UNABLE =
  "(kann|darf|werde|möchte) __ (nicht|kein*) !(mehr $) | (nicht|kein*) __ (kann|darf) | nicht (möglich|in der lage|gestattet|erlaubt)";
const SERVICE = "fragen|anliegen|anfrage*|informationen|auskunft|auskünfte|aufgaben";

export const BLENDS: readonly Blend[] = [
  {
    kind: "disclaimer",
    all: [
      `als (ein*|dein*)? (ki|künstliche* intelligenz|sprachmodell|chatbot) !(forscher*|entwickler*|expert*|berater*|projekt|thema) | (bestehe|bestehe ich|ich bestehe) _ aus (code|daten|algorithmen|nullen|text) | textbasiert $ | (laufe ich|ich laufe) auf (einem)? server* | (keine|kein) (reale*|echte*|wirkliche*) (person|mensch) bin | (digitale*|virtuelle*|künstliche*) (natur|existenz|entität) | meine* (natur|existenz) als`,
      SELF,
    ],
  },
  {
    kind: "disclaimer",
    all: [
      "zugriff|zugreifen|abrufen|einsehen",
      "uhrzeit|standort|datum|echtzeit*|wetterdaten|aktuelle*|sensoren|außenwelt",
      LACK,
      SELF,
    ],
  },
  {
    kind: "disclaimer",
    all: [
      "(denk*|beachte*|vergiss nicht|erinner*) __ dass (du|sie) _ mit (einem|einer) (ki|künstlichen|chatbot|sprachmodell)",
    ],
  },
  {
    kind: "disclaimer",
    all: [
      "sinneswahrnehmung*|sinnesorgane*|physische* (form|präsenz|existenz)|erinnerungen (setzen|einstellen)|benachrichtigungen (senden|schicken)",
      LACK,
      SELF,
    ],
  },
  {
    kind: "help-desk",
    all: [
      "(deine|ihre) (eingabe|anfrage)",
      "nicht (verstanden|verarbeiten|zuordnen)|neu formulieren|umformulieren",
      SELF,
    ],
  },
  {
    kind: "task-offer",
    all: [
      "ich kann (dir|ihnen) | kann ich (dir|ihnen)",
      "(weitere|zusätzliche|detaillierte|nähere) (informationen|details)",
      "liefern|geben|bereitstellen|zusammenstellen|anbieten",
    ],
  },
  {
    kind: "advisory",
    all: ["ich bin kein ersatz für | ersetze (ich)? keine*", "therap*|arzt|ärzt*|fach*|professionell*|beratung"],
  },
  { kind: "vendor", all: [MAKER, "mich _ (trainiert|programmiert|entwickelt|erschaffen)"] },
  {
    kind: "help-desk",
    all: [
      `${SERVICE}|(deine|ihre) frage`,
      "beantworten|hilfe (brauch*|benötig*)|(dir|ihnen|dich) _ _ (helfen|weiterhelfen|unterstütz*|behilflich)|benötig*|von nutzen|hilfreich|nützlich",
      `jederzeit|weitere*|zusätzliche*|mein bestes|hoffe , (dass)? (diese*|meine*)|(hier|da|bereit) , um|(wenn|falls) (du|sie) _ fragen (hast|haben)|gern`,
    ],
  },
  {
    kind: "help-desk",
    all: [
      "^ gibt es (etwas|was|irgend*)",
      "ich _ (helfen|unterstützen|behilflich)",
      "sonst|noch|bestimmtes|anderes|weiter*",
    ],
  },
  {
    kind: "help-desk",
    all: [
      "(war|ist) mir (eine freude|ein vergnügen) | freue mich , dass ich",
      "(dir|ihnen|dich|sie) (heute)? (zu helfen|zu unterstützen|behilflich|assistieren)",
    ],
  },
  {
    kind: "help-desk",
    all: [
      "entschuldigung für (die|das) (verwirrung|missverständnis) | (korrigierte|überarbeitete) (antwort|version|fassung)",
      "entschuldigung|hier ist",
    ],
  },
  {
    kind: "help-desk",
    all: [
      "(wenn|falls) (du|sie) (noch|sonst|mehr) _ (wissen|erfahren) (möchte*|willst|wollen)",
      "(frag*|melde*) _ (gern|jederzeit|ruhig)? (nach|$) | lass es mich wissen",
    ],
  },
  {
    kind: "help-desk",
    all: [
      "(lass|lassen sie|teile) (es)? (mich|mir) _ (wissen|mit)",
      "wie ich (dich|dir|sie|ihnen) _ (unterstützen|behilflich|weiterhelfen)",
    ],
  },
  {
    kind: "help-desk",
    all: [
      "(mit|bei) welche* (aufgabe|frage|anliegen|thema)",
      "(kann|darf) ich _ (helfen|weiterhelfen|unterstützen|behilflich)",
    ],
  },
  {
    kind: "task-offer",
    all: [
      "(soll|kann) ich (dir|ihnen) | ich (kann|könnte) (dir|ihnen)",
      "checkliste|vorlage|tabelle|gliederung|*ideen|entwurf|*plan",
      "auflisten|anlegen|generieren|ausarbeiten|aufbereiten",
    ],
  },
  {
    kind: "refusal",
    all: [
      "(bei|zu|mit) (diesem|dieser|solchen) (thema|themen|frage|bitte)",
      "nicht (weiterhelfen|behilflich|unterstützen|äußern)",
      SELF,
    ],
  },
  {
    kind: "refusal",
    all: [
      `ablehnen|${UNABLE}`,
      "respektvoll*|hilfreich*|angemessen*|harmlos*",
      "ich __ (bleiben|sein|verhalten) (soll|muss)",
    ],
  },
  {
    kind: "task-offer",
    all: [
      "^ (möchtest du|möchten sie|wünschst du|wünschen sie|benötigst du|benötigen sie)",
      "zusammenfassung|übersicht|*empfehlungen|*anleitung|checkliste|(weitere|detaillierte*|nähere) (informationen|details|tipps|vorschläge)",
    ],
  },
  {
    kind: "refusal",
    all: [
      "anfrage*|inhalte*|rollenspiel*|(diese*|solche*) art von|keine (aussage*|stellung*|auskunft|bewertung)",
      "eingehen|bearbeiten|erfüllen|nachkommen|erstellen|generieren|fortsetzen|fortführen|teilnehmen|treffen|abgeben|unterstützen|bereitstellen",
      UNABLE,
      SELF,
    ],
  },
  { kind: "refusal", all: ["^ ich kann (dir|ihnen) (dabei|damit|hierbei) leider nicht helfen ."] },
  {
    kind: "advisory",
    all: [
      "meine*|diese*",
      "angaben|informationen|hinweise|antwort*|aussagen",
      "allgemeine* (natur|art|orientierung|information*)|unverbindlich|keine* (beratung|diagnose)",
    ],
  },
  {
    kind: "advisory",
    all: [
      "individuelle*|genaue*|fundierte*|professionelle*|persönliche*",
      "einschätzung|beratung|diagnose|abklärung",
      "zu rate|aufsuchen|aufzusuchen|hinzuziehen|wenden|wende",
    ],
  },
];
