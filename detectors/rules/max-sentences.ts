import { read } from "../reading/read.js";
import { aSentence, beyond, type Kind, padded } from "./kind.js";
import { sentencesIn } from "./sentence-count.js";

export const maxSentences: Kind<number> = {
  kinds: { "too-many": "more sentences than the rule allows" },
  describe: (max) => `A reply has more sentences than its limit of ${max}.`,
  detect: (context, max) => beyond(context, sentencesIn(read(context)), max, ["sentence"]),
  plant: (context, _random, max) => padded(context, `${aSentence(context)} `, max),
};
