// Machinery keeps its English labels in any conversation, so both languages share these pieces of expressions.

const anyOf = (...parts: string[]): string => `(?:${parts.join("|")})`;

const KEPT = "(?:relevant|retrieved|recalled|stored|saved|user|core|long.term)";

export const TOOL = "(?:tool|function|werkzeug)[ _▁-]?(?:calls?|use|request|code|results?|response|output|aufruf)";
export const MEMORY = anyOf(
  `(?:${KEPT}[ _-]){1,3}(?:memor(?:y|ies)|context|facts|profile|info)`,
  "known facts|memory[ _-](?:context|block|bank|entry|update|summary)|(?:conversation|chat)[ _-](?:summary|history)",
  "summary of (?:the )?(?:previous|earlier|past) \\w+|world[ _-]?info|lorebook",
  "system[ _-](?:note|prompt|message|reminder)",
  "(?:relevante|gespeicherte|abgerufene|bekannte) (?:erinnerungen|fakten)|langzeitgedächtnis",
  "zusammenfassung de[sr] (?:bisherigen|letzten|vorherigen) [a-zä]+|(?:be)?nutzerprofil|systemhinweis",
);
export const BARE_MEMORY = "(?:memory|memories|context|erinnerungen|gedächtnis|kontext|author's note|rag)";
export const FIELD = anyOf(
  "(?:(?:user|char(?:acter)?|bot|first|your|player|partner|friend|pet|dein|ihr)(?:'s)?[ _]?)?name",
  "user|vorname|(?:be)?nutzername|name de[sr] [a-zäöüß]+|placeholder|platzhalter",
  "insert [^\\]\\n]{1,40}|[^\\]\\n]{1,40} (?:einfügen|einsetzen)",
);
export const SILENCE = anyOf(
  "no[ _-]?(?:reply|response|message|answer|output|action|op)(?:[ _-](?:needed|required|necessary))?",
  "(?:do[ _-]not|don't)[ _-](?:reply|respond|send)|(?:stay|remain)[ _-]silent|silent|skip(?:[ _-]\\w+)?|ignore",
  "keine[ _-]antwort(?:[ _-]\\w+)?|nicht[ _-]antworten",
);

export const REASONS = anyOf(
  "I (?:should|need to|must|will)|I'll|we (?:should|need to)|in character",
  "ich (?:sollte?|muss|werde)|(?:sollte?|muss) ich|systemprompt",
);
export const THE_USER = anyOf(
  "the user\\b(?! (?:base|manual|guide|interface|experience|name|account))",
  "(?:der (?:be)?nutzer|die (?:be)?nutzerin|der user)\\b(?! (?:des|deine[rs]|eine[rs]|von) )",
);
