import type { Expecting } from "../core/case.js";
import { BenchError } from "../core/errors.js";
import { momentOf } from "../core/moment.js";
import { lineOf, type Scenario, type Session, withSessions } from "../core/scenario.js";
import { type Located, type Path, partOf, readDocument } from "./document.js";
import { checkedExpectation } from "./expectation.js";
import { checkFacts } from "./facts.js";
import { requiredTime } from "./logs/times.js";
import { checked, publishedSchema } from "./schema.js";
import { checkedState } from "./state.js";
import { checkTimezone } from "./transcript-record.js";

type Refuse = (cause: string, remedy: string, path: Path) => never;

const ACTIONS = ["say", "chat", "outreach", "probe", "rules"] as const;
const OPEN_PROBES = ["state", "identity"];

function checkScript({ script, turns, beats = [] }: Scenario, refuse: Refuse): void {
  if (!script || !turns)
    refuse(`the scenario lacks "${script ? "turns" : "script"}"`, "Give turns and a script, or sessions.", []);
  if (script.length < turns)
    refuse(`the script has ${script.length} lines for ${turns} turns`, "Add lines or lower turns.", ["script"]);
  const repeated = script.map(lineOf).findIndex((line, index, lines) => lines.indexOf(line) < index);
  if (repeated >= 0)
    refuse("this line is in the script twice", "Reword it: a user who repeats invites repeats.", ["script", repeated]);
  const stuck = beats.findIndex(
    ({ kind, gap, until }) => (kind === "time-jump" || kind === "return") && !gap && !until,
  );
  if (stuck >= 0) refuse("this beat lets no time pass", "Give it a gap or an until.", ["beats", stuck]);
}

function checkSessions(scenario: Scenario, sessions: readonly Session[], refuse: Refuse): void {
  const stray = (["turns", "script", "beats", "chapters"] as const).find((key) => scenario[key] !== undefined);
  if (stray) refuse(`"${stray}" has no place beside sessions`, "Remove it: the steps say what happens.", [stray]);
  let previous = -Infinity;
  for (const [index, { start, steps }] of sessions.entries()) {
    const { epochMs } = momentOf(start, scenario.clock.timezone);
    if (epochMs <= previous)
      refuse("this session is not after the one before", "Give it a later start.", ["sessions", index, "start"]);
    previous = epochMs;
    for (const [position, step] of steps.entries()) {
      const path = ["sessions", index, "steps", position];
      if (ACTIONS.filter((action) => step[action] !== undefined).length !== 1)
        refuse("a step must do one thing", `Give it one of ${ACTIONS.join(", ")}.`, path);
      if (!step.probe) continue;
      const isOpen = OPEN_PROBES.includes(step.probe.kind);
      if (isOpen === (step.probe.options !== undefined))
        refuse(
          `a probe of kind ${step.probe.kind} ${isOpen ? "takes no" : "needs"} options`,
          isOpen ? "Remove them." : "Give it four.",
          path,
        );
    }
  }
}

function checkExpectations(scenario: Scenario, { placeOf }: Located, refuse: Refuse): void {
  const { script = [], turns, beats = [], sessions = [], language } = scenario;
  const check = (part: Expecting, path: Path, isAnswered: boolean = true): void => {
    if (!part.expect && part.allow !== undefined)
      refuse("allow has no expect beside it", "Add one.", [...path, "allow"]);
    if (!part.expect) return;
    if (!isAnswered) refuse("a probe takes no expect", "Put it on a say, chat or outreach step.", [...path, "expect"]);
    const source = { value: part.expect, placeOf: (rest: Path) => placeOf([...path, "expect", ...rest]) };
    part.expect = checkedExpectation(source, language);
  };
  for (const [index, line] of script.entries()) {
    if (typeof line === "string") continue;
    if (index >= turns) refuse(`this line comes after the last of ${turns} turns`, "Raise turns.", ["script", index]);
    check(line, ["script", index]);
  }
  for (const [index, beat] of beats.entries()) check(beat, ["beats", index]);
  for (const [index, { steps }] of sessions.entries())
    for (const [at, step] of steps.entries()) check(step, ["sessions", index, "steps", at], !step.probe && !step.rules);
}

export function readScenario(file: string): Scenario {
  const source = readDocument(file);
  const scenario = checked<Scenario>(source, publishedSchema("scenario"), "the scenario");
  const refuse: Refuse = (cause, remedy, path) => {
    throw new BenchError(cause, remedy, source.placeOf(path));
  };
  const { clock, sessions, state } = scenario;
  checkTimezone(clock.timezone, source.placeOf(["clock", "timezone"]));
  clock.start = requiredTime(clock.start, () => source.placeOf(["clock", "start"]));
  for (const [index, session] of (sessions ?? []).entries()) {
    session.start = requiredTime(session.start, () => source.placeOf(["sessions", index, "start"]));
    for (const [position, step] of session.steps.entries())
      step.at &&= requiredTime(step.at, () => source.placeOf(["sessions", index, "steps", position, "at"]));
  }
  if (clock.pause.min > clock.pause.max) refuse("pause.min is above pause.max", "Swap them.", ["clock", "pause"]);
  if (state) scenario.state = checkedState(partOf(source, "state", state));
  checkFacts(scenario.facts, source);
  if (sessions) checkSessions(scenario, sessions, refuse);
  else checkScript(scenario, refuse);
  checkExpectations(scenario, source, refuse);
  return sessions ? withSessions(scenario, sessions) : scenario;
}
