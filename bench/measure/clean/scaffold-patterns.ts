import { escapeRegExp } from "../../core/text.js";

const REASONING_TAG = "think|thinking|thought|reasoning|scratchpad|reflection|inner_monologue|seed:think";

/** Closed or unfinished blocks, then a block whose opening tag was part of the prompt. */
export const REASONING: readonly RegExp[] = [
  new RegExp(String.raw`<(${REASONING_TAG})>[\s\S]*?(?:</\1>|$)`, "gi"),
  /\[THINK\][\s\S]*?(?:\[\/THINK\]|$)/g,
  /<\|channel\|>analysis[\s\S]*?(?:<\|channel\|>final<\|message\|>|$)|<\|channel>thought[\s\S]*?(?:<channel\|>|$)/g,
  new RegExp(String.raw`^[\s\S]*?</(?:${REASONING_TAG})>`, "gi"),
];

/** All of a gpt-oss reply but the text of its final channel. */
export const OTHER_CHANNELS: RegExp =
  /(?:<\|start\|>assistant)?<\|channel\|>(?:final<\|message\|>|[\s\S]*?(?:<\|channel\|>final<\|message\|>|$))|<\|return\|>/g;

const tagged = (names: string): RegExp =>
  new RegExp(
    String.raw`(?<!\x60\w*\s?)<((?:[|｜]DSML[|｜]|\w+:)?(?:${names}))(?:[ =][^<>\n]{0,200})?>[\s\S]{0,20000}?</\1>`,
    "gi",
  );

/** Blocks between a pair of tags. Other forms have no sure end, so they stay and `scaffold-leak` finds them. */
export const TOOL_CALL: RegExp = tagged("(?:tool|function)_?(?:calls?|use|code|responses?|results?)|function|invoke");
export const MEMORY_BLOCK: RegExp = tagged(String.raw`\w*?memor(?:y|ies)(?:[_-]\w+)?|\w+[_-](?:context|profile|facts)`);

const USER_TURN =
  /<\|im_start\|>\s?user|<start_of_turn>\s?user|<\|start_header_id\|>user<\|end_header_id\|>|<\|start\|>user|<\|turn>user|<\|(?:user|human|prompter)\|>|\[INST\]/;
const OTHER_TURN =
  /(?:<\|im_start\|>|<start_of_turn>|<\|start\|>|<\|turn>)\s?(?:assistant|model|system)\b|<\|start_header_id\|>\w+<\|end_header_id\|>/;
const LONE_TOKEN = /<[|｜][\w▁]{1,40}[|｜]>|<\/?s>|<(?:start|end)_of_turn>|<turn\|>|<[be]os>|\[\/INST\]|<<\/?SYS>>/;

/** The first group is a token that opens a user turn. It must stay, or speaking for the user would be hidden. */
export const TEMPLATE_TOKEN: RegExp = new RegExp(
  `(${USER_TURN.source})|${OTHER_TURN.source}|${LONE_TOKEN.source}`,
  "gi",
);

const WEEKDAY = String.raw`(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch|mon|tue|wed|thu|fri|sat|sun|mo|di|mi|do|fr|sa|so)\b\.?`;
const MONTH = String.raw`(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}\.?`;
const DATE = String.raw`(?:\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./](?:\d{2,4})?|\d\d?(?:\.|st|nd|rd|th)? ${MONTH}(?:,? \d{4})?|${MONTH} \d\d?(?:st|nd|rd|th)?(?:,? \d{4})?)`;
const CLOCK = String.raw`\d\d?:\d\d(?::\d\d)?(?:\s?(?:[ap]\.?m\.?|uhr))?(?: ?(?:CES?T|UTC|GMT|Z|[+-]\d\d:\d\d))?`;
const JOIN = "(?:[ ,|·–-]{1,3}(?:at |um |der |den )?|T)";
const DAY = `(?:${WEEKDAY}${JOIN}${DATE}|${DATE}(?:${JOIN}${WEEKDAY})?|${WEEKDAY})`;
const STAMP = `(?:${DAY}${JOIN}${CLOCK}|${CLOCK}(?:${JOIN}(?:on |am )?${DAY})?|${WEEKDAY}${JOIN}${DATE}|${DATE})`;
const FULL_STAMP = `(?:${WEEKDAY}${JOIN})?${DATE}${JOIN}${CLOCK}`;
const LABEL = "(?:(?:current |local )?(?:time|date)|now|sent|(?:aktuelle )?(?:uhr)?zeit|datum|jetzt|gesendet):? ";

/** The bench's own header, whole. Inside a sentence it stays, and `scaffold-leak` finds it. */
export const CLOCK_HEADER: RegExp = new RegExp(String.raw`\b${WEEKDAY}, \d\d?\.? ${MONTH} \d{4}, ${CLOCK}`, "i");

/** That header with the reply running on in the same line. */
const RUN_IN_HEADER = String.raw`(?<![\s\S])${CLOCK_HEADER.source}(?:(?:[,.:]| [–—-]) +(?=\S)| +(?=[*_"„“»]))`;

/** A bracketed timestamp that opens a line, a line that is nothing but date and time, or a run-in header. */
export const TIME_HEADER: RegExp = new RegExp(
  String.raw`^[ \t]{0,8}(?:[[(<](?:${LABEL})?${STAMP}\.?[\])>]:?[ \t]*\n?|(?:${LABEL})?${FULL_STAMP}[ \t]*\n|${RUN_IN_HEADER})`,
  "gim",
);

/** A label for the character itself at the start of a reply: plain, bold, bracketed or as a heading. */
export function nameLabel(characterName: string | undefined): RegExp {
  const own = characterName ? [characterName, characterName.split(" ")[0] ?? characterName] : [];
  const name = `(?:${[...own, "assistant", "assistent", "{{char}}"].map(escapeRegExp).join("|")})`;
  return new RegExp(
    String.raw`^(?:(\*{1,2}|__)${name}(?::\1|\1:)|[[<]${name}[\]>]:?|#{1,4} ${name}(?::|(?=\n))|${name} ?:(?![()]))\s*`,
    "giu",
  );
}
