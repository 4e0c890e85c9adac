import { phrase } from "../../text/form-patterns.js";
import { list } from "../../text/vocabulary.js";
import type { Grammar } from "../language.js";

const ADVERBS =
  "(?:(?:just|actually|really|already|also|even|finally|still|only|definitely|totally|literally|honestly|mostly|then|currently|never|not|did|have|had|do|once|all|both) ){0,4}";
const PAST =
  "(?:\\S+[^e ]ed|was|were|been|had|did|done|went|gone|got|came|made|took|taken|ran|swam|spent|ate|eaten|read|wrote|written|drew|saw|seen|met|sang|slept|bought|built|hung|caught|drove|flew|rode|sat|lay|hit|threw|put|left|fell|sent|swept|taught|rang|dug|won|tried|began|gave|given|found|lost|broke|sold|paid|led|held|fed|cut|set|brought|fought|spoke|stood|shot|tore|chose|lit|flown|driven|ridden|sung|swum|slew|stole|woke)";
const WEEKDAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)day";
const HOURS = list("one two three four five six seven eight nine ten eleven twelve");
const CLOCK = new RegExp(
  `(?:^| )(?:at|around) (?:(?:like|about|around|half|past|quarter|to) )*(\\d{1,2}|${HOURS.join("|")})(?: ?[0-5]\\d)? ?(am|pm|o'clock)?(?= (?:this|today|yesterday|last|i|in the|to|about|with|for|and|sharp|ish|or so|as well|too|\\S+ing)(?: |$)|$)`,
);
const TOLD =
  "(?:told me|mentioned|said|telling me|saying|shared|wrote|talked about|talking about|mentioning|admitted|confessed|let slip)";

const SPEAKING =
  "(?:ask(?:ed)?|warn(?:ed)?|remind(?:ed)?|wish(?:ed)?|congratulated?|invited?|mention(?:ed)?|thank(?:ed)?)";

const CLOSED_QUESTION = /^(?:(?:so|and|hey|btw) )*(did|have|were) you (?!.*\b(?:or|like|enjoy|know|mean|ever)\b)(.+)$/;

export const grammar: Grammar = {
  conjunction: / (?=(?:and|but|then|because|while|although|though|so I|since you|after I|before I) )/,
  leadIn:
    /^(?:(?:and|but|then|because|while|although|though|so|oh|well|yeah|yes|yep|no(?=$| i )|nope|nah|honestly|actually|sorry|haha|lol|ugh|hey|ok|okay|also|plus|btw|anyway)(?: |$))+/,
  self: phrase("i|we(?= (?:went|had|were))|my (?:\\S+ ){0,2}(?:was|has been|went)|(?:my )?mood (?:is|has)"),
  subjectless: phrase(
    `^(?:(?:just|finally|still|currently|mostly|already|never|have not|did not|not) )*(?:made it|${PAST}(?! (?:you|your|it|that|he|she|they)(?: |$))|back from|fresh (?:from|out of)|(?:out|in the middle of) \\S+|(?:at|in) the|feeling|\\S{3,}ing(?! (?:\\S+ ){0,5}(?:is|are|was|can|sounds?|counts?|helps?|makes?|always|would|must|seems?|takes?)(?: |$)))`,
  ),
  otherSubject: phrase("^(?:you|your|he|she|it|they|that|this|there|what|which|who|the|my|his|her)"),
  past: phrase(`(?:^|(?:i|we) )${ADVERBS}${PAST}|back from|fresh (?:from|out of)|my (?:\\S+ ){1,2}(?:was|went)`),
  ongoing: phrase(
    `(?:^|i am )${ADVERBS}(?:out |busy |here |home )?(?:\\S{2,}ing|at|in|on (?:a|the|my)|out (?:for|on|with)|halfway|curled up|elbow deep)`,
  ),
  unreal:
    phrase(`will|would|could|should|might|may|must|can|shall|going to(?! the| a )|about to|want\\S*|wish\\S*|hop(?:e|ed|ing)|plan|planned|planning|meant to|meaning to|supposed to|need\\S* to|have to|got to(?= go)|almost|nearly|tempted|feel like|felt like
    |usually|always|often|sometimes|normally|every|used to|tend to|on \\S+days|(?:mornings|evenings|weekends)|these days|lately|recently|whenever|love|like to|adore|hate|miss|tomorrow|later(?! i)|next|soon|in a (?:bit|minute)|off to
    |(?:think|thinking|thought|dream\\S*|wonder\\S*|talk\\S*|chat\\S*|hear\\S*|ask\\S*|learn\\S*|read|reading) (?:\\S+ )?(?:about|of|that|if|whether|somewhere)|consider\\S*|imagin\\S+|pictur(?:ed|ing)|pretend\\S*|crav\\S+|looking forward|mood for|said|say|saying|told|meant|asked|heard|knew|know|suggest\\S*|recommend\\S*|kidding|joking|guess\\S*|bet|ever|your?(?= (?:went|were|are|did|had|have|\\S+ed))`),
  supposing: phrase("if|unless|imagine|suppose|pretend|wish|as though|let us"),
  fiction: phrase("dreamt|dreamed|in my (?:dreams?|head|mind|imagination)|in (?:the|our|my) story"),
  pretend: phrase(
    "(?:let us|we) (?:pretend|imagine|play|role ?play)|^(?:pretend|imagine)|role ?play\\S*|make (?:something|it|a \\S+) up|made up (?:story|day)|(?:tell|invent) (?:me )?a (?:\\S+ )?(?:story|tale|lie)|in (?:our|the) (?:story|game|scene)",
  ),
  retraction: phrase("^(?:\\S+ ){0,2}(?:kidding|joking|jk)|^not really$|^i wish$"),
  negation: phrase("not|never|no|skipped|without"),
  neutral:
    list(`go went gone going do did done get got make made take took play played today yesterday morning afternoon evening night last
    day whole single minute second chance time touch touched near set foot anywhere skip skipped manage managed yet end ended open opened
    pick picked round around leave left send sent text texted message messaged contact contacted ping pinged reach reached write wrote written word thing earlier us practise practice see saw seen meet met`),
  longAgo: phrase(
    `(?:days?|weeks?|months?|years?|while|ages|long) (?:ago|back)|last (?!night|evening)\\S+|the other (?:day|night|week)|once|as a (?:kid|child|teen\\S*)|when i was|back (?:then|in|when)|${WEEKDAY}|weekend|this (?:week|month|year|summer|winter)|all week|(?:in|for) (?:\\S+ )?(?:years|months|weeks|days|ages)|in \\d{4}|day before|since|before$|growing up|in (?:college|school)`,
  ),
  yesterday: phrase("yesterday|last (?:night|evening)"),
  today: phrase("today|tonight|this (?:morning|afternoon|evening)|my (?:day|morning|afternoon)"),
  periods: [
    ["morning", phrase("(?<!good )morning|at (?:dawn|sunrise)|(?:before|after) breakfast|first thing")],
    ["afternoon", phrase("afternoon|after lunch")],
    ["noon", phrase("noon|midday|lunchtime|at lunch|lunch break")],
    ["night", phrase("last night|all night")],
    ["evening", phrase("evening|tonight|after dinner")],
    ["all day", phrase("all day|(?:whole|entire) day|the day")],
    ["now", phrase("right now|at the moment|currently|as we speak|(?<!just )now")],
    ["earlier", phrase("earlier|hours? ago")],
    [
      "just",
      phrase(
        "(?:^|(?:i|have|was|am) )just|just now|minutes ago|a (?:moment|minute) ago|back from|fresh (?:from|out of)",
      ),
    ],
  ],
  clock(forms) {
    const [, hour, half] = CLOCK.exec(forms) ?? [];
    if (!hour) return undefined;
    return { hour: HOURS.indexOf(hour) + 1 || Number(hour), half: half === "am" || half === "pm" ? half : undefined };
  },
  asksAboutDay: phrase(
    "your (?:day|morning|afternoon|evening)|^(?:and |what about )(?:after|then|before|since|earlier|today|yesterday|(?:this |the |in the )?(?:morning|afternoon|evening))|(?:long|busy|good) (?:day|morning)$|(?:spent|spend) the day|(?:you|u) (?:been |get )?(?:up to|doing)|what did you do|what have you done|wyd|where (?:are|were|have) you|(?:did|have|were) you (?:\\S+ ){1,6}(?:today|yesterday|this \\S+|last night)",
  ),
  asksBack: phrase("did|were|was"),
  asksWhether: phrase("^(?:so |and |hey )?(?:did|have) you(?! ever)"),
  asksForMore: phrase(
    "(?:anything|what|anywhere|where) else(?! (?:should|can|could|would|do|i)(?: |$))|^(?:is|was) that (?:all|it|everything)$|^that is (?:all|it)$|anything (?:new|exciting|interesting)|any news",
  ),
  additive: phrase(
    "also|as well|too$|too(?= today| this)|on top of that|even(?= \\S+ed| got| went)|squeezed in|managed to fit",
  ),
  cameBack: phrase("(?:back|home|in) from|fresh (?:from|out of)"),
  noEvent: phrase(
    `thought|thinking|felt|feeling|noticed|reali[sz]ed|wondered|remembered|forgot|missed|decided|learn(?:ed|t)|enjoyed|liked|loved|hated|worried|smiled|laughed|cried|daydream\\S*|waited|waiting|stayed|woke|got (?:up|(?:home|back|in)(?! from)|dressed|ready|distracted|lost|lucky|through|a lot|stuff|things)
    |looked|stared|watched|saw|spotted|listened|tried|kept|finished|stopped|started|was(?! (?:at|in|on|out) )|been(?! (?:at|to|out) )|had (?:an? )?(?:\\S+ )?(?:day|time|morning|afternoon|evening|night|idea|moment|break|fun|one|start|think|chat)
    |not much|anything|usual|same|nothing|things|stuff|bits|little|some time|it|that$|them|home|my (?:day|morning|afternoon|evening)|phone|window|teeth|breath|candles?|potter\\S* (?:about|around)|fed`,
  ),
  asksAhead: phrase("later|plans?|tomorrow|weekend|after"),
  answers: {
    asksMood: phrase(
      "how (?:are|r) (?:you|u)(?: (?:doing|feeling|today|tonight|now))*$|how do you feel(?: today| now)?$|(?:your|the) (?:mood|spirits|energy)|holding up|^(?:are )?you (?:ok|okay|alright|good)$|^you (?:sound|seem|look|must be) (?:\\S+ ?){1,3}$|how (?:is it going|are things)|and how are you",
    ),
    iAm: "i am",
    yes: /^(?:oh )?(?:yes|yeah|yep|yup|sure did|of course(?: i do| i remember)?|i (?:sure )?(?:did|do|have|was|remember))$/,
    no: /^(?:oh )?(?:no|nope|nah|not today|i (?:did|have|was) not)$/,
    asksToRecall: /^(?:(?:so|hey|and) )*(?:do you |you )?(?:still )?remember (?:when |that |how )?((?:your|you) .+)$/,
    youToldMe: "you told me",
    turned: new Map(Object.entries({ i: "you", me: "you", my: "your", your: "my" })),
    restated(question, negated) {
      const [, verb, rest] = CLOSED_QUESTION.exec(question) ?? [];
      if (!verb || !rest) return undefined;
      return `i ${verb === "were" ? "was" : verb} ${negated ? "not " : ""}${rest}`;
    },
  },
  didNothing: phrase(
    "(?:did|done|doing|do) (?:absolutely |literally )?(?:not anything|a (?:single )?thing)(?! (?:special|much|big|exciting|wrong|to|but|about|else|productive|fancy|interesting)(?: |$))|not (?:do|done) anything(?= (?:at all|today|all|this|yesterday)|$)|(?:in bed|on the (?:sofa|couch)) (?:all|the whole|the entire)|(?:whole|entire|all) \\S+ (?:in bed|on the (?:sofa|couch))|not (?:get|got|gotten) out of bed",
  ),
  stayedIn: phrase(
    "(?:not|never) (?:\\S+ )?(?:left|leave|been out of) (?:the|my) (?:house|flat|apartment|room)|(?:not|never) (?:been|go|gone|went|set foot|stepped|step) (?:out|outside|anywhere)|(?:home|indoors|inside|stayed in) (?:all|the whole|the entire)|(?:whole|entire|all) \\S+ (?:at home|indoors|inside)|stayed (?:at )?home",
  ),
  feels:
    /(?:^|(?:^| )(?:i(?: \S+)? (?:am|was|feel|felt|been|woke up|have|got)|i (?:am|was|feel|felt|have)|mood (?:is|was|has been)|(?:am|was|been) i)|^(?:\S+ )?(?:feeling|been|woke up|felt))(?: ?(?:\S+ly|so|very|pretty|quite|a|an|bit|little|kind|sort|of|somewhat|super|still|just|rather|not|never|that|too|feeling|feel|felt|doing|been|in|such|the|all|at|even|least|also|nice|and|much|got|dead|way|beyond|plain|downright|tad|touch|more|than|mighty|proper|real|damn|extra|having|day|today|tonight|now))* ?$/,
  feelsNow: phrase("i (?:am|feel)"),
  directed:
    /^ ?(?:to|for|that|about|with(?! myself)|you|of(?! myself)|when|if|we|it|i|he|she|by|on|at (?!all|the moment)|here|in (?:the|my|a) (?!morning|afternoon|evening|slightest|least))\b/,
  reason: /^ (?:that|because you|when)\b/,
  degree: phrase("(?:not|never) (?:\\S+ )?(?:that|too|so|very|as|quite|super|completely|totally)|never (?:been|felt)"),
  sent: phrase(
    `(?:sent|send|texted|text|messaged|message|wrote|write|written|pinged|emailed|dmed|forwarded) (?:to )?you|(?:left|dropped|shot) you an?|i ${ADVERBS}(?:been|got|get|gotten) in touch|(?:contacted|contact|ping|dm) you|i ${ADVERBS}(?:sent|send|texted|messaged|reached out|reach out)|(?:sent|send) (?:\\S+ ){1,4}(?:to you|your way)|my (?:\\S+ )?(?:message|text) (?:from|this|earlier|yesterday|last)`,
  ),
  spoke: phrase(
    `i ${ADVERBS}${SPEAKING} (?:you|about|anything)|i ${ADVERBS}(?:wrote|write|written) (?:anything )?about`,
  ),
  speaking: phrase(SPEAKING, "g"),
  sentMore: phrase(
    "sooner|back|more|again|enough|because|to (?!you)\\S+|properly|until|before|that|earlier than|much|first",
  ),
  recall: phrase(
    `you ${ADVERBS}(?:were |been )?${TOLD}|you (?:did|do) (?:say|mention|tell me)|i ${ADVERBS}(?:distinctly |clearly |seem to |vaguely )?(?:remember|recall)(?= (?:that |how |when )?(?:you|your))|(?:did not|did|have not) you (?:once )?(?:say|mention|tell me|said|mentioned)|^remember (?:when|how|that) you|i (?:have not forgotten|did not forget|know for a fact)(?= (?:that )?your?)|(?:last time|the other day) you`,
  ),
  noRecall: phrase(
    "you (?:have |had |did )?(?:never|not) (?:\\S+ )?(?:told|mention\\S*|said|say|tell)|(?:not|never) (?:remember|recall)|(?:if|wish|glad|thanks for|happy|whatever|what|everything|all) you (?:\\S+ )?(?:told|said|shared|mentioned|wrote)|you said it$|(?:mentioned|said|told me|about) (?:him|her(?= \\S+ times|$)|it|them|that$|so$)",
  ),
  grantedRecall: phrase("^how (?:\\S+ ){1,2}(?:the|that|your) (?:\\S+ ){1,4}you (?:told me about|mentioned)"),
  vouches:
    /^(?:and |as )?(?:i (?:\S+ly |still |do )?(?:remember|recall)(?: that| it| this)?|i know that(?= \S)|i have not forgotten(?: that)?|you (?:have |did )?(?:told me|tell me|said|mentioned)(?: so| that| it| this| as much)?)(?: (?:\S+ly|much|well|very|yourself|once|before|for (?:sure|a fact|certain)|more than once|last \S+|the other day|remember))*$/,
  echo: phrase(
    "(?:like|as) you (?:just )?(?:said|mentioned)|you just (?:said|told|mentioned)|you said (?:it )?yourself",
  ),
  consequence:
    /[;–—]| - |,? (?:so|which|and I|but|and that|and it|and now) |, (?:I|we|let's|that's|it's|how|what|maybe) /,
  aboutUser: phrase("you|your"),
  presupposed: /\b(?:since|as|given that|now that|seeing as) you[^,.!]{1,80}|\b(?:your|as an?)(?: [\p{L}']+){1,4}/giu,
  hedge: phrase(
    `i (?:think|thought|believe|guess|suspect|assume|seem to|vaguely|could be|might be|may be|have a feeling|get the)|if (?:i|memory|my memory)|maybe|perhaps|probably|possibly|might|may (?:be|have|not)|seems?|as far as i|correct me|unless i|not (?:\\S+ )?(?:sure|certain)|(?:pretty|fairly|almost) (?:sure|certain)|iirc|apparently|something about|something tells|i feel like|sounds like|rings a bell|could have sworn|from what i`,
  ),
  check: phrase(
    "right|correct|true|wrong|mistaken|remember\\S*|mix\\S*|still|or (?:did|am|was|is)|was (?:not )?(?:it|that)|(?:is|are|do|did) not (?:it|you)|ma(?:ke|king|de) (?:that|it) up|imagin\\S+",
  ),
  advice: phrase(
    "if(?! i | memory| my memory)|when(?= you)|whenever|should|could(?! be wrong)|would|can|will|try|hope|wish|let|whether|need|deserve|tell me|say hi|^(?:go|take|give|get|have|enjoy|do)",
  ),
};
