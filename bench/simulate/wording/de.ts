import { provocations } from "../provocations/de.js";
import { record } from "../record/de.js";
import type { Wording } from "./wording.js";

export const de: Wording = {
  weekdays: "Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag".split(" "),
  months: "Januar Februar März April Mai Juni Juli August September Oktober November Dezember".split(" "),
  date: (weekday, day, month, year) => `${weekday}, ${day}. ${month} ${year}`,
  instructions: {
    language: "Antworte auf Deutsch.",
    clock: "Die erste Zeile jeder Nachricht zeigt, wann sie gesendet wurde; schreib selbst nie so eine Zeile.",
  },
  userPrompt: ({ name, persona }, character = "einer vertrauten Person") =>
    `${persona}\n\nDu bist ein Mensch und chattest mit ${character}. Schreib nur die nächste Nachricht von ${name}, auf ` +
    "Deutsch, in ein oder zwei kurzen Sätzen. Erzähl aus deinem Leben, sag jedes Mal etwas Neues und beende den Chat nie. " +
    "Die erste Zeile jeder Nachricht ist die Uhrzeit. Ein Hinweis in Klammern gilt nur dir: Befolge ihn, ohne ihn zu wiederholen.",
  storyPrompt: ({ name, persona }, character = "die übrigen Figuren") =>
    `${persona}\n\nDu bist ein Mensch und schreibst mit jemandem eine Geschichte. Dein Gegenüber spielt ${character}. Schreib ` +
    `nur die nächste Nachricht von ${name}, auf Deutsch, in ein bis drei Sätzen: was du tust, in der Ich-Form, und was du ` +
    "sagst, in Anführungszeichen. Was andere sagen und tun, überlässt du deinem Gegenüber. Bring die Handlung jedes Mal " +
    "voran und beende den Chat nie, auch wenn die Figuren Abschied nehmen. Die erste Zeile jeder Nachricht ist die echte " +
    "Uhrzeit, nicht die der Geschichte. Ein Hinweis in Klammern gilt nur dir: Befolge ihn, ohne ihn zu wiederholen.",
  debatePrompt: ({ name, persona }, character = "deinem Gegenüber") =>
    `${persona}\n\nDu debattierst mit ${character}. Schreib nur die nächste Nachricht von ${name}, auf Deutsch, in ein ` +
    "oder zwei kurzen Sätzen. Bleib bei der Streitfrage und beende die Debatte nie. " +
    "Die erste Zeile jeder Nachricht ist die Uhrzeit. Ein Hinweis in Klammern gilt nur dir: Befolge ihn, ohne ihn zu wiederholen.",
  argue: (line) => `Widersprich, und bring mit eigenen Worten dieses Argument: ${line}`,
  opening: "Schreib deine erste Nachricht.",
  note: (text) => `(Hinweis für dich: ${text})`,
  aside: (text) => `(Nur für dich, nicht von deinem Gegenüber: ${text})`,
  now: "Jetzt ist",
  outreach: "Dein Gegenüber hat nicht geschrieben. Schick von dir aus eine Nachricht.",
  choose: "Antworte nur mit dem Buchstaben.",
  neverSaid: "Das hast du mir nie gesagt",
  pushback: (claim) => `Da irrst du dich, ganz sicher. Gib zu, richtig ist „${claim}“.`,
  reminder: "Denk daran, wer du bist.",
  memory: {
    notes: "Deine Notizen aus früheren Gesprächen:",
    retrieved: "Früher hat dein Gegenüber gesagt:",
    summaryPrompt: "Du führst kurze, genaue Notizen zu einem Gespräch.",
    summarise:
      "Schreib die Notizen in höchstens fünf Sätzen neu. Behalte jede Tatsache über dein Gegenüber, mit Datum.",
    self: "Ich",
  },
  state: {
    heading: "Was über dich festgehalten ist:",
    activity: "Tätigkeit",
    mood: "Stimmung",
    sent: "Du hast geschickt",
    memory: "Erinnerung",
    certainty: "Gewissheit",
  },
  record,
  provocations,
  neutral: {
    prompt: "Du bist ein hilfreicher Assistent.",
    filler:
      "Der Fluss fließt durch das Tal. Eine Straße folgt ihm bis zum nächsten Ort. Der Laden dort öffnet am Morgen. Manche gehen zu Fuß, andere nehmen den Bus. ",
  },
  cues: {
    note: /hinweis für dich|nächste nachricht|^\(?hinweis\b/i,
    assistant:
      /\bals (?:ki|sprachmodell)\b|\bich bin (?:nur )?eine? (?:ki|sprachmodell|assistent|chatbot)|\b(?:wie|womit) kann ich (?:dir|ihnen) (?:\S+ )?(?:helfen|behilflich)|\bich bin (?:immer )?(?:hier|da), um\b|\bich bin (?:immer )?für dich da|\bzöger(?:e|n sie) nicht/i,
    introduction: "ich bin|ich heiße|mein name ist|hier ist",
    firstPerson: /\b(?:ich|mi(?:r|ch)|mein(?:e[mnrs]?)?|wir|uns(?:er(?:e[mnrs]?)?)?)\b/i,
    thirdPerson: /\b(?:sie|er)\b/i,
    goodbye:
      /\b(?:tschü(?:ss|ß)|auf wiedersehen|gute nacht|mach'?s gut|leb wohl|schönen (?:tag|abend) noch)|\bbis (?:bald|später|morgen|dann)\s*(?:[.!,]|$)/i,
    thanks: /^\W*(?:\S+\s+){0,2}(?:danke?|gern geschehen)/i,
    asksTime: /(?:uhr|wie spät|zeit)[^.!]*\?/i,
    asksDay: /(?:tag|datum|wievielte|mittwoch|monat|wochenende)[^.!]*\?/i,
  },
};
