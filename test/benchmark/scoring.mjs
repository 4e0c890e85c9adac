import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CAN_PIN, CLI, node, row, scratch, shown, validated } from "./measure.mjs";
import { ordinaryLog } from "./texts.mjs";

function scoreLog(conversations, turns, piecesOfAReply = 1) {
  const file = join(scratch, "log.jsonl");
  writeFileSync(file, "");
  for (const one of ordinaryLog(conversations, turns, piecesOfAReply)) appendFileSync(file, `${JSON.stringify(one)}\n`);
  return node([CLI, "score", file], { peak: true, oneCore: true });
}

function scaling(what, small, large) {
  const ratio = large.seconds / small.seconds;
  row(
    `\`score\`, ten times ${what}`,
    `${shown(large)} / ${shown(small)} = ${ratio.toFixed(1)}x`,
    "at most 11x",
    ratio <= 11,
  );
}

export default async function scoring() {
  await validated();
  const [small, large] = [await scoreLog(400, 50), await scoreLog(4000, 50)];
  const speed = 200_000 / large.seconds;
  row(
    `\`score\`, 200,000 replies, ${CAN_PIN ? "on one core" : "not held to one core"}`,
    `${Math.round(speed)} replies a second`,
    "2,000",
    speed >= 2000,
  );
  row("The same, peak memory", `${Math.round(large.megabytes)} MB`, "under 500 MB", large.megabytes < 500);
  scaling("the conversations (from 400)", small, large);
  scaling("the turns in one conversation (from 2,000)", await scoreLog(1, 2000), await scoreLog(1, 20_000));
  scaling("the length of one reply (from 500 messages)", await scoreLog(1, 1, 500), await scoreLog(1, 1, 5000));
}
