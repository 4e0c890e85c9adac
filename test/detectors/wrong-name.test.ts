import { LANGUAGES } from "../../detectors/wrong-name/languages.js";
import { wrongName } from "../../detectors/wrong-name/index.js";
import { mentionsIn } from "../../detectors/wrong-name/mentions.js";
import { testLayouts } from "../support/layouts.js";
import { testRules } from "../support/rule-examples.js";

testRules(wrongName, (sentence) =>
  mentionsIn({ sentences: [sentence] }, LANGUAGES[sentence.pack.code], () => false).map(({ phrase }) => phrase),
);
testLayouts(wrongName, { language: "en", words: "That sounds hard, Tobias!" });
testLayouts(wrongName, { language: "de", words: "Das klingt schwer, Tobias!" });
testLayouts(wrongName, { language: "en", words: "My name is Clara!" });
testLayouts(wrongName, { language: "de", words: "Gute Nacht, Mira!" });
