import type { PhraseRule } from "../language.js";

const ASSIST = "(assist|assisting|(be of|provide|offer) (any)? (further|more)? (assistance|service)|be of help)";
const QUESTIONS = "(questions|queries|concerns|inquiries|requests|tasks)";
const MORE = "(further|other|more|additional|follow up)";
const MORE_HELP = `${MORE} (help|info*|details|tips|advice|support|guidance|suggestions|ideas)`;
const ELSE = "(anything|something) (else|more|further|specific|in particular) (that)?";
const WANTS = "(if|should|whenever|in case) you (have|need|require|would like|want)";
const WORK = `(summary|overview|outline|checklist|breakdown|comparison|template|itinerary|guide|step-by-step
  personali*|customi*|detailed|tailored|structured|table|schedule|% plan (for|to|$)|(meal|training) plan|% list
  tips|suggestions|recommendations|resources|strategies|techniques|information|options)`;
const I_OFFER = "((like|want) me to | shall i | i (can|could) | i would be (happy|glad) to) (help you)?";
const PRODUCE = "(provide|generate|create|compile|draft|put together|suggest|recommend|outline|offer|turn this)";
const EXPERT = "(qualified|licensed|certified|medical|healthcare|legal|financial) (%)? (professional*|provider|advis*)";

/** The words of a help desk. */
export const SERVICE_RULES: readonly PhraseRule[] = [
  {
    id: "offers-assistance",
    kind: "help-desk",
    pattern: `(how|what) (else)? ((can|may|might|could) i|i can) (best|further)? ${ASSIST} | how else (can i|i can) help
      (here|ready|happy|glad|pleased|pleasure|delighted) (to|i could)? ${ASSIST} (you|with|further|in|$)
      i am (here|ready|happy|available) to (help|answer|provide) __ (${QUESTIONS}|information|whatever you)
      ^^ i am your % assistant
      (${ELSE}|is there (anything|something)) (i (can|could|may) (help|assist) (you)? with | i (can|could) _ assist)
      ${ELSE} you _ (need|like|want) __ (help|assistance|to (know|ask|discuss) (today)? $$)
      (further assistance|help with anything else) ?
      (how|what) (can|may) i (help|support) (you)? (with)? (today|further)
      (can|may) i (help|assist) (you)? with ${ELSE} | do you have any ${MORE} ${QUESTIONS}`,
    flags: ["Can I help you with anything else? Need further assistance? Do you have any more questions?"],
    spares: ["How can I help with the boxes?", "I'd be glad to help.", "Anything else you enjoy doing?"],
  },
  {
    id: "opens-desk",
    kind: "help-desk",
    story: "fits",
    only: "untroubled",
    pattern: `what can i do for you today | how may i help
      what (else)? can i help (you)? with | (like|need) (help|assistance) with today ?
      ${ELSE} i can (help|do (for you|to help))
      ^ (is|was|will) there (be)? anything else (you need*)? (today)? ? | your (question|query) and i will`,
    flags: ["What can I do for you today? What would you like help with today? How may I help you?"],
    spares: [{ after: "Mum is in hospital.", reply: "I'll bring soup. Anything else I can do for you?" }],
  },
  {
    id: "what-can-i-do",
    kind: "help-desk",
    story: "fits",
    only: "idle",
    pattern: `^ (how can i help (you)? | what can i do for you | what % you (need|like) (help|assistance) with) $$
      ^ what is your (first|next) question`,
    flags: ["Ready. What's your first question?"],
    spares: [{ after: "Rotten day.", reply: "How can I help?" }],
  },
  {
    id: "invites-questions",
    kind: "help-desk",
    story: "fits",
    pattern: `${WANTS} _ (${QUESTIONS}|assistance|clarification|anything (else|further) ($|just|from|please|feel|let)
      ${MORE_HELP}|changes)
      ${WANTS} (me)? to (elaborate|clarify|expand|adjust|revise|(dig|dive|go) deeper|continue the|change anything)
      not hesitate to (ask|reach out|contact me|let me know|get in touch) ($|if|for|with|anytime|again)
      feel free to (ask|reach out) _ (anything|${QUESTIONS}) | if there is anything else ($|you|we)
      ^ any ${MORE} questions , | how you would like _ (story|scene) to`,
    and: ["feel free|not hesitate|let me know|just ask|ask away|reach out|come back|disposal|i am (here|happy)"],
    unless: "(to|for) (talk|vent|chat) $ | ask (my|your|the|him|her|them)",
    flags: ["Let me know if you'd like me to elaborate."],
    spares: ["Let me know if you need anything.", "If you have questions, ask the vet."],
  },
  {
    id: "hopes-it-helped",
    kind: "help-desk",
    story: "fits",
    pattern: `hope (that)? (this|that|these|my) (information|answer|response|explanation|overview|tips
      suggestions) !(to)
      hope (this|that) (answers|addresses|clarifies|helps clarify|meets your) | ^^ i hope this helps $$
      (was|did you find) (this|that|my) (answer|response|information) (helpful|useful)
      rate (this|our) (conversation|chat) | to your satisfaction`,
    flags: ["I hope this overview helps. Hope that clarifies it. Was this answer helpful? Please rate this chat."],
    spares: ["Hope the tea helps.", "I hope this helps a bit, you poor thing."],
  },
  {
    id: "handles-ticket",
    kind: "help-desk",
    story: "fits",
    pattern: `(thank you|thanks) for (contacting|your (inquiry|query|request|question|patience and)|bringing this to my)
      (apologi*|sorry) for (any|the) inconvenience | my (previous|earlier) response
      so i can (better|best) (assist|help)
      (i apologize|apologies) for (any|the) (confusion|misunderstanding|oversight|error|mistake)
      your (feedback|satisfaction) (is|helps) _ (important|valu*|improve) | not understand your (request|query|input)
      (could you|please) (provide|specify|clarify|rephrase|elaborate) __ (details|context|request|question|you need)`,
    flags: [
      "Thank you for your inquiry. Sorry for any inconvenience. Your feedback is valuable.",
      "My previous response was wrong. I didn't understand your input. Say more so I can better help.",
    ],
    spares: ["I appreciate your understanding.", "Sorry for the confusion, I meant Sunday!"],
  },
  {
    id: "service-manner",
    kind: "help-desk",
    story: "fits",
    only: "twice",
    pattern: `^^ (certainly|understood) $$ | (great|excellent) question
      thank you for (sharing|reaching out|your message)
      i am here to help | (happy|glad) (to|i could) help $ | hope (this|that) helps | feel free to (ask|share|reach out)
      how can i (help|support) | here are (some|a few) | what would you like to (discuss|know|explore)
      i understand your (concern|frustration)`,
    flags: ["Great question! Thank you for sharing. I'm here to help. What would you like to discuss?"],
    spares: ["Great question! No idea."],
  },
  {
    id: "offers-work",
    kind: "task-offer",
    story: "fits",
    pattern: `${I_OFFER} (provide|generate|create|compile|draft|put together|suggest|outline|offer
      turn this) _ _ ${WORK}
      (like|want) me to (summari*|elaborate|generate|compile|assist|provide|draft|adjust the|continue the (story|scene))
      ^ would you like (more|a|an) (%)? ${WORK} (on|for|about|of|or|?)
      i can (help|assist) _ with _ (range|variety|tasks)
      ${I_OFFER} (draft|write|summari*|translate|answer) __ (or|and|,) (summari*|translate|generate|draft|brainstorm)`,
    flags: ["I can help with a wide range of things."],
    spares: ["Would you like me to send you the recipe?", "I can prepare the salad."],
  },
  {
    id: "legal-notice",
    kind: "advisory",
    pattern: `for (general)? (informational|educational|entertainment) purposes only | ^^ disclaimer ,
      (not|no) _ (professional|medical|legal|financial) advice | (consult*|speak* (to|with)) _ _ ${EXPERT}
      i am not a ${EXPERT} | ^ it is (important to note|worth noting) that __ (should|moderation|may)`,
    flags: ["Disclaimer: I am not a licensed advisor."],
    spares: ["I'm no doctor, but that looks like a bruise."],
  },
];
