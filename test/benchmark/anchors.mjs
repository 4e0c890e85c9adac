import { modelSettings } from "../../dist/bench/commands/cast.js";
import { SILENT } from "../../dist/bench/core/progress.js";
import { countWords } from "../../dist/bench/core/text.js";
import { cachedMeanings } from "../../dist/bench/models/cached/meanings.js";
import { DEFAULT_EMBEDDER, openEmbedder } from "../../dist/bench/models/open-model.js";
import { anchorScorer } from "../../dist/bench/studies/profile/anchors.js";
import { loadSignals } from "../../dist/bench/studies/profile/signals.js";
import { OPENING_TURNS } from "../../dist/bench/studies/profile/voices.js";
import { row, scratch, shown, timed } from "./measure.mjs";
import { speaker } from "./texts.mjs";

const REPLIES_A_LANGUAGE = 100;
/** A chat message, and a paragraph. */
const FEWEST_WORDS = [20, 50];
const TARGET = 20;

/** Joined from several messages, so that none is answered from the cache. */
function conversation(language, fewestWords) {
  const message = speaker(language, "assistant", `anchors ${fewestWords}`);
  const texts = new Set();
  while (texts.size < REPLIES_A_LANGUAGE) {
    let text = `${message()} ${message()}`;
    while (countWords(text) < fewestWords) text += ` ${message()}`;
    texts.add(text);
  }
  const opening = [...texts].slice(0, OPENING_TURNS);
  return [...texts].map((text) => ({ text, language, opening }));
}

async function timedWithProcessor(work) {
  const before = process.cpuUsage();
  const { seconds } = await timed(work);
  const { user, system } = process.cpuUsage(before);
  return { seconds, processor: { seconds: (user + system) / 1e6 } };
}

/** The weights come from the user's cache, and the vectors go to an empty one. */
function withEmptyCache(embedder) {
  const own = process.env.DRIFTBENCH_CACHE;
  process.env.DRIFTBENCH_CACHE = scratch;
  const meanings = cachedMeanings(embedder, false);
  if (own === undefined) delete process.env.DRIFTBENCH_CACHE;
  else process.env.DRIFTBENCH_CACHE = own;
  return meanings;
}

export default async function anchors() {
  const threads = Number(process.env.BENCH_THREADS) || undefined;
  const embedder = await openEmbedder(DEFAULT_EMBEDDER, modelSettings({ threads }, 1, SILENT));
  const meanings = withEmptyCache(embedder);
  const signals = loadSignals().filter(({ rubric }) => rubric);
  const scoreAll = (score, conversations) =>
    timedWithProcessor(async () => {
      for (const replies of conversations) for (const signal of signals) await score(signal, replies);
    });
  const score = anchorScorer(meanings);
  const first = await scoreAll(score, [[]]);
  const later = await scoreAll(anchorScorer(meanings), [[]]);
  for (const fewestWords of FEWEST_WORDS) {
    const conversations = ["en", "de"].map((language) => conversation(language, fewestWords));
    const spent = await scoreAll(score, conversations);
    const replies = conversations.flat();
    const words = Math.round(replies.reduce((total, { text }) => total + countWords(text), 0) / replies.length);
    const speed = replies.length / spent.seconds;
    row(
      `Anchors, ${signals.length} signals of new replies of ${words} words, threads: ${threads ?? "default"}`,
      `${speed.toFixed(1)} replies a second, ${shown({ seconds: spent.processor.seconds / replies.length })} of processor time each`,
      `${TARGET}`,
      speed >= TARGET,
    );
  }
  await embedder.close();
  const both = (time) => `${shown(time)} (${shown(time.processor)} of processor time)`;
  row("The same, embedding and fitting the anchors on first use", both(first), "");
  row("The same, fitting them in each later command", both(later), "");
}
