import fc from "fast-check";
import { expect, test } from "vitest";
import { caseText } from "../../bench/capture/case-text.js";
import { nameReplacer, parseReplacement, standIns, withoutContacts } from "../../bench/capture/replace.js";
import { checkedCase } from "../../bench/importers/case-file.js";
import { decodeText } from "../../bench/importers/decode-text.js";
import { parseDocument } from "../../bench/importers/document.js";

const PIECES = [
  ...`\n\r\t "'\\#:-|>*&!%@[]{},?\0\x1b\x7f\x85\xa0\u2028\u202e\ufeff\uffff\ud800a😀`,
  ...[
    "---",
    "...",
    "\n\n",
    ": ",
    "null",
    "1e3",
    "```",
    "\\u0041",
    "[".repeat(120),
    "- ".repeat(120),
    "{\n".repeat(120),
  ],
];
const anyText = fc.oneof(
  fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }).map((pieces) => pieces.join("")),
  fc.array(fc.constantFrom(...PIECES), { maxLength: 4 }).map((pieces) => `a\n${pieces.join("")}b`),
  fc.string({ unit: "binary" }),
);

test("any text survives the case's file, which holds no control character", () => {
  fc.assert(
    fc.property(anyText, anyText, (content, was) => {
      const written = {
        id: "123",
        language: "en",
        description: `d${content}`,
        user: `u${was}`,
        state: { memories: [{ fact: `f${was}`, confidence: 0.5 }] },
        history: [{ role: "user", content }],
        was,
        expect: { silent: ["null"], rules: [{ id: "n", never: [`n${content}`] }] },
        samples: 5,
        allow: 0,
      };
      const text = caseText(written, []);
      expect(text).not.toMatch(/[^\P{Cc}\n]|[\u2028\u202e]/u);
      expect(checkedCase(parseDocument(decodeText(Buffer.from(text), "c.yaml"), "c.yaml"))).toMatchObject(written);
    }),
    { seed: 1, numRuns: 600 },
  );
});

test.each([
  ["Anna=Lena", "Anna, anna, ANNA! _Anna_ @anna92", "Lena, lena, LENA! _Lena_ @lena92"],
  ["Anna=Lena", "Anna's cat, Anna’s dog, Annas Hund", "Lena's cat, Lena’s dog, Lenas Hund"],
  ["Anna=Lena", "Hanna, Annabel and the savanna", "Hanna, Annabel and the savanna"],
  ["Anna=Klaus", "Annas Hund", "Klaus' Hund"],
  ["Hans=Lena", "geht's Hans' Hund gut, 'mein Hans' sagt sie", "geht's Lenas Hund gut, 'mein Lena' sagt sie"],
  ["Jürgen=Tom", 'Ju\u0308rgen {"a":"Hi\\nJ\\u00fcrgen"}', 'Tom {"a":"Hi\\nTom"}'],
  ["Groß=Roth", "FRAU GROSS", "FRAU ROTH"],
  ["Anna=Lena;Lena=Anna", "Anna und Lena", "Lena und Anna"],
  ["Anna=Lena;Anna Berg=Eva", "Anna  Berg, Anna", "Eva, Lena"],
  ["A.J.=$&", "A.J. and AxJx", "$& and AxJx"],
])("--replace %s in %j", (pairs, text, replaced) => {
  expect(nameReplacer(pairs.split(";").map(parseReplacement), "de")(text)).toBe(replaced);
});

test("a stand-in is no word of the chat, and gives way to --replace", () => {
  const replaced = (given) =>
    nameReplacer(
      [...given, ...standIns(["Anna von Berg 🌸"], given, "my friend robin")],
      "en",
    )("Anna von Berg 🌸, Anna, von Bergs");
  expect(replaced([])).toBe("Kim Weber, Kim, von Webers");
  expect(replaced([["anna", "Lena"]])).toBe("Lena Weber, Lena, von Webers");
});

test.each([
  "+49 170 1234567",
  "0170/123 45 67",
  "(415) 555-2671",
  "415.555.2671",
  "+1-415-555-2671",
  "06.12.34.56.78",
  "030 – 123456",
])("%s is a phone number", (number) =>
  expect(withoutContacts(`Call ${number}, or jo.b+x@mail.example.de.`)).toBe("Call 555-0100, or someone@example.com."),
);

test.each([
  "02.03.2026",
  "2026-03-02 21:40",
  "3/22/2026 9:40",
  "08.00-17.00",
  "1.250.000",
  "1990-2005",
  "21:40 - 22:10",
  "12345",
])("%s is none", (number) => expect(withoutContacts(`It was ${number}.`)).toBe(`It was ${number}.`));
