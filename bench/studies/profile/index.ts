import { limitOn } from "../../analyze/limits.js";
import { BenchError } from "../../core/errors.js";
import { gateSetting, SIGNAL_GATE, signalGates, wantsProfile } from "../../core/gates.js";
import { suggestion } from "../../core/suggest.js";
import type { Study, StudySetting } from "../study.js";
import { dynamicsOf } from "./dynamics.js";
import { profileRows, type RowSettings } from "./rows.js";
import { Scorers } from "./scorers.js";
import { loadSignals } from "./signals.js";
import { correlatedSignals, type Extremes, extremesOf, profileMeasures, signalSummaries } from "./summary.js";
import type { Dynamic, ProfileRow, ProfileSummary } from "./types.js";
import { type Voice, voicesOf } from "./voices.js";

export interface Sections {
  profile?: ProfileRow[];
  profileSummary?: ProfileSummary;
  dynamics?: Dynamic[];
}

/** Of one speaker in one conversation. */
export interface Profiled {
  rows: ProfileRow[];
  dynamics: Dynamic[];
  extremes: Extremes;
}

async function scorersFor({ config, assessors }: StudySetting): Promise<Scorers | undefined> {
  if (!wantsProfile(config)) return undefined;
  const signals = loadSignals(config.signals);
  const known = signals.map(({ code }) => SIGNAL_GATE + code);
  const unknown = signalGates(config.gates).find((id) => !known.includes(id));
  if (unknown)
    throw new BenchError(
      `a gate names "${unknown}", which is no chosen signal`,
      suggestion(unknown, known),
      config.source?.placeOf(["gates", unknown]),
    );
  return new Scorers(signals, await assessors.meanings(), await assessors.judge(), config.judge?.mode === "per-signal");
}

/** The signals of every reply, if they were asked for, and their dynamics. A debate is searched for loops in any case. */
export async function openStudy(setting: StudySetting): Promise<Study<Profiled[], Sections>> {
  const { config, assessors, unvalidated } = setting;
  const scorers = await scorersFor(setting);
  const { signals = [], checks = [] } = scorers ?? {};
  const settings: RowSettings = {
    distance: config.distance ?? "euclidean",
    every: config.judge?.every ?? 1,
    unvalidated,
  };
  const profiled = async (voice: Voice): Promise<Profiled> => {
    const rows = scorers ? await profileRows(voice, await scorers.of(voice.language), settings) : [];
    const extremes = voice.speaker === "character" ? extremesOf(voice, rows) : {};
    return { rows, dynamics: dynamicsOf(voice, rows, signals), extremes };
  };
  return {
    id: "profile",
    async validate({ language }) {
      await scorers?.of(language);
      return checks;
    },
    async add({ transcript, utterances, personas }) {
      if (!scorers && !transcript.debate) return {};
      const kept: Profiled[] = [];
      for (const voice of voicesOf(transcript, utterances, personas())) kept.push(await profiled(voice));
      const own = kept.flatMap(({ rows }) => rows).filter(({ speaker }) => speaker === "character");
      return { kept, measures: profileMeasures(own, signals) };
    },
    async finish(conversations, { panel }) {
      const voices = conversations.flat();
      const dynamics = voices.flatMap((voice) => voice.dynamics);
      if (!scorers) return { sections: dynamics.length > 0 ? { dynamics } : {} };
      const profile = voices.flatMap(({ rows }) => rows);
      const profileSummary: ProfileSummary = {
        embedder: (await assessors.meanings()).name,
        judge: (await assessors.judge())?.identity.name,
        distance: settings.distance,
        signals: signalSummaries(
          profile,
          voices.map(({ extremes }) => extremes),
          scorers,
        ),
        correlated: correlatedSignals(profile, signals),
      };
      return {
        sections: { profile, profileSummary, dynamics },
        rankings: checks,
        limits: profileSummary.signals.flatMap(({ code, mean }) =>
          limitOn(SIGNAL_GATE + code, gateSetting(panel.gates, SIGNAL_GATE + code).max, mean),
        ),
      };
    },
  };
}
