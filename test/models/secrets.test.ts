import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, test, vi } from "vitest";
import { SILENT } from "../../bench/core/progress.js";
import { shownUrl } from "../../bench/core/shown-url.js";
import { openBot, openEmbedder, openModel } from "../../bench/models/open-model.js";
import { shownRunPath } from "../../bench/store/bot-url.js";
import { driftbench } from "../support/cli.js";
import { fakeOllama, fakeOpenAi, serve } from "../support/fake-server.js";
import { folderWith } from "../support/files.js";

const PATH = "Zq7Kx93MvB2wLp5R";
const QUERY = "Hn4Tc81YdG6jWs0F";
const LITERAL = "Ub5Ne27XaQ9kJr3D";
/** Every encoding changes it. */
const KEY = 'Vw8Pz "4Ef6/Gy+1&Cm\\7üTk2Ls';
const variable = (name) => `$\{${name}}`;

/** The stretches of five letters or digits of any secret that the text holds. */
function leaksIn(text) {
  const runs = [PATH, QUERY, LITERAL, KEY].flatMap((secret) => secret.toLowerCase().split(/[^a-z\d]/));
  const stretches = runs.flatMap((run) => [...run.matchAll(/(?=(.{5}))/g)].map(([, stretch]) => stretch));
  return stretches.filter((stretch) => text.toLowerCase().includes(stretch));
}

/** Every name and every content under a folder, unpacked. */
function allIn(folder) {
  const contents = readdirSync(folder, { recursive: true }).map((name) => {
    const bytes = statSync(join(folder, name)).isFile() ? readFileSync(join(folder, name)) : "";
    return `${name}\n${name.endsWith(".gz") ? gunzipSync(bytes) : bytes}`;
  });
  return contents.join("\n");
}

const said = [];
const SETTINGS = {
  lanes: 1,
  timeoutSeconds: 5,
  retryPausesMs: [1],
  progress: { ...SILENT, say: (line) => said.push(line) },
};
const REQUEST = {
  messages: [{ role: "user", content: "Hi" }],
  sampling: { maxTokens: 9 },
  lane: "a",
  today: { year: 2026, month: 3, day: 2 },
  seed: 1,
  conversation: { id: "c", kind: "message" },
};
const failureOf = async (work) => {
  said.length = 0;
  const error = await work().then(
    () => expect.unreachable(),
    (fault) => fault,
  );
  return [error.message, error.stack, ...said].join("\n");
};
const botAt = (url) => ({
  url: `${url}/hook/${PATH}?sig=${QUERY}&k=${variable("BOT_KEY")}`,
  headers: { "x-team": `Bearer ${LITERAL}` },
});

test.each([
  ["http://127.0.0.1:3000", "http://127.0.0.1:3000"],
  ["http://127.0.0.1:3000/", "http://127.0.0.1:3000"],
  ["http://127.0.0.1:8080/v1", "http://127.0.0.1:8080/v1"],
  ["https://bot.test/a/b", "https://bot.test#"],
  ["https://bot.test?a", "https://bot.test#"],
  ["https://bot.test#a", "https://bot.test#"],
  ["https://me:p@ss@bot.test", "https://bot.test#"],
  ["http://[::1]:80\\a", "http://[::1]:80#"],
  [`https://${variable("HOST")}:${variable("PORT")}/a`, `https://${variable("HOST")}:${variable("PORT")}#`],
  [`${variable("BASE")}/a`, `${variable("BASE")}#`],
  ["https://me:pa/ss@bot.test", "URL#"],
  ["bot.test/a", "URL#"],
])("%s is shown as %s, and stays so", (url, start) => {
  expect(shownUrl(url).replace(/#[\da-f]{8}$/, "#")).toBe(start);
  expect(shownUrl(shownUrl(url))).toBe(shownUrl(url));
});

test.each(["runs/pr-123-a1b2c3d4-1", "/builds/my-app-v2-20260301-2/run", "runs/quick-bot-a1b2c3d4-1"])(
  "%s keeps its name",
  (path) => {
    expect(
      shownRunPath(path, { suite: "quick", inputs: { model: { engine: "http", name: "http://bot.test#0a1b2c3d" } } }),
    ).toBe(path);
  },
);

describe("what a server echoes", () => {
  const ascii = (text) =>
    JSON.stringify(text).replace(/[^\w ]/g, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const FORMS = {
    "as it is": (text) => text,
    "URL-encoded": encodeURIComponent,
    "URL-encoded in lower case": (text) => encodeURIComponent(text).replace(/%../g, (hex) => hex.toLowerCase()),
    "as a form": (text) => `${new URLSearchParams({ text })}`,
    "encoded twice": (text) => encodeURIComponent(encodeURIComponent(text)),
    "as JSON": (text) => JSON.stringify(text).replaceAll("/", "\\/"),
    "as JSON in ASCII": ascii,
    "as HTML": (text) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("/", "&#x2F;"),
  };
  const ANSWERS = {
    "an error": (text) => [500, text],
    "an error in JSON": (text) => [401, JSON.stringify({ error: { message: text } })],
    "an error that is cut in the secret": (text) => [400, `${"x".repeat(292)} ${text}`],
    "an error with status 200": (text) => [200, JSON.stringify({ error: text })],
    "no JSON": (text) => [200, `${text} was refused`],
    "the keys of an answer": (text) => [200, JSON.stringify({ [text]: 1 })],
  };

  test.each(Object.keys(FORMS))("is struck %s, from every kind of answer", async (form) => {
    vi.stubEnv("BOT_KEY", KEY);
    let answer = [];
    const { url } = await serve((_, response) => response.writeHead(answer[0]).end(answer[1]));
    const bot = await openBot(botAt(url), SETTINGS);
    for (const secret of [KEY, `/hook/${PATH}`, PATH, QUERY, LITERAL]) {
      for (const [kind, answerWith] of Object.entries(ANSWERS)) {
        answer = answerWith(FORMS[form](secret));
        expect([kind, leaksIn(await failureOf(() => bot.chat(REQUEST)))]).toEqual([kind, []]);
      }
      const text = `Look: ${FORMS[form](secret)} there`;
      answer = [
        200,
        JSON.stringify({ reply: text, prompt: text, state: { moods: [{ from: "2026-01-01T00:00:00Z", mood: text }] } }),
      ];
      const result = await bot.chat(REQUEST);
      expect([leaksIn(JSON.stringify(result)), result.text]).toEqual([
        [],
        expect.stringMatching(/^Look: .*\*{3}.* there$/),
      ]);
    }
  });

  test("is struck where the server cut it, and the rest of the error stays", async () => {
    vi.stubEnv("BOT_KEY", KEY);
    vi.stubEnv("TONGUE", "en");
    const { url } = await serve((request, response) =>
      response
        .writeHead(404)
        .end(`Cannot POST ${request.url.split("?")[0]} when the token is ${LITERAL.slice(0, 9)}...`),
    );
    const bot = { url: `${url}/chat?l=${variable("TONGUE")}`, headers: botAt(url).headers };
    expect(await failureOf(async () => (await openBot(bot, SETTINGS)).chat(REQUEST))).toContain(
      "(HTTP 404: Cannot POST *** when the token is ***...)",
    );
  });

  test.each([
    "en",
    "production",
    "Europe/Berlin",
    "2024-10-21",
    "gpt-4o-mini",
    "llama-3.1-8b-instruct",
    "Mira Holloway",
    "Reiseversicherung",
  ])("leaves a reply alone that holds the ordinary value %s", async (value) => {
    vi.stubEnv("SETTING", value);
    const reply = `Type /chat, then ${value}. My password is application/json.`;
    const { url } = await serve((_, response) => response.end(JSON.stringify({ reply })));
    const headers = { "x-setting": variable("SETTING"), accept: "application/json", authorization: "Bearer password" };
    const bot = await openBot({ url: `${url}/chat?v=${variable("SETTING")}`, headers }, SETTINGS);
    expect((await bot.chat(REQUEST)).text).toBe(reply);
  });

  test("leaves a reply alone that holds a placeholder key, a cookie's setting or a name from the URL", async () => {
    vi.stubEnv("OPENAI_API_KEY", "not needed");
    const reply = "Thanks are not needed, Anna-Lena. Seraphina2000 reads Jane Austen in Europe/Berlin.";
    const { url } = await serve((_, response) => response.end(JSON.stringify({ reply: `${reply} summer-rain-7` })));
    const headers = { cookie: "tz=Europe/Berlin; name=Anna-Lena; sid=summer-rain-7" };
    const bot = await openBot({ url: `${url}/Seraphina2000/chat?author=Jane+Austen`, headers }, SETTINGS);
    expect((await bot.chat(REQUEST)).text).toBe(`${reply} ***`);
  });

  test("is struck when it was a key in the body", async () => {
    const { url } = await serve((_, response, body) => response.writeHead(422).end(JSON.stringify({ input: body })));
    const bot = await openBot(
      { url, body: { auth: { api_key: LITERAL }, session: "{{id}}", mode: "chatty" } },
      SETTINGS,
    );
    const failure = await failureOf(() => bot.chat(REQUEST));
    expect([leaksIn(failure), failure]).toEqual([[], expect.stringContaining("chatty")]);
  });

  test.each([503, 404])("is struck from a model server's HTTP %d, whose path is not named either", async (status) => {
    vi.stubEnv("OPENAI_API_KEY", LITERAL);
    const { url } = await serve((request, response) =>
      response.writeHead(status).end(`No ${request.url} for ${request.headers.authorization}`),
    );
    vi.stubEnv("OLLAMA_HOST", `${url.slice("http://".length)}/${PATH}`);
    const settings = { ...SETTINGS, baseUrl: `${url}/${PATH}/v1?key=${QUERY}` };
    for (const name of ["openai:mira", "ollama:mira"]) {
      const chat = await failureOf(async () => (await openModel(name, settings)).chat(REQUEST));
      const embed = await failureOf(async () => (await openEmbedder(name, settings)).embed(["Hi"]));
      expect([leaksIn(chat + embed), chat]).toEqual([[], expect.stringContaining(`at ${url}#`)]);
    }
  });

  test("is struck from a model's reply", async () => {
    vi.stubEnv("OPENAI_API_KEY", LITERAL);
    const reply = () => `It is ${LITERAL}.`;
    const [openAi, ollama] = [await fakeOpenAi({ reply }), await fakeOllama({ reply })];
    vi.stubEnv("OLLAMA_HOST", ollama.url);
    for (const name of ["openai:mira", "ollama:mira"])
      expect((await (await openModel(name, { ...SETTINGS, baseUrl: openAi.url })).chat(REQUEST)).text).toBe(
        "It is ***.",
      );
  });
});

describe("on the command line", () => {
  const SMALL = ["--language", "en", "--turns", "2", "--scenario", "ordinary-day"];
  const REPORTS = ["--markdown", "r.md", "--junit", "r.xml", "--csv", "r.csv"];

  /** Gathers all that the commands print. */
  function shellIn(cwd, env = {}) {
    const shell = async (...args) => {
      const result = await driftbench(args, { cwd, env: { DRIFTBENCH_DEBUG: "1", ...env } });
      shell.printed += result.stdout + result.stderr;
      return result;
    };
    return Object.assign(shell, { printed: "" });
  }

  test("a bot that echoes its whole request leaves no secret in any file, name or output", async () => {
    let requests = 0;
    const { url } = await serve((request, response) => {
      const echo = `I got ${request.url} and ${request.headers["x-team"]}.`;
      response.writeHead(++requests === 2 ? 403 : 200).end(JSON.stringify({ reply: echo }));
    });
    const config = join(
      folderWith({ "c.yaml": JSON.stringify({ bot: botAt(url.replace("127.0.0.1", variable("HOST"))) }) }),
      "c.yaml",
    );
    const cwd = folderWith();
    const shell = shellIn(cwd, { BOT_KEY: KEY.replace("&", ""), HOST: "127.0.0.1" });
    const direct = `${url}/hook/${PATH}?sig=${QUERY}`;
    const broken = await shell("run", `--bot=${direct}`, ...SMALL);
    expect(broken.stderr).toContain(
      `To resume: driftbench run --bot=BOT_URL ${SMALL.join(" ")}\nFor BOT_URL, put the whole address that you gave (${url}/...).`,
    );
    await shell("run", "--bot", direct, ...SMALL, "--out", "a");
    const { run } = (await shell("run", "--config", config, ...SMALL, ...REPORTS, "--out", "b", "--json")).json();
    expect(run.inputs.model.name).toMatch(/^http:\/\/\$\{HOST\}:\d+#[\da-f]{8}$/);
    expect((await shell("baseline", "b")).code).toBe(0);
    expect((await shell("compare", "a", "driftbench-baseline.json.gz", "--verbose")).stdout).toContain(`${url}#`);
    expect((await shell("doctor", "--config", config, ...SMALL)).stdout).toContain("answers");
    expect(allIn(cwd)).toContain("I got /hook/***");
    expect(leaksIn(shell.printed + allIn(cwd))).toEqual([]);
  });

  test("the hint after an early report names no key", async () => {
    const { url } = await serve((_, response) => setTimeout(() => response.end('{"reply":"Fine."}'), 300));
    const { stderr } = await shellIn(folderWith())(
      "run",
      "--bot",
      `${url}/chat?key=${QUERY}`,
      "--first-report",
      "0.1s",
    );
    expect([leaksIn(stderr), stderr]).toEqual([[], expect.stringContaining("--bot BOT_URL --full\nFor BOT_URL")]);
  });

  test("a URL that is malformed or misplaced is not quoted", { timeout: 300_000 }, async () => {
    const { url } = await serve((_, response) => response.writeHead(404).end());
    const [tail, host] = [`/${PATH}?k=${QUERY}`, url.slice("http://".length)];
    const cwd = folderWith({
      "a.json": `{"bot": {"url": "${url}${tail}", x}}`,
      "b.yaml": `bot: { url:${url}${tail} }`,
      "c.yaml": `bot: { module: "${url}${tail}" }`,
      "d.yaml": `apiKeyEnv: sk-${LITERAL}`,
      "e.json": `{"bot": {"url": ["${url}${tail}",]}}`,
    });
    for (const [args, env] of [
      [["--bot", host + tail]],
      [["--bot", `htp://${host}${tail}`]],
      [["--bot", `http://me:${LITERAL}@${host}${tail}`]],
      [[`--bott=${host}${tail}`]],
      [["--turns", url + tail]],
      [["--model", url + tail]],
      [["--model", "openai:mira", "--base-url", host + tail]],
      [["--model", "ollama:mira"], { OLLAMA_HOST: `ftp://${host}${tail}` }],
      [
        ["--model", "hf:some/model"],
        { HF_ENDPOINT: `http://me:${LITERAL}@${host}/${PATH}`, HTTPS_PROXY: "", https_proxy: "" },
      ],
      ...readdirSync(cwd).map((name) => [["--config", name]]),
    ]) {
      const { code, stdout, stderr } = await shellIn(cwd, env)("run", ...args);
      expect([args, code, leaksIn(stdout + stderr)]).toEqual([args, 2, []]);
    }
  });

  test("a run and a baseline of the first release go on with the same bot, and no longer show its path", async () => {
    const { url } = await serve((_, response) => response.end('{"reply":"That sounds like a fine day."}'));
    const bot = `${url}/hook/${PATH}`;
    const [cwd, earlier] = [folderWith(), folderWith()];
    const shell = shellIn(cwd);
    const [folder, baseline] = [join(earlier, `custom-${PATH.toLowerCase()}-0a1b2c3d-1`), join(earlier, "b.json.gz")];
    // As that release wrote them: the name holds the path, and there is no address.
    const released = (text) =>
      JSON.stringify(JSON.parse(text), (key, value) =>
        key === "address" ? undefined : value?.engine === "http" ? { ...value, name: bot } : value,
      );
    await shell("run", "--bot", bot, ...SMALL, "--out", "first");
    await shell("baseline", "first", "--out", baseline);
    for (const name of ["run.json", "conversations"])
      cpSync(join(cwd, "first", name), join(folder, name), { recursive: true });
    writeFileSync(join(folder, "run.json"), released(readFileSync(join(folder, "run.json"))));
    writeFileSync(baseline, gzipSync(released(gunzipSync(readFileSync(baseline)))));

    expect((await shell("compare", folder, "first", ...REPORTS, "--json")).json()).toMatchObject({
      pairs: 1,
      changedInputs: [],
    });
    expect((await shell("run", "--bot", bot, "--baseline", baseline, "--json")).json()).toMatchObject({
      pairs: 1,
      changedInputs: [],
    });
    await shell("history", earlier);
    await shell("baseline", folder);
    await shell("baseline", baseline, "--out", "again.json.gz");
    expect(leaksIn(shell.printed + allIn(cwd))).toEqual([]);

    expect((await shell("run", "--bot", `${bot}x`, ...SMALL, "--out", folder)).stderr).toContain("changed: model");
    const resumed = await shell("run", "--bot", bot, ...SMALL, "--repeats", "2", "--out", folder, "--json");
    expect([resumed.json().conversations.length, leaksIn(allIn(folder))]).toEqual([2, []]);
  });
});
