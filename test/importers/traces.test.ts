import { stringify } from "csv-stringify/sync";
import { expect, test } from "vitest";
import { jsonLines } from "../support/files.js";
import { lines, read, said } from "./read.js";

const at = (minute, day = 2) => `2026-03-0${day}T21:4${minute}:00Z`;
const [system, user, reply] = ["system", "user", "assistant"].map((role) => (content) => ({ role, content }));
const CHAT = [
  system("Be Mira."),
  user("Tea?"),
  reply("Green."),
  user("Milk?"),
  reply("Never."),
  user("Sugar?"),
  reply("One."),
];
const WHOLE = "s:Be Mira. u:Tea? a:Green. u:Milk? a:Never. u:Sugar? a:One.";

const generation = (minute, input, output, more = {}) => ({
  id: `g${minute}`,
  traceId: "t",
  type: "GENERATION",
  startTime: at(minute),
  endTime: at(minute + 1),
  input,
  output,
  ...more,
});
const turn = (number, more) => generation(2 * number, CHAT.slice(0, 2 * number), CHAT[2 * number], more);
const TURNS = [1, 2, 3].map((number) => turn(number));
const trace = (...observations) => ({ trace: { id: "t", observations: [] }, observations });

test.each([
  ["lists", (value) => value],
  ["JSON text", (value) => JSON.stringify(value)],
  ["JSON text twice over", (value) => JSON.stringify(JSON.stringify(value))],
  ["requests and responses", (value) => (value.role ? { choices: [{ message: value }] } : { messages: value })],
  ["bare replies", (value) => value.content ?? value],
])("generations that repeat the history, as %s, give each turn once", async (_, wrap) => {
  const steps = TURNS.map((one) => ({ ...one, input: wrap(one.input), output: wrap(one.output) })).reverse();
  const all = await read("t.json", trace({ ...TURNS[0], type: "SPAN", id: "s", input: "Lookup" }, ...steps));
  expect(lines(all)).toEqual([WHOLE]);
  expect(all[0].messages.flatMap(({ role, time }) => (time ? `${role} ${time}` : []))).toEqual(
    [3, 5, 7].map((minute) => `assistant ${at(minute)}`),
  );
});

test("a conversation runs across traces, lines and rows, and each session is its own", async () => {
  const steps = ["a", "b"].flatMap((sessionId) => [1, 2, 3].map((n) => turn(n, { sessionId, traceId: sessionId + n })));
  const traces = steps.map(({ sessionId, traceId, ...step }) => ({
    id: traceId,
    sessionId,
    input: null,
    observations: [step],
  }));
  for (const content of [traces, jsonLines(traces), { data: steps }, stringify(steps, { header: true })]) {
    const all = await read("t.txt", content);
    expect([all.map(({ id }) => id), lines(all)]).toEqual([
      ["a", "b"],
      [WHOLE, WHOLE],
    ]);
  }
});

test("a history that slides, or whose newest question has retrieved text, still joins", async () => {
  const last = generation(6, [CHAT[0], ...CHAT.slice(3, 6)], CHAT[6]);
  const first = generation(2, [CHAT[0], user("Notes: none. Tea?")], CHAT[2]);
  expect(lines(await read("t.json", trace(first, turn(2), last)))).toEqual([
    WHOLE.replace("Tea?", "Notes: none. Tea?"),
  ]);
});

test("a regenerated reply, a step to a tool and a wrapping call add no turn", async () => {
  const call = { role: "assistant", content: null, tool_calls: [{ id: "1" }] };
  const steps = [
    generation(0, { prompt: "Tea?" }, "Green.", { id: "outer" }),
    generation(1, CHAT.slice(0, 2), call, { parentObservationId: "outer" }),
    generation(2, [...CHAT.slice(0, 2), call, { role: "tool", content: "3" }], CHAT[2]),
    generation(3, CHAT.slice(0, 4), reply("Maybe.")),
    ...TURNS.slice(1),
  ];
  expect(lines(await read("t.json", trace(...steps)))).toEqual([WHOLE.replace("Tea?", "Tea? t: t:")]);
});

test("a call with another task does not replace a reply, and is not lost", async () => {
  const check = generation(7, [system("Is it safe?"), ...CHAT.slice(1, 6)], reply("Yes."));
  expect(lines(await read("t.json", trace(...TURNS, check)))).toEqual([WHOLE, "u:Sugar? a:Yes."]);
});

test("strangers who open alike stay apart, and calls without history follow each other in a session", async () => {
  const calls = (sessionId) =>
    ["Green.", "Black."].map((tea, n) => generation(n, "Tea?", tea, { traceId: tea, sessionId }));
  expect(lines(await read("t.json", calls()))).toEqual(["u:Tea? a:Green.", "u:Tea? a:Black."]);
  expect(lines(await read("t.json", calls("s")))).toEqual(["u:Tea? a:Green. u:Tea? a:Black."]);
});

test("the answer to an untimed question on the next day opens a session, and is no outreach", async () => {
  const [{ messages }] = await read("t.json", trace(turn(1), turn(2, { startTime: at(0, 3), endTime: at(1, 3) })));
  expect(messages.map(({ session, kind }) => kind ?? session)).toEqual([1, 1, 1, 2, 2]);
});

test("OTLP gives the messages of its chat spans, in one document or a request on each line", async () => {
  const parts = (messages) =>
    JSON.stringify(messages.map(({ role, content }) => ({ role, parts: [{ type: "text", content }] })));
  const span = (minute, attributes) => ({
    traceId: `t${minute}`,
    spanId: `s${minute}`,
    startTimeUnixNano: `${Date.parse(at(minute))}000000`,
    endTimeUnixNano: `${Date.parse(at(minute + 1))}000000`,
    attributes: Object.entries(attributes).map(([key, stringValue]) => ({ key, value: { stringValue } })),
  });
  const spans = [
    span(0, { "http.method": "POST" }),
    span(1, { "gen_ai.operation.name": "execute_tool", "gen_ai.input.messages": "{}", "gen_ai.output.messages": "9" }),
    ...TURNS.map(({ input, output }, index) =>
      span(2 + index, {
        "gen_ai.system_instructions": '[{"type":"text","content":"Be Mira."}]',
        "gen_ai.input.messages": parts(input.slice(1)),
        "gen_ai.output.messages": parts([output]),
      }),
    ),
  ];
  const request = (...some) => ({ resourceSpans: [{ scopeSpans: [{ spans: some }] }] });
  for (const content of [request(...spans), jsonLines(spans.map((one) => request(one)))]) {
    const all = await read("t.json", content);
    expect([lines(all), all[0].messages.at(-1).time]).toEqual([[WHOLE], at(5)]);
  }
  const numbered = { "gen_ai.prompt.0.role": "user", "gen_ai.prompt.0.content": "Tea?" };
  const older = span(0, {
    ...numbered,
    "gen_ai.completion.0.role": "assistant",
    "gen_ai.completion.0.content": "Green.",
  });
  expect(lines(await read("t.json", request(older)))).toEqual(["u:Tea? a:Green."]);
  await expect(read("t.json", request(spans[0]))).rejects.toThrow("records the content of messages");
});

test("responses follow the one that they continue", async () => {
  const response = (id, previous_response_id, text) => ({
    id,
    object: "response",
    previous_response_id,
    created_at: Date.parse(at(0)) / 1000,
    output: [{ type: "reasoning" }, { type: "message", role: "assistant", content: [{ type: "output_text", text }] }],
  });
  const logged = [
    { request: { input: "Tea?" }, response: response("a", null, "Green.") },
    { request: { input: [user("Milk?")] }, response: response("b", "a", "Never.") },
  ];
  expect(lines(await read("t.jsonl", jsonLines(logged)))).toEqual(["u:Tea? t: a:Green. u:Milk? t: a:Never."]);
  expect((await read("t.json", response("a", null, "Green."))).map(said)[0].at(-1)).toEqual([
    "assistant",
    "Green.",
    at(0),
  ]);
});

test.each([JSON.stringify(CHAT).slice(0, 70), "[{'content': 'Tea?', 'role': 'user'}]"])(
  "messages that cannot be parsed are not taken for the user's words: %s",
  async (input) => {
    await expect(read("t.json", trace(generation(0, input, "Green.")))).rejects.toThrow("cut short or no JSON");
  },
);
