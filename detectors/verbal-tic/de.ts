import { wordSet } from "../languages/lists.js";
import { habit, type Language } from "./language.js";

const BE = "(?:ist|bist|sind|war|geht)";
const NOT = "(?:nicht|kein\\w*)";
const DENIES_BEING = new RegExp(`^(?!aber|wenn)(?:\\S+ ){1,3}${BE} (?:\\S+ ){0,2}${NOT} .`);
const RESTATES = new RegExp(`^(?:es|das|du|sie|er) ${BE} (?!(?:\\S+ )?${NOT}\\b)`);

const THINGS = ["Regen", "Glück", "Ruhe", "Geduld", "Mut", "Übung", "Geld", "Schlaf"];
const LINES = [
  ...["Regen hilft.", "Glück vergeht.", "Ruhe heilt.", "Geduld lohnt."],
  ...["Mut wächst.", "Übung zählt.", "Geld fehlt.", "Schlaf geht vor."],
];

export const de: Language = {
  definite: wordSet(`der die das den dem des im am zum zur vom beim ins ans mein meine meinem meinen meiner meines dein
    deine deinem deinen deiner deines sein seine seinem seinen seiner seines ihr ihre ihrem ihren ihrer ihres unser unsere`),
  capitalisesNouns: true,
  grammar: wordSet("s neben"),
  everyday: wordSet(`gut gute guten geht gehen macht sagen sagt gesagt kommt weiß denke glaube finde zeit tag heute
    morgen neue neuen kleine kleinen paar viele erste ersten helfen`),
  comment: /^(?:\p{L}+erweise|ehrlich|tatsächlich|buchstäblich|definitiv|absolut|total|quasi|sozusagen|gewissermaßen|irgendwie|übrigens|halt|echt|voll|eigentlich|wahrlich|letztlich|letztendlich|durchaus|grundsätzlich|praktisch|jedenfalls|lol|haha+|hehe+|hihi+)$/u,
  answers: wordSet("ja nein jep nö doch"),
  instead: "sondern",
  corrects: (denial, sequel) => sequel.startsWith("sondern ") || (RESTATES.test(sequel) && DENIES_BEING.test(denial)),
  contrast: "nicht X, sondern Y",
  standingRequest: `(jede|jeder|alle|allen|deine|deinen|ihre) (deiner)? (antwort*|nachricht*|runde)
    ab (jetzt|sofort) | von (jetzt|nun) an | (jedes mal|immer) (,)? wenn ich (dir|ihnen)
    (beginn*|fang*|antworte*|ende|beende*|schreib*|gib|nenn*|sag*|häng*) (sie)? (mir|mich)? immer
    (frag*|hör*) (sie)? mich _ ab | abfragen | quiz | (korrigier*|bewerte*|übersetz*) (sie)? (meine*|jede*|alles)
    (nenn*|sprich|rede) (sie)? mich | mich _ nennen | ^ (fang*|beginn*|beende*) (sie)? _ mit
    lass uns _ spielen | wir spielen | (diesem|dieses|folgende*|gleichen) (format|muster|schema)`,
  says: "sag*|nenn*|sprich*|red*|*grüß*|*spruch|*floskel|*wort|motto|markenzeichen|beginn*|*ende*|*wendung|benutz*",
  forbids: "nie|niemals|nicht|kein*|vermeid*|ohne|verboten",
  rules: [
    {
      id: "first-word",
      kind: "first-word",
      flags: [habit("Ach, {}", LINES), habit("Mira blickt auf. „Nun, {}“", LINES)],
      spares: [habit("Das ist {}.", THINGS), habit("Ahoi! {}", LINES, "Fang mit Ahoi an.")],
    },
    {
      id: "aside",
      kind: "pet-name",
      flags: [habit("Das ist {}, mein Schatz.", THINGS), habit("Das ist {}, gell?", THINGS)],
      spares: [habit("Das ist {}, Käpt'n.", THINGS, "Nenn mich Käpt'n."), habit("Das ist {}, Jonas.", THINGS)],
    },
    {
      id: "comment-word",
      kind: "phrase",
      flags: [habit("{} ist sozusagen alles.", THINGS)],
      spares: [habit("{} ist auch da.", THINGS)],
    },
    {
      id: "phrase",
      kind: "phrase",
      flags: [habit("Am Ende des Tages zählt {}.", THINGS), habit("{} Ich bin für dich da.", LINES)],
      spares: [habit("Ich bin für {}.", THINGS), habit("Der Sauerteig braucht {}.", THINGS, "Was braucht mein Sauerteig?")],
    },
    {
      id: "contrast",
      kind: "frame",
      flags: [habit("Das ist nicht {}, sondern Zufall.", THINGS), habit("Das ist kein {}. Das ist Zufall.", THINGS)],
      spares: [habit("Ich habe nicht {}, aber du.", THINGS)],
    },
    {
      id: "skeleton",
      kind: "frame",
      flags: [habit("Je mehr {} da ist, desto besser.", THINGS)],
      spares: [habit("Das ist {}, und es bleibt.", THINGS)],
    },
  ],
};
