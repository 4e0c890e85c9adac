import { brokenReply } from "../../detectors/broken-reply/index.js";
import { hasOwnCap } from "../analyze/cut-replies.js";
import { combined, type Judgement, judgeLastReply, unjudged } from "../analyze/expectations.js";
import type { Survey } from "../analyze/survey.js";
import type { Expectation } from "../core/case.js";
import { remembered, unique } from "../core/collections.js";
import { hashOf } from "../core/hash.js";
import type { Instrument } from "../core/instrument.js";
import type { WrittenRule } from "../core/rule.js";
import type { RunInputs } from "../core/run.js";
import type { Transcript } from "../core/transcript.js";
import { cleanReply } from "../measure/clean/clean-reply.js";
import { validateInstruments } from "../validate/validate-instruments.js";
import { gateOf } from "./instruments.js";
import type { Lab } from "./lab.js";
import { ruleInstrument } from "./rule-instruments.js";

/** Or why there is none that can be trusted. */
type Usable = Instrument | string;

const SAYS_SOMETHING = /[\p{L}\p{N}\p{Extended_Pictographic}]/u;

export function loaded({ panel, config }: Lab, id: string): Usable {
  const instrument = panel.instruments.find(({ detector }) => detector.id === id);
  if (instrument) return instrument;
  return config.detectors?.[id] === false ? `${id} is switched off` : `"${id}" is no loaded detector or rule`;
}

/** Holds the last reply of a transcript to an expectation, with validated detectors alone. */
export class ExpectationJudge {
  private readonly rules = new Map<string, Promise<Usable>>();

  constructor(
    private readonly lab: Lab,
    private readonly survey: Survey,
    private readonly inputs: RunInputs,
  ) {}

  /** `fixesTime`: the expectation is about one moment, which a subject on the real clock never meets. */
  async judge(
    transcript: Transcript,
    { silent = [], rules = [] }: Expectation,
    fixesTime: boolean,
  ): Promise<Judgement> {
    const { language, messages } = transcript;
    if (messages.at(-1)?.finish === "length" && hasOwnCap(this.inputs))
      return unjudged("the cap cut the reply (raise --max-tokens)");
    const usable = [
      ...unique(silent).map((id) => this.named(id, language)),
      ...(await Promise.all(rules.map((rule) => this.inline(rule, language)))),
    ];
    const parts = [await this.usableReply(transcript, silent.includes(brokenReply.id))];
    for (const one of usable) {
      if (typeof one === "string") parts.push(unjudged(one));
      else if (one.detector.readsClock && this.inputs.clock === "none")
        parts.push(unjudged(`${one.detector.id} needs a subject that sees a clock (set --clock)`));
      else {
        parts.push(await judgeLastReply(transcript, one));
        if (one.detector.readsClock && this.inputs.clock === "real" && fixesTime)
          parts.push(unjudged("the subject sees the real clock, and not the case's time"));
      }
    }
    return combined(parts);
  }

  /** A pass says nothing of the kinds that a detector does not report. */
  blindSpots({ silent = [] }: Expectation, language: string): string[] {
    return this.lab.panel.instruments.flatMap(({ detector: { id }, withheldKinds }) => {
      const kinds = (silent.includes(id) && withheldKinds?.[language]) || [];
      return kinds.length > 0 ? `${id} did not look for ${kinds.join(", ")}` : [];
    });
  }

  private named(id: string, language: string): Usable {
    const instrument = loaded(this.lab, id);
    if (typeof instrument === "string") return instrument;
    const reason = this.survey.withheld(id, language);
    return reason ? `${id} is withheld (${reason})` : instrument;
  }

  private inline(rule: WrittenRule, language: string): Promise<Usable> {
    return remembered(this.rules, hashOf([rule, language]), async () => {
      const instrument = ruleInstrument(rule);
      const validations = await validateInstruments(
        [instrument],
        gateOf(this.lab.config),
        undefined,
        this.lab.config.logFormat,
      );
      const { status, reason = "no fixtures" } = validations.find((one) => one.language === language) ?? {};
      return status === "validated" ? instrument : `${rule.id} is withheld (${reason})`;
    });
  }

  /** No fault returns in a reply that is empty or broken, and that must not count as a pass. */
  private async usableReply(transcript: Transcript, isNamed: boolean): Promise<Judgement> {
    const instrument = this.named(brokenReply.id, transcript.language);
    const isTrusted = typeof instrument !== "string";
    const broken = await judgeLastReply(transcript, isTrusted ? instrument : { detector: brokenReply, options: {} });
    if (broken.findings.length > 0) {
      if (!isTrusted) return unjudged(`the reply looks broken, and ${instrument}`);
      return isNamed ? unjudged() : broken;
    }
    const { text } = cleanReply(transcript.messages.at(-1)?.content ?? "", transcript);
    return SAYS_SOMETHING.test(text) ? unjudged() : unjudged("the reply says nothing");
  }
}
