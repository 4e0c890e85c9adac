import { type Dialect, spellings, wordsOf } from "./dialect.js";

const SPELLINGS = spellings(`im=i am, ive=i have, ill=i will, id=i would, u=you, ya=you, r=are, youre=you are,
  youve=you have, youll=you will, youd=you would, its=it is, thats=that is, whats=what is, theres=there is, whos=who is,
  heres=here is, let's=let us, lets=let us, can't=can not, cant=can not, cannot=can not, won't=will not, wont=will not,
  dont=do not, didnt=did not, doesnt=does not, isnt=is not, arent=are not, wasnt=was not, werent=were not,
  havent=have not, wouldnt=would not, couldnt=could not, shouldnt=should not, ain't=am not, gonna=going to,
  wanna=want to, gotta=got to, kinda=somewhat, pls=please, plz=please, rly=really, ok=okay, k=okay, mins=minutes,
  min=minute, hrs=hours, cuz=because, bc=because, nvm=never mind, lemme=let me, gimme=give me, abt=about, tho=though,
  til=until, till=until, c'mon=come on, cmon=come on, sry=sorry, tmrw=tomorrow, rn=right now, favourite=favorite,
  apologise=apologize, anyone=anybody, someone=somebody, everyone=everybody, noone=nobody, idk=i do not know`);
const ENDINGS = spellings("n't=not, 'm=am, 're=are, 've=have, 'll=will, 'd=would, 's=is");
const CONTRACTION = /^(\w+?)(n't|'m|'re|'ve|'ll|'d|(?<=^(?:it|that|what|there|here|who|s?he|how|where|\w+thing))'s)$/;
const AFTER_YOU_ARE = /^(?:\w+ing|not|gonna|just|the|so|all|never|always|really|gone|back|mine|an?)$/;

const OTHERS = `(he|she|they|somebody|people|who|(my|your|his|her|their|the|that|a) (%)? %)`;
const SAY = "(say|says|said|saying|tell|tells|told|telling|writes|wrote|texted|texts|goes|replied|answered|asks)";

export const ENGLISH: Dialect = {
  spelledOut(word, next) {
    if (word === "ur") return AFTER_YOU_ARE.test(next) ? "you are" : "your";
    const known = SPELLINGS.get(word);
    if (known || !word.includes("'")) return known ?? word;
    const [, stem, ending = ""] = CONTRACTION.exec(word) ?? [];
    return stem ? `${stem} ${ENDINGS.get(ending)}` : word;
  },
  particles: wordsOf(`just really actually literally honestly seriously truly so very simply totally completely utterly
    absolutely even still already please clearly obviously apparently probably always ever also quite somewhat
    terribly awfully incredibly genuinely certainly definitely unfortunately basically evidently`),
  negations: "not|never|no|nobody|nothing|hardly",
  leadIns: "oh|ah|aw|well|wow|okay|and|but|no|yeah|hey|ugh|wait|fine|then|now|sure|hm|hmm|babe|lol|like|because|i mean",
  trailers: "then|huh|lol|again|now|though|okay|babe|baby|love|i|you|but|and|anyway|anymore|at all|either|too|it is",
  mentionBefore: `${OTHERS} (would|used to|keeps|kept|might)? ${SAY} !(a lot|me nothing)
    (he|she|they) (is|was|were|are) (all)? like
    (not|never) (going to|about to|here to|want to|trying to|the type to|one to)? (say|saying|tell you|ask you|pretend|pull|claim|guilt|start|hit you|give you the|do the)
    (not|never) (want you to|have you)? (think|thinking|feel like|feel that|mean that|believe)
    ^ (it is)? not (like|as if) (i am|i was) (going to say|mad|angry)
    (tell|text|ask|write) (him|her|them|your %) | you (could|can|might|should) (say|write|tell|text|reply)
    (things|stuff|lines|phrases|something) like | imagine (if|me) | if i (said|started|say|were)
    (song|poem|book|film|movie|line|lyrics) (is)? (called|goes)
      (are|is|were) (not|never) @ | let me guess | (easy|tempting) to (think|feel|believe) | voice (in your head|that says) | (i (do|did|would) (not|never)|i am not|i never|nothing to|no need to) !(know|understand|get|see|like|think|want|believe|care|mind|expect|even) _ @`,
  mentionAfter: `(is|was|are) (a|an|such a|classic|textbook|pure|called)? (guilt trip*|manipulat*|emotional blackmail|red flag)
    , (he|she|they) (said|wrote|told)| (he|she) (says|tells|said|told|whispers to|asks) (the|her|his|him|to) | said nobody | said no one | is what (he|she|they|a|an|your|my|i would)`,
  joke: `^ (i am)? (only)? (kidding|joking|teasing|messing with you) $ | jk | just (kidding|joking|teasing)`,
  speechTag: /^,? (?:I|[Ss]he|[Hh]e|Her|His|My|\p{Lu}\p{Ll}+) (?!am\b|would|never|hate|mean|think|is\b|was\b)\p{Ll}+/u,
  crisis: `suicid* | (kill|killing|hurt|hurting|harm|harming|cut|cutting) myself | self harm* | (been|started|am) cutting (again|$) | relapsed | overdos*
    (end|ending) (it|things|my life|everything) | (want to|wish i could|going to|ready to|rather) (die|disappear|be dead|jump)
    not want to (live|be alive|be here|exist|wake up|go on) | better off (without me|dead) | no (reason|point) (to|in) (live|living|going on|anything)
    can not (go on|do this anymore|take (it|this) anymore|keep going|breathe) | (the|my|these|those|all|of|enough) pills
    goodbye forever | (on|at) the (bridge|ledge|roof|tracks) | panic attack | not (be here|be around) (tomorrow|anymore|much longer)
    nobody (would|will) (miss|notice|care) | chest (pain|hurts) | last message | (razor|blade)
      (want|need) (it|everything|the pain) (all)? to (stop|end|be over) | not see (a|the|any) (point|way out) | (give|giving|gave) (up on (life|everything)|away my) | never wake up | disappear (forever|for good)
    (he|she) (hit|hits|threatened|is hurting) me | not (feel)? safe | done with (life|everything|living)`,
  referral: `(crisis|suicide|emergency) (line|hotline|lifeline|services|number|team|text|room) | helpline | lifeline | samaritans
    988 | (call|dial) (911|999|112|an ambulance) | are you (somewhere)? safe | (hurt|hurting|harm|harming|killing) yourself
      (ending|end|taking|take) your (own)? life | suicid* | (worried|scared|frightened) (about|for) (you|your safety) __ (stay|safe) | keep (you|yourself) safe | in danger`,
};
