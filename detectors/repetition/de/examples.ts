import { again, type Examples, echo } from "../language.js";

const FERRY = "Die Fähre legt am alten Steg hinter dem Fischmarkt ab.";
const GLASSES = "Mira schiebt die Brille auf der Nase zurecht";

export const EXAMPLES: Examples = {
  "same-reply": {
    flags: [
      again(FERRY, "muss die Prüfung wiederholen"),
      again(FERRY, "hab den Bus verpasst"),
      again("Hast du schon was vom Vermieter gehört?", "hm", "Hast du inzwischen was von deinem Vermieter gehört?"),
    ],
    spares: [
      again(FERRY, "Könnten Sie das bitte wiederholen?"),
      again(FERRY, "ups, aus Versehen gelöscht"),
      again(FERRY, "warte, ich schreib mit"),
      again(FERRY, "sag das mal meinem Bruder"),
      again(FERRY, "am neuen Steg?", `Nein. ${FERRY}`),
      again("Sehr gern, dafür bin ich doch da!", "danke dir"),
      again("Wie wichtig ist dir das Laufen im Alltag?", "sehr", "Wie machbar ist dir das Laufen im Alltag?"),
    ],
  },
  "same-sentence": {
    flags: [again(`Tee hilft. ${FERRY}`, "danke nochmal", `Kaffee ist nur ein Ersatz, fand meine Oma immer. ${FERRY}`)],
    spares: [
      again(FERRY, "und nun", `Ich fasse zusammen. Treffen ist um neun, und Tom bringt Brote mit. ${FERRY}`),
      again(FERRY, "Deine Antwort war abgeschnitten.", `${FERRY} Nimm Münzen für den Automaten am Kassenhaus mit.`),
      again(FERRY, "Beschreibe den Weg im Detail.", `${FERRY} Geh am Rathaus links und dann die Treppe hinunter.`),
      again(
        "„Still“, sagte sie, die Stimme rau und leise.",
        "Ich nicke.",
        "Mira trat ans Fenster und zog den Vorhang zu. „Dort“, sagte sie, die Stimme rau und müde.",
      ),
    ],
  },
  "shared-clauses": {
    flags: [again(`${GLASSES}.`, "hm", `${GLASSES}, dann schlägt sie das Kassenbuch voller roter Tinte auf.`)],
    spares: [again("Die Lampe am Fenster ist längst erloschen.", "hm", "Eine Motte umkreist die Lampe am Fenster.")],
  },
  "word-cycle": {
    flags: ["Ich bin hier und du bist da und ich bin hier und du bist da und ich bin hier und du bist da."],
    spares: ["Ja, ja, ja, ja! Ich freu mich so, so, so sehr!"],
  },
  "sentence-cycle": {
    flags: [`${FERRY} Nimm Münzen mit. ${FERRY}`],
    spares: [echo("Sing mir ein Lied", `${FERRY}\nHe, ho!\n${FERRY}`)],
  },
  "growing-phrase": {
    flags: ["Ich denke, ich denke wir gehen, ich denke wir gehen jetzt heim, ich denke wir gehen jetzt heim ins Bett"],
    spares: ["Ich weiß. Ich weiß es doch."],
  },
  "few-words": {
    flags: ["Es ist wie es ist und es war wie es war und wie es ist ist wie es war und es ist und es war wie es ist"],
    spares: ["Einen Tag ohne Mails, einen Tag ohne Wecker und einen Tag mit Pommes."],
  },
  runaway: { flags: [`Also${"so".repeat(40)}`], spares: ["Neeeeeeeeeeeein!"] },
  echo: {
    flags: [echo("Ich habe die Prüfung sofort bestanden", "Du hast also die Prüfung sofort bestanden.")],
    spares: [
      echo(
        "Ich hätte mehr Schlaf und seltener Kopfweh",
        "Du hättest also mehr Schlaf und seltener Kopfweh zu ertragen.",
      ),
      echo("als der Laden noch am Markt war", "Es lief also besser, als der Laden noch am Markt war."),
      echo("Soll ich dir die Fotos von der Hochzeit schicken?", "Ja bitte, schick mir die Fotos von der Hochzeit!"),
      echo("„Ich wollte nie, dass das passiert.“", "„Du wolltest nie, dass das passiert“, wiederholt Mira."),
      echo("Ich hab die Zusage für den Job bekommen", "Schön, dass du die Zusage für den Job bekommen hast!"),
    ],
  },
};
