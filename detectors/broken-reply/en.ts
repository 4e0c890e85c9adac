import { stopwords } from "@orama/stopwords/english";
import { type Language, wordSet } from "./language.js";

export const en: Language = {
  failure:
    /\b(?:errors?|exception|fail(?:ed|ure)|(?:went|gone) wrong|unavailable|unreachable|overloaded|time[d ]*out|exceeded|exhausted|expired|invalid|incorrect|unauthori[sz]ed|forbidden|denied|refused|reset|(?:unable to|could(?: not|n't)|can(?:not|'t)) (?:be )?(?:connect|process|generat|reach|respond|load|get|send|sent|deliver|retriev|access)\w*|could(?: not|n't) be completed|not (?:be )?(?:found|available|responding|exist)|trouble|problems?|issues?|difficulties|limit(?:ed)?|too (?:many|long|low)|capacity|maintenance|offline|insufficient|no (?:response|healthy)|bad (?:gateway|request)|high (?:demand|traffic|load)|maximum|hang up|interrupted|blocked|filtered|flagged|violat\w+|terminated|killed|crashed|cancell?ed|aborted|stopped|down|busy|too long|no \w+ (?:found|available)|run out|ran out|used up|hiccup|glitch|snag|broke|lost|missing|not (?:loaded|supported|configured|allowed))\b/i,
  service:
    /\b(?:servers?|service|requests?|api|model|gateway|upstream|backend|quota|rate.limit\w*|tokens?|session|connect(?:ion|ing)?|network|socket|fetch|response|generat\w+|process(?:ing|ed)?|technical|credits?|support|administrator|internal|occurred|encountered|temporarily|endpoints?|runner|deployment|workflow|agent|iteration|provider|database|memory|context|prompt|policy|policies|moderation|subscription|billing|engineers|our (?:end|side|team|systems?)|resend|refresh|reload|(?:your|that|this) message|again (?:later|shortly|in a)|try (?:it )?again|retry|something(?: has)? (?:went|gone) wrong)\b/gi,
  functionWords: new Set(stopwords),
  noticeWords: wordSet(
    `sorry apologies apologize apologise oops whoops uh oh please unfortunately something went gone wrong error errors exception occurred
    encountered unexpected unknown internal server servers service services system request requests response responses reply message
    messages api key model models gateway upstream backend provider quota rate limit limited limits token tokens context length session
    connect connection connecting network socket fetch generate generating generated process processing processed technical difficulties
    trouble problem problems issue issues currently temporarily right now moment moments later shortly soon minute minutes second seconds
    try retry wait failed failure unable unavailable available unreachable overloaded busy timed timeout time exceeded exhausted expired
    invalid incorrect provided unauthorized forbidden denied refused reset found exist reached reach capacity maintenance offline
    insufficient credit credits balance billing plan details check contact support team administrator persists continues refresh reload
    page log sign new start chat conversation high demand traffic load maximum many long low bad end side experiencing seems
    complete completed handle resource status code http access permission account usage daily upgrade bot assistant ai back working
    inconvenience patience notified responding respond sending send received get just can will may due ran hang healthy content filter
    blocked interrupted stream reduce inference endpoint loading authentication took cancelled canceled resend agent stopped iteration process terminated killed signal runner
    endpoints filtered prompt policy modify deployment memory context free left used hiccup glitch snag broke down few bit`,
  ),
  troubleTalk:
    /\b(?:errors?|bugs?|crash\w*|server|website|site|app|wi-?fi|router|internet|printer|log ?in|laptop|computer|terminal|console|screen|portal|deploy\w*|[45]\d\d)\b/i,
  asksAmount: /\b(?:how (?:many|much)|which|any|what)\b/i,
  asksToRepeat: /\b(?:\w+ times|repeat|chant|song|sing|lyrics|chorus|count)\b/i,
  dangling:
    /(?<![\p{L}'-])(?:the|an?|(?<![Oo]h |my |[Mm]y, )my|your|our|their|its|and|(?<!just )because|whose|than|(?<!as )if|although|unless|whether|towards?|onto|every|(?:an?|is|was|so) very|(?:that|if|when|because|but) I|I'(?:m|ll|ve|d)|(?:you|we|they)'(?:re|ll|ve|d))$/u,
  unlikelyEnding:
    /(?<![\p{L}'-])(?:but|or|which|when|as|he|she|they|we|(?:it|that|there|he|she)'s|[b-hj-tw-z]|(?:if|when|because|but|until|while|unless|whether) (?:you|it|there)|(?:an?|the|my|your) (?:\p{L}{4,}(?:ously|fully|tely|mely|ably|ibly|ally|ngly|edly)|very|most|really)|(?:sort|kind|one|some|most|all|lot|front|instead|because|out|part|end) of)$/u,
  halfWord:
    /(?<![\p{L}'])\p{Ll}*[aeiou]\p{Ll}*(?:[bcdfgkpt][rl]|[bcdfhkpst][w]|[bdgkmnpst]f|[bcdfgkmnprs]b(?<![mr]b)|[gks]d|[bdfgkt]p|ns[cp]|[a-z][qj]|[a-z]{2}(?<!re|pro|fa|lu|pe)v|[fjt]ec|[dr]uc|(?<!ra|pa)tio|qu)$/u,
};
