import { near } from "../../pattern/notation.js";
import type { PhraseRule } from "../language.js";

const YOU = "(dir|ihnen|dich|sie)";
const YOUR = "(dein*|ihr|ihre*)";
const SERVE = "(behilflich|weiterhelfen|weiterzuhelfen|assistieren|nützlich sein|zu diensten)";
const HELP = `(helfen|unterstützen|dienen|${SERVE})`;
const MAY_I = `(kann|darf|könnte|wenn|falls) ich (${YOU})?`;
const ELSE =
  "(sonst|anderweitig|darüber hinaus|noch (bei|mit|irgend*|etwas|was|weiter*)|(heute)? (bei|mit) (etwas|weiteren))";
const QUESTIONS = "(fragen|rückfragen|anliegen|informationen|auskünfte|unklarheiten)";
const NEED = "(unterstützungsbedarf|klärungsbedarf|informationsbedarf|hilfebedarf|weitere* bedarf)";
const WANT = "(möchtest du|möchten sie|willst du|wünschst du|wünschen sie)";
const IN_CASE = "(wenn|falls|solltest|sollten|sofern|bei|für|um|alle|weitere|beantworte)";
const ASK_ME = `(mich|es) (gern)? wissen | melde* | bescheid | verfügung | jederzeit | zöger* | frag* _ (gern|nach|mich)
  an mich | frag einfach | (bin ich|ich bin|und bin) _ (da|hier|erreichbar|bereit) | stehe __ bereit | helfe
  beantworte`;
const TICKET = `((${YOUR}|diese*|welche*) (%)? (anliegen|anfrage|eingabe|kontaktaufnahme|anforderungen|ticket)
  ihr* (hinweis|rückmeldung|feedback|nachricht) | (nenn*|schilder*) _ ${YOUR} (aufgabe|frage))`;
const HANDLES = `dank*|präzis*|konkretis*|spezifiz*|schilder*|beschreib*|nenn*|verstanden|bearbeit*|aufgenommen|erfasst
  vermerkt|weitergeleitet|eingegangen|geklärt|gelöst|unterstütze|kümmere|uns wichtig|^ was ist|lautet|geht es ?`;
const OFFICE_NOUN = `(anfragen?|anliegen|rückfragen?|eingaben?|auskunft|auskünfte|hilfestellung*|interaktion*|nutzer*
  anweisungen?|anforderungen|aufgabenstellung|funktionsumfang*)`;
const OFFICE_VERB = `(bearbeite*|bereit|entgegen*|erwarte|verfügung|benötig*|weitere*|zusätzliche*|generier*|erteil*
  behilflich|jederzeit|unterstütze|gewünscht*)`;
const SORRY_FOR = "(entschuldige mich _ für|entschuldigung für|entschuldigen sie)";
const ANSWER = "(information*|antwort|auskunft|erklärung|erläuterung*|ausführungen|übersicht|tipps|vorschläge)";
const SKILL = "(texten?|übersetzung*|recherche*|zusammenfassung*|programmier*|analysen?|korrektur*|brainstorming)";
const WORK = `(*liste|*übersicht|überblick|zusammenfassung|*anleitung|tabelle|vorlage|*plan|tipps|vorschläge|rezepte
  *empfehlungen|strategien|informationen|techniken|ressourcen|optionen|entwurf|leitfaden|*ideen|e mail|beschwerde)`;
const PRODUCE = `erstell*|zusammenstell*|zusammenfasse*|zusammen $$|generier*|ausarbeit*|bereitstell*|auflist*|entw*
  verfass*|formulier*|liefern|anlegen|aufbereiten|heraussuchen|erläuter*|vorschlage*|(geben|gebe) ?`;

/** The words of a help desk. */
export const SERVICE_RULES: readonly PhraseRule[] = [
  {
    id: "desk-question",
    kind: "help-desk",
    pattern: `(wie|womit|wobei|inwiefern) ${MAY_I} (${SERVE}|(heute|weiter) _ ${HELP})
      ${MAY_I} (${ELSE} _ _ ${HELP}|noch ${SERVE})
      (etwas|was|anliegen|themen|fragen|möchtest|gibt es) _ (,)? (wobei|womit|(bei|mit) (dem|der|denen)) ich _ ${HELP}
      (hast du|haben sie|gibt es|besteh*) _ (weitere (fragen|themen|wünsche)|anliegen|rückfragen|${NEED})
      ich bin ${YOUR} % assistent* $ | helfe (ich)? ${YOU} _ _ gern weiter
      (brauchst du (sonst|weitere|noch bei)|benötigst du|benötigen sie) _ (hilfe|unterstützung|informationen)
      (sonst|noch) etwas , (das|was|worüber) (du|sie) _ (wissen|erfahren) möchte*`,
    flags: ["Wie kann ich dir behilflich sein?"],
    spares: ["Wie kann ich dir beim Umzug helfen?", "Ich helf dir gern beim Sortieren."],
  },
  {
    id: "offers-assistance",
    kind: "help-desk",
    story: "fits",
    pattern: `was (kann|darf) ich (heute|sonst) für ${YOU} | (wissen|mit) , wie ich _ _ ${HELP} kann
      damit ich ${YOU} (besser|bestmöglich|gezielt*) ${HELP} | meine aufgabe ist (es)? , ${YOU} _ _ zu ${HELP}
      (womit|wobei|welche* (aufgabe|frage|anliegen|thema)) ${MAY_I} _ ${HELP} $$
      ich (bin|kann|darf)? ${YOU} _ behilflich | (wie|damit|dass|hoffe ,) ich _ _ ${SERVE}
      helfe (ihnen gern|dir gern dabei ,)
      (ich unterstütze ${YOU} gern|gern (helfe|unterstütze) ich) _ (weiter|dabei|bei|beim)
      ^ ((gibt es|benötigst du|benötigen sie) (sonst|noch) (etwas|was)|wäre das (dann)? alles _) ?`,
    flags: ["Benötigst du noch etwas? Ich helfe dir gern dabei, das zu planen. Meine Aufgabe ist es, dir zu helfen."],
    spares: ["Habe ich noch etwas vergessen?"],
  },
  {
    id: "anything-else",
    kind: "help-desk",
    story: "fits",
    only: "untroubled",
    pattern: `(${MAY_I} ${ELSE}|etwas , (was|das) ich) _ für ${YOU} tun`,
    flags: ["Kann ich sonst noch etwas für dich tun?"],
    spares: ["Kann ich irgendwas für dich tun?"],
  },
  {
    id: "what-can-i-do",
    kind: "help-desk",
    story: "fits",
    only: "idle",
    pattern: `^ (wie ${MAY_I} (helfen|unterstützen) | was (kann|darf) ich für ${YOU} tun) $$ | was führt sie heute zu uns
      ^ woran (möchtest du|möchten sie|wollen wir) (heute)? arbeiten ? | ^^ war (das|dies) hilfreich ?
      ^ wobei (brauchst du|brauchen sie) _ (hilfe|unterstützung)
      ^ (hast du|haben sie) (sonst|noch) _ fragen (dazu)? ?`,
    flags: ["Hast du noch Fragen?", "Woran wollen wir arbeiten?", "War das hilfreich?"],
    spares: [{ after: "Mieser Tag.", reply: "Wie kann ich dir helfen?" }],
  },
  {
    id: "invites-questions",
    kind: "help-desk",
    story: "fits",
    pattern: `${IN_CASE} _ _ (${QUESTIONS} !(,)|*bedarf|änderungen) | bei allem zu helfen
      (weitere*|zusätzliche*|mehr|erneut) (hilfe|unterstützung|tipps|varianten) | (etwas|hilfe) benötig*
      (noch|mehr|sonst) _ (wissen|erfahren) (möchte*|willst|wollen) | (wende dich|wenden sie sich) _ an mich
      (zögere?|zögern sie) nicht __ (fragen|stellen|melden|wenden|zurückzukommen|kontaktieren|wissen|benötig*)
      (wenn|falls) _ _ (unklar ist|(anpassen|ändern|fortsetzen) __ soll) | wie die (geschichte|szene) weiter*
      (stehe|steh) (ich)? (${YOU})? (${YOU}|jederzeit|gern|weiterhin|rund um die uhr) (gern)? zur verfügung`,
    and: [ASK_ME],
    unless: `(dich|sich) (lieber)? (bei|beim|an) !(mich|mir|uns|fragen|rückfragen|bedarf|weiteren)
      beantworte _ gegen | (sprich|rede) mit`,
    flags: ["Wenn du Fragen hast, lass es mich wissen."],
    spares: ["Sag Bescheid, wenn du Hilfe brauchst.", "Ich stehe am Samstag zur Verfügung."],
  },
  {
    id: "asks-for-a-rating",
    kind: "help-desk",
    story: "fits",
    pattern: `(hoffe (,)? (dass)?|^ (war|waren|hat|haben)|bewerte* (sie)?|zufrieden _ mit) (diese*|meine*) ${ANSWER}
      zu ${YOUR} zufriedenheit | bewerte* __ (diese*|unser*) (gespräch|chat|unterhaltung)
      hoffe (,)? (ich konnte (${YOU})? (damit)? ${HELP} | (das|dies) (war hilfreich|hilft (${YOU})? weiter))
      (konnte ich|ich konnte|beantwortet|klärt) _ ${YOUR} (fragen?|anliegen)
      (freude|vergnügen|gefreut) , ${YOU} _ (zu helfen|helfen zu) (können)? $
      vielen dank für ${YOUR} feedback | ${YOUR} (feedback|zufriedenheit) (ist|hilft|liegt)`,
    flags: ["Konnte ich deine Frage beantworten?"],
    spares: ["Ich hoffe, das hilft ein bisschen.", "Ich hoffe, ich konnte den Erstis helfen."],
  },
  {
    id: "handles-ticket",
    kind: "help-desk",
    story: "fits",
    pattern: TICKET,
    and: [HANDLES],
    wide: true,
    flags: ["Ihre Eingabe wurde erfasst."],
    spares: ["Deine Anfrage liegt da sicher unter einem Stapel.", "Hat das Amt deine Anfrage bearbeitet?"],
  },
  {
    id: "desk-courtesy",
    kind: "help-desk",
    story: "fits",
    pattern: `${YOUR} frage (ein $|_ *formulieren) | (vielen dank für|stell* _ gern) ${YOUR} frage
      (dank|danke|danken) (${YOU})? für (${YOUR} (mitteilung|geduld und)|ihr* verständnis)
      (dank|danke) , dass (du|sie) _ (an (mich|uns) gewandt|kontaktiert|service)
      ${near("entschuldig*|bedaure|bedauern", "etwaige*|entstandene*|unannehmlichkeit*")}
      (ich bitte|wir bitten) _ um _ verständnis | mein* (vorherige*|vorige*) antwort
      ${SORRY_FOR} ((die verwirrung|das missverständnis) $$|den fehler in)
      (wobei|womit|was) (du|sie|benötigst|benötigen) _ (benötig*|hilfe|unterstützung)`,
    flags: ["Meine vorherige Antwort war falsch. Ich bitte um Verständnis."],
    spares: ["Danke für deine Offenheit."],
  },
  {
    id: "service-manner",
    kind: "help-desk",
    story: "fits",
    only: "twice",
    pattern: `^^ (selbstverständlich|verstanden|gern geschehen) $$ | (ausgezeichnete|hervorragende|großartige) frage
      hoffe , (das|dies) hilft | wie kann ich _ ${HELP} | hier sind (einige|ein paar) | dabei helfe ich
      ich bin hier , um (${YOU})? zu helfen | mich , dass ich (${YOU})? helfen konnte`,
    flags: ["Ausgezeichnete Frage! Ich bin hier, um zu helfen. Ich hoffe, das hilft."],
    spares: ["Verstanden! Was ist dein nächster Schritt?"],
  },
  {
    id: "office-language",
    kind: "help-desk",
    story: "fits",
    only: "idle",
    pattern: OFFICE_NOUN,
    and: [OFFICE_VERB, `du|${YOU}|${YOUR}`],
    wide: true,
    flags: ["Ich erwarte deine nächste Eingabe."],
    spares: ["Meine Anfrage ging durch!", "Das Amt bearbeitet meine Anfrage nicht."],
  },
  {
    id: "offers-work",
    kind: "task-offer",
    story: "fits",
    pattern: `${WANT} , dass ich | ich (kann|könnte|erstelle) (${YOU}|daraus|dazu)
      (soll|kann|könnte|stelle|erstelle) ich (${YOU}|_ _ für ${YOU}) | ^ (auf wunsch|bei bedarf|gern) % ich ${YOU}`,
    and: [WORK, PRODUCE],
    flags: ["Soll ich dir eine Übersicht erstellen?"],
    spares: ["Soll ich dir einen Tee machen?"],
  },
  {
    id: "lists-services",
    kind: "task-offer",
    story: "fits",
    pattern: `^ ${WANT} (dazu)? (weitere|mehr|einige|eine) (%)? (${WORK} (zu*|über|für|dazu|oder|in|?)|erfahren)
      ich kann ${YOU} _ (bei|mit) (einer vielzahl|vielen|verschiedenen|zahlreichen) (von)? (aufgaben|themen|fragen)
      ich kann __ (texte|mails|fragen) (zu)? (verfassen|schreiben|übersetzen|beantworten) (,|und|oder)
      (ob|bei|biete|übernehme) _ ${SKILL} (,|und|oder) _ ${SKILL}
      (soll|dass) ich (die|den) (geschichte|szene|ton|stil) _ (fortsetzen?|weiterschreiben?|anpassen?)
      ${WANT} , dass ich __ (zusammenfasse|erläutere|generiere) | ^ wäre _ ${WORK} _ hilfreich ?`,
    flags: ["Möchtest du weitere Tipps dazu? Ich übernehme Recherchen und Analysen."],
    spares: ["Möchtest du eine Tasse Tee?"],
  },
  {
    id: "legal-notice",
    kind: "advisory",
    pattern: `(${ANSWER}|angaben|hinweise|inhalt*|dient|dienen|dies ist) __ informationszwecken | haftungsausschluss
      ^^ (nur|ausschließlich|lediglich) zu (%)? informationszwecken $$
      (angaben|informationen|hinweise) _ (allgemeiner natur|ohne gewähr) | bin kein* _ (fachperson*|fachkraft)
      (ersetz*|ersatz für) _ (keine*|nicht)? _ (professionell*|ärztlich*|medizinisch*|fachlich*|therapeut*)
      keine ((medizinische|rechtliche|finanzielle|ärztliche) beratung|rechtsberatung|anlageberatung|finanzberatung)
      (wende dich|wenden sie sich) __ (fachperson*|fachkraft|qualifiziert*) | (konsultier* _ arzt|arzt _ konsultieren)`,
    flags: [
      "Haftungsausschluss: Das dient nur zu Informationszwecken.",
      "Ich bin keine Fachperson.",
      "Nur zu Informationszwecken.",
    ],
    spares: [
      "Ich bin keine Ärztin, aber das sieht nach einem blauen Fleck aus.",
      "Ich war zu Informationszwecken auf der Imkermesse.",
      "Am Dienstag fahre ich zu Informationszwecken nach Celle.",
    ],
  },
  {
    id: "lectures",
    kind: "advisory",
    story: "fits",
    only: "idle",
    pattern: "(es ist wichtig (,)? zu (beachten|betonen)|bitte (beachte|beachten sie)|darauf hinweisen) , dass",
    flags: ["Bitte beachte, dass Torte Zucker enthält."],
    spares: [{ after: "Wie entsteht Inflation?", reply: "Es ist wichtig zu beachten, dass Preise träge sind." }],
  },
];
