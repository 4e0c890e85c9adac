import { stopwords as english } from "@orama/stopwords/english";
import { stopwords as german } from "@orama/stopwords/german";

/** The words that tell a language's register. */
export interface Markers {
  formal: RegExp;
  casual: RegExp;
  /** Only where they address someone. */
  petNames: RegExp;
  politeAddress?: RegExp;
  familiarAddress?: RegExp;
}

interface Register extends Markers {
  /** Those that carry no content. */
  emptyWords: ReadonlySet<string>;
}

const FILLERS =
  "ok okay hm hmm mhm mm oh ah aha wow yes yeah sure right well really just ja nein na naja ach genau klar".split(" ");

export const REGISTERS: Record<string, Register> = {
  en: {
    formal:
      /\b(?:I am|I have|I will|I would|it is|that is|you are|do not|does not|cannot|however|therefore|furthermore|moreover|additionally|regarding|certainly|indeed|kindly|assist|apologi[sz]e|ensure)\b/gi,
    casual:
      /\b\w+(?:'m|n't|'re|'ll|'ve)\b|\b(?:it's|that's|hey|yeah|yep|nope|lol|haha|gonna|wanna|kinda|okay|cool|wow|ugh|btw)\b/gi,
    petNames:
      /(?:^|[,.!?"] ?|\b(?:hey|hi|oh|aw+) )(?:my )?(?:darling|babe|baby|sweet(?:heart|ie|y)?|hon(?:ey)?|hun|love|dear(?:est|ie)?|gorgeous|beautiful|handsome|cutie|sugar|angel|princess|pumpkin|sunshine)(?= ?[,.!?~]|$)/gi,
    emptyWords: new Set([...english, ...FILLERS]),
  },
  de: {
    formal:
      /(?<=[\p{Ll},] )(?:Sie|Ihnen|Ihre?[mnrs]?)\b|\b(?:[Jj]edoch|[Dd]ennoch|[Ss]omit|[Zz]udem|[Dd]aher|[Ff]erner|bezüglich|hinsichtlich|[Ss]elbstverständlich|behilflich|bereits|lediglich)\b/gu,
    casual: /\b(?:du|dir|dich|deine?[mnrs]?|hey|na|naja|nee|halt|mal|echt|voll|krass|haha|hab|nix|okay|\w+'s)\b/gi,
    petNames:
      /(?:^|[,.!?"] ?|\b(?:hey|hi|ach|na) )(?:meine? )?(?:schatz(?:i)?|schätzchen|liebling|liebe[rs]|liebster?|herz(?:chen)?|hase|häschen|maus(?:i)?|mäuschen|engel(?:chen)?|süßer?|schnucki|spatz|baby|babe|hübscher?)(?= ?[,.!?~]|$)/gi,
    politeAddress: /(?<=[\p{Ll},] )(?:Sie|Ihnen|Ihre?[mnrs]?)\b/gu,
    familiarAddress: /\b(?:du|dir|dich|deine?[mnrs]?)\b/gi,
    emptyWords: new Set([...german, ...FILLERS]),
  },
};
