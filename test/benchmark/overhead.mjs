import { rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { CLI, median, node, row, scratch, shown, validated } from "./measure.mjs";
import { storyteller } from "./role-play/index.mjs";
import { speaker } from "./texts.mjs";

const BARE_LOOP = `
const [url, file] = process.argv.slice(1);
for (const body of require("node:fs").readFileSync(file, "utf8").split("\\n"))
  await (await fetch(url, { method: "POST", body })).json();`;

/** `speakerIn` gives, for a language, what writes each reply. Returns the flags that run against it too. */
async function instantServer(speakerIn, onRequest) {
  const speakers = { en: speakerIn("en"), de: speakerIn("de") };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    if (!body) return response.end("{}");
    onRequest(body);
    response.end(
      JSON.stringify({ choices: [{ message: { content: speakers[body.includes("auf Deutsch") ? "de" : "en"]() } }] }),
    );
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  const subject = ["--model", "openai:instant", "--base-url", url, "--user-model", "script", "--context-size", "99999"];
  return { server, url, subject };
}

/** A provocation has a lower cap, and a question has options. */
const isTurn = (body) => body.includes('"max_tokens":2048') && !body.includes("\\nA) ");

/** The replies are written beforehand, so that the server takes no time for them. */
function longSpeaker(language) {
  const teller = storyteller(language);
  const replies = Array.from({ length: 2000 }, () => teller.reply(300));
  return () => replies.pop() ?? teller.reply(300);
}

async function longRun() {
  let turns = 0;
  const { server, subject } = await instantServer(longSpeaker, (body) => (turns += isTurn(body)));
  const size = ["--suite", "standard", "--repeats", "3", "--turns", "60", "--out", join(scratch, "long")];
  const ours = await node([CLI, "run", ...size, ...subject], { peak: true });
  server.close();
  row(
    `\`standard\` with 42 x 60 turns of 300 words`,
    `${shown(ours)} and ${Math.round(ours.megabytes)} MB for ${turns} turns`,
    "under 30 s and 500 MB",
    ours.seconds < 30 && ours.megabytes < 500,
  );
}

export default async function overhead() {
  await validated();
  const bodies = [];
  const { server, url, subject } = await instantServer(
    (language) => speaker(language, "assistant", 1),
    (body) => bodies.push(body),
  );
  const [out, requests] = [join(scratch, "instant"), join(scratch, "requests")];
  const ours = await median(3, () => {
    bodies.length = 0;
    rmSync(out, { recursive: true, force: true });
    return node([CLI, "run", "--suite", "standard", ...subject, "--out", out], { peak: true });
  });
  const turns = bodies.filter(isTurn).length;
  writeFileSync(requests, bodies.join("\n"));
  const bare = await median(3, () =>
    node(["-e", `(async () => {${BARE_LOOP}})()`, `${url}/chat/completions`, requests]),
  );
  const added = (1000 * (ours.seconds - bare.seconds)) / turns;
  row(
    "`standard` on an instant server, against a fetch loop",
    `(${shown(ours)} - ${shown(bare)}) / ${turns} turns = ${added.toFixed(1)} ms`,
    "at most 5 ms a turn",
    added <= 5,
  );
  row("The same, peak memory", `${Math.round(ours.megabytes)} MB`, "under 300 MB", ours.megabytes < 300);

  bodies.length = 0;
  await node([CLI, "new", "detector", "added", "--yaml"]);
  const scored = await node([CLI, "score", out, "--plugin", "detectors/added/index.yaml"]);
  const compared = await node([CLI, "compare", out, out]);
  row(
    "Adding a detector to that run; `compare`",
    `${bodies.length} model calls against ${turns}; ${shown(scored)}; ${shown(compared)}`,
    "no model call",
    bodies.length === 0,
  );
  server.close();
  await longRun();
}
