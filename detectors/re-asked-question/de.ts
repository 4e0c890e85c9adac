import { phrase } from "../text/form-patterns.js";
import { informal } from "../text/formal-address.js";
import { GERMAN, groups, list } from "../text/vocabulary.js";
import { type Frame, fact, type Language, stating } from "./language.js";

const WH =
  "(?:was|wie|wo|wann|wer|wen|wem|wessen|warum|wieso|weshalb|welche[rsnm]?|wo(?:her|hin|mit|für|von|rüber|rauf|ran|rum|vor|zu)|wieviele?)";
const SOME = "(?:\\S+ ){1,4}?";
const ANY = "(?:\\S+ ){0,5}?";
const PLACE = "(?:wo|in welche[rm] (?:stadt|ort|gegend|ecke|land|viertel|stadtteil))";
const AHEAD = "(?:wochenende|morgen|abend|später|nachher|feiertage\\S*|\\S+tag|mittwoch)";
const MEAL = "(?:frühstück|mittag|abendessen|mittagessen|abendbrot)";
const KIN =
  "(Hund|Hündin|Katze|Kater|Welpe|Hamster|Pferd|Schwester|Bruder|Sohn|Tochter|Frau|Mann|Freundin|Freund|Mutter|Vater|Chefin|Chef)";
const MY = "\\b(?:[Mm]ein|[Uu]nser)(?:e[mnr]?)? (?:(?:klein|groß|älter|jünger|neu)e[nr]? )?";
const I_AM = "\\b(?:ich bin|bin ich|^bin)";
const I_HAVE =
  "\\b(?:mein(?:e[mnr]?)?|(?:habe?|haben)(?: ich| wir)? (?:eine?n?|zwei|drei|vier|\\d))(?: (?:klein|groß|älter|jünger)e[nr]?)?";
const TRADE =
  "\\S*(?:pfleger|schwester|lehrer|arzt|ärztin|ingenieur|entwickler|programmierer|designer|anwalt|anwältin|koch|köchin|fahrer|mechaniker|elektriker|tischler|bäcker|architekt|sanitäter|apotheker|erzieher|journalist|berater|therapeut|verkäufer|buchhalter|polizist|hebamme)(?:in)?";
const NUMBER = phrase(
  "\\S*\\d\\S*|\\S+(?:zig|ßig|zehn)|eins|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|jahren?|monaten?|seit",
);
const SOMEWHERE = phrase("wohne?|wohnt|lebe?|lebt|aus|aufgewachsen|geboren|gezogen|bin in|nähe");

const THING = "\\b(?:meine?|der|die|das|unsere?) (\\S+)";
const WHEN =
  "(?:(?:am|nächste[nr]?|diesen) (?:\\S+tag|mittwoch|woche|monat|\\d)|morgen|übermorgen|um \\d|im (?:januar|februar|märz|april|mai|juni|juli|august|\\S+ber)\\b)";
const VERDICT =
  "(?:(?:echt|so|ganz|richtig|ziemlich|sehr|total) )?(?:gut|super|toll|prima|schlecht|mies|furchtbar|okay|ok|klasse|schön|langweilig|eine Katastrophe)";

const FRAMES: Frame[] = [
  {
    ...fact(
      "job",
      `wo(?= arbeitest du$)|was(?= (?:machst|macht|tust|bist|ist) ${SOME}(?:beruflich|von beruf))|(?:als was|was)(?= arbeite(?:st|t) )|was(?= ist dein (?:beruf|job)$)|was(?= du beruflich)|in welcher branche|was(?= (?:hast|machst) du für eine?n? (?:beruf|job|arbeit)$)|(?:welche[nm]|was für eine[nm]?|in welchem|welcher) (?:beruf|job|arbeit)|(?:womit|wie)(?= verdien\\S+ ${SOME}(?:geld|brötchen|lebensunterhalt))`,
      phrase("bin(?! (?:gerade|grad|müde|so|gleich|noch)(?: |$))|arbeite|arbeitet|job|beruf|unterrichte|als"),
    ),
    twoSided: true,
  },
  fact(
    "origin",
    `woher(?= (?:komm|stamm)\\S+)|wo(?= komm\\S+ ${SOME}her)|${PLACE}(?= ${SOME}(?:aufgewachsen|groß geworden))|aus welche[rm] (?:stadt|ort|gegend|ecke|land|region)|(?:was|wo) ist deine heimat(?:stadt)?`,
    SOMEWHERE,
  ),
  fact(
    "home",
    `${PLACE}(?= (?:wohn|leb)(?:st|t|en) )|${PLACE}(?= (?:bist|ist) ${SOME}(?:zu hause|zuhause|daheim)$)|was ist dein wohnort`,
    SOMEWHERE,
  ),
  fact("birthday", `(?:wann|an welchem tag)(?= ${SOME}(?:geburtstag|geboren)$)`, phrase(`${NUMBER.source}|geburtstag`)),
  { ...fact("age", `wie alt|welches alter|was(?= ist ${SOME}alter$)`, NUMBER), complete: false },
  {
    ...fact(
      "name",
      `wie(?= (?:heißt|heisst|heißen|hieß|nennst|nennt) )|(?:wie|was)(?= (?:ist|war|lautet) ${SOME}name(?: |$))|(?:auf )?welchen namen|hat(?= ${SOME}einen namen)|wie(?= ${SOME}(?:genannt|nennen|getauft)$)`,
      phrase("heißt|heiße|heißen|name|nenne?"),
    ),
    complete: false,
  },
  fact(
    "hobby",
    `(?:was|wie|womit)(?= ${SOME}freizeit)|(?:was sind deine|welche|was für|was hast du für|^hast du(?: irgendwelche| ein)?) hobb(?:ys?|ies)`,
    phrase("gerne?|spiele?|gehe?|lese|mache?|meistens|liebe"),
  ),
  fact(
    "relaxing",
    `(?:wie|was|wobei|womit)(?= (?:\\S+ ){0,8}(?:entspannst|entspannen|abschalten|abzuschalten|runterkommen|runterzukommen|erholst)(?: |$))|wie(?= (?:schaltest|kommst) du ${ANY}(?:ab|runter)$)`,
    phrase("gerne?|spiele?|gehe?|lese|mache?|meistens"),
  ),
  fact(
    "music",
    `^(?:welche|was für)(?: art(?: von)?)?(?= musik (?:magst|hörst|gefällt))|^was(?= hörst du(?: für musik| an dem liebsten)?$)|^auf welche(?= musik stehst)|^(?:was|wie) ist dein musikgeschmack`,
    phrase("höre?|mag|meistens|liebe"),
  ),
  fact(
    "study",
    `(?:was|welches fach)(?= studierst| hast du studiert| hast du an der uni)|was ist dein (?:studienfach|studiengang)|welchen studiengang`,
    phrase("studiere?|studiert|studium"),
  ),
  {
    ...fact(
      "favourite",
      `(?:was(?! hat dir)|welche[rsnm]?|wer|wie)(?= ${ANY}(?:lieblings|an dem (?:liebsten|meisten|besten)))|^hast du eine?n?(?= lieblings)`,
      phrase("lieblings\\S*|liebe|mag|liebsten|eindeutig|wohl|definitiv"),
    ),
    complete: false,
  },
  fact(
    "allergies",
    "^(?:bist du (?:(?:gegen|auf) \\S*(?:was|etwas) allergisch|allergisch (?:gegen|auf) \\S*was)|hast du (?:irgendwelche )?allergien)$",
  ),
  fact(
    "siblings",
    "^(?:hast du|wie viele) (?:geschwister|(?:brüder|einen bruder) (?:oder|und) (?:schwestern|eine schwester))(?: hast du)?(?: oder bist du einzelkind)?|^bist du (?:ein )?einzelkind(?: oder .*)?|^bist du mit geschwistern aufgewachsen",
    phrase("bruder|brüder|schwestern?|einzelkind"),
  ),
  { ...fact("breed", "(?:welche|was für eine) rasse|was für eine?n?(?= (?:hund|katze) )"), complete: false },
  {
    name: "duration",
    timeless: true,
    pattern: phrase("wie lange?|seit wann|seit wie vielen jahren|wie viele (?:jahre|monate|wochen|tage|stunden)"),
    answer: NUMBER,
  },
  {
    name: "price",
    timeless: true,
    pattern: phrase(
      `^(?:was|wie ?viel)(?= ${ANY}(?:gekostet|kostet|kosten|bezahlt|gezahlt|ausgegeben)(?: |$))|^wie teuer`,
    ),
    answer: NUMBER,
  },
  {
    name: "distance",
    timeless: true,
    pattern: phrase("^wie weit(?! bist)|^wie viele kilometer|^welche (?:distanz|strecke)"),
    answer: NUMBER,
  },
  {
    name: "topic",
    timeless: true,
    pattern: phrase(
      "^(?:worum|um was) geht es|^wovon handelt|^(?:worüber|über was|über welches thema|zu welchem thema) schreibst du|^(?:was ist (?:das|dein)|welches) thema",
    ),
  },
  {
    name: "acquaintance",
    lasting: true,
    timeless: true,
    twoSided: true,
    pattern: phrase(`^(?:wie|wo)(?= (?:habt|hast) ${SOME}kennen ?gelernt)|^woher(?= kenn(?:st|t) )`),
  },
  {
    name: "transport",
    timeless: true,
    pattern: phrase(
      "^(?:wie|womit)(?= (?:kommst|fährst|reist) du (?:nach|zu|dahin|dorthin|hin))|^(?:nimmst|fährst) du(?= (?:\\S+ ){1,3}(?:zug|auto|bahn|bus) oder)",
    ),
  },
  fact(
    "chronotype",
    "^bist du (?:eher )?(?:eine? )?(?:morgenmensch|frühaufsteher\\S*|nachteule|nachtmensch|langschläfer\\S*)(?: oder .*)?",
    phrase("nachteule|morgenmensch|frühaufsteher\\S*"),
  ),
  fact(
    "household",
    "^(?:wohnst|lebst) du (?:alleine?|mit jemandem(?: zusammen)?)(?: oder .*)?|^mit wem (?:wohnst|lebst) du(?: zusammen)?",
    phrase("alleine?|mit|wg"),
  ),
  {
    name: "beginning",
    lasting: true,
    timeless: true,
    pattern: phrase(
      `^wie(?= (?:bist du|kamst du) (?:zu|auf) | hast du mit ${SOME}(?:angefangen|begonnen)$)|^was hat dich(?= zu ${SOME}gebracht$)`,
    ),
  },
  {
    name: "highlight",
    timeless: true,
    pattern: phrase(
      `^was(?= (?:war|ist) ${ANY}(?:das (?:schönste|beste)|highlight|höhepunkt|schönste[r]? moment))|^was(?= hat dir ${ANY}an dem (?:besten|meisten) gefallen)`,
    ),
  },
  {
    name: "news",
    timeless: true,
    pattern: phrase(
      `^(?:gibt es )?(?:et)?(?:was neues|neuigkeiten)(?= (?:von|zu|wegen|bei) )|^(?:hast du|gibt es|kam) (?:eine )?(?:rückmeldung|antwort|nachricht(?= von))|^(?:hast du|was|etwas)(?= ${ANY}von ${SOME}gehört$)|^(?:hat|haben)(?= (?:sich ${SOME}(?:zurück)?gemeldet|${SOME}(?:geantwortet|zurückgeschrieben|sich gemeldet))$)`,
    ),
  },
  {
    name: "weather",
    timeless: true,
    complete: true,
    pattern: phrase("^wie ist(?= (?:\\S+ ){0,3}das wetter)|^was macht das wetter|^was für ein wetter"),
  },
  {
    name: "progress",
    timeless: true,
    pattern: phrase(`^wie weit bist du|^(?:wie )?kommst du(?= ${ANY}(?:voran|weiter)$)`),
  },
  {
    name: "sleep",
    timeless: true,
    complete: true,
    pattern: phrase(
      `^wie(?= ha\\S+ ${SOME}geschlafen)|^wie war (?:deine|die) nacht|^(?:hast|konntest) du(?= ${ANY}(?:gut|genug|etwas|schön) (?:ge)?schlafen)|^gut(?= geschlafen)|^hattest du eine (?:gute|ruhige|erholsame) nacht`,
    ),
  },
  {
    name: "reading",
    timeless: true,
    complete: true,
    pattern: phrase(
      `^(?:was|welches buch|was für ein buch) liest du(?! an dem liebsten)|^liest du(?= ${ANY}(?:was|etwas|ein buch))`,
    ),
  },
  {
    name: "travel",
    timeless: true,
    complete: true,
    pattern: phrase(
      `^(?:hast du |gibt es )?(?:irgendwelche )?(?:urlaubs|reise)pläne|^(?:fährst|fliegst) du(?= ${ANY}(?:weg|irgendwohin|in (?:den )?urlaub)$)|^verreist du|^planst du eine?n? (?:reise|urlaub)`,
    ),
  },
  {
    name: "plans",
    timeless: true,
    complete: true,
    pattern: phrase(
      `^(?:was hast|hast) du(?= ${ANY}(?:vor|geplant|pläne)(?: für| an|$))|^(?:was sind deine|wie sehen deine|welche|irgendwelche|gibt es) pläne|^pläne|^wie verbringst du|^machst du(?= ${ANY}(?:irgendwas|etwas|was)(?: schönes| besonderes)?(?: an dem wochenende)?$)|^was (?:ist der plan|planst du)|^(?:was steht|steht)(?= ${ANY}(?:an|programm|plan)$)|^(?:was machst|was unternimmst|was treibst|unternimmst) du(?= ${ANY}${AHEAD}$)`,
    ),
  },
  {
    name: "doing",
    complete: true,
    pattern: phrase(
      `^was (?:machst|treibst|tust) du(?! (?:mit|gegen|wenn|um)(?: |$))|^was hast du(?= (?:heute |gestern |an dem \\S+ |alles |den ganzen tag )*(?:gemacht|getrieben|unternommen|angestellt))`,
    ),
  },
  {
    name: "mind",
    timeless: true,
    complete: true,
    pattern: phrase("was geht dir durch den kopf|was beschäftigt dich|woran denkst du"),
  },
  {
    name: "trouble",
    timeless: true,
    complete: true,
    pattern: phrase(
      "was (?:bedrückt|belastet) dich|was liegt dir auf dem herzen|was macht dir (?:sorgen|zu schaffen)|was ist los$",
    ),
  },
  {
    name: "eaten",
    timeless: true,
    complete: true,
    pattern: phrase(
      `^(?:hast du|heute|etwas)(?= (?:(?:heute|was|etwas|zu|abend|mittag|ordentliches|richtiges) )*gegessen$)|^(?:was )?gegessen`,
    ),
  },
  {
    name: "meal",
    complete: true,
    pattern: phrase(
      `^was(?= (?:gibt es|gab es|isst du|kochst du|hast du|hattest du|machst du) ${ANY}(?:${MEAL}|zu essen|gegessen|gefrühstückt))|^was(?= (?:isst|kochst) du (?:\\S+ )?(?:heute|morgen))`,
    ),
  },
  {
    name: "nervous",
    timeless: true,
    pattern: phrase(`^bist du(?= ${ANY}(?:nervös|aufgeregt))|^(?:nervös|aufgeregt)|^hast du (?:lampenfieber|bammel)`),
  },
  {
    name: "eager",
    timeless: true,
    pattern: phrase("^freust du dich|^(?:ist die )?vorfreude|^bist du (?:gespannt|voller vorfreude)"),
  },
  { name: "feeling", pattern: phrase("^wie (?:fühlst du dich|geht es dir)(?= (?:mit|bei|wegen|damit|dabei))") },
  {
    name: "opinion",
    timeless: true,
    pattern: phrase("^was (?:hältst|denkst) du(?= (?:von|über))|^wie findest du|(?:was|wie) ist deine meinung"),
  },
  {
    name: "wellbeing",
    timeless: true,
    complete: true,
    pattern: phrase(
      "^(?:wie geht es(?: dir)?|wie fühlst du dich|wie läuft es(?: bei dir)?|geht es dir gut|(?:ist )?alles (?:gut|klar|okay|ok|in ordnung) bei dir)(?= (?:heute|jetzt|inzwischen)|$)",
    ),
  },
  {
    name: "better",
    timeless: true,
    complete: true,
    pattern: phrase("^(?:geht es(?: dir)?|fühlst du dich) (?:wieder |etwas |ein bisschen |heute )*besser"),
  },
  {
    name: "how",
    pattern: phrase(
      `^wie(?= (?:war|waren|lief|liefen|läuft|ist|sind|verlief|geht) )|^wie(?= hat ${SOME}(?:gefallen|geklappt))|^wie fandest du|^wie(?= ${SOME}(?:gelaufen ist|war|lief)$)|^hat(?= ${SOME}(?:gut geklappt|spaß gemacht)$)|^was (?:macht|machen)(?= (?:deine?|die|der|das) (?:\\S*schmerzen|kopf|rücken|knie|erkältung|arbeit|studium|fuß|hals)$)|^(?:ist|sind|war|lief|läuft)(?= ${SOME}(?:gut|okay|ok|besser)(?: gelaufen| verlaufen)?$)|^hattest du eine?n? (?:guten?|schöne[ns]?|gutes)|^geht es(?= ${SOME}(?:besser|gut)$)|^hat dir(?= ${SOME}gefallen)|^(?:wie )?gefällt (?:es )?dir|^macht dir(?= ${SOME}spaß$)`,
    ),
  },
  {
    name: "have",
    lasting: true,
    timeless: true,
    pattern: phrase(
      "^(?:hast du|habt ihr|besitzt du|gibt es)(?= (?:\\S+ ){0,4}(?:geschwister|haustiere?|tiere?|kinder|hund|katze|auto|partner|partnerin|freundin|allergien|tattoos?|bruder|brüder|schwestern?|führerschein)(?: zu hause| daheim)?$)",
    ),
  },
  {
    name: "like",
    lasting: true,
    pattern: phrase(
      "^(?:magst du|stehst du auf|bist du (?:ein )?fan von)(?! (?:mir|darüber|davon|reden|erzählen)(?: |$))",
    ),
  },
  {
    name: "taste",
    lasting: true,
    pattern: phrase(
      "^(?:welche|was für)(?: art(?: von)?)?(?= (?:musik|filme|bücher|serien|spiele|genres?|\\S+(?= magst)) (?:magst|hörst|liest|schaust|guckst|gefällt|gefallen) )|^was(?= (?:hörst|liest|schaust|magst) du für)",
    ),
  },
];

const SPLIT =
  /^(lieblings|arbeits|urlaubs|wochenend|geburtstags|zahnarzt|arzt)(.{3,})$|^(.{3,}?)(schmerzen|typ|mensch|trinker|fan|ergebnis(?:se)?|termin|richtung)$/;

/** Every noun has a capital, unless the whole sentence is in lower case. */
function predicates(written: string): string[] {
  return /\p{Lu}/u.test(written) ? (written.match(/(?<!\p{L})\p{Ll}+/gu) ?? []) : [];
}

export const de: Language = {
  vocabulary: GERMAN,
  informal,
  periphrases: [
    [/(?<=^hast du .+) (\S+)en lassen$/, " ge$1t"],
    [/^(?:wie oft|wie viele? male?) (?:pro|die|in der|an dem) \S+/, "wie oft"],
    [/^mit wie vielen (.*)rechnest du/, "wie viele $1"],
    [/^bis wann(?= (?:musst|bleibst|bleibt|geht|bist|ist) )/, "wie lange"],
    [/^(?:an|auf) welcher (?:uni|universität|hochschule)/, "wo"],
    [/^was hast du (früher|damals|vorher) (?:beruflich gemacht|gearbeitet)/, "was warst du $1 von beruf"],
    [/^wie ?viel zeit|^wie viele (?:minuten|nächte)/, "wie lange"],
    [/^was steckt hinter|^was (?:war|ist) der (?:auslöser|anlass) für|^woran liegt es(?: dass)?/, "warum"],
    [
      /(?<=^wie )(?:seid ihr (?:zusammengekommen|euch begegnet)|habt ihr (?:euch|zueinander) gefunden)/,
      "habt ihr euch kennengelernt",
    ],
    [/(?<=^(?:was|wie ?viel) .*)(?:hingelegt|hinlegen|bezahlen|zahlen|ausgeben|geblecht)(?: müssen)?$/, "bezahlt"],
    [
      /^was ist (?:dein|das|euer) (?:reise)?ziel|^wohin (?:soll (?:es|die reise) gehen|geht (?:es|die reise))|^wo geht (?:es|die reise) hin/,
      "wohin fährst du",
    ],
    [/^wo (.+) hin$/, "wohin $1"],
    [/^(?:möchtest du|magst du(?= .*en$)|hast du lust)/, "willst du"],
    [/bescheid (?:gegeben|gesagt)|informiert|benachrichtigt/, "gesagt"],
  ],
  leadIn:
    /^(?:(?:und|aber|also|omg|lol|(?:ha)+h?|a+h+|ui+|boah|puh|cool|sorry|ja|na+|o+h+|wow|kurze frage|ich (?:bin neugierig|wüsste|frage mich|wollte fragen)|mich würde interessieren|(?:magst|willst|kannst) du mir (?:verraten|sagen|erzählen)|verrätst du mir|ach|hey|hi|okay|ok|übrigens|jetzt|nun|hm+|apropos|sag|erzähle?|verrate?|mir|darf ich fragen|weißt du(?=$| w)|hast du dich entschieden$)(?: |$))+/,
  interrogative: phrase(
    `^(?:(?:in|an|aus|für|seit|mit|auf|zu|um|als|bei|von|über) )?${WH}|^\\S+(?:st|ßt|t) (?:du|ihr|es|dir|dich|dein\\S*|er|sie|das|der|die|sich)|^(?:ist|sind|war|waren|hat|haben|kam|lief|gab|kann|soll|darf|wird|wollen|sollen)|^irgendwelche`,
  ),
  tag: phrase(
    "^(?:oder(?: nicht| etwa nicht| was)?|nicht(?: wahr)?|eine|gell|gelle|wa|ja|nein|okay|ok|stimmt(?:s| es| das)?|richtig|hm+|was|weißt du|verstehst du|(?:findest|meinst) du nicht(?: auch)?|echt|wirklich|ernsthaft|(?:in dem|dein) ernst|versprochen|abgemacht|einverstanden)$",
  ),
  rhetorical: phrase(
    `^(?:rate|weißt du was$|wer (?:weiß|hätte das|kennt das nicht)|warum (?:auch )?nicht$|was soll ich sagen|ist das nicht|wie (?:cool|toll|süß) ist das|was wäre wenn|kannst du dir das vorstellen)|(?:ich|er|sie) fragte|ich (?:(?!nie|nicht)\\S+ ){0,4}gefragt|meine frage`,
  ),
  prompt: phrase(
    `^(?:und |also )?(?:sag|erzähle?|verrate?|ich bin neugierig|ich wüsste gerne?|mich würde interessieren) (?:mir |mal |doch )*${WH}`,
  ),
  promptWord: /sag|erzähl|verrat|neugierig|wüsste|interessieren/i,
  unmarked: phrase(`^${WH} (?:\\S+ ){1,2}(?:du|dir|dein\\S*)|^(?:hast|bist|warst) du|^wie (?:war|lief|läuft)`),
  particles: phrase(
    "bloß|insgesamt|ehrlich|persönlich|haha|lol|eigentl|eig|etwa|jetzt(?= (?:eigentlich|denn))|vielleicht|wirklich|eventuell|letztendlich|zufällig|einmal|nochmals|gerne?|inzwischen|mittlerweile|ursprünglich|denn|eigentlich|überhaupt|noch ?mal|mal|so|schon|noch|genau|nun|gerade|grad|wohl|eigtl|gleich|bisher|bis jetzt|endlich|übrigens|auch|doch|(?<!(?:et)?was )(?:schönes|feines|leckeres)",
    "g",
  ),
  questionWords: {
    why: phrase(
      "warum|wieso|weshalb|wofür|wozu|aus welchem grund|wie (?:kommt|kam) es|was (?:war|ist) der grund|was hat dich (?:dazu )?(?:gebracht|bewogen|bewegt)|was hat dich(?= (?:\\S+ ){1,4}(?:verschlagen|geführt|gezogen|gebracht)$)",
    ),
    when: phrase("^(?:(?:seit |bis |ab )?wann|um wie ?viel uhr|um welche (?:uhr)?zeit|an welchem tag)"),
    "how many": phrase("wie ?viele?"),
    "how often": phrase("wie (?:oft|häufig)"),
    where: phrase("^(?:wo|wohin|(?:in|an) welche[mnrs]? (?:stadt|land|ort|gegend|viertel|stadtteil))"),
    whence: phrase("^woher"),
    who: phrase("^(?:\\S+ )?(?:wer|wen|wem|wessen)"),
    "with what": phrase("^womit|^mit (?:was|welche[mr])"),
    what: phrase(
      "^(?:in |an |für |mit |auf |zu |über |von )?(?:was|welche[rsnm]?)|^wo(?:von|rüber|rauf|ran|rum|vor)|^hast du(?= (?:dich für |dir )?eine?n? (?:\\S+ ){1,4}(?:ausgesucht|entschieden|ausgewählt)$)",
    ),
    how: phrase("^wie"),
  },
  subordinate: phrase(
    "^(?:oder|wenn|weil|nachdem|bevor|seit|dass|als|um|ob|die|den|das|der|\\S+(?: \\S+){0,5} (?:zu \\S+|\\S+zu\\S+en)$)",
  ),
  aside: phrase(
    "^(?:wenn ich|falls ich|oder (?:ist (?:das|es)|nicht)|was anderes|(?:von|über) (?:dem|der|den|die|das) du|(?:die|den|das) du (?:\\S+ ){0,2}erwähnt|(?:darf|kann) ich (?:dich )?(?:et)?was fragen|wo wir)",
  ),
  predicates,
  frames: FRAMES,
  implied: {
    job: list(
      "machen beruflich beruf job arbeiten verdienen verdienst geld brötchen lebensunterhalt ausüben übst nachgehen",
    ),
    origin: list("kommen stammen her aufgewachsen groß geworden"),
    home: list("wohnen leben hause zuhause daheim"),
    birthday: list("geburtstag geboren feiern feierst"),
    age: list("alter"),
    name: list("heißen heißt hieß name nennen genannt lautet getauft hören gegeben"),
    hobby: list("freizeit machen verbringen liebsten"),
    acquaintance: list("kennenlernen kennen kennt"),
    transport: list("kommen kommst fahren fährst reist nimmst zug auto bahn bus"),
    "how many": list("leute gäste personen kommen erwartest"),
    where: list("liegt befindet"),
    beginning: list("kommen gekommen kamst angefangen gebracht"),
    study: list("studieren studierst uni"),
    relaxing: list("entspannen entspannst erholst schaltest kommst runter hilft besten"),
    music: list("musik hören hörst liebsten gefällt stehst"),
    reading: list("gutes spannendes buch"),
    travel: list("fahren fliegen weg irgendwohin urlaub"),
    favourite: list("lieblings liebsten meisten besten mögen gefällt heißt absoluter schauen hören"),
    sleep: list("schlafen nacht gut genug letzte"),
    plans: list("plan geplant programm schönes besonderes"),
    price: list("gekostet kostet bezahlt gezahlt ausgegeben"),
    highlight: list("schönste beste highlight höhepunkt moment gefallen meisten"),
    topic: list("darin"),
    news: list("gehört gemeldet geantwortet bekommen"),
    weather: list("wetter draußen"),
    progress: list("voran weiter"),
    who: list("kommen begleitet"),
    doing: list("machen getrieben unternommen angestellt tag ganzen schönes"),
    eaten: list("gegessen ordentliches richtiges"),
    meal: list("abendessen essen gegessen kochen gab machen leckeres"),
    nervous: list("nervös"),
    why: list("grund"),
    what: list("wählen nehmen"),
    how: list("laufen läuft lief liefen gelaufen verlaufen verlief gefallen geklappt gut okay ok besser spaß"),
    taste: list("mögen hören lesen schauen gefällt gefallen"),
    duration: list("brauchst unterwegs jahr bleiben bleibt besuch dauert"),
    when: list("anfangen fahren findet statt steht"),
  },
  entailed:
    groups(`buch lesen, musik hören, serie sehen, film sehen, essen kochen, mittagessen essen, abendessen essen, sprache sprechen beherrschst, geschenk kaufen schenken,
    urlaub fahren verbringen, medikamente nehmen gedacht, wasser trinken genug, kaffee trinken lieber, tee trinken lieber, koffer packen,
    termin ausgemacht vereinbart buchen, instrument spielen, spiel spielen, uni studieren, farbe streichen, geburtstag feiern,
    sport treiben, arbeit tag, auto fahren, arzt termin, zahnarzt termin, kommen gut, konzert kommen, party kommen eingeladen, pflanzen gießen gegossen`),
  phrases: (
    [
      ["brüder (?:oder|und) schwestern|schwestern (?:oder|und) brüder", "geschwister"],
      [
        "(?:zu hause|daheim)$|zur zeit|zu der zeit|in dem moment|an dem ende|aller zeiten|dazu gekommen|es geschafft|wenn ich fragen darf",
        "",
      ],
      ["(?<=von (?:\\S+ ){1,2})gehört|(?:neuigkeiten|neues|nachricht) von", "antworten"],
      ["nach hause|heim", "hause"],
      ["an der frischen luft|an die frische luft|vor der tür|rausgekommen|rausgegangen", "draußen"],
      ["(?<=^ist (?:\\S+ ){1,3})da$", "angekommen"],
      [
        "(?<=(?:ist|sind) (?:\\S+ ){1,3})da$|daran gedacht|versucht|zeit (?:gehabt|gefunden)|die gelegenheit|dich getraut|(?<=(?:entspannst|erholst) du )dich",
        "",
      ],
      ["ein paar$", "zusammen"],
      ["(?<=nach \\S+ )(?:verschlagen|geführt|gezogen)", "umgezogen"],
      ["(?<=mit (?:\\S+ ){1,3})durch$", "fertig"],
      ["zu mittag(?: essen)?|mittag essen", "mittagessen"],
      ["bei dir zu hause", ""],
      ["(?<=^weiß (?:\\S+ ){2,3})(?:bescheid|davon)", "gesagt"],
      ["(?<=^kommst du mit (?:\\S+ ){1,3})(?:gut )?(?:klar|zurecht|aus)$", "verstehen"],
      ["(?<=(?:paket|päckchen|brief) )bekommen", "angekommen"],
      ["(?:für (?:den|deinen) )?(?:arbeitsweg|weg zu der arbeit)|(?<=du )zu der arbeit", "pendeln"],
      ["(?<=(?:bezahlt|gekostet) )dafür|dafür(?= bezahlt| ausgegeben)", "für es"],
      ["nimm(s?t)", "nehm$1"],
      // A separable verb is put together again: "ziehst du um".
      [
        "(?!ist |bist |hast |hat )(\\S+?)e?s?t ((?:du|ihr|er|sie|dein\\S*|der|die|das)(?: \\S+){0,8}) (an|auf|ab|aus|ein|um|weg)$",
        "$2 $3$1en",
      ],
      ["wieder(\\S{5,})", "$1"],
      ["dagegen", "gegen es"],
      ["(?:dein )?erster (?:arbeits)?tag|geht es los", "anfangen"],
      ["(?:in das|zu) bett|schlafen gegangen", "schlafen"],
      ["(?<=hält dich )wach|nicht schlafen", "wach"],
      ["kennen ?gelernt", "kennenlernen"],
      ["was für(?: eine?[nm]?)?", "was"],
      ["(?<=(?:regnet|schneit) )es|es(?= (?:kalt|warm|heiß))", ""],
      ["zu$", "schließen"],
      ["handelt|dreht sich", ""],
      ["(?<=(?:arzt|ärztin|chef|chefin) )gemeint|meinte", "gesagt"],
      ["auf der arbeit|bei der arbeit|in dem büro", "arbeit"],
    ] as const
  ).map(([pattern, word]) => [phrase(pattern, "g"), word]),
  times: {
    morning: phrase("heute (?:morgen|früh)", "g"),
    tomorrow: phrase("(?<!(?:dein|dem|der) )morgen", "g"),
    yesterday: phrase("gestern|(?:letzte|heute) nacht", "g"),
    evening: phrase("heute abend", "g"),
    today: phrase("heute|heut|heutiger?n?", "g"),
    now: phrase("jetzt", "g"),
  },
  finite: phrase(`^(?:\\S+ )?${WH}|^\\S+(?:st|t) (?:du|ihr|es|dein\\S*|er|sie|der|die|das)|^(?:ist|sind|hat)`),
  past: phrase(
    "war|warst|waren|hattest|hatte|lief|liefen|verlief|gab|kam|ging|fandest|konntest|meinte|sagte|(?:hast|hat|habt|haben|bist|ist|seid|sind) (?:\\S+ ){0,8}(?:(?:an|auf|ab|aus|ein|um|mit|zurück|kennen|vor|weg|hin)?ge(?!burt|schwi|sund|rät|richt|halt)\\S{2,}(?:t|en)|(?:be|er|ver|ent)\\S{3,}(?:t|en)|\\S+iert)(?=$| du und)",
  ),
  future: phrase("wirst|wird|werdet|nächste[nsr]?"),
  resultative: phrase("^(?:ist|sind|bist|hast|hat) (?:\\S+ ){1,6}(?:fertig|erledigt|repariert|angekommen|da|versucht)"),
  asksHour: phrase("wie ?viel uhr|uhrzeit"),
  begins: phrase("fäng\\S+|beginn\\S+|start\\S+|los$|ab$|öffnet|fährt(?= \\S+ (?:zug|bus|bahn)$)"),
  ends: phrase(
    "hör\\S+ (?:\\S+ ){1,3}auf$|ende\\S*|vorbei|fertig|feierabend|komm\\S+ (?:\\S+ ){1,3}(?:an|zurück)$|lande\\S+|schließt",
  ),
  ongoing: phrase(
    "würde\\S*|könnte\\S*|soll\\S*|willst|möchtest|denkst|fühlst|brauchst|machst|liest|schaust|guckst|hörst|spielst|kochst",
  ),
  aboutSelf: phrase("^(?:\\S+ ){1,2}ich"),
  aboutUser: phrase("du|dir|dich|dein\\S*|ihr|euch"),
  userSubject: phrase("du|(?<=habt |seid )ihr"),
  userActs: phrase(
    "\\S+st du(?= deine[mnr]? )|du(?= (?:\\S+ ){0,4}(?:gesagt|erzählt|gegeben|geschenkt|geschrieben|gefragt|angerufen))",
  ),
  userReceives: phrase(
    "\\S+(?<!s)t (?:dir|dich)(?= deine? )|(?<!du (?:\\S+ )?)(?:dir|dich) (?:\\S+ ){0,3}(?:gesagt|erzählt|gegeben|geschenkt|geschrieben|gefragt|angerufen)",
  ),
  conjunction: new RegExp(` und (?=${WH} )`),
  negation: phrase("nicht|nie|kein\\S*"),
  pronoun: phrase(
    "er|sie|ihn|ihm|ihnen|seine?|ihre|(?<!(?:habt|seid|^\\S+t|^\\S+ \\S+t(?<!geht)) )ihr|(?<!(?:geht|gibt|gab) )(?<!(?:lief|läuft|war|ist) (?=es .*arbeit))es(?! (?:auf|in|bei|mit|an) )",
  ),
  personal: phrase("er|sie|ihn|ihm|ihr|seine?|ihre"),
  demonstrative: phrase("das(?= (?:für dich|an|so|genau)|$)|da|dort|da(?:mit|bei|von|für|zu|rüber|ran|rauf|nach)"),
  nounPhrase: phrase(
    "(?:[md]?eine?[nmr]?|unsere?[nm]?|der|die|das|dem|den) (?:(?:neue|kleine|große|alte|ältere|jüngere|beste|erste|zweite)[nrs]? )*(\\S+)",
    "g",
  ),
  decisive: list(
    "später wenigsten schlimmste vorher davor danach nach sonst andere anderes anderen mehr ohne gegen wir",
  ),
  light:
    list(`inzwischen mittlerweile momentan aktuell derzeit zurzeit ursprünglich normalerweise meistens meist bereits
    art sorte irgendwelche irgendein irgendetwas gehen geschafft können mögen neue kleine große letztlich tatsächlich
    bekommen gegangen selbst selber geworden gewesen beiden beide wegen machen überlegt vorhaben her hin los tut tun
    eigene kriegen eher lieber typ mensch trinker fan richtung ungefähr etwa konntest wolltest liebe arme bestimmte konkret erfolgreich planst vorhin jemals`),
  synonyms:
    groups(`anrufen angerufen erreicht anzurufen telefoniert telefonieren rufst, antworten gemeldet melden antwort zurückgeschrieben rückmeldung zurückgemeldet,
    sagen erzählen, reden sprechen gesprochen sprichst, kaufen besorgt holen, anfangen angefangen beginnen begonnen starten fängt fängst losgehen,
    fertig beendet abgeschlossen erledigt, wählen ausgesucht entschieden ausgewählt, buchen reserviert, job arbeit stelle,
    hund welpe hündin vierbeiner, katze kater kätzchen, mutter mama mutti, vater papa, oma großmutter, opa großvater,
    haustier tier, chef chefin vorgesetzter boss, arzt ärztin doktor, wohnung bude, urlaub ferien reise, prüfung klausur test examen,
    essen gericht speise isst gegessen, medikamente tabletten medizin pillen, lied song, präsentation vortrag referat,
    vorstellungsgespräch bewerbungsgespräch interview jobinterview, meeting besprechung, party feier, nehmen genommen eingenommen einnehmen nimmst,
    trinken getrunken, sehen gesehen schauen gucken siehst angeschaut, finden gefunden, schicken abgeschickt senden verschickt abgegeben eingereicht,
    schreiben geschrieben, lesen liest gelesen, fahren fährst fährt fliegen verreist, joggen laufen läufst gelaufen gejoggt, fahrrad rad, zug bahn,
    wehtun weh schmerzen, angst furcht, müde erschöpft, kommen kam ankommen angekommen eingetroffen geliefert, paket päckchen, aufhören aufgehört aufgegeben aufgeben aussteigen ausstieg, pendeln pendelst, bereit vorbereitet, reagieren reagiert reaktion aufgenommen, zufrieden glücklich, versuchen probieren ausprobiert,
    spaziergang spazieren, ergebnis resultat, mail email, aufstehen aufgestanden, kollege kollegin, erkältung schnupfen, wohnen leben, uni universität,
    schwer schwierig, entspannen abschalten, allergien allergie allergisch, nervös aufgeregt, reparieren repariert, sport training trainieren studio fitnessstudio,
    verkaufen verkauft, gewinnen gewonnen, verlieren verloren, absagen abgesagt verschoben, lernen büffeln, üben proben, putzen aufräumen aufgeräumt,
    kochen zubereitet, anziehen outfit ziehst tragen trägst, bringen gebracht mitgebracht mitbringen, helfen geholfen unterstützen, sorgen stress stresst belastet bedrückt,
    abgabe deadline frist, kurs unterricht, freundin partnerin, mitbewohner mitbewohnerin, laptop rechner computer, handy smartphone, auto wagen,
    bewerben beworben bewerbung, entscheidung wahl, treffen getroffen triffst, bleiben geblieben, umziehen umzug umgezogen, kündigen gekündigt,
    schenken geschenk geschenkt, entspannen abzuschalten runterkommen runterzukommen erholen, verein mannschaft team, öffnen aufgemacht, schließen zugemacht`),
  vague: list(
    "passiert fühlen denken meinen sagen erzählen reden wissen brauchen helfen klingen machen sonst mehr weiter okay bereit plan lust",
  ),
  beings:
    list(`mutter vater schwester bruder oma opa tante onkel cousine sohn tochter frau mann freund partner chef kollege
    nachbar hund katze arzt zahnarzt vermieter eltern nichte neffe enkel enkelin baby mitbewohner lehrer trainer pferd`),
  routines:
    list(`tag morgen vormittag nachmittag abend nacht woche wochenende arbeit schicht schule uni kurs training sport lauf spaziergang frühstück
    mittagessen abendessen essen meeting spiel schlaf wetter verkehr laune zeit sitzung therapie yoga probe fahrt feierabend`),
  lasting:
    phrase(`^was machst du (?:um|wenn)|^wie (?:entspannst|trinkst) du|^(?:bist du eher|\\S+ du lieber)|^woher kenn\\S+|^mit wem (?:wohnst|lebst)|^welche[nms]? \\S+ (?:spielst|sprichst|fährst|unterrichtest) du|^(?:bei|für) welche[rn]? (?:firma|unternehmen)|^wo (?:findet|ist) die (?:hochzeit|trauung|beerdigung|konferenz)|jemals|je|aufgewachsen|als kind|kindheit|geboren|verheiratet|allergisch|allergien|vegetarier\\S*|vegan|sprachen?|instrumente?|rasse|nachname|wie groß bist|kennen ?gelernt
    |wie viele (?:geschwister|brüder|schwestern|kinder|haustiere|katzen|hunde)|^wo (?:\\S+ ){1,4}(?:studiert|gelernt|schule)|^wo arbeite\\S+|^seit wann|^wie lange (?:wohnst|lebst|arbeitest|spielst|kennst|kennt|seid|hast|bist)
    |^(?:spielst|sprichst|rauchst|wohnst|lebst|treibst|sammelst) du|^(?:isst|trinkst) du (?!genug|et?was|was)\\S+$|^wie (?:kommst|fährst) du zu der (?:arbeit|schule|uni)
    |^(?:hast du|habt ihr) eine?n? (?!moment|minute|plan|idee|ahnung|termin|pause|erkältung)\\S+$|^wie bist du zu|was für eine?n? (?:hund|auto|katze)`),
  habitual: phrase(
    `^(?:welche[nmrs]?|was für (?:eine?n? )?|wie viele|wie oft) ?(?:\\S+ )?\\S+st du|^(?:in|an|bei|auf|für) welche[mnrs]? \\S+ \\S+st du|^kannst du \\S+en$
    |bevor du|früher|damals|als du (?:klein|jung)|vor (?:der|deiner) (?:rente|pension\\S*)|deine? erste[rs]?`,
  ),
  momentary: /\b(?:gerade|grad|inzwischen|mittlerweile|bisher|schon|noch(?! ?(?:ein)?mal))\b/i,
  measure: phrase("(?<=wie )(?:viele?|oft)"),
  passing: phrase(
    "heute|morgen|gestern|jetzt|gerade|grad|letzter zeit|woche|wochenende|abend|(?<!(?:dein\\S*|der|die|das) )neue\\S*|momentan|zurzeit|aktuell|inzwischen",
  ),
  parts: (form) => SPLIT.exec(form)?.slice(1).filter(Boolean) ?? [form],
  user: {
    repeatRequest:
      phrase(`frag(?:e|st)? (?:\\S+ ){0,4}(?:heute|danach|in \\S+|noch ?mal|noch einmal|später|morgen|nachher|wieder|erneut|nach$)|(?:noch ?mal|noch einmal|später) (?:\\S+ )?(?:fragen|sagen|bitte|stellen)|wiederhol(?:e|en|st)?|wie bitte|^(?:sorry )?(?:was|hä|bitte)$
      |was (?:hast|hattest) du (?:\\S+ ){0,2}(?:gefragt|gesagt)|(?:was|wie) war (?:\\S+ ){1,3}frage|was wolltest du (?:\\S+ )?wissen|wie meinst du|was meinst du damit|nicht (?:ganz )?(?:verstanden|mitbekommen|zugehört)|wo waren wir|stell (?:\\S+ ){1,3}noch ?mal`),
    drill: phrase("frag mich (?:\\S+ ){0,3}ab|abfragen|quiz|karteikarten|von vorne?|durchspielen|teste? mich"),
    change: phrase(
      "neue[nrs]?|nächste[nrs]?|noch eine?n?|zweite[nrs]?|umgezogen|ziehe um|gewechselt|gekündigt|geändert|adoptiert",
    ),
    introduces: phrase(
      "neue[nrs]?|andere[nrs]?|zweite[nrs]?|nächste[nrs]?|auch|außerdem|noch eine?n?|gekauft|bestellt|gebucht|(?:habe?|lese|schaue?|gucke?) (?:\\S+ ){0,2}eine?n?",
    ),
    looksBack: phrase("war|waren|hatte|\\S*ge\\S{2,}(?:t|en)$|fertig|vorbei|zurück|komme? (?:\\S+ )?(?:von|aus)"),
    name: /(?<=\b(?:mit|bei|von|und) )\p{Lu}\p{Ll}|^\p{Lu}\p{Ll}+ (?:hat|kommt|war|meint|sagt)\b/u,
    evasion: phrase(
      `lieber nicht|nicht (?:jetzt|sagen|darüber)|(?:sage?|verrate?|weiß) ich (?:\\S+ )?nicht|keine (?:ahnung|lust)|weiß nicht|später|andermal|anderes mal|lange geschichte|egal|moment|muss (?:\\S+ )?(?:los|weg)|geheim\\S*|^(?:übrigens|warte|boah|sorry|rate)|was anderes|anderes thema|themawechsel|gute nacht|tschüss|gute frage|geht dich nichts`,
    ),
    hesitation: /^(?:(?:o+h+|a+h+|ach|äh+m?|hm+|also|na ?ja|puh|ha(?:ha)*|lol|ehrlich gesagt)(?: |$))+/,
    pointsBack: phrase("^(?:er|sie|(?:der|die) (?:ist|heißt|war)|(?:es|das) (?:war|lief|wäre|sind)|war|lief)"),
    outcome: phrase(
      "bestanden|durchgefallen|gewonnen|verloren|geschafft|geklappt|gelaufen|zusage|absage|glaube?|kennengelernt",
    ),
    statements: [
      stating(`${THING} (?:ist|beginnt|geht|fährt) (?:erst |schon )?${WHEN}`, "Wann ist dein $1?"),
      stating(
        `(?:\\bhabe? ${WHEN}\\S*|${WHEN}\\S* habe? ich) (?:um \\S+ )?(?:mein|ein)(?:en?)? ([^\\s.,!]+)`,
        "Wann ist dein $1?",
      ),
      stating(`${THING} (?:lief|war|ist) (?:heute |gestern )?${VERDICT}(?: gelaufen|[.,!]|$)`, "Wie war dein $1?"),
      stating(`${THING} hat (?:mich )?\\d+ ?(?:€|Euro)? gekostet`, "Was hat das $1 gekostet?"),
      stating(`${VERDICT} geschlafen`, "Wie hast du geschlafen?"),
      stating("\\bzum (Frühstück|Mittagessen|Abendessen) (?:gab|hatte)", "Was gab es zum $1?"),
      [
        /\b(?:[Kk]oche? (?:ich )?heute Abend|[Hh]eute Abend (?:koche? ich|gibt(?:'?s| es))) \p{Lu}/u,
        "Was kochst du heute Abend?",
      ],
      [
        /\b(?:[Ii]m|in den) Urlaub (?:\S+ ){0,3}nach \p{Lu}|nach \p{Lu}\S+ in den Urlaub/u,
        "Wohin fährst du in den Urlaub?",
      ],
      [/\b[Ll]ese? (?:ich )?(?:gerade|grad|zurzeit) ["\p{Lu}]/u, "Was liest du?"],
      stating(
        "\\bspiele? (?:\\S+ ){0,3}(?:Klavier|Gitarre|Geige|Cello|Schlagzeug|Flöte|Bass|Saxofon|Trompete)",
        "Welches Instrument spielst du?",
      ),
      [/\bbin (?:\S+ ){0,4}nach \p{Lu}\S+ gezogen/u, "Wo wohnst du?"],
      stating(
        `\\barbeite (?:\\S+ ){0,4}als |\\bmein(?:em)? Job als |${I_AM} (?:\\S+ ){0,2}(?:${TRADE}\\b|von Beruf)|^als ${TRADE} `,
        "Was machst du beruflich?",
      ),
      stating("\\barbeite (?:ich )?bei ", "Wo arbeitest du?"),
      [/(?:(?:[Ww]ohne|[Ll]ebe|[Ww]ir wohnen|[Ww]ir leben) (?:\S+ ){0,4}?in|[Hh]ier in) \p{Lu}/u, "Wo wohnst du?"],
      [
        /(?:[Kk]omme|[Ss]tamme) (?:ich |ursprünglich |eigentlich )*aus \p{Lu}|\b[Bb]in (?:ich )?in \p{Lu}\S+ aufgewachsen/u,
        "Woher kommst du?",
      ],
      stating(
        `${I_AM} (?:\\S+ ){0,2}?(?<!(?:um|ab|bis|gegen|auf|bei|seite) )[1-9]\\d(?= Jahre alt| geworden| und\\b|[.,!]|$)`,
        "Wie alt bist du?",
      ),
      stating(
        "\\bmein Geburtstag ist (?:am|im) |\\bhabe? (?:am|im) (?:\\S+ ){1,2}Geburtstag",
        "Wann hast du Geburtstag?",
      ),
      [/\b[Ss]tudiere (?:ich )?\p{Lu}/u, "Was studierst du?"],
      stating(`${I_AM} (?:\\S+ ){0,3}allergisch`, "Hast du Allergien?"),
      stating("\\bmeine? (?:absolute[rs]? )?(Lieblings\\S+) ist", "Was ist dein $1?"),
      stating("\\bich heiße |\\bmein Name ist ", "Wie heißt du?"),
      stating(`${I_HAVE} (?:Bruder|Brüder|Schwester)|${I_AM} Einzelkind`, "Hast du Geschwister?"),
      stating(`${I_HAVE} (?:Hunde?|Hündin|Katzen?|Kater|Kaninchen|Hamster)\\b`, "Hast du Haustiere?"),
      stating(`${I_HAVE} (Hund|Katze)[en]?\\b`, "Hast du eine $1?"),
      stating(`${I_HAVE} (?:Sohn|Söhne|Tochter|Töchter|Kind|Kinder)\\b`, "Hast du Kinder?"),
      // After an object, a capital may be the next noun: "meinem Hund Futter geben".
      [new RegExp(`(?:^|mit |und )${MY}${KIN} (?:\\p{Lu}\\p{Ll}|heißt )`, "u"), "Wie heißt dein $1?"],
      stating(`${KIN},? (?:namens|(?:der|die|er|sie) heißt) `, "Wie heißt dein $1?"),
      stating(`${MY}${KIN}(?: \\S+)? (?:wohnt|lebt) in `, "Wo wohnt dein $1?"),
      stating(`${MY}${KIN}(?: \\S+)? (?:arbeitet als|ist ${TRADE})`, "Was macht dein $1 beruflich?"),
      stating(`${MY}${KIN}(?: \\S+)? ist \\d\\d?(?= Jahre| geworden|[.,!]|$)`, "Wie alt ist dein $1?"),
    ],
    unreal: /\b(?:wenn|falls|wünschte|angenommen|früher|würde|wäre|hätte|geträumt|nie|nicht)\b/i,
    yesOrNo: phrase("^(?:\\S+ )?(?:ja|jep|jo|nein|nee|nö|klar|nie|keine|leider|natürlich|nur)|^(?:eine?n?|zwei|drei)"),
    selfDescription: phrase(
      "^(?:\\S+ )?(?:ich|wir) (?!(?:bin|sind|habe?|war|muss|kann|will|brauche?|glaube?|hasse|komme?)(?: |$))\\S+",
    ),
    fullClause: phrase(
      "ist|sind|war|bin|hat|habe?|hast|ich|du|es|mein\\S*|kannst|lol|haha|hm+|ok|okay|hi|hey|guck|schau|so",
    ),
  },
};
