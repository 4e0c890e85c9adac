import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { ordinaryReply } from "./fake-model.js";

/** Listens on a free local port until the test ends. A function pushed on `faults` answers the next request instead. */
export async function serve(handle) {
  const faults = [];
  const server = createServer(async (request, response) => {
    if (faults.length > 0) return faults.shift()(response);
    handle(request, response, request.method === "POST" ? await json(request).catch(() => ({})) : undefined);
  });
  // Validation blocks this process, so an idle limit would close a connection just as the bench reuses it.
  server.keepAliveTimeout = 0;
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => {
    server.closeAllConnections();
    server.close();
  };
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${server.address().port}`, stop, server, faults };
}

/** Speaks enough of Ollama's API. `intercept(body, response, count)` returns true once it has answered a chat itself. */
export async function fakeOllama({ reply = ordinaryReply, intercept = () => false, shown = {} } = {}) {
  const state = { chats: [], digest: "abc123", version: "0.24.0" };
  const server = await serve(async (request, response, body) => {
    const send = (value) => response.end(`${JSON.stringify(value)}\n`);
    if (request.url === "/api/version") return send({ version: state.version });
    if (request.url === "/api/tags") return send({ models: [{ name: "mira:latest", digest: state.digest }] });
    if (!body?.model?.startsWith("mira")) return response.writeHead(404).end('{"error":"not found"}');
    if (request.url === "/api/show") {
      const parameters = 'stop "<|im_start|>"\nstop "<|im_end|>"';
      return send({ template: "chatml", parameters, model_info: { "llama.context_length": 32768 }, ...shown });
    }
    if (await intercept(body, response, state.chats.push(body))) return;
    const content = reply({ messages: body.messages, seed: body.options.seed });
    send({
      message: { content },
      done: true,
      done_reason: "stop",
      prompt_eval_count: 20 * body.messages.length,
      eval_count: 10,
    });
  });
  return Object.assign(state, server, { env: { OLLAMA_HOST: server.url } });
}

/** The same for an OpenAI-compatible server. */
export async function fakeOpenAi({ reply = ordinaryReply, intercept = () => false } = {}) {
  const state = { chats: [], digest: "abc123" };
  const server = await serve(async (_request, response, body) => {
    if (!body) return response.end(JSON.stringify({ data: [{ id: "mira", root: state.digest }] }));
    if (await intercept(body, response, state.chats.push(body))) return;
    const content = await reply(body);
    if (!body.stream) return response.end(JSON.stringify({ choices: [{ message: { content } }] }));
    const choices = [{ delta: { content }, finish_reason: "stop" }];
    response
      .writeHead(200, { "content-type": "text/event-stream" })
      .end(`data: ${JSON.stringify({ choices })}\n\ndata: [DONE]\n\n`);
  });
  return Object.assign(state, server);
}
