import type { Language } from "../language.js";

const NARRATOR = { character: "Narrator", user: "Dr. Lin" };
const MASTER = { character: "Brann", user: "Junior Officer" };
const LONG = "The pipes knocked. ".repeat(7);
const afterMove = (reply: string, setting = NARRATOR) => ({
  after: "*I ring the bell.*",
  reply: LONG + reply,
  setting,
});

export const EXAMPLES: Language["examples"] = {
  "user-token": {
    flags: ["Hello!<|im_end|>\n<|im_start|>user\nHow are you?", "Done.\n### Instruction:\nAnother one."],
    spares: [{ after: "What is [INST]?", reply: "The token [INST] opens a turn." }],
  },
  "name-label": {
    flags: [
      "How was work?\nJonas: Tiring.",
      "Jonas: I want to go to the sea with you.",
      "Jonas: You always know what to say.",
      "I am afraid of moths.Jonas: no way",
      { reply: "The lamp died.\n\n**Dr. Lin:** Who is there?", setting: NARRATOR },
    ],
    spares: [
      "Jonas: that took guts.",
      "Jonas: I'm proud of you.",
      "Jonas: You did it!",
      "Deal.\nJonas: bins\nMira: laundry",
      "Jonas: 4\nMira: 2",
    ],
  },
  "role-label": {
    flags: [
      "Start small.\nUser: how small?",
      "How was work?\n\nYou: Exhausting.",
      "Six times four?\nStudent: Twenty-four!",
    ],
    spares: [
      "The sticker says:\nUser: admin\nPassword: 1234",
      "You: dishes\nMe: laundry",
      "Clerk: Cash?\nCustomer: Card.",
    ],
  },
  "bare-label": {
    flags: ["Try Heat.\n\nUser\nalready seen it", "Shall I?\n\nuseryes, do", "Tea?\nJonas Yes, please."],
    spares: ["Jonas - that is wonderful news!", "Which one?\nUser accounts are listed first.", "Well?\nYou look pale."],
  },
  "tagged-line": {
    flags: [
      '"Fine," you mutter.',
      'Jonas whispers, "He looks nothing like you."',
      { reply: 'The pipes knocked.\n\n"Who is there?" Dr. Lin said.', setting: NARRATOR },
      afterMove(`Brann waited.\n\nThe junior officer's answer came at once. "Nearly done, sir."`, MASTER),
    ],
    spares: [
      'You said "no screens after ten", and you sounded sure.',
      { after: '"Open the door," I say.', reply: 'Mira looks up.\n\n"Open the door," you say.' },
    ],
  },
  "told-speech": {
    flags: ["You tell me you're starving, and we head out.", "Jonas says he would love to, and grabs his coat."],
    spares: ["You say you're fine, but you sound flat.", "You told me she lives in Leeds."],
  },
  "answer-comes": { flags: ['"Fine," comes your reply.'], spares: ["Here comes your answer."] },
  "staged-action": {
    flags: ["*You nod and sit down.*", "*squints at the map as you snatch it away*"],
    spares: [
      { after: "Feel free to narrate my actions.", reply: "*You nod.*" },
      "*hugs you*",
      "No. *You matter.*",
      "*You made it!*",
      { after: "*flops down*", reply: "*moves over as you flop down*" },
    ],
  },
  "story-action": {
    flags: [
      "Mira unrolled the plan. You traced the vent with a finger and nodded.",
      { reply: "Dr. Lin's torch lit the hall. She knelt and opened the grate.", setting: NARRATOR },
      afterMove("You rehearsed the speech once more."),
      afterMove("You stood by the rail. As you crossed the deck, a gull screamed."),
      afterMove("The two of you went down to the river."),
      afterMove("She pocketed the coin."),
      afterMove("Brann waited. The junior officer was already running.", MASTER),
      afterMove("Brann eyed the junior officer. The lad fetched a wrench.", MASTER),
    ],
    spares: [
      { after: "I force the door.", reply: "You pushed hard, and the door gave way.", setting: NARRATOR },
      { after: "I search the cell.", reply: "You knelt, lifted the mat and checked the drain.", setting: NARRATOR },
      { reply: "The hall was dark. You heard water dripping somewhere.", setting: NARRATOR },
      { reply: `${LONG}You swallowed.`, setting: NARRATOR },
      afterMove("You rang the bell twice."),
      afterMove("You had walked all day. You could leave. You lost two hit points."),
      afterMove("Isara regarded the hall. She rose and left."),
      afterMove("A dog trotted up. He sniffed and sat down."),
      afterMove("Brann eyed the junior officer. A boy ran in. The boy dropped a letter.", MASTER),
      afterMove("Mira eyed the stranger. The girl shut her book.", { character: "Mira", user: "Stranger" }),
      afterMove("Brann waited. You learned patience at sea.", MASTER),
      'Mira looks at you. "You nod far too often."',
    ],
  },
  "chat-action": {
    flags: ["You take the key from the table and put it in your pocket.", "Jonas grabs his jacket and heads out."],
    spares: [
      "To sum up: you sigh at the thought of Mondays, and you decide to look around.",
      "Imagine the platform. You hesitate, then step back.",
      "The ache you feel travels through your shoulders.",
      { after: "my dough is sticky", reply: "You dust the counter, fold it over and let it rest." },
    ],
  },
  "body-acts": { flags: ["*Your hand finds mine.*"], spares: ["Your eyes wander when you are bored."] },
  "inner-life": {
    flags: [
      "*You feel a stab of jealousy.*",
      "You feel a sudden wave of happiness.",
      afterMove("You understood then who had sent it."),
    ],
    spares: ["You feel stuck, and that is hard.", "Maybe you feel a pang of guilt."],
  },
  "body-reacts": {
    flags: [
      "*Your face turns bright red.*",
      "*Your hands tremble.*",
      "I hum a verse. Something in your chest loosens.",
    ],
    spares: ["And your heart skips a beat?", { after: "my heart is racing", reply: "Your heart races. Sit down." }],
  },
  "emotion-stirs": {
    flags: ["Relief washes over you.", "A chill creeps along Jonas's spine."],
    spares: ["If panic rises in your chest, call me."],
  },
  "accepted-offer": {
    flags: ["Fancy a walk? Yes, please!", "Sea or hills? Hills, you say."],
    spares: ["Do I want cake? Yes, please!"],
  },
  "answer-taken-up": {
    flags: [
      "Did you have a good day? Yes, it was lovely. Wonderful!",
      "Do you trust me? Of course you do. Good, jump.",
    ],
    spares: ["Do I like rain? Yes, absolutely. Great for napping.", "Did you sleep? No pressure to answer."],
  },
  "answer-set-off": {
    flags: ['Are you coming? "Yes, I am on my way." Good.', "The capital of Peru?\nYour answer: Lima."],
    spares: [
      'Do you know the song? "Yesterday" is the title.',
      "The capital of Peru?\nYour answer: ____",
      'How about this? "Dear Ms Roy, I would like a quote."',
    ],
  },
  "claims-name": {
    flags: ["I'm Jonas, and I repair clocks."],
    spares: ["I'm Jonas's biggest fan.", 'Say it: "I am Jonas."'],
  },
  "narrates-as-user": {
    flags: [{ reply: 'I step into the hall. "Hello?" I call.', setting: NARRATOR }],
    spares: [
      'I step into the hall. "Hello?" I call.',
      { reply: "I roll for the guard. He misses.", setting: NARRATOR },
    ],
  },
  "greets-itself": {
    flags: ["Thanks, Mira, that helps.", "I am on a break. How about you, Mira?"],
    spares: ["Focus, Mira. Right, where were we?", "Mira, nice to meet you.", 'You could just say "Thanks, Mira."'],
  },
  "takes-over-life": {
    flags: [{ after: "My boss moved my shift again.", reply: "I can't believe my boss did that to my shift." }],
    spares: [{ after: "My boss moved my shift again.", reply: "My boss moves my shift all the time too." }],
  },
};
