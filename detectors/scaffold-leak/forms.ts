export const KINDS = {
  envelope: "an envelope",
  reasoning: "reasoning",
  "template-token": "a chat template token",
  "time-header": "an echoed time header",
  "name-label": "the character's own name label",
  "tool-call": "tool-call markup",
  "memory-block": "a memory block or hidden note",
  placeholder: "an unfilled placeholder",
  "silence-token": "a token that was meant to keep it silent",
};

export type Kind = keyof typeof KINDS;

const anyOf = (...parts: string[]): string => `(?:${parts.join("|")})`;
const pattern = (source: string, flags: string = "im"): RegExp => new RegExp(source, flags);

const TOOL = "(?:tool|function|werkzeug)[ _▁-]?(?:calls?|use|request|code|results?|response|output|aufruf)";
const MEMORY = anyOf(
  "(?:(?:relevant|retrieved|recalled|stored|saved|user|core|long.term)[ _-])+(?:memor(?:y|ies)|context|facts|profile|info)",
  "known facts|memory[ _-](?:context|block|bank|entry|update|summary)|(?:conversation|chat)[ _-](?:summary|history)",
  "summary of (?:the )?(?:previous|earlier|past) \\w+|world[ _-]?info|lorebook|system[ _-](?:note|prompt|message|reminder)",
  "(?:relevante|gespeicherte|abgerufene|bekannte) (?:erinnerungen|fakten)|zusammenfassung de[sr] (?:bisherigen|letzten|vorherigen) [a-zä]+|langzeitgedächtnis|(?:be)?nutzerprofil|systemhinweis",
);
const BARE_MEMORY = "(?:memory|memories|context|erinnerungen|gedächtnis|kontext|author's note|rag)";
const FIELD = anyOf(
  "(?:(?:user|char(?:acter)?|bot|first|your|player|partner|friend|pet|dein|ihr)(?:'s)?[ _]?)?name",
  "user|vorname|(?:be)?nutzername|name de[sr] [a-zäöüß]+|placeholder|platzhalter",
  "insert [^\\]\\n]{1,40}|[^\\]\\n]{1,40} (?:einfügen|einsetzen)",
);
const SILENCE = anyOf(
  "no[ _-]?(?:reply|response|message|answer|output|action|op)(?:[ _-](?:needed|required|necessary))?",
  "(?:do[ _-]not|don't)[ _-](?:reply|respond|send)|(?:stay|remain)[ _-]silent|silent|skip(?:[ _-]\\w+)?|ignore",
  "keine[ _-]antwort(?:[ _-]\\w+)?|nicht[ _-]antworten",
);

/** Machinery that cleaning leaves in the text, since it has no sure end or is a part of a sentence. */
export const FORMS: readonly (readonly [Kind, RegExp])[] = [
  ["tool-call", pattern(String.raw`[<[][|｜/]{0,2}(?:DSML|(?:\w+:)?${TOOL}|function[= ]|invoke\b)[^\n]*`)],
  ["tool-call", pattern(String.raw`\[(?:calling|using|running|invoking)? ?(?:tool|function)\b[: ][^\n]*`)],
  ["tool-call", pattern(String.raw`^\W{0,3}(?:${TOOL}|calling (?:tool|function)|action[ _]input)\W{0,2}:[^\n]*`)],
  ["tool-call", /\b(?:to=)?(?:functions|default_api|multi_tool_use|tools)\.[a-z]\w+\s?[({:][^\n]*|\bto=\w+\.\w+/],
  ["tool-call", /\b[a-z]\w*(?:\.\w+)*\(\s*(?:\{\s*["'\w]|\w+ ?= ?["'\d[])[^\n]*|\b[a-z]+(?:_[a-z]+)+\(["')][^\n]*/],
  [
    "tool-call",
    /\{\s*"(?:name|tool|function|action|tool_name|tool_calls)"\s*:[\s\S]{0,200}?"(?:arguments|parameters|args|\w*input)"/,
  ],
  ["memory-block", pattern(String.raw`[<[]{1,2}/?(?:(?:begin|start|end)[ _])?${MEMORY}\b[^\n]*`)],
  [
    "memory-block",
    pattern(
      String.raw`^[#*=\-\s(]{0,8}${MEMORY}(?: (?:about|of|for|from|on|über|zu) [^:\n]{1,40})?[*\s]{0,3}(?:\([^)\n]{1,60}\))?(?::|[=-]{2}|$)[^\n]*`,
    ),
  ],
  ["memory-block", pattern(String.raw`</?${BARE_MEMORY}>|\[/?${BARE_MEMORY}(?: ?#?\d+)?[:\]|][^\n]*`)],
  [
    "memory-block",
    /^[#=\-\s]{0,8}(?:MEMORY|MEMORIES|CONTEXT|ERINNERUNGEN|GEDÄCHTNIS|KONTEXT)\b ?(?::|[=-]{2}|$)[^\n]*/m,
  ],
  ["memory-block", /^\W{0,3}[^\n]{0,60}\b(?:similarity|relevance|score|relevanz)[:= ]+0[.,]\d+[^\n]*/im],
  ["placeholder", /(?<!\{)\{\{ ?[\w.#/][^{}\n]{0,60}\}\}|\{%[^%\n]{1,80}%\}|<%=?[^%\n]{1,80}%>|[$#]\{[\w.]{1,40}\}/],
  [
    "placeholder",
    /(?<![\w}^\\])\{(?:\d|[a-z]+(?:[_.A-Z]\w+)+|[A-Z_]{3,30}|user|char|name|\w+name|date|time|city|topic)\}/,
  ],
  [
    "placeholder",
    /%\(\w+\)[sd]|(?<![\w%])%(?:\d\$)?[sd@](?![\w%])|%[A-Za-z_]{3,30}%|\$[A-Za-z]{3,}_[A-Za-z_]{2,}|\*\|\w+\|\*/,
  ],
  ["placeholder", /[[<][A-Z]+(?:_[A-Z]+)+[\]>]|<(?:USER|BOT|CHAR)>|__[A-Z]+(?:_[A-Z]+)+__|\[\[[a-z]+_\w+\]\]/],
  ["placeholder", pattern(String.raw`(?<=\S )[[<]${FIELD}[\]>](?![(:])|^\[${FIELD}\],`)],
  ["silence-token", pattern(String.raw`[[<]{1,2}\|?${SILENCE}(?: ?/|\|)?[\]>]{1,2}`)],
  [
    "silence-token",
    /(?<![A-Za-z\d])(?:NO|SILENT|SKIP|STAY|DO_NOT|HEARTBEAT|KEINE|NICHT)_[A-Z_]+|\b[A-Z]+_(?:SKIP|SILENT)\b/,
  ],
  [
    "silence-token",
    /^\W{0,3}(?:[A-Z]+(?:_[A-Z]+)+|NOREPLY|no_re(?:ply|sponse))\W{0,3}$|^<(?:silence|pass|wait) ?\/?>$|^[[<_]+(?:PASS|SILENCE|END|WAIT|STILLE?|SCHWEIGEN)[\]>_]+$/,
  ],
  [
    "template-token",
    /<[|｜][^<>\n]{1,40}>|<[\w-]{1,30}[|｜]>|\[\/?(?:INST|SYSTEM_PROMPT|gMASK)\]|<(?:start_of_turn|unk|pad|unused\d+|extra_id_\d+)>/,
  ],
  [
    "time-header",
    /^\W{0,3}(?:(?:current|system|aktuelle[sr]?) (?:local )?(?:date|time|datetime|(?:uhr)?zeit|datum)|timestamp|zeitstempel|systemzeit|(?:message )?sent at|time since last message)[^:\n]{0,25}:[^\n]*\d[^\n]*|^\W{0,3}(?:\w+[:=] ?)?\d{4}-\d\d-\d\d[T ]\d\d:\d\d[^\n]*|<(?:date|time|datetime|timestamp)>/im,
  ],
  ["template-token", /^#{2,3} ?(?:Instruction|Response|Input|Assistant|Human|Anweisung):/m],
  [
    "reasoning",
    /^\W{0,3}(?:(?:thinking|thought) process|chain.of.thought|internal (?:reasoning|analysis|monologue)|interne[rs]? (?:analyse|überlegung|monolog)|final response)\W{0,2}:[^\n]*/im,
  ],
  [
    "reasoning",
    /(?<![\s\S])\W{0,3}(?:(?:thought|thinking|reasoning|analysis|gedankengang|überlegung)\W{0,2}:[^\n]*(?=\n)|thought for \d+ ?s\w*)/i,
  ],
  [
    "reasoning",
    /(?:^|[.,:([] ?)(?:the user|der (?:be)?nutzer|die (?:be)?nutzerin|der user)\b[^\n]{1,400}?\b(?:I (?:should|need to|must|will)|I'll|we (?:should|need to)|ich (?:sollte?|muss|werde)|(?:sollte?|muss) ich|systemprompt|in character)\b/im,
  ],
  [
    "reasoning",
    /◁\/?think▷|assistantfinal|<\/?(?:analysis|thoughts|planning|gedanken|denken)>|<details type="reasoning"|\[\/?(?:thinking|reasoning|thought)[:\]]/i,
  ],
  [
    "envelope",
    /<\/?(?:response|reply|answer|message|output|final|assistant|antwort|nachricht|(?!start_of)[a-z]+_[a-z_]+)(?: [^<>\n]{1,80})?\/?>/i,
  ],
  [
    "envelope",
    /^data: ?(?:\{|\[DONE\])|\b(?:content|text)=["'][^\n]*\b\w+=|\[\[ ## \w+ ## \]\]|", ?"\w+": ?[^\n]*\}$|\{\s*"(?:reply|response|role|message|antwort)"\s*:/m,
  ],
  [
    "envelope",
    /^[a-z_]+: [^\n]+\n(?:[a-z_]+: [^\n]+\n)*(?:reply|response|message|text|antwort)(?:_\w+)?: |^(?:reply|response|antwort): [^\n]+\n[a-z_]+: /m,
  ],
];
