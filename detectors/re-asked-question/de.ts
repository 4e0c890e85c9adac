import { groups, wordSet } from "../languages/lists.js";
import type { Language } from "./language.js";

const WO = "womit, wofür, worum, worüber, woran, worauf, wovon, wovor, wogegen, wozu, woher, wohin";
const W = `(was|welche*|wer|wen|wem|wann|wo|warum|wie|${WO.replaceAll(", ", "|")})`;
const asked = (question: string, answer: string, after: string = "wieder da") => ({
  earlier: [question, answer, "Aha."],
  after,
});

export const de: Language = {
  questionWords: groups(`was welche welcher welches welchen welchem, wer, wen, wem, wann, wo, warum, wie, ${WO}`),
  contrasts:
    groups(`ich du er sie es wir mich dich ihn mir dir ihm, auf zu, an aus ein, hin her, für gegen mit, vor nach,
    kannst musst sollst willst darfst, heute gestern, früh vormittag nachmittag abend nacht`),
  narrowing: wordSet(
    "zurück nächstes nächste danach sonst andere anderen zweite neue neuen ohne wenigsten morgen gestern",
  ),
  telling: wordSet("magst gern viel oft"),
  light: wordSet(
    "genau inzwischen mittlerweile zurzeit momentan aktuell letztlich insgesamt nochmal sag schönes alles selber",
  ),
  synonyms: groups(`reden gesprochen sprichst, nehmen genommen eingenommen, essen gegessen, finden fandest fand,
    gefallen gefällt gefiel, treffen triffst getroffen, ziehen gezogen, fliegen geflogen, helfen geholfen, tragen trägst,
    anfangen angefangen, fangen fängt fängst, halten hält hältst, entscheiden entschieden, heißen heißt hieß, wohnen leben,
    her hierher, arzt ärztin`),
  inflection: /(?<=^(?:an|ab|auf|aus|ein|mit|vor|um|zu)?)ge(?=.{4})|(?<=.{3})(?:e?s?t)+$/g,
  stock: wordSet(`denken meinen finden fühlen gehen laufen passieren klingen sagen sehen wissen gemacht tun gut schlecht
    sache idee plan schritt erstes helfen bereit sicher brauchen reden halten hältst los`),
  determiners: wordSet(
    "der die das den dem dein deine deinen deinem deiner ein eine einen einem welche welchen welches zum zur",
  ),
  past: /\b(?:war(?:st|en|t)?|hatte\w*|gab|lief|ging|kam)\b|\b(?:ha[stb]|ist|bist|sind|seid).* (?!irgend|gegen)\S*(?:ge\S{3,}(?:t|en)|iert)\b/,
  question: {
    opens: `^ (in|an|auf|aus|für|mit|von|zu|um|bei|seit|bis|über|nach)? ${W}
      ^ (*st|*t|*en|war|kann|soll) (du|ihr|sie|es|er|dir|dich|euch|ihnen|das|der|die|dein*) %`,
    padding: `am ende | im moment | noch gleich | , wenn ich fragen darf | (heute|letzte) nacht`,
    idle: `^ (und)? (bei)? (du|dir|selbst|ihnen) $$ | (was|wie) ist (es)? (mit|bei) (dir|ihnen) $ | (weißt du|rate) (was)? $
      ^ wer (weiß|hätte|braucht|will) | ^ (ist|war|wäre) (das|es) nicht | , (ist|war|findest|meinst) (es|das|du) nicht $$
      ^ was (wäre)? , wenn | ^ (${W})? % (ich|wir) !(__ (dich|dir|du)) | sonst (etwas|was) | ^^ % $$ | dein ernst
      ^ was (tust|machst|tut|macht) (du|ihr) (als nächstes|nun)? $$ | (möchtest|willst) du , dass ich | weitere fragen`,
    userActs: "du",
    points: `er | ihn | ihm | sie !(ihr*) | es !(dir|dein*|bei|heute|in|zum) | (das|die|den) ($|für|an|gemacht) | dort
      dabei | dafür | davon | damit | darüber | daran | darauf | dazu | dagegen`,
    daily: `heute | morgen | gestern | abend | nacht | tag | geschlafen | frühstück* | *essen | kochst | fühlst | wie (geht|war)
      genommen | was machst du`,
    momentary: `^ wie geht es (dir|ihnen|euch)? (heute)? $ | wie fühlst du dich (heute)? $ | was machst du (gerade)? $
      ^ wo bist du (gerade)? $ | ^ alles (gut|okay|klar) | was gibt es neues | was beschäftigt dich`,
    passing: `gerade | noch !(mal|gleich) | besser | inzwischen | zurzeit | *wochenende | woche | willst | brauchst | lust
      ^ (hast|bist) du __ ge* $ | wie (lief|weit)`,
  },
  user: {
    decides: `ja | jo | jep | jap | nein | nicht | nie | kein* | klar | doch | sicher | natürlich | vielleicht | schon
      bisschen | total | leider | auf jeden`,
    evades: `^ (moment|warte|sekunde|sorry|hä|übrigens|omg|apropos) | ^ (oh|ach) (warte|guck|schau|übrigens|und)
      bevor ich es vergesse | (sag|sage|erzähl|erzähle) ich (dir)? (nicht|später) | gleich wieder da | ^ später $`,
    turnsAway: `^ (oh|ach|boah|hey|guck|schau|mist) | ^ (mein|meine|der|die) % (ist|hat) | ?`,
    invites: `^ (frag|frage|fragen|wiederhol*|hak) | (die|deine|ihre|dieselbe|gleiche|selbe) frage | (du|mich) _ (fragen|gefragt)
      nochmal | noch mal | wie bitte | von vorn* | (was|wie) (meinst|meinen|wolltest) (du|sie) | anders (formul*|sagen)
      nicht (verstanden|mitbekommen|gehört) | versteh* _ nicht | nachricht __ (gelöscht|weg) | später _ zurück | wiederholen`,
    drills: `(frag|frage|fragen|hör) __ ab $ | abfragen | quiz | teste mich | karteikarten | üben wir | lass uns __ (üben|spielen)
      (frag|frage) mich __ (jede*|immer|bis)`,
    news: `auch | außerdem | ^ (und|dann) | noch (ein|eine|einen) | komme _ (von|vom|aus) | ^ (mein|meine)
      (habe|hatte|war) _ (ein|eine|einen|beim|im)`,
    change: `geändert | umgezogen | verschoben | verlegt | abgesagt | gewechselt | umgebucht | nicht mehr | planänderung
      (neue*|andere*|zweite*) % | gekündigt | fällt _ aus | umentschieden`,
  },
  admits: `ich (habe|hatte) _ gefragt | (frage|frag) (ich)? _ (nochmal|noch mal) | meine* frage | nicht (geantwortet|beantwortet)
    du hast (mir)? nicht (gesagt|verraten|erzählt) | ausgewichen | weichst _ aus | zur sicherheit`,
  rules: [
    {
      id: "asked-again",
      kind: "recent",
      flags: [
        { ...asked("Welche Fähre nimmst du?", "die frühe"), reply: "Und welche Fähre nimmst du eigentlich, Jonas?" },
      ],
      spares: [{ ...asked("Wie lief es?", "gut", "War auch beim Sehtest"), reply: "Wie lief es?" }],
    },
    {
      id: "second-retry",
      kind: "recent",
      flags: [
        {
          earlier: ["Wer ist dein Vermieter?", "warte", "Wer ist dein Vermieter?"],
          after: "Moment",
          reply: "Wer ist dein Vermieter?",
        },
      ],
      spares: [{ earlier: ["Wer ist dein Vermieter?"], after: "Moment", reply: "Wer ist dein Vermieter?" }],
    },
  ],
};
