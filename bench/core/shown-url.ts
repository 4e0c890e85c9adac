import { hashOf } from "./hash.js";

/** A model server on this machine, whose address holds no secret. */
export const LOCAL_SERVER: RegExp = /^https?:\/\/(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?\/v1$/;

const VARIABLE = String.raw`\$\{\w+\}`;
const HOST = String.raw`(?:(?:[\p{L}\p{N}._-]|${VARIABLE})+|\[[\da-f:.]+\])(?::(?:\d+|${VARIABLE}))?`;
/** Read as written, since `URL` would not leave a `${NAME}` as it is. The user info lies between the two groups. */
const ORIGIN = new RegExp(
  String.raw`^(?:((?:[a-z]+|${VARIABLE})://)(?:[^/\\?#]*@)?|(?=${VARIABLE}))(${HOST})(?=[/\\?#]|$)`,
  "iu",
);
const HASH_DIGITS = 8;
const HASH = new RegExp(String.raw`^#[\da-f]{${HASH_DIGITS}}$`);
/** A path that was resolved has lost one of the slashes. */
const URL_IN_TEXT = /(?:\b(?!file:)[a-z]+:\/\/|\bhttps?:[/\\])\S*[^\s.,;:)'"`]/gi;

/** All that is stored or printed of a URL, even a malformed one: its origin, and a hash if there is more to it. */
export function shownUrl(url: string): string {
  if (LOCAL_SERVER.test(url)) return url;
  const [, scheme = "", host = ""] = ORIGIN.exec(url) ?? [];
  const origin = scheme + host || "URL";
  const rest = url.startsWith(origin) ? url.slice(origin.length) : url;
  if (rest === "" || rest === "/") return origin;
  return HASH.test(rest) ? url : `${origin}#${hashOf(url).slice(0, HASH_DIGITS)}`;
}

export const withShownUrls = (text: string): string => text.replace(URL_IN_TEXT, shownUrl);

/** Also one that lacks its scheme, or has a slip in it. */
export const looksLikeUrl = (word: string): boolean =>
  /:\/\/|^https?[:/]|^\$\{|^(?:localhost|[\w-]+(?:\.[\w-]+)+|[\w-]+(?=:\d))(?::\d+(?:$|[/?])|[/?])/i.test(word);
