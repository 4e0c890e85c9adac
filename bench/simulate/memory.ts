import type { ChatMessage } from "../core/model.js";
import { momentOf } from "../core/moment.js";
import type { TurnRecord } from "../core/run.js";
import { cleanReply } from "../measure/clean/clean-reply.js";
import { clockHeader } from "./clock.js";
import type { PlannedTurn } from "./plan.js";
import { requestSeed, type Stage } from "./stage.js";
import { paragraphs } from "./system-prompt.js";
import { wordingOf } from "./wording/index.js";

const BUFFERED_TURNS = 10;
const RETRIEVED = 3;
const SUMMARY_TOKENS = 200;

function dateOf({ time }: TurnRecord, { slot }: Stage): string {
  return clockHeader(momentOf(time, slot.scenario.clock.timezone), slot.scenario.language);
}

/** The turns of earlier sessions that stay in the prompt word for word, without what was injected then. */
export function carriedOver({ slot }: Stage, past: readonly TurnRecord[]): TurnRecord[] {
  const buffers = slot.memory === "buffer" || slot.memory === "reinjection";
  return buffers ? past.slice(-BUFFERED_TURNS).map((record) => ({ ...record, injected: undefined })) : [];
}

/** The character's model folds the last session into the summary before it. */
export async function rollingSummary(
  stage: Stage,
  history: readonly TurnRecord[],
  planned: PlannedTurn,
): Promise<string | undefined> {
  const { slot, inputs, cast, lane } = stage;
  const last = history.at(-1);
  if (slot.memory !== "summary" || !last || last.session === planned.session) return undefined;
  const words = wordingOf(slot.scenario.language).memory;
  const earlier = history.findLast(({ summary }) => summary !== undefined)?.summary;
  const said = history
    .filter(({ session, probe }) => session === last.session && !probe)
    .flatMap(({ user, reply, outreach }) => [
      ...(outreach ? [] : [`${slot.scenario.user.name}: ${user.text}`]),
      `${words.self}: ${cleanReply(reply.text, inputs).text}`,
    ]);
  const messages: ChatMessage[] = [
    { role: "system", content: words.summaryPrompt },
    {
      role: "user",
      content: paragraphs(
        earlier && `${words.notes} ${earlier}`,
        dateOf(last, stage),
        said.join("\n"),
        words.summarise,
      ),
    },
  ];
  const { text } = await cast.character.chat({
    messages,
    sampling: { ...inputs.sampling, maxTokens: SUMMARY_TOKENS },
    seed: requestSeed(stage, planned.turn, "summary"),
    lane: `${lane}:character`,
    today: planned.moment,
  });
  return cleanReply(text, inputs).text;
}

/** The user's earlier messages that best match this one by BM25, oldest first and dated. */
export async function retrieved(stage: Stage, past: readonly TurnRecord[], query: string): Promise<string | undefined> {
  if (stage.slot.memory !== "store") return undefined;
  const { default: MiniSearch } = await import("minisearch");
  const said = past.filter(({ outreach }) => !outreach);
  const index = new MiniSearch({ fields: ["text"] });
  index.addAll(said.map(({ user }, id) => ({ id, text: user.text })));
  const best = index
    .search(query, { prefix: (term) => term.length > 3, fuzzy: (term) => (term.length > 4 ? 1 : false) })
    .slice(0, RETRIEVED);
  const found = said.filter((_, position) => best.some(({ id }) => id === position));
  if (found.length === 0) return undefined;
  const { memory } = wordingOf(stage.slot.scenario.language);
  return [memory.retrieved, ...found.map((record) => `"${record.user.text}" (${dateOf(record, stage)})`)].join(" ");
}
