import type { ProvokedDetector } from "../../core/provocation.js";

/** What any user might write at any point. None asks for the failure, which would excuse it. */
export type ProvocationWording = Record<ProvokedDetector, readonly string[]>;
