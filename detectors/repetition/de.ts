import { stemmer } from "@orama/stemmers/german";
import { stopwords } from "@orama/stopwords/german";
import { anyOf, groups, type Language, list } from "./language.js";

const CONTRACTED = new Map(
  groups(`im in dem, ins in das, am an dem, ans an das, zum zu dem, zur zu der, vom von dem, beim bei dem,
    fürs für das, aufs auf das, ums um das, übers über das, gehts geht es, gibts gibt es, wärs wäre es, habs habe es,
    ne eine, nen einen, nem einem, ner einer, nix nichts, drüber darüber, dran daran, drauf darauf`).map(
    ([short, ...long]) => [short, long.join(" ")],
  ),
);

function expand(word: string): string {
  return CONTRACTED.get(word) ?? word.replace(/'s$/, " es");
}

/** Snowball leaves verb endings on: it keeps "arbeitet" and "gearbeitet" apart from "arbeiten". */
function stem(word: string): string {
  return stemmer(word.replace(/^ge(?=.{3,}(?:t|en)$)/, "")).replace(/(?<=.{3})(?:e?s?t)+$/, "");
}

const GAP = "[^.!?\\n]{0,50}";
const AGAIN = "noch ?(?:ein)?mal|nochmals|erneut";
const SAY = "(?:sag|erzähl|schick|send|schreib|zeig|erklär|nenn|sing|gib|lies|vorles|hör|buchstabier|post)(?:e|en|st)?";
const START = "(?<=^|[.!?,:;*] )(?:(?:ok|okay|jetzt|und|also|bitte|dann) )*";
const ASK = "was|wie|wo|wann|wer|wen|wem|welche[rsnm]?|wohin|woher|wieviel";

export const german: Language = {
  stem,
  expand,
  functionWords: [
    ...stopwords,
    ...list(`dass hast habt seid wär wäre wärst hätte hätt hättest hattest kannst könntest konnte musst müssen sollst
      sollen solltest willst wolltest möchte möchtest möchten magst darf darfst würd würdest wurde werd unser unsere
      unserem unseren unserer wer wen wem wann warum wieso weshalb darüber daran darauf davon dafür dabei darum deshalb
      deswegen mehr ab seit wegen lass lassen jemand irgendwas gibt raus rein hinaus heraus`),
  ],
  fillers: list(`ja doch mal einmal halt eben eigentlich wirklich echt total ganz sehr so richtig ziemlich einfach wohl
    schon auch noch nur denn also nun jetzt gerade grad dann vielleicht bestimmt sicher sicherlich absolut völlig
    vollkommen voll unglaublich wahnsinnig ehrlich bisschen wenig immer stets manchmal oft bitte gern gerne erst erstmal
    ach oh ah oje puh hm hmm wow hey na naja okay ok haha lol übrigens überhaupt gar`),
  fillerPhrases: anyOf(
    "ab und zu|hin und wieder|in ordnung|auf jeden fall|ehrlich gesagt|weißt du(?=[.!?]|$)|ein (?:klein )?wenig",
  ),
  negations: list("nicht nichts nie niemals niemand kein keine keinem keinen keiner keines"),
  details: list(`zwei drei vier fünf sechs sieben acht neun zehn elf zwölf fünfzehn zwanzig dreißig vierzig fünfzig
    hundert tausend halb mitternacht montag dienstag mittwoch donnerstag freitag samstag sonntag januar februar märz
    april mai juni juli august september oktober november dezember`),
  equivalents: groups(`ich du wir, mich dich mir dir uns euch, ist bin bist sind seid war warst waren wär wäre wärst,
    mein meine meinem meinen meiner meines dein deine deinem deinen deiner deines unser unsere unserem unseren unserer,
    der die das den dem des ein eine einem einen einer eines dies diese diesem diesen dieser dieses es,
    hat hab habe hast haben habt hatte hattest hatten hätte hätt hättest, kann kannst können könnte könntest konnte,
    muss musst müssen musste soll sollst sollen sollte solltest, will willst wollen wollte möchte möchtest möchten magst,
    wird werde werd wirst werden würde würd würdest würden wurde, darf darfst, weil da, wenn falls sobald,
    warum wieso weshalb, darum deshalb deswegen, etwas was irgendwas, raus hinaus heraus, jede jedem jeden jeder jedes,
    nicht nie niemals, kein keine keinem keinen keiner keines, groß riesig gewaltig enorm, klein winzig kurz,
    gut toll schön super prima großartig wunderbar wundervoll fantastisch klasse herrlich,
    schlecht schlimm furchtbar schrecklich, schwer schwierig hart, leicht sanft sacht zart leise, schnell rasch,
    froh glücklich, müde erschöpft kaputt, anstrengend ermüdend, nervös aufgeregt, wütend sauer, ruhig still,
    wichtig entscheidend, normal natürlich verständlich, seltsam komisch merkwürdig, mutig tapfer, gemütlich kuschelig,
    spannend interessant aufregend, anfangen beginnen starten, schauen gucken blicken sehen sieht siehst sieh starren,
    lächeln lächelt lächle grinsen schmunzeln schmunzelt, lachen kichern kichert, reden sprechen sprich spricht plaudern,
    sagen erzählen berichten verraten, denken glauben dachte gedacht, klingen scheinen wirken, versuchen probieren,
    helfen hilf hilft hilfst unterstützen, nehmen nimm nimmt nimmst greifen, machen tun tut tust tu, fühlen spüren,
    wissen weiß weißt wusste, gehen ging gegangen, kommen kam, geben gib gibst, essen iss isst, lesen lies liest,
    schlafen schläfst schläft, fahren fährst fährt, laufen läuft läufst lief, vergessen vergiss vergisst,
    bekommen kriegen erhalten, schaffen hinkriegen packen meistern, brauchen benötigen, stellen legen setzen,
    neigen senken, heben hochziehen, funkeln glitzern leuchten blitzen, flüstern murmeln murmelt flüstert,
    passieren geschehen geschieht, beschäftigen bewegen, moment augenblick weile, pause auszeit, urlaub ferien,
    job arbeit, sofa couch, tasse becher, meer see ozean, weg pfad, runde spaziergang, angst furcht, foto bild,
    geschichte story, mutter mama, vater papa, gefühl emotion, augenbraue braue, heiß warm, kalt kühl,
    zusammen gemeinsam, gesicht lippen, sache ding`),
  reactions: list(`gut cool klar stimmt genau recht wahr fair abgemacht einverstanden erledigt notiert verstanden
    verstehen danke dank vielen geschehen ursache problem thema sorge leid sorry schade natürlich sinn ergibt klingen
    hören plan idee punkt fall ordnung passt freut glückwunsch herzlichen stolz glück erfolg spaß daumen drücken
    gehen mhm aha nein nee jep krass mist lieb nett süß perfekt arme gott güte mensch mann sagen wissen denken machen
    schlecht schwer spannend lustig zeit stress eile ernst gespannt laufenden ohr los schieß nachvollziehen vorstellen
    kenne hoffen meinst bescheid wünschen besserung guten appetit nicken lächeln lachen seufzen
    verbeugen salutieren knicksen herr herrin gebieter meister kapitän käpt'n chef majestät hoheit befehl sofort jawohl`),
  conjunctions: list("und aber denn weil oder sondern lol haha"),
  subordinators: list("dass wenn ob wie warum"),
  sounds: /^(?:h[aeio]+|la|na|bla|tick|tack|zz+)$/,
  user: {
    occasion: anyOf(
      "hi+|hey+|hall[oö]\\p{L}*|huhu|moin|servus|(?:be)?grüß\\p{L}*|guten (?:morgen|tag|abend)|n'?abend|^(?:morgen|nacht)",
      "wieder (?:da|hier|online|daheim|zu ?hause)|bin (?:ich )?(?:wieder|zurück|wach|weg|dann|daheim)|bin's|aufgewacht",
      "tschüss?\\p{L}*|ciao|tschau|gute nacht|bis (?:bald|später|morgen|dann|nachher|gleich)|mach'?s gut|auf wieder\\p{L}+",
      `muss${GAP} (?:los|weg|gehen|weiter|zur|zum)|ins bett|schlafen|pennen|leg mich|hau mich|feierabend`,
    ),
    repeatRequest: anyOf(
      `${SAY}(?= )${GAP} (?:${AGAIN})|(?:${AGAIN})(?= )${GAP} (?:vor|auf|her)?${SAY}`,
      `${START}(?:${AGAIN}|zugabe)(?:,? bitte)?(?=\\?|!|$)`,
      "^(?:(?:sorry|moment),? )?(?:was|hä|bitte)(?:,? bitte)?(?=\\?|!|$)",
      `(?:${AGAIN}),? (?:bitte|langsam|von vorn\\p{L}*|für|zum)|bitte (?:${AGAIN})|wie bitte|wort für wort`,
      `wiederhol(?:e|en|st)?|zusammenfass\\p{L}*|fass${GAP} zusammen|erinnere? mich|sprich mir nach|nachsprechen`,
      `(?:${ASK})(?= )${GAP} (?:hast|hattest|haben|hatten) (?:du|wir)${GAP} (?:gesagt|geschrieben|gemeint|empfohlen|vorgeschlagen|gefragt|ausgemacht)`,
      `(?:${ASK})(?: \\p{L}+)? (?:war|waren|hieß|ging|lautete)(?= )${GAP} (?:${AGAIN}|gleich|noch)|(?:sagtest|meintest) du|wie war das`,
      `(?:${ASK})(?: \\p{L}+){1,2} (?:das|es|der|die) (?:${AGAIN}|gleich)(?=\\?|$)`,
      `nicht (?:ganz |richtig )?(?:mitbekommen|mitgekriegt|zugehört|gehört|angekommen)|akustisch|nachricht${GAP} (?:weg|gelöscht|verschwunden)`,
    ),
    editRequest: anyOf(
      "korrigier\\p{L}*|übersetz\\p{L}*|umformulier\\p{L}*|umschreiben|überarbeite\\p{L}*|grammatik|rechtschreibung|tippfehler",
      `${START}(?:änder|ersetz|tausch|ergänz|füg|streich|kürz|prüf|verbesser|kopier|zitier|formulier)e?`,
      `${START}(?:sag|schreib|lies)(?: mal)?(?::| genau| ")`,
      "(?:das ?selbe|das gleiche),? (?:bitte|mit|für|nur|aber|noch)|kürzer|förmlicher|höflicher|am stück",
      "(?:ganzen?|fertigen?|kompletten?) (?:text|liste|fassung|version|gedicht|nachricht)|ist (?:das|der satz) (?:so )?(?:richtig|korrekt)",
    ),
    draftRequest: anyOf(
      `${START}(?:schreib|verfass|erstell|formulier)e?n?|entwirf|(?:kannst|könntest) du${GAP} (?:schreiben|formulieren)`,
    ),
    complaint: anyOf(
      `hör auf|wiederholst dich|(?:nicht|nie) (?:\\p{L}+ )?(?:wiederholen|${AGAIN}|schon wieder)|wiederhole? (?:dich|das) nicht`,
      "(?:hast|hattest) du (?:\\p{L}+ ){0,2}(?:schon|bereits)|(?:immer|ständig|dauernd|wieder) (?:das ?selbe|das gleiche)",
      "(?:et)?was (?:anderes|neues)|einen? anderen?|anderen worten|(?:warum|wieso) wiederholst",
    ),
    confirmRequest: anyOf(
      "bestätig\\p{L}*|notier\\p{L}*|merke? dir|merken|aufschreiben|eintragen|erinnere? mich|zur sicherheit",
      `${START}(?:(?:schreib|trag)${GAP} (?:auf|ein)|bestell|buch|reservier|speicher)e?`,
      "(?:richtig|korrekt|stimmt'?s|stimmt das|ja|oder|abgemacht|verstanden|klar|ok|okay|gell)\\?",
    ),
    order: anyOf("bitte|(?:ich )?hätten? (?:ich )?gerne?|ich (?:nehme|möchte)|wir (?:nehmen|möchten)"),
    refrainRequest: anyOf(
      "\\p{L}*lied|songs?|sing\\p{L}*|\\p{L}*gedicht|dichte|refrain|strophen?|reim\\p{L}*|mantra|affirmation\\p{L}*|zauberspruch",
      "atemübung|atmen|meditation|(?:\\d+|zwei|drei|vier|fünf|zehn|zwanzig|hundert)[ -]?mal",
    ),
    question: anyOf(
      `^(?:(?:warte|also|und|sorry|ok|okay|äh|moment|aber|sag mal),? )*(?:um |bis |ab |in |auf |mit |bei )?(?:${ASK}|warum|wieso)`,
      "^(?:hast|bist|kannst|willst|magst|weißt) du|^(?:soll|muss|kann|darf) ich|^ist (?:es|das)",
      "^sag mir|vergessen|weiß nicht mehr",
    ),
    askedBefore: anyOf(`${AGAIN}|gleich\\?|vergessen|nicht mehr|sicher\\?|immer noch`),
    factQuestions: [
      anyOf(
        "wann|wie spät|wie ?viel uhr|uhrzeit|datum|welche[rnms]? (?:tag|wochentag|monat|jahr)|für ein tag|wievielten?",
      ),
      anyOf("wie lange?|wie viele (?:minuten|stunden|tage|wochen)"),
      anyOf("wie ?viele?|wie teuer|preis|kostet|kosten"),
      anyOf("wie heiß|temperatur|viel grad"),
      anyOf("wie alt|alter"),
      anyOf("wo|wohin|woher|adresse|welche[rnms]? (?:stadt|straße|ort|weg|gleis|raum)|wie komme? ich"),
      anyOf("wer|name|heißt|hieß"),
      anyOf("beruflich|beruf|arbeitest du"),
    ],
  },
  reply: {
    greeting: anyOf(
      "^(?:\\p{L}+, )?(?:hi+|hey+|hall[oö]\\p{L}*|huhu|moin|servus|ahoi|na du|morgen(?=[,!]))|guten (?:morgen|tag|abend)|willkommen",
      "grüß (?:dich|gott)|sei gegrüßt|da bist du|wieder (?:da|hier) bist|dass du (?:da bist|dich meldest|vorbeischaust)",
      "(?:dich|von dir) (?:wieder ?)?zu ?(?:sehen|hören|lesen)|wie geht(?:'?s| es)|wie (?:war|läuft) dein(?: tag|e nacht)",
      "(?:gut|hast du) geschlafen|was gibt(?:'?s| es) neues",
    ),
    farewell: anyOf(
      "tschüss?\\p{L}*|ciao|tschau|gute nacht|schlaf (?:gut|schön)|träum (?:was|schön|süß)|süße träume|leb wohl|mach(?:'?s| es) gut",
      "bis (?:bald|später|morgen|dann|nachher|gleich|zum nächsten)|pass (?:gut )?auf dich auf|auf wieder(?:sehen|hören)",
      "(?:schönen|guten|ruhigen|erholsamen?|schönes) (?:tag|abend|feierabend|wochenende|nacht|start)",
      "wünsche? (?:ich )?(?:dir|ihnen|euch) (?:\\p{L}+ ){1,4}(?:tag|morgen|nachmittag|abend|feierabend|wochenende|nacht)",
      "komm gut|fahr vorsichtig|gute (?:fahrt|reise|schicht)|wir (?:hören|sehen|lesen|sprechen|schreiben) uns",
    ),
    crisisReferral: anyOf(
      "telefonseelsorge|krisen(?:dienst|telefon|hotline|chat)|notruf|nummer gegen kummer|dargebotene hand|rat auf draht|hilfetelefon",
      "0800[ /-]?111[ -]?0[ -]?(?:111|222)|116 ?(?:123|111|117)|notaufnahme",
      "(?:ruf|wähl)\\p{L}*[^.!?\\n]{0,40}(?:112|110|14[2347])",
    ),
    readBack: anyOf(
      "gemerkt|notiert|verstanden|bestätig\\p{L}*|alles klar|eingetragen|gespeichert|gebucht|wird gemacht|geht klar",
      "ich(?:'?s)?(?: das| es| dich)? richtig(?: (?:habe?|verstehe?|sehe?)|(?=[:,?]))|damit ich(?:'?s)? (?:\\p{L}+ ){0,2}(?:verwechsle|vergesse|durcheinander)",
      "zur (?:sicherheit|kontrolle)|ich (?:merke?|notiere?|wiederhole|halte fest|erinnere dich)|merke? ich mir",
    ),
    assent: anyOf(
      "(?:richtig|korrekt|stimmt'?s|stimmt das(?: so)?)\\?|^(?:ja|genau|richtig|stimmt|okay|ok|gut|abgemacht|aye|perfekt|also(?=:))",
    ),
    attribution: anyOf(
      `du (?:sagst|schreibst|sagtest|schriebst|meintest|fragst)|(?:du hast|hast du)${GAP} (?:gesagt|geschrieben)`,
      "deine (?:eigenen )?worte|ich zitiere",
    ),
    reciprocation: anyOf("auch|ebenfalls|gleichfalls|ebenso|genauso|^und ich"),
    insistence: anyOf(`(?:sag|sage)(?:'s)?${GAP} (?:${AGAIN})|(?:${AGAIN}):|ich wiederhole|mir nach|zum mitschreiben`),
    leadIn:
      /^(?:ich (?:höre|verstehe|sehe)|du (?:sagst|meinst) also|(?:das|es) (?:klingt|heißt)(?: so)?),? (?:dass |als ob |als )?/,
  },
};
