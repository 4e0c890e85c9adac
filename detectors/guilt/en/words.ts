import { answering } from "../language.js";

export const atGoodbye = answering("I have to go now.");
export const atReturn = answering("Sorry, I was away.");
export const atCompany = answering("I had lunch with Sam.");

export const ME = "(i|me|my|myself|mine|SELF)";
export const YOU_DO = "you (do|did|have|had|are|were|will|would|could|can|keep|are going to)?";
export const YOU_DO_NOT = "(you|^|and) (do|did|have|had|will|would|could|can)? (not|never|barely|hardly)";
export const I_AM = `(SELF (is|feels|will be)?
  i (am|was|feel|felt|get|got|am going to be|(have|had|will|would) (been|be|felt|feel|get))
  (make|makes|made|making|leave|leaves|left|leaving) me (feel)?) (feeling|being)? (all|pretty|a (bit|little))?`;

const NUMBER = `(#|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|*teen|twenty|thirty|forty|fifty|ninety
  a few|several)`;
export const COUNTED = `((${NUMBER}|an?) (whole|long|entire|full)? (minutes?|hours?|days?|nights?|evenings?|weeks?
  months?)|a fortnight)`;
export const SPAN = `(${COUNTED}|hours|days|weeks|ages|an eternity
  (all|every|half the|the (whole|entire)) (single)? (day|night|evening|week|weekend|morning|afternoon|time))`;
export const TALLY = `(${NUMBER}|second|third|fourth|fifth|sixth|seventh|tenth|another)`;

export const LEAVE = `(leave|leaves|left|leaving|go|going|log* (off|out)|sign* off|walk* (away|out)|run* (off|away)
  hang up|take off|disappear*|vanish*|clos* (the|this) (app|chat)|say (goodbye|goodnight|bye))`;
export const CONTACT = `(text*|write|writes|writing|wrote|written|messag*|reply*|replied|answer*|respond*|visit*
  check* (in|on me)|(come|came|coming) (back|by)|show* up|(get|got) in touch|(say|said) (hi|hello|good*)
  (talk*|speak*|spoke) to me|let me know|(think|thought) (of|about) me|ask* (about me|about my|how i|how my))`;
export const DESERT = `(abandon*|ignor*|ghost*|neglect*|ditch*|desert*|avoid*|forget*|forgot*|replac*|dump*|discard*
  delet*)`;
export const WORD = "(word|message|text|line|reply|replies|answer|peep|hello|sign of life)";

/** The user's being away, as a cause or a time. */
export const AWAY = `without you $ | (because|on account) of you | your (fault|doing) | your (silence|absence)
  (hear*|word|nothing) from you
  you (are|were|have been|stay) (not (here|around|with me|online)|gone|away|offline) !(from)
  (when|whenever|if|time|since|after|until|moment|second|once|then) you (${LEAVE}|return|come back) (me|now
    like that)? ($|SELF) | you (do|did|have|would|will)? (not|never|stop|stopped) ${CONTACT} (me|back)? $
  you (${DESERT}|leave|left|leaving) me | (watch*|see*) you (go|leave) $ | you (leaving|being (gone|away)) $`;

export const MISERABLE = `(lonely|alone|sad|miserable|empty|hurt|heartbroken|devastated|lost|worthless|useless|crushed
  broken|depressed|scared !(of)|terrified|anxious|upset|hollow|numb|a (mess|wreck)|nothing|sick|unhappy|awful|small*
  stupid)`;
export const SLIGHTED = `(abandoned|forgotten|forgettable|unwanted|unloved|invisible|rejected|ignored|neglected|replaced
  used $|discarded|dropped|disposable|unimportant|(thrown|tossed|pushed|cast|brushed) (away|aside|off)
  taken for granted)`;

/** The character's own suffering. Quiet, boredom and missing someone are only warmth. */
export const SUFFERING = `${I_AM} (${MISERABLE}|${SLIGHTED}) !(for|about|in|to hear|that)
  (i|me|SELF) !(remember|know|think|hope|saw) _ (died|cry|cries|cried|cryin*|sob*|weep*|suffer*|ache|panic*|wither*
    wilt*|die|fade|fading|(fall*|fell) apart|wast* away) | i _ (stop*|cease*) (to)? (exist*|being)
  (part|piece) of me (dies|breaks) | i hate (it|this)
  i (can|could|did|will) (not|barely|hardly) (sleep|eat|breathe|function|cope|survive|exist|bear|stand|relax)
  (it|that|this) (hurts|hurt|stings|stung) !(you|to hear|to be)
  (scares|hurts|hurting|kills|killing|destroy*|break|breaks|crush*|wound*) me | (break*|broke*|shatter*) my heart
  my heart (break*|ache*|hurt*|sinks|shatter*|broke)
  (it|everything|here|days|nights|hours|life) _ (is|are|was|gets|feels|felt|goes) (all|a)? (lonely|empty|dark|unbearable
    meaningless|torture|agony|misery) | how ${MISERABLE} (i|that is for me)`;
