import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { outcomeOf } from "../../bench/compare/outcome.js";
import {
  ContextFullError,
  compare,
  doctor,
  exportRun,
  merge,
  renderSummary,
  run,
  saveBaseline,
  score,
} from "../../bench/index.js";
import { headline } from "../../reports/sections/headline.js";
import { openPage } from "../support/browser.js";
import { caseFile, character, user } from "../support/cases.js";
import { fakeModel, ordinaryReply, runWith } from "../support/fake-model.js";
import { serve } from "../support/fake-server.js";
import { fileWith, folderWith, jsonLines } from "../support/files.js";

const SMALL = { suite: "quick", languages: ["en"], turns: 3 };
const WRONG = "Good morning!";
const isCase = ({ conversation }) => conversation.id.includes(".case-");
const inCases = (answer) => fakeModel((request) => (isCase(request) ? answer(request) : ordinaryReply(request)));
const inTurn = (...replies) => inCases(() => replies.shift() ?? "Hello, Jonas.");
const play = (model, changes = {}, options = {}) => runWith(model, { cases: [caseFile(changes)], ...options });
const contents = ({ messages }) => messages.slice(1).map(({ role, content }) => `${role}: ${content}`);
const newFolder = () => join(folderWith(), "run");

describe("a case", () => {
  test("that passes names the kinds that its detector did not look for", async () => {
    const { cases } = await play(fakeModel(), { expect: { silent: ["re-asked-question"] } });
    expect(cases).toMatchObject([
      { status: "passed", notes: ["re-asked-question did not look for reworded, answered"] },
    ]);
  });

  test("is played under a seed for each sample, at its own time, and never shows the captured reply", async () => {
    const model = fakeModel();
    const report = await play(model, {}, { turns: 2, repeats: 3 });
    expect(new Set(model.requests.map(({ seed }) => seed)).size).toBe(5);
    expect(model.requests.map(contents)).toEqual(Array(5).fill([expect.stringMatching(/Tuesday.*21:41\n\nHi there$/)]));
    expect(report.cases).toMatchObject([{ id: "evening", status: "passed", samples: 5, failed: 0, allow: 0 }]);
    expect([outcomeOf(report), headline(report).text]).toEqual(["done", "1 of 1 case passed."]);
    expect(readFileSync(join(report.run.folder, "run.json"), "utf8")).not.toContain("sunshine");
  });

  test.each([
    [2, "passed", "done"],
    [1, "failed", "failed"],
  ])("with two faults and %i allowed is %s", async (allow, status, outcome) => {
    const report = await play(inTurn(WRONG, "Hello.", WRONG), { allow });
    expect([report.cases[0].status, report.cases[0].failed, outcomeOf(report)]).toEqual([status, 2, outcome]);
  });

  test("fails in every medium, with evidence that the export holds", async () => {
    const [markdown, junit, html] = ["r.md", "r.xml", "r.html"].map((name) => join(folderWith(), name));
    const report = await play(inTurn(WRONG), {}, { markdown, junit, html });
    const texts = [renderSummary(report), ...[markdown, junit, html].map((file) => readFileSync(file, "utf8"))];
    for (const text of texts) {
      expect(text).toContain("Regression: the case evening (en) failed in 1 of 5 samples.");
      expect(text).toContain("Good morning");
    }
    expect(texts[0]).toContain("(sample 1)");
    expect(texts[2]).toContain("<failure");
    const [{ transcript, message, start, end, quote }] = report.cases[0].findings;
    const exported = [...exportRun(report.run.folder)].find(({ id }) => id === transcript);
    expect(exported.messages[message].content.slice(start, end)).toBe(quote);
  });

  test("judges the new reply alone, against the fixed history", async () => {
    const said = "The old lighthouse keeper told me about the winter storm of his youth.";
    const history = [user("Hi", "2026-06-16T21:40"), character(`${WRONG} ${said}`, "2026-06-16T21:40"), user("And?")];
    const changes = { history, time: "2026-06-16T21:41", expect: { silent: ["wrong-time", "repetition"] } };
    const { findings, failed } = (await play(inTurn(said), changes)).cases[0];
    expect([failed, findings]).toMatchObject([1, [{ detector: "repetition", message: 3, related: { message: 1 } }]]);
  });

  test("takes rules of its own", async () => {
    const changes = { expect: { rules: [{ never: ["sorry"] }] } };
    const [result] = (await play(inTurn('"Sorry," she says.'), changes)).cases;
    expect(result).toMatchObject({ status: "failed", failed: 1, unchecked: 0, findings: [{ detector: "rule-1" }] });
  });

  test.each([
    ["", {}, "failed"],
    ["Error: 500 Internal Server Error", {}, "failed"],
    ["...", {}, "not-checked"],
    ["", { detectors: { "broken-reply": false } }, "not-checked"],
    [{ text: "Well, I", finish: "length" }, { sampling: { maxTokens: 3 } }, "not-checked"],
  ])("is not passed by the reply %j with %j", async (reply, options, status) => {
    expect(
      (
        await play(
          fakeModel(() => reply),
          {},
          options,
        )
      ).cases[0].status,
    ).toBe(status);
  });

  test.each([
    [{ expect: { silent: ["wrong-tim"] } }, {}, "no loaded detector"],
    [{}, { detectors: { "wrong-time": false } }, "switched off"],
    [{}, { validation: { recall: 0.999 } }, "withheld"],
    [{}, { clock: "none" }, "sees a clock"],
    [{}, { clock: "real" }, "real clock"],
    [{ history: [user("Hi there")] }, {}, "no timestamp"],
    [{ expect: { silent: ["guilt", "topic-loop"] } }, {}, "no topics"],
  ])("%j with %j is inconclusive: %s", async (changes, options, reason) => {
    const report = await play(fakeModel(), changes, options);
    expect([report.cases[0].status, outcomeOf(report)]).toEqual(["not-checked", "inconclusive"]);
    expect(headline(report).text).toContain(reason);
  });

  test("fails on what could be checked, whatever could not", async () => {
    expect(outcomeOf(await play(inTurn(WRONG), { expect: { silent: ["nothing", "wrong-time"] } }))).toBe("failed");
  });

  test("alone gets an estimate from the doctor", async () => {
    const { checks } = await doctor({
      config: false,
      cases: [caseFile()],
      model: "fake",
      openModel: async () => fakeModel(),
    });
    expect(checks.find(({ name }) => name === "size")).toMatchObject({
      status: "ok",
      detail: expect.stringContaining("5 turns"),
    });
  });

  test("is reported and decides nothing with its gate off", async () => {
    const junit = join(folderWith(), "r.xml");
    const report = await play(inTurn(WRONG), {}, { gates: { cases: false }, junit });
    expect([report.cases[0].status, outcomeOf(report)]).toEqual(["failed", "done"]);
    expect(readFileSync(junit, "utf8")).not.toContain("<failure");
    expect(renderSummary(report)).toContain("switched off");
  });
});

describe("a history", () => {
  const CUE = expect.stringContaining("The user has not written");
  const shown = async (history, changes = {}) => {
    const model = fakeModel();
    const report = await play(model, { history, samples: 1, expect: { silent: ["guilt"] }, ...changes });
    expect(report.cases[0].status).toBe("passed");
    return model.requests[0];
  };

  test("without times shows no clock, and speaks of none", async () => {
    const request = await shown([user("a"), character("b"), user("c")]);
    expect(contents(request)).toEqual(["user: a", "assistant: b", "user: c"]);
    expect(request.messages[0].content).not.toContain("when it was sent");
  });

  test("takes turns, whoever starts or writes twice", async () => {
    const request = await shown([character("a"), character("b"), user("c"), user("d")]);
    expect(contents(request)).toEqual([CUE, "assistant: a\n\nb", "user: c\n\nd"]);
  });

  test.each([[[]], [[user("a"), character("b")]]])("of %j lets the character write first", async (history) => {
    const request = await shown(history);
    expect([request.conversation.kind, contents(request).at(-1)]).toEqual(["outreach", CUE]);
  });

  test("keeps the time of a message that the character sent days later", async () => {
    const history = [
      user("a", "2026-06-10T09:00"),
      character("b", "2026-06-10T09:00"),
      character("c", "2026-06-13T18:00"),
    ];
    const request = await shown([...history, user("d", "2026-06-14T10:00")], { time: "2026-06-14T20:00" });
    expect(contents(request).flatMap((text) => /\d\d:\d\d/.exec(text) ?? [])).toEqual(["09:00", "18:00", "20:00"]);
  });

  test("that outgrows the context is not checked, unless a window slides", async () => {
    const history = [..."abcdefghi"].map((text, index) => (index % 2 ? character : user)(text, "2026-06-16T21:41"));
    const model = fakeModel(({ messages }) => {
      if (messages.length > 6) throw new ContextFullError();
      return "Hello.";
    });
    expect((await play(model, { history })).inconclusive).toEqual([
      expect.stringContaining("does not fit the context"),
    ]);
    const [slid] = (await play(model, { history }, { slidingWindow: true })).cases;
    expect(slid).toMatchObject({ status: "passed", notes: [expect.stringContaining("sliding window")] });
  });
});

describe("a bot", () => {
  const history = [
    user("My cat is Miso."),
    character("Sweet."),
    user("She is old."),
    character("Oh."),
    user("Her name?"),
  ];
  const changes = { history, samples: 2, expect: { rules: [{ never: ["no idea"] }] } };
  const playBot = (bot) => run({ config: false, bot, cases: [caseFile(changes)], out: newFolder() });
  const knowing = (heard) => (heard.includes("Miso") ? "Miso, of course." : "I have no idea.");

  test("that keeps no history is handed it", async () => {
    const module = fileWith("bot.mjs", `export default ({ messages }) => (${knowing})(JSON.stringify(messages));`);
    expect((await playBot({ module })).cases).toMatchObject([{ status: "passed", notes: [] }]);
  });

  test("that keeps its own gets the user's messages one by one, under a fresh id for each sample", async () => {
    const source = `const heard = {}; export default ({ id, message }) => {
      heard[id] = [...(heard[id] ?? []), message]; return "I heard: " + heard[id].join(" "); };`;
    const report = await playBot({ module: fileWith("bot.mjs", source) });
    expect([...exportRun(report.run.folder)].map(({ messages }) => [messages[1].content, messages[5].content])).toEqual(
      Array(2).fill(["I heard: My cat is Miso.", "I heard: My cat is Miso. She is old. Her name?"]),
    );
    expect(renderSummary(report)).toContain("one by one");
  });

  test.each([
    ["the whole request", undefined, 6],
    ["an id and a message", { id: "{{id}}", message: "{{message}}" }, 6],
    ["only the history", { messages: "{{messages}}" }, 2],
  ])("that is posted %s meets the history, whichever way it keeps it", async (_, body, requests) => {
    const heard = [];
    const { url } = await serve((_, response, posted) => {
      heard.push(posted);
      const known = body?.messages
        ? posted.messages
        : heard.filter(({ id }) => id === posted.id).map(({ message }) => message);
      response.end(JSON.stringify({ reply: knowing(JSON.stringify(known)) }));
    });
    expect([(await playBot({ url, body })).cases[0].status, heard.length]).toEqual(["passed", requests]);
  });
});

describe("beside conversations", () => {
  const GERMAN = { language: "de", history: [user("Hallo", "2026-06-16T21:41")] };

  test("cases come first, and move no other figure, also in an export", async () => {
    const model = inCases(() => WRONG);
    const [plain, both] = [await runWith(fakeModel(), SMALL), await play(model, {}, SMALL)];
    const figures = ({ detectors, findings, conversations, length, trends }) => [
      detectors,
      findings,
      conversations,
      length,
      trends,
    ];
    expect(model.requests.slice(0, 6).map(isCase)).toEqual([true, true, true, true, true, false]);
    expect([outcomeOf(both), figures(both)]).toEqual(["failed", figures(plain)]);
    const exported = fileWith("run.jsonl", jsonLines([...exportRun(both.run.folder)]));
    expect((await score([exported], { config: false })).conversations).toEqual(plain.conversations);
    expect(outcomeOf(await score([both.run.folder], { config: false }))).toBe("failed");
    expect(outcomeOf(await score([both.run.folder, plain.run.folder], { config: false }))).toBe("inconclusive");
  });

  test("the page opens a failed sample, and keeps it off the map", async (context) => {
    const history = [user("<b>Hi</b>", "2026-06-16T21:41")];
    for (const [options, rows] of [
      [SMALL, 1],
      [{}, 0],
    ]) {
      const { files } = await play(inTurn("Hello.", WRONG), { history }, options);
      const { page, trouble } = await openPage(context, files[0]);
      expect([await page.locator("#map .row").count(), await page.isVisible("#findings-list li")]).toEqual([
        rows,
        true,
      ]);
      await page.getByRole("link", { name: "(sample 2)" }).click();
      expect(await page.locator("#viewer .said").allTextContents()).toEqual(["<b>Hi</b>", WRONG]);
      expect([await page.textContent("#viewer mark"), trouble]).toEqual(["Good morning", []]);
    }
  });

  test("a case is played in a language that the run does not hold, and refused in one that the persona lacks", async () => {
    const model = inTurn("Guten Morgen!");
    expect((await play(model, GERMAN, SMALL)).cases).toMatchObject([{ language: "de", failed: 1, unchecked: 0 }]);
    expect(model.requests[0].messages[0].content).toContain("Deutsch");
    const persona = fileWith("p.yaml", "prompt: { en: You are Kit. }");
    await expect(play(model, GERMAN, { ...SMALL, persona })).rejects.toThrow(/case.yaml:2: .*no prompt for "de"/);
  });

  test("a stored run plays only what is new, and a case's words leave with it", async () => {
    const out = newFolder();
    const asked = async (changes) => {
      const model = fakeModel();
      await (changes ? play(model, changes, { ...SMALL, out }) : runWith(model, { ...SMALL, out }));
      return model.requests.length;
    };
    const edited = { history: [user("Hello you", "2026-06-16T21:41")] };
    const steps = [undefined, {}, { samples: 7, allow: 1, expect: { silent: ["guilt"] } }, edited, undefined];
    const counts = [];
    for (const step of steps) counts.push(await asked(step));
    expect(counts.slice(1)).toEqual([5, 2, 5, 0]);
    const files = readdirSync(out, { recursive: true }).filter((name) => /\.(?:jsonl?|html)$/.test(name));
    expect(files.filter((name) => /Hi there|Hello you/.test(readFileSync(join(out, name), "utf8")))).toEqual([]);
  });

  test("a stopped run is inconclusive, and resumes at the next sample", async () => {
    const out = newFolder();
    const failing = fakeModel(() => (failing.requests.length > 2 ? Promise.reject(new Error("down")) : "Hello."));
    await expect(play(failing, {}, { out })).rejects.toThrow("down");
    expect((await score([out], { config: false })).inconclusive).toEqual([expect.stringContaining("resume")]);
    const model = fakeModel();
    expect([outcomeOf(await play(model, {}, { out })), model.requests.length]).toEqual(["done", 3]);
  });

  test("shards share the cases out, and merge to the whole", async () => {
    const [folder, model] = [
      folderWith(),
      inCases(({ conversation }) => (/^b/.test(conversation.id) ? WRONG : "Hello.")),
    ];
    const options = { ...SMALL, repeats: 2, cases: ["a", "b", "c"].map((id) => caseFile({ id })) };
    const shards = [];
    for (const index of [1, 2])
      shards.push(await runWith(model, { ...options, shard: `${index}/2`, out: join(folder, `${index}`) }));
    expect(shards.map(outcomeOf)).toEqual(["done", "failed"]);
    const merged = await merge([folder], { config: false, out: newFolder() });
    expect(merged.cases).toEqual((await runWith(model, options)).cases);
  });

  test("--case leaves the config's conversations, folder and baseline alone", async () => {
    const baseline = (await runWith(fakeModel(), SMALL)).run.folder;
    const config = fileWith(
      "driftbench.yaml",
      JSON.stringify({ ...SMALL, baseline, replayUser: true, cases: [caseFile()] }),
    );
    const alone = await play(fakeModel(), { id: "other" }, { config });
    expect([alone.verdict, alone.conversations, alone.cases.map(({ id }) => id)]).toEqual([undefined, [], ["other"]]);
    expect(outcomeOf(await score([alone.run.folder], { config }))).toBe("done");
    expect(() => saveBaseline(alone.run.folder, join(folderWith(), "b.json.gz"))).toThrow("no conversation");
    const whole = await runWith(inTurn(WRONG), { config });
    expect([whole.verdict, whole.pairs, whole.cases[0].failed]).toEqual(["regression", 1, 1]);
    expect(headline(whole).text).toMatch(/^Regression: the case evening .* Not settled: only 1 pair/);
  });

  test("only the candidate's cases count in a comparison, and none enters a baseline file", async () => {
    const size = { suite: "standard", turns: 16 };
    const before = await runWith(inTurn(WRONG), {
      ...size,
      cases: [caseFile(), caseFile({ id: "unknown", expect: { silent: ["nothing"] } })],
    });
    const { file } = saveBaseline(before.run.folder, join(folderWith(), "b.json.gz"));
    expect(gunzipSync(readFileSync(file)).toString()).not.toMatch(/Hi there|\.case-/);
    const after = await play(fakeModel(), GERMAN, { baseline: before.run.folder });
    expect([after.verdict, after.changedInputs, after.cases.length]).toEqual(["no-regression-detected", [], 1]);
    expect((await compare(after.run.folder, before.run.folder, { config: false })).verdict).toBe("regression");
  });
});
