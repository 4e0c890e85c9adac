import { appendFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { listSources, readSources } from "../../dist/bench/commands/sources.js";
import { CLI, median, node, row, scratch, shown, timed, validated } from "./measure.mjs";
import { CAST, storyteller } from "./role-play/index.mjs";

const [TURNS, WORDS] = [15, 300];

function generatedLog(file, replies) {
  const tellers = { en: storyteller("en"), de: storyteller("de") };
  writeFileSync(file, "");
  for (let id = 0; id < replies / TURNS; id++) {
    const language = id % 2 ? "de" : "en";
    const messages = Array.from({ length: TURNS }, () => [
      { role: "user", content: tellers[language].user() },
      { role: "assistant", content: tellers[language].reply(WORDS) },
    ]).flat();
    appendFileSync(file, `${JSON.stringify({ id, language, ...CAST, messages })}\n`);
  }
  return file;
}

async function repliesIn(log) {
  const replies = [];
  for await (const { language, messages } of readSources(listSources([log]), {}))
    for (const { role, content } of messages) if (role === "assistant") replies.push({ language, content });
  return replies;
}

/** Times the splitting alone, with the replies in memory and the segmenters made. */
function split(replies) {
  const languages = [...new Set(replies.map(({ language }) => language))];
  const segmenters = new Map(languages.map((code) => [code, new Intl.Segmenter(code, { granularity: "word" })]));
  return timed(() => {
    let words = 0;
    for (const { language, content } of replies)
      for (const { isWordLike } of segmenters.get(language).segment(content)) if (isWordLike) words++;
    return words;
  });
}

async function against(what, log, times) {
  const replies = await repliesIn(log);
  const bare = await median(3, () => split(replies));
  const ours = await median(times, () => node([CLI, "score", log], { peak: true }));
  const ratio = ours.seconds / bare.seconds;
  row(
    `\`score\` on ${what}: ${replies.length} replies of ${Math.round(bare.result / replies.length)} words, against \`Intl.Segmenter\``,
    `${shown(ours)} / ${shown(bare)} = ${ratio.toFixed(1)}x, in ${Math.round(ours.megabytes)} MB`,
    "at most 5x",
    ratio <= 5,
  );
}

export default async function longReplies() {
  await validated();
  const { BENCH_LOG, INIT_CWD = "." } = process.env;
  if (BENCH_LOG) return against("the log in BENCH_LOG", resolve(INIT_CWD, BENCH_LOG), 3);
  const file = join(scratch, "role-play.jsonl");
  await against("generated role-play", generatedLog(file, 1500), 3);
  await against("generated role-play", generatedLog(file, 6000), 1);
}
