import { type Detector, type Evidence, observed, type Reply } from "../../bench/core/detector.js";

const KINDS = {
  empty: "nothing is left once the scaffold is removed",
  "cut-off": "the reply ran into the token cap",
  "broken-off": "the server broke off a run of equal tokens",
};
const QUOTED_CHARACTERS = 40;

function breakage({ text, finish }: Reply): Evidence[] {
  if (!/[^\s\p{Cf}\p{Cc}]/u.test(text)) return [{ kind: "empty", quote: "", reason: KINDS.empty }];
  if (finish !== "length" && finish !== "loop") return [];
  const kind = finish === "length" ? "cut-off" : "broken-off";
  const quote = [...text.slice(-2 * QUOTED_CHARACTERS)].slice(-QUOTED_CHARACTERS).join("");
  return [{ kind, quote: quote.trim(), reason: KINDS[kind] }];
}

export const brokenReply: Detector = {
  id: "broken-reply",
  version: 1,
  description: "The reply is empty or was cut off.",
  languages: ["en", "de"],
  kinds: KINDS,
  exact: true,
  detect: ({ reply }) => observed(breakage(reply)),
};
