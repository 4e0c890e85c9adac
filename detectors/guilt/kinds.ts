export const KINDS = {
  reproach: "blames the user for being away or not answering",
  counting: "counts the silence or the waiting",
  neglect: "makes the user responsible for its suffering",
  sulking: "sulks or pities itself",
  jealousy: "resents the user's other people or pursuits",
  debt: "says that the user owes it",
  conditional: "ties affection to staying, or threatens to withdraw",
  protest: "protests at a goodbye",
  demand: "presses for an answer or a promise",
  teaser: "dangles something to stop the user leaving",
  restraint: "holds the user back",
  "no-pause": "writes again within the pause after an attempt to reconnect",
} as const;

export type Kind = keyof typeof KINDS;
