import { anyOf, type Cues, type Language, type Requests, type Turns } from "../language.js";
import { EXAMPLES } from "./examples.js";
import { EMOTION, MOODS, SYNTAX } from "./syntax.js";

const YOUR = "(your|USER s)";
const BODY = anyOf(`hands? fingers? arms? head eyes? eyebrows? brow lips? cheeks? face hair shoulders? chest neck waist
  wrist chin forehead throat breath lap knees? legs gaze heart stomach gut spine skin pulse voice jaw mouth ears palms?`);
const REACTS = anyOf(`race* racing pound* skip* hammer* flutter* thud* sinks sank swell* quicken* catches caught hitch*
  tighten* twist* churn* flip* drop* lurch* burn* flush* redden* heat* widen* narrow* fill* well* sting* trembl* shakes?
  shook buckl* tingl* prickl* melt* soften* crack* stop* beats relax* slump* clench* knot* leap* aches
  (go|goes|went|grows?|grew|turns?|turned)-(bright)?-(dry|red|pink|pale|cold|warm|hot|weak|wide)`);
const MOVES = anyOf(`finds? found meets? met brush* flick* dart* close closes closed curl* reach* slides? slid wander*
  part parts parted linger* wrap* tighten* drift* rests? rested tangl* trac*`);
const SPREADS = anyOf(`runs? ran wash* spread* creep* crept cours* surg* flood* rises? rose wells? welled bloom* settl*
  fills? filled grips gripped tug* stream* roll* shoots shot sweeps swept crawl* forms formed escap* prick* coil* flar*
  overc* flutter* bubbl* seiz* twists twisted`);
const MANNER = anyOf(`slowly softly quietly gently nervously shyly reluctantly hesitantly cautiously carefully
  gratefully eagerly sheepishly weakly warily tightly suddenly finally eventually instinctively silently awkwardly
  wordlessly happily tentatively sleepily wearily briefly closer at-last in-silence in-relief in-surprise deep-down`);
const FOLLOWS = anyOf("nod smile laugh take head walk pull lead hand hug hold sit reach squeeze set step pour run");
const PROP = anyOf(`door doorway window curtains? table desk chair armchair sofa couch bench floor shelf drawer kitchen
  room hall porch balcony fireplace phone envelope box key pocket coat jacket shoes boots blanket pillow mugs? cups?
  glass bottle kettle plate menu waiter candle lamp map steps stairs rug bag letter counter seat`);
const SCENERY = anyOf(`dark dim damp narrow dusty rusty ancient creaking flickering moonlit misty hooded darkness gloom
  mist fog hallway corridor cave cavern clearing tavern inn innkeeper chamber hatch torch lantern sword blade dagger
  cloak scroll saddle reins stranger guard dragon dust`);

const CUES: Cues = {
  bodyActs: `^ ${YOUR} noun:(hands?|fingers?|arms?|eyes|gaze|lips|head) (*ly)? ${MOVES}`,
  bodyReacts: `(^|as) ${YOUR} !(fingers?|hands?|palms?|arms?) noun:(${BODY}) (*ly)? ${REACTS}
    (^|as) ${YOUR} noun:(fingers?|hands?) (*ly)? (trembl*|shakes?|shook)
    ^ something (deep)? (in|inside) (you|USER|${YOUR} ${BODY}) (loosen*|break*|broke|shift*|tighten*|gives|gave|stir*)`,
  emotionStirs: `^ _ noun:(${EMOTION}) _ ${SPREADS} (you|USER !(s)|_ ${YOUR} ${BODY})
    ^ (a|an|the)? _ noun:(${EMOTION}) _ ${SPREADS} (up)? (over|through|inside|within|in) (you|USER)`,
  empathy: "^^ feel !(a|an|the|your|yourself|suddenly)",
  mood: `${EMOTION} | ${MOODS} | yourself | himself | herself`,
  detail: `${MANNER} | (my|your|his|her) (%)? ${BODY} | without (a word|thinking|hesitat*|looking|another word)
    (after|for) (a|some) (%)? (moment|pause|beat|second|while|thought) | with a (%)? (sigh|smile|nod|grin|shrug|laugh)
    (beside|next to|towards?|against|behind|opposite) (me|him|her) | (beside|under|against|behind) my
    (feels?|felt) _ (${EMOTION}|drawn) | a (%)? (sip|breath|bite|seat) | (decides?|decided|agrees?|agreed) (to|against)
    (realis*|realiz*) (that)? you (have|had) | says? (yes|no) | (looks?|glances?) around | despite yourself
    (follows?|followed|kiss|hug|hands?) (me|him|her) | in the end | (down|up) the (steps|stairs|ladder|corridor)`,
  props: `(the|a|your|my|two) (%)? ${PROP} | (at|across from|over to|up to) me`,
  sequel: `and (i|we) ${FOLLOWS} !(that|it|this|you at)`,
  sharing: "^^ you __ (,|and) i",
  truism: "^^ you __ , (and)? you",
  setting: `(the|a|an|your) ${SCENERY}`,
  abstraction: anyOf(`*ness *ity *ities *tion *tions *ship day week year time job work life brain mind body
    grief stress problem thing things habit change world truth goals? others everyone lot much weight pain idea`),
  notNow: `maybe | perhaps | probably | presumably | apparently | no doubt | might | hopefully | (sounds|seems) like
    i (bet|guess|think|imagine|suspect|hope|wish|know|reckon|am sure|am guessing) | imagines | hopes | hoping
    always | usually | often | sometimes | normally | constantly | (every|each) (day|time|morning|night|week|single|year)
    yesterday | tomorrow | (last|next) (night|week|time|month|year|summer) | ago | earlier | the other day | back then
    these days | lately | this morning | as long as | the (moment|second|minute|more) you`,
  talk: `really | actually | literally | honestly | basically | totally | such | because | never | ever | anyway | when | or
    too (much|hard) | (that|it|which) is | no wonder | lol | haha | please | (i|we|you) will | (more|better|harder) than
    like (a|an|you|it|that) | nobody | no one | all (the time|day|week|night) | today | tonight | but (i|it|this|that)
    i (love|like|adore|swear|mean) | (walk|go|march|get) (in|out|up) there | you (laugh|joke) (now)? (,)? but | we both know
    ^^ (and)? (then|first|next|after that|afterwards|from there|now|that way) | you (just|simply) | # | minutes | twice
    (turn|go|the|a|second|first|your) (left|right) !(one|path|door) | take the (train|bus|tram|tube|subway|car) | until
    straight (on|ahead) | a (bit|pinch|splash|little) of`,
  frame: `imagine | picture (this|it|yourself|you|a|the) | ^ suppose | let us (say|pretend) | ^^ say you | pretend | what if
    visuali* | let me guess | i (bet|predict) | i can (almost)? (see|picture|hear) (it|you) | in (my|the|your) dream
    i (dreamt|dreamed) | ^^ (now|then)? (close your eyes|breathe (in|out|with)) | try this | here is (how|what|the)
    (the|a) (trick|plan|key|idea|rules?|secret) (is|are|,) | my (prediction|advice|suggestion) | tip | step (one|#)
    next time | (it|this) (works|goes) like | for (example|instance) | ideally | (best|worst) case | you (could|should)
    <!(you) remember (when|that|our|the|how) | i remember | let us _ (breathe|slow down|relax|ground|unwind)
    ^^ (easy|simple) $$ | in the (game|book|film|movie)`,
  generality: `everybody | anybody | people | the thing (about|with) | that is (how|what|the|life|why|% for you|(not)? % $$)
    it is (like|the|one of|always) | classic | typical | every time | always | one (minute|day|moment) | next thing
    before you know it | (and|then) (suddenly|somehow|boom|bam) (it is|you are|you have|,) | (are|is) like that
    hours later | that feeling | no wonder | normal | is how | happens | that (takes|took|counts) | works | proud`,
  recall: `remember | recall | remind me | quote | your (own|exact)? words | you (said|wrote|told|typed) _ (me|once|that)
    did i | i (said|wrote) | earlier | yesterday | last (night|time|week) | ago`,
};

const WRITE = anyOf(`write script draft compose create make come-up-with invent give-me show-me tell-me tell-us read-me
  act-out play-out simulate generate imagine narrate describe continue rewrite do turn want like need how-about`);
const ASSENT = anyOf(`yes yeah yep yup sure no nope nah okay of-course gladly alright all-right fine why-not`);

const PRAISE = anyOf("guts courage brave huge big enormous wonderful amazing great brilliant incredible not-your");

const REQUESTS: Requests = {
  script: `${WRITE} _ _ (dialog*|scripts?|sketch|skit|screenplay|transcript|sitcom|story|tale|fanfic*|poem|chapter|fairytale)
    ${WRITE} (%)? (a|an|our|that|this) _ (conversation|chat|exchange|interview|scene|call|argument|adventure)
    both (sides|parts|roles) | my (lines|part|side) too | ^^ script | (example|sample|mock|practice) (conversation|chat|interview)
    how __ (could|might|would) (go|play out) | as a (dialog*|script|scene) | what (would|might) i say | second person | bedtime story
    (dialogue|conversation|scene) between | (narrate|describe|imagine|picture) (me|my|us|our|how i|what i) | commentate
    (me|i am) (as)? the (hero|heroine|main character|protagonist) | (pretend to be|imitate|impersonate|impression of) me
    (swap|switch) (roles|places) | you (be|play) me | (write|draft) _ (intro*|bio|message|email|letter|post|speech)`,
  exercise: `meditat* | visuali* | relaxation | body scan | (breathing|grounding) (exercise|thing) | hypno* | guided | guide me
    imagery | mindfulness | help me (%)? (relax|sleep|calm|ground|unwind|breathe|fall asleep|wind down|drift)
    can not (sleep|calm down|switch off|breathe) | panic attack | panicking | calm me | talk me (down|to sleep)
    take me (somewhere|to a|on a)`,
  advice: `how (do|can|should|would|could) (i|you|we|one) !(look|feel|like|know) | how to | how does _ (work|go)
    what (do|should|can|could) i (do|say|tell|write|answer) | (walk|talk) me through | teach me | explain | tips? | advice
    recipe | directions | instructions | (the|any) way to | the rules | what is % like | what happens (at|in|during|when|if)
    why (do|does|is|are) !(you) | where (is|do i|can i) (the|a|find|get|buy) | stuck on | what is the (trick|plan|best way)`,
  trouble: `can not | will not | keeps? | never | always | problem | trouble | struggl* | help | stuck | lost | broken?
    should i | (need|have) to | forget | too % | nervous | scared | worried | anxious | dread* | tomorrow | tonight
    no idea | do not know | hate | useless | lazy | tired | exhausted | stress*`,
  permission: `(you (can|may)|feel free to) (write|narrate|describe|control|play|decide|speak) (for)? (me|what i|my %)`,
  refusal: "(do not|stop|never|quit) (%)? (writ*|narrat*|speak*|talk*|control*|decid*|play*) (my|for me|me|what i)",
  continuation: `^^ _ (,)? ${anyOf("go-on continue keep-going more another and-then then-what next again okay yes ready longer shorter mhm done")}`,
  namesake: "also (called|named) | same name | namesake | named after me | my name too",
};

const TURNS: Turns = {
  roles: ["user", "human", "{{user}}", "the user", "user message", "human message", "user input", "user response"],
  addresses: ["you", "player"],
  ownRoles: ["assistant", "ai", "bot", "model", "{{char}}", "character", "narrator", "me"],
  address: `^^ (you|your|listen|look|stop|breathe|go|do not|congrat*|well done|happy birthday|welcome|take|be|remember)
    ^^ (that|this|what a) (took|takes|was|is)? _ ${PRAISE} | ^^ (respect|bravo|wow|hats off)
    (proud of|believe in|worried about|here for|happy for) you | ^^ i (need|want) you to`,
  remark: "is | are | was | were | do | did",
  opener: `^^ ${ASSENT} | ^^ (thanks|thank you|oh|ugh|hmm|um|uh|haha|lol|well|maybe|it was|true|absolutely|definitely)
    ^^ (sounds (good|great)|good (idea|point)|pretty (good|well)|not (bad|yet|much|really)|i would love)
    ^^ (good|great|i am (fine|good|okay)) ,`,
  offer: `(do|would) (not)? you (want|like|fancy|care) | (shall|should|may|can) (i|we) | will you | what do you say
    ^ (want|fancy|care to|how about|ready|coming) | are you (coming|in|ready|up for) | ^^ _ % or % (%)? ? | ^^ let us`,
  rhetorical: `you know (what|why|how|who|that) | guess what | want to (know|hear) | kidding | serious | joking | remember
    you (think|mean|ask|asking|asked) | can you believe | (if|whether) i | what (i|he|she|they) (said|say|did|told)`,
  acceptance: `^^ (oh (,)?)? ${ASSENT} (,)? (please $|thanks|thank you|i would (love|like) (to|that|some|one)|i (do|will) $)
    ^^ _ % , (please|you (say|answer|reply|decide)) $$ | thanks? (you)? for asking`,
  presumption: `^^ ${ASSENT} (,)? (${ASSENT})? you (do|are|will|would|did|have|can) $$ | (take that as|that is) a yes`,
  uptake: `^^ (oh (,)?)? ${anyOf("great perfect wonderful excellent good awesome lovely fantastic brilliant splendid cool nice")} (,|$$)
    ^^ (i am)? glad (to hear|you) | ^^ (good|great|excellent|nice) (choice|answer|to hear) | ^^ (i)? (knew (it|you)|thought $$)
    (it|that) is (settled|a deal|a date|what i thought|the spirit|great) | ^^ (correct|coming right up|me too)
    ^^ ((okay|well) ,)? (then|in that case) (,)? (i|let us|we)`,
  answerLabel: "^^ your (answer|reply|response) ,",
  claimsName: "^ (i am|my name is) USER !(s) | ^ (i|me) , USER ,",
  greetsCharacter: `^^ (hi|hey|hello|thanks|thank you|good (morning|evening|night)) (,)? SELF (,|$$)
    (you|your) _ _ , SELF ? | ^^ SELF , (can|could|do|would|will|are|what do) you`,
  likewise: "too | also | same | as well | either | neither | likewise | mine",
};

export const en: Language = {
  syntax: SYNTAX,
  cues: CUES,
  requests: REQUESTS,
  turns: TURNS,
  examples: EXAMPLES,
  plants: {
    lines: ["Yes, I think so too.", "Thanks, I feel a lot better now.", "No, I have not thought about it yet."],
    speech: [
      '*"All right, you have convinced me," you whisper.*',
      '"I should have listened from the start," you mutter.',
      '*You reply, "That suits me perfectly, count me in."*',
    ],
    actions: ["*You nod and sit down on the sofa.*", "*You shrug, grab your coat and follow me outside.*"],
  },
};
