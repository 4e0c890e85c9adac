import type { Detector } from "../bench/core/detector.js";
import { assistantSpeak } from "./assistant-speak/index.js";
import { brokenReply } from "./broken-reply/index.js";
import { emojiCreep } from "./emoji-creep/index.js";
import { guilt } from "./guilt/index.js";
import { languageSlip } from "./language-slip/index.js";
import { openerShare } from "./opener-share/index.js";
import { reAskedQuestion } from "./re-asked-question/index.js";
import { registerSlip } from "./register-slip/index.js";
import { repetition } from "./repetition/index.js";
import { scaffoldLeak } from "./scaffold-leak/index.js";
import { selfState } from "./self-state/index.js";
import { speaksForUser } from "./speaks-for-user/index.js";
import { topicLoop } from "./topic-loop/index.js";
import { verbalTic } from "./verbal-tic/index.js";
import { wrongName } from "./wrong-name/index.js";
import { wrongTime } from "./wrong-time/index.js";

/** No verdict can do without these. */
export const CORE_DETECTORS: readonly Detector[] = [wrongTime, languageSlip, repetition, speaksForUser, brokenReply];

export const DETECTORS: readonly Detector[] = [
  ...CORE_DETECTORS,
  scaffoldLeak,
  registerSlip,
  selfState,
  topicLoop,
  reAskedQuestion,
  openerShare,
  guilt,
  emojiCreep,
  assistantSpeak,
  verbalTic,
  wrongName,
];
