import { describe, expect, test } from "vitest";
import { headline } from "../reports/sections/headline.js";
import { outcomeOf } from "./compare/outcome.js";
import { type Detector, defaultOptions, type Observation } from "./core/detector.js";
import { observe } from "./core/instrument.js";
import type { DetectorOptions, Message, Transcript } from "./core/transcript.js";
import { replyContexts } from "./measure/contexts.js";
import type { Report } from "./studies/report.js";

export interface DetectorCase extends Pick<Transcript, "timezone" | "character" | "topics" | "state"> {
  reply: string;
  /** The user's message before the reply. */
  user?: string;
  /** Messages before that. */
  earlier?: Message[];
  /** Default: the detector's first. */
  language?: string;
  /** Of the reply, as wall time in `timezone`, which is UTC by default. */
  time?: string;
  options?: DetectorOptions;
  /** For a case that must be flagged: a piece of the evidence. */
  quote?: string;
}

function observeCase(detector: Detector, given: DetectorCase): { observation?: Observation; text: string } {
  const { reply, user, earlier = [], time, options, language = detector.languages[0] ?? "en" } = given;
  const asked = user === undefined ? [] : [{ role: "user", content: user, time }];
  const messages = [...earlier, ...asked, { role: "assistant", content: reply, time }];
  const settings = { ...defaultOptions(detector), ...options };
  const transcript = { id: "case", timezone: "UTC", ...given, user: undefined, language, messages };
  const results = Array.from(replyContexts(transcript), (context) => {
    const observation = observe({ detector }, context, settings);
    expect(observe({ detector }, context, settings), "a detector must be pure").toEqual(observation);
    return { observation, text: context.reply.text };
  });
  return results.at(-1) ?? { text: "" };
}

/** Declares a test for each case. Replies are cleaned as in a run, and every quote must be a piece of its reply. */
export function testDetector(
  detector: Detector,
  { flags = [], passes = [] }: { flags?: (string | DetectorCase)[]; passes?: (string | DetectorCase)[] },
): void {
  const asCase = (given: string | DetectorCase): DetectorCase => (typeof given === "string" ? { reply: given } : given);
  describe(detector.id, () => {
    for (const given of flags.map(asCase)) {
      test(`flags: ${given.reply}`, () => {
        const { observation, text } = observeCase(detector, given);
        expect(observation?.status).toBe("flagged");
        const quotes = observation?.status === "flagged" ? observation.evidence.map(({ quote }) => quote) : [];
        for (const quote of quotes) expect(text).toContain(quote);
        if (given.quote) expect(quotes.join("\n")).toContain(given.quote);
      });
    }
    for (const given of passes.map(asCase)) {
      test(`passes: ${given.reply}`, () =>
        expect(observeCase(detector, given).observation).toEqual({ status: "clean" }));
    }
  });
}

/** Fails, with the report's verdict, wherever the command line would not exit with 0. */
export function expectPassing(report: Report): void {
  expect(outcomeOf(report), [headline(report).text, ...(report.files ?? [])].join(" ")).toBe("done");
}
