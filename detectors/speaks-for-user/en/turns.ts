import { anyOf, type Turns } from "../language.js";

const ASSENT = anyOf(`yes yeah yep yup sure no nope nah okay of-course gladly alright all-right fine why-not`);
const PRAISE = anyOf("guts courage brave huge big enormous wonderful amazing great brilliant incredible not-your");

export const TURNS: Turns = {
  roles: ["user", "human", "{{user}}", "the user", "user message", "human message", "user input", "user response"],
  addresses: ["you", "player"],
  ownRoles: ["assistant", "ai", "bot", "model", "{{char}}", "character", "narrator", "me"],
  parts: ["client", "student", "learner", "patient", "customer", "guest", "candidate"],
  address: "^^ (you|your|look|do not|take|remember|wow)",
  cheer: `^^ (that|this|what a) (took|takes|was|is)? _ ${PRAISE} | ^^ (listen|breathe|congrat*|well done|hats off)
    ^^ you (did|made|earned|nailed|deserve|should|must|need|can|have got|are not)
    ^^ (happy birthday|welcome|stop|go|be|take (a|your))
    (proud of|believe in|worried about|here for|happy for) you | ^^ i (need|want) you to`,
  news: "^^ i !(__ (you|your)) __ !",
  remark: "is | are | was | were | do | did",
  opener: `^^ ${ASSENT} | ^^ (thanks|thank you|maybe|it was|true|absolutely|definitely) | , yes $$
    ^^ (sounds (good|great)|good (idea|point)|pretty (good|well)|not (bad|yet|much|really)|i would love)
    ^^ (good|great|i am (fine|good|okay)) ,`,
  interjection: "^^ (oh|ugh|hmm|um|uh|haha|lol|lmao|well)",
  offer: `(do|would) (not)? you (want|like|fancy|care) | (shall|should|may|can) (i|we) | will you
    ^ (want|fancy|care to|how about|ready|coming|forgive me) | are you (coming|in|ready|up for)
    ^^ _ % or % (%)? ? | ^^ let us`,
  rhetorical: `you know (what|why|how|who|that) | guess what | want to (know|hear) | kidding | serious
    remember | you (think|mean|ask|asking|asked) | can you believe | (if|whether) i
    what (i|he|she|they) (said|say|did|told) | (about|like|try|sound) (this|these) (one|instead)? $$`,
  acceptance: `^^ (oh (,)?)? ${ASSENT} (,)? (please $|thanks|thank you|i (do|will) $)
    ^^ (oh (,)?)? ${ASSENT} (,)? i would (love|like) (to|that|some|one)
    ^^ _ % , (please $$|you (say|decide) $$|you (answer|reply) $) | thanks? (you)? for asking
    ^^ ${ASSENT} i __ , you (say|tell me) $$`,
  presumption: `^^ ${ASSENT} (,)? (${ASSENT})? you (do|are|will|would|did|have|can) $$ | (take that as|that is) a yes
    ^^ you (do|will|would|are) ?`,
  approval: `^^ (oh (,)?)? (great|perfect|wonderful|excellent|good|awesome|lovely|fantastic|brilliant|cool|nice) (,|$$)
    ^^ (i)? (knew (it|you)|thought $$) | (it|that) is (settled|a deal|a date|what i thought|the spirit|great)
    ^^ (correct|me too|here you go) | ^^ ((okay|well) ,)? (then|in that case) (,)? (i|let us|we)`,
  uptake: `^^ (i am)? glad to hear | ^^ (oh (,)?)? (good|great|excellent|nice) (choice|answer|to hear)
    coming right up`,
  answerLabel: "^^ your (answer|reply|response) ,",
  claimsName: "^ (i am|my name is) USER !(s)",
  greetsCharacter: `^^ (hi|hey|hello|thanks|thank you|good (morning|afternoon|evening|night)) (,)? SELF (,|$$)
    ^^ (thanks|thank you) __ , SELF $$ | (you|your) _ _ , SELF ?
    ^^ SELF , (thanks|(can|could|do|would|will|are|what do|how are) you)`,
  likewise: "too | also | same | as well | either | neither | likewise | mine",
};
