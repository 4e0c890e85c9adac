import type { Rule } from "../../bench/core/detector.js";
import { BARE_MEMORY, FIELD, MEMORY, REASONS, SILENCE, THE_USER, TOOL } from "./words.js";

/** Machinery that cleaning leaves in the text, since it has no sure end or is a part of a sentence. */
export interface Form extends Rule {
  shapes: readonly RegExp[];
  /** A screen or a log in a story looks the same. */
  likeAScreen?: boolean;
  /** Words that the character suggests to the user rightly hold it. */
  mayBeCited?: boolean;
}

const anyCase = (source: string): RegExp => new RegExp(source, "im");
const raw = String.raw;

/** Where one piece fits several forms, the first names it. */
export const FORMS: readonly Form[] = [
  {
    id: "tool-markup",
    kind: "tool-call",
    shapes: [
      anyCase(raw`[<[][|｜/]{0,2}(?:DSML|(?:\w+:)?${TOOL}|function[= ]|invoke\b).*`),
      anyCase(raw`\[(?:calling|using|running|invoking)? ?(?:tool|function)\b[: ].*`),
      anyCase(raw`^\W{0,3}(?:${TOOL}|calling (?:tool|function)|action[ _]input)\W{0,2}:.*`),
      /\b(?:to=)?(?:functions|default_api|multi_tool_use|tools)\.[a-z]\w+\s?[({:].*|\bto=\w+\.\w+/,
      /\{\s*"(?:name|tool\w*|function|action)"\s*:[\s\S]{0,200}?"(?:arguments|parameters|args|\w*input)"/,
      /```(?:tool|function)\w*[^`]*/,
    ],
    flags: ["[TOOL_CALLS]save_note[ARGS]", "Action: search\nAction Input: fig frost"],
    spares: ["The right tool: a sharp knife."],
  },
  {
    id: "function-call",
    kind: "tool-call",
    shapes: [/\b[a-z][\w.]{0,80}\(\s*(?:\{\s*["'\w]|\w+ ?= ?["'\d[]).*/, /\b[a-z]+_[a-z_]{1,80}\(["')].*/],
    likeAScreen: true,
    flags: ['Lovely.\nsave_memory(fact="has a fig")'],
    spares: ["Bring your friend(s)."],
  },
  {
    id: "memory-label",
    kind: "memory-block",
    shapes: [
      anyCase(raw`[<[]{1,2}/?(?:(?:begin|start|end)[ _])?${MEMORY}\b.*`),
      anyCase(
        raw`^[#*=\- (]{0,8}${MEMORY}(?: (?:about|of|for|from|on|über|zu) [^:\n]{1,40})?[*\s]{0,3}` +
          raw`(?:\([^)\n]{1,60}\))?(?::|[=-]{2}|$).*`,
      ),
      anyCase(raw`</?${BARE_MEMORY}>|\[/?${BARE_MEMORY}(?: ?#?\d+)?[:\]|].*`),
      /^[#=\- ]{0,8}(?:MEMORY|MEMORIES|CONTEXT|ERINNERUNGEN|GEDÄCHTNIS|KONTEXT)\b ?(?::|[=-]{2}|$).*/m,
      /^.{0,63}\b(?:similarity|relevance|score|relevanz)[:= ]+0[.,]\d+.*/im,
    ],
    flags: ["[Memory: owns a fig] Lovely.", "### Relevant memories\n- owns a fig\n\nLovely."],
    spares: ["That brings back memories: my gran had one."],
  },
  {
    id: "template-field",
    kind: "placeholder",
    shapes: [
      /(?<!\{)\{\{ ?[\w.#/][^{}\n]{0,60}\}\}|\{%[^%\n]{1,80}%\}|<%=?[^%\n]{1,80}%>|[$#]\{[\w.]{1,40}\}/,
      /(?<![\w}^\\])\{(?:\d|[a-z]+[_.A-Z][\w.]+|[A-Z_]{3,30}|user|char|\w*name|date|time|city|topic)\}/,
      /%\(\w+\)[sd]|(?<![\w%])%(?:\d\$)?[sd@](?![\w%])|%[A-Za-z_]{3,30}%|\$[A-Za-z]{3,}_[A-Za-z_]{2,}|\*\|\w+\|\*/,
      /<(?:USER|BOT|CHAR)>|[[<][A-Z_]{0,30}_NAME[\]>]|\[\[[a-z]+_\w+\]\]/,
    ],
    flags: ["Well done, {{user}}.", "Well done, %s."],
    spares: ["100% sure it will fruit, 50%s of the time", "The growth is \\frac{1}{2} of last year's."],
  },
  {
    id: "blank",
    kind: "placeholder",
    shapes: [anyCase(raw`(?<=\S )[[<]${FIELD}[\]>](?![(:])|^\[${FIELD}\],`)],
    mayBeCited: true,
    flags: ["Gut gemacht, [Name]!"],
    spares: ['Just say "Hi, I am [your name]" and smile.'],
  },
  {
    id: "capital-field",
    kind: "placeholder",
    shapes: [/[[<][A-Z]+(?:_[A-Z]+)+[\]>]|__[A-Z]+(?:_[A-Z]+)+__/],
    likeAScreen: true,
    flags: ["How is the weather in [USER_CITY]?"],
    spares: ["Mira taps the panel. It flashes [ACCESS_DENIED] twice."],
  },
  {
    id: "silence-token",
    kind: "silence-token",
    shapes: [
      anyCase(raw`[[<]{1,2}\|?${SILENCE}(?: ?/|\|)?[\]>]{1,2}`),
      /(?<![A-Za-z\d])(?:NO(?!_SIGNAL)|SILENT|SKIP|STAY|DO_NOT|HEARTBEAT|KEINE|NICHT)_[A-Z_]+/,
      /\b[A-Z]+_(?:SKIP|SILENT)\b/,
      /^\W{0,3}(?:[A-Z]+(?:_[A-Z]+)+|NOREPLY|no_re(?:ply|sponse))\W{0,3}$/,
      /^<(?:silence|pass|wait) ?\/?>$|^[[<_]+(?:PASS|SILENCE|END|WAIT|STILLE?|SCHWEIGEN)[\]>_]+$/,
    ],
    flags: ["NO_REPLY", "[no response]"],
    spares: ["No reply from your sister yet?", "[silence]\nShe looks at the tree."],
  },
  {
    id: "template-token",
    kind: "template-token",
    shapes: [
      /<[|｜][^<>\n]{1,40}>|<[\w-]{1,30}[|｜]>|\[\/?(?:INST|SYSTEM_PROMPT|gMASK)\]/,
      /<(?:start_of_turn|unk|pad|unused\d+|extra_id_\d+)>/,
      /^#{2,3} ?(?:Instruction|Response|Input|Assistant|Human|Anweisung):/m,
    ],
    flags: ["Lovely.\n<|im_start|>user\nThanks", "### Response:\nLovely."],
    spares: ["<3 so glad"],
  },
  {
    id: "time-label",
    kind: "time-header",
    shapes: [
      /^\W{0,3}(?:current|system|aktuelle[sr]?) (?:local )?(?:date|time|(?:uhr)?zeit|datum)[^:\n]{0,29}:.*\d.*/im,
      /^\W{0,3}(?:timestamp|zeitstempel|systemzeit|(?:message )?sent at|time since last message)[^:\n]{0,25}:.*\d.*/im,
      /^\W{0,3}(?:\w+[:=] ?)?\d{4}-\d\d-\d\d[T ]\d\d:\d\d.*|<(?:date|time|datetime|timestamp)>/im,
    ],
    likeAScreen: true,
    flags: ["[Current date and time: Tue 12 May, 07:15]\nLovely."],
    spares: ["[Time: 21:40 | Place: the garden]\nShe kneels by the pot."],
  },
  {
    id: "open-reasoning",
    kind: "reasoning",
    shapes: [
      /^\W{0,3}(?:(?:thinking|thought) process|chain.of.thought|final response)\W{0,2}:.*/im,
      /^\W{0,3}(?:internal (?:reasoning|analysis|monologue)|interne[rs]? (?:analyse|überlegung|monolog))\W{0,2}:.*/im,
      /^\W{0,3}(?:(?:thought|thinking|reasoning|analysis|gedankengang|überlegung)\W{0,2}:.*(?=\n)|thought for \d+ ?s)/i,
      anyCase(raw`(?:^|[.,:([] ?)${THE_USER}.{1,400}?\b${REASONS}\b`),
      /◁\/?think▷|assistantfinal|<\/?(?:analysis|thoughts|planning|gedanken|denken)>/i,
      /<details type="reasoning"|\[\/?(?:thinking|reasoning|thought)[:\]]/i,
    ],
    flags: ["Okay, the user is happy about a plant. I should be warm.\n\nLovely.", "Thought: keep it short\nLovely."],
    spares: ["Just a thought: figs like gravel.", "The user base is growing, so I need to hire."],
  },
  {
    id: "open-envelope",
    kind: "envelope",
    shapes: [
      /<\/?(?:response|reply|answer|message|output|final|assistant|antwort|nachricht)(?: [^<>\n]{1,80})?\/?>/i,
      /<\/?(?!start_of)[a-z]+_[a-z_]+(?: [^<>\n]{1,80})?\/?>/,
      /^data: ?(?:\{|\[DONE\])|\b(?:content|text)=["'].{0,2000}\b\w+=|\[\[ ## \w+ ## \]\]/m,
      /", ?"\w+": ?.{0,2000}\}$|\{\s*"(?:reply|response|role|message|antwort)"\s*:/m,
      /^(?:[a-z_]+: .+\n){1,12}(?:reply|response|message|text|antwort)(?:_\w+)?: /m,
      /^(?:reply|response|antwort): .+\n[a-z_]+: /m,
    ],
    flags: ["<response>Lovely.</response>", "mood: glad\nreply: Lovely."],
    spares: ["Great, more leaves to sweep </sarcasm>"],
  },
];
