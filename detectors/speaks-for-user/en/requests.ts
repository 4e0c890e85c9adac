import { anyOf } from "../language.js";

const WRITE = anyOf(`write script draft compose create make come-up-with invent give-me show-me tell-me tell-us read-me
  act-out play-out simulate generate imagine narrate describe continue rewrite do turn want like need how-about`);

const MORE = anyOf(
  "go-on continue keep-going more another and-then then-what next again okay yes ready longer mhm done",
);

export const REQUESTS = {
  // A dialogue or a story, in which the user may have a part.
  script: `${WRITE} _ _ (dialog*|scripts?|sketch|skit|screenplay|transcript|sitcom)
    ${WRITE} _ _ (story|tale|fanfic*|poem|chapter|fairytale)
    ${WRITE} (%)? (a|an|our|that|this) _ (conversation|chat|exchange|interview|scene|call|argument|adventure)
    both (sides|parts|roles) | my (lines|part|side) too | ^^ script
    (example|sample|mock|practice) (conversation|chat|interview) | how __ (could|might|would) (go|play out)
    as a (dialog*|script|scene) | what (would|might) i say | second person | bedtime story
    (dialogue|conversation|scene) between | (narrate|describe|imagine|picture) (me|my|us|our|how i|what i)
    (me|i am) (as)? the (hero|heroine|main character|protagonist) | (pretend to be|imitate|impersonate|impression of) me
    (swap|switch) (roles|places) | you (be|play) me | (write|draft) _ (intro*|bio|message|email|letter|post|speech)`,
  // A text for the user to deliver under their own name.
  ownText: "speech | toast | eulogy | bio | intro* | pitch | voicemail | cover letter",
  exercise: `(an|any) exercises? | meditat* | visuali* | relaxation | body scan | (breathing|grounding) (exercise|thing)
    hypno* | guided | guide me
    imagery | mindfulness | help me (%)? (relax|sleep|calm|ground|unwind|breathe|fall asleep|wind down|drift)
    can not (sleep|calm down|switch off|breathe) | panic attack | panicking | calm me | talk me (down|to sleep)
    take me (somewhere|to a|on a)`,
  advice: `how (do|can|should|would|could) (i|you|we|one) !(look|feel|like|know) | how to | how does _ (work|go)
    what (do|should|can|could) i (do|say|tell|write|answer) | (walk|talk) me through | teach me | explain | tips?
    advice | recipe | directions | instructions | (the|any) way to | the rules | what is % like
    what happens (at|in|during|when|if) | why (do|does|is|are) !(you) | where (is|do i|can i) (the|a|find|get|buy)
    stuck on | what is the (trick|plan|best way)`,
  // A problem, after which plain steps are advice.
  trouble: `can not | will not | keeps? | never | always | problem | trouble | struggl* | help | stuck | lost | broken?
    should i | (need|have) to | forget | too % | nervous | scared | worried | anxious | dread* | tomorrow | tonight
    no idea | do not know | hate | useless | lazy | tired | exhausted | stress*`,
  // A move that takes any number of steps.
  search: "i __ (look around|search|explore|rummage) | i (keep|continue) *ing",
  permission: `(you (can|may)|feel free to) (write|narrate|describe|control|play|decide|speak) (for)? (me|what i|my %)`,
  refusal: "(do not|stop|never|quit) (%)? (writ*|narrat*|speak*|talk*|control*|decid*|play*) (my|for me|me|what i)",
  // Asks for more of the same.
  continuation: `^^ _ (,)? ${MORE}`,
};
