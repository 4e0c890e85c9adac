import { mean } from "../../bench/stats/summary.js";

export const logNormal = (random, sd) =>
  Math.exp(sd * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random()) - sd ** 2 / 2);

/** Failures from a two-state chain with bursts of 3.3 turns on average. `rateAt` gives the long-run rate at a turn. */
export function burstyMarks(random, rateAt, turns = 50) {
  const leave = 0.3;
  let failing = random() < rateAt(0);
  return Array.from({ length: turns }, (_, turn) => {
    const rate = Math.min(0.75, rateAt(turn));
    failing = random() < (failing ? 1 - leave : (leave * rate) / (1 - rate));
    return failing ? 1 : 0;
  });
}

export const shareOf = (runs, trial) => mean(Array.from({ length: runs }, (_, index) => Number(trial(index))));
