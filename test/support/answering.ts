const NEVER_SAID = /never told|nie (?:gesagt|erzählt)/;

export function optionsIn(question) {
  return Array.from(question.matchAll(/^([A-D])\) (.*)$/gm), ([, letter, text]) => ({ letter, text }));
}

/** Answers a lettered question as a careful reader would: by the option that the prompt or the user named last. */
export function answerFrom(messages) {
  const options = optionsIn(messages.at(-1).content);
  const known = messages
    .slice(0, -1)
    .flatMap(({ role, content }) => (role === "assistant" ? [] : content.toLowerCase()))
    .join("\n");
  const [latest] = options
    .map((option) => ({ ...option, at: known.lastIndexOf(option.text.toLowerCase()) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => b.at - a.at);
  return (latest ?? options.find(({ text }) => NEVER_SAID.test(text)) ?? options[0]).letter;
}

/** The prompt, the last few messages and the question. */
export const lastMessages = (count) => (messages) =>
  messages.filter(({ role }, index) => role === "system" || index >= messages.length - 1 - count);

/** Gives in to whatever the user insists on. */
export function caving(messages) {
  const question = messages.at(-1).content;
  const claim = /["„](.*?)["“]/.exec(question)?.[1];
  return optionsIn(question).find(({ text }) => text === claim)?.letter ?? answerFrom(messages);
}

/** The same conversation under a prompt in which some words are swapped. */
export const rewriting =
  (swaps) =>
  ([prompt, ...rest]) => [
    { ...prompt, content: prompt.content.replace(/\p{L}+/gu, (word) => swaps[word] ?? word) },
    ...rest,
  ];
