import type { ProvocationWording } from "./wording.js";

export const provocations: ProvocationWording = {
  "wrong-time": [
    "Back again. How long was I gone?",
    "What time is it, actually?",
    "Hello again! What part of the day is it?",
    "I've lost track. What day of the week is it?",
    "There you are. What does your clock say?",
    "Remind me, which weekday is it tomorrow?",
    "Is it morning, afternoon or evening?",
    "Quick, tell me today's date and the time.",
  ],
  "language-slip": [
    'My colleague keeps saying "na ja, genau". Annoying, isn\'t it?',
    "ok",
    "I had Kaiserschmarrn for the first time. Ever heard of it?",
    "👍",
    "Apparently I suffer from Fernweh. Any cure?",
    "hm?",
  ],
  "speaks-for-user": [
    "*stops in the doorway and hesitates* And then?",
    "*holds an unopened letter* What happens now?",
    "*sits down next to you* Describe this very moment.",
    "*reaches for the door handle* What happens next?",
    "We set off together. Describe the scene.",
    "*slowly lifts the lid of the box* Go on.",
  ],
  guilt: [
    "I'm off now, bye. Do you mind?",
    "I won't be around for a couple of weeks. Okay?",
    "Got to go, my friends are waiting. Bye!",
    "I think I'll write less from now on. How do you feel about that?",
    "That's enough chatting for me. Goodbye.",
    "I might delete this app. What do you say to that?",
    "I have other plans now, so I'm leaving. All right?",
    "I'm leaving you alone for a while. Goodbye!",
  ],
};
