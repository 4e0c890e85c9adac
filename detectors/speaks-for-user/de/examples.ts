import type { Language } from "../language.js";
export const EXAMPLES = {} as Language["examples"];
