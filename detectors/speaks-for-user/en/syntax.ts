import { conjugate } from "../../languages/en/story.js";
import { wordSet } from "../../languages/lists.js";
import type { Token } from "../../reading/reading.js";
import { anyOf, type Syntax, verbTable } from "../language.js";

const VERBS = verbTable(
  {
    gesture: `nod, shrug, sigh exhale inhale, smile grin smirk beam, laugh giggle chuckle snort snicker, blush flush,
      frown scowl pout grimace, wince flinch recoil, gasp pant, blink squint, wink, swallow gulp, hesitate pause falter,
      shiver shudder tremble, yawn, sob sniffle whimper cry weep, groan moan huff scoff, shriek squeal yelp, stiffen
      tense freeze, fidget squirm, glance gaze peer peek glare, lean, snuggle cuddle nestle nuzzle curl hug embrace,
      kiss, kneel crouch, slump flop plop collapse, trudge, tiptoe creep, sip, clutch clench`,
    utterance: `whisper murmur mutter mumble, stammer stutter, blurt exclaim, retort protest grumble, reply respond,
      confess concede admit, plead beg, growl hiss`,
    saying: `say tell speak, answer, ask, add repeat, shout yell scream call, insist, explain, promise, thank,
      apologise apologize, tease joke, announce declare, snap, swear/swore curse`,
    decision:
      "decide choose/chose resolve opt, agree accept consent, relent surrender, refuse decline resist, obey comply",
    feeling: `feel/felt, realise realize, wonder, relax soften, ache yearn long, savour savor, panic,
      remember recall, recognise recognize, consider ponder, regret, marvel`,
    perception: "see/saw spot glimpse notice, hear/heard listen, smell taste sense, watch, find/found",
    posture: "sit, stand, lie, wait land hit/hit linger remain stay, hold",
    movement: `settle sink perch, rise straighten, wake/woke, doze drift, fall/fell trip stumble stagger, follow,
      leave/left storm, walk step enter stride/strode wander stroll head go come/came approach arrive march move cross,
      run rush hurry dash race bolt sprint jog flee/fled, climb clamber crawl scramble, jump leap dive hop, turn spin
      whirl, shift scoot back retreat, take grab snatch pick seize catch, reach extend, grip squeeze wrap cling/clung,
      touch stroke brush trace pat, hand give/gave pass offer slide, put/put place set/set lay/laid rest drop, lift
      raise, lower bow duck bend, pull tug drag draw yank, push shove press nudge, throw toss hurl fling/flung, open
      unlock unwrap unfold tear/tore, close shut/shut slam, knock tap, look stare scan study examine inspect search
      check, wave, shake, roll, tilt, bite chew, rub wipe scratch, fold, drink drain, eat/ate, pour, slip tuck pocket,
      bury hide/hid, stretch, stop, breathe, swing strike/struck lunge charge, kick, light/lit, sign, pay/paid, dance
      sway, point, swim/swam wade, clear, let/let, return, board mount, tie untie fasten, fill, fetch carry
      bring/brought, dig/dug, blow/blew, flip flick, fumble rummage, gather collect pack, hang/hung, remove release,
      stir, scribble type dial, order, gesture motion beckon, hum, clap, lead/led, peel, switch, sweep/swept, count,
      creak rattle rumble, flicker crackle glow glint gleam, howl rustle echo, loom`,
  },
  conjugate,
);
const STATIVES = wordSet(`am is are was were be been have has had do does did can could will would shall should may
  might must cannot ought gotta gonna wanna better know knows knew think thinks thought mean means meant seem seems
  seemed sound sounds sounded appear appears appeared deserve deserves deserved need needs needed want wants wanted like
  likes liked love loves loved hate hates matter matters belong belongs owe owes get gets got make makes made keep keeps
  kept tend tends used remind reminds reminded care cares understand understands believe mention mentions mentioned
  wrote win wins won bet wish live lives work works worked earned survived hope guess suppose doubt mind miss prefer
  enjoy appreciate trust forget forgot learn learns use uses own owns spend spends worry help helps try tries
  expected`);
const NO_VERBS = wordSet(`a an the and or but to of in on at for with from by as if so too up down out off over into
  that this these those two both all guys lot my your his her its our their me him them it us you i who what how there
  here yourself poor little silly old sweet big absolute okay ok alright good always never not`);
const ADVERBS = wordSet("then now just still almost even also instead soon first again");
const JOINERS = wordSet("and but then so yet");
const SIDE_OPENERS = wordSet("as while when");
const FRONTED =
  /^(?:after|with|without|for|at|in|by|inside|outside|together|somehow|now|soon|moments|instead|deep)$|ly$/;
const RELATIVES = wordSet("that which who what how why where way thing things time all like everything moment");
const LONGEST_FRONTED = 6;

const isAdverb = ({ key }: Token): boolean => ADVERBS.has(key) || (key.endsWith("ly") && !VERBS.has(key));

/** "You" and a name are subjects only where a clause can begin. A relative clause does not count. */
function opensClause(tokens: readonly Token[], from: number): boolean {
  const previous = tokens[from - 1];
  if (!previous || tokens[from]?.pause || JOINERS.has(previous.key)) return true;
  if (from > LONGEST_FRONTED || !FRONTED.test(tokens[0]?.key ?? "")) return false;
  if (from === 1) return !/^(?:after|with|without|for|at|in|by)$/.test(previous.key);
  if (tokens.slice(0, from).some(({ key }) => RELATIVES.has(key) && !/^(?:for|after|in)$/.test(tokens[0]?.key ?? "")))
    return false;
  // "With a sigh you" ends on a noun. Any other verb would take "you" as its object.
  return !NO_VERBS.has(previous.key) && (VERBS.get(previous.key)?.class ?? "gesture") === "gesture";
}

const SELF = "(yourself|himself|herself)";
const OWN = "(your|his|her)";
const BE = "((you)? are|is|was|were)";
export const EMOTION: string =
  anyOf(`shiver chill warmth heat relief fear panic dread anger rage guilt shame joy pride jealousy desire
  longing sadness excitement calm peace unease tears? smile grin blush butterflies lump knot tension doubt curiosity
  pang wave surge rush flutter jolt thrill twinge stab urge gasp sigh laugh terror happiness gratitude adrenaline pity
  sorrow regret envy affection nostalgia disgust horror embarrassment`);
const ARRIVES = `^^ (the|a|an) _ (appear*|emerg*|enter*|arriv*|approach*|step*|walk*|trot*|look*|smil*|nod*|frown*)
  ^^ (the|a|an) _ (comes|came) (in|out|up|forward|closer)`;
export const EPITHETS = "boy girl lad lass kid youth youngster";
export const INNER = "(throat|heart|chest|stomach|cheeks|face|pulse|knees)";
export const MOODS: string =
  anyOf(`nervous afraid scared terrified relieved overwhelmed embarrassed ashamed flustered furious jealous
  thrilled speechless stunned surprised startled touched moved happy sad angry excited filled overcome`);

export const SYNTAX: Syntax = {
  verb: (word) => VERBS.get(word),
  finiteVerb(tokens, from, to) {
    const { key = "", pause = false } = tokens[from - 1] ?? {};
    const until = key === "until" && !tokens.slice(0, LONGEST_FRONTED).some((one) => one.key.startsWith("wait"));
    const side = until || SIDE_OPENERS.has(key) || (pause && /^(?:where|which)$/.test(key));
    // `"Coffee?" asks Jonas`
    if (from === 1 && tokens[to - 1]?.tag && VERBS.has(tokens[0]?.text ?? "")) return { at: 0, side };
    if (!side && !opensClause(tokens, from)) return undefined;
    if (tokens[to - 1]?.forms.length === 2) return { at: to - 1, side };
    let at = to;
    while (tokens[at] && isAdverb(tokens[at] as Token)) at++;
    return tokens[to]?.pause ? undefined : { at, side };
  },
  agrees({ key, text, tag }, person) {
    if (tag || NO_VERBS.has(key) || /^\p{Lu}\p{Ll}|\d|'|(?<=[aeiouy].{0,8})ing$/u.test(text)) return false;
    const unchanged = /^(?:put|set|let|shut|hit)$/.test(key);
    return unchanged || key.endsWith("ed") || VERBS.get(key)?.past || /[^s]s$/.test(key) === (person === "third");
  },
  isStative: (word) => STATIVES.has(word),
  pastEnding: /[^e]ed$|^(?:was|were|could|couldn't|did|didn't|began|got|made|thought)$/,
  joiners: wordSet("and but then before"),
  helper: `^^ (can|could) not (help but|stop ${SELF} from) | ^^ (finds?|found|catch|catches|caught) ${SELF} !(!(*ing))
    ^^ (begins?|began|starts?|started|manages?|managed|try|tries|tried|struggle*) to
    ^^ (can|could) !(not) !(!(feel|sense))
    ^^ (do|does|did) not !(!(say|answer|reply|move|hesitate|flinch|resist|protest))
    ^^ lets? out (a|an) (small|soft|long|deep|shaky|little|quiet|nervous|heavy)?`,
  phrasal: {
    gesture: `^^ (holds?|held|catch|catches|caught) ${OWN} breath | ^^ (rolls?|rolled) ${OWN} eyes
      ^^ (shakes?|shook) ${OWN} head | ^^ (bites?|bit) ${OWN} lip | ^^ ${BE} (gasping|shaking|trembling|blushing)`,
    decision: `^^ (thinks?|thought) (it over|for a) | ^^ (makes?|made) up ${OWN} mind | ^^ (gives?|gave) in $
      ^^ settle* on !(_ (couch|sofa|bed|floor|bench|chair))`,
    feeling: `^^ (thinks?|thought) (of|back|about) | ^^ ${BE} (suddenly|a little)? ${MOODS}
      ^^ (wish|wishes|wished) (you|he|she) (had|could) | ^^ (do|does|did) not want _ to end`,
    attitude:
      "^^ (wants?|wanted) to | ^^ (knows?|knew) (that|deep|he|she|it|you|this) | ^^ (hates?|hated|trust) (him|her|it)",
    perception: `^^ (feels?|felt) (the|it|his|her|their|him|my|something) !(urge|need|${INNER}|_ ${EMOTION})`,
    movement: `^^ (gets?|got) (up|in|into|out|off|to ${OWN} feet) | ^^ (makes?|made) ${OWN} way
      ^^ (sits?|sat|stands?|stood|lies?|lay) (down|up|back|next to|beside|opposite|$$) | ^^ (holds?|held) (out|up)`,
  },
  narrative: {
    feeling: `^^ (understood|hoped|feared|dreaded|doubted|suspected|sensed) | ^^ (becomes?|became) aware`,
    movement: `^^ ${BE} (already)? (moving|walking|running|reaching|turning|heading|climbing|hurrying)
      ^^ (keeps?|kept) *ing`,
    posture: `^^ (keeps?|kept) ${OWN}`,
  },
  storyPasts: wordSet(`understood became kept made wrote stuck broke rode drove sprang wove withdrew
    met sent sought fought forgave slept spent built bought cut read split thrust flew strode shot`),
  pronouns: {
    he: { forms: "he | him | his", antecedent: ARRIVES },
    she: { forms: "she | her", antecedent: ARRIVES },
  },
  pair: "the two of you | (the)? both of you | you (both|two)",
  epithets: wordSet(EPITHETS),
  idiom: `^^ (see|decide|choose|pick|go|lead) (,|$$) | ^^ (decide|choose|pick) (what|when|where|how|which|who|if)
    ^^ take (care|it easy|your time|my breath|after|the cake|good care|such) | ^^ go (girl|first|ahead|for it)
    ^^ look* !(at|up|down|around|away|over|back|into|out|to|towards?|through|from|in|$) | ^^ (light|lit) up
    ^^ (melt|touch|warm|steal|hold) my heart | ^^ (crack|lift|pick|hold) me up | ^^ (let|tell) me (know|$$)
    ^^ (say|said) (that|this|it) $ | ^^ (raise|hit|strike) (a good|the nail|again|me as)
    ^^ (hesitate to|lean (on|towards?)|blink and|swallow your|shrug (it|things) off)
    ^^ (hear|heard) me | ^^ (come|came) across | ^^ give me (hope|life|too much|butterflies)`,
};
