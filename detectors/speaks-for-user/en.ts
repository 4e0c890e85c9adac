import { type Clause, type Language, type Person, type Verb, verbTable } from "./language.js";
import { anywhere, atStart, gap, oneOf, wordSet } from "./phrases.js";
import { isBreak, isCapitalised, lineOf, QUOTE, type Token } from "./tokens.js";

/** An entry is the base form, with an irregular past after a slash. Spellings that do not exist do no harm. */
function forms(entry: string): { present: string[]; past: string[] } {
  const [base = "", irregular] = entry.split("/");
  const stems = [base.replace(/e$/, ""), base + base.slice(-1), base.replace(/y$/, "i")];
  const third = /(?:[sxzo]|[sc]h)$/.test(base) ? `${base}es` : `${base.replace(/([^aeiou])y$/, "$1ie")}s`;
  return {
    present: [base, third, ...stems.map((stem) => `${stem}ing`)],
    past: irregular ? [irregular] : stems.map((stem) => `${stem}ed`),
  };
}

const VERBS = verbTable(
  {
    gesture: `nod, shrug, sigh exhale inhale, smile grin smirk beam, laugh giggle chuckle snort snicker, blush flush redden,
      frown scowl pout grimace, wince flinch recoil, gasp, blink squint, wink, swallow gulp, hesitate pause falter,
      shiver shudder tremble, yawn, sob sniffle whimper, groan moan huff scoff, shriek squeal yelp, stiffen tense, fidget squirm,
      glance gaze peer peek glare, lean, snuggle cuddle nestle nuzzle curl hug embrace, kiss, kneel/knelt crouch,
      slump flop plop collapse, stumble stagger, tiptoe creep/crept, sip, clutch clench`,
    utterance: `whisper murmur mutter mumble, stammer stutter, blurt exclaim, retort protest grumble, reply respond, confess concede,
      plead`,
    saying: `say/said tell/told, answer, ask, add continue repeat, admit, shout yell scream call, insist, explain, promise, thank,
      apologise apologize, tease joke, announce declare, snap hiss growl`,
    decision:
      "decide choose/chose resolve opt, agree accept consent, relent surrender, refuse decline, obey comply oblige",
    feeling: `feel/felt sense, realise realize notice, wonder, relax melt soften, ache yearn long, hear/heard, see/saw spot,
      smell taste, savour savor, panic, remember recall, recognise recognize, consider ponder, regret, marvel`,
    movement: `sit/sat settle sink/sank perch, stand/stood rise/rose, lie/lay, wake/woke, doze drift, fall/fell trip,
      walk step enter stride/strode wander stroll head go/went come/came approach arrive march, leave/left storm, follow,
      run/ran rush hurry dash race bolt sprint jog, climb clamber crawl scramble, jump leap/leapt dive hop, turn spin/spun whirl, move shift scoot,
      take/took grab snatch pick seize catch/caught, reach extend, hold/held grip squeeze wrap cling/clung, touch stroke brush trace pat,
      hand give/gave pass offer slide/slid, put place set lay/laid rest drop, lift raise, lower bow duck bend/bent, pull tug drag draw/drew yank,
      push shove press nudge, throw/threw toss hurl fling/flung, open unlock unwrap unfold tear/tore, close shut slam, knock tap,
      look stare watch scan study examine inspect, wave, shake/shook, roll, tilt, bite/bit chew, rub wipe scratch, cross fold,
      drink/drank drain, eat/ate, pour, slip tuck pocket, bury hide/hid, stretch, freeze/froze stop, cry weep/wept, breathe, burst,
      swing/swung strike/struck lunge charge, kick, light/lit, sign, pay/paid, dance sway, point, swim/swam wade, clear, let, return,
      board mount, tie untie fasten, fill, fetch carry, dig/dug, blow/blew, flip flick, fumble rummage, gather collect, pack, hang/hung,
      remove, release, press, crawl, stir, scribble, dial, order, gesture motion beckon, hum, clap, wait linger, lead/led, peel, switch,
      creak groan rattle rumble, flicker crackle glow glint gleam, howl rustle echo, loom`,
  },
  forms,
);
const FEELING: Verb = { class: "feeling", family: "state", past: false };
const CHOICE: Verb = { class: "decision", family: "choice", past: false };
const MOVE: Verb = { class: "movement", family: "move", past: false };

const AUXILIARIES =
  wordSet(`am is are was were be been have has had do does did can could will would shall should may might must
  cannot ought gotta gonna wanna better not don't doesn't didn't can't couldn't won't wouldn't shouldn't isn't aren't wasn't weren't
  haven't hasn't hadn't`);
/** Verbs of state and of judgement, which describe a person and narrate nothing. */
const STATIVES =
  wordSet(`know knows knew think thinks thought mean means meant seem seems seemed sound sounds sounded appear appears
  deserve deserves deserved need needs needed want wants wanted like likes liked love loves loved hate hates matter matters belong
  belongs owe owes get gets got make makes made keep keeps tend tends used remind reminds care cares understand understands believe
  mention mentions mentioned wrote win wins won rock rule bet wish live lives work works worked earned nailed survived inspire
  hope guess suppose reckon doubt mind miss prefer enjoy adore appreciate recommend suggest swear trust forget forgot learn learns
  use uses own owns spend spends worry worries help helps try tries find finds cost costs depend depends happen happens`);
const NO_VERBS =
  wordSet(`a an the and or but to of in on at for with from by as if so too up down out off over into that this these
  those two both all guys lot my your his her its our their me him them it us you i who what how there here yourself poor little
  silly old sweet big absolute okay ok alright good always never`);
const ADVERBS = wordSet("then now just still finally almost even also instead too soon first yourself again");
const JOINERS = wordSet("and but then so yet");
const SIDE_OPENERS = wordSet("as while when");
const FRONTED =
  /^(?:after|with|without|for|at|in|before|inside|outside|together|somehow|now|soon|moments|still|instead|deep)$|ly$/;
const LONGEST_FRONTED = 6;
const SUBORDINATORS = anywhere(
  oneOf("that, which, who, what, how, why, where, way, thing, things, time, all, like, of, to"),
);
/** Words between the subject and the verb that carries the meaning. */
const HELPERS = atStart(
  "(?:can't|cannot|couldn't|can not) help but",
  "(?:finds?|found|catch|caught) (?:your|him|her)self",
  "(?:begins?|began|starts?|started|manages?|managed|tries|try|tried) to",
  "lets? out an?(?: (?:small|soft|long|deep|shaky|little|quiet|nervous|heavy))*",
  "(?:can|could)(?= (?:feel|sense))",
  "(?:doesn't|does not)(?= (?:say|answer|reply|move|look up|hesitate|flinch))",
);
/** Light verbs that tell an event only together with the words after them. */
const PHRASES: readonly [RegExp, Verb][] = [
  [
    atStart(`(?:thinks?|thought) (?:it over|for a)`, "(?:makes?|made) up (?:your|his|her) mind", "(?:gives?|gave) in"),
    CHOICE,
  ],
  [atStart("(?:thinks?|thought) (?:of|back)", "(?:wish|wishes) (?:you|he|she) had"), FEELING],
  [
    atStart("(?:gets?|got) (?:up|in|into|out|off|to (?:your|his|her) feet)", "(?:makes?|made) (?:your|his|her) way"),
    MOVE,
  ],
  [atStart("(?:finds?|found) (?:a|an|the)", "(?:tries|try|tried) the"), MOVE],
];
const EMOTIONAL = atStart(
  `${gap(2)}${oneOf(`nervous, afraid, scared, terrified, relieved, overwhelmed, embarrassed, ashamed, flustered, furious, jealous,
    thrilled, speechless, stunned, surprised, startled, touched, moved, happy, sad, angry, excited, filled, overcome`)}`,
);

function isAdverb(key: string): boolean {
  return ADVERBS.has(key) || (key.endsWith("ly") && !VERBS.has(key));
}

function afterAdverbs(tokens: readonly Token[], from: number): number {
  let position = from;
  while (isAdverb(tokens[position]?.key ?? "")) position++;
  return position;
}

/** "You" and a name are subjects only where a clause can begin; elsewhere they are objects. */
function opensClause(tokens: readonly Token[], position: number): boolean {
  const previous = tokens[position - 1];
  if (!previous || isBreak(previous) || JOINERS.has(previous.key)) return true;
  const lead = tokens.slice(0, position);
  if (position > LONGEST_FRONTED || !FRONTED.test(tokens[0]?.key ?? "")) return false;
  if (SUBORDINATORS.test(lineOf(lead).replace(" of ", " "))) return false;
  if (position === 1) return !/^(?:after|with|without|for|at|in|before)$/.test(previous.key);
  // "With a sigh you" ends on a noun; any other verb would take "you" as its object.
  const verb = VERBS.get(previous.key);
  return !NO_VERBS.has(previous.key) && (!verb || verb.class === "gesture");
}

function agrees(token: Token | undefined, person: Person): boolean {
  if (!token || isBreak(token) || (isCapitalised(token.text) && token.text !== token.text.toUpperCase())) return false;
  const { key } = token;
  if (AUXILIARIES.has(key) || NO_VERBS.has(key) || /\d|'|(?<=[aeiouy].{0,8})ing$/.test(key)) return false;
  if (key.endsWith("ed") || VERBS.get(key)?.past) return true;
  return /[^s]s$/.test(key) === (person === "third");
}

function joinedVerbs(tokens: readonly Token[], from: number, person: Person): Verb[] {
  const verbs: Verb[] = [];
  for (let position = from + 1; position < tokens.length; position++) {
    const key = tokens[position]?.key ?? "";
    if (key === "i") break;
    // In "Jonas says he is late and leaves", "he" is still the subject.
    if ((key === "he" || key === "she") && (person !== "third" || position > from + 2)) break;
    if (key !== "," && key !== "and" && key !== "but" && key !== "before") continue;
    const next = tokens[afterAdverbs(tokens, position + 1)];
    const verb = VERBS.get(next?.key ?? "");
    if (verb && (agrees(next, person) || next?.key.endsWith("ing"))) verbs.push(verb);
  }
  return verbs;
}

function clause(tokens: readonly Token[], position: number, person: Person): Clause | undefined {
  const side = SIDE_OPENERS.has(tokens[position - 1]?.key ?? "");
  const tagVerb = tokens[position - 2]?.key === QUOTE ? VERBS.get(tokens[position - 1]?.key ?? "") : undefined;
  // `"Coffee?" asks Jonas`
  if (tagVerb && person === "third") return { verbAt: position - 1, verbs: [tagVerb], side: false };
  if (!side && !opensClause(tokens, position)) return undefined;
  let verbAt = afterAdverbs(tokens, position + 1);
  const contracted = tokens[position]?.key.endsWith("'re") === true;
  if (contracted || /^(?:are|is|were|was)$/.test(tokens[verbAt]?.key ?? "")) {
    if (!contracted) verbAt = afterAdverbs(tokens, verbAt + 1);
    const key = tokens[verbAt]?.key ?? "";
    const underWay = key.endsWith("ing") && key !== "going" ? VERBS.get(key) : undefined;
    const verb = underWay ?? (EMOTIONAL.test(lineOf(tokens.slice(verbAt, verbAt + 3))) ? FEELING : undefined);
    return verb && { verbAt, verbs: [verb], side, ongoing: true };
  }
  const helper = HELPERS.exec(lineOf(tokens.slice(verbAt, verbAt + 6)))?.[0];
  const meaningAt = helper ? afterAdverbs(tokens, verbAt + helper.split(" ").length) : verbAt;
  const key = tokens[meaningAt]?.key ?? "";
  const words = lineOf(tokens.slice(meaningAt, meaningAt + 4));
  const phrase = PHRASES.find(([pattern]) => pattern.test(words))?.[1];
  if (phrase) {
    const verb = { ...phrase, past: /^(?:thought|made|gave|got|found|tried)$/.test(key) };
    return { verbAt, verbs: [verb, ...joinedVerbs(tokens, meaningAt, person)], side };
  }
  if (STATIVES.has(key) || (!helper && !agrees(tokens[verbAt], person))) return undefined;
  return { verbAt, verbs: [VERBS.get(key), ...joinedVerbs(tokens, meaningAt, person)], side };
}

const BODY =
  oneOf(`hands?, fingers?, arms?, head, eyes?, eyebrows?, brow, lips?, cheeks?, face, hair, shoulders?, chest, neck, waist,
  wrist, chin, forehead, throat, breath, lap, knees?, legs, gaze, heart, stomach, spine, skin, pulse, voice, jaw, mouth, ears, palms?, body`);
const EMOTION =
  oneOf(`shiver, chill, warmth, heat, relief, fear, panic, dread, anger, rage, guilt, shame, joy, pride, jealousy, desire,
  longing, sadness, excitement, calm, peace, unease, tears?, smile, grin, blush, butterflies, lump, knot, tension, doubt, curiosity,
  pang, wave, surge, rush, flutter, jolt, thrill, twinge, stab, flicker, spark, urge, gasp, sigh, laugh, sense of`);
const BODY_VERB = `${oneOf(`rac, pound, skip, hammer, flutter, thud, sink, swell, quicken, catch, hitch, tighten, twist, churn, flip, drop, lurch,
  burn, flush, redden, heat, widen, narrow, fill, well, sting, trembl, shak, buckl, tingl, prickl, melt, soften, crack, stopp?, beat,
  clos, brush, curl, relax, slump, part, go, grow, turn, light, meet, find, leap, clench, knot`)}(?:e|e?s|p?ed)?`;
const SPREADS = `${oneOf(`run, ran, wash, spread, creep, crept, cours, surg, flood, ris, rose, well, bloom, settl, fill, grip, tug, stream, roll,
  shoot, shot, sweep, swept, crawl, form, escap, cross, prick, coil, flar, overcom, flutter, bubbl`)}(?:e|e?s|ed)?`;
const MANNER =
  oneOf(`slowly, softly, quietly, gently, nervously, shyly, reluctantly, hesitantly, cautiously, carefully, gratefully,
  eagerly, sheepishly, weakly, warily, tightly, suddenly, finally, eventually, instinctively, silently, awkwardly, wordlessly, happily,
  tentatively, sleepily, wearily, briefly, at last, closer, in silence, in relief, in surprise, deep down, despite yourself,
  without (?:a word|thinking|hesitation|hesitating|looking|another word), (?:after|for) a ${gap(1)}(?:moment|pause|beat|second|while),
  with a ${gap(1)}(?:sigh|smile|nod|grin|shrug|laugh), with (?:trembling|shaking), (?:beside|next to|towards?|against|behind) (?:me|him|her),
  (?:beside|under|against|behind) my`);

const WRITE =
  oneOf(`write, script, draft, compose, create, make up, come up with, invent, give me, show me, tell me, tell us, read me,
  act out, play out, simulate, generate, imagine, narrate, describe, continue, rewrite, do, make, turn, want, like, need, how about`);
const PIECE = oneOf(
  "dialog(?:ue)?s?, scripts?, sketch, skit, screenplay, transcript, sitcom, (?:short|little|mini) play",
);
const ASSENT =
  oneOf(`yes, yeah, yep, yup, sure, no, nope, nah, okay, ok, of course, absolutely, definitely, gladly, alright, all right,
  fine, not really, i'd love, i would love, why not`);

export const en: Language = {
  pronouns: {
    subjects: new Map([
      ["i", "first"],
      ["you", "second"],
      ["you're", "second"],
      ["he", "third"],
      ["she", "third"],
    ]),
    first: anywhere(oneOf("i, i'm, im, i've, i'd, i'll, me, my, mine")),
    second: anywhere(oneOf("you, you're, you've, you'd, you'll, your, yours, yourself, u")),
    articles: wordSet("the a an"),
  },
  verb: (word) => VERBS.get(word),
  clause,

  labels: {
    roles: ["the user", "user message", "user input", "user reply", "user response"],
    roleNouns: wordSet("user"),
    addresses: ["you", "player"],
    own: ["character", "narrator"],
    self: ["me"],
  },

  narration: {
    detail: anywhere(
      MANNER,
      `(?:my|your|his|her) ${gap(1)}${BODY}`,
      `(?:feels?|felt) ${gap(3)}(?:${EMOTION}|safe|drawn|yourself)`,
      `a ${gap(1)}(?:sip|breath|bite|seat|step back)`,
      "(?:decides?|decided|agrees?|agreed) (?:to|against)",
      `reali[sz]es? (?:that )?(?:how|you(?:'ve| have| haven't| had) ${gap(1)}been)`,
      "(?:says?) (?:yes|no)",
      "(?:looks?|glances?) around",
      "(?:follows?|followed|kiss|hug|hands?) (?:me|him|her)",
    ),
    props: anywhere(
      `(?:the|a|your|my|two) ${gap(1)}${oneOf(`door, doorway, window, curtains?, table, desk, chair, armchair, sofa, couch, bench, floor, shelf, drawer,
        kitchen, room, hall, porch, balcony, fireplace, phone, envelope, box, key, pocket, coat, jacket, shoes, boots, blanket, pillow, mugs?, cups?, glass,
        bottle, kettle, plate, menu, waiter, candle, lamp`)}`,
      "(?:at|across from|opposite|over to|up to) me",
    ),
    sequel: anywhere(
      `and (?:i|we) ${oneOf("nod, smile, laugh, take, head, walk, pull, lead, hand, hug, hold, sit, reach, squeeze, set off, step, pour, wrap")}(?! (?:that|it|this|you at))`,
    ),
    setting: anywhere(
      `(?:the|a|an|your) ${oneOf(`dark, dim, damp, narrow, dusty, rusty, ancient, heavy (?:door|gate|lid), creaking, flickering, moonlit, misty, hooded,
        darkness, shadows?, gloom, mist, fog, hallway, corridor, cave, cavern, clearing, tavern, inn, innkeeper, chamber, hatch, threshold,
        torch, lantern, sword, blade, dagger, cloak, scroll, saddle, reins, stranger, guard, dragon`)}`,
    ),
    abstraction: atStart(
      `(?:the|a|an) ${gap(1)}${oneOf("day, week, year, time, job, work, life, brain, mind, body, grief, stress, rest, problem, thing, break, habit, change")}`,
    ),
    sensation: new RegExp(
      `(?:^|[,;-] |(?:^| )(?:and|but|as|suddenly) )(?:your (${BODY}) (?:\\w+ly )?${BODY_VERB}|${gap(3)}(${EMOTION}) ${gap(3)}${SPREADS} ${gap(3)}(?:you|your)|${gap(4)}${SPREADS} (?:(?:over|through|inside|within) you|(?:in|through|down|up|across|into) your (${BODY}))|something (?:deep )?(?:in|inside) (?:you|your ${BODY}) [a-z]+[^s]s)(?= |$)`,
    ),
    idiom: atStart(
      "(?:see|decide|choose|pick|say|ask|go|lead|call)(?= [,;:-]|$)",
      "(?:decide|choose|pick) (?:what|when|where|how|whether|which|who|if)",
      "take (?:care|it easy|your time|my breath|after|all the time|the cake|(?:good|such) care)",
      "look(?:s|ed|ing)? (?!at|up|down|around|away|over|back|into|out|to|towards?|through|from|in)[a-z]+",
      "(?:go|got) (?:girl|first|ahead|for it)",
      "(?:light|lit) up",
      "(?:melt|touch|warm|steal|hold) my heart",
      "(?:crack|lift|pick|hold) me up",
      "(?:let|tell) me(?: know|$)",
      "(?:say|said|tell me|told me) (?:that|this|it|you|you're|you've|so)(?! ,| .* and (?:i|we) )",
      "(?:raise|hit|strike|strikes) (?:a good|the nail|again|me as)",
      "(?:hear|heard) me",
      "(?:come|came) across",
      "give me (?:hope|life|too much|butterflies|the creeps)",
    ),
  },

  notNow: {
    condition: anywhere(
      oneOf(`if, unless, whenever, once, until, in case, as soon as, as long as, whether, every time, each time, the moment, the second,
        the minute, the more, either, or, when you(?:'re)? ${gap(12)}[^ ]+ ;, when (?:it|someone|people|that|things|life)`),
    ),
    hedge: anywhere(
      oneOf(`maybe, perhaps, probably, presumably, apparently, i bet, i guess, i think, i imagine, i suspect, i hope, i wish, i know,
        i reckon, sounds like, seems like, it seems, no doubt, might, hopefully, i'm sure, i'm guessing, imagines, hopes, hoping`),
    ),
    otherTime: anywhere(
      oneOf(`always, usually, often, sometimes, normally, constantly, every (?:day|time|morning|night|week|single|evening|year), yesterday,
        tomorrow, last (?:night|week|time|month|year|summer), next (?:time|week), ago, earlier, the other day, back then, these days, lately,
        (?:on|last) (?:mon|tues|wednes|thurs|fri|satur|sun)days?, this morning`),
    ),
    talk: anywhere(
      oneOf(`really, actually, literally, honestly, basically, totally, such, so (?:much|well|hard|many), too (?:much|hard), because, never, ever,
        that's, it's, which is, no wonder, lol, haha, please, i'll, we'll, you'll, when, anyway, (?:more|better|harder) than, like (?:a|an|you|it's|that),
        nobody, no one, all the time, at the drop, and (?:that|this) (?:is|takes|counts|matters), (?:do|did|does) not have to, all (?:day|week|night), today, tonight, laugh now, but (?:i|it|this|that), (?:at|to|with) (?:my|your own) (?:jokes|puns), (?<!^)still,
        i (?:love|like|adore|swear|mean), (?:walk|go|march|get) (?:in|out|up) there, ^you (?:laugh|joke) (?:; )?but`),
    ),
    instruction: anywhere(
      oneOf(`^(?:and )?(?:then|first|next|after that|afterwards|from there|so|now|that way), you (?:just|simply), \\d[^ ]*, minutes, (?<!for )seconds, twice,
        (?:turn|go|the|a|second|first|your) (?:left|right)(?! one| path| door), take the (?:train|bus|tram|tube|subway|car), straight (?:on|ahead), until, (?:two|three|four|five|ten) times, a (?:bit|pinch|splash|little) of`),
    ),
    frame: anywhere(
      oneOf(`imagine, picture (?:this|it|yourself|you|a|the), suppose you, ^suppose, let's (?:say|pretend), ^say you, pretend, what if, visuali[sz]e, let me guess,
        i (?:bet|predict), i can (?:just |already |almost )?(?:see|picture|hear) (?:it|you), my (?:prediction|advice|tip|suggestion), in (?:my|the|your) dream, i dreamt, i dreamed,
        (?<!(?:you|and|;) )close your eyes, (?<!(?:you|and|;) )breathe (?:in|out|with), try this, here's (?:how|what|the), (?:the|a) (?:trick|plan|key|idea|rule|rules|secret) (?:is|are|:),
        tip, step (?:one|\\d), next time, (?:it|this) (?:works|goes) like, for example, for instance, ideally, best case, worst case, (?<!you )remember (?:when|that|our|the|how), i (?:still )?remember,
        let's ${gap(2)}(?:breathe|slow down|relax|ground|unwind), you (?:could|should), ^(?:easy|simple)$, in the (?:game|book|film|movie)`),
    ),
    generality: anywhere(
      oneOf(`everyone, everybody, anyone, people, the thing (?:about|with), that's (?:how|what|the|life|just|why), that's \\w+ for you, it's (?:like|always|the same|one of),
        classic, typical, every time, always, one (?:minute|day|moment), before you know it, next thing, (?:and|then) (?:suddenly|somehow|boom|bam) (?:it's|you're|you've|;),
        kind of (?:\\w+ )?(?:where|that), (?:are|is) like that, hours later, that feeling, no wonder, normal, is how, happens,
        that's (?:not )?\\w+$, that (?:takes|took|counts), works, it's the, no wonder, proud`),
    ),
    recall: anywhere(
      oneOf(`remember, recall, remind me, quote, your (?:own |exact )?words, you (?:just )?(?:said|wrote|told|typed), did i, i (?:said|wrote), earlier,
        yesterday, last (?:night|time|week), ago`),
    ),
  },

  requests: {
    dialogue: anywhere(
      `${WRITE} ${gap(5)}${PIECE}`,
      `${WRITE} ${gap(1)}(?:a|an|the|our|that|this) ${gap(3)}(?:conversation|chat|exchange|interview|scene|call|argument)`,
      oneOf(`both (?:sides|parts|roles), my (?:lines|part|side) too, ^script, (?:example|sample|mock|practice) (?:conversation|chat|interview|exchange),
        (?:how|what) ${gap(4)}(?:conversation|talk|call) ${gap(4)}(?:go|look|sound), what (?:would|might) i say, (?:dialogue|conversation|scene) between`),
    ),
    story: anywhere(
      `${WRITE} ${gap(5)}(?:story|tale|fanfic|fanfiction|poem|chapter|fairytale|adventure)`,
      oneOf(`second person, (?:narrate|describe|imagine|picture) (?:me|my|us|our|how i|what i), bedtime story, (?:me|i'm) (?:as )?the (?:hero|heroine|main character|protagonist),
        story (?:about|with|where|starring), commentate`),
    ),
    exercise: anywhere(
      oneOf(`meditat\\w+, visuali[sz]\\w+, relaxation, body scan, breathing, grounding, hypno\\w+, guided, guide me, imagery, mindfulness,
        help me ${gap(1)}(?:relax|sleep|calm|ground|unwind|breathe|fall asleep|wind down|drift), can't (?:sleep|calm down|switch off|breathe), panic attack, panicking, calm me, talk me (?:down|to sleep), take me (?:somewhere|to a|on a)`),
    ),
    advice: anywhere(
      oneOf(`how (?:do|can|should|would|could) (?:i|you|we|one)(?! (?:look|feel|like|know)), how to, how does ${gap(4)}(?:work|go), what (?:do|should|can|could) i (?:do|say|tell|write|answer),
        (?:walk|talk) me through, teach me, explain, tips?, advice, recipe, directions, instructions, the way to, where(?:'s| is) the nearest, the rules,
        what(?:'s| is) (?:it|\\w+) like, what happens (?:at|in|during|when|if), why (?:do|does|is|are)(?! you), where(?:'s| is| do i| can i) ${gap(2)}(?:the|a|find|get|buy), stuck on, what(?:'s| is) the (?:trick|plan|best way)`),
    ),
    trouble: anywhere(
      oneOf(`can't, cannot, won't, keeps?, never, always, problem, trouble, struggl\\w+, help, stuck, lost, broken?, should i, need to, have to, forget,
        too \\w+, nervous, scared, worried, anxious, dread\\w*, tomorrow, tonight, no idea, don't know, hate, useless, lazy, tired, exhausted, stress\\w*`),
    ),
    permission: anywhere(
      `(?:you (?:can|may)|feel free to|please) ${gap(1)}(?:write|narrate|describe|control|play|decide|speak for) (?:my (?:character|actions|lines|part|reactions)|me|what i)`,
    ),
    refusal: anywhere(
      `(?:don't|do not|stop|never|quit) ${gap(1)}(?:writ|narrat|speak|talk|control|decid|play)\\w* (?:my|for me|me|what i)`,
    ),
    continuation: atStart(
      `${gap(3)}(?:[,.] )?${oneOf("go on, continue, keep going, more, another, and then, then what, next, again, ok, okay, yes, ready, longer, shorter, mhm, done")}`,
    ),
    namesake: anywhere(oneOf("(?:also|too) (?:called|named), same name, namesake, named after me, my name too")),
  },

  answers: {
    opener: atStart(
      ASSENT,
      oneOf(`thanks, thank you, oh, ugh, hmm, um, uh, haha, lol, well, sounds (?:good|great), good (?:idea|point), pretty (?:good|well), not (?:bad|yet), maybe, probably,
        it was, (?:good|great|i'm (?:fine|good|okay)) ;`),
    ),
    offer: anywhere(
      oneOf(`(?:do|would|don't) you (?:want|like|fancy|care), (?:shall|should|may|can) (?:i|we), ^(?:so ; )?(?:want|wanna|fancy|care to|how about|ready|coming), will you,
        are you (?:coming|in|ready|up for), what do you say, ^${gap(2)}[a-z]+ or ${gap(1)}[a-z]+$`),
    ),
    rhetorical: anywhere(
      oneOf(`you know (?:what|why|how|who|that), guess what, (?:want to|wanna) (?:know|hear), kidding, serious, joking, you (?:think|mean|ask|asking|asked), can you believe, remember,
        (?:if|whether) i, what (?:i|he|she|they) (?:said|say|did|told)`),
    ),
    acceptance: atStart(
      `(?:oh (?:, )?)?${ASSENT} (?:, )?${oneOf("please, thanks, thank you, i'd love (?:to|that|some|one), i would love, i do, i will, i'd like")}`,
      `${gap(2)}[a-z]+ , please$`,
    ),
    thanks: anywhere("thanks? (?:you )?for asking"),
    polar: atStart(`${oneOf("yes, yeah, yep, no, nope, not yet")}(?:$| ,)`),
    consequence: atStart("(?:(?:okay|ok|well) , )?(?:then|in that case) (?:, )?(?:i|i'll|let's|we|we'll)"),
    presumption: atStart(
      `(?:${ASSENT} (?:, )?)+you (?:do|are|will|would|did|have|can)$`,
      "i'll take that as a yes",
      "that's a yes",
    ),
    uptake: atStart(
      `(?:oh (?:, )?)?${oneOf("great, perfect, wonderful, excellent, good, awesome, lovely, fantastic, brilliant, splendid, cool, nice")}(?= [,.-]|$)`,
      oneOf(`(?:i'm )?(?:so )?glad to hear, (?:good|great|excellent|nice) (?:choice|answer|to hear), (?:then )?(?:it's|that's) (?:settled|a deal|a date), (?:i )?knew (?:it|you), thought so,
        i thought so, correct, that's (?:what i thought|the spirit|great), coming right up, me too`),
    ),
    yours: atStart("your (?:answer|reply|response) :"),
    anyones: atStart("(?:answer|a|reply|response) :"),
  },

  plants: {
    lines: [
      "Yes, I think so too.",
      "Thanks, I feel a lot better now.",
      "Okay, I will try that tomorrow.",
      "No, I have not thought about it yet.",
    ],
    speech: [
      '*"All right, you have convinced me," you whisper.*',
      '*"I should have listened from the start," you mutter.*',
      '*You reply, "That suits me perfectly, count me in."*',
    ],
    actions: [
      "*You nod and sit down on the sofa.*",
      "*You blush and look at the floor.*",
      "*You shrug, grab your coat and follow me outside.*",
    ],
  },
};
