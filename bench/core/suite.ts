import type { MemoryMode } from "./run.js";

export interface Suite {
  name: string;
  description?: string;
  scenarios: string[];
  repeats?: number;
  memory?: MemoryMode[];
}
