/** Gives the seconds since it was called. */
export function stopwatch(): () => number {
  const from = performance.now();
  return () => (performance.now() - from) / 1000;
}

export async function timed<Result>(work: () => Result): Promise<[result: Awaited<Result>, seconds: number]> {
  const elapsed = stopwatch();
  return [await work(), elapsed()];
}

export const secondsOf = async (work: () => unknown): Promise<number> => (await timed(work))[1];
