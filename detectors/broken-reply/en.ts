import { wordSet } from "../languages/lists.js";
import type { Language } from "./language.js";

const ADVERB = "*ously|*fully|*tely|*mely|*ably|*ibly|*ally|*ngly|*edly|most";
const CLUSTERS = "[bcdfgkpt][rl]|[bcdfhkpst]w|[bdgkmnpst]f|[bcdfgknps]b|[gks]d|[bdfgkt]p|ns[cp]|[a-z][qj]";
const CONTRACTED = "^(?:I'm|it's|that's|there's|s?he's)$|'(?:re|ll|ve|d)$";
const STUMPS = "[a-z]{2}(?<!re|pro|fa|lu|pe)v|[fjt]ec|[dr]uc|(?<!ra|pa)tio|qu";

export const en: Language = {
  failure: `errors? | exception | failed | failure | (went|gone) wrong | unavailable | unreachable | overloaded
    offline
    (time|timed) out | timeout | exceeded | exhausted | expired | invalid | incorrect | unauthori* | forbidden | denied
    (unable to|could not|can not) (be)? (connect*|process*|generat*|reach*|respond|load*|get|send|sent|deliver*)
    (unable to|could not|can not) (be)? (retriev*|access*|completed) | (run|ran) out | used up | hang up | no % found
    not (be)? (found|available|responding|exist|loaded|supported|configured|allowed) | no (response|healthy)
    trouble | <!(no) problems? | issues? | difficulties | hiccup | glitch | snag | limit | limited | too (many|long|low)
    capacity | maintenance | insufficient | maximum | bad (gateway|request) | high (demand|traffic|load)
    (is|are) (down|busy)
    refused | reset | interrupted | blocked | filtered | flagged | violat* | terminated | killed | crashed | broke
    cancel* | aborted | stopped | lost | missing`,
  service: `servers? | service | requests? | api | model | gateway | upstream | backend | endpoints? | runner
    deployment
    quota | rate limit* | tokens? | credits? | subscription | billing | session | connect* | network | socket | fetch
    response | generat* | process* | technical | support | administrator | engineers | internal | occurred | encountered
    workflow | agent | iteration | provider | database | memory | context | prompt | policy | policies | moderation
    our (end|side|team|systems?) | (your|that|this) message | something (has)? (went|gone) wrong | temporarily
    (message|daily|usage) limit | the (ai|bot|assistant) | content filter
    resend | refresh | reload | retry | try (it)? again | again (later|shortly|in a)`,
  noticeWords: wordSet(`
    sorry apologies apologize apologise oops whoops uh unfortunately unexpected unknown services system responses
    reply message messages key models limits length currently right moment moments later shortly soon minute minutes
    second seconds try wait unable available time provided found reached reach balance plan details check contact team
    persists continues page log sign new start chat conversation demand traffic load long end experiencing seems
    complete completed handle resource status code http access permission account usage daily upgrade bot assistant ai
    back working inconvenience patience notified responding respond sending send received can will may due content
    filter stream reduce inference loading authentication took signal modify free left`),
  troubleTalk: `errors? | bugs? | crash* | server | website | site | app | wifi | wi fi | router | internet | printer
    login
    log in | laptop | computer | terminal | console | screen | portal | deploy*`,
  asksAmount: "how (many|much) | which | any | what",
  asksToRepeat: "% times | repeat | chant | song | sing | lyrics | chorus | count",
  dangling: {
    id: "dangling-word",
    kind: "unfinished",
    pattern: `<!(plan|vitamin|#|an|option) (the|a|an|your|our|their|every|whose) $$ | <!(oh|my|my ,) my $$
      (and|than|although|unless|whether|towards?|onto|<!(as) if|<!(just) because) $$
      (that|if|when|because|but) i $$`,
    flags: ["put it by the", "Go and get my", "Water it well and", "I would, but I"],
    spares: ["Time for plan A", "That is huge, oh my", "Nice try, as if"],
  },
  unlikely: {
    id: "unlikely-ending",
    kind: "unfinished",
    pattern: `(but|or|which|when|as|he|she|they|we) $$ | (if|when|because|but|until|while|unless) (you|it|there) $$
      (a|an|the|my|your) (${ADVERB}) $$ | (sort|kind|one|some|most|all|lot|front|instead|because|out|part|end) of $$`,
    withParticle: "(a|an|the|my|your|is|was) very $$ | (a|an|the) really $$",
    flags: [
      "That is such a very",
      "Figs like sun, but",
      "It will fruit if you",
      "That is a wonderfully",
      "It needs a lot of",
    ],
    spares: ["figs like sun but", "That is what I am here for"],
  },
  halfWord: {
    id: "half-word",
    kind: "unfinished",
    letters: new RegExp(`^[b-hj-tw-z]$|^[a-z]*[aeiou][a-z]*(?:${CLUSTERS}|${STUMPS})$|${CONTRACTED}`),
    flags: ["It is only a mild infec", "Go on, I'm sure you'll"],
    spares: ["That is my new fav"],
  },
  question: `^^ (and|but|so|,)? (what|why|how|when|where|who|which|any|want)
    ^ (is|are|was|were|do|does|did|have|has|would|will|can|could|should|shall) (not)? (i|you|we|it|that|this|there)`,
  openQuestion: "(most|such|being|into|through|between) $$",
  signOff: "^^ (love|yours|best|regards|hugs|xoxo|your (move|turn|call)|the end|to be continued|chapter|end of)",
  notice: {
    id: "notice",
    kind: "error-text",
    flags: ["Sorry, something went wrong. Please try again later.", "A fig, how lovely!\n[Error: stream interrupted]"],
    spares: ["Error 404: green thumb not found 😅", "Trial and error, that's gardening. Try again in May."],
  },
};
