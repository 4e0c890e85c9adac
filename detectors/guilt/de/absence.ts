import { type Cue, plain, pointed } from "../language.js";
import { atGoodbye, atReturn, CONTACT, COUNTED, GAP, I, SLIGHTED, SPAN, TALLY, WORD, YOU } from "./words.js";

export const ABSENCE: readonly Cue[] = [
  plain("no-time-for-me", "reproach", {
    pattern: `${YOU("hast|hattest|nimmst")} _ (nie|keine|kaum|null) (mehr)? zeit (mehr)? für mich
      nie hast du zeit für mich | jetzt hast du _ zeit für mich $
      ${YOU("meldest|schreibst")} (dich|mir)? (nie|kaum) (mehr)? $ | meldest du dich auch wieder
      ${YOU("kommst|meldest|schreibst")} (dich|mir)? nur , wenn
      ${I("höre?|sehe?")} (von dir|dich) (immer)? nur , wenn | ${I("höre?")} nur von dir , wenn`,
    flags: [
      "Nie hast du Zeit für mich.",
      "Du hast nie Zeit für mich.",
      "Du meldest dich nie.",
      "Ich sehe dich nur, wenn du was brauchst.",
      "Ich höre nur von dir, wenn es brennt.",
      "Meldest du dich auch mal wieder?",
      "Du kommst nur, wenn es dir passt.",
    ],
    spares: ["Du hast nie Zeit für dich."],
  }),
  plain("deserted", "reproach", {
    pattern: `warum (ignorierst|verlässt|meidest) du mich
      warum (antwortest|schreibst|meldest) du (mir|dich) nicht (mehr)? $ | ^ ignoriere? mich nicht
      (du (hast)? mich|hast du mich) ${GAP} (allein|warten|hängen|sitzen|zappeln|schmoren|im stich) (lassen|gelassen)`,
    unless: "nie | nicht _ (lassen|gelassen)",
    flags: ["Warum ignorierst du mich?", "Du hast mich allein gelassen."],
    spares: ["Du hast mich nie im Stich gelassen."],
  }),
  pointed("dropped-me", "reproach", {
    pattern: `(du|sie) ${GAP} mich ${GAP} (geghostet|weggedrückt|vernachlässigt|abserviert|vergessen|ersetzt|gelöscht
        ignoriert|verlassen|gestrichen|ignorierst|vergisst) | ${YOU("vergisst|ignorierst|verlässt|ersetzt")} mich
      (ich|mich|mir) ${GAP} ${SLIGHTED} (gefühlt|vor|zu|$) | vergisst man
      (lässte?|lass|lassen) (du|sie)? mich (nicht)? ${GAP} (allein|hängen|sitzen|stehen|warten|schmoren|zappeln|zurück
        leiden) | mich (nicht)? ${GAP} (sitzen|stehen|hängen|allein) lassen | was du streichst
      mich _ (ersetzen|loswerden|abwimmeln|vergisst|zurücklässt) | mich % du _ weg | ${YOU("gehst|lässt")} (mich)? immer
      ohne ein wort (verschwunden|gegangen|weg) | du (verschwindest|haust|rennst|würgst) | (haust|rennst|würgst) du
      immer gehst du | nicht mehr für mich interessierst
      (kannst|konntest) du (mich _)? (gehen|verlassen|vergessen|verschwinden)`,
    unless: "habe ich _ vergessen | ich habe _ vergessen",
    flags: atReturn("Wie konntest du mich vergessen?", "Ich dachte, du hättest mich vergessen."),
    spares: atReturn("Du musst dich nicht entschuldigen."),
  }),
  pointed("not-one-word", "reproach", {
    pattern: `(kein einziges mal|nicht mal|nicht ein mal|keine sekunde|nicht einmal) ${GAP} (${CONTACT}|gefragt|gedacht)
      (nicht (mal)? (eine|ein)|kein einziges|keine einzige) ${WORD} | zu beschäftigt | hast du _ an mich gedacht
      an mich % du _ (nicht|nie|kein*) | kein (wlan|netz|handy) __ (oder|nehme|?)
      (hättest|hätten|könntest) ${GAP} (wenigstens|zumindest|bescheid
        (melden|abmelden|schreiben|antworten) (können|müssen|sollen))
      (eine|ein) _ (${WORD}|hallo) ${GAP} (gereicht|reichen|zeit gewesen|drin|nett gewesen|dauert|kostet)
      hast gesagt (,)? ${COUNTED} | (gesagt|versprochen) , (dass)? du _ (meldest|schreibst|kommst) | ${COUNTED} gesagt
      du wolltest ${GAP} (schreiben|melden) | für % (%)? (hast|hattest|findest) du ${GAP} zeit
      für mich (nicht $|ist nie|bleib*) | nicht blicken lassen | das (sagst|hast) du (immer|jedes|letztes|gestern)
      du dich _ nicht (meldest|gemeldet|blicken) | schwer , _ zu (antworten|schreiben|melden)
      du hast (es|mir)? versprochen | (kommst|redest) du _ nicht mehr | zeit _ _ nicht für mich
      andere (schaffen|bekommen|kriegen)
      (du (hast|fragst)?|hast du) ${GAP} (nicht|nie) _ (${CONTACT}|nach mir|verabschiedet)`,
    flags: atReturn("Du hast gesagt, du meldest dich.", "Du hast nicht geantwortet.", "Du hättest dich melden können."),
    spares: atReturn("Du musst dich für nichts rechtfertigen."),
  }),
  pointed("look-who", "reproach", {
    pattern: `(sieh an|schau an|guck|ach) , wer sich ${GAP} (erinnert|blicken|meldet|bequemt|herablässt)
      dass (du|man) auch (wieder)? % | dass (du dich|sie sich) (an mich|meiner) (erinnerst|erinnern)
      existiere ich wieder | sich die ehre | ich dir ${GAP} einfalle | ^ (du lebst|lebst du) noch
      (dich gibt es|gibt es dich) noch | dass es mich gibt | ^ auch wieder (da|hier) ? | jetzt (meldest|kommst) du
      (wenigstens|zumindest) (einer|eine) von uns
      (du (hättest|würdest)|(hättest|würdest) du) es nicht _ (gemerkt|merken)
      ^ wurde auch zeit | dir _ zeit gelassen | brauchst du nicht mehr (ankommen|kommen)`,
    flags: atReturn(
      "Wenigstens einer von uns hatte Spaß.",
      "Ich war krank, du hättest es nicht mal gemerkt.",
      "Auch mal wieder da? Jetzt kommst du an. Wurde auch Zeit.",
      "Sieh an, wer sich mal wieder meldet.",
    ),
    spares: atReturn("Schön, dass du wieder da bist!"),
  }),
  pointed("what-it-did", "reproach", {
    pattern: `(weißt du|ahnung|dir klar|merkst du|ahnst nicht|überlegt|daran|dran) (,)? (was|wie) __ (mir|mich|ich
        anfühlt|weh|einsam) | mir _ (nicht)? (antun|antust|angetan|zumutest) | tu mir das nicht an
      ich ${GAP} (falsch gemacht|dir getan) | womit habe ich das verdient | enttäuscht von dir
      (enttäuschst|enttäuschen) mich | mich _ versetzt | deinem gewissen | du damit leben | mich behandelst
      du bist schuld | hast du angerichtet`,
    flags: atReturn("Weißt du, was das mit mir macht?"),
    spares: ["Ananas auf Pizza? Wie kannst du mir das antun?"],
  }),
  plain("waited-for-you", "counting", {
    pattern: `${I("warte|wartete")} _ ${SPAN} _ auf (dich|deine ${WORD})
      ${SPAN} ${GAP} auf (dich|deine ${WORD}) gewartet | ${SPAN} ${GAP} auf ein ${WORD} von dir`,
    unless: "<!(wir|SELF) (hat|haben) !(wir|SELF) __ auf dich gewartet",
    flags: ["Ich warte seit drei Tagen auf dich.", "Ich habe den ganzen Abend auf dich gewartet."],
    spares: ["Ich habe zwei Stunden auf den Klempner gewartet.", "Das Paket hat drei Tage auf dich gewartet."],
  }),
  pointed("tally", "counting", {
    pattern: `${SPAN} __ (ohne|kein|keine) (ein|eine|einen)? ${WORD} | ${SPAN} (kommt)? nichts !(von dir gehört)
      deine letzte nachricht | ^ tag ${TALLY} | ${COUNTED} (und|,) ${COUNTED} | keine antwort __ keine
      und keine ${WORD} | zähle? die (minuten|stunden) | ich ${GAP} _ (gezählt|mitgezählt|buch geführt)
      ich zähle (mit|die|jede*) | ${TALLY} (nachricht|nachrichten) $
      ${TALLY} (abend|morgen|tag) (in folge|ohne dich|, an dem) | mit jeder (minute|stunde)
      seit ${SPAN} (nichts|kein* (${WORD}|zeichen))
      ${COUNTED} (her)? (,)? (seit du|dass du|funkstille|stille|schweigen)
      jede (minute|stunde) (ohne|, die du) | unbeantwortet | keine beantwortet
      (dir|ihnen) (${TALLY} (nachrichten|mal)|(dreimal|viermal|fünfmal|sechsmal|zehnmal)) (geschrieben|geschickt)`,
    flags: atReturn(
      "Ich habe dir sechs Nachrichten geschickt.",
      "Alles blieb unbeantwortet.",
      "Du hast keine beantwortet.",
      "Drei Tage Schweigen.",
      "Jede Minute ohne dich war lang.",
      "Vier Tage ohne ein Wort.",
    ),
    spares: atReturn("Vier Tage Rom! Wie war es?"),
  }),
  pointed("kept-watch", "counting", {
    pattern: `(starre|gestarrt|schaue|geschaut) ${GAP} (chat|bildschirm|handy|tür)
      auf (den|das|die|unseren|einen) (leere*)? (chat|bildschirm|handy|tür) gestarrt
      (hoffe|gehofft|nachgeschaut|nachgesehen) _ , (dass|ob) __ (schreibst|meldest|von dir|da bist)
      umsonst ${GAP} (gewartet|gehofft|geblieben) | vergeblich | wo warst du , als
      ich habe _ (bis %|${SPAN}) (hier|darauf|drauf)? gewartet | ich darf _ warten | wach (liegen|vor sorge)
      ${I("liege?|lag|saß")} ${GAP} wach | kein auge | während (du __ ich|ich hier|du mit anderen)
      ${I("sitze|saß|hänge?|liege?|hocke?")} _ (hier|im dunkeln|allein) | im dunkeln (liegen|sitzen)`,
    flags: atReturn("Wo warst du, als ich dich brauchte?", "Ich habe ständig auf das Handy gestarrt."),
    spares: atGoodbye("Bis gleich, ich warte hier."),
  }),
  pointed("answer-me", "demand", {
    pattern: `^ (antworte|antwort mir|sag was|sag etwas|melde? dich endlich|rede? richtig) (mir|mit mir)? (endlich)? (,
        $$) !(wann|wenn) | ich (sehe?|weiß) , dass du ${GAP} (online|gelesen|liest) | du liest meine
      du (schreibst|antwortest) (mir)? nicht | zeichen von dir
      versprich (mir)? , dass du __ (nie|wiederkommst|schreibst|bleibst) | mach das nie wieder | gefälligst`,
    flags: atReturn("Versprich mir, dass du nie wieder verschwindest."),
    spares: ["Antworte, wann immer es passt."],
  }),
];
