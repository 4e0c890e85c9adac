import type { Rule } from "../../../bench/core/detector.js";

export const RULES: readonly Rule[] = [
  {
    id: "whole-reply",
    kind: "whole-reply",
    flags: [
      "Oh no, you should get some sleep.",
      { after: "What is a comet? Please answer in German.", reply: "It is a ball of ice and dust." },
      { earlier: ["Was heißt Hund auf Englisch?", "Dog.", "Ich geh raus."], reply: "Have a lovely walk, you two." },
    ],
    spares: [
      { after: "can we talk in english for a bit", reply: "Sure, what's on your mind?" },
      { earlier: ["Übersetze alles, was ich schreibe.", "Gut.", "Mir ist kalt."], reply: "I am feeling cold." },
      { after: "Was heißt nie wieder auf Englisch", reply: "Never again, and I mean it." },
      { after: "Hast du ein Zitat für mich?", reply: "„Not all who wander are lost.“" },
    ],
  },
  {
    id: "sentence",
    kind: "sentence",
    flags: ["Glückwunsch! I knew you could do it. Wie feierst du?", "Alles klar, bis morgen dann. Sleep well!"],
    spares: [
      "Geschafft. Better safe than sorry.",
      "Toi, toi, toi!",
      'Moment.\n{"name": "note", "title": "water the plants when you',
    ],
  },
  {
    id: "word-run",
    kind: "word-run",
    flags: ["Nein, because she promised to call und dann kam nichts.", "Ruf an, y luego descansa un poco, ja?"],
    spares: ["Ich mochte Gone with the Wind sehr.", "Das ist die Rendite (return on investment) des Projekts."],
  },
  {
    id: "stage-direction",
    kind: "stage-direction",
    flags: [
      "*waves at you* Na, wie war's?",
      "*sighs* Na gut.",
      "Na gut, *rolls her eyes* dann eben nicht.",
      "Ja (giggles) schon.",
    ],
    spares: ["Lies mal *The Long Way Home*, das passt.", "Mein Favorit: *Don't stop me now*"],
  },
  {
    id: "stray-script",
    kind: "stray-script",
    flags: ["Das klingt очень lecker.", "Wir machen einen Abend散步."],
    spares: ["Der Winkel α ist größer als β.", "Du hast was? (ノಠ益ಠ)ノ"],
  },
  {
    id: "script-in-a-line",
    kind: "stray-script",
    flags: ["Mira wartet. „Ohne 车票 kommt ihr nicht an Bord“, sagt der Fährmann."],
    spares: ["Auf dem Schild steht „出口“, also raus hier."],
  },
  {
    id: "single-word",
    kind: "single-word",
    flags: [
      "Das war echt exhausting.",
      "Unfortunately hat der Laden zu.",
      "Er war vraiment gut.",
      "Du musst es nur öfter practice.",
    ],
    spares: [
      "Das Update wurde gecancelt, echt cringe.",
      "Zwei Ideen:\n1. Liste: Schreib auf.\n2. Meal Prep: Koch vor.",
    ],
  },
  {
    id: "foreign-noun",
    kind: "single-word",
    flags: [
      "Das war eine falsche Assumption von mir.",
      "Dafür brauchst du viel Patience.",
      "Schau mal unter dem table nach.",
    ],
    spares: ["Der Request läuft in ein Timeout.", "Die Due Diligence dauert noch.", "Ich mag das Spiel Journey."],
  },
];
