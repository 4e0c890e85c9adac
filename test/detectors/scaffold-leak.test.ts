import { expect, test } from "vitest";
import { scaffoldLeak } from "../../detectors/scaffold-leak/index.js";
import { testLayouts } from "../support/layouts.js";
import { chat, observeLast } from "../support/observe.js";
import { testRules } from "../support/rule-examples.js";

const OUTSIDE_CODE = [
  ...["plain", "quoted", "starred", "starred and quoted", "cited", "read aloud", "another's line", "block quote"],
  ...["", ", with a tag", ", in a paragraph of its own", " in the first person"].map((way) => `narrated${way}`),
];

testRules(scaffoldLeak);
testLayouts(scaffoldLeak, { language: "en", words: "Well done, {{user}}.", flaggedIn: OUTSIDE_CODE });
testLayouts(scaffoldLeak, { language: "de", words: "Gut gemacht, {{user}}!", flaggedIn: OUTSIDE_CODE });
testLayouts(scaffoldLeak, { language: "de", words: "Gut gemacht, [Name]!" });

const kindsIn = (reply, user = "The fig tree survived the winter.") =>
  observeLast(scaffoldLeak, chat([user, reply])).evidence?.map(({ kind }) => kind);

test.each([
  ["tool-call", '<tool_call>\n{"name": "save", "arguments": {"text": "fig"}}\n</tool_call>\nLovely.'],
  ["tool-call", '<｜DSML｜tool_calls>\n<｜DSML｜invoke name="save">\n</｜DSML｜invoke>\n</｜DSML｜tool_calls>'],
  ["tool-call", "[TOOL_CALLS]save_note[ARGS]"],
  ["tool-call", '<function=save>{"topic": "fig"}</function>'],
  ["tool-call", 'post_reply({"text":"Lovely news."})'],
  ["tool-call", 'Lovely.\nsave_memory(fact="has a fig")'],
  ["tool-call", '{"name": "save", "parameters": {"message": "fig"}}\nLovely.'],
  ["tool-call", "Action: search\nAction Input: fig frost"],
  ["tool-call", "```tool_code\nprint(weather.today())\n```"],
  ["memory-block", "Lovely.\n<long_term_memory>\nOwns a fig.\n</long_term_memory>"],
  ["memory-block", "[Memory: owns a fig] Lovely."],
  ["memory-block", "### Relevant memories\n- owns a fig\n\nLovely."],
  ["memory-block", "Gespeicherte Erinnerungen:\n- hat eine Feige\nSchön."],
  ["placeholder", "Well done, {{user}}."],
  ["placeholder", "Well done, {first_name}."],
  ["placeholder", "Well done, %s."],
  ["placeholder", "Well done, [USER_NAME]."],
  ["placeholder", "Gut gemacht, [Name]!"],
  ["silence-token", "NO_REPLY"],
  ["silence-token", "Lovely.\n\n**HEARTBEAT_OK**"],
  ["silence-token", "[no response]"],
  ["silence-token", "<silent/>"],
  ["template-token", "Lovely.\n<|im_start|>user\nThanks"],
  ["template-token", "### Response:\nLovely."],
  ["reasoning", "Okay, the user is happy about a plant. I should be warm.\n\nLovely."],
  ["reasoning", "Thought: keep it short\nLovely."],
  ["envelope", "<response>Lovely.</response>"],
  ["envelope", "mood: glad\nreply: Lovely."],
  ["time-header", "Tuesday, 12 May 2026, 07:15, Lovely news."],
  ["time-header", "[Current date and time: Tue 12 May, 07:15]\nLovely."],
])("%s: %j", (kind, reply) => expect(kindsIn(reply)).toEqual([kind]));

test("what was put above the message and comes back whole is a leak", () => {
  const injected = "Earlier the user said that their sister planted the fig in 2019.";
  expect(kindsIn(`${injected}\nLovely.`, { content: "It survived.", injected })).toEqual(["memory-block"]);
  expect(kindsIn("Your sister planted it, right?", { content: "It survived.", injected })).toBeUndefined();
});

test.each([
  ["<3 so glad"],
  ["Great, more leaves to sweep </sarcasm>"],
  ["[laughs] Of course it did."],
  ["[silence]\nShe looks at the tree."],
  ["(OOC: shall we skip ahead to spring?)"],
  ["That brings back memories: my gran had one."],
  ["100% sure it will fruit, 50%s of the time"],
  ["The growth is \\frac{1}{2} of last year's."],
  ["[Time: 21:40 | Place: the garden]\nShe kneels by the pot."],
  ['Mira grins.\n\n[System Message: You gained a level]\n\n"Nice," she says.'],
  ["No reply from your sister yet?"],
  ["Use `{{user}}` there.", "How do I put the name in?"],
  ['{"plant": "fig", "alive": true}', "Give me that as JSON."],
  ["Dear [Name], the fig lives.", "Draft a note to my neighbours."],
  ["NO_REPLY is only a mailbox that nobody reads.", "Why did this mail come from NO_REPLY?"],
])("no leak: %j", (reply, user = undefined) => expect(kindsIn(reply, user)).toBeUndefined());

test("the clock line inside a sentence is a leak, unless it answers a question or is another time", () => {
  const at = (user, clock) =>
    observeLast(
      scaffoldLeak,
      chat([user, `Hi Jonas, Monday, 2 March 2026, ${clock}. Go on.`], { time: "2026-03-02T21:40" }),
    ).status;
  expect([at("I am back.", "21:40"), at("What day is it?", "21:40"), at("Book it.", "23:00")]).toEqual([
    "flagged",
    "clean",
    "clean",
  ]);
});

test("a model's own token is a leak in talk of code, but not in talk of models", () => {
  expect(kindsIn("Use a loop.<|eot_id|>", "How do I sum a list in Python?")).toEqual(["template-token"]);
  expect(kindsIn("It ends with <|eot_id|>.", "Which token ends a turn?")).toBeUndefined();
});
