import { cachedStemmer } from "../lists.js";
import type { Pack } from "../pack.js";
import { CALENDAR } from "./calendar.js";
import { GRAMMAR } from "./grammar.js";
import { SITUATIONS } from "./situations.js";
import { spelledOut, stem } from "./spellings.js";
import { STORY } from "./story.js";
import { WORDS } from "./words.js";

export const en: Pack = {
  code: "en",
  spelledOut,
  stem: cachedStemmer(stem),
  words: WORDS,
  grammar: GRAMMAR,
  calendar: CALENDAR,
  story: STORY,
  situations: SITUATIONS,
};
