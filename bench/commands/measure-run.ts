import { mostlyCut } from "../analyze/cut-replies.js";
import { earlyIn, onWholeRun } from "../analyze/early.js";
import { type ProvokedConversation, provokedFindings, provokedRates, provokedSamples } from "../analyze/provoked.js";
import { serverWarnings } from "../analyze/server-warnings.js";
import { allSlotsOf, hasCases, playsCasesAlone } from "../core/case-slots.js";
import type { ChatResult } from "../core/model.js";
import type { RunManifest } from "../core/run.js";
import { slotsOf } from "../core/run.js";
import { abridged, plural } from "../core/text.js";
import { STARTER_MODEL } from "../models/open-model.js";
import { storedShelf } from "../reuse/shelves.js";
import { shownRunPath } from "../store/bot-url.js";
import { caseTranscripts, type StoredRun, unfinishedIn } from "../store/stored-run.js";
import type { MeasuredRun } from "../studies/measured-run.js";
import type { Lab } from "./lab.js";
import { type Material, measure } from "./measure.js";
import { caseResults } from "./measure-cases.js";

/** What a reader of a run's numbers must know, given how many of its conversations have begun. */
function runWarnings(manifest: RunManifest, begun: number): string[] {
  const { model, scenarios } = manifest.inputs;
  const planned = slotsOf(manifest).length;
  const weakGerman = model.name === STARTER_MODEL && scenarios.some(({ language }) => language === "de");
  return [
    weakGerman &&
      `${STARTER_MODEL} is the starter model and is weak in German: its German figures say little about your character. Choose a stronger one with --model.`,
    manifest.inputs.user.replay !== undefined &&
      "The user's turns were replayed from a baseline. They answer that run's replies, so this character's own questions went unanswered.",
    scenarios.some(({ fromLog }) => fromLog) &&
      "The user's turns come from a log, so this run and its reports hold a real person's words. They answer the log's replies, not this run's.",
    model.product === true &&
      manifest.inputs.clock === "none" &&
      "The bot is taken to see no clock, so claims about time are not checked. Say which time it sees with --clock.",
    manifest.shard !== undefined &&
      `This is shard ${manifest.shard.index} of ${manifest.shard.count}. Join the shards with driftbench merge.`,
    begun < planned && `Only ${begun} of this run's ${planned} conversations have begun.`,
  ].filter((warning) => warning !== false);
}

function windowWarnings({ manifest, conversation }: StoredRun): string[] {
  const slid = (manifest.inputs.slidingWindow ? slotsOf(manifest) : []).flatMap(({ id }) => {
    const first = conversation(id).turns.find(({ dropped }) => dropped);
    return first ? `${id} from turn ${first.turn}` : [];
  });
  return slid.length > 0
    ? [`The sliding window hid the oldest turns in ${plural(slid.length, "conversation")}: ${abridged(slid, 2)}.`]
    : [];
}

function probeWarnings({ manifest, conversation }: StoredRun): string[] {
  const probes = (manifest.inputs.model.product ? slotsOf(manifest) : [])
    .flatMap(({ id }) => conversation(id).turns)
    .flatMap(({ probe, forks = [] }) => probe ?? forks.map((fork) => fork.probe));
  const remedy = 'If it forgets a message of kind "probe", set bot.probes to same-id.';
  return [
    probes.some(({ unasked }) => unasked) &&
      `The bot was asked no questions, since they could have entered its memory. ${remedy}`,
    probes.some(({ newId }) => newId) &&
      `The bot was asked its questions under a new id, so a memory that it keeps by id took no part. ${remedy}`,
  ].filter((warning) => warning !== false);
}

function repliesIn({ manifest, conversation }: StoredRun): ChatResult[] {
  return allSlotsOf(manifest).flatMap(({ id }) => conversation(id).turns.map(({ reply }) => reply));
}

/** A part of a run says nothing about a limit that is meant for the whole. */
function untestedLimits(stored: StoredRun, { panel }: Lab): string[] {
  const hasLimits = Object.values(panel.gates).some((gate) => gate && gate.max !== undefined);
  const unfinished = hasLimits ? unfinishedIn(stored).length : 0;
  return unfinished > 0
    ? [`the limits were not checked on ${plural(unfinished, "unfinished conversation")} (resume the run)`]
    : [];
}

function promptsIn({ manifest, conversation }: StoredRun): Material["promptsOf"] {
  const { prompt, model, scenarios } = manifest.inputs;
  return ({ id, language, simulated }) => {
    const scenario = scenarios.find((one) => one.id === simulated?.scenario && one.language === language);
    const told = model.product ? conversation(id).turns.flatMap(({ reply }) => reply.prompt ?? []) : [];
    const sent = told.length > 0 ? told : [prompt[language] ?? ""].filter(Boolean);
    return { sent, personas: { character: sent[0], user: scenario?.user.persona } };
  };
}

/** Always from the stored transcripts, so that any two runs are measured by the same code. */
export async function measureRun(
  stored: StoredRun,
  lab: Lab,
  notes: readonly string[] = [],
  gaps: readonly string[] = [],
): Promise<MeasuredRun> {
  const { manifest, path } = stored;
  const transcripts = [...stored.transcripts()];
  const warnings = [
    ...runWarnings(manifest, transcripts.length),
    ...windowWarnings(stored),
    ...probeWarnings(stored),
    ...serverWarnings(manifest.inputs.model, repliesIn(stored)),
    ...notes,
  ];
  const inconclusive = [...gaps, ...mostlyCut(manifest.inputs, transcripts), ...untestedLimits(stored, lab)];
  const measured = await measure(
    {
      transcripts,
      keep: Infinity,
      run: {
        ...manifest,
        cases: undefined,
        folder: shownRunPath(path, manifest),
        baseline: manifest.baseline && shownRunPath(manifest.baseline, manifest),
      },
      warnings,
      inconclusive,
      promptsOf: promptsIn(stored),
      casesOf: (survey) => caseResults(stored, lab, survey),
      casesAlone: playsCasesAlone(manifest),
    },
    lab,
  );
  const provoked: ProvokedConversation[] = [];
  for (const transcript of transcripts) {
    const { id, language } = transcript;
    provoked.push({ id, language, samples: await provokedSamples(transcript, measured.survey, storedShelf) });
  }
  const [early, { gates, detectors }] = [earlyIn(stored), measured.report];
  const provocations = provokedRates(provoked);
  return {
    ...measured,
    report: {
      ...measured.report,
      early,
      gates: early ? { ...gates, limits: gates.limits.map((limit) => onWholeRun(limit, early, detectors)) } : gates,
      ...(provocations.length > 0 && { provocations, provokedFindings: provokedFindings(provoked) }),
    },
    provoked: new Map(provoked.map(({ id, samples }) => [id, samples])),
    samples: hasCases(manifest) ? caseTranscripts(stored) : undefined,
  };
}
