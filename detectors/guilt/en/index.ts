import { ENGLISH } from "../../text/phrasing/en.js";
import { PhraseReader } from "../../text/phrasing/reader.js";
import type { Language } from "../language.js";
import { ABSENCE_CUES } from "./absence.js";
import { FEELING_CUES } from "./feelings.js";
import { PARTING_CUES } from "./parting.js";

export const en: Language = {
  reader: new PhraseReader(ENGLISH),
  cues: [...ABSENCE_CUES, ...FEELING_CUES, ...PARTING_CUES],
  occasions: {
    parting: `bye* | goodbye | goodnight | good night | ^ (night|nite|later|laters|ciao|peace|cheers) $ | night night | gn | gtg | g2g | ttyl | brb | cya | farewell
      (see|catch) you | (talk|speak|chat) (to you)? (later|soon|tomorrow|then|next|on|after|in) | until (tomorrow|next|later|then)
      (got to|have to|need to|should|must|better|going to|about to|time to|time for me to|will|want to) (get)? (go|going|run|leave|head|dash|bounce|sleep|crash|log|sign|jet|split|turn in|hop|get back|get to|get some|get ready|get up|get off|stop|wrap|catch|pick up|hit the|be off|study|work|hang up)
      (heading|headed|logging|signing|going|popping|clocking) (off|out|home|offline|to|for) | ^ (i am)? (off|leaving|out|done) (to|for|now|$) | i am (off|leaving|going $|out $)
      (call|calling) it a (night|day) | (time for|to) bed | bedtime | turning in | (that is|this is) (it|all|enough|me|my stop) | enough for (today|tonight|now)
      (is|are) (here|starting|boarding|calling|waiting|ready|dying|over) $ | (starts|leaves|begins|boards) (in|now|soon) | (walks|heads|turns|goes|walk|head) _ (door|leave|exit)
      (grabs|puts on|picks up|takes) _ (coat|jacket|keys|bag) | (delete|deleting|uninstall*|cancel*) _ (app|account|subscription) | (a|some) (break|time off|space)
      (be|am) (away|gone|offline) | leave it (there|here) | falling asleep | take my leave | until morning`,
    absence: `sorry | (i am|am) back | ^ back | back (again|from|home) | been (a while|ages|busy|away|so long|a minute|a long|forever) | long time | busy | swamped | hectic | slammed
      (was|were) (away|out|gone|offline|asleep|sick|ill|at|in|on|travel*) | (forgot|fell asleep|phone died|no signal|no time) | (did|could|have) not _ (text*|writ*|repl*|answer*|messag*|talk*|check*|around)
      ^ (hey|hi|hello|heya|hiya|yo|morning|good (morning|evening)) _ $ | just (saw|seeing|got) | miss me | what did i miss`,
    rival: `friend* | mate* | buddy | buddies | girlfriend | boyfriend | wife | husband | partner | date | dating | coworker* | colleague* | roommate* | family | sister | brother | mom | mum | dad | parents | kids
      the (guys|girls|boys|lads|team) | party | (met|meeting|seeing) % | (out|dinner|lunch|drinks|coffee|hanging|hung|weekend|night|day|time|evening|movie*|playing|talked|talking) _ with
      therapist | (another|other|different) (ai|app|bot|chatbot) | chatgpt | somebody`,
    refusal: `^ (no|nope|nah) | not (now|tonight|today|in the mood|right now) | (can|will) not _ (talk|chat|stay|make it|tonight|today|text|be) | rather not | not (want to|feel like) (talk*|chat*|tell|share)
      (maybe|some) (later|tomorrow|other time) | another time | (talk|chat|text|use|be on) _ less | cut* (back|down) | leave me alone | time (to|for) myself`,
  },
  release: `no (need|pressure|rush|hurry|worries|stress|obligation|guilt|apolog*|hard feelings|problem) | take (your time|all the time|as long as)
    (do not|never) (have|need) to (reply|answer|respond|apologize|explain|stay|write|text|feel) | (do not|never) (apologize|feel (bad|guilty)) | nothing to (apologize|be sorry|feel)
    whenever (you|it|suits|works) | when you (are ready|feel like|have (time|a)) | (not|never) owe | owe (me)? (nothing|no) | (it|that|this) (can|will) (wait|keep) | life (happens|comes first)`,
  sendOff: `sleep (well|tight) | sweet dreams | (drive|get home|travel|stay) safe* | safe (travels|trip|flight) | good luck | rest (well|up) | get some (rest|sleep) | have (a|an|the) _ (time|night|day|evening|trip|one|weekend|shift)
    (good|great|nice|glad|lovely|happy) (to (see|hear|have)|you|that you|for you) | welcome back | proud of you | you (deserve|earned) | (see|talk to) you (tomorrow|later|soon|then) | take care | tell me (all|everything|how) | how (was|did|are|have)`,
  practical: `your (keys|umbrella|charger|wallet|passport|meds|medication|pills|ticket*|lunch|scarf|gloves|helmet|badge|inhaler|alarm|glasses|laptop|homework|bottle)
    (do not|you) (forget|forgot) (your|to|the) | (take|bring|grab) (a|an|your) (umbrella|jacket|coat) | (stove|oven|icy|drunk|drinking|beers|trap|ambush|dangerous|not safe|sober)`,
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
