import { phrase } from "../text/form-patterns.js";
import { ENGLISH, groups, list } from "../text/vocabulary.js";
import { type Frame, fact, type Language, stating } from "./language.js";

const BE = "(?:is|are|was|were)";
const AUX = "(?:do|does|did|is|are|was|were|have|has|had|will|would|can|could|should|shall|am)";
const WH = "(?:what|which|who|whom|whose|where|when|why|how)";
const SOME = "(?:\\S+ ){1,4}?";
const KIND = "(?:what|which)(?: (?:kind|sort|type|line)s? of)?";
const WELL = "(?:well|ok|okay|alright|all right|good|fine|smoothly)";
const PLACE =
  "(?:where(?:abouts)?|(?:in )?(?:what|which) (?:city|town|country|area|region|neighbou?rhood|place|part of \\S+ \\S+))";
const KIN =
  "(dog|cat|puppy|kitten|rabbit|hamster|parrot|horse|sister|brother|son|daughter|wife|husband|partner|girlfriend|boyfriend|mum|mom|mother|dad|father|boss)";
const MY = "\\b[Mm]y (?:(?:little|big|older|younger|new|old) )?";
const I_AM = "\\bI(?:'?m| am)";
const I_HAVE =
  "\\b(?:my|(?:I|we)(?:'ve got| have got| have| own) (?:an?|one|two|three|four|\\d))(?: (?:little|big|older|younger|twin))?";
const TRADE =
  "(?:nurse|teacher|doctor|engineer|developer|programmer|designer|accountant|lawyer|chef|driver|mechanic|electrician|plumber|carpenter|baker|architect|paramedic|pharmacist|librarian|journalist|manager|consultant|therapist|dentist|vet|barista|firefighter|translator|midwife|analyst)";
const THING = "\\b(?:my|the|our) ((?:job |driving |dentist )?[a-z]+(?: appointment)?)";
const WHEN =
  "(?:(?:on|next|this) (?:\\S+day|week|month|the \\d)|tomorrow|at (?:\\d|noon)|in (?:january|february|march|april|may|june|july|august|\\S+ber)\\b)";
const VERDICT =
  "(?:(?:really|so|pretty|very|quite) )?(?:well|great|fine|good|badly|bad|awful|terrible|terribly|amazing|ok|okay|brilliant|boring|a disaster)";
// English has no mark for a verb but its place and its ending.
const PREDICATE = phrase(
  "(?<=(?:^| )(?:you|he|she|they|to|been|still|ever|you are) )\\S+|(?<! (?:the|an?|your|his|her|that|this|of|for|about) )\\S{2,}(?:ing|ed|ly)|(?<=^(?:when|where|why|how \\S+) (?:does|did|will) (?:the|your) \\S+ )\\S+$",
  "g",
);
const NUMBER = phrase(
  "\\S*\\d\\S*|(?:twen|thir|for|fif|six|seven)ty|\\S+teen|one|two|three|four|five|six|seven|eight|nine|ten|years?|months?|since",
);
const SOMEWHERE = phrase("live|living|from|grew|born|based|moved|raised|(?:am|are|is) in|near");

const FRAMES: Frame[] = [
  {
    ...fact(
      "job",
      `where(?= (?:do|is it that) you work$)|what is it (?:that )?you do(?= for|$)|what(?= (?:do|does) (?:you|he|she|your \\S+) do(?: for (?:a living|work|a job)| professionally| work wise|$))
    |what(?= is your (?:\\S+ is )?(?:day )?(?:job|profession|occupation|line of work)$)|${KIND} (?:work|job|field|profession)(?= (?:do|does|are|is))
    |how(?= (?:do|does) ${SOME}(?:make|earn) (?:a|your|his|her) (?:living|money))|what(?= (?:do|does) ${SOME}work as)|what(?= (?:is it )?you do for (?:a living|work))|${KIND} industry(?= (?:do|are) you)`,
      phrase(
        "i am (?:an?|in)|work|working|job|teach|i (?:do|run|drive|build|make|write|design|sell|manage|fix)|is an?|retired|unemployed|freelance",
      ),
    ),
    twoSided: true,
  },
  fact(
    "origin",
    `${PLACE}(?= ${AUX} ${SOME}(?:from|grow up|raised)(?: |$))|${PLACE}(?= you (?:grew up|are from))|what is your home ?town|where is your home ?town`,
    SOMEWHERE,
  ),
  fact(
    "home",
    `${PLACE}(?= (?:do|does|are|is) ${SOME}(?:live|living|based|located|call home)(?: |$))|where is home(?: for you)?|${PLACE}(?= you live)`,
    SOMEWHERE,
  ),
  fact(
    "birthday",
    `(?:when|what (?:day|date))(?= (?:is|were|was|do) ${SOME}(?:birthday|born)$)`,
    phrase(`${NUMBER.source}|birthday`),
  ),
  { ...fact("age", `how old|what age|what(?= is ${SOME}age$)`, NUMBER), complete: false },
  {
    ...fact(
      "name",
      `what(?= (?:is|was|are) ${SOME}(?:names?|called|named)(?: of|$))|what(?= (?:do|did|should) (?:you|i) (?:call|name) )|(?:does|do|have)(?= ${SOME}a name$)|what name`,
      phrase("called|name|named|call|(?:he|she|it|that) is \\S+$"),
    ),
    complete: false,
  },
  fact(
    "hobby",
    `what(?= (?:do|does) ${SOME}(?:do|doing) (?:for fun|(?:in|with) your (?:free|spare) time|outside of work))|what (?:are your )?hobbies|^(?:do you have |have you got |got )?any hobbies|how(?= do you ${SOME}your (?:free|spare) time)`,
    phrase("i (?:\\S+ )?(?:like|love|play|enjoy|go|do|read|paint)|mostly|\\S+ing"),
  ),
  fact(
    "relaxing",
    `(?:how|what)(?= (?:do you|helps you) (?:\\S+ ){0,4}(?:relax|unwind|wind down|de stress|switch off|decompress|recharge))`,
    phrase("i \\S+|mostly|\\S+ing"),
  ),
  fact(
    "music",
    `^${KIND}(?= music (?:do|are) you)|^what(?= do you (?:like |love |enjoy )?(?:to )?listen(?:ing)? to$)|^what is your taste in music`,
    phrase("listen|like|love|mostly|into"),
  ),
  fact(
    "study",
    `what(?: subject)?(?= ${AUX} you (?:study|studying|major|majoring))|what(?= (?:is|was) your (?:major|degree|subject))`,
    phrase("study|studied|studying|major|degree"),
  ),
  {
    ...fact(
      "favourite",
      `(?:what|which|who)(?= ${SOME}favou?rite)|(?:what|which|who)(?= (?:\\S+ ){0,3}do you (?:like|love|enjoy) (?:\\S+ ){0,3}(?:best|most))|(?:do you have|have you got|got) (?:a|any)(?= favou?rite)`,
      phrase("favou?rite|love|like|probably|definitely|be|say"),
    ),
    complete: false,
  },
  fact(
    "allergies",
    "^(?:are you allergic to (?:anything|something)|(?:do you have |have you got |got )?any allergies|do you have allergies)$",
  ),
  fact(
    "siblings",
    "^(?:(?:do|did) you (?:have|grow up with)|have you(?: got)?|(?:you )?got|any|how many)(?: any)? (?:siblings|brothers? (?:or|and) sisters?|sisters? (?:or|and) brothers?)(?: do you have| have you got)?(?: or are you an only child)?|^are you an only child(?: or .*)?",
    phrase("brothers?|sisters?|only child|twin|just me"),
  ),
  { ...fact("breed", "what breed(?: of)?|what (?:kind|sort|type) of(?= (?:dog|cat) )"), complete: false },
  {
    name: "duration",
    timeless: true,
    pattern: phrase("(?:for )?how long|since when|(?:for )?how many (?:years|months|weeks|days|hours)"),
    answer: NUMBER,
  },
  {
    name: "price",
    timeless: true,
    pattern: phrase(
      `^(?:how much|what)(?= ${SOME}(?:cost|pay|charge)(?: |$))|^how much(?= ${BE} )|^how expensive|^what ${BE} the (?:price|cost)`,
    ),
    answer: NUMBER,
  },
  {
    name: "distance",
    timeless: true,
    pattern: phrase("^how far(?: away)?|^what (?:is the )?distance|^how many (?:miles|kilomet(?:er|re)s|km)"),
    answer: NUMBER,
  },
  {
    name: "topic",
    timeless: true,
    pattern: phrase(
      `^what(?= ${BE} (?!you |so )${SOME}(?:about|on)$)|^what(?= are you writing ${SOME}(?:about|on)$)|^what (?:${BE} (?:the|your) )?(?:topic|subject|plot|premise)`,
    ),
  },
  {
    name: "acquaintance",
    lasting: true,
    timeless: true,
    twoSided: true,
    pattern: phrase(
      `^(?:how|where)(?= did you (?:\\S+ ){0,3}(?:meet|get to know))|^how(?= do you (?:two )?know (?!that|if|when))`,
    ),
  },
  {
    name: "transport",
    timeless: true,
    pattern: phrase(
      `^how(?= (?:are|will|do) you (?:going to )?(?:get|getting|travel|travell?ing) (?:to|there|home))|^(?:are|will) you(?= ${SOME}by (?:car|train|bus|plane) or)`,
    ),
  },
  fact(
    "chronotype",
    "^are you (?:more (?:of )?)?an? (?:morning person|early (?:bird|riser)|night (?:owl|person))(?: or .*)?",
    phrase("owl|morning|early|night"),
  ),
  fact(
    "household",
    "^do you live (?:alone|by yourself|on your own|with (?:anyone|someone))(?: or .*)?|^who do you live with",
    phrase("alone|with|own"),
  ),
  {
    name: "beginning",
    lasting: true,
    timeless: true,
    pattern: phrase(
      "^how did you (?:first )?(?:get (?:into|started (?:with|in|on)|interested in)|start|take up|discover)|^what (?:first )?(?:got you (?:into|started (?:with|in|on)|interested in)|made you (?:start|take up)|drew you to)",
    ),
  },
  {
    name: "highlight",
    timeless: true,
    pattern: phrase(
      "^what (?:is|was|has) (?:been )?(?:the|your) (?:(?:best|nicest|favou?rite) (?:part|bit|thing|moment)|highlight|high point)|^what did you (?:like|enjoy) (?:the )?(?:most|best)",
    ),
  },
  {
    name: "news",
    timeless: true,
    pattern: phrase(
      `^(?:(?:is there|has there been|have you had) )?any (?:news|word|updates?|reply|response|answer)|^(?:(?:have|did) you )?(?:hear|heard) (?:anything|back|from)|^(?:has|have|did)(?= ${SOME}(?:(?:get|got|gotten) back to you|repl(?:y|ied)|respond(?:ed)?|answer(?:ed)?|(?:write|written|text|texted) back)$)`,
    ),
  },
  {
    name: "weather",
    timeless: true,
    complete: true,
    pattern: phrase("^(?:what|how) is the weather|^what is it like outside"),
  },
  {
    name: "sleep",
    timeless: true,
    complete: true,
    pattern: phrase(
      `how(?= (?:did|have|would) ${SOME}(?:sleep|slept))|how (?:was|is) your (?:night|sleep)|^(?:did you |have you |you )?(?:manage to |get to )?(?:sleep|slept) ${WELL}|^(?:did you |were you able to )(?:manage to )?(?:get|have) (?:a good night is|a good|some|any|enough|much)(?: good| decent)? (?:sleep|rest|night)`,
    ),
  },
  {
    name: "reading",
    timeless: true,
    complete: true,
    pattern: phrase(
      `^(?:what|which)(?: book| novel)? (?:are you|have you been) reading|^(?:are you |been )?reading (?:anything|any books?)(?: good| interesting)?`,
    ),
  },
  {
    name: "travel",
    timeless: true,
    complete: true,
    pattern: phrase(
      "^(?:(?:do you have|have you got|got) )?any (?:(?:travel|holiday|vacation) plans|(?:trips|holidays) (?:planned|coming up|booked))|^are you (?:going|travell?ing|heading) (?:anywhere|away|somewhere)|^are you planning (?:a|any) (?:trips?|holidays?|vacations?)",
    ),
  },
  {
    name: "plans",
    timeless: true,
    complete: true,
    pattern:
      phrase(`^(?:(?:do you have |have you got |got )?any|what are your)(?= \\S+ plans$)|^how (?:are|will) you (?:going to |planning to )?(?:spend|spending)|^(?!.* for (?:dinner|lunch))(?:what (?:are|is) (?:your|the)|(?:do you have|have you got|have you made|have you|got|you got) (?:any|some)|any|what)(?: big| fun| nice| exciting)? plans?|^(?:what|(?:(?:do you have|have you got|got) )?(?:anything|something))(?= (?:\\S+ ){0,4}(?:planned|lined up|in store|on the agenda)(?: |$))
      |^(?:what are you (?:doing|up to|getting up to|going to do|planning(?: to do| on doing)?)|what will you (?:do|be doing)|(?:are you )?(?:doing|up to) anything)(?= (?:\\S+ ){0,3}(?:weekend|tonight|tomorrow|later|evening|holidays?|\\S{3,6}day)$)`),
  },
  {
    name: "doing",
    complete: true,
    pattern: phrase(
      "^what (?:are|did|have) you (?:been )?(?:(?:get |getting )?up to|doing|do|done)(?! (?:about|with|to|when|if|for|before|after|as)(?: |$))",
    ),
  },
  {
    name: "mind",
    timeless: true,
    complete: true,
    pattern: phrase(
      "what (?:is|has) (?:been )?(?:on your mind|going through your (?:head|mind))|what are you thinking(?: about)?$",
    ),
  },
  {
    name: "trouble",
    timeless: true,
    complete: true,
    pattern: phrase(
      "what (?:is|has) (?:been )?(?:bothering|troubling|worrying|weighing on) you|what is (?:wrong|the matter)$",
    ),
  },
  {
    name: "eaten",
    timeless: true,
    complete: true,
    pattern: phrase(
      "^(?:(?:have|did) )?(?:you )?(?:\\S+ to )?(?:eaten|eat|(?:had|have|get|grab|grabbed)(?= (?:some |any )?(?:breakfast|lunch|dinner|food|(?:anything|something|a bite) to eat)))(?! you)",
    ),
  },
  {
    name: "meal",
    pattern: phrase(
      `what(?= ${AUX} (?:you (?:going to )?(?:have|having|eat|eating|make|making|cook|cooking) )?for (?:breakfast|lunch|dinner|supper))|what is on the menu|what (?:is|are) (?:the|your) plans?(?= for (?:dinner|lunch))|^what are you (?:going to )?(?:cook|cooking|eat|eating|making|having)(?= tonight)`,
    ),
    complete: true,
  },
  {
    name: "nervous",
    timeless: true,
    pattern: phrase(
      "^(?:are you|do you|you) (?:feel |feeling |getting )?(?:at all )?(?:nervous|anxious|worried)|^(?:feeling |getting |any )?(?:nervous|anxious|nerves)",
    ),
  },
  {
    name: "eager",
    timeless: true,
    pattern: phrase("^(?:are you |you )?(?:getting |feeling )?(?:excited|looking forward)"),
  },
  { name: "feeling", pattern: phrase("^how (?:do|are|did) you feel(?:ing)?(?= about)") },
  {
    name: "opinion",
    timeless: true,
    pattern: phrase(
      "^what (?:do|did) you (?:think|make) (?:of|about)|what (?:is|are) your (?:opinion|take|thoughts|view)",
    ),
  },
  {
    name: "wellbeing",
    timeless: true,
    complete: true,
    pattern: phrase(
      `^how (?:are|have) you(?: been)?(?: (?:doing|feeling|holding up|keeping))?(?= (?:today|tonight|this|now|right|these|lately)|$)|^how (?:is it going|are things(?: going)?|is life|is everything|do you feel)(?: with you)?(?= (?:today|tonight|this|now)|$)|^(?:are )?you (?:doing |feeling )?(?:ok|okay|alright)(?= today|$)`,
    ),
  },
  {
    name: "better",
    timeless: true,
    complete: true,
    pattern: phrase("^(?:(?:are|do) you )?(?:feel|feeling|doing) (?:any |a bit |a little )?better"),
  },
  {
    name: "how",
    pattern: phrase(
      `^how(?= (?:did|does|would) ${SOME}(?:go|turn out|work out)(?: |$))|^how(?= ${SOME}(?:went|turned out)$)|^how did you (?:get on|do)(?= (?:at|in|on|with) )|^how(?= (?:${BE}|has|have) (?!you |i |we ))|^(?:did|is|has)(?= ${SOME}(?:go|going|gone) ${WELL})|^did you have a (?:good|nice)|^(?:was|is)(?= ${SOME}(?:any good|good|ok|okay|alright|(?:feeling|doing|any|getting) (?:any )?(?:better|ok|okay))$)|^what(?= was ${SOME}like$)|^how (?:did|do) you (?:like|find)|^(?:did you (?:enjoy|like)|(?:do you like|are you (?:enjoying|liking))(?= (?:the|your) ))|^how are you (?:liking|finding|enjoying)`,
    ),
  },
  {
    name: "have",
    lasting: true,
    timeless: true,
    pattern: phrase(
      "^(?:do you (?:have|own)|have you(?: got)?|(?:you )?got|are there|any)(?= (?:\\S+ ){0,2}(?:siblings?|pets?|kids?|child|children|dogs?|cats?|car|partner|girlfriend|boyfriend|allergies|tattoos?|animals|brothers?|sisters?)(?: at home| of your own| yourself)?$)",
    ),
  },
  {
    name: "like",
    lasting: true,
    pattern: phrase("^(?:do you (?:like|enjoy|love)|are you (?:into|a (?:big )?fan of|fond of))"),
  },
  {
    name: "taste",
    lasting: true,
    pattern: phrase(`^${KIND}(?= \\S+ (?:do you (?:\\S+ )?(?:like|enjoy|listen|read|watch|prefer|love)|are you into))`),
  },
];

export const en: Language = {
  vocabulary: ENGLISH,
  periphrases: [
    [/^how did (.+) (?:take (?:it|the news)|respond)$|^what was (.+) is reaction$/, "how did $1$2 react"],
    [/^how many (?:times|days) (?:a|per|each) \S+|^how regularly/, "how often"],
    [/^have you got(?= an? | any )/, "do you have"],
    [/^(?:what|which) (university|uni|college|school) did you (?:go to|attend|study at)/, "where did you go to $1"],
    [
      /^what (?:is making|has got|has|makes) you (?:so |this |feel )*(worried|anxious|nervous|stressed|sad|upset|angry|scared)/,
      "what are you $1 about",
    ],
    [/^what (?:is|was) it that /, "what "],
    [/^what is it like(?= \S+ing| at | in )/, "how is it"],
    [/^what (?:is|was) the story (?:of|behind) (?=how|why)|^how is it that (?=you \S+ed)/, ""],
    [/^how (?=you (?:\S+ ){0,3}(?:met|got to know))/, "how did "],
    [
      /(?<=^how did you (?:\S+ ){0,4})(?:met|got to know|(?:first )?cross(?:ed)? paths|find each other|(?:get|end up) together)/,
      "meet",
    ],
    [/^how much time|^what length of time|^(?:for )?how many (?:minutes|nights)/, "how long"],
    [
      /^what (?:is|was) (?:behind|the (?:thinking|motivation|cause) (?:behind|for|of))|^what (?:caused|prompted|motivated|pushed)(?: you)?/,
      "why",
    ],
    [/^(?:how much|what) did (.+) (?:set you back|come to)$/, "how much did $1 cost"],
    [/^(?:how much|what) did you (?:spend|shell out|fork out) (?:on|for)/, "how much did you pay for"],
    [/(?:anything|something|a bite) to eat (?:at|for) (?:midday|noon|lunch(?:time)?)/, "lunch"],
    [/^what (?:is|will be) (?:your|the) destination/, "where are you going"],
    [/^what (?:name do you go by|do (?:people|they) call you)/, "what is your name"],
    [/^what (?:day|date) does (.+) fall on$/, "when is $1"],
    [/^how do you (?:pay the bills|earn your keep)/, "what is your job"],
    [/^what (?:work|job) did you do/, "what did you do"],
    [/^(?:would you like|do you feel like|do you wanna|want) (?:to )?/, "do you want to "],
  ],
  leadIn:
    /^(?:(?:so+|and|but|o+h+|a+h+|omg|lol|(?:ha)+h?|ugh|oof|yay|nice|cool|yeah|sorry|right|speaking of which|a+w+|wow|quick question|random question|i (?:would love|want|am dying|have|need) to (?:know|hear|ask)|i (?:have been|keep|am) wondering|(?:do you )?mind (?:if i ask|me asking|telling me)|let me (?:know|ask)|hey|hi|well|ok|okay|anyway|also|now|btw|by the way|wait|hm+|say|then|honestly|please|just curious|out of curiosity|remind me|(?:can|could|may) i ask(?: you)?|(?:can you |could you )?tell me|i (?:was )?wonder(?:ing)?|i am curious|(?:do you know|have you (?:decided|figured out)|did you (?:decide|find out)|any idea)(?= wh| how))(?: |$))+/,
  interrogative: phrase(`^(?:(?:in|at|for|since|with|on|to) )?${WH}|^whereabouts|^${AUX}|^any|^anything|^got`),
  tag: phrase(
    `^(?:right|ok|okay|yeah|yes|no|huh|eh|hm+|you know|you see|see|deal|promise|correct|remember|really|seriously|for real|no way|${AUX}(?: not)? (?:it|you|he|she|they|we|i|that|there)(?: not)?|do not you (?:think|agree)|(?:is|was) (?:not )?that right)$`,
  ),
  rhetorical:
    phrase(`^(?:guess what|(?:do )?you know what|who (?:knows|knew|cares|does not|would not|would have)|why not|what can i say|can you (?:believe|imagine)|how (?:cool|great|cute|crazy|good) is that|is not (?:that|it)|what if)
    |^(?:\\S+ )?(?:i|you|he|she|they) (?:just |already )?(?:asked|asks)|my (?:last )?question`),
  prompt: phrase(
    `^(?:so |and |now |but |please )?(?:tell me|remind me|i am curious|i would love to (?:know|hear)|i was wondering) ${WH}`,
  ),
  promptWord: /tell me|remind me|curious|love to|wondering/i,
  unmarked: phrase(`^(?:${WH} (?:\\S+ )?)?${AUX} (?:you|your)|^how (?:was|did|is) (?!i |that )\\S+`),
  particles: phrase(
    "just|tho|tbh|lol|haha|altogether|in total|honestly|truly|precisely|specifically|personally|perhaps|maybe|by any chance|at all|ever(?= (?:hear|get|find|manage))|finally|(?:that )?you mentioned|you (?:told me|were telling me) about|if i may ask|if you do not mind me asking|in the first place|in the world|on earth|actually|exactly|again|anyway|anyways|then|though|even|really|yet|already|by the way|btw|so far|these days|nowadays|originally|currently|usually|normally",
    "g",
  ),
  questionWords: {
    why: phrase(
      "why|how come|what (?:made|makes|led|prompted|inspired|drew|convinced|brought) you|what for|what (?:is|was) (?:the|your) reason",
    ),
    where: phrase(`^(?:to )?${PLACE}`),
    when: phrase("^(?:at |on |since |until |by )?(?:when|what time|(?:what|which) (?:day|date))"),
    "how many": phrase("how (?:many|much)"),
    "how often": phrase("how (?:often|frequently)"),
    who: phrase("^(?:\\S+ )?(?:who|whom|whose)"),
    what: phrase(
      `^(?:in |at |for |with |on |to )?${KIND}|^(?:have|did) you (?:pick|picked|choose|chosen|(?:decided?|settled?) on)(?= an? )`,
    ),
    how: phrase("^(?:for )?how"),
  },
  subordinate: phrase("^(?:or|if|because|after|before|since|that|with|without|for|when (?:you|it|he|she))"),
  aside: phrase(
    "^(?:if (?:i|you do not mind|that is)|or (?:is (?:it|that)|not|are you still|do you not)|when you (?:\\S+ ){0,2}(?:minute|moment|sec)|(?:can|could|may) i ask (?:you )?something)",
  ),
  predicates: (_, forms) => forms.match(PREDICATE) ?? [],
  frames: FRAMES,
  implied: {
    job: list("living work job profession occupation professionally wise line earn make money day field"),
    origin: list("come grow raised hometown"),
    home: list("live based located call home"),
    birthday: list("birthday born celebrate"),
    age: list("age turn"),
    name: list("name call give"),
    hobby: list("leisure hobby spend like outside work"),
    study: list("study major degree subject university"),
    favourite: list("favourite like best most absolute eat watch"),
    acquaintance: list("meet know first"),
    transport: list("travel car train bus plane"),
    "how many": list("people guests arrive expect"),
    relaxing: list("relax help like recharge decompress"),
    music: list("music listen like"),
    sleep: list("sleep night"),
    plans: list("plan lined store agenda spend interesting"),
    price: list("cost pay charge"),
    topic: list("write"),
    news: list("reply back hear"),
    weather: list("outside"),
    siblings: list("family"),
    have: list("home"),
    eager: list("feel"),
    who: list("arrive join"),
    eaten: list("eat food bite proper"),
    meal: list("eat make cook dinner"),
    nervous: list("feel"),
    why: list("make want"),
    breed: list("own"),
    what: list("choose aim"),
    how: list("things good okay better feel turn like treating coming along holding recovering"),
    taste: list("like listen read watch prefer"),
    duration: list("take last year stay town visit"),
    when: list("start leave place happen scheduled due expect"),
  },
  entailed:
    groups(`book read, music listen, series watch, film watch see, food cook eat, language speak know, instrument play musical,
    sport play, game play, car drive, gift buy give, holiday travel spend, medicine take remember, water drink enough, coffee take drink like,
    tea drink like, appointment book schedule, university study attend, colour paint, school attend, outfit wear, birthday celebrate,
    meet first, walk take, break take, arrive safe safely, plant water, doctor see visit appointment, suitcase pack, bag pack,
    dentist see visit appointment, party invite, breakfast eat, lunch eat, dinner eat cook, hurt feel, rest take, job day, offer take accept`),
  phrases: (
    [
      ["brothers? (?:or|and) sisters?|sisters? (?:or|and) brothers?", "siblings"],
      [
        "(?:get|got|gotten) (?:a|the) chance to|(?:get|got|gotten) a?round to|(?:have|had) (?:a chance|time) to|end(?:ed)? up|by the way|in the end|at the moment|these days|so far|at all|if i may ask|after all|at home$|for you$|of yours|all time|of all time|all day",
        "",
      ],
      [
        "(?:hear|heard) (?:anything )?(?:back )?from|(?:get|got|gotten) back to you|(?:any )?(?:news|word) from",
        "reply",
      ],
      ["get in touch|got in touch|reach(?:ed)? out", "contact"],
      ["(?:given?|gave)(?= (?:\\S+ ){1,2}a (?:call|ring))", ""],
      ["(?:get|got) to know", "meet"],
      ["(?:get|got) (?:into|started with|interested in)|t(?:ake|ook) up", "start"],
      ["work(?:ing|ed)? out", "exercise"],
      ["job interview", "interview"],
      ["free time|spare time", "leisure"],
      ["each other|one another|you two|you guys", "you"],
      ["(?:get|getting|got) off(?= work| ?$)|knock off|(?:leave|leaving|get out of)(?= work)", "finish"],
      ["ma[dk]e it(?= to)", ""],
      ["(?:leave|left)(?= (?:the|your) (?:job|choir|band|team|club|company))", "quit"],
      ["(?:like|love) to eat|(?:thing|things) to eat", "food"],
      ["(?:like|love) to (?:read)|thing to read", "book"],
      ["(?:work|job) wise|at work", "work"],
      ["pick(?:ed)? up", "collect"],
      ["(?:is |are you )?(?:coming|going) (?:along )?with(?: you)?|joining you", "with"],
      ["show(?:ed|n)? up|turn(?:ed)? up|get there|got there|(?:been )?delivered", "arrive"],
      ["(?:get|got) back(?! to)|(?:come|came|coming|be) back", "return"],
      ["g[ai]ven? up|drop(?:ped)? out", "quit"],
      ["wind down|de stress|switch off", "relax"],
      ["sort(?:ed)? out|taken? care of", "fix"],
      ["hand(?:ed)? in|turn(?:ed)? in", "send"],
      ["(?:wake|woke|get|got) up", "wake"],
      ["make it home|made it home", "get home"],
      ["(?:giving|causing) you (?:trouble|pain|grief)|bothering you|acting up|playing up", "hurt"],
      ["look(?:ing)? after", "mind"],
      ["is it that(?: is)?|(?:over )?there$|where you are", ""],
      ["it(?= (?:still )?(?:rain|snow|cold|warm|hot|sunny)\\S*)", ""],
      ["on your own|by yourself", "alone"],
      ["coming(?= to| on)|come(?= to)", ""],
      ["best friend", "bestie"],
      ["for a living", ""],
      ["know how to", ""],
      ["get (?:on|along)(?: well)?", "getalong"],
      ["(?:while|when) you are (?:away|gone)", ""],
      ["(?<=^does your \\S+ )know$", "told"],
      ["(?:new |your )place$", "flat"],
      ["driving (?:test|exam)", "licence exam"],
      ["(?<=(?:get|got) (?:\\S+ ){1,2}\\S+ing )done", ""],
      ["(?<=^(?:did|will) you )get(?= your \\S+ for)", "buy"],
      ["a couple$|dating$|going out$|seeing each other", "together"],
      ["(?<=is )(?:verdict|diagnosis)|have to say", "say"],
      ["(?<=(?:turn|switch)\\S* (?:\\S+ ){0,2})off", "stop"],
      ["(?<=(?:turn|switch)\\S* (?:\\S+ ){0,2})on", "start"],
      ["(?<=(?:keeping|keeps|kept) you )up|from sleeping", "awake"],
      ["(?:your )?first day", "start"],
      [
        "(?<=results )back|of your own|in mind|these past few days|some time|a (?:little )?(?:moment|minute) to|(?:remember(?:ed)?|tried|try)(?= to| \\S+ing)",
        "",
      ],
      ["(?:to )?these parts|around here|this way$", ""],
      ["fresh air|out of the (?:house|flat)|outdoors", "outside"],
      ["wrap(?:ped)? up", "finish"],
      ["(?:find|found|figured?) out", "learn"],
      ["(?:go|went|gone|going) (?:to (?:bed|sleep))|turn(?:ing)? in$", "sleep"],
      ["sign(?:ed)? up", "register"],
      ["ma[dk]e up(?= with)|patch(?:ed)? things up", "reconcile"],
      ["(?:drinker|lover|fan)(?= or|$)", ""],
      ["person(?= or|$)|more of", ""],
    ] as const
  ).map(([pattern, word]) => [phrase(pattern, "g"), word]),
  times: {
    tomorrow: phrase("tomorrow", "g"),
    yesterday: phrase("yesterday|last night", "g"),
    evening: phrase("tonight|this evening", "g"),
    morning: phrase("this morning", "g"),
    today: phrase("today", "g"),
    now: phrase("(?:right )?now", "g"),
  },
  finite: phrase(`^(?:\\S+ ){0,4}${AUX}`),
  past: phrase(
    "did|was|were|^(?:\\S+ ){0,2}(?:have|has|had) (?!(?:you|he|she) got)(?:\\S+ ){1,4}(?:\\S+ed|been|done|gone|seen|heard|taken|eaten|told|spoken|made|had|found|sent|written|read|bought|gotten|got|come|met|left|slept|chosen|given|won|lost|run|drunk|thought|paid)|made|got(?= you)|happened",
  ),
  future: phrase("will|going to(?! the| a | your)|planning|plan to|next"),
  resultative: phrase("^(?:is|are|has|have|did) (?:\\S+ ){1,5}(?:done|finish|finished|ready|fixed|arrived?|here)"),
  asksHour: phrase("what time"),
  begins: phrase("start\\S*|begins?|leaves?(?= |$)(?! work)|departs?|opens?|take off"),
  ends: phrase("finish\\S*|ends?(?! up)|over$|arrives?|get (?:in|off|back)|lands?|closes?"),
  ongoing: phrase(
    "(?:is|are|been) (?:\\S+ ){1,3}(?<!(?:the|your|an?) )\\S{2,}ing|would|could|should|want|think|feel|need",
  ),
  aboutSelf: phrase(`^(?:\\S+ ){0,2}${AUX} i`),
  aboutUser: phrase("you|your"),
  userSubject: phrase(`${AUX} you|^you`),
  userActs: phrase(`${AUX} you`),
  userReceives: phrase(
    "^(?:\\S+ )?did (?:he|she|they)|(?:say|said|tell|told|give|gave|send|sent|ask|asked|call|called|text|texted)(?: to)? you",
  ),
  conjunction: new RegExp(` (?:and|or) (?=${WH} ${AUX} )`),
  negation: phrase("not|never"),
  pronoun: phrase("he|she|him|her|his|they|them|their|it"),
  personal: phrase("he|she|him|her|his"),
  demonstrative: phrase("(?:that|this|there)(?= (?:\\S+ you|feel|go|like|mean)|$)|^\\S+ (?:is|was|does|did) that"),
  nounPhrase: phrase(
    "(?:my|your|our|the|an?) (?:(?:new|little|big|old|older|younger|best|first|second|job) )*(\\S+)",
    "g",
  ),
  decisive: list("later worst before after else other another next last first more most less least without against we"),
  light:
    list(`yet finally exactly currently originally usually normally typically generally lately recently kind sort type
    manage managed able go going goes gone went end eventually decide decided fun nice exciting special big little new
    specifically anyways nowadays mostly anything something thing things stuff got gotten mind ask will can may might
    tend bit make head heading headed along ahead whole actual proper properly overall upcoming planning plan hoping thinking trying
    lovely sweet poor dear exact particular roughly approximately possibly successfully properly real truly main mainly current own able chance
    intend gonna supposed happen curious wonder sound like earlier ever`),
  synonyms:
    groups(`call ring phone rang rung, reply answer respond response, talk speak spoke spoken chat, tell told say said,
    buy bought purchase, start begin began begun, finish complete done, choose pick chose chosen settle,
    film movie, job work, dog puppy pup, cat kitten kitty, mother mum mom, father dad, grandmother grandma granny gran,
    grandfather grandpa, child children kid, pet animal, boss manager, colleague coworker, doctor gp doc, flat apartment,
    holiday vacation trip travel journey getaway, exam test, dinner supper, food dish meal cuisine, medicine medication meds pills tablets,
    song track tune, series show, colour color, favourite favorite, presentation pitch, fix repair mend, meet met,
    take took taken, eat ate eaten, drink drank drunk, see saw seen, find found, send sent submit, write wrote written,
    leave left depart, hear heard, make made, feel felt, think thought, pay paid, learn learnt, run ran jog, like enjoy love prefer,
    want wish, nervous anxious worried, accept agree, ready prepared, react reaction, okay ok alright, begin commence, pack packing, cheap affordable, sure certain, safe safely,
    happy pleased satisfied glad, look search, try attempt, order ordered, trust believe, hide hid hidden, wait waiting, borrow lend, allergy allergies allergic, bike bicycle, present gift, sore hurt ache painful, scared afraid frightened,
    tired exhausted, sad unhappy, shop store, arrive come came, move relocate, university uni college, hard difficult tough,
    quit resign stop resignation, commute commuting, parcel package, car vehicle, sofa couch, walk stroll, result outcome, email mail, essay paper,
    concert gig, match game, headache migraine head, garden yard, novel book, relax unwind, party celebration, sleep slept,
    sell sold, open unlock, close shut lock, win won, lose lost, cancel postpone, book reserve, study revise, practise practice rehearse,
    clean tidy, cook prepare, get receive, wear wore worn outfit, bring brought, teach taught, swim swam, fly flew flight, drive drove,
    worry concern stress bother trouble, help support, deadline due, exercise workout training gym, house home place, team club, class course lesson,
    girlfriend partner boyfriend, roommate flatmate housemate, neighbour neighbor, photo picture pic, laptop computer, salary raise,
    apply application, decision choice, celebrate mark, recover heal, ill sick unwell, text message, stay remain, hate dislike`),
  vague: list(
    "happen feel think mean say tell talk know want like sure need help sound make else more next try okay ready plan part way",
  ),
  beings:
    list(`mother father sister brother grandmother grandfather aunt uncle cousin son daughter wife husband girlfriend
    boyfriend partner friend boss colleague neighbour neighbor dog cat doctor dentist landlord parents niece nephew granddaughter grandson baby
    roommate teacher coach rabbit horse`),
  routines:
    list(`day morning afternoon evening night week weekend work shift school class gym training run walk commute breakfast lunch dinner
    food meeting match sleep weather traffic mood time session therapy yoga practice ride drive today`),
  lasting:
    phrase(`^what do you (?:like to )?do to \\S+|^(?:do you (?:have|own)|have you got) an? (?!minute|moment|sec|second|lot|bit|plan|idea|fever|cold|cough|temperature|\\S*ache|appointment|break|meeting|busy|free|big|long)\\S+$|^how do you (?:\\S+ )?(?:relax|unwind|take|get to|know|commute)|^(?:do you prefer|are you (?:more|an? \\S+ (?:person|or)))|^how many years|^(?:what|which) (?:\\S+ ){1,2}do you (?:play|speak|drive|support|teach|have|work|use)|^who do you live|^where (?:is|will) the (?:wedding|funeral|ceremony|reception|conference)|ever|grow up|as a (?:child|kid)|childhood|born|married|allergic|allergies|vegetarian|vegan|languages?|instruments?|breed|middle name|last name|surname|how tall
    |how many (?:\\S+ )?(?:siblings|brothers|sisters|kids|children|pets|cats|dogs)|^(?:how|where|when) did you (?:\\S+ ){0,3}(?:meet|learn|study|get into|get to know|go to (?:school|university|college))
    |^where (?:do(?:es)?|is it that) (?:\\S+ ){1,2}work|^(?:how long have|since when)|^(?:do|can) you (?:play|speak|drive|swim|smoke|live)|what (?:got you into|made you (?:become|choose))|(?:kind|sort|type) of (?:dog|cat|car)`),
  habitual: phrase(
    `^(?:(?:what|which|who|where|when|how)(?: \\S+){0,3} )?(?:do you|does your \\S+) (?!have (?:to|time|a (?:minute|moment|sec)|enough|much|everything|anything)|get|know|mean|remember|fancy|mind|plan|reckon|hear|see|expect|miss|hurt|ache|look|seem|say)\\S+
    |^(?:what|which) \\S+ are you (?:in|on)$|before you|before \\S+ing|when you were|used? to|your first`,
  ),
  momentary: /\b(?:currently|so far|yet|already|these days|just)\b/i,
  measure: phrase("(?<=how )(?:many|much|often|about)"),
  passing: phrase(
    "today|tonight|tomorrow|yesterday|now|lately|recently|still|yet|so far|week|weekend|morning|evening|(?<!(?:your|the) )new|these days|at the moment|currently|part of",
  ),
  user: {
    repeatRequest:
      phrase(`ask (?:me )?(?:that |it |this )?(?:again|later|tomorrow|tonight|in \\S+|after|when|once more|every)|(?:say|send) (?:that|it) again|repeat|come again|pardon|one more time|rephrase
      |what (?:did|were) you (?:just )?(?:ask|say|asking|saying)|what was (?:the|your|that)(?: last)? question|what was that|^(?:sorry |wait )?(?:what|huh|sorry)$|what do you mean
      |(?:did not|could not) (?:catch|hear|get|understand) (?:that|you|the question)|missed (?:that|your)|where were we|check (?:in|on me|back)|keep asking me until`),
    drill: phrase(
      "quiz me|test me|flashcards?|rehearse|mock interview|from the top|start over|practi[sc]e (?:the|my|that|those|again)",
    ),
    change: phrase("new|another|second|moved|moving|switched|changed|quit|got fired|adopted|other one"),
    introduces: phrase(
      "new|another|other|second|also|too$|as well|next|bought|ordered|booked|(?:got|found|saw|have|had|started|watched|watching|reading|making|made|joined) (?:an?|some|this)",
    ),
    looksBack: phrase("\\S{2,}[^e ]ed|was|were|had|did|went|got|saw|met|took|made|done|over|back from|out of"),
    name: /(?<=\p{Ll} )\p{Lu}\p{Ll}|^(?!She|They|Just|You)\p{Lu}\p{Ll}{2,} (?:\p{Ll}+ed|came|rang|said|told)\b/u,
    evasion: phrase(
      `rather not|not (?:now|telling|sure|saying)|(?:do not|not) (?:want|feel like|know)|no idea|dunno|idk|later|another time|long story|never mind|nevermind|brb|hold on|hang on|one sec|got to (?:go|run)|secret|guess$|^(?:anyway|btw|by the way|wait|ugh|omg|pass|skip|sorry)|something else|change the subject|none of your|good ?night|bye|no comment|good question|let me think`,
    ),
    hesitation: /^(?:(?:o+h+|a+h+|u+m+|u+h+|hm+|well|ha(?:ha)*|lol|honestly|actually|oh man|easy)(?: |$))+/,
    pointsBack: phrase(
      "^(?:he|she|they|his|her|it (?:is|was|went)(?! (?:\\S+ )?(?:raining|snowing|late|cold|hot|freezing))|that (?:would|will) be)",
    ),
    outcome: phrase(
      "^(?:i|we) (?:\\S+ )?(?:passed|failed|won|lost|got (?:it|the|an?)|did|nailed|loved|liked|hated|think|met|paid)",
    ),
    statements: [
      stating(`${THING} (?:is|starts|leaves) ${WHEN}`, "When is your $1?"),
      stating(
        `\\bI(?:'ve got| have) (?:an?|my) ((?:job |driving |dentist )?[a-z]+(?: appointment)?) ${WHEN}`,
        "When is your $1?",
      ),
      stating(`${THING} (?:went|was) ${VERDICT}\\b`, "How was your $1?"),
      stating(
        `${THING} (?:cost|was) (?:me )?(?:[$£€]\\d|\\d+ ?(?:euros?|dollars|pounds|quid|bucks))`,
        "How much did the $1 cost?",
      ),
      stating(`\\bslept (?:${VERDICT}|like a )`, "How did you sleep?"),
      stating(
        "\\b(?:had|ate|made) (?!nothing|something|time|plans)(?:\\S+ ){1,4}for (breakfast|lunch|dinner)",
        "What did you have for $1?",
      ),
      stating(
        "\\b(?:making|cooking|having) (?!something|people|friends)(?:\\S+ ){1,4}(?:for dinner|tonight)",
        "What are you having for dinner?",
      ),
      [
        /\b(?:going|flying|off) to \p{Lu}\S+ (?:\S+ ){0,3}(?:for|on) (?:my |our |a )?(?:holiday|vacation)/u,
        "Where are you going on holiday?",
      ],
      [/\bI(?:'?m| am) reading ["\p{Lu}]/u, "What are you reading?"],
      stating(
        "\\bI(?:'ve been playing| play) (?:the )?(?:piano|guitar|violin|cello|drums|flute|bass|saxophone|trumpet)",
        "Which instrument do you play?",
      ),
      [/\b(?:moved|relocated) to \p{Lu}/u, "Where do you live?"],
      stating(
        `\\bI work as\\b|\\bmy job as\\b|(?:${I_AM}|\\bbeing|^as) an? (?:\\w+ ){0,2}${TRADE}\\b|\\bI teach \\w+ at\\b`,
        "What do you do for a living?",
      ),
      stating("\\bI work (?:at|for) ", "Where do you work?"),
      [
        /\b(?:(?:[Ii]|[Ww]e)(?:'ve been| have been|'m| am)? (?:live|living|based) (?:in|near)|[Hh]ere in) \p{Lu}/u,
        "Where do you live?",
      ],
      [/\b[Ii](?:(?:'?m| am| come) (?:originally )?from| grew up (?:in|near)) \p{Lu}/u, "Where are you from?"],
      stating(
        `(?:${I_AM}|\\bI (?:just )?turned) [1-9]\\d(?= years old| now| last| today| yesterday| and\\b|[.,!]|$)`,
        "How old are you?",
      ),
      stating("\\bmy birthday(?: is|'s) (?:on|in|the)\\b", "When is your birthday?"),
      stating(
        `(?:${I_AM} studying|\\bI study) (?!for|at|in|with|all|now|right|a |the |hard|late|today|tonight)\\w`,
        "What do you study?",
      ),
      stating(`${I_AM} (?:\\w+ )?allergic to`, "Do you have any allergies?"),
      stating("\\bmy (?:all-time )?favou?rite (\\w+)(?: is|'s| has to be)", "What is your favourite $1?"),
      stating("\\bis my (?:all-time )?favou?rite (\\w+)", "What is your favourite $1?"),
      stating("\\bmy name(?: is|'s) ", "What is your name?"),
      stating(`${I_HAVE} (?:brother|sister)|${I_AM} an only child`, "Do you have any siblings?"),
      stating(`${I_HAVE} (?:dog|cat|puppy|kitten|rabbit|hamster|parrot)s?\\b`, "Do you have any pets?"),
      stating(`${I_HAVE} (dog|cat)s?\\b`, "Do you have a $1?"),
      stating(`${I_HAVE} (?:son|daughter|kid|child|children)s?\\b`, "Do you have any children?"),
      [
        new RegExp(`(?:${MY}|\\b[Oo]ur )${KIN}(?:,? (?!I\\b)\\p{Lu}\\p{Ll}|(?:'s name is| is called| is named) )`, "u"),
        "What is your $1's name?",
      ],
      [new RegExp(`\\ban? (?:\\w+ )?${KIN},? (?:called|named) \\p{Lu}`, "u"), "What is your $1's name?"],
      stating(`${MY}${KIN}(?: \\w+)? lives in `, "Where does your $1 live?"),
      stating(`${MY}${KIN}(?: \\w+)? (?:works as|is an? ${TRADE})`, "What does your $1 do for a living?"),
      stating(`${MY}${KIN}(?: \\w+)? (?:is|(?:just )?turned) \\d\\d?(?= years| now|[.,!]|$)`, "How old is your $1?"),
    ],
    unreal: /\b(?:if|wish|imagine|pretend|used to|would|dreamt|thinks?|never)\b/i,
    yesOrNo: phrase(
      "^(?:\\S+ )?(?:yes|yeah|yep|yup|no|nope|nah|sure|never|none|of course|only|just)|^(?:an?|one|two|three)|^i (?:do|have|am|can|did)(?: not)?$",
    ),
    selfDescription: phrase(
      "^(?:\\S+ )?(?:i|we) (?:mostly |usually |really )?(?!(?:just|am|are|got|was|were|had|need|can|will|should|forgot|lost|feel|went|think|wish|hate|have to|did|want|miss|\\S+ed)(?: |$))\\S+",
    ),
    fullClause: phrase(`${AUX}|i|you|it|my|lol|haha|hm+|ok|okay|hi|hey|look|so`),
  },
};
