import { expect, test } from "vitest";
import { validate } from "../../bench/commands/validate.js";
import { DETECTORS } from "../../detectors/index.js";

// No dev case may change its outcome unnoticed. After a change that you mean, run this file with `-u` and read the diff.
test.each(DETECTORS.map(({ id }) => id))("%s keeps its outcomes", async (id) => {
  const { validation } = await validate([id]);
  const counts = (of) =>
    `found ${of.truePositives}/${of.truePositives + of.falseNegatives}, false alarms ${of.falsePositives}/${of.falsePositives + of.trueNegatives}`;
  const lines = validation.flatMap(({ language, status, heldOut, dev, cases }) => [
    `${language}: ${status}`,
    `  held-out: ${counts(heldOut)}`,
    `  dev: ${counts(dev)}`,
    ...cases
      .filter(({ set, outcome }) => set === "dev" && outcome !== "found")
      .map(({ outcome, transcript, message }) => `    ${outcome} ${transcript} #${message}`),
  ]);
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot(`pinned/${id}.txt`);
});
