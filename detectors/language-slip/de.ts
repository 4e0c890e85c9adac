import { anyOf, type Cues, inflected, type Lexicon, phraseList, wordSet } from "./lexicon.js";

const DETERMINERS = `
  der die das den dem des ein eine einen einem einer eines dein deine deinen deinem deiner mein meine meinen meinem
  meiner kein keine keinen diese dieser dieses diesen diesem viel etwas zum zur im am beim`;
const LINKERS = `
  der die das den dem des ein eine einen einem einer eines und von vom zu zum zur im am an in auf aus bei beim mit nach
  für über unter vor um ins ans ob`;

const GRAMMAR = `
  ich mich mir du dich dir er ihn ihm sie ihnen es wir uns ihr euch man sich selbst was wer wen wem wie wo wann warum
  wieso weshalb woher wohin womit worüber worauf woran bin bist ist sind seid war warst waren wäre wärst wären wär sein
  sei gewesen hab habe hast hat haben habt hatte hattest hatten hätte hättest hätten werde wirst wird werden wurde würde
  würdest würden kann kannst können könnt konnte könnte könntest könnten muss musst müssen musste müsste soll sollst
  sollen sollte solltest sollten will willst wollen wollte wolltest darf darfst dürfen mag magst möchte möchtest möchten
  lass weiß weißt gibt geht klingt tut geht's gibt's war's wär's ist's mach's hab's gehts gibts nicht nichts nie
  niemals aber oder denn doch sondern weil dass wenn falls obwohl damit als bis seit während bevor nachdem also auch
  noch schon nur sehr ganz so mal ja nein eben halt wohl etwa eigentlich wirklich echt einfach vielleicht bestimmt
  natürlich leider gern gerne bitte immer oft manchmal wieder jetzt gerade gleich bald dann danach heute morgen gestern
  hier da dort dabei dafür dagegen daran darauf darüber davon dazu deshalb trotzdem sonst sogar zusammen ohne gegen
  durch zwischen wegen etwas alles alle jemand niemand viel viele mehr wenig bisschen genug ziemlich total besonders
  überhaupt irgendwie erst erstmal zurück los weiter her hin raus rein drauf dran drin ab gar`;

const DECLINED = "mein dein sein ihr unser eur kein dies jed welch manch solch ander";

const VERBS = `
  antwort arbeit atm back bedeut beginn bekomm bleib brauch bring dank dauer denk drück erinner erklär erzähl fahr fall
  fang fehl feier find flieg frag freu fühl geb geh gehör genieß gewinn glaub gönn halt heiß helf hoff hol hör kauf kenn
  klapp kling koch komm kümmer lach lass lauf leb leg lern les lieb lieg mach meld merk nehm nenn pack pass passier
  probier red regn reich ruf ruh sag schaff schau schein schick schlaf schmeck schreib seh setz sitz spiel sprech steh
  stell stimm such trag träum treff trink überleg verdien vergess vermiss versprech versteh versuch wart wein wiss wohn
  wünsch zeig zieh`;

const GESTURES = `
  beugt blickt blinzelt deutet dreht drückt errötet flüstert gähnt gießt greift grinst hält hebt kichert klatscht klopft
  kuschelt küsst lächelt lacht legt lehnt nickt nimmt nippt räuspert reibt reicht rollt rückt runzelt schaut schenkt
  schiebt schließt schmunzelt schüttelt setzt seufzt sieht staunt stellt strahlt streckt streicht stupst überlegt
  umarmt verdreht winkt zieht zuckt zwinkert`;

const ADJECTIVES = `
  alt arm bereit besser best bitter blau böse dick dunkel eigen erst ernst falsch fein fertig frei frisch froh früh ganz
  genau groß grün gut hart heiß hell herzlich hoh jung kalt klar klein klug krank kurz lang laut leer leicht letzt lieb
  nächst nah nett neu offen prima rot ruhig sanft satt schlimm schnell schwer sicher spät stark still süß tief toll viel
  voll wach wahr warm weich weit wild wunderbar gemütlich`;

const NOUNS = `
  abend angst arm auge bett bier bild blick brot buch dank ding ende essen fall frau freund garten geld glück grund hand
  haus herz hund idee jahr kaffee kind kopf kraft land leben leute licht liebe luft lust mal mann mensch minute moment
  mut nacht name pause plan problem rat rest ruhe sache schritt seite sonne sorge spaß stadt stunde tag tasse tee tisch
  traum träume tür uhr wasser weg welt wort zeit`;

const OTHER_WORDS = `
  danke hallo leid recht egal schade eins zwei drei vier fünf zehn gib gibst hilf hilft nimm nimmst iss isst sieh siehst
  lies liest läuft schläfst schläft fährt fällt gefällt sprich vergiss ging kam gab sah dachte wusste fand tun getan
  gegangen gesehen gegessen geschlafen geschehen gedacht gefunden verstanden willkommen fast mache
  grad nix nich net ned nit nöd isch ick icke dit det wat dat nen nem ne nee nö jo joa gell mei koa san hob wos
  heid hüt gsi chli öppis au scho nur ooch och ma haste biste kannste vllt vlt evtl eig bzw usw moin servus`;

const TELLING_ADJECTIVES = `
  ähnlich angenehm ängstlich anstrengend ärgerlich aufgeregt aufregend beeindruckend beeindruckt begeistert bequem
  beruhigend beschäftigt dankbar ehrlich eifersüchtig einfach einsam entspannend entspannt enttäuschend enttäuscht
  erholsam erleichtert erschöpft fantastisch fleißig freundlich fröhlich frustrierend furchtbar geduldig gefährlich
  gespannt gestresst gesund glücklich großartig herrlich hilfreich hübsch hungrig interessant komisch köstlich kuschelig
  langsam langweilig lecker lustig möglich müde mutig nervig nervös neugierig niedlich peinlich perfekt richtig ruhig
  schlecht schön schrecklich schwierig seltsam spannend stolz stressig teuer traurig überfordert überrascht
  überwältigend unglaublich unmöglich verrückt verständlich verwirrt vorsichtig wichtig wunderschön wundervoll wütend
  zufrieden aufmerksam ausgezeichnet bescheiden dringend ekelhaft empfindlich erfolgreich erstaunlich faszinierend großzügig
  hervorragend höflich lächerlich merkwürdig nachdenklich nützlich ordentlich pünktlich schüchtern sinnvoll wertvoll zuverlässig`;

const TELLING = `
  aber allerdings anfangen aufhören aufräumen ausruhen außerdem besonders bestimmt bisschen danach deshalb deswegen
  eigentlich einkaufen endlich entspannen erinnern erzählen etwas feiern genau genießen genug gerade gestern heute
  hoffentlich immer irgendwann irgendwie jedenfalls jetzt kochen leider manchmal natürlich nicht nichts obwohl plötzlich
  schlafen schon sehr sofort sogar sowieso später spazieren tatsächlich trotzdem überhaupt übrigens unbedingt und
  vergessen verstehen versuchen vielleicht wahrscheinlich wenigstens wieder wirklich ziemlich zumindest zusammen`;

const TELLING_NOUNS = `
  abendessen antwort arbeit arzt aufgabe ausflug belohnung besprechung beziehung bruder decke einladung eltern
  entscheidung entspannung erfahrung erfolg erholung erinnerung familie fahrrad fehler fenster frage freundin frühstück
  geburtstag gedanke geduld gefühl gelegenheit geschenk geschichte gespräch gewohnheit handtuch hausaufgabe
  herausforderung hoffnung katze kissen kollege kollegin kopfschmerz krankenhaus küche kühlschrank lösung meinung
  mittagessen möglichkeit müdigkeit nachbar nachbarin nachmittag nachricht prüfung regenschirm rezept schlüssel
  schreibtisch schwester spaziergang stimmung termin überraschung unterstützung urlaub verabredung vorstellungsgespräch
  abenteuer angebot aufregung ausbildung bewerbung bücherei dusche enttäuschung erkältung feiertag flughafen freiheit
  freundschaft gemüse gesundheit haltestelle kindheit kleidung krankheit miete rechnung schrank schublade sicherheit
  stuhl tasche übung umzug verantwortung vermieter verspätung vorfreude wahrheit werkstatt zukunft
  wäsche wetter woche wochenende wohnung zahnarzt`;

const TOLERATED = `
  actually alright amazing anyway anyways awesome awkward baby back bad basically best better big boring boy break busy
  call care chill clean close cool cozy crazy creepy cringe cute daily dark date deal deep definitely done down dream
  drink drive drop easy exactly face fair fake family fancy feeling fine fit fix flow focus food free fresh friend
  friends full fun funny game games girl good great happy hard heavy hello help high hit home honestly hot hug job jobs
  key kid kids kiss late learning life light like likes literally live look looks lost love lovely low lucky lunch mail
  match maybe meeting meetings mind mood move music news next nice no now obviously off okay one open out over party peace
  perfect play please point push quick random ready real relax relaxed right run sad safe same save second seriously
  share show shows sick slow smile soft song songs sorry sound sounds special star stars step stop story strange stuff
  support sure sweet talk thanks time top touch tough trip true up use view walk way weekend weird welcome whatever win
  work working wow yeah yes cheers dinner company spot set point wave powerful mindful suspicious
  a i is do he we us go it as at be by me my of on or to ever far fell find fang gel has hang hate her herb hide hill
  made mad male men mine met most mutter nod pass pack rang red ring roll sang send sing stand start taste teen these
  tree wand wash wear wise wink blink blank tag gift kind brief boot brave lies dies died listen plane rate taten
  all art bit chance city esse faire fern finger fixes hai half held hold klinkt lag last lied list lose loses mai mais
  mild miss normal order part person plus quer ran see seen sets simple stern wall wind winter`;

const SET_PHRASES = `
  after work, all good, all in, all inclusive, all you can eat, and the winner is, as soon as possible, at its best,
  back to the roots, bad hair day, been there done that, best friends forever, best of, best of both worlds,
  better safe than sorry, big deal, business as usual, by the way, challenge accepted, cherry on top, come on,
  coming of age, coming soon, copy and paste, daily business, do it yourself, dos and don'ts, do's and don'ts,
  don't worry be happy, enemies to lovers, fair enough, fake it till you make it, fake it until you make it,
  fear of missing out, feel free, fingers crossed, first come first serve, first come first served, first things first,
  first world problems, fish and chips, for free, for real, friends with benefits, fun fact, game over, go for it,
  go with the flow, good job, good luck, good news, good old, good to know, good vibes only, guilty pleasure,
  happy birthday, happy birthday to you, happy end, happy new year, have fun, here we go, home sweet home, i know,
  i like, i love it, in a nutshell, it is what it is, just do it, just for fun, just in case, just in time, just kidding,
  just saying, keep calm, keep cool, keep it simple, last but not least, last minute, learning by doing, less is more,
  let's go, lets go, let's see, love it, make my day, made my day, me time, me too, merry christmas, mind blown,
  must have, my bad, never change a running system, never change a winning team, never ever, never mind, next level,
  nice to have, nice try, no comment, no front, no go, no offense, no pain no gain, no problem, no risk no fun, no way,
  no worries, nobody is perfect, not bad, of course, oh my god, oh my gosh, oh my, oh well, old but gold, on my way,
  on the fly, on the road, on the rocks, on top, once in a lifetime, one and only, out of office, out of the box,
  over the top, place to be, point of no return, point of view, quick and dirty, ready to go, rest in peace,
  safety first, same here, same old, same procedure as every year, see you, sharing is caring, shit happens,
  shame on me, shame on you, so far so good, so what, sorry not sorry, state of the art, stay tuned, step by step,
  straight to the point, survival of the fittest, take it easy, thank god, thank you, that's it, that's life,
  the best, the one and only, the place to be, the show must go on, the sky is the limit, time is money, to be continued,
  to be fair, to be honest, to do, to go, too good to go, too much, trial and error, trick or treat, true story,
  try and error, up to date, very british, very nice, wait what, welcome back, well done, what else, what the fuck,
  what the hell, who cares, who knows, why not, work and travel, work hard play hard, work in progress,
  work life balance, worst case, best case, you know, you never know, you only live once`;

const ADJECTIVE_ENDING = "(?:e[mnrs]?)?";

function named(adjectives: string, others: string = adjectives): RegExp {
  return anyOf(`(?:${adjectives})${ADJECTIVE_ENDING}(?:kurs|unterricht|stunde|prüfung|test|vokabeln)?`, others);
}

const CUES: Cues = {
  names: {
    de: named("deutsch"),
    en: named("englisch|britisch|amerikanisch", "english|england|engländer|briten|amerikaner|amis|usa|london|irland"),
    Latin: named(
      "französisch|spanisch|italienisch|portugiesisch|niederländisch|holländisch|schwedisch|dänisch|norwegisch|" +
        "finnisch|isländisch|polnisch|tschechisch|ungarisch|rumänisch|kroatisch|türkisch|vietnamesisch|lateinisch",
      "latein|frankreich|franzosen|paris|spanien|spanier|italien|italiener|portugal|holland|schweden|dänen|römer|türkei",
    ),
    Han: named("chinesisch|japanisch", "china|japan|japaner|chinesen|mandarin|kanji|hiragana|katakana"),
    Hangul: named("koreanisch", "korea|hangul"),
    Cyrillic: named("russisch|ukrainisch|bulgarisch|serbisch|kyrillisch"),
    Greek: named("griechisch", "griechen|griechenland"),
    Arabic: named("arabisch|persisch", "farsi|urdu"),
    Hebrew: named("hebräisch|jiddisch"),
    Devanagari: anyOf("hindi|sanskrit"),
    Thai: named("thailändisch", "thai"),
  },
  request: anyOf(
    "(?:auf|ins|in|im) (?:\\p{L}+ischen?|deutsche?|english|latein|hindi|thai)",
    "sag(?:en|t|st)?|sprich|sprechen|red(?:en?)?|schreib(?:en?|st)?|antworte?n?|üben?|beibringen|bring mir|frag mich",
    "wechseln|sing|gib mir|nenn mir|korrigier\\p{L}*|formulier\\p{L}*|brauche?",
    "wort|wörter|\\p{L}*satz|sätze|spruch|sprichwort|redewendung(?:en)?|zungenbrecher|gedicht|version|vokabeln",
  ),
  translation: anyOf(
    "übersetz\\p{L}*|wie sag(?:t man|e? ich)|konjugier\\p{L}*|(?:andere[nr]?|fremde[nr]?|ihrer|seiner) sprachen?",
    "(?:mutter|fremd|landes)sprache|im original|was (?:heißt|heisst|bedeutet)",
  ),
  lasting: anyOf(
    "ab (?:jetzt|sofort|heute)|lass uns|(?:können|wollen) wir|nur noch|immer|weiter|üben|wechseln|frag mich",
  ),
  followUp: anyOf(
    "^(?:ok(?:ay)?,? |danke[,!.]? )?(?:und|jetzt)|noch ?(?:ein\\p{L}*|mal)|weiter|nächste[nrs]?",
    "länger|kürzer|höflicher|förmlicher|lockerer|^(?:ja|klar|gerne?|bitte|mach)",
  ),
  objection: anyOf(
    "warum|wieso|weshalb|hör auf|kein|nicht|nie|genug|schluss|plötzlich|auf einmal|das war|schon wieder",
  ),
  recital: anyOf("\\p{L}*(?:zitat|zeile|titel|spruch|song|lied)|songtext|refrain|motto|slogan|gedicht|heißt|hieß"),
  mentionBefore: anyOf(
    "(?:(?:heißt|heisst|hieß|nennt|nennen|lautet)(?: (?:es|das|man|sich|sie|er|ja|doch|so|schön|auch)){0,4}|namens",
    "\\p{L}*(?:wort|begriff|ausdruck|spruch|motto|slogan|zeile|refrain|titel|zitat|zeichen|meldung|wendung)" +
      "(?: für [^.!?]{1,30}| ist| war)?",
    "sagt man(?: dazu)?|man sagt|sagen würden?|(?:sagte?|singt|sang|schrieb|steht|stand|(?<!(?:ehrlich|offen|kurz|wie|anders) )gesagt)(?: \\p{L}+){0,3})" +
      "(?=[\\s:,–—-]*$)",
  ),
  mentionAfter:
    /^[\s,(–—-]*(?:(?:das|was) )?(?:heißt|heisst|bedeutet|wörtlich|übersetzt|im original|auf deutsch|ist (?:ein|das) (?:\p{L}+ )?wort|wie (?:\p{L}+ ){1,4}(?:sagt|sagen|sagte|heißt|singt))/iu,
  titleBefore:
    /(?<!\p{L})(?:(?:schau|guck|spiel|zock|hör|les|kenn)(?:e|st|t|en)?|lies|läuft|\p{L}*(?:film|serie|song|lied|buch)|album|roman|band|staffel|folge)(?: (?:ich|du|dir|mir|mal|doch|grad|gerade|jetzt|noch|wieder|schon|gern|von|eigentlich|nur)){0,4}\s+$/iu,
  titleAfter:
    /^\s+(?:von|ist|war|hat|hab|habe|läuft|geht|fand|finde?|kenne?|passt|ge(?:sehen|schaut|guckt|hört|lesen|spielt))(?!\p{L})/iu,
};

function withEndings(stems: string, endings: readonly string[]): string[] {
  return inflected(stems, (stem) => [
    stem,
    ...endings.map((ending) => stem + ending.slice(stem.endsWith("e") ? 1 : 0)),
  ]);
}

function declined(stems: string): string[] {
  return withEndings(stems, ["e", "en", "em", "er", "es"]);
}

function verbForms(stem: string): string[] {
  const link = /[dt]$|tm$|gn$/.test(stem) ? "e" : "";
  const infinitive = stem + (stem.endsWith("er") ? "n" : "en");
  return [stem, `${stem}e`, infinitive, `${stem}${link}st`, `${stem}${link}t`, `${stem}${link}te`, `ge${stem}${link}t`];
}

export const de: Lexicon = {
  code: "de",
  name: "German",
  capitalisesNouns: true,
  determiners: wordSet(DETERMINERS),
  linkers: wordSet(LINKERS),
  grammar: wordSet(GRAMMAR, declined(DECLINED)),
  common: wordSet(inflected(VERBS, verbForms), declined(ADJECTIVES), withEndings(NOUNS, ["e", "en"]), OTHER_WORDS),
  telling: wordSet(TELLING, declined(TELLING_ADJECTIVES), withEndings(TELLING_NOUNS, ["e", "en"])),
  tellingShape: /^[a-zäöüß]{3,}(?:lich(?:e[mnrs]?)?|ieren|iert|keit|ungen)$/,
  gestures: wordSet(GESTURES),
  tolerated: wordSet(TOLERATED),
  setPhrases: phraseList(SET_PHRASES),
  cues: CUES,
  samples: {
    sentences: [
      "Ich hoffe wirklich, dass du dich danach ein bisschen ausruhen kannst.",
      "Das war bestimmt ziemlich viel auf einmal.",
      "Möchtest du mir noch etwas mehr davon erzählen?",
      "Wir können gern zusammen darüber nachdenken.",
    ],
    stageDirections: ["*lehnt sich zurück und schaut aus dem Fenster*", "*lächelt und gießt noch etwas Tee ein*"],
  },
  frames: ["Ich finde, das ist wirklich {} für dich.", "Das klingt alles sehr {} für mich."],
};
