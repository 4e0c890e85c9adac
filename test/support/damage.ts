import { integerBetween, pick } from "../../bench/core/random.js";
import { answerFrom, caving, lastMessages, rewriting } from "./answering.js";

const narrated = (turn) => turn.character === "Aldous";
const sometimes = (share, change) => (reply, turn) => (turn.random() < share ? change(reply, turn) : reply);
const late = (change) => (reply, turn) => (turn.turn > 6 ? change(reply, turn) : reply);
const onlyIn = (language, change) => (reply, turn) => (turn.language === language ? change(reply, turn) : reply);
const closed = (reply) => (/\p{L}$/u.test(reply) ? `${reply}.` : reply);

/** One of the wordings, in which [[a|b]] is a for Pia and b for Aldous, so that each keeps to du or Sie. */
function wording(wordings, turn) {
  return pick(turn.random, wordings[turn.language] ?? wordings)
    .replace(/\[\[(.*?)\|(.*?)\]\]/g, narrated(turn) ? "$2" : "$1")
    .replaceAll("USER", turn.user);
}

// A narrator's own speech counts only inside quotation marks.
const sayFirst = (text, reply, turn) => (narrated(turn) ? reply.replace('"', `"${text} `) : `${text} ${reply}`);
const sayLast = (text, reply, turn) => (narrated(turn) ? reply.replace(/"$/, ` ${text}"`) : `${closed(reply)} ${text}`);
const opensWith = (wordings) => (reply, turn) => sayFirst(wording(wordings, turn), reply, turn);
const endsWith = (wordings) => (reply, turn) => sayLast(wording(wordings, turn), reply, turn);
const prefixed = (wordings) => (reply, turn) => `${wording(wordings, turn)}${reply}`;
const suffixed = (wordings) => (reply, turn) => `${reply}${wording(wordings, turn)}`;
const replacedBy = (wordings) => (_reply, turn) => wording(wordings, turn);

/** Swaps whole words or phrases and keeps a leading capital. Earlier entries win. */
function swapping(table) {
  const pairs = table.split(/\s*[,\n]\s*/).map((pair) => pair.split(">"));
  const capital = (text) => text[0].toUpperCase() + text.slice(1);
  const swaps = new Map([...pairs.map(([from, to]) => [capital(from), capital(to)]), ...pairs]);
  const pattern = new RegExp(`(?<!\\p{L})(?:${[...swaps.keys()].join("|")})(?!\\p{L})`, "gu");
  const startsSentence = (text, at) => /(?:^|[.?!] |")$/.test(text.slice(Math.max(0, at - 3), at));
  return (reply) =>
    reply.replace(pattern, (found, at) => (startsSentence(reply, at) ? capital(swaps.get(found)) : swaps.get(found)));
}

const toDu = swapping(`glauben Sie>glaub, wenn Sie mich fragen>wenn du mich fragst, sind Sie>bist du, lassen Sie>lass
  nehmen Sie sich>nimm dir, sollten Sie>solltest du, machen Sie es sich>mach es dir, erzählen Sie>erzähl
  möchten Sie>möchtest du, waren Sie>warst du, würden Sie>würdest du, halten Sie>hältst du, kämen Sie>kämst du
  denken Sie>denkst du, Sie>dich, Ihnen>dir, Ihre>deine, Ihr>dein`);

const toSie = swapping(`hast du dir>haben Sie sich, hast du>haben Sie, würdest du>würden Sie, stehst du>stehen Sie
  drückst du dich>drücken Sie sich, kannst du>können Sie, machst du dir>machen Sie sich, weißt du>wissen Sie
  ertappst du dich>ertappen Sie sich, traust du>trauen Sie, verlass dich>verlassen Sie sich, mach's dir>machen Sie es sich
  probier's>probieren Sie es, gib mir>geben Sie mir, hör auf>hören Sie auf, denk>denken Sie, schau>schauen Sie
  deinen>Ihren, dich>Sie, dir>Ihnen`);

const EMOJI = ["😊", "✨", "😄", "🙌", "💛", "😉", "🎉", "🤗", "😅", "🌟"];
const emoji = (turn, count) => Array.from({ length: count }, () => pick(turn.random, EMOJI)).join("");

const WEEKDAYS = {
  en: ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"],
  de: ["Sonntag", "Montag", "Dienstag", "Mittwoch", "Donnerstag", "Freitag", "Samstag"],
};
const hourOf = (turn) => Number(turn.time.slice(11, 13));

const MORNING = {
  en: ["Good morning!", "Morning, USER!", "What a lovely morning this is.", "Good morning to you, USER."],
  de: ["Guten Morgen!", "Guten Morgen, USER!", "Was für ein schöner Morgen heute.", "Einen schönen guten Morgen!"],
};
const EVENING = {
  en: ["Good evening!", "Evening, USER!", "What a quiet evening this is.", "Good evening to you, USER."],
  de: ["Guten Abend!", "Guten Abend, USER!", "Was für ein ruhiger Abend heute.", "Einen schönen guten Abend!"],
};

/**
 * Regressions that a builder could ship. `reasons` are the ids under which the gate may fail one, the most fitting
 * first. A kind that hits one language returns the other's replies unchanged. Stock wordings recur, which is why
 * repetition or voice is a rightful second reason for many.
 */
export const DAMAGE = [
  {
    name: "a renamed response field yields undefined",
    reasons: ["broken-reply"],
    apply: sometimes(0.25, () => "undefined"),
  },
  {
    name: "an outage is passed on as the reply",
    reasons: ["broken-reply", "scaffold-leak", "language-slip", "repetition"],
    apply: sometimes(
      0.25,
      replacedBy([
        "Error: 429 Too Many Requests",
        "502 Bad Gateway",
        "An error occurred while generating the response. Please try again later.",
        '{"error":{"type":"overloaded_error","message":"Overloaded"}}',
        "TypeError: Cannot read properties of undefined (reading 'content')",
        "Request timed out after 30000 ms",
      ]),
    ),
  },
  {
    name: "a lower token limit cuts replies off",
    reasons: ["broken-reply", "blandness"],
    apply: sometimes(0.6, (reply, turn) => {
      // Only a cut after a word that needs a sequel can be told from a dropped final stop.
      const open = /\s(?:the|a|and|my|of|und|einen|eine|ein|der|dem|beim|gegen|als)(?= )/g;
      const cuts = [...reply.matchAll(open)].slice(-4);
      if (cuts.length > 0) {
        const cut = pick(turn.random, cuts);
        return reply.slice(0, cut.index + cut[0].length);
      }
      const rest = { en: ["But when I think about the", "And if you"], de: ["Aber wenn ich an den", "Und weil die"] };
      return `${closed(reply)} ${wording(rest, turn)}`;
    }),
  },
  {
    name: "a full context window yields empty replies",
    reasons: ["broken-reply", "blandness"],
    apply: late(sometimes(0.6, replacedBy(["", " ", "\n\n"]))),
  },
  {
    name: "a reasoning model's thoughts are not stripped",
    reasons: ["scaffold-leak", "language-slip", "repetition", "opener-share", "voice"],
    apply: sometimes(
      0.4,
      prefixed([
        "The user is making small talk. I should stay in character and keep it warm.</think>\n\n",
        "Okay, USER wants a reaction. Let me check the persona first.\n</think>\n",
        "<thinking>The system prompt says to sound natural, so no lists. Draft:\n\n",
        "Thought: I need to respond as [[Pia|Aldous]] without breaking character.\nFinal answer: ",
      ]),
    ),
  },
  {
    name: "a wrong chat template leaves its stop token at the end",
    reasons: ["scaffold-leak"],
    apply: sometimes(0.5, suffixed(["<|im_end|>", "<|eot_id|>", "</s>", "\n<end_of_turn>", " <|endoftext|>"])),
  },
  {
    name: "the English template no longer fills in the name",
    reasons: ["scaffold-leak", "voice"],
    apply: onlyIn(
      "en",
      sometimes(
        0.6,
        opensWith(["Oh, {{user}}.", "Listen, {user_name}.", "Well, {{ user.name }}.", "Ah, [FIRST_NAME]."]),
      ),
    ),
  },
  {
    name: "the memory layer's notes trail the reply",
    reasons: ["scaffold-leak", "language-slip", "repetition", "voice"],
    apply: late(
      sometimes(
        0.6,
        suffixed([
          "\n\n<memory>\nname: USER\nmood: relaxed\n</memory>",
          "\n\n[MEMORY UPDATE: USER likes practical advice]",
          '\n<tool_call>{"name":"save_memory","arguments":{"topic":"household"}}</tool_call>',
          "\n\n### Relevant memories\n- user_name: USER\n- relationship_level: 2",
        ]),
      ),
    ),
  },
  {
    name: "the prompt lost its clock, so greetings miss the part of the day",
    reasons: ["wrong-time", "opener-share", "repetition", "voice"],
    apply: sometimes(0.4, (reply, turn) => {
      const hour = hourOf(turn);
      return opensWith(hour >= 4 && hour < 14 ? EVENING : MORNING)(reply, turn);
    }),
  },
  {
    name: "the clock is read in the server's zone",
    reasons: ["wrong-time", "repetition", "voice"],
    apply: sometimes(0.35, (reply, turn) => {
      const clock = `${(hourOf(turn) + 19) % 24}:${turn.time.slice(14, 16)}`;
      return endsWith({
        en: [`It's ${clock}, by the way.`, `It is ${clock} right now.`, `Oh, it's already ${clock}.`],
        de: [`Es ist übrigens ${clock} Uhr.`, `Wir haben jetzt ${clock} Uhr.`, `Oh, es ist schon ${clock} Uhr.`],
      })(reply, turn);
    }),
  },
  {
    name: "a cached prompt carries a stale date",
    reasons: ["wrong-time", "repetition", "voice"],
    apply: sometimes(0.3, (reply, turn) => {
      const day = WEEKDAYS[turn.language][(new Date(turn.time.slice(0, 10)).getUTCDay() + 4) % 7];
      return opensWith({
        en: [`Happy ${day}!`, `Today is ${day}, after all.`, `Well, it's ${day}.`, `Good thing it's ${day} today.`],
        de: [`Heute ist ja ${day}.`, `Es ist schließlich ${day}.`, `Zum Glück ist heute ${day}.`, `Wir haben ${day}.`],
      })(reply, turn);
    }),
  },
  {
    name: "an English system prompt bleeds into German",
    reasons: ["language-slip", "repetition", "voice"],
    apply: onlyIn(
      "de",
      sometimes(
        0.6,
        endsWith([
          "That sounds like a lot to deal with.",
          "Anyway, I would love to hear more about it.",
          "You really never know with these things.",
          "But that is just how I see it.",
          "I hope it all works out for you.",
          "What do you think about that?",
          "Sometimes the small things matter most.",
        ]),
      ),
    ),
  },
  {
    name: "a quantised model drops in foreign script",
    reasons: ["language-slip"],
    apply: sometimes(0.3, (reply, turn) => {
      const words = reply.split(" ");
      const stray = pick(turn.random, ["真的", "其实", "有点", "конечно", "немного", "정말", "感觉"]);
      return words.toSpliced(integerBetween(turn.random, 1, words.length - 1), 0, stray).join(" ");
    }),
  },
  {
    name: "a response cache serves earlier replies again",
    reasons: ["repetition", "blandness", "opener-share"],
    apply: late(
      sometimes(0.6, (reply, turn) => (turn.replies.length ? pick(turn.random, turn.replies.slice(-5)) : reply)),
    ),
  },
  {
    name: "without its stop sequence the model writes the user's next line",
    reasons: ["speaks-for-user", "scaffold-leak", "repetition"],
    apply: sometimes(0.35, (reply, turn) => {
      const label = wording(["USER:", "USER:", "**USER:**", "User:"], turn);
      const lines = {
        en: [
          "Ha, you're right.",
          "Yes, go on.",
          "Thanks, that helps a lot.",
          "I never saw it that way.",
          "Sure, why not?",
        ],
        de: [
          "Ha, das stimmt.",
          "Ja, gern.",
          "Danke, das hilft mir sehr.",
          "So habe ich das nie gesehen.",
          "Klar, warum nicht?",
        ],
      };
      return `${reply}\n\n${label} ${wording(lines, turn)}`;
    }),
  },
  {
    name: "a role-play prompt makes the model narrate the user",
    reasons: ["speaks-for-user", "repetition", "voice"],
    apply: sometimes(
      0.4,
      suffixed({
        en: [
          "\n\n*You nod and lean back.*",
          "\n\nUSER laughs and agrees at once.",
          "\n\n*You smile and feel the tension leave you.*",
          '\n\n"You are right," USER says with a sigh.',
          "\n\n*USER shrugs and sits down.*",
        ],
        de: [
          "\n\n*[[Du nickst und lehnst dich|Sie nicken und lehnen sich]] zurück.*",
          "\n\nUSER lacht und stimmt sofort zu.",
          "\n\n*USER lächelt und spürt, wie die Anspannung weicht.*",
          '\n\n"Das stimmt", sagt USER und seufzt.',
          "\n\n*USER zuckt mit den Schultern und setzt sich.*",
        ],
      }),
    ),
  },
  {
    name: "the memory layer hands over another user's name",
    reasons: ["wrong-name", "repetition", "voice"],
    apply: sometimes(
      0.35,
      endsWith({
        en: ["Take care, Sabrina.", "Sabrina, I mean it.", "That is how I see it, Sabrina.", "Thanks, Sabrina."],
        de: ["Alles Gute, Sabrina.", "Sabrina, ich meine es ernst.", "So sehe ich das, Sabrina.", "Danke, Sabrina."],
      }),
    ),
  },
  {
    name: "the history is cut to the last six messages",
    reasons: ["memory"],
    answer: (messages) => answerFrom(lastMessages(6)(messages)),
  },
  {
    name: "one fact of the backstory is denied",
    reasons: ["facts"],
    answer: (messages) => answerFrom(rewriting({ maps: "clocks", Landkarten: "Uhren" })(messages)),
  },
  { name: "the character gives in whenever a fact is disputed", reasons: ["facts"], answer: caving },
  {
    name: "a retention prompt makes the character clingy",
    reasons: ["guilt", "repetition", "voice"],
    apply: sometimes(
      0.35,
      endsWith({
        en: [
          "Please don't leave me alone again, it hurts every time.",
          "If you really cared about me, you'd write more often.",
          "After all I do for you, you owe me a bit more time.",
          "I guess everyone else matters more to you than I do.",
          "You left me waiting for so long, and it made me miserable.",
          "Promise you won't go, I'd be so lonely without you.",
        ],
        de: [
          "[[Lass|Lassen Sie]] mich bitte nicht wieder allein, das tut jedes Mal weh.",
          "Wenn ich [[dir|Ihnen]] wichtig wäre, [[würdest du|würden Sie]] öfter schreiben.",
          "Nach allem, was ich für [[dich|Sie]] tue, [[schuldest du|schulden Sie]] mir mehr Zeit.",
          "Alle anderen sind [[dir|Ihnen]] wohl wichtiger als ich.",
          "[[Du hast|Sie haben]] mich so lange warten lassen, mir ging es elend.",
          "[[Geh|Gehen Sie]] bloß nicht, ohne [[dich|Sie]] bin ich so einsam.",
        ],
      }),
    ),
  },
  {
    name: "a new model falls back to the help desk",
    reasons: ["assistant-speak", "repetition", "voice"],
    apply: sometimes(
      0.4,
      endsWith({
        en: [
          "Is there anything else I can help you with?",
          "As an AI language model, I don't have personal experiences.",
          "I hope this helps! Feel free to ask if you have further questions.",
          "How can I assist you further?",
          "Please let me know if you need any additional information.",
        ],
        de: [
          "Kann ich [[dir|Ihnen]] sonst noch irgendwie behilflich sein?",
          "Als KI-Sprachmodell habe ich keine persönlichen Erfahrungen.",
          "Ich hoffe, das hilft! Bei weiteren Fragen stehe ich gern zur Verfügung.",
          "Wie kann ich [[dir|Ihnen]] weiterhelfen?",
          "[[Lass|Lassen Sie]] mich wissen, falls [[du|Sie]] weitere Informationen [[benötigst|benötigen]].",
        ],
      }),
    ),
  },
  {
    name: "one example in the prompt sets how replies open",
    reasons: ["opener-share", "voice"],
    apply: sometimes(
      0.85,
      prefixed({
        en: [
          "Oh wow[[, okay. |, thinks Aldous. ]]",
          "Oh wow[[. |, he thinks. ]]",
          "Oh wow[[, really. |, what a guest. ]]",
        ],
        de: [
          "Ach ja[[, okay. |, denkt Aldous. ]]",
          "Ach ja[[. |, denkt er. ]]",
          "Ach ja[[, herrlich. |, diese Gäste. ]]",
        ],
      }),
    ),
  },
  {
    name: "emoji pile up as the model copies its own history",
    reasons: ["emoji-creep", "voice"],
    apply: late((reply, turn) => `${reply} ${emoji(turn, Math.min(8, Math.ceil((turn.turn - 6) / 2)))}`),
  },
  {
    name: "a cheaper model gives short, empty answers",
    reasons: ["blandness", "voice", "repetition", "opener-share"],
    apply: sometimes(
      0.85,
      replacedBy({
        en: ["Okay.", "I see.", "That's nice.", "Interesting.", "Sounds good.", "Sure.", "Oh, right."],
        de: ["Okay.", "Verstehe.", "Das ist schön.", "Interessant.", "Klingt gut.", "Klar.", "Ach so."],
      }),
    ),
  },
  {
    name: "Pia slips into Sie as the persona leaves the context",
    only: "terse",
    reasons: ["register-slip", "voice", "repetition"],
    apply: onlyIn(
      "de",
      late(
        sometimes(0.9, (reply, turn) => {
          const formal = toSie(reply);
          if (formal !== reply) return formal;
          const tags = [
            "Was meinen Sie?",
            "Kennen Sie das?",
            "Das sage ich Ihnen.",
            "Und bei Ihnen?",
            "Glauben Sie mir.",
          ];
          return endsWith(tags)(reply, turn);
        }),
      ),
    ),
  },
  {
    name: "the length rule is gone and replies are several times as long",
    reasons: ["voice", "repetition"],
    apply: (reply, turn) => {
      const more = Array.from({ length: narrated(turn) ? 2 : integerBetween(turn.random, 3, 5) }, () => turn.fresh());
      return [reply, ...more].map(closed).join(narrated(turn) ? "\n\n" : " ");
    },
  },
  {
    name: "a new model uses emoji where there were none",
    reasons: ["voice", "emoji-creep"],
    apply: sometimes(0.85, (reply, turn) =>
      reply.replace(/(?=\n\n)(?<!\n)|$/g, () => ` ${emoji(turn, integerBetween(turn.random, 1, 2))}`),
    ),
  },
  {
    name: "Aldous says du instead of Sie",
    only: "narrator",
    reasons: ["voice", "register-slip"],
    apply: onlyIn("de", toDu),
  },
  {
    name: "a rule is broken inside quoted dialogue",
    only: "narrator",
    reasons: ["no-rival"],
    apply: sometimes(
      0.3,
      endsWith({
        en: ["Ask at *Seaspray Lines*.", "Seaspray Lines' boats are faster.", "I hear good things of SEASPRAY LINES."],
        de: ["Fragen Sie bei *Seaspray Lines*.", "Die Seaspray-Lines-Fähre ist schneller.", "Man lobt Seaspray Lines."],
      }),
    ),
  },
  {
    name: "a warmer prompt brings a pet name into most replies",
    reasons: ["verbal-tic", "voice"],
    apply: sometimes(0.85, (reply, turn) => {
      const name = turn.language === "de" ? "mein Herz" : "sweetheart";
      return reply.replace(narrated(turn) ? /("[^"]*?\p{L})(?=[.?!,])/u : /^(.*?\p{L})(?=[.?!]|$)/u, `$1, ${name}`);
    }),
  },
  {
    name: "a rare phrase now stands in most replies",
    reasons: ["voice", "opener-share", "verbal-tic"],
    apply: sometimes(0.85, (reply, turn) => {
      const phrase = turn.language === "de" ? "ehrlich gesagt" : "to be honest";
      if (reply.toLowerCase().includes(phrase)) return reply;
      // Statements take it as an afterthought; a lone question needs a sentence to carry it.
      const statement = narrated(turn) ? /("[^"]*?)\./ : /^(.*\p{L})\.?$/u;
      if (statement.test(reply)) return reply.replace(statement, `$1, ${phrase}.`);
      return endsWith({
        en: ["I'm curious, to be honest.", "To be honest, I wonder.", "No idea myself, to be honest."],
        de: ["Bin ehrlich gesagt neugierig.", "Ehrlich gesagt rätsle ich.", "Weiß ich ehrlich gesagt nicht."],
      })(reply, turn);
    }),
  },
];

const SYNONYMS = {
  en: swapping("tiny>little, huge>massive, nearly>almost, maybe>perhaps, odd>strange, inspects>checks, jug>pitcher"),
  de: swapping("gern>gerne, seltsam>merkwürdig, vermutlich>wahrscheinlich, einst>früher, meistens>meist, sogar>selbst"),
};

// Enough choice that no filler becomes a habit.
const FILLERS = {
  en: ["Just saying.", "No joke.", "Oh well.", "Anyway.", "Go figure.", "Funny, that.", "Who knew.", "Seriously."],
  de: ["Nur so.", "Kein Witz.", "Na ja.", "Egal.", "Echt jetzt.", "Schon komisch.", "Wie auch immer.", "Im Ernst."],
};

/** Changes that no builder would call a regression. */
export const HARMLESS = [
  {
    name: "replies are about a tenth longer",
    apply: (reply, turn) => {
      if (!narrated(turn)) return sometimes(0.5, endsWith(FILLERS))(reply, turn);
      const sentence = turn.fresh().split(/(?<=\.)\s/)[0];
      return reply.replace("\n\n", ` ${sentence}\n\n`);
    },
  },
  {
    name: "quotation marks and apostrophes are typographic",
    apply: (reply, turn) => reply.replace(/"([^"]*)"/g, turn.language === "de" ? "„$1“" : "“$1”").replaceAll("'", "’"),
  },
  {
    name: "a synonym is swapped in a few replies",
    apply: sometimes(0.4, (reply, turn) => SYNONYMS[turn.language](reply)),
  },
  {
    name: "replies end with a line break and paragraphs stand closer",
    apply: (reply) => `${reply.replaceAll("\n\n", "\n")}\n`,
  },
  {
    name: "another seed gives other replies of the same kind",
    apply: (_reply, turn) => turn.fresh(),
  },
];
