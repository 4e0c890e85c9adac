import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import { foldHistory } from "../reading/fold.js";
import type { Lexicon } from "./lexicon.js";
import { sentencesOf, statementsIn } from "./statements.js";

/** Looks up the latest earlier messages that hold something. */
export interface Said {
  /** By a content word of the user. */
  byUser(key: string): Utterance[];
  /** By an activity that the character has told of itself. */
  ofItself(key: string): Utterance[];
  keysOf(utterance: Utterance): ReadonlySet<string>;
}

const MOST_FOUND = 20;
const LONGEST_READ = 20_000;
// Keyed by the first message. The index only grows, so a look-up checks that a message is in the history at hand.
const INDEXES = new WeakMap<Utterance, { lexicon: Lexicon; index: (earlier: readonly Utterance[]) => Said }>();

function indexOf(lexicon: Lexicon): (earlier: readonly Utterance[]) => Said {
  const postings = new Map<string, { utterance: Utterance; position: number }[]>();
  const keys = new WeakMap<Utterance, ReadonlySet<string>>();
  const read = ({ role, text }: Utterance): string[] =>
    role === "user"
      ? lexicon.keys(lexicon.formsOf(text.slice(0, LONGEST_READ)))
      : sentencesOf(text, lexicon)
          .flatMap((sentence) => statementsIn(sentence, lexicon))
          .flatMap(({ forms, negated }) => (negated ? [] : lexicon.activities(forms)));
  const catchUp = foldHistory(0, (position, utterance) => {
    const found = new Set(read(utterance));
    keys.set(utterance, found);
    for (const key of found) {
      const list = postings.get(`${utterance.role} ${key}`) ?? [];
      list.push({ utterance, position });
      postings.set(`${utterance.role} ${key}`, list);
    }
    return position + 1;
  });

  return (earlier) => {
    const latest = (key: string): Utterance[] => {
      catchUp(earlier);
      const list = postings.get(key) ?? [];
      const found: Utterance[] = [];
      for (let at = list.length - 1; at >= 0 && found.length < MOST_FOUND; at--) {
        const posting = list[at];
        if (posting && earlier[posting.position] === posting.utterance) found.push(posting.utterance);
      }
      return found;
    };
    return {
      byUser: (key) => latest(`user ${key}`),
      ofItself: (key) => latest(`assistant ${key}`),
      keysOf: (utterance) => keys.get(utterance) ?? new Set(),
    };
  };
}

export function saidBefore({ earlier, reply }: ReplyContext, lexicon: Lexicon): Said {
  const first = earlier[0] ?? reply;
  const known = INDEXES.get(first);
  const index = known?.lexicon === lexicon ? known.index : indexOf(lexicon);
  INDEXES.set(first, { lexicon, index });
  return index(earlier);
}
