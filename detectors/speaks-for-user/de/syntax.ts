import { conjugate } from "../../languages/de/story.js";
import { wordSet } from "../../languages/lists.js";
import type { Token } from "../../reading/reading.js";
import { anyOf, type Syntax, type Verb, verbTable } from "../language.js";

const VERBS = verbTable(
  {
    gesture: `nicken, zucken, seufzen, lächeln grinsen schmunzeln, lachen kichern prusten glucksen, erröten, runzeln,
      schmollen, blinzeln zwinkern, schlucken, zögern stocken stutzen, zittern schaudern erschaudern frösteln, gähnen,
      schluchzen schniefen, stöhnen schnauben keuchen, kreischen quietschen, erstarren erschrecken/erschrick/erschrak,
      räuspern, blicken spähen linsen, lehnen beugen, kuscheln schmiegen umarmen, küssen, knien hocken,
      schlurfen, schleichen//schlich, nippen, umklammern, verschränken, verdrehen`,
    utterance: `flüstern murmeln hauchen raunen wispern nuscheln, stammeln stottern, entgegnen antworten erwidern,
      brummen knurren grummeln murren maulen, gestehen//gestand, protestieren, flehen, zischen fauchen`,
    saying: `sagen meinen erzählen, fragen, fügen wiederholen, rufen//rief schreien//schrie, erklären, drohen,
      versprechen/versprich/versprach, bedanken danken, entschuldigen, bitten//bat, verkünden, fluchen`,
    decision: `entscheiden//entschied entschließen//entschloss beschließen//beschloss wählen, willigen akzeptieren,
      gehorchen, weigern`,
    feeling: `fühlen verspüren empfinden//empfand spüren, merken erkennen//erkannte begreifen//begriff, überlegen
      grübeln, entspannen, sehnen, genießen//genoss, ärgern, schämen, freuen, staunen, bereuen`,
    perception:
      "hören lauschen, riechen//roch schmecken, sehen/sieh/sah bemerken entdecken erblicken, beobachten, finden//fand",
    posture: `sitzen//saß, stehen//stand, liegen//lag, warten landen befinden//befand verharren bleiben//blieb,
      halten/hält/hielt`,
    movement: `setzen sinken//sank, erheben//erhob, wachen erwachen, schlafen/schläf/schlief dösen, fallen/fäll/fiel
      stolpern taumeln, gehen//ging treten/tritt/trat betreten/betritt/betrat kommen//kam schlendern nähern stapfen
      marschieren, folgen, verlassen/verläss/verließ, laufen/läuf/lief rennen//rannte eilen stürmen stürzen, drehen
      wenden//wandte, klettern steigen//stieg kriechen//kroch, springen//sprang hüpfen tauchen, rücken rutschen
      weichen//wich, nehmen/nimm/nahm greifen//griff ergreifen//ergriff packen schnappen fangen/fäng/fing, strecken
      straffen, drücken schlingen//schlang klammern, berühren streichen//strich streicheln tasten kraulen, reichen
      geben/gib/gab, legen stellen, heben//hob schultern, senken neigen ducken bücken, ziehen//zog zerren zücken holen,
      schieben//schob stoßen/stöß/stieß stemmen pressen stupsen, werfen/wirf/warf schleudern, öffnen reißen//riss,
      schließen//schloss, klopfen tippen, schauen gucken starren betrachten mustern, winken, schütteln, rollen,
      beißen//biss kauen, reiben//rieb wischen kratzen, trinken//trank leeren, essen/iss/aß probieren löffeln,
      gießen//goss, stecken schlüpfen, vergraben/vergräb/vergrub verstecken, weinen, atmen, schweigen//schwieg,
      schwingen//schwang schlagen/schläg/schlug, zünden, unterschreiben//unterschrieb, zahlen bezahlen bestellen,
      tanzen, deuten zeigen, wickeln, lassen/läss/ließ, fahren/fähr/fuhr, füllen schenken, suchen kramen wühlen, pusten,
      binden//band lösen, tragen/träg/trug schleppen, hängen, graben/gräb/grub, tupfen, knipsen schalten, falten,
      rühren, summen, klatschen, führen, zupfen streifen, blättern, wandern waten, schwimmen//schwamm,
      brechen/brich/brach, richten, wirbeln, knarren klappern, flackern knistern glühen glitzern, prasseln heulen
      rauschen rascheln hallen`,
  },
  conjugate,
);
/** Stems of auxiliaries, modals, and verbs of state and of judgement. */
const STATIVES = wordSet(`bi i sind war ha hat hab has hatt mus wus weis pas vergis vermis wir werd wurd wei weiß wuss
  kann konn könn muss müss darf durf dürf will woll soll mag möch hätt wär würd käm kenn denk dach glaub brauch verdien
  schein kling wirk schaff lieb gehör fehl bedeut versteh wohn leb gewinn erinner schreib schrieb gefäll hoff wünsch
  vermiss lern leist kümmer hass vergiss hilf schätz pass klapp arbeit schuld erwähn wett kost`);
const NO_VERBS = wordSet(`selbst erst fast sonst meist zuerst zunächst längst höchst äußerst jetzt zuletzt nicht mit
  seit gut oft vielleicht sofort keine meine deine eine alle gerade danke heute bitte recht echt leicht direkt
  bestimmt`);
const JOINERS = wordSet("und aber doch denn");
const SIDE_OPENERS = wordSet("als während");
const PRONOUNS = wordSet("sich mir mich ihr ihm ihn");
const PREFIX = /^(?:hin|her)?(?:ein|aus|auf|an|ab|zu|um|weg|zurück|hin|her|vor|nach|mit|durch|rein|raus|nieder)/;
/** Before the verb, these make a remark or a question of the clause. */
const REMARKS = wordSet("das was wie wo warum so dafür damit deshalb darum dadurch somit also");
/** A name after the verb is its object, unless one of these comes first. */
const FRONTED = wordSet(`da dann danach daraufhin dabei nun jetzt nach mit ohne für im in vor kurz leise sofort stumm
  dankbar nervös müde schnell schüchtern einen`);
const ADVERB = /(?:end|lich|sam|ig|ert|haft|voll|los|isch)$|^(?:ver|er|ent|ge)\p{L}+(?:en|t)$/u;
const LONGEST_CLAUSE = 16;

const verbOf = (word: string): Verb | undefined => VERBS.get(word) ?? VERBS.get(word.replace(PREFIX, ""));
const opens = (tokens: readonly Token[], at: number): boolean =>
  at === 0 || tokens[at]?.pause === true || JOINERS.has(tokens[at - 1]?.key ?? "");

/** The finite verb is second, after the subject or before it. In a side clause it is last. */
function finiteVerb(tokens: readonly Token[], from: number, to: number): ReturnType<Syntax["finiteVerb"]> {
  const before = tokens[from - 1]?.key ?? "";
  const until = before === "bis" && !tokens.slice(0, LONGEST_CLAUSE).some(({ key }) => key.startsWith("wart"));
  if (until || SIDE_OPENERS.has(before) || (tokens[from - 1]?.pause && /^(?:den|die|wo)$/.test(before))) {
    let at = to;
    while (at < to + LONGEST_CLAUSE && tokens[at + 1]?.pause === false && tokens[at + 1]?.key !== "und") at++;
    return { at, side: true };
  }
  if (opens(tokens, from))
    return tokens[to]?.pause ? undefined : { at: tokens[to]?.key === "aber" ? to + 1 : to, side: false };
  // A name and "sie" can be objects too.
  const named = tokens[to - 1]?.tag !== undefined || tokens[from]?.text === "sie";
  const at = named && PRONOUNS.has(before) ? from - 2 : from - 1;
  if (at <= 0) return { at, side: false };
  // "Fragt er, nickst du" sets a condition.
  if (tokens[at]?.pause && /^(?:er|sie|es|man|jemand|du)$/.test(tokens[1]?.key ?? "")) return undefined;
  let start = at - 1;
  while (start > at - LONGEST_CLAUSE && !opens(tokens, start)) start--;
  const first = tokens[start]?.key ?? "";
  const inverted = named ? FRONTED.has(first) || (ADVERB.test(first) && !VERBS.has(first)) : !REMARKS.has(first);
  return inverted && !JOINERS.has(tokens[at - 1]?.key ?? "") ? { at, side: false } : undefined;
}

export const EPITHETS = "junge bursche mädchen kleine";
const MOODS = anyOf(`nervös erleichtert überwältigt verlegen gerührt sprachlos überrascht wütend eifersüchtig glücklich
  traurig aufgeregt verwirrt fassungslos`);

export const SYNTAX: Syntax = {
  verb: verbOf,
  finiteVerb,
  agrees({ key, text, tag }, person) {
    if (tag || NO_VERBS.has(key) || key !== text) return false;
    if (person === "second" || person === "formal") return (person === "formal" ? /n$/ : /[sßzx]t$/).test(key);
    if (VERBS.get(key)?.past) return !/(?:st|en)$/.test(key);
    return (person === "first" ? /e$/ : /te?$/).test(key);
  },
  isStative: (word) => STATIVES.has(word) || STATIVES.has(word.replace(/(?:e?te(?:st|n)?|e?s?t|en?)$/, "")),
  pastEnding: /te(?:st|n)?$|^(?:war|wurde)(?:st)?$/,
  joiners: wordSet("und aber"),
  helper: "^^ (beginnst|beginnt|begann) (,)? zu",
  phrasal: {
    gesture: `^^ (wirst|wird|wurde*) _ (*rot|blass|bleich|verlegen)
      ^^ (musst|muss) _ (lächeln|grinsen|lachen|schlucken) | ^^ (schüttel*) _ kopf | ^^ (holst|holt|holte*) _ luft
      ^^ (kannst|kann) _ nicht (verkneifen|anders) | ^^ (hält*|hielt*) _ (atem|luft) an`,
    decision: "^^ (gibst|gibt|gab) _ nach $ | ^^ (stimmst|stimmt|stimmte*) _ zu $ | ^^ (gibst|gibt|gab) _ einen ruck",
    feeling: `^^ (bist|ist|war) (du)? (plötzlich)? ${MOODS}
      ^^ (denkst|denkt|dachte*) (du (,|und|$$)|(du)? (an|zurück|_ nach $))`,
    utterance: "^^ (gibst|gibt|gab) _ zu $ | ^^ (bringst|bringt|brachte*) _ (hervor|heraus) $",
    attitude: `^^ (willst|will|wollte*) | ^^ (weißt|weiß|wusste*) _ , dass
      ^^ (hasst|hasste*|vertraust) (ihn|ihm|ihr|sie|dich|sich)`,
    perception: "^^ (spür*|fühl*) (du)? (den|die|das|seine*|ihre*|meine*|, wie (ihr*|sein*|mein*|der|die|das))",
    movement: `^^ (siehst|sieht|sah|sahst) _ _ (an|um|auf|hoch|weg|hinaus|zurück|zu boden) $
      ^^ (machst|macht) _ (foto|schritt|tür|fenster|licht) | ^^ (stehst|steht|stand*) _ auf $
      ^^ (bleibst|bleibt|blieb*) _ stehen | ^^ (hält*|hielt*) _ _ (hin|entgegen) $`,
  },
  narrative: {
    feeling: `^^ (verstand|verstandest|hoffte*|fürchtete*|ahnte*|zweifelte*)`,
    perception: "^^ (vernimm*|vernahm*) | ^^ (nimm*|nahm*) __ wahr $",
    movement: `^^ (machst|macht|machte*) (du)? (dich|sich) _ (weg|arbeit) | ^^ (machte*) _ (schritt|kehrt)`,
  },
  storyPasts: wordSet(`verstand verstandest schrieb schriebst verbarg verbargst las lasest sprach sprachst begann
    begannst bog bogst bot botest brachte brachtest floh flohst ritt schnitt schnittst traf trafst half
    halfst verschwand verschloss entnahm behielt behieltest gingt tratet lieft`),
  pronouns: {
    er: { forms: "er | ihn | ihm", antecedent: "^^ (der|ein) !(USER)" },
    sie: { forms: "sie | ihr | ihre*", antecedent: "^^ (die|eine) !(USER)" },
  },
  pair: "ihr (beide|zwei)",
  epithets: wordSet(EPITHETS),
  idiom: `^^ (siehst|sahst|schaust|sieht|sah) _ _ aus $ | ^^ hörst dich _ an $ | ^^ (sagst|meinst|siehst) (es|das) $$
    ^^ (siehst|entscheidest|wählst) (,|$$) | ^^ (gehst|liegst|fällst) mir _ (nerven|keks|herzen|kopf)
    ^^ (gibst|nimmst|lässt) (du)? (dir|mir) _ (mühe|zeit|kraft|hoffnung|worte|herzen)
    ^^ (liegst|stehst) _ (richtig|falsch|daneben|unter druck) | ^^ (kommst|fängst|bleibst) _ (klar|zurecht|dran|an $)
    ^^ lehnst _ _ ab $ | ^^ blickst _ _ auf !($|deine|meine) | ^^ schluckst _ (runter|herunter|hinunter)
    ^^ zögerst (du)? , __ (*en|*ern) $$ | ^^ blinzelst und (das|der|die|es) | ^^ gehst (du)? (das|es|die sache) _ an
    ^^ (nimmst|ziehst) mich _ (auf $|auf den arm) | ^^ findest _ (gut|schön|toll|wichtig|schwer|es|das)`,
};
