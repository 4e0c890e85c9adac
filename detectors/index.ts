import type { Detector } from "../bench/core/detector.js";
import { brokenReply } from "./broken-reply/index.js";
import { languageSlip } from "./language-slip/index.js";
import { registerSlip } from "./register-slip/index.js";
import { repetition } from "./repetition/index.js";
import { scaffoldLeak } from "./scaffold-leak/index.js";
import { speaksForUser } from "./speaks-for-user/index.js";
import { wrongTime } from "./wrong-time/index.js";

/** A release verdict rests on these. */
export const GATING_DETECTORS: readonly Detector[] = [wrongTime, languageSlip, repetition, speaksForUser, brokenReply];

export const DETECTORS: readonly Detector[] = [...GATING_DETECTORS, scaffoldLeak, registerSlip];
