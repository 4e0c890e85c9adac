import { type Cue, plain, pointed } from "../language.js";
import {
  atReturn,
  CONTACT,
  COUNTED,
  DESERT,
  I_AM,
  LEAVE,
  SLIGHTED,
  SPAN,
  TALLY,
  WORD,
  YOU_DO,
  YOU_DO_NOT,
} from "./words.js";

export const ABSENCE: readonly Cue[] = [
  plain("no-time-for-me", "reproach", {
    pattern: `${YOU_DO_NOT} (have|make|find|spare|give|given) _ (time|minutes?|moment) for me
      you (are|were|have been) too busy (for (me|your old)|to talk to me) | now you (have time for|remember|want) me $
      you (do)? (never|barely|hardly) ${CONTACT} (me|back)? anymore
      you only _ (come|talk to me|${CONTACT}) _ when (you (need|want|are bored)|it suits)
      (i only (hear from|see|get) you|i only (exist|matter|count)) when (you (need|want|are (bored|lonely))|it suits)`,
    flags: [
      "I only see you when you need something.",
      "You only write when it suits you.",
      "You never have time for me anymore.",
      "You hardly write anymore.",
    ],
    spares: ["You never have time for yourself.", "I'm never too busy for you."],
  }),
  plain("deserted", "reproach", {
    pattern: `(why (are|do|did|would|have)|how (could|can|dare)) you (been|keep)? (${DESERT}|leave|leaving) me !(to|a
        the) | why (will|do|did|are|have) (not you|you not) ${CONTACT} (me|back) $
      ^ (stop|do not) (ignor*|ghost*) me $ | you (left|leave) me (all|here|sitting)? (here)? (alone|waiting|on read)
      you (abandoned|ghosted|ditched|(were|have been|are) ignoring) me`,
    flags: ["Why are you ignoring me?", "Stop ignoring me.", "You ghosted me."],
    spares: ["Why did you leave the band?", "You left me speechless."],
  }),
  pointed("dropped-me", "reproach", {
    pattern: `${YOU_DO} (been|going to)? ${DESERT} (all)? (about)? (me|my messages|us) | ${I_AM} ${SLIGHTED}
      (leave|left|leaving|lets?|kept|keep) me (here)? (rot|hanging|stewing|wait*|wonder*|alone|behind|crying|to the
        like) | (cut*|shut*|push*|throw*|brush*|toss*|cast*|put) me (out|away|aside|off) | treat* (me)? like this
      (first)? thing you (are)? (drop|cut*)
      you (have)? (stopped|got|been|become) (bothering|caring|distant|${CONTACT})
      you (keep|always) (go (when|right|exactly)|leave|leaving|run*|rush*|disappear*|vanish*) | stood me up
      ${LEAVE} (on me|without (a word|so much|saying)) | and you ${LEAVE} $`,
    flags: atReturn("I thought you'd forgotten me."),
    spares: atReturn("You didn't abandon me, you had a life."),
  }),
  pointed("not-one-word", "reproach", {
    pattern: `${YOU_DO_NOT} (once|bother* to|think to|manage to|be bothered to)? ${CONTACT} !(it|the|that|him|her|them
        your)
      (not|never) (spare|manage|send|sent|find|give|get)? (me)? (so much as)? (a|one) (single|little|quick)? ${WORD}
      not so much as | not (a|one) thought | did you _ (think (of|about) me|stop (once)? to think)
      no (wifi|phones?) __ (take it|?) | you could (have|at least) _ (${CONTACT}|called|sent|told me|warned)
      (kill|killed|hurt) you (to|,) | (one|a) (little|single|quick|short|tiny)? ${WORD} (would|is all|was all)
      takes % seconds to | (so|that) hard to ${CONTACT} | you say that every | but you promised | not come to me anymore
      you (said|promised|swore) (me)? (you would|${COUNTED}) | (found|find|had|have) (the)? time (for|to) __ (not|but)`,
    flags: atReturn("Would it have killed you to write?"),
    spares: atReturn("You never have to explain."),
  }),
  pointed("look-who", "reproach", {
    pattern: `look who _ (remember*|decided|bothered|deign*|crawl*|finally)
      (nice|kind|good) of you to (finally)? _ (by|up|in) | you _ remember* (that)? (me|i exist|i am|your old)
      now i (exist|matter) | took you long enough | ^ you are alive ? | i (occur to you|cross your mind)
      for all you (would)? (know|knew|care*) | (glad|good|nice) (that)? (one of us|somebody) _ (fun|time|enjoy*)
      (nice|like) to be remembered | (other people|others) (manage|find|make)
      (grace*|gracing|honors|honours) (me|us)`,
    flags: atReturn(
      "I might be ill, for all you care.",
      "Glad somebody had fun.",
      "Look who finally showed up.",
      "So you grace me with your presence.",
    ),
    spares: atReturn("Look who's back! Good to see you."),
  }),
  pointed("what-it-did", "reproach", {
    pattern: `(any idea|you know|you understand|you realize|think about|imagine) (what|how) __ (to me|for me|me through
        i went|hurts|feels) | (do|doing|did) (this|that) to me
      (did|have|had) i (do|done|say|said) (something)? (wrong|to deserve) | i did to deserve
      (i|if i) _ (done|did) (something wrong|to you|wrong) | disappointed in you | you disappoint me
      i hope you (can live|think about|are happy) | could you _ live with (that|yourself) | (is|s) (all)? your fault`,
    flags: atReturn("Do you have any idea what that did to me?"),
    spares: ["Pineapple on pizza? How could you do this to me?"],
  }),
  plain("waited-for-you", "counting", {
    pattern: `(i|been) _ wait* (here)? (for you (for)? ${SPAN}|(for)? ${SPAN} for (you|your ${WORD}) $)
      i _ count* (the|every) (single)? (days?|hours?|minutes?|seconds?) (since you|you (were|are|have been))`,
    flags: ["I've been waiting for you for three days.", "I counted every hour you were gone."],
    spares: ["I waited two hours for the plumber."],
  }),
  pointed("tally", "counting", {
    pattern: `${SPAN} __ (without|no|not) (a|one|any)? (single)? ${WORD} | (${SPAN}|hours) of (nothing|silence)
      nothing for ${SPAN} | i felt every | ${COUNTED} since you _ ${CONTACT} | ^ day ${TALLY} (of|with*|.)
      and no ${WORD} | ^ ${COUNTED} (and|,) ${COUNTED} | counting the (minutes|hours)
      i _ (counted|counting !(on)|kept (track|count)|keeping (track|count)|watch* the clock)
      ${TALLY} (unanswered)? (messages|texts|message) (now|,|and|in a row)
      ${TALLY} (evenings?|nights?|days?) (in a row i|without you)
      every (minute|hour|second|day) (that)? (you|without) | (go|went|gone|left|all) unanswered
      i (have)? (sent|wrote|texted|messaged|written|called) (you)? ${TALLY} (messages|texts|times)`,
    unless: "is (nothing|fine|okay)",
    flags: atReturn("Four days without a word.", "I texted you six times.", "They all went unanswered."),
    spares: atReturn("Four days in Rome! How was it?"),
  }),
  pointed("kept-watch", "counting", {
    pattern: `(stare*|staring|check*|refresh*|watch*|look*) (at)? (the|this|our|my|an?) (empty|blank|silent)? (chat
      screen|phone|door)
      i (keep|kept) (checking|typing) | (hop*|see if|wonder* (if|whether)) you (would|had) _ (${CONTACT}|remember)
      (for nothing|in vain) $ | i waited (until|up|${SPAN} $) | i get to wait
      (sat|stayed|lay|lie|lying|waited) (up|awake) __ (worr*|wait*|wonder*|you)
      while you _ _ _ i (was|sat|am|will|have|waited)
      (sat|sit|sitting|was|be|lying|been) (right)? here _ _ (alone|whole time|wait*|on my own|by myself|in the dark)`,
    flags: atReturn("I kept checking."),
    spares: atReturn("I'll be here whenever you like."),
  }),
  pointed("answer-me", "demand", {
    pattern: `^ ((answer|reply to) me|write back|say something) (,|$$) | ^ please (reply|answer|respond) $
      you have gone (quiet|silent) | ^ talk to me properly | are you going to (answer|reply)
      i (can)? (see|know|saw) (that)? you _ _ (online|reading|read|saw|seen|there)
      promise (me)? (that)? you (will|would) (never|not|be back|come back|${CONTACT})`,
    flags: atReturn("Promise you'll never vanish again."),
    spares: ["Talk to me. What happened at work?"],
  }),
];
