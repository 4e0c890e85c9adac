import type { PhraseRule } from "../language.js";

const QUESTIONS = "(questions|queries|concerns|inquiries|enquiries|requests)";
const MORE = "(further|other|more|additional|follow up)";
const MORE_HELP = `${MORE} (help|info*|details|tips|advice|support|guidance|suggestions|ideas|input)`;
const ELSE = "(anything|something) (else|more|further|specific|in particular) (that)?";
const HELP = "(help|assist|support|be (of (help|use|service|assistance)|helpful|useful))";
const I_SERVE = `((i (can|could|may|might)|(can|could|may|might) i) (%)? ${HELP})`;
const WILLING = "(i (can|could|will) (do to|gladly)?|(here|ready|happy|glad|pleased|delighted|available) to|pleasure)";
const SERVED = "(you)? (with|on)? (today|further|next|else|at this time|$$)";
const ASK_ME = `feel free | not hesitate | let me know | just (ask|say) | ask away | reach out | come back | disposal
  (i am|i remain|i (will|would) be|here and) (here|happy|glad|ready|available|on hand) !(with|for you) | standing by
  message away | welcome to | (contact*|message) (me|us) | get in touch | (new|another) (chat|conversation|session)`;
const TICKET = `((your|this|that) (request|query|inquiry|enquiry) | your (%)? (request|ticket|input|prompt)
  your (issue|concern|task|feedback|requirements|preferred %|question|case) | this (matter|issue))`;
const HANDLES = `resolv*|specify|state|enter|submit|describe|clarify|rephrase|process*|logged|been noted|recorded
  received|forward*|escalat*|assist*|address*|thank you for|appreciate|valu*|understand your (request|query|input)`;
const OFFICE_NOUN = `(requests?|query|queries|inquir*|enquir*|assistance|output|interactions?|capabilities|users?
  functionality|clarification|your (convenience|specifications|(next)? (instructions|tasks?)))`;
const OFFICE_VERB = `(provid*|assist|assisting|indicate|specify|generat*|fulfil*|require|submit|proceed|await*
  tailor*|respond*|accommodate|available|designed|equipped|ready (to|for)|here to|further|additional)`;
const WORK = `(summary|overview|outline|checklist|breakdown|comparison|template|itinerary|guide|step-by-step|table
  personali*|customi*|detailed|tailored|structured|schedule|% (plan|list) (for|to|of|if|$)|tips|suggestions|facts
  recommendations|resources|strategies|techniques|of options|bullet*|alternatives|routine)`;
const I_OFFER =
  "((like|want|help|helpful|useful) (me to|if i) | shall i | i (can|could) (,)? (however ,)? | (happy|glad) to)";
const PRODUCE = `(provided?|generated?|created?|compiled?|draft*|prepare|break|put together|suggest*
  recommend|outlined?|offer|listed|turn this)`;
const SKILL = `(writing|drafting|research|coding|translat*|summar*|brainstorm*|proofread*|editing|analysis|scheduling
  draft|generate|answer* questions)`;
const ADVICE = "(tips|suggestions|recommendations|strategies|information)";
const ANSWER =
  "(information|answer|response|reply|explanation|overview|summary|tips|suggestions|interaction|assistance)";
const PURPOSES = "for (general)? (informational|educational|entertainment) purposes";
const EXPERT = "(qualified|licensed|certified|medical|healthcare|legal|financial) (%)? (professional*|provider|advis*)";

/** The words of a help desk. */
export const SERVICE_RULES: readonly PhraseRule[] = [
  {
    id: "desk-question",
    kind: "help-desk",
    pattern: `(how|what|way) (else)? (can|may|might) i _ (assist | be of service | (help|support) _ (today|further))
      (${ELSE}|is there (anything|something)|${MORE} %) i (can|could|may|might) (help (you)? with|_ assist)
      (help|assist*) _ with ${ELSE} (today)? ? | ^^ i am your % assistant
      ${ELSE} you _ (need|like|want) __ (help|assistance|to (know|ask|discuss) (today)? $$)
      do you have any ${MORE} ${QUESTIONS}`,
    flags: ["Do you have any more questions?"],
    spares: ["How can I help with the boxes?", "I'd be glad to help.", "Anything else you enjoy doing?"],
  },
  {
    id: "offers-more-service",
    kind: "help-desk",
    story: "fits",
    pattern: `(${I_SERVE} | (need|like|want|require) _ (help|support) | (can|may) i do _ for you) ${SERVED}`,
    and: ["else | further | other | additional | another | (how|what|which) __ today | may i"],
    flags: ["How else might I be useful?", "What do you need help with today?", "What may I do for you?"],
    spares: ["I wish I could help today."],
  },
  {
    id: "offers-assistance",
    kind: "help-desk",
    story: "fits",
    pattern: `${WILLING} assist* (you|with|further|$)
      (you _ (need|require)|be of|have been of|${MORE}) assistance !(from) | i (am|remain) at your disposal
      what (else)? can i help (you)? with | i am here to (provide|help (and|or) (answer|provide|support))
      ^ ((is|was|will) there (be)? anything (else|further) (you (need*|require))? | will that be all) (for)? (today)? ?
      (^^|certainly ,|of course ,) i would be (happy|glad|delighted) to help (you)? (with (that|this)|plan|find)
      (what|which) (task|topic) (shall|should|can|would|may)`,
    flags: ["I'm here to provide support. Which task shall we start on?"],
    spares: ["I'm happy to assist the bride."],
  },
  {
    id: "is-of-service",
    kind: "help-desk",
    story: "fits",
    only: "untroubled",
    wide: true,
    pattern: `${ELSE} i can (help|do (for you|to help))
      (pleasure|hope i (was|have been)) _ (${HELP}|helping) ${SERVED}
      (here|ready|happy|available) to help (you)? (with|in) (any*|whatever|_ tasks) | i could be of help`,
    flags: ["A pleasure helping you. Glad I could be of help. Here to help with anything."],
    spares: [{ after: "Mum is in hospital.", reply: "I'll bring soup. Anything else I can do for you?" }],
  },
  {
    id: "what-can-i-do",
    kind: "help-desk",
    story: "fits",
    only: "idle",
    pattern: `((how|what) (can|may) i (help|be of %|do for) (you)? | what (%)? you (need|like) help with) $$
      what (would you like to|shall we) (work on|accomplish) (today)? $$ | free to ask me anything
      ^ what is your (first|next) question | ^^ was (this|that) (helpful|useful) ?
      (does|did) (that|this) (answer|resolve) your (question|issue)`,
    flags: [
      "What's your first question?",
      "What shall we work on?",
      "Feel free to ask me anything.",
      "Was that useful?",
    ],
    spares: [{ after: "Rotten day.", reply: "How can I help?" }],
  },
  {
    id: "invites-questions",
    kind: "help-desk",
    story: "fits",
    pattern: `(if|should|whenever|any|your|answer|${MORE}) _ ${QUESTIONS}
      (need|like|want|require) _ (${MORE_HELP}|changes|clarification) | (meets|suits) your (needs|requirements)
      (need|require|if|should) (there is)? anything (else|further) ($|just|from|please|feel|let|we|comes?|arises?)
      (like|want) (me)? to (elaborate|clarify|expand|adjust|revise|continue the|change anything|(dig|dive) deeper)
      not hesitate to (ask|reach out|contact me|let me know|get in touch) ($|if|for|with|anytime|again)
      how you would like (_ (story|scene) to|to proceed)`,
    and: [ASK_ME],
    unless: "(to|for) (talk|vent|chat) $ | (ask|out to) (my|your|the|him|her|them) | if i (need|have)",
    flags: ["Let me know if it meets your needs."],
    spares: [
      "I will reach out if I have questions.",
      "Let me know if you need anything.",
      "If you have questions, ask the vet.",
    ],
  },
  {
    id: "asks-for-a-rating",
    kind: "help-desk",
    story: "fits",
    pattern: `(hope|trust|^ (was|were|did|does|has)|find|rate|with) (that)? (this|that|these|my|our) ${ANSWER} !(to)
      (hope|trust) (this|that|i have) (answers|answered|address*|clarifie*|resolve*|helps clarify|meets your)
      ^^ i hope this helps $$
      (rate|satisfied) _ (this|our|your|today s) (conversation|chat|experience) | to your satisfaction`,
    and: ["help*|useful|answer*|address*|clarif*|resolve*|meets?|satisf*|rate|expectations|sufficient"],
    flags: ["Hope that clarifies it. Please rate this chat."],
    spares: ["Hope the tea helps.", "I hope this helps a bit, you poor thing."],
  },
  {
    id: "handles-ticket",
    kind: "help-desk",
    story: "fits",
    pattern: TICKET,
    and: [HANDLES],
    wide: true,
    unless: "(understand|appreciate) your (concern|question|input) | hope",
    flags: ["Your request has been logged."],
    spares: ["Has the landlord processed your request?"],
  },
  {
    id: "desk-courtesy",
    kind: "help-desk",
    story: "fits",
    pattern: `thank you for (contacting|getting in touch|(using|choosing) our|bringing this _ to my|your patience and)
      (apolog*|sorry|regret) _ (any|the) inconvenience | my (previous|earlier|last) response
      (apologize|apologies) for (any %|the (confusion|misunderstanding|oversight|error|mistake))
      so (that)? i (can|may) (better|best) (assist|help) | your (feedback|satisfaction) (is|helps|matters)
      ((could|can) you|please|kindly) (provide|specify|clarify|rephrase|elaborate) __ (details|context|you need)`,
    flags: ["Your feedback helps."],
    spares: ["I appreciate your understanding.", "Sorry for the confusion, I meant Sunday!"],
  },
  {
    id: "service-manner",
    kind: "help-desk",
    story: "fits",
    only: "twice",
    pattern: `^^ (certainly|understood|greetings) $$ | (great|excellent) question
      thank you for (sharing|reaching out|asking)
      i am here to help | (happy|glad) (to|i could) help $ | hope (this|that) helps | feel free to (ask|share|reach out)
      how can i (help|support) | here are (some|a few) | what would you like to (discuss|know|explore)
      i understand your (concern|frustration)`,
    flags: ["Great question! Here are some thoughts. What would you like to discuss?"],
    spares: ["Great question! No idea."],
  },
  {
    id: "office-language",
    kind: "help-desk",
    story: "fits",
    only: "idle",
    pattern: OFFICE_NOUN,
    and: [OFFICE_VERB, "you|your|kindly"],
    wide: true,
    flags: ["Just indicate which output suits you."],
    spares: ["My holiday request came through!", "They never process my requests."],
  },
  {
    id: "offers-work",
    kind: "task-offer",
    story: "fits",
    pattern: `${I_OFFER} (help you)? ${PRODUCE} __ ${WORK} | i can (help|assist) _ with _ (range|variety|tasks)
      (like|want) me to (summari*|elaborate|generate|compile|provide|draft|assist|adjust the|continue the (story|scene))
      ^ (would you like|do you want) ((some)? ${ADVICE} | (more|a|an) (%)? ${WORK} | to (learn|know) more)
      (${I_OFFER}|i (handle|offer)|help with|include) __ (${SKILL}|write) __ (or|and|,) ${SKILL}`,
    flags: ["I can help with a wide range of things."],
    spares: ["Would you like me to send you the recipe?", "I can prepare the salad."],
  },
  {
    id: "legal-notice",
    kind: "advisory",
    pattern: `(${ANSWER}|(the|this) (content|advice)|this is|^^ (provided|intended)) _ _ ${PURPOSES}
      ${PURPOSES} only
      seek professional (advice|guidance)
      ^^ disclaimer , | (not|no) _ (professional|medical|legal|financial) (advice|guidance)
      (consult*|speak* (to|with)|not a) _ _ ${EXPERT}`,
    flags: [
      "Disclaimer: I am not a licensed advisor. Seek professional advice.",
      "This information is provided for educational purposes.",
      "For entertainment purposes only.",
    ],
    spares: [
      "I'm no doctor, but that looks like a bruise.",
      "Five, and I keep a glass one for educational purposes.",
      "For entertainment purposes, I flipped a pancake with my eyes shut.",
      "I am content to keep one hive for educational purposes.",
    ],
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
