import type { Suite } from "./suite.js";

export interface Catalogue {
  formatVersion: number;
  scenarios: { id: string; languages: string[]; turns: number; description?: string }[];
  suites: Suite[];
  detectors: { id: string; languages: readonly string[]; gating: boolean; description: string; options: object }[];
  signals: { code: string; name: string; dimension: string; range: [low: number, high: number] }[];
}
