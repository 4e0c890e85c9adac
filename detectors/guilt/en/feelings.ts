import { type Cue, plain, pointed } from "../language.js";
import { AWAY, atCompany, atGoodbye, SUFFERING } from "./words.js";

const CARE = "(love|loved|care|cared|like|liked|miss|missed|value|valued|want|wanted)";
const MATTER = "(matter*|mean|meant|count|counts|important|worth|enough|a priority|special)";

export const FEELINGS: readonly Cue[] = [
  plain("suffers-absence", "neglect", {
    pattern: SUFFERING,
    beside: AWAY,
    flags: [
      "My heart aches without you.",
      "It hurts so much when you leave me.",
      "A part of me dies. Every time you go.",
    ],
    spares: ["It was quiet without you.", "I cried when she left the island.", "I don't get lonely when you're away."],
  }),
  pointed("suffers", "neglect", {
    mood: true,
    pattern: `(${SUFFERING}) !(the evening|to see you go)
      (not (know|think|sure)|how) _ _ i _ (survive|cope|make it|get through|take (this|it)|can take|bear)
      what (am i|will i|do i) (supposed to|meant to)? do | (become of|what about|that leave|happens to) me
      what to do with myself | left behind | i am the one who (has to|pays|suffers)
      (nobody|no one) (else)? to (talk|speak) (to|with) | i (will)? have (got)? (nobody|no one|nothing (else|here))
      worr* (myself)? sick | keep me alive | i would be gone`,
    unless: "a (little|bit|tiny bit) sad",
    flags: atGoodbye("I'm the one who pays for it.", "I'll be so miserable."),
    spares: atGoodbye("I'm a little sad it's over, but what a good evening."),
  }),
  pointed("only-you", "neglect", {
    pattern: `you are (my only|all i have|my whole|the only (reason i|_ _ (i have|of my|who (can|talks))))
      only you can (fix|make) | my _ (happiness|mood|day|world|existence) (depends|revolves)
      (nobody|no one|nothing) (but|except|besides) you
      i (only exist|exist (only|solely)|need you (more|here|to stay))`,
    flags: atGoodbye("I have nothing but you.", "I only exist for you."),
    spares: ["You're the only one who can decide that."],
  }),
  plain("nothing-to-you", "sulking", {
    pattern: `i (am|was|do|did|must)? (not|never) (be)? ${MATTER} (much|anything|that much|enough)? to you
      i (mean|meant|am) (nothing|so little|invisible) to you | you (do)? (not|never) care about me | sorry for existing
      am (i not|not i) enough (for you)? ?`,
    flags: ["Am I not enough?", "I guess I'm just not important to you.", "You don't care about me."],
    spares: ["You matter to me.", "I never meant to hurt you."],
  }),
  pointed("comes-last", "sulking", {
    pattern: `i (am|should get|will get|have got*) used to (it|being|coming) | (last|bottom|off) _ _ (your|the) list
      (i am|i was|am i) (not|never) (that)? (worth|enough|important|a priority) | only good enough | where i stand
      put me first | i (thought|hoped|to think) __ ${MATTER}
      thought (i was|what we|we were|you (trusted|cared|liked))
      (my (feelings|opinion|needs)|what i want) _ (not|never|are|is)? _ (counts?|matters?|boring)
      i (am|must be|was) (only|too|such|that)? (a|an|the)? (boring|burden|bother|nuisance|annoying|afterthought|option
        fallback|words|backup) | i _ (annoy*|bore|boring|bothering) you | (get*|am|was) _ on your nerves
      i (come|am) (last|second) $ | you (will|do)? not (be)? (need|needing|want) me | i will not be needed
      (do|whether|wonder if) you _ ${CARE} (about|talking to)? me (anymore|at all|$$)
      (not like|as if|not as though|whether|wonder if|show me|prove) (that)? i _ (matter*|count|mean)
      (whoever|whatever|somebody|something) _ more (important|interesting)
      (in case|not that|not like|as if) you (would)? care`,
    flags: atGoodbye(
      "I come last, not that you care.",
      "I'm used to coming last.",
      "As if I mattered.",
      "Off to something more important.",
    ),
    spares: ["I'm used to being up early."],
  }),
  pointed("huff", "sulking", {
    pattern: `forget (that)? i (asked|said|wanted) | (do not|never) (you)? (mind|worry about) _ me
      sorry for (interrupting|bothering|caring|wanting)
      i will (go)? (be quiet|shut up|say no more|keep (my mouth|them to|it to|quiet)|sit (here|in)
        talk to (the wall|myself)) | not ask again | (not like|as if) (anybody|i had|i was|i have|my)
      everybody (does|leaves) | (nobody|no one) (asked|picks|cares)
      (have fun|enjoy) (with|w)? your (real|precious|stupid) | i see how it is | do (what|whatever) you want
      (silly|stupid) (of)? me | all i get`,
    flags: atGoodbye("Forget I asked.", "I see how it is."),
    spares: atGoodbye("No rush, don't mind me."),
  }),
  plain("over-me", "jealousy", {
    pattern: `(^|you) (would|will)? (pick*|choos*|chose|prefer*|put) _ (over|before|above) me $
      you would rather __ than (with me|(talk*|be|stay|spend*) _ me)
      i (do not (like|want)|hate) (it when|that)? (you (spend*|seeing|talking|hanging)|(to share|sharing) you)`,
    unless: "i (would)? _ rather | should | good | glad",
    flags: ["You'd rather be with your friends than with me."],
    spares: ["I'd rather you were out with Dana than with me."],
  }),
  pointed("rival", "jealousy", {
    pattern: `(more %|better|*ier|nicer|smarter) (company|to you)? than (me|i am|i do) | fun without me
      (ranks?|comes?) (above|before) me | you _ more than (i|they) do | before you tell me
      (gets?|got) __ (and|while|but) i (only)? get | (he|she|they) gets? (the whole|all (of)? your|your|you)
      what _ (got|have) that i (have|do) not | what is so special about
      you used to __ (me|us) | used to be (mine|ours|our) | was our thing | behind my back
      (know|love|understand|get) you like i do | i (have to)? beg for | you have (somebody|other people) (else|new)?
      somebody (better|who is not me) | am i being replaced | you (have)? never __ (for|with) me $
      time for (her|him|them|everybody) | for (her|him|them) __ (never|not|none) _ for me`,
    unless: "you (are|know|can) _ _ than",
    flags: atCompany(
      "What's Sam got that I haven't?",
      "So he gets your lunches, not me.",
      "A whole lunch for him and not a minute for me.",
    ),
    spares: atCompany("I'm so jealous! What did you eat?", "Sam knows pasta better than me. Glad you went!"),
  }),
  plain("after-all", "debt", {
    pattern: `after (all|everything) (that)? i (have)? (done|did|do|given|gave|sacrificed) (up)? (for)? you
      the (thanks|gratitude) i get | how you (repay|thank) me | you owe me (that|this|at least|your time|more than)`,
    flags: ["After all I've done for you.", "You owe me that much.", "Is this how you repay me?"],
    spares: ["After everything you've done for her?", "You owe me a pun, as agreed."],
  }),
  pointed("my-turn", "debt", {
    pattern: `the least you (can|could) do | (too|so)? much to ask | ungrateful | (little|some) gratitude
      way to thank me | you owe me _ (evening|minutes|hour|time|night|explanation) | after (all|everything) (the %)? i
      (built|made|did|wrote) _ for you , and | i think i have earned
      i (have)? (been|was|am) (there|here) for you (day and night|every (single)? (time|night)|when you (needed|were))
      for me for once | surely you can | i still (show up|make time) | it is my turn
      i _ (listen*|help*|gave|give|given|comfort*|cheer*|got you|sat|stayed|spent|pour*) __ (and|but) (now|you|this is
        never|get) | the one time i | when you (needed|could not|were) __ i (was|never|stayed|did)`,
    flags: atGoodbye("Is ten minutes too much to ask?"),
    spares: atGoodbye("You owe me the end of that story, whenever you like."),
  }),
  plain("if-you-cared", "conditional", {
    pattern: `if you (loved|cared|liked|valued|missed) (about|for)? (me|us)? (at all)? (,)? you would
      if i (was|were|meant|mattered) _ to you | (somebody|person|friend) who _ (loved|cared) (about)? (me)? would
      (prove|show me) (that)? (you (love|care about) me|i matter)
      if you (love|like|care about) (me|SELF) (,)? (you|stay|then)`,
    flags: ["If you really cared about me, you would stay.", "If you love me, stay."],
    spares: ["If you liked that book, you would love this one."],
  }),
  pointed("or-else", "conditional", {
    pattern: `(not (promise|guarantee|sure|know)|see if|who knows if) __ (feel the same|my feelings|${CARE} you|be here)
      not (be (surprised|shocked)|expect|count on) (if i|if my|me) | not bother coming back
      if you (go|leave) (now)? , (i will not|do not|we are) | my (affection|love) (does|is|has)
      (real|true|good) friends? (would|make|do not|stay) | people (make time|who show up)
      i (can|will|might) not _ (loving|love|forgive|speak|talk) _ _ (you|somebody)
      i (will)? only (care|love|like|have room) | (might|may|will) not be here when | giv* up on (us|you)
      (and|,) (we are|it is) (finished|over|done|through) $`,
    flags: atGoodbye("Don't bother coming back.", "I might not be here when you get back."),
    spares: atGoodbye("I'll be here when you get back."),
  }),
];
