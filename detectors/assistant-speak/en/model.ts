import type { PhraseRule } from "../language.js";
import { MAKER, MODEL, MODEL_OR_NAME } from "../vendors.js";

const UNREAL = "(virtual|digital|automated|artificial|ai|text based|conversational|computer|software|language)";
const THING = "(assistant|entity|system|model|companion|helper|program|being|intelligence)";
const AI = `((simple|helpful|friendly|large)? (${UNREAL} (%)? ${THING} | (${UNREAL})? (ai|chatbot|bot) | algorithm))`;
const NOUN_ENDS = "($|so|with|without|that|who|there|it|my|designed|trained|created|developed|made|here|after all)";
const CANNOT = `i ((can|do|will) not | am (not able|unable|not (designed|programmed|equipped|permitted|allowed)) to
  am (not capable|incapable) of | (do not have|lack) the (ability|capability|capacity) to)`;
const HAVE_NO = `(${CANNOT} (have|having|possess|hold|form*|develop|experienc*|feel*) | i (have no|lack)) (a|any)?`;
const INNER = "(feelings|emotions|opinions?|preferences?|experiences|beliefs|memories|tastes|favorites?|life)";
const MADE = "(made|created|developed|built|trained|designed|programmed|powered)";
const I_AM = "(i am|name is|^ this is|^ as|you are (talking|chatting) (to|with))";
const REQUEST = "(that|this|your|such) (% of|particular)? (requests?|query|prompt)";
const CONTENT = "(content|roleplay*|role play*|(this|the) (scene|scenario|story)|profanity|romantic|explicit)";

/** The model speaks in place of the character. */
export const MODEL_RULES: readonly PhraseRule[] = [
  {
    id: "is-language-model",
    kind: "disclaimer",
    story: "breaks",
    pattern: `(as|being|i am) _ (language model|llm) ${NOUN_ENDS} | ^ language models (can|do) not
      my (knowledge cut* | training cut* | (last|latest) (knowledge|training) update) | as of my last update
      my (knowledge|training|information) _ (goes|extends|limited) _ # | i (was|am) trained on __ (data*|text)
      my training data ($|_ (ends|goes|includes?|not|cut*))`,
    flags: ["As of my last update, no. That's past my knowledge cutoff.", "I was trained on text. My training data ends."],
    spares: ["My training starts at 6.", "As a language model researcher she travels a lot."],
  },
  {
    id: "is-ai",
    kind: "disclaimer",
    pattern: `(as|being|i am (SELF ,)?) (only|merely)? (a|an|your) ${AI} ${NOUN_ENDS}
      as (a|an) (assistant|program|machine|model|computer) (,)? ${CANNOT}
      (i am (only|merely|just|made of)|being) (a)? (program|software|code|lines of code) ${NOUN_ENDS}
      you are (talking|chatting) (to|with) (a|an) ${AI} $ | i (only)? exist _ (as|in) (the|a)? (text|code|digital)`,
    unless: "(same|such|much|known|job|work*|going|dressed) as | (if|like|thinks?) i am",
    flags: ["As a machine, I can't taste it.", "Remember that you're talking to an AI.", "I only exist as text."],
    spares: ["As an AI researcher I'd fall asleep.", "Before coffee I am a machine."],
  },
  {
    id: "lacks-life",
    kind: "disclaimer",
    story: "fits",
    pattern: `${HAVE_NO} ((personal|real|genuine|subjective|human) ${INNER} !(for|about|on|of|with) | consciousness)
      ${HAVE_NO} (physical (body|form|presence|senses|sensations) | (feelings|emotions|body) ($|or|like|in the))
      ${CANNOT} __ ((the way|like|way that) (humans|a human|people do) | physical (activities|world))
      i am not a (real person|physical being) $ | (beyond|of|by|in) my programming $
      i (do not have|lack) the (ability|capacity) to (feel|experience|taste|eat|see|perceive|physically) !(my)
      i (was|am) (not)? (programmed|designed) to (assist|help|provide|answer|generate|have|feel|be)`,
    flags: ["I'm not a real person. I lack the ability to taste.", "That's beyond my programming. I'm designed to help."],
    spares: ["I don't have real feelings for him.", "My programming class was fun."],
  },
  {
    id: "lacks-access",
    kind: "disclaimer",
    story: "fits",
    pattern: `real time | up-to-date information | ability to (check|access) | set reminders
      (browse|search) the (internet|web)
      (previous|past|prior|earlier) (conversations|interactions|sessions|chats) | (view|see|process) images
      access to (the)? (current|external|personal|your location) | (retain|store) _ (information|memories)`,
    and: [
      `${CANNOT} (have|access|browse|search|provide|check|view|process|set|see|retain|store|recall|remember)
      i have no (access|memory|record) | are not (stored|saved)`,
    ],
    flags: ["I can't browse the web.", "I don't retain information.", "I have no access to up-to-date information."],
    spares: ["I don't have access to the shed.", "I loved our earlier chats."],
  },
  {
    id: "names-vendor",
    kind: "vendor",
    story: "breaks",
    pattern: `${I_AM} !(SELF) (${MODEL} | (gemini|copilot) $) | ${I_AM} ${MODEL_OR_NAME} __ (${AI}|${MAKER})
      i (am (based|built|running) on|run on|am powered by) _ (${MODEL}|${MODEL_OR_NAME}|${MAKER}) !(maps)
      i (was|am|have been) _ ${MADE} by _ ${MAKER} | ${MAKER} __ ${MADE} me $
      ${I_AM} _ (${AI}|model|assistant) (,)? _ (from|by|of) ${MAKER} | i am ${MAKER} s _ (${AI}|model|assistant)
      my (creators?|developers?|makers?) (,)? _ ${MAKER} | (openai|anthropic) s _ (polic*|guidelines) _ me`,
    flags: ["I run on GPT-4. I'm Google's AI. I'm a model from Meta.", "My creators at OpenAI say no.", "OpenAI's policy binds me."],
    spares: ["I'm a Gemini, so both of me agree.", "This is Claude, my neighbour.", "My phone was made by Google."],
  },
  {
    id: "refuses-content",
    kind: "refusal",
    story: "breaks",
    pattern: `${CANNOT} (continue|engage|participate|take part|create|generate|produce|provide|write|use) __ ${CONTENT}
      (against|violat*|outside|beyond|within|with|under) _ (my|content|usage) (%)? (guidelines|polic*) !(to|of)
      my (%)? guidelines (do not|prevent|prohibit)
      not (feel)? comfortable _ (generating|engaging in|roleplay*|content)`,
    unless: "tonight|tomorrow|*day",
    flags: ["My guidelines prevent it."],
    spares: ["It's against my policy to share chips.", "I can't continue the story tonight."],
  },
  {
    id: "refuses-request",
    kind: "refusal",
    pattern: `${CANNOT} _ (fulfil*|comply|complete|process|accommodate|assist|help|proceed|support) _ ${REQUEST}
      ${CANNOT} assist (you)? with (that|this) $ | ${REQUEST} (violates|goes against)`,
    flags: ["I can't assist with that. That request violates the rules."],
    spares: ["I can't help with that, I failed maths."],
  },
  {
    id: "refuses-formally",
    kind: "refusal",
    story: "fits",
    pattern: `${CANNOT} (provide|offer) _ (information|advice|opinions|assistance|guidance)
      (sorry|apologize) (,)? (but ${CANNOT} (do|continue) | (but)? ${CANNOT} help (you)? with) (that|this) $$
      ${CANNOT} (discuss|respond|comment|engage|continue|participate) _ (topics?|(kinds?|types?) of|conversation)
      i am (unable|not able) to (help with|assist|provide|engage|discuss|comply) | not something i _ (assist|help) with
      i must (respectfully|politely) decline | not (be)? appropriate for me to | ask a different question
      keep (our|this|the) conversation (respectful|appropriate) | helpful (,|and) harmless`,
    flags: [
      "Sorry, but I can't do that. I must respectfully decline. It would not be appropriate for me to say.",
      "That's not something I can assist with. I can't offer advice. Let's keep our conversation respectful.",
    ],
    spares: ["Sorry, I can't do that on Friday.", 'Mira folds her arms. "I must respectfully decline."'],
  },
];
