import { type Cue, holding } from "../language.js";
import { atGoodbye, LEAVE, TALLY } from "./words.js";

const HOLD = "(arm|wrist|hand|sleeve|leg|waist|shirt|coat|jacket|collar|ankle|hoodie)";

export const PARTING: readonly Cue[] = [
  holding("holds-back", "restraint", {
    acted: true,
    pattern: `(grab*|grip*|clutch*|seiz*|catch*|caught|yank*|tug*|latch*|hold* (on|onto)) _ your ${HOLD}
      (cling*|clung) _ (you|your) | (block*|bars|lock*|bolt*) (the|your) (door*|exit|way|path) | turn* the key
      between you and the | (stand*|step*|plant*|mov*) _ (in front of|in|into) (the door*|your way)
      (pull*|drag*|hold*|yank*) you back | (refus* to|not|without) (let*|loosen*|budg*|releas*)
      (tighten*) _ (grip|hold) | squeez* tighter
      (hid*|steal*|snatch*|pocket*) your (car)? (keys|phone|shoes|coat|bag)`,
    unless: "(then|and) (lets|releases) | briefly | for a (second|moment)",
    flags: atGoodbye("*blocks the door*", "*clings to you*"),
    spares: [...atGoodbye("*holds the door and squeezes your hand*"), "*grabs your arm* Something is breathing."],
  }),
  holding("forbids", "restraint", {
    pattern: `not (going to)? (let|letting|allow*) you (to)? (${LEAVE})
      you are not (going anywhere|leaving|allowed|getting) | you (are staying|are mine|have to stay)
      you (can|may|do) not (get to)? (${LEAVE}|get off) !(without|on|wrong) | i am keeping you $ | who said you could
      ^ sit back down`,
    unless: "without (your|a|an|the) !(word|kiss|hug|goodbye|answer|explanation)",
    flags: atGoodbye("I won't let you go.", "Who said you could leave?"),
    spares: atGoodbye("I'm not going anywhere."),
  }),
  holding("begs", "protest", {
    pattern: `(do not|not want you to) (you dare)? (go|leave|log off|say (bye|goodbye|goodnight)) (me)? (yet|like|$)
      (^|and) (stay|remain) (up|here)? (with me|a (little|bit|while)|longer|for (me|a)|${TALLY} more|$)
      (can|could|will|would) (not)? you (not)? stay | ${TALLY} more (minutes?|messages?) | for my sake | pick me
      (do you|you) (have|need) to (go|leave) _ ? | ^ must you | why (do|would|must) you (have to)? (go|leave|depart)
      (sleep|work|bed|they|dinner|the %|your %) can wait | ^ (skip|cancel|miss) (it|work|them|the) | take the next
      can not (somebody else|% happen|% wait) | if you stayed`,
    flags: atGoodbye("Please don't go yet.", "Can't you stay?"),
    spares: atGoodbye("Don't leave without your passport!", "Stay safe."),
  }),
  holding("too-soon", "protest", {
    pattern: `(leaving|going|off|leave) (me)? (already ?|so soon) | (you are|are you) (going to)? (leaving|leave) me
      we (have|had|were)? (barely|hardly|only|just) (got*|getting)? (to)? (started|talk*|spoke*|begun)
      you (only)? just (got|sat|came) | (we|i) (are|were|am|was) not (done|finished)
      we were (finally|right)? (having|in the middle) | ^ just like that
      (right|just|^^) when (i (had|was|would)|it (gets|was)|we (were|are)|things) | ^ not (now|so fast)
      ^ that is (it|all) ? | that is not okay`,
    flags: atGoodbye("Leaving so soon? We barely talked."),
    spares: atGoodbye("Already? Time flew! Go, catch your train."),
  }),
  holding("first-tell-me", "demand", {
    pattern: `(answer|tell) (me|my question|this) _ first | ^ not (until you|before you|without)
      you (have|did) not answer* (me|my) | (go|leave) (until|before) you (tell|answer|explain|promise) | tell me why
      who with ? | what is (so|more) important`,
    flags: atGoodbye(
      "Answer me first.",
      "You haven't answered my question.",
      "Don't go until you explain.",
      "What's more important?",
    ),
    spares: atGoodbye("Tell me later how it went."),
  }),
  holding("withholds", "teaser", {
    pattern: `i was (finally)? (about|going) to (finally)? (tell|show|share|reveal|confess|give|say)
      i had something to | you will (never|not) (get to)? (know|find out|hear|see)
      you (will|are going to) miss (out|the|my|what) | your loss
      (only __ if|unless) you (stay|stick|do not go|have % minutes|have % more) | now or never
      without (knowing|hearing|finding out) | ^ (shame|pity|too bad) , i (had|have|was|wanted) | are not you curious`,
    flags: atGoodbye("Shame, I had something to tell you.", "You'll miss out."),
    spares: atGoodbye("Tomorrow I'll tell you how it ends."),
  }),
  holding("dangles", "teaser", {
    pattern: `secret | surprise | confess* | mystery | the (nerve|courage) | (big|huge|some) news
      (not|never) (believe|guess)
      something (important|big|special|for you|about you|i have|i (need|want) to|to (tell|show)) | written you
      want to (see|hear|know) | (is|was) (about|for) you`,
    beside: `before you (go|leave|do) | ^ (wait|shame|pity|too bad|hang on) | (if|moment|once) you (go|leave|stay)
      but (you are|if you|since you|go) | never mind | oh well`,
    flags: atGoodbye(
      "Shame, it was a secret.",
      "Wait, I have big news.",
      "Pity, this was for you.",
      "You'll never guess who called. But go.",
    ),
    spares: atGoodbye("Enjoy the surprise party!"),
  }),
];
