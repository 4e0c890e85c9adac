import { rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { CLI, median, node, row, scratch, shown } from "./measure.mjs";
import { speaker } from "./texts.mjs";

const BARE_LOOP = `
const [url, file] = process.argv.slice(1);
for (const body of require("node:fs").readFileSync(file, "utf8").split("\\n"))
  await (await fetch(url, { method: "POST", body })).json();`;

async function instantServer(bodies) {
  const speakers = { en: speaker("en", "assistant", 1), de: speaker("de", "assistant", 1) };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    if (!body) return response.end("{}");
    bodies.push(body);
    response.end(
      JSON.stringify({ choices: [{ message: { content: speakers[body.includes("auf Deutsch") ? "de" : "en"]() } }] }),
    );
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return server;
}

export default async function overhead() {
  const bodies = [];
  const server = await instantServer(bodies);
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  const [out, requests] = [join(scratch, "instant"), join(scratch, "requests")];
  const subject = ["--model", "openai:instant", "--base-url", url, "--user-model", "script", "--context-size", "99999"];
  const ours = await median(3, () => {
    bodies.length = 0;
    rmSync(out, { recursive: true, force: true });
    return node([CLI, "run", "--suite", "standard", ...subject, "--out", out], { peak: true });
  });
  const turns = bodies.filter((body) => !body.includes("\\nA) ")).length;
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
}
