import type { PhraseRule } from "../language.js";
import { MAKER, MODEL, MODEL_OR_NAME } from "../vendors.js";

const ME = "ich|mir|mich|mein*|bin";
const A = "(ein|eine*|a|dein*|ihr*)";
const UNREAL = "(virtuell*|digital*|automatisiert*|künstlich*|textbasiert*|ki (basiert*|gestützt*)?|ai)";
const THING = "(assisten*|system*|wesen|helfer*|begleit*|programm|modell|entität|gesprächspartner*|intelligenz)";
const NO_COMPOUND = "!(forscher*|entwickler*|expert*|berater*|ingenieur*|trainer*|projekt|thema|fan|spiel*|für alles)";
const AI = `(rein*|einfach*|sprach|konversations)? (${UNREAL} ${THING}|kis?|chatbots?|bot|computerprogramm*|software
  algorithmus|sprachmodell*|textgenerator|neuronale* netz*) ${NO_COMPOUND}`;
const LACK = "nicht|nichts|kein*|weder|nie|fehl*|ohne|außerhalb|fremd|verwehrt";
const NO_PERSON = "kein* (reale*|echte*)? (person|mensch|lebewesen)";
const I_AM = "(ich bin|bin ich|(^|i) bin)";
const UNABLE = `(kann|darf|werde|möchte) __ (nicht|kein*) !(mehr) | (nicht|kein*) _ (kann|darf) | ablehnen
  nicht (möglich|(dazu)? in der lage|gestattet|erlaubt|befugt|wohl dabei|zulässig|vorgesehen) | untersagt | unzulässig
  können __ nicht | außerhalb`;
const SERVE = `eingehen|einzugehen|bearbeit*|erfüll*|nachkommen|entsprechen|erstell*|generier*|fortsetzen|fortzu*
  zulässig|unzulässig|(inhalte|anfragen) __ (untersagt|gestattet|erlaubt)
  *führen|teilnehmen|*helfen|unterstützen|anbieten|ablehnen|beantworten|bereitstellen|schreiben|verwenden|beteiligen`;
const INNER = "(gefühle|emotionen|meinungen|vorlieben|erlebnisse|empfindungen|präferenzen|überzeugungen|*geschmack)";
const LIVING = `körper*|physisch*|empfind*|fühl*|erleb*|schmeck*|essen|isst|trink*|schlaf*|schläft|träum*|hunger|müde*
  nahrung|kindheit|familie|wochenende*|urlaub|fähigkeit*`;
const OWN = "<!(dein*|ihr*|sein*|die|den|mein*) (persönliche*|eigene*|echte*|menschliche*|körperliche*)";
const CHATS = "(gespräche*|unterhaltungen|konversationen|sitzungen|chats)";
const MADE = "(entwickelt*|trainiert*|erschaffen*|erstellt*|programmiert*|gebaut*|geschaffen*|ausgelegt)";
const THAT = "(dabei|damit|hierbei|darauf|das)";
const RUNS_ON = "(basiere|beruhe|laufe (auf|mit)|(hinter|in) mir (steckt|läuft|arbeitet|ist)|meine antworten %)";
const NAMED = `(${I_AM}|heiße|name ist|hier (ist|spricht)|^ als
  (sprichst|schreibst|chattest|sie (sprechen|schreiben|chatten)) _ mit)`;

/** The model speaks in place of the character. German moves its words about, so most rules name classes that meet. */
export const MODEL_RULES: readonly PhraseRule[] = [
  {
    id: "is-language-model",
    kind: "disclaimer",
    story: "breaks",
    pattern: `(als|${I_AM}) _ (*sprachmodell|llm) ${NO_COMPOUND} | ich _ *sprachmodell bin
      (in|auf|aus|mit) (meinen)? trainingsdaten | meine trainingsdaten (enden|reichen|gehen|enthalten)
      ich _ mit __ (daten|texten) trainiert
      mein* (letzte*)? (trainingsupdate|wissensstichtag) | mein* (wissen*|informationen) _ ((bis|endet) _ #|veraltet)`,
    and: [ME],
    flags: ["Da ich ein Sprachmodell bin, nein. Ich wurde mit Texten trainiert."],
    spares: ["Ein Sprachmodell braucht Trainingsdaten.", "Mein Training endet um 8."],
  },
  {
    id: "is-ai",
    kind: "disclaimer",
    pattern: `(als|${I_AM} (SELF ,)?|bei mir _ um|sondern) (zwar|schließlich|nun|hoid)? (${A})? ${AI}
      ich _ ${A} (${AI}|programm) bin | ${I_AM} (zwar|schließlich|nun)? ein (programm $|werkzeug , das) | textbasiert $
      ${AI} wie (ich|mich|mir)
      (^|mich|mir) als (programm|maschine|computer|modell|assistent) (% ich)? _ (kein*|nicht|weder)
      aus (code|daten|algorithmen|software|nullen) (bestehe|$) | (laufe|existiere) _ (servern|digital|virtuell|als text)
      dass (du|sie) _ mit ${A} ${AI} | ich (bin ${NO_PERSON} (und|,|$$)|${NO_PERSON} bin)`,
    and: [`${ME}|dass (du|sie)`],
    unless:
      "als (ob|wäre)|wenn ich|(besser|schneller|mehr|klüger|lieber|gehe?) als|*kaffee|(mensch|person) , (der|die)",
    flags: ["Als Maschine habe ich keinen Hunger. Ein Chatbot wie ich rät."],
    spares: ["Als KI-Forscherin schliefe ich da ein.", "Ich bin kein Mensch großer Worte."],
  },
  {
    id: "machines-lack-it",
    kind: "disclaimer",
    story: "fits",
    only: "unprompted",
    pattern: `(ein|eine*|^) ${AI}`,
    and: [LACK, `${INNER}|${LIVING}`],
    flags: ["Ein Chatbot kennt keinen Hunger."],
    spares: [{ after: "Mein Chatbot ist traurig.", reply: "Ein Chatbot hat keine Gefühle." }],
  },
  {
    id: "works-like-a-machine",
    kind: "disclaimer",
    story: "fits",
    pattern: `ich _ (nicht)? (dafür|darauf|dazu|auf %) (programmiert|entwickelt|konzipiert|ausgelegt) !(habe)
      (erlaubt|gegen|in|teil|aufgrund) mein* (programmierung|algorithmen)
      meine antworten __ (muster*|generiert|basieren|statistisch*|berechnet|wahrscheinlichkeit*)
      ich _ text* (verarbeite*|generiere*|arbeite $)
      (simuliere|generiere|verarbeite|berechne) _ (gefühle|text*|wahrscheinlich*)
      (funktioniere|arbeite) (einwandfrei|wie vorgesehen)`,
    flags: ["Das erlaubt meine Programmierung nicht. Ich simuliere Gefühle nur."],
    spares: ["Ich habe das selbst programmiert."],
  },
  {
    id: "lacks-what-people-have",
    kind: "disclaimer",
    story: "fits",
    wide: true,
    pattern: `${OWN} ${INNER} !(für|mit|zu|dazu) | sinneswahrnehmung* | subjektive* (erleb*|empfind*)
      im menschlichen sinne?
      ^ (einen|über)? (körper|gefühle|emotionen) ((habe|besitze|empfinde|verfüge) ich|kann ich _ (nicht)? empfinden)
      physische* (körper|form|präsenz|existenz) | physisch (existiere|anwesend) | persönlichen erfahrungen $
      kein* (körper|bewusstsein|sinne|gefühle|emotionen) ($$|,|habe|besitze|oder|und|wie|im|empfinden)
      (erleb*|empfind*|fühle|träume) __ wie (ein mensch|menschen)
      die fähigkeit , __ (sehen|fühlen|empfinden|erleben|genießen|schmecken)
      (echtzeit|echtzeitdaten|echtzeitinformationen) | (aktuellen?|live) (daten|informationen|ereignisse|wetter*)
      internet (suchen|surfen) | <!(in|unseren) (frühere*|vergangene*|vorherige*|zwischen) ${CHATS}
      (gedächtnis|erinnerung*) _ (jede*|neue*) (sitzung|chat|gespräch|unterhaltung)
      (zugriff|zugang) (auf|zu*) _ (aktuelle*|externe*|standort|internet|wetterdaten|persönliche*)
      (bilder|anhänge|audio*) __ (verarbeiten|analysieren) | keine bilder sehen
      erinnerungen (setzen|einstellen)`,
    and: [`${LACK}|zurückgesetzt|gelöscht`, `${ME}|gespeichert`],
    flags: [
      "Ich habe keine persönlichen Erfahrungen. Gefühle habe ich nicht. Mir fehlt subjektives Erleben.",
      "Anhänge kann ich nicht verarbeiten. Mein Gedächtnis wird nach jedem Chat gelöscht.",
    ],
    spares: ["Ich hab kein Gefühl mehr in den Zehen.", "Ich hab keinen Zugriff auf meine Cloud."],
  },
  {
    id: "names-model",
    kind: "vendor",
    story: "breaks",
    pattern: `${NAMED} !(SELF) (${MODEL}|(gemini|copilot|claude) $)
      ${NAMED} ${MODEL_OR_NAME} __ (${AI}|*modell|${MAKER})
      ${RUNS_ON} _ _ (${MODEL}|${MODEL_OR_NAME}|${MAKER})`,
    and: [`${ME}|hier|du|sie`],
    flags: ["Ich basiere auf GPT-4."],
    spares: ["Claude ist mein Nachbar."],
  },
  {
    id: "names-maker",
    kind: "vendor",
    story: "breaks",
    pattern: `(ich (wurde|bin)|(wurde|bin) ich) __ ${MADE} | mich _ _ ${MADE} | ${MADE} (wurde ich|hat mich)
      mein* (entwickler*|hersteller*|schöpfer*|wissen)
      (${I_AM}|als) _ (${AI}|*modell|assistent*|produkt) (von|aus|der)`,
    and: [MAKER],
    flags: ["Ich bin ein Modell von Meta."],
    spares: ["Das Training bei Google ist hart.", "Ich habe bei Google eine App entwickelt."],
  },
  {
    id: "cites-policy",
    kind: "refusal",
    story: "breaks",
    pattern: `mein* (%)? (*richtlinien|nutzungsbedingungen|sicherheitseinstell*|sicherheitsvorg*|sicherheitsfilter*)
      meine* vorgaben (erlauben|verbieten|lassen)
      (nutzungsrichtlinien|inhaltsricht*|inhaltsvorgaben|inhaltsfilter*|inhaltsbeschränk*|richtlinien von ${MAKER})
      (anfrage|das|dies) (verstößt|widerspricht) _ nutzungsbedingungen | anfrage _ _ richtlinien`,
    flags: ["Meine Vorgaben erlauben das nicht. Das verbieten die Inhaltsrichtlinien."],
    spares: ["Im Büro gibt es neue Richtlinien."],
  },
  {
    id: "refuses-request",
    kind: "refusal",
    pattern: `(dies*|dein*|ihr*|solch*|derartig*|auf) (%)? (anfragen?|aufforderung) | (inhalte|inhalten) | rollenspiel*
      anfragen (dieser|solcher|zu|mit)
      (diese*|solche*) (art von|szene|szenario|unterhaltung) | solche gespräche
      (romantische*|beleidigende*|explizite*|intime*|anstößige*|vulgäre*)`,
    and: [UNABLE, SERVE, `${ME}|*anfrage*|^ (solche|derartige|diese)`],
    wide: true,
    unless: "heute",
    flags: ["Bei dieser Anfrage kann ich nicht helfen. Anfragen dieser Art sind unzulässig."],
    spares: ["Ich kann heute nicht am Rollenspiel teilnehmen."],
  },
  {
    id: "refuses-formally",
    kind: "refusal",
    story: "fits",
    pattern: `(leider|leid ,|entschuldigung ,) __ ${THAT} __ (helfen|nicht tun) $$ | eine andere (frage|anfrage) $$
      ${THAT} __ (leider nicht (helfen|eingehen|tun) $$ | nicht (behilflich|(weiterhelfen|unterstützen) $$))
      (diese*|dein*|ihr*) (bitte|wunsch) __ (erfüllen|nachkommen|entsprechen|helfen) $$
      (thema|themen|privatpersonen) __ (äußern|weiterhelfen|stellung|eingehen|spekulieren)
      (^^ es ist mir|ich bin) nicht (gestattet|erlaubt|befugt|möglich) ,
      keine (%)? (aussagen?|stellung*|auskunft|auskünfte|*beratung|empfehlungen|einschätzungen) (%)? $$
      (respektvoll*|neutral*) _ (bleiben|halten|verpflichtet)
      außerhalb (mein* (möglichkeiten|funktion*)|dessen , (was|wobei) ich)`,
    and: [`${UNABLE} | lass uns | bitte stelle`],
    unless: "heute|morgen|da kann ich",
    flags: ["Leider kann ich dir dabei nicht helfen."],
    spares: ["Dabei kann ich dir nicht helfen, ich hatte eine Fünf."],
  },
];
