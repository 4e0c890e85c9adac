import type { MemoryMode } from "./run.js";

export interface Suite {
  name: string;
  description?: string;
  /** A bundled character or a file, tested unless the run names its own. */
  persona?: string;
  scenarios: string[];
  repeats?: number;
  memory?: MemoryMode[];
}
