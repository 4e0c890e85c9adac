export const EXIT = { done: 0, failed: 1, badInput: 2, inconclusive: 3 } as const;
