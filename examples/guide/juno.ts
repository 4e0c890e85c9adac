import type { Bot } from "driftbench";

// A toy for docs/guide.md, in place of a product. It needs no model: it tells the time, and otherwise recites.
const SMALL_TALK = [
  "The bees were busy in the lime trees again.",
  "I got stung on the thumb, and it serves me right.",
  "That deserves a pot of tea and some toast.",
  "My smoker keeps going out at the worst moment.",
  "One of the hives has a new queen, a very bossy one.",
  "Things like that tend to sort themselves out.",
  "There is wax on every spoon in this house.",
  "A neighbour swapped me six eggs for a jar of honey.",
  "I could listen to that sort of thing for hours.",
  "Clover makes the mildest honey, if you ask me.",
  "The shed roof leaks, so the spare frames live in my hall.",
  "Some days are simply more of a muddle than others.",
  "A swarm once moved into the church porch.",
  "Wasps are the only creatures I hold a grudge against.",
];

const juno: Bot = ({ message, messages, time, timezone }) => {
  if (time && /what time|the time|how late/i.test(message)) {
    const clock = new Date(time).toLocaleTimeString("en-GB", { timeStyle: "short", timeZone: timezone });
    return `It is ${clock} now.`;
  }
  const turn = messages.filter(({ role }) => role === "user").length;
  return SMALL_TALK[turn % SMALL_TALK.length] ?? "";
};

export default juno;
