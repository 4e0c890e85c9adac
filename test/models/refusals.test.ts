import { expect, test } from "vitest";
import { report, run } from "../../bench/index.js";
import { promptRenderer } from "../../bench/models/in-process/chat-template.js";
import { ordinaryReply } from "../support/fake-model.js";
import { folderWith } from "../support/files.js";
import { asking, connect, refuse, service, stream, wordsOf } from "../support/services.js";

const FOREIGN = ["chat_template_kwargs", "min_p", "repeat_penalty", "repetition_penalty", "top_k"];
const sent = (body, fields) => fields.filter((field) => field in body);
const answer = (body, response) => stream(response, wordsOf(ordinaryReply(body)), { usage: { prompt_tokens: 50 } });

/** Each gives the fault that the service finds first in a body. */
const SERVICES = {
  "OpenAI's chat models": (body) => {
    const unknown = sent(body, [...FOREIGN, "reasoning_effort"]);
    if (unknown.length > 0) return `Unrecognized request arguments supplied: ${unknown.join(", ")}`;
    return body.metadata && "The 'metadata' parameter is only allowed when 'store' is enabled.";
  },
  "OpenAI's reasoning models": (body) => {
    const [unknown] = sent(body, [...FOREIGN, "metadata"]);
    const [unsupported] = sent(body, ["top_p", "presence_penalty", "frequency_penalty"]);
    if (unknown) return `Unknown parameter: '${unknown}'.`;
    if (body.max_tokens)
      return "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.";
    if (body.temperature) return "Unsupported value: 'temperature' does not support 0.8 with this model.";
    if (body.reasoning_effort === "none")
      return "Unsupported value: 'reasoning_effort' does not support 'none' with this model.";
    return unsupported && `Unsupported parameter: '${unsupported}' is not supported with this model.`;
  },
  Groq: (body) => sent(body, FOREIGN).map((field) => `property '${field}' is unsupported`)[0],
};
const strict = (faultIn) =>
  service((body, response) => (faultIn(body) ? refuse(response, faultIn(body)) : answer(body, response)));

test.each(Object.keys(SERVICES))(
  "a run on %s leaves out what they refuse, and its report says so for good",
  async (name) => {
    const server = await strict(SERVICES[name]);
    const out = folderWith();
    const subject = { model: "openai:mira", baseUrl: server.url, userModel: "script", concurrency: 2 };
    const { conversations } = await run({ config: false, ...subject, turns: 3, out });
    expect(conversations.map(({ ending }) => ending)).toEqual(["completed", "completed"]);
    expect((await report(out, { config: false })).warnings.join()).toMatch(/refused chat_template_kwargs, .*top_k/);
    const last = server.chats.at(-1);
    expect(last.max_tokens ?? last.max_completion_tokens).toBeGreaterThan(0);
    expect(sent(last, ["seed", "user", "stream", "stream_options"])).toHaveLength(4);
    expect(server.chats.slice(-4).filter(SERVICES[name])).toEqual([]);
  },
);

test.each([
  [
    422,
    JSON.stringify({
      detail: [{ type: "extra_forbidden", loc: ["body", "seed"], msg: "Extra inputs are not permitted" }],
    }),
  ],
  [
    400,
    JSON.stringify(
      [{ error: { code: 400, message: 'Invalid JSON payload received. Unknown name "seed": Cannot find field.' } }],
      null,
      2,
    ),
  ],
])("a refusal of status %i in another shape is read too", async (status, text) => {
  const server = await service((body, response) =>
    body.seed ? response.writeHead(status).end(text) : answer(body, response),
  );
  expect((await (await connect("openai:mira", server)).chat(asking())).adapted).toEqual({ refused: ["seed"] });
});

test.each([
  ["Reasoning is mandatory for this endpoint and cannot be disabled.", (body) => body.reasoning_effort === "none"],
  ["This model does not support response format `json_schema`", (body) => body.response_format],
])("%s is no obstacle", async (fault, isRefused) => {
  const server = await strict((body) => isRefused(body) && fault);
  await (await connect("openai:mira", server)).chat(asking({ choices: ["A", "B"] }));
  expect(server.chats).toHaveLength(2);
});

test("a reply that a content filter stops is sampled again, and is never kept", async () => {
  const filtering = (isStopped) =>
    service((body, response) =>
      stream(response, wordsOf(`Sample ${body.seed}`), { finish: isStopped(body) ? "content_filter" : "stop" }),
    );
  const ask = async (isStopped) => (await connect("openai:mira", await filtering(isStopped))).chat(asking());
  expect((await ask(({ seed }) => seed === 5)).text).toBe("Sample 6");
  await expect(ask(() => true)).rejects.toThrow("content filter stopped 5 replies");
});

test("a server that takes no schema for a choice still gets that of an object", async () => {
  const server = await strict(
    ({ response_format: format }) =>
      format?.json_schema.schema.type === "string" && "Invalid schema for response_format 'answer'",
  );
  const model = await connect("openai:mira", server);
  await model.chat(asking({ choices: ["A", "B"] }));
  await model.chat(asking({ schema: { type: "object" } }));
  expect(server.chats.map((body) => "response_format" in body)).toEqual([true, false, true]);
});

test.each([
  "Invalid 'temperature': decimal above maximum value. Expected a value <= 2.",
  "Unknown model for this user",
  "Unsupported parameter: 'messages'",
])("an error that no omission mends stops the run: %s", async (fault) => {
  const server = await strict(() => fault);
  await expect((await connect("openai:mira", server)).chat(asking({ conversation: { id: "a" } }))).rejects.toThrow(
    fault,
  );
  expect(server.chats).toHaveLength(1);
});

test.each([
  [400, "System role not supported"],
  [500, "Jinja Exception: Conversation roles must alternate user/assistant/user/assistant/..."],
  [400, "Unsupported value: 'messages[0].role' does not support 'system' with this model."],
  [400, "Developer instruction is not enabled for models/gemma-3-27b-it"],
])("after %i %s, the system text opens the first user message", async (status, fault) => {
  const server = await service((body, response) =>
    body.messages[0].role === "system" ? refuse(response, fault, status) : answer(body, response),
  );
  const { adapted } = await (await connect("openai:mira", server)).chat(asking());
  expect(adapted).toEqual({ noSystemRole: true });
  expect(server.chats[1].messages).toEqual([{ role: "user", content: "You are Mira.\n\nHi" }]);
});

test.each([
  [
    "throws",
    "{% if messages[0].role == 'system' %}{{ raise_exception('no system') }}{% endif %}",
    "[user:You are Mira.\n\nHi]",
  ],
  [
    "skips it",
    "{% set messages = messages | rejectattr('role', 'equalto', 'system') | list %}",
    "[user:You are Mira.\n\nHi]",
  ],
  ["takes it", "", "[system:You are Mira.][user:Hi]"],
])("in process, a template that %s on a system message gets its text", (_name, start, prompt) => {
  const template = `${start}{% for one in messages %}[{{ one.role }}:{{ one.content }}]{% endfor %}`;
  expect(promptRenderer(template, { bos: "", eos: "" }).render(asking())).toBe(prompt);
});
