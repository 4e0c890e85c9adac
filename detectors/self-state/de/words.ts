import { groups, list } from "../../text/vocabulary.js";
import type { Words } from "../language.js";

const DISH =
  "(?:\\S*suppe|nudeln|pasta|curry|risotto|\\S*eintopf|lasagne|pizza|\\S*salat|pfannkuchen|omelett|ramen|chili|\\S*auflauf|sushi|burger|döner|spaghetti|gulasch|abendessen|mittagessen|abendbrot|frühstück)";
const PASTRY = "(?:\\S*brot|\\S*kuchen|kekse|plätzchen|muffins|torte|brötchen|zimtschnecken|waffeln|\\S*zopf)";

export const words: Words = {
  activities: {
    exercise: "\\S*sport|sportlich|\\S*training|trainier\\S*|workout|ausgepowert|geschwitzt|bewegt",
    running:
      "(?:ge)?jogg\\S*|laufen|gelaufen|laufe|(?:morgen|wald|dauer)lauf|lauf(?:runde|schuhe\\S*|band)|gerannt|\\S*marathon|runden? (?:\\S+ ){0,4}gedreht",
    swimming: "schwimm\\S*|geschwommen|(?:frei|hallen)bad|bahnen|baden|becken",
    cycling: "rad|fahrrad\\S*|rad(?:tour|fahren|gefahren|eln|le)|geradelt|rennrad|mountainbike\\S*|pedale",
    climbing: "(?:ge)?kletter\\S*|(?:ge)?boulder\\S*",
    "ball game":
      "\\S*tennis\\S*|fußball\\S*|(?:basket|volley|hand|feder)ball|badminton|squash|\\S*golf\\S*|bowling|bowlen|kegeln|\\S*hockey|gekickt",
    "winter sport": "ski|skifahren|skilaufen|snowboard\\S*|schlittschuh\\S*|eislaufen|rodeln|skaten|inliner\\S*|piste",
    "water sport": "kajak\\S*|kanu\\S*|surfen|segeln|gesegelt|rudern|gerudert|(?:ge)?paddel\\S*|tauchen|\\S*boot",
    riding: "reiten|geritten|ausreiten|ausritt|pferd\\S*|reitstall|reitstunde",
    gym: "fitness\\S*|gym|gewichte|hanteln?|krafttraining|muckibude|gepumpt",
    "martial art": "\\S*boxen|karate|judo|fechten|bogenschießen",
    yoga: "yoga\\S*|pilates|gedehnt|dehn\\S+|meditier\\S*|meditation|matte|sonnengr\\S+",
    dancing: "(?:ge)?tanz\\S*|salsa\\S*|ballett|tango|zumba",
    walking:
      "\\S*spazier\\S*|(?:ge)?wander\\S*|(?:ge)?schlender\\S*|gassi|beine vertreten|gelaufen|zu fuß|(?:ge)?bummel\\S*|runden? (?:\\S+ ){0,4}(?:gedreht|gegangen)",
    fishing: "angeln|geangelt|zelten|campen|(?:ge)?picknick\\S*|pilze",
    outdoors: "(?:stadt|schloss)?park|draußen|wald|frischen? luft|fluss|see|bergen?|kanal|natur",
    beach: "strand|meer|küste|ostsee|nordsee|badesee",
    gardening:
      "\\S*garten\\S*|(?:ge)?gärtner\\S*|unkraut|gejätet|\\S*pflanz\\S+|umgetopft|umtopfen|gemäht|rasen|\\S*beete?n?|gegossen|gießen?|setzlinge|gebuddelt|ausgesät",
    cooking: `koche?|kochen|gekocht|${DISH} (?:\\S+ ){0,2}(?:gemacht|gezaubert|gebacken)|\\S*ofen|zubereitet|herd|gebraten|geschnippelt|(?:ge)?grill\\S+|\\S*rezept|gebrutzelt`,
    baking: `backe?|backen|gebacken|${PASTRY} (?:\\S+ )?gemacht|\\S*teig|geknetet|\\S*ofen`,
    kitchen: "küche",
    eating: `gegessen|esse|essen|(?:ge)?frühstück(?:t|e|en)|\\S*brunch\\S*|(?<!(?:nach|vor|seit) dem )${DISH}|${PASTRY}|eis`,
    drinking: "kaffee|\\S*tee|cappuccino|espresso|kakao|wein|bier",
    restaurant: "restaurant|caf[eé]|kneipe|bar|biergarten|pizzeria|italiener|griechen|lokal|eisdiele",
    art: "kunst|kreativ|(?:ge)?bastel\\S*|atelier|werkstatt",
    painting:
      "male|malen|gemalt|weitergemalt|malerei|leinwand|staffelei|aquarell\\S*|acryl\\S*|(?:ge)?pinsel\\S*|skizz\\S+|(?:ge)?zeichn\\S+|gekritzelt|porträt|gemälde|an (?:meinem|einem|dem) (?:\\S+ )?bild|gestrichen|streichen",
    pottery: "(?:ge)?töpfer\\S*|keramik\\S*|ton|drehscheibe|glasiert",
    needlework: "(?:ge)?strick\\S*|(?:ge)?häk(?:el|l)\\S*|nähen|genäht|nähmaschine|gestickt|wolle|schal",
    repairing:
      "reparier\\S*|geflickt|\\S*gebaut|baue|(?:ge)?schraub\\S+|(?:ab)?geschliffen|restaurier\\S*|renovier\\S*|(?:ge)?werkel\\S*",
    photography: "fotografier\\S*|kamera|fotos (?:gemacht|geschossen)|geknipst|fototour",
    writing: "(?:weiter)?geschrieben|schreibe?|schreiben|tagebuch|gedichte?|manuskript|kurzgeschichte|briefe?",
    "making music":
      "klavier\\S*|gitarre\\S*|geige|cello|schlagzeug|ukulele|\\S*flöte|saxo\\S+|gesungen|singen?|chor|(?:chor|band)?probe|geprobt|band|musizier\\S*|tonleitern|komponier\\S*|karaoke|tasten|geklimpert|musik gemacht",
    listening: "musik|podcasts?|platten|radio|playlist|album|hörbuch",
    reading:
      "(?:weiter|durch|aus)?gelesen|lesen?|buch|bücher|roman|kapitel|seiten|bibliothek|bücherei|krimi|(?:ge)?schmöker\\S*|zeitung|lektüre",
    watching:
      "\\S*filme?|filmabend|serien?|fernseh\\S+|ferngesehen|netflix|folgen|doku\\S*|gebinged|glotze|tatort|staffel|anime",
    gaming:
      "(?:ge)?zock\\S+|(?:video|brett|karten|computer)spiel\\S*|spieleabend|karten gespielt|schach|konsole|zelda|minecraft|mario|playstation",
    puzzle: "(?:ge)?puzz(?:le|el)\\S*|kreuzworträtsel|sudoku",
    sleeping:
      "nickerchen|\\S*schläfchen|mittagsschlaf|(?:ein|weg)?gedöst|(?:ein)?geschlafen|schlafen?|gepennt|hingelegt|(?:ein|weg)genickt|aufs? (?:das )?ohr",
    resting: "ausgeruht|ausruhen|entspannt|entspannen?|(?:ge)?chill\\S+|(?:ge)?faul\\S*|sofa|couch|bett|gegammelt",
    washing: "(?:ge)?dusch\\S+|\\S*wanne|gebadet",
    housework: "haushalt\\S*|(?<!(?:meiner|einer|meine) )hausarbeit",
    cleaning:
      "\\S*putz\\S*|aufgeräumt|aufräumen|räume|\\S*gesaugt|staubsaug\\S+|geschrubbt|gewischt|ausgemistet|abwasch|(?:ab)?gespült|sauber gemacht|umgeräumt|sortiert|vordermann",
    laundry: "wäsche|(?:ge)?bügel\\S+|waschsalon|gewaschen",
    errands: "besorgungen|erledigungen|post|(?:der|zur) bank|in (?:der|die) stadt|termin|\\S*amt",
    shopping:
      "ein(?:ge)?kauf\\S*|\\S*einkauf|(?:ge)?shopp\\S+|\\S*markt|\\S*laden(?<!geladen)|gekauft|besorgt|buchhandlung|bäcker\\S*|ikea|lebensmittel",
    doctor: "\\S*arzt\\S*|\\S*ärztin|krankenhaus|klinik|praxis|physio\\S*|optiker",
    hairdresser: "fris[eö]u?r\\S*|haare (?:\\S+ )?(?:schneiden|geschnitten)|nagelstudio",
    working:
      "(?<!an (?:\\S+ ){1,4})gearbeitet|arbeite(?! (?:\\S+ )?an)|arbeiten|arbeit|büro|\\S*schicht|meetings?|besprechung\\S*|kunden\\S*|mails|schreibtisch|papierkram|steuer\\S*|programmiert|übersetz(?:en|t)|unterrichtet|homeoffice|dienst|geschuftet",
    studying:
      "gelernt|lernen?|gebüffelt|gepaukt|vorlesung\\S*|seminar|hausaufgaben|(?:meiner|einer|meine) hausarbeit|klausur|prüfung|karteikarten|uni|vokabeln|bibliothek|bib",
    volunteering: "ehrenamt\\S*|tierheim|tafel|babysitt\\S+",
    company:
      "besucht|besuch|getroffen|treffen?|verabredet|(?:mit|bei) (?:meine[rmn]|eine[rm]) (?:\\S+ )?(?:freund\\S*|schwester|bruder|mutter|mama|vater|papa|eltern|oma|opa|nachbar\\S*|tante|cousine?)|(?:mit|bei) freund\\S+",
    phoning: "telefonier\\S*|telefon\\S*|angerufen|videocall",
    cinema: "kino\\S*",
    museum: "\\S*museum\\S*|galerie|\\S*ausstellung|planetarium|burg|vernissage",
    concert: "\\S*konzert|festival|livemusik|jazzclub",
    theatre: "theater\\S*|oper|musical|kabarett|lesung",
    party: "\\S*party|feiern|gefeiert|\\S*feier|club|disco|hochzeit",
    zoo: "zoo|tierpark|aquarium|bauernhof",
    fair: "freizeitpark|kirmes|rummel|zirkus|stadion|escape room|fallschirm\\S*|bungee\\S*|kart",
    spa: "sauna|therme|massage|wellness\\S*",
    church: "kirche|gottesdienst|moschee",
    travelling:
      "geflogen|flug|flughafen|\\S*ausflug|in dem (?:zug|bus|auto|flieger)|mit dem (?:zug|bus|auto)|autobahn|nach \\S+ gefahren",
  },
  idioms: `(?:gut|schlecht|super|blöd|schief|anders|so|prima|rund) gelaufen|über den weg gelaufen|auf dem laufenden|(?:deine?[nmr]?|das|es|was du) (?:\\S+ ){0,2}gelesen|lese (?:\\S+ )?(?:deine?|das)
    |(?:dir|das|zurück|wir) (?:\\S+ ){0,3}geschrieben|schreibe? (?:\\S+ )?(?:dir|mit dir)|(?:gut|schlecht|kaum|wenig|tief|super|genug|darüber|stein) geschlafen|(?:etwas|was|viel|dazu|neues) gelernt|kennen gelernt
    |(?:nur|hin und her|herum) ?gerannt|in das schwimmen|lerne? (?:\\S+ ){0,3}über|(?:nach hause|zurück|zur arbeit) (?:gelaufen|geradelt|spaziert)|bücher(?= (?:\\S+ ){0,2}(?:eingeräumt|sortiert|geschleppt|gestapelt|eingepackt))|(?:gemälde|porträts?|keramik)(?= (?:\\S+ ){0,2}(?:angeschaut|angesehen|gesehen|bewundert|betrachtet))
    |(?:${PASTRY}|${DISH}) (?:verkauft|serviert|ausgeliefert)|(?:entscheidung|nerv|punkt|ton|schwarze) getroffen|(?:mich|sehr|tief) bewegt|vor wut gekocht|(?:kaffee|tee) (?:gekocht|kochen?)|koche? (?:\\S+ ){0,3}(?:kaffee|tee)|deine?[nmr]? \\S+|mist gebaut|auf dem schlauch|(?:bin|war|klinge) (?:\\S+ )?besorgt`,
  moods: {
    tired:
      "\\S*müde|erschöpft|kaputt|platt|schlapp|ausgelaugt|(?<!(?:habe?|hatte) .*)erledigt|groggy|gerädert|schläfrig|verschlafen|matt|k o|fix und fertig|(?:keine|null) energie|in dem eimer|übermüdet|ausgebrannt|entkräftet|kraftlos",
    rested:
      "\\S*fit|hellwach|\\S*munter|ausgeschlafen|ausgeruht|erholt|energiegeladen|(?:voller|vor|so viel) (?:energie|tatendrang|elan)|frisch|energisch|wach",
    happy:
      "\\S*glücklich(?<!unglücklich)|fröhlich|happy|heiter|(?:gut|bestens|super|blendend|prächtig) (?:gelaunt|darauf)|(?:gute|beste|super|blendende)r? (?:laune|stimmung)|großartig|fantastisch|blendend|super|prima|bestens|wunderbar|prächtig|vergnügt|zufrieden|beschwingt|euphorisch|ausgezeichnet|richtig gut|froh|selig|dankbar|zuversichtlich|optimistisch|ausgelassen|aufgekratzt|herrlich|hervorragend|guter dinge",
    excited: "aufgeregt|hibbelig|begeistert|gespannt|vorfreudig|voller vorfreude|motiviert|inspiriert",
    proud: "stolz|selbstbewusst|siegessicher",
    ashamed: "beschämt|verlegen|schuldig|schäme|blamiert|gedemütigt",
    sad: "\\S*traurig|niedergeschlagen|bedrückt|down|deprimiert|unglücklich|melancholisch|geknickt|betrübt|einsam|mies|\\S*elend|schlecht|furchtbar|wehmütig|trübsinnig|verzweifelt|enttäuscht|mutlos|hoffnungslos|todunglücklich|bekümmert|schwermütig|an dem boden",
    calm: "ruhig|\\S*entspannt|gelassen|ausgeglichen|friedlich|gechillt|locker|die ruhe selbst|unbeschwert|erleichtert|seelenruhig|besonnen|gefasst|sorglos",
    tense:
      "nervös|gestresst|angespannt|unruhig|ängstlich|besorgt|überfordert|panisch|verängstigt|beunruhigt|rastlos|fahrig|unter druck|nervenbündel|aufgewühlt|unter strom|in dem stress",
    angry:
      "wütend|\\S*sauer|genervt|gereizt|verärgert|grummelig|mürrisch|frustriert|(?:schlecht|mies|übel) (?:gelaunt|darauf)|(?:schlechte|miese)r? laune|grantig|zornig|angefressen|stinkig|missmutig|muffelig|auf 180|verbittert",
    bored: "gelangweilt|langweilig|lustlos",
    ill: "krank|erkältet|angeschlagen|fiebrig",
  },
  enclosures: {
    picture: "\\S*fotos?|\\S*bild(?:er)?|selfies?|schnappschuss|skizze|zeichnung|memes?",
    link: "links?|artikel|webseite|https?",
    music: "lied(?:er)?|songs?|playlists?|album",
    video: "\\S*videos?|clips?",
    voice: "sprachnachricht\\S*|sprachmemo|audio|aufnahme",
    recipe: "\\S*rezepte?",
    poem: "gedichte?|haiku",
    document: "\\S*liste|pdf|datei|einladung|tickets?|adresse|postkarte",
  },
  light:
    list(`nutzer nutzerin user erzählt gesagt erwähnt meintest sagtest erinnere erinnern weiß glaube denke vorhin gestern heute letzte
    neulich letztens woche tag damals namens heißt heißen name gehen geht machen gemacht sache recht irre täusche neue kleine große
    nachricht geschrieben geschickt morgen abend nachmittag nacht früh seit ziemlich sogar genau genug öfter`),
  synonyms:
    groups(`mögen mag liebt liebst lieben fan lieblings liebsten gefällt, hassen hasst ausstehen leiden, arbeit arbeitest job beruf beruflich,
    wohnen leben lebst gezogen, mutter mama, vater papa, oma großmutter, hund hündin welpe, katze kater kätzchen,
    angst fürchtest panik phobie, vegetarier vegetarierin vegetarisch fleisch, allergisch allergie verträgst, wandern wanderst wanderung berge bergen,
    laufen joggen läufst läuft marathon lauf, zwei beiden, pfleger krankenpfleger krankenschwester pflege pflegerin krankenhaus klinik, lehrer lehrerin unterrichtest schule,
    film kino, prüfung klausur, urlaub reise ferien, chef chefin, fliegen flug flugzeug, studieren studium student studentin uni,
    fahrrad rad, schlafen schläfst schläft, müde erschöpft, stress stressig gestresst druck, aufgewachsen kindheit, essen isst,
    entwickler programmierer programmierst software, arzt ärztin, lesen liest buch, geburtstag geboren, glück erfolg daumen`),
  themes:
    groups(`arbeit chef kollege kollegin büro meeting deadline schicht überstunden projekt kunde vorstellungsgespräch präsentation,
    schlafen müde wach bett platt kaputt, stress angst sorgen nervös aufgeregt bammel schwierig, traurig einsam allein weinen geweint vermisse down,
    krank erkältet erkältung grippe fieber husten kopfschmerzen migräne schmerzen weh arzt zahnarzt zahn, geld miete rechnung pleite schulden knapp teuer,
    prüfung studieren schule lernen hausarbeit note, umzug umziehen wohnung vermieter kartons, urlaub fliegen verreisen wegfahren,
    streit gestritten zoff krach ärger, hunger essen gegessen mittagessen frühstück, familie mutter vater eltern schwester bruder,
    trennung getrennt schluss ex beziehung, auto werkstatt motor, hund katze haustier tier vierbeiner fellnase, gitarre klavier geige instrument musik band,
    spanisch französisch italienisch japanisch englisch sprache, vegetarier vegan tierisches milchprodukte pflanzlich fleischlos, kaffee tee koffein, frühaufsteher morgenmensch aufstehen,
    kind sohn tochter baby, hochzeit heiraten verlobt, pfleger patienten station schicht, garten pflanzen tomaten blumen, wandern natur draußen, sport training fitnessstudio`),
  rivals: groups(`mutter vater schwester bruder oma opa tante onkel cousine sohn tochter nichte neffe,
    hund katze kaninchen hamster papagei pferd schildkröte, rot blau grün gelb lila orange rosa schwarz, kaffee tee,
    gitarre klavier geige schlagzeug cello flöte saxofon ukulele bass trompete, mögen hassen,
    pfleger lehrer anwalt ingenieur arzt koch pilot architekt entwickler feuerwehrmann mechaniker designer elektriker bäcker polizist,
    nüsse erdnüsse pollen gluten erdbeeren penicillin, spinnen höhe fliegen schlangen gewitter spritzen,
    tennis fußball basketball volleyball golf schach wandern schwimmen laufen klettern yoga fahrrad, jazz rock metal techno klassik schlager,
    pizza sushi pasta curry ramen burger lasagne, jura medizin biologie physik geschichte psychologie chemie,
    berlin hamburg münchen köln leipzig dresden frankfurt stuttgart bremen wien zürich paris london rom hannover freiburg`),
  relations: list("mögen hassen arbeit wohnen spielen angst lernen"),
  tastes: { like: "mögen", dislike: "hassen" },
  // Every noun has a capital, so a name shows by what stands before it.
  name: /(?<=(?:heißt|namens|\bin|\baus|\bnach|Hund|Katze|Kater|Schwester|Bruder|Tochter|Sohn|Freundin|Freund) )\p{Lu}\p{Ll}+|\p{Lu}\p{Ll}+(?= heißt)/gu,
};
