/** Gives the seconds since it was called. */
export function stopwatch(): () => number {
  const from = performance.now();
  return () => (performance.now() - from) / 1000;
}

export async function secondsOf(work: () => unknown): Promise<number> {
  const elapsed = stopwatch();
  await work();
  return elapsed();
}
