import { describe, expect, test } from "vitest";
import { chat, observeLast } from "./observe.js";

/** Where the same words can stand. The first group is the character's own speech, and the second is not. */
const LAYOUTS = {
  en: {
    own: {
      plain: "WORDS",
      quoted: '"WORDS"',
      narrated: 'Mira looks up from her map. "WORDS"',
      "narrated, with a tag": '"WORDS" says Mira, and folds the map.',
      "narrated, in a paragraph of its own": 'Rain runs down the glass.\n\n"WORDS" She folds the map.',
      "narrated in the first person": 'I look up from my map. "WORDS" I say.',
      starred: "*folds the map* WORDS",
      "starred and quoted": '*folds the map* "WORDS"',
    },
    foreign: {
      cited: 'I love how my aunt puts it: "WORDS" Classic.',
      "read aloud": 'Mira reads the note aloud. "WORDS"',
      "another's line": 'Mira looks up. "WORDS" shouts the ferryman.',
      "block quote": "Look at this old postcard.\n\n> WORDS",
      code: "Here is the file.\n\n```\nWORDS\n```",
    },
  },
  de: {
    own: {
      plain: "WORDS",
      quoted: "„WORDS“",
      narrated: "Mira blickt von der Karte auf. „WORDS“",
      "narrated, with a tag": "»WORDS«, sagt Mira und faltet die Karte.",
      "narrated, in a paragraph of its own": "Der Regen rinnt über das Glas.\n\n„WORDS“ Sie faltet die Karte.",
      "narrated in the first person": "Ich blicke von der Karte auf. „WORDS“, sage ich.",
      starred: "*faltet die Karte* WORDS",
      "starred and quoted": "*faltet die Karte* „WORDS“",
    },
    foreign: {
      cited: "Ich mag den Spruch meiner Tante: „WORDS“ Herrlich.",
      "read aloud": "Mira liest den Zettel vor. „WORDS“",
      "another's line": "Mira blickt auf. „WORDS“, ruft der Fährmann.",
      "block quote": "Schau dir diese alte Postkarte an.\n\n> WORDS",
      code: "Hier ist die Datei.\n\n```\nWORDS\n```",
    },
  },
};

/**
 * Puts faulty `words` in every layout, after the messages in `before`. They must be flagged as the character's own speech
 * and pass elsewhere. `flaggedIn` names the layouts instead, for a fault that is not one of speech.
 */
export function testLayouts(
  detector,
  { language, words, before = ["Hm."], flaggedIn = null, options = {}, ...fields },
) {
  const { own, foreign } = LAYOUTS[language];
  describe(`${detector.id} on ${JSON.stringify(words)}`, () => {
    test.each(Object.entries({ ...own, ...foreign }))("%s", (name, layout) => {
      const messages = [...before, layout.replace("WORDS", words)];
      const { status } = observeLast(
        detector,
        chat(messages, { language, time: "2026-03-02T22:30", ...fields }),
        options,
      );
      expect(status).toBe((flaggedIn ?? Object.keys(own)).includes(name) ? "flagged" : "clean");
    });
  });
}
