import { inflateSync } from "node:zlib";
import { BenchError } from "../../core/errors.js";
import { decodeText } from "../decode-text.js";
import { type Located, parseJson } from "../document.js";

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
/** Length, type and checksum. */
const FRAME_BYTES = 12;
const LARGEST_INFLATED = 16e6;

export const isPng = (bytes: Buffer): boolean => bytes.subarray(0, SIGNATURE.length).equals(SIGNATURE);

/** Walked here, since png-chunks-extract allocates whatever length a damaged chunk claims, up to 4 GB. */
function cardChunk(bytes: Buffer): Buffer | undefined {
  const found = new Map<string, () => Buffer>();
  for (let start = SIGNATURE.length; ; ) {
    const end = start + FRAME_BYTES + bytes.readUInt32BE(start);
    const type = bytes.toString("latin1", start + 4, start + 8);
    if (type === "IEND") return (found.get("ccv3") ?? found.get("chara"))?.();
    const data = bytes.subarray(start + 8, end - 4);
    start = end;
    if (type !== "tEXt" && type !== "zTXt") continue;
    const split = data.indexOf(0);
    found.set(data.toString("latin1", 0, split).toLowerCase(), () =>
      type === "tEXt"
        ? data.subarray(split + 1)
        : inflateSync(data.subarray(split + 2), { maxOutputLength: LARGEST_INFLATED }),
    );
  }
}

/** The card that a PNG carries as base64 in a text chunk. */
export function cardInPng(bytes: Buffer, file: string): Located {
  const remedy = "Export the card again: editors and messengers strip it from the picture.";
  let value: unknown;
  try {
    const chunk = cardChunk(bytes);
    value = chunk && parseJson(decodeText(Buffer.from(chunk.toString("latin1"), "base64"), file), file).value;
  } catch {
    throw new BenchError("the picture or its character card is damaged", "Download or export it again.", { file });
  }
  if (value === undefined) throw new BenchError("this picture holds no character card", remedy, { file });
  return { value, placeOf: () => ({ file }) };
}
