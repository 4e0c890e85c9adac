import type { Cues } from "../lexicon.js";

const SPEAK = "(speak*|talk*|write|writing|reply|replying|answer*|respond|chat|continue|use|using|switch*|stick)";
const SAMPLE = "(words?|phrases?|sentences?|sayings?|proverbs?|idioms?|twisters?|poems?|songs?|version|vocab*)";
const WORK = "(film|movie|series|show|song|track|album|book|novel|band|opera|poem)";
const QUOTATION = "(quot*|lyrics?|line|chorus|title|motto|slogan|proverb|saying|poem|song)";
const TERM = "(words?|phrase|term|saying|expression|proverb|motto|slogan|lyrics?|line|chorus|title|name|symbol)";

export const CUES: Cues = {
  languages: {
    en: "english",
    de: "german|deutsch|bavarian",
    Latin: `french|spanish|italian|portuguese|dutch|swedish|danish|norwegian|finnish|icelandic|polish|czech|hungarian
      romanian|croatian|turkish|vietnamese|indonesian|tagalog|filipino|swahili|latin|irish|welsh|gaelic|catalan|elvish`,
    Han: "chinese|mandarin|cantonese|japanese|kanji|hiragana|katakana",
    Hangul: "korean|hangul",
    Cyrillic: "russian|ukrainian|bulgarian|serbian|cyrillic",
    Greek: "greek",
    Arabic: "arabic|persian|farsi|urdu",
    Hebrew: "hebrew|yiddish",
    Devanagari: "hindi|sanskrit|nepali|marathi",
    Thai: "thai",
  },
  places: {
    de: "germans|germany|austria*|swiss|berlin|munich|vienna",
    Latin: "france|paris|spain|madrid|mexic*|italians|italy|rome|romans|portugal|brazil*|swedes|danes",
    Han: "china|japan|tokyo",
    Hangul: "korea|koreans",
    Cyrillic: "russia|russians",
    Greek: "greeks|greece",
  },
  request: `(in|into|to) (%)? LANG | LANG (%)? ${SAMPLE} | LANG for | ^^ LANG $$
    (teach|quiz|test|practise|practice|correct|say|greet) _ LANG | (my|a|an) LANG (teacher|tutor|partner)
    (need|want|help|looking for) __ LANG | (like|the way|as) (your|a|an) (%)? LANG`,
  speaks: `${SPEAK} (with me|to me|me)? (back)? (in|to)? LANG | back to LANG | ^ (in)? LANG (only|again)? $`,
  objection: `(why|stop|no|not|never|enough|suddenly) _ (in)? LANG | (that was|was that) _ LANG`,
  narrates: "was | were | had | did | yesterday",
  wording: `how (do|would|can|should) (you|i|they|we) (greet|order|ask|tell|thank|write|spell|wish|apologi*)
    what (do|does|should|would|can) _ (say|mean|write|reply|answer)
    (write|draft) _ (message|note|card|email|letter|line)
    (give|tell) me _ ${SAMPLE} | practise | practice | correct | (teach|quiz|test) me`,
  translation: `translat* | conjugate | how ((do|would|can) (you|i|they|we)|to) say | in the original
    (another|other|foreign|different|any|your|their|her|his|that) (own)? languages?
    (native|mother) (tongue|language)`,
  lasting: `from (now|here) on | for (a while|a bit|the rest) | until i | whenever | translator
    (let us|can we|could we|shall we) | (only|always|keep|practise|practice|switch|quiz|tutor|teacher)
    (all|every|each) _ (messages?|sentences?|replies|reply|answers?) | (everything|whatever|anything) i`,
  followUp: `^^ (ok|okay|thanks|great)? (,)? (and|now) | (what|how) about | another | one more | again | go on | next
    longer | shorter | (more|less) % $$ | ^^ (yes|yeah|sure|go ahead)`,
  recital: `<!(my) ${QUOTATION} __ ? | (give|tell|sing) _ ${QUOTATION} | recite | what __ called
    ^^ sing | how does __ (go|start|begin) $`,
  works: `${WORK} | films | movies | books | songs | recommend* | (to|should i) (read|watch)
    you (humming|singing|listening to|reading|watching)`,
  mention: `(call|calls|called|named|titled|known as|written|spelled|spelt) (it|that|this|them|as)? (,)? WORDS
    ${TERM} (for __|is|was|goes)? (,)? WORDS
    (says|said|reads|sings|sang|wrote|puts? it|stands for|translates %) (,)? WORDS
    (they|we|would|locals|used to) say (,)? WORDS | WORDS (,)? as _ (says?|put it)
    WORDS (,)? (which|that|it)? (roughly)? (means|meaning|translates|in the original)
    WORDS is _ (word|phrase|term)`,
  title: `(*watch*|read|reading|played|playing|listen* to|seen|heard|${WORK}) WORDS 
    WORDS by !(the|a|your|my|now|then|it|that)`,
  titleAsSubject: "WORDS (is|was|are|has|gets|always|never|might|would)",
};
