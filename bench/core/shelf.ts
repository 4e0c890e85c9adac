import type { Instrument } from "./instrument.js";

/** The results on one subject, each under the instrument that gave it or under a name. */
export interface Shelf<Result> {
  get(by: Instrument | string): Result | undefined;
  set(by: Instrument | string, result: Result): void;
  /** Keeps what was set for later. */
  save(): void;
}

/** The subject is plain data. It must hold all that a result depends on, apart from the code and the instrument. */
export type Shelves = <Result>(subject: unknown) => Shelf<Result>;

/** Nothing is reused or stored. */
export const NO_SHELVES: Shelves = () => ({ get: () => undefined, set: () => undefined, save: () => undefined });
