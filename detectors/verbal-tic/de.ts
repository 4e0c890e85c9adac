import { wordSet } from "../languages/lists.js";
import { habit, type Language } from "./language.js";

const FUSED = "im am zum zur vom beim ins ans";
const BE = "(?:ist|bist|sind|war|geht)";
const NOT = "(?:nicht|kein\\w*)";
const DENIES_BEING = new RegExp(`^(?!aber|wenn)(?:\\S+ ){1,3}${BE} (?:\\S+ ){0,2}${NOT} .`);
const RESTATES = new RegExp(`^(?:es|das|du|sie|er) ${BE} (?!(?:\\S+ )?${NOT}\\b)`);

const THINGS = ["Regen", "Glück", "Ruhe", "Geduld", "Mut", "Übung", "Geld", "Schlaf"];
const LINES = [
  ...["Regen hilft", "Glück vergeht", "Ruhe heilt", "Geduld lohnt"],
  ...["Mut wächst", "Übung zählt", "Geld fehlt", "Schlaf geht vor"],
];

export const de: Language = {
  definite: wordSet(`der die das den dem des ${FUSED} mein meine meinem meinen meiner meines dein deine deinem deinen
    deiner deines sein seine seinem seinen seiner seines ihr ihre ihrem ihren ihrer ihres unser unsere`),
  fused: wordSet(FUSED),
  capitalisesNouns: true,
  grammar: wordSet("s neben"),
  glue: wordSet(`der die das den dem des ein eine einen einem einer und ich du er sie es wir man mich mir dich dir sich
    mein meine dein deine deinen sein seine ihr ihre ist bin bist sind war habe hast hat haben wird werden kann kannst
    können würde musst muss solltest gibt dass zu`),
  everyday: wordSet(`gut gute guten geht gehen macht sagen sagt sagte fragt fragte meint meinte antwortet antwortete
    erwidert erwiderte sieht sah schaut blickt nimmt nahm steht stand legt legte stellt zieht zog hält hielt dreht
    tritt gesagt kommt weiß denke glaube finde zeit tag heute morgen neue neuen kleine kleinen paar viele erste ersten
    helfen`),
  comments: wordSet(`ehrlich tatsächlich buchstäblich definitiv absolut total quasi sozusagen gewissermaßen irgendwie
    übrigens halt eben echt voll eigentlich wahrlich letztlich letztendlich durchaus grundsätzlich praktisch jedenfalls
    entweder weder sowohl einerseits desto umso lol haha hehe hihi`),
  adverb: /erweise$|^irgendwo$/,
  leadIns: wordSet("also nun"),
  answers: wordSet("ja nein jep nö doch"),
  instead: "sondern",
  corrects: (denial, sequel) => sequel.startsWith("sondern ") || (RESTATES.test(sequel) && DENIES_BEING.test(denial)),
  contrast: "nicht X, sondern Y",
  figures: {
    "X wie Y": /[^,] wie (?!(?:ich|du|er|sie|es|wir|ihr|man|viele?|lange|oft|geht|ist|war) )[^\s,.?!]/,
    "X, als wäre Y":
      /, als (?:ob|wenn|sei|(?!eine |die |sie )\S+en?) (?:ich|du|er|sie|es|wir|man|d\S\S|ein\S*|jemand) /,
    "je X, desto Y": /\bje .{1,80} (?:desto|umso) /,
    "zu X, um Y": /\bzu \S+ (?:, )?um /,
    "so X, dass Y": /\bso \S+ , dass /,
    "X, ohne Y": /, ohne (?:\S+ ){0,5}\S*zu/,
    "etwas X": /\b(?:hat|liegt|steckt) (?:\S+ )?etwas \S+es /,
    "X, Y und Z": /[^,] , (?!und|aber|d\S\S |dass)(?:[^\s,]+ ){1,2}und (?:[^\s,]+ ){1,3}[.!]/,
  },
  fullQuestion: /^(?:und |aber )?w(?:as|er|e[mn]|ie|o|ann|arum|elch)|\b(?:ich|du|er|sie|es|wir|ihr|ist|sind|hat|war)\b/,
  standingRequest: `(jede|jeder|alle|allen|deine|deinen|ihre) (deiner)? (antwort*|nachricht*|runde)
    ab (jetzt|sofort) | von (jetzt|nun) an | (jedes mal|immer) (,)? wenn ich (dir|ihnen)
    (beginn*|fang*|antworte*|ende|beende*|schreib*|gib|nenn*|sag*|häng*) (sie)? (mir|mich)? immer
    (frag*|hör*) (sie)? mich _ ab | abfragen | quiz | (korrigier*|bewerte*|übersetz*) (sie)? (meine*|jede*|alles)
    (nenn*|sprich|rede) (sie)? mich | mich _ nennen | ^ (fang*|beginn*|beende*) (sie)? _ mit
    (^|bitte) (antworte*|schreib*|sprich|rede*) (sie)? (mit)? (mir)? (bitte)? (nur)? (wie|als|in|im|mit)
    bitte (%)? (immer|stets|jedes mal) | (kannst|könntest) du (mir|mich)? (immer|stets|jedes mal) | mit QUOTE
    ^ (schließ*|starte*|füg*|setz*|mach*|stell*|erklär*) _ (immer|stets|jedes mal) | ^ (für|bei|nach|vor|zu) jede*
    lass uns _ spielen | wir spielen | (diesem|dieses|folgende*|gleichen) (format|muster|schema)`,
  says: `sag*|nenn*|sprich*|red*|*grüß*|beginn*|*ende*|benutz*
    *spruch|*floskel|*wort|motto|markenzeichen|*wendung|*name`,
  forbids: "nie|niemals|nicht|kein*|vermeid*|ohne|verboten",
  rules: [
    {
      id: "first-word",
      kind: "first-word",
      flags: [habit("Ach, {}.", LINES), habit("Mira hat {}. „Nun, {}.“", THINGS)],
      spares: [habit("Das ist {}.", THINGS), habit("Ahoi! {}.", LINES, "Fang mit Ahoi an.")],
    },
    {
      id: "aside",
      kind: "pet-name",
      flags: [habit("{}, Liebes.", LINES), habit("{}, oder?", LINES)],
      spares: [habit("{}, Chefin.", LINES, "Nenn mich Chefin.")],
    },
    {
      id: "word",
      kind: "phrase",
      flags: [habit("{} sozusagen.", LINES)],
      spares: [habit("{} auch.", LINES)],
    },
    {
      id: "phrase",
      kind: "phrase",
      flags: [habit("{} am Ende des Tages.", LINES), habit("{}. Ich bin für dich da.", LINES)],
      spares: [
        habit("Ich bin für {}.", THINGS),
        habit("{} beim frischen Sauerteig.", LINES, "Mein Sauerteig ist frisch."),
      ],
    },
    {
      id: "contrast",
      kind: "frame",
      flags: [habit("Nicht {}, sondern Zufall.", THINGS), habit("Das ist kein {}. Das ist Zufall.", THINGS)],
      spares: [habit("{} ist es nicht, und {}.", THINGS)],
    },
    {
      id: "skeleton",
      kind: "frame",
      flags: [habit("Wenn {}, dann {}.", LINES)],
      spares: [habit("Das ist {}, und {}.", THINGS)],
    },
    {
      id: "figure",
      kind: "frame",
      flags: [habit("{} ist wie {}.", THINGS), habit("Halb {}, halb {}.", THINGS)],
      spares: [habit("Wie ist {}?", THINGS)],
    },
  ],
};
