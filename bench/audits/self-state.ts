import type { Survey } from "../analyze/survey.js";
import type { SelfStateAudit } from "../core/audits.js";
import { groupBy, unique } from "../core/collections.js";

const DETECTOR = "self-state";

/** Counts the replies that make a claim about the character's own state, against the targets. */
export function selfStateAudits({ conversations, withheld }: Survey, target: number): SelfStateAudit[] {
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
