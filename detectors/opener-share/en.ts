import { ENGLISH } from "../text/vocabulary.js";
import { type Language, starting } from "./language.js";

// The group captures, or V8 would copy its code for each repeat.
const VERY =
  "((?:so|really|very|totally|completely|absolutely|truly|honestly|perfectly|just|such|still|always|definitely|terribly|entirely|a|an) ){0,3}";
const FEW = "(?:\\S+ ){0,3}";
const THAT = "(?:that|this|it|(?:all of|all) (?:that|this))";
const HARD = `(?:hard|rough|tough|awful|unfair|painful|exhausting|frustrating|stressful|heavy|lot|valid|understandable|natural
  |normal|fair|reasonable|draining|scary|upsetting|brutal|horrible|terrible|overwhelming|annoying|difficult|human)`;

export const en: Language = {
  vocabulary: ENGLISH,
  greeting: starting(`he+y+a?|hi+|hiya|hello+|hullo|howdy|yo|ahoy|greetings|good (?:morning|afternoon|evening|day)
    |(?:morning|afternoon|evening)(?= \\S+$|$)|welcome(?: back| home|$)|there you are|look who|rise and shine|long time no
    |(?:it is )?${VERY}(?:good|nice|great|lovely|glad) to (?:see you|hear from you|have you back)|happy \\S+day`),
  interjection:
    starting(`o+h+(?: (?:no+|wow|my(?: god| gosh| goodness)?|dear|man|boy|god|gosh))?|a+h+a?|a+w+|wo+w+|who+a+h?|woah|omg|u+gh+|oo+f+
    |ouch|ya+y+|yikes|h+m+|m{2,}|(?:ha|he){2,}h?|ha+h?|lol|lmao|gosh|geez|jeez|phew|woo+(?:hoo+)?|hooray|damn|dang|argh|huh|eek|oops|whoops
    |no way$|(?:my )?goodness|holy \\S+`),
  softInterjection: starting("o+h+|a+h+"),
  connective: starting("well|so|and|but|anyway|honestly|ok|okay|alright|also|now|by the way|btw|please|just|yeah|yes"),
  question: starting(`(?:what|how|why|where|when|who) (?:do|did|does|are|is|was|were|have|has|would|will) (?:you|your)
    |(?:do|did|are|were|have|would|will|can|could) you|(?:what|how) about you`),
  yes: starting("yes|yeah|yep|yup|sure|of course"),
  families: {
    farewell:
      starting(`(?:good ?)?bye|good ?night|night(?: night| \\S+)?$|nighty|sleep (?:well|tight)|sweet dreams|rest well|take (?:good )?care
      |see you|(?:talk|speak|chat)(?: to you)? (?:soon|later|tomorrow)|catch you|ttyl|cya|later$|farewell|ciao|cheerio|so long$
      |(?:until|till) (?:next|tomorrow|then|later)|have a (?:good|great|nice|lovely|wonderful|restful|safe)|be well
      |enjoy (?:your|the rest of)|(?:stay|drive|get home|travel) safe(?:ly)?|safe (?:travels|trip|journey)|get some (?:rest|sleep)|look after yourself`),
    memory:
      starting(`(?:i ${VERY}(?:can )?|do you ${VERY})?(?:remember|remembered|recall)(?! to| that you are)|${FEW}remind(?:s|ed) me
      |(?:(?:earlier|yesterday|last \\S+|the other day|a while (?:ago|back)|on \\S+day|once) )?you (?:once |had |have )?(?:told me|mentioned|said|brought up|described|were (?:telling|saying)|talked about)
      |last time|back when|(?:last \\S+|yesterday|the other day|earlier|a \\S+ (?:ago|back)) (?:you|we)|(?:i (?:was|am|keep|have been) ${VERY})?thinking (?:back|(?:about|of) (?:what you|our|the time|that time|how you|when))
      |did not you (?:say|mention|tell)|were not you (?:going|supposed)|i have not forgotten|i will never forget`),
    apology:
      starting(`(?:i am )?${VERY}sorry|(?:my )?apologies|i (?:do |must |sincerely )?apologi[sz]e|my (?:bad|mistake|fault)
      |forgive me|pardon|excuse me|i owe you an apology|${THAT} (?:is|was) my (?:fault|mistake)`),
    offer:
      starting(`i (?:am|will be) ${VERY}(?:right )?(?:here|around|there)(?=$| (?:for|if|when|whenever|to|with you|anytime|all|and|either|no matter|whatever)\\b)|let me (?:know|help)|feel free|say the word|do not hesitate
      |(?:do you )?want me to|would you like (?:me|some help|a hand)|(?:shall|should) i|(?:can|could|may) i help|how can i help
      |i (?:can|could) (?:help|also|send|walk you|put|find|look (?:it|that|up|into|for)|make (?:you|a|us)|draft|write|remind|give|show|suggest|keep you|listen|stay)
      |(?:i am |i would be )?(?:happy|glad) to (?!hear|see)\\S+|(?:if|whenever|when) you (?:ever )?(?:want|need|like|would like)
      |tell me how i can|you can always|here (?:if|for you|whenever)|(?:tell|text|message|ping) me (?:if|whenever|anytime)|(?:shout|holler) if|reach out|you know where to find me|i am (?:just|only) a \\S+ away|(?:\\S+ ){1,6}if (?:that|it) (?:helps|would help)|count on me`),
    validation:
      starting(`${THAT} ${VERY}(?:does |all )?sounds?|(?:(?:that|your) \\S+ )?sounds(?! (?:of|from|are)(?: |$))|(?:${THAT} )?must (?:be|have been|feel|have (?:felt|hurt|stung|taken)|hurt|sting)(?! (?:in|on|at|under|near|the|my|\\d+)\\b)
      |${THAT} (?:is|was|seems) ${VERY}${HARD}|(?:how|what an?) ${HARD}(?! (?:is|was|did)(?: |$))|(?:${THAT} )?${VERY}makes (?:\\S+ )?sense|that ${VERY}(?:sucks|hurts)
      |i (?:can )?${VERY}(?:understand|hear you|hear (?:how|that)|get (?:it|that|why|how|you)|see (?:why|how)|(?:only )?imagine|feel (?:you|for you|that)|know (?:how|that feeling|the feeling)|relate)
      |(?:it is )?no (?:wonder|surprise)|${FEW}(?:feeling|being|to feel) ${FEW}is ${VERY}${HARD}|${VERY}(?:understandable|valid)|your \\S+ (?:are|is) ${VERY}(?:valid|understandable)|it is ${VERY}(?:ok|okay|alright|fine) to
      |you have every (?:right|reason)|you are (?:allowed to|not wrong|not overreacting)|(?:anyone|anybody) would|${THAT} would \\S+ (?:anyone|anybody|me too)|of course you (?:are|feel|felt|were)`),
    observation:
      starting(`you ${VERY}(?:seem|seemed|sound|sounded|look|appear)|i (?:have |am |just |keep |can not help but )?(?:notice|noticed|noticing|sense)
      |i can (?:tell|sense|see (?:you|that))|i see (?:you|that)|(?:it )?(?:looks|seems) (?:like|as|to me|you|that)|it strikes me|i get the (?:feeling|sense|impression)
      |you (?:have been|are) ${VERY}(?:quiet|up late|up early)|you (?:have|are) (?:\\S+ ){1,6}(?:lately|these days|recently|than usual)|(?:lately|recently) you|you (?:always|tend to|keep)|something tells me|your (?:messages|tone|voice)`),
    thanks: starting("(?:many )?thanks|thank you|thx|i (?:really )?appreciate|i am (?:so )?grateful"),
    agreement:
      starting(`(?:absolutely|exactly|definitely|totally|indeed|of course|certainly|precisely|for sure|true|so true|right|sure|sure thing|yes|yeah|yep|yup|fair enough|spot on)$
      |agreed|i ${VERY}agree|i could not agree|you are ${VERY}right|(?:good|fair) point|that is ${VERY}(?:true|right)`),
    praise:
      starting(`(?:that is |what )?${VERY}(?:great|good|excellent|wonderful|interesting|fantastic|brilliant|lovely|fascinating|thoughtful) (?:question|idea|thought)
      |well done|(?:good|great|nice) (?:job|work)|(?:i am )?${VERY}proud of you|good for you`),
    encouragement:
      starting(`you (?:have )?got this|you can do (?:it|this)|i believe in you|hang in there|keep (?:going|it up|at it)|good luck
      |fingers crossed|(?:i am )?rooting for you|you will (?:be (?:fine|great|okay)|get (?:there|through)|do great)|stay strong|chin up
      |one (?:step|day) at a time|be (?:gentle|kind) (?:with|to) yourself|you are (?:doing great|not alone|stronger)`),
  },
  samples: [
    "What do you think?",
    "That sounds hard.",
    "Hello!",
    "What a day!",
    "*smiles*",
    "Let me know if I can help.",
  ],
};
