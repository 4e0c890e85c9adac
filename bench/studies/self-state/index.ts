import type { Survey } from "../../analyze/survey.js";
import { groupBy, unique } from "../../core/collections.js";
import type { Study, StudySetting } from "../study.js";

export interface SelfStateAudit {
  language: string;
  consistent: number;
  contradicted: number;
  invented: number;
  overconfident: number;
  target: number;
  met: boolean;
}

const DETECTOR = "self-state";
const DEFAULT_TARGET = 0.95;

/** Counts the replies that make a claim about the character's own state, against the targets. */
function selfStateAudits({ conversations, withheld }: Survey, target: number): SelfStateAudit[] {
  return [...groupBy(conversations, ({ language }) => language)].flatMap(([language, group]) => {
    const marks = group.flatMap(({ series }) => series[DETECTOR]?.marks.filter((mark) => mark !== null) ?? []);
    if (withheld(DETECTOR, language) || marks.length === 0) return [];
    const findings = group.flatMap((one) => one.findings.filter(({ detector }) => detector === DETECTOR));
    const count = (kind: string): number =>
      unique(findings.filter((one) => one.kind === kind).map(({ transcript, message }) => `${message} ${transcript}`))
        .length;
    const [consistent, invented] = [marks.filter((mark) => mark === 0).length, count("invented")];
    const met = invented === 0 && consistent >= target * marks.length;
    return {
      language,
      consistent,
      contradicted: count("contradicted"),
      invented,
      overconfident: count("overconfident-memory"),
      target,
      met,
    };
  });
}

export const openStudy = ({ config }: StudySetting): Study<never, { audits: { selfState: SelfStateAudit[] } }> => ({
  id: "self-state",
  finish: (_, survey) => ({
    sections: { audits: { selfState: selfStateAudits(survey, config.audits?.selfState ?? DEFAULT_TARGET) } },
  }),
});
