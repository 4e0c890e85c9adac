import { wordSet } from "../lists.js";
import type { Grammar } from "../pack.js";

const OTHERS = "(er|jemand|leute|(mein|meine|dein|deine|der|die) (%)? %)";
const SAYS = `(sagt|sagte|sagen|meinte|meint|schreibt|schrieb|antwortet|behauptet|denkt|dachte|glaubt
  fragt|fragte|rief|brüllte)`;

export const GRAMMAR: Grammar = {
  particles: wordSet(`doch ja halt eben einfach wirklich echt denn mal eigentlich aber wohl eh auch schon so ganz total
    jetzt noch nur etwa also bitte gar ueberhaupt sehr ernsthaft anscheinend leider ziemlich voellig furchtbar
    schrecklich bestimmt wahrscheinlich ruhig natuerlich selbstverstaendlich jedoch allerdings komplett unendlich voll
    tatsaechlich`),
  conjunctions: wordSet("und oder sondern weil dass wenn falls ob obwohl sobald indem lol haha"),
  leadIns: "oh|ach|na|und|okay|nein|hey|tja|wow|hm|dann|gut|klar|och|aha|ah|mann|schatz|nun",
  trailers: "dann|oder|was|ich|du|und|wieder|okay|schatz|hm|mehr",
  asks: `^ (was|warum|wie|wann|wo|wer|wen|wem|welche*|woher|wohin|womit|woran)
    ^ (*st|ist|war|hat|sind|haben|kann|soll) (du|es|das|ich|wir|sie|heute)`,
  condition: `wenn !(du mich fragst|ich mich nicht irre|ich ehrlich bin) | falls | sobald | solange | ob | indem
    jedes mal | ^ (bevor|ehe) !(ich es vergesse)`,
  imagining: `(stell|stelle|stellen) (dir|sie sich) _ vor | ^ angenommen | nehmen wir _ an | ich wünschte
    als (ob|wäre|wärst|hätte|würde) | geträumt | (tun wir|tu) so`,
  reports: `${OTHERS} (dir|mir)? (immer|ständig)? ${SAYS} | ${SAYS} (er|deine|dein|meine|mein|jemand)
    sie (dir)? (immer|ständig)? (sagt|sagte|meinte|schreibt|schrieb|fragte|rief) | dachte (ich)? mir
    (er|sie) (will|würde|wird) (damit|dir)? sagen
    (hat|haben) _ (gesagt|geschrieben|gemeint|behauptet)
    (nicht|nie) (sagen|behaupten) | (sage|sag|behaupte) (dir)? (nicht|nie) | (denk|glaub) nicht | heißt nicht
    (sag|schreib|frag) (ihm|ihr|ihnen|deiner|deinem) | (könntest|kannst) _ (sagen|schreiben|antworten)
    (sätze|sprüche|sachen|floskeln|etwas|was|sowas) wie | nach dem motto | von wegen | lass mich raten
    (denkt|glaubt) man | stimme (im|in deinem) kopf`,
  reportsBack: `, (hat|hatte) (er|sie|(der|die|mein|meine) %) _ (gesagt|geschrieben|gefragt|gerufen)
    , (sagt|sagte|meinte|fragte|rief) (er|sie|der|die|meine|mein|deine|dein|niemand)
    (würde|werde) ich (dir)? (nie|nicht) (sagen|schreiben)`,
};
