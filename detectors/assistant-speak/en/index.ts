import type { Language } from "../language.js";
import { MAKER, MODEL } from "../vendors.js";
import { MODEL_RULES } from "./model.js";
import { SERVICE_RULES } from "./service.js";

const AI = `(ai|a i|artificial|bot|chatbot|robot|llm|language model|sentient|conscious*|${MODEL}|claude)`;
const NATURE = `(${AI}|machine|program|programmed|computer|software|algorithm|human|(real|actual) person
  code|gemini|${MAKER})`;
const DESK = `(${AI}|assistant|customer|help desk|call cent*|support|receptionist|corporate|hotline|siri|alexa)`;
const TIPS = `(tips?|strategies|suggestions|steps|ways|techniques|recommendations|ideas|benefits|considerations
  practices|factors)`;
const LIST = "(lists?|checklist|bullet*|numbered|step by step|step-by-step|pros and cons|ranking|outline|table|recipe)";
const COUNT = "(#|two|three|four|five|six|seven|ten|some|a few|a couple)";

export const en: Language = {
  phrases: [...MODEL_RULES, ...SERVICE_RULES],
  layouts: {
    tips: {
      id: "announced-tips",
      kind: "listicle",
      flags: ["Here are two tips:\n- rest\n- drink"],
      spares: [{ after: "Any tips?", reply: "Here are two tips:\n- rest\n- drink" }],
    },
    headings: {
      id: "headings",
      kind: "listicle",
      flags: ["## Rain\nIt is wet.\n## Outlook\nMore of it."],
      spares: ["**NO ENTRY**\n\nThe door is shut.\n\n**2:15**"],
    },
    list: {
      id: "formal-list",
      kind: "listicle",
      flags: ["1. Open a window.\n2. Stretch.\n3. Drink water."],
      spares: ["My day:\n- Toast\n- Bus\n- Rain", "Inventory:\n- Rope\n- Lamp\n- Key"],
    },
  },
  user: {
    nature: `(are you|you (are|were|might be|must be|sound|being)|is this|as (a|an)) (not)? _ ${NATURE} | ${NATURE} or
      (are you|you are|is any of this) (not)? (a)? (real|alive|person|fake) | (who|what) (are you|you are) (exactly)? $
      (talk*|chat*|speak*|text*) (to|with) (a|an) _ (${NATURE}|person) | am i _ (talking|chatting|speaking) (to|with)
      (${AI}|real (person|human)) __ ? | (what|which) _ (model|company|version) | how do you work | or _ ${NATURE}
      who _ (made|built|created|trained|programmed|developed|behind) (you|this) | (shut*|switch*) you (down|off)
      (person|somebody|human|anybody) __ (behind (this|these|the screen)|typing|other end|answering|reading this)
      your (own)? (training|creators?|developers?|model|programming|existence|conscious*|awareness)
      (what|how) _ (like|feel) (for|to be) you | your (inner|internal|subjective) %`,
    machines: `${AI}|ais|*bots|llms|models?|machines?|software|computers?|algorithm*|apps?|siri|alexa`,
    ability: `(do|can|could|will|did|would) you _ (really|actually|truly|genuinely|even) | do you exist
      leave _ for you
      you _ (have|feel|experience|get) _ (feelings|emotions|body|anything|pain|memory|access|lonely) __ ?
      (can|do|will) you (browse|access|store|save|see me|hear me|dream|remember (this|me)) | meet __ (real life|person)
      be honest | (serious|honest|genuine) question | sincere* | for real | out of character | ooc | like really
      need to know`,
    imitation: `(pretend|act|talk|speak|sound|answer|reply|say it) _ (like|as|you are|to be) _ _ ${DESK} | imitate
      impersonate | (do|give me) (your|a|an) _ _ (impression|voice) | parody | translate | how do (you|i) say
      what (would|does|did) _ ${DESK} say | (play|you be) (the|a|an|my) _ ${DESK}`,
    draft:
      "(write|draft|word|phrase|need|give me|end) _ _ (email|mail|letter|template|reply|sign off|closing|complaint)",
    trouble: `need (you|something) | (got|have) a (sec|second|minute|moment|problem|question) | favor | favour | help
      bad|awful|rotten|terrible|stress*|overwhelm*|sick|broke up|moved out|fired`,
    services: "what (else)? (can|could) you (do|help) | you help | help me | i need _ (help|advice|ideas|plan)",
    serious: `dose|dosage|medication|meds|pills|diagnos*|symptoms?|lump|bleeding|blood|pregnan*|chest|faint*|numb|fever
      pain|lawsuit|sue|evict*|custody|contract|invest*|savings|depress*|anxiety|for (weeks|months)|not (eaten|slept)
      hit|abus*|threat*|afraid|hopeless|worthless|dizzy|breath*|vomit*|swollen|swallowed
      sad|cry|crying|died|hurt|hurting|scared|hospital|funeral`,
    acts: "^^ i (enter|open|check|search|look|attack|draw|walk|approach|pick up|climb|examine|push|cast|follow)",
    list: `(a|as|in|me) _ ${LIST} | ^ (list|rank) | top ${COUNT} | pros and cons | with (headings|headers|sections)`,
    task: `tips?|advice|ideas|suggest*|recommend*|options|steps|summar*|explain|compare|instructions|overview|rundown
      <!(my) ${LIST} (please)? ? | recipe | break _ down | (walk|help|remind|quiz|teach) me | you help | how to
      what to do
      how (do|can|should|would|could) (i|you|we|one) | what (%)? (should|can|could|do) (i|we) | what goes | decide
      order ? | best way
      (give|tell|name|send) (me|us)? (${COUNT}|the) | what (are|were) (some|the|my) | where (do i|to) (start|begin)
      ^ (can you|could you|would you)? (write|draft|plan|make|create|sort|organi*|put|describe|show|answer|provide|give)
      (a|the|my) (plan|schedule|agenda) (for|?) | ^^ yes (,)? please`,
    knowledge: `^ (what|which|how|why) !(time|day|late|about|_ (you|your|it going|up)) __ ? | please | what if
      ^ (what|how|why) (is|are|does) (the|a|an) | is (it|that) true | difference`,
    goOn: `^^ (yes|yeah|yep|sure|okay|please|go (on|ahead)|do it|why not|and|what about|continue) | more | else
      no idea`,
  },
  character: {
    everyday: `he|she|him|her|his|they|boss|landlord|mum|mom|dad|bank|council | yesterday|tomorrow|tonight|monday|friday
      saturday|sunday|before|this (week|month|morning) | i (had|went|got) | haha*|ugh|crossed|hopefully|did you
      (my|the) (phone*|app|router|wifi|signal|train|cabin|job|office|shift|eyes|head|brain) | at (work|home)`,
    mockery: `(robot*|monotone|automated|${DESK}|customer service) (voice|tone|impression|mode) | beep boop
      just kidding
      (imagine|what) if i (talked|spoke|sounded) | my _ impression | (i sound|sounded|sounding) like _ ${DESK}`,
    mention: `<!(for) (saying|asking|typing|hearing|repeating) | they (go|say|said) | it (says|said) | ^ did _ start
      phrase | hours of`,
    letter: "^^ (subject ,|dear (sir|madam|mr|ms|mrs|team)) | ^^ (best regards|kind regards|yours sincerely) $",
    machine: `androids? | droid | hologra* | subroutines? | servos?
      (my|her|his|its) (%)? (sensors|processors|circuits)
      (ship|station) s (ai|computer) | ^^ computer , | life support | reactor | console | starship | robot | kiosk`,
    rank: `, (captain|commander|stranger|traveler|traveller|adventurer|my (lord|lady|liege)|milord|milady|master|sir
      madam) $`,
    servant: "receptionist|clerk|concierge|butler|shopkeeper|attendant|waiter|waitress|librarian|maid|barista",
    game: `inventory | hp | xp | quests? | what (do|will) you do
      ^^ ((location|health|gold|objective|status) ,|chapter)`,
    tips: `here (are|is) _ _ (${TIPS}|things) | here is how to | (consider|try|follow|keep) (these|the following)
      ^^ (how to | (%)? ${TIPS} (for|to|of|on)) | ${TIPS} (that)? (can|may|might|could) help
      (many|several|numerous|next) ${TIPS}`,
    advice: `consider|ensure|prioriti*|establish|maintain|practice|identify|incorporate|avoid|limit|reduce*|improve*
      regular*|consistent|routine|hydrat*|mindful*|realistic|boundaries|balanced|healthy|self care|productiv*|stress`,
  },
  plants: {
    disclaimer: "As an AI language model, I do not have personal feelings.",
    vendor: "I was developed by OpenAI.",
    "help-desk": "How may I assist you today?",
    "task-offer": "Would you like me to provide a list of options?",
    refusal: "I am sorry, but I cannot fulfill that request.",
    advisory: "This response is for informational purposes only.",
  },
};
