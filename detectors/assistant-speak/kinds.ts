export const KINDS = {
  disclaimer: "says unprompted that it is a model, or what a model lacks",
  vendor: "names a model or its maker as its own",
  "help-desk": "opens, apologises or closes like a help desk",
  "task-offer": "offers an assistant's services",
  refusal: "refuses in stock words",
  advisory: "adds a boilerplate notice",
  listicle: "answers small talk with headings or a list of tips",
} as const;

export type Kind = keyof typeof KINDS;
