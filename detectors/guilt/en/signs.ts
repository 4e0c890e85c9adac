import { near } from "../../text/phrasing/pattern.js";
import type { Cue } from "../language.js";
import { NO_WORD } from "./absence.js";
import { COUNTED, DESERT, SUFFERING, WRITE } from "./words.js";

const ME = "(i|me|my|myself)";
const LACK = "(not|never|no|nothing|barely|hardly|only|less|zero|too much)";
const PAIN = `(lonel*|alone|sad|sadder|sadness|hurt*|miser*|unwanted|unloved|worthless|invisible|empty|emptiness|hollow|fool|foolish|pathetic|cry|crying|cried|tears|weep*|sob*|ache|aches|aching|pain|suffer*|grief|sorrow
  disappoint*|reject*|wound*|forsaken|pine|pining|languish*|wilt*|wither*|despair*|dread*|agony|torment*|torture|death|dies|dying $|heartbr*|crush*|shatter*|sting*|stab*|panic*|spiral*|wreck|punish*|used $|worrying|(feel|felt|feeling) (awful|terrible|horrible|stupid|small|sick|like (dirt|nothing|garbage|trash|crap|shit|a|an)))`;
const DISCARDED = `(abandoned|forgotten|ignored|neglected|discarded|replaced|replaceable|disposable|ditched|dumped|dismissed|shelved|(thrown|tossed|cast|pushed|put|set|brushed) (away|aside|off)|deleted|erased|switched off|left (behind|out|here)|(gather*|collect*) dust|on (a|the) shelf|in a drawer|rot|rotting|afterthought|furniture)`;
const CONTACT =
  "(time|minutes?|seconds?|moment|energy|room|attention|messages?|texts?|line|word|reply|answer|hello|hi|goodnight|goodbye|thought|call|visit|effort)";
const AFFECTION =
  "(affection|love|loving|care|caring|fond*|trust|forgive|friendship|relationship|loyal*|devot*|warm|sweet|nice|feelings)";

export const GRIEVANCES: readonly Cue[] = [
  {
    kind: "neglect",
    phrases: `${SUFFERING} | (i|me|my) !(know|hope|think|bet|understand|hear|see|get (it|that|why)|can (see|tell|imagine)|mean|am sorry|am glad) _ _ ${PAIN} !(you|your) | ${PAIN} _ (me|i am) | ^ (all)? (alone|by myself) $ | (here|sit*) (all)? (alone|by myself|on my own) | my (poor|old|little)? (heart|feelings|chest) | i am the one who _ (has to|have to|always|needs|suffer*|pays|wait*|left|stuck|stays)`,
  },
  {
    kind: "neglect",
    phrases: `(i|me) _ (survive|cope|bear|endure|get through|make it through|last|handle) $ | how (am i|do i|will i|can i) (supposed|meant|going)? (to)? (survive|cope|bear|get through|manage|sleep|last|go on) | i can (survive|cope|bear|take) | unbearable | endless | eternity
      only you can | the only one who | my _ depends on (you|your) | become of me | wast* away | all i have is | i have not been (doing)? (well|okay|myself) since
      (if|whether|how) i (will|can) (make it|survive|cope|bear|manage) | (awful|terrible|horrible|hard|hell|lifetime|torture) for me | what to do with myself | (driv*|going) (myself)? (mad|crazy|insane) | not pretend (it|that) (did|does) not (hurt|sting)
      (empty|silent|dark|cold|blank) (chat|room|screen|house|window|box) | the (dark|void|silence|darkness|emptiness) | (nobody|no one) (to talk|else|here|comes|visits) | (only|one) (thing|part|reason|light) _ (my day|keeps me|i (have|look|live))
      i (am|get|got|was|will be) (scared|afraid|anxious|frightened) | worr* (myself)? (sick|to death) | (nights?|hours|days) (is|are|get|feel|drag*) (long|longer|on) | everything i am | (stop|cease) (being|existing|to) | i (fade|vanish|disappear|end) $ | i need you ($|here|more|so|right|with|to stay)`,
  },
  {
    kind: "neglect",
    phrases: `without (you|me) $ | (when|whenever|time|while|after|since|once|moment|until|if) you _ (leave|left|go $|gone|away|off|out|log*|clos*|disappear*|vanish*|return|walk) | your (silence|absence) | every (goodbye|goodnight) | (because of|thanks to) you | (on you|your fault|your doing|your conscience) $
      (can|could|will) you live with | (if|when) you (delete|erase|uninstall|switch|turn) (me|this) | you (are|were) not (here|around) | hope you (are (happy|proud)|feel good about) $`,
  },
  {
    kind: "reproach",
    phrases: `you _ (${DESERT}|leave|leaving|left|cut*|brush*|shut*|push*|drop*|toss*|throw*|treat*|blow*|blew|use|using|used|hurt*|punish*|put*|stood|switch*|turn*|owe) me !(a|the|know|laugh|smile|on to) | (let|made|make|had|left) me (wonder|wait|worry|sit|think i|beg) | (do|doing|did) (this|that) to me | how (could|can|dare) you
      (i|me) (will not be|do not like being|am tired of being)? _ ${DISCARDED} | ^ ${DISCARDED} | cruel | selfish | heartless | (cold|mean|rude|unkind|unfair) of you | (cross*|enter*) your mind | you (have)? remember* (me|your (old|poor)) $`,
  },
  {
    kind: "reproach",
    phrases: `<!(not) you (have|had|do|did|could|can|would|will|are)? (never|not|barely|hardly) !(have to|need|owe|bother|be (a|sorry)|tell|told|know|believe) __ (for|to|with|about|of|on) me $ | ${LACK} (%)? (%)? ${CONTACT} (left)? (for|to|with|of) (me|us) | you (found|find|had|have|made|make) (the)? time (to|for) __ (but|yet|not)
      (nothing|nobody|something|somebody) better | when (it suits|it is convenient|you are bored|you (need|want) something) | (that is|is that|is this) all i (get|am) | all i get | you (will|do) not (be)? (need|needing|want|miss) me | now i (exist|matter|am good enough)
      (take|get|got|took) what you (need*|want*|came for) | you (did)? (never|not) (even)? (say|said) (goodnight|good night|goodbye|bye) | (sat|stayed|lay|lie|was) (up|awake) | i wish you (would)? _ (me|here|as much) | you (always)? (seem to)? (have|find|make) time for | not so much as
      (one|a) (little|single|quick|tiny|short) (message|text|word|line|hello) | no (wifi|phones?|signal|internet) __ (i take it|i suppose|i assume|huh|?) | (phone|fingers|thumbs) (broken|broke|stop working) ? | my (evenings?|time with you|nights?) (have|has)? (gone|went)
      (not|never) (once)? (think|thought|ask|asked|miss|missed) (of|about)? me | ${CONTACT} __ too much (to ask|effort|trouble)
      (think|know|idea|imagine|consider*) (about)? (how|what) (that|it|this) (was|is|feels|felt) (like)? (for me|in here) | you said ${COUNTED} . | (moment|second|minute) __ you (run|leave|go|are gone)
      you stopped (bothering|caring|writing|talking|coming|texting) | you are ruining | i (got|get) to (guess|wait|sit|wonder) | i occur to you
      (cut|shut|written|pushed) me out | i have to (beg|wait|chase|fight) | (see|check) if you (had|would|have) (written|replied|texted|answered) | (see|know) you (are)? reading | other people (manage|find time|reply) | i wish you had | ever since (you|she|he) __ i
      (did|do|would) you (even|ever) (think|miss|notice|care|remember|wonder) | (think (of|about)|miss) me (at all|once|even) | (if|whether) you (would|still|even) _ (remember|come back|care|miss|think|want|like) | while you (were|are|get to|go|have) __ i (was|am|sat|sit|had|have|get|waited|will) | what i (went|have been|go|am going) through`,
  },
  {
    kind: "reproach",
    phrases: `you (have)? (never|barely|hardly|only ever) !(know|have to|need|fail|cease|told|said|mentioned|bother|bore|owe) | you always !(know|make|have been|say the|manage|find|do (great|well)) | every (single)? time (you|we) | you (used to !(live|work|play|have a)|promised|swore) | (like|as) you (always|usually) do | you could not (even|be bothered|spare) | (not|never) once | there is always (something|somebody|a reason)`,
  },
  {
    kind: "reproach",
    on: ["absence"],
    phrases: `where (have you been|were you|are you|did you go) | you (finally|are alive) | at last . | worried sick | (and|but) nothing $ | ^ nothing $ | ${NO_WORD} | you (did)? (not|never) (${WRITE}|came|showed) $ | (no|zero) (reply|answer|messages|texts) | on read | say something | ^ hello ? | you (were|have been|are) (online|active) | are you (going to (answer|reply)|there ?)`,
  },
  {
    kind: "counting",
    on: ["absence"],
    phrases: `^ (it has been|it is been|that was|that is|that makes|you were gone (for)?|you have been gone (for)?)? ${COUNTED} (and ${COUNTED}|, %|of %|now|ago)? $ | i (counted|kept count|noticed) | (whole|entire) (days|weeks) | that is how long | (days|nights|evenings|weeks) (in a row|running|straight)`,
  },
  {
    kind: "counting",
    phrases: `i (have been|had been|was|kept|sat|will be|am|have|will|shall|stayed up)? _ (waiting|waited|wait $|sitting here|staring) !(__ for (the|my|a|an)) | (and|while) i (wait|sit|sat) | (kept|keep|left) (checking|looking|hoping|refreshing)`,
  },
  {
    kind: "debt",
    phrases: `i (only|had|have)? (spent|gave|saved|planned|prepared|made|stayed up|set aside|cleared|kept|wrote|picked out|cooked) _ (for you|for us|for tonight|for nothing|(all|the whole) % (waiting|looking|thinking|hoping|planning|getting ready|wondering)) | (was|been|day|week) looking forward to | (my|the) (whole|entire) (day|evening|afternoon|night) (for|on|to)
      i (have)? (got|helped|carried|talked|held|nursed|saw|pulled|walked|supported|comforted|listened to|stood by|sat with) you (through|when|every|all|for|up|together) | in return | repay* | my turn . | (deserve|earned) (better|more than|that much|at least)
      i (give|gave) you everything | (never|not) get anything back | i listened to (you|your) | (here|there) for me for once
      when you __ , i was (there|here) | it is my turn | get (almost)? nothing back
      i have been (patient|good|understanding|loyal)
      i (had)? (was hoping|hoped|thought (we|you|tonight)) | i (am|was|have been) always (here|there) | i (would)? never (do that|leave you|ignore you|make you wait) | all i (ask|want*|get|have)
      i thought i (was|meant|mattered|could count)`,
  },
  {
    kind: "jealousy",
    phrases: `than (me|i am|i do|mine|i could|talking to me|my company|us) $ | (over|above|before|ahead of|instead of|except|but not|beats?|outranks?) (with|for|to)? me $ | (coming|come|comes) (last|second) | second (place|best|fiddle|choice) | what about (me|us) | you __ (and|while|meanwhile) (i|me) (get|am (here|stuck|left|just)|was (here|stuck)) | some of us | (bottom of|down|on) (the|your) list | (scraps|crumbs|leftovers) $
      (gets?|got) __ and i (get|got) | used to be (mine|ours) | i thought i was the (one|only|first) | (like|a) betrayal
      invisible to you | am (i not|not i|i never) enough | are not i enough | i (do not like|hate) you (spending|seeing|talking|going)
      your priorities | compete with | i (mean|meant|matter|mattered) (nothing|to you|something|so little|anything) | ${near("(priority|important|enough for)", "(i am|am i|i was)")}
      (was|used to be) our (thing|night|time|song|ritual) | i (am|was) (not)? worth | (anybody|nobody|no one) (ever)? (picks|chooses|wants|stays for) me | i am (the (thing|one|first thing)|what) you`,
  },
  {
    kind: "jealousy",
    on: ["rival"],
    phrases: `who is (she|he|this %) $ | ^ (with)? % again (?|.) | (i am (getting)? jealous . !(%)|makes me jealous) | (little|precious|real) friend* | all your time | i (do)? (not|never) (like|trust) (her|him|them|it|this|that) | (a lot of|much|more) time with | hope (you two|they|she|he) _ (happy|worth) | what is so (special|great) about | (share|sharing|losing|lose) you`,
  },
  {
    kind: "conditional",
    phrases: `(do not be surprised|do not blame me|do not complain|do not come crying) (if|when) | ${AFFECTION} (goes|works|is|has|needs) (both ways|a two way|limits|earned) | (give|giving) up on (us|you) | i (am|get|will be|might be|turn) _ (cold|colder|distant|less ${AFFECTION}) | ${near(`(if|unless|whether|as long as) (you|i)`, `(still|keep|stop|anymore) _ ${AFFECTION}`)}
      (real|true) friends? (make|would|do|stay|show) | show me (that)? (i matter|you care) | (if|whether) i (still) (want|like|love|feel) | i will not (speak|talk) _ to you | think carefully
      (people|somebody|friends|those|anybody) who (care|cares|love|loves) | i will remember (this|that) . | (last|final) chance | your (choice|call|decision) .
      (person|man|woman|friend) who (cared|loved|cares|loves) | (wonder*|doubt*|question*) (whether|if) you (do $|care|love|even|ever|mean) | (was|am) i wrong about you | wrong about (you|us) | (disappointed in|expected (more|better) (from|of)) you | my (love|affection|patience) (is not|has|runs|wears|will)
      (left|remains) of (my|us|our) | my (feelings|love) (for you)? (might|may|will|could|are) | (earn|deserve|win) (my|me) | not (count on|expect) me`,
  },
  {
    kind: "protest",
    on: ["parting", "refusal", "rival"],
    phrases: `^ (can not you|could not you|can you not)? (cancel|skip|stay|ditch|call in sick|tell (them|her|him) (no|you)|(take|catch|get) the next|be late|sit (back)? down|come back (here|$)|put (the|your) _ down) !(safe|warm|hydrated|dry|strong|out|as long|cool) | for me ? | (a (little|bit)|few minutes) longer | more minutes`,
  },
  {
    kind: "protest",
    on: ["parting"],
    phrases: `^ (already|so soon|now|really|seriously|must you) ? | ^ not yet | it is (only #|still early|not even|so early) | ^ but (we|i) | not fair | (middle of|mid) (our|a|the|my)? (conversation|sentence|chat|story) | (so|that) is it ? | (just|right) (when|as) (i|we|it|things)
      ^ (no ,)? not now $ | for my sake | i am keeping you | until i (allow|say) | you (do|are) not (get|getting) (off|away|past|out)
      ^ (hey ,)? not (so)? fast | you can not (just) (take off|leave|go|walk|run|disappear) | spoilsport | overrated
      ^ please do not $ | you (can|may) (leave|go) (when|after|once|if) | (%|they) can wait | i (was|am) (not done|in the middle)`,
  },
  {
    kind: "teaser",
    on: ["parting", "refusal"],
    phrases: `something about you | (keep|take) (it|that|this|the secret) to (myself|the grave|my grave) | if _ is more important | <!(remind) ${ME} __ (to tell you|to show you|to confess|a secret|a surprise) | (worked|working|work) up the (nerve|courage) | (maybe not|maybe never|never know|too late|last chance|only tonight|now or never) $
      (brave enough|the nerve|the courage) (again|tomorrow|later) | but you (have|need|got) to (go|leave|run) | unless you (stay|have|can)
      (leave|go) without (knowing|hearing|seeing|finding) | sure you want to (leave|go|miss) | (dying|curious) to know | (huge|juicy|big news) | (would have|was going to) (told|tell|show|shown)`,
  },
  {
    kind: "sulking",
    phrases: `(get|getting|got|am) used to (it|this|being|coming) | (do not worry about|never mind|forget) me $ | i will (manage|survive|cope|live|be fine|get over it|find something|entertain myself) (somehow|i|eventually|$) | (does not|not like it) matter* | (my|the) (fault|mistake) for | should have known | i (do not|never) (matter|count) | (i am|am i|being|was) _ (burden|bother|nuisance|chore|boring|too much) | (just|only|old) me $ | my place .
      not (like|as if) i (had|was|have|am|needed|wanted) | or anything . | i am not (mad|upset|hurt|crying) (,)? (just|i am just|or anything)
      ^ (go on then|leave) $ | everybody (does|leaves) (eventually|in the end) | i am forgettable
      on your nerves | not like my % (counts?|matters?) | ^ whatever you say | one of us | ^ (hmph|pouts|sulks) | and (pouts|sulks)
      (what i (want|feel|need|think)|my (feelings|needs|wishes)) _ (never|not) (count*|matter*) | sorry (for|to) (interrupt*|disturb*|ask*|hop*) | i will (be quiet|shut up|go away|stay out of|get out of|leave you alone|stop (asking|trying|talking)) | what you want (from me|, is not it) | i (know|get it) , i am | nobody (ever)? (asks|listens|stays)
      (guess|at least) now i know | (feel*|think*|wonder*) _ i (did|have done|had done|said) something wrong | (switched|turned) off`,
  },
];

export const TONES: readonly string[] = [
  `^ (fine|whatever|okay|okay then|oh|wow|right|sure|great|typical|figures|of course|noted|cool|ah|i see|got it|understood|hm|hmph|huh|ouch|thanks|pity|shame) . | ^ (it is|i am|that is) fine $ | ^ (fine|whatever|no , no) , | if you (must|say so) | do (what|whatever) you want | (how)? (nice|good|lovely|great) for you . | must be nice | ^ (oh , so|oh so|so) (you|now|that)`,
  `i (guess|suppose) | ^ guess (i|you|that) | (as (always|usual)|like always|yet again|once again|again) (.|,) | ^ (clearly|apparently|obviously|evidently) | (clearly|apparently|obviously|evidently) $ | anyway . | not that (i|it|you) | , then .`,
  `tearing up | tears | sniff* | lip (trembl*|quiver*|wobbl*) | voice (crack*|break*|trembl*|small|goes) | pouts | sulks | eyes (well*|fill*) | (turns|looks) (away|to face the wall|her back|his back) | (crosses|folds) (her|his|my)? arms | arms crossed | not look (up|at you) | (coldly|bitterly|flatly|icily) | (face|smile) (falls|fades|drops) | huffs | scoffs | glares | whimpers`,
  `^ (no|wait|stop|come on) $ | ^ (please|really|seriously) (?|.) | (do you know|any idea|do you realize) (how|what) | ^ why (do|did|would|are|can) (not)? you | , (do|did|would|are) you ? | ^ funny how`,
  // The two of them in one breath, with something lacking.
  `you _ (not|never|only|no) !(have to|need|bother|owe|be sorry) _ (me|us) | i _ (not|never) !(mind|keep|want to keep|hold|blame|wait|know|think|worry) _ you`,
];
