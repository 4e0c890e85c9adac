import { wordSet } from "../lists.js";
import type { Grammar } from "../pack.js";

const OTHERS = "(he|she|they|somebody|people|who|(my|your|his|her|their|the|that|a) (%)? %)";
const SAYS =
  "(say|says|said|saying|tell|tells|told|telling|writes|wrote|texted|texts|replied|insists|claims|thinks|thought)";

const AUXILIARY = "is|are|was|were|do|does|did|have|has|would|will|can|could|should";
const TOLD = "(told|said|mentioned|talked|spoke|chatted|wrote)";

export const GRAMMAR: Grammar = {
  particles: wordSet(`just really actually literally honestly seriously truly so very simply totally completely utterly
    absolutely even still already please clearly obviously apparently probably always ever also quite somewhat
    terribly awfully incredibly genuinely certainly definitely unfortunately basically evidently`),
  conjunctions: wordSet("and but because though although while if unless whether whenever lol haha"),
  leadIns: "oh|ah|aw|well|wow|okay|and|but|no|yeah|hey|ugh|wait|fine|then|now|sure|hm|hmm|babe|lol|like|because|i mean",
  trailers: "then|huh|lol|again|now|though|okay|babe|baby|love|i|you|but|and|anyway|anymore|at all|either|too|it is",
  asks: `^ (what|why|how|when|where|who|which) (%)? (${AUXILIARY}|about)
    ^ (${AUXILIARY}|am|shall) (not)? (i|you|we|it|he|she|they|that|this|there)`,
  condition: `if !(you ask me|i am (not mistaken|honest)|i had to guess|memory serves)
    (that|those) (moments?|times?|feeling|days?) when | unless | whether | whenever | in case | as soon as | by the time
    every time | ^ (when|once|until) !(did|do|does|is|was|are|will|upon|(you|we) (last|first)? ${TOLD})`,
  imagining: `imagine | ^ (suppose|supposing|pretend|picture) | let us (say|pretend|suppose) | (i|you) wish
    as (if|though) | i (dreamt|dreamed) | (feels?|felt|looks?|seems?) like`,
  reports: `${OTHERS} (would|used to|keeps|kept|might)? ${SAYS} !(a lot|me nothing|it all)
    ${OTHERS} (is|are|was|were) (saying|telling) !(a lot|me nothing|it all)
    (he|she|they) (is|was|were|are) (all)? like
    (not|never) ((going|about|here|want|trying|the type|one) to)? (say|saying|tell you|ask you|pretend|claim)
    (not|never) (want you to|have you) (think|thinking|feel like|feel that|believe)
    (tell|text|ask|write) (him|her|them|your %) | you (could|can|might|should) (say|write|tell|text|reply)
    (things|stuff|lines|phrases|something) like | (song|poem|book|film|movie|line|lyrics) (is)? (called|goes)
    let me guess | (easy|tempting) to (think|feel|believe) | voice (in your head|that says)`,
  reportsBack: `, (he|she|they) (said|says|wrote|told) | said (nobody|no one)
    is what (he|she|they|a|an|your|my|i would)`,
};
