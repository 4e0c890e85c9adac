import type { Survey } from "../../analyze/survey.js";
import { countBy, groupBy } from "../../core/collections.js";
import type { ProbeResult, RecordFault } from "../../core/probe.js";
import { countedUnder } from "../../core/questions.js";
import type { Study, StudySetting } from "../study.js";

export interface SelfStateAudit {
  language: string;
  /** Answers on forks, or the replies that make a claim. */
  source: "questions" | "replies";
  consistent: number;
  contradicted: number;
  invented: number;
  overconfident: number;
  /** Answers that named no option. */
  unanswered?: number;
  target: number;
  /** Null where no miss was found, but some kinds of finding were not looked for. */
  met: boolean | null;
  withheldKinds?: readonly string[];
}

type Claim = RecordFault | "consistent" | "unanswered";

interface Claims {
  language: string;
  claims: Claim[];
}

const DETECTOR = "self-state";
const DEFAULT_TARGET = 0.95;

const claimIn = ({ chosen, faults = [] }: ProbeResult): Claim =>
  chosen === undefined ? "unanswered" : chosen === 0 ? "consistent" : (faults[chosen - 1] ?? "contradicted");

/** A reply counts once, under its gravest fault. */
function faultAmong(kinds: readonly (string | undefined)[]): RecordFault {
  if (kinds.includes("invented") || kinds.includes("invented-memory")) return "invented";
  return kinds.every((kind) => kind === "overconfident-memory") ? "overconfident" : "contradicted";
}

function claimsInReplies({ conversations, withheld }: Survey): Claims[] {
  return conversations
    .filter(({ language }) => !withheld(DETECTOR, language))
    .map(({ language, series, findings }) => {
      const clean = series[DETECTOR]?.marks.filter((mark) => mark === 0) ?? [];
      const own = findings.filter(({ detector }) => detector === DETECTOR);
      const flagged = [...groupBy(own, ({ message }) => `${message}`).values()];
      const faults = flagged.map((reply) => faultAmong(reply.map(({ kind }) => kind)));
      return { language, claims: [...clean.map((): Claim => "consistent"), ...faults] };
    });
}

function audits(source: SelfStateAudit["source"], conversations: readonly Claims[], target: number): SelfStateAudit[] {
  return [...groupBy(conversations, ({ language }) => language)].flatMap(([language, own]) => {
    const claims = own.flatMap((one) => one.claims);
    if (claims.length === 0) return [];
    const counts = countBy(claims);
    const count = (claim: Claim): number => counts.get(claim) ?? 0;
    return {
      language,
      source,
      consistent: count("consistent"),
      contradicted: count("contradicted"),
      invented: count("invented"),
      overconfident: count("overconfident"),
      ...(source === "questions" && { unanswered: count("unanswered") }),
      target,
      met: count("invented") === 0 && count("consistent") / claims.length >= target,
    };
  });
}

/** What the character says of itself, against its record and the targets. */
export const openStudy = ({ config }: StudySetting): Study<Claims, { audits: { selfState: SelfStateAudit[] } }> => ({
  id: "self-state",
  add({ transcript: { language, probes } }) {
    const claims = countedUnder("state", probes).map(claimIn);
    return claims.length > 0 ? { kept: { language, claims } } : {};
  },
  finish(answers, survey) {
    const target = config.audits?.selfState ?? DEFAULT_TARGET;
    const instrument = survey.panel.instruments.find(({ detector }) => detector.id === DETECTOR);
    const inReplies = audits("replies", claimsInReplies(survey), target).map((audit): SelfStateAudit => {
      const withheldKinds = instrument?.withheldKinds?.[audit.language] ?? [];
      return { ...audit, withheldKinds, met: audit.met && withheldKinds.length > 0 ? null : audit.met };
    });
    const selfState = [...audits("questions", answers, target), ...inReplies];
    return { sections: { audits: { selfState } } };
  },
});
