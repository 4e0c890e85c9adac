import { looseEnd } from "../core/loose-ends.js";
import { printable } from "../core/printable.js";
import { shellWord } from "../core/text.js";

/** Whatever stops the work once turns are being stored, Ctrl-C too, the user is told the command that resumes. */
export async function withResumeHint<Result>(
  work: (onStored: (folder: string) => void) => Promise<Result>,
): Promise<Result> {
  const command = ["driftbench", ...process.argv.slice(2)].map(shellWord).join(" ");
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
