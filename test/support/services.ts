import { vi } from "vitest";
import { DEFAULT_SAMPLING } from "../../bench/core/model.js";
import { momentOf } from "../../bench/core/moment.js";
import { SILENT } from "../../bench/core/progress.js";
import { openModel } from "../../bench/models/open-model.js";
import { serve } from "./fake-server.js";

export const tokensIn = (messages) =>
  messages.reduce((total, { content }) => total + 4 + Math.ceil(content.length / 4), 3);

export const refuse = (response, message, status = 400) => [
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify({ error: { message } })),
];

/** A token an event, as real servers stream. `parts` are deltas, each with the `odds` of its rivals if it has any. */
export function stream(response, parts, { finish = "stop", usage } = {}) {
  const choices = parts.map(({ odds, ...delta }) => ({
    delta,
    logprobs: odds && {
      content: [
        {
          token: delta.content ?? delta.reasoning_content,
          top_logprobs: Object.entries(odds).map(([token, share]) => ({ token, logprob: Math.log(share) })),
        },
      ],
    },
  }));
  const events = [
    ...[...choices, { delta: {}, finish_reason: finish }].map((one) => ({ choices: [one] })),
    { choices: [], usage },
  ];
  response.writeHead(200, { "content-type": "text/event-stream" });
  return [response.end(`${events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("")}data: [DONE]\n\n`)];
}

export const wordsOf = (text, field = "content") => text.match(/\s*\S+/g).map((word) => ({ [field]: word }));

/** An OpenAI-compatible server that answers chats with `answer`, and has the `pages` that are given. */
export async function service(answer, pages = {}) {
  const chats = [];
  const server = await serve((request, response, body) => {
    if (request.url === "/v1/chat/completions") return chats.push(body) && answer(body, response);
    const page = pages[request.url];
    return page ? response.end(JSON.stringify(page)) : response.writeHead(404).end();
  });
  return { ...server, chats };
}

export function connect(name, { url }) {
  vi.stubEnv("OLLAMA_HOST", url);
  return openModel(name, { baseUrl: url, lanes: 1, timeoutSeconds: 30, retryPausesMs: [1], progress: SILENT });
}

export const asking = ({ sampling, ...rest } = {}) => ({
  messages: [
    { role: "system", content: "You are Mira." },
    { role: "user", content: "Hi" },
  ],
  sampling: { ...DEFAULT_SAMPLING, ...sampling },
  seed: 5,
  lane: "a",
  today: momentOf("2026-03-02T21:40", "Europe/Berlin"),
  ...rest,
});
