import { identityOf, statsOf } from "./destination.js";
import { BenchError } from "./errors.js";

/** An output would destroy something. */
export class OutputRefusal extends BenchError {}

/** A file that a command is going to write over. */
export interface Claim {
  identity: string;
  refuse(input: string): never;
}

const claims = new Set<Claim>();

/** While the work lasts, reading one of these files is refused. That guards the inputs that other inputs name. */
export async function withClaims<Result>(own: readonly Claim[], work: () => Promise<Result>): Promise<Result> {
  for (const claim of own) claims.add(claim);
  try {
    return await work();
  } finally {
    for (const claim of own) claims.delete(claim);
  }
}

export const isClaimed = (identity: string): boolean => [...claims].some((claim) => claim.identity === identity);

export function refuseIfClaimed(input: string): void {
  for (const { identity, refuse } of claims) if (identity === identityOf(statsOf(input))) refuse(input);
}
