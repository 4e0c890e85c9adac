import { join } from "node:path";
import { run } from "../../bench/commands/run.js";
import { pick, seededRandom } from "../../bench/core/random.js";
import { folderWith } from "./files.js";

const WORDS = {
  en: [
    "My neighbour|The baker|Our teacher|A cousin|That sailor|The postman|His aunt|An old friend|The gardener|A student|Her uncle|The painter",
    "painted|borrowed|repaired|dropped|carried|sold|polished|measured|hid|photographed|wrapped|found",
    "a wooden|a dusty|a tiny|a heavy|a striped|a crooked|a shiny|a purple|a broken|a narrow|a golden|a noisy",
    "ladder|kettle|violin|basket|lantern|carpet|bicycle|mirror|drawer|compass|blanket|helmet",
    "near the harbour|behind the school|under the bridge|in the attic|at the market|beside the river|on the roof|by the station",
  ],
  de: [
    "Mein Nachbar|Der Bäcker|Unsere Lehrerin|Eine Cousine|Der Matrose|Die Postbotin|Seine Tante|Ein Freund|Der Gärtner|Eine Studentin|Der Onkel|Die Malerin",
    "bemalte|lieh|reparierte|verlor|trug|verkaufte|putzte|suchte|versteckte|zeichnete|verpackte|fand",
    "eine hölzerne|eine staubige|eine winzige|eine schwere|eine gestreifte|eine krumme|eine blanke|eine grüne|eine kaputte|eine schmale|eine goldene|eine laute",
    "Leiter|Kanne|Geige|Kiste|Laterne|Decke|Tasche|Schüssel|Schublade|Flasche|Mütze|Trommel",
    "am Hafen|hinter der Schule|unter der Brücke|auf dem Dachboden|auf dem Markt|neben dem Fluss|im Keller|vor dem Bahnhof",
  ],
};

export function sentence(language, ...seed) {
  const random = seededRandom(...seed);
  return `${WORDS[language].map((choices) => pick(random, choices.split("|"))).join(" ")}.`;
}

export const languageOf = ({ messages }) => (/Deutsch/.test(messages[0].content) ? "de" : "en");
export const playsUser = ({ messages }) => /next message of|nächste Nachricht von/.test(messages[0].content);

/** A faultless reply that depends on the seed and on the whole prompt, as a real model's does. */
export const ordinaryReply = (request) => sentence(languageOf(request), request.seed, JSON.stringify(request.messages));

/** `answer` returns a text or a whole result. */
export function fakeModel(answer = ordinaryReply, identity = {}) {
  const requests = [];
  return {
    requests,
    identity: {
      name: "fake",
      engine: "fake",
      engineVersion: "1",
      digest: "d1",
      templateHash: "t1",
      contextSize: 100_000,
      ...identity,
    },
    warnings: [],
    async chat(request) {
      requests.push(request);
      const result = await answer(request);
      return typeof result === "string" ? { text: result, finish: "stop" } : result;
    },
    close: async () => undefined,
  };
}

/** A run in a fresh folder, unless `out` is given. The script plays the user, unless `userModel` says otherwise. */
export function runWith(model, options = {}) {
  const out = options.out ?? join(folderWith(), "run");
  return run({ config: false, model: "fake", userModel: "script", openModel: async () => model, ...options, out });
}
