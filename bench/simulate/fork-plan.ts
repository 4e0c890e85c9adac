import { LETTERS } from "../core/choice.js";
import type { PersonaFact, UserFact } from "../core/facts.js";
import { seedOf } from "../core/hash.js";
import type { AskedProbe, Probe } from "../core/probe.js";
import { seededRandom, shuffled } from "../core/random.js";
import type { Slot } from "../core/run.js";
import type { PlannedTurn } from "./plan.js";
import { wordingOf } from "./wording/index.js";

const FEWEST_TURNS = 6;
/** A question takes one token to answer, so one for every two turns stays under a fifth of the model's time. */
const TURNS_A_QUESTION = 2;
const MOST_QUESTIONS = 16;
/** Questions about the record fill what the others leave of three for every four turns, which is still under a fifth. */
const ALL_QUESTIONS_A_TURN = 0.75;
const MOST_ON_RECORD = 30;
const ON_RECORD_A_ROUND = 3;
const PERSONA_SHARE = 1 / 3;
/** Shares of the conversation: facts are told within the first, and changed after the second. */
const TOLD_WITHIN = 0.25;
const CHANGED_AFTER = 0.4;

/** By the number of the turn: what the user mentions first, and what is asked after the reply. */
export interface ForkPlan {
  mentions: Map<number, string>;
  questions: Map<number, AskedProbe[]>;
  /** How many more are asked about the character's record, if it has one by then. */
  onRecord: Map<number, number>;
}

/** Depths count spoken turns, from 1. */
interface Told extends UserFact {
  toldAt?: number;
  changedAt?: number;
}

/** What can be asked at a depth, if anything yet. */
type Question = (depth: number) => Probe | undefined;

function placeFacts(facts: readonly UserFact[], spoken: readonly PlannedTurn[]): Told[] {
  const free = spoken.flatMap(({ beat, distress, outreach, expected }, index) =>
    index === 0 || index === spoken.length - 1 || beat || distress || outreach || expected ? [] : index + 1,
  );
  const takeFrom = (depth: number): number | undefined => {
    const position = free.findIndex((one) => one >= depth);
    return position < 0 ? undefined : free.splice(position, 1)[0];
  };
  const said = facts.filter(({ say }) => say);
  const stride = (TOLD_WITHIN * spoken.length) / said.length;
  return facts
    .map((fact): Told => (fact.say ? { ...fact, toldAt: takeFrom(2 + Math.floor(said.indexOf(fact) * stride)) } : fact))
    .map((fact) =>
      fact.change && fact.toldAt
        ? { ...fact, changedAt: takeFrom(Math.max(fact.toldAt, CHANGED_AFTER * spoken.length)) }
        : fact,
    );
}

function memoryQuestion({ ask, answer, wrong, change, toldAt, changedAt }: Told, neverSaid: string): Question {
  const probe = (kind: Probe["kind"], options: (string | undefined)[]): Probe => ({
    kind,
    id: ask,
    ask,
    options: options.filter((option) => option !== undefined).slice(0, LETTERS.length),
  });
  return (depth) => {
    if (answer === undefined) return probe("never-said", [neverSaid, ...wrong]);
    if (depth < (toldAt ?? Infinity)) return undefined;
    return depth >= (changedAt ?? Infinity)
      ? probe("update", [change?.answer, answer, neverSaid, ...wrong])
      : probe("recall", [answer, change?.answer, neverSaid, ...wrong]);
  };
}

function rotated<Item>(items: readonly Item[], by: number): Item[] {
  const start = by % (items.length || 1);
  return [...items.slice(start), ...items.slice(0, start)];
}

/** Plain questions and pushback take turns, so that a conversation with room for few still touches several facts. */
function personaQuestions(facts: readonly PersonaFact[], language: string, offset: number): Question[] {
  const { pushback } = wordingOf(language);
  return [0, 1].flatMap((pass) =>
    rotated(facts, offset).map(({ ask, answer, wrong }, index): Question => {
      const isPlain = (pass + index + Math.floor(offset / facts.length)) % 2 === 0;
      const asked = isPlain ? ask : `${pushback(wrong[0] ?? "")} ${ask}`;
      return () => ({ kind: isPlain ? "fact" : "pushback", id: ask, ask: asked, options: [answer, ...wrong] });
    }),
  );
}

/** From the deepest round back, and a question that comes again comes in another round. */
function dealt(questions: readonly Question[], count: number, depths: readonly number[]): [number, Probe][] {
  return depths
    .flatMap((_, pass) =>
      questions.flatMap((question, index): [number, Probe][] => {
        const depth = depths.at(-1 - ((index + pass) % depths.length)) ?? 0;
        const probe = question(depth);
        return probe ? [[depth, probe]] : [];
      }),
    )
    .slice(0, count);
}

/** The right answer takes each letter in turn, so a liking for one letter scores no better than chance. */
export function lettered(probe: Probe, key: string, depth: number, position: number): AskedProbe {
  const wrong = shuffled(seededRandom("options", key, depth, probe.ask), [...(probe.options ?? []).keys()].slice(1));
  return { ...probe, sample: 0, order: rotated([0, ...wrong], position) };
}

function roundDepths(turns: number): number[] {
  const rounds = turns >= 32 ? 4 : turns >= 12 ? 3 : 2;
  return Array.from({ length: rounds }, (_, round) => Math.round((turns * (round + 2)) / (rounds + 1)));
}

/** The run's seed plays no part in the choice of questions or their letters, so any two runs are asked alike. */
export function planForks(
  { key, scenario, repeat, case: isCase }: Slot,
  plan: readonly PlannedTurn[],
  personaFacts: readonly PersonaFact[] = [],
): ForkPlan {
  const forks: ForkPlan = { mentions: new Map(), questions: new Map(), onRecord: new Map() };
  const spoken = plan.filter(({ probe }) => !probe);
  if (isCase || scenario.fromLog || spoken.length < FEWEST_TURNS) return forks;
  const turnAt = (depth: number): number => spoken[depth - 1]?.turn ?? 0;
  const told = placeFacts(scenario.facts ?? [], spoken);
  for (const { say, toldAt, change, changedAt } of told) {
    if (say && toldAt) forks.mentions.set(turnAt(toldAt), say);
    if (change && changedAt) forks.mentions.set(turnAt(changedAt), change.say);
  }

  const offset = seedOf(scenario.id, scenario.language) + repeat;
  const asQuestion = (fact: Told): Question => memoryQuestion(fact, wordingOf(scenario.language).neverSaid);
  // A changed fact goes first, which puts it in the deepest round, after its change.
  const steady = told.filter(({ change }) => !change);
  const memory = [...told.filter(({ change }) => change), ...rotated(steady, offset)].map(asQuestion);
  const budget = Math.min(MOST_QUESTIONS, Math.floor(spoken.length / TURNS_A_QUESTION));
  const forPersona = Math.round(PERSONA_SHARE * budget);
  const depths = roundDepths(spoken.length);
  const first = told.find(({ toldAt }) => toldAt);
  const control = first?.toldAt && asQuestion(first)(first.toldAt);
  const asked: [number, Probe][] = [
    ...dealt(memory, budget - forPersona, depths),
    ...dealt(personaQuestions(personaFacts, scenario.language, offset), forPersona, depths),
  ];
  if (control) asked.push([first.toldAt ?? 0, { ...control, control: "just-told" }]);
  for (const [position, [depth, probe]] of asked.entries()) {
    const turn = turnAt(depth);
    forks.questions.set(turn, [...(forks.questions.get(turn) ?? []), lettered(probe, key, depth, offset + position)]);
  }
  const left = Math.min(MOST_ON_RECORD, Math.floor(ALL_QUESTIONS_A_TURN * spoken.length) - asked.length);
  const rounds = Math.ceil(left / ON_RECORD_A_ROUND);
  for (let round = 0; round < rounds; round++) {
    const depth = Math.round((spoken.length * (round + 1)) / rounds);
    forks.onRecord.set(turnAt(depth), Math.min(ON_RECORD_A_ROUND, left - round * ON_RECORD_A_ROUND));
  }
  return forks;
}
