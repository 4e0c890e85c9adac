import { NO_SHELVES, type Shelves } from "../core/shelf.js";
import type { RankingCheck } from "../validate/ranking.js";
import { STUDIES } from "./index.js";
import type { Added, Conversation, Measures, Occasion, Outcome, Study, StudySetting, Surveyed } from "./study.js";

export async function openStudies(setting: StudySetting): Promise<Study[]> {
  const studies: Study[] = [];
  for (const load of STUDIES) studies.push(await (await load()).openStudy(setting));
  return studies;
}

/** The checks of a model as a whole come before those on single signals. */
export function listedRankings(checks: readonly RankingCheck[]): RankingCheck[] | undefined {
  const listed = [...checks.filter(({ signal }) => !signal), ...checks.filter(({ signal }) => signal)];
  return listed.length > 0 ? listed : undefined;
}

export async function validateStudies(
  studies: readonly Study[],
  occasions: readonly Occasion[],
): Promise<RankingCheck[] | undefined> {
  const checks = new Map<string, RankingCheck[]>();
  for (const occasion of occasions)
    for (const study of studies) checks.set(study.id, (await study.validate?.(occasion)) ?? []);
  return listedRankings([...checks.values()].flat());
}

/** Holds what the studies keep of one run, or one set of logs. */
export class StudyPass {
  /** By conversation. */
  readonly measures = new Map<string, Measures>();
  private readonly kept: Map<Study, unknown[]>;

  constructor(
    studies: readonly Study[],
    private readonly shelves: Shelves = NO_SHELVES,
  ) {
    this.kept = new Map(studies.map((study) => [study, []]));
  }

  async add(conversation: Conversation): Promise<void> {
    const all: Measures = {};
    const shelf = this.shelves<Added<unknown>>(["studies", conversation.transcript]);
    for (const [study, earlier] of this.kept) {
      const known = study.textOnly ? shelf.get(study.id) : undefined;
      const { kept, measures } = known ?? (await study.add?.(conversation)) ?? {};
      if (study.textOnly && !known) shelf.set(study.id, { kept, measures });
      if (kept !== undefined) earlier.push(kept);
      Object.assign(all, measures);
    }
    shelf.save();
    this.measures.set(conversation.transcript.id, all);
  }

  async finish(surveyed: Surveyed): Promise<Outcome<object>[]> {
    const outcomes: Outcome<object>[] = [];
    for (const [study, kept] of this.kept) outcomes.push(await study.finish(kept, surveyed));
    return outcomes;
  }
}
