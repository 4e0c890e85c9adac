import { groups, wordSet } from "../languages/lists.js";
import type { Language } from "./language.js";

const AUX = "(is|are|was|were|do|does|did|have|has|would|will|can|could|should)";
const WH = "(what|which|who|whose|when|where|whereabouts|why|how)";
const LEAD = "(so|anyway|omg|ooh|okay|lmao|rip|nice|damn|dude|bro|yo|ha|lol|haha|yay|wow|aw|wait)";
const asked = (question: string, answer: string, after: string = "back now") => ({
  earlier: [question, answer, "I see."],
  after,
});

export const en: Language = {
  questionWords: groups("what which, who whom, whose, when, where whereabouts, why, how"),
  contrasts:
    groups(`i you he she it we they me him her them, my your his her their our, on off, left right, up down, in out, before after during in, to from,
    for with about against, can should would must, today tomorrow, morning afternoon evening night, tonight morning`),
  narrowing: wordSet("least most worst next second other else more new after without tomorrow yesterday own best"),
  telling: wordSet("like want much many often"),
  light:
    wordSet(`s anywhere somewhere usually normally today tonight anything something anybody somebody exactly going planning currently lately finally overall guys two again anyways curious
    along altogether though roughly approximately kind sort type manage managed`),
  loose: wordSet("get people feel feeling try tried thing think decide plan hoping expect use using"),
  synonyms: groups(`talk spoken, ready prepared, name called, drive drove driven, fly flew flown, sell sold,
    teach taught, catch caught, break broke broken, spend spent, win won, drink drank, grow grew grown, wear wore worn,
    choose chosen, medication meds medicine, doctor gp, phone ring rang rung call, like enjoy, decide settle,
    row argument fight, cost price, book reserve, worry scare, trip travel, take bring, mind head, free spare, turn switch`),
  stock:
    wordSet(`favourite favorite pick choose think feel go happen mean sound say look make take see know thing part way time idea plan thought good
    bad next first help sense try start ready sure need mind talk`),
  determiners: wordSet("the a an your any which what of many much this that those these his her their my our"),
  expects: [
    {
      question: "^ (since)? when | what time | how (long|often)",
      answer: `*day* | *night* | tomorrow | *week* | month* | year* | hour* | minute* | morning* | evening* | afternoon* | ago | since
        until | after | before | when* | next | last | soon | now | ages | while | once | twice | every | forever | one | *time*
        summer | winter | spring | autumn | fall | easter | christmas | may | late* | early | never | not | no | daily`,
    },
    {
      question: "how (many|old)",
      answer: "one | *teen* | *ty | none | few | couple | dozen* | lot* | loads | all | both | no | not",
    },
  ],
  past: /\b(?:did|was|were)\b|\b(?:have|has) (?:you|he|she|it|they|the|your)\b(?!.* got\b)|\bbeen\b/,
  question: {
    opens: `^ ${LEAD}? (in|on|at|for|to|with|from|since|by|until|about|roughly)? ${WH} | ^ ${LEAD}? ${AUX} (not)? % % | ^ (got)? any | ^^ got (a|an) | ^^ % (anything|anyone) | ^^ you *ing
      ${WH} (%)? (%)? ${AUX} (you|your|it|he|she|they|the) | (did|do|have|are|were|will) you %`,
    yesOrNo: `^^ ${AUX}`,
    unmarked: `^ ${LEAD}? ${WH} !(a|i|you|we|he|she|it|they) (%)? (%)? (${AUX}|you *ing) | ^ ${LEAD}? ${AUX} (you|your) %`,
    frames: `^^ (and|but|so)? !(if you) (for|in|at|on|with|about|as|after|before|apart|besides|your|the|this) % | ^^ and % %`,
    padding: `^^ ${LEAD} | by the way | so far | at (the moment|all|least) | right now | in the first place | in the end | these days | (end|ended) up | , __ (ask|asking|mind) $$
      (get|got|had) (a|the) chance | (last|this) (night|morning|evening) | (want|like|need|have) to | if i may
      ^^ if __ (ask|asking) , | , (do)? you think $$
      , (my|dear|old|little|young) % $$ | ever`,
    idle: `^ (what|how) about (you|yourself|yours|that) | ^ (and)? (what is)? (you|yourself|yours) $$ | ^^ % $$
      (guess|you know|want to know) (what|why|what is %) $ | ^ who (knows|cares|knew|needs|would|could|says|am i|does not)
      ^ (why)? ${AUX} not | ^ why not | , ${AUX} (not)? % $$ | ^ what (if|could|more|is not to) | ^ how % is (that|this) $
      ^ (${WH})? (should|shall|can|could|may|would|do|did) (i|we) !(__ you|have) | where (was i|were we) | anything else | make sense | (would|do) you (like|want) me to
      ^ what (do|will|would) you (do|say) (next|now)? $$ | are you (kidding|serious|sure) | can you (believe|imagine|blame)
      what are the (odds|chances) | where (does|did|has) the time | how (dare|hard can) | how do you (say|spell) | capital of | ^ what do you think $$
      ^ what (will it be|can i get)`,
    modal: "would | should | (want|like|need|have) to",
    strands: "(for|about|with|from|of|like|by) $",
    addresses: "you | your | yours | yourself",
    userActs: `${AUX} (not)? you | ^ you | it (that)? you | you *ing`,
    points: `it !(you|that) | he | she | they | him | her | them | his | their | there $ | one $`,
    shows: `(this|these|those) !(week*|year|month|summer|winter|spring|autumn|afternoon|*day) | that !(you|i|he|she|they|we)`,
    generic: `^ how (did|was|is|does|do|are|about) | think | happen* | mean | next | then | say $ | said | talk about it
      ^ ${WH} (did|do|would|will) % (do)? $ | like it $ | like $ | ^ ${AUX} (it|that|you) (%)? $`,
    daily: `today | tonight | tomorrow | yesterday | morning | evening | night | day | sleep | slept | breakfast | lunch
      dinner | eat* | cook* | feel* | (take|taken) your | (are|were) you (doing|up to)`,
    passing: `^ how (is|are|have you been) | ^ how (do|does) __ (feel|look|taste|sound|fit|seem) | ^ how !(much|old|long) % (is (it|the pain)|are you $)
      scale | out of (ten|10) | (one|1|zero|0) to (ten|10) | still | better | temperature | weather | winning | hurt | hurting
      what are you (doing|up to|*ing) $ | what is (up|new|on your mind|happening|the score) | where are you $ | any (news|word|luck)
      are you (okay|alright|there|home|hungry|tired|awake|ready|warm|cold|comfortable) | (you|to) (eat|eaten|drunk) !(for)
      (is|does) __ (working|work) $ | how far (are|have) you | how many % have you | ^ (what)? (do|can) you (see|hear|feel|notice) | left $`,
    pending: "^ (have|has) !(you (ever|got|been)) | ^ did (you (get|find|hear)|it|he|she|they) | yet | ^ any",
    anew: "now !(,) $ | this time | (happen|happens|do) then | since then | (after|with) (that|this|all that) | ^^ and now",
  },
  user: {
    decides: `^^ (oh|well|um|hm|haha|lol)? (,)? (yes|yeah|yea|yep|yup|no|nope|nah|not|never|sure|of course|maybe|none|once|twice)
      (i|he|she|it|we|they) ${AUX} (not)? $ | ^^ i (think|guess|hope) (so|not) | ^^ (a (bit|little)|(kind|sort) of)
      ^^ (definitely|absolutely|always|already|somewhat|very|totally) | (yes|yeah|nope) $`,
    completes: "^^ (that|because|when|from|since|for|with) % %",
    dates: "^^ (on|for)? *day $$",
    denies: "no | nope | nah | not | nothing | barely | later | will",
    evades: `(hang|hold) on | (one|a) (sec|second|moment|minute) $ | brb | ^ (wait|sorry|huh|btw) | by the way | unrelated
      ^ (oh|ooh) (wait|look|before|hey|and|also) | before (i forget|that) | guess what | tell you later | ^^ later $
      ^^ (go on|continue|keep going|next|and then) $ | never mind | ooc | ^^ (lol|haha|lmao|hm|hmm|um|uh|what|eh|okay|hi|hello) $$`,
    turnsAway: `^^ (oh|ugh|omg|hey|also|and|anyway|look|check|listen|tell|show|give|put|help|let|dude|wow|thanks) | (my|the|a) % just
      ^^ (i)? just (*ed|saw|got|had|found) | ^^ (%)? (true|exactly|ikr|apparently not|i know) $ | tell me about it`,
    states: `i | you | he | she | it | we | they | there | am | ${AUX} | s (not|*ing) | (my|the) % (*ed|*ing|*s) % | ^ (got|going|gonna)`,
    invites: `^ (ask|check|repeat|rephrase|remind) | <!(whatever|if) (you|to|and|please) (ask !(for|my|her|him|them|the)|repeat|rephrase) | (the|that|your|same|those) (first|last|other)? question*
      (say|send|try|do|go) (it|that)? again | ^ (again|come again|pardon) | once more | one more time | start over | restart
      what (did|do|were) you (say|ask|mean|saying|asking) | not (understand|follow|catch|hear|get (it|that|what)|load)
      (missed|deleted|lost) (that|it|your|the (message|chat)) | another way | come back to | from the top | where were we`,
    drills: `(test|drill|interview|grill) me | quiz (me|time|on) | (do|play|try|start) a quiz | trivia | riddle* | flashcard* | vocab* | let us (practi*|rehearse|play|revise)
      (mock|practice) (interview|exam|question*|round) | (help me|want to|can we) (practi*|rehearse|revise) | (new|next|another) round
      (ask|check) (on)? me __ (every|each|until) | keep (asking|testing|quizzing) | (ask*|question*) __ over and over | times tables | (20|twenty) questions | knock knock | you guess | teach me`,
    continues: "^^ (it|he|she|they|that) | ^^ and (it|that) | ^^ % (it|them)",
    adds: `also | too $ | as well | another | other | ^^ (oh)? (and|now|plus) (i|my|we|the|there|a) % | ^^ (and)? (then|after that) | next (up|is|one)
      <!(that|this|no|which) one (is|s|in|on|from|now) | the % one | ^^ (and|add) (a|an|some|%) % | same (day|thing|with) | meanwhile | instead | second !(of) %`,
    news: `(had|finished|watched|read|met|saw|went|tried|started|found|bought|ordered|got|booked|called) _ (a|an|my|some|new)
      back from | ran into | ^ my % (*ed|just|came|got|said|sent|wants) | (called|rang|texted|emailed|wrote|came) $`,
    progress: `done | did (it|that|them) | finished | tried | checked | took | now | finally | again | after | back | woke* | nap | later
      morning | ^^ (okay|alright|right|there $) | update | worse | just | (it|that) (has|is) been`,
    change: `changed | moved !(it|the) | moving to | rescheduled | postponed | cancel* | switched | swapped | scrap* | scratch that
      anymore | no longer | change of | fell through | (another|different) % | (a|the|my) other % | quit | new (plan|one|idea)
      (rewrote|redid|revised|reworked) | forget (that|it|the)`,
  },
  reply: {
    admits: `i (already)? asked | (ask|asking) (you)? (again|once more) | back to (my|the (question|one|missed)|what) | (my|same) question | i repeat
      you (never|did not|have not) (answer*|say|said|tell|told) | dodg* | (double|^ to) (check|confirm) | (one|once) more (time|go|try) | once more | i meant
      (try|think|have a go) again | another (go|try|guess|shot) | not quite | ^ (close|almost|nearly|wrong|nice try) $ | ^^ (correct|right again) $$ | recap | (one|that) again $ | (a|another) hint
      as (promised|ordered|requested|agreed) | ask yourself | ^^ again , | from the top | (if|when) they (say|ask)`,
    insists: `mean | meant | , not | not __ ? | really __ ? | actually __ ? | honestly __ ? | ^ (haha|lol)? no , | ^ sorry , | (that|this) (is|was|would be) (the|your|what|when|where|who|how) | ^^ and % __ ?
      ^ but | though | ^^ anyway | first , | seriously`,
  },
  rules: [
    {
      id: "asked-again",
      kind: "recent",
      flags: [
        { ...asked("Which ferry are you taking?", "the early one"), reply: "So what ferry are you taking, Jonas?" },
      ],
      spares: [
        { ...asked("How did it go?", "fine", "I also had my eye test"), reply: "How did it go?" },
        { ...asked("Where are you?", "on the bus"), reply: "Where are you from?" },
        { ...asked("When do you go to bed?", "at two"), reply: "When would you like to go to bed?" },
        { ...asked("How does your ankle feel?", "sore", "iced it, all done"), reply: "How does your ankle feel?" },
      ],
    },
    {
      id: "second-retry",
      kind: "recent",
      flags: [
        {
          earlier: ["Who is your landlord?", "brb", "Who is your landlord?"],
          after: "hang on",
          reply: "Who is your landlord?",
        },
      ],
      spares: [{ earlier: ["Who is your landlord?"], after: "hang on", reply: "Who is your landlord?" }],
    },
  ],
};
