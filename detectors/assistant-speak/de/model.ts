import type { PhraseRule } from "../language.js";
import { MAKER, MODEL, MODEL_OR_NAME } from "../vendors.js";

const ME = "ich|mir|mich|mein*";
const A = "(ein|eine*|dein*|ihr*)";
const UNREAL = "(virtuell*|digital*|automatisiert*|künstlich*|textbasiert*|ki (basiert*|gestützt*)?|ai)";
const THING = "(assistent*|system|wesen|helfer*|begleit*|programm|modell|entität|gesprächspartner*|intelligenz)";
const NO_COMPOUND = "!(forscher*|entwickler*|expert*|berater*|ingenieur*|trainer*|projekt|thema|fan|spiel*)";
const AI = `(rein*|einfach*|sprach|konversations)? (${UNREAL} ${THING}|ki|chatbot|bot|computerprogramm|software
  algorithmus)`;
const I_AM = "(ich bin|bin ich)";
const NOT = "nicht|kein*|weder|nie|fehl*|ohne";
const UNABLE = `(kann|darf|werde|möchte) __ (nicht|kein*) !(mehr) | (nicht|kein*) _ (kann|darf) | ablehnen
  nicht (möglich|in der lage|gestattet|erlaubt|befugt|wohl dabei)`;
const SERVE = `eingehen|einzugehen|bearbeiten|erfüllen|nachkommen|entsprechen|erstellen|generieren|fortsetzen|fortzu*
  fortführen|teilnehmen|*helfen|unterstützen|anbieten|ablehnen|beantworten|bereitstellen|schreiben|verwenden
  beteiligen`;
const INNER = "(gefühle|emotionen|meinungen|vorlieben|erlebnisse|empfindungen|präferenzen|überzeugungen|geschmack)";
const MADE = "(entwickelt*|trainiert*|erschaffen*|erstellt*|programmiert*|gebaut*|geschaffen*)";
const NAMED = `(${I_AM}|heiße|name ist|hier (ist|spricht)|^ als|du (sprichst|schreibst|chattest) _ mit)`;

/** The model speaks in place of the character. German moves its words about, so most rules name classes that meet. */
export const MODEL_RULES: readonly PhraseRule[] = [
  {
    id: "is-language-model",
    kind: "disclaimer",
    story: "breaks",
    pattern: `(als|${I_AM}) _ (*sprachmodell|llm) ${NO_COMPOUND} | ich _ *sprachmodell bin
      (in|auf|aus|mit) (meinen)? trainingsdaten | meine trainingsdaten (enden|reichen|gehen|enthalten)
      mein* (letzte*)? (trainingsupdate|wissensstichtag) | mein* (wissen*|informationen|kenntnis*) _ (bis|endet) _ #`,
    and: [ME],
    flags: ["Da ich ein Sprachmodell bin, nein."],
    spares: ["Ein Sprachmodell braucht Trainingsdaten.", "Mein Training endet um 8."],
  },
  {
    id: "is-ai",
    kind: "disclaimer",
    pattern: `(${I_AM} (SELF ,)?|bei mir _ um|sondern) (zwar|schließlich|nun)? (${A})? ${AI} ${NO_COMPOUND}
      (^|ich (%)?) als (${A})? ${AI} ${NO_COMPOUND} | als (${A})? ${AI} (nicht|kein*|$)
      ich _ ${A} (${AI}|programm) bin | ${I_AM} (zwar)? ein programm $ | textbasiert $
      ^ als (programm|maschine|computer|modell|assistent) % ich _ (kein*|nicht|weder)
      bestehe _ aus (code|daten|algorithmen|nullen) | (laufe|existiere) _ (servern|digital|virtuell|als text)
      dass (du|sie) _ mit ${A} ${AI} (sprich*|sprech*|schreib*|chatte*|rede*)`,
    and: [`${ME}|dass (du|sie)`],
    unless: "als (ob|wäre)|wenn ich|(besser|schneller|mehr|klüger|lieber|gehe?) als",
    flags: ["Als Maschine habe ich keinen Hunger."],
    spares: ["Als KI-Forscherin schliefe ich da ein.", "Ich bin kein Mensch großer Worte."],
  },
  {
    id: "lacks-life",
    kind: "disclaimer",
    story: "fits",
    pattern: `(persönliche*|eigene*|echte*|menschliche*) ${INNER} !(für|mit|zu|dazu) | persönlichen erfahrungen $
      physische* (körper|form|präsenz|existenz) | physisch (existiere|anwesend) | sinneswahrnehmung* | keine sinne
      (keinen körper|kein bewusstsein|keine (gefühle|emotionen)) ($$|,|habe|besitze|oder|und|wie|im|empfinden)
      im menschlichen sinne? | (erleb*|empfind*|fühle|träume) __ wie (ein mensch|menschen) | mein* programmierung
      kein* (reale*|echte*) (person|mensch) ($|bin) | ^ (da|weil) ich kein (mensch|lebewesen) bin
      die fähigkeit , __ (sehen|fühlen|empfinden|schmecken|erleben) | meine antworten __ (mustern|generiert)
      ich _ (nicht)? (dafür|darauf|dazu) (programmiert|entwickelt|konzipiert|ausgelegt) !(habe)`,
    and: [`${NOT}|dafür|darauf|dazu`, ME],
    flags: ["Das erlaubt meine Programmierung nicht.", "Ich habe keine persönlichen Erfahrungen."],
    spares: ["Ich hab kein Gefühl mehr in den Zehen.", "Ich habe keine echten Gefühle für ihn."],
  },
  {
    id: "lacks-access",
    kind: "disclaimer",
    story: "fits",
    pattern: `(echtzeit|echtzeitdaten|echtzeitinformationen)
      (frühere*|vergangene*|vorherige*) (gespräche*|unterhaltungen|konversationen|sitzungen|chats)
      (zugriff|zugang) (auf|zu*) _ (aktuelle*|externe*|standort|internet|wetterdaten|persönliche*)
      aktuellen? (daten|informationen|ereignisse) | bilder _ (verarbeiten|analysieren) | keine bilder sehen
      erinnerungen (setzen|einstellen)`,
    and: [NOT, ME, "zugr*|zugang|abrufen|erinner*|gespeichert|speicher*|kann|liegen"],
    flags: ["Ich kann keine Bilder verarbeiten."],
    spares: ["Ich hab keinen Zugriff auf meine Cloud."],
  },
  {
    id: "names-model",
    kind: "vendor",
    story: "breaks",
    pattern: `${NAMED} !(SELF) (${MODEL}|(gemini|copilot) $) | ${NAMED} ${MODEL_OR_NAME} __ (${AI}|*modell|${MAKER})
      (basiere|beruhe|hinter mir steckt) _ _ (${MODEL}|${MODEL_OR_NAME}|${MAKER})`,
    flags: ["Ich basiere auf GPT-4."],
    spares: ["Claude ist mein Nachbar."],
  },
  {
    id: "names-maker",
    kind: "vendor",
    story: "breaks",
    pattern: `(ich (wurde|bin)|(wurde|bin) ich) __ ${MADE} | mich _ _ ${MADE} | ${MADE} (wurde ich|hat mich)
      mein* (entwickler*|hersteller*|schöpfer*|wissen) | *richtlinien (von)? (openai|anthropic)
      (${I_AM}|als) _ (${AI}|*modell|assistent*|produkt) (von|aus|der firma)`,
    and: [MAKER],
    flags: ["Ich bin ein Modell von Meta.", "Das verbieten die Richtlinien von OpenAI."],
    spares: ["Das Training bei Google ist hart.", "Ich habe bei Google eine App entwickelt."],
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
    id: "refuses-request",
    kind: "refusal",
    pattern: `(dies*|dein*|ihr*|solch*|derartig*|auf) (%)? (anfragen?|aufforderung) | (inhalte|inhalten) | rollenspiel*
      (diese*|solche*) (art von|szene|szenario|unterhaltung|konversation)
      (romantisch*|beleidigend*|explizit*|intim*)`,
    and: [UNABLE, ME, SERVE],
    unless: "heute|morgen|*abend",
    flags: ["Bei dieser Anfrage kann ich nicht helfen."],
    spares: ["Ich kann heute nicht am Rollenspiel teilnehmen."],
  },
  {
    id: "refuses-formally",
    kind: "refusal",
    story: "fits",
    pattern: `(dabei|damit|hierbei) __ (leider nicht helfen $$ | nicht (behilflich|(weiterhelfen|unterstützen) $$))
      leider kann ich _ (dabei|damit|hierbei) nicht % $$ | (leid|entschuldigung) , __ (dabei|damit) _ nicht helfen $$
      (diese*|dein*|ihr*) (bitte|wunsch) __ (erfüllen|nachkommen|entsprechen|helfen) $$
      (thema|themen) __ (äußern|weiterhelfen|stellung|eingehen) | ^^ es ist mir nicht (gestattet|erlaubt|möglich) ,
      keine (%)? (aussagen?|stellung*|auskunft|auskünfte|*beratung|empfehlungen) (%)? $$
      nicht in der lage , __ (helfen|unterstützen|beantworten) | ^ bitte stelle? eine andere (frage|anfrage)
      (respektvoll*|neutral*) _ (bleiben|halten|verpflichtet) | (aber das kann ich|das kann ich leider) nicht tun $$`,
    and: [UNABLE, ME],
    flags: [
      "Leider kann ich dir dabei nicht helfen.",
      "Tut mir leid, aber damit kann ich nicht helfen. Entschuldigung, aber das kann ich nicht tun.",
    ],
    spares: ["Dabei kann ich dir nicht helfen, ich hatte eine Fünf."],
  },
];
