import { looseEnd } from "../core/loose-ends.js";
import { printable } from "../core/printable.js";
import { shownUrl } from "../core/shown-url.js";
import { shellWord } from "../core/text.js";
import { privateUrls } from "./url-words.js";

const URL_NAMES: Record<string, string> = { "--bot": "BOT_URL", "--base-url": "BASE_URL" };
const TIME_FLAG = /^--(?:budget|first-report)(?:=|$)/;

/** `npm start` brings a flag of its own. A URL that may hold a key gives way to a name, since logs are passed on. */
function commandOf(words: readonly string[]): string {
  const start = process.argv.includes("--first-report") ? "npm start --" : "driftbench run";
  const urls = privateUrls(words).flatMap(({ url, flag = "" }) => {
    const name = URL_NAMES[flag];
    return name ? { url, name } : [];
  });
  const shown = (word: string): string => {
    const hidden = urls.find(({ url }) => word === url || word.endsWith(`=${url}`));
    return shellWord(hidden ? word.slice(0, -hidden.url.length) + hidden.name : word);
  };
  const notes = urls.map(
    ({ url, name }) => `For ${name}, put the whole address that you gave (${shownUrl(url).replace(/#.*/, "/...")}).`,
  );
  return [[start, ...words.map(shown)].join(" "), ...notes].map((line) => printable(line, 4000)).join("\n");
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
  process.stderr.write(`\n${again}To hold the run to its full length: ${command}\n`);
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
      hint = `\nFinished turns are kept in ${printable(folder)}. To resume: ${command}\n`;
      tieUp = looseEnd({ say: hint });
    });
  } catch (error) {
    process.stderr.write(hint);
    throw error;
  } finally {
    tieUp?.();
  }
}
