import { byName } from "../../languages/calendar.js";
import { CALENDAR } from "../../languages/de/calendar.js";
import { before, upTo } from "../language.js";

export const NEAR_DAY = `(${byName(CALENDAR.nearDays)})`;
export const A = "(ein|eine|einen|einem|einer)";
const { number: NUMBER, units } = CALENDAR;
const AMOUNT = `((ein)? few:(paar|einigen?|wenigen?|mehreren?) | (${A})? half:(halben?) | one:(${A}|anderthalb)
  count:(${NUMBER}) ((bis|oder|,)? upTo:(${NUMBER}))?) (ganzen?|vollen?|geschlagenen?|knappen?|guten?)?`;
export const LENGTH = `(${AMOUNT} (${byName(units)}) ((und|,)? ${NUMBER} (minuten|stunden|tagen?))?
  many:(hour:(stunden*)|day:(tagen?|tagelang)|week:(wochen|wochenlang)|month:(monaten?|monatelang)|year:(jahren?)))`;

export const ABOUT = "(etwa|ungefähr|circa|ca|zirka|gegen|um die|rund|vielleicht|(kurz|knapp|etwas) nach)";
export const ALMOST = "(fast|gleich|bald|beinahe|(kurz|knapp) vor|knapp)";
const NOW = "nun|gerade|aktuell|momentan|derzeit|inzwischen|mittlerweile|hier|draußen|bei (dir|mir|uns)";
const AFTER_ALL = "schließlich|immerhin|übrigens|endlich|zum glück|trotzdem|außerdem|dabei";
/** Words that can take the first place of a main clause and leave it about now. "Dann" and "da" cannot. */
export const FRONTED = `(${NOW}|${AFTER_ALL}|heute|jetzt|noch|leider|bald|gleich|in %|im moment|(meiner|der) uhr)`;
/** Describes the day outside. "Lang" or "perfekt" would as well describe one that is remembered or planned. */
export const AMBIENT = `(schöne*|wunderschöne*|herrliche*|wunderbare*|wundervolle*|sonnige*|verregnete*|regnerische*
  verschneite*|neblige*|windige*|stürmische*|graue*|trübe*|nasse*|kalte*|eisige*|frostige*|frische*|kühle*|warme*|heiße*
  laue*|milde*|ruhige*|stille*|friedliche*|faule*|gemütliche*|entspannte*|verschlafene*|klare*|dunkle*|frühe*|späte*
  strahlende*|goldene*|freie*|ungemütliche*|traumhafte*|tiefe*|tiefste*)`;
export const PET_NAME = `(USER|schatz|liebes|liebling|süßer?|sonnenschein|schlafmütze|langschläfer*
  meine? (liebe*|freund*)|zusammen|allerseits|alter|digga)`;

const ADVERB = `${ABOUT}|${ALMOST}|${NOW}|${AFTER_ALL}|nach|erst|immer noch|wieder|zwar|nämlich|genau|exakt|punkt|weit
  offiziell|richtig|längst|lange|definitiv|sogar|jedenfalls|zufällig|glücklicherweise`;
const PORTION = `anfang|mitte|ende|(früh|spät|tief) (in der|im|am)|mitten (in der|im|am)|(der)? tag|${A}
  das ${before("DAY")}`;
const TRAILER = `gerade|hier|draußen|bei dir|durch|vorbei|rum|übrigens|geworden|ey|(glaube?|schätze) ich|${PET_NAME}`;
/** A time with the words around it that leave it what it is: "erst kurz nach sechs", "ein schöner Sonntag". */
export const WIDE = `${upTo(3, ADVERB)} (${PORTION})? (AMBIENT)? (CLOCK|NUMBER|PART|DAY (tag)?) ${upTo(2, TRAILER)}`;

/** In chat the next clause often follows without a comma. */
export const END = `(heute)? ($|${before("da|wir|geh|ab ins|zeit|warum|wie geht|na|lol|haha")})`;
export const START = `(^|(hallo|hi|hey|huhu|willkommen|USER) und) ${upTo(2, "hi|hallo|huhu|ähm?|puh|boah|juhu|USER")}`;
export const NOT_PRESENT = `war|warst|waren|hatte*|ging|kam|saß|damals|vorhin|gestern|letzte*|nächste*|wird|wirst
  werden?|später !(*stunde|PART)|würde*|wäre|erinner*|immer !(noch)|jede*|oft|meistens|manchmal|nie|sonst|geplant
  (hast|habe|haben|hat|bin|bist|sind) __ !(gerade|gegen|genau|genug|genieß*|gemütlich*|gern) ge* $`;
