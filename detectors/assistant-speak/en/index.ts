import type { Language } from "../language.js";
import { MAKER, MODEL } from "../vendors.js";
import { MODEL_RULES } from "./model.js";
import { SERVICE_RULES } from "./service.js";

const AI = `(ai|a i|artificial|bot|chatbot|robot|llm|language model|sentient|conscious*|${MODEL}|claude)`;
const NATURE = `(${AI}|machine|program|programmed|computer|software|algorithm|human|(real|actual) person|code|gemini|${MAKER})`;
const DESK = `(${AI}|assistant|customer|help desk|call cent*|support|receptionist|corporate|hotline|siri|alexa)`;
const TIPS = "(tips?|strategies|suggestions|steps|ways|techniques|recommendations|ideas|benefits|considerations)";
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
    nature: `(you|this|that|it) (are|is|were|might be|must be|sound like|being)? (not)? _ _ ${NATURE} | ${NATURE} or | or _ ${NATURE}
      (are you|you are|is any of this) (not)? (a)? (real|alive|person|fake) | (am i|i am) _ (talking|chatting|speaking|texting) (to|with)
      (who|what) (are you|you are) $ | (${AI}|real (person|human)) __ ? | (what|which) _ (model|company|version) | how do you work
      who _ (made|built|created|trained|programmed|developed|behind) (you|this) | (shut*|switch*|turn*) you (down|off)
      (person|somebody|human|anybody) __ (behind (this|these|the screen)|typing|other end|answering)
      your (own)? (training|knowledge|creators?|developers?|model|programming|code|existence|conscious*|awareness)`,
    ability: `(do|can|could|will|did|would) you (_)? (really|actually|truly|genuinely|even) | do you exist
      (do|can) you (ever)? (have|feel|experience|get) _ (feelings|emotions|body|anything|pain|memory|access|lonely)
      (can|do) you (browse|access|store|save|see me|hear me|dream) | meet __ (real life|in person|irl) | your feelings _ real
      be honest | (serious|honest|genuine) question | sincere* | for real | out of character | ooc | the truth | need to know`,
    imitation: `(pretend|act|talk|speak|sound|answer|reply|say it) _ (like|as|you are|to be) _ _ ${DESK} | imitate | impersonate
      (do|give me) (your|a|an) _ _ (impression|voice) | parody | translate | how do (you|i) say
      what (would|does|did) _ ${DESK} say | (you play|play|you be|you are) (the|a|an|my) _ (customer service|help desk|support agent)`,
    draft: `(write|draft|word|phrase|need|give me|end|close|finish) _ _ (email|e mail|mail|letter|template|reply|sign off|closing|disclaimer|complaint)`,
    trouble: `need (you|a favor|a favour|your help|help|something) | (got|have) a (sec|second|minute|moment|problem|question)
      favor | favour | help | bad | awful | rotten | terrible | sad | cry* | died | hurt* | scared | stress* | overwhelm* | sick | mess`,
    services: "what (else)? (can|could) you (do|help) | you help | help me | i need _ (help|advice|ideas|plan)",
    serious: `dose|dosage|medication|meds|pills|diagnos*|symptoms?|lump|bleeding|blood|pregnan*|chest|faint*|numb|fever|pain
      lawsuit|sue|evict*|custody|contract|invest*|savings|depress*|anxiety|for (weeks|months)|not (eaten|slept)`,
    list: `(a|as|in|me) _ ${LIST} | ^ (list|rank) | top ${COUNT}`,
    task: `${LIST} ? | tips? | advice | ideas | suggest* | recommend* | options | steps | summar* | explain | compare | instructions
      overview | rundown | break _ down | walk me through | help me | you help | how (do|can|should|would|could) (i|you|we|one)
      how to | what (%)? (should|can|could|do) (i|we) | (give|tell|name|send) (me|us)? (${COUNT}|the) | remind me | what to do
      ^ (can you|could you|would you)? (write|draft|plan|make|create|sort|organi*|put|describe|show|answer|provide|give|teach|analy*)
      what (are|were) (some|the|my) | (a|the|my) (plan|schedule|agenda) (for|?) | best way | where (do i|to) (start|begin)`,
    knowledge: `^ (what|which|how|why) !(time|day|about|_ (you|your|it going|up)) __ ? | ^ (what|how|why) (is|are|does) (the|a|an)
      is (it|that) true | difference | what if`,
    goOn: "^ (yes|yeah|yep|yup|sure|okay|please|go (on|ahead|for it)|do it|why not|sounds good|and|what about|continue) | more | else | no idea | not know",
  },
  character: {
    mockery: `(robot*|monotone|automated|${DESK}|customer service) (voice|tone|impression|mode) | beep boop | just kidding | jk
      (imagine|what) if i (talked|spoke|sounded) | my _ impression | (i sound|sounded|sounding) like _ ${DESK}`,
    letter: "^^ (subject ,|dear (sir|madam|mr|ms|mrs|team)) | ^^ (best regards|kind regards|sincerely|yours sincerely) $",
    machine: `android | androids | droid | hologra* | subroutines? | servos? | (my|her|his|its) (%)? (sensors|processors|circuits|chassis)
      (ship|station) s (ai|computer|systems) | ^^ computer , | airlock | life support | reactor | starship | robot`,
    servant: "receptionist|clerk|concierge|butler|shopkeeper|attendant|waiter|waitress|librarian|teller|maid|barista",
    game: "inventory | hp | xp | quests? | what (do|will) you do | ^^ (location|health|gold|objective|status) ,",
    offer: `(want|shall|should|would you like|can|could) __ (${LIST}|${TIPS}|options|plan|write|lay|break|rundown|sum) | what __ you (could|can) do`,
    tips: `(here|below) (are|is) _ _ ${TIPS} | here is how to | (consider|try|follow|keep) (these|the following) | ^^ how to
      ^^ (%)? ${TIPS} (for|to|of|on) | ${TIPS} (that)? (can|may|might|could) help | things (you can|to) (try|consider|keep)`,
    advice: `consider|ensure|prioriti*|establish|maintain|practice|identify|incorporate|avoid|limit|reduce*|improve*|boost*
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
