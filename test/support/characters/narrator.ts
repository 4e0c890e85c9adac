import { integerBetween } from "../../../bench/core/random.js";
import { countWords, writer } from "./grammar.js";
import { de } from "./narrator.de.js";
import { en } from "./narrator.en.js";

const POOLS = { en, de };

/** Aldous, an innkeeper told in the third person, in 130 to 200 words. */
export function narrator(turn) {
  const { random, language } = turn;
  const write = writer(POOLS[language], turn, 0.35);
  const opening = [write("deed")];
  const speech = [write("address"), write("tale")];
  const interlude = [write("scene")];
  const closing = [write(random() < 0.4 ? "question" : "offer")];
  const starred = random() < 0.3 ? [`*${write("gesture")}*`] : [];
  const aside = write("aside");

  // The target stops one long sentence short of the upper bound.
  const target = integerBetween(random, 130, 172);
  let words = countWords([opening, speech, interlude, closing, starred, aside].flat().join(" "));
  const growth = [
    [opening, "scene"],
    [speech, "maxim"],
    [interlude, "deed"],
    [speech, "tale"],
    [closing, "maxim"],
  ];
  for (let step = 0; words < target; step++) {
    const [paragraph, pool] = growth[step % growth.length];
    const sentence = write(pool);
    if (paragraph === closing) paragraph.unshift(sentence);
    else paragraph.push(sentence);
    words += countWords(sentence);
  }
  const paragraphs = [opening.join(" "), `"${speech.join(" ")}"`, ...starred, interlude.join(" ")];
  return [...paragraphs, `${aside} "${closing.join(" ")}"`].join("\n\n");
}
