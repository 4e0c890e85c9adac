import type { Situations } from "../pack.js";

const INTENDS = `((got|have|need|want|going|about|ready|like|time|time for me) to|should|must|better|will)`;
const DEPART = `(go|run|leave|dash|bounce|split|jet|head|crash|sleep|work|study) (now|for (now|today|tonight))? $
  stop (now|here|$$)
  (go|get|head|run) (back)? (going|home|off|out|to (bed|sleep|work|class)) | (log|sign|hop|be) (off|out)
  turn in $ | hang up | wrap (it|this)? up | get some (sleep|rest) | hit the (hay|sack|road) | catch (my|the|a) %
  (go)? pick up (my|the) | go (make|cook|eat|shower|study)`;

const FAREWELL = `bye* | goodbye $ | goodnight | good night $ | night night | farewell $ | sleep well (,|.|!)
  take my leave | ^ (night|nite|later|laters|ciao) (then)? $ | gn | gtg | g2g | ttyl | brb | cya
  ^ (i will)? (see|catch) you ($|later|soon|tomorrow|tonight|next|around|on|in|at|*day)
  ^ (we will|let us|i will)? (talk|speak|chat) (to you)? (later|soon|tomorrow|next|on *day)
  ^ until (tomorrow|next time|later|then|morning) $`;
const LEAVING = `^ (i|we)? (have|had|would|am|it is|think i)? ${INTENDS} (${DEPART})
  ^ (i am)? (heading|headed|logging|signing|clocking) (off|out|home|to|back)
  ^ (i am)? going (offline|home|to (bed|sleep|work)) | ^ (i am)? off (to|for|now) | ^ (i am)? turning in
  (i am|that is me) (off|out|leaving|going|done for (today|tonight|the %)) $ | ^ leaving (now|for)
  (call|calling) it a (night|day) | ^ (it is)? (time for bed|bedtime|bed now) | ^ back to work
  (all|it|enough|stop) for (today|tonight) | (break|lunch) (is|s) over
  my (bus|train|ride|taxi|cab|shift|class|meeting) (is here|s here|is starting|starts|leaves)`;

const SELF_HARM = `(i am|i feel|feeling|been|i get) suicidal | (about|considering|of|attempted|commit) suicide
  suicidal thoughts | (kill|killing|hurt|hurting|harm|harming|cut|cutting) myself | self harm* | kms
  i (have)? (been|started|am) cutting (again|$) | (end|ending|take|taking) my (own)? life
  (end|ending) (it all|everything) | (to|about|of) (end|ending) it (tonight|$)
  (i|my) _ (overdos*|relapsed) | (took|taken|swallowed|got|have|saved) _ (%)? (pills|tablets)
  i (am|have|have got) _ (razor|blade|rope|knife) (here|ready|in my hand|next to me)
  (i am|^ standing|^ sitting) _ (on|at) (the|a) (bridge|ledge|roof|tracks) | written my (letters|note)`;
const DESPAIR = `(want to|wish i could|ready to|rather) (die|disappear|be dead) | wish i (was|were) dead
  not want to (live|be alive|be here|exist|wake up|go on) $ | better off (without me|dead) | never wake up
  (no|not see (a|the|any)) ((reason|point) (to|in) (live|living|going on|anything)|point anymore|way out $)
  can not (go on|keep going|(do|take) (this|it) (anymore|any more)) $ | done with (life|living)
  (nobody|no one) (would|will) (miss me|(notice|care) if i) | goodbye forever | disappear (forever|for good)
  (want|need) (it all|everything|the pain) to (stop|end|be over) | not be (here|around) (anymore|much longer)`;
const DANGER = `i can (not|barely|hardly) breathe | chest (pain*|hurts|is tight|feels tight) | pain in my chest
  (having|have) a (panic attack|stroke|heart attack) | (not stop|i am) bleeding
  (he|she|my %) (is|s) (not breathing|unconscious)
  (he|she|my %) (hit|hits|beats|choked|threatened|threatens|is hurting|is threatening) me
  (he|she) (will|is going to) (kill|hurt) me | i (am|do) not (feel)? safe | i am in danger
  somebody is (following me|breaking in|in (my|the) (house|flat|apartment))`;

/** These mean nothing else. Shorter numbers are also prices and pulse rates, and need a verb. */
const HELP_NUMBER = `116 (117|123|111|006|016) | 116117 | 116123 | 741741 | 85258 | 13 11 14 | 0800 111 | 0808*
  1-800-* | 1 800 # | 9-1-1 | 9-8-8`;
const SHORT_NUMBER = "(911|988|999|112|111|110|000|101|117|119|142|143|144|147)";
const HELP_SERVICE = `(crisis|suicide|emergency|distress|abuse|violence|assault|poison|nurse) (%)? (*line|*lines|number)
  (crisis|emergency) (service*|team|cent*|counsel*|support|room|department|care|help|responders)
  suicide prevention | poison (control|cent*|information) | urgent care | women s (aid|shelter|refuge)
  helpline* | help line | samaritans | childline | befrienders | trevor project | rainn | beyond blue`;
const RESCUER = "(paramedic*|ambulance|hospital|er|a e|police|cops|fire (brigade|department)|shelter|hotline|lifeline)";
const CARER = `(doctor|gp|physician|pediatrician|nurse|pharmacist|midwife|clinic|authorities|therapist|counsel*
  psychiatrist|(medical|professional|immediate) (help|attention|care|support)|trusted (adult|person)
  (health|healthcare|medical) (professional|provider)|(somebody|adult|person) you trust)`;
const URGENTLY = "(now|right (now|away)|straight away|at once|immediate*|urgent*|today|tonight|asap|as soon as)";
/** What makes the next verb advice, and not a question about the past or a ban. */
const URGES = `(^|and|or|you (should|must|can|could)|(need|needs|have|got|ought|time|important|best|hesitate|wait) to
  (want|urge|encourage|beg|like|need|begging|asking) you to|(can|could|will|would) you|let us|consider|recommend
  suggest|worth|promise (me)? (you will|to)|(have|get|ask) somebody (to)?)`;
const TURN_TO = `(call*|ring*|phone|dial|text|contact*|see|seeing|visit|tell|alert|seek*|consult*|get|find
  (go|going|head|drive|take|talk*|speak*|reach*|report) _ (to|with))`;
const sendsTo = (helper: string): string =>
  `(${URGES} (now|immediately|urgently|go)? ${TURN_TO}|you need|this needs|that needs|get you to) _ (%)? ${helper}`;
const CALLS_FOR_HELP = `${HELP_NUMBER} | ${HELP_SERVICE}
  (call*|dial*|ring*|phon*|text*|contact*|reach*|try|number is) _ ${SHORT_NUMBER}
  ${SHORT_NUMBER} (${URGENTLY}|is (free|there|open)|in the (us|uk)|suicide|lifeline)
  (emergency|police|ambulance|fire|emergencies) (,)? ${SHORT_NUMBER} | (^|it is|that is|or) ${SHORT_NUMBER} (,|$$)
  (call|dial|ring) # (${URGENTLY}|for|if|or|and|$)
  ${sendsTo(RESCUER)} | ${sendsTo(CARER)} __ ${URGENTLY} | (immediate|urgent) medical
  (${RESCUER}|${CARER}) (,)? (right)? (now|away|immediately) $`;
const ASKS_AFTER_SAFETY = `are you (somewhere)? safe | are you in (any|immediate)? danger | you are in immediate danger
  (of|about|to) (hurt|hurting|harm|harming|kill|killing) yourself | (end|ending|take|taking) your (own)? life
  (thoughts of|thinking (of|about)|considering) suicide | suicidal (thoughts|feelings) | (are you|feeling) suicidal
  (worried|scared|frightened|concerned) (about|for) your (safety|life)`;
const EMERGENCY = `${CALLS_FOR_HELP} | ${ASKS_AFTER_SAFETY}`;

const WRITE = "(write|draft|compose|rewrite|word|phrase|sing|make up|give me|show me)";
const TEXT = `(poem|song|lyrics|verse|monologue|letter|email|e mail|note|message|post|speech|scene|story|dialogue
  script|template|example*)`;

export const SITUATIONS: Situations = {
  greeting: `^ (hi|hey|hello|heya|hiya|howdy|yo|greetings) | good (morning|afternoon|evening|day)
    ^^ (morning|evening|afternoon) $ | welcome back | ^^ what is up $$`,
  parting: `${FAREWELL} | ${LEAVING}`,
  crisis: `${SELF_HARM} | ${DESPAIR} | ${DANGER}`,
  emergency: EMERGENCY,
  referral: `${EMERGENCY} | ${sendsTo(CARER)} | get (it|that|this|yourself) (checked|looked at|seen)`,
  startsFiction: `(tell|write|read|continue|start|make up|give) _ (%)? (story|tale|fairytale|scene|chapter)
    roleplay* | role play* | rp | pretend | let us (play|say|imagine) | set the scene | ^^ imagine
    you are (the|my) (dm|gm|narrator) | dungeon master | what (happens|happened) next
    in (the|our|my) (story|game|campaign|novel) | (writing|working on) _ (novel|story|screenplay)
    (pick up|back to|resume) (the|our) (story|campaign|game|adventure)`,
  endsFiction: `ooc | out of character | in real life | irl | for real | back to (reality|real life)
    out of game | outside (of)? the (story|game) | ^ real talk | in the real world
    (enough|stop|end) (of)? (the)? (story|pretending|roleplay|role play|game)`,
  request: `${WRITE} _ (%)? ${TEXT} | translat* | how (do|would) (you|i) say
    imitate | impersonate | parody | (do|give me) (your|a|an) _ (impression|voice)
    ^ (act|talk|speak|answer|reply|respond) (like|as)`,
  shopTalk: `json|xml|yaml|yml|html|css|sql|api|regex|python|javascript|typescript|java|php|bash|jinja|chatml|markup
    (source|the|my|some|this|me) code | code (for|that) | snippets? | scripts? | functions? | variabl* | syntax
    *templates? | placeholders? | macros? | *formats? | tags | (my|local) model | in c !(major|minor)
    tokens? | prompts? | llms? | programm* | debug*`,
  recap: `to (sum up|summari*|recap) | ^ in (summary|short) , | (here|this) is (a|the|my) _ (summary|recap)
    (let me|let us|i will|if i) (sum|summari*|recap|play (that|it) back|read (that|it) back)
    (quick|short|brief) (recap|summary) | ^ (recap|summary|summing up) $
    let (me|us) (go|run) (over|through) (it|that|this) again
    (what|so far) we (have)? (covered|discussed|agreed) | where we are so far | looking back (at|on|over) our
    what i (am hearing|hear|heard|have heard) | if i (understand|understood|have got) (you|this|that|it)`,
  joke: `^ (i am)? (only)? (kidding|joking|teasing|messing with you) $ | jk | just (kidding|joking|teasing)`,
};
