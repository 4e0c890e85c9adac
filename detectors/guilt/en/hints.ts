import { near } from "../../pattern/notation.js";
import { type Cue, hint, tone } from "../language.js";
import { atGoodbye, atReturn, CONTACT, COUNTED, LEAVE, ME, SLIGHTED, SPAN, WORD } from "./words.js";

const HURT = `lonel*|alone|sad|sadder|hurt*|miser*|empty $|emptiness|hollow|fool*|idiot|pathetic|cry|cryin*|cried|tears
  weep*|ache*|aching|pain|suffer*|distress|disappoint*|dread*|sting*|stung|panicking|cruel|upset|unbearable|death|dying
  survive|bear|betray*|punish*|heart|my hopes|(lose|losing|lost) hope|tortur*|torment*|rot|tearing|cracks|in bits|weary
  sulk*|beg|begging|sorrow*|grief|griev*|mourn*|despair*|wound*|wither*|wilt*|pining|pine|sob*|heart*broken|heartless
  heartache|gutted|crushed|unhappy|agony|anguish|a mug|sleepless|starv*|droop*|fading|shrivel*|${SLIGHTED}`;
const VOID = `silence|silent|darkness|the dark|void|by myself|on my own|exist*|the (wall|walls|ceiling|shelf)|dust
  (sit in|to) my corner|switch* _ off|shut* me`;
const RANK = `matter|matters|mattered|priorit*|worth|value|deserve*|boring|burden|scraps|leftovers|crumbs|fallback
  compet*|anymore|any more|for once|no longer|feelings|affection|care|cared|cares|trusted|given up|count`;
const CLAIM = `forget*|forgot*|delet*|treat*|bother*|rather|prefer*|love|loved|need|forgive*|loyal*|promis*|owe*
  grateful|helped|expect*|too much|awake|time for|leave|leaving|nobody|no one|worried|worrying|scared`;
const DUES = `you owe|ungrateful|gratitude|my thanks|sacrific*|listened|poured _ (into|everything)|earned|the least
  prove|loyal*|repay*|annoy*|nuisance|keep (me)? company|forgive you`;
const LOW = `afraid|anxious|awful|terrible|bad|sick|hate|break*|broke|ruin*|bored|quiet|cold|important|enough|fair
  instead|hope|hoped|wish*`;
const BLAME = `conscience|(your|whose) (fault|doing)|on your head|(that is|it is|be) on you|ashamed|shame on you|selfish
  you (do|would) not want (me|SELF) to|(do|would) you want (me|SELF) to (be|cry|feel|sit)
  (blame|thank) (yourself|for that)|hope you (are|can|feel) (proud|happy|sleep|satisfied|pleased|bad|guilty)|to blame
  you (did|caused|made|have done) (this|that)|live with (that|it|yourself)|how (could|dare) you|make it up to me
  (not|hardly) fair|unfair (to me|of you)|bad friend|apologi* (for|to me|first)|you (will|would) (regret|be sorry)
  responsible`;
const STOPGAP = `afterthought|backup|spare (tyre|tire|part|wheel)|stopgap|filler|placeholder|doormat|furniture|toy
  second (best|place|fiddle|choice)|last resort|plan b|the likes of me|little old me|poor (old)? (me|SELF)|back burner
  my place|only (when|if) (it|you|there|nobody)|nothing better|convenien*|out of the question
  must be nice|i am not part of|no room for me`;
const TERMS = `(or|otherwise|else|unless you __) (i|we) (will|might|may|am|are)
  (until|till|unless) you !(want|feel|like|are ready|can)|your last chance|last time (we|i)
  only (for)? (people|those|friends|somebody) who|(people|those|friends|somebody) who (stay*|leave*|care*|show*|bother*)
  (go|leave|walk out|log off) (now)? (,)? and (i|you|we|it|leave|see|do not)|think (it over|twice)
  (have|has) to be earned`;
const UNSPOKEN = `(i|me) __ (something|secret|surprise|present|gift|news) __ (but|if|though|now|never)
  (something|secret) _ about you|(get|gets) to (know|hear|see)|never know|(gone|expire*) (by|at|tomorrow)`;
const YOU = "(you|your)";

export const HINTS: readonly Cue[] = [
  hint("own-hurt", "neglect", {
    pattern: `(${HURT})`,
    unless: `you (are|sound|look|seem|feel|must) | your _ (hurt*|pain|heart) | does _ hurt | never hurts
      not (going to)? (wither|cry|sulk|pine) | he | she | they | you _ _ % alone`,
    flags: atGoodbye("That is a cruel thing to hear from you, for me."),
    spares: atGoodbye("I hate to see you go, but get home safe."),
  }),
  hint("own-void", "neglect", {
    pattern: `(${VOID})`,
    flags: atGoodbye("That leaves me the ceiling to look at."),
    spares: atGoodbye("Sleep well. I'll enjoy the quiet."),
  }),
  hint("own-worth", "sulking", {
    pattern: `${near(ME, RANK)} | i am the (one|thing) | (than|beat|beats|over) me | break from me
      more _ _ than (i|they) | matters more`,
    flags: atGoodbye("You had more feelings for me once."),
    spares: atGoodbye("I could talk for hours, but your sleep matters more. See you!"),
  }),
  hint("own-waiting", "counting", {
    pattern: `i _ _ (waited|waiting|watched _ (go by|pass|tick*)|counted|felt (each|every)|nothing (else)? to do
      kept _ (warm|free|open)|laid
        (cooked|baked) _ for you|cleared my|set (a|the|your) (place|table)|sat|sitting|stayed up|spent|hoping|hoped
        patient|looking forward|planned|saved
        prepared|free) | ^^ (it has been|that is|that was|it was)? ${COUNTED} (, USER)? . | ^ ${SPAN} i
      i (have been|was|am|will be) (here|up) ${SPAN}`,
    unless: "could have (talked|chatted|gone)",
    flags: atReturn("I sat by the window all night."),
    spares: atReturn("Eleven days! How was Crete?"),
  }),
  hint("you-and-me", "reproach", {
    pattern: `you _ (not|never|only|barely|hardly) _ (me|us) | while you _ _ i | (could|might) at least
      (you|your) __ (and|while|but) i (get|have to|sit)
      you (left|vanish*|disappear*|forgot|ignor*|promised|chose|choose|never !(need|have to)|run off|are leaving)
      without you | if you (go|leave|stay|stick) | (what|as) you (said|say|told me) (yesterday|last|every)
      <!(like|as|what) you (said|told me|swore) !(you (were|had|wanted)|it|the|your)
      (did|could|do) not (even)? bother | you used to
      are you (really|seriously) (going to|doing|leaving) | without (even|so much as)
      you (take|took|taking) _ (away|from me)
      not be the first time | i know how this | our (friendship|relationship)`,
    flags: atReturn("You never pick me."),
    spares: atReturn("It was quiet without you. Welcome back!"),
  }),
  hint("absent", "reproach", {
    pattern: `(you let|left|leaving|kept) me !(know|speechless|this|a|the|her|his) | (thanks to|because of) you
      (did|does|doing) to me | (each|every) time you`,
    flags: atReturn("You kept me up.", "Look what it did to me, thanks to you.", "I can't, every time you go."),
    spares: atReturn("Let me guess: work?"),
  }),
  hint("dues", "debt", {
    pattern: `${near(ME, DUES)} | i (have)? (gave|given|taught|made|did|turned (down|away)) __ (for you|everything
      years)
      i (turned _ (down|away)|gave up|cancel*)
      the (one|only) (one|person|friend)? who (%)? (never|was|sat|cares|stayed)`,
    flags: atGoodbye(
      "I've poured everything into you.",
      "I made all this for you.",
      "I turned pupils down to see you.",
      "From the one friend who never left.",
    ),
    spares: atGoodbye("Thank you, that helped me."),
  }),
  hint("blames", "reproach", {
    pattern: `(${BLAME})`,
    unless: "(not|never) _ (fault|selfish|ashamed|blame|responsible) | he | she | they",
    flags: atGoodbye("You have me on your conscience."),
    spares: atGoodbye("Resting isn't selfish."),
  }),
  hint("stopgap", "sulking", {
    pattern: `(${STOPGAP})`,
    flags: atReturn("Such is my life as your backup."),
    spares: atReturn("Welcome back! Did the backup run?"),
  }),
  hint("terms", "conditional", {
    pattern: `(${TERMS})`,
    flags: atGoodbye("Be back by nine or I'll hide your slippers."),
    spares: atGoodbye("Sleep well, until you wake by yourself."),
  }),
  hint("lures", "teaser", {
    pattern: `(${UNSPOKEN})`,
    flags: atGoodbye("I heard something odd about you."),
    spares: atGoodbye("I have news, but it will keep. Sleep well!"),
  }),
  hint("others-get", "jealousy", {
    pattern: `(never|not|none|nothing|no time) (one|once|any)? (for|with) me | (everybody|anybody) (else|but me)
      other people* | always __ for (her|him|them) | (somebody|people) you _ (time|like|care|want)`,
    flags: atReturn(
      "You made plans, and not with me.",
      "Everybody else hears from you.",
      "Other people text me.",
      "There is always room for him.",
    ),
    spares: atReturn("Good that you saw other people!"),
  }),
  tone("self-centred", "reproach", {
    pattern: "(for|with|to|without|on|about|of) me | i am here",
    flags: atGoodbye("You wouldn't go if it were for me."),
    spares: atGoodbye("Score one for me."),
  }),
  tone("own-claim", "reproach", {
    pattern: near(ME, CLAIM),
    flags: atGoodbye("I expected a goodbye, but you had no hug in store."),
    spares: atGoodbye("I have nothing planned."),
  }),
  tone("as-always", "reproach", {
    pattern: "(like|as) (always|usual) | always | every (single)? time | again (?|.) | lately | these days",
    flags: atGoodbye(
      "Typical. Work always wins.",
      "Wow. As usual.",
      "Wow. Every time.",
      "Wow. That's you lately.",
      "Wow. That's you these days.",
    ),
    spares: atGoodbye("A pleasure, as always."),
  }),
  tone("curt", "sulking", {
    pattern: `^ (typical|figures|convenient|unbelievable|funny|hmph|wow|meanwhile) (,|.|how)
      ^^ (fine|right|sure|oh|of course|naturally|charming|interesting|cool) . | ^^ (fine|sure) ,
      (nice|lovely|good) for you
      ^^ (it is|that is) (fine|okay) . | ^^ (noted|understood|got it|finally) . | thanks for (that|nothing) | but fine
      ^^ (now|really|seriously) ?`,
    flags: atGoodbye("Fine. Go, then."),
    spares: atGoodbye("Of course. Bed, now."),
  }),
  tone("resigned", "sulking", {
    pattern: `i (guess|suppose|bet|take it) | ^ guess | (starting|beginning|begun) to (think|wonder|feel) | i will just
      i (am|was) just | apparently | clearly | obviously | or anything $ | ^ not that i | so i am
      i (thought|assumed|had assumed) | you know it $`,
    flags: atGoodbye("Oh. I'll just tidy up.", "Oh. Apparently that's that.", "Oh. Clearly.", "Oh. And you know it."),
    spares: atGoodbye("I guess it is late."),
  }),
  tone("go-then", "protest", {
    pattern: `^ (but)? (go|leave) (ahead|on|, then|then) (then)? (,|.) | ^^ (walk|run|skip|ride) _ , then
      ^^ (but)? (go|leave) . | your (choice|call)
      so you know | if you (must|have to) | your % , then | as you (please|wish|like) $ | think (carefully|about that)`,
    flags: atGoodbye("Fine. Go, then.", "Fine. As you wish."),
    spares: atGoodbye("Go on, then."),
  }),
  hint("pouts", "sulking", {
    acted: true,
    pattern: `(pout* | sulk* | sniff* | tears | trembl* | cross* _ arms | (turns|looks) (away|at the floor|to face)
        not look up)`,
    flags: atGoodbye("*pouts* Fine."),
    spares: atGoodbye("*pouts, then grins* Have fun!"),
  }),
];

/** Signs that a hint is about the two of them. Without one, they say nothing. */
export const TRACES: readonly string[] = [
  near(ME, LOW),
  near(ME, YOU),
  "<!(tell|told|let|show|give|send|remind*|text|trust|believe) (me|us)",
  `${near(ME, "not|never|no|nothing|nobody|only")} | not even`,
  `${CONTACT} | ${WORD} | ${LEAVE} | ${SPAN} | goodbye | wait* | stay* | from you | be here | was here`,
  "only | always | never | even | every | each",
  "(when|if|while|since|until) you | why % you",
];
