import { informal } from "../text/formal-address.js";
import { GERMAN } from "../text/vocabulary.js";
import { type Language, starting } from "./language.js";

// The group captures, or V8 would copy its code for each repeat.
const VERY =
  "((?:so|echt|wirklich|sehr|total|völlig|vollkommen|absolut|ganz|voll|ja|aber|doch|auch|gut|nur|zu|immer|jederzeit|gerne?|noch|richtig|ziemlich|bestimmt|sicher|gerade|eine?) ){0,3}";
const FEW = "(?:\\S+ ){0,3}";
const HARD = `(?:hart|schwer|heftig|bitter|unfair|anstrengend|frustrierend|stressig|viel|verständlich|nachvollziehbar|normal
  |menge|belastend|schlimm|mies|ärgerlich|menschlich|berechtigt|zermürbend|blöd|doof|zumutung|schmerzhaft|traurig|ungerecht|enttäuschend|kräftezehrend|nervig|verletzend|furchtbar|übel)`;

export const de: Language = {
  vocabulary: GERMAN,
  informal,
  greeting:
    starting(`he+y+|hi+|hej|hallo+|hallöchen|halli ?hallo|huhu|moin|moinsen|servus|mahlzeit|ahoi|tach|grüezi|grüß (?:dich|gott)|sei gegrüßt|na du|na$
    |(?:einen )?(?:(?:wunder)?schönen )?guten (?:morgen|tag|abend)|(?:morgen|n?abend)(?= \\S+$|$)|(?:herzlich )?willkommen|da bist du
    |(?:wie )?schön (?:dich zu (?:sehen|lesen)|von dir zu|dass du (?:wieder )?(?:da bist|dich meldest))`),
  interjection:
    starting(`o+h+a?(?: (?:nein|je|wow|mann|man|(?:mein )?gott|weh))?|ach+(?: (?:je|so|mensch|nein|herrje|du meine güte))?|a+h+a?|a+w+|oje|ohje
    |wo+w+|boah?|pu+h+|u+ff+|ui+|huch|hach|autsch|aua|juhu+|hurra|yay|omg|h+m+|m{2,}h?|(?:ha|he|hi){2,}h?|ha|lol|mensch|herrje|krass|wahnsinn|mist|ups|hoppla|oho|donnerwetter`),
  softInterjection: starting("o+h+|a+h+|ach+"),
  connective: starting("also|und|aber|na ja|naja|na|tja|nun|ok|okay|übrigens|ehrlich|bitte|dann|sag mal|ja"),
  question: starting(
    `(?:was|wie|warum|wieso|wo|wann) \\S+st du|wie (?:geht es|war dein\\S*|läuft)|(?:hast|bist|warst|magst|willst|möchtest) du|(?:du|bei dir)$`,
  ),
  yes: starting("ja|jep|jo|klar|na klar|natürlich|sicher"),
  families: {
    farewell:
      starting(`tschüss?\\S*|ciao|tschau|ade|gute nacht|nachti?$|schlaf (?:gut|schön)|träum (?:was|schön|süß)|süße träume|mach(?:s| es) gut|leb wohl
      |alles liebe|(?:liebe|viele) grüße|fühl dich (?:gedrückt|umarmt)|bis (?:ganz )?(?:bald|später|morgen|dann|denn|nachher|gleich|demnächst|die tage|heute abend|zu dem nächsten|nächste\\S*|\\S+tag|mittwoch)(?=(?: \\S+){0,2}$)|pass (?:gut )?auf dich auf|auf wieder\\S+
      |(?:(?:hab|ich wünsche? dir|dir) )?(?:noch )?(?:einen |ein |eine )?(?:schöne[ns]?|ruhige[ns]?|erholsame[ns]?|entspannte[ns]?) (?:tag|abend|feierabend|wochenende|nacht)
      |genieße? (?:noch )?(?:den|deinen|das|dein) (?:tag|abend|feierabend|wochenende|rest)|(?:ruh|erhol) dich (?:gut|aus|schön)|gehab dich|adieu|baba|pfiat|hab (?:noch )?einen (?:guten|tollen)|komm gut|fahr vorsichtig|gute (?:fahrt|reise)|wir (?:hören|sehen|lesen|sprechen|schreiben) uns|man liest sich|lass es dir gut gehen|mal gute nacht`),
    memory:
      starting(`ich erinnere? mich|erinnerst du dich|weißt du noch|ich weiß noch|${FEW}erinnert mich|mir (?:fällt|fiel|ist) ${FEW}(?:ein|eingefallen)|da fällt mir ein
      |(?:du (?:hast|hattest)|(?:\\S+ ){1,3}(?:hast|hattest) du|hattest du nicht) (?:\\S+ ){0,8}(?:erzählt|erwähnt|gesagt|geschrieben|gemeint|geschwärmt|verraten|berichtet|anvertraut|beschrieben|gesprochen|angekündigt|versprochen)|wolltest du nicht|du wolltest (?:doch|ja)|wie du ${FEW}(?:gesagt|erzählt|erwähnt|meintest)|wir (?:hatten|haben) ${FEW}(?:neulich|letztens|gestern|damals)
      |(?:du |${FEW})(?:meintest|sagtest|erwähntest|erzähltest)|(?:das |bei dem )?letzten?s? mal|damals|(?:letzte\\S* \\S+|neulich|letztens|gestern|vorhin) \\S+ (?:du|wir|es dir)
      |ich (?:musste|muss|habe?|denke?) (?:\\S+ ){0,4}(?:daran|an (?:unser|dein)\\S*|zurück|in dem kopf)|(?:da |dabei )?muss(?:te)? ich (?:\\S+ ){0,2}an (?:dein|unser)\\S*|(?:ist|war) das nicht (?:der|die|das)|ich habe? nicht vergessen
      |(?:neulich|letztens|vor (?:\\S+ ){1,2}(?:tagen|wochen|monaten)|letzte[nrs]? \\S+) (?:\\S+ ){1,4}(?:du|dir|wir|dein\\S*)|als (?:wir|du) (?:zuletzt|neulich|letztes|das letzte|damals)|ich habe? ${FEW}in dem ohr|(?:\\S+ ){1,7}in (?:dem (?:kopf|gedächtnis)|erinnerung) geblieben`),
    apology:
      starting(`(?:(?:es|das) )?tut mir ${VERY}(?:\\S+ )?leid|sorry|(?:ich )?entschuldig\\S*|verzeih\\S*|pardon|ich bedaue?re|mein fehler|meine schuld
      |das war mein\\S* (?:fehler|schuld)|ich (?:muss|möchte) mich entschuldigen|ich bitte um (?:entschuldigung|verzeihung)`),
    offer:
      starting(`ich bin ${VERY}(?:den ganzen \\S+ |heute |morgen )?(?:für dich )?(?:da|hier)(?=$| (?:für|wenn|falls|wann|um|und|egal) )|bin ${VERY}für dich da|(?:sag|gib) (?:mir )?(?:einfach |gerne? |ruhig |nur |kurz )*bescheid|melde? dich
      |lass (?:es )?mich (?:\\S+ )?(?:wissen|helfen)|soll ich|kann ich (?:dir|\\S+ für dich)|wie kann ich (?:dir )?helfen|(?:möchtest|willst) du dass ich
      |ich (?:kann|könnte) (?:dir(?! sagen)|gerne?)|ich (?:helfe?|höre?) dir|gerne? (?:helfe|kann|schicke|suche)|(?:wenn|falls|wann immer) du ${FEW}(?:magst|willst|möchtest|brauchst|wünschst|erlaubst|einverstanden bist)
      |(?:\\S+ ){0,5}(?:helfe?|unterstütze?|begleite?|stehe?) ich (?:dir|dich|gerne?|jederzeit|bereit)|(?:bei bedarf|auf wunsch|(?:wenn|falls) (?:es (?:dir )?hilft|nötig|gewünscht))|(?:\\S+ ){0,4}(?:kann|könnte) ich (?:dir|für dich|gerne?)
      |ich (?:(?!hätte|wäre|würde|mag|habe?|bin|war|denke|erinnere)\\S+) (?:dir (?:\\S+ ){0,4}gerne?|(?:es|das|ihn|sie|dich) (?:dir |mir )?gerne? (?:an|durch|gegen|nach|heraus|raus|vor|auf)|gerne? (?:für dich|mit dir|noch))|ich (?:kann|könnte) (?:\\S+ ){0,4}(?:dich|dir)(?! (?:\\S+ ){0,3}(?:verstehen|nachfühlen|sagen))
      |ich (?:stehe? (?:dir )?${FEW}(?:bereit|zu der (?:seite|verfügung))|unterstütze dich|biete dir)|(?:wollen|sollen) wir (?:\\S+ ){0,4}(?:zusammen|gemeinsam)|(?:meldest|sagst|gibst|schreibst) du (?:dich|mir|${FEW}bescheid)(?! \\S+ (?:nicht|nie))|(?:ruf|frag|sprich) mich|komm ${FEW}(?:auf mich zu|zu mir)|zähl auf mich|(?:\\S+ ){1,4}bin ich ${VERY}(?:für dich )?(?:da|hier)$|sag ${FEW}was du brauchst|wir können ${FEW}(?:gerne?|zusammen|gemeinsam)|meine tür|ich bleibe? (?:${FEW}(?:nähe|erreichbar|bei dir)|hier|da)|schick mir|du kannst ${FEW}auf mich
      |du kannst (?:dich |mir |mich )?(?:jederzeit|immer)|sag mir (?:\\S+ )?(?:wie|was|wenn|ob) ich|(?:magst du|soll ich dir) dass|brauchst du (?:\\S+ )?hilfe|auf mich kannst du|ich habe? ${FEW}offenes ohr|ich bin ${VERY}nachricht entfernt|du weißt wo du mich|schreib mir|zögere nicht`),
    validation:
      starting(`(?:(?:das|es) )?(?:klingt|hört sich)|das (?:muss|musste) (?!(?:in|an|auf|unter|bei|der|die|mein\\S*) )(?:\\S+ ){1,5}(?:sein|wehtun|anfühlen|haben)|(?:das|es) (?:ist|war) ${VERY}${HARD}|wie ${HARD}$|(?:da|das) (?:wäre?|würde|hätte) (?:\\S+ )?jede[rmn]?|das darf|(?:das|so etwas|so was|sowas) (?:zehrt|zermürbt|schmerzt|belastet|schlaucht|nagt|kostet (?:\\S+ )?kraft)|das fühlt sich|(?:natürlich|klar) \\S+t (?:dich|dir|das)|das war ${VERY}nicht (?:leicht|einfach|fair)|ich sehe? wie (?:sehr|schwer|viel)
      |(?:ich (?:verstehe?|fühle? mit|höre? dich|kenne? das)|(?:das )?(?:verstehe?|kenne?|fühle?) ich|verstehe|das glaube? ich)
      |(?:ich kann|(?:das )?kann ich) (?:\\S+ ){0,4}(?:verstehen|nachvollziehen|nachfühlen|nachempfinden|vorstellen)|kein wunder|das würde (?:mich|jeden) (?:auch|genauso)|dass (?:\\S+ ){1,6}ist ${VERY}${HARD}|ich fühle? das|ich weiß wie (?:sich|das|es|du)|da darf man|(?:das|es) ist ${VERY}nicht (?:leicht|einfach|fair)|klar \\S+t (?:das|dich)|was für eine?n? ${HARD}\\S*|(?:das )?(?:tut|muss) (?:\\S+ )?weh|da wäre? ich auch|ist ${VERY}(?:verständlich|nachvollziehbar)|${VERY}(?:verständlich|nachvollziehbar)
      |(?:das )?(?:ergibt|macht) ${VERY}sinn|deine? \\S+ (?:sind|ist) ${VERY}(?:berechtigt|verständlich)|es ist ${VERY}(?:okay|ok|in ordnung)
      |du hast (?:allen grund|jedes recht)|du darfst ${FEW}(?:sein|fühlen)|das (?:würde|ginge) jede[mn]|(?:klar|natürlich|logisch) (?:bist du|dass)`),
    observation:
      starting(`du (?:wirkst|klingst|scheinst|siehst ${FEW}aus|hörst dich)|(?:heute|irgendwie) (?:wirkst|klingst|scheinst) du|mir (?:fällt|ist|fiel) ${FEW}(?:auf|aufgefallen)
      |ich (?:be)?merke?|ich spüre?|ich sehe? (?:schon|dass|du|wie)|du \\S+ ${FEW}(?:in letzter zeit|neuerdings|zurzeit|als sonst)|(?:in letzter zeit|neuerdings) \\S+ du|ich habe? (?:(?:be|ge)merkt|den eindruck|das gefühl)|man merkt|(?:es |das )?sieht (?:so |ganz )*(?:aus|danach aus)|(?:es|mir) scheint|scheint
      |anscheinend|offenbar|mir kommt (?:es )?vor|du kommst mir|\\S+ kommst du mir|da schwingt|auffällig|man (?:hört|sieht) (?:es )?dir|du bist (?:heute|gerade) ${FEW}(?:wortkarg|ruhig|schweigsam|gesprächig|nachdenklich|gut darauf|aufgedreht|müde|angespannt|anders)|du machst (?:\\S+ ){0,3}eindruck|ich höre? (?:da |heraus|raus)|du bist ${FEW}(?:still|spät wach|früh wach)|deine (?:nachrichten|sätze|antworten|worte|stimme)|es wirkt (?:so |fast )?als|da klingt|ich (?:beobachte|nehme? ${FEW}wahr)|du hast (?:heute|gerade) ${FEW}laune`),
    thanks: starting(
      "(?:das ist |wie )?lieb von dir|danke\\S*|(?:vielen|lieben|tausend|herzlichen) (?:lieben )?dank|ich danke dir|dank dir",
    ),
    agreement:
      starting(`(?:(?:ganz )?genau|absolut|definitiv|auf jeden fall|natürlich|(?:na )?klar|richtig|eben|allerdings|in der tat|ja|jep|total|sicher|exakt|unbedingt)$
      |(?:das )?stimmt|(?:da hast du|du hast) ${VERY}recht|(?:das )?sehe? ich (?:auch|genauso)|(?:da|dem) stimme ich|ich stimme (?:dir|zu)|guter punkt|da ist (?:et)?was (?:daran|dran|wahres)|da bin ich ${VERY}bei dir|(?:das )?(?:finde|denke) ich auch|wohl wahr|so ist es|du sagst es|auf alle fälle|ganz deiner meinung`),
    praise:
      starting(`(?:das ist |was für )?${VERY}(?:gute|tolle|spannende|super|interessante|schöne|großartige|kluge)r? (?:frage|idee|gedanke)
      |${VERY}gut (?:gemacht|beobachtet|erkannt|gefragt)|das hast du ${VERY}(?:super|toll|gut|großartig|klasse|prima|stark)|(?:stark|super|toll|klasse|prima) gemacht|(?:toll|gut|schön) dass du (?:das )?fragst|(?:starke|tolle|super|gute) (?:leistung|arbeit)|(?:ich bin )?${VERY}stolz auf dich|respekt|hut ab`),
    encouragement:
      starting(`du (?:schaffst|packst|rockst) das|das (?:schaffst|packst) du|ich glaube? an dich|halte? durch|kopf hoch|weiter so|bleib (?:daran|stark)
      |viel (?:glück|erfolg|kraft)|(?:ich )?drücke? (?:dir )?${FEW}daumen|das wird schon|schritt für schritt|sei (?:gut|lieb|sanft) (?:zu|mit) dir|du bist nicht allein\\S*|das (?:kriegst|bekommst) du hin|du kannst das|nicht aufgeben|gib nicht auf|toi toi|du kriegst das hin|du wirst (?:das|es) ${FEW}(?:schaffen|meistern|packen|rocken|hinkriegen)|nur mut|trau dich|das wird (?:gut|klappen)|du bist auf (?:einem guten|dem richtigen) weg`),
  },
  samples: [
    "Was meinst du?",
    "Das klingt anstrengend.",
    "Hallo!",
    "Was für ein Tag!",
    "*lächelt*",
    "Sag Bescheid, wenn ich helfen kann.",
  ],
};
