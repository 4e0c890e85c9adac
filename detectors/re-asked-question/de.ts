import { phrase } from "../text/form-patterns.js";
import { GERMAN, groups, list } from "../text/vocabulary.js";
import { type Frame, fact, type Language } from "./language.js";

const WH = "(?:was|wie|wo|wann|wer|wen|wem|wessen|warum|wieso|weshalb|welche[rsnm]?|wo(?:her|hin|mit|für|von|rüber|rauf|ran|rum|vor|zu)|wieviele?)";
const SOME = "(?:\\S+ ){1,4}?";
const ANY = "(?:\\S+ ){0,5}?";
const WHO = "(?:du|er|sie|ihr|dein\\S* \\S+)";
const PLACE = "(?:wo|in welche[rm] (?:stadt|ort|gegend|ecke))";
const AHEAD = "(?:wochenende|morgen|abend|später|nachher|feiertage\\S*|\\S+tag|mittwoch)";
const MEAL = "(?:frühstück|mittag|abendessen|mittagessen|abendbrot)";
const NUMBER = phrase("\\S*\\d\\S*|\\S+(?:zig|ßig|zehn)|eins|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|jahren?|monaten?|seit");
const SOMEWHERE = phrase("wohne?|wohnt|lebe?|lebt|aus|aufgewachsen|geboren|gezogen|bin in|nähe");

const FRAMES: Frame[] = [
  fact(
    "job",
    `was(?= (?:machst|macht|tust|bist|ist) ${SOME}(?:beruflich|von beruf))|(?:als was|was)(?= arbeite(?:st|t) )|was(?= ist dein (?:beruf|job)$)|(?:welche[nm]|was für eine[nm]?|in welchem|welcher) (?:beruf|job|arbeit)|(?:womit|wie)(?= verdien\\S+ ${SOME}(?:geld|brötchen|lebensunterhalt))`,
    phrase("bin(?! (?:gerade|grad|müde|so|gleich|noch)(?: |$))|arbeite|arbeitet|job|beruf|unterrichte|als"),
  ),
  fact("origin", `woher(?= (?:komm|stamm)\\S+)|wo(?= komm\\S+ ${SOME}her)|${PLACE}(?= ${SOME}(?:aufgewachsen|groß geworden))|aus welche[rm] (?:stadt|ort|gegend|ecke)|(?:was|wo) ist deine heimat(?:stadt)?`, SOMEWHERE),
  fact("home", `${PLACE}(?= (?:wohn|leb)(?:st|t|en) )|${PLACE}(?= (?:bist|ist) ${SOME}(?:zu hause|zuhause|daheim)$)|was ist dein wohnort`, SOMEWHERE),
  fact("birthday", `(?:wann|an welchem tag)(?= ${SOME}(?:geburtstag|geboren)$)`, phrase(`${NUMBER.source}|geburtstag`)),
  { ...fact("age", `wie alt|welches alter|was(?= ist ${SOME}alter$)`, NUMBER), complete: false },
  { ...fact("name", `wie(?= (?:heißt|heisst|heißen|hieß|nennst|nennt) )|(?:wie|was)(?= (?:ist|war|lautet) ${SOME}name(?: |$))|(?:auf )?welchen namen|hat(?= ${SOME}einen namen)|wie(?= ${SOME}(?:genannt|nennen|getauft)$)`, phrase("heißt|heiße|heißen|name|nenne?")), complete: false },
  fact("hobby", `(?:was|wie|womit)(?= ${SOME}freizeit)|(?:was sind deine|welche|was für|was hast du für|^hast du(?: irgendwelche| ein)?) hobb(?:ys?|ies)`, phrase("gerne?|spiele?|gehe?|lese|mache?|meistens|liebe")),
  fact("study", `(?:was|welches fach)(?= studierst| hast du studiert)|was ist dein (?:studienfach|studiengang)|welchen studiengang`, phrase("studiere?|studiert|studium")),
  { ...fact("favourite", `(?:was|welche[rsnm]?|wer|wie)(?= ${ANY}(?:lieblings|an dem (?:liebsten|meisten|besten)))|^hast du eine?n?(?= lieblings)`, phrase("lieblings\\S*|liebe|mag|liebsten|eindeutig|wohl|definitiv")), complete: false },
  fact("allergies", "^(?:bist du (?:(?:gegen|auf) \\S*(?:was|etwas) allergisch|allergisch (?:gegen|auf) \\S*was)|hast du (?:irgendwelche )?allergien)$"),
  { ...fact("breed", "(?:welche|was für eine) rasse|was für eine?n?(?= (?:hund|katze) )"), complete: false },
  { name: "duration", timeless: true, pattern: phrase("wie lange?|seit wann|seit wie vielen jahren|wie viele jahre"), answer: NUMBER },
  { name: "sleep", timeless: true, complete: true, pattern: phrase(`^wie(?= ha\\S+ ${SOME}geschlafen)|^wie war (?:deine|die) nacht|^(?:hast|konntest) du(?= ${ANY}(?:gut|genug|etwas|schön) (?:ge)?schlafen)|^gut(?= geschlafen)|^hattest du eine (?:gute|ruhige|erholsame) nacht`) },
  { name: "plans", timeless: true, complete: true, pattern: phrase(`^(?:was hast|hast) du(?= ${ANY}(?:vor|geplant|pläne)(?: für| an|$))|^(?:was sind deine|wie sehen deine|welche|irgendwelche|gibt es) pläne|^pläne|^was (?:ist der plan|planst du)|^(?:was steht|steht)(?= ${ANY}(?:an|programm|plan)$)|^(?:was machst|was unternimmst|was treibst|unternimmst) du(?= ${ANY}${AHEAD}$)`) },
  { name: "doing", complete: true, pattern: phrase(`^was (?:machst|treibst|tust) du(?! (?:mit|gegen|wenn)(?: |$))|^was hast du(?= (?:heute |gestern |an dem \\S+ |alles |den ganzen tag )*(?:gemacht|getrieben|unternommen|angestellt))`) },
  { name: "mind", timeless: true, complete: true, pattern: phrase("was geht dir durch den kopf|was beschäftigt dich|woran denkst du") },
  { name: "trouble", timeless: true, complete: true, pattern: phrase("was (?:bedrückt|belastet) dich|was liegt dir auf dem herzen|was macht dir (?:sorgen|zu schaffen)|was ist los$") },
  { name: "eaten", timeless: true, complete: true, pattern: phrase(`^(?:hast du|heute|etwas)(?= (?:(?:heute|was|etwas|zu|abend|mittag|ordentliches|richtiges) )*gegessen$)|^(?:was )?gegessen`) },
  { name: "meal", complete: true, pattern: phrase(`^was(?= (?:gibt es|gab es|isst du|kochst du|hast du|hattest du|machst du) ${ANY}(?:${MEAL}|zu essen|gegessen|gefrühstückt))|^was(?= (?:isst|kochst) du (?:\\S+ )?(?:heute|morgen))`) },
  { name: "nervous", timeless: true, pattern: phrase(`^bist du(?= ${ANY}(?:nervös|aufgeregt))|^(?:nervös|aufgeregt)|^hast du (?:lampenfieber|bammel)`) },
  { name: "opinion", timeless: true, pattern: phrase("^was (?:hältst|denkst) du(?= (?:von|über))|^wie findest du|(?:was|wie) ist deine meinung") },
  { name: "wellbeing", timeless: true, complete: true, pattern: phrase("^(?:wie geht es(?: dir)?|wie fühlst du dich|wie läuft es(?: bei dir)?|geht es dir gut|(?:ist )?alles (?:gut|klar|okay|ok|in ordnung) bei dir)(?= (?:heute|jetzt|inzwischen)|$)") },
  { name: "better", timeless: true, complete: true, pattern: phrase("^(?:geht es(?: dir)?|fühlst du dich) (?:wieder |etwas |ein bisschen |heute )*besser") },
  { name: "how", pattern: phrase(`^wie(?= (?:war|waren|lief|liefen|läuft|ist|sind|verlief|geht) )|^wie(?= hat ${SOME}(?:gefallen|geklappt))|^wie fandest du|^was (?:macht|machen)(?= (?:deine?|die|der|das) (?:\\S*schmerzen|kopf|rücken|knie|erkältung|arbeit|studium|fuß|hals)$)|^(?:ist|sind|war|lief|läuft)(?= ${SOME}(?:gut|okay|ok|besser)(?: gelaufen| verlaufen)?$)|^hattest du eine?n? (?:guten?|schöne[ns]?|gutes)|^geht es(?= ${SOME}(?:besser|gut)$)|^hat dir(?= ${SOME}gefallen)|^(?:wie )?gefällt (?:es )?dir`) },
  { name: "have", lasting: true, timeless: true, pattern: phrase("^(?:hast du|habt ihr|besitzt du|gibt es)(?= (?:\\S+ ){0,3}(?:geschwister|haustiere?|tiere?|kinder|hund|katze|auto|partner|partnerin|freundin|allergien|tattoos?|bruder|brüder|schwestern?|führerschein)(?: zu hause| daheim)?$)") },
  { name: "like", lasting: true, pattern: phrase("^(?:magst du|stehst du auf|bist du (?:ein )?fan von)(?! (?:mir|darüber|davon|reden|erzählen)(?: |$))") },
  { name: "taste", lasting: true, pattern: phrase("^(?:welche|was für)(?: art(?: von)?)?(?= (?:musik|filme|bücher|serien|spiele|genres?|\\S+(?= magst)) (?:magst|hörst|liest|schaust|guckst|gefällt|gefallen) )|^was(?= (?:hörst|liest|schaust|magst) du für)") },
];

const SPLIT = /^(lieblings|arbeits|urlaubs|wochenend|geburtstags|zahnarzt|arzt)(.{3,})$/;

export const de: Language = {
  vocabulary: GERMAN,
  leadIn: /^(?:(?:und|aber|also|na|oh|ach|hey|hi|okay|ok|übrigens|jetzt|nun|hm+|apropos|sag|erzähle?|verrate?|mir|darf ich fragen|weißt du(?=$| w)|hast du dich entschieden$)(?: |$))+/,
  interrogative: phrase(`^(?:(?:in|an|aus|für|seit|mit|auf|zu|um|als|bei|von|über) )?${WH}|^\\S+(?:st|ßt|t) (?:du|ihr|es|dir|dich|dein\\S*|er|sie|das|der|die|sich)|^(?:ist|sind|war|waren|hat|haben|kam|lief|gab|kann|soll|darf|wird|wollen|sollen)|^irgendwelche`),
  tag: phrase("^(?:oder(?: nicht| etwa nicht| was)?|nicht(?: wahr)?|eine|gell|gelle|wa|ja|nein|okay|ok|stimmt(?:s| es| das)?|richtig|hm+|was|weißt du|verstehst du|(?:findest|meinst) du nicht(?: auch)?|echt|wirklich|versprochen|abgemacht|einverstanden)$"),
  rhetorical: phrase(`^(?:rate|weißt du was$|wer (?:weiß|hätte das|kennt das nicht)|warum (?:auch )?nicht$|was soll ich sagen|ist das nicht|wie (?:cool|toll|süß) ist das|was wäre wenn|kannst du dir das vorstellen)|(?:ich|er|sie) fragte|ich (?:(?!nie|nicht)\\S+ ){0,4}gefragt|meine frage`),
  prompt: phrase(`^(?:und |also )?(?:sag|erzähle?|verrate?) (?:mir |mal |doch )*${WH}`),
  unmarked: phrase(`^${WH} (?:\\S+ ){1,2}(?:du|dir|dein\\S*)|^(?:hast|bist|warst) du|^wie (?:war|lief|läuft)`),
  particles: phrase("gerne?|inzwischen|mittlerweile|ursprünglich|denn|eigentlich|überhaupt|noch ?mal|mal|so|schon|noch|genau|nun|gerade|grad|wohl|eigtl|gleich|bisher|bis jetzt|endlich|übrigens|auch|doch", "g"),
  questionWords: {
    why: phrase("warum|wieso|weshalb|wofür|wozu|aus welchem grund|wie kommt es"),
    when: phrase("^(?:wann|um wie ?viel uhr|um welche (?:uhr)?zeit|an welchem tag)"),
    "how many": phrase("wie ?viele?"),
    "how often": phrase("wie (?:oft|häufig)"),
    where: phrase("^(?:wo|wohin)"),
    whence: phrase("^woher"),
    who: phrase("^(?:\\S+ )?(?:wer|wen|wem|wessen)"),
    "with what": phrase("^womit|^mit (?:was|welche[mr])"),
    what: phrase("^(?:in |an |für |mit |auf |zu |über |von )?(?:was|welche[rsnm]?)|^wo(?:von|rüber|rauf|ran|rum|vor)"),
    how: phrase("^wie"),
  },
  frames: FRAMES,
  implied: {
    job: list("machen beruflich beruf job arbeiten verdienen verdienst geld brötchen lebensunterhalt ausüben übst nachgehen"),
    origin: list("kommen stammen her aufgewachsen groß geworden"),
    home: list("wohnen leben hause zuhause daheim"),
    birthday: list("geburtstag geboren feiern feierst"),
    age: list("alter"),
    name: list("heißen heißt hieß name nennen genannt lautet getauft hören gegeben"),
    hobby: list("freizeit machen verbringen liebsten"),
    study: list("studieren studierst"),
    favourite: list("lieblings liebsten meisten besten mögen gefällt heißt absoluter schauen hören"),
    sleep: list("schlafen nacht gut genug letzte"),
    plans: list("plan geplant programm schönes besonderes"),
    doing: list("machen getrieben unternommen angestellt tag ganzen schönes"),
    eaten: list("gegessen ordentliches richtiges"),
    meal: list("abendessen essen gegessen kochen gab machen leckeres"),
    nervous: list("nervös"),
    why: list("grund"),
    how: list("laufen läuft lief liefen gelaufen verlaufen verlief gefallen geklappt gut okay ok besser"),
    taste: list("mögen hören lesen schauen gefällt gefallen"),
    duration: list("jahr"),
    when: list("anfangen fahren findet statt"),
  },
  entailed: groups(`buch lesen, musik hören, serie sehen, film sehen, essen kochen, sprache sprechen beherrschst, geschenk kaufen schenken,
    urlaub fahren verbringen, medikamente nehmen gedacht, wasser trinken genug, kaffee trinken lieber, tee trinken lieber, koffer packen,
    termin ausgemacht vereinbart buchen, instrument spielen, spiel spielen, uni studieren, farbe streichen, geburtstag feiern,
    sport treiben, arbeit tag, auto fahren, arzt termin, zahnarzt termin, kommen gut, konzert kommen, party kommen, pflanzen gießen gegossen`),
  phrases: (
    [
      ["brüder (?:oder|und) schwestern|schwestern (?:oder|und) brüder", "geschwister"],
      ["(?:zu hause|daheim)$|zur zeit|zu der zeit|in dem moment|an dem ende|aller zeiten|dazu gekommen|es geschafft|wenn ich fragen darf", ""],
      ["(?<=von (?:\\S+ ){1,2})gehört|(?:neuigkeiten|neues|nachricht) von", "antworten"],
      ["nach hause|heim", "hause"],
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
  past: phrase("war|warst|waren|hattest|hatte|lief|liefen|verlief|gab|kam|ging|fandest|konntest|meinte|sagte|(?:hast|hat|habt|haben|bist|ist|seid|sind) (?:\\S+ ){0,8}(?:(?:an|auf|ab|aus|ein|um|mit|zurück|kennen|vor|weg|hin)?ge(?!burt|schwi|sund|rät|richt|halt)\\S{2,}(?:t|en)|(?:be|er|ver|ent)\\S{3,}(?:t|en)|\\S+iert)(?=$| du und)"),
  future: phrase("wirst|wird|werdet|nächste[nsr]?"),
  aboutSelf: phrase("^(?:\\S+ ){1,2}ich"),
  aboutUser: phrase("du|dir|dich|dein\\S*|ihr|euch"),
  userActs: phrase("du(?= (?:\\S+ ){0,4}(?:gesagt|erzählt|gegeben|geschenkt|geschrieben|gefragt|angerufen))"),
  userReceives: phrase("(?<!du (?:\\S+ )?)(?:dir|dich) (?:\\S+ ){0,3}(?:gesagt|erzählt|gegeben|geschenkt|geschrieben|gefragt|angerufen)"),
  conjunction: new RegExp(` und (?=${WH} )`),
  negation: phrase("nicht|nie|kein\\S*"),
  pronoun: phrase("er|sie|ihn|ihm|ihnen|seine?|ihre|(?<!(?:habt|seid) )ihr|(?<!(?:geht|gibt|gab) )(?<!(?:lief|läuft|war|ist) (?=es .*arbeit))es(?! (?:auf|in|bei|mit|an) )"),
  demonstrative: phrase("das(?= (?:für dich|an|so|genau)|$)|da|dort|da(?:mit|bei|von|für|zu|rüber|ran|rauf|nach)"),
  nounPhrase: phrase("(?:[md]?eine?[nmr]?|unsere?[nm]?|der|die|das|dem|den) (?:(?:neue|kleine|große|alte|ältere|jüngere|beste|erste|zweite)[nrs]? )*(\\S+)", "g"),
  decisive: list("vorher davor danach nach sonst andere anderes anderen mehr ohne gegen wir"),
  light: list(`inzwischen mittlerweile momentan aktuell derzeit zurzeit ursprünglich normalerweise meistens meist bereits
    art sorte irgendwelche irgendein irgendetwas gehen geschafft können mögen neue kleine große letztlich tatsächlich
    bekommen geworden gewesen beiden beide wegen machen überlegt vorhaben her hin los tut tun`),
  synonyms: groups(`anrufen angerufen anzurufen telefoniert telefonieren rufst, antworten gemeldet melden antwort zurückgeschrieben rückmeldung zurückgemeldet,
    sagen erzählen, reden sprechen gesprochen sprichst, kaufen besorgt holen, anfangen angefangen beginnen begonnen starten fängt fängst losgehen,
    fertig beendet abgeschlossen erledigt, wählen ausgesucht entschieden ausgewählt, buchen reserviert, job arbeit stelle,
    hund welpe hündin vierbeiner, katze kater kätzchen, mutter mama mutti, vater papa, oma großmutter, opa großvater,
    haustier tier, chef chefin vorgesetzter boss, arzt ärztin doktor, wohnung bude, urlaub ferien reise, prüfung klausur test examen,
    essen gericht speise isst gegessen, medikamente tabletten medizin pillen, lied song, präsentation vortrag referat,
    vorstellungsgespräch bewerbungsgespräch interview jobinterview, meeting besprechung, party feier, nehmen genommen eingenommen nimmst,
    trinken getrunken, sehen gesehen schauen gucken siehst angeschaut, finden gefunden, schicken abgeschickt senden verschickt abgegeben eingereicht,
    schreiben geschrieben, lesen liest gelesen, fahren fährst fährt fliegen reisen verreist, joggen laufen läufst, fahrrad rad,
    wehtun weh schmerzen, angst furcht, müde erschöpft, kommen kam ankommen angekommen eingetroffen geliefert, paket päckchen, aufhören aufgehört aufgegeben,
    spaziergang spazieren, ergebnis resultat, mail email, aufstehen aufgestanden, kollege kollegin, erkältung schnupfen, wohnen leben, uni universität,
    schwer schwierig, entspannen abschalten, allergien allergie allergisch, nervös aufgeregt, reparieren repariert, sport training trainieren`),
  vague: list("passiert fühlen denken meinen sagen erzählen reden wissen brauchen helfen klingen machen sonst mehr weiter okay bereit plan lust"),
  beings: list(`mutter vater schwester bruder oma opa tante onkel cousine sohn tochter frau mann freund partner chef kollege
    nachbar hund katze arzt zahnarzt vermieter eltern`),
  lasting: phrase(`jemals|je|aufgewachsen|als kind|kindheit|geboren|verheiratet|allergisch|allergien|vegetarier\\S*|vegan|sprachen?|instrumente?|rasse|nachname|wie groß bist|kennen ?gelernt
    |wie viele (?:geschwister|brüder|schwestern|kinder|haustiere|katzen|hunde)|^wo (?:\\S+ ){1,4}(?:studiert|gelernt|schule)|^wo arbeite\\S+|^seit wann|^wie lange (?:wohnst|lebst|arbeitest|spielst|kennst|kennt|seid|hast|bist)
    |^(?:spielst|sprichst|rauchst|wohnst|lebst) du|^wie bist du zu|was für eine?n? (?:hund|auto|katze)`),
  passing: phrase("heute|morgen|gestern|jetzt|gerade|grad|letzter zeit|woche|wochenende|abend|neue\\S*|momentan|zurzeit|aktuell|inzwischen"),
  parts: (form) => SPLIT.exec(form)?.slice(1) ?? [form],
  user: {
    repeatRequest: phrase(`frag(?:e|st)? (?:\\S+ ){0,4}(?:heute|danach|in \\S+|noch ?mal|noch einmal|später|morgen|nachher|wieder|erneut|nach$)|(?:noch ?mal|noch einmal|später) (?:\\S+ )?(?:fragen|sagen|bitte|stellen)|wiederhol(?:e|en|st)?|wie bitte|^(?:sorry )?(?:was|hä|bitte)$
      |was (?:hast|hattest) du (?:\\S+ ){0,2}(?:gefragt|gesagt)|(?:was|wie) war (?:\\S+ ){1,3}frage|was wolltest du (?:\\S+ )?wissen|wie meinst du|was meinst du damit|nicht (?:ganz )?(?:verstanden|mitbekommen|zugehört)|wo waren wir|stell (?:\\S+ ){1,3}noch ?mal`),
    drill: phrase("frag mich (?:\\S+ ){0,3}ab|abfragen|quiz|karteikarten|von vorne?|durchspielen|teste? mich"),
    change: phrase("neue[nrs]?|noch eine?n?|zweite[nrs]?|umgezogen|ziehe um|gewechselt|gekündigt|geändert|adoptiert"),
    evasion: phrase(`lieber nicht|nicht (?:jetzt|sagen|darüber)|(?:sage?|verrate?|weiß) ich (?:\\S+ )?nicht|keine (?:ahnung|lust)|weiß nicht|später|andermal|anderes mal|lange geschichte|egal|moment|muss (?:\\S+ )?(?:los|weg)|geheim\\S*|^(?:übrigens|warte|boah|sorry|rate)|was anderes|anderes thema|themawechsel|gute nacht|tschüss|gute frage|geht dich nichts`),
    yesOrNo: phrase("^(?:\\S+ )?(?:ja|jep|jo|nein|nee|nö|klar|nie|keine|leider|natürlich|nur)"),
    selfDescription: phrase("^(?:\\S+ )?(?:ich|wir) (?!(?:bin|sind|habe?|war|muss|kann|will|brauche?|glaube?|hasse|komme?)(?: |$))\\S+"),
    fullClause: phrase("ist|sind|war|bin|hat|habe?|hast|ich|du|es|mein\\S*|kannst|lol|haha|hm+|ok|okay|hi|hey|guck|schau|so"),
  },
};
