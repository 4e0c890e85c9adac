import { canonicalJson, hashOf } from "../core/hash.js";
import type { ModelIdentity } from "../core/model.js";
import type { RunInputs } from "../core/run.js";

export interface ChangedInput {
  input: string;
  before: unknown;
  after: unknown;
  /** For a prompt: lines that start with `-`, `+` or a space. */
  diff?: string[];
}

/** A local file counts by its weights, so the same file under another name is no change. */
function modelKey({ name, engine, digest }: ModelIdentity): string {
  return ["node-llama-cpp", "module"].includes(engine) ? digest : `${name.replace(/:latest$/, "")} ${digest}`;
}

function namedInputs(inputs: RunInputs): Record<string, unknown> {
  const { model, user } = inputs;
  return {
    prompt: inputs.prompt,
    character: inputs.character,
    instructions: inputs.instructions,
    facts: inputs.facts,
    clock: inputs.clock,
    timezone: inputs.timezone,
    memory: inputs.memory,
    remedies: inputs.remedies,
    replyFormat: inputs.replyFormat,
    model: modelKey(model),
    template: model.templateHash,
    engine: `${model.engine} ${model.engineVersion}`,
    contextSize: model.contextSize,
    slidingWindow: inputs.slidingWindow,
    sampling: inputs.sampling,
    user: { model: user.model ? modelKey(user.model) : "script", sampling: user.sampling, scriptedIn: user.scriptedIn },
    scenarios: Object.fromEntries(
      inputs.scenarios.map((one) => [`${one.id}.${one.language}`, hashOf(one).slice(0, 12)]),
    ),
    ...Object.fromEntries(Object.entries(inputs.named ?? {}).map(([name, value]) => [`inputs.${name}`, value])),
    seed: inputs.seed,
    provocations: inputs.provocations,
    replay: user.replay,
  };
}

const named = ({ name, digest, address }: ModelIdentity): object => ({ name, digest, address });

export function changedInputs(before: RunInputs, after: RunInputs): ChangedInput[] {
  const [old, current] = [namedInputs(before), namedInputs(after)];
  // A run that recorded no address is not known to have had another.
  const isElsewhere = new Set([before, after].flatMap(({ model }) => model.address ?? [])).size > 1;
  return Object.keys({ ...current, ...old })
    .filter(
      (input) => canonicalJson(old[input]) !== canonicalJson(current[input]) || (input === "model" && isElsewhere),
    )
    .map((input) =>
      input === "model"
        ? { input, before: named(before.model), after: named(after.model) }
        : { input, before: old[input] ?? null, after: current[input] ?? null },
    );
}
