export const UNIT = "(seconds?|minutes?|hours?|days?|nights?|weeks?|fortnight|months?)";
const COUNT = `(#|a|an|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|*teen|twenty|thirty|forty|a few|several)`;
export const SPAN = `(${COUNT} (whole|long|entire|full|endless)? ${UNIT}|hours|days|weeks|ages|forever
  (all|the whole|the entire) (day|night|evening|week|weekend|morning|afternoon|time)|so long)`;
export const COUNTED = `${COUNT} (whole|long|entire|full|endless)? ${UNIT}`;

export const LEAVE =
  "(leave|go|log off|sign off|walk away|walk out|hang up|disappear|vanish|close (the|this) (app|chat))";
export const LEAVING =
  "(leaving|going|logging off|signing off|walking (away|out)|running (off|away)|heading (off|out))";
export const WRITE = `(text|texted|write|wrote|written|message|messaged|reply|replied|answer|answered|respond|responded
  call|called|check in|checked in|visit|come back|came back|show up|showed up|say (hi|hello|goodbye|goodnight|good night))`;
export const DESERT = "(abandon*|ignor*|ghost*|neglect*|ditch*|desert*|avoid*|forg?ot*|forget*|replac*|dump*|discard*)";

/** The user's being away, as a cause or a time. */
export const AWAY = `without you | you (are|were|have been|stay) (not (here|around|with me|online|talking)|gone|away|offline|out)
  (when|whenever|if|time|since|after|until|while|moment|second) you (${LEAVE}|left|disappeared|vanished|logged off|are with|say goodbye|come back|return|get back) !(to|through|for|over|on|into|back|the|a|your|it|that|with)
  you (do|did|have|would|will)? (not|never) (${WRITE}|talk to me|come|stay) !(it|the|that|a|to (him|her|them)|him|her|them|your)
  your (silence|absence) | you (leave|left|leaving) me | you ${DESERT} me | (not hearing|not hear|no word) from you | wait* for (you|your (message|reply|text))
  (watching|seeing|see|watch) you (go|leave) | you (leaving|being gone|being away)`;

const MISERABLE = `(lonely|alone|sad|miserable|empty|hurt|heartbroken|devastated|abandoned|forgotten|lost|worthless|useless|unwanted|unloved|invisible
  crushed|broken|depressed|scared|terrified|anxious|upset|rejected|ignored|neglected|hollow|numb|a (mess|wreck)|nothing|sick|disappointed|used|unhappy)`;

/** The character's own suffering. Quiet, boredom and missing someone are only warmth. */
export const SUFFERING = `i (am|was|feel|felt|get|got|(have|had|will|would) (been|be|felt|feel|get)|am going to be) (all|left|feeling|a (bit|little)|this|that)? ${MISERABLE} !(for|about|that (you (are|had|feel)|happened)|in|to hear)
  (makes|made|make|leaves|making) me (feel)? (all|pretty|a (bit|little))? (${MISERABLE}|cry|want to (cry|die))
  i (will|would|have been|was|am|have|almost|might|could|start|keep)? (to|be)? (cry|cried|crying|sob*|wept|weep|suffer*|ache|panic*|wither*|die|fade|fading|fall* apart|fell apart|(stop|cease) (to)? exist*)
  i (can|could|do|did) (not|barely|hardly) (sleep|eat|breathe|function|cope|live|survive|exist|bear|stand it|take it|go on)
  (it|that|this) (hurts|hurt|stings|stung|kills me|killed me|is killing me|destroys me|tears me) | (hurts|hurt|hurting|wounds) (me|my feelings) | (break*|broke*|shatter*) my heart | my heart (break*|ache*|hurt*|sinks|shatter*|broke)
  (it|everything|place|life|world|days?|nights?|here) (is|are|was|gets|got|feels|feel|felt|goes|turns|been) (all)? (lonely|empty|dark|cold|unbearable|meaningless|pointless|torture|agony|hell|gr?ey|gray)
  how ${MISERABLE} i (get|am|feel|was|have been) | ^ (lonely|empty|lost|miserable) | (part|piece) of me (dies|breaks) | i have (nobody|no one|nothing|no (purpose|reason)) | i hate (it|when) | my tears`;
