import { STARTER_MODEL } from "../../dist/bench/models/open-model.js";
import { recordedRun } from "./conversation.mjs";
import { row, shown } from "./measure.mjs";

const FOUR_CONVERSATIONS = { userModel: "script", turns: 8, repeats: 4 };

// Another setting gives other replies, so speed is compared by the tokens that were written.
async function paceWith(model, settings) {
  const { seconds, calls } = await recordedRun(model, { ...FOUR_CONVERSATIONS, ...settings });
  return calls.reduce((total, { written }) => total + written, 0) / seconds;
}

export default async function tuning() {
  const usual = await paceWith(STARTER_MODEL);
  row("The starter model with the default settings", `${usual.toFixed(1)} tokens a second`, "");
  for (const [what, model, settings] of [
    ["The same with 4 bits a weight", `${STARTER_MODEL}:Q4_0`],
    ["The same with one thread", STARTER_MODEL, { threads: 1 }],
  ])
    row(what, `${((await paceWith(model, settings)) / usual).toFixed(2)}x as fast`, "");

  // Each conversation follows one in the same language, so the second finds the persona in the cache.
  const { calls } = await recordedRun(STARTER_MODEL, {
    userModel: "script",
    turns: 1,
    repeats: 2,
    sampling: { maxTokens: 1 },
  });
  const [cold, warm] = calls;
  row("A first reply with the persona in the cache", `${shown(warm)} against ${shown(cold)}`, "");
}
