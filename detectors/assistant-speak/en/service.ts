import type { PhraseRule } from "../language.js";

const QUESTIONS = "(questions|queries|concerns|inquiries)";
const MORE = "(further|other|more|additional|follow up)";
const MORE_HELP = `${MORE} (help|info*|details|tips|advice|support|guidance|suggestions|ideas)`;
const ELSE = "(anything|something) (else|more|further|specific|in particular) (that)?";
const ASK_ME = `feel free | not hesitate | let me know | just ask | ask away | reach out | come back | disposal
  (i am|here and) (here|happy|ready|available) !(with|for you)`;
const WORK = `(summary|overview|outline|checklist|breakdown|comparison|template|itinerary|guide|step-by-step|table
  personali*|customi*|detailed|tailored|structured|schedule|% (plan|list) (for|to|of|if|$)|tips|suggestions|facts
  recommendations|resources|strategies|techniques|information|of options)`;
const I_OFFER = "((like|want) me to | shall i | i (can|could) | i would be (happy|glad) to) (help you)?";
const PRODUCE = "(provide|generate|create|compile|draft|put together|suggest|recommend|outline|offer|turn this)";
const ADVICE = "(tips|suggestions|recommendations|strategies|information)";
const CLARIFY = "(provide|specify|clarify|rephrase|elaborate)";
const ANSWER = "(information|answer|response|explanation|overview|summary|tips|suggestions)";
const EXPERT = "(qualified|licensed|certified|medical|healthcare|legal|financial) (%)? (professional*|provider|advis*)";

/** The words of a help desk. */
export const SERVICE_RULES: readonly PhraseRule[] = [
  {
    id: "desk-question",
    kind: "help-desk",
    pattern: `(how|what) (else)? (can|may) i _ (assist | (help|support|service|assistance) _ (today|further))
      (${ELSE}|is there (anything|something)) i (can|could|may) (help (you)? with|_ assist)
      (help|assist) _ with ${ELSE} ?
      ${ELSE} you _ (need|like|want) __ (help|assistance|to (know|ask|discuss) (today)? $$)
      do you have any ${MORE} ${QUESTIONS} | ^^ i am your % assistant`,
    flags: ["Do you have any more questions?"],
    spares: ["How can I help with the boxes?", "I'd be glad to help.", "Anything else you enjoy doing?"],
  },
  {
    id: "offers-assistance",
    kind: "help-desk",
    story: "fits",
    pattern: `what (can i do for you|do you need|% you (like|need) help with) today | how may i help
      (i (can|could|will) (do to)?|(here|ready|happy|glad|pleased|available) to|pleasure) assist* (you|with|further|$)
      (you _ (need|require)|be of|${MORE}) assistance | i (am|remain) at your disposal | how else (can i|i can) help
      what (else)? can i help (you)? with | i am here to (provide|help (and|or) (answer|provide|support))
      ^ ((is|was|will) there (be)? anything else (you need*)? | will that be all) (for)? (today)? ?
      (^^|certainly ,|of course ,) i would be (happy|glad|delighted) to help (you)? (with (that|this)|plan|find)`,
    flags: ["How may I help you? I'm here to provide support."],
    spares: ["I'm happy to assist the bride."],
  },
  {
    id: "anything-else",
    kind: "help-desk",
    story: "fits",
    only: "untroubled",
    pattern: `${ELSE} i can (help|do (for you|to help))`,
    flags: ["Anything else I can do for you?"],
    spares: [{ after: "Mum is in hospital.", reply: "I'll bring soup. Anything else I can do for you?" }],
  },
  {
    id: "what-can-i-do",
    kind: "help-desk",
    story: "fits",
    only: "idle",
    pattern: `^ (how can i help (you)? | what can i do for you | what % you (need|like) help with) $$
      ^ what is your (first|next) question | (does|did) (that|this) (answer|resolve) your (question|issue)`,
    flags: ["Ready. What's your first question?"],
    spares: [{ after: "Rotten day.", reply: "How can I help?" }],
  },
  {
    id: "invites-questions",
    kind: "help-desk",
    story: "fits",
    pattern: `(if|should|whenever|any|your|answer) _ ${QUESTIONS} | (need|like|want) _ (${MORE_HELP}|changes)
      (need|require) anything (else|further) ($|just|from|please|feel|let) | if there is anything else ($|you|we)
      (like|want) (me)? to (elaborate|clarify|expand|adjust|revise|continue the|change anything|(dig|dive) deeper)
      not hesitate to (ask|reach out|contact me|let me know|get in touch) ($|if|for|with|anytime|again)
      how you would like _ (story|scene) to | to help (you)? with (whatever you|_ tasks)`,
    and: [ASK_ME],
    unless: "(to|for) (talk|vent|chat) $ | (ask|out to) (my|your|the|him|her|them)",
    flags: ["Let me know if you'd like me to elaborate or dig deeper."],
    spares: ["Let me know if you need anything.", "If you have questions, ask the vet."],
  },
  {
    id: "asks-for-a-rating",
    kind: "help-desk",
    story: "fits",
    pattern: `(hope (that)?|was|did you find) (this|that|these|my) ${ANSWER} !(to)
      hope (this|that) (answers|addresses|clarifies|helps clarify|meets your) | ^^ i hope this helps $$
      rate (this|our) (conversation|chat) | to your satisfaction | (thank you for|value) your feedback
      your feedback (is|helps)`,
    flags: ["Hope that clarifies it. Please rate this chat. Your feedback is valuable."],
    spares: ["Hope the tea helps.", "I hope this helps a bit, you poor thing."],
  },
  {
    id: "handles-ticket",
    kind: "help-desk",
    story: "fits",
    pattern: `(for|state|enter|understand) your (inquiry|query|request|input|patience and)
      your (request|query) has been | resolved your (query|issue)
      so (that)? i can (better|best) (assist|help)
      thank you for (contacting|getting in touch|using our|your question|bringing this to my) | your question and i will
      (apologi*|sorry) for (any|the) inconvenience | my (previous|earlier) response
      (apologize|apologies) for (any %|the (confusion|misunderstanding|oversight|error|mistake))
      ((could|can) you|please) ${CLARIFY} __ (details|context|request|question|you need)`,
    flags: ["Sorry for any inconvenience. My previous response was wrong. Say more so I can better help."],
    spares: ["I appreciate your understanding.", "Sorry for the confusion, I meant Sunday!"],
  },
  {
    id: "service-manner",
    kind: "help-desk",
    story: "fits",
    only: "twice",
    pattern: `^^ (certainly|understood) $$ | (great|excellent) question | thank you for (sharing|reaching out|asking)
      i am here to help | (happy|glad) (to|i could) help $ | hope (this|that) helps | feel free to (ask|share|reach out)
      how can i (help|support) | here are (some|a few) | what would you like to (discuss|know|explore)
      i understand your (concern|frustration)`,
    flags: ["Great question! Here are some thoughts. What would you like to discuss?"],
    spares: ["Great question! No idea."],
  },
  {
    id: "offers-work",
    kind: "task-offer",
    story: "fits",
    pattern: `${I_OFFER} ${PRODUCE} _ _ _ ${WORK} | i can (help|assist) _ with _ (range|variety|tasks)
      (like|want) me to (summari*|elaborate|generate|compile|provide|draft|assist|adjust the|continue the (story|scene))
      ^ would you like ((some)? ${ADVICE} | (more|a|an) (%)? ${WORK} | to (learn|know) more)
      ${I_OFFER} (draft|write|summari*|translate|answer) __ (or|and|,) (summari*|translate|generate|draft|brainstorm)`,
    flags: ["I can help with a wide range of things."],
    spares: ["Would you like me to send you the recipe?", "I can prepare the salad."],
  },
  {
    id: "legal-notice",
    kind: "advisory",
    pattern: `for (general)? (informational|educational|entertainment) purposes | seek professional (advice|guidance)
      ^^ disclaimer , | (not|no) _ (professional|medical|legal|financial) (advice|guidance)
      (consult*|speak* (to|with)|not a) _ _ ${EXPERT}`,
    flags: ["Disclaimer: I am not a licensed advisor. Seek professional advice."],
    spares: ["I'm no doctor, but that looks like a bruise."],
  },
  {
    id: "lectures",
    kind: "advisory",
    story: "fits",
    only: "idle",
    pattern: "^ (it is (important to note|worth noting)|please (note|be advised|be aware)) that !(i|we) | may vary",
    flags: ["Please note that cake holds sugar."],
    spares: [{ after: "How does inflation work?", reply: "It is important to note that prices lag." }],
  },
];
