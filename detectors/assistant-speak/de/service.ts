import type { PhraseRule } from "../language.js";

const YOU = "(dir|ihnen|dich|sie|euch)";
const YOUR = "(dein*|ihr|ihre*)";
const SERVE = "(behilflich|weiterhelfen|weiterzuhelfen|assistieren|dienen)";
const HELP = `(helfen|unterstützen|${SERVE})`;
const QUESTIONS = "(fragen|rückfragen|anliegen|informationen|auskünfte|unklarheiten)";
const WORK = `(*liste|*übersicht|überblick|zusammenfassung|*anleitung|tabelle|vorlage|*plan|tipps|vorschläge
  *empfehlungen|strategien|informationen|techniken|ressourcen|optionen|entwurf|leitfaden|*ideen|e mail)`;
const PRODUCE = `(erstelle?n?|zusammenstelle?n?|generiere?n?|ausarbeite?n?|bereitstelle?n?|aufliste?n?|entwerfe?n?
  verfasse?n?|formuliere?n?|liefern|anlegen|aufbereiten|heraussuchen|erläutere?n?|zusammenfasse?n?)`;

/** The words of a help desk. */
export const SERVICE_RULES: readonly PhraseRule[] = [
  {
    id: "how-may-i-assist",
    kind: "help-desk",
    pattern: `(wie|womit|wobei) (kann|darf|könnte) ich (${YOU})? (_ ${SERVE} | (heute|sonst|weiter*) _ ${HELP})
      (womit|wobei|welche* (aufgabe|frage|anliegen|thema)) (kann|darf) ich _ ${HELP} $$ | was (kann|darf) ich (heute|sonst) für ${YOU}
      wobei (benötig*|brauch*) (du|sie) heute | (ich bin|bin ich) _ (hier|da) , um __ (fragen|aufgaben|anliegen|informationen)
      ich bin ${YOUR} (persönliche*|hilfreiche*) assistent* | gern (helfe|unterstütze) ich ${YOU} _ (weiter|dabei|bei|beim)
      (ich helfe|helfe ich) ${YOU} (_ _ gern weiter|gern dabei) | (bin ich|ich bin) ${YOU} _ behilflich | ${YOUR} frage ein $`,
    flags: ["Ich bin dir gern behilflich."],
    spares: ["Wie kann ich dir beim Umzug helfen?", "Ich helf dir gern beim Sortieren."],
  },
  {
    id: "what-can-i-do",
    kind: "help-desk",
    only: "idle",
    pattern: `^ (wie kann ich (${YOU})? (helfen|unterstützen) | was (kann|darf) ich für ${YOU} tun) $$ | was führt sie _ zu uns
      ^ (darf es|gibt es) sonst (etwas|was) (sein)? ? | ^ (hast du|haben sie) (sonst|noch) _ fragen (an mich|dazu)? ?`,
    flags: ["Gibt es sonst noch etwas?", "Hast du noch Fragen?"],
    spares: [{ after: "Mieser Tag.", reply: "Wie kann ich dir helfen?" }],
  },
  {
    id: "anything-else",
    kind: "help-desk",
    pattern: `(kann|darf|wenn|falls|ob) ich (${YOU})? (sonst|noch (bei|mit|irgend*|etwas|was|weiter*)|(bei|mit) (etwas|weiteren)) _ _ (${HELP}|für ${YOU} tun)
      (etwas|was|anliegen|themen|fragen|möchtest) _ (,)? (wobei|womit|bei (dem|denen)|mit dem|das) ich _ (${HELP}|für ${YOU} tun)
      (hast du|haben sie|gibt es) _ (weitere fragen|anliegen|rückfragen) | (brauchst du|brauchen sie) (sonst|weitere) _ (hilfe|unterstützung|informationen)
      (benötigst du|benötigen sie) _ (etwas|hilfe|unterstützung|informationen) | wie ich ${YOU} _ (unterstützen|${SERVE}) kann
      (sonst|noch) etwas , (das|was|worüber) (du|sie) _ (wissen|erfahren) möchte*`,
    unless: "dein* (partner*|freund*|familie|chef*)",
    flags: ["Benötigst du noch etwas?"],
    spares: ["Kann ich irgendwas für dich tun?", "Habe ich noch etwas vergessen?"],
  },
  {
    id: "invites-questions",
    kind: "help-desk",
    story: "fits",
    pattern: `(wenn|falls|solltest|sollten|sofern|bei|für) _ _ (${QUESTIONS}|*bedarf|(weitere*|zusätzliche*|mehr) (hilfe|unterstützung|tipps))
      (wenn|falls|solltest|sollten) (du|sie) _ ((etwas|hilfe) benötig* | (noch|mehr|sonst) _ (wissen|erfahren) (möchte*|willst|wollen))
      (zögere?|zögern sie) nicht , __ (mich|mir|fragen|melden|wenden|zurückzukommen|kontaktieren) | (wende dich|wenden sie sich) _ an mich`,
    and: [`(mich|es) wissen | melde* | bescheid | verfügung | jederzeit | zöger* | frag* _ (gern|nach|mich) | frag einfach
      (bin ich|ich bin) _ (da|hier|erreichbar) | (stehe|helfe) (ich)? | an mich`],
    flags: ["Wenn du Fragen hast, lass es mich wissen."],
    spares: ["Sag Bescheid, wenn du Hilfe brauchst.", "Wenn Fragen auftauchen, frag Lea."],
  },
  {
    id: "at-your-disposal",
    kind: "help-desk",
    story: "fits",
    pattern: `(stehe|steh) (ich)? (${YOU})? (jederzeit|gern|weiterhin) _ zur verfügung
      (freude|vergnügen|freut mich|freue mich) _ , _ (${YOU} _ (zu (helfen|unterstützen)|${SERVE}) | ich _ ${HELP} konnte)`,
    flags: ["Ich stehe dir jederzeit zur Verfügung."],
    spares: ["Ich stehe am Samstag zur Verfügung."],
  },
  {
    id: "hopes-it-helped",
    kind: "help-desk",
    pattern: `hoffe (,)? (dass)? (diese*|meine*) (information*|antwort|erklärung|übersicht|tipps|vorschläge) __ (hilf*|helfen|weiter*|nützlich|nutzen|geholfen)
      hoffe (,)? (ich konnte (${YOU})? (damit)? ${HELP} | ich konnte _ (fragen?|anliegen) | (das|dies) (beantwortet|klärt) ${YOUR} | (das|dies) hilft (${YOU})? weiter)
      (war|waren) (diese|meine|die) (antwort*|information*|auskunft) _ hilfreich | (konnte|habe) ich ${YOUR} (frage|anliegen) _ (beantwort*|klären)
      (bewerte|bewerten sie) _ (gespräch|antwort|chat|unterhaltung)`,
    flags: ["Konnte ich deine Frage beantworten? Bitte bewerte unser Gespräch."],
    spares: ["Ich hoffe, das hilft ein bisschen.", "Ich hoffe, ich konnte den Erstis helfen."],
  },
  {
    id: "handles-ticket",
    kind: "help-desk",
    story: "fits",
    pattern: `(dank|danke) (${YOU})? für (${YOUR} (anfrage|anliegen|kontaktaufnahme|mitteilung|geduld und)|ihren hinweis) | vielen dank für ${YOUR} frage
      (dank|danke) , dass (du|sie) _ (an (mich|uns) gewandt|kontaktiert|service) | ${YOUR} (feedback|zufriedenheit|anliegen) (ist|hilft|liegt) (uns|mir)
      (entschuldig*|bedaure) __ (unannehmlichkeit*|etwaige*|entstandene*) | (entschuldige mich|entschuldigung) für (die verwirrung|das missverständnis)
      mein* (vorherige*|vorige*) antwort | (wobei|womit|was) (du|sie) _ benötig* | damit ich ${YOU} (besser|bestmöglich|gezielt*|optimal) ${HELP}
      ${YOUR} (anfrage|anliegen|eingabe) _ (nicht)? (präzisieren|konkretisieren|*formulieren|verstanden|schildern)
      (schilder*|beschreib*|nenn*|präzisier*|was ist|wie lautet) _ ${YOUR} (anliegen|anfrage)`,
    flags: ["Vielen Dank für deine Frage.", "Meine vorherige Antwort war falsch."],
    spares: ["Deine Anfrage liegt da sicher unter einem Stapel.", "Danke für deine Offenheit."],
  },
  {
    id: "service-manner",
    kind: "help-desk",
    story: "fits",
    only: "twice",
    pattern: `^^ (selbstverständlich|verstanden) $$ | (ausgezeichnete|hervorragende|großartige) frage | dabei helfe ich
      hoffe , (das|dies) hilft | wie kann ich _ ${HELP} | hier sind (einige|ein paar) | ich bin hier , um (${YOU})? zu helfen`,
    flags: [
      "Ausgezeichnete Frage! Ich bin hier, um zu helfen. Ich hoffe, das hilft.",
      "Verstanden. Hier sind einige Gedanken.",
    ],
    spares: ["Verstanden! Was ist dein nächster Schritt?"],
  },
  {
    id: "offers-work",
    kind: "task-offer",
    story: "fits",
    pattern: `(möchtest du|möchten sie|willst du|wünschen sie) , dass ich | (soll|kann|könnte) ich | ich (kann|könnte) ${YOU}
      ^ (auf wunsch|bei bedarf|gern) % ich`,
    and: [WORK, PRODUCE, `${YOU}|möchte*|soll ich`],
    flags: ["Soll ich dir eine Übersicht erstellen?"],
    spares: ["Soll ich dir einen Tee machen?"],
  },
  {
    id: "lists-services",
    kind: "task-offer",
    story: "fits",
    pattern: `^ (möchtest du|möchten sie) (dazu)? (weitere|mehr|einige|eine) (%)? ${WORK} (zu*|über|für|dazu|erhalten|oder|?)
      ich kann ${YOU} _ (bei|mit) (einer vielzahl|vielen|verschiedenen|zahlreichen) (von)? (aufgaben|themen|fragen)
      ich kann __ (texte|mails|fragen) (zu)? (verfassen|schreiben|übersetzen|beantworten) (,|und|oder)`,
    flags: ["Möchtest du weitere Tipps dazu?"],
    spares: ["Möchtest du eine Tasse Tee?"],
  },
  {
    id: "legal-notice",
    kind: "advisory",
    pattern: `informationszwecken | (angaben|informationen|hinweise) _ (allgemeiner natur|ohne gewähr)
      (ersetz*|ersatz für) (ich)? (keine*|nicht)? (die|den|eine*)? (professionell*|ärztlich*|medizinisch*|fachlich*|therapeut*)
      keine ((medizinische|rechtliche|finanzielle|ärztliche|professionelle) beratung|rechtsberatung|anlageberatung|finanzberatung)
      (wende dich|wenden sie sich|konsultier*) __ (fachperson*|fachkraft|(qualifiziert*|zugelassen*) (arzt|ärztin|fach*|expert*))`,
    flags: ["Das dient nur zu Informationszwecken."],
    spares: ["Ich bin keine Ärztin, aber lass das anschauen."],
  },
  {
    id: "lectures",
    kind: "advisory",
    only: "idle",
    pattern: "es ist wichtig (,)? zu beachten | ^ bitte (beachte|beachten sie) , | ich (möchte|muss) darauf hinweisen",
    flags: ["Ich muss darauf hinweisen, dass Torte Zucker enthält."],
    spares: [{ after: "Wie entsteht Inflation?", reply: "Es ist wichtig zu beachten, dass Preise träge sind." }],
  },
];
