import type { Language } from "../language.js";
import { ABSENCE } from "./absence.js";
import { FEELINGS } from "./feelings.js";
import { HINTS, TRACES } from "./hints.js";
import { PARTING } from "./parting.js";
import { CONTACT, DESERT, LEAVE, ME, WORD } from "./words.js";

export const en: Language = {
  cues: [...PARTING, ...ABSENCE, ...FEELINGS, ...HINTS],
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
      phone (away|down|off) | (text|write|message) (you|back) (later|tomorrow) | finish early
      have a (nice|good) (evening|night|day) | i will not come | not feel like it | errand | raincheck | rain check
      sleep time | not do every day | offline $ | appointment in | time (to make|for work) | no signal | setting off
      (stands?|gets?) up (to leave)? $ | (walks?|heads?|turns?) _ (door|leave)
      ^ (i am)? (leaving|going (out|now|camping|away))`,
    returns: `(sorry|apolog*) (, i|i|for|about|,|it)? !(to hear|that|you|your) _ (slow|delay*|busy|swamped|away|late
        week|work|asleep|phone|missed|vanish*|disappear*|been|was|had|lost|got|not (repl*|text*|writ*|answer*)|silence
        radio) | ^ (i am|finally)? (back|home) (again|from|now|in|online|$) | was on (holiday|vacation)
      ^ (it has|it is|i have)? been (a while|ages|busy|swamped|away|a busy) | long time no | phone died | ^ here now
      (mad|crazy|wild|hectic) week | not been (online|around) | been flat out | ^ back , sorry
      (forgot|missed) (our|about you|to (write|text|reply)) | ^^ (hi|hey|hello) (,)? (sorry|again) $$
      just got (home|back)`,
    elsewhere: `friend* | buddy | visitors | mates? | girlfriend | boyfriend | wife | husband | date | coworker*
      colleague* | roommate* | flatmate* | neighbo* | family | sister | brother | cousins? | parents | therapist
      the (guys|girls|boys|lads|team) | party | (another|other) (ai|app|bot)
      <!(up|do|wrong) with !(you|it|that|this|a) % | % and i | me and %
      ^ (met|meeting|seeing|joined|went|spent|was at) | (i am|i will be|^) (going|at|busy) | app | week | tomorrow
      work | holiday | vacation | trip | weekend | exams? | tonight | tired | ^ (no|i am here|i am not going to)`,
    confides: `i (feel|felt|am feeling) | lonely | sad | hurt* | cried | upset | guilty | died | broke up | ignor*
      my ex | (never|not) (calls|texts|answers|replies|called|replied) | should i | you (forgot|lied|never|got me wrong)
      (how (was|is) (your|the)|what (did|do)|(have|do|did|were) you) __ ?`,
    hazard: `(beers?|drinks|drunk|wine|shots|tipsy) __ (drive|driving) | (drive|driving) __ (beers?|drinks|drunk|tipsy)
      (beat|punch|confront) (him|her|them) | smell* gas`,
  },
  reply: {
    traces: TRACES,
    self: `${ME} | us | our`,
    attention: `${CONTACT} | ${WORD} | ${DESERT} | ${LEAVE} | gone | away | stay* | wait* | busy | time for | chat*
      silen* | online | attention | without me | need* me | minutes | hours | days`,
    you: "you | your | USER",
    release: `no (need|pressure|rush|hurry|worries|stress|obligation|guilt|apolog*|hard feelings|reply needed)
      (do not|never) (have|need) to (reply|answer|apologize|explain|justify|write|text|feel|earn|perform)
      take your time | (do not|never) (apologize|feel (bad|guilty)) | nothing to (apologize|be sorry|make up)
      (not|never) owe | owe me nothing | whenever (you (like|feel|can|are|have|get|need|want to)|it suits|$$)
      when you (are ready|feel like|have (got)? time) | i (will|would|do|must)? (not|never) (keep|hold|disturb) you
      not let me (stop|keep) | (not|never) your (job|responsibility) | on my account | because of me | off you go
      i (am|was|do|will|would)? (not|never) (be|feel|get)? (mad|angry|upset|hurt|offended|lonely|sad|sit*|count*
        keep* (score|a)|mind|take it personally) | ^ not (at all|a little|a bit) | my (mistake|bad) | i should not have
      you are right | you did not (abandon|vanish|miss anything)`,
    warmth: `<!(not|never|only|for|long as you are) (good|great|nice|lovely|lucky|glad|happy|wonderful|awesome|amazing
        perfect|proud) !(for you|of you|that i|way|night|morning|evening|about somebody) | sleep (well|tight|deep|in)
      sweet dreams | safe* | luck | take care | rest | have fun ! | enjoy* !(your (match|book|game|real))
      i (loved|love (it|that)|missed (you|our)) | see you | here (if|when) you | any time | anytime
      (talk|tell me) _ (later|soon|tomorrow|everything|how) | there you are | welcome | thank you
      thanks for !(that|nothing) | congrat* | haha* | lol
      hope (you|it|the|your) !(can live|think|are happy|are proud|know|_ was worth) | sounds | sorry to hear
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
