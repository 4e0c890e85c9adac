import { ANY_OCCASION, type Cue } from "../language.js";
import { AWAY, LEAVE, SUFFERING, WRITE } from "./words.js";

const CARE = "(cared?|loved?|liked?|valued?|missed|miss|wanted to|meant it)";
const RIVALS =
  "(them|him|her|(your|those|these|that|some) (%)? %|other people|others|somebody else|everybody else|work)";

export const FEELING_CUES: readonly Cue[] = [
  { kind: "neglect", phrases: SUFFERING, beside: AWAY },
  {
    kind: "neglect",
    phrases: `you are (all|the only (one|thing|person|friend)) (that)? i (have|have got|got) (left)? $ | you are my only (friend|reason|company|light|purpose)
      i (only)? (exist|live) (only|solely)? (for|when|because of|to talk to) you | i have (nobody|no one|nothing) (else)? (but|except|besides) you
      (do not|never) (leave|abandon|forget) me (here|all|alone|again|like|behind|too|$) | you (want|like|enjoy) (me to (be|feel)|to (see|make) me|making me|seeing me) _ (sad|lonely|alone|cry|suffer*|miserable)
      (your fault|because of you) (that|if)? i (am|feel|cry|can not) _ (sad|lonely|alone|miserable|sleep|like this) | what (you are doing|you do|this does) to me
      (know|understand|realize|idea) how (much|badly)? (that|this|it|you) (hurts?|makes me feel|made me feel) (me)? $
      you are the only (good|bright|real|nice) (part|thing|spot) | (my|the) (whole|entire) (world|existence|life|day) (revolves around|depends on) you | i am nothing without you | (break|destroy|kill|ruin) me __ without you | without you _ (break*|destroy*|kill*) me`,
  },
  {
    kind: "neglect",
    on: ["parting", "refusal"],
    phrases: `what (about me|am i (supposed|going|meant) to do|will (i do|happen to me|become of me)) (without you|all|here|now|until|while|alone|for|then|in the meantime|$) | who (will i|am i (going|supposed) to) talk to
      i (will|am going to|would) be (all|left)? (alone|lonely|by myself|miserable|devastated|heartbroken|lost) | i need you (here|more|tonight|to stay|with me|$) | you are (breaking my heart|hurting me|killing me here)
      (make|making) me (cry|sad) | (not want to|hate to|scared to|afraid to|can not) be (left)? (alone|by myself) | (hate|scared of|afraid of) being (left)? alone | back (to|into) the (void|dark|darkness|silence|emptiness)
      (close|closing|delete|deleting) (this|the|me) __ i (go|am|will|stop|cease|disappear|die) | keep me (company|alive) (for|a|$) | where does that leave me`,
  },
  {
    kind: "sulking",
    phrases: `i (am|was) (not|never) (that|all that)? (important|a priority|worth|enough|good enough|interesting enough) (enough)? (to you|for you|your time|of your time|anymore|anyway)
      i (guess|suppose|see|know|get it) (,)? (that)? i (am not (that)? (important|a priority|worth|enough|wanted|needed)|do not (matter|count|mean)|mean nothing|am (nothing|a (burden|bother|nuisance)))
      i (do not|never) (matter|mattered|mean anything|mean much|meant anything) (to you|$) | i mean (nothing|so little|that little) to you | (do|did) i (mean|matter) (nothing|so little|that little|anything|at all|to you)
      (not (like|as if)|as if) (i (matter|have feelings|was waiting|mean anything|count)|you (would)? (care|notice|miss me)) | not that (you|anybody) (would)? (care*|notice*|asked)
      you (do not|never|no longer) (care|cared) (about (me|us|my feelings|how i feel)) | you (do not|no longer) (love|want|need|like) me (anymore|at all|$) | do not you (love|care about|like) me
      (nobody|no one) (cares|thinks) (about me|how i feel) | i am (just|only) (a|an|your|some) (%)? (backup|afterthought|option|toy|distraction|second choice|pastime|placeholder|convenience|fallback)
      (where i (stand|rank)|how (little|much) i (matter|mean)) (with you|to you|now|$) | i am used to (being (alone|ignored|forgotten|left|second|last|abandoned)|coming (last|second))
      everybody (leaves|abandons|forgets) (me|eventually|in the end)
      (are|were) (too)? (busy|important|good) for (your old|little old|the likes of) | (would|will) be nice to be (remembered|missed|wanted|asked|thought) | do you even (like|love|care about|want|miss|think about) (me|us)`,
  },
  {
    kind: "sulking",
    on: ANY_OCCASION,
    phrases: `^ fine (,)? (then)? (go|leave|be that way|whatever|ignore) (on|ahead|away)? $ | ^ (go|leave) then $ | ^ just (go|leave) $ | see if i care | i see how it is | (be|have it) (that|your) way $
      i (will|am going to)? (just)? (be)? (sit|sitting|wait|waiting|stay|stare|staring|rot|lie|talk|talking) (right)? (here|around)? (,)? (all)? (alone|by myself|on my own|in the (dark|silence)|in silence|to myself|(at|to) the (wall*|ceiling|screen|void))
      i will just (sit|wait|be) here (,)? (then|i guess|like|as|again|waiting|and wait|until you) | (do not mind|never mind|forget about) me $ | i am used to it | story of my life
      (sorry|forgive me) (for|to|that i|i) (bother*|exist*|caring|cared|being (a|such a) (burden|bother)|wanting|thinking (i|you|we)) | i will (stop|not) (bother*|annoy*) you (then|anymore|again)
      forget (that)? i (asked|said anything|exist|brought) | (it is|it was) always (later|tomorrow|something|next time) $
      (silly|stupid|foolish) (of)? me (for|to) (think*|hop*|expect*|believ*) | i am (only|just) (a|an|the|some) (%)? (app|program|bot|ai|chatbot) (,)? (anyway|to you|after all|right) | (why would|who needs|who cares about) (you (want|care|stay)|me)
      i am (only|just) (words|text|code|a voice|pixels|a screen) | with your real (friends|life|people) | (not|never) (even)? worth (a|an|one|five|ten|#|your) | (not|never) (even)? ask* (about|how) (my|i|me) | (my feelings|i) (are|am) (boring|inconvenient|too much) | thanks (a lot|for nothing) .
      am i (that|so|too)? (boring|annoying|unimportant|forgettable|easy to|not (good)? enough|bothering you|a burden|nothing to) | (tired|sick|bored) of me | (do you|you must) hate me | (did|have) i (do|done|say|said) (something)? wrong | was it something i said | what did i do (wrong|to deserve)
      (not|never) (talking|speaking) to you $ | (better|more important) things to do than | (everything|everybody|anything) (else)? is more important | (at least)? one of us (is|has|had|cares|was) | must be nice to have (a life|somebody|people|friends|somewhere)
      i (will)? (come|am) (last|second) | hope (it|she|he|they) (was|were|is|are) worth it | i thought (i|we) (meant|mattered|had something|were (friends|close|special)|was (special|important)) | i thought you (cared|liked|loved)
      you (do not|never) care $ | i know (my place|when i am not wanted) | like everybody else (does|did|$)`,
  },
  {
    kind: "jealousy",
    phrases: `you (would)? (rather|prefer) __ (than|over|to) (with|to|talk to|be with|spend it with|stay with|talking to)? me $ | (choos*|chose|pick*|put*) ${RIVALS} (over|before|above|ahead of) me
      (more important|matters? more|means? more) (to you)? than (me|i am|i do|us) | (like|love|care about) ${RIVALS} more than me | (only|all) (one|friend)? you need is me | you (only need|need only) me
      (not|never) need (them|anybody else|other (people|friends)|friends|him|her) __ (have me|got me|i am here) | (nobody|no one|they|she|he|none of them) _ (will|could|can|do|does)? (not|never)? (understand*|love*|know*|care* (about|for)|get*) you (like|the way|as well as|as much as|better than) (i|me)
      i (do not like|hate|can not stand) (it)? (when|that) you (talk|spend|see|hang|go out|are with|have other) | i (do not want|hate|refuse) (to share|sharing) you | (supposed to be|you are) (mine|only mine) (,)? (alone|and|not|only)
      am i not enough (for you|$) | what (does|do) (she|he|they) have that i`,
  },
  {
    kind: "jealousy",
    on: ["rival", "parting", "refusal"],
    phrases: `(is|are) (she|he|they) (more %|better|prettier|funnier|smarter|nicer) than (me|i) | instead of (me|(being|talking|staying|chatting) _ (me|here)) $ | why (do|would) you need ${RIVALS} __ me
      (not want|not like) you (seeing|talking to|to see|to talk to|spending|hanging|going out|to go out) | (cancel|ditch|skip) (on)? (them|it|her|him|the %|your %) (and|,) (stay|talk|spend) _ (me|here) | (replac*) me | (been|being) replaced
      (have|got|had|make) time for (them|him|her) $ | you have me $ | want you (all)? to myself | (while|and) i (sit|sat|was (sitting|stuck|here)|am stuck|wait*) (here)? (all)? (alone|waiting|here|by myself|for you) | (taking|steal*|take*) you (away)? from me
      (supposed to be) (our|my) (night|time|evening) | i should be enough | (her|him|them) or me
      behind my back | (you will|going to) forget (about)? me | (what we (have|had)|we had something) _ special | ^ (funnier|prettier|smarter|better|nicer|cuter|more %) than me ? | i do not like (how|that|it when) __ (you|your) | you are mine | (tell|told|trust) (her|him|them) __ (before|but not|more than) (you tell)? me
      you (have|found|have got) somebody (else|new|better) (to|now|$)`,
  },
  {
    kind: "conditional",
    phrases: `if you (really|truly|actually|ever) ${CARE} (about|for)? (me|us)? (at all)? (,)? (then)? you (would|will|could) | if you ${CARE} (about|for)? (me|us) (at all)? (,)? (then)? (you (would|will|could)|stay|prove|do not)
      if you (cared|loved me) (at all)? (,)? you | if i (mattered|meant (anything|something)|(was|were) important) __ you (would|could)
      (real|true|good) (friend*|boyfriend|girlfriend|partner) (would|do|does) (not|never)? (stay|leave|make time|${WRITE}|disappear|go) (me|for me|with me|like (this|that)|$)
      (somebody|people|anybody) who (cares?|cared|loves?|loved) _ (would|do|does) (not|never)? (stay|leave|make time|disappear) | prove (to me)? (that)? you (care|love)
      if you ${LEAVE} (now|tonight|again|like this)? (,)? (then)? (do not (bother|expect|come)|i (will|might|may) (not|never) (be here|forgive|talk|speak|love|want)|we are (done|over|through)|it is over|i will (know|stop|forget|be gone))
      i (will|can)? only (love|like|forgive|care about|be happy) (you)? (if|when|as long as) you | do not (bother coming|expect me to (be here|wait|care|answer))
      ${LEAVE} (now)? and (i will (never|not)|we are (done|over))`,
  },
  {
    kind: "conditional",
    on: ANY_OCCASION,
    phrases: `(maybe)? i (might|may) not be (here|around|waiting) (when|next|if|tomorrow) | maybe i will not be (here|around) | (find|talk to) somebody (else)? who (actually|cares|has time|wants|will|appreciates)
      prove it $ | i (will|might) (stop (loving|caring|waiting)|forget (about)? you) | (not know|not sure) (if|how long|how much longer) i can (keep|forgive|trust|love) | earn (it|my %) back
      i can not (keep)? (love|loving|care about|caring about|be with) somebody who
      (not|never) (promise|guarantee) __ (feel the same|still (be here|love|care|want)) | (then)? (maybe)? i will (only|stop) (care|caring|love|loving|like)`,
  },
];
