import { phrase } from "../../text/form-patterns.js";
import { informal } from "../../text/formal-address.js";
import { list } from "../../text/vocabulary.js";
import type { Grammar } from "../language.js";

const PARTICIPLE =
  "(?:\\S*ge(?!rade|stern|gen|rn|müt|samt|dicht)\\S{2,}(?:t|en)|\\S+iert|(?:be|ver|er)\\S{3,}t|verbracht)";
const HOURS = list("eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf");
const CLOCK = new RegExp(
  `(?:^| )(?:um|gegen) (?:halb |kurz (?:vor|nach) |viertel (?:vor|nach) )?(\\d{1,2}|${HOURS.join("|")})(?= |$)`,
);
const TOLD = "(?:erzählt|gesagt|erwähnt|gemeint|geschrieben|verraten|berichtet|geschwärmt|anvertraut|gestanden)";
const SENT = "(?:\\S*geschickt|geschrieben|gesendet|getextet|hinterlassen|weitergeleitet|gemailt|schickte|schrieb)";

const SPEAKING =
  "(?:gefragt|gewarnt|erinnert|gewünscht|gratuliert|eingeladen|erwähnt|mitgeteilt|vorgeschwärmt|gedankt)";

const CLOSED_QUESTION =
  /^(?:(?:und|hey|sag mal) )*(hast|warst|bist) du (?!.*\b(?:oder|gern|lust|jemals|schon mal)\b)(.+)$/;
const FIRST_PERSON: Readonly<Record<string, string>> = { hast: "habe", warst: "war", bist: "bin" };
const ENDINGS = ["", "e", "en", "er", "em", "es"];

export const grammar: Grammar = {
  informal,
  conjunction: / (?=(?:und|aber|sondern|weil|während|nachdem|bevor) )/,
  leadIn:
    /^(?:(?:und|aber|sondern|weil|während|nachdem|also|oh|ach|na|naja|ja|nein|nee|nö|doch|ehrlich(?: gesagt)?|sorry|haha|puh|hey|ok|okay|übrigens|tja|klar)(?: |$))+/,
  self: phrase(
    "ich|wir(?= (?:waren|haben))|mir (?:geht|ging|ist|war)|(?:geht|ging) es mir|(?:ist|war) mir|meine? (?:\\S+ ){1,2}(?:war|ist)",
  ),
  subjectless: phrase(
    "^(?:(?:gerade|grad|eben|heute) )?(?:habe?|bin|war(?! (?:das|es|ein|eine|der|die|dein\\S*)(?: |$))|hatte|saß|lag|stand|komme?|sitze?|stehe?|liege?|fühle?|koche|backe|lese|male|mache|schaue|gucke|putze|arbeite|lerne)(?! (?:du|dir (?:einen|eine) schön\\S*))|^(?:gerade|grad|eben|frisch) (?:\\S+ )?(?:von|aus|bei|an|zurück)",
  ),
  otherSubject: phrase(
    "^(?:wie|ob|dass|wo|was)|du|er|sie|man|^(?:es|das|der|die|was|wie|dein\\S*|mein\\S*) (?:\\S+ )?(?:ist|war|hat|sind|waren)",
  ),
  past: phrase(
    `war|waren|hatte|saß|lag|stand|ging|kam|las|lief|fuhr|machte|kochte|malte|schrieb|schickte|(?:habe?|bin|haben|sind) (?:\\S+ ){0,14}${PARTICIPLE}|${PARTICIPLE}(?: habe?| bin)?$|^${PARTICIPLE} (?:habe?|bin)|zurück|\\S+en lassen|komme? (?:\\S+ ){0,3}(?:von|aus)`,
  ),
  ongoing: phrase(
    "gerade|grad|jetzt|momentan|in dem moment|(?:bin|sitze?|stehe?|liege?) (?:\\S+ ){0,2}(?:in|bei|an|auf|unterwegs|mitten)",
  ),
  unreal:
    phrase(`werde?|würde?|wäre?|hätte?|könnte|sollte|will|wollte|möchte|muss|kann|mag|liebe|hasse|vermisse|vielleicht|fast|beinahe|gerne?|lust|plane|geplant|vorgenommen|vor$|vorhabe|hoffe|wünsch\\S*|freue?
    |immer(?! noch)(?<!noch immer)|oft|meistens|manchmal|normalerweise|sonst|jede[nrs]?|(?!(?:vor|nach)?mittags)\\S+tags|mittwochs|morgens|abends|letzter zeit|zurzeit|(?<!(?:heute|heut|gestern|dem|den|ganzen|diesen|mein) )morgen|später|gleich|nachher|bald|nächste\\S*|übermorgen
    |gedacht|denke?|dachte|nachgedacht|überleg\\S+|geträumt|träume?|vorgestellt|stelle? mir|gehört dass|davon|darüber|gesagt|gemeint|meinte|gefragt|erzählt|wusste|weiß|empf\\S+|jemals`),
  supposing: phrase("wenn|falls|angenommen|stell dir vor (?:du|wir)|wünschte|als ob|als wäre|lass uns"),
  fiction: phrase("geträumt|in (?:meinem|dem) traum|in gedanken|in (?:der|unserer) geschichte"),
  pretend: phrase(
    "lass uns (?:\\S+ ){0,3}(?:spielen|tun)|(?:tu|tun wir) (?:mal )?so|^stell dir (?:mal )?vor (?:du|wir)|wir spielen|rollenspiel|erfinde|denk dir|erzähl (?:\\S+ ){0,3}(?:geschichte|märchen)|in (?:unserer|der) (?:geschichte|szene)",
  ),
  retraction: phrase("^(?:nur |war nur |kleiner |ein )*(?:scherz|spaß|witz|quatsch)|^schön wäre? es"),
  negation: phrase("nicht|nie|kein\\S*|nichts|ausfallen|geschwänzt|ohne"),
  neutral:
    list(`gehen gegangen gemacht gewesen gespielt geübt heute heut gestern morgen früh vormittag nachmittag mittag abend nacht tag ganzen einzige minute sekunde
    zeit gekommen geschafft angerührt angefasst ausfallen lassen geschwänzt geschickt geschrieben gemeldet gesendet hören kontaktiert angeschrieben nachricht wort vorhin leider bisher gefahren nee nein geschaut geguckt gesehen`),
  longAgo: phrase(
    "vor (?:\\S+ ){0,2}(?:tagen|wochen?|monaten?|jahren?)|(?:letzte|vorige|vergangene)[nrs]? (?!nacht)\\S+|neulich|letztens|damals|früher|als kind|als ich|vorgestern|(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch|wochenende|diese[ns]? (?:woche|monat|jahr)|seit(?! (?:heute|\\S+ stunden?)(?: |$))|schon (?:mal|lange|ewig)|noch nie|ewig|jahre(?:lang)?|monatelang|in dem (?:sommer|winter|urlaub)",
  ),
  yesterday: phrase("gestern|letzte nacht"),
  today: phrase("heute|heut|mein (?:tag|vormittag|nachmittag|morgen)"),
  periods: [
    [
      "morning",
      phrase("(?:heute|heut|gestern|dem|den|ganzen|diesen|mein) morgen|früh|vormittags?|(?:vor|nach) dem frühstück"),
    ],
    ["afternoon", phrase("nachmittags?|nach dem mittagessen")],
    ["noon", phrase("(?<!zu )mittags?|mittagspause")],
    ["night", phrase("(?:letzte|gestern|ganze) nacht")],
    ["evening", phrase("(?<!zu )abend")],
    ["all day", phrase("ganzen tag|den tag")],
    ["earlier", phrase("vorhin|vor (?:\\S+ ){1,2}stunden?")],
    ["now", phrase("jetzt|momentan|in dem moment")],
    ["just", phrase("gerade|grad|eben|soeben|frisch (?:von|aus)|vor (?:\\S+ ){1,2}minuten")],
  ],
  clock(forms) {
    const [, hour] = CLOCK.exec(forms) ?? [];
    return hour ? { hour: HOURS.indexOf(hour) + 1 || Number(hour) } : undefined;
  },
  asksAboutDay: phrase(
    "dein (?:tag|morgen|vormittag|nachmittag|abend)|^und (?:dann|danach|davor|vorher|heute|gestern|tagsüber|\\S*mittags|abends|an dem \\S+)$|(?:langer|stressiger) tag$|den tag verbracht|was ging heute|von deinem tag|was (?:machst|treibst) du|was hast du (?:\\S+ ){0,4}(?:gemacht|getrieben|erlebt)|wo (?:bist|warst|steckst) du|(?:warst|hast|bist) du (?:heute|gestern)",
  ),
  asksBack: phrase("warst|war|hattest|hast du"),
  asksWhether: phrase("^(?:und |hey |sag mal )?(?:hast|warst) du(?! (?:schon mal|je|jemals)(?: |$))"),
  asksForMore: phrase(
    "sonst (?:noch|(?:et)?was|neues)|und sonst|(?:was|wo) (?:\\S+ ){0,3}sonst|^noch (?:et)?was(?: \\S+)?$|war (?:das|es) (?:schon )?alles|(?:was|gibt es) neues",
  ),
  additive: phrase(
    "außerdem|auch noch|zudem|obendrein|zusätzlich|nebenbei|sogar|noch schnell|(?<=(?:habe?|heute|dir|ich) )noch(?= eine?n? | bei | in )",
  ),
  cameBack: phrase("komme? (?:\\S+ ){0,3}(?:von|aus)|zurück(?:gekommen)?"),
  noEvent: phrase(
    `\\S*gedacht|gefühlt|gemerkt|bemerkt|vergessen|vermisst|entschieden|beschlossen|genossen|gefreut|geärgert|gelacht|geweint|gewartet|geblieben|aufgewacht|aufgestanden|angezogen|geschaut|gesehen|beobachtet|gehört|entdeckt|versucht|angefangen|aufgehört|geschafft|erledigt|fertig|erlebt|passiert|gegönnt
    |(?:war|bin)(?! (?:\\S+ ){0,5}(?:bei|in|auf|von|zu|\\S*ge\\S+(?:en|t))(?: |$))|hatte (?:\\S+ ){0,4}(?:tag|zeit|idee|spaß|glück|pause|ruhe)|nichts|viel|wenig|übliche|sachen|kram|kleinigkeiten|bisschen|es|hause|heim\\S*|mein (?:tag|morgen|abend)|handy|fenster|zähne|kerzen?|gefüttert`,
  ),
  asksAhead: phrase("später|nachher|pläne|vor$|wochenende|danach"),
  answers: {
    asksMood: phrase(
      "wie geht es(?: (?:dir|denn|so|heute|gerade))*$|wie fühlst du dich(?: heute| gerade)?$|(?:deine|die) (?:laune|stimmung)|alles (?:gut|okay|klar) bei dir|^du (?:klingst|wirkst|siehst) (?:\\S+ ?){1,3}$|^und (?:bei )?dir$",
    ),
    iAm: "ich bin",
    yes: /^(?:oh |na )?(?:ja|jo|jep|(?:klar|natürlich|sicher)(?: weiß ich das noch| erinnere ich mich)?|habe? ich|war ich)$/,
    no: /^(?:oh |leider )?(?:nein|nee|nö|ne|heute nicht|(?:habe?|war) ich nicht)$/,
    asksToRecall:
      /^(?:(?:hey|und|sag mal) )*(?:weißt du noch|erinnerst du mich(?: noch)?(?: daran| an)?) (?:wie |als |dass )?((?:dein\S*|du) .+)$/,
    youToldMe: "du hast erzählt",
    turned: new Map([
      ...Object.entries({ ich: "du", mir: "dir", mich: "dich", dich: "mich" }),
      ...ENDINGS.flatMap((end): [string, string][] => [
        [`dein${end}`, `mein${end}`],
        [`mein${end}`, `dein${end}`],
      ]),
    ]),
    restated(question, negated) {
      const [, verb = "", rest] = CLOSED_QUESTION.exec(question) ?? [];
      if (!rest) return undefined;
      return `ich ${FIRST_PERSON[verb]} ${negated ? "nicht " : ""}${rest}`;
    },
  },
  didNothing: phrase(
    "nichts (?:gemacht|getan|unternommen)|(?:ganzen \\S+|nur) (?:\\S+ )?(?:in dem bett|auf (?:dem sofa|der couch))|nicht aus dem bett",
  ),
  stayedIn: phrase(
    "(?:haus|wohnung) (?:\\S+ ){0,4}nicht verlassen|nicht (?:\\S+ )?(?:draußen|vor der tür|aus dem haus|rausgegangen|raus)|(?:ganzen \\S+|nur) (?:\\S+ )?(?:zu hause|zuhause|daheim|drinnen)|(?:zu hause|zuhause|daheim) geblieben",
  ),
  feels:
    /(?:^|(?:^| )(?:^ich|bin|war|fühle?|fühlte|(?:habe?|hatte)|mir (?:geht es|ging es|ist|war)|(?:geht|ging) es mir|(?:laune|stimmung) (?:ist|war)|strotze|sprühe|stecke))(?: ?(?:ich|mich|heute|heut|gestern|gerade|grad|jetzt|so|echt|total|richtig|ziemlich|ganz|sehr|etwas|ein|eine|bisschen|wenig|völlig|voll|super|einfach|wirklich|eigentlich|ehrlich|gesagt|schon|noch|immer|auch|doch|ja|gar|überhaupt|nicht|kein|keine|nie|den|ganzen|tag|morgen|früh|vormittag|nachmittag|abend|vorhin|irgendwie|absolut|komplett|eher|leider|in|an|dem|moment|momentan|wieder|nur|seit|rundum|mega|unglaublich|über|\S+(?:lich|bar|ig)|recht|äußerst|extrem|tief|zutiefst|arg|höchst|voller|bestens|nun|stunden|ganze|zeit|und|sogar|bissl|sowas|von))* ?$/,
  feelsNow: phrase("(?:bin|fühle?)(?! (?:\\S+ ){0,3}(?:gestern|früh|morgen|vorhin))"),
  directed:
    /^ ?(?:dass|um|für|über|darüber|wenn|auf|mit|damit|wegen|zu|in(?! dem moment)|bei|von|ge\S+(?:t|en)|\S+ ge\S+t)(?: |$)/,
  reason: /^ (?:dass|weil du|(?:\S+ ){0,4}zu (?:hören|sehen|lesen|wissen|haben))(?: |$)/,
  degree: phrase("nicht (?:mehr )?(?:so|ganz|sehr|allzu|besonders)|nie so"),
  sent: phrase(
    `dir (?:\\S+ ){0,12}${SENT}|(?:schickte|schrieb) (?:ich )?dir|mich (?:\\S+ ){0,6}gemeldet|(?:nachricht|sms) (?:\\S+ ){0,4}${SENT}|von mir hören lassen|dich (?:\\S+ ){0,6}(?:kontaktiert|angeschrieben)|meine nachricht von`,
  ),
  spoke: phrase(`(?:dir|dich|euch) (?:\\S+ ){0,12}${SPEAKING}|(?:nie|nicht) (?:\\S+ ){0,4}gefragt`),
  speaking: phrase(SPEAKING, "g"),
  sentMore: phrase("früher|eher|zurück\\S*|mehr|öfter|weil|um|das|erst|viel|gleich"),
  recall: phrase(
    `(?:du (?:hast|hattest)|(?:hast|hattest) du) (?:\\S+ ){0,12}${TOLD}|du (?:meintest|sagtest|erwähntest|erzähltest|schriebst)|(?:meintest|sagtest|erwähntest|erzähltest) du|du (?:\\S+ ){0,8}${TOLD} hast|ich (?:weiß (?:\\S+ )?noch|erinnere mich)(?: \\S+){0,3}(?= (?:dass|wie|als) (?:du|dein\\S*)| an dein\\S*| du| dein\\S*)|weißt du noch`,
  ),
  noRecall: phrase(
    `(?:nie|nicht|nichts)(?: \\S+)? ${TOLD}(?! dass)|erinnere mich (?:\\S+ )?nicht|(?:danke|schön|gut|froh) dass du|(?:was|die|den|das|(?<!^wie .*von )(?:dem|der)) du (?:\\S+ ){0,3}${TOLD}|(?:ihn|es|so) (?:\\S+ ){0,2}${TOLD}$`,
  ),
  grantedRecall: phrase("^wie (?:\\S+ ){2,6}von (?:dem|der) du (?:\\S+ ){0,2}erzählt"),
  vouches:
    /^(?:und )?(?:(?:das )?weiß ich|(?:das )?habe? ich (?:mir gemerkt|nicht vergessen)|daran erinnere ich mich|(?:das|davon|von de[mr]) hast du(?= .*(?:erzählt|gesagt|erwähnt|verraten)$))(?: (?:mir|noch|ganz|genau|doch|ja|gut|sehr|sicher|selbst|selber|mal|schon|oft|öfter|genug|neulich|letztens|erzählt|gesagt|erwähnt|verraten))*$/,
  echo: phrase("wie du (?:\\S+ )?(?:sagtest|meintest|gesagt)|(?:gerade|eben|selbst) (?:\\S+ )?gesagt"),
  consequence: /[;–—]| - |,? (?:also|deshalb|deswegen|darum|daher|aber|und ich|und das|und jetzt|da hab|da dachte) /,
  aboutUser: phrase("du|dir|dich|dein\\S*"),
  presupposed: /\b(?:da|weil|wo) du [^,.!]{1,80}|\bdein\p{L}{0,2}(?: \p{L}+){1,4}/giu,
  hedge: phrase(
    "glaube?|(?:ich (?:meine|denke|dachte|vermute|schätze|nehme an)|(?:meine|denke|dachte) ich)|wenn (?:ich|mich)|falls ich|vielleicht|vermutlich|wahrscheinlich|womöglich|möglicherweise|eventuell|wohl|soweit ich|so ?viel ich|korrigier\\S*|nicht (?:\\S+ ){0,2}sicher|ziemlich sicher|schein\\S+|anscheinend|mir (?:ist|war)(?: so)?(?= als| du|$)|könnte|kann sein|dunkel|meiner erinnerung|irgendwas|meines wissens|in dem kopf",
  ),
  check: phrase("stimmt\\S*|richtig|oder|irre|täusche|verwechs\\S+|erinner\\S+|falsch|nicht wahr|noch so|korrekt"),
  advice: phrase(
    "(?:wenn|falls)(?! ich | mich )|ob|solltest|könntest|würdest|kannst|wirst|hoffe\\S*|wünsche?|versuch|lass|grüß|erzähl|^(?:geh|nimm|gönn|mach|genieß)",
  ),
};
