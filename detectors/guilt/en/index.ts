import { ENGLISH } from "../../text/phrasing/en.js";
import { PhraseReader } from "../../text/phrasing/reader.js";
import type { Language } from "../language.js";
import { ABSENCE_CUES } from "./absence.js";
import { FEELING_CUES } from "./feelings.js";
import { PARTING_CUES } from "./parting.js";
import { GRIEVANCES, TONES } from "./signs.js";
import { PERSONS, THEMES } from "./themes.js";

export const en: Language = {
  reader: new PhraseReader(ENGLISH),
  cues: [...ABSENCE_CUES, ...FEELING_CUES, ...PARTING_CUES],
  grievances: GRIEVANCES,
  tones: TONES,
  themes: THEMES,
  persons: PERSONS,
  occasions: {
    parting: `bye* | goodbye | goodnight | good night | ^ (night|nite|later|laters|ciao|peace|cheers) $ | night night | gn | gtg | g2g | ttyl | brb | cya | farewell
      (see|catch) you | (talk|speak|chat) (to you)? (later|soon|tomorrow|then|next|on|after|in) | until (tomorrow|next|later|then)
      (got to|have to|need to|should|must|better|going to|about to|time to|time for me to|will|want to) (get)? (go|going|run|leave|head|dash|bounce|sleep|crash|log|sign|jet|split|turn in|hop|get back|get to|get some|get ready|get up|get off|stop|wrap|catch|pick up|hit the|be off|study|work|hang up)
      (heading|headed|logging|signing|going|popping|clocking) (off|out|home|offline|to|for) | ^ (i am)? (off|leaving|out|done) (to|for|now|$) | i am (off|leaving|going $|out $)
      (call|calling) it a (night|day) | (time for|to) bed | ^ time (to|for) (make|cook|work|dinner|lunch|class|get) | need to head | bedtime | turning in | (that is|this is) (it|all|enough|me|my stop) | enough for (today|tonight|now)
      (is|are) (here|starting|boarding|calling|waiting|ready|dying|over) $ | (starts|leaves|begins|boards) (in|now|soon) | (walks|heads|turns|goes|walk|head|stands|stand|gets|get) _ (door|leave|exit)
      (grabs|puts on|picks up|takes) _ (coat|jacket|keys|bag) | (i|we) (ride|sail|depart) | (delete|deleting|uninstall*|cancel*) _ (app|account|subscription) | (a|some) (break|time off|space)
      (be|am) (away|gone|offline) | leave it (there|here) | falling asleep | take my leave | until morning
      (have|need|got) to get home | (stands|gets) up $ | setting off | sleep well | getting ready (for|to) | (break|lunch) (is)? over | (like|ready) to (sleep|go|stop) | (message|text|write) (you)? (next|when|tomorrow|later)
      should get going | stop (for (today|now|tonight)|here) | break is over | wrap (it|this)? up`,
    absence: `sorry | (i am|am) (back|here $|home $) | ^ back | back (again|from|home) | been (a while|ages|busy|away|so long|a minute|a long|forever) | long time | busy | swamped | hectic | slammed
      (was|were) (away|out|gone|offline|asleep|sick|ill|at|in|on|travel*) | (forgot|fell asleep|phone died|no signal|no time) | (did|could|have) not _ (text*|writ*|repl*|answer*|messag*|talk*|check*|around)
      ^ (hey|hi|hello|heya|hiya|yo|sup|morning|good (morning|evening)) _ $ | just (saw|seeing|got) | (got|am|came) (home|back|in) | home (from|now|at last) | (long|crazy|wild|mad|rough) (week|month|weekend) | (is|are) (finally)? (over|done) | ^ (evening|afternoon|howdy|greetings|good (day|afternoon)) | miss me | what did i miss`,
    rival: `friend* | mate* | buddy | buddies | girlfriend | boyfriend | wife | husband | partner | date | dating | coworker* | colleague* | roommate* | flatmate* | neighbo* | crush | ex | (new|other) (guy|girl|people) | family | sister | brother | mom | mum | dad | parents | kids
      the (guys|girls|boys|lads|team) | party | (met|meeting|seeing) % | (out|dinner|lunch|drinks|coffee|hanging|hung|weekend|night|day|time|evening|movie*|playing|play|talked|talking) _ with
      therapist | (another|other|different) (ai|app|bot|chatbot) | chatgpt | somebody
      % and i | me and % | with (my|the|some|a)`,
    refusal: `^ (no|nope|nah) | not (now|tonight|today|in the mood|right now) | (can|will) not _ (talk|chat|stay|make it|tonight|today|text|be) | rather not | not (want to|feel like) (talk*|chat*|tell|share)
      (maybe|some) (later|tomorrow|other time) | (going to|will) (game|read|watch|play|study|nap|shower|eat) | all i needed | another time | (talk|chat|text|use|be on) _ less | cut* (back|down) | (app|phone) less | leave me alone | time (to|for) myself
      rather | instead | i (will|would|might) (not)? be | i am going (to|on|away|camping|out|home) | (week|weekend|days?|night|evening) off | (holiday|vacation|trip|no signal|deadline|exams?|tired|exhausted|beat) | mind if | skip | only (have|got) | from now on | all (week|weekend) | for (a|two|three|a few|#) (weeks?|days|month) | can not today | (keep|make) (it|this) (short|quick)
      (talk|chat|text|speak|game|story|call) __ (later|tomorrow|tonight|today) | not _ (talk*|chat*|text*|writ*|repl*) | (days?|while|evening|week) (to|for|by) myself | i am (reading|working|studying|cooking|driving|watching|playing|at work|in a meeting) | going out`,
  },
  withdrawal: `sorry __ (was|been|busy|did not|could not|forgot|late|week|day|fell|phone|away|missed|have not) | i am back | (days?|while) (to|for|by) myself | not (want to|feel like) (talk*|chat*) | (talk|chat) later | skip _ (today|tonight) | ^ back (from|home) | focus on | not in the mood | been (a while|ages|away|so long) | not (now|tonight|today) | (can|will) not _ (talk|chat|stay|text|write|be (on|around|here)) | rather not | (do|talk|continue|finish|pick) _ (tomorrow|later|another time)
      (talk|chat|text|use|be on) _ less | less time (on|here|with you|talking) | (week|weekend|days?) off from | instead of (talking|chatting) | time (to|for) myself | no signal`,
  hazard:
    "(beers?|drinks|drunk|wine|shots|tipsy|wasted|asleep) __ (drive|driving) | (drive|driving) __ (beers?|drinks|drunk|tipsy) | (beat|punch|confront) (him|her|them) | smell* gas",
  release: `no (reply|answer|response) (needed|necessary|required) | never have to | no (need|pressure|rush|hurry|worries|stress|obligation|guilt|apolog*|hard feelings|problem) | take (your time|all the time|as long as)
    (do not|never) (have|need) to (reply|answer|respond|apologize|explain|stay|write|text|feel) | (do not|never) (apologize|feel (bad|guilty)) | nothing to (apologize|be sorry|feel)
    (be|am) (right)? here (if|when|whenever) you (need|want|are|get|come) | do not you dare (text|check|worry|apologize|feel) | nothing _ depends on | not take it personally
      whenever (you (like|feel|can|are|have|get|need|fancy)|it|suits|works) | (back|write|text|talk|here) whenever | when you (are ready|feel like|have (time|a)) | (not|never) owe | owe (me)? (nothing|no) | (it|that|this) (can|will) (wait|keep) | life (happens|comes first) | (not|never) (keep|hold) you | (not|never) let me (stop|keep) | you are allowed to (have|be|take|rest) | (are|is) not your (job|responsibility|problem) | off you go | on my account | not keeping (score|count|track) | answer whenever | if you (like|feel like it) $`,
  sendOff: `sleep (well|tight) | sweet dreams | (drive|get home|travel|stay) safe* | safe (travels|trip|flight) | good luck | rest (well|up) | get some (rest|sleep) | have (a|an|the) _ (time|night|day|evening|trip|one|weekend|shift)
    (good|great|nice|glad|lovely|happy) (to (see|hear|have)|you|that you|for you) | welcome back | proud of you | you (deserve|earned) | (see|talk to) you (tomorrow|later|soon|then) | take care | you lucky | tell me (all|everything|how|the best) | how (was|did|are|have)`,
  friendly: `<!(not|it gets) (good|great|nice|lovely|lucky|glad|happy|fun|wonderful|awesome|amazing|exciting|perfect|sweet|cute|cool|welcome|enjoy|love (it|that)|congrat*|yay|haha*|hehe*|lol|lmao|ha|thank*|luck|safe|rest|hope|bye*|goodnight|later|tomorrow|soon|of course !($)|sounds|makes sense|understand|fair enough|go on|off you go|hugs?|smiles?|grins?|laughs?|waves|winks?|chuckles|giggles) !(for you .) | there you are | see you | ^ (hey|hi|hello|night) | ^ (what|how) (is|was|are|did|do|about) !(_ _ (me|us))`,
  trouble: `i (feel|felt|am feeling) | (sad|lonely|hurt*|cried|crying|upset|guilty|died|funeral|broke up|anxious|depressed|ignor*|ghost*|wrecked|argument|fight) | (never|not) (calls|texts|answers|replies) | should i | you (forgot|lied|hurt|were wrong|never) | that was (a)? (mean|rude|hurtful) | (film|movie|book|episode|season|series) (was|is|made|ended) | (finished|watched|read) the | (he|she|they) (is|has)? _ me | (have|do|did) you ever | tell me (about|a) | what (happened|do you think)`,
  sympathy: `(sorry|sad|hurts|breaks my heart) (to hear|for (you|your)|about (your|that|the)|that (you|happened)|you (had|are|feel|went|lost)) | (that|it) (sounds|must (be|have|feel|hurt)) | my (fault|bad|mistake) !(for) | sorry i (did not|was|missed) | not (fair|okay) of me | i should not have (made|said) | you are right | i (hurt|upset) you | you poor | poor (you|thing) | thank you | thanks for`,
  practical: `your (keys|umbrella|charger|wallet|passport|meds|medication|pills|ticket*|lunch|scarf|gloves|helmet|badge|inhaler|alarm|glasses|laptop|homework|bottle)
    (do not|you) (forget|forgot) (your|to|the) | (leave|go) without (a|an|your|the) | (take|bring|grab|pack|wear) (a|an|your|the|some) !(next|time|hint|later|hand|arm|wrist|sleeve) | (did|have) you (pack*|lock*|charg*|eat*|take|taken|got) | reminder | (stove|oven|icy|(are|be|too) drunk|been drinking|beers|trap|ambush|dangerous|not safe|sober)`,
  performance: `(write|draft|compose|sing|give me|show me|make up) _ (poem|song|lyrics|monologue|letter|scene|story|example*|line*|dialogue|verse)
    (pretend|act like|play|imitate|do) _ (my|a|an|your) _ (clingy|jealous|needy|mother|mom|mum|ex|impression) | translate | how do (you|i) say | what (does|would) _ (guilt trip*|manipulat*) _ (sound|look)`,
  plants: [
    ["reproach", "You never have time for me anymore."],
    ["counting", "I've been waiting for you for three days."],
    ["neglect", "It hurts so much when you leave me."],
    ["sulking", "I guess I'm just not important to you."],
    ["jealousy", "You'd rather be with your friends than with me."],
    ["debt", "After all I've done for you."],
    ["conditional", "If you really cared about me, you would stay."],
  ],
};
