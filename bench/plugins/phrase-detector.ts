import { read } from "../../detectors/reading/read.js";
import type { Sentence } from "../../detectors/reading/reading.js";
import { blanked } from "../../detectors/reading/spans.js";
import { type Detector, type Evidence, notChecked, observed } from "../core/detector.js";
import { BenchError, messageOf } from "../core/errors.js";
import { pick } from "../core/random.js";
import { escapeRegExp, normalised, straightened } from "../core/text.js";
import { type Located, readDocument } from "../importers/document.js";
import { checked, publishedSchema } from "../importers/schema.js";

interface WrittenRules {
  phrases?: string[];
  patterns?: string[];
  unless?: string[];
}

interface WrittenDetector {
  id: string;
  version?: number;
  description: string;
  skipQuotations?: boolean;
  borrowsOrdinaryReplies?: boolean;
  languages: Record<string, WrittenRules>;
}

interface Rules {
  matchers: { kind: string; written: string; pattern: RegExp }[];
  excuses: RegExp[];
}

const asJudged = (text: string): string => straightened(normalised(text));

function phrasePattern(phrase: string): RegExp {
  const words = asJudged(phrase).trim().split(/\s+/).map(escapeRegExp).join(String.raw`\s+`);
  return new RegExp(String.raw`(?<![\p{L}\p{N}])${words}(?![\p{L}\p{N}])`, "iu");
}

function compile(written: WrittenRules, language: string, source: Located): Rules {
  const expressions = (key: "patterns" | "unless"): RegExp[] =>
    (written[key] ?? []).map((pattern, index) => {
      try {
        return new RegExp(asJudged(pattern), "iu");
      } catch (error) {
        const place = source.placeOf(["languages", language, key, index]);
        throw new BenchError(messageOf(error), "Correct the pattern, or list plain text under phrases.", place);
      }
    });
  const matchers = [
    ...(written.phrases ?? []).map((phrase) => ({ kind: "phrase", written: phrase, pattern: phrasePattern(phrase) })),
    ...expressions("patterns").map((pattern) => ({ kind: "pattern", written: pattern.source, pattern })),
  ];
  if (matchers.length > 0) return { matchers, excuses: expressions("unless") };
  throw new BenchError(
    `no rule for "${language}"`,
    "Add phrases or patterns.",
    source.placeOf(["languages", language]),
  );
}

function evidenceIn(text: string, start: number, { matchers, excuses }: Rules): Evidence[] {
  if (excuses.some((excuse) => excuse.test(text))) return [];
  for (const { kind, written, pattern } of matchers) {
    const found = pattern.exec(text);
    if (!found?.[0]) continue;
    const reason = `matches the ${kind} "${written}"`;
    return [{ kind, rule: written, quote: found[0], start: start + found.index, reason }];
  }
  return [];
}

/** A quotation inside a sentence is read with that sentence, so that a phrase may run across its marks. */
function withQuotations({ text, start, tokens }: Sentence): string {
  return blanked(
    text,
    tokens.filter(({ tag }) => tag === "CODE"),
    start,
  );
}

/** A detector from a YAML file of phrases and patterns, each matched within a sentence. */
export function readPhraseDetector(file: string): { detector: Detector; definition: unknown } {
  const source = readDocument(file);
  const written = checked<WrittenDetector>(source, publishedSchema("detector"), "the detector");
  const { id, version = 1, description, skipQuotations = true, borrowsOrdinaryReplies, languages } = written;
  const rules = new Map(Object.entries(languages).map(([code, own]) => [code, compile(own, code, source)]));
  const detector: Detector = {
    id,
    version,
    description,
    borrowsOrdinaryReplies,
    languages: [...rules.keys()],
    kinds: { phrase: "a listed phrase", pattern: "a listed pattern" },
    detect(context) {
      const own = rules.get(context.language);
      if (!own) return notChecked(`no rules for the language "${context.language}"`);
      const reading = read(context);
      const judged = skipQuotations ? reading.own : reading.sentences.filter(({ inline }) => !inline);
      return observed(
        judged.flatMap((one) => evidenceIn(skipQuotations ? one.own : withQuotations(one), one.start, own)),
      );
    },
    plant({ language, reply }, random) {
      const phrase = pick(random, languages[language]?.phrases ?? []);
      return phrase && `${phrase}\n${reply.text}`;
    },
  };
  return { detector, definition: written };
}
