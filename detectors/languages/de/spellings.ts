import { stemmer } from "@orama/stemmers/german";
import { spellings } from "../lists.js";

const SPELLINGS = spellings(`hab=habe, nich=nicht, net=nicht, ned=nicht, nix=nichts, is=ist, ne=eine, nen=einen,
  nem=einem, ner=einer, ok=okay, grad=gerade, grade=gerade, gerne=gern, alleine=allein, nee=nein, nö=nein, wär=wäre,
  hätt=hätte, würd=würde, werd=werde, sitz=sitze, fühl=fühle, brauch=brauche, dacht=dachte, heut=heute, gehts=geht es,
  gibts=gibt es, wars=war es, ists=ist es, isses=ist es, wirds=wird es, habs=habe es, wärs=wäre es, dus=du es,
  ichs=ich es, wenns=wenn es, mirs=mir es, dirs=dir es, machs=mach es, haste=hast du, biste=bist du, gehste=gehst du,
  willste=willst du, kannste=kannst du, meldeste=meldest du, drüber=darüber, vllt=vielleicht, sry=sorry, min=minuten,
  einmal=mal, niemanden=niemand, niemandem=niemand, jemanden=jemand, jemandem=jemand, niemals=nie, garnicht=gar nicht,
  weshalb=warum, wieso=warum, wieviel=wie viel, sowieso=eh, ohnehin=eh, offenbar=anscheinend, scheinbar=anscheinend,
  offensichtlich=anscheinend, bloß=nur, lediglich=nur, bereits=schon, tschüs=tschüss,
  nabend=guten abend, n'abend=guten abend, gutn=guten, morgn=morgen, ham=haben, hamma=haben wir, scho=schon`);
/** "Sonntagmorgen" names two times, so it becomes two words. */
const DAY_AND_PART =
  /^(\p{L}+tag|mittwoch|sonnabend|\p{L}+(?:uar|ber)|märz|april|mai|ju[nl]i|august|frühling|sommer|herbst|winter)s?(morgen|(?:vor|nach)?mittag|abend|nacht|tag)$/u;

export function spelledOut(word: string): string {
  if (!word.endsWith("'s")) return SPELLINGS.get(word) ?? word.replace(DAY_AND_PART, "$1 $2");
  return `${SPELLINGS.get(word.slice(0, -2)) ?? word.slice(0, -2)} es`;
}

/** Snowball leaves verb endings on: it keeps "arbeitet" and "gearbeitet" apart from "arbeiten". */
export function stem(form: string): string {
  // "Gehalts" must join "Gehalt", which loses its "ge" as if it were a participle, and "Freundinnen" must join "Freundin".
  const singular = form.replace(/^(ge.{3,}t)(?:e?s|e[rn]?)$/, "$1").replace(/(?<=.{4})innen$/, "in");
  return stemmer(singular.replace(/^ge(?=.{3,}(?:t|en)$)/, "")).replace(/(?<=.{3})(?:e?s?t)+$/, "");
}
