import { type Span, spansIn } from "./spans.js";

// Intl.Segmenter is quadratic on long text, and no one Unicode property covers flags, keycaps and a bare heart.
const FLAG = "\\p{Regional_Indicator}{2}";
const KEYCAP = "[0-9#*]\\uFE0F?\\u20E3";
/** Signs of ordinary typography. They are emoji only with the selector that asks for a picture. */
const TYPOGRAPHIC = "[©®™‼⁉ℹⓂ↔-↪⤴⤵➡⬅-⬇▪▫▶◀◻◼♀♂✔✖〰〽]";
const PICTURE = `(?!${TYPOGRAPHIC}(?!\\uFE0F))(?=\\p{Emoji})[\\p{Extended_Pictographic}\\p{Emoji_Modifier}](?!\\uFE0E)`;
const STYLE = "\\uFE0F?\\p{Emoji_Modifier}?\\uFE0F?[\\u{E0020}-\\u{E007F}]{0,16}";
const JOINED = `(?:\\u200D\\p{Extended_Pictographic}${STYLE}){0,8}`;
const EMOJI = new RegExp(`${FLAG}|${KEYCAP}|${PICTURE}${STYLE}${JOINED}`, "gu");

/** One for each picture that a reader sees. */
export const emojiOf = (text: string): Span[] => spansIn(text, EMOJI);
