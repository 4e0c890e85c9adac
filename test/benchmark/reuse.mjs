import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cacheIn } from "./cache.mjs";
import { longWindedBot } from "./long-run.mjs";
import { CLI, node, row, scratch, shown } from "./measure.mjs";

const SIZE = ["--suite", "release", "--turns", "60"];

export default async function reuse() {
  const [baseline, candidate, page] = ["baseline", "candidate", "compared.html"].map((name) => join(scratch, name));
  const ofBaseline = cacheIn(scratch);
  await node([CLI, "run", ...longWindedBot(0), ...SIZE, "--out", baseline], { cache: ofBaseline });
  await node([CLI, "run", ...longWindedBot(7), ...SIZE, "--out", candidate]);
  const compared = async (cache) => ({
    ...(await node([CLI, "compare", baseline, candidate, "--html", page], { cache, peak: true })),
    page: readFileSync(page, "utf8"),
  });
  const cache = cacheIn(scratch);
  const first = await compared(cache);
  for (const [what, again] of [
    ["`compare` again, on 42 x 60 turns of 300 words a side", await compared(cache)],
    ["A new candidate against a baseline that was measured", await compared(ofBaseline)],
  ]) {
    const speedUp = `${shown(again)} against ${shown(first)}: ${(first.seconds / again.seconds).toFixed(1)}x`;
    row(
      what,
      `${speedUp}, in ${Math.round(again.megabytes)} MB against ${Math.round(first.megabytes)}`,
      "faster, with the same page",
      again.seconds < first.seconds && again.page === first.page,
    );
  }
}
