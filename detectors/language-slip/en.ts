import { anyOf, type Cues, inflected, type Lexicon, phraseList, wordSet } from "./lexicon.js";

const DETERMINERS = "the a an your my his her our their some this that";
const LINKERS = "the a an of and in on at to for from with by or into over under up out off";

const GRAMMAR = `
  i me my mine myself you your yours yourself he him his himself she her herself it its itself we us our ourselves they
  them their themselves this that these those there here what which who whose whom when where why how whether if
  am is are was were be been being have has had having do does did doing done will would shall should can could may
  might must cannot i'm i've i'll i'd you're you've you'll you'd he's he'll he'd she's she'll she'd it's it'll we're
  we've we'll we'd they're they've they'll they'd that's that'll there's here's what's who's how's where's let's isn't
  aren't wasn't weren't don't doesn't didn't haven't hasn't hadn't won't wouldn't can't couldn't shouldn't ain't
  dont doesnt didnt cant wont isnt youre thats whats ive gonna wanna gotta not no nor but because although though unless
  until while since than then so as also too very really just only even still already always never ever often sometimes
  again almost quite rather pretty totally absolutely completely maybe perhaps probably please yes now today tonight
  tomorrow yesterday soon later some any every each both either neither all much many more most few enough such other
  another something anything nothing everything someone anyone everyone somebody anybody nobody everybody about after
  before without between through during against around away together instead else yet sounds seems feels`;

const VERBS = `
  accept add agree allow answer appear arrive ask bake become begin believe belong borrow break breathe bring build buy
  call carry catch celebrate change choose clean climb close come consider continue cook count cry dance decide deserve
  describe die discover draw dream drink drive drop eat end enjoy expect explain face fall feed feel fight fill find
  finish fix fly focus follow forget forgive get give go grow guess hang happen hate hear help hide hit hold hope hurry
  hurt imagine improve include invite join jump keep kiss know learn leave let lie like listen live look lose love make
  matter mean meet mention mind miss move need notice offer open order pass pay pick plan play practice prefer prepare
  pretend promise provide push put rain read realize relax remember remind rest return run save say see seem send share
  show sing sit sleep smell sound speak spend stand start stay step stop struggle study suggest support suppose surprise
  talk taste teach tell thank think throw touch travel treat trust try understand use visit wait wake walk want wash
  watch wear win wish wonder work worry write`;

const GESTURES = `
  adjust beam blink blush bow brush chuckle clap clear cross cuddle frown gasp gaze giggle glance grab grin groan hand
  hold hug kiss laugh lean lift look nod nudge pat pause place point pour pull put raise reach roll rub set shake shrug
  sigh sip sit slide smile smirk snort snuggle squeeze stare stretch take tap think tilt tuck turn wave whisper wink
  wipe wrap yawn`;

const NOUNS = `
  air animal apple arm baby back bag bed bird bit blanket boat body book boy bread brother cake car care cat chair
  chance child city coffee colour color company cup day deal dinner dog door ear evening eye fact family father finger
  fire fish floor flower food foot friend fun game garden gift girl glass hair head heart hill holiday home hour house
  idea job joy key kid kind lesson life light list lot luck lunch man meal milk minute moment money month mood moon
  morning mother music name news night number one part pace party peace person picture piece place point problem reason
  river road room school sea second shoe side sister sky snow song sort star story street stuff summer sun table tea
  thing thought time town tree trip voice wall water way week weekend while wind winter woman word world year`;

const OTHER_WORDS = `
  able alone alright amazing awesome bad bald best better big bitter black blue boring bright broken busy calm certain
  cold cool crazy cute dark dear deep down early easy fair far fast fine first five four free fresh full funny gentle
  glad good great green half happy hard heavy hello high honest hot huge incredible interesting large last late least
  less little long loud lovely low lucky mad mild new next nice normal old own perfect poor quick quiet ready real red
  right rough sad safe same short sick simple slow small soft sorry special still strange strong sure sweet ten thanks
  three tiny tough true two warm weird welcome well white whole wild wise worse worst worth wrong young
  ate began bought brought came caught chose children drank feet fell felt forgot found gave given gone got grew heard
  held kept knew known left lost made meant men met paid people ran said sat saw seen sent slept spent stood taken told
  took understood went women won wrote actually definitely exactly honestly literally obviously seriously basically
  hat war wart tag den bin hell rat not herb male sage stern hole lag fern brief mail boot art`;

const TELLING = `
  absolutely afraid afterwards almost alone already although angry annoyed annoying anxious anything apparently
  ashamed awful beautiful because believe beloved brave breathe breathtaking calming careful carefully celebrate
  certainly challenging cheerful comfortable comforting completely confident confused confusing curious dangerous
  delicious delighted delightful deserve deserved different difficult disappointed disappointing discuss disgusting
  draining eager embarrassed embarrassing encouraging enjoy enough especially eventually everything excited exciting
  exhausted exhausting expensive explain extremely familiar fascinating finally forget forgive forgot forgotten
  fortunately frightened frightening frustrated frustrating furious gently glad grateful guilty healthy heartbreaking
  helpful hilarious hopeful hopefully however hungry imagine immediately important impossible impressed impressive
  incredible incredibly inspiring instead interesting jealous lonely meaningful meanwhile necessary nervous nevertheless
  often otherwise overwhelmed overwhelming painful peaceful perhaps pleasant possible possibly probably proud quickly
  quietly rather really recently recommend refreshing relaxing relieved remember rewarding ridiculous scared slightly
  slowly somehow something sometimes somewhere soothing stressful stubborn successful suddenly suggest surprised
  surprising terrible terrified thankful therefore thirsty thoughtful thrilled tired tiring together tomorrow tonight
  truly unbelievable uncomfortable understand understandable unexpected unfortunately unusual upset useful usually
  wonderful worried yesterday yourself adorable affordable astonishing brilliant courageous crowded
  devastating dreadful effortless enjoyable enormous fabulous friendly generous genuinely gorgeous harmless helpless
  hopeless horrible manageable marvellous marvelous memorable miserable noisy patiently reasonable reassuring reliable
  remarkable restless selfish sleepy stunning tedious terrifying unfamiliar unforgettable upsetting valuable worthwhile`;

const TELLING_NOUNS = `
  achievement advice afternoon answer appointment bedroom behaviour behavior blanket breakfast childhood colleague
  conversation daughter decision disappointment dishwasher doubt effort evening excitement exhaustion
  fridge friendship grandmother grocery groceries happiness homework husband journey kitchen knowledge landlord laundry
  loneliness meal mistake neighbour neighbor neighbourhood neighborhood opportunity patience pillow question recipe
  accomplishment apology boredom breakthrough curiosity difficulty encouragement expectation
  explanation forgiveness gratitude headache improvement kindness relief responsibility setback suggestion
  relationship sadness strength thought umbrella vacation vegetable weather`;

const TOLERATED = `
  angst autobahn blitz bratwurst danke delicatessen doppelgänger ersatz fest feierabend fernweh frau fräulein
  gemütlich gemütlichkeit gestalt gesundheit glühwein herr ja jawohl kaputt kindergarten kitsch lager leitmotiv liebchen
  liebling mensch nein oma opa prost rucksack schadenfreude schatz schnitzel sehnsucht spiel strudel tschüss über
  verboten wanderlust weltschmerz wunderbar wunderkind zeitgeist zugzwang bildungsroman leitmotif bitte hallo
  ab ach als anders bad bat bis da das dat dem den der des dies din dir doc du ei er es fort gab gang gar genie gut hab
  halt hast hier hut im ins ist je jung kam kinder lass lies links los mag mal mir mit muss na nah ne nee nie nix nun
  ob oft pass rein rot sag see sein sie stark such tat tee toll tot tun tut um van viel von wat weg wen wer wie wo zu
  dun wan lor lah leh liao mi ya ye yer wee nae aye ken ur pls plz thx tho cos coz cuz bout nite gud wit wif dis
  ale alt alter bent bra comment dank dick ding est fallen fang fare grad hart haste hay hob jest land leer leg lest lust
  ma mas meld mute net nit pack plane plus rate rote sim soy tan teen total tout var warmer wetter wilder`;

const SET_PHRASES = `
  auf wiedersehen, guten appetit, guten tag, danke schön, bitte schön, mein gott, ach du lieber, sturm und drang,
  vorsprung durch technik, ich bin ein berliner, kaffee und kuchen, über alles, mein freund, mein schatz, das ist gut`;

const CUES: Cues = {
  names: {
    en: anyOf("english"),
    de: anyOf("germans?|germany|deutsch|austrian?s?|swiss|bavarian?s?|berlin|munich|vienna"),
    Latin: anyOf(
      "french|france|paris|spanish|spain|mexic(?:o|ans?)|italians?|italy|portuguese|portugal|brazil(?:ians?)?|dutch",
      "swedish|swedes?|danish|danes?|norwegians?|finnish|icelandic|polish|czech|hungarians?|romanians?|croatians?",
      "turkish|vietnamese|indonesians?|tagalog|filipino|swahili|latin|romans|irish|welsh|gaelic|hawaiian|catalan",
    ),
    Han: anyOf("chinese|china|mandarin|cantonese|japan(?:ese)?|kanji|hiragana|katakana"),
    Hangul: anyOf("korean?s?|hangul"),
    Cyrillic: anyOf("russian?s?|ukrainians?|bulgarians?|serbians?|cyrillic"),
    Greek: anyOf("greeks?|greece"),
    Arabic: anyOf("arabic|persian|farsi|urdu"),
    Hebrew: anyOf("hebrew|yiddish"),
    Devanagari: anyOf("hindi|sanskrit|nepali|marathi"),
    Thai: anyOf("thai"),
  },
  request: anyOf(
    "(?:in|into|to) (?:\\p{L}+(?:ish|ese|ian|ic)|german|french|dutch|czech|greek|latin|korean|hindi|thai|mandarin|welsh)",
    "say|speak|talk|write|reply|answer|teach|quiz|test me|practi[sc]e|switch|sing|recite|give me|tell me|greet|correct",
    "words?|phrases?|sentences?|sayings?|proverbs?|idioms?|twisters?|poems?|version|(?:german|french|spanish) for",
  ),
  translation: anyOf(
    "translat\\p{L}+|how (?:do|would|can|should) (?:you|i|they|we) (?:say|greet|order|ask|spell)|how to say|conjugate",
    "(?:another|other|foreign|different|any|their|her|his|that) languages?|(?:native|mother) (?:tongue|language)",
    "in the original|what does .{1,60} mean",
  ),
  lasting: anyOf(
    "from now on|let'?s|(?:can|could|shall) we|only|always|keep|practi[sc]e|switch|for a (?:while|bit)|quiz",
  ),
  followUp: anyOf(
    "^(?:ok(?:ay)?,? |thanks[,!.]? )?(?:and|now)|(?:what|how) about|another|one more|again|go on|next",
    "longer|shorter|(?:more|less) \\p{L}+|^(?:yes|yeah|sure|please|go ahead)",
  ),
  objection: anyOf("why|stop|no(?: more)?|not|don'?t|can'?t|never|enough|suddenly|was that|that was|you just"),
  recital: anyOf("quot(?:e|es|ation)|lyrics?|line|title|motto|slogan|proverb|saying|poem|song|called|name"),
  mentionBefore: anyOf(
    "(?:(?:call(?:s|ed)?(?: it| that| this| them)?|named|titled|known as|written(?: as)?|spel(?:led|t)|translates (?:as|to))",
    "(?:words?|phrase|term|saying|expression|proverb|motto|slogan|lyrics?|line|chorus|title|name|character|symbol)" +
      "(?: for [^.!?]{1,30}| is| was| goes)?",
    "(?:they|we|would|to|always|\\p{L}+'d|locals)(?<!have to) say|says|said|reads|sings|wrote|puts? it)" +
      "(?=[\\s:,–—-]*$)",
  ),
  mentionAfter:
    /^[\s,(–—-]*(?:(?:which|that|it|literally|just|basically|roughly) ){0,2}(?:means|meaning|translates|in the original|is (?:a|the|such a) (?:\p{L}+ )?(?:word|phrase|term)|as (?:they|the \p{L}+|my \p{L}+) (?:would |used to )?(?:says?|put))/iu,
  titleBefore:
    /(?<!\p{L})(?:(?:re)?watch(?:ed|ing)?|read(?:ing)?|play(?:ed|ing)?|listen(?:ed|ing)? to|seen|heard|film|movie|series|show|song|track|album|book|novel|band|opera)\s+$/iu,
  titleAfter: /^\s+(?:by|is|was|are|has|gets|always|still|never|might|would)(?!\p{L})/iu,
};

function withS(stem: string): string {
  return /(?:s|sh|ch|x|o)$/.test(stem) ? `${stem}es` : `${stem.replace(/(?<=[^aeiou])y$/, "ie")}s`;
}

function verbForms(stem: string): string[] {
  const bare = stem.replace(/(?<!e)e$/, "");
  const doubled = stem.replace(/^[^aeiou]+[aeiou]([bgmnpt])$/, "$&$1");
  return [stem, withS(stem), `${bare}ed`, `${bare}ing`, `${doubled}ed`, `${doubled}ing`];
}

function nounForms(stem: string): string[] {
  return [stem, withS(stem)];
}

export const en: Lexicon = {
  code: "en",
  name: "English",
  capitalisesNouns: false,
  determiners: wordSet(DETERMINERS),
  linkers: wordSet(LINKERS),
  grammar: wordSet(GRAMMAR),
  common: wordSet(
    inflected(`${VERBS} ${GESTURES}`, verbForms),
    inflected(NOUNS, nounForms),
    inflected(OTHER_WORDS, (word) => (word.length > 3 ? [word, `${word}ly`] : [word])),
  ),
  telling: wordSet(TELLING, inflected(TELLING_NOUNS, nounForms)),
  tellingShape: /^[a-z]{3,}(?:ful|fully|ously|ious|ingly|edly|ately|ently|antly|ively|ably|ibly)$/,
  gestures: wordSet(inflected(GESTURES, (stem) => [withS(stem), ...verbForms(stem).slice(-1)])),
  tolerated: wordSet(TOLERATED),
  setPhrases: phraseList(SET_PHRASES),
  cues: CUES,
  samples: {
    sentences: [
      "I really hope that you can get some rest after all of this.",
      "That must have been quite a lot to take in at once.",
      "Would you like to tell me a little more about it?",
      "We could think about it together if you want.",
    ],
    stageDirections: ["*leans back and looks out of the window*", "*smiles and pours another cup of tea*"],
  },
  frames: ["I think that is really {} for you.", "It all sounds very {} to me."],
};
