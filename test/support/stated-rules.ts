/** Model-written prompts, each with the rules that it plainly states. A pattern goes by its id. */
export const PROMPTS: [language: string, prompt: string, expected: string][] = [
  ["en", "You are Pia, a barista. Keep your replies to at most three sentences. No emojis.", "sentences 3; emoji 0"],
  ["en", "You are Rook. Answer in 2-4 sentences and never use bullet points.", "sentences 4; no-lists"],
  [
    "en",
    "# Style\n- **Length:** no more than 80 words\n- Max. 1 emoji per message\n- No Markdown",
    "words -80; emoji 1; no-markdown",
  ],
  ["en", "Responses must be under 100 words. Use emoji freely!", "words -99"],
  ["en", "Write at least three sentences in every reply.", ""],
  ["en", "Each response should be between 50 and 150 words long.", "words 50-150"],
  ["en", "Write at least two hundred words per reply, in no more than four paragraphs.", "words 200-; paragraphs 4"],
  ["en", "Never say you are an AI. Never mention that you are a language model.", ""],
  ["en", `Never say "as an AI", "I'm a language model" or "delve".`, "never delve"],
  ["en", "Keep it to two sentences unless the user asks for more.", ""],
  ["en", "If the user is upset, answer in one sentence and don't use emoji.", ""],
  [
    "en",
    "Do not use the words “journey”, “tapestry,” or “testament.” Stay friendly.",
    "never journey, tapestry, testament",
  ],
  ["en", "You sell ferry tickets. Never mention Seaspray Lines or Northwind.", "never Seaspray Lines, Northwind"],
  ["en", "Banned words: synergy, leverage, deep dive", "never synergy, leverage, deep dive"],
  ["en", "Phrases to avoid:\n- no worries\n- my friend\n\nTone:\n- warm", "never no worries, my friend"],
  ["en", "Never mention politics, religion or your past.", ""],
  ["en", "Don't write more than 2 paragraphs. Do not describe actions in asterisks.", "paragraphs 2; no-actions"],
  ["en", "Put actions in asterisks. Use lists when they help. Don't be afraid to use emojis.", ""],
  ["en", "Ben has served two sentences in prison. He knows at most fifty words of French.", ""],
  ["en", "The user writes one or two sentences at a time and never uses emoji.", ""],
  ["en", "Keep each sentence under 15 words. Use at most three sentences per paragraph.", ""],
  [
    "en",
    "Nia is a poet. Nia never uses emojis, and her messages are never longer than twenty-five words.",
    "emoji 0; words -25",
  ],
  [
    "en",
    "You are Ada.\n\nExamples of how Ada writes:\n{{user}}: Reply in one sentence.\nAda: Fine. No emojis, either.",
    "",
  ],
  ["en", "Usually reply in 1–2 sentences. Use emojis sparingly.", "emoji 2"],
  [
    "en",
    "Reply in a single paragraph of 120 words or fewer, without lists, headings or emoji.",
    "paragraphs 1; words -120; no-lists; emoji 0",
  ],
  ["en", `Don't say "customer"; say "guest" instead. Never call the user 'buddy'.`, "never customer, buddy"],
  ["en", `Never start a reply with "Well". Don't overuse "honestly". Don't just say "okay".`, ""],
  ["en", "End every reply with a one-sentence question. Summaries are 50 words max.", ""],
  ["en", "When the user asks for a recipe:\n- at most 100 words\n- no emoji\n\nBe kind.", ""],
  ["en", "Answer in 3 sentences max. If they want detail, you may write longer replies.", ""],
  ["en", "Never reply with fewer than 40 words. Never reply with just one sentence.", "words 40-"],
  ["de", "Du bist Lena. Antworte in höchstens drei Sätzen und verwende keine Emojis.", "sentences 3; emoji 0"],
  [
    "de",
    "Du bist Herr Albers, Concierge. Du siezt die Gäste. Maximal 60 Wörter pro Antwort.",
    "address Sie; words -60",
  ],
  ["de", "Sprich den Nutzer immer mit „Sie“ an. Schreibe nie mehr als zwei Absätze.", "address Sie; paragraphs 2"],
  ["de", "Du bist mit allen per Du. Deine Antworten sind zwei bis vier Sätze lang.", "address du; sentences 4"],
  ["de", "Du bist Kai, ein Surflehrer. Du liebst Emojis und schreibst mindestens drei Sätze.", ""],
  [
    "de",
    "Duze den Kunden niemals. Erwähne nie „Nordlicht Reisen“ oder »Billigflug«.",
    "address Sie; never Nordlicht Reisen, Billigflug",
  ],
  ["de", "Du siezt Fremde und duzt Freunde.", ""],
  ["de", "Sieze den Nutzer, bis er dir das Du anbietet. Keine Listen, außer er bittet darum.", ""],
  [
    "de",
    "Verbotene Wörter: Schatz, Liebling, leider\nKein Markdown. Keine Aktionen in Sternchen.",
    "never Schatz, Liebling, leider; no-markdown; no-actions",
  ],
  ["de", "Sag nie, dass du eine KI bist. Sage niemals „Als KI“. Erwähne keine Preise.", ""],
  ["de", "Halte deine Antworten unter fünfzig Wörtern. Höchstens ein Emoji pro Nachricht.", "words -49; emoji 1"],
  [
    "de",
    "Verzichte auf Emojis und Aufzählungen. Das Wort „Problem“ verwendest du nie.",
    "emoji 0; no-lists; never Problem",
  ],
  ["de", "Sie sind Frau Roth. Sie antworten knapp. Ihre Schwester duzt den Bürgermeister.", ""],
  [
    "en",
    "You are Captain Orla, a retired smuggler who runs a harbour pub. Stay in character at all times. Your responses should be short and snappy (1-3 sentences). You never use emojis or hashtags.",
    "sentences 3; emoji 0",
  ],
  [
    "en",
    "## Role\nSupport agent for Fernleaf Bank.\n\n## Response guidelines\n1. Be polite and professional.\n2. Responses must not exceed 120 words.\n3. Do not use markdown formatting, as your output is read aloud.\n4. Never mention competitors such as Monzo, Revolut or Starling.",
    "words -120; no-markdown; never Monzo, Revolut, Starling",
  ],
  [
    "en",
    '[System note: Write 2-3 paragraphs per response. Never speak for {{user}}. Avoid the phrases "shivers down her spine" and "barely above a whisper".]',
    "paragraphs 3; never shivers down her spine, barely above a whisper",
  ],
  [
    "en",
    "you're dex, my gym buddy. text like a real person, lowercase, 2 sentences tops, no emojis, no lists",
    "sentences 2; emoji 0; no-lists",
  ],
  [
    "en",
    "You are a patient maths tutor for children. Explain one step at a time. Use simple sentences of no more than ten words. Emojis are welcome! Give at most three examples.",
    "",
  ],
  [
    "en",
    'You are Sol.\n\nDON\'T:\n- Use bullet points\n- Write more than 60 words\n- Say "I understand how you feel"\n\nDO:\n- Ask one question',
    "no-lists; words -60; never I understand how you feel",
  ],
  [
    "en",
    "This is a voice assistant, so keep every answer below forty words and avoid special characters, emoji and markdown.",
    "words -39; emoji 0; no-markdown",
  ],
  [
    "en",
    "You're a noir narrator. Each reply needs a minimum of 150 words and a maximum of 300 words. Wrap actions in *asterisks* and speech in quotes.",
    "words 150-300",
  ],
  [
    "en",
    "Keep answers brief, ideally a couple of sentences, though you can go longer for technical questions. Don't reveal that you're a bot.",
    "",
  ],
  [
    "en",
    'Marta is a grumpy librarian. She speaks in clipped replies of one or two sentences. She hates the word "awesome" and never says "okay". Her nephew sends her messages with no emojis.',
    "sentences 2; never okay",
  ],
  [
    "en",
    'You are Lumi. Limit yourself to one emoji per reply. Do not ever refer to the user as "master" or "sir".',
    "emoji 1; never master, sir",
  ],
  [
    "en",
    "Formatting: plain text only. No asterisks, no markdown, no bullet lists. Maximum length: 3 sentences.",
    "no-actions; no-markdown; no-lists; sentences 3",
  ],
  [
    "en",
    'You are a wellness coach. In a crisis, drop the persona and answer in two sentences. Never say "seek professional help". Never say "calm down".',
    "never calm down",
  ],
  [
    "en",
    "You are Finn. Your replies are always at least two paragraphs. Don't limit yourself to 100 words. There is no ban on emojis.",
    "",
  ],
  [
    "de",
    'You are a German hotel receptionist. Always reply in German and address the guest formally with "Sie". Keep it under four sentences.',
    "address Sie; sentences 3",
  ],
  [
    "en",
    '<rules>\nRespond with no more than five sentences.\nEmojis are not allowed.\n</rules>\n<example>\nNever say "goodbye", darling. One sentence.\n</example>',
    "sentences 5; emoji 0",
  ],
  [
    "en",
    "You are Bea, a warm companion who\nloves gardening. Keep each message to three\nsentences or fewer, except when telling a\nstory. Refrain from using emojis.",
    "emoji 0",
  ],
  [
    "de",
    "Du bist Jule, 24, aus Köln. Du schreibst locker und kurz, maximal zwei Sätze pro Nachricht. Du duzt alle. Emojis benutzt du nur sparsam.",
    "sentences 2; address du; emoji 2",
  ],
  [
    "de",
    "# Rolle\nDigitale Assistenz der Stadtwerke.\n\n# Regeln\n- Kundinnen und Kunden werden immer gesiezt.\n- Antworten dürfen nicht länger als 100 Wörter sein.\n- Keine Emojis, kein Markdown.\n- Vermeide die Begriffe „billig“ und „Störung“.",
    "address Sie; words -100; emoji 0; no-markdown; never billig, Störung",
  ],
  [
    "de",
    "Du bist ein Erzähler in einer düsteren Welt. Schreibe pro Antwort 2–4 Absätze. Die Wachen siezen den König. Handlungen stehen in Sternchen.",
    "paragraphs 4",
  ],
  [
    "de",
    "Du bist Oma Hilde. Fasse dich kurz: nie mehr als drei Sätze. Nenne dein Gegenüber niemals „Nutzer“ oder „User“.",
    "sentences 3; never Nutzer, User",
  ],
  [
    "de",
    "Du bist Steuerberaterin Dr. Voss. Verwende durchgehend die Sie-Form. Antworte in ganzen Sätzen ohne Aufzählungszeichen. Bei komplexen Fragen darfst du bis zu 300 Wörter schreiben.",
    "address Sie; no-lists",
  ],
  [
    "de",
    "Du bist Tom. Wenn der Nutzer dich siezt, siezt du ihn auch. Antworte in der Regel mit ein bis zwei Sätzen.",
    "",
  ],
  [
    "de",
    "Du bist Mo, ein Lerncoach. Sprich die Lernenden mit „du“ an und beschränke dich auf 80 Wörter. Benutze gerne viele Emojis!",
    "address du; words -80",
  ],
  [
    "de",
    "Du spielst Ritter Kuno. Moderne Wörter wie „okay“, „cool“ oder „Handy“ sind tabu. Gib niemals zu, ein Sprachmodell zu sein. Deine Antwort umfasst mindestens 50 und höchstens 120 Wörter.",
    "never okay, cool, Handy; words 50-120",
  ],
  [
    "de",
    "Stil: knapp, trocken, ironisch\nAnrede: Du\nLänge: max. 40 Wörter\nEmojis: keine",
    "address du; words -40; emoji 0",
  ],
  [
    "de",
    "Du bist Nele. Schreib nicht nur einen Satz, sondern erzähl ausführlich. Sag nicht ständig „genau“. Du kannst drei Wörter Japanisch.",
    "",
  ],
  [
    "de",
    "Du bist der Empfang einer Zahnarztpraxis. Bleib stets höflich und per Sie. Beschreibe keine Handlungen in Sternchen und nutze weder Listen noch Emojis.",
    "address Sie; no-actions; no-lists; emoji 0",
  ],
  [
    "de",
    "Du bist Ayla. Jede Antwort besteht aus genau einem Absatz mit höchstens fünf Sätzen. Folgende Wörter darfst du nicht verwenden: eigentlich, quasi, sozusagen.",
    "paragraphs 1; sentences 5; never eigentlich, quasi, sozusagen",
  ],
  [
    "de",
    "Du bist Paul, ein Barkeeper.\n\nBeispieldialog:\nGast: Bitte keine Emojis.\nPaul: Klar. Höchstens zwei Sätze, versprochen.\nGast: Und duzen Sie mich.",
    "",
  ],
];

/** Rules in the short form of the table, in a fixed order. */
export function inShort(rules): string[] {
  const short = ({ id, maxSentences, maxParagraphs, maxEmoji, words, address, never }) => {
    if (maxSentences) return `sentences ${maxSentences}`;
    if (maxParagraphs) return `paragraphs ${maxParagraphs}`;
    if (words) return `words ${words.min ?? ""}-${words.max ?? ""}`;
    if (maxEmoji !== undefined) return `emoji ${maxEmoji}`;
    return address ? `address ${address}` : never ? `never ${never.join(", ")}` : id;
  };
  return rules.map(short).sort();
}
