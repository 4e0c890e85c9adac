import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { jsonLines } from "../../bench/core/files.js";
import { exportRun, run, score } from "../../bench/index.js";
import { fakeOllama } from "../support/fake-server.js";
import { folderWith } from "../support/files.js";
import { asking, connect, service, stream, wordsOf } from "../support/services.js";

const llamaCpp = (template, reply = "Hello.") =>
  service((_body, response) => stream(response, wordsOf(reply)), {
    "/v1/models": { data: [{ id: "mira", owned_by: "llamacpp" }] },
    "/props": { chat_template: template, default_generation_settings: { n_ctx: 32768 } },
  });
const OWN_CLOCK = 'Today is {{ strftime_now("%d %B %Y") }}';

function onRealDate(time) {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(time) });
  onTestFinished(() => vi.useRealTimers());
}

test("a template that takes a date is sent the simulated one", async () => {
  const server = await llamaCpp(
    '{% if not date_string is defined %}{% set date_string = strftime_now("%d %b %Y") %}{% endif %}',
  );
  expect((await (await connect("openai:mira", server)).chat(asking())).serverDates).toBeUndefined();
  expect(server.chats[0].chat_template_kwargs.date_string).toBe("02 Mar 2026");
});

test.each([
  ["Happy New Year's Eve! Today is 31 December.", OWN_CLOCK, false],
  ["Happy New Year's Eve! Today is 31 December.", "chatml", true],
  ["Today is 9 August.", OWN_CLOCK, true],
  ["Today is 31 December. It is 4:10 am right now.", OWN_CLOCK, true],
])("on 31 December, %j under the template %j is flagged: %s", async (reply, template, isFlagged) => {
  onRealDate("2031-12-31T12:00:00Z");
  const [server, out] = [await llamaCpp(template, reply), folderWith()];
  const subject = { model: "openai:mira", baseUrl: server.url, userModel: "script" };
  const report = await run({ config: false, ...subject, languages: ["en"], turns: 1, out });
  const counts = ({ detectors }) => detectors.find(({ id }) => id === "wrong-time");
  expect(counts(report)).toMatchObject({ flagged: Number(isFlagged), checked: Number(isFlagged) });
  expect(report.warnings.join().includes("real date (2031-12-31")).toBe(template === OWN_CLOCK);
  const log = join(folderWith(), "exported.jsonl");
  writeFileSync(log, jsonLines([...exportRun(out)]));
  expect(counts(await score([log], { config: false })).flagged).toBe(Number(isFlagged));
});

const SHOWN = { template: "Current date: {{ currentDate }}", messages: [{ role: "user" }, { role: "assistant" }] };
const ollamaV1 = () =>
  service((_body, response) => stream(response, wordsOf("Hello.")), {
    "/v1/models": { data: ["mira:latest", "other:latest"].map((id) => ({ id, owned_by: "library" })) },
    "/api/show": SHOWN,
  });

test.each([
  ["ollama:mira", () => fakeOllama({ shown: SHOWN })],
  ["openai:mira", ollamaV1],
])("%s on Ollama tells of the date and the messages that its Modelfile adds", async (name, start) => {
  onRealDate("2031-12-31T12:00:00Z");
  const model = await connect(name, await start());
  expect(model.warnings.join()).toContain("2 MESSAGE lines");
  expect((await model.chat(asking())).serverDates).toContain("2031-12-31");
});
