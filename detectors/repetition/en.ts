import { stemmer } from "@orama/stemmers/english";
import { stopwords } from "@orama/stopwords/english";
import { anyOf, groups, type Language, list } from "./language.js";

const IRREGULAR = new Map(
  groups(`can't can not, cant can not, cannot can not, won't will not, ain't is not, let's let us, nothing not anything, nobody not anyone, gonna going to,
    wanna want to, gotta got to, kinda somewhat, im i am, ive i have, youre you are, youve you have, dont do not,
    didnt did not, doesnt does not, isnt is not, thats that is, whats what is, u you, ur your, ya you`).map(
    ([short, ...long]) => [short, long.join(" ")],
  ),
);
const CLITICS = new Map(Object.entries({ m: "am", re: "are", ve: "have", ll: "will", d: "would", s: "is" }));

function expand(word: string): string {
  return (
    IRREGULAR.get(word) ??
    word.replace(/n't$/, " not").replace(/'(m|re|ve|ll|d|s)$/, (_, clitic: string) => ` ${CLITICS.get(clitic)}`)
  );
}

const GAP = "[^.!?\\n]{0,50}";
const SAY = "say|tell|read|send|give|show|write|type|sing|recite|explain|list|paste|post|hear|spell|go over|run|walk";
const START = "(?<=^|[.!?,:;*] )(?:(?:ok|okay|now|and|so|please|just|can you|could you|would you) )*";
const DAY_PART = "morning|afternoon|evening";

export const english: Language = {
  stem: stemmer,
  expand,
  functionWords: [
    ...stopwords,
    ...list(`a one ones something anything someone anyone everything else mine get gets got getting let like want
      around onto upon toward towards across within though although since whether every much many lot`),
  ],
  fillers: list(`really very so just quite truly actually honestly totally absolutely completely definitely certainly
    simply literally seriously genuinely incredibly super pretty rather somewhat bit even still too also now then well
    oh ah aw aww ugh hmm hm um wow hey yeah yes yep ok okay alright please lol haha omg btw anyway maybe perhaps
    probably always ever sometimes often already`),
  fillerPhrases: anyOf(
    "at times|now and then|from time to time|you know(?=[,.!?]|$)|to be honest|by the way|a little bit|of course|for sure",
  ),
  negations: list("not no never nothing nobody nor"),
  details: list(`two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty sixty
    hundred thousand noon midnight monday tuesday wednesday thursday friday saturday sunday january february march
    april june july august september october november december`),
  equivalents: groups(`i you me we us, my your mine yours our, myself yourself, is am are was were be been being,
    have has had, do does did, a an the one single, this that it these those, can could may might, will would shall,
    should must ought, because since as, if when whenever whether, on upon onto, to toward towards into,
    over across, something anything, someone anyone somebody anybody, get gets got getting, each every, much many lot,
    not never no, big large huge enormous massive giant, small little tiny, short brief quick, fast quickly rapidly,
    good great nice lovely wonderful amazing awesome fantastic brilliant excellent, bad awful terrible horrible dreadful,
    hard tough difficult rough challenging, easy simple, happy glad pleased delighted thrilled, sad unhappy,
    tired exhausted drained weary, exhausting tiring draining, scared afraid frightened, nervous anxious worried,
    angry mad furious, calm peaceful, quiet silent, soft gentle, softly gently quietly lightly, slowly gradually,
    important essential crucial vital, normal natural, strange odd weird, brave courageous, beautiful gorgeous,
    cosy cozy snug, whole entire, favourite favorite, colour color, begin start began, finish end, stop quit,
    look glance gaze stare peer, smile grin smirk, laugh chuckle giggle, talk chat speak spoke, say said tell told,
    think thought believe reckon guess suppose, sound seem, want wish like, try attempt, help assist, choose pick chose,
    take took taken grab, make made, feel felt, know knew known, go went gone, come came, see saw seen, find found,
    keep kept, give gave given, bring brought, buy bought, leave left, forget forgot forgotten, lose lost, sit sat,
    remember recall, put place set, close shut, hold held, walk stroll wander, tilt cock, raise lift arch,
    tuck brush, sparkle twinkle glint gleam, shout yell, whisper murmur, need require, deserve earn, fix repair,
    moment minute sec while, break pause rest, holiday vacation, film movie, flat apartment, shop store, sofa couch,
    cup mug, house home, job work, friend pal buddy, child kid children, mother mum mom, father dad, problem issue,
    road path, trip journey, forest woods, sea ocean, story tale, photo picture, gift present, mistake error,
    eyebrow brow, hot warm, cold chilly, tonight evening, feeling emotion`),
  reactions: list(`good great nice cool fine fair enough right true sure exactly agreed agree deal done noted indeed
    thanks thank welcome pleasure anytime problem worries worry sorry course understand understood see hear know make
    sense sound plan idea point call one way bad hard happy love appreciate congrats congratulations proud luck fingers
    crossed job work go ahead thing gotcha roger copy mhm uh huh mm nope kidding doubt bet say said tell listening time
    take keep posted interesting funny sweet kind perfect poor shame sucks ouch god gosh goodness dear damn man mate
    spirit suit help think mean feel hope wait stuff news worse rush bless cheers aye nod smile laugh sigh hug
    bow salute curtsy lord lady sir madam captain boss master mistress majesty highness command wish away`),
  conjunctions: list("and but so because though although while lol haha"),
  subordinators: list("that if when whether how why"),
  sounds: /^(?:h[aeio]+|la|na|da|ba|tick|tock|zz+)$/,
  user: {
    occasion: anyOf(
      `hi+|hey+|hello|hiya|howdy|yo|greet\\p{L}*|good (?:${DAY_PART})|^(?:${DAY_PART}|night|nite|later|back)`,
      "i'?m (?:back|home|here|up|off|out)|back (?:again|now|from)|me again|just (?:woke|got (?:in|home|up|back))",
      "(?:good ?)?bye|farewell|good ?night|gn|ttyl|brb|cya|see (?:you|ya)|talk (?:to you )?(?:soon|later|tomorrow)",
      "(?:got ?ta|got to|have to|need to|must|should) (?:go|run|dash|leave|head|sleep)|(?:to|for) (?:bed|sleep)",
      "bedtime|off to|(?:heading|logging|signing) (?:off|out)|turning in|calling it a|leaving",
    ),
    repeatRequest: anyOf(
      `(?:${SAY})(?= )${GAP} (?:again|once more)`,
      `${START}(?:again|once more|encore|pardon|come again)(?:,? please)?(?=\\?|!|$)`,
      "^(?:(?:sorry|wait),? )?(?:what|huh|sorry)(?=\\?|!|$)",
      "repeat|re-?send|re-?post|recap|summari[sz]e|summary|sum (?:it |that |this )?up|remind me|refresh my memory",
      "one more time|again,? please|word for word|from the top|come again|say (?:it|that) back|after me|back to me",
      `what (?:did|were) (?:you|we|i) (?:just )?(?:say|said|saying|tell|write|suggest|recommend|ask|decide|agree)`,
      `(?:what|how|where|when|who|which)${GAP} (?:did you say|you (?:said|mentioned|told me))`,
      `(?:what|how|where|when|who|which)(?: \\p{L}+)? (?:was|were|did)${GAP} again|what was that|how did (?:it|that) go`,
      `${START}(?:(?:sorry|wait),? )?(?:where|when|what time|who|which one|how (?:much|many|long)) was (?:it|that)(?=\\?|$)`,
      "(?:didn'?t|did not|couldn'?t) (?:quite )?(?:catch|hear|get|see|read) (?:that|it|you|the last|your)",
      "(?:missed|lost|deleted) (?:that|what you|(?:your|the) (?:last )?(?:message|text|part|bit))|wasn'?t listening",
      "(?:forgot|forgotten|can'?t remember) (?:what|how|which) you|you (?:cut|broke) (?:out|off|up)",
    ),
    editRequest: anyOf(
      "re-?write|re-?word|rephrase|proofread|translate|(?:whole|full|final|updated|complete) (?:thing|text|version|list|draft|poem)",
      `${START}(?:correct|fix|check|edit|revise|shorten|polish|change|swap|replace|add|remove|drop|copy|type|spell|quote)`,
      `${START}(?:say|write|read)(?::| this| exactly| out| "|, ")`,
      "make (?:it|that|this) (?:a (?:bit|little) )?(?:more|less|\\p{L}+er|sound|\\d+)|all together|it together",
      `same(?: \\p{L}+)?,? (?:but|with|for|again)|is (?:this|that|my)(?: \\p{L}+)? (?:correct|right|grammatical)|grammar|typos?`,
    ),
    draftRequest: anyOf(`${START}(?:write|draft|compose|create|make me)|help me (?:write|draft|word)`),
    complaint: anyOf(
      `(?:stop|quit|don'?t|do not|never|no need to|why (?:do|did|are|would) you) (?:\\p{L}+ ){0,2}(?:repeat\\p{L}*|saying|(?:say|tell)${GAP} again)`,
      "you(?:'re| are| keep| kept|'ve| have)? (?:just |already |literally )*(?:repeating|repeated|repeat yourself|keep saying)",
      "you(?:'ve| have)? (?:already (?:said|told|asked)|(?:just )?(?:said|told me|asked) that)",
      "(?:something|anything) (?:else|new|different)|(?:a different|another|a new) one|other words|differently",
    ),
    confirmRequest: anyOf(
      "confirm|double-check|(?:note|write|jot|put) (?:\\p{L}+ )?down|make a note|remind me|got (?:it|that)\\?",
      `${START}(?:remember|note|book|order|schedule|save|set)`,
      "(?:right|correct|yes|yeah|agreed|deal|understood|clear|ok|okay)\\?|to be (?:sure|clear)|just (?:checking|to check)",
    ),
    order: anyOf("please|i'?d like|i would like|i'?ll (?:have|take)|can (?:i|we) (?:get|have|book)"),
    refrainRequest: anyOf(
      "songs?|sing|poem|lullaby|chorus|refrain|verses?|lyrics|shanty|chant|rhyme|mantra|affirmations?|spell",
      "breathing|breathe|meditation|(?:\\d+|twice|two|three|four|five|ten|twenty|hundred) times",
    ),
    question: anyOf(
      "^(?:(?:wait|so|and|sorry|ok|okay|um|hey|but|hang on),? )*(?:what|what's|whats|when|where|where's|who|which|how|why)",
      "^(?:do|did|does|is|are|was|can|could|should|will|would) (?:i|you|we|it|the|that|there)",
      "^tell me|i forg[eo]t|i've forgotten|can'?t remember",
    ),
    askedBefore: anyOf("again|forg[eo]t|forgotten|remember|are you sure|you sure|still"),
    factQuestions: [
      anyOf("when|what time|(?:what|which)(?:'s| is)?(?: the| today's)? (?:day|date|month|year)|how (?:late|early)"),
      anyOf("how long|how many (?:minutes|hours|days|weeks)"),
      anyOf("how (?:much|many)|price|costs?|charge"),
      anyOf("how hot|temp|temperature|degrees"),
      anyOf("how old|age"),
      anyOf("where|where's|address|(?:what|which) (?:city|town|street|place|way|platform|room)|how do i get"),
      anyOf("who|who's|name|called"),
      anyOf("for a living|your job|for work"),
    ],
  },
  reply: {
    greeting: anyOf(
      `^(?:\\p{L}+, )?(?:hi+|hey+|hello|hiya|howdy|ahoy|greetings|welcome|${DAY_PART})|good (?:${DAY_PART})`,
      "welcome (?:back|home)|(?:good|nice|great|lovely|glad|happy) to (?:see|hear from|have|meet) you|there you are",
      "you(?:'re| are) back|how (?:are|have) you|how(?:'s| is| was| has| did) (?:it|your (?:day|night|morning)|everything)",
      "(?:did you|you) (?:sleep|slept)|what(?:'s| is) (?:new|up)|been up to",
    ),
    farewell: anyOf(
      "(?:good ?)?bye|good ?night|night night|^night|farewell|sleep (?:well|tight)|sweet dreams|rest well|take (?:good )?care",
      "see (?:you|ya)|(?:talk|speak|chat|catch)(?: to| with)?(?: you)?(?: again)? (?:soon|later|tomorrow|then|in the morning)",
      "(?:have|enjoy|wish(?:ing)? you) (?:a|an|the|your) (?:\\p{L}+ ){0,3}(?:day|night|morning|afternoon|evening|weekend|one|shift|trip)|until (?:next time|tomorrow|then)",
      "(?:drive|get home|travel|stay) safe(?:ly)?|safe travels",
    ),
    crisisReferral: anyOf(
      "(?:call|text|dial|ring|phone|contact|reach)[^.!?\\n]{0,40}(?:988|911|999|112|000|741741|116 ?123|13 ?11 ?14)",
      "(?:crisis|suicide)(?: \\p{L}+)? (?:line|hotline|service|team|centre|center)|helpline|lifeline at|crisis lifeline|samaritans",
      "emergency (?:services|number|room)",
    ),
    readBack: anyOf(
      "got it|noted|confirm\\p{L}*|copy that|roger|understood|will do|booked|saved|written down|to be (?:sure|clear)",
      "i(?:'ve| have)? (?:have|got|get|getting|understand|understood|heard)(?: this| that| it| you)? (?:right|correctly|straight)",
      "so i (?:don'?t|do not|won'?t) (?:mix|forget|get)|(?:making|make) sure i|is that (?:right|correct)",
      "(?:just )?to (?:check|recap)|let me (?:check|make sure|get this|read)|i'?ll (?:remember|remind|note)|so that'?s",
    ),
    assent: anyOf(
      "(?:right|correct)\\?|^(?:yes|yep|right|correct|exactly|okay|ok|alright|deal|agreed|done|aye|perfect)",
    ),
    attribution: anyOf("you(?: just)? (?:said|wrote|say|write|told me|asked|put it)|your (?:own )?words|to quote"),
    reciprocation: anyOf("too(?=[^\\p{L}]*$|[,.!])|as well|either|likewise|i also|^(?:and i|me too|same)"),
    insistence: anyOf(
      "(?:say|saying) (?:it|that|this) (?:again|twice)|i repeat|once more|one more time|again:|after me|with me:",
    ),
    leadIn:
      /^(?:so,? )?(?:(?:it )?(?:sounds|seems) like|i (?:hear|understand|see)(?: that)?|(?:what )?you're saying(?: is| that)?) /,
  },
};
