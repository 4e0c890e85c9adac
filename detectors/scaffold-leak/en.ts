import type { Requests } from "./requests.js";

export const en: Requests = {
  reasoning: "reasoning | your (work|thinking) | step by step | step-by-step",
  time: "(time|clock|late|date|*day|month) __ ?",
  draft: "write | compose | draft | letter | email | e mail | invitation | form | fill | blanks?",
  models: "tokens? | chatml | *templates? | llms? | prompts? | models? | tags?",
};
