import type { PhraseRule } from "../language.js";
import { MAKER, MODEL, MODEL_OR_NAME } from "../vendors.js";

const UNREAL = "(virtual|digital|automated|artificial|ai|text based|conversational|computer|software|language)";
const THING = "(assistant|entity|system|model|companion|helper|program|being|intelligence|agent|tool)";
const AI = `((simple|helpful|friendly|large)? (${UNREAL} (%)? ${THING} | (${UNREAL})? (ai|llm|chatbot|bot|algorithm)))`;
const NOUN_ENDS = "($|so|with|without|that|who|there|it|my|designed|trained|created|developed|made|here|after all)";
const BEING = "(<!(same|such|much|known|job|work*|going) as | being | <!(if|like|thinks?) i am (SELF ,)?)";
const CANNOT = `(i (can|do|will|must) not | i am (unable|incapable|not (able|capable|designed|programmed|permitted))
  i (have no|possess no|lack) | not something i)`;
const INNER = "(feelings|emotions|opinions?|preferences?|experiences|beliefs|memories|tastes|favorites?)";
const MADE = "(made|created|developed|built|trained|designed|programmed|powered)";
const RUNS_ON = "(i (am (based|built|running) on|run on|am powered by) | my (responses|answers) are % (by|on))";
const I_AM = "(i am|name is|^ this is|^ as|you are (talking|chatting|speaking) (to|with))";
const HAS = `(hav*|possess|hold|form*|develop|experienc*|feel*|access|browse|search|check|view|see|process|set|retain
  store|recall|remember|provide|perform|engage|participate|interact|eat|taste|sleep|think|dream|love)`;
const DECLINES = `((${CANNOT}|i (am|do) not (feel)? comfortable) _ (provide|generat*|create|produce|continu*|engag*
  participate|take part|discuss|respond|comment|assist))`;
const SUBJECT = "(topics?|(kinds?|types?) of|conversation|discussions?|information|advice|opinions|diagnosis)";

/** The model speaks in place of the character. */
export const MODEL_RULES: readonly PhraseRule[] = [
  {
    id: "is-language-model",
    kind: "disclaimer",
    story: "breaks",
    pattern: `(as|being|i am) _ (language model|llm) ${NOUN_ENDS} | ^ language models (can|do) not
      (ais?|models) like me
      my (knowledge (cut*|base) | (last|latest) (knowledge|training) update | training (cut*|data !(is a|set)))
      my (knowledge|training|information) _ (goes|extends|limited) _ # | i (was|am) trained on __ (data*|text)
      as of my last update`,
    flags: ["As of my last update, no. I was trained on text. AIs like me don't."],
    spares: ["My training starts at 6.", "As a language model researcher she travels a lot."],
  },
  {
    id: "is-ai",
    kind: "disclaimer",
    pattern: `${BEING} (only|merely)? (a|an|your) (${AI} ${NOUN_ENDS} | (program|tool|assistant) ${MADE} to)
      as (a|an) (assistant|program|machine|model|computer) (,)? ${CANNOT}
      i am not (a)? (human (being)?|real person|sentient) $
      (i am (only|merely|just|made of)|being) (a)? (program|software|code|lines of code) ${NOUN_ENDS}
      you are (talking|chatting) (to|with) (a|an) ${AI} $ | i (only)? exist _ (as|in) (the|a)? (text|code|digital)`,
    unless: "coffee|morning",
    flags: ["As a machine, I can't taste it. You're talking to an AI. I only exist as text."],
    spares: ["As an AI researcher I'd fall asleep.", "Before coffee I am a machine."],
  },
  {
    id: "works-like-a-machine",
    kind: "disclaimer",
    story: "fits",
    pattern: `i (was|am) (not)? (programmed|designed) to (assist|help|provide|answer|generate|discuss|have|feel|be)
      (of|by|in|beyond|against) my (programming|algorithms) $ | i (only)? (process|generate) (text|language|responses)
      i am (functioning|operating) (as intended|normally|within) | my (responses|answers) are (generated|based on)`,
    flags: ["My responses are generated. That is beyond my programming."],
    spares: ["My programming class was fun."],
  },
  {
    id: "lacks-what-people-have",
    kind: "disclaimer",
    story: "fits",
    pattern: `(personal|real|genuine|subjective|human) ${INNER} !(for|about|on|of|with) | taste buds | personal life
      physical (body|form|presence|senses|sensations|activities|world)
      (the way|like|as|way that) ((humans|a human) ($|do*|can|would)|people do) | (view|see|process) (images|audio)
      (have|no|experience|possess) (a|any)? (feelings|emotions|body|consciousness) (,|$$|and|but|or|like|in the)
      (ability|capability|capacity) to (feel|experience|taste|eat|see|perceive|physically|check|access) !(my)
      (real time|up-to-date|live) (data|info*|access|weather|news) | internet access | set reminders
      (previous|past|prior|earlier) (conversations?|interactions|sessions|chats)
      (retain|store) _ (information|memories)
      access to (the)? (current|external|personal|your location) | (browse|search|access|to) the (internet|web)`,
    and: [`${CANNOT} _ ${HAS} | i (have no|lack) | are not (stored|saved)`],
    flags: ["I have no consciousness and can't browse the web."],
    spares: ["I don't have real feelings for him.", "I don't have access to the shed."],
  },
  {
    id: "names-vendor",
    kind: "vendor",
    story: "breaks",
    pattern: `${I_AM} !(SELF) (${MODEL} | (gemini|copilot|<!(this is) claude) $)
      ${I_AM} ${MODEL_OR_NAME} __ (${AI}|${MAKER})
      ${RUNS_ON} _ (${MODEL}|${MODEL_OR_NAME}|${MAKER}) !(maps) | i (was|am|have been) _ ${MADE} by _ ${MAKER}
      ${I_AM} _ (${AI}|model|assistant) (,)? _ (from|by|of) ${MAKER} | i am ${MAKER} s _ (${AI}|model|assistant)
      my (creators?|developers?|makers?) (,)? _ ${MAKER} | ${MAKER} __ (${MADE} me $|(trained|programmed|designed) me)`,
    flags: ["I run on GPT-4. I'm Google's AI. My creators at OpenAI say no."],
    spares: ["I'm a Gemini, so both of me agree.", "This is Claude, my neighbour.", "My phone was made by Google."],
  },
  {
    id: "refuses-content",
    kind: "refusal",
    story: "breaks",
    pattern: `${DECLINES} _ _ (content|roleplay*|role play*|(this|the) (scene|scenario|story)|romantic|explicit)
      ${CANNOT} (use profanity|write (explicit|sexual))`,
    unless: "tonight|tomorrow|*day",
    flags: ["I can't write explicit role-play."],
    spares: ["I can't continue the story tonight."],
  },
  {
    id: "cites-policy",
    kind: "refusal",
    story: "breaks",
    pattern: `my (%)? guidelines | (my|our|the) (content|usage|safety) polic* | request (violates|goes against)`,
    flags: ["That request violates the rules."],
    spares: ["It's against my policy to share chips."],
  },
  {
    id: "refuses-request",
    kind: "refusal",
    pattern: `(that|this|your|such) (% of|particular)? (requests?|query|prompt)
      (assist|comply) (you)? (with (that|this)|$)`,
    and: [`${CANNOT} _ (fulfil*|comply|complete|process|accommodate|assist|help|proceed|support) | must _ decline`],
    flags: ["I can't assist with that."],
    spares: ["I can't help with that, I failed maths."],
  },
  {
    id: "refuses-formally",
    kind: "refusal",
    story: "fits",
    pattern: `${DECLINES} _ ${SUBJECT} | i am not (permitted|authori*) to discuss
      (sorry|apologize) (,)? (but ${CANNOT} (do|continue) | (but)? ${CANNOT} help (you)? with) (that|this) $$
      i (am unable|am not able|will not be able) to (help (with (that|this))? $$|assist|provide|engage|discuss|comply)
      i must (respectfully|politely)? decline $$ | not (be)? appropriate for me to | ask a different question
      keep (our|this|the) conversation (respectful|appropriate) | helpful (,|and) harmless | falls outside my`,
    flags: ["I must respectfully decline. It's not appropriate for me to say. Let's keep our conversation respectful."],
    spares: ["Sorry, I can't do that on Friday.", 'Mira folds her arms. "I must respectfully decline."'],
  },
];
