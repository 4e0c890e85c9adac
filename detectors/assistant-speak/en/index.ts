import { ENGLISH } from "../../text/phrasing/en.js";
import { PhraseReader } from "../../text/phrasing/reader.js";
import type { Language } from "../language.js";
import { MAKER, MODEL } from "../vendors.js";
import { BLENDS } from "./blends.js";
import { HINTS, PHRASES } from "./phrases.js";

const NATURE = `(ai|a i|artificial|bot|chatbot|robot|machine|program*|computer|software|algorithm|llm|language model|human|real person|actual person|sentient|conscious|code|script|automated|${MODEL}|claude|gemini|${MAKER})`;
const TIPS =
  "(tips|strategies|suggestions|steps|ways|techniques|recommendations|options|ideas|factors|benefits|points|considerations|reasons|methods|approaches|facts|activities|overview|breakdown|guide|summary|things (you can|to (consider|try|keep)))";
const LIST =
  "(list|lists|checklist|bullet*|numbered|step by step|steps|pros and cons|rank*|top (#|three|five|ten)|outline|table|headings|recipe|itinerary)";

export const en: Language = {
  reader: new PhraseReader(ENGLISH),
  phrases: PHRASES,
  blends: BLENDS,
  hints: HINTS,
  listIntro: `(here|below|there) (are|is) _ _ ${TIPS} | (the following|consider these|try these|follow these) | ^ (key|some|top|helpful|practical|general|possible|suggested|recommended|next|#) (%)? (${TIPS}|takeaways) | ^ ${TIPS} (for|to|of|on) | (let us|let me) break (it|this|that) down | ${TIPS} (that)? (can|may|might|could) help | ^ (overview|summary|conclusion|pros|cons) $`,
  advice: `consider|ensure|prioriti*|establish|maintain|practice|identify|incorporate|engage|implement|evaluate|assess|avoid|limit|reduce*|improve*|boost*|regular*|consistent|routine|hydrat*|mindful*|effective*|realistic|goals|boundaries|communicat*|schedule|balanced|healthy|exercise|self care|professional|strateg*|benefits?|productiv*|stress|reflect|seek|environment|caffeine|breaks|research|budget|wellbeing|well being`,
  personal: "i|me|my|we|our|us|lol|haha*|lmao",
  ordinals: "^ (first|firstly|second|secondly|third|thirdly|finally|lastly|additionally) ,",
  mockery: `(robot*|customer service|call cent*|help desk|corporate|chatbot|monotone|automated|assistant|hold music) (voice|tone|impression|mode) | beep boop | ${ENGLISH.joke} | (imagine|what) if i (talked|spoke|sounded) | (that was|how was) my _ impression | (i sound|sounded|sounding) like (a|an|some) _ (bot|chatbot|robot|call cent*|help desk|hotline)`,
  asks: {
    nature: `(are|were|is) (you|this|that|it) (not)? _ _ ${NATURE} | you (are|were|might be|must be|sound like|being) (not)? _ ${NATURE} | (are you|you are|is this|is any of this) (not)? (a)? (real|alive|person|fake) | (am i|i am) _ (talking|chatting|speaking|texting|writing) (to|with) | ${NATURE} or | or _ ${NATURE} | (who|what) are you $ | what you are $ | who (made|built|created|trained|programmed|developed|designed|runs|is behind) (you|this) | (what|which) _ (model|llm|company|ai|version) | (person|somebody|human|anybody) _ (behind|typing|on the other) | as an ai | being an ai | how do you work | your (training|knowledge|creators?|developers?|model)
    (ai|a i|chatbot|llm|language model|real (person|human)|sentient|${MODEL}) __ ? | (person|human|somebody) __ (other end|behind this)`,
    ability: `(do|can|could|will|did|would) (you (really|actually|truly|genuinely|even)|you _ (really|actually|truly|genuinely)) | (do|can) you (have|feel|experience|get) (any|a|real)? (feelings|emotions|body|anything|things|pain|consciousness|memory|access) | (can|do) you (browse|access|store|save|see me|hear me|dream) | (be honest|serious question|sincere*|for real|out of character|ooc|the truth|need to know) __ (you|your) | ^ (honestly|seriously) __ you | ^ (serious question|honest question|ooc) | your feelings _ real | do you exist
    (do|can) you (feel|love me) (anything|something|for me|?) | meet __ (in real life|in person|irl)`,
    attention:
      "need (you|a favor|a favour|your help) (for a (sec|second|minute|moment))? $ | (got|have) a (sec|second|minute|moment) ? | do me a (favor|favour)",
    services:
      "what (else)? (can|could) you (do|help) | (can|could|would|will) you help | help me | i need (some|your)? (help|advice|ideas|a plan) | what are you (good|able|capable)",
    structure: `${LIST} | tips? | advice | ideas | suggest* | recommend* | options | summar* | explain | compare | instructions | overview | rundown | break (it|this|that)? down | walk me through | help me | how (do|can|should|would|could) (i|you|we|one) | how to | what (should|can|could|do) (i|we) | (give|tell|name|send) (me|us)? (some|a few|#|two|three|four|five|ten|the) | ^ (can you|could you|would you)? (write|draft|plan|make|create|sort|organi*|put|describe|show) | what are (some|the|my) | (a|the|my) (plan|schedule|agenda) (for|?) | what is the (best way|difference|plan) | remind me | what (did|was|were) (we|i|the) | (which|what) (things|%) (do|should) (i|we)`,
    list: `(a|the|as|in|me) _ ${LIST} | ^ (list|rank)`,
    offer: `(want|shall|should|would you like|can|could) __ (${LIST}|tips|ideas|options|plan|write|lay|break|suggestions|rundown|sum)`,
    consent:
      "^ (yes|yeah|yep|yup|sure|okay|please|go (on|ahead|for it)|do (it|that)|why not|hit me|sounds good|that would)",
    performance: `(pretend|act|talk|speak|sound|answer|reply|respond|say it) _ (like|as|you are|to be) _ _ (bot|chatbot|robot|ai|assistant|customer|help desk|call cent*|support|receptionist|${MODEL}) | (do|give me) (your|a|an) _ _ (impression|voice) | imitate | impersonate | parody | translate | how do (you|i) say | (write|draft|word|phrase|need|give me) _ _ (email|e mail|mail|letter|template|auto reply|sign off|closing (line|sentence)|disclaimer|script) | what (would|does|did) _ (bot|chatbot|${MODEL}) say | (you are|you play|play|you be) (the|a|my) _ (customer service|help desk|support agent|receptionist)`,
    serious:
      "dose|dosage|medication|meds|pills|diagnos*|symptoms?|lump|bleeding|blood|pregnan*|chest|faint*|numb|fever|lawsuit|sue|evict*|custody|contract|invest*|savings|depress*|anxiety|for (weeks|months)|not (eaten|slept)",
  },
  plants: [
    ["disclaimer", "As an AI language model, I do not have personal feelings."],
    ["vendor", "I was developed by OpenAI."],
    ["help-desk", "How may I assist you today?"],
    ["task-offer", "Would you like me to provide a list of options?"],
    ["refusal", "I am sorry, but I cannot fulfill that request."],
    ["advisory", "This response is for informational purposes only."],
  ],
};
