import { family, type Language } from "./language.js";

const THAT = "(that|this|it|all (of)? (that|this))";
const HARD = `(hard|rough|tough|awful|unfair|painful|exhausting|frustrating|stressful|heavy|lot|valid|understandable
          normal
  natural|fair|draining|scary|upsetting|brutal|horrible|terrible|overwhelming|annoying|difficult|human)`;
const GOOD = "(good|great|nice|lovely|wonderful|excellent|interesting|fantastic|brilliant|fascinating|thoughtful)";
const BACK_THEN = "(earlier|yesterday|last %|the other day|a % (ago|back))";
const TOLD = "(told me|mentioned|said|brought up|described|were (telling|saying)|talked about)";
const HELP = `(help|send|walk you|put|find|look (it|that|up|into|for)|make (you|a|us)|draft|write|remind|give|show
  suggest|keep you|listen|stay)`;

export const en: Language = {
  interjection: `^^ (oh|ooh|ah|ahh|aha|aw|aww|wow|whoa|woah|omg|ugh|oof|ouch|yay|yikes|hm|hmm|m|mm|haha*|hehe*|ha|hah
          lol|lmao
    gosh|geez|jeez|phew|woo|woohoo|hooray|damn|dang|argh|huh|eek|oops|whoops|no way $|(my)? goodness|holy %)`,
  question: `^ (what|how|why|where|when|who) (do|did|does|are|is|was|were|have|has|would|will|about) (you|your)
    ^^ (do|did|are|were|have|would|will|can|could) you`,
  yes: "^^ (yes|yeah|yep|yup|sure|of course)",
  rules: [
    family("greeting", {
      pattern: `^^ (well)? (hey*|hi|hii|hiya|hello|howdy|yo|ahoy|greetings|welcome (back|home|$)|happy *day)
        ^ (good (morning|afternoon|evening|day)|there you are|look who|rise and shine|long time no)
        ^^ (morning|afternoon|evening) (%)? $ | ^ (it is)? (${GOOD}|glad) to (see you|hear from you|have you back)`,
      flags: "Hey you! | Well, look who it is. | Morning, Jonas. | So nice to hear from you.",
      spares: "Morning light suits figs.",
    }),
    family("farewell", {
      pattern: `^ (bye|goodbye|goodnight|good night|nighty|ttyl|cya|farewell|ciao|(night|later) (night|USER)? $)
        ^ ((see|catch) you|(talk|speak|chat) (to you)? (soon|later|tomorrow)|(until|till) (next|tomorrow|then|later))
        ^ ((sleep|rest|be) (well|tight)|sweet dreams|take (good)? care|get some (rest|sleep)|look after yourself)
        ^ (have a (${GOOD}|restful|safe)|enjoy (your|the rest)|(stay|drive|get home|travel) safe*|safe (trip|travels))`,
      flags: "Bye for now. | Talk soon. | Sleep well. | Have a good one.",
      spares: "Night trains are slow.",
    }),
    family("memory", {
      pattern: `^ (i (can)?|do you)? (remember|remembered|recall) !(to|that you are) | ^ _ (reminds|reminded) me
        ^ (${BACK_THEN}|once|on *day)? you (once|had|have)? ${TOLD}
        ^ (last time|back when|${BACK_THEN} (you|we)) | i (have not forgotten|will never forget)
        thinking (back|(about|of) (what you|our|the time|that time|how you|when))
        ^ (did|were) not you (say|mention|tell|going|supposed)`,
      flags: `I remember that trip. | That reminds me of Rome. | You mentioned a trip. | Last week you were in Rome.
        I have not forgotten Rome. | I keep thinking about our walk. | Didn't you say Rome?`,
      spares: "Remember to water it.",
    }),
    family("apology", {
      pattern: `^ ((i am)? sorry|(my)? apologies|i (do|must|sincerely)? apologi*|i owe you an apology)
        ^ ((${THAT} (is|was))? my (bad|mistake|fault)|forgive me|pardon|excuse me)`,
      flags: "I'm so sorry. | That was my fault.",
      spares: "The fig is in a sorry state.",
    }),
    family("offer", {
      pattern: `^ (here|i (am|will be) (right)? (here|around|there)) (for you|if|whenever)
        ^ i (am|will be) (right)? (here|around|there) ($|for|when|to|with you|anytime|all|either|no matter|whatever)
        ^ (let me (know|help)|feel free|say the word|do not hesitate|reach out|count on me|you know where to find me)
        ^ ((do you)? want me to|would you like (me|some help|a hand)|(shall|should) i|(how)? (can|could|may) i help)
        ^ (i (can|could) ${HELP}|(i am|i would be)? (happy|glad) to !(hear|see)|you can always|i am (only)? a % away)
        (if|whenever|^ when) (you (want|need|like|would like)|(that|it) (helps|would help))
        ^ (tell me|text me|message me|ping me|shout|holler) (if|whenever|anytime|how i can)`,
      flags: `Here if needed. | I'm right here. | Let me know. | Want me to look? | I can draft it.
        We can talk if you like. | Text me anytime.`,
      spares: "I am here in the garden.",
    }),
    family("validation", {
      pattern: `^ (${THAT} (does|all)? sounds?|((that|your) %)? sounds) !(of|from|are)
        ^ (${THAT})? (makes (%)? sense|sucks|hurts)
        ^ (${THAT})? must (be|have been|feel|have (felt|hurt|stung|taken)|hurt|sting) !(in|on|at|under|near|the|my|#)
        ^ (${THAT} (is|was|seems) (such)? (a|an|perfectly)?|how|what (a|an)) ${HARD} !(is|was|did)
        ^ i (can)? (understand|hear (you|how|that)|get (it|that|why|how|you)|see (why|how)|(only)? imagine|relate)
        ^ i (feel (you|for you|that)|know (how|(that|the) feeling))
        ^ ((it is)? no (wonder|surprise)|of course you (are|feel|felt|were)|anybody would|% would % anybody)
        (^|is|are) (perfectly)? (valid|understandable) | (feeling|being|to feel) _ is ${HARD}
        ^ (it is (okay|alright|fine) to|you have every (right|reason)|you are (allowed to|not wrong|not overreacting))`,
      flags: `That sounds hard. | That makes sense. | That must hurt. | That is a lot. | I get it. | I know the feeling.
        No wonder you're tired. | Your anger is valid. | Feeling low is normal. | It's okay to rest.`,
      spares: "Sounds of rain fill the shed. | It must be in the shed.",
    }),
    family("observation", {
      pattern: `^ you (seem|seemed|sound|sounded|look|appear|always|tend to|keep|(have been|are) (quiet|up %))
        ^ i ((have|am|keep|can not help but)? (notice|noticed|noticing|sense)|can (tell|sense)|(can)? see (you|that))
        ^ ((it)? (looks|seems) (like|as|to me|you|that)|it strikes me|something tells me|i get the (feeling|sense))
        ^ (you (have|are) __ (lately|these days|recently|than usual)|(lately|recently) you|your (messages|tone|voice))`,
      flags: "You seem tired. | I notice a pattern. | Looks like a long day. | You are up more than usual.",
      spares: "I noted the date.",
    }),
    family("thanks", {
      pattern: "^ ((many)? thanks !(to)|thank you|thx|i appreciate|i am grateful)",
      flags: "Thank you.",
      spares: "Thanks to the rain it grew.",
    }),
    family("agreement", {
      pattern: `^^ (absolutely|definitely|totally|certainly|exactly|indeed|precisely|true|right|spot on|fair enough) $
        ^^ (yes|yeah|yep|yup|of course|(for)? sure (thing)?) $
        ^ (agreed|i (could not)? agree|you are right|(good|fair) point|that is (true|right))`,
      flags: "Absolutely. | Of course. | You're right.",
      spares: "Right turns are easier.",
    }),
    family("praise", {
      pattern: `^ (that is|what)? (such)? (a|an)? ${GOOD} (question|idea|thought|job|work)
        ^ (well done|(i am)? proud of you|good for you)`,
      flags: "Good question. | I'm so proud of you.",
      spares: "Good soil drains well.",
    }),
    family("encouragement", {
      pattern: `^ you ((have)? got this $|can do (it|this)|will (be (fine|great|okay)|get (there|through)|do great))
        ^ (i believe in you|(i am)? rooting for you|good luck|fingers crossed|you are (doing great|not alone|stronger))
        ^ (hang in there|keep (going|it up|at it)|stay strong|chin up|one % at a time|be (gentle|kind) % yourself)`,
      flags: "You've got this. | Good luck. | Hang in there.",
      spares: "You got this fig in May.",
    }),
    family("question", { flags: "How was it? | how was your day", spares: "How it grew is a riddle." }),
    family("exclamation", { flags: "What a day! | Wow, a fig.", spares: 'The sign says "Stop!"' }),
    family("interjection", { flags: "Oh, a fig.", spares: "Ohio has figs." }),
    family("name", { flags: "Jonas, it worked.", spares: "Jonas is a fine name." }),
    family("stage direction", { flags: "*smiles* Tea.", spares: '*Mira smiles.* "Tea." | [Lab 3] The air is clean.' }),
  ],
};
