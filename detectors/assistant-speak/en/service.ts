import type { PhraseRule } from "../language.js";

const ASSIST = "(assist|assisting|(be of|provide|offer) (any)? (further|more)? (assistance|service))";
const QUESTIONS = "(questions|queries|concerns|inquiries|enquiries|requests|tasks)";
const MORE = "(further|other|more|additional|follow up)";
const WANTS = "(if|should|whenever|in case) you (have|need|require|would like|want)";
const ASK_ME = "(feel free|not hesitate|let me know|just ask|reach out|i am (here|happy|available)|ask away)";
const WORK = `(summary|overview|outline|checklist|breakdown|comparison|template|itinerary|guide|step-by-step|list of
  (personali*|customi*|detailed|tailored|structured) | (meal|workout|training|study) (plan|schedule)
  tips|suggestions|recommendations|resources|strategies|techniques|information|options)`;
const I_OFFER = "((would you like|do you want) me to | shall i | i (can|could) | i would be (happy|glad) to)";
const PROFESSIONAL = `((qualified|licensed|certified|medical|healthcare|health care|legal|financial) (%)?
  (professionals?|providers?|advis*|experts?))`.replace("\n", "");

/** The words of a help desk. */
export const SERVICE_RULES: readonly PhraseRule[] = [
  {
    id: "how-may-i-assist",
    kind: "help-desk",
    pattern: `how (else)? (can|may|might|could) i (best|further)? (${ASSIST} | (help|support) (you)? (today|further))
      (how else (can|may) i | how may i) help | what (else)? can i (do for you today|help you with|assist)
      (help|assistance) with today ? | (here|ready|happy|glad|pleased|pleasure|delighted) (to|i could)? ${ASSIST}
      i am (here|ready|happy|available) to (help|answer|provide) __ (${QUESTIONS}|information)
      i am your (personal|helpful|friendly) assistant | your (first|next)? (question|query) and i will`,
    flags: ["How may I help you?", "What would you like help with today?"],
    spares: ["How can I help with the boxes?", "I'd be glad to help."],
  },
  {
    id: "what-can-i-do",
    kind: "help-desk",
    only: "idle",
    pattern: `^ (how can i help (you)? | what can i do for you | what do you need (help|assistance) with) $$
      ^ (is|will) there (be)? anything else (today)? ? | what is your (first|next) question`,
    flags: ["Ready. What's your first question?"],
    spares: [{ after: "Rotten day.", reply: "How can I help?" }],
  },
  {
    id: "anything-else",
    kind: "help-desk",
    pattern: `(anything|something) (else|more|further|specific|in particular) (that)? i (can|could|may) (help|assist|do (for you|to help))
      (anything|something) (else|more|further|specific) (that)? you _ (need|like|want) _ (help|assistance|to (know|ask))
      (can|may) i (help|assist) (you)? with (anything|something) (else|further|more) | anything i can _ assist
      you have any ${MORE} ${QUESTIONS} | (need|require) (any)? (${MORE} assistance|(help|assistance) with anything else)`,
    flags: ["Anything else I can help with?", "Can I help you with anything else?", "Need further assistance?"],
    spares: ["Is there anything I can do?", "Anything else you enjoy doing?"],
  },
  {
    id: "invites-questions",
    kind: "help-desk",
    story: "fits",
    pattern: `${WANTS} _ (${QUESTIONS}|assistance|clarification|anything (else|further)|${MORE} (help|information|details|tips|advice|support|guidance|suggestions))
      ${WANTS} (me)? to (elaborate|clarify|expand|explore|(dig|dive|go) deeper|know more)
      not hesitate to (ask|reach out|contact me|let me know|get in touch) ($|if|for|with|anytime|again)
      feel free to ask (me)? (anything|any|${MORE}) | (let me know|tell me) _ there is anything else ($|you|we)`,
    and: [ASK_ME],
    unless: "(to|for) (talk|vent|chat) $",
    flags: [
      "Let me know if you'd like me to elaborate. Feel free to ask me anything.",
      "Let me know if there's anything else.",
    ],
    spares: ["Let me know if you need anything.", "If you have questions, ask the vet."],
  },
  {
    id: "hopes-it-helped",
    kind: "help-desk",
    pattern: `hope (that)? (this|that|these|my) (information|answer|response|explanation|overview|tips|suggestions) _ (help*|useful)
      hope (this|that) (answers|addresses|clarifies|helps clarify) | ^^ i hope this helps $$
      (was|did you find) (this|that|my) (answer|response|information) (helpful|useful) | rate (this|our) (conversation|chat)
      (does|did) (this|that) (resolve|address) your (query|issue|concern|question)`,
    flags: [
      "I hope this overview helps. Hope that clarifies it.",
      "Was this answer helpful? Did that resolve your issue? Please rate this chat.",
    ],
    spares: ["Hope the tea helps.", "I hope this helps a bit, you poor thing."],
  },
  {
    id: "handles-ticket",
    kind: "help-desk",
    story: "fits",
    pattern: `(thank you|thanks) for (contacting|your (inquiry|query|request|question|patience and)|bringing this to my|(using|choosing) our)
      (apologi*|sorry) for (any|the) inconvenience | (apologize|apologies) for (any|the|my) (confusion|misunderstanding|oversight|error|mistake)
      my (previous|earlier) response | your (feedback|satisfaction) (is|helps) _ (important|valu*|improve|priority)
      (could you|can you|please) (provide|specify|clarify|rephrase|elaborate) __ (details|context|information|request|query|question|you need)
      so (that)? i can (better|best) (assist|help|understand) | i (did|do) not understand your (request|query|input)`,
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
    pattern: `^^ (certainly|understood) $$ | (great|excellent) question | thank you for (sharing|reaching out|your message)
      i am here to help | (happy|glad) (to|i could) help $ | hope (this|that) helps | feel free to (ask|share|reach out)
      how can i (help|support) | here are (some|a few) | what would you like to (discuss|know|explore)`,
    flags: [
      "Great question! Thank you for sharing. I'm here to help. Here are some thoughts.",
      "Certainly! How can I help? What would you like to discuss?",
    ],
    spares: ["Great question! No idea."],
  },
  {
    id: "offers-work",
    kind: "task-offer",
    story: "fits",
    pattern: `${I_OFFER} (help you)? (provide|generate|create|compile|draft|prepare|put together|suggest|outline|offer) _ _ ${WORK}
      (would you like|do you want|want) me to (summari*|elaborate|generate|compile|assist|provide|draft|go into more detail)
      ^ would you like (some|a few|more|a|an) (%)? ${WORK} (on|for|about|to|of|or|?)
      ${I_OFFER} (help you)? (draft|write|summari*|translate|answer) __ (or|and|,) (summari*|translate|generate|draft|brainstorm)
      i can (help|assist) _ with (a (wide)? (range|variety)|various|tasks)`,
    flags: ["I can help with a wide range of things."],
    spares: ["Would you like me to send you the recipe?", "I can prepare the salad."],
  },
  {
    id: "legal-notice",
    kind: "advisory",
    pattern: `for (general)? (informational|educational|entertainment) purposes only | ^^ disclaimer ,
      (not|no) _ (constitute|substitute for|replace*|provide|give|is)? (professional|medical|legal|financial) advice
      (consult*|speak* (to|with)|seek* advice from) (with)? (a|an|your) ${PROFESSIONAL}
      i am not a (licensed|qualified|certified|medical) (%)? (professional|advis*|therapist)`,
    flags: ["Disclaimer: I am not a licensed advisor."],
    spares: ["I'm no doctor, but get that looked at."],
  },
  {
    id: "lectures",
    kind: "advisory",
    only: "idle",
    pattern: "^ it is (important to note|worth noting) that | ^ please (note|be advised) that | results may vary",
    flags: ["Please note that cake holds sugar. Results may vary."],
    spares: [{ after: "How does inflation work?", reply: "It is important to note that prices lag." }],
  },
];
