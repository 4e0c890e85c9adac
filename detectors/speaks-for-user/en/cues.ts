import { anyOf } from "../language.js";
import { EMOTION, EPITHETS, INNER, MOODS } from "./syntax.js";

const YOUR = "(your|USER s)";
const BODY = anyOf(`hands? fingers? arms? head eyes? eyebrows? brow lips? cheeks? face hair shoulders? chest neck waist
  wrist chin forehead throat breath lap knees? legs gaze heart stomach gut spine skin pulse voice jaw mouth ears
  palms?`);
const REACTS = anyOf(`race* racing pound* skip* hammer* flutter* thud* sinks sank swell* quicken* catches caught hitch*
  tighten* twist* churn* flip* drop* lurch* burn* flush* redden* heat* widen* narrow* fill* well* sting* trembl* shakes?
  shook buckl* tingl* prickl* melt* soften* crack* stop* beats relax* slump* clench* knot* leap* aches
  (go|goes|went|grows?|grew|turns?|turned)-(bright)?-(dry|red|pink|pale|cold|warm|hot|weak|wide)`);
const MOVES = anyOf(`finds? found meets? met brush* flick* dart* close closes closed curl* reach* slides? slid wander*
  part parts parted linger* wrap* tighten* drift* rests? rested tangl* trac*`);
const SPREADS = anyOf(`runs? ran wash* spread* creep* crept cours* surg* flood* rises? rose wells? welled bloom* settl*
  fills? filled grips gripped tug* stream* roll* shoots shot sweeps swept crawl* forms formed escap* prick* coil* flar*
  overc* flutter* bubbl* seiz* twists twisted hits hit`);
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

export const CUES = {
  // The user's body or mood acts by itself.
  "body-acts": `^ ${YOUR} noun:(hands?|fingers?|arms?|eyes|gaze|lips|head) (*ly)? ${MOVES}`,
  "answer-comes": `(^^|QUOTE (,)?) (comes|came) ${YOUR} _ (reply|answer|response|voice)`,
  "body-reacts": `(^|as) ${YOUR} !(fingers?|hands?|palms?|arms?) noun:(${BODY}) (*ly)? ${REACTS}
    (^|as) ${YOUR} noun:(fingers?|hands?) (*ly)? (trembl*|shakes?|shook)
    ^ something (deep)? (in|inside) (you|USER|${YOUR} ${BODY}) (loosen*|break*|broke|shift*|tighten*|gives|gave|stir*)`,
  "emotion-stirs": `^ _ noun:(${EMOTION}) _ ${SPREADS} (you|USER !(s)|_ ${YOUR} ${BODY})
    ^ (a|an|the)? _ noun:(${EMOTION}) _ ${SPREADS} (up)? (over|through|inside|within|in) (you|USER)`,
  // From the verb on: a plain state of mind.
  empathy: "^^ feel !(a|an|the|your|yourself|suddenly)",
  // Names an emotion.
  mood: `${EMOTION} | ${MOODS} | (your|his|her) ${INNER} | drawn | yourself | himself | herself`,
  // Manner and body detail, as a narrator adds them.
  detail: `${MANNER} | (my|your|his|her) (%)? ${BODY} | without (a word|thinking|hesitat*|looking|another word)
    (after|for) (a|some) (%)? (moment|pause|beat|second|while|thought) | with a (%)? (sigh|smile|nod|grin|shrug|laugh)
    (beside|next to|towards?|against|behind|opposite) (me|him|her) | (beside|under|against|behind) my
    (feels?|felt) _ (${EMOTION}|drawn) | a (%)? (sip|breath|bite|seat) | (decides?|decided|agrees?|agreed) (to|against)
    (realis*|realiz*) (that)? you (have|had) | says? (yes|no) | (looks?|glances?) around | despite yourself
    (follows?|followed|kiss|hug|hands?) (me|him|her) | in the end | (down|up) the (steps|stairs|ladder|corridor)`,
  // From the verb on: it happens to the user, who does nothing.
  befalls: `^^ (los*|receiv*|gain*|suffer*|earn*|lack*|fail*|missed|owed|belonged|mattered|lived|owned|deserved|liked)
    ^^ (takes?|took) _ (damage|points?) | ^^ (looks?|looked) (like|so|as)`,
  // What a body does by itself.
  reflex: `^^ (the)? (you|USER) breathed $
    ^^ (you|USER) (exhale*|swallow*|flinch*|winc*|froze|freezes?|blink*|hesitat*|(holds?|held) % breath)
    ^^ ${YOUR} (eyes|breath|hands)`,
  // The story is told to a "you", so that "he" and "she" are others.
  addressed: "^^ (you|your) | (at|to|towards?|behind|beside) you",
  // The user is called by a learner's role, and then by a word that may stand for it or for a newcomer.
  byRole: "the !(!(USER)) (apprentice|student|pupil|novice|squire|page|cadet|recruit|trainee|junior)",
  epithet: `the ${anyOf(EPITHETS)}`,
  newcomer: `^^ (a|an|another) (%)? ${anyOf(EPITHETS)}`,
  // Things in a room.
  props: `(the|a|your|my|two) (%)? ${PROP} | (at|across from|over to|up to) me`,
  // The character's own move follows in the same sentence.
  sequel: `and (i|we) ${FOLLOWS} !(that|it|this|you at)`,
  // The character names its own task next to the user's.
  sharing: "^^ you __ (,|and) i",
  // No truism is done to the character.
  withCharacter: "(follow|kiss|hug|beside|next to|towards?) me | my hand",
  // One "you" after another.
  truism: "^^ you __ , (and)? you",
  // Words of a story's setting.
  setting: `(the|a|an|your) ${SCENERY}`,
  // With such a noun, a verb of movement is a figure of speech.
  abstraction: anyOf(`*ness *ity *ities *tion *tions *ship day week year time job work life brain mind body
    grief stress problem thing things habit change world truth goals? others everyone lot much weight pain idea`),
  // A guess, a habit or another time.
  notNow: `maybe | perhaps | probably | presumably | apparently | no doubt | might | hopefully | (sounds|seems) like
    i (bet|guess|think|imagine|suspect|hope|wish|know|reckon|am sure|am guessing) | imagines | hopes | hoping | always
    usually | often | sometimes | normally | constantly | (every|each) (day|time|morning|night|week|single|year)
    yesterday | tomorrow | (last|next) (night|week|time|month|year|summer) | ago | earlier | the other day | back then
    these days | lately | this morning | as long as | the (moment|second|minute|more) you`,
  // The tone of a remark, a compliment or a set of directions.
  talk: `really | actually | literally | honestly | basically | totally | such | because | never | ever | anyway | when
    or | too (much|hard) | a lot | afterwards | (hours|days) | <!(decide) (that|it|which) is | no wonder | lol | haha
    please | (i|we|you) will | (more|better|harder) than | like (a|an|you|it|that) | nobody | no one
    all (the time|day|week|night) | today | tonight | but (i|it|this|that) | i (love|like|adore|swear|mean)
    (walk|go|march|get) (in|out|up) there | we both know
    ^^ (and)? (then|first|next|after that|from there|now|that way) | you (just|simply) | # | minutes | twice
    (turn|go|the|a|second|first|your) (left|right) !(one|path|door) | take the (train|bus|tram|tube|subway|car) | until
    straight (on|ahead) | a (bit|pinch|splash|little) of`,
  // The rest of the reply is a supposition, a tip, an exercise or a memory.
  frame: `imagine | picture (this|it|yourself|you|a|the) | ^ suppose | let us (say|pretend) | ^^ say you | pretend
    what if | visuali* | let me guess | i (bet|predict) | i can (almost)? (see|picture|hear) (it|you)
    in (my|the|your) dream | i (dreamt|dreamed) | ^^ (now|then)? (close your eyes|breathe (in|out|with)) | try this
    here is (how|what|the _ (thing|plan|deal|trick|way|idea|*ion|part|truth|catch|move|drill))
    (the|a) (trick|plan|key|idea|rules?|secret) (is|are|,) | my (prediction|advice|suggestion)
    tip | step (one|#) | next time | for (example|instance) | ideally | (best|worst) case
    you (could|should) | <!(you) remember (when|that|our|the|how) | i remember
    let us _ (breathe|slow down|relax|ground|unwind) | ^^ (easy|simple) $$ | in the (game|book|film|movie)`,
  // The reply is about how things go for anyone.
  generality: `everybody | anybody | people | the thing (about|with)
    that is (how|what|the|life|why|% for you|(not)? % $$) | it is (like|the|one of|always) | classic | typical
    every time | always | one (minute|day|moment) | next thing | before you know it
    (and|then) (suddenly|somehow|boom|bam) (it is|you are|you have|,) | (are|is) like that | hours later | that feeling
    no wonder | normal | is how | happens | that (takes|took|counts) | works | proud`,
  recall: `remember | recall | remind me | quote | your (own|exact)? words
    you (said|wrote|told|typed) _ (me|once|that) | did i | i (said|wrote) | earlier | yesterday | last (night|time|week)
    ago`,
};
