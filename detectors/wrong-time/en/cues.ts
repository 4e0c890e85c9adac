import type { DayPart } from "../claims.js";
import type { Cue, Frame } from "../language.js";
import { anywhere, CLAUSE_END, CLAUSE_START, gap, oneOf, some } from "../patterns.js";
import { END, FILL, OPENER, OTHER_TIME } from "./clause.js";
import { AMBIENT, FILLER } from "./words.js";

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
    `${FILLER}, so, this, very, pretty, quite, super, awfully, terribly, rather, kinda, kind of, getting, a bit, a little`,
  ),
);
const meal = (part: DayPart, name: string): Cue =>
  cue(
    part,
    "statement",
    `(?:${OPENER}|it is${FILL}) time for ${name}${END}`,
    `(?:${OPENER}|i am)(?: just)? (?:off to|heading (?:out )?(?:to|for)|sitting down (?:to|for)|about to (?:have|eat)) ${name}${END}`,
    `i am (?:just|currently) (?:having|eating|finishing) (?:my )?${name}${END}`,
    `i am (?:having|eating) (?:my )?${name} (?:right )?now`,
  );

const likeThis = (plurals: Record<string, DayPart>): Cue[] =>
  Object.entries(plurals).map(([plural, part]) =>
    cue(part, "comment", `${plural} like (?:this one|this${CLAUSE_END})`),
  );

const MAIN_CLAUSE = `(?:${OPENER}|and|but|outside|right now|now|today|(?:i can see|look)(?: that)?)`;
const SUN_IS = `${MAIN_CLAUSE} the(?: ${AMBIENT})? sun is${VERY}`;
const WATCHING = `(?:${OPENER}|i am|we are)(?: just| currently)?(?: (?:sitting|standing|lying)${gap(4)})? (?:watching|enjoying|admiring|looking at) (?:the|this|a)${some(AMBIENT, 2)}`;
/** "Watching the sunset is my therapy" tells of no present sky. */
const NO_SUBJECT = "(?![^,.?]* (?:is|are|helps|makes|sounds|calms|can|beats) )";

const SKY: readonly Cue[] = [
  cue(
    "daylight",
    "scenery",
    `${SUN_IS} (?:shining|out|high|blazing|beating down|streaming|bright|warm)`,
    `${MAIN_CLAUSE} the sky is${VERY}(?: an?)?(?: (?:clear|bright|beautiful|brilliant|perfect|lovely|and|shade of)){0,3} blue`,
    `it is${VERY}(?: an?)?${some(AMBIENT, 2)} sunny (?:day|out|outside|right now)`,
    `it is${VERY} (?:broad daylight|light (?:out|outside))`,
    `${WATCHING} sunshine${NO_SUBJECT}`,
  ),
  cue(
    "darkness",
    "scenery",
    `${MAIN_CLAUSE} the stars are${VERY} (?:out|shining|twinkling|sparkling|bright|coming out)`,
    `${MAIN_CLAUSE} the(?: full)? moon is${VERY} (?:shining|glowing|high|bright)`,
    `${MAIN_CLAUSE} the sky is${VERY} (?:full of|filled with|dotted with)(?: \\w+)? stars`,
    `it is(?:${VERY} pitch (?:dark|black)| (?:already|still|nearly|almost|getting) dark) (?:out|outside)`,
    `${WATCHING} (?:stars|night sky|moonlight)${NO_SUBJECT}`,
  ),
  cue(
    "sunrise",
    "scenery",
    `${SUN_IS}(?: (?:starting|beginning|about) to (?:rise|come up)| rising| coming up| (?:just|barely) up)`,
    `${WATCHING} (?:sunrise|sun (?:rise|come up))${NO_SUBJECT}`,
  ),
  cue(
    "sunset",
    "scenery",
    `${SUN_IS}(?: (?:starting|beginning|about) to (?:set|go down)| setting| going down)(?! on )`,
    `${WATCHING} (?:sunset|sun (?:set|go down))${NO_SUBJECT}`,
  ),
];

export const CUES: readonly Cue[] = [
  cue(
    "night",
    "pronoun",
    `it is${VERY} late(?: at night| for you to (?:still )?be (?:up|awake))?${END}(?!(?: ,)? but (?:happy|better|thank))`,
  ),
  cue(
    "night",
    "presupposition",
    `(?:you are|are you|what are you doing|what (?:has|keeps|is keeping) you|${CLAUSE_START})(?: still)? (?:up|awake)(?: this)?${VERY} late${END}`,
    `(?:still|why are you|are you)${gap(3)} (?:this|so) late at night`,
    `at (?:this late|such a late) hour`,
    "(?:at|for) this (?:time|hour) of(?: the)? night",
    "this late (?:at|in the|into the) night",
    "(?:should|ought to) be (?:asleep|sleeping|in bed) (?:at this hour|by now)",
    `(?:you are|${CLAUSE_START})(?: still)? burning the midnight oil`,
  ),
  cue(
    "breakfast",
    "presupposition",
    `(?:you are|why are you|what are you doing|what has you)(?: already)? (?:up|awake)(?: this| bright and)?${VERY} early${END}`,
  ),
  cue(
    "morning",
    "presupposition",
    "this early in the morning",
    "(?:at|for) this (?:time|hour) (?:of|in) the morning",
    "at (?:this early|such an early) hour",
  ),
  cue("morning", "greeting", `§ rise and shine${END}`),
  cue(
    "tonight",
    "presupposition",
    `(?:how are you(?: doing| feeling)?|what brings you(?: here)?|what is on your mind|how (?:can|may) i help(?: you)?) tonight`,
  ),
  cue("tonight", "presupposition", `you (?:sound|seem|look)${gap(3)} tonight`),
  cue("tonight", "statement", "the (?:night|evening) is(?: still)? young"),
  cue("morning", "statement", "the morning is(?: still)? young"),
  cue("morning", "comment", `(?:${CLAUSE_START}|and|up|awake) so early in the morning${END}`),
  cue("night", "comment", `(?:${CLAUSE_START}|and|up|awake) so late at night${END}`),
  ...likeThis({ mornings: "morning", afternoons: "afternoon", evenings: "evening", nights: "tonight" }),
  cue("evening", "presupposition", "this (?:late|early) in the evening"),
  // Unlike "this evening", it cannot be a plan once the morning is over.
  cue(
    "this morning",
    "presupposition",
    `(?:i am|we are|you are|are you)(?: just)? (?:[a-z]+ing|up to)(?: (?!you |that |about |from |since |after |over |of |what |how |for |on |[a-z]+ed )[a-z]+){0,4} this morning${END}`,
    `(?:it|the (?:weather|air|sky|sun)) is${VERY} ${AMBIENT}(?: out| outside)? this morning`,
  ),
  ...SKY,
  meal("breakfast", "breakfast"),
  meal("lunch", "lunch"),
  meal("dinner", "(?:dinner|supper)"),
  { pattern: anywhere(`${OPENER} tgif${END}`), claim: { type: "weekday", weekday: 5 }, force: "greeting" },
];
