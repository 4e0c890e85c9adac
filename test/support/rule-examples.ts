import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { replyContexts } from "../../bench/measure/contexts.js";
import { has } from "../../detectors/pattern/match.js";
import { branchesOf } from "../../detectors/pattern/needs.js";
import { signsOf } from "../../detectors/pattern/notation.js";
import { read } from "../../detectors/reading/read.js";
import { chat, observeLast } from "./observe.js";

const written = (example) => (typeof example === "string" ? { reply: example } : example);

function transcriptOf(example, language) {
  const { reply, after, earlier = [], time = "2026-06-16T15:00", setting } = written(example);
  const asked = after ?? (earlier.length > 0 ? [] : "Hm.");
  return chat([...earlier, asked, reply].flat(), { language, time, ...setting });
}

function devFaults(id, language) {
  return readdirSync(`fixtures/${id}`)
    .filter((name) => name.startsWith("dev"))
    .flatMap((name) => readFileSync(`fixtures/${id}/${name}`, "utf8").trim().split("\n"))
    .map((line) => JSON.parse(line))
    .filter((one) => one.language === language && one.messages.at(-1).expect?.[id]);
}

const lastSentences = (transcript) => read([...replyContexts(transcript)].at(-1)).sentences;

/**
 * Runs each rule's examples. Every alternative of a rule's `pattern` must match one of them or a bad dev case.
 * `phrasesOf` turns a sentence into what the patterns are matched against, for a detector that uses slots.
 */
export function testRules(detector, phrasesOf = (sentence) => [sentence]) {
  describe.each(Object.entries(detector.rules))(`the rules of ${detector.id} in %s`, (language, rules) => {
    const observe = (example) => observeLast(detector, transcriptOf(example, language), written(example).options);
    const phrasesIn = (transcripts) => transcripts.flatMap(lastSentences).flatMap((one) => phrasesOf(one));
    let dev = null;

    test("have distinct ids and known kinds", () => {
      expect(new Set(rules.map(({ id }) => id)).size).toBe(rules.length);
      expect(Object.keys(detector.kinds)).toEqual(expect.arrayContaining(rules.map(({ kind }) => kind)));
    });

    test.each(rules)("$id", ({ id, flags, spares, pattern }) => {
      expect(Math.min(flags.length, spares.length), "a rule needs examples of both sorts").toBeGreaterThan(0);
      const missed = flags.filter((example) => !observe(example).evidence?.some(({ rule }) => rule === id));
      expect.soft(missed, "not flagged by this rule").toEqual([]);
      expect
        .soft(
          spares.filter((example) => observe(example).status !== "clean"),
          "not spared",
        )
        .toEqual([]);
      if (typeof pattern !== "string") return;
      dev ??= phrasesIn(devFaults(detector.id, language));
      const phrases = [...phrasesIn(flags.map((example) => transcriptOf(example, language))), ...dev];
      const alternatives = branchesOf(signsOf(pattern)).branches.map(({ signs }) => signs.join(" "));
      expect(
        alternatives.filter((one) => !has(phrases, one)),
        "phrases without an example",
      ).toEqual([]);
    });
  });
}
