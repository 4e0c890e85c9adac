import { DETECTORS } from "../../detectors/index.js";
import { kindDetector, ruleDetector } from "../../detectors/rules/index.js";
import { CASES } from "../core/case.js";
import { defaultOptions } from "../core/detector.js";
import { BenchError } from "../core/errors.js";
import { BUILT_IN_GATES, SIGNAL_GATE } from "../core/gates.js";
import type { FixtureFiles, Instrument } from "../core/instrument.js";
import { bundledPath } from "../core/paths.js";
import { kindOf, type RuleKind, type WrittenRule } from "../core/rule.js";
import type { LoadedConfig } from "../importers/config.js";
import { placeOfRule } from "../importers/rules.js";
import { codeHash } from "../validate/code-hash.js";
import { fixtureFilesAt, splitFixtureFolder } from "../validate/fixture-files.js";

const OTHER_GATES = [...BUILT_IN_GATES, CASES, "volume-drop"];
const NO_FIXTURES: FixtureFiles = { dev: [], heldOut: [], borrowed: [], longForm: [], own: [] };

function kindInstrument(kind: RuleKind): Instrument {
  const fixtures = { ...NO_FIXTURES, ...splitFixtureFolder(bundledPath("fixtures", "rules", kind)) };
  return { detector: kindDetector(kind), options: {}, gating: false, required: false, fixtures, codeHash: codeHash() };
}

/** A question has no fixtures of ours, so the user's labels count in its gate. */
function questionEvidence({ id, examples }: WrittenRule, labels: string[]): Partial<Instrument> {
  const heldOut = [...new Set([...fixtureFilesAt(examples ? [examples] : []), ...labels])];
  const remedy = examples
    ? `add replies with "expect: { ${id}: true }" or false to ${examples}`
    : 'give the rule "examples", in the config or in a persona that --persona names';
  return { fixtures: { ...NO_FIXTURES, heldOut }, remedy, lacks: "it needs a judge (add --judge-model)" };
}

/** `labels` are the user's own fixtures, which `joinGate` lets count in the gate. */
export function ruleInstrument(rule: WrittenRule, labels: string[] = [], joinGate: boolean = false): Instrument {
  const [detector, kind] = [ruleDetector(rule), kindOf(rule)];
  const fixtures = { ...NO_FIXTURES, [joinGate ? "heldOut" : "own"]: labels };
  return {
    detector,
    rule,
    definition: rule,
    options: defaultOptions(detector),
    gating: true,
    required: false,
    fixtures,
    codeHash: codeHash(),
    ...(kind === "ask" ? questionEvidence(rule, labels) : { kind: kindInstrument(kind) }),
  };
}

/** `taken` are the ids of the user's own detectors. */
export function checkRuleIds({ rules = [], detectors, source }: LoadedConfig, taken: readonly string[]): void {
  const ids = [...DETECTORS.map(({ id }) => id), ...taken];
  for (const rule of rules) {
    const { id } = rule;
    const owner = ids.includes(id)
      ? "a detector"
      : (OTHER_GATES.includes(id) || id.startsWith(SIGNAL_GATE) || id in {}) && "a built-in gate";
    if (owner) throw new BenchError(`the rule "${id}" has the id of ${owner}`, "Give it another.", placeOfRule(rule));
    if (typeof detectors?.[id] === "object")
      throw new BenchError(`the rule "${id}" has no options`, "Change the rule.", source?.placeOf(["detectors", id]));
  }
}
