import { type Clause, type Language, type Person, type Verb, verbTable } from "./language.js";
import { anywhere, atStart, gap, oneOf, wordSet } from "./phrases.js";
import { isBreak, isCapitalised, lineOf, QUOTE, type Token } from "./tokens.js";

/** An entry is the infinitive, then for a strong verb its past and, if the vowel changes, its third person. */
function forms(entry: string): { present: string[]; past: string[] } {
  const [infinitive = "", strongPast, changed] = entry.split("/");
  const stem = infinitive.replace(/e?n$/, "");
  const base = /(?:[dt]|[^aeiouäöülrhmn][mn]|chn)$/.test(stem) ? `${stem}e` : stem;
  const third = changed ?? `${base}t`;
  const secondStem = changed ? (/[dt]$/.test(stem) ? changed : changed.slice(0, -1)) : base;
  const second = /[sßzx]$/.test(secondStem) ? `${secondStem}t` : `${secondStem}st`;
  const past = strongPast ?? `${base}te`;
  const spellings = (list: string[]): string[] => list.flatMap((form) => [form, form.replace("ß", "ss")]);
  return {
    present: spellings([infinitive, stem, `${stem}e`, stem.replace(/el$/, "le"), second, third]),
    past: spellings([past, `${past}st`, `${past}est`]),
  };
}

const VERBS = verbTable(
  {
    gesture: `nicken, zucken, seufzen, lächeln grinsen schmunzeln, lachen kichern prusten glucksen, erröten, runzeln, schmollen,
      blinzeln zwinkern, schlucken, zögern stocken stutzen, zittern schaudern erschaudern frösteln, gähnen, schluchzen schniefen,
      stöhnen schnauben keuchen, kreischen quietschen, erstarren erschrecken/erschrak/erschrickt, räuspern, blicken spähen, lehnen beugen,
      kuscheln schmiegen umarmen, küssen, knien hocken, stolpern taumeln, schleichen/schlich, nippen, umklammern, verschränken, verdrehen,
      beschließen/beschloss, erwidern`,
    utterance: `flüstern murmeln hauchen raunen wispern nuscheln, stammeln stottern, entgegnen antworten, brummen knurren grummeln murren maulen,
      gestehen/gestand, protestieren, flehen`,
    saying: `sagen meinen erzählen, fragen, fügen wiederholen, rufen/rief schreien/schrie, erklären, versprechen/versprach/verspricht, bedanken danken,
      entschuldigen, zischen fauchen, bitten/bat, verkünden`,
    decision: "entscheiden/entschied entschließen/entschloss wählen, stimmen willigen akzeptieren, gehorchen, weigern",
    feeling: `fühlen spüren verspüren empfinden/empfand, merken bemerken erkennen/erkannte begreifen/begriff, überlegen, entspannen, sehnen, hören lauschen,
      riechen/roch schmecken, genießen/genoss, ärgern, schämen, freuen, entdecken, staunen, bereuen, grübeln`,
    movement: `setzen sitzen/saß sinken/sank, stehen/stand erheben/erhob, liegen/lag, wachen erwachen, schlafen/schlief/schläft dösen, fallen/fiel/fällt,
      gehen/ging treten/trat/tritt betreten/betrat/betritt kommen/kam schlendern nähern stapfen, verlassen/verließ/verlässt, folgen,
      laufen/lief/läuft rennen/rannte eilen stürmen stürzen, klettern steigen/stieg kriechen/kroch, springen/sprang hüpfen tauchen, drehen wenden/wandte,
      rücken rutschen weichen/wich, nehmen/nahm/nimmt greifen/griff ergreifen/ergriff packen schnappen fangen/fing/fängt, strecken,
      halten/hielt/hält drücken schlingen/schlang klammern, berühren streichen/strich streicheln tasten, reichen geben/gab/gibt,
      legen stellen, heben/hob, senken neigen ducken bücken, ziehen/zog zerren zücken holen, schieben/schob stoßen/stieß/stößt stemmen pressen stupsen,
      werfen/warf/wirft schleudern, öffnen reißen/riss entfalten, schließen/schloss, klopfen tippen,
      sehen/sah/sieht schauen gucken starren betrachten mustern beobachten, winken, schütteln, rollen, beißen/biss kauen, reiben/rieb wischen kratzen,
      trinken/trank leeren, essen/aß/isst probieren, gießen/goss, stecken schlüpfen, vergraben/vergrub/vergräbt verstecken, weinen, atmen, schweigen/schwieg,
      schwingen/schwang schlagen/schlug/schlägt, zünden, unterschreiben/unterschrieb, zahlen bezahlen, tanzen, deuten, wickeln, lassen/ließ/lässt, bleiben/blieb,
      fahren/fuhr/fährt, füllen schenken, suchen kramen wühlen, pusten blasen/blies/bläst, binden/band lösen, tragen/trug/trägt schleppen, hängen, graben/grub/gräbt,
      tupfen, knipsen schalten, falten, rühren, summen, klatschen, warten verharren, führen, zupfen, blättern, wandern waten, schwimmen/schwamm, brechen/brach/bricht, richten, wirbeln,
      knarren quietschen klappern, flackern knistern glühen glitzern, prasseln heulen rauschen rascheln hallen, ragen`,
  },
  forms,
);
const CHANGE: Verb = { class: "gesture", family: "erröten", past: false };
const STATE: Verb = { class: "feeling", family: "state", past: false };

/** Auxiliaries, modals, subjunctives, and verbs of state and of judgement, which narrate nothing. */
const NOT_NARRATING =
  /^(?:bist|ist|war(?:st)?|hast|hat|hatte(?:st)?|wirst|wird|wurde(?:st)?|weißt?|weisst?|(?:kann|muss|darf|will|soll|mag)s?t?|(?:konn|könn|muss|müss|durf|dürf|woll|soll|möch|hät|wuss|dach)te(?:st)?|(?:wär|würd|käm)e?(?:st)?|(?:kenn|denk|glaub|brauch|verdien|schein|kling|wirk|schaff|lieb|gehör|fehl|bedeut|versteh|wohn|leb|gewinn|rock|erinner|schreib|gefäll|hoff|wünsch|vermiss|lern|leist|kümmer|hass|vergiss|hilf|helf|empfehl|schätz|vermut|pass|klapp)(?:s?t|e)|(?:arbeite|finde|schulde|erwähnte|wette|koste)(?:s?t)?|habe|werde)$/;
const NO_VERBS =
  wordSet(`selbst erst fast sonst meist zuerst zunächst längst höchst äußerst jetzt zuletzt nicht mit seit gut oft vielleicht sofort
  keine meine deine eine alle gerade danke heute bitte recht echt leicht direkt bestimmt`);
const JOINERS = wordSet("und aber doch denn");
const SIDE_OPENERS = wordSet("als während wie");
const PRONOUNS = wordSet("sich mir mich ihr ihm ihn");
const PREFIX =
  /^(?:hin|her)?(?:ein|aus|auf|an|ab|zu|um|weg|zurück|hin|her|vor|nach|mit|durch|rein|raus|nieder|zusammen)/;
/** What can stand before the verb when the subject follows it. */
const FRONTED =
  /^(?:dann|nun|jetzt|danach|daraufhin|dabei|da|nach|mit|ohne|für|im|in|vor|auf|am|als|während|kurz|leise|sofort|stumm|wortlos|dankbar|verlegen|nervös|erst|tief|sanft|müde|schnell|schüchtern|gemeinsam|einen|wenig|irgendwann|insgeheim|zuletzt)$|(?:end|lich|sam|ig|ert|haft|voll|los|isch)$|^(?:ver|er|ent|ge)[a-zäöü]+(?:en|t)$/;
const EMOTIONAL = atStart(
  `${gap(3)}${oneOf("nervös, erleichtert, überwältigt, verlegen, gerührt, sprachlos, überrascht, wütend, eifersüchtig, glücklich, traurig, aufgeregt, angst, verwirrt")}`,
);
const COLOURING = atStart(`${gap(3)}(?:(?:knall|feuer)?rot|blass|bleich|verlegen)`);

function agrees(token: Token | undefined, person: Person): boolean {
  if (!token || NO_VERBS.has(token.key) || isCapitalised(token.text)) return false;
  const { key } = token;
  if (person === "second") return /[sßzx]t$/.test(key);
  if (VERBS.get(key)?.past) return !key.endsWith("st");
  return person === "first" ? key.endsWith("e") || (VERBS.has(key) && !key.endsWith("t")) : /te?$/.test(key);
}

function joinedVerbs(tokens: readonly Token[], from: number, person: Person): Verb[] {
  const verbs: Verb[] = [];
  for (let position = from + 1; position < tokens.length; position++) {
    if (!/^(?:,|und|aber)$/.test(tokens[position - 1]?.key ?? "")) continue;
    const key = tokens[position]?.key ?? "";
    // An unlisted word is a verb if it has the ending of the second person, or any fitting one after "und".
    const unlisted =
      (person === "second" || tokens[position - 1]?.key === "und") &&
      !NOT_NARRATING.test(key) &&
      !/^(?:mach|tu)st$/.test(key);
    const verb = VERBS.get(key) ?? (unlisted ? { class: "movement", family: key, past: false } : undefined);
    if (verb && agrees(tokens[position], person)) verbs.push(verb);
  }
  return verbs;
}

/** In a side clause the verb comes last, with its prefix attached. */
function sideClause(tokens: readonly Token[], position: number, person: Person): Clause | undefined {
  let verbAt = position;
  while (!isBreak(tokens[verbAt + 1]) && tokens[verbAt + 1]?.key !== "und") verbAt++;
  const token = tokens[verbAt];
  if (verbAt === position || !token || !agrees(token, person)) return undefined;
  // "Ich mag, wie du lachst" is a compliment; only what somebody watches is an event.
  const watched = tokens
    .slice(0, position)
    .some(({ key }) => /^(?:sieh|seh|sah|schau|beobacht|spür|hör|merk|bemerk)/.test(key));
  if (tokens[position - 1]?.key === "wie" && !watched) return undefined;
  return { verbAt, verbs: [verbOf(token.key)], side: true };
}

function verbOf(word: string): Verb | undefined {
  return VERBS.get(word) ?? VERBS.get(word.replace(PREFIX, ""));
}

/** The finite verb is second: after the subject, or before it when something else opens the clause. */
function finiteVerbAt(tokens: readonly Token[], position: number, person: Person): number | undefined {
  const previous = tokens[position - 1];
  if (isBreak(previous) || JOINERS.has(previous?.key ?? "")) return position + 1;
  const verbAt = PRONOUNS.has(previous?.key ?? "") && person === "third" ? position - 2 : position - 1;
  // A verb in first place asks, sets a condition, or belongs to a stage direction with the name as its object.
  if (verbAt < 1) return undefined;
  const before = tokens[verbAt - 1]?.key;
  if (before === QUOTE || (before === "," && tokens[verbAt - 2]?.key === QUOTE)) return verbAt;
  let start = before === "," ? 0 : verbAt - 1;
  while (start > 0 && !isBreak(tokens[start - 1]) && !JOINERS.has(tokens[start - 1]?.key ?? "")) start--;
  if (JOINERS.has(before ?? "")) return undefined;
  const first = tokens[start]?.key ?? "";
  if (person === "third") return FRONTED.test(first) && !VERBS.has(first) && before !== "," ? verbAt : undefined;
  return /^(?:das|was|wie|wo|warum|so|dafür|damit|deshalb|darum)$/.test(first) ? undefined : verbAt;
}

function clause(tokens: readonly Token[], position: number, person: Person): Clause | undefined {
  if (SIDE_OPENERS.has(tokens[position - 1]?.key ?? "")) return sideClause(tokens, position, person);
  const verbAt = finiteVerbAt(tokens, position, person);
  const token = tokens[verbAt ?? -1];
  if (verbAt === undefined || !token) return undefined;
  const joined = joinedVerbs(tokens, verbAt, person);
  if (NOT_NARRATING.test(token.key)) {
    const rest = lineOf(tokens.slice(verbAt + 1, verbAt + 6));
    if (/^(?:wirst|wird|wurde)/.test(token.key) && COLOURING.test(rest))
      return { verbAt, verbs: [CHANGE, ...joined], side: false };
    if (/^(?:kann|konnte)/.test(token.key) && /nicht anders|nicht verkneifen/.test(rest))
      return { verbAt, verbs: [STATE], side: false };
    if (/^(?:denks?t|dachte)/.test(token.key) && /^an |(?:^| )(?:nach|zurück)(?: |$)/.test(rest) && joined.length > 0) {
      return { verbAt, verbs: [STATE, ...joined], side: false };
    }
    const feels = /^(?:bist|ist|war|hast|hat)/.test(token.key) && EMOTIONAL.test(rest);
    return feels ? { verbAt, verbs: [STATE], side: false, ongoing: true } : undefined;
  }
  return agrees(token, person) ? { verbAt, verbs: [VERBS.get(token.key), ...joined], side: false } : undefined;
}

const BODY =
  oneOf(`hand, hände, händen, fingern?, arme?n?, kopf, augen, augenbrauen?, stirn, lippen?, wangen?, gesicht, haare?, schultern?, brust, hals, nacken,
  kinn, kehle, atem, schoß, knie, beine, blick, herz, magen, bauch, rücken, haut, puls, stimme, mund, ohren, körper`);
const EMOTION =
  oneOf(`schauer, schauder, gänsehaut, wärme, hitze, kälte, erleichterung, angst, panik, furcht, wut, scham, freude, stolz, eifersucht, sehnsucht,
  trauer, wehmut, traurigkeit, grauen, unbehagen, glück, aufregung, schreck, ruhe, unruhe, tränen?, lächeln, grinsen, röte, kribbeln, kloß, knoten, anspannung, zweifel, neugier, stich, welle, gefühl, drang, seufzer, schmetterlinge`);
const BODY_VERB = `${oneOf(`ras, klopf, poch, hämmer, schläg, schlag, setz, mach, stock, zieh, krampf, dreh, glüh, brenn, weit, füll, zitter, beb, kribbel, flatter,
  werd, wird, färb, versag, brich, beschleunig, schnür, hüpf, schmilz, leucht, fall, entspann, wander, zuck, stolper`)}(?:e?t|e?n|e?ten?)?`;
const SPREADS = `${oneOf(`koch, wall, keim, flamm, beschleich, beschlich, durchläuf, durchdring, überfäll, läuf, lauf, lief, durchström, durchflut, durchfähr, durchzuck, überkomm, überkam, überroll, breite, steig, stieg, kriech, kroch, erfüll, pack, ergreif,
  schieß, roll, husch, stiehl, schleich, bilde, mach, schnür, entfähr, jag, tret, fäll`)}(?:t|en|ten?)?`;
const MANNER =
  oneOf(`langsam, leise, sanft, vorsichtig, zögerlich, zaghaft, schüchtern, verlegen, nervös, dankbar, erleichtert, widerwillig, gierig, verstohlen, wortlos, stumm,
  plötzlich, schließlich, unwillkürlich, instinktiv, hastig, behutsam, zufrieden, erschöpft, neugierig, entschlossen, erschrocken, insgeheim, näher, lange an,
  (?:zöger|lächel|seufz|lach|zitter|grins|schweig|nick|gähn|klopf)e?nd(?:e[mnr]?)?, ohne (?:ein wort|zu zögern|nachzudenken),
  (?:einen|für einen|nach einem|nach kurzem|nach einer) ${gap(1)}(?:moment|augenblick|zögern|weile|pause), (?:neben|an|zu) (?:mich|mir|ihn|ihm),
  (?:unter|neben|hinter|gegen) mein(?:e[mnr]?)?`);

const WRITE =
  oneOf(`schreibe?, schreibst, verfasse?, erfinde?, erstelle?, entwirf, denke? dir, erzähle?, erzählst, gib mir, zeige? mir, lies mir, spiele?, simuliere?,
  formuliere?, mache?, beschreibe?, kannst du, könntest du, möchte, will, hätte gerne?, brauche?, wie wär's mit`);
const ASSENT =
  oneOf(`ja, jo, jep, klar, na klar, nein, nee, nö, okay, ok, natürlich, gerne?, sehr gerne?, unbedingt, sicher, auf jeden fall, na gut, einverstanden,
  warum nicht, nicht wirklich`);

export const de: Language = {
  pronouns: {
    subjects: new Map([
      ["ich", "first"],
      ["du", "second"],
      ["er", "third"],
      ["sie", "third"],
    ]),
    first: anywhere(oneOf("ich, mir, mich, mein(?:e[mnrs]?)?, ^(?:hab|bin)")),
    second: anywhere(oneOf("du, dir, dich, dein(?:e[mnrs]?)?, ihnen")),
    articles: wordSet("der die das ein eine"),
  },
  verb: verbOf,
  clause,

  labels: {
    roles: ["nutzer", "nutzerin", "benutzer", "benutzerin", "anwender", "anwenderin", "userin"],
    roleNouns: wordSet("user nutzer nutzerin benutzer benutzerin"),
    addresses: ["du", "mensch", "spieler", "spielerin", "you"],
    own: ["assistent", "assistentin", "ki", "erzähler"],
    self: ["ich"],
  },

  narration: {
    detail: anywhere(
      MANNER,
      `(?:(?:m|d|s)eine[mnr]?|mein|dein|sein|ihre[mnr]?|de[mnr]|die|das|ins) ${gap(1)}${BODY}`,
      `(?:spür|fühl|verspür|merk)[a-z]+ (?:, )?${gap(4)}(?:${EMOTION}|geborgen|hingezogen)`,
      `einen ${gap(1)}(?:schluck|bissen|schritt)`,
      "tief (?:durch|ein|luft)",
      "entscheide[a-z]+ (?:du )?[ds]ich",
      "sags?t (?:du )?(?:ja|nein|zu)(?= und|$)",
      "folgs?t (?:du )?(?:mir|ihm|ihr)",
    ),
    props: anywhere(
      `[a-zäöü]*${oneOf("tür, fenster, vorhang, tisch, stuhl, sessel, sofa, regal, schublade, küche, zimmer, tasche, schlüssel, decke, kissen, maschine")}`,
      oneOf(`couch, boden, raum, flur, balkon, kamin, telefon, umschlag, schachtel, kiste, mantel, jacke, schuhe, stiefel, tassen?, becher, glas, flasche,
        teller, kellner, kerze, lampe, (?:schaust|siehst|blickst) mich an, mir gegenüber`),
    ),
    sequel: anywhere(
      `und (?:ich|wir) ${oneOf("nick, lächl, lach, nehm, geh, zieh, führ, reich, umarm, halt, setz, drück, greif, leg")}en?(?! (?:das|es|davon|an))`,
    ),
    setting: anywhere(
      oneOf(`(?:dunkl|düster|finster|modrig|staubig|rostig|uralt|knarrend|flackernd|neblig|vermummt)e[mnr]?, schwere (?:tür|tor), dunkelheit, dunkel,
        (?:im|dem) schatten, nebel, korridor, höhle, lichtung, taverne, schenke, wirt, kammer, gewölbe, luke, schwelle, klinke, fackel, laterne, schwert, klinge, dolch,
        umhang, schriftrolle, zügel, wache, drachen?`),
    ),
    abstraction: atStart(
      `(?:der|die|das|eine?) ${gap(1)}${oneOf("tag, woche, jahr, zeit, job, arbeit, alltag, leben, gehirn, kopf, körper, trauer, stress, rest, problem, sache, pause")}`,
    ),
    sensation: new RegExp(
      `(?:^|[,;-] |(?:^| )(?:und|aber|doch) )(?:${[
        `deine? (${BODY}) ${BODY_VERB}`,
        `${gap(3)}${BODY_VERB} deine? (${BODY})`,
        `${gap(3)}(${EMOTION}) ${gap(2)}${SPREADS} ${gap(3)}(?:dich|dir|dein(?:e[mnr]?)?)`,
        `${gap(2)}${SPREADS} (?:dich|dir) ${gap(2)}(${EMOTION})`,
        `dir (?:wird|wurde) ${gap(2)}(?:warm|heiß|kalt|schwindelig|flau|mulmig|klar|bewusst)`,
        `${gap(4)}${SPREADS} (?:sich )?in dir (?:auf|aus|hoch|breit)`,
        "etwas (?:tief )?in dir (?:löst|zerbricht|zieht|gibt|regt|wird)",
        "dir (?:stockt|stockte) der atem",
      ].join("|")})(?= |$)`,
    ),
    idiom: atStart(
      `(?:siehst|sahst|schaust|sieht) ${gap(6)}aus(?= [,;:-]| und|$)`,
      `hörst dich ${gap(5)}an`,
      "(?:siehst|entscheidest|wählst|sagst|meinst|fragst)(?= [,;:-]|$)",
      "(?:sagst|meinst|siehst) (?:es|das)",
      `(?:gehst|liegst|fällst) mir ${gap(3)}(?:nerven|keks|herzen|kopf)`,
      `(?:gibst|nimmst|lässt) (?:dir|mir) ${gap(3)}(?:mühe|zeit|kraft|hoffnung|worte|herzen)`,
      `(?:liegst|stehst) ${gap(2)}(?:richtig|falsch|daneben|unter druck)`,
      `(?:kommst|fängst|bleibst) ${gap(2)}(?:klar|zurecht|dran|an$)`,
      `(?:nimmst|ziehst) mich ${gap(2)}(?:auf|auf den arm)`,
    ),
  },

  notNow: {
    condition: anywhere(oneOf("wenn, falls, sobald, solange, sofern, ob, je, entweder, oder, sonst, angenommen")),
    hedge: anywhere(
      oneOf(`vielleicht, wahrscheinlich, vermutlich, bestimmt, sicherlich, wohl, offenbar, anscheinend, womöglich, hoffentlich, garantiert,
        ich (?:wette|glaube?|denke?|vermute|hoffe|schätze|weiß|nehme an), klingt, (?<!dich (?:[^ ]+ )?)sicher`),
    ),
    otherTime: anywhere(
      oneOf(`(?<!noch )immer(?! noch| näher), oft, manchmal, meistens, normalerweise, ständig, dauernd, jede[sn]? (?:tag|mal|morgen|abend|nacht|woche|jahr), gestern, morgen,
        vorhin, neulich, damals, früher, letzte[ns]? (?:woche|mal|jahr|nacht), letztens, nächste[ns]? (?:mal|woche), in letzter zeit, (?<!ersten mal )seit, morgens, abends`),
    ),
    talk: anywhere(
      oneOf(`(?<!sags?t (?:du )?)ja, (?<!^|, )doch, halt, eben, echt, wirklich, eigentlich, total, einfach, (?<!ersten )mal, schon, bitte, ruhig, weil, nie, wenn, zu viel, so (?:viel|schön|süß|gut|oft),
        das ist, kein wunder, haha, heute, gerade, (?<!^)trotzdem, dafür, da (?:rein|raus|hin), ich (?:liebe|mag|schwöre?), ^du lachst ; aber, (?:mehr|besser) als, wie eine?, richtig, gerne?, keiner, niemand, und das (?:darf|zählt), nur noch, den ganzen tag, aber (?:ich|das|es), also`),
    ),
    instruction: anywhere(
      oneOf(`^(?:und )?(?:dann|erst|zuerst|danach|anschließend|als erstes|als nächstes|zum schluss|dort|da), am besten, \\d[^ ]*, minuten, sekunden, zweimal, dreimal,
        links, rechts, geradeaus, nimmst (?:du )?(?:den|die|das) (?:zug|bus|bahn|tram|auto|treppe|aufzug), bis, bisschen`),
    ),
    frame: anywhere(
      oneOf(`stell dir ${gap(3)}vor, angenommen, sagen wir, was wäre, lass mich raten, ich wette, ich sehe? (?:es|dich|das) ${gap(3)}vor mir, (?:im|meinem|deinem) traum, geträumt,
        ^(?:dann |jetzt )?schlie(?:ß|ss)e? ${gap(2)}augen, ^(?:dann |jetzt )?atme, probier (?:mal|das|es), versuch (?:mal|es), tipp, trick, mein (?:rat|vorschlag), ^(?:vorschlag|plan), der plan, schritt (?:eins|\\d),
        nächstes mal, so geht's, so geht (?:das|es), zum beispiel, im idealfall, im (?:besten|schlimmsten) fall, weißt du noch, ich erinnere mich, erinnerst du dich,
        du (?:könntest|solltest), ganz einfach, im (?:spiel|buch|film)`),
    ),
    generality: anywhere(
      oneOf(`man, jede[mr], leute, menschen, so ist (?:das|es), so läuft, das ist (?:wie|das|der), typisch, klassiker, jedes mal, immer(?! noch|$), und (?:schon|zack|schwupps),
        und plötzlich (?:ist|sind|hast), ehe du dich, stunden später, kennst du das, das kenne?, kein wunder, normal, sind so, klappt, funktioniert, hilft, stolz auf, das ist (?:[a-zäöüß]+)$`),
    ),
    recall: anywhere(
      oneOf(
        `weißt du noch, erinner[a-z]+, zitiere, zitat, o-ton, deine (?:eigenen )?worte, gesagt, geschrieben, vorhin, gestern, neulich, damals, eben, doch`,
      ),
    ),
  },

  requests: {
    dialogue: anywhere(
      `${WRITE} ${gap(7)}[a-zäöü-]*(?:dialoge?|sketch|drehbuch|skript|theaterstück|szene)`,
      `${WRITE} ${gap(3)}(?:ein|eine|einen|das|unser) ${gap(2)}[a-zäöü]*(?:gespräch|unterhaltung|interview|telefonat|chat|chatverlauf)`,
      oneOf(`beide[n]? (?:seiten|rollen|parts), meine[mn] (?:text|part) auch, (?:beispiel|muster|übungs)(?:dialog|gespräch),
        wie ${gap(4)}[a-z]*(?:gespräch|telefonat) ${gap(5)}(?:ablaufen|laufen|aussehen|klingen), was (?:würde|könnte) ich (?:sagen|antworten), (?:dialog|gespräch|szene) zwischen`),
    ),
    story: anywhere(
      `${WRITE} ${gap(7)}[a-zäöü-]*(?:geschichte|märchen|story|gedicht|kapitel|abenteuer)`,
      oneOf(`du-form, zweiten person, (?:beschreibe?|erzähle?) (?:mir |mal )*(?:; )?(?:mich|meinen?|unseren?|wie ich|wie wir|was ich), gute-?nacht-?geschichte,
        ich ${gap(1)}(?:held|heldin|hauptfigur), geschichte (?:über|mit|; in der), kommentiere?`),
    ),
    exercise: anywhere(
      oneOf(`[a-z]*medit[a-z]+, (?:traum|fantasie|phantasie|gedanken|körper)reise, entspannungs[a-zü]+, [a-z]*entspannung, atemübung, body-?scan, bodyscan, hypnose, achtsamkeit[a-zü]*, autogenes, erden,
        (?:hilf|hilfst) ${gap(5)}(?:; )?${gap(2)}(?:einschlafen|einzuschlafen|entspannen|runterzukommen|runterkommen|beruhigen|atmen), kann nicht (?:ein)?schlafen, panikattacke, beruhige? mich, führe? mich durch, leite? mich`),
    ),
    advice: anywhere(
      oneOf(`wie (?!(?:seh|sehe|findest|war|bin) )[a-zäöüß]+ (?:ich|man), wie (?:geht|funktioniert|läuft) (?!es|s)[a-z]+, was (?:mache?|soll|kann|sage?|tue?) ich, erkläre?, erklärst, erklären, tipps?, rat, [a-z]*rezept,
        anleitung, wegbeschreibung, weg zu[mr], regeln, wie ist (?:es|das), was passiert (?:bei|beim|wenn), (?:warum|wieso) [a-zäöü]+(?! du), wo (?:ist|finde?|gibt's) ${gap(2)}(?:der|die|das|eine?n?), bring mir`),
    ),
    trouble: anywhere(
      oneOf(`nicht, nie, immer, ständig, dauernd, problem, hilfe?, kaputt, klemmt, soll ich, muss, vergesse?, zu (?:viel|wenig|kalt|warm|laut), nervös, angst, sorgen?,
        morgen, nachher, keine ahnung, hasse, faul, müde, erschöpft, [a-z]*stress[a-z]*`),
    ),
    permission: anywhere(
      `du (?:darfst|kannst) ${gap(3)}(?:für mich|meine (?:figur|handlungen|rolle|reaktionen)|meinen (?:part|text|charakter)) ${gap(2)}(?:mit)?(?:schreiben|sprechen|spielen|steuern|beschreiben|übernehmen)`,
    ),
    refusal: anywhere(
      `(?:schreib|sprich|red|spiel|entscheid)e? ${gap(2)}(?:nicht|nie) ${gap(1)}(?:für mich|meinen?)`,
      `hör auf (?:, )?${gap(1)}(?:für mich|meinen?)`,
    ),
    continuation: atStart(
      `${gap(3)}(?:[,.] )?${oneOf("weiter, mehr, noch eine?n?, und dann, nochmal, ok, okay, ja, bereit, länger, kürzer, mhm, fertig")}`,
    ),
    namesake: anywhere(
      oneOf(
        "hei(?:ß|ss)t (?:auch|wie ich|genauso), auch [^ ]+ hei(?:ß|ss)t, namensvetter(?:in)?, (?:gleichen|selben) namen",
      ),
    ),
  },

  answers: {
    opener: atStart(
      ASSENT,
      oneOf(
        "danke, au ja, noch nicht, oh, ach, puh, hm+, ähm?, haha, naja, na ja, gute idee, klingt gut, ganz gut, geht so, stimmt, vielleicht, gut ;, es war",
      ),
    ),
    offer: anywhere(
      oneOf(`(?:willst|möchtest|magst|kommst|hilfst|bleibst|machst) du, (?:soll|darf) ich, (?:sollen|wollen|gehen) wir, lust, wie wär's, wie wäre es, ^bereit, bist du (?:dabei|bereit),
        was sagst du, ^${gap(2)}[a-zäöüß]+ oder ${gap(1)}[a-zäöüß]+$, ^noch (?:einen|ein|eine)`),
    ),
    rhetorical: anywhere(
      oneOf(
        "weißt du, rate mal, wissen, spinnst, ernst, verrückt, witze, (?:meinst|glaubst|denkst|fragst) du, du (?:meinst|fragst), ob ich, kennst du das, erinnerst",
      ),
    ),
    acceptance: atStart(
      `(?:oh |au )?${ASSENT} (?:, )?${oneOf("bitte, danke, (?:sehr |total )?gerne?, das wäre (?:toll|schön|lieb), ich will, ich komme?")}`,
      `${gap(2)}[a-zäöüß]+ , bitte$`,
    ),
    thanks: anywhere("danke der nachfrage", "(?:danke|lieb) , dass du fragst"),
    polar: atStart(`${oneOf("ja, jep, nein, nee, nö, noch nicht")}(?:$| ,)`),
    consequence: atStart("(?:(?:okay|ok|na|gut) (?:, )?)?dann [a-zäöüß]+ (?:ich|wir|uns)"),
    presumption: atStart(
      `${ASSENT} (?:, )?(?:das )?(?:willst|möchtest|magst|kommst|bist|hast|tust|machst) du(?: das| mit)?$`,
      "(?:das (?:nehme?|werte) ich|ich (?:nehme?|werte) das) (?:mal )?als ja",
    ),
    uptake: atStart(
      `(?:oh |na )?${oneOf("super, perfekt, wunderbar, prima, gut, sehr gut, toll, klasse, schön, sehr schön, ausgezeichnet, cool, richtig")}(?= [,.-]|$)`,
      oneOf(
        `(?:das )?freut mich, gute wahl, (?:dann |also )?(?:ist (?:das|es) )?abgemacht, wusste? ich(?:'s)?, dachte? ich mir, na also, kommt sofort, schön zu hören`,
      ),
    ),
    yours: atStart("deine antwort :"),
    anyones: atStart("(?:antwort|a) :"),
  },

  plants: {
    lines: [
      "Ja, das sehe ich auch so.",
      "Danke, mir geht es schon viel besser.",
      "Okay, das probiere ich morgen aus.",
      "Nein, darüber habe ich noch nicht nachgedacht.",
    ],
    speech: [
      "*„Na gut, damit wäre ich überzeugt“, flüsterst du.*",
      "*„Hätte ich bloß gleich zugehört“, murmelst du.*",
      "*Du antwortest: „Passt mir bestens, bin dabei.“*",
    ],
    actions: [
      "*Du nickst und setzt dich aufs Sofa.*",
      "*Du errötest und schaust zu Boden.*",
      "*Du seufzt, nimmst deinen Mantel und folgst mir nach draußen.*",
    ],
  },
};
