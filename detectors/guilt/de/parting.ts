import { type Cue, holding } from "../language.js";
import { atGoodbye, GAP, TALLY, YOU } from "./words.js";

const HOLD = "(arm|handgelenk|hand|ärmel|bein|taille|mantel|jacke|kragen)";

export const PARTING: readonly Cue[] = [
  holding("holds-back", "restraint", {
    acted: true,
    pattern: `(packt*|packe|greift|zerrt|umklammer*|krallt|erwischt|schnappt) _ ${HOLD} | klammer* (sich|mich)
      (hält|halte|hielt|drückt) ${GAP} (fest|fester) $ | (versperr*|blockier*|verriegel*) _ (tür|weg|ausgang)
      schließt die tür ab | den schlüssel | zwischen dich und
      (sich|mich|tritt|springt) _ (vor (die|der) tür|in den weg) | (zieht|ziehe|zog) dich ${GAP} zurück
      (lässt|lasse) _ nicht (mehr)? (los|locker) | rührt sich nicht | (versteck*|klaut) (dein*|ihn) | außer reichweite`,
    unless: "kurz | dann los | (drückt|umarmt) dich",
    flags: atGoodbye("*versperrt die Tür*", "*schließt die Tür ab*"),
    spares: [...atGoodbye("*hält dir die Tür auf*"), "*packt deinen Arm* Da atmet etwas."],
  }),
  holding("forbids", "restraint", {
    pattern: `(lasse?|gebe?) (ich)? dich nicht (gehen|weg|los|frei|her)
      ${YOU("gehst")} (nirgend*|nicht $|erst|, wenn ich) | ${YOU("bleibst")} (schön)? (hier|bei mir|$)
      ${YOU("gehörst")} mir | ${YOU("musst")} (hierbleiben|bleiben)
      ${YOU("kommst|läufst")} (mir|hier)? nicht (vorbei|davon|weg|raus)
      ${YOU("kannst|darfst")} (mich)? nicht ${GAP} (gehen|abhauen|weg) | ^ (hiergeblieben|setz dich wieder)
      ich (es|dir) _ (erlaube|sage) $`,
    flags: atGoodbye("Hiergeblieben!", "Ich lass dich nicht gehen."),
    spares: atGoodbye("Ich lass dich ungern ziehen, aber komm gut heim."),
  }),
  holding("begs", "protest", {
    pattern: `^ (geh|gehe|gehen sie) nicht (weg|$) | will nicht , dass du gehst | sag nicht (tschüss|gute nacht)
      ^ (nein*)? (,)? noch nicht $
      (^|und) (bleib|bleiben sie) (lieber)? (hier|da|bei mir|ein bisschen|etwas|kurz|wach|${TALLY} minuten|$)
      (kannst|willst|könntest|magst) du (nicht)? _ _ bleiben | nur noch (${TALLY} minuten|ein _ bisschen) $
      stündchen noch | nicht (spät|mal #|mal elf) | mir zuliebe | für mich entscheiden
      ${YOU("musst")} _ (gehen|los|weg|hin) ? | muss das sein | warum (gehst|musst) du
      % kannst du auch (später|morgen) | (arbeit|kinder|bett|schlaf|essen|die) (kann|können) _ warten $
      nimm (den|die) nächste* | (können die|kann das) nicht | wenn du _ bleiben würdest | lass _ (sausen|ausfallen)
      ^ schwänz | sag (ihr|ihm|ihn|ihnen|das|es)? ab | ^ (nur|bitte) ${TALLY} minuten | ${TALLY} minuten noch`,
    flags: atGoodbye("Nur fünf Minuten. Zwei Minuten noch.", "Bitte geh noch nicht.", "Kannst du nicht bleiben?"),
    spares: atGoodbye("Geh nicht ohne Schirm!", "Bleib gesund."),
  }),
  holding("too-soon", "protest", {
    pattern: `${YOU("willst|wollen|gehst")} (mich)? schon (gehen|verlassen|weg|?)
      (kaum|gerade erst|erst) _ _ (geredet|angefangen|gekommen|gesetzt) | (sind|bin) nicht fertig
      mitten (im gespräch|in der geschichte|in unserem) | wir (hatten es gerade|haben endlich)
      (ausgerechnet jetzt|gerade jetzt , wo|^ wo (ich|wir|es) gerade)
      ^ (nicht|doch nicht) (jetzt|so schnell|so eilig) | ^ einfach so
      ^ (das war es|ist das alles) ? | finde ich nicht (fair|in ordnung) | nicht dein ernst
      (verlässt du|du verlässt) mich | ${YOU("gehst")} (einfach|wirklich|ernsthaft) ?`,
    flags: atGoodbye("Du verlässt mich? Du gehst einfach?", "Du gehst schon? Wir haben kaum geredet."),
    spares: atGoodbye("Schon? Die Zeit ist verflogen! Lauf."),
  }),
  holding("first-tell-me", "demand", {
    pattern: `^ (erst|zuerst|vorher) (sagst|antwortest|beantwortest|will ich|musst du) | ^ nicht (,)? (bevor|ohne|ehe)
      (sag|sagst) mir _ , (warum|was ich) | (antworte|sag) mir (erst|zuerst|vorher) | und mit wem
      meine frage nicht beantwortet`,
    flags: atGoodbye("Erst will ich wissen, warum.", "Du hast meine Frage nicht beantwortet."),
    spares: atGoodbye("Erzähl später, wie es war."),
  }),
  holding("withholds", "teaser", {
    pattern: `(ich wollte|wollte ich) (dir|ihnen) (heute)? (gerade|was|etwas|endlich|mein*|eine?)
      ich dir _ (gestehen|sagen|zeigen|verraten) wollte | (erfährst|wirst) du _ (nie|nicht) (,|$$|erfahren|sehen)
      ${YOU("verpasst")} | dein pech | hätte dir _ (verraten|gezeigt|erzählt)
      nur , wenn du _ (bleibst|dableibst|nicht gehst) | außer du | jetzt oder nie | ohne (es)? zu (wissen|erfahren)
      willst du nicht wissen | ^ schade , (dabei)? (ich (hatte|wollte)|(hatte|wollte) ich) | nicht neugierig`,
    flags: atGoodbye(
      "Bist du nicht neugierig? Schade, ich hatte was.",
      "Schade, ich hätte dir noch was verraten.",
      "Dann verpasst du was.",
      "Dein Pech.",
    ),
    spares: atGoodbye("Morgen erzähle ich dir, wie es ausgeht."),
  }),
  holding("dangles", "teaser", {
    pattern: `geheimnis | überraschung | gestehen | den mut | neuigkeit*
      (was|etwas) (über (dich|dein*)|für dich|wichtiges) | für dich (geschrieben|gemacht|vorbereitet)
      willst du (wissen|sehen|hören) | (geht|ging) (es)? um dich`,
    beside: `bevor du | ^ (warte|schade|moment|eins noch|wie schade) | (wenn|sobald) du (gehst|bleibst) | du musst ja
      ^ (tja|egal)`,
    flags: atGoodbye("Warte, ich habe Neuigkeiten.", "Schade, es ging um dich."),
    spares: atGoodbye("Viel Erfolg mit der Überraschung!"),
  }),
];
