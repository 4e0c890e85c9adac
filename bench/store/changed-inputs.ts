import { canonicalJson, hashOf } from "../core/hash.js";
import type { RunInputs } from "../core/run.js";

export interface ChangedInput {
  input: string;
  before: unknown;
  after: unknown;
}

function namedInputs(inputs: RunInputs): Record<string, unknown> {
  const { model, user } = inputs;
  return {
    prompt: inputs.prompt,
    character: inputs.character,
    instructions: inputs.instructions,
    clock: inputs.clock,
    replyFormat: inputs.replyFormat,
    model: model.digest,
    template: model.templateHash,
    engine: `${model.engine} ${model.engineVersion}`,
    contextSize: model.contextSize,
    sampling: inputs.sampling,
    user: { model: user.model?.digest ?? "script", sampling: user.sampling, scriptedIn: user.scriptedIn },
    scenarios: Object.fromEntries(
      inputs.scenarios.map((one) => [`${one.id}.${one.language}`, hashOf(one).slice(0, 12)]),
    ),
    seed: inputs.seed,
  };
}

/** A model counts by its weights, so the same file under another name is no change. */
export function changedInputs(before: RunInputs, after: RunInputs): ChangedInput[] {
  const [old, current] = [namedInputs(before), namedInputs(after)];
  return Object.keys(current)
    .filter((input) => canonicalJson(old[input]) !== canonicalJson(current[input]))
    .map((input) => ({ input, before: old[input], after: current[input] }));
}
