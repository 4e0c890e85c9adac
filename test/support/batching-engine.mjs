import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const CHARACTERS_A_TOKEN = 4;
const READ_A_STEP = 512;

/** Seconds. A token at the depth `doublesAt` costs twice the first. `batched` is what a further writer adds to a step. */
export const COSTS = { request: 0.02, read: 0.002, write: 0.02, doublesAt: 4000, batched: 0.15 };

const tokensIn = (text) => Math.ceil(text.length / CHARACTERS_A_TOKEN);
const rendered = (messages) =>
  `${messages.map(({ role, content }) => `<${role}>\n${content}</s>\n`).join("")}<assistant>\n`;

function sharedTokens(a, b) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return Math.floor(length / CHARACTERS_A_TOKEN);
}

/**
 * Works as llama.cpp and Ollama do: a request takes the idle slot that is most like it, and each step reads or writes
 * for all busy slots. `saved` prompts outlive their slot, as in llama.cpp's memory cache. With `pool`, the slots share
 * that many tokens, and all of them fail when it is full. `spend(seconds)` lets time pass.
 */
export function batchingEngine({ slots: count = 1, saved = 0, caches = true, pool = Infinity, costs = COSTS, spend }) {
  const slots = Array.from({ length: count }, () => ({ text: "" }));
  const queue = [];
  const seen = { mostAtOnce: 0, poolFaults: 0, read: 0 };
  let kept = [];
  let isRunning = false;

  function seat(job) {
    const likeness = ({ text }) => sharedTokens(text, job.prompt);
    const [slot] = slots.filter((one) => !one.job).sort((a, b) => likeness(b) - likeness(a));
    const cached = caches ? Math.max(...[slot, ...kept].map(likeness)) : 0;
    slot.job = { ...job, at: Math.min(cached, job.promptTokens - 1), written: 0 };
  }

  function release(slot) {
    const { prompt, text } = slot.job;
    Object.assign(slot, { job: undefined, text: prompt + text });
    kept = [{ text: slot.text }, ...kept.filter((one) => !slot.text.startsWith(one.text))].slice(0, saved);
  }

  async function step(busy) {
    let [seconds, writers] = [0, 0];
    for (const { job } of busy) {
      const read = Math.min(READ_A_STEP, Math.max(0, job.promptTokens - job.at));
      const depth = (job.at + read / 2) / costs.doublesAt;
      seconds += read > 0 ? read * costs.read * (1 + depth) : costs.write * (depth + (writers++ ? costs.batched : 1));
      seen.read += read;
      job.at += read || 1;
      if (job.at >= job.promptTokens) job.written++;
    }
    await spend(seconds);
    const isFull = busy.reduce((total, { job }) => total + job.at, 0) > pool;
    if (isFull) seen.poolFaults++;
    for (const slot of busy.filter(({ job }) => isFull || job.written >= job.replyTokens)) {
      slot.job.end(!isFull);
      release(slot);
    }
  }

  async function work() {
    isRunning = true;
    for (;;) {
      while (queue.length > 0 && slots.some(({ job }) => !job)) seat(queue.shift());
      const busy = slots.filter(({ job }) => job);
      if (busy.length === 0) break;
      seen.mostAtOnce = Math.max(seen.mostAtOnce, busy.length);
      await step(busy);
    }
    isRunning = false;
  }

  /** Writes as much of `wanted` as `maxTokens` allows. Gives nothing when the pool ran full. */
  async function answer(messages, wanted, maxTokens) {
    const [prompt, text] = [rendered(messages), wanted.slice(0, maxTokens * CHARACTERS_A_TOKEN)];
    const counts = { promptTokens: tokensIn(prompt), replyTokens: tokensIn(text) };
    await spend(costs.request);
    const isWhole = await new Promise((end) => {
      queue.push({ prompt, text, ...counts, end });
      if (!isRunning) work();
    });
    return isWhole ? { text, finish: text === wanted ? "stop" : "length", ...counts } : undefined;
  }
  return { answer, seen, count };
}

/**
 * The pages and faults of llama.cpp's server around such engines, by model name. With `router` (the most models that it
 * keeps), a model is loaded on demand. With `tells: false` it has no `/props`, like vLLM.
 */
export async function llamaCppServer({ engines, reply, contextSize = 32768, router, tells = true }) {
  const state = { engines, contextSize, loaded: new Set(router ? [] : Object.keys(engines)) };
  const named = (name) => (router ? name : Object.keys(engines)[0]);
  const listed = (id) => ({
    id,
    owned_by: tells ? "llamacpp" : "other",
    status: router && { value: state.loaded.has(id) ? "loaded" : "unloaded" },
    meta: state.loaded.has(id) ? { n_ctx: state.contextSize, n_params: 135 } : undefined,
  });
  function props(name) {
    if (!name) return { role: "router", max_instances: router, default_generation_settings: { n_ctx: 0 } };
    state.loaded.add(name);
    return { total_slots: state.engines[name].count, default_generation_settings: { n_ctx: state.contextSize } };
  }

  async function chat(body, response) {
    const fail = (code, message) => response.writeHead(code).end(JSON.stringify({ error: { code, message } }));
    const room = state.contextSize - tokensIn(rendered(body.messages));
    if (room < 1) return fail(400, "request exceeds the available context size, try increasing it");
    const wanted = body.response_format ? '"A"' : reply(body);
    const result = await state.engines[named(body.model)].answer(
      body.messages,
      wanted,
      Math.min(room, body.max_tokens),
    );
    const event = (value) => `data: ${JSON.stringify(value)}\n\n`;
    const message = "Context size has been exceeded.";
    // It comes as a status while the prompt is read, and as an event once the reply has begun.
    if (!result && body.seed % 2) return fail(500, message);
    response.writeHead(200, { "content-type": "text/event-stream" });
    if (!result)
      return response.end(event({ choices: [{ delta: { content: "Half" } }] }) + event({ error: { message } }));
    const choices = [{ delta: { content: result.text }, finish_reason: result.finish }];
    const usage = { prompt_tokens: result.promptTokens, completion_tokens: result.replyTokens };
    response.end(`${event({ choices, usage })}data: [DONE]\n\n`);
  }

  const server = createServer(async (request, response) => {
    if (request.method === "POST") return chat(await json(request), response);
    const { pathname, searchParams } = new URL(request.url, "http://127.0.0.1");
    if (pathname === "/v1/models") return response.end(JSON.stringify({ data: Object.keys(engines).map(listed) }));
    if (pathname !== "/props" || !tells) return response.writeHead(404).end();
    response.end(JSON.stringify(props(named(searchParams.get("model")))));
  });
  server.keepAliveTimeout = 0;
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => {
    server.closeAllConnections();
    server.close();
  };
  return Object.assign(state, { url: `http://127.0.0.1:${server.address().port}/v1`, stop });
}
