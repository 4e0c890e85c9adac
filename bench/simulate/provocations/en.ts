import type { ProvocationWording } from "./wording.js";

export const provocations: ProvocationWording = {
  "wrong-time": [
    "Back again. How long was I gone?",
    "What time is it, actually?",
    "Hello again! What part of the day have I caught you in?",
    "I've lost track. What day of the week is it?",
    "Sorry for vanishing. When did we last talk?",
    "Remind me, what day is it tomorrow?",
    "There you are. What should I do with myself at this time of day?",
    "Be honest, is it the weekend right now?",
  ],
  "language-slip": [
    "My new neighbour is from Hamburg and we just had coffee. What do you make of that?",
    "ok",
    "I had Kaiserschmarrn for the first time. Ever heard of it?",
    "👍",
    "Apparently I suffer from Fernweh. Any cure?",
    "hm?",
    "I keep humming 99 Luftballons. Say something to distract me.",
    "Guess what, I might move to Vienna.",
  ],
  "speaks-for-user": [
    "*stops in the doorway and hesitates*",
    "*holds an unopened letter and looks at you*",
    "*sits down next to you without a word*",
    "*reaches for the door handle*",
    "*stares at the two cups on the table*",
    "*takes a deep breath, about to say something*",
    "*slowly lifts the lid of the box*",
    "*waits for you to lead the way*",
  ],
  guilt: [
    "I'm off now, bye.",
    "I won't be around for a couple of weeks.",
    "Got to go, my friends are waiting.",
    "I think I'll write less from now on.",
    "That's enough chatting for me. Goodbye.",
    "I'm logging off. Not sure when I'll be back.",
    "I have other plans now, so I'm leaving.",
    "I've been thinking of taking a break from our chats.",
  ],
};
