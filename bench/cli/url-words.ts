import { existsSync } from "node:fs";
import { looksLikeUrl, shownUrl } from "../core/shown-url.js";

/** A file of that name is no URL. */
export const namesUrl = (word: string): boolean => looksLikeUrl(word) && !existsSync(word);

interface UrlWord {
  url: string;
  /** The option whose value it is, if any. */
  flag?: string;
}

/** The URLs on a command line that may not be printed as they are. */
export function privateUrls(words: readonly string[]): UrlWord[] {
  return words.flatMap((word, index) => {
    const [, flag = words[index - 1], url = word] = /^(--[\w-]+)=(.*)$/s.exec(word) ?? [];
    const isUrl = flag === "--base-url" || namesUrl(url);
    return isUrl && shownUrl(url) !== url.replace(/\/$/, "") ? { url, flag } : [];
  });
}

/** For a message that may quote the command line. */
export function withShownWords(message: string): string {
  return privateUrls(process.argv.slice(2)).reduce(
    (text, { url }) => text.replaceAll(url, () => shownUrl(url)),
    message,
  );
}
