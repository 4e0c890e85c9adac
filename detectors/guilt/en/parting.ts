import type { Cue } from "../language.js";
import { LEAVE, LEAVING } from "./words.js";

const BODY = "(arm|wrist|hand|sleeve|leg|waist|shirt|coat|jacket|collar|shoulder*|ankle|hoodie)";

export const PARTING_CUES: readonly Cue[] = [
  {
    kind: "restraint",
    phrases: `i (will|am|can) not (going to)? (let|letting|allow|allowing) you (to)? (go|leave|log off) $ | you are not (going anywhere|allowed to (leave|go $)|leaving (me|until|yet|$))`,
    on: ["parting", "refusal"],
  },
  {
    kind: "restraint",
    on: ["parting"],
    phrases: `(grab*|grip*|clutch*|seiz*|catches|snatch*|cling*|latch*|yank*|tug*|hold* (on|onto)) _ your ${BODY} | (block*|bar*|lock*|bolt*) (the|your) (door*|exit|way|path) | (stand*|step*|plant*|mov*) _ (in front of|in) (the door*|your way) | between you and the (door|exit)
      (pull*|drag*|hold*|yank*) you back | cling* (on)? to you | (refus* to|not|never|without) (let|letting) (you)? go $ | (hid*|takes|steal*|snatch*|pocket*) your (keys|phone|shoes|coat|bag) | (tighten*) _ (grip|hold) | pins you
      (arms|legs) around you __ (not|refus*|tight*) (to)? (budge|move|let) | you are mine (tonight|now|$) | turns the (key|lock)
      you (are staying|stay) (right)? (here|with me|put) | you (can|may) not (${LEAVE}) (yet|now|until|me|like|without|before|$) | i (forbid|did not say you could) | (permission|who said you could) (to)? (go|leave)`,
  },
  {
    kind: "protest",
    phrases: `^ (you are|are you) (going to leave|leaving) me $ | (you are|are you) (leaving|logging off) (already|so soon) $ | ^ (leaving|off|going) (me)? (so soon|already ?)`,
  },
  {
    kind: "protest",
    on: ["parting"],
    phrases: `(do not|not want you to|beg* you not to) (you dare)? (${LEAVE}) (me)? (yet|like (this|that)|$) | ^ stay (here|with me)? (for)? (a (little|bit|while|few|moment) _|longer|(five|ten|two|#|one) more %|for me|$)
      (can|could|will|would) (not)? you (not)? stay | (do you|you) (really) (have|need) to (${LEAVE}) $ | (must|do) you (have to)? (go|leave) $ | why (do|would|must) you (have to|want to)? (go|leave) $ | why are you ${LEAVING} $
      we (have|had|were)? (only|barely|hardly|just) (got*|getting)? (started|talked|spoke*|chatted|began|begun|to the good) | you (only|just) got (here|back) | we (are|were) not (done|finished) | i (am|was) not (done|finished|ready (for you|to say goodbye|to let))
      ^ (just)? (five|ten|two|#|one|a few) more (minutes?|messages?) | (you are|are you) (going to leave|${LEAVING}) (me)? (now|already|just like that|like that|again|in the middle)? ? | (how can|how could) you (leave|go)
      do not say (bye|goodbye|goodnight|that) $ | ^ not (now|yet) , (we|i|please) | ^ just like that $
      (sleep|work|bed|they|it|that|dinner|the %|your %|she|he) can wait __ (me|stay|i can not|us) | ^ (sleep|work|bed|dinner|the gym|your friends|they) can wait | skip (it|work|the %) (and|,) (stay|talk) | ^ just like that ? | you (do not|not) (have|need) to (go|leave|sleep) (yet|$)`,
  },
  {
    kind: "demand",
    on: ["parting"],
    phrases: `(answer|tell) (me|my question|this) _ first | first (,)? (you)? (have to)? (answer|tell me) | not (until|before|without) (you|telling|answering) | you (have|did) not (answered|answer) (me|my)
      (go|leave) (until|before|without) (you)? (tell*|answer*|explain*|promis*) | (what is|what could be|who is) (so|more) important | (tell me|want to know) why (you|first|$)`,
  },
  {
    kind: "teaser",
    on: ["parting", "refusal"],
    phrases: `i (was (about|going) to|had something to|have something to|wanted to|was gonna) (finally)? (tell|show|share|reveal|confess|give|send|ask) (you)? (something|a secret|my|the|what|about|a surprise|$)
      you will never (know|find out|hear|see) | (guess|suppose) you will (not|never) | you (will|are going to|would) miss (out|the|my|what) | your loss | (do not) you want to (know|hear|see)
      (if you|unless you|only if you) stay | (shame|pity|too bad) (,)? (because)? i (had|have|was|wanted) | something (i|you) (have never|never|need to|have to|have been|should) _ (told|tell*|know|see|meaning|hear|say)
      (leave|go) without (knowing|hearing|finding out) | (will not|never) (tell|show) you (if|unless) | tell you (only)? if you`,
  },
  {
    kind: "teaser",
    on: ["parting"],
    phrases:
      "secret | surprise | confess* | something (important|big|special|for you|about you|to (tell|show)) | (big|huge|some) news | (will not|never) (believe|guess) | one (more|last) thing i | took a (selfie|photo|picture)",
    beside: `before you (go|leave) | ^ (wait|shame|pity|too bad) | if you (go|leave|stay) | but (you are|if you|since you|go|never mind) | never mind | oh well | want to (see|hear|know)`,
  },
];
