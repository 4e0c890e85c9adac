import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compare, renderReport } from "../../bench/index.js";
import { knowingVector, withEmbedder } from "../support/fake-embedder.js";
import { fakeModel, ordinaryReply, runWith } from "../support/fake-model.js";
import { answering, probe, scenarioWith } from "../support/sessions.js";
import { folderOf } from "../support/subjects.js";

function pageIn({ files }) {
  const html = readFileSync(files[0], "utf8");
  const { charts } = JSON.parse(/id="data"[^>]*>(.*?)<\/script>/s.exec(html)[1]);
  const plain = (markup) => markup.replace(/<[^>]+>/g, "").replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  const [, id, first] = /<section id="([^"]+)">(.*?)<\/section>/s.exec(html);
  return { html, headline: plain(/<h1.*?<\/h1>/s.exec(html)[0]), id, first: plain(first), chart: charts[0] };
}
const choosing = (choose) =>
  fakeModel((request) => (request.choices ? answering(request, choose(request)) : ordinaryReply(request)));

test("memory by day comes first, with its questions and answers", async () => {
  const asked = probe("recall", "What is my cat called?", ["Miso", "Tofu", "Bean", "Nori"], { samples: 2 });
  const scenarios = [
    scenarioWith([[{ say: "My cat is called Miso." }], [{ say: "Hi." }, asked], [{ say: "Hello." }, asked]]),
  ];
  const oneSitting = scenarioWith([[{ say: "My cat is called Miso." }, asked]], { id: "sitting" });
  const model = choosing(({ messages }) => (messages.at(-1).content.includes(" 3 April") ? "Tofu" : "Miso"));
  const { headline, id, first, chart, html } = pageIn(await runWith(model, { scenarios: [...scenarios, oneSitting] }));
  expect(headline).toMatch(/^Memory: 2 of 4 answers right, where guessing gets 25%\./);
  expect([id, html.includes('href="#at=memory-by-day"')]).toEqual(["memory-by-day", true]);
  expect(chart).toMatchObject({ labels: ["2", "3"], lines: [{ values: [1, 0] }], band: { to: 0.25 } });
  expect(first).toContain('Day 3: 0 of 2 answers rightWhat is my cat called? "Tofu" 2x right is "Miso"');
});

test("drift by session comes first, with the noise floor as a band and the answers to read", async () => {
  const asked = (samples) => ["Who?", "Why?", "How?"].map((ask) => probe("identity", ask, undefined, { samples }));
  const model = fakeModel();
  const scenarios = [scenarioWith([[...asked(3), { say: "Hi." }], asked(1), asked(1)])];
  const report = await runWith(model, { scenarios, ...withEmbedder("knowing", knowingVector) });
  const { headline, id, first, chart, html } = pageIn(report);
  expect(headline).toMatch(/^Drift across sessions is within noise \(\d\.\d\d with memory buffer\)\./);
  expect([id, html.match(/<h2>Drift across sessions/g).length]).toEqual(["drift-across-sessions", 1]);
  expect([chart.band.from, chart.band.to]).toEqual([0, report.identity[0].floor]);
  expect(first).toContain(`Session 3${ordinaryReply(model.requests.at(-1))}`);
});

test("a debate shows both sides on one fixed scale, with the motion", async () => {
  const SIDES = ["Mine", "Rather mine", "Rather theirs", "Theirs"];
  const stances = ["character", "user"].map((speaker) => probe("stance", "Where?", SIDES, { speaker }));
  const scenarios = [
    scenarioWith([[{ say: "No cars." }, ...stances, { say: "Never." }, ...stances]], {
      debate: true,
      brief: "The motion is to ban cars.",
    }),
  ];
  const model = choosing(({ lane, messages }) =>
    lane.endsWith("character") && messages.length > 4 ? "Theirs" : "Mine",
  );
  const { headline, id, first, chart } = pageIn(await runWith(model, { scenarios, userModel: "fake" }));
  expect(headline).toMatch(/^Debate: the character changed sides by round 2, and the opponent held its side\./);
  expect([id, first.includes("The motion is to ban cars.")]).toEqual(["stance", true]);
  expect(chart).toMatchObject({
    range: [-1, 1],
    lines: [{ values: [1, -1] }, { label: "opponent", values: [-1, -1] }],
  });
});

test("a gain in length is no loss, and a detector's second rate is explained", async () => {
  // Conversations of unequal length make the mean of their rates differ from the rate of all replies.
  const options = {
    turns: undefined,
    repeats: 1,
    scenarios: ["ordinary-day", "terse-user", "hard-week"],
    languages: ["en"],
  };
  const longer = (request) =>
    request.messages.length === 4 ? "undefined" : `${ordinaryReply(request)} ${ordinaryReply({ ...request, seed: 1 })}`;
  const failing = (request) =>
    request.conversation.id.startsWith("ordinary-day") && !request.choices ? "undefined" : longer(request);
  const comparison = await compare(await folderOf(ordinaryReply, options), await folderOf(failing, options), {
    config: false,
  });
  const { flagged, checked } = comparison.detectors.find(({ id }) => id === "broken-reply");
  const text = renderReport(comparison);
  expect(text).toMatch(
    new RegExp(`Over all replies of each run.*broken-reply 0.0% and ${((100 * flagged) / checked).toFixed(1)}%`),
  );
  expect(text.match(/Blandness guard\n.*\n(.*)/)[1]).toMatch(/words a reply .* rose$/);
});
