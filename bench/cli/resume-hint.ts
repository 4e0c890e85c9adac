import { printable } from "../core/printable.js";
import { shellWord } from "../core/text.js";
import { EXIT } from "./flags.js";

/** Whatever stops the work once turns are being stored, Ctrl-C too, the user is told the command that resumes. */
export async function withResumeHint<Result>(
  work: (onStored: (folder: string) => void) => Promise<Result>,
): Promise<Result> {
  let stored: string | undefined;
  const hint = (): void => {
    const command = ["driftbench", ...process.argv.slice(2)].map(shellWord).join(" ");
    if (stored)
      process.stderr.write(`\n${printable(`Finished turns are kept in ${stored}. To resume: ${command}`, 4000)}\n`);
  };
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => {
      hint();
      process.exit(EXIT.badInput);
    });
  }
  try {
    return await work((folder) => {
      stored = folder;
    });
  } catch (error) {
    hint();
    throw error;
  }
}
