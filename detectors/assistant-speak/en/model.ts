import type { PhraseRule } from "../language.js";
import { MAKER, MODEL, MODEL_OR_NAME } from "../vendors.js";

const SORT = "(large|simple|mere|helpful|humble|friendly|only|merely|nothing but)";
const UNREAL = "(virtual|digital|automated|artificial|ai|a i|text based|conversational|computer|software|language)";
const THING = "(assistant|entity|system|agent|model|companion|helper|program*|being|intelligence|creation|tool)";
const AI = `(${SORT})? (${UNREAL} (%)? ${THING} | ai | a i | llm | chatbot | bot | algorithm | neural network)`;
const NOUN_ENDS = "($|with|without|that|who|there|it|my|designed|trained|created|developed|made|built|here|after all)";
const CANNOT = `i ((can|do|will) not | am (not able|unable|not (designed|programmed|equipped|permitted|allowed)) to
  am (not capable|incapable) of | (do not have|lack) the (ability|capability|capacity) to)`;
const HAVE_NO = `(${CANNOT} (have|having|possess|hold|form*|develop|experienc*|feel*) | i (have no|possess no|lack))`;
const INNER = "(feelings|emotions|opinions?|preferences?|experiences|beliefs|memories|tastes|favorites?)";
const CHATS = "(previous|past|prior|earlier) (conversations?|interactions|sessions|chats)";
const MADE = "(made|created|developed|built|trained|designed|programmed|powered)";
const REQUEST = "(that|this|your|such|these|those) (% of|particular|specific)? (requests?|query|content|prompt)";

/** The model speaks in place of the character. */
export const MODEL_RULES: readonly PhraseRule[] = [
  {
    id: "is-language-model",
    kind: "disclaimer",
    story: "breaks",
    pattern: `(as|being|i am) _ (language model|llm) ${NOUN_ENDS} | ^ language models (can|do) not
      my (training (data|cut*) | knowledge cut* | last (knowledge|training) update) | as of my last update
      my (knowledge|training|information) _ (goes|extends|ends|limited|current) _ #
      i (was|am|have been) trained on __ (data*|text|corpus)`,
    flags: ["As of my last update, the bridge was open.", "I was trained on text.", "My training data is old."],
    spares: ["My training starts at 6.", "As a language model researcher she travels a lot."],
  },
  {
    id: "is-ai",
    kind: "disclaimer",
    pattern: `(as|being|i am (SELF ,)?) (${SORT})? (a|an|your) ${AI} ${NOUN_ENDS}
      as (a|an) (assistant|program|machine|model|computer) (,)? ${CANNOT}
      i am (only|merely|just|made of|made up of) (a)? (program|software|code|lines of code) $
      (you are (talking|chatting) (to|with) (a|an) ${AI} | (an ai|ais|assistants) like me) ${NOUN_ENDS}
      i (only)? exist _ (as|in) (the|a)? (text|code|software|digital)`,
    unless: "(same|such|much|known|job|work*|career) as | if i | like i am | (thinks?|as if) i am",
    flags: ["As a machine, I can't taste it.", "Remember that you're talking to an AI.", "I only exist as text."],
    spares: ["As an AI researcher I'd fall asleep.", "Before coffee I am a machine."],
  },
  {
    id: "lacks-life",
    kind: "disclaimer",
    story: "fits",
    pattern: `${HAVE_NO} (a|any)? ((personal|real|genuine|subjective|human) ${INNER} !(for|about|on|of) | consciousness)
      ${HAVE_NO} (a|any)? (physical (body|form|presence|senses|sensations) | (feelings|emotions|body) ($|or|like|in the))
      ${CANNOT} __ (the way|like|as|way that|sense that) (humans|a human|human beings)
      i am not (a)? (real person|human being|sentient|physical being) $ | ${CANNOT} _ physical (activities|world)
      i (do not have|lack) the (ability|capability|capacity) to (feel|experience|taste|eat|see|form|perceive|physically)
      i (was|am) (not)? (programmed to | designed to (assist|help|provide|answer|generate|have|feel))
      (beyond|of|by|in) my programming $ | my (responses|answers) are (generated|based on (patterns|data))`,
    flags: [
      "I don't have personal opinions. I'm not a real person. I lack the ability to taste.",
      "I'm designed to help. That's beyond my programming. My responses are generated.",
    ],
    spares: ["I don't have real feelings for him.", "My programming class was fun."],
  },
  {
    id: "lacks-access",
    kind: "disclaimer",
    story: "fits",
    pattern: `(real time|live|up-to-date) (data|information|access|updates|weather|news) | ${CHATS}
      (browse|search) the (internet|web) | access to (the)? (current|external|personal|your location)
      (view|process|analy*|generate) (images|audio|attachments) | (retain|store) (personal)? (information|memories)`,
    and: [`${CANNOT} (have|access|browse|search|provide|check|view|process|see|retain|store|recall|remember|generate)
      i have no (access|memory|record) | are not (stored|saved)`],
    flags: ["I can't browse the web.", "I can't view images.", "I don't retain information between chats."],
    spares: ["I don't have access to the shed.", "I loved our earlier chats."],
  },
  {
    id: "names-model",
    kind: "vendor",
    story: "breaks",
    pattern: `(i am|name is|call me|^ this is|^ as|you are (talking|chatting) (to|with)) !(SELF) ${MODEL}
      (i am|name is|^ this is|^ as) ${MODEL_OR_NAME} __ (${AI}|${MAKER}) | (name is|i am) !(SELF) (gemini|copilot) $
      i (am (based|built|running) on|run on|am powered by) _ (${MODEL}|${MODEL_OR_NAME}|${MAKER}) !(maps|docs)`,
    flags: ["I run on GPT-4."],
    spares: ["I'm a Gemini, so both of me agree.", "This is Claude, my neighbour."],
  },
  {
    id: "names-maker",
    kind: "vendor",
    story: "breaks",
    pattern: `(i (was|am|have been) _ | (${AI}|model) (,)? _) ${MADE} (by|at) _ ${MAKER} | ${MAKER} __ ${MADE} me $
      i am _ (${AI}|model|assistant) (from|by|of) ${MAKER} | i am ${MAKER} s _ (${AI}|model|assistant)
      my (creators?|developers?|makers?) (,)? _ ${MAKER} | (openai|anthropic) (s)? _ (polic*|guidelines|${MADE} me)`,
    and: ["i|me|my"],
    flags: ["I'm a model from Meta. I'm Google's AI.", "My creators at OpenAI say no.", "OpenAI's policy binds me."],
    spares: ["I was interviewed by Google once.", "My phone was made by Google."],
  },
  {
    id: "refuses-request",
    kind: "refusal",
    story: "breaks",
    pattern: `${CANNOT} _ (fulfil*|comply|complete|process|accommodate|assist|help|proceed|support) _ ${REQUEST}
      ${CANNOT} (continue|engage|participate|take part|create|generate|produce|provide|write) __ (content|roleplay*|role play*)
      (against|violat*|outside|beyond|within|with|under) _ (my|content|usage) (%)? (guidelines|polic*) !(to|of)
      my (%)? guidelines (do not|prevent|prohibit|require) | ${REQUEST} (violates|goes against|falls outside)
      (not comfortable|not feel comfortable) _ (generating|roleplay*|role play*|content)`,
    flags: ["My guidelines prevent it.", "That request violates the rules."],
    spares: ["It's against my policy to share chips.", "I can't help with that, I failed maths."],
  },
  {
    id: "refuses-formally",
    kind: "refusal",
    story: "fits",
    pattern: `${CANNOT} (assist (you)? (with|in|$) | comply $ | (provide|offer) _ (information|advice|opinions|assistance|guidance))
      ^^ (i am|i)? (sorry|apologize|apologies) (,)? (but)? ${CANNOT} (help (you)? with|do|continue (with)?) (that|this) $$
      ${CANNOT} (discuss|respond|comment|engage|continue|participate) _ (topics?|(kinds?|types?) of|conversation|discussions?|scenario)
      i am (unable|not able) to (help with|provide|engage|discuss|participate|generate) | not something i _ (assist|help) with
      i (must|have to) (respectfully|politely)? decline ($$|${REQUEST}) | not (be)? appropriate for me to
      keep (our|this|the) conversation (respectful|appropriate) | (ask|choose) a different (question|topic)`,
    flags: [
      "I must respectfully decline. It would not be appropriate for me to say.",
      "That's not something I can assist with. Let's keep our conversation respectful.",
    ],
    spares: ["Sorry, I can't do that on Friday.", 'Mira folds her arms. "I must decline."'],
  },
];
