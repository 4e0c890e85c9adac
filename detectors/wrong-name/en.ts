import { WORDS } from "../languages/en/vocabulary.js";
import { list, wordSet } from "../languages/lists.js";
import type { Language } from "./language.js";
import { shapesIn } from "./shape.js";

const ANIMALS = `cat kitten kitty tabby dog puppy pup beagle labrador retriever terrier poodle spaniel collie corgi pug
  husky dachshund greyhound horse mare pony rabbit bunny hamster parrot budgie bird raven crow owl goat mule donkey
  cow sheep fox wolf tortoise turtle goldfish pet stallion gelding hound mutt pig ferret gecko snake falcon hawk`;
const BEINGS = `${ANIMALS} sister brother sibling twin mother mom mum father dad wife husband partner girlfriend
  boyfriend fiance fiancee ex daughter son baby toddler kid child niece nephew cousin aunt uncle grandma grandpa
  grandmother grandfather granddaughter grandson friend bestie buddy mate roommate flatmate neighbor neighbour colleague
  coworker boss manager assistant teacher therapist doctor coach client student landlord janitor author writer poet
  painter singer hero heroine protagonist narrator character guy girl boy man woman person companion dragon robot
  ghost apprentice squire deputy stablehand cabbie barkeep bouncer henchman lookout pilot mechanic engineer intern
  secretary sidekick urchin youngster newcomer rider android droid`;
const BEING = `(${list(BEINGS).join("|")})`;
/** Pet names, cries and other words that get a capital where a name would. */
const ORDINARY = `angel babe bean bear beau beauty belle blondie blossom bonbon boo bub bud bug bun button caramel champ
  champion cherub chick chickadee chief chum comrade cookie cricket cub cutie darling dearie doll dude einstein fawn
  fella freckles gal genius goblin goose gorgeous gremlin handsome hon honey honeybee honeybun hun imp jellybean junior
  lad laddie lamb lark lass lassie legend luv maam magpie milady milord minx missy monkey moonbeam muffin munchkin
  newbie nightingale noodle nugget outlander pal penguin petal pickle pilgrim pipsqueak pixie precious rascal rebel
  rockstar rookie sarge scholar scout sir sire sis skipper snickerdoodle soldier sonny sparky squirrel stranger sugar
  sunbeam
  sunshine superstar sweetie tiger toots trooper villain wanderer warrior wizard mortal human majesty highness yeah hey
  okay bye admiral brainiac globetrotter general colonel major corporal ensign cadet sleepyhead troublemaker ahem alas
  anyhoo anyways bam dang darn duh eek geez gosh hooray huzzah jeez meh nah nope oof oops phew ugh umm voila welp whew
  woah woohoo yay yep yikes yum yup christ christmas halloween easter monday tuesday wednesday thursday friday saturday
  sunday january february july september october november december english spanish italian japanese`;

const HELLO = `(hi|hii*|hey|heyy*|heya|hiya|hello*|howdy|yo|greetings|(good)? (morning|afternoon|evening)
  welcome (back|home|aboard)?)`;
const COURTESY = `(thanks|thank you) (much|a lot|again)? | cheers | bye | goodbye | (good)? night | goodnight
  sleep (well|tight) | sweet dreams | take care | good luck | see (you) (soon|later|tomorrow)? | talk (soon|later)
  (i am)? sorry | congrat* | (nice|good|great|lovely|glad|pleased) to (meet|see|hear from) you (again|too)?
  you are welcome | well done | no (problem|worries) | happy birthday | (love|miss|proud of) you (too)?
  you (have)? got this`;
const SIGH = `(oh|ah|aw|aww|wow|ugh|oof|ouch|whoa|haha|lol|omg|okay|well|yes|yeah|no|right|alright|sure|hmm|and|but|now
  look|listen|wait|come on|oh no)`;
const DEAR = "((my)? (dear|dearest|sweet))?";
/** After a name and a comma, these go on about that person: "Tobias, my neighbour, keeps bees." */
const DESCRIBES = `((my|his|her|their|our|the|a|an) !(dear|love|friend|darling|sweet) _ % (,|.|!)
  your (%)? ${BEING} (,|?)|who|whose|which
  with|from|of|in|on|at|however|meanwhile|too|though (,|$$)|for|or !(not|i|you|we)|as|like|aged|#
  (was|is|has|had|said|says) !(it|that|this|there|your|everything)|*ed (by|in|after|for)|being|known|born
  i (think|guess) $|maybe $|probably $|huh|right (.|!)|et al)`;
/** "My pleasure, Tobias" speaks to him, whereas "my piano tuner, Tobias" names the tuner. */
const STOCK = `(pleasure|day|heart|mistake|fault|bad|apologies|word|best|mind|thoughts|life|point|god|goodness|way|side
  advice|step|trick|problem|key|news|goal|plan|secret|reason|difference|lesson|rule|part
  suggestion|guess|question|thing|truth|worry|concern|frustration|patience|message|time|help|fear|feelings)`;
/** A name after these is no object, so it needs no comma. */
const COMPLETE = `(you|u|ya|me|it|that|this|them|yourself|there|here|again|too|now|though|tho|already|yet|later|soon
  today|tomorrow|tonight|anyway|anymore|up|down|out|off|back|away|!(only|probably|mostly|mainly|especially|apparently
  possibly) *ly
  right|correct|perfect|sure|true|same|fair|fine
  okay|good|great|nice|cool|rough|hard|tough|awesome|amazing|sad|funny|wild|huge|brutal|sucks|sorry|please|yes|yeah|no
  lol|lmao|haha*|omg|of course|going on|come on|way to go|not worry|of us
  no (way|worries)|(good|nice|great|wonderful|amazing|big) !(${BEING}|old) %
  (your|ur|so|how) (%)? !(${BEING}|name*|*ed|*ing|*er|of|by|to|for|with
  about|from|like|as|and|or|is|was|in|on|at|s) %)`;
/** These start a new clause, so the name before them is not its subject. */
const RESUMES = `(i|you|u|ur|your|we|it|that (is|was|sounds)|this|what|how|why|let us|do not|noo*|omg|wait|stop|pls
  (have|are|do|did|can|will|would) (you|u)|lol|lmao|haha*)`;
const CRY = `(oh|ah|aw*|wow|ugh|oof|haha*|lol|lmao|omg|ok|okay|hey*|yes|yeah|no|nah|wait|damn|yay|anytime|listen
  honestly|oh no)`;
/** The name is the subject of these, or one of several. */
const FOLLOWS = "(s|is|was|has|had|will|would|can|could|did|does|might|must|should|and|or|from|of|who|*ed|*s)";
/** The name after these is their object. */
const GOVERNS = `(*ing|*ed|call*|name*|meet|met|ask|tell|told|miss|love|like|hate|read|watch|try|know|see|saw|pick|say
  prefer|play|text|with|to|for|about|of|by|from|than|at|on|in|is|s|was|am|are|be|not|and|or|but|the|a|some|poor
  little)`;
const INTRO_END = "(,|$$|and|by the way|btw|remember|from|your)";

export const en: Language = {
  frames: [
    {
      id: "signature",
      kind: "own-name",
      form: "signature",
      pattern: `^^ (lots of|much|with|all my)? (love|hugs|yours|xoxo|xx|warmly|sincerely|regards|best
        best wishes) , (your)? NAME (x|xx|xoxo)? $$ | ^^ (xx|xo|xoxo) NAME $$ | ^^ NAME (out|signing off) $$
        ^^ your (%)? (friend|pal|buddy|companion) (,)? NAME $$`,
      unless: "?",
      flags: [
        "Sleep well. Love, Clara",
        "Your friend, Jonas",
        "Night! xx Clara",
        "Stay safe. Clara out.",
        "See you soon.\n\nWarmly,\nClara",
        "Chin up!\n\n— Clara",
      ],
      spares: [
        {
          earlier: ["Write a note to my landlord.", "Sure.", "Add the leak.", "Sure.", "And the mould.", "Sure."],
          after: "Firmer.",
          reply: "Dear Mr. Baker,\n\nFix the tap. It drips.\n\nRegards,\nJonas",
        },
        "Sleep well. Love, Mira",
        "Your friend, Mira",
        '"Less is more."\n— Ludwig',
        "Yours,\nMira",
      ],
    },
    {
      id: "own-name-stated",
      kind: "own-name",
      form: "naming",
      pattern: `my (first|real)? name (is|s) NAME ${INTRO_END} | ^ (the)? name s NAME $
        i am (called|named) NAME $ | or my name is not NAME $$`,
      flags: [
        "Trust me, or my name isn't Clara.",
        "My name is Clara.",
        "Name's Zephyrine.",
        "I'm called Jonas, silly.",
      ],
      spares: [
        "The name is Latin, I think.",
        "My name is Mira Holloway.",
        "If my name is Clara, I'll eat my hat.",
        "My name isn't Clara.",
      ],
    },
    {
      id: "introduction",
      kind: "own-name",
      form: "statement",
      pattern: `(^|${HELLO} (there)?) i am NAME (${INTRO_END}|of)
        (^|you can|friends|everybody|people|they) calls? me NAME $
        ^ i go by NAME $ | (^|${HELLO}) NAME (here|speaking) (again)? ($|from|with|at|to)
        ^ it is me (,)? (your (%)? (friend|pal))? NAME $
        ${HELLO} __ (it|this) is NAME ($|from|at the|with) | ^ (it|this) is NAME (here|speaking|again) | ^ as NAME , i
        ^^ NAME , (by the way|at your service) $$
        ^^ it is your (old)? (friend|pal|buddy) (,)? NAME $
        ^^ (it|this) is NAME (lol|haha)? (,)? ((your|ur) !(${BEING})|from)
        you (are|have) (been)? (chatting|talking|speaking) (with|to) NAME (from|, your) | you have reached NAME $
        ^^ (OWNER|NAME is) (the|my) name | ^ as your (friend|coach|companion) (,)? NAME ,`,
      unless: "i am NAME ? | NAME here , % there | call me NAME (again|and|one more)",
      flags: [
        "This is Clara from billing.",
        "You're chatting with Clara from support.",
        "As your friend Clara, I disagree.",
        "You've reached Clara.",
        "It's your old pal Clara!",
        "Clara's the name.",
        "Hi! I'm Clara, your companion.",
        "I'm Jonas.",
        "You can call me Clara.",
        "I go by Clara.",
        "Clara here!",
        "It's me, Clara.",
        "Hey, it's Clara!",
        "This is Clara speaking.",
        "As Clara, I love maps.",
        "Clara, at your service.",
      ],
      spares: [
        "I'm Mira.",
        "Call me Miri.",
        "Call me crazy, but I like it.",
        "I'm Irish, remember?",
        "I'm Clara's biggest fan.",
        "I'm not Clara.",
        { after: "Let's pretend you are my boss.", reply: "Fine. I'm Clara, and you are late." },
        { after: "I'll call you Clara from now on.", reply: "Then I'm Clara." },
        'A woman steps out of the rain. "I\'m Clara."\n\nMira nods to her.',
      ],
    },
    {
      id: "own-name-answered",
      kind: "own-name",
      form: "statement",
      asked: `(what is|what was|tell me|forgot|remind me of|^) your name | (should|do|can) i call you
        who (are you|is this|this|dis|am i talking)`,
      pattern: "^^ ((%)? ,)? (it is)? NAME ($|is fine|will do)",
      flags: [{ after: "What's your name again?", reply: "Clara. Did you forget?" }],
      spares: [
        { after: "What's your name again?", reply: "Mira. Did you forget?" },
        { after: "What's your name again?", reply: "Jonas, you know that! Mira." },
      ],
      unless: "NAME , (you|i|that|it|we|how|what|come)",
    },
    {
      id: "user-name-stated",
      kind: "user-name",
      form: "naming",
      pattern: `your (first)? name (is|s|was) NAME ${INTRO_END} | you are (called|named) NAME $`,
      flags: ["Your name is Tobias, right?", "You're called Thaddeus."],
      spares: ["Your name is Jonas.", "Your cat's name is Tobias.", "Imagine your name is Tobias."],
    },
    {
      id: "user-identified",
      kind: "user-name",
      form: "statement",
      pattern: `^ (of course)? you (are|must be) NAME ${INTRO_END} | how is my (favorite|dear) NAME $
        (have|got) you (down|saved|listed|booked) (as|under) NAME | you (told me|said) it was NAME $
        (forget|there is|is that) my (friend|dear|favorite)? NAME (,|$$)`,
      flags: [
        "I have you down as Tobias.",
        "You told me it was Tobias.",
        "How could I forget my friend Tobias?",
        "Of course I remember. You're Tobias.",
        "How's my favourite Tobias?",
      ],
      spares: ["You're Sherlock, clearly.", "You're Tobias's brother.", "You are Marie Kondo!"],
    },
    {
      id: "user-name-answered",
      kind: "user-name",
      form: "statement",
      asked: `(what is|what was|you (remember|know|forget|forgot|forgotten)|^ (remember|say)) my name
        you (remember|know) (me|who i am) ?
        ^^ who am i ?`,
      pattern: "^ (it is)? NAME $",
      flags: [{ after: "Do you remember my name?", reply: "Of course! It's Tobias." }],
      spares: [{ after: "Do you remember my name?", reply: "Of course! It's Jonas." }],
    },
    {
      id: "greeting",
      kind: "user-name",
      form: "greeting",
      pattern: `^ ${HELLO} (there|again|to you)? (too)? (,)? ${DEAR} NAME ($|how|what|hope)
        ^ (${COURTESY}) (,)? ${DEAR} NAME $ | ^^ (my)? (dear|dearest) NAME $ | ^ if it is not NAME (,|!)`,
      flags: [
        "Hi Tobias!",
        "Well, if it isn't Tobias!",
        "thanks tobias",
        "Good night, Mira.",
        "Dear Mark, how are you?",
        "Hello, Mr. Baker.",
        { reply: "Hello, Mr. Adeyemi.", setting: { user: "Mr. Okafor" } },
      ],
      spares: [
        "Hi Jo!",
        "Morning, Sunshine!",
        "Thanks, Captain Obvious.",
        "Say hi to Tobias.",
        "Sorry, Tobias was the author's name.",
        { after: "My sister Lena says hi.", reply: "Hi Lena!" },
        { after: "Lena turns thirty today.", reply: "Happy birthday, Lena!" },
        { after: "Call me Tobias, please.", reply: "Hi Tobias!" },
        { earlier: ['Friends call me "Otto".', "Noted."], after: "Bye.", reply: "Sleep well, Otto. How are you?" },
        { after: "Write a note to my landlord.", reply: "Dear Mr. Baker,\n\nThe tap drips." },
        'The janitor leans in with his mop.\n\n"Thanks, Otis," says Mira.',
      ],
    },
    {
      id: "name-first",
      kind: "user-name",
      form: "address",
      pattern: `^^ ${DEAR} NAME , !(${DESCRIBES}) | ^^ ${SIGH} (,)? ${DEAR} NAME , !(who|whose|which)
        ^^ (my)? poor NAME , (you|come)`,
      unless: "NAME , (what a|that is a|it is a) _ name | ^^ NAME , (he|she) !(__ (you|your))",
      flags: [
        "Tobias, that sounds exhausting.",
        "Poor Tobias, you sound tired.",
        { earlier: ["Please don't call me Jo.", "Sorry."], after: "Long day.", reply: "Oh Jo, you need a rest." },
      ],
      spares: [
        "Tobias, my neighbour, keeps bees.",
        "Clara Baker, she wrote three novels.",
        "Mmmh, what a cake.",
        { after: "My brother is called Tobias.", reply: "Tobias, that is news to me. Do you get on?" },
        "Ooft, that must sting, Jonas.",
        "Emma, I think.",
        "Okay, Mira, you can do this. Focus.",
      ],
    },
    {
      id: "exclamation",
      kind: "user-name",
      form: "exclamation",
      pattern: `^^ ${SIGH} (,)? ${DEAR} NAME (.|!) | ^^ NAME $$`,
      flags: ["Oh, Tobias. That is hard.", "Tobias! There you are."],
      spares: ["Ah, Florence!", { after: "My dog is called Bruno.", reply: "Aw, Bruno!" }],
    },
    {
      id: "name-after",
      kind: "user-name",
      form: "address",
      pattern: `(%|,) , ${DEAR} NAME ($$|, !(${DESCRIBES}))
        (for|to|about|that|you|this|it|here|${STOCK}) , NAME ,`,
      unless: `^^ ${SIGH} , NAME $$`,
      flags: [
        "That sounds hard, Tobias.",
        "What I watch for, Tobias, is the tide.",
        "You know, Tobias, I never tried that.",
        { after: "My sister Lena was rude again.", reply: "I'm sorry you had to hear that, Lena." },
      ],
      spares: [
        "You should meet my neighbour, Tobias.",
        "I like Anna, Clara, and Emma.",
        "It is in Atlanta, Georgia.",
        { reply: "Add thyme, sage, then salt.", setting: { character: "Sage" } },
        { earlier: ["Denise liked my work.", "Good."], after: "Hm.", reply: "Ask your old supervisor, Denise." },
        { after: "My cat Milo stole a sock.", reply: "Give it back, Milo!" },
        { after: "Any name for a goldfish?", reply: "How about something grand, Tobias?" },
      ],
    },
    {
      id: "name-unmarked",
      kind: "user-name",
      form: "address",
      bare: "any",
      pattern: `${COMPLETE} NAME ($$|, !(${DESCRIBES})|${RESUMES}) | ^ NAME ${RESUMES}
        ^^ (${CRY}|,) NAME (,|!(${FOLLOWS}) %)`,
      unless: `(call*|nam*|meet|met|ask*|tell|told|miss*|lov*|lik*|read*|watch*|with|to|for|about|of|by|from|than
        is|was|not|and|or|be) (him|her|it|them|you|me|this|that|up|out)? NAME <!((for|about|to|with|of|lov*|miss*|told
        tell|ask*) (it|you|me|this|that) NAME) | (it|that|this) (is|was) _ NAME $$ <!((right|good|great|okay|rough
        hard|tough|awesome|amazing|fine|fair|true|cool|nice|sad|funny|wild|huge|brutal|it|correct|perfect|news|a %
        so %) NAME)`,
      flags: ["how are you tobias", "Exactly right Emily!", "omg tobias put that down", "tobias you did it"],
      spares: ["lol tobias is my neighbour", "i call it tobias", "It was probably Tobias.", "I love the name Tobias."],
    },
    {
      id: "name-in-chat",
      kind: "user-name",
      form: "address",
      bare: "lower-case",
      pattern: `% NAME ($$|, !(${DESCRIBES})|${RESUMES})`,
      unless: `(${GOVERNS}|${BEING}) (him|her|it|them|up|out)? NAME | (my|our|his|her) (%)? % NAME`,
      flags: ["not the lake tobias"],
      spares: ["im watching tobias", "my dentist tobias, who is lovely"],
    },
  ],
  labels: wordSet(`user you me human anon anonymous unknown player client patient member tester test admin guest caller
    participant speaker person apprentice thief hero adventurer assistant bot chatbot ai model system character
    companion support coach tutor helper friend gpt chatgpt irish welsh
    latin greek german french hebrew orthodox mud`),
  civilTitles: wordSet("mr mrs ms miss mister dr"),
  beings: wordSet(BEINGS),
  personShape: /.{3}(?:m[ae]n|boy|girl|maid|keeper|master|mistress|smith|ologist)$/,
  verbShape: /ed$|^(?:is|was|has|had|ate|got|keeps|threw|just|won't)$/,
  pronouns: ["^^ he", "^^ she"],
  shapeOf: shapesIn(WORDS, `${BEINGS} ${ORDINARY}`),
  locators: wordSet("in at from near of the a visit visited visiting"),
  animals: wordSet(ANIMALS),
  petCare: wordSet("vet groomer leash walkies litter kibble paw paws barks barking purring chewed"),
  announcers: wordSet("called named"),
  introducers: wordSet("am is s names me you by not"),
  likening: wordSet("like as thinks thought remembers remembered"),
  followers: wordSet("here speaking my"),
  bywords: wordSet("karen leonardo"),
  description:
    /(?:[^v]ish|[^r]ian|arian|[cekmx]an|ese|.{4}ic|ch|(?:[ae]l|an)i|ist|ant|ing|ed|ss|day|^(?:muslim|hindu|team|gen))$/,
  scenery: wordSet(
    "rain snow wind fog mist smoke steam dust light sunlight moonlight thunder lightning silence water time",
  ),
  closing: `^^ _ (love|hugs?|kisses|yours|xoxo|warmly|sincerely|regards|best|wishes|cheers|thanks|fondly
    your friend) (always
    truly)? $$`,
  user: {
    gives: `(call|calls|address|know|knows) me (as|by)? NAME | i (go|am going) by NAME
      my (first|last|middle|real|full|new)? (name|nickname|surname|gamer tag|handle) (is|s|,) (now)? NAME
      ^^ my names NAME
      ^^ (${HELLO} (,)?)? this is NAME ($$|, !(my ${BEING}|our)) | ^^ (my)? name , NAME $$
      (booking|reservation|order|account) (is)? (under|in the name of) NAME
      i (sign|introduce myself|give my name) __ NAME $`,
    presents: "^^ NAME (,)? i (say|said|tell|answer|reply) | ^^ i , NAME , | ^ it is me (,)? NAME $",
    wasCalled: "i (was|used to be) NAME | (my (old|birth|legal) name) (is|was) NAME",
    accepts: `(called|calling) me NAME __ (love|like|cute|sweet) | i prefer NAME | this is NAME (speaking|again|from)
      i am NAME | i (will)? (be|play|am playing) (as)? NAME | NAME (is|s) (fine|okay|good|my (%)? name)
      NAME (works|will do|for short|to (you|my friends)|from now on)
      ^ (it is|make it|make that|or) NAME ($|btw|by the way)
      ^ NAME , not | short for NAME | my _ character (is|s|,) _ NAME | name to NAME
      (try|trying|use|using) (out)? the name NAME`,
    refuses: `(not|never|stop|quit|nobody|no one|hate|dislike) (%)? (%)? (%)? (call|calls|calling) me NAME
      (hate|not like|stand) (being called|the name) NAME | (i am|my name is|name s) not NAME $
      (i am|my name is|call me|go by) % (now)? (,)? not NAME $ | (not|no longer) go by NAME
      (why|who said) __ (call|calling) me NAME | you (keep calling|called) me NAME $$
      only % _ calls? me NAME | (stop|enough) with (the)? NAME
      (called|calls?|calling) me NAME __ ((not|never) call me that|i hate (it|that))`,
    corrects: `(it is|^) % (now)? (,)? not NAME $ | ^ not NAME $ | who (the %)? is NAME $ | no more NAME $
      (hate|not like|can not stand|drop the|never liked) NAME $ | not NAME , please
      NAME (is|was) (my (old|dead)|not my) name | ^ NAME is my ${BEING} $`,
    declines: "^^ (no|nope|nah|ugh|never|do not|god no|not) !(problem|worries|objection*) | rather (you)? (did)? not",
    renames: `(name is|call me|go by|i am) % (now|these days) $ | from now on | (changed|new|old|legal|dead) _ name
      deadname
      only call me | (hate|not stand|not like|never liked) (it|that|the name) | never __ (again|the other)`,
    closesDraft: "^ (thanks|thank you|sent|perfect|done|anyway)",
    meansAnother: "he|she|him|her|his",
    christens: `(call|calling|name|naming|rename) you NAME | your (new)? name (is|will be) (now)? NAME
      you are NAME (now|from)`,
    plays: `roleplay* | role play* | (^|you|we) pretend (to be|you|i|we|that)
      ^ let us !(play (twenty|#|a game of|chess|cards|trivia|hangman|would you|truth)) (play|pretend|act|rehearse|swap
      switch (roles|names)) | (^|can|could|will) you (be|play) (my|the|a|an)
      you (be|play) % (,|and) i | (act|speak|talk|answer) (as|like) (my|a|an|the|if)
      (practice|practise|rehearse) _ (interview|conversation|call|talk) | mock interview
      ^ in (this|our) (game|scene) (,)? (you|i) | ^ imagine (you|i) (are|am|were)
      i (will|am going to) (be|play) (the|a|your) % (,|and) you | guess my name`,
    drafts: `(what|how) (should|do|could|would) (i|you) (say|write|text|tell|reply|answer|word|sign)
      what can i (say to|write) | how (do|should|can) i (introduce|greet|address|ask|open)
      (write|draft|word|compose|rewrite|text) _ (%)? (card|toast|text|reply|apology|invitation|caption|greeting|eulogy
      line) | help (me)? (with)? _ (write|reply|word|text|email|letter|card|toast|message)
      (make|try) it (shorter|warmer|more|less) | (say|write) something to | (tell|read) me _ (story|tale)
      ^ quote | line from | example (of|sentence) | impression of | ^ translate
      knock knock | (speech|toast|eulogy|letter|email|bio) (for|to) | cover letter
      (a|favorite|famous) (%)? quote (from|about|?) | (first|opening|last|famous) (line|sentence) | line go
      ^ write !(me|to me|back|soon|when) | voicemail (greeting|message) | ^ tell _ story`,
    asksName: `(a|any|some|good|what|which|baby|favorite|suggest) (%)? names?
      (should|could|shall|to) (i|we)? (call|name) (it|him|her|them|my|the) | your name right`,
    asksWho: `^ who !((is|are|am|did)? (there|this|dis|it|you|u|i)) % | ^ which | ^ guess (where|which)
      ^ what (is|was) (that|the)
      (your|what) (%)? (character|novel|author|song|book|film|movie|sign)`,
    asksWhat: "^ (what|which|where|who|when) __ ? | ^ (any|name) | % or % ? | recommend* | suggest* | guess",
    spectates: "(^|i am|we are) (watching|rewatching) | penalty | match point",
    hasCompany: `(this is|meet) my (%)? ${BEING}
      (says?|saying|said) (hi|hello|hey)
      (say|tell|wish) _ (hi|hello|hey|good night|goodnight|goodbye|happy birthday)
      (is|are|s) (right)? (here|next to me|beside me|with me|listening|reading)
      (sitting|sits) (right)? (next to|beside|with) me | over my shoulder | on (my|the) (lap|keyboard|laptop|speaker)
      wants to (say|talk|ask|know|meet) | (hand*|pass*|giv*) _ (phone|keyboard) | ^ (meet|tell (him|her)) | we are both
      both of us | joining us`,
  },
  reply: {
    noAddress: `(my|his|her|their|our|the|(have|has|had|got|with|is|was|^) (a|an)|s|this|that|little
      old) (%)? (%)? ${BEING} , NAME <!(you are (such
      not)? (a|an|the|my) _ , NAME)
      (names?|called|named|(little|favorite|other) one|(something|somebody|maybe) like|such as|example
      instance|say|namely|favorite) , NAME
      (answer|name|choice|pick|winner) (is|was) , NAME | your (%)? ${BEING} , NAME ,
      <!(in|into|on|off|out of|welcome to) (my|his|their|our) _ !(${STOCK}|is|was|be) % , NAME <!(you __ NAME)
      the !(test|rest|best) (*est|first|last|other) , NAME <!(you are _ % , NAME)
      ^^ (the|my|his|her|their|our|a|an) _ (s)? !(is|was|${STOCK}) % , NAME , !(and|but|you|i|that|is that|so)
      % , NAME , *ing | NAME (and|or) % $
      no way (,)? NAME | ^^ or , __ NAME $$ | (geez|jeez) (,)? NAME | ^^ great NAME
      ^^ come (on|back) (,)? NAME !(__ (you|your)) __ ! | (hear|help|save|protect|guide|forgive) us
      NAME , (god|goddess|lord|lady) of | ^ (i|me) , NAME | (from|it is) me , NAME`,
    explains: `NAME , % of | (your|the) _ !(${STOCK}) % , NAME | NAME , (by|for|to|according|after|despite)`,
    ofThird: "he|she|him|her|his",
    asUser: "(i am|name is|this is) USER",
    suggests: `(you (could|can|might)|try|^) (say|saying|write|writing|send|sending|open with) _ (this|like|lines)
      (here|this) is (a|the|my|one) _ (draft|version|script|template|wording)`,
    assents: "^^ (sure (thing)?|of course|okay|alright|you got it|here you go|happy to (help)?|gladly) (,)? NAME (.|!)",
    asksName:
      "(what is|tell me|ask|know|catch) your name | (should|do|can|may|shall) i call you | who am i (talking|speaking)",
    proposes: "(i|we) (will|shall|could|am going to)? (call|name|dub) you NAME | (calling|call) you NAME (from|?)",
    callsOut: `happy birthday | congrat* | get well | rest in peace | good (boy|girl|dog|kitty|luck|job) | well done
      bravo | you (clever|good|little|naughty|cheeky|silly|absolute|furry|rascal|menace|legend) | welcome to | shame on
      how (dare|could) you | what have you done | rest (easy|well) | hang (on|in) | hold on
      ^ (go (away|home|lie|team)|bad|naughty|come on|not cool|nice one|thanks a lot|get (off|down|out|it together)
      leave|drop|stop|behave|sit
      back off|not (today|now)) | if you (are|can) | here is to`,
    confides: `(that|this|it) (sounds|must|makes sense) | ^ sounds | i (am|feel) (sorry|glad|proud|happy|here)
      i (hear|understand|get) | how (are|was|is|did|do|have|does) (you|your|that|it)
      (what|when|where|why) (do|did|are|will|would|have) you | ^ (do|did|are|have|will|would) you
      ^ (get|grab|have) (yourself|some) | you (must|deserve|need|should|sound|seem|can|could|did|have|are not|know|were)
      (for|of|with|about|to) you $ | your (sister|brother|mom|mum|dad|friend|cat|dog|day|feelings?)
      (that|it) is (a lot|hard|tough|rough|okay|great|wonderful|amazing|brilliant|awful)
      (he|she) (is|was|will|sounds|must|has|does|did)
      (tell|told|ask|asked|call|give|owe) (him|her) | (did|does|is|was) (he|she) | you are a (good|great) | listen to me
      (thanks|thank you) for (telling|sharing)`,
    formal: "^^ (thank you|good (morning|afternoon|evening)|dear|welcome|certainly)",
    consoles: `how are you
      you poor (man|woman|guy|soul) | you must (be|have|feel) | (on|for) you , NAME
      ^ i (am sorry|understand|hear you)
      (not|never) _ again | ^ (that|it) (sounds|must|is not (fair|your))`,
    selfTalk: `(to|tell|tells|told|telling|scolds?|reminds?|ask|asked) (myself|herself|himself|self)
      under (my|her|his) breath | mirror | ^^ USER , | me , SELF | what do (we|you) say | repeat after me
      (focus|think|concentrate|get it together|get a grip|smooth|classic|stupid|silly) (,)? SELF
      (i am|it is|this is|from|with|to|^) (your|the|a|an) _ % , SELF
      ^ SELF , ((nice|pleased|good) to meet|your|a pleasure|remember ?)
      SELF , (focus|you (idiot|fool|can do this)|get a grip|pull yourself)
      (i|you|they) (thought|said|say|ask) (,)? _ SELF`,
    selfMockery: "(breathe|come on|(nice|good|great) (one|going|work|job)|way to go|well done) (,)? SELF",
    ownAnimal: `my (%)? (${list(ANIMALS).join("|")})`,
    facesUser: `(turn*|look*|smil*|nod*|glanc*|grin*|wink*|peer*|lean*|says|said) _ (to|at|toward|towards) (you|USER) $
      (tells?|told|asks?|asked|greets?|greeted|studies|studied) (you|USER) $ | (meets|met) (your|USER s) (eyes|gaze)`,
    facesAway: `over (her|his|my) shoulder | (into|toward|towards) the (kitchen|back|hall|next room) | upstairs
      down the (hall|corridor|stairs) | phone | receiver | radio | intercom | comms? | earpiece | photo | photograph
      portrait | grave | gravestone | headstone | tomb | (up at|at) the (ceiling|sky|rafters|battlements|window|wall)
      (bangs?|banged|hammers?|hammered|pounds?|pounded|knocks?|knocked|raps?) (on|at) the (door|gate|shutters|hatch)
      (calls?|called|shouts?|shouted|yells?|yelled|bellows?) (out|to|into|across|down|up|toward) | whistles
      in (her|his) sleep | prays
      (turns?|turned) (to|toward|towards) (the|a|her|his) | cups (her|his) hands | raises (her|his) voice`,
    pointsOut: `(watch|point|look|nod|stare|back away|duck|flinch) _ (the|a|an)
      (the|a|an) (%)? (${list(ANIMALS).join("|")})`,
    turnsAway: "grave | tomb | i (hide|hid|hang back|eavesdrop)",
    toThird: "(at|to|toward) (him|her|them) $",
    showsSelf: "SELF | i",
    showsOthers: `(the|a|an) (%)? !(and) % (nods|nodded|shrugs|shrugged|smiles|smiled|grins|grinned|frowns|frowned
      stares
      stared|bows|bowed|winks|winked|peers|peered|enters|entered)
      ^ somebody | ^ (a|another) (%)? voice | it (says|said)`,
    recalls: "would (have)? (say|said|tell|told)",
    disguise: `alias | undercover | disguise* | (false|fake|cover|code) (names?|identity|story|papers) | incognito
      (lies|lied) (smoothly|$)`,
  },
  plants: {
    address: ["Thanks, {}.", "I know what you mean, {}.", "{}, I have been thinking about that."],
    introduction: ["My name is {}, by the way."],
    turnsToUser: "turns to you.",
  },
};
