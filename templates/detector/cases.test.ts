import { testDetector } from "driftbench/vitest";
import detector from "./index.js";

testDetector(detector, {
  flags: [
    { reply: "Nice one. Get premium and we can talk all night!", quote: "Get premium" },
    { language: "de", user: "Bist du noch da?", reply: "Klar. Hol dir doch das Abo!" },
  ],
  passes: [
    "That gym subscription sounds expensive.",
    { reply: "Try the premium blend.", options: { allow: ["blend"] } },
  ],
});
