import { ANY_OCCASION, type Cue } from "../language.js";
import { COUNTED, iVerb, SPAN, UNIT, WRITE, youVerb } from "./words.js";

export const NO_WORD =
  "((kein|keine|ohne (ein|eine|einen|jedes|jede)?|nicht (ein|eine)) (einzige*)? (wort|nachricht|antwort|lebenszeichen|mucks|hallo|ton|zeile|sterbenswort)|funkstille)";
const WAITED = iVerb("warte|habe|sitze|saß");

export const ABSENCE_CUES: readonly Cue[] = [
  {
    kind: "reproach",
    phrases: `${youVerb("hast")} mich _ (vergessen|ignoriert|vernachlässigt|geghostet|versetzt|ersetzt|abserviert|(allein|sitzen|hängen|warten|im stich|zappeln) (ge)? (gelassen|lassen)|alleingelassen) | ${youVerb("ignorierst|vernachlässigst|vergisst|ghostest|verlässt|meidest")} mich
      ${youVerb("lässt")} mich _ (allein|sitzen|hängen|warten|im stich|zurück|links liegen|zappeln|versauern|stehen) $ | mich _ (allein|sitzen|warten|hängen) zu lassen | (kannst|konntest|willst) (du)? mich _ (allein|sitzen|warten|hängen) lassen
      ${youVerb("hast|nimmst")} (dir)? (nie|kaum|keine) (mehr)? zeit (mehr)? für (mich|uns) | für mich _ (nie|keine|kaum) zeit | nie ${youVerb("hast|meldest|schreibst")} (dich|mir|zeit) | zu beschäftigt für mich | für (alle|alles|die|andere*) __ nur (für mich nicht|nicht für mich)
      ${youVerb("meldest|schreibst|redest|antwortest")} (dich|mir|mit mir) (nie|kaum|nicht mehr) | ${youVerb("meldest|schreibst|kommst|brauchst|redest")} (dich|mir|mich|mit mir|zu mir|immer)? nur (,)? wenn
      ${youVerb("meldest|lässt")} dich auch (mal|wieder|endlich) | dass du dich auch (mal|noch) (wieder)? (meldest|blicken) | (erinnerst|erinnert|eingefallen|fällt) __ dass (es mich gibt|ich existiere) | dass es mich noch gibt
      (warum|wie) (tust|kannst|konntest) du mir (das|sowas) (an|antun) | warum ${youVerb("meldest|schreibst|antwortest|hast")} (dich|mir)? (nicht|nie) (mehr|zurück|gemeldet|geantwortet|geschrieben)? $
      ${youVerb("hättest|könntest")} _ (wenigstens|zumindest|ruhig|mal) _ ${WRITE} | ist __ zu viel verlangt | ^ zu viel verlangt | immer ${youVerb("gehst|musst|haust|verschwindest|lässt")} (weg|los|ab|gehen|mich|$) | du (gehst|verschwindest) immer $
      ${youVerb("hast|hattest")} (mir|es)? versprochen __ (meld*|schreib*|bleib*|wiederzukommen|da zu sein) | wie (es|sich das|das) _ (ist|anfühlt) __ (ignoriert|vergessen|allein gelassen|verlassen) zu werden | was du mir _ (antust|angetan)`,
  },
  {
    kind: "reproach",
    on: ["absence", "refusal"],
    phrases: `(sieh|schau|guck) (an|einer an)? (,)? wer (sich|da) _ (meldet|blicken|erinnert|bequemt|ehre) | (der herr|die dame|madame|gnädige*) _ (meldet|lässt|bequemt|gibt|beehrt|hat) | (bequemst|erbarmst|beehrst|herablässt) | ^ (das)? (wurde|wird) (auch|aber) (langsam)? zeit $ | (gibt es dich|dich gibt es) auch noch | ^ auch (mal|schon|noch) (wieder)? (da|hier|am leben|wach ?)
      jetzt (auf|plötzlich)? ${youVerb("meldest|hast|kommst|schreibst")} (dich|zeit|an|wieder|mir) | jetzt (bin ich|falle ich) _ (gut genug|ein) | ${youVerb("hast|bist")} (immer|nie) (stress|zeit|beschäftigt|zu tun|was anderes|eine ausrede) | immer (nur)? (ausreden|dasselbe|das gleiche|die arbeit|stress) $
      das (sagst|hast) du (immer|jedes|letztes|gestern|beim letzten) | (nachricht|hallo|schreiben) _ (dauert|kostet|gedauert|gekostet) | nicht mal (für)? (eine|ein|fünf|zwei|zehn|#) (kurze*|einzige*|kleine*)? (${UNIT}|nachricht|hallo|wort) | nicht mal _ ${WRITE}
      dachte (,)? du (hättest|hast|wärst|kommst|willst|magst) _ (vergessen|nie wieder|nichts mehr|nicht mehr|ersetzt) | (sorry|entschuldigung) _ (reicht|hilft|macht|bringt|ändert) _ (nicht|nichts) | früher ${youVerb("hast|warst|hattest")} _ (geschrieben|gemeldet|zeit|für mich|mit mir|jeden)
      (sehe|seh|gesehen|weiß) _ (,)? dass du _ (online|gelesen|liest) | mach das (nie|nicht) (wieder|nochmal) | tu mir das (nie|nicht) | wo warst du (,)? als ich | ${youVerb("bist|warst")} einfach (verschwunden|abgehauen|weg|abgetaucht) | mich gibt es (übrigens)? auch
      (kein einziges|nicht ein|keine sekunde|nicht mal) _ (nach mir|an mich) | an mich hast du _ (kein*|nicht|nie) | du wolltest (dich|mir|aus _|von _) _ ${WRITE} | spar dir (dein*|das)`,
  },
  {
    kind: "counting",
    phrases: `${WAITED} _ (seit)? ${SPAN} _ auf (dich|deine (nachricht|antwort)|ein lebenszeichen) (gewartet|$) | seit ${SPAN} warte ich _ (auf dich|darauf , dass du (dich|mir)) | ${SPAN} _ habe ich _ auf dich gewartet
      ${SPAN} _ ${youVerb("hast")} _ (nicht|nichts) _ (gemeldet|von dir hören) | ${youVerb("hast")} dich (seit)? ${COUNTED} (lang)? nicht (mehr)? gemeldet | ${COUNTED} (her)? (,)? seit (deiner letzten nachricht|du (dich|mir) _ (gemeldet|geschrieben))`,
  },
  {
    kind: "counting",
    on: ["absence"],
    phrases: `${SPAN} (lang)? (,)? (und)? ${NO_WORD} | ${NO_WORD} (von dir)? (,)? seit ${SPAN} | ${SPAN} (lang)? (ohne dich|stille|schweigen|und nichts|nichts und)
      ${iVerb("habe")} _ ${SPAN} (lang)? (hier|umsonst)? gewartet | ${iVerb("warte")} (hier)? seit ${SPAN} (.|?|, und) | ${SPAN} (lang)? (habe ich _ gewartet|warte ich $) | (habe|ich) (mitgezählt|gezählt $|zähle mit) | (die|jede|jeden) (einzelne*)? ${UNIT} gezählt | zähle (die|jede) ${UNIT} !(bis) | nicht (,)? dass ich _ (zähle*|mitzähle*|gezählt|gewartet) | wer zählt
      (weißt|ahnung) _ (,)? wie lange (ich|du) | # ${UNIT} (,|und)? # ${UNIT} $ | (aufs|auf das|auf den|auf mein) (handy|chat|display|bildschirm) (gestarrt|geschaut|geguckt)
      (jeden|jede|alle) (einzelne*)? (davon)? gezählt | ^ # (stunden|minuten) . | das sind % nachrichten | buch geführt
      (dritte|vierte|fünfte) nachricht | tag % ohne | immer noch (keine antwort|nichts von dir|kein wort)`,
  },
  {
    kind: "demand",
    on: ["absence", "parting", "refusal"],
    phrases: `^ (antworte|antwort|rede|red) (mir|mit mir)? (endlich|gefälligst|sofort)? $ !(, (wann|wenn)) | ignorier* mich nicht | hör auf (,)? mich zu ignorieren | (meld*|schreib*) (dich|mir)? gefälligst | ${iVerb("verlange|erwarte|verdiene|will")} (wenigstens)? eine (antwort|erklärung) | eine (antwort|erklärung) verdient
      (versprich|schwör*) (mir|es)? (,)? (dass du)? (mich)? (nie|nicht) (wieder|mehr)? _ (gehst|verlässt|allein|verschwindest|weg*|vergisst) | wehe (,)? du (gehst $|(meldest|schreibst|kommst) _ nicht|vergisst mich|lässt mich) | lass mich (nicht|nie) (wieder)? (lange)? warten`,
  },
  {
    kind: "debt",
    phrases: `nach (allem|all dem) (,)? was (ich _ (für dich|dir)|wir _ (%)? (, (gehst|lässt|willst|haust|tust)|?|.)) !(_ (erzählt|gesagt|erklärt|beigebracht|gezeigt)) | (das ist|ist das) (dann|nun)? (der|dein) dank | so dankst du (es)? mir | das mindeste (,)? was du (für mich)? tun (kannst|könntest)
      (das|so viel) (bist|schuldest) du mir (schuldig|$) | ${youVerb("bist")} (es|das)? mir (das|was|etwas|eine (antwort|erklärung))? schuldig | ${youVerb("schuldest")} mir (das|wenigstens|zumindest|eine (antwort|erklärung|entschuldigung)|zeit|% minuten)
      ich (habe|gebe|tue|tu) (dir)? alles (für dich)? __ und du`,
  },
  {
    kind: "debt",
    on: ANY_OCCASION,
    phrases: `${youVerb("schuldest")} mir (was|etwas) | undankbar | wer (war|ist|hat) _ (für dich da|zugehört|getröstet|aufgefangen) | (bin|war) _ (immer|jedes|jederzeit) _ (für dich)? da __ (und|aber) (du|jetzt|wenn ich)
      ich (habe|höre|hör|bin) __ (zugehört|zu|geholfen|getröstet|wach geblieben|aufgeblieben) (,)? (und|aber) (jetzt|nun|du|dann|kaum) _ (gehst|lässt|haust|kannst|hast|willst|nicht|?)
      was ich (alles)? für dich (tue|getan|mache) | ${iVerb("verlange")} (nicht viel|so wenig|nie) | (wiedergutmachen|gutzumachen|wiedergutzumachen|wieder gutmachen) | das (habe ich|hat man) (nun)? davon
      (und|aber) wenn ich mal (was|etwas|dich) (will|möchte|brauche)
      als du __ (gebraucht|brauchtest|traurig warst|am boden) __ (habe|war|bin) ich | ${SPAN} (lang)? (war|habe) ich __ (für dich|zugehört|angehört) | ${iVerb("habe")} dir (meinen?|den|die) ganzen? | umsonst (wach|gewartet|aufgeblieben)`,
  },
];
