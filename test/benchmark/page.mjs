import { withLab } from "../../dist/bench/commands/lab.js";
import { measure } from "../../dist/bench/commands/measure.js";
import { renderCsv } from "../../dist/reports/csv.js";
import { renderPage } from "../../dist/reports/html/page.js";
import { renderJunit } from "../../dist/reports/junit.js";
import { renderMarkdown } from "../../dist/reports/markdown.js";
import { renderReport } from "../../dist/reports/terminal.js";
import { median, row, shown, timed } from "./measure.mjs";
import { ordinaryLog } from "./texts.mjs";

const RENDERERS = {
  "The page": (run) => renderPage(run.report, [run]),
  "The terminal, Markdown, JUnit and CSV": ({ report }) =>
    [(one) => renderReport(one, true), renderMarkdown, renderJunit, renderCsv].map((render) => render(report)),
};
const GROWTH = {
  "the conversations (from 30 of 50 turns)": [30, 50, 300, 50],
  "the turns of one (from 2,000)": [1, 2000, 1, 20_000],
};

export default function page() {
  return withLab({}, {}, async (lab) => {
    const measured = (conversations, turns) =>
      measure({ transcripts: ordinaryLog(conversations, turns), keep: Infinity }, lab);
    for (const [grown, sizes] of Object.entries(GROWTH)) {
      const [small, large] = [await measured(...sizes.slice(0, 2)), await measured(...sizes.slice(2))];
      for (const [what, render] of Object.entries(RENDERERS)) {
        const after = await median(5, () => timed(() => render(large)));
        // Ten in a row, since the median of short times leaves out the garbage collection that a long one pays for.
        const ten = await median(5, () => timed(() => Array.from({ length: 10 }, () => render(small).length)));
        const before = { seconds: ten.seconds / 10 };
        const ratio = after.seconds / before.seconds;
        const times = `${shown(after)} / ${shown(before)} = ${ratio.toFixed(1)}x`;
        row(`${what}, ten times ${grown}`, times, "at most 11x", ratio <= 11);
      }
    }
  });
}
