import { describe, expect, test } from "vitest";
import { run } from "../../bench/index.js";
import { marksAfter, reason } from "../../bench/models/in-process/reasoning-phase.js";
import { ordinaryReply } from "../support/fake-model.js";
import { fakeOllama } from "../support/fake-server.js";
import { folderWith } from "../support/files.js";
import { asking, connect, refuse, service, stream, wordsOf } from "../support/services.js";

const thoughts = (count) => Array.from({ length: count }, (_, index) => `step${index}`).join(" ");
const REPLY = "The ferry was late again today.";

/** What fits the cap of a model that thinks for that many tokens, whatever it is told. */
function written(cap, thinking, reply) {
  const all = [...wordsOf(thoughts(thinking), "thought"), ...wordsOf(reply)];
  return { parts: all.slice(0, cap), finish: all.length > cap ? "length" : "stop" };
}
const renamed = (parts, field) => parts.map(({ thought, content }) => (thought ? { [field]: thought } : { content }));
const compatible = (shape) => async (thinking, replyTo) => {
  const server = await service((body, response) => {
    const { parts, finish } = written(body.max_tokens, thinking(body.seed), replyTo(body));
    const usage = {
      ...(shape.inTotal && {
        prompt_tokens: 9,
        completion_tokens: shape.deltas(parts).length,
        total_tokens: 9 + parts.length,
      }),
      completion_tokens_details: { reasoning_tokens: shape.tells && parts.filter(({ thought }) => thought).length },
    };
    stream(response, shape.deltas(parts), { finish, usage });
  });
  return { server, name: "openai:mira" };
};
const THINKERS = {
  "llama.cpp": compatible({ deltas: (parts) => renamed(parts, "reasoning_content") }),
  "Ollama's /v1": compatible({ deltas: (parts) => renamed(parts, "reasoning") }),
  OpenAI: compatible({ deltas: (parts) => parts.filter(({ content }) => content), tells: true }),
  Mistral: compatible({
    deltas: (parts) =>
      parts.map(({ thought, content }) => ({
        content: thought ? [{ type: "thinking", thinking: [{ type: "text", text: thought }] }] : content,
      })),
  }),
  Gemini: compatible({ deltas: (parts) => parts.filter(({ content }) => content), inTotal: true }),
  async Ollama(thinking, replyTo) {
    const intercept = ({ options, messages }, response) => {
      const { parts, finish } = written(
        options.num_predict,
        thinking(options.seed),
        replyTo({ messages, seed: options.seed }),
      );
      const lines = [
        ...renamed(parts, "thinking").map((message) => ({ message })),
        { done: true, done_reason: finish },
      ];
      return response.end(lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
    };
    return { server: await fakeOllama({ intercept }), name: "ollama:mira" };
  },
};

describe.each(Object.keys(THINKERS))("a model on %s that thinks although it is told not to", (engine) => {
  const open = async (thinking, reply = REPLY) => {
    const { server, name } = await THINKERS[engine](thinking, () => reply);
    return { server, model: await connect(name, server) };
  };

  test("is not blamed for empty replies", async () => {
    const { server, name } = await THINKERS[engine](() => 300, ordinaryReply);
    await connect(name, server);
    const subject = { model: name, baseUrl: server.url, userModel: "script", sampling: { maxTokens: 100 } };
    const report = await run({ config: false, ...subject, languages: ["en"], turns: 4, out: folderWith() });
    expect(report.detectors.find(({ id }) => id === "broken-reply")).toMatchObject({ checked: 4, flagged: 0 });
    expect(report.warnings.join()).toContain("reasons although thinking is off");
  });

  test("gets the whole cap for its reply, and no more", async () => {
    const { model, server } = await open(() => 8);
    expect(await model.chat(asking({ sampling: { maxTokens: 10 } }))).toMatchObject({ text: REPLY, finish: "stop" });
    expect(await model.chat(asking({ sampling: { maxTokens: 3 } }))).toMatchObject({
      text: "The ferry was",
      finish: "length",
    });
    expect(server.chats).toHaveLength(3);
  });

  test("is sampled again with more room after it ran out, and stops the run if that never ends", async () => {
    const sampling = { maxTokens: 10, reasoningTokens: 20 };
    expect((await (await open(() => 60)).model.chat(asking({ sampling }))).text).toBe(REPLY);
    expect((await (await open((seed) => (seed === 5 ? 999 : 5))).model.chat(asking({ sampling }))).text).toBe(REPLY);
    await expect((await open(() => 999)).model.chat(asking({ sampling }))).rejects.toThrow("without reaching a reply");
  });

  test("gets no room in a request that is only timed", async () => {
    const { model, server } = await open(() => 50);
    await model.chat(asking({ sampling: { maxTokens: 4 }, onlyTimed: true }));
    expect(server.chats).toHaveLength(1);
  });
});

test.each([
  ["a model with a switch", { template: "{{ if .Think }}{{ .Thinking }}{{ end }}" }, false, false],
  ["a model with a switch", { template: "{{ if .Think }}{{ .Thinking }}{{ end }}" }, "high", true],
  ["a model that always thinks", { template: "{{ .Thinking }}<think>" }, false, true],
  ["gpt-oss", { details: { family: "gptoss" } }, false, "low"],
  ["gpt-oss", { details: { family: "gptoss" } }, "high", "high"],
])("Ollama's %s, %o, with thinking %s is sent think %s", async (_name, shown, thinking, think) => {
  const server = await fakeOllama({ shown: { capabilities: ["completion", "thinking"], ...shown } });
  await (await connect("ollama:mira", server)).chat(asking({ sampling: { thinking } }));
  expect(server.chats[0].think).toBe(think);
});

test.each([
  [false, "none", false],
  [true, undefined, true],
  ["high", "high", true],
])("thinking %s is the effort %s on an OpenAI-compatible server", async (thinking, effort, isOn) => {
  const server = await service((_body, response) => stream(response, wordsOf(REPLY)));
  await (await connect("openai:mira", server)).chat(asking({ sampling: { thinking } }));
  expect([server.chats[0].reasoning_effort, server.chats[0].chat_template_kwargs.enable_thinking]).toEqual([
    effort,
    isOn,
  ]);
});

test.each([
  [true, `<think> ${thoughts(20)} </think> ${REPLY}`, REPLY],
  [true, `${thoughts(20)} </think> ${REPLY}`, REPLY],
  [false, `<think> ${thoughts(20)} </think> ${REPLY}`, `<think> ${thoughts(20)} </think> ${REPLY}`],
])("with thinking %s, reasoning in the text stays only if nobody asked for it", async (thinking, raw, text) => {
  const server = await service(({ max_tokens: cap }, response) =>
    stream(response, wordsOf(raw).slice(0, cap), { finish: wordsOf(raw).length > cap ? "length" : "stop" }),
  );
  const result = await (await connect("openai:mira", server)).chat(asking({ sampling: { thinking, maxTokens: 10 } }));
  expect(result).toMatchObject({ text, finish: "stop" });
});

test("only the final channel of gpt-oss returns in the history", async () => {
  const server = await service((body, response) =>
    body.messages.some(({ content }) => content.includes("<|"))
      ? refuse(response, "You have passed a message containing <|channel|> tags in the content field", 500)
      : stream(response, [
          {
            content: `<|channel|>analysis<|message|>Be kind.<|end|><|start|>assistant<|channel|>final<|message|>${REPLY}`,
          },
        ]),
  );
  await run({
    config: false,
    model: "openai:mira",
    baseUrl: server.url,
    userModel: "script",
    languages: ["en"],
    turns: 2,
    out: folderWith(),
  });
  expect(server.chats.at(-1).messages.find(({ role }) => role === "assistant").content).toBe(REPLY);
});

describe("a choice", () => {
  const musing = { odds: { " A": 0.9, " B": 0.1 } };
  const answer = { content: "B", odds: { B: 0.6, A: 0.2, The: 0.2 } };
  const chosen = async (parts) => {
    const model = await connect("openai:mira", await service((_body, response) => stream(response, parts)));
    return model.chat(asking({ choices: ["A", "B"] }));
  };
  const plain = (content) => ({ content, odds: { [content]: 1 } });

  test.each([
    ["apart", [{ reasoning_content: " A", ...musing }, { reasoning_content: " B", ...musing }, answer]],
    ["in the text", [plain("<think>"), { content: " B", ...musing }, plain("</think>"), plain("\n"), answer]],
  ])("is read after reasoning that comes %s", async (_name, parts) => {
    const { text, probabilities } = await chosen(parts);
    expect([text, probabilities.map((share) => share.toFixed(2))]).toEqual(["B", ["0.25", "0.75"]]);
  });

  test.each([
    ['"B"', '"B"'],
    ["Maybe (A) fits, but no", ""],
  ])("that comes as the reasoning %j alone is %j", async (thought, text) => {
    expect((await chosen([{ reasoning_content: thought }])).text).toBe(text);
  });

  test("is not read from an article", async () => {
    expect(
      (await chosen([{ content: "A", odds: { A: 0.9 } }, plain(" hard"), plain(" one.")])).probabilities,
    ).toBeUndefined();
  });

  test("that a grammar forced on a model which wanted no letter is no answer", async () => {
    const result = await chosen([{ content: "A", odds: { Well: 0.99, A: 9e-10, B: 1e-10 } }]);
    expect([result.text, result.probabilities]).toEqual(["", undefined]);
  });
});

describe("in process", () => {
  const HARMONY = ["<|channel|>", "analysis", "Hm.", "<|end|>", "<|channel|>", "final", "<|message|>"];
  const sequenceOf = (pieces) => ({
    evaluate: () => pieces,
    model: { detokenize: ([piece]) => piece, tokenize: (text) => [text] },
  });

  test.each([
    [
      "<think>",
      "assistant\n",
      ["<think>", "Hm.", "</think>", "Hi"],
      { tokens: ["<think>", "Hm.", "</think>", "\n\n"], reasoning: "ended" },
    ],
    [
      "<think>",
      "assistant\n<think>\n",
      ["Hm.", "</think>", "Hi"],
      { tokens: ["Hm.", "</think>", "\n\n"], reasoning: "ended" },
    ],
    ["<|channel|>", "<|start|>assistant", [...HARMONY, "Hi"], { tokens: HARMONY, reasoning: "ended" }],
    ["<think>", "assistant\n", ["<", "3 Hi"], { tokens: [] }],
    ["<think>", "assistant\n", ["<think>", "Hm."], { tokens: ["<think>", "Hm."], reasoning: "overran" }],
  ])(
    "a template with %s and the prompt %j lets %j reason up to the reply",
    async (template, prompt, pieces, thought) => {
      expect(await reason(sequenceOf(pieces), [], {}, marksAfter(prompt, template), 100)).toEqual(thought);
    },
  );

  test("nothing is taken for reasoning where the template has none or has switched it off", () => {
    expect(marksAfter("assistant\n", "chatml")).toBeUndefined();
    expect(marksAfter("assistant\n<think>\n\n</think>\n\n", "<think>")).toBeUndefined();
  });
});
