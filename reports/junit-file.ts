import { markup } from "./markup.js";

export interface TestCase {
  group: string;
  name: string;
  outcome?: "failure" | "error" | "skipped";
  message: string;
}

export function junitFile(cases: readonly TestCase[], warnings: readonly string[] = []): string {
  const count = (outcome: TestCase["outcome"]): number => cases.filter((one) => one.outcome === outcome).length;
  const totals = markup`name="driftbench" tests="${cases.length}" failures="${count("failure")}" errors="${count("error")}" skipped="${count("skipped")}"`;
  const elements = cases.map(({ group, name, outcome, message }) => {
    // Some viewers show only the attribute, and GitLab only the text.
    const body = outcome
      ? markup`<${outcome} message="${message}">${message}</${outcome}>`
      : markup`<system-out>${message}</system-out>`;
    return markup`    <testcase classname="driftbench.${group}" name="${name}">${body}</testcase>\n`;
  });
  const remarks = warnings.length > 0 && markup`    <system-err>${warnings.join("\n")}</system-err>\n`;
  return markup`<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${totals}>\n  <testsuite ${totals}>\n${elements}${remarks}  </testsuite>\n</testsuites>\n`
    .text;
}

export function renderFailedJunit(message: string): string {
  return junitFile([{ group: "verdict", name: "conclusive", outcome: "error", message }]);
}
