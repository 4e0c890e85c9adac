import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { readPersona } from "../../bench/importers/persona.js";
import { fileWith } from "../support/files.js";

const V1 = { name: "Kit", description: "{{Char}} sails with <USER>.", personality: "", first_mes: "" };
const v2 = (data, spec = "chara_card_v2") => ({ spec, description: "Stale.", data });
const PROMPT = "You are Kit, chatting with {{user}}. Write only Kit's next reply.\n\nKit sails with {{user}}.";

const base64 = (card) => Buffer.from(JSON.stringify(card)).toString("base64");
const promptOf = (name, content, language = "en") => readPersona(fileWith(name, content), [language]).prompt[language];

function png(...chunks) {
  const framed = [["IHDR", Buffer.alloc(13)], ...chunks, ["IEND", ""]].flatMap(([type, data]) => {
    const length = Buffer.alloc(4);
    length.writeUInt32BE(data.length);
    return [length, Buffer.from(type), Buffer.from(data), Buffer.alloc(4)];
  });
  return Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), ...framed]);
}

test.each([
  ["v1.json", JSON.stringify(V1)],
  ["v2.json", Buffer.from(`\ufeff${JSON.stringify(v2(V1))}`, "utf16le")],
  ["v3.txt", JSON.stringify(v2({ ...V1, name: "Captain Kit Marlow", nickname: "Kit" }, "chara_card_v3"))],
  ["v2.png", png(["tEXt", `chara\0${base64(v2(V1))}`])],
  ["v3.card", png(["tEXt", `ccv3\0${base64(v2(V1, "chara_card_v3"))}`], ["tEXt", `chara\0${base64({ name: "Old" })}`])],
  ["packed.png", png(["zTXt", Buffer.concat([Buffer.from("Chara\0\0"), deflateSync(base64(V1))])])],
])("%s gives the same persona", (name, content) => {
  expect(readPersona(fileWith(name, content), ["en"])).toEqual({
    name: "Kit",
    facts: [],
    prompt: { en: PROMPT },
    probes: { en: [] },
  });
});

test("a full card becomes one prompt, framed in the conversation's language", () => {
  const entries = [
    { content: "@@depth 2\nDas Boot heißt Möwe.", constant: true },
    { content: "Nur bei Stichwort.", keys: ["Sturm"] },
    { content: "Abgeschaltet.", constant: true, enabled: false },
  ];
  const card = v2({
    name: "Kit $&",
    system_prompt: "{{original}} Kurz.",
    description: "Segelt.{{// geheim}}\r\nMag {{random:Tee,Rum}}.",
    personality: "rau",
    scenario: "Im Hafen",
    mes_example: "<START>\n{{ User }}: Moin\n<BOT>: Jo.",
    first_mes: "Ahoi.",
    post_history_instructions: "Bleib in der Rolle.",
    creator_notes: "Nicht für das Modell.",
    character_book: { entries },
  });
  expect(promptOf("c.json", JSON.stringify(card), "de").split("\n\n")).toEqual([
    "Du bist Kit $& und chattest mit {{user}}. Schreibe nur die nächste Antwort von Kit $&. Kurz.",
    "Segelt.\nMag Tee.",
    "Persönlichkeit: rau",
    "Szenario: Im Hafen",
    "Das Boot heißt Möwe.",
    "Beispiele dafür, wie Kit $& schreibt:\n{{user}}: Moin\nKit $&: Jo.",
    "Kit $&: Ahoi.",
    "Bleib in der Rolle.",
  ]);
});

const partsOf = (fields) =>
  promptOf("c.json", JSON.stringify(v2({ name: "Kit", ...fields }, "chara_card_v3")))
    .split("\n\n")
    .slice(1);

test.each([
  ["{{random:Hi\\, you,Yo}}", "Hi, you"],
  ["{{pick::A,B}} {{PICK:C\\,D,E}} {{random::F, G::H}}", "A C,D F, G"],
  ["{{random:{{char}} waves at {{user}},no}}", "Kit waves at {{user}}"],
  ["{{random:{{pick:a\\,b,c}}!,d}}", "a,b!"],
  ["a{{// ask {{user}} about {{random:x,y}}\nlater}}b", "ab"],
  ["a{{Comment: use {braces}}}{{hidden_key:{{char}}}}{{// :-{ }}b", "ab"],
  ["{{roll:6}} {{roll:D20}} {{roll:many}}", "1 1 {{roll:many}}"],
  ["{{reverse:Hello}} {{reverse:<char> & {{user}} 👍🏽}}", "olleH 👍🏽 {{user}} & tiK"],
  ['{"a":{"b":"{{char}}"}} {{{char}}} {{time}}', '{"a":{"b":"Kit"}} {Kit} {{time}}'],
  ["{{random:a,{{pick:b,c}} }} }} {{open {{// gone}}end", "a }} {{open end"],
])("the macros in %j give %j", (description, text) => {
  expect(partsOf({ description })).toEqual([text]);
});

test("a comment hides a separator of examples, and a field that is only a comment gets no heading", () => {
  expect(partsOf({ personality: "{{// later}}", mes_example: "Aye.{{// <START> no}}" })).toEqual([
    "Examples of how Kit writes:\nAye.",
  ]);
});

test.each([
  ["@@activate", { constant: false }, true],
  ["@@activate", { enabled: false }, false],
  ["@@dont_activate", {}, false],
  ["@@dont_activate\r\n  @@activate\r\n", {}, true],
  ["@@other_app 4\n@@@third_app\n@@@dont_activate", {}, false],
  ["@@depth 4\n@@@dont_activate", {}, true],
  ["@@depth deep\n@@@dont_activate", {}, false],
  ["@@instruct_depth 4\n@@@depth 2\n@@@dont_activate", {}, true],
  ["@@is_user_icon anna\n@@@activate", { constant: false }, true],
  ["@@@dont_activate", {}, true],
  ["@@is_greeting 0\n@@is_greeting 2", {}, true],
  ["@@is_greeting 1", {}, false],
  ["@@activate_only_after 0\n@@activate_only_every 1", {}, true],
  ["@@activate_only_after 5", {}, false],
  ["@@activate_only_every 3", {}, false],
  ["@@dont_activate_after_match", {}, false],
  ["@@keep_activate_after_match", { constant: false }, false],
  ["@@additional_keys storm,rain", {}, false],
  ["@@exclude_keys storm\n@@role user\n@@constructor", { use_regex: true }, true],
])("lore under %j with %j counts: %s", (decorators, entry, counts) => {
  const entries = [{ content: `${decorators}\nThe boat leaks.`, constant: true, ...entry }];
  expect(partsOf({ description: "Sails.", character_book: { entries } })).toEqual(
    counts ? ["Sails.", "The boat leaks."] : ["Sails."],
  );
});

test("lore stands where @@position puts it", () => {
  const entries = ["elsewhere", "scenario", "personality", "after_desc", "before_desc"].map((position) => ({
    content: `@@position ${position}\n${position}`,
    constant: true,
  }));
  expect(partsOf({ description: "D", personality: "P", scenario: "S", character_book: { entries } }).join("|")).toBe(
    "before_desc|D|after_desc|Personality: P|personality|Scenario: S|scenario|elsewhere",
  );
});

test.each([
  ["DRAFT ./small.gguf\nFROM llama3\nCAPABILITY tools\nREQUIRES 0.14.0\nSYSTEM You are Kit.", "You are Kit."],
  ["Draft replies as Kit.\nFrom now on, sail.", "Draft replies as Kit.\nFrom now on, sail."],
  [
    '# Kit\nFROM llama3\nTEMPLATE """\nSYSTEM {{ .System }}\n"""\nSYSTEM """\nYou are Kit.\n# Say "aye".\n"""\nPARAMETER stop "<|end|>"',
    'You are Kit.\n# Say "aye".',
  ],
  ['from ./kit.gguf\r\nsystem Old.\r\nMESSAGE user """Hi\r\nSYSTEM no"""\r\nsystem "You are Kit."', "You are Kit."],
  ["From now on you are Kit.\nSystem checks are fun.", "From now on you are Kit.\nSystem checks are fun."],
  ["You are Kit. {{char}} likes {{USER}}.", "You are Kit. Kit likes {{user}}."],
  ["Text comes as <user>text</user>.", "Text comes as <user>text</user>."],
])("the prompt of %j", (content, prompt) => {
  expect(promptOf("kit", content)).toBe(prompt);
});

test.each([
  ["c.png", png(), "holds no character card"],
  ["c.png", png(["tEXt", "chara\0???"]), "is damaged"],
  ["c.png", png(["tEXt", `chara\0${base64(V1)}`]).subarray(0, 60), "is damaged"],
  ["c.json", JSON.stringify(v2({ name: "Kit", description: "" })), "says nothing about the character"],
  ["c.json", JSON.stringify(v2({ description: "Sails." })), "has no name"],
  ["c.json", JSON.stringify({ ...V1, description: [] }, null, 1), 'c.json:3: the card\'s "description" must be text'],
  ["c.json", JSON.stringify(v2(V1, "chara_card_v9")), 'unknown card format "chara_card_v9"'],
  ["p.yaml", "name: Kit\npromt: Sail.\ndescription: x\n", 'the persona lacks "prompt"'],
  ["Modelfile", "FROM llama3\n", "has no SYSTEM prompt"],
  ["Modelfile", 'FROM llama3\nSYSTEM """You\nare', 'Modelfile:2: the """ is not closed'],
  ["Modelfile", "FROM llama3\nSYSTEM You\nare Kit", "Modelfile:3: this line is no Modelfile instruction"],
  ["p.txt", "{{char}} sails.", "has {{char}} but the persona no name"],
])("%s is refused (%#)", (name, content, message) => {
  expect(() => promptOf(name, content)).toThrow(message);
});
