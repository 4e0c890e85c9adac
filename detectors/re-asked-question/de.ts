import { groups, wordSet } from "../languages/lists.js";
import type { Language } from "./language.js";

const WO = "womit, wofür, worum, worüber, woran, worauf, wovon, wovor, wogegen, wozu";
const W = `(was|welche*|wer|wen|wem|wessen|wann|wo|woher|wohin|warum|wie|${WO.replaceAll(", ", "|")})`;
const LEAD = "(krass|alter|boah|omg|ey|nice|cool|sag|lol|haha|wow|yay|mega|geil)";
const asked = (question: string, answer: string, after: string = "wieder da") => ({
  earlier: [question, answer, "Aha."],
  after,
});

export const de: Language = {
  questionWords: groups(
    `was welche welcher welches welchen welchem, wer, wen, wem, wessen, wann, wo woher wohin, warum, wie, ${WO}`,
  ),
  contrasts:
    groups(`ich du er sie es wir mich dich ihn mir dir ihm, auf zu, an aus ein um ab, hin her, woher wohin, für gegen mit, dafür dagegen, vor nach,
    kannst musst sollst willst darfst, heute gestern, früh vormittag nachmittag abend nacht`),
  narrowing: wordSet(
    "zurück nächstes nächste danach sonst andere anderen zweite neue neuen ohne liebsten besten meisten wenigsten morgen gestern deines",
  ),
  telling: wordSet("magst gern viel oft"),
  light: wordSet(
    "normalerweise lieber eig gewöhnlich irgendjemandem jemandem sagt genau inzwischen mittlerweile zurzeit momentan aktuell letztlich insgesamt nochmal sag schönes alles selber irgendetwas irgendwo damals vorher n hierher ungefähr etwa endlich bisher bereits derzeit wenigstens zumindest pro dahin dorthin irgendwelche irgendjemand jemand jemanden schlussendlich letztendlich",
  ),
  loose: wordSet("leute ding gut gemacht machst fühlst denkst meinst glaubst geplant vorhaben bekommen lassen"),
  synonyms:
    groups(`reden gesprochen sprichst, zahlen bezahlt gezahlt, nehmen genommen eingenommen, essen gegessen, finden fandest fand,
    gefallen gefällt gefiel, treffen triffst getroffen, ziehen gezogen, fliegen geflogen, helfen geholfen, tragen trägst,
    anfangen angefangen, fangen fängt fängst, halten hält hältst, entscheiden entschieden, heißen heißt hieß, wohnen leben,
    arzt ärztin, auto wagen, streit krach, kaufen besorgen besorgt, erstes zuerst, brauchen benötigen, geben gab gegeben`),
  stock: wordSet(`denken meinen finden fühlen gehen laufen passieren klingen sagen sehen wissen gemacht tun gut schlecht
    sache idee plan schritt erstes helfen bereit sicher brauchen reden halten hältst los`),
  determiners: wordSet(
    "der die das den dem dein deine deinen deinem deiner mein meine meinen meinem meiner ein eine einen einem welche welchen welches zum zur",
  ),
  expects: [
    {
      question: "wann | wie viel uhr | wie (lange|oft)",
      answer: `*tag* | *nacht* | *morgen* | *gestern | heute | *woche* | monat* | *jahr* | *stunde* | minute* | *abend* | *mal | seit | bis
        nach* | vor* | um | am | wenn | als | nächste* | letzte* | bald | gleich | ewig | jede* | sommer | winter | frühling | herbst
        ostern | weihnachten | *ferien | früh | spät* | nie | nicht | kein* | täglich`,
    },
    { question: "wie (viele|alt)", answer: "ein* | *zehn | *zig | *ßig | kein* | paar | viele | alle | beide | nicht" },
  ],
  past: /\b(?:war(?:st|en|t)?|hatte\w*|gab|lief|ging|kam)\b|\b(?:ha[stb]|ist|bist|sind|seid).* (?!irgend|gegen)(?:\S*(?:ge\S{3,}(?:t|en)|iert)\b|(?:be|ver|er|ent)\S{3,}(?:t|en)$)/,
  question: {
    opens: `^ ${LEAD}? (in|an|auf|aus|für|mit|von|zu|um|bei|seit|bis|ab|über|nach|als|vor|gegen)? ${W}
      ^ ${LEAD}? (*st|*t|*en|war|kann|soll|muss|will|darf|wurde) (du|ihr|sie|es|er|*jemand|dir|dich|euch|ihnen|das|der|die|dein*)
      ^^ (hat|ist|sind|haben|gab|war|kommt) % % | ${W} (%)? (*st|*t|*en) (du|ihr|sie|es|er|die|der|das) | (hast|bist|habt|seid|warst) (du|ihr) %`,
    yesOrNo: "^^ (ist|hat|hast|gibt|war|fehlt)",
    unmarked: `^ ${LEAD}? (mit|in|seit|für|gegen|bis|auf|an|von)? ${W} !(du|ich|er|sie|es|wir|ein|eine|für ein) _ (du|ihr|dir|dich|euch|dein*|es|er|sie|die|das)
      ^ (habt|seid) ihr % | ^ *st du !(gut|recht|toll|super|dir verdient|$)`,
    frames: `^^ (und|aber)? (für|in|im|am|an|mit|bei|beim|zum|zur|nach|vor|abgesehen|außer|dein*|der|die|das) % | ^^ und % %`,
    padding: `^^ ${LEAD} | am ende | im moment | noch gleich | , wenn ich fragen darf | (heute|letzte) nacht | , (mein|meine) % $$`,
    idle: `^ (und)? (bei)? (du|dir|selbst|ihnen|deins|deine) $$ | (was|wie) (ist|wäre|war) (es|das)? (mit|bei) (dir|ihnen) $ | ^^ % (du)? $$
      wie sieht es bei (dir|ihnen|euch) aus | (weißt du|rate) (,)? (was)? ($$|ich) | ^ wer (weiß|hätte|braucht|will|kennt|sagt|konnte)
      ^ (ist|war|wäre) (das|es) nicht | , (ist|war|findest|meinst) (es|das|du) nicht $$ | ^ warum nicht | ^ wie % ist das $
      ^ was (wäre)? , wenn | ^ (${W})? (soll*|darf|kann|können|wollen|muss|müssen|habe) (ich|wir) !(__ (dich|dir|du)|haben) | ^ (${W})? (kann|soll|sagt|macht) man | sonst (etwas|was) | (dein|im) ernst
      ^ was (tust|machst|tut|macht) (du|ihr) (als nächstes|nun)? $$ | (möchtest|willst) du , dass ich | weitere fragen
      ^ was (soll|kann) _ (schiefgehen|passieren) | wo (ist|bleibt) die zeit | (bist du|sind sie) sicher $ | , (nicht wahr|was) $$
      ^ warum % (mich|mir) | wie sagt man | hauptstadt von | was darf es sein | ^ was (meinst|denkst|sagst) du $$`,
    modal: "würde* | soll* | will* | wollen | möchte* | muss* | müssen",
    strands: "her $ | woher",
    addresses: "du | dir | dich | dein* | ihr* | euch | euer | eure* | sie | ihnen",
    userActs: "du",
    points: `er | ihn | ihm | sie | es !(dir|dein*|bei|heute|in|zum) | (das|die|den) ($|für|an|gemacht) | dort | da $
      dabei | dafür | davon | darüber | daran | darauf | dazu | dagegen`,
    shows: `dies* !(woche*|jahr|monat|sommer|winter|frühling|herbst|*tag) | ^ % das (für dich|dir)? (%)? $ | (klingt|findest du) das
      damit $ | das (hier|da)`,
    generic: `^ wie (war|ist|lief|läuft|geht|fühlt*|hat sich|findest|klingt) | denkst | meinst | hältst | passiert | los | dann | nächstes | geschmeckt | reagiert | funktioniert
      gesagt | noch | reden | erzählen | ^ (war|ist) (es|das) (%)? $`,
    daily: `heute | morgen | gestern | abend | nacht | tag | geschlafen | frühstück* | essen | mittagessen | abendessen | kochst | fühlst | genommen
      was machst du`,
    passing: `^ wie (geht|läuft|fühl*|schmeckt|sieht|sitzt|klingt|steht|stark|schlimm|weit|ist (es|das|der|die|dein*) (%)? $)
      skala | von (eins|null|#) bis | gerade | immer noch | noch ($|immer|da|so|übrig) | besser | fieber | temperatur | wetter | weh | gegessen | getrunken
      was machst du $ | ^ wo (bist|steckst|seid) % $ | ^ alles (gut|okay|klar) | neues | was beschäftigt | hunger | funktioniert
      bist du (müde|wach|da|daheim|zu hause|bereit) | (siehst|hörst|spürst|merkst) du | leuchtet | blinkt
      was macht dein* | ^ wer führt`,
    pending: "^ (hast|bist|hat|ist|sind|haben|habt) !(du (je|jemals)) __ (*ge*|*t) $ | ^ % % schon !(mal)",
    anew: "passiert dann | jetzt | nun | diesmal | dieses mal | seitdem | inzwischen | mittlerweile",
  },
  user: {
    decides: `^^ (oh|ach|na|äh|hm|haha|also)? (,)? (ja|jo|jep|jap|jup|nein|nicht|nie|kein*|klar|doch|sicher|natürlich|vielleicht)
      ^^ (noch (nicht|nie)|leider|auf jeden|(ein)? bisschen|total|schon|geht so|(habe|bin) ich|sehr) | ^^ % ja $`,
    completes: "^^ (dass|weil|wenn|mit|aus|seit|für|von|wegen) % %",
    dates: "^^ (am)? (*tag|mittwoch) $$",
    denies: "nein | nicht | nichts | kein* | kaum | später",
    evades: `^ (moment|warte|sekunde|sorry|hä|übrigens|apropos) | ^ (oh|ach) (warte|guck|schau|übrigens|und) | ooc | andere frage
      bevor ich es vergesse | (sag|sage|erzähl|erzähle) ich (dir)? (später|gleich) | gleich wieder da | ^^ (später|weiter|und dann) $
      ^^ (lol|haha|hm|hmm|äh|ähm|was|okay|hi|hallo) $$`,
    turnsAway: `^^ (oh|ach|boah|omg|hey|ey|alter|und|guck|schau|hör|sag|zeig|gib|schreib|erzähl|hilf|lass|mist|danke) | ist gerade | hat gerade | übrigens
      ^^ (%)? (stimmt|genau|eben|allerdings) $ | wem sagst du`,
    states: `ich | du | er | sie | es | wir | man | ist | sind | bin | war | hat | habe | haben | muss | will | kann
      (mein|meine|der|die|das) % *t`,
    invites: `^ (frag|frage|fragen|wiederhol*|hak) !(nicht) | (die|deine|ihre|dieselbe|gleiche|selbe) *frage* | (du|mich) _ (fragen|gefragt)
      ^ nochmal | ^ noch mal | (bitte|das|es|sag|schick) _ (nochmal|noch mal) | wie bitte | von vorn* | wo waren wir
      (was|wie) (meinst|meinen|wolltest|wollten) (du|sie) | anders (formul*|sagen) | nicht (verstanden|mitbekommen|gehört)
      versteh* _ nicht | nachricht __ (gelöscht|weg) | später _ zurück | wiederholen`,
    drills: `(frag|frage|fragen|hör) __ ab $ | abfragen | quiz | ^^ *quiz | immer wieder __ frag* | *rätsel | teste mich | karteikarten | vokabel* | üben wir | ^ (üb|übe)
      lass uns __ (üben|spielen) | (frag|frage|stell) (mich|mir) __ (jede*|immer|bis) | (neue|nächste|zweite|noch eine) runde | du rätst
      bring* mir __ bei`,
    continues: "^^ (es|er|sie|das (ist|war)) | % (er|ihn|ihm) auch",
    adds: `auch | außerdem | übrigens | ^ (und|dann|danach|dafür) (%)? (ich|mein*|wir|der|die|das|ein*|er|sie) % | ^^ (und dann|danach|nachher)
      noch (ein|eine|einen) | ^^ und (ein|eine|einen) | (bei|in) (der|dem) (in|am|von) | als nächstes | ^ (jetzt|nun) (der|die|das|den) | stattdessen | zweite* % | (das|der|die) nächste`,
    news: `komme _ (von|vom|aus) | ^ (mein|meine) | (habe|hatte|war) _ (ein|eine|einen|beim|im) | zurück (von|vom|aus)
      angerufen | getroffen | gekauft | bestellt | gesehen | angefangen`,
    progress: `fertig | gemacht | erledigt | geschafft | probiert | *geschaut | genommen | jetzt | endlich | wieder | nach | zurück | aufgewacht
      später | guten morgen | ^^ (okay|so|habe ich) | schlimmer | eben | gerade`,
    change: `geändert | umgezogen | verschoben | verlegt | abgesagt | gewechselt | umgebucht | doch nicht | planänderung
      (ein|eine|einen|was) andere* | neuer plan | gekündigt | fällt _ aus | umentschieden | überarbeitet | umgeschrieben | vergiss`,
  },
  reply: {
    admits: `ich (habe|hatte) _ gefragt | (frag*|versuch*|probier*|überleg*|denk) _ (nochmal|noch mal) | ^ (nochmal|noch mal)
      (meine*|gleiche|selbe|dieselbe) frage | nicht (geantwortet|beantwortet)
      du hast (mir)? nicht (gesagt|verraten|erzählt) | ausgewichen | lenk* __ ab $ | weichst _ aus | zur sicherheit | ich meinte | ^ zurück (zu|zur)
      daneben | nicht ganz | ^ (fast|falsch) $ | ^^ (richtig|korrekt) $$ | (neue|nächste) runde | (neuer|zweiter|nächster) versuch | wie (versprochen|gewünscht|bestellt) | frag dich`,
    insists: `meine , | ich meine | meinte | gemeint | , nicht | nicht __ ? | wirklich __ ? | ehrlich | ^ nein , | das (ist|war|wäre) (der|die|das|dein*|ihr*) | ^^ und % __ ?
      ^ aber | aber __ ? | trotzdem | jedenfalls | im ernst`,
  },
  rules: [
    {
      id: "asked-again",
      kind: "recent",
      flags: [
        { ...asked("Welche Fähre nimmst du?", "die frühe"), reply: "Und welche Fähre nimmst du eigentlich, Jonas?" },
      ],
      spares: [
        { ...asked("Wie lief es?", "gut", "War auch beim Sehtest"), reply: "Wie lief es?" },
        { ...asked("Wo steigst du ein?", "in Celle"), reply: "Wo steigst du um?" },
      ],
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
