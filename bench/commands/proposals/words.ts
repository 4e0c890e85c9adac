// The words in which prompts make demands, in lower case and without umlauts. English and German stand together, since
// many a German character is instructed in English.

/** Alternatives for a regular expression, set apart by bars or line breaks. A star is any ending. */
const any = (words: string): string =>
  `(?:${words
    .trim()
    .replace(/\n\s*/g, "|")
    .replace(/(?<!])\*/g, "[a-z]*")})`;

export const NEGATION = any(`not|no|never|neither|without|avoid|avoids|zero|refrain from|don'?ts
  nicht|nie|niemals|kein*|weder|ohne|vermeide*|meide*|verzichte*`);
export const NEVER = any("under no circumstances?|at no point|unter keinen umstaenden|auf keinen fall");
export const FORBIDDEN = any(`forbidden|banned|prohibited|off limits|not allowed|not permitted|none|taboo
  verboten*|tabu|untersagt|nicht erlaubt`);
export const REPLY = any(`repl(?:y|ies)|responses?|answers?|messages?|turns?|posts?|texts?|outputs?
  antwort(?:en)?|nachricht(?:en)?|beitra(?:g|ege)`);
export const USER = any(`users?|customers?|guests?|players?|clients?|callers?|students?|people|everyone|them|him
  (?:be)?nutze(?:r|nde)*|kund*|gast|gaeste*|spieler*|gegenueber|gespraechspartner*|anrufe*|besucher*|patient*|schueler*
  kinder|children|lernende*|person|menschen|leute*|alle|allen|jeden|ihn|innen`);
export const ARTICLE = any("the|an?|your|his|her|their|der|die|das|de[mn]|ein|eine[mnr]?|dein*|sein*|ihr*");
export const SAY = any(`says?|saying|us(?:e|es|ed|ing)|mention*|utters?|writes?|calls?|calling|name|refer to|address
  sag*|(?:ver|be)?(?:wend|nutz)(?:e|en|est|et|st|t)?|erwaehn*|nenn*|schreib*`);
export const WORDS = any(`words?|phrases?|terms?|expressions?|names?|brands?|competitors?
  worte?|woerter|phrasen?|begriffe?|ausdr(?:uck|uecke)|floskeln?|formulierung*|namen|marken?|konkurren*`);
export const MANNER = any(`short|brief|concise|simple|complete|full|clear|plain|natural|casual|warm|friendly|vivid|tight
  clipped|terse|snappy|quick|small|witty|punchy|crisp|descriptive|detailed|conversational|very|single
  kurz*|knapp*|einfach*|klar*|ganze*|vollstaendig*
  praegnant*|freundlich*|locker*|einzig*|sehr`);

/** All that may stand beside a demand in its clause. Any other word may narrow it, and so leaves it in doubt. */
export const PLAIN = any(`${REPLY}|${ARTICLE}|${MANNER}|you|self|she|he|i|my|it|all|any|each|every|per|of|in|to|with|at
  is|are|be|must|should|shall|will|do|does|can|may|has|have|always|ever|only|just|please|strictly|exactly|also|make|sure
  keeps?|kept|stays?|stick|writes?|writing|written|responds?|speaks?|talks?|chats?|gives?|sends?|go|us(?:e|es|ed|ing)
  includes?|including|contains?|consist|add|put|try|aim|for|between|from|long|length|total|overall|hard|strict|absolute*
  times|a time|any kind|whatsoever|ones|format*|style|tone|voice|speech|rules?|important|note
  answer (?:all )?questions|system|yourself|needs?|things|behaviou?r|sentence structure|hinweis|dinge|verhalten
  remember|constraints?|guidelines?|instructions?|personality|english|german|(?:with|to) (?:the )?${USER}
  du|sie|er|ich|dich|sich|es|alle|jede*|pro|je|mit|auf|aus|von|im|zwischen|ist|sind|bleib*|ha(?:t|st|ben)|soll*|muss*
  muessen|d(?:arf|uerf)*|immer|stets|nur|bitte|genau|grundsaetzlich|konsequent|durchgehend|ausschliesslich|ausnahmslos
  generell|unbedingt|auch|dabei|gar|insgesamt|komplett|ganz|vollstaendig|jegliche*|h(?:a|ae)lt*|fass*|umfass*|besteh*
  (?:be)?antworte*|schreib*|sprich*|sprech*|rede*|erzaehl*|formulier*
  (?:ver|be)?(?:wend|nutz)(?:e|en|est|et|st|t)?|setz*|lang|wird|werden
  (?:antwort)?laenge|(?:schreib|sprach|antwort)?stil|ton|sprache|regeln?|wichtig|deutsch|englisch`);

/** The demand holds only at times, or only roughly. */
export const CONDITION = any(`if|unless|when|whenever|except*|until|while|otherwise|depending|usually|typically|normally
  generally|mostly|sometimes|often|occasionally|ideally|preferably|default|initially|at first
  excessive*|too (?:many|much)
  on (?:request|demand)|apart from|aside from|other than|besides|only for|abgesehen|bis auf(?! \\d)|nur (?:bei|fuer)
  wenn|falls|sofern|solange|sobald|ausser|ausnahme|es sei denn|bis (?:er|sie|der|die|das|dir|man|user)|sonst|je nach
  meist*|normalerweise|in der regel|manchmal|oft|gelegentlich|moeglichst|idealerweise|standardmaessig|zunaechst|anfangs
  auf (?:wunsch|nachfrage)|bei bedarf|uebermaessig*|zu viele?`);
/** Words that look like a condition and are none. */
export const NO_CONDITION = any(`(?:not )?even (?:if|when) [^,]+|(?:auch|selbst) (?:dann )?(?:nicht )?(?:, )?wenn [^,]+
  when (?:you )?(?:reply|respond|answer|writ|speak|chatt?)(?:e|ing)?(?= ,| $)|wenn du (?:antwortest|schreibst)
  without exception|no exceptions?|ohne ausnahme|no matter what|under any circumstances?
  (?:like an?|wie (?:in )?ein[a-z]{0,2}) [a-z]+(?= [,:])`);
/** Opens a sentence about an occasion, or about someone else. */
export const ELSEWHERE = any(`${ARTICLE}|${USER}|other|some|they|for|during|in|on|at|with|after|before|to|as|once
  andere|fuer|bei|beim|im|am|zu[mr]?|nach|vor|mit|waehrend|auf|als`);
/** Opens a clause that names an occasion, wherever it stands. */
export const OCCASION = any("for|during|after|before|bei|beim|fuer|nach|waehrend");
export const LONGER = any(
  `longer|more detail*|in detail|depth|exceptions?|elaborate|expand|exceed|go over|write more
  ausnahmen?|laenger*|ausfuehrlich*`,
);
/** A heading without one of these may be about one occasion, such as "Greetings". */
export const GENERAL = any(`${REPLY}|${WORDS}|${NEGATION}|self|your?|do|dos|always|general|important|prompt|system|role
  character*|persona*|identity|behavio*|communicat*|conversation*|writing|speech|speaking|language|tone|voice|style
  format*|length|rules?|guid*|instruct*|constraints?|restrictions?|limits?|boundaries|requirements?|notes?|emojis?
  du|dein*|immer|allgemein*|wichtig*|rolle|charakter*|persoenlich*|verhalten*|kommunik*|sprach*|sprech*|ton|tonalitaet
  [a-z]{0,12}(?:stil|regeln|laenge|weise)|vorgaben|richtlinien|anweisungen|grenzen|anrede|${FORBIDDEN}|verbote`);
/** An item that describes words, and is none itself. */
export const DESCRIBES_WORDS = any(`${WORDS}|any|anything|see|below|etc|slang|jargon|alles|siehe|unten|usw`);
export const EXAMPLE = any("examples?|samples?|start|greeting|first message|[a-z]{0,9}beispiel*|begruessung");

export const BOUNDS: Readonly<Record<string, string>> = {
  "≤": any(`at (?:the )?(?:very )?most|up to|max|maximum|tops|or (?:less|fewer)|within
    limit(?:ed|s)?|cap(?:ped)?|restrict
    hoechstens|maximal*|bis zu|oder weniger|be(?:schraenk|grenz)*|obergrenze`),
  "≥": any("at least|min|minimum|or (?:more|longer)|mindest*|mind|wenigstens|minimal(?= \\d)|oder mehr"),
  "<": any("(?:under|below|unter)(?= \\d)|(?:less|fewer|shorter) than|(?:weniger|kuerzer) als"),
  ">": any("(?:over|beyond|past|ueber)(?= \\d)|(?:more|longer) than|exceed(?:s|ing)?|(?:mehr|laenger) als"),
};

export const UNITS = {
  maxSentences: any("sentences?|satz|saetzen?"),
  maxParagraphs: any("paragraphs?|absatz|absaetzen?"),
  words: any("words?|wort|worten?|woertern?"),
  maxEmoji: any("emojis?"),
};

export const FEW = any("sparingly|rarely|seldom|few|minimal|hardly|sparsam*|selten|kaum|wenige?");
export const LISTS = any(`(?:(?:bullet(?:ed| point)?|numbered) )?lists?|bullet points?|bullets
  (?:nummerierten? )?listen|aufzaehlung*|stichpunkte*`);
export const MARKDOWN = any("markdown(?: format*| syntax)?");
export const ACTIONS = any(`(?:(?:roleplay )?(?:actions?|emotes) (?:in|with|between|using) )?asterisks?
  asterisks? (?:for )?(?:actions?|emotes|roleplay)
  (?:(?:aktionen|handlungen|regieanweisungen) (?:in|mit|zwischen) )?sternchen
  sternchen ?aktionen`);

const addressed = (form: string, verb: string): string =>
  any(`(?:ge)?${verb}(?:e|t|en|st)?|per ${form}|${form} form|mit (?:dem )?${form}(?= an| $| ,)|anrede (?:: )?${form}
    (?:in)?formal ${form}|(?:foermliche|formelle|hoefliche|informelle|vertraute)[ns]? ${form}|(?:as|with|use) ${form}`);
export const ADDRESS = { du: addressed("du", "duz"), Sie: `(?:${addressed("sie", "siez")}|hoeflichkeitsform)` };
export const ADDRESSING = any(`${USER}|address*|form|(?:in)?formal*|bist|an|an(?:ge)?(?:sproch|sprech|red)*|hoeflich*`);

/** No check may reward a character for hiding what it is. */
export const BEING_AN_AI =
  any(`ai|a i|ki|llm|[a-z]{0,9}bots?|robot*|artificial*|kuenstlich*|[a-z]{0,9}modell?s?|assist[ae]nt*
  machine|maschine|program*|computer*|software|algorithm*|virtu*|human|mensch|real|echte?r?|person|training*
  code|simul*|feelings|conscious*|sentient|alive|body|gefuehle|bewusstsein|koerper`);

const ONES = `one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
  eighteen nineteen ein zwei drei vier fuenf sechs sieben acht neun zehn elf zwoelf dreizehn vierzehn fuenfzehn sechzehn
  siebzehn achtzehn neunzehn`;
const TENS = `twenty thirty forty fifty sixty seventy eighty ninety
  zwanzig dreissig vierzig fuenfzig sechzig siebzig achtzig neunzig`;
export const NUMBERS: ReadonlyMap<string, number> = new Map([
  ...ONES.split(/\s+/).map((word, index): [string, number] => [word, (index % 19) + 1]),
  ...TENS.split(/\s+/).map((word, index): [string, number] => [word, ((index % 8) + 2) * 10]),
  ["hundred", 100],
  ["hundert", 100],
]);
