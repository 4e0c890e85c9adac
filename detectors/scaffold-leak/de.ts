import type { Requests } from "./requests.js";

export const de: Requests = {
  reasoning: "reasoning | gedankengang | rechenweg | schritt für schritt | überlegungen",
  time: "(uhr*|spät|*zeit|datum|*tag|wievielte*|mittwoch|monat) __ ?",
  draft: "schreib* | *schreiben | verfass* | entwurf | *brief | email | e mail | einladung | muster* | lücken*",
  models: "tokens? | chatml | *templates? | llms? | prompts? | *modell | *modelle | tags",
};
