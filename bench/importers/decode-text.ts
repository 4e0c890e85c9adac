import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";
import { BenchError } from "../core/errors.js";

type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

const DETECTION = { includeEncodings: ["utf-16", "utf-16-le", "utf-16-be", "cp1252"], compatNames: false };
const SAMPLED_BYTES = 1024;
const ARCHIVE = /[/+]zip$|officedocument|opendocument/;
/** What Windows-1252 text does not spell in UTF-8 by chance. */
const UTF8_LETTERS = /[\u00A0-\u024F\u2000-\u27BF\uFEFF\u{1F000}-\u{1FAFF}]|[\u0080-\uFFFC]{2}/u;

/** The detector gives up on UTF-16 at half an emoji, which the end of a sample can leave. */
const withoutSurrogates = (byte: number): number => (byte >= 0xd8 && byte <= 0xdf ? 0x4e : byte);

export function encodingOf(bytes: Uint8Array, file: string): Encoding {
  // Loading the detector takes 0.1 s and 60 MB, which plain UTF-8 is spared.
  if (isUtf8(bytes) && !bytes.includes(0)) return "utf-8";
  const { chardet }: typeof import("jschardet") = createRequire(import.meta.url)("jschardet");
  const { encoding, mimeType } = chardet.detect(bytes.subarray(0, SAMPLED_BYTES).map(withoutSurrogates), DETECTION);
  if (ARCHIVE.test(mimeType ?? "")) {
    throw new BenchError("this is a ZIP archive or a workbook", "Unpack it, or save the sheet as CSV.", { file });
  }
  // Its word on binary files is not taken, since to it a log that opens with "BMW" is a picture, and "OTTO" a font.
  if (!encoding?.startsWith("utf-16")) return "windows-1252";
  // Nor is its byte order, where the first character shows one: it takes a table of times for swapped Chinese.
  return bytes[0] === 0xfe || bytes[0] === 0 || (bytes[1] !== 0 && encoding === "utf-16-be") ? "utf-16be" : "utf-16le";
}

/** UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark, to text with `\n` line ends. */
export function decodeText(bytes: Uint8Array, file: string): string {
  const encoding = encodingOf(bytes, file);
  // Without `stream`, some Node releases decode Windows-1252 as Latin-1 and lose the euro sign and quotation marks.
  const text = new TextDecoder(encoding).decode(bytes, { stream: encoding === "windows-1252" });
  if (text.includes("\0")) throw new BenchError("this is not a text file", "Save it as UTF-8 text.", { file });
  if (encoding === "windows-1252" && UTF8_LETTERS.test(new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes))) {
    throw new BenchError("the text mixes encodings or is cut inside a letter", "Save it as UTF-8.", { file });
  }
  return text.replace(/\r\n?/g, "\n");
}
