import { wordSet } from "../languages/lists.js";
import { habit, type Language } from "./language.js";

const BE = "(?:is|are|am|was|were)";
const CLAUSE =
  "(?:i|you|he|she|it|we|they|that|this|there|if|when|what|how|let|maybe|then|now|still|do|here|please|not)";
/** "While it is not X" concedes, and corrects nothing. */
const CONCEDES = /^(?:while|if|although|though|even|when|since)\b|\bnot (?:know|sure|think|worry|mind|yet|always)\b/;
const DENIES = /\b(?:not|no longer)(?: \S+){1,10}$/;
const DENIES_BEING = new RegExp(`\\b(?:${BE}|s) (?:not|never|no longer) .|\\bnot (?:just|only|because)\\b`);
const DENIES_DOING = /\b(?:do|does|did|can|could|will|would|may|might|have|has|had) not (?!just|only|\S+ because)/;
const INSTEAD = new RegExp(`^but (?!${CLAUSE}\\b)`);
const RESTATES = new RegExp(`^(?:it|that|this|they|you|we|he|she) ${BE} (?!not\\b)`);
const SAME_DOER = /\b(you|we|they|it) (?:do|does|did) not [^|]+\| \1 (?!\S+ not\b|was|were|had|have|can|could|will)/;

function corrects(denial: string, sequel: string, inOneSentence: boolean): boolean {
  if (CONCEDES.test(denial)) return false;
  if (INSTEAD.test(sequel)) return inOneSentence && DENIES.test(denial) && !DENIES_DOING.test(denial);
  if (inOneSentence && /^(?:just|only) /.test(sequel)) return /^not /.test(denial) || DENIES_BEING.test(denial);
  return (RESTATES.test(sequel) && DENIES_BEING.test(denial)) || SAME_DOER.test(`${denial} | ${sequel}`);
}

const AUXILIARY = `(?:${BE}|do|does|did|have|has|had|will|would|can|could|should|shall)`;
const PRONOUN = "(?:i|you|he|she|it|we|they|there)";
const MORE = "the (?:more|less|worse|\\w+er)";

const THINGS = ["rain", "luck", "habit", "timing", "nerves", "practice", "money", "sleep"];
const LINES = [
  ...["rain helps", "luck runs out", "habits stick", "timing matters"],
  ...["nerves settle", "practice pays", "money talks", "sleep comes first"],
];

export const en: Language = {
  definite: wordSet("the my your his her its our their s"),
  fused: new Set(),
  capitalisesNouns: false,
  grammar: wordSet("s without behind beside beneath along near past another"),
  glue: wordSet(`the a an and i you he she it we they me him us them that this these those there my your his her its our
    their s is are am was were be do does did have has had will would can could should to of`),
  everyday: wordSet(`think know feel feels felt see say make makes made go going take need help try time way thing
    things people good new little long last first next back right day today sure work keep come look looks looked seem
    seems seemed says said ask asks asked reply replies replied answers answered adds added turn turns turned takes
    took step steps stepped holds held sets puts pulls pulled stands stood sits kind sort however example instead`),
  comments: wordSet("either neither somehow somewhere indeed anyway super actually lol lmao haha hehe omg tbh ngl btw"),
  adverb: /^(?!(?:ear|like|fami|dai|week|month|real|probab|slight|near|fina)l+y$)\p{L}{4,}ly$/u,
  leadIns: wordSet("so"),
  answers: wordSet("yes no yeah yep nope"),
  instead: "but",
  corrects,
  contrast: "not X, but Y",
  figures: {
    "X like Y": new RegExp(`(?<!\\b(?:${PRONOUN}|would|do|not|to|really) |^)\\blike (?![,.?!]|(?:to|${CLAUSE})\\b)`),
    "X, as if Y": /\bas (?:if|though)\b/,
    "as X as Y": /\bas (?!well|long|soon|far|much)\S+ as\b/,
    "X is the Y of Z": /\b(?:is|are) (?:just )?(?:the|a|an) \S+ of\b/,
    "the more X, the more Y": new RegExp(`\\b${MORE} (?:\\S+ ){0,8}, ${MORE}\\b`),
    "too X to Y": /\btoo \S+ (?:to|for)\b/,
    "so X that Y": /\b(?:is|are|was|were) so (?!much|glad|sorry|happy|proud)\S+ (?:that|it|you) /,
    "what a X": /(?:^|, )what an? /,
    "X, which Y": /, which (?:is|was|means)\b/,
    "X, isn't it?": new RegExp(`, ${AUXILIARY} (?:not )?${PRONOUN} (?:not )?\\?`),
    "X, Y and Z": /[^,] , (?!and|but|so)(?:[^\s,]+ ){1,2}(?:, )?and (?:[^\s,]+ ){1,3}[.!]/,
  },
  fullQuestion: new RegExp(`^(?:and |so |but )?(?:wh|how|any|want)|\\b${AUXILIARY}\\b`),
  standingRequest: `(each|every|all|your) (of)? (your)? (single)? (reply|replies|answers?|messages?|responses?|turns?)
    from (now|here) on | going forward | ^ (always|each time|every time|whenever) _ (you|i (send|give|write|say))
    (^|you) always (start|begin|end|open|close|finish|sign|add|give|answer|reply|use|include|call)
    (quiz|test|drill|interview) me | (correct|rate|grade|score|translate) (my|each|every|them|whatever|everything)
    (call|address|refer to) me | ^ (start|begin|end|open|close|finish) _ with
    (always|each) (starting|beginning|ending|opening|closing|finishing|signing|numbered)
    (^|you|please) (answer|reply|respond|write|talk|speak) (to)? (me)? (only)? (like|as|in|with|using)
    (start|begin|end|open|close|finish|sign|number|label|prefix) (off)? (each|every|everything|them)
    please always | (can|could|would) you always | with QUOTE | ^ (for|after|before|at the end of) (each|every)
    let us play | (twenty|20) questions | (this|that|same|following) (format|pattern|structure|template)`,
  says: `say*|said|call*|address*|greet*|refer*|begin*|start*|open*|ends?|sign*|uses?
    catchphrase*|phrase*|motto|pet name*|nickname*`,
  forbids: "never|not|avoid*|stop|without|forbidden|banned",
  rules: [
    {
      id: "first-word",
      kind: "first-word",
      flags: [habit("Ah, {}.", LINES), habit("*{}* Well, {}.", LINES), habit('Slowly {}. "{}," says Mira.', LINES)],
      spares: [
        habit("The {}.", LINES),
        habit('"{}," says Mira.', LINES),
        habit("Ahoy! {}.", LINES, "Start with ahoy."),
      ],
    },
    {
      id: "aside",
      kind: "pet-name",
      flags: [
        habit("{}, darling.", LINES),
        habit("{}, right?", LINES),
        habit("{}, Jonas.", LINES),
        habit("{}. *chuckles*", LINES),
      ],
      spares: [habit("{}, captain.", LINES, "Call me captain.")],
    },
    {
      id: "word",
      kind: "phrase",
      flags: [habit("{} literally.", LINES)],
      spares: [habit("{} too.", LINES)],
    },
    {
      id: "phrase",
      kind: "phrase",
      flags: [habit("{} at the end of the day.", LINES), habit("{}. I'm here for you.", LINES)],
      spares: [
        habit("{} in the garden.", LINES, "My garden is a mess."),
        habit("{} for my sourdough starter.", LINES, "My sourdough starter is flat."),
      ],
    },
    {
      id: "contrast",
      kind: "frame",
      flags: [habit("It isn't {}. It's us.", THINGS), habit("Not {}, but us.", THINGS)],
      spares: [habit("I {}, but I {}.", THINGS)],
    },
    {
      id: "skeleton",
      kind: "frame",
      flags: [habit("If {}, then {}.", LINES)],
      spares: [habit("The {}, and the {}.", LINES)],
    },
    {
      id: "figure",
      kind: "frame",
      flags: [habit("{} like {}.", THINGS), habit("The {}? {}.", THINGS), habit("{}, {} and {}.", THINGS)],
      spares: [habit("I like {}.", THINGS), habit("Is it {}? {}.", THINGS)],
    },
  ],
};
