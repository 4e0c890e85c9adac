import type { DayPart } from "../claims.js";
import type { Cue, Frame } from "../language.js";
import { anywhere, CLAUSE_START, gap, oneOf, some } from "../patterns.js";
import { BECAUSE, END, FILL, IT_IS, IT_IS_LEADING, OPENER, OTHER_TIME } from "./clause.js";
import { FILLER } from "./words.js";

function cue(part: DayPart, force: Frame["force"], ...patterns: string[]): Cue {
  return {
    pattern: anywhere(...patterns),
    claim: { type: "part", part },
    force,
    unless: force === "pronoun" ? undefined : OTHER_TIME,
  };
}

const VERY = some(
  oneOf(
    `${FILLER}, sehr, ganz, ziemlich, richtig, recht, verdammt, total, super, mega, ganz schön, reichlich, etwas, langsam, denn`,
  ),
  6,
);
const ENJOY = "(?:trinke?|schlürfe?|geniesse?|sitze?|liege?)";
const meal = (part: DayPart, noun: string, verb: string): Cue =>
  cue(
    part,
    "statement",
    `(?:${OPENER}|${IT_IS_LEADING})${FILL} zeit (?:fürs|für das|für ein|für|zum) ${noun}${END}`,
    `ich (?:gehe?|will|muss)${FILL} (?:jetzt|gerade)${FILL}(?: erstmal)? ${verb}${END}`,
    `ich (?:sitze?|bin)${FILL} gerade${FILL} (?:beim|am) ${noun}${END}`,
  );

/** The German present also tells of habits, so it takes "gerade" or a verb of posture. */
const enjoying = (noun: string): string =>
  `(?:(?:ich ${ENJOY}|${ENJOY} ich|${CLAUSE_START} ${ENJOY})${FILL} gerade${gap(3)}|ich (?:sitze?|liege?)${FILL} in der) ${noun}`;

const likeThis = (plurals: Record<string, DayPart>): Cue[] =>
  Object.entries(plurals).map(([plural, part]) => cue(part, "comment", `${plural}n? wie (?:diese[mnr]?|heute)`));

const NOW = "(?:gerade|jetzt|schon|draussen|hier|heute)";
/** Subject and verb in either order. Any other word in first place would move the scene: "im Sommer scheint die Sonne". */
const doing = (subject: string, verb: string): string =>
  `(?:(?:${OPENER}|und|aber) ${subject} ${verb}|${NOW} ${verb}${FILL} ${subject})`;
const sunGoes = (way: string): string =>
  `(?:die sonne geht${FILL} (?:gerade|schon|jetzt|langsam)|${NOW} geht${FILL} die sonne)${VERY}(?: (?:über|hinter|am)${gap(2)})? ${way}`;
const watching = (noun: string): string =>
  `(?:ich|${CLAUSE_START}) (?:schaue?|gucke?|sehe?|beobachte|betrachte|geniesse?)(?: mir)?${FILL} gerade${gap(3)} ${noun}`;

const SKY: readonly Cue[] = [
  cue(
    "daylight",
    "scenery",
    `${doing("die sonne", "(?:scheint|strahlt|brennt|knallt)")}(?!${gap(3)} (?:nicht|wieder|auch|für|dir|bald|morgen|selten) )`,
    `${doing("der himmel", "ist")}${VERY}(?: strahlend| klar und)? blau`,
    `${IT_IS}${VERY} (?:helllichter tag|taghell|ein(?: \\S+)? sonniger tag)`,
  ),
  cue(
    "darkness",
    "scenery",
    `${doing("die sterne", "(?:funkeln|leuchten|glitzern|scheinen)")}(?!${gap(3)} (?:nicht|auch|für|dir|zu) )`,
    `${doing("der (?:voll)?mond", "(?:scheint|leuchtet|steht hoch)")}(?!${gap(3)} (?:nicht|auch|nur|zu) )`,
    `draussen (?:ist|wird) es${FILL} (?:stock(?:dunkel|finster)|(?:schon|noch|langsam) dunkel)`,
    `es (?:ist|wird)${FILL} (?:stock(?:dunkel|finster)|(?:schon|noch|langsam) dunkel) draussen`,
    watching("(?:sterne|sternenhimmel)"),
  ),
  cue("sunrise", "scenery", `${sunGoes("auf")}${END}`, watching("sonnenaufgang")),
  cue("sunset", "scenery", `${sunGoes("unter")}${END}`, watching("sonnenuntergang")),
];

export const CUES: readonly Cue[] = [
  cue(
    "night",
    "pronoun",
    `(?:${IT_IS}|es wird langsam)${VERY} spät(?: am abend| in der nacht)?${END}`,
    `${BECAUSE} es${VERY} spät ist`,
  ),
  cue(
    "night",
    "presupposition",
    `(?:so spät(?: am abend| in der nacht| nachts| abends)? noch|noch so spät) (?:wach|auf|online)`,
    `(?:was machst du|was treibt dich|was führt dich)(?: denn)?(?: noch)? so spät`,
    `(?:schlafen|wach|auf)(?: ,)? so mitten in der nacht`,
    "zu (?:so später|dieser späten|solch später) stunde",
  ),
  cue(
    "breakfast",
    "presupposition",
    `(?:so früh schon|schon so früh) (?:wach|auf)`,
    `du bist (?:aber|ja)${FILL} früh (?:wach|auf)${END}`,
  ),
  cue(
    "morning",
    "presupposition",
    `(?:und das|schon|was machst du(?: denn)?|${CLAUSE_START}) so früh am morgen`,
    "zu (?:so früher|dieser frühen) stunde",
  ),
  cue("tonight", "statement", "(?:die nacht|der abend) ist(?: ja| doch)? noch jung"),
  cue("morning", "statement", "der (?:morgen|vormittag) ist(?: ja| doch)? noch jung"),
  cue("tonight", "comment", "so spät (?:am abend|in der nacht|abends|nachts)(?= (?:noch|\\?) )"),
  cue(
    "night",
    "presupposition",
    `(?:um diese (?:uhr)?zeit solltest du|du solltest um diese (?:uhr)?zeit)${FILL} (?:schlafen|im bett)`,
  ),
  cue("afternoon", "statement", enjoying("nachmittagssonne")),
  ...SKY,
  cue("morning", "statement", enjoying("morgen(?:kaffee|tee|sonne)")),
  cue("evening", "statement", enjoying("abend(?:sonne|luft|stimmung)")),
  ...likeThis({ vormittage: "morning", nachmittage: "afternoon", abende: "evening", nächte: "tonight" }),
  cue("night", "pronoun", `${OPENER}${VERY} spät geworden${END}`),
  cue("breakfast", "statement", "ich frühstücke? gerade"),
  cue("lunch", "statement", "ich (?:esse?|mache?) (?:gerade|jetzt) (?:zu )?mittag(?:spause)?"),
  meal("breakfast", "frühstück(?:en)?", "frühstücken"),
  meal("lunch", "mittagessen", "(?:zu )?mittag ?essen"),
  meal("dinner", "(?:abendessen|abendbrot)", "(?:zu )?abend ?essen"),
];
