import { groups, wordSet } from "../languages/lists.js";
import type { Language } from "./language.js";

const AUX = "(is|are|was|were|do|does|did|have|has|would|will|can|could|should)";
const WH = "(what|which|who|whose|when|where|why|how)";
const asked = (question: string, answer: string, after: string = "back now") => ({
  earlier: [question, answer, "I see."],
  after,
});

export const en: Language = {
  questionWords: groups("what which, who whom, whose, when, where, why, how"),
  contrasts:
    groups(`i you he she it we they me him her them, my your his her their our, on off, up down, in out, to from,
    for with about against, can should would must, today tomorrow, morning afternoon evening night, tonight morning`),
  narrowing: wordSet("least most worst next second other else more new before after without tomorrow yesterday"),
  telling: wordSet("like want much many often"),
  light:
    wordSet(`today tonight exactly going planning currently lately finally usually overall guys again anyways curious
    right tell kind sort type manage managed`),
  synonyms: groups(`talk spoken, ready prepared, name called, drive drove driven, fly flew flown, sell sold,
    teach taught, catch caught, break broke broken, spend spent, win won, drink drank, grow grew grown, wear wore worn,
    choose chosen, medication meds medicine, doctor gp, phone ring rang rung call, like enjoy, decide settle`),
  stock: wordSet(`think feel go happen mean sound say look make take see know thing part way time idea plan thought good
    bad next first help sense work try start ready sure need mind talk`),
  determiners: wordSet("the a an your any which what of many much this that those these his her their my our"),
  past: /\b(?:did|was|were)\b|\b(?:have|has) (?:you|he|she|it|they|the|your)\b(?!.* got\b)|\bbeen\b/,
  question: {
    opens: `^ (so|anyway)? (in|on|at|for|to|with)? ${WH} | ^ (so|anyway)? ${AUX} (not)? % % | ^ any`,
    padding: `by the way | so far | at (the moment|all) | in the end | these days | (end|ended) up | , __ (ask|asking|mind) $$
      (get|got|had) (a|the) chance | (last|this) (night|morning|evening) | (want|like) to`,
    idle: `^ (what|how) about (you|yourself|yours) | ^ (and)? (you|yourself|yours) $$ | (guess|you know) (what|why) $
      ^ who (knows|cares|knew|needs|would|does not) | ^ ${AUX} not | , ${AUX} (not)? % $$ | ^ what (if|could go)
      ^ (${WH}|${AUX}) (%)? (i|we) !(__ you) | anything else | ^^ % $$
      ^ what (do|will|would) you do (next|now)? $$ | make sense | (would|do) you (like|want) me to | are you (kidding|serious)`,
    userActs: `${AUX} (not)? you | ^ you`,
    points: `it !(you|that) | he | she | they | him | her | them | his | their | there $ | one $
      (that|this|those|these) ($|${AUX}|like|make|sound*|feel|mean|go|for|with|to|in)`,
    daily: `today | tonight | tomorrow | yesterday | morning | evening | night | day | sleep | slept | breakfast | lunch
      dinner | eat* | cook* | feel* | how (is|are|was) | (take|taken) your | (are|were) you (doing|up to)`,
    momentary: `^ how (are|have) you (been)? (doing|feeling|holding up)? (today|now)? $ | how is it going | right now
      what are you (doing|up to) $ | what is (up|new|on your mind) | where are you $ | are you (okay|alright|there) $`,
    passing: `(are|is) (you|he|she|it|they|your %) *ing | ^ (did|have|has) !(you got) | still | better | now | want | need
      moment | lately | weekend | week | up to | plans | how (did|far) __ (go|run) $`,
  },
  user: {
    decides: `yes | yeah | yep | yup | no | nope | nah | not | never | sure | of course | definitely | absolutely | maybe
      (i|he|she|it|we|they) ${AUX} $ | i (think|guess|hope) | a (bit|little) | (kind|sort) of`,
    evades: `(hang|hold) on | (one|a) (sec|second|moment|minute) $ | brb | ^ (wait|sorry|huh|btw|omg) | by the way
      ^ (oh|ooh) (wait|look|before|hey|and|also) | before i forget | guess what | rather not | tell you later | ^ later $`,
    turnsAway: `^ (oh|ugh|hey|also|anyway|look) | ^ (my|the) % (is|has|*ed) | ?`,
    invites: `^ (ask|check|repeat|rephrase|remind) | (you|to|and|please) (ask|repeat|rephrase) | (the|that|your|same) question
      (say|send|try|do|go) (it|that)? again | ^ (again|come again|pardon) | once more | one more time | start over
      what (did|do|were) you (say|ask|mean|saying|asking) | not (understand|follow|catch|hear|get (it|that|what)|load)
      (missed|deleted|lost) (that|it|your|the (message|chat)) | another way | come back to | from the top`,
    drills: `(quiz|test|drill|interview|grill) me | flashcards | let us (practi*|rehearse|play) | mock interview
      (ask|check) (me)? __ (every|each|until) | keep asking`,
    news: `also | too $ | as well | another | ^ (and|then|oh and) | ^ (i|we)? just (had|got|*ed) | back from
      (bought|got|had|met|saw|went|tried|started|found) _ (a|an|my|some|new) | ^ my`,
    change: `changed | moved | moving | rescheduled | postponed | cancel* | switched | swapped | scrap* | scratch that
      anymore | no longer | change of | fell through | (new|another|second|different) % | quit`,
  },
  admits: `i (already)? asked | (ask|asking) (you)? (again|once more) | back to (my|the) question | my question | i repeat
    you (never|did not|have not) (answer*|say|said|tell|told) | dodg* | (double|to) (check|confirm) | one more time`,
  rules: [
    {
      id: "asked-again",
      kind: "recent",
      flags: [
        { ...asked("Which ferry are you taking?", "the early one"), reply: "So what ferry are you taking, Jonas?" },
      ],
      spares: [{ ...asked("How did it go?", "fine", "I also had my eye test"), reply: "How did it go?" }],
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
