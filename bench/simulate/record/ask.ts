import { countBy } from "../../core/collections.js";
import { canonicalJson } from "../../core/hash.js";
import type { AskedProbe } from "../../core/probe.js";
import { seededRandom } from "../../core/random.js";
import type { TurnRecord } from "../../core/run.js";
import type { RecordedState } from "../../core/state.js";
import { lettered } from "../fork-plan.js";
import { leavesMemoryOut } from "../probe-route.js";
import type { Stage } from "../stage.js";
import { wordingOf } from "../wording/index.js";
import { knownRecord, returnedState } from "./known.js";
import { RECORD_QUESTIONS } from "./questions.js";

/** Questions about the character's record after the last turn, on the subjects that have been asked least. */
export function recordQuestions(stage: Stage, history: readonly TurnRecord[], count: number): AskedProbe[] {
  const known = count > 0 ? knownRecord(stage, history) : undefined;
  if (!known) return [];
  const { key, scenario, repeat } = stage.slot;
  const { language } = scenario;
  const spoken = history.filter(({ probe }) => !probe);
  const everything = [
    JSON.stringify(known.whole),
    stage.inputs.prompt[language],
    ...spoken.flatMap(({ user, reply }) => [user.text, reply.text, reply.prompt]),
  ];
  const setting = {
    ...known,
    language,
    words: wordingOf(language).record,
    user: scenario.user.name,
    told: spoken.map(({ user }) => user.text),
    everything: everything.join("\n").toLowerCase(),
  };
  const earlier = history.flatMap(({ forks = [] }) => forks).filter(({ probe }) => probe.kind === "record");
  const times = countBy(earlier.map(({ probe }) => probe.id ?? ""));
  return Object.entries(RECORD_QUESTIONS)
    .sort(([a], [b]) => (times.get(a) ?? 0) - (times.get(b) ?? 0))
    .flatMap(([id, { write }]) => {
      const question = write({ ...setting, random: seededRandom("record", key, spoken.length, id) });
      return question ? { ...question, id, kind: "record" as const } : [];
    })
    .slice(0, count)
    .map((probe, index) => lettered(probe, key, spoken.length, repeat + earlier.length + index));
}

/** A bot may hold another record when it answers, above all under a new id. The right answer is then unknown. */
export function isOutdated(
  stage: Stage,
  history: readonly TurnRecord[],
  { kind, id = "" }: AskedProbe,
  now?: RecordedState,
): boolean {
  const part = kind === "record" && RECORD_QUESTIONS[id]?.part;
  if (!part) return false;
  return now
    ? canonicalJson(now[part] ?? []) !== canonicalJson(returnedState(history)?.[part] ?? [])
    : leavesMemoryOut(stage);
}
