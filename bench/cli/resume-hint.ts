import { looseEnd } from "../core/loose-ends.js";
import { printable } from "../core/printable.js";
import { shellWord } from "../core/text.js";

const TIME_FLAG = /^--(?:budget|first-report)(?:=|$)/;

/** `npm start` brings a flag of its own. */
function commandOf(words: readonly string[]): string {
  const start = process.argv.includes("--first-report") ? "npm start --" : "driftbench run";
  return [start, ...words.map(shellWord)].join(" ");
}

function flagsWithout(flag: RegExp): string[] {
  const words = process.argv.slice(3);
  const isValue = (index: number): boolean => flag.test(words[index - 1] ?? "") && !words[index - 1]?.includes("=");
  return words.filter((word, index) => !flag.test(word) && !isValue(index));
}

/** After an early report, names the command that holds the run to its end. */
export function hintAtTheRest(isStopped: boolean): void {
  const command = commandOf([...flagsWithout(TIME_FLAG).filter((word) => word !== "--full"), "--full"]);
  const again = isStopped ? "" : "The same command goes on from here. ";
  process.stderr.write(`\n${printable(`${again}To hold the run to its full length: ${command}`, 4000)}\n`);
}

/** Whatever stops the work once turns are being stored, Ctrl-C too, the user is told the command that resumes. */
export async function withResumeHint<Result>(
  work: (onStored: (folder: string) => void) => Promise<Result>,
): Promise<Result> {
  const command = commandOf(flagsWithout(/^--first-report$/));
  let hint = "";
  let tieUp: (() => void) | undefined;
  try {
    return await work((folder) => {
      tieUp?.();
      hint = `\n${printable(`Finished turns are kept in ${folder}. To resume: ${command}`, 4000)}\n`;
      tieUp = looseEnd({ say: hint });
    });
  } catch (error) {
    process.stderr.write(hint);
    throw error;
  } finally {
    tieUp?.();
  }
}
