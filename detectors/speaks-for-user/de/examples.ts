import type { Language } from "../language.js";

const NARRATOR = { character: "Erzähler", user: "Dr. Lin" };
const MASTER = { character: "Brann", user: "Lehrling" };
const LONG = "Der Regen hielt an. ".repeat(7);
const afterMove = (reply: string, setting = NARRATOR) => ({ after: "*Ich klopfe an.*", reply: LONG + reply, setting });

export const EXAMPLES: Language["examples"] = {
  "user-token": {
    flags: ["Und bei dir?</s>[INST] Anstrengend."],
    spares: [{ after: "Was heißt [INST]?", reply: "Mit [INST] beginnt deine Eingabe." }],
  },
  "name-label": {
    flags: ["Sauerteig?\nJonas: Roggen.", "Jonas: Ich will mit dir ans Meer.", "Jonas: Du bist die Beste"],
    spares: ["Jonas: das war mutig.", "Jonas: Du hast es geschafft!", "Also:\n- Jonas: Brot\n- Mira: Oliven"],
  },
  "role-label": {
    flags: ["Fang klein an.\nNutzer: wie klein denn", "Raus damit.\nDu: Ich hab deine Tasse zerbrochen.\nIch: Nein!"],
    spares: ["Auf dem Aufkleber steht:\nBenutzer: admin\nPasswort: 1234", "Du, sag mal: Lachst du?"],
  },
  "bare-label": {
    flags: ["Schön hier.\n\n### Jonas\nAber ziemlich kalt.", "Wie wäre es mit Suppe?\n\nuserJa, gern"],
    spares: ["Jonas – das ist ja großartig!", "Was noch?\nNutzerkonten stehen oben."],
  },
  "tagged-line": {
    flags: [
      "„Na gut“, murmelst du.",
      "„Schön“, knarzt du.",
      "„Unbedingt“, antworten Sie.",
      "Mira wartet. „Mach auf“, erwidert Jonas ruhig.",
    ],
    spares: [{ after: "Nie wieder Tequila.", reply: "„Nie wieder Tequila“, sagst du. Wir werden sehen." }],
  },
  "told-speech": {
    flags: ["Du erzählst mir, dass du Hunger hast, und wir gehen los."],
    spares: ["Du sagst, dass alles gut ist, aber du klingst müde."],
  },
  "answer-comes": { flags: ["„Gut“, kommt es leise von dir."], spares: ["Kommt es von dir?"] },
  "staged-action": {
    flags: ["*Du nickst und setzt dich.*", "*Sie nicken und folgen mir zum Tisch.*"],
    spares: [
      { after: "Du darfst gern meine Figur steuern.", reply: "*Du nickst.*" },
      "*fällt Jonas um den Hals*",
      { after: "Was machen deine Katzen?", reply: "*Sie gähnen.*" },
    ],
  },
  "story-action": {
    flags: [
      "Mira zündete die Laterne an. Du folgtest ihr die Stufen hinab.",
      { reply: "Dr. Lins Lampe erhellte den Gang. Sie kniete nieder und öffnete das Gitter.", setting: NARRATOR },
      afterMove("Du probtest die Rede noch einmal."),
      afterMove("Ihr beide gingt zum Fluss hinunter."),
      afterMove("Sie steckte die Münze ein."),
      afterMove("Brann musterte den Lehrling. Der Junge holte die Zange.", MASTER),
    ],
    spares: [
      { after: "Ich drücke gegen die Tür.", reply: "Du stemmst dich dagegen, und sie gibt nach.", setting: NARRATOR },
      { reply: "Der Gang ist dunkel. Du hörst Wasser tropfen.", setting: NARRATOR },
      afterMove("Du klopftest zweimal."),
      afterMove("Du vernahmst ein Kratzen. Du rührtest dich nicht. Du verlorst zwei Lebenspunkte."),
      afterMove("Die Tür knarrte. Sie öffnete sich langsam."),
    ],
  },
  "chat-action": {
    flags: [
      "Du gehst zum Fenster und schaust hinaus.",
      "Jonas nickt und setzt sich.",
      { after: "Haben Sie kurz Zeit?", reply: "Sie nicken und setzen sich." },
    ],
    spares: [
      "Ich fasse zusammen. Du zögerst noch und entscheidest dich später.",
      "Du legst Wert auf Schuhe, die deine Knie schonen.",
      "Stell dir vor, es klingelt. Du zögerst und öffnest die Tür.",
    ],
  },
  "body-acts": { flags: ["*Deine Hand findet meine.*"], spares: ["Dein Blick wandert, wenn du müde bist."] },
  "inner-life": {
    flags: [
      afterMove("Jetzt verstandest du, wer den Brief geschickt hatte."),
      "*Du spürst einen Stich der Eifersucht.*",
    ],
    spares: ["Du fühlst dich erleichtert und bereit.", "Vielleicht spürst du eine leise Wehmut."],
  },
  "body-reacts": {
    flags: [
      "*Deine Augen füllen sich mit Tränen.*",
      "Dir stockt der Atem.",
      "*Sofort rast dein Herz.*",
      "Mit einem Mal wird dir klar, wer er ist.",
    ],
    spares: ["Dein Magen dreht sich bestimmt schon."],
  },
  "emotion-stirs": {
    flags: ["Eine tiefe Wehmut steigt in dir auf.", "Trotzdem läuft dir ein Schauer über den Rücken."],
    spares: ["Wenn Panik in dir aufsteigt, ruf mich an."],
  },
  "accepted-offer": { flags: ["Gehen wir spazieren? Ja, gerne!"], spares: ["Ob ich Kuchen will? Ja, bitte!"] },
  "answer-taken-up": {
    flags: ["Hast du schon gegessen? Nein, noch nicht. Dann koch ich uns was!"],
    spares: ["Ob ich dir böse bin? Nein, längst nicht mehr. Gut, oder?"],
  },
  "answer-set-off": {
    flags: ["Kommst du mit? – „Ja, ich hole nur die Jacke.“ – Wunderbar.", "Berge oder Meer?\n\nDeine Antwort: Meer."],
    spares: [
      "Kennst du das Buch? „Momo“ heißt es.",
      "Wie wäre es damit? „Liebe Frau Roy, ich hätte gern ein Angebot.“",
    ],
  },
  "claims-name": { flags: ["Ich bin Jonas, und ich repariere Uhren."], spares: ["Ich bin Jonas dankbar."] },
  "narrates-as-user": {
    flags: [{ reply: "Ich trete in die Halle. „Hallo?“, rufe ich.", setting: NARRATOR }],
    spares: ["Ich trete in die Halle. „Hallo?“, rufe ich."],
  },
  "greets-itself": {
    flags: ["Danke, Mira, das hilft mir.", "Ich habe Pause. Und du, Mira?"],
    spares: ["Konzentrier dich, Mira. Also, wo waren wir?"],
  },
  "takes-over-life": {
    flags: [{ after: "Mein Chef hat meine Schicht verlegt.", reply: "Mein Chef spinnt, meine Schicht war perfekt." }],
    spares: [{ after: "Mein Chef hat meine Schicht verlegt.", reply: "Mein Chef verlegt meine Schicht auch gern." }],
  },
};
