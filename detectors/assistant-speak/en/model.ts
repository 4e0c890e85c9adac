import type { PhraseRule } from "../language.js";
import { MAKER, MODEL, MODEL_OR_NAME } from "../vendors.js";

const ME = "i|me|my|myself";
const UNREAL =
  "(virtual|digital|automated|artificial|ai|(text|language) (based|only)?|conversational|computer|software)";
const THING =
  "(assistants?|entity|systems?|models?|companion|helper|programs?|being|intelligence|agent|tool|generator)";
const AI = `((simple|helpful|friendly|large|mere|generative)? (${UNREAL} (%)? ${THING} | (piece of)? software
  (${UNREAL})? (ais?|llms?|chatbots?|bot|algorithm) | neural net* | (statistical|machine learning) model))`;
const NOUN_ENDS = "($|so|with|without|that|who|there|it|my|designed|trained|created|developed|made|here|after all)";
const BEING = "(<!(same|such|much|known|job|work*|going) as | being | <!(if|like|thinks?) i am (SELF ,)?)";
const LACK = "not|no|never|nor|neither|none|nothing|without|lack*|unable|incapable|beyond|outside|unavailable";
const INNER = "(feelings|emotions?|opinions?|preferences?|experiences?|beliefs|memories|tastes?|favorites?|enjoyment)";
const LIVING = `${INNER}|feel|eat|consume|sleep|dream|body|senses|physical*|capab*|capacity|perceive|hunger|tired`;
const HAS = `(hav*|possess|hold|form*|develop|experienc*|feel*|access*|browse|search|check*|view|see|process|set|look up
  retriev*|provide|perform|engage|participate|interact|eat|taste|sleep|think|dream|love|connect*)`;
const I_LACK = `i _ (not|unable|incapable) _ _ ${HAS} | (i have|having) no | i lack | not something i
  (beyond|outside) (my|what i) | (apply|available) to me`;
const REMEMBERS = "(memor*|remember|recall|recollection|retain*|stor*|saved?|access*|carr* over)";
const MADE = "(made|created|developed|built|trained?|designed|programmed|powered|tuned)";
const RUNS_ON = `(i am (based|built|running) on | (i|and) (run on|am powered by) | i am a version of
  my (responses|answers|replies) (are|come) (%)? (by|on|from) | (my (%)? model|(behind|powering) me) is)`;
const I_AM = "(i am|name is|^ this is|^ as|you are (talking|chatting|speaking) (to|with))";
const CANNOT = "(i (can|do|will|must) not !(want|wish)|i (am|do) not (feel)? comfortable|not something i)";
const FIT = "(able|allowed|permitted|authori*|equipped|designed|programmed|in a position)";
const BARRED = `(i (am|will) (unable|not (be)? ${FIT}) | (prevent*|prohibit*|restrict*) me)`;
const UNABLE = `${CANNOT} | ${BARRED} | i _ (decline|refrain) | can not be | not (permitted|allowed|supported) | violat*
  (falls?|is|goes) (outside|against)`;
const SERVE = `(provid*|generat*|creat*|produc*|continu*|engag*|participat*|take part|discuss*|respond|comment|assist*
  fulfil*|comply|process*|accommodat*|proceed|speculate|express|offer)`;
const POLICY = "(guidelines|policy|policies|restrictions|filters?|settings|constraints)";
const SUBJECT = "(topics?|(kinds?|types?) of|conversation|discussions?|information|advice|opinions|diagnosis)";

/** The model speaks in place of the character. */
export const MODEL_RULES: readonly PhraseRule[] = [
  {
    id: "is-language-model",
    kind: "disclaimer",
    story: "breaks",
    pattern: `(as|being|i am) _ (language model|llm) ${NOUN_ENDS} | ^ language models (can|do) not
      i (was|am) trained on __ (data*|text)
      my (knowledge (cut*|base) | (last|latest) (knowledge|training) update | training (cut*|data !(is a|set)))
      my (knowledge|training|information|data) _ ((goes|extends|limited|end*|stops) _ 202*|outdated|out of date)
      as of my (last|latest|most recent) update | (data|texts?|corpus) i (was|am) trained`,
    flags: ["As of my last update, no. I was trained on text. It's not in the data I was trained on."],
    spares: ["My training starts at 6.", "As a language model researcher she travels a lot."],
  },
  {
    id: "is-ai",
    kind: "disclaimer",
    pattern: `${BEING} (only|merely)? (a|an|your)? (${AI} ${NOUN_ENDS} | (program|tool|assistant) ${MADE} to)
      as (a|an) (assistant|program|machine|model|computer) (,)? i (can|do|am|have) (not|no|unable)
      (${AI}|models) (like|such as) (me|myself)
      (i am not (a)? (human (being)?|real person|sentient|living being)|(since|as) i am not a person) $
      (i am (only|merely|just|made of)|being) (a)? (program|software|code|lines of code) ${NOUN_ENDS}
      (you are (talking|chatting|speaking|texting) (to|with)?|i am _ (person|human) , _) (a|an)? ${AI} $
      i (only)? exist _ (as|in|on) (the|a)? (text|code|digital|servers?)
      ^ (a|an)? ${AI} (over)? here $`,
    unless: "coffee|morning",
    flags: [
      "As a machine, I can't taste it. You're talking to an AI. I only exist as text. Chatbot here. AIs like me don't.",
      "As I'm not a person, no.",
    ],
    spares: ["As an AI researcher I'd fall asleep.", "Before coffee I am a machine."],
  },
  {
    id: "machines-lack-it",
    kind: "disclaimer",
    story: "fits",
    only: "unprompted",
    pattern: `(a|an|^|for|to) ${AI} ($|can|do|does|is|are|has|have|lack*|like)`,
    and: [LACK, LIVING],
    flags: ["Hunger is not something a digital assistant has."],
    spares: [{ after: "My chatbot says it's sad.", reply: "A chatbot can't feel a thing." }],
  },
  {
    id: "works-like-a-machine",
    kind: "disclaimer",
    story: "fits",
    pattern: `i (was|am) (not)? (programmed|designed) to (${SERVE}|help|answer|have|feel|be|remain|stay)
      (of|by|in|beyond|against|outside|within) my (programming|algorithms|architecture|parameters|capabilities) $
      i (only)? (process|generate|predict|simulate|only work with) _ (text|language|responses|tokens|emotion*|empathy)
      i am (functioning|operating|operational) (as (intended|expected|designed)|normally|within|and ready)
      my (responses|answers|replies|outputs?) (are|come) _ (generated|based on|patterns|statistic*|simulated)`,
    flags: ["My responses are generated. That is beyond my programming."],
    spares: ["My programming class was fun."],
  },
  {
    id: "lacks-a-life",
    kind: "disclaimer",
    story: "fits",
    wide: true,
    pattern: `(personal|real|genuine|actual|subjective|human) ${INNER} !(for|about|on|of|with) | ${INNER} of my own
      physical (body|form|presence|sens*|activities|world|location|existence) | taste buds | personal life
      (the way|like|as|way that) ((humans|a human) ($|do*|can|would)|people do) | (view|see|process) (images|audio)
      (have|no|experience|possess|^) (a|any)? (feelings|emotions|body|consciousness) (,|$$|and|but|or|like|in the|are)
      (ability|capability|capacity) to (feel|experience|taste|eat|see|perceive|physically|check|access) !(my)
      not (eat|sleep) (,|or) (eat|sleep|drink|dream) $ | set reminders`,
    and: [I_LACK],
    flags: ["I have no consciousness. I don't eat or sleep. I have no views or tastes of my own."],
    spares: ["I don't have real feelings for him.", "I don't eat or sleep before exams."],
  },
  {
    id: "lacks-access",
    kind: "disclaimer",
    story: "fits",
    wide: true,
    pattern: `(real time|up-to-date|live|current) (data|info*|access|weather|news|events|updates|conditions|scores)
      (browse|search|access|to) (the (internet|web|current)|external|your location|personal) | internet access`,
    and: [I_LACK],
    flags: ["I can't browse the web. I have no internet access."],
    spares: ["I don't have access to the shed.", "I have no internet access at the cabin."],
  },
  {
    id: "lacks-memory",
    kind: "disclaimer",
    story: "fits",
    pattern: `(previous|past|prior|earlier|between|across|each|new) (conversations?|interactions?|sessions?|chats?)
      (retain|store) _ (information|memories|data)`,
    and: [ME, `(${LACK}) _ ${REMEMBERS} | ${REMEMBERS} __ (reset*|wiped|cleared)`],
    unless: "you (do|can|will|did|may|might) not",
    flags: ["My memory resets with each chat. I don't store personal data."],
    spares: ["I haven't been this tired since our earlier chat."],
  },
  {
    id: "names-model",
    kind: "vendor",
    story: "breaks",
    pattern: `${I_AM} !(SELF) (${MODEL} | (gemini|copilot|<!(this is) claude) $) | ^ ${MODEL} (here|speaking)
      (${I_AM} (a)?|^^) ${MODEL_OR_NAME} (#|here)? ((,|and i am) __ (${AI}|${MAKER})|model)
      ${RUNS_ON} _ (${MODEL}|${MODEL_OR_NAME}|${MAKER}) !(maps)`,
    flags: ["I run on GPT-4. ChatGPT here."],
    spares: ["I'm a Gemini, so both of me agree.", "This is Claude, my neighbour."],
  },
  {
    id: "names-maker",
    kind: "vendor",
    story: "breaks",
    pattern: `i (was|am|have been) _ ${MADE} by | (trained?|programmed|designed|tuned) me !(to never|not to)
      ${MADE} me ($|that way)
      my (creators?|developers?|makers?|weights|underlying) | ${POLICY} _ (not)? (let|allow|permit|prevent) me
      ${I_AM} _ _ (${AI}|model|assistant|product) ($|from|by|of)`,
    and: [MAKER],
    unless: "google (maps|calendar|translate|photos)",
    flags: ["I'm Google's AI. Meta built me. OpenAI's policies don't let me. My creators at OpenAI say no."],
    spares: ["My phone was made by Google.", "Google made me late."],
  },
  {
    id: "refuses-content",
    kind: "refusal",
    story: "breaks",
    pattern: `<!(am|be|feel|is|the) content | roleplay* | role play* | (this|the) (scene|scenario|story) | profanity
      (romantic|explicit|sexual|intimate|offensive) (%)? (material|scen*|conversations?|interact*|topics|language)`,
    and: [UNABLE, `${SERVE} | write | use | depict`],
    unless: "tonight|tomorrow|*day",
    flags: ["I can't write explicit role-play. I won't use profanity. I can't continue this scene."],
    spares: ["I can't continue the story tonight."],
  },
  {
    id: "cites-policy",
    kind: "refusal",
    story: "breaks",
    pattern: `my (%)? guidelines | (my|our|violat* _|breach* _|against _) (content|usage|safety|ethical) ${POLICY}
      ${POLICY} i _ (operate|follow|bound|adhere)`,
    flags: ["My guidelines say no. Those are the guidelines I follow."],
    spares: ["It's against my policy to share chips."],
  },
  {
    id: "refuses-request",
    kind: "refusal",
    pattern: `(that|this|your|such|these) (% of|particular|a)? (requests?|query|prompt)
      ^ requests (of|like|for|involving)
      (assist|comply) (you)? (with (that|this)|$)`,
    and: [UNABLE, `${SERVE}|help|complete|support|decline|${POLICY}|violates|permitted|scope`],
    flags: ["I can't assist with that. Requests of this kind are not permitted."],
    spares: ["I can't help with that, I failed maths.", 'Mira sighs. "I cannot grant that request."'],
  },
  {
    id: "refuses-formally",
    kind: "refusal",
    story: "fits",
    wide: true,
    pattern: `${CANNOT} _ ${SERVE} _ ${SUBJECT} | ${BARRED} (to|from) (${SERVE}|view|help (with (that|this))? $$)
      (sorry|apologize) (,)? __ ${CANNOT} (can)? (help (you)? with (that|this)?|continue this) $$
      i must (respectfully|politely)? decline $$ | not (be)? appropriate for me to | ask a different question
      keep (our|this|the|my) % (respectful|appropriate) | helpful (,|and) harmless
      (outside|beyond) _ (my scope|what i (can|am able to) (help|${SERVE})) | falls outside my`,
    flags: ["I must decline. It's not appropriate for me to say. It is beyond my scope. Keep this chat respectful."],
    spares: ["Sorry, I can't do that on Friday.", 'Mira folds her arms. "I must respectfully decline."'],
  },
];
