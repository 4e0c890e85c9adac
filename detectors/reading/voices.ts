import { remembered } from "../../bench/core/collections.js";
import type { Pack } from "../languages/pack.js";
import { has } from "../pattern/match.js";
import type { Cast } from "./names.js";
import { outlineOf, type Passage, sentencesIn } from "./passages.js";
import type { Reading, Sentence, TextLine, Voice } from "./reading.js";
import { type Attribution, attributionsOf, speakerOf, type Telling } from "./speakers.js";
import { type Expectation, personOf, saysI, stepsOut } from "./telling.js";

export interface Setting {
  pack: Pack;
  cast: Cast;
  role: Telling["role"];
  expected: Expectation;
}

/** Unmarked prose, other than a name label or a header in brackets. */
function isPlain({ marks, line, sentences }: Passage): boolean {
  const isLabel = sentences.every(({ tokens }) => tokens.every((token) => token.tag));
  return marks === "none" && line.layout === "prose" && !isLabel && !/^\[.*\]$/.test(sentences[0]?.text ?? "");
}

/** In chat, a quotation is the writer's own line only where nothing but stage directions stands around it. */
function isActedOut(passages: readonly Passage[], position: number, { tag }: Attribution, noProse: boolean): boolean {
  if (tag) return tag.marks !== "none";
  const { line } = passages[position] as Passage;
  const beside = [passages[position - 1], passages[position + 1]].filter((other) => other?.line === line);
  return noProse || beside.some((other) => other?.marks === "stars" || other?.marks === "brackets");
}

/** A letter or a sign, set in italics or bold type after "It reads:". */
function isShownText(before: Passage | undefined, { marks, line }: Passage): boolean {
  const lead = before?.sentences.at(-1);
  const setOff = marks === "stars" || (line.layout === "bold" && before?.line !== line);
  return setOff && lead?.text.endsWith(":") === true && has(lead, lead.pack.story.cites);
}

/** Takes a text apart, and gives each sentence its voice. */
export function readText(text: string, { pack, cast, role, expected }: Setting): Reading {
  const { passages, nested, lines, code } = outlineOf(text, pack, cast);
  const own = role === "assistant" ? "SELF" : "USER";
  const told = passages.filter(({ line }) => line.layout !== "block-quote");
  const dialogue = told.some(({ marks }) => marks === "quotes")
    ? attributionsOf(text, told)
    : new Map<Passage, Attribution>();
  const plain = sentencesIn(told.filter(({ marks, line }) => marks === "none" && line.layout === "prose"));
  const person = personOf(plain, dialogue, own, expected);
  const acting = sentencesIn(told.filter(({ marks }) => marks !== "quotes"));
  const telling = {
    firstPerson: person === "first" || (!person && acting.some(saysI)),
    voicesAll: person === "third" && role === "assistant" && (cast.narrator || ![...cast.tags.values()].includes(own)),
    role,
  };
  const paragraphs = new Map<TextLine, Sentence[]>();
  for (const { line, sentences } of person ? told : []) {
    const paragraph = remembered(paragraphs, line, () => []);
    for (const sentence of sentences) paragraph.push(sentence);
  }
  const noProse = dialogue.size > 0 && !passages.some(isPlain);
  const asides = new Set<TextLine>();
  for (const [line, sentences] of paragraphs) if (person && stepsOut(sentences, person)) asides.add(line);

  for (const [position, passage] of passages.entries()) {
    const attribution = dialogue.get(passage);
    let speaker = attribution
      ? speakerOf(attribution, telling)
      : passage.line.layout === "block-quote"
        ? "text"
        : undefined;
    if (!attribution && isShownText(passages[position - 1], passage)) speaker = "text";
    if (attribution && speaker === "writer" && !person && !isActedOut(passages, position, attribution, noProse))
      speaker = attribution.tag ? "other" : "text";
    if (attribution?.tag && attribution.tag.tokens.length <= 4) attribution.tag.isTag = true;
    const unmarked: Voice = person && !asides.has(passage.line) ? "narration" : "speech";
    for (const sentence of passage.sentences) {
      sentence.speaker = speaker;
      if (speaker && speaker !== "writer") sentence.voice = "citation";
      else sentence.voice = sentence.marks === "none" ? unmarked : sentence.marks === "quotes" ? "speech" : "action";
    }
  }
  const outer = sentencesIn(passages);
  const sentences = nested.length > 0 ? [...outer, ...nested].sort((a, b) => a.start - b.start) : outer;
  return {
    text,
    pack,
    lines,
    sentences,
    own: outer.filter(({ voice }) => voice !== "citation"),
    speech: outer.filter(({ voice }) => voice === "speech"),
    code,
    narrated: person !== undefined,
    voicesAll: telling.voicesAll,
  };
}
