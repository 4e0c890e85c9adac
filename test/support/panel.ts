import { buildReport } from "../../bench/analyze/build-report.js";
import { survey } from "../../bench/analyze/survey.js";
import { openPanel } from "../../bench/commands/instruments.js";

export const CORE = ["wrong-time", "language-slip", "repetition", "speaks-for-user"];

let bundled: ReturnType<typeof openPanel>;

export function bundledPanel() {
  bundled ??= openPanel({}, {});
  return bundled;
}

export async function reportOn(transcripts, changes = {}) {
  return buildReport(await survey(transcripts, { ...(await bundledPanel()), ...changes }));
}

export const resultOf = (report, id, language = "en") =>
  report.detectors.find((result) => result.id === id && result.language === language);
