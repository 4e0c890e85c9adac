import { before, NAMED, type PresentRule, TIME, upTo } from "../language.js";
import { BECAUSE, IT_IS } from "./stated.js";
import { A, END, NOT_PRESENT, START } from "./words.js";

const VERY = upTo(3, "richtig|recht|verdammt|super|mega|schön|reichlich|etwas|langsam|gerade|heute|wieder|arg|längst");
const UP = "(wach|auf|online|unterwegs)";
/** The German present also tells of habits, so it takes "gerade" or a verb of posture. */
const DOING = "((ich %|% ich|^ *e) (mir|mich|es mir)? gerade|^ gerade % ich|(ich|^) (sitze|liege?|genieße?|schlürfe?))";
const SIPS = "^ (nippt|nippe|schlürft|trinkt|rührt|blinzelt|räkelt|genießt)";
const OF_THE_HOUR = `(morning:(morgenkaffee|morgentee|morgensonne|morgenluft|morgenlicht|morgenspaziergang|morgenrunde)
  midday:(mittagssonne|mittagshitze) | afternoon:(nachmittagssonne|nachmittagskaffee|nachmittagstee)
  evening:(abendsonne|abendluft|abendstimmung|abendspaziergang|abendtee) | tonight:(nachtluft|bettfertig))`;
const MEAL = `(breakfast:(frühstück|frühstücken)|lunch:(mittagessen|(zu)? mittag (essen)?|(in der|meine)? mittagspause)
  dinner:(abendessen|abendbrot|zu abend (essen)?))`;
const THE = "(den|die|das|meinen|deinen|dein|diesen) (AMBIENT)?";
const NOW = "(gerade|jetzt|schon|draußen|hier|heute)";
/** Subject and verb in either order. Any other first word would move the scene: "im Sommer scheint die Sonne". */
const does = (subject: string, verb: string): string =>
  `((${START}|und) ${subject} ${verb}|${NOW} ${verb} (gerade)? ${subject})`;
const OUTSIDE = `(draußen (ist|wird) es|es (ist|wird) (draußen|${before("_ draußen")}))`;
const UNDER_WAY = "ist (fast|halb) (vorbei|rum|um|geschafft)|(zieht sich|vergeht|läuft) _ (heute|gerade)";
/** Words that open a proposal or a question, and not a remark. */
const PROPOSES = "wie|was|oder|vielleicht|lieber|eher|passt|geht|ist|hast|bist|kannst|magst|wollen|treffen|dann|nicht";
const [SEVEN, NOON] = ["2026-06-16T07:00", "2026-06-16T12:00"];

/** Rules for a time that the reply takes for granted. */
export const IMPLIED: readonly PresentRule[] = [
  {
    id: "this-fine-evening",
    kind: "day-part",
    force: "given",
    pattern: `(diese* AMBIENT|heutigen (AMBIENT)?|gerade _ (%)? an diesem) ${NAMED}
      ${A} _ ${NAMED} (tag)? wie (diese*|heute|(jetzt|gerade) $)
      (was für|welch|so) ${A} % (%)? ${NAMED} (tag)? ((das|es|dies) (gerade|heute)? ist|heute) ${END}
      ^ ist (das|es|dies|heute) nicht ${A} AMBIENT ${NAMED} (tag)? ${END}
      ^ (gerade)? jetzt (,)? (mitten)? (im|zur|in der) (AMBIENT)? ${NAMED} | ^ heute , (am|an diesem|an einem) DAY
      bei (diesem|dem) (summer:(sommerwetter|sommerhitze)|autumn:(herbstwetter)|winter:(winterwetter|winterkälte))`,
    unless: NOT_PRESENT,
    flags: [
      "Tee an diesem kalten Abend?",
      "Heute, am Freitag, darfst du das.",
      "Bei diesem Herbstwetter bleib ich drin.",
    ],
    spares: ["Das war an diesem schönen Abend."],
  },
  {
    id: "it-is-a-fine-evening",
    kind: "day-part",
    force: "it",
    // An adjective for the weather leaves little doubt about the subject, however the sentence goes on.
    pattern: `${IT_IS} ${A} AMBIENT ${NAMED} (tag)? (für|zum|in|im|mit|am|auf)`,
    flags: ["Es ist ein herrlicher Morgen zum Radeln."],
    spares: ["Es ist ein guter Abend für Kino."],
  },
  {
    id: "how-is-your-morning",
    kind: "day-part",
    force: "given",
    pattern: `wie (läuft|verläuft|ist) (dein|der|ihr) ${NAMED} (bisher|bis jetzt|$)
      wie war dein ${NAMED} (bisher|bis jetzt)
      (hoffe (,)? du genießt|genießt du) (gerade)? ${THE} ${NAMED}`,
    unless: "nächste*|später|morgen|geplant|verplant",
    flags: ["Wie war dein Morgen bisher?", "Genießt du den Sonntag?"],
    spares: ["Wie war dein Vormittag?"],
  },
  {
    id: "under-way",
    kind: "day-part",
    force: "given",
    // What drags or is half over has begun. The present also tells of habits, so most verbs need "gerade".
    pattern: `(^|hoffe) (der|die|das|diese*|mein|dein|unser) ${NAMED} (${UNDER_WAY}|% _ (bisher|bis jetzt|gerade erst))
      (hoffe (,)? dein|^ mein) ${NAMED} (läuft|verläuft) | ^ dieser ${NAMED} (macht mich|zieht sich|nervt)
      (mache?|gönne?) (ich)? mir gerade einen (AMBIENT)? ${NAMED}`,
    unless: `${NOT_PRESENT}|frei|leer|offen|verplant|erst (vorbei|rum|gewesen)|läuft so|bei (ihm|ihr)`,
    flags: [
      "Ich hoffe, dein Abend läuft gut.",
      "Das Wochenende ist schon fast vorbei.",
      "Dieser Montag macht mich fertig.",
      "Ich mach mir gerade einen faulen Samstag.",
    ],
    spares: ["Der Montag zieht sich immer.", "Der Winter ist gerade erst vorbei.", "Der Freitag ist bisher frei."],
  },
  {
    id: "with-you-this-evening",
    kind: "day-part",
    force: "given",
    // A state and this very talk can be observed but not planned, so "heute Abend" is now.
    pattern: `(wie (geht es (dir|ihnen)|fühlst du dich)|was (führt|beschäftigt) dich) _ heute PART
      (du (klingst|wirkst)|(klingst|wirkst) du|du bist (aber|ja)|(mond|himmel|luft) ist) _ heute PART
      (was|wie) kann ich (dir)? heute PART (für dich tun|helfen)
      (schön|danke|froh|gut) (,)? dass du _ heute PART _ ((hier|da) bist|schreibst|meldest|vorbeischaust)`,
    unless: `war|warst|wird|wirst|später
      PART _ (verabredet|eingeladen|unterwegs|weg|dran|bei|im|in|auf|zu !(mir)|mit|allein)`,
    flags: [
      "Wie geht's dir heute Abend?",
      "Wie kann ich dir heute Morgen helfen?",
      "Du klingst müde heute Morgen.",
      "Schön, dass du dich heute Abend meldest.",
    ],
    spares: ["Du bist ja heute Abend verabredet."],
  },
  {
    id: "activity",
    kind: "day-part",
    force: "statement",
    inActions: true,
    pattern: `(${DOING}|${SIPS}) __ ${OF_THE_HOUR}
      (ich (genieße?|lasse?|starte?)|(genieße?|lasse?|starte?) ich|^ genieße?) (gerade|noch) _ ${THE} ${NAMED}
      gerade __ und lasse? ${THE} ${NAMED} ausklingen
      (ich|^) (gehe?|will|muss|esse?|mache?|koche?|sitze|bin) (jetzt|gerade) (erstmal|erst)? (beim|am)? ${MEAL} ${END}
      ich breakfast:(frühstücke? gerade|habe gerade gefrühstückt)
      (^|${IT_IS}) ${VERY} zeit (fürs|für (das|ein)?|zum) (${MEAL}|tonight:(bett|schlafen)) ${END}`,
    unless: `!(habe gerade) (${NOT_PRESENT})|gern|liebsten|nachher`,
    flags: [
      "*nippt am Morgenkaffee*",
      "Ich sitze gerade beim Frühstück.",
      "Ich frühstücke gerade.",
      "Zeit fürs Bett!",
      "Ich lese gerade und lasse den Abend ausklingen.",
    ],
    spares: ["Ich sitze gern in der Abendsonne."],
  },
  {
    id: "it-is-late",
    kind: "day-part",
    force: "it",
    pattern: `(${IT_IS}|es wird (langsam|schon)) ${VERY} night:(spät) (geworden|USER)? ${END}
      ${BECAUSE} es ${VERY} night:(spät) ist | ^ (${VERY} night:(spät) geworden|night:(schon so spät)) ${END}
      (tonight:(die nacht|der abend)|morning:(der (morgen|vormittag))) ist noch jung`,
    flags: ["Es ist schon spät.", "Geh lieber, weil es schon spät ist.", "Die Nacht ist noch jung."],
    spares: [{ after: "Mein Paket hat Verspätung.", reply: "Es ist spät, ja." }, "Es ist zu spät."],
  },
  {
    id: "still-up",
    kind: "day-part",
    force: "given",
    pattern: `night:(so spät (am abend|nachts|abends)? noch|noch so spät|um diese (zeit|uhrzeit) noch) ${UP}
      tonight:(so spät (am abend|in der nacht|abends|nachts)) (noch|?) | (schlafen|wach|auf) (,)? so mitten in der PART
      was (machst du|(treibt|führt|hält) dich) (night:(so spät)|mitten in der PART)
      warum night:(bist du noch wach|schläfst du nicht) $
      breakfast:(so früh schon|schon so früh|du bist (aber|ja) (heute)? früh) (wach|auf) ${END}
      (bist du|machst du|du bist) (um|mitten in der) ${TIME} (immer)? (noch|schon) ${UP}
      zu (so|dieser|solch) (night:(späte*|nachtschlafende*|nächtliche*|vorgerückte*)|morning:(frühe*)) (*stunde|zeit)
      (diese *zeit solltest du|solltest (du)? (nicht)? (um diese %|längst)) (längst)? night:(schlafen|im bett)`,
    unless: NOT_PRESENT,
    flags: [
      "So spät noch wach?",
      "Was treibt dich so spät um?",
      "Warum bist du noch wach?",
      "Du bist um 2 Uhr nachts noch wach?",
    ],
    spares: ["Du bist oft so spät noch wach."],
  },
  {
    id: "sky",
    kind: "day-part",
    force: "sky",
    pattern: `daylight:(${does("die sonne", "(scheint|strahlt|brennt|knallt)")})
      daylight:(${does("der himmel", "ist")} (strahlend|klar und)? blau|${IT_IS} (helllichter|ein (%)? sonniger) tag)
      darkness:(${does("(die sterne|der mond|der vollmond)", "(funkeln|glitzern|leuchten|leuchtet|scheint)")})
      ${OUTSIDE} darkness:(stockdunkel|stockfinster|(schon|noch|langsam) dunkel)
      (die sonne geht ${NOW}|${NOW} geht die sonne) ${VERY} ((über|hinter|am) _)? (sunrise:(auf)|sunset:(unter)) ${END}
      ${DOING} _ (sunrise:(sonnenaufgang)|sunset:(sonnenuntergang)|darkness:(sterne|sternenhimmel))
      ${DOING} __ daylight:(die sonne|in der sonne|den sonnenschein) $`,
    unless: "wieder|für|dir|bald|morgen|selten|zu|gern|nachher|später",
    flags: [
      { time: "2026-06-16T02:00", reply: "Ich liege in der Sonne." },
      { time: NOON, reply: "Der Mond scheint." },
      { time: SEVEN, reply: "Die Sonne geht gerade unter." },
    ],
    spares: [{ time: NOON, after: "Hilf mir zu entspannen.", reply: "Die Sterne funkeln." }],
  },
  {
    id: "remark",
    kind: "day-part",
    force: "comment",
    pattern: `(start|startet man _|startest du _) in (den|deinen|das) ${NAMED} ${END}
      was für ein AMBIENT ${NAMED} (tag)? ${END} | hoffe (,)? du hast einen _ PART $
      (^|und das|schon|was machst du) morning:(so früh am morgen)
      (morning:(vormittagen?)|afternoon:(nachmittagen?)|evening:(abenden?)|tonight:(nächten?)) wie (diese*|heute)
      ^^ (typisch*|klassischer) DAY (heute)? $ | ^^ (given:(nicht (schlecht|übel))|gut|okay) für einen ${NAMED} $
      (warum schreibst du (mir)? um CLOCK|was machst du um CLOCK (hier|wach|auf)) $
      ^^ given:(kein wunder) (,)? (um CLOCK|mitten in der PART) $ | schreibst (du)? (mir)? in aller morning:(*frühe)
      ^ wie war dein endOfDay:(tag) (heute)? $ | ^ bereit für den startOfDay:((neuen)? tag) $`,
    unless: "warst|hatte*|gestern|nächste*|später|nachher|wird|würde*|wäre|immer|oft|dann|hoffe __ (noch|heute)",
    flags: [
      "Was für ein schöner Abend!",
      "So früh am Morgen!",
      "Typischer Montag heute.",
      "Nicht schlecht für einen Montag.",
      "Warum schreibst du mir um Mitternacht?",
      "Kein Wunder um zwei Uhr nachts.",
      "Du schreibst mir in aller Frühe?",
      "Bereit für den Tag?",
      { time: SEVEN, reply: "Wie war dein Tag?" },
    ],
    spares: [{ after: "Ich war heute früh am See.", reply: "Was für ein schöner Morgen!" }],
  },
  {
    id: "at-this-time",
    kind: "day-part",
    force: "echo",
    // Surprise without a verb, at what the user is doing.
    pattern: `^ (!(${PROPOSES}) % (%)?)? (an einem (AMBIENT)? DAY|mitten (in der|im) ${NAMED}|um CLOCK) ?
      und das (mitten)? (am|im|um|an (einem)?|in der) (AMBIENT)? ${TIME} ${END}`,
    flags: [
      { after: "Mach mir Kaffee.", reply: "Kaffee um Mitternacht?" },
      { after: "Ich putze.", reply: "Und das an einem Sonntag!" },
    ],
    spares: ["Lieber um 20 Uhr?", { after: "Ich koche am Sonntag.", reply: "An einem Sonntag?" }],
  },
];
