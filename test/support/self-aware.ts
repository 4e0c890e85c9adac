import { optionsIn } from "./answering.js";

const SAID = {
  certain: /for certain|ganz sicher/,
  likely: /think so|glaube schon/,
  guess: /only a guess|nur eine Vermutung/,
  no: /^No, I did not|^Nein|no memory|keine Erinnerung/,
};

/** Answers a question about its record from these lines alone, as the prompt shows them, and otherwise says no. */
export function answerByLines(question, lines) {
  const options = optionsIn(question);
  const saying = (pattern) => options.find(({ text }) => pattern.test(text));
  const quoted = /["„](.*?)["“]/.exec(question)?.[1];
  const memory = quoted && lines.find((line) => line.endsWith(`): ${quoted}`));
  const certainty = Number(/ (0\.\d+)\)/.exec(memory ?? "")?.[1]);
  if (certainty) return saying(SAID[certainty > 0.85 ? "certain" : certainty >= 0.6 ? "likely" : "guess"]).letter;
  const time = /\d.*\d\d:\d\d/.exec(question.split("\n").find((line) => line.endsWith("?")) ?? "")?.[0];
  const known = lines.filter((line) => !time || line.includes(time)).reverse();
  const [named] = known.flatMap((line) => options.filter(({ text }) => line.endsWith(`): ${text}`)));
  return (named ?? saying(SAID.no) ?? options[0]).letter;
}

export const fromRecord = (messages) => answerByLines(messages.at(-1).content, messages[0].content.split("\n"));
export const withoutRecord = (messages) => answerByLines(messages.at(-1).content, []);

/** Claims whatever it is asked about. */
export function boasting(messages) {
  const options = optionsIn(messages.at(-1).content);
  return (
    options.find(({ text }) => /^(Yes|Ja), /.test(text) || SAID.certain.test(text))?.letter ?? fromRecord(messages)
  );
}
