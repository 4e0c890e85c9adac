import { recurringTopics } from "../../detectors/topic-loop/recurring.js";
import { buildReport } from "../analyze/build-report.js";
import { withFurtherLimits } from "../analyze/limits.js";
import type { MeasuredRun } from "../analyze/measured-run.js";
import { type Reading, survey } from "../analyze/survey.js";
import { AuditRun } from "../audits/audit-run.js";
import type { Dynamic } from "../core/profile.js";
import type { Report } from "../core/report.js";
import type { Transcript } from "../core/transcript.js";
import { dynamicsOf } from "../profile/dynamics.js";
import { Profiler, profileMeasures } from "../profile/profiler.js";
import { type Personas, voicesOf } from "../profile/voices.js";
import { DeclaredPrompt } from "./declared-prompt.js";
import { type Lab, rankingsOf } from "./lab.js";
import { measureIdentity } from "./measure-identity.js";

export interface Material {
  transcripts: AsyncIterable<Transcript> | Iterable<Transcript>;
  /** How many to keep for the page. The others stream through. */
  keep: number;
  run?: Report["run"];
  warnings?: readonly string[];
  /** Why the transcripts can carry no decision, whatever is found in them. */
  inconclusive?: readonly string[];
  /** By default from the transcript's system messages. */
  promptsOf?(transcript: Transcript): { sent: string[]; personas: Personas };
}

function loggedPrompts({ messages }: Transcript): { sent: string[]; personas: Personas } {
  const sent = messages
    .filter(({ role }) => role === "system" || role === "developer")
    .map(({ content }) => content)
    .join("\n");
  return sent ? { sent: [sent], personas: { character: sent } } : { sent: [], personas: {} };
}

/** One pass over the transcripts feeds the detectors, the audits and the profile. */
export async function measure(material: Material, lab: Lab): Promise<MeasuredRun> {
  const { config, panel, scorers, assessors } = lab;
  const { keep, run, warnings = [], promptsOf = loggedPrompts } = material;
  const transcripts: Transcript[] = [];
  const dynamics: Dynamic[] = [];
  const auditRun = new AuditRun(recurringTopics);
  const declared = new DeclaredPrompt(config.persona);
  const settings = {
    distance: config.distance ?? "euclidean",
    every: config.judge?.every ?? 1,
    unvalidated: panel.unvalidated,
  };
  const profiler = scorers && new Profiler(scorers, settings);

  const study = async (transcript: Transcript, reading: Reading): Promise<void> => {
    if (transcripts.length < keep) transcripts.push(transcript);
    auditRun.add(transcript, reading);
    const { sent, personas } = promptsOf(transcript);
    declared.check(transcript, sent);
    if (!profiler && !transcript.debate) return;
    const character = personas.character || declared.in(transcript.language);
    for (const voice of voicesOf(transcript, reading.utterances, { ...personas, character })) {
      const rows = await profiler?.add(voice);
      dynamics.push(...dynamicsOf(voice, rows, scorers?.signals));
      if (rows && voice.speaker === "character")
        Object.assign(reading.measured.measures, profileMeasures(rows, scorers?.signals ?? []));
    }
  };
  const surveyed = await survey(run ? material.transcripts : declared.givenTo(material.transcripts), panel, study);
  const { answers, inconclusive, ...identity } = await measureIdentity(auditRun.probed, surveyed, assessors);
  const basic = buildReport(surveyed, run, [...warnings, ...declared.warnings()]);
  const report: Report = {
    ...basic,
    inconclusive: [...(material.inconclusive ?? []), ...basic.inconclusive, ...inconclusive],
    ...auditRun.answers(),
    audits: auditRun.finish(surveyed, config.audits),
    ...identity,
    profile: profiler?.rows,
    profileSummary: profiler && {
      embedder: (await assessors.meanings()).name,
      judge: (await assessors.judge())?.identity.name,
      ...profiler.summary(),
    },
    dynamics: profiler || dynamics.length > 0 ? dynamics : undefined,
    rankings: rankingsOf(lab),
  };
  return { report: withFurtherLimits(report, config.audits?.volumeDrop), survey: surveyed, transcripts, answers };
}
