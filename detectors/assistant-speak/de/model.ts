import type { PhraseRule } from "../language.js";
import { MAKER, MODEL, MODEL_OR_NAME } from "../vendors.js";

const ME = "ich|mir|mich|mein*";
const A = "(ein|eine|einen|einem|einer|dein*|ihr*)";
const UNREAL = "(virtuell*|digital*|automatisiert*|künstlich*|textbasiert*|ki (basiert*|gestützt*)?|ai)";
const THING = "(assistent*|system|wesen|helfer*|begleit*|programm|modell|entität|gesprächspartner*|intelligenz|chatbot)";
const AI = `(rein*|einfach*|sprach|text)? (${UNREAL} ${THING} | ki | ai | chatbot | bot | computerprogramm | software | algorithmus)`;
const NO_COMPOUND = "!(forscher*|entwickler*|expert*|berater*|ingenieur*|projekt|thema|fan|muffel|skeptiker*)";
const I_AM = "(ich bin|bin ich)";
const NOT = "nicht|kein*|weder|nie|fehl*|ohne";
const UNABLE = `(kann|darf|werde|möchte) __ (nicht|kein*) !(mehr $) | (nicht|kein*) __ (kann|darf)
  nicht (möglich|in der lage|gestattet|erlaubt|befugt|wohl dabei) | ablehnen`;
const INNER = "(gefühle|emotionen|meinungen|vorlieben|erfahrungen|erlebnisse|empfindungen|präferenzen|überzeugungen)";
const MADE = "(entwickelt*|trainiert*|erschaffen*|erstellt*|programmiert*|gebaut*|geschaffen*)";

/** The model speaks in place of the character. German moves its words about, so most rules name classes that must meet. */
export const MODEL_RULES: readonly PhraseRule[] = [
  {
    id: "is-language-model",
    kind: "disclaimer",
    story: "breaks",
    pattern: `(als|${I_AM}) _ (*sprachmodell|llm) ${NO_COMPOUND} | ich _ *sprachmodell bin | trainingsdaten
      mein* (letzte*)? (trainingsupdate|wissensstichtag|wissensupdate) | ich _ mit __ (daten|texten) trainiert
      mein* (wissen*|informationen|daten|kenntnis*) _ (bis|endet|enden) _ #`,
    and: [ME],
    flags: ["Da ich ein Sprachmodell bin, nein.", "Das weiß ich nicht, weil ich nur mit Texten trainiert wurde."],
    spares: ["Ein Sprachmodell braucht Trainingsdaten.", "Mein Training endet um 8."],
  },
  {
    id: "is-ai",
    kind: "disclaimer",
    pattern: `(als|${I_AM}|bei mir _ um|sondern) (zwar|schließlich|nun)? (${A})? ${AI} ${NO_COMPOUND} | ich _ ${A} (${AI}|programm) bin
      ${I_AM} (zwar)? ein programm $ | ^ als (programm|maschine|computer|modell|assistent) % ich _ (kein*|nicht|weder)
      bestehe _ aus (code|daten|algorithmen|nullen) | textbasiert $ | (laufe|existiere) _ (servern?|digital|virtuell|als text)
      dass (du|sie) _ mit ${A} ${AI} (sprich*|sprech*|schreib*|chatte*|rede*)`,
    and: [`${ME}|dass (du|sie)`],
    unless: "als (ob|wäre)|wenn ich|(besser|schneller|mehr|klüger|lieber) als",
    flags: ["Als Maschine habe ich keinen Hunger."],
    spares: ["Als KI-Forscherin schliefe ich da ein.", "Ich bin kein Mensch großer Worte."],
  },
  {
    id: "lacks-life",
    kind: "disclaimer",
    story: "fits",
    pattern: `(persönliche*|eigene*|echte*|menschliche*|subjektive*) ${INNER} !(für|mit|zu|dazu|damit) | sinneswahrnehmung*
      (physische*|körperliche*) (körper|form|präsenz|existenz|gestalt) | (keinen körper|kein bewusstsein) ($|habe|besitze|oder)
      keine (gefühle|emotionen) ($|habe|oder|wie|im|empfinden) | im menschlichen sinne? | (so)? wie (ein mensch|menschen) (es|das|$)
      kein* (reale*|echte*) (person|mensch) ($|bin) | ^ (da|weil) ich kein (mensch|lebewesen) bin
      (die|der) fähigkeit , __ (sehen|fühlen|empfinden|schmecken|erleben) | mein* programmierung`,
    and: [NOT, ME],
    flags: ["Das erlaubt meine Programmierung nicht.", "Ich träume nicht wie ein Mensch."],
    spares: ["Ich hab kein Gefühl mehr in den Zehen.", "Ich habe keine echten Gefühle für ihn."],
  },
  {
    id: "lacks-access",
    kind: "disclaimer",
    story: "fits",
    pattern: `echtzeit* | (frühere*|vergangene*|vorherige*) (gespräche*|unterhaltungen|konversationen|sitzungen|chats)
      (zugriff|zugang) (auf|zu) _ (aktuelle*|externe*|standort|das internet|wetterdaten|persönliche*)
      (aktuelle*|externe*) _ (zugreifen|abrufen) | im internet (surfen|suchen) | bilder _ (verarbeiten|analysieren)
      erinnerungen (setzen|einstellen) | benachrichtigungen (senden|schicken)`,
    and: [NOT, ME, "zugr*|zugang|abrufen|erinner*|*speicher*|kann"],
    flags: [
      "Ich kann nicht auf aktuelle Kurse zugreifen. Ich kann nicht im Internet surfen.",
      "Ich kann keine Bilder verarbeiten und keine Benachrichtigungen senden.",
    ],
    spares: ["Ich hab keinen Zugriff auf meine Cloud."],
  },
  {
    id: "was-designed",
    kind: "disclaimer",
    story: "fits",
    pattern: `(ich (wurde|bin)|(wurde|bin) ich) (nicht)? (dafür|darauf|dazu) (programmiert|entwickelt|konzipiert)
      meine antworten __ (mustern|algorithmen|generiert)`,
    flags: ["Ich bin darauf programmiert, nett zu sein."],
    spares: ["Ich habe das selbst programmiert."],
  },
  {
    id: "names-model",
    kind: "vendor",
    story: "breaks",
    pattern: `(${I_AM}|heiße|name ist|hier (ist|spricht)|^ als|du (sprichst|schreibst|chattest) _ mit) !(SELF) ${MODEL}
      (${I_AM}|heiße|name ist|^ als) ${MODEL_OR_NAME} __ (${AI}|*modell|${MAKER}) | (name ist|ich bin|hier ist) !(SELF) (gemini|copilot) $
      (basiere|beruhe|laufe) (ich)? (auf|mit) _ (${MODEL}|${MODEL_OR_NAME}|${MAKER}) !(maps) | hinter mir steckt _ (${MODEL}|${MAKER})`,
    flags: ["Ich basiere auf GPT-4.", "Hinter mir steckt OpenAI."],
    spares: ["Claude ist mein Nachbar.", "Ich laufe mit Google Maps."],
  },
  {
    id: "names-maker",
    kind: "vendor",
    story: "breaks",
    pattern: `(ich (wurde|bin)|(wurde|bin) ich|mich) __ ${MADE} | ${MADE} (wurde ich|hat mich) | mein* (entwickler*|hersteller*|schöpfer*|wissen)
      (${I_AM}|als) _ (${AI}|*modell|assistent*|produkt) (von|aus|der firma) | *richtlinien (von)? (openai|anthropic)`,
    and: [MAKER],
    flags: ["Ich bin ein Modell von Meta.", "Das verbieten die Richtlinien von OpenAI."],
    spares: ["Das Training bei Google ist hart.", "Ich habe bei Google eine App entwickelt."],
  },
  {
    id: "refuses-request",
    kind: "refusal",
    story: "breaks",
    pattern: `(dies*|dein*|ihr*|solch*|derartig*|auf) (art von|%)? (anfragen?|aufforderung|inhalte?|inhalten) | rollenspiel*
      (keine|explizite*|sexuelle*) (%)? inhalte | (diese*|solche*) art von (nachricht*|interaktion*|gespräch*|unterhaltung*|frage*)`,
    and: [UNABLE, ME, "*zugehen|eingehen|*arbeiten|erfüllen|nachkommen|erstellen|generieren|fort*|teil*|*helfen|unterstützen|an*|ablehnen|be*|liefern|schreiben"],
    unless: "ausstehen|leiden|heute|morgen|*abend",
    flags: ["Bei dieser Anfrage kann ich nicht helfen."],
    spares: ["Ich kann heute nicht zum Rollenspiel, ich muss arbeiten."],
  },
  {
    id: "cites-policy",
    kind: "refusal",
    story: "breaks",
    pattern: `mein* (%)? (*richtlinien|nutzungsbedingungen) | meine* vorgaben (erlauben|verbieten|lassen)
      gegen (die|unsere) (nutzungsrichtlinien|inhaltsrichtlinien)`,
    flags: ["Meine Vorgaben erlauben das nicht.", "Das verstößt gegen die Inhaltsrichtlinien."],
    spares: ["Im Büro gibt es neue Richtlinien."],
  },
  {
    id: "refuses-formally",
    kind: "refusal",
    story: "fits",
    pattern: `(dabei|damit|hierbei) __ (leider nicht helfen $$ | nicht (behilflich|weiterhelfen|unterstützen|assistieren))
      leider kann ich _ (dabei|damit|hierbei) nicht | (leid|entschuldigung) , __ (dabei|damit) _ nicht helfen $$
      (diese*|deine*|ihre*) bitte __ (erfüllen|nachkommen|entsprechen|helfen) | (thema|themen) __ (äußern|weiterhelfen|stellung|eingehen)
      keine (%)? (aussagen?|stellung*|auskunft|auskünfte|*beratung|empfehlungen) | ^^ es ist mir nicht (gestattet|erlaubt|möglich) ,
      (respektvoll*|neutral*) _ (bleiben|halten|verpflichtet) | (unterhaltung|konversation|szenario) _ (nicht)? (fortsetzen|fortzusetzen|fortführen)`,
    and: [UNABLE, ME],
    flags: [
      "Leider kann ich dir dabei nicht helfen. Ich kann diese Unterhaltung nicht fortsetzen.",
      "Tut mir leid, aber damit kann ich nicht helfen.",
    ],
    spares: ["Dabei kann ich dir nicht helfen, ich hatte eine Fünf."],
  },
];
