import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { replyContexts } from "../../bench/measure/contexts.js";
import { listedPhrases } from "../../detectors/reading/phrases.js";
import { read } from "../../detectors/reading/read.js";
import { inFiction } from "../../detectors/reading/situations.js";
import { chat } from "../support/observe.js";

const contextOf = (messages, fields = {}) => {
  const last = Array.from(replyContexts(chat([messages].flat(), fields))).at(-1);
  return { ...last, earlier: last.earlier.slice(0, -1) };
};
const voices = (messages, fields = {}) =>
  read(contextOf(messages, fields))
    .sentences.map(({ voice, speaker }) => (voice === "citation" ? speaker : voice))
    .join(" ");

describe("voices", () => {
  test.each([
    ["Morning! How was the trip?", "speech speech"],
    ["*stretches* Morning!", "action speech"],
    ["That was *so* good, like *The Name of the Rose* was.", "speech"],
    ["haha *hugs you* that's sweet", "speech action speech"],
    ["(smiles) Sit down (if you like).", "action speech"],
    ['He called it "a small leak" and left.', "speech text"],
    ["> Mind the gap.\n\nThey always say that.", "text speech"],
    ['"Come in."', "speech"],
    ['*opens the door* "Come in."', "action speech"],
    ['*reads the sign* "Keep out."', "action text"],
    ['Mira looks up from her book. "Good morning."', "narration speech"],
    ["Mira looks up. 'Good morning,' she says.", "narration speech narration"],
    ['Rain runs down the glass.\n\n"Come in." She folds the map.', "narration speech narration"],
    ['Mira says, "Come in."', "narration speech"],
    ['Mira whispers, "They are on the stairs"', "narration speech"],
    ['I look up from my book. "Come in," I say.', "narration speech narration"],
    ["Mira nods. \"He said 'never again' and left.\"", "narration speech text"],
    ['Mira nods. "It was *not* me. *Never.*"', "narration speech speech"],
    ['Mira nods. "It began in May.\n\n"It ended in June."', "narration speech speech"],
    ['Mira reads the note aloud. "Come at nine."', "narration text"],
    ["Mira unfolds the letter. It reads:\n\n*Come at nine.*", "narration narration text"],
    ['Mira points at the wall: "Keep out."', "narration text"],
    ['Mira looks up. "Cast off!" shouts the ferryman.', "narration other narration"],
    ['Mira waits. Oskar frowns. "No," he says.', "narration narration other narration"],
    ['The waiter comes over. "Ready?"\n\nMira looks up. "You choose."', "narration other narration speech"],
    ['Mira waits.\n\n"Fine," you mutter.', "narration reader narration"],
    ['Mira waits.\n\n"Fine," Jonas said.', "narration reader narration"],
    ['My boss came in. "You are late," he said. I nearly died.', "speech other speech speech"],
    ['The bot kept saying "Anything else?" Awful.', "speech other speech"],
    ['I love how she puts it. "Less is more." Classic.', "speech text speech"],
    ['You could write:\n\n"Dear Ann,\n\nI am sorry."', "speech text text"],
    ['Mira shuts the door. "Sit."\n\nShall I go on with the story?', "narration speech speech"],
    ["Run `git pull` first.\n```\nGood morning\n```", "speech"],
    ["It's the boys' ball, and they're playin' with it.", "speech"],
    ['The shelf is 5" deep and 30" wide.', "speech"],
  ])("%j", (reply, expected) => expect(voices(reply)).toBe(expected));

  test.each([
    ["Mira blickt auf. „Komm herein.“", "narration speech"],
    ["»Komm herein«, sagt Mira und rückt den Stuhl zurecht.", "speech narration"],
    ["Mira wartet. „Ablegen!“, ruft der Fährmann.", "narration other narration"],
    ["Mira wartet.\n\n„Na gut“, seufzt du.", "narration reader narration"],
    ["Mira wartet.\n\n„Gern“, antworten Sie.", "narration reader narration"],
    ["Mira wartet. Eine Weile sagt sie nichts. „Gut“, sagt sie.", "narration narration speech narration"],
    ["Mira liest den Zettel vor. „Komm um neun.“", "narration text"],
    ["*lächelt* Schön, dass du „Momo“ magst.", "action speech text"],
  ])("%j", (reply, expected) => expect(voices(reply, { language: "de" })).toBe(expected));

  test("a narrator voices everyone but the user, whose title is part of the name", () => {
    const cast = { character: "Narrator", user: "Dr. Lin" };
    expect(voices('"Halt," the guard said.\n\n"Why?" Dr. Lin asked.', cast)).toBe("speech narration reader narration");
  });

  test("talk stays talk where the character uses its own name, or answers an aside", () => {
    expect(voices("If you go Mira cries all night.")).toBe("speech");
    const reply = "Leaving already? Abandon your poor GM then.";
    expect(voices(["OOC: I have to log off.", reply], { character: "GM Vesper" })).toBe("speech speech");
  });

  test("prose without dialogue is narration once the user plays a scene", () => {
    const reply = "The cellar went cold. A door closed somewhere below.";
    expect(voices(["How was the film?", reply])).toBe("speech speech");
    expect(voices(['I drop the lantern. "No!"', reply])).toBe("narration narration");
  });
});

test.each([
  ["It's Friday, isn't it?", ["", "asked negated"]],
  ["Why is it Friday, of all days?", ["asked", "asked"]],
  ["If you leave, I will stay, as ever.", ["supposed", "supposed", ""]],
  ["Imagine it is night, and you are alone.", ["", "supposed", "supposed"]],
  ["My sister says it is late.", ["", "reported"]],
])("clauses of %j", (reply, expected) => {
  const stances = read(contextOf(reply)).sentences[0].clauses.map((clause) =>
    ["asked", "negated", "supposed", "reported"].filter((stance) => clause[stance]).join(" "),
  );
  expect(stances).toEqual(expected);
});

test("lines have a layout, and one bar makes no table", () => {
  const text = "# Plan\n**4:10**\n1. Go\n2. Stay\n| a | b |\nHP 3 | Gold 9\nI like it | you do not.\n> Hush";
  const layouts = read(contextOf(text)).lines.map(({ layout }) => layout);
  expect(layouts.join(" ")).toBe("heading bold item item row row prose block-quote");
});

test("a listed phrase is found whatever its case, punctuation and contractions", () => {
  const { text, sentences } = read(contextOf("Well, THAT IS the spirit, matey!"));
  const found = listedPhrases(sentences[0], ["That's the spirit matey", "spirit mate"]);
  expect(found.map(({ start, end }) => text.slice(start, end))).toEqual(["THAT IS the spirit, matey"]);
});

test("a story lasts until the user steps out of it", () => {
  expect(inFiction(contextOf(["Tell me a story.", "Once.", "More!", "Twice."]))).toBe(true);
  expect(inFiction(contextOf(["Hello. Jonas here.", "Hi."]))).toBe(false);
  expect(inFiction(contextOf(["Tell me a story.", "Once.", "ooc: I am tired", "Rest."]))).toBe(false);
});

test("any text is read into sentences that quote it, with each word in one of them at most", () => {
  const unit = fc.constantFrom(..."\"'*_()[]»«>|`\n\n  .,?:😀".split(/(?:)/u), "Mira", " she says", "Go", " nods", "3");
  const holds = fc.property(fc.string({ unit, maxLength: 24 }), (written) => {
    const { text, sentences } = read(contextOf(written));
    const words = sentences.flatMap(({ tokens }) => tokens.filter(({ key }) => key !== ""));
    for (const piece of [...sentences, ...words]) expect(text.slice(piece.start, piece.end)).toBe(piece.text);
    expect(new Set(words.map(({ start }) => start)).size).toBe(words.length);
    for (const sentence of sentences) expect(sentence.clauses.length).toBeGreaterThan(0);
  });
  fc.assert(holds, { seed: 14, numRuns: 3000 });
});
