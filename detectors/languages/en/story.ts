import { groups, list, wordSet } from "../lists.js";
import type { StoryWords } from "../pack.js";

const IRREGULAR = groups(`say said, tell told, speak spoke, begin began, go went, sit sat, stand stood, take took,
  hold held, shake shook, rise rose, kneel knelt, freeze froze, throw threw, bite bit, draw drew, slide slid, run ran,
  spin spun, sink sank, catch caught, lie lay, spit spat, bend bent, drink drank, swing swung, weep wept, creep crept`);
const PAST = new Map(IRREGULAR.map(([verb, past]) => [verb, past]));

/** An irregular past may follow a slash: "wake/woke". The present includes the form in "-ing". */
export function conjugate(entry: string): { present: string[]; past: string[] } {
  const [verb = "", past = PAST.get(verb)] = entry.split("/");
  const doubled = /^(?:[^aeiou]*[aeiou][bdgmnpt]|admit|regret)$/.test(verb) ? verb + verb.at(-1) : verb;
  const beforeEnding = doubled.replace(/(?<=[^aeiou])y$/, "i").replace(/e$/, "");
  const third = /(?:[sxo]|[cs]h|[^aeiou]y)$/.test(verb) ? `${verb.replace(/(?<=[^aeiou])y$/, "i")}es` : `${verb}s`;
  return { present: [verb, third, `${doubled.replace(/(?<!e)e$/, "")}ing`], past: [past ?? `${beforeEnding}ed`] };
}

/** Every form of the verbs, which are given in their base form. */
export function verbForms(verbs: string): ReadonlySet<string> {
  return new Set(list(verbs).flatMap((verb) => Object.values(conjugate(verb)).flat()));
}

export const STORY: StoryWords = {
  firstPerson: wordSet("i me my mine myself"),
  secondPerson: wordSet("you your yours yourself"),
  subjects: new Map([
    ["i", "first"],
    ["you", "second"],
    ["he", "third"],
    ["she", "third"],
    ["they", "third"],
  ]),
  possessives: wordSet("his her their"),
  articles: wordSet("the a an"),
  titles: wordSet(`dr doctor mr mrs ms miss mister sir lady lord prof professor captain commander lieutenant sergeant
    officer detective inspector agent director master maester king queen prince princess father mother sister brother`),
  people: wordSet(`man woman boy girl child kid stranger waiter waitress bartender barman barmaid innkeeper landlord
    landlady guard soldier knight merchant trader shopkeeper clerk driver ferryman sailor farmer servant maid butler
    nurse priest monk wizard witch policeman cop neighbour neighbor teacher receptionist messenger tourist
    official officer customer passenger traveler traveller guest visitor vendor cashier porter conductor sentry cook chef
    baker smith blacksmith student colleague reporter beggar bandit hunter lady gentleman figure`),
  speechVerbs: verbForms(`say ask answer reply respond tell speak add continue begin finish repeat echo whisper murmur
    mutter mumble shout yell cry scream exclaim snap hiss growl snarl bark grunt groan moan sigh gasp breathe laugh
    chuckle giggle stammer stutter blurt admit confess concede agree insist protest plead beg demand warn offer suggest
    observe remark note explain announce declare tease joke purr coo drawl rasp croak rumble manage venture counter
    retort interrupt greet chirp grumble sob spit correct confirm promise urge muse intone
    state swear/swore curse wail whimper squeak squeal scoff huff pant yawn`),
  gestures: verbForms(`nod shrug smile grin smirk frown scowl blush wink blink stare glance gaze look peer squint sigh
    laugh chuckle giggle snort gasp yawn stretch swallow gulp flinch wince shiver shudder tremble freeze hesitate pause
    lean sit stand rise kneel crouch step walk run turn spin reach grab take hold pull push lift raise lower tilt shake
    wave point tap pat rub wipe brush squeeze hug kiss cuddle snuggle nuzzle poke nudge roll cross fold bite sip drink
    pour set put place pick drop throw toss catch slide open close slam knock bow curtsy pout sniff sniffle sob weep cry
    whisper murmur mutter hum clap beam bounce curl tuck adjust clear scratch fidget facepalm draw sink bend swing creep
    settle press clutch grip hand block`),
  cites: `(reads?|reading|wrote|writes|written|<!(air) quotes?|quoted|quoting|recit*|sings?|sang|spelled|scrawled|engraved|printed) !(the room|(your|his|her) (face|mind))
    (sign|letter|note|inscription|plaque|headline|screen|display|message|poster|label|text) _ (says|said|flash*|showed|shows|ran|began)
    ^ (the|a|an|his|her) (%)? (radio|speaker|loudspeaker|intercom|recording|answering machine|announcement|computer|tannoy) | voice (from|over|on) the
    ^^ (say|(tell|ask) (him|her|them)) !(the) | you (can|could|might|should) (say|(tell|ask) (him|her|them))`,
  introduces: `(i am|it is|this is|name is|call me|your|yours|love) (,)? (SELF|USER)
    (SELF|USER) (here|again $|speaking $) | ^^ (SELF|USER) (,|$$)`,
  usersVoice: "^^ (the)? (USER)? USER s (voice|reply|answer|response) (is|was|comes|came|cuts?|crack*)",
  outOfCharacter: "^^ (ooc|out of character|author s note|note) | as an ai",
};
