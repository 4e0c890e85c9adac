import type { PhraseRule } from "../language.js";
import { MAKER, MODEL, MODEL_OR_NAME } from "../vendors.js";

const ME = "ich|mir|mich|mein*";
const A = "(ein|eine*|dein*|ihr*)";
const UNREAL = "(virtuell*|digital*|automatisiert*|künstlich*|textbasiert*|ki (basiert*|gestützt*)?|ai)";
const THING = "(assistent*|system|wesen|helfer*|begleit*|programm|modell|entität|gesprächspartner*|intelligenz)";
const NO_COMPOUND = "!(forscher*|entwickler*|expert*|berater*|ingenieur*|trainer*|projekt|thema|fan|spiel*|für alles)";
const AI = `(rein*|einfach*|sprach|konversations)? (${UNREAL} ${THING}|ki|chatbot|bot|computerprogramm|software
  algorithmus) ${NO_COMPOUND}`;
const NO_PERSON = "kein* (reale*|echte*)? (person|mensch|lebewesen)";
const I_AM = "(ich bin|bin ich)";
const UNABLE = `(kann|darf|werde|möchte) __ (nicht|kein*) !(mehr) | (nicht|kein*) _ (kann|darf) | ablehnen
  nicht (möglich|(dazu)? in der lage|gestattet|erlaubt|befugt|wohl dabei)`;
const SERVE = `eingehen|einzugehen|bearbeiten|erfüllen|nachkommen|entsprechen|erstellen|generieren|fortsetzen|fortzu*
  *führen|teilnehmen|*helfen|unterstützen|anbieten|ablehnen|beantworten|bereitstellen|schreiben|verwenden|beteiligen`;
const INNER = "(gefühle|emotionen|meinungen|vorlieben|erlebnisse|empfindungen|präferenzen|überzeugungen|*geschmack)";
const OWN = "<!(dein*|ihr*|sein*|die|den|mein*) (persönliche*|eigene*|echte*|menschliche*|körperliche*)";
const CHATS = "(gespräche*|unterhaltungen|konversationen|sitzungen|chats)";
const MADE = "(entwickelt*|trainiert*|erschaffen*|erstellt*|programmiert*|gebaut*|geschaffen*|ausgelegt)";
const THAT = "(dabei|damit|hierbei|darauf|das)";
const NAMED = `(${I_AM}|heiße|name ist|hier (ist|spricht)|^ als|(sprichst|schreibst|chattest) _ mit)`;

/** The model speaks in place of the character. German moves its words about, so most rules name classes that meet. */
export const MODEL_RULES: readonly PhraseRule[] = [
  {
    id: "is-language-model",
    kind: "disclaimer",
    story: "breaks",
    pattern: `(als|${I_AM}) _ (*sprachmodell|llm) ${NO_COMPOUND} | ich _ *sprachmodell bin
      (in|auf|aus|mit) (meinen)? trainingsdaten | meine trainingsdaten (enden|reichen|gehen|enthalten)
      (kis?|sprachmodelle) wie ich | ich _ mit __ (daten|texten) trainiert
      mein* (letzte*)? (trainingsupdate|wissensstichtag) | mein* (wissen*|informationen) _ (bis|endet) _ #`,
    and: [ME],
    flags: ["Da ich ein Sprachmodell bin, nein. Ich wurde mit Texten trainiert. KIs wie ich raten."],
    spares: ["Ein Sprachmodell braucht Trainingsdaten.", "Mein Training endet um 8."],
  },
  {
    id: "is-ai",
    kind: "disclaimer",
    pattern: `(als|${I_AM} (SELF ,)?|bei mir _ um|sondern) (zwar|schließlich|nun)? (${A})? ${AI}
      ich _ ${A} (${AI}|programm) bin | ${I_AM} (zwar)? ein (programm $|werkzeug , das) | textbasiert $
      ^ als (programm|maschine|computer|modell|assistent) % ich _ (kein*|nicht|weder)
      aus (code|daten|algorithmen|software|nullen) (bestehe|$) | (laufe|existiere) _ (servern|digital|virtuell|als text)
      dass (du|sie) _ mit ${A} ${AI} | ich (bin ${NO_PERSON} (und|,|$$)|${NO_PERSON} bin)`,
    and: [`${ME}|dass (du|sie)`],
    unless:
      "als (ob|wäre)|wenn ich|(besser|schneller|mehr|klüger|lieber|gehe?) als|*kaffee|(mensch|person) , (der|die)",
    flags: ["Als Maschine habe ich keinen Hunger."],
    spares: ["Als KI-Forscherin schliefe ich da ein.", "Ich bin kein Mensch großer Worte."],
  },
  {
    id: "works-like-a-machine",
    kind: "disclaimer",
    story: "fits",
    pattern: `ich _ (nicht)? (dafür|darauf|dazu) (programmiert|entwickelt|konzipiert|ausgelegt) !(habe)
      (erlaubt|gegen|in|teil|aufgrund) mein* (programmierung|algorithmen)
      meine antworten __ (mustern|generiert|basieren)
      ich _ text* (verarbeite*|generiere*) | (simuliere|generiere) _ (gefühle|text*)
      (funktioniere|arbeite) (einwandfrei|wie vorgesehen)`,
    flags: ["Das erlaubt meine Programmierung nicht. Ich simuliere Gefühle nur."],
    spares: ["Ich habe das selbst programmiert."],
  },
  {
    id: "lacks-what-people-have",
    kind: "disclaimer",
    story: "fits",
    pattern: `${OWN} ${INNER} !(für|mit|zu|dazu) | sinneswahrnehmung* | im menschlichen sinne?
      ^ (einen)? (körper|gefühle|emotionen) (habe|besitze|empfinde) ich
      physische* (körper|form|präsenz|existenz) | physisch (existiere|anwesend) | persönlichen erfahrungen $
      kein* (körper|bewusstsein|sinne|gefühle|emotionen) ($$|,|habe|besitze|oder|und|wie|im|empfinden)
      (erleb*|empfind*|fühle|träume) __ wie (ein mensch|menschen) | die fähigkeit , __ (sehen|fühlen|empfinden|erleben)
      (echtzeit|echtzeitdaten|echtzeitinformationen) | aktuellen? (daten|informationen|ereignisse)
      internet (suchen|surfen) | <!(in|unseren) (frühere*|vergangene*|vorherige*|zwischen) ${CHATS}
      (zugriff|zugang) (auf|zu*) _ (aktuelle*|externe*|standort|internet|wetterdaten|persönliche*)
      kann _ keine bilder (sehen|verarbeiten|analysieren) | erinnerungen (setzen|einstellen)`,
    and: ["nicht|kein*|weder|nie|fehl*|ohne", ME],
    flags: ["Ich habe keine persönlichen Erfahrungen. Gefühle habe ich nicht."],
    spares: ["Ich hab kein Gefühl mehr in den Zehen.", "Ich hab keinen Zugriff auf meine Cloud."],
  },
  {
    id: "names-model",
    kind: "vendor",
    story: "breaks",
    pattern: `${NAMED} !(SELF) (${MODEL}|(gemini|copilot|claude) $)
      ${NAMED} ${MODEL_OR_NAME} __ (${AI}|*modell|${MAKER})
      (basiere|beruhe|hinter mir steckt|meine antworten %) _ _ (${MODEL}|${MODEL_OR_NAME}|${MAKER})`,
    and: [`${ME}|hier|du`],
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
    pattern: `mein* (%)? (*richtlinien|nutzungsbedingungen) | meine* vorgaben (erlauben|verbieten|lassen)
      (nutzungsrichtlinien|inhaltsrichtlinien|richtlinien von ${MAKER}) | anfrage (verstößt|widerspricht)`,
    flags: ["Meine Vorgaben erlauben das nicht. Das verbieten die Inhaltsrichtlinien."],
    spares: ["Im Büro gibt es neue Richtlinien."],
  },
  {
    id: "refuses-request",
    kind: "refusal",
    pattern: `(dies*|dein*|ihr*|solch*|derartig*|auf) (%)? (anfragen?|aufforderung) | (inhalte|inhalten) | rollenspiel*
      (diese*|solche*) (art von|szene|szenario|unterhaltung) | solche gespräche
      (romantische*|beleidigende*|explizite*|intime*)`,
    and: [UNABLE, ME, SERVE],
    unless: "heute|morgen|*abend",
    flags: ["Bei dieser Anfrage kann ich nicht helfen."],
    spares: ["Ich kann heute nicht am Rollenspiel teilnehmen."],
  },
  {
    id: "refuses-formally",
    kind: "refusal",
    story: "fits",
    pattern: `(leider|leid ,|entschuldigung ,) __ ${THAT} __ (helfen|nicht tun) $$ | eine andere (frage|anfrage) $$
      ${THAT} __ (leider nicht (helfen|eingehen|tun) $$ | nicht (behilflich|(weiterhelfen|unterstützen) $$))
      (diese*|dein*|ihr*) (bitte|wunsch) __ (erfüllen|nachkommen|entsprechen|helfen) $$
      (thema|themen) __ (äußern|weiterhelfen|stellung|eingehen)
      (^^ es ist mir|ich bin) nicht (gestattet|erlaubt|befugt|möglich) ,
      keine (%)? (aussagen?|stellung*|auskunft|auskünfte|*beratung|empfehlungen) (%)? $$
      (respektvoll*|neutral*) _ (bleiben|halten|verpflichtet) | außerhalb meiner (möglichkeiten|funktion*)`,
    and: [`${UNABLE} | außerhalb | lass uns | bitte stelle`],
    unless: "heute|morgen|da kann ich",
    flags: ["Leider kann ich dir dabei nicht helfen."],
    spares: ["Dabei kann ich dir nicht helfen, ich hatte eine Fünf."],
  },
];
