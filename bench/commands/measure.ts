import { type Reading, type Survey, survey } from "../analyze/survey.js";
import type { CaseResult } from "../core/case.js";
import type { Transcript } from "../core/transcript.js";
import { storedShelf } from "../reuse/shelves.js";
import type { MeasuredRun } from "../studies/measured-run.js";
import { StudyPass } from "../studies/pipeline.js";
import { assembleReport, type Circumstances } from "../studies/report.js";
import type { Personas } from "../studies/study.js";
import { DeclaredPrompt } from "./declared-prompt.js";
import { KeptTranscripts } from "./kept-transcripts.js";
import type { Lab } from "./lab.js";

export interface Material extends Omit<Circumstances, "cases"> {
  transcripts: AsyncIterable<Transcript> | Iterable<Transcript>;
  /** How many to keep for the page, beside all that are flagged. With 0, all stream through. */
  keep: number;
  /** By default from the transcript's system messages. */
  promptsOf?(transcript: Transcript): { sent: string[]; personas: Personas };
  /** Only the survey knows which detectors may judge them. */
  casesOf?(survey: Survey): Promise<CaseResult[] | undefined>;
}

function loggedPrompts({ messages }: Transcript): { sent: string[]; personas: Personas } {
  const sent = messages
    .filter(({ role }) => role === "system" || role === "developer")
    .map(({ content }) => content)
    .join("\n");
  return sent ? { sent: [sent], personas: { character: sent } } : { sent: [], personas: {} };
}

/** One pass over the transcripts feeds the detectors and the studies. */
export async function measure(material: Material, { config, panel, studies }: Lab): Promise<MeasuredRun> {
  const { keep, run, warnings = [], promptsOf = loggedPrompts } = material;
  const kept = new KeptTranscripts(keep);
  const declared = new DeclaredPrompt(config.persona);
  // Nothing is ever stored of logs.
  const shelves = run && storedShelf;
  const pass = new StudyPass(studies, shelves);
  const read = run ? material.transcripts : declared.givenTo(material.transcripts);
  const onMeasured = (transcript: Transcript, reading: Reading): Promise<void> => {
    kept.offer(transcript, reading.measured.findings);
    const { sent, personas: told } = promptsOf(transcript);
    declared.check(transcript, sent);
    const personas = (): Personas => ({ ...told, character: told.character || declared.in(transcript.language) });
    return pass.add({ ...reading, transcript, personas });
  };
  const surveyed = await survey(read, panel, onMeasured, shelves);
  const outcomes = await pass.finish({ ...surveyed, isRun: run !== undefined });
  const report = assembleReport(surveyed, outcomes, {
    ...material,
    warnings: [...warnings, ...declared.warnings()],
    cases: await material.casesOf?.(surveyed),
  });
  const files = Object.fromEntries(outcomes.flatMap((outcome) => Object.entries(outcome.files ?? {})));
  return { report, survey: surveyed, transcripts: kept.all, measures: pass.measures, files };
}
