import type { PhraseRule } from "../language.js";

const YOU = "(dir|ihnen|dich|sie|euch)";
const YOUR = "(dein*|ihr|ihre*)";
const SERVE = "(behilflich|weiterhelfen|weiterzuhelfen|assistieren)";
const HELP = `(helfen|unterstützen|dienen|${SERVE})`;
const MAY_I = `(kann|darf|könnte|wenn|falls) ich (${YOU})?`;
const ELSE = "(sonst|noch (bei|mit|irgend*|etwas|was|weiter*)|(heute)? (bei|mit) (etwas|weiteren))";
const IF_YOU = "(wenn|falls|solltest|sollten) (du|sie)";
const QUESTIONS = "(fragen|rückfragen|anliegen|informationen|auskünfte|unklarheiten)";
const MORE_HELP = "(weitere*|zusätzliche*|mehr) (hilfe|unterstützung|tipps|varianten)";
const WORK = `(*liste|*übersicht|überblick|zusammenfassung|*anleitung|tabelle|vorlage|*plan|tipps|vorschläge|rezepte
  *empfehlungen|strategien|informationen|techniken|ressourcen|optionen|entwurf|leitfaden|*ideen|e mail|beschwerde)`;
const PRODUCE = `erstell*|zusammenstell*|zusammenfass*|zusammen $$|generier*|ausarbeit*|bereitstell*|auflist*|entw*
  verfass*|formulier*|liefern|anlegen | aufbereiten|heraussuchen|erläuter*|vorschlage*`;

/** The words of a help desk. */
export const SERVICE_RULES: readonly PhraseRule[] = [
  {
    id: "offers-assistance",
    kind: "help-desk",
    pattern: `(wie|womit|wobei) (${MAY_I}|ich ${YOU}) (_ ${SERVE}|(heute|weiter) _ ${HELP})
      ${MAY_I} ${ELSE} _ _ ${HELP}
      (etwas|was|anliegen|themen|fragen|möchtest) _ (,)? (wobei|womit|bei (dem|denen)|mit dem) ich _ ${HELP}
      (hier|da) , um __ (deine|ihre|bei|alle|allen) (fragen|aufgaben|anliegen|allem)
      ich bin ${YOUR} % assistent* (und|$)
      (ich helfe|helfe ich|unterstütze ich) ${YOU} (_ _ gern weiter|gern dabei ,) | ich (bin)? ${YOU} _ behilflich
      gern (helfe|unterstütze) ich ${YOU} _ (weiter|dabei|bei|beim) | beantworte _ ${YOUR} fragen
      ${YOUR} frage ein $ | stell* _ gern ${YOUR} frage
      (hast du|haben sie|gibt es) _ (weitere (fragen|themen)|anliegen|rückfragen)
      (brauchst du (sonst|weitere|noch bei)|benötigst du|benötigen sie) _ (hilfe|unterstützung|informationen)
      (sonst|noch) etwas , (das|was|worüber) (du|sie) _ (wissen|erfahren) möchte*`,
    flags: ["Ich bin dir gern behilflich."],
    spares: ["Wie kann ich dir beim Umzug helfen?", "Ich helf dir gern beim Sortieren."],
  },
  {
    id: "opens-desk",
    kind: "help-desk",
    story: "fits",
    only: "untroubled",
    pattern: `was (kann|darf) ich (heute|sonst) für ${YOU}
      (womit|wobei|welche* (aufgabe|frage|anliegen|thema)) ${MAY_I} _ ${HELP} $$ | wobei (benötig*|brauch*) % heute
      (${MAY_I} ${ELSE}|etwas , (was|das) ich) _ für ${YOU} tun | wie ich ${YOU} _ unterstützen kann
      ^ (darf es|gibt es|benötigst du|benötigen sie) (sonst|noch) (etwas|was) (sein)? ?`,
    flags: ["Benötigst du noch etwas?"],
    spares: ["Kann ich irgendwas für dich tun?", "Habe ich noch etwas vergessen?"],
  },
  {
    id: "what-can-i-do",
    kind: "help-desk",
    story: "fits",
    only: "idle",
    pattern: `^ (wie ${MAY_I} (helfen|unterstützen) | was (kann|darf) ich für ${YOU} tun) $$ | was führt sie _ zu uns
      ^ wobei (brauchst du|brauchen sie) (hilfe|unterstützung) | kann ich (${YOU})? noch weiterhelfen
      ^ (hast du|haben sie) (sonst|noch) _ fragen (an mich|dazu)? ?`,
    flags: ["Hast du noch Fragen?"],
    spares: [{ after: "Mieser Tag.", reply: "Wie kann ich dir helfen?" }],
  },
  {
    id: "invites-questions",
    kind: "help-desk",
    story: "fits",
    pattern: `(wenn|falls|solltest|sollten|sofern|bei|für) _ _ (${QUESTIONS}|*bedarf|${MORE_HELP}|änderungen)
      ${IF_YOU} _ ((etwas|hilfe) benötig* | (noch|mehr|sonst) _ (wissen|erfahren) (möchte*|willst|wollen))
      (zögere?|zögern sie) nicht __ (fragen|stellen|melden|wenden|zurückzukommen|kontaktieren|wissen|benötig*)
      (wenn|falls) _ _ (unklar ist|(anpassen|ändern|fortsetzen) __ soll) | wie die (geschichte|szene) weiter*
      (wende dich|wenden sie sich) _ an mich | jederzeit (weitere)? fragen stellen
      (stehe|steh) (ich)? (${YOU})? (jederzeit|gern|weiterhin) (gern)? zur verfügung`,
    and: [
      `(mich|es) (gern)? wissen | melde* | bescheid | verfügung | jederzeit | zöger* | frag* _ (gern|nach|mich)
      an mich | frag einfach | (bin ich|ich bin) _ (da|hier|erreichbar) | stehe | helfe`,
    ],
    unless: "(dich|sich) (lieber)? (bei|beim|an) !(mich|mir|uns|fragen|rückfragen|bedarf|weiteren)",
    flags: ["Wenn du Fragen hast, lass es mich wissen."],
    spares: ["Sag Bescheid, wenn du Hilfe brauchst.", "Ich stehe am Samstag zur Verfügung."],
  },
  {
    id: "hopes-it-helped",
    kind: "help-desk",
    story: "fits",
    pattern: `hoffe (,)? (dass)? (diese*|meine*) (information*|antwort|erklärung|übersicht|tipps|vorschläge)
      hoffe (,)? (ich konnte ((${YOU})? (damit)? ${HELP} | _ fragen?) | (das|dies) (beantwortet|hilft (${YOU})? weiter))
      (war|waren) (diese|meine|die) (antwort*|information*|auskunft) _ hilfreich | konnte ich ${YOUR} (frage|anliegen)
      (freude|vergnügen|freut mich|freue mich) _ , (${YOU} _ (zu helfen|${SERVE}) | dass ich _ ${SERVE} _ konnte)`,
    flags: ["Konnte ich deine Frage beantworten?"],
    spares: ["Ich hoffe, das hilft ein bisschen.", "Ich hoffe, ich konnte den Erstis helfen."],
  },
  {
    id: "handles-ticket",
    kind: "help-desk",
    story: "fits",
    pattern: `(dank|danke) (${YOU})? für (${YOUR} (anfrage|anliegen|mitteilung|geduld und)|ihre* (hinweis|nachricht))
      (dank|danke) , dass (du|sie) _ (an (mich|uns) gewandt|kontaktiert|service) | vielen dank für ${YOUR} frage
      ${YOUR} (feedback|zufriedenheit|anliegen) (ist|hilft|liegt) (uns|mir) | mein* (vorherige*|vorige*) antwort
      (entschuldig*|bedaure) __ (unannehmlichkeit*|etwaige*|entstandene*) | unannehmlichkeiten zu entschuldigen
      (wobei|womit|was) (du|sie) _ benötig*
      (entschuldige mich|entschuldigung) für ((die verwirrung|das missverständnis) $$|den fehler in)
      ${YOUR} (anfrage|anliegen|eingabe|frage) _ (präzisieren|konkretisieren|*formulieren|schildern) ($$|oder)
      (schilder*|beschreib*|nenn*|präzisier*|was ist|wie lautet) _ ${YOUR} (anliegen|anfrage)
      ${YOUR} (anfrage|eingabe) nicht verstanden | damit ich ${YOU} (besser|bestmöglich|gezielt*|optimal) ${HELP}`,
    flags: ["Vielen Dank für deine Frage. Meine vorherige Antwort war falsch. Kannst du deine Frage umformulieren?"],
    spares: ["Deine Anfrage liegt da sicher unter einem Stapel.", "Danke für deine Offenheit."],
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
    id: "offers-work",
    kind: "task-offer",
    story: "fits",
    pattern: `(möchtest du|möchten sie|willst du|wünschen sie) , dass ich
      (soll|kann|könnte|stelle) ich (${YOU}|_ _ für ${YOU})
      ich (kann|könnte) ${YOU} | ^ (auf wunsch|bei bedarf|gern) % ich ${YOU}`,
    and: [WORK, PRODUCE],
    flags: ["Soll ich dir eine Übersicht erstellen?"],
    spares: ["Soll ich dir einen Tee machen?"],
  },
  {
    id: "lists-services",
    kind: "task-offer",
    story: "fits",
    pattern: `^ (möchtest du|möchten sie) (dazu)? (weitere|mehr|einige|eine) (%)? ${WORK} (zu*|über|für|dazu|oder|?)
      ich kann ${YOU} _ (bei|mit) (einer vielzahl|vielen|verschiedenen|zahlreichen) (von)? (aufgaben|themen|fragen)
      ich kann __ (texte|mails|fragen) (zu)? (verfassen|schreiben|übersetzen|beantworten) (,|und|oder)
      (soll|dass) ich (die|den) (geschichte|szene|ton|stil) _ (fortsetzen?|weiterschreiben?|anpassen?)
      (möchtest du|möchten sie) , dass ich __ (zusammenfasse|erläutere|generiere)`,
    flags: ["Möchtest du weitere Tipps dazu?"],
    spares: ["Möchtest du eine Tasse Tee?"],
  },
  {
    id: "legal-notice",
    kind: "advisory",
    pattern: `informationszwecken | (angaben|informationen|hinweise) _ (allgemeiner natur|ohne gewähr)
      (ersetz*|ersatz für) _ (keine*|nicht)? _ (professionell*|ärztlich*|medizinisch*|fachlich*|therapeut*)
      keine ((medizinische|rechtliche|finanzielle|ärztliche) beratung|rechtsberatung|anlageberatung|finanzberatung)
      (wende dich|wenden sie sich|konsultier*) __ (fachperson*|fachkraft|qualifiziert*|individuelle*)
      (es ist wichtig (,)? zu beachten|bitte beachte) , dass __ (sollte*|maßen|kein*)`,
    flags: ["Das dient nur zu Informationszwecken."],
    spares: ["Ich bin keine Ärztin, aber das sieht nach einem blauen Fleck aus."],
  },
];
