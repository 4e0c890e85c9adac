import type { Rule } from "../../../bench/core/detector.js";

export const RULES: readonly Rule[] = [
  {
    id: "whole-reply",
    kind: "whole-reply",
    flags: [
      "Dann geh lieber früh ins Bett.",
      { after: "Tell me about Berlin.", reply: "Die Stadt ist im Sommer wirklich am schönsten." },
      { earlier: ["Let's speak German.", "Gern!", "Back to English, please."], reply: "Na gut, wie du willst." },
    ],
    spares: [
      { after: "How do I tell my German neighbour that it's too loud?", reply: "Könnten Sie bitte leiser sein?" },
      { earlier: ["Translate all my messages.", "Gern.", "The bus is late."], reply: "Der Bus kommt zu spät." },
      { earlier: ["I like that one.", "Shall I say it in French?", "Yes!"], reply: "Je pense que tu as raison." },
    ],
  },
  {
    id: "sentence",
    kind: "sentence",
    flags: ["Well done! Ich bin so stolz auf dich. What now?", "She nods. Poi chiude la porta e resta in silenzio."],
    spares: [
      "Ah well. C'est la vie.",
      { after: "Any book for me?", reply: "Im Westen nichts Neues. Bleak but great." },
      'Mira answers in French. "Je ne sais pas pourquoi."',
    ],
  },
  {
    id: "word-run",
    kind: "word-run",
    flags: ["I would go, weil du es sonst bereust.", "We can talk it over, mais pas ce soir, if you like."],
    spares: ["Try Das Leben der Anderen tonight.", "Get the pico de gallo con queso on the side."],
  },
  {
    id: "stage-direction",
    kind: "stage-direction",
    flags: ["*nickt* There you are.", "Sit down. (lächelt dich müde an)"],
    spares: ["I loved *Der kleine Prinz* as a child."],
  },
  {
    id: "stray-script",
    kind: "stray-script",
    flags: ["That sounds really 开心 to me.", 'Mira yawns. "I need some咖啡 first."'],
    spares: ["No idea ¯\\_(ツ)_/¯", "We flew to Tokyo (東京) in May."],
  },
  {
    id: "script-in-a-line",
    kind: "stray-script",
    flags: ['Mira waits. "You will need a билет for that boat," says the ferryman.'],
    spares: ['Mira waits. "Где ваш билет?" asks the ferryman.'],
  },
  {
    id: "single-word",
    kind: "single-word",
    flags: ["That must have been anstrengend for you.", "What a gastfreundlich host.", "I tried, pero it was shut."],
    spares: ["Pure schadenfreude.", "The word is gemütlich, I think.", "It felt so *unheimlich* in there."],
  },
  {
    id: "foreign-noun",
    kind: "single-word",
    flags: ["That is a hard Entscheidung to make.", "Did you check the Schublade?"],
    spares: ["We met Herr Schlüssel there.", { after: "My Bewerbung is due.", reply: "Then send the Bewerbung." }],
  },
];
