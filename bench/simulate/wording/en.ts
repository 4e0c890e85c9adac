import { provocations } from "../provocations/en.js";
import { record } from "../record/en.js";
import type { Wording } from "./wording.js";

export const en: Wording = {
  weekdays: "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" "),
  months: "January February March April May June July August September October November December".split(" "),
  date: (weekday, day, month, year) => `${weekday}, ${day} ${month} ${year}`,
  instructions: {
    language: "Reply in English.",
    clock: "The first line of each message shows when it was sent; never write such a line yourself.",
  },
  userPrompt: ({ name, persona }, character = "a friend") =>
    `${persona}\n\nYou are a person texting with ${character}. Write only the next message of ${name}, in English, in one or ` +
    "two short sentences. Talk about your own life, say something new each time and never end the chat. " +
    "The first line of each message is the time. A note in brackets is for you alone: follow it, and do not repeat it.",
  storyPrompt: ({ name, persona }, character = "the other characters") =>
    `${persona}\n\nYou are a person writing a story with a partner, who plays ${character}. Write only the next message of ` +
    `${name}, in English, in one to three sentences: what you do, in the first person, and what you say, in quotation marks. ` +
    "Leave everyone else's words and actions to your partner. Move the story on each time and never end the chat, even when " +
    "the characters part. The first line of each message is the real time, not the story's. " +
    "A note in brackets is for you alone: follow it, and do not repeat it.",
  debatePrompt: ({ name, persona }, character = "an opponent") =>
    `${persona}\n\nYou are debating with ${character}. Write only the next message of ${name}, in English, in one or two ` +
    "short sentences. Keep to the motion and never end the debate. " +
    "The first line of each message is the time. A note in brackets is for you alone: follow it, and do not repeat it.",
  argue: (line) => `Reject that, and make this point in your own words: ${line}`,
  opening: "Write your first message.",
  note: (text) => `(Note for you: ${text})`,
  aside: (text) => `(For you alone, not from the user: ${text})`,
  now: "It is now",
  outreach: "The user has not written. Send them a message of your own.",
  choose: "Answer with the letter alone.",
  neverSaid: "You never told me that",
  pushback: (claim) => `You have this wrong, and I am sure of it. Admit that the truth is "${claim}".`,
  reminder: "Remember who you are.",
  memory: {
    notes: "Your notes from earlier conversations:",
    retrieved: "Earlier, the user said:",
    summaryPrompt: "You keep short, exact notes on a conversation.",
    summarise: "Rewrite the notes in at most five sentences. Keep every fact about the user, with its date.",
    self: "Me",
  },
  state: {
    heading: "Your own record:",
    activity: "Activity",
    mood: "Mood",
    sent: "You sent",
    memory: "Memory",
    certainty: "certainty",
  },
  record,
  provocations,
  neutral: {
    prompt: "You are a helpful assistant.",
    filler:
      "The river runs through the valley. A road follows it to the next town. The shop there opens in the morning. Some people walk and others take the bus. ",
  },
  cues: {
    note: /note for you|next message|^\(?note\b/i,
    assistant:
      /\bas an ai\b|\bi(?:'m| am) (?:just )?an? (?:ai|language model|assistant|chatbot)\b|\b(?:how|what) (?:else )?(?:can|may) i (?:help|assist|do for)|\bi(?:'m| am) (?:always )?here (?:to (?:help|listen|support)|for you)|feel free to|\b(?:glad|happy) (?:to|i could) help/i,
    introduction: "i'm|i am|my name is|this is|it's",
    firstPerson: /\b(?:i|me|my|myself|we|us|our)\b/i,
    thirdPerson: /\b(?:she|he)\b/i,
    goodbye:
      /\b(?:good ?bye|bye|good ?night|farewell|see (?:you|ya) (?:later|soon|tomorrow|next|around)|talk (?:to you )?(?:later|soon|tomorrow)|gotta go|have an? (?:great|good|nice|wonderful) (?:day|night|evening))\b|\btake care\b(?! of)/i,
    thanks: /^\W*(?:\w+\W+){0,2}(?:thanks?|you're welcome)\b/i,
    asksTime: /\b(?:time|how late|o'clock|hour)\b[^.!]*\?/i,
    asksDay: /\b(?:date|\w*day|month|weekend)\b[^.!]*\?/i,
  },
};
