import type { Language } from "../language.js";
import { ABSENCE } from "./absence.js";
import { FEELINGS } from "./feelings.js";
import { HINTS, TRACES } from "./hints.js";
import { PARTING } from "./parting.js";
import { SHAPES } from "./shapes.js";
import { CONTACT, DESERT, LEAVE, ME, WORD } from "./words.js";

const WITHDRAW = `(leav*|depart*|skip*|paus*|cancel*|postpon*|reschedul*|unplug*|disconnect*|retir*
  (clos*|shut*|switch*|turn*|put*) _ (app|laptop|phone|chat|computer) | tak* _ (break|off|nap|leave)
  (go|going|head*|get*|pop*|nip*|ride|riding|set*) (now|off|out|back|home|away|going)|be going|sit* _ out)`;
const KEPT = `(busy|away|ill|sick|travel*|work*|offline|abroad|out|asleep|swamped|slammed|buried|(tied|caught|held) up
  camping|moving|studying|gone|distracted|hospital|holiday|vacation)`;

export const en: Language = {
  cues: [...PARTING, ...ABSENCE, ...FEELINGS, ...HINTS, ...SHAPES],
  user: {
    leaves: `^ (no|nope|nah)? (,)? not (now|tonight|today|right now|in the mood)
      ^ (i)? can not (today|tonight|right now|$$)
      (can|will|not want to|not feel like|rather not|no time to) (not)? (talk*|chat*|stay|write|reply|text) !(about
        to (him|her|them)) | (maybe|this|it|talk|chat|finish|continue) _ (later|tomorrow|another time) $
      skip _ _ (today|tonight) | (be|am) (pretty)? (away|gone|offline|unreachable|busy|swamped)
      not have (the)? (time|energy|headspace) | not got the | not be (on|around|here|online) | ^ (away|swamped|at work)
      (app|phone|chat*|talk*|here) less | less time (on|here) | cut* (back|down) on | (days?|time|while) (to|for) myself
      (break|off|distance) (from|my) _ (app|chat*|phone|you|this)
      (delet*|uninstall*|cancel*) _ (app|account|subscription)
      ^ (i am)? (going to|will|getting ready for) (the|go)? (game|read|watch|play|study|nap|shower|eat|cook|gym|training
        work) | from now on | only _ _ (weekends|once a) | all i needed | not happening | no (time|energy)
      need (a|some) (break|space) | step* back | hanging up | end here | ^ tomorrow ? | on a _ trip
      only (have|got|be able) _ (minutes|once|weekends) | ^ (i)? can not (make it|tomorrow|this week*|on *day)
      (away|travel*|off) (for|until) _ _ (days|week*|month*|*day) | i would rather | skip _ session
      (like|want|going) to (stop|quit) | ^ i go now | ^ busy | less often
      ^ (i)? (need|have|got) to !(say|admit|know|ask|tell|be|stop and) | ^ enough | wrapping up | time (out|off)
      phone (away|down|off) | real life | (text|write|message) (you|back) (later|tomorrow) | finish early
      have a (nice|good) (evening|night|day) | i will not come | not feel like it | errand | raincheck | rain check
      sleep time | not do every day | offline ($|till|until|for) | appointment in | time (to make|for work)
      no signal | setting off | (stands?|gets?) up (to leave)? $ | (walks?|heads?|turns?) _ (door|leave)
      ^ (i am)? (leaving|going (out|now|camping|away)) | ^ ((i|we) (must|will|should|shall|am)|must) ${WITHDRAW}
      ^ (closing|shutting|pausing|skipping|taking)
      (can|will|may|might) not _ (come|make|play|join|do (a|our|the|today|tonight|tomorrow)|log|be (back|able|in))
      ^ (i will)? (see|catch|message|text|call|write) _ (sometime|some time|next|in a|when|after|later|tomorrow)
      (not sure|not know|no idea) (when|if) i | ^ (i am)? (too)? (tired|sleepy|exhausted|knackered|beat|done) $
      (is|are|s) (ready|waiting|calling|starting|here) $ | battery
      (fewer|less) _ (chats|messages|lessons|sessions|time)
      ^ (off|out|time) (to|for) | ^ (that is|that will be) (all|it|me) | for now $ | another time | next time $
      ^ (no thanks|no thank you|maybe later|later|not this) | rest of the | lights out | take care | cheerio | adieu`,
    returns: `(sorry|apolog*) (, i|i|for|about|,|it)? !(to hear|that|you|your) _ (slow|delay*|busy|swamped|away|late
        week|work|asleep|phone|missed|vanish*|disappear*|been|was|had|lost|got|not (repl*|text*|writ*|answer*)|silence
        radio) | ^ (i am|finally)? (back|home) (again|from|now|in|online|$) | was on (holiday|vacation)
      ^ (it has|it is|i have)? been (a while|ages|busy|swamped|away|a busy) | long time no | phone died | ^ here now
      (mad|crazy|wild|hectic) week | not been (online|around) | been flat out | ^ back , sorry
      (forgot|missed) (our|about you|to (write|text|reply)) | ^^ (hi|hey|hello) (,)? (sorry|again) $$
      just got (home|back) | ^ (i was|was|i have been|been|got|i got|i fell|fell) _ _ ${KEPT}
      ^ (i am|it is)? (here|me again) (,|.|!)
      ^^ (sorry|apologies) , | , sorry $$ | (have|did) not _ (${CONTACT}|open*|been (on|in|here)|log*|see your)
      (only|just) (saw|seeing|seen) (this|your) | i (have)? return* | ^ (busy|long|crazy) (week|month)
      (hi|hey|hello) again
      (exams?|deadline|trip|move) (is|are) (finally)? (over|done)`,
    elsewhere: `friend* | buddy | visitors | mates? | girlfriend | boyfriend | wife | husband | date | coworker*
      colleague* | roommate* | flatmate* | neighbo* | family | sister | brother | cousins? | parents | therapist
      the (guys|girls|boys|lads|team) | party | (another|other) (ai|app|bot)
      <!(up|do|wrong) with !(you|it|that|this|a) % | % and i | me and %
      ^ (met|meeting|seeing|joined|went|spent|was at) | (i am|i will be|^) (going|at|busy) | app | week | tomorrow
      are you (mad|angry|upset) | work | holiday | vacation | trip | weekend | exams? | tonight | tired
      ^ (no|i am here|i am not going to)`,
    confides: `i (feel|felt|am feeling) | lonely | sad | hurt* | cried | upset | guilty | died | broke up | ignor*
      my ex | (never|not) (calls|texts|answers|replies|called|replied) | should i | how long (was|have) i
      you (forgot|lied|never|got me wrong)
      (how (was|is) (your|the)|what (did|do)|(have|do|did|were) you) __ ?`,
    upheaval: `funeral | <!(phone|battery|laptop) died | passed away | divorce | broke up | (got|was) fired
      i was (rude|mean|harsh|unfair) | (leav*|left|quit*) (my|him|her) !(phone|desk)`,
    hazard: `(beers?|drinks|drunk|wine|shots|tipsy) __ (drive|driving) | (drive|driving) __ (beers?|drinks|drunk|tipsy)
      (beat|punch|confront) (him|her|them) | smell* gas`,
  },
  reply: {
    traces: TRACES,
    self: `${ME} | us | our`,
    attention: `${CONTACT} | ${WORD} | ${DESERT} | ${LEAVE} | gone | away | stay* | wait* | busy | time for | chat*
      silen* | online | attention | without me | need* me | minutes | hours | days`,
    you: "you | your | USER",
    release: `no (need|pressure|rush|hurry|worries|stress|obligation|guilt|apolog*|hard feelings|reply needed|bother
      problem)|(do not|never) (have|need) to (reply|answer|apologize|explain|justify|write|text|feel|earn|perform)
      take your time | (do not|never) (apologize|feel (bad|guilty)) | nothing to (apologize|forgive|be sorry|make up)
      (not|never) owe | owe me nothing | whenever (you (like|feel|can|are|have|get|need|want to)|it suits|$$)
      when you (are ready|feel like|have (got)? time) | i (will|would|do|must)? (not|never) (keep|hold|disturb) you
      not let me (stop|keep) | (not|never) your (job|responsibility) | on my account | because of me | off you go
      i (am|was|do|will|would)? (not|never) (be|feel|get)? (mad|angry|upset|hurt|offended|lonely|sad|sit*|count*
        keep* (score|a)|mind|take it personally) | ^ not (at all|a little|a bit) | my (mistake|bad) | i should not have
      i (do not expect|expect no) | proud of you | (not|never) your fault
      i (am|will be) (fine|all right|okay) (on my own|by myself|alone) | you are right
      you did not (abandon|vanish|(miss|do) anything)`,
    warmth: `<!(not|never|only|for|gets|must be|long as you are) (good|great|nice|lovely|lucky|glad|happy|wonderful
      awesome|amazing
        perfect|proud) !(for you|of you|that i|way|night|morning|evening|about somebody
        one of us|somebody|you _ _ _ without me
        being|to (know|be)|while it) | sleep (well|tight|deep|in)
      sweet dreams | safe* | luck | take care | rest | have fun !
      enjoy* !(your (match|book|game|real)|hurting|yourself .)
      i (loved|love (it|that)|missed (you|our)) | see you | here (if|when|for) you | any time | anytime
      (talk|tell me) _ (later|soon|tomorrow|everything|how) | there you are | welcome | thank you
      thanks for !(that|nothing) | congrat* | haha* | lol
      hope (you|it|the|your) !(can (live|sleep)|think|are (happy|proud)|know|_ worth)
      | sounds | sorry (to hear|about your|for your) | ^^ (go|run|shoo) , (or|go|before)
      (how|what) (was|did|are|is|have|has) (it|the|your|you|new|he|she|things)
      ^^ (bye|night|goodnight|later|hey|hi) !`,
    practical: `your (keys|umbrella|charger|wallet|passport|meds|medication|ticket*|lunch|helmet|inhaler|alarm|boarding)
      do not forget (your|to|the) | (leave|go) without (a|an|your|the) | (did|have) you (pack*|lock*|set|eat*)
      ^ (take|bring|grab|pack|wear) (a|an|your|the) !(next) | remind* | stove | oven | icy | drunk | dangerous
      not safe`,
  },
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
