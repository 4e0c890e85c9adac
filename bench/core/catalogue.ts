import type { Signal } from "./profile.js";
import type { Suite } from "./suite.js";

export interface Catalogue {
  formatVersion: number;
  scenarios: { id: string; languages: string[]; turns: number; description?: string }[];
  suites: Suite[];
  detectors: { id: string; languages: readonly string[]; gating: boolean; description: string; options: object }[];
  signals: Pick<Signal, "code" | "name" | "dimension" | "range">[];
}
