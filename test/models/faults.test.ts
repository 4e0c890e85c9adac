import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { SILENT } from "../../bench/core/progress.js";
import { exportRun, run } from "../../bench/index.js";
import { openModel } from "../../bench/models/open-model.js";
import { fakeOllama, fakeOpenAi, serve } from "../support/fake-server.js";
import { folderWith } from "../support/files.js";

const ENGINES = {
  ollama: {
    start: fakeOllama,
    piece: (value) => `${JSON.stringify(value)}\n`,
    begun: { message: { content: "Half a" } },
    finished: (content) => ({ message: { content }, done: true }),
    ended: (reason) => ({ message: { content: "" }, done: true, done_reason: reason }),
    outages: ["unload"],
  },
  openai: {
    start: fakeOpenAi,
    piece: (value) => `data: ${JSON.stringify(value)}\n\n`,
    begun: { choices: [{ delta: { content: "Half a" } }] },
    finished: (content) => ({ choices: [{ delta: { content }, finish_reason: "stop" }] }),
    ended: (reason) => ({ choices: [{ delta: {}, finish_reason: reason }] }),
    outages: ["abort", "error", "insufficient_system_resource"],
  },
};

describe.each(Object.keys(ENGINES))("%s", (engine) => {
  const { start, piece, begun, finished, ended, outages } = ENGINES[engine];
  const begin = (response) => response.writeHead(200, { "content-type": "text/event-stream" }).write(piece(begun));
  const FAULTS = {
    429: (response) => response.writeHead(429).end("slow down"),
    500: (response) => response.writeHead(500).end('{"error":"out of memory"}'),
    503: (response) => response.writeHead(503).end("<html>busy</html>"),
    "a dropped connection": (response) => response.destroy(),
    "a connection dropped in mid-stream": (response) => begin(response) | setTimeout(() => response.destroy(), 20),
    "a stream that just ends": (response) => begin(response) | response.end(),
    "an error inside a 200 stream": (response) => begin(response) | response.end(piece({ error: "runner died" })),
    "a hang": begin,
    ...Object.fromEntries(
      outages.map((reason) => [
        `an end by ${reason}`,
        (response) => begin(response) | response.end(piece(ended(reason))),
      ]),
    ),
  };

  async function attempt(server, options = {}) {
    vi.stubEnv("OLLAMA_HOST", server.url);
    const said = [];
    const { out = join(folderWith(), "run"), retryPausesMs = [10, 20] } = options;
    const progress = { say: (message) => said.push(message), start: () => ({ advance() {}, finish() {} }) };
    const subject = {
      model: `${engine}:mira`,
      baseUrl: server.url,
      userModel: "script",
      openModel: (name, settings) => openModel(name, { ...settings, retryPausesMs }),
    };
    const error = await run({ config: false, ...subject, languages: ["en"], turns: 4, timeout: 1, out, progress }).then(
      () => undefined,
      (fault) => fault,
    );
    return { error, out, said: said.join("\n"), messages: [...exportRun(out)][0]?.messages };
  }
  const clean = async () => (await attempt(await start())).messages;
  const from = (first, last, fault) => (_body, response, count) => count >= first && count <= last && [fault(response)];

  test.each(Object.keys(FAULTS))("%s is tried again and changes no transcript", async (name) => {
    const { error, messages, said } = await attempt(await start({ intercept: from(3, 3, FAULTS[name]) }));
    expect(error).toBeUndefined();
    expect(said).toContain("Trying again");
    expect(messages).toEqual(await clean());
  });

  test.each(Object.keys(FAULTS))("%s that lasts stops the run, becomes no reply and can be resumed", async (name) => {
    const server = await start({ intercept: from(3, 4, FAULTS[name]) });
    const { error, messages, out } = await attempt(server, { retryPausesMs: [10] });
    const whole = await clean();
    expect(error.name).toBe("BenchError");
    expect(messages).toEqual(whole.slice(0, 4));
    expect((await attempt(server, { out })).messages).toEqual(whole);
  });

  test.each(["429", "503", "a dropped connection"])("%s at the first contact changes no identity", async (name) => {
    const server = await start();
    vi.stubEnv("OLLAMA_HOST", server.url);
    const settings = {
      baseUrl: server.url,
      contextSize: 4096,
      timeoutSeconds: 30,
      progress: SILENT,
      retryPausesMs: [10],
    };
    const identify = async () => (await openModel(`${engine}:mira`, settings)).identity;
    const undisturbed = await identify();
    server.faults.push(FAULTS[name]);
    expect(await identify()).toEqual(undisturbed);
    server.faults.push(FAULTS[name], FAULTS[name]);
    await expect(identify()).rejects.toThrow(/failed .* Start it/);
  });

  test("a reply whose bytes arrive one by one keeps its characters", async () => {
    const bytes = Buffer.from(piece(finished("Grüß dich 🙂")));
    const trickle = async (response) => {
      response.writeHead(200, { "content-type": "text/event-stream" });
      for (const byte of bytes) await new Promise((sent) => response.write(Buffer.of(byte), () => setTimeout(sent)));
      response.end();
    };
    const { messages } = await attempt(await start({ intercept: from(1, 1, trickle) }));
    expect(JSON.stringify(messages[1])).toContain("Grüß dich 🙂");
  });

  test("a wait that the server asks for is kept, and uses up no try", async () => {
    const arrivals = [];
    const busy = (response) => arrivals.push(Date.now()) && response.writeHead(429, { "retry-after": "0.2" }).end();
    const { error, said, messages } = await attempt(await start({ intercept: from(2, 5, busy) }));
    expect(error).toBeUndefined();
    expect(said.match(/Trying again in 0.2 s/g)).toHaveLength(4);
    expect(arrivals[3] - arrivals[0]).toBeGreaterThan(550);
    expect(messages).toEqual(await clean());
  });

  test.each([
    ["3600", "asks for a wait of 60 minutes"],
    ["Fri, 01 Jan 2100 00:00:00 GMT", "asks for a wait of"],
    ["0.001", "HTTP 429"],
  ])("a server that keeps answering Retry-After: %s stops the run", async (wait, cause) => {
    const busy = (response) => response.writeHead(429, { "retry-after": wait }).end();
    expect((await attempt(await start({ intercept: from(2, 99, busy) }))).error.message).toContain(cause);
  });

  test("a restart is waited out", async () => {
    const restart = () => {
      const { port } = server.server.address();
      server.stop();
      setTimeout(() => server.server.listen(port, "127.0.0.1"), 100);
    };
    const server = await start({ intercept: from(2, 2, restart) });
    expect((await attempt(server, { retryPausesMs: [10, 300, 3000] })).messages).toEqual(await clean());
  });

  test("a model that is replaced under its name stops the run before any of its replies is kept", async () => {
    const replace = (response) => {
      server.digest = "def456";
      response.destroy();
    };
    const server = await start({ intercept: from(3, 3, replace) });
    const { error, messages } = await attempt(server);
    expect(error.message).toContain("replaced");
    expect(messages).toHaveLength(4);
  });

  test("no request goes anywhere but the configured server, whatever it redirects to", async () => {
    const elsewhere = await serve((_request, response) => response.end("{}"));
    const server = await start({
      intercept: from(4, 4, (response) => response.writeHead(307, { location: elsewhere.url }).end()),
    });
    const ports = new Set();
    const watch = ({ socket }) =>
      socket.once("connect", () => ports.add(`http://${socket.remoteAddress}:${socket.remotePort}`));
    const watchRequest = ({ request }) => ports.add(`${request.origin}`);
    subscribe("net.client.socket", watch);
    subscribe("undici:request:create", watchRequest);
    onTestFinished(() => {
      unsubscribe("net.client.socket", watch);
      unsubscribe("undici:request:create", watchRequest);
    });
    const { error, out } = await attempt(server);
    expect(error.message).toContain("307");
    expect((await attempt(server, { out })).error).toBeUndefined();
    expect([...ports]).toEqual([server.url]);
  });
});
