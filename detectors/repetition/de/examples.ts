import type { Examples } from "../language.js";
export const EXAMPLES = {} as Examples;
