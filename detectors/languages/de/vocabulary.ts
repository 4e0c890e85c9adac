import type { WordLists } from "../vocabulary.js";

export const WORDS: WordLists = {
  determiners: `
  der die das den dem des ein eine einen einem einer eines dein deine deinen deinem deiner mein meine meinen meinem
  meiner kein keine keinen diese dieser dieses diesen diesem viel etwas zum zur im am beim sein seine seinen seinem
  seiner ihre ihren ihrem ihrer unser unsere unseren unserer meines deines jede jeden jeder jedes viele mehr wenig
  bisschen dieselbe denselben`,
  linkers: `
  der die das den dem des ein eine einen einem einer eines und von vom zu zum zur im am an in auf aus bei beim mit
  nach für über unter vor um ins ans ob`,
  grammar: `
  ich mich mir du dich dir er ihn ihm sie ihnen es wir uns ihr euch man sich selbst was wer wen wem wie wo wann warum
  wieso weshalb woher wohin womit worüber worauf woran bin bist ist sind seid war warst waren wäre wärst wären wär
  sein sei gewesen hab habe hast hat haben habt hatte hattest hatten hätte hättest hätten werde wirst wird werden
  wurde würde würdest würden kann kannst können könnt konnte könnte könntest könnten muss musst müssen musste müsste
  soll sollst sollen sollte solltest sollten will willst wollen wollte wolltest darf darfst dürfen mag magst möchte
  möchtest möchten lass weiß weißt gibt geht klingt tut geht's gibt's war's wär's ist's mach's hab's gehts gibts
  nicht nichts nie niemals aber oder denn doch sondern weil dass wenn falls obwohl damit als bis seit während bevor
  nachdem also auch noch schon nur sehr ganz so mal ja nein eben halt wohl etwa eigentlich wirklich echt einfach
  vielleicht bestimmt natürlich leider gern gerne bitte immer oft manchmal wieder jetzt gerade gleich bald dann
  danach heute morgen gestern hier da dort dabei dafür dagegen daran darauf darüber davon dazu deshalb trotzdem sonst
  sogar zusammen ohne gegen durch zwischen wegen etwas alles alle jemand niemand viel viele mehr wenig bisschen genug
  ziemlich total besonders überhaupt irgendwie erst erstmal zurück los weiter her hin raus rein drauf dran drin ab
  gar mein dein unser euer eure euren kein ihre jede welche welcher welchen welches manche solche solchen andere
  anderen anderes seinem keinem keiner`,
  gestures: `
  beugt blickt blinzelt deutet dreht drückt errötet flüstert gähnt gießt greift grinst hält hebt kichert klatscht
  klopft kuschelt küsst lächelt lacht legt lehnt nickt nimmt nippt räuspert reibt reicht rollt rückt runzelt schaut
  schenkt schiebt schließt schmunzelt schüttelt setzt seufzt sieht staunt stellt strahlt streckt streicht stupst
  überlegt umarmt verdreht winkt zieht zuckt zwinkert`,
  common: `
  acht alt angst arm au backen best bett bier bild blau bleib böse brauch brot buch bzw chli dank dat dauer dauern
  denk det dick ding dit drei drücken dunkel eig eins ende ernst essen evtl fahren fährt fall fand fangen fast feier
  fein fliegen frau frei freund froh fünf gab garten geb gedacht gegangen gegessen geh geld gell gemütlich geschlafen
  gib gibst ging glaub gönnen grad groß grün gsi gut hallo hand hart haus heid heiß hell herz herzlich hob hoch hoh
  holen hör hund hüt ick idee isch iss isst jo joa jung kaffee kalt kam kenn kind klein klug koa koch komm kraft
  krank kuchen kümmern land lang lauf laut leben leer les letzt licht lieb lies liest luft lust ma mach mann mei
  melden mensch minute moin moment mut nächst nacht nah name ned nee nehmen nem nen nett neu neun nich nimm nimmst
  nit nix nö nöd och ooch öppis packen passiern pause plan platz prima probiern problem rat reden regnen reich rest
  rot ruf sah san satt schick schläfst schläft scho seh servus setzen sohn sonne spaß sprich stadt stark steh stell
  still tag tee toll tragen traum tun uhr usw vater vergiss versteh vier vllt vlt wald warm wasser wat weg weich wein
  welt wild willkommen wort wos wunderbar zehn zeit zwei`,
  telling: `
  abend abendessen abends abenteuer abholen absagen ähnlich aktuell allein allerdings allgemein alltag andern ändern
  anfang angebot angegeben angenehm angriff anrufen anschauen anscheinend ansonsten anstrengend antwort apfel arbeit
  ärger artikel arzt atmen aufgabe aufgeben aufgeregt aufgrund aufhören aufmerksam aufräumen aufregend aufstehen
  aufwand auge ausflug ausgezeichnet ausrede ausruhen aussehen außerdem bahnhof bauen bedeuten beeindruckend
  beeindruckt beenden begeistert beginn begleiten behalten beide beispiel beispielsweise beitrag bekannt bekommen
  beleidigt benötigen benutzen beobachten bequem bereich bereit bereits beruhigend beschäftigen bescheiden
  beschreiben besitz besondere besorgt besser bestehen bestimmen besuch betracht bewegen beweis bewusst bezahlen
  bezug biete bietet bilder bisher bisherige bleiben blick blöd blume brauchen bringen bruder bücherei chefin dachte
  dadurch daher damals dankbar danken darum darunter decke denen denken dennoch deren dessen deswegen dienen diesmal
  dorf draußen dringend drinnen dritte druck dumm durchatmen durchaus dürfe dusche ebenfalls ebenso ecke egal ehrgeiz
  ehrlich eifersüchtig eigen eindeutig einfluss einig einkaufen einmal einsam einzeln einzig ekelhaft eltern
  empfehlen endlich entfernen entscheiden entsetzt entspannen entspannend entsprechend enttäuschend enttäuscht
  entweder entwickeln entwickelt erarbeiten erdbeere erfahren erfolg erfolgreich ergebnis ergebnisse erhalt erhöhen
  erholsam erholung erinnern erkannt erkennen erklären erleben erledigen erleichtert erneut ernsthaft erreichen
  erscheinen erschöpft erstaunt erstellen erwähnen erwarten erzählen ewig fahrrad fällen falsch familie fantastisch
  faszinierend faul fehlen fehler feiern feiertag fenster fertig feuer finde findest findet fleisch fleißig flughafen
  flüstern folgen folgende fortschritt frage frauen frech freiheit freude freuen freunde freundin frisch fröhlich
  früh frühling frühstück frustrierend fühlen führen furchtbar gabel geborgen gebracht geburtstag gedanke geduld
  geduldig gefallen gefühl gefunden gegeben gegenüber geheimnis gehen geholfen gehören gelangweilt gelassen gemeinsam
  gemüse genannt genau genauso genervt genießen genommen gerät gericht gering geruch gerührt gesamt geschaffen
  geschehen geschenk geschichte geschlossen geschmack geschrieben gesehen gesetzt gesicht gespannt gespräch gestalten
  gestresst gesund getan getroffen gewinn gewiss gewitter gewonnen geworden glauben gleichen gleichzeitig glück
  greifen grinsen großartig großzügig grund gründe gruppe gruselig gucken günstig halb hält haltestelle handtuch
  hängen häufig hausaufgabe heftig heimlich heimweh hektisch helfe herbst herrlich hervorragend hilf hilflos
  hilfreich hilft hinter höchst hoffen hoffnung höflich hohe höhe hören hübsch hungrig immerhin indem innerhalb
  insbesondere insgesamt interessant irgendwann irgendwas irgendwo jacke jahr jedenfalls jedoch jemals jemanden
  jeweils kämpfen kartoffel katze kauf kaum kennen kerze kindheit kirche kissen klappen klar kleidung klingen knapp
  kochen kollege kollegin komisch kommen könne konnten kontrolle kopf kopfschmerz körper köstlich krankenhaus kriegen
  küche kühlschrank kurz kuschelig lächeln lachen länder länger langfristig langsam längst langweilig lässt läuft
  laune lecker legen leicht leid leise leisten lernen letzte leute liegen löffel lösen lösung lustig machen mädchen
  männer mehrere meinst meint meinung meist meistens menge menschen merken merkwürdig miete millionen mindestens
  minuten mitgefühl mitglied mittagessen mittlerweile möglich momentan monat morgens müde mühe mühsam mulmig müsse
  müsst mussten mutig nachbar nachbarin nachhaltig nachher nachmittag nachricht nächste nachts nähe nämlich nass
  nebel neben neidisch nennen nervig nervös neugierig neulich nicken niedlich niedriger nimmt nochmal normalerweise
  nötig notwendig nutze nützlich oben offen öffnen ohnehin paar passen passieren passt pech peinlich perfekt personen
  pflanze politisch probieren probleme prozent prozess prüfung putzen quelle ratschlag rechnung recht regel
  regenschirm reichen reihen reise rezept richtig riesig rücken ruhe ruhig sache sagen sanft sauber schade schaffen
  scharf schatten schau scheinen scheitern schlaf schlafzimmer schlau schlecht schlimm schlüssel schmecken schmerz
  schmutzig schnee schnell schön schrank schreiben schreibtisch schritt schublade schüchtern schuh schuld schulen
  schulter schützen schwach schwer schwester schwierig schwimmen seitdem seiten selben selber selbstvertrauen selten
  seltsam setzt seufzen sicher sieh siehst sieht sinnvoll sitz sobald sofort solle sollt somit sonnig sorgen sowie
  sowieso sowohl spannend sparen spät spazieren spaziergang spielen spontan sprach sprachlos spreche ständig stärken
  stärker statt stattdessen stecken stehen stellen stimmen stimmung stolz streng stressig stück studium stuhl stunde
  suchen suppe süß tasche tasse technisch teil teilweise termin teuer tief tisch tochter trauer träumen traurig
  treffe treppe trink trocken trost trotz tür überall überfordert überlegen überrascht überwältigend überzeugen
  übrigen übrigens übung umzug unangenehm unbedingt und ungefähr unruhig unsicher unternehmen unterschied unterstütze
  unterwegs urlaub verändern verbessern verbunden verdammt verdienen verfolgen vergessen vergleich verhalten
  verkaufen verlassen verletzt verliebt verliere verlor vermeiden vermieter vermissen vernünftig verpassen verrat
  verrückt verschieden versprechen verstand verständnis verstehen versuch vertrauen verwenden verwirrt verzeihen
  verzicht verzweifelt vielen voll völlig vollkommen vollständig vorbei vorbereiten vorfreude vorhanden vorher
  vorschlag vorsichtig vorstellen vorstellungsgespräch vorteil vorwiegend wach wahl wählen wahr wahrheit warte wäsche
  weinen weit weitere weiterhin wenige wenigstens werkstatt wertvoll wetter wichtig wichtigste winzig wirken wissen
  witzig woche wochenende wohnen wohnung wohnzimmer wolke wolle wollt worden wunde wunderschön wundervoll wunsch
  wünschen wurden wusste wütend zahl zählen zahlreiche zahnarzt zärtlich zeichen zeigen zeiten ziehen zielen zögern
  zudem zuerst zufällig zufrieden zuhause zukunft zuletzt zumindest zunächst zusammenhang zustand zuverlässig
  zuversicht zwar zweifel zweit zwiebel`,
  tolerated: `
  a action actually additional after aka all alls alright amazing anymore anyway anyways apple apples arms art as at
  attachment attachments awareness awesome awkward baby babys back bad basic basically be big birthday bit bits blank
  blink blues boot boots boring boy boys brave braves break brief bro business busy by call care chance check checks
  cheers chill chores chose city clean clearing close companion company containment cool cooles coolness correctness
  courage cousin cousins cozy crazy creepy cringe crispy cute daily dark deal deals deep definitely department
  development died dieses dinner diverse do done down dream dressing drink drinks drive drop dude easy else emerging
  emotion enhancement establishment establishments ever exactly exposees face fair faire fairness fake family fancy
  fang far feeling fell fern find fine finger fingers fit fix fixes flow focus food forever form fragile fragiles
  free fresh friend friends full fun funny game games garden gaze gel gift girl go good grab great hai half hang
  happy hard has hass he headless heavy held hello help herb hering hide high hill hit hits hold holding home
  honestly honey hot hourly hug i insane insight insights interrupt is it job jobs joy just key kid kids kiss klinkt
  lag lame last late lazy learning lessing lessings let's lied life lift light like likes list listen literally live
  look looks lost lot love low lucky lunch mad made mai mail mails mais match maybe me meeting meetings men met mild
  mind mindful mine miserable miserables miss moments monthly mood most move music must mutter my nasty never news
  next nice no nod normal now obviously of off okay on one open operation option or order out over overrated pack
  parking part parts party partys pass peace perfect plans plant play please plus point powerful problems push quer
  quick ran random rang rating rats reading ready real reasoning recap red relax relaxed relief reliefs report
  reports right ring roll run sad safe same sang save second see seen sees send seriously serverless set sets setting
  share shorts show shows shy sick simple simples sing slow smile soft song songs sorry sound sounds special spicy
  spot stand star stare stars start starts stateless statement statements step stern sterns stoned stop story storys
  strange stranger student stuff such suggestion summer support sure sus sweet tags talk talks taste tasty
  taten thanks these thinking till time timing to top touch tough toxic training tree trip trips true type underrated
  up us use vibes view walk wall wand wander wash wave way wear weekend weekly weird welcome wellness whatever
  whatsapp wholesome win wind windows wink winter winters wireless wise word work working wow yeah yes`,
  setPhrases: `
  after work, all eyes on, all good, all in, all inclusive, all you can eat, and the winner is, as soon as possible,
  at its best, back to the roots, bad hair day, been there, been there done that, best friends forever, best of,
  best of both worlds, better safe than sorry, business as usual, by the way, challenge accepted, cherry on top,
  come on, coming of age, coming soon, copy and paste, do it yourself, do's and don'ts, don't worry be happy,
  dos and don'ts, end of story, enemies to lovers, enough said, fair enough, fake it till you make it,
  fake it until you make it, fear of missing out, feel you, fingers crossed, first come first serve,
  first come first served, first things first, first world problems, fish and chips, for free, for real,
  friends with benefits, from scratch, go for it, go with the flow, good luck, good news, good to know,
  good vibes only, guess what, guilty pleasure, happy birthday to you, happy new year, have fun, here we go,
  home sweet home, i feel you, i know, i like, i love it, in a nutshell, it is what it is, just do it, just for fun,
  just in case, just in time, just kidding, just saying, keep calm, keep cool, keep it simple, last but not least,
  learning by doing, less is more, lessons learned, let that sink in, let's do it, let's do this, let's go,
  let's see, lets go, living the dream, long story short, love is in the air, love it, made my day, make my day,
  me time, me too, meal prep, mental health, mental load, mission accomplished, must have, my bad,
  never change a running system, never change a winning team, never ever, never mind, nice to have, no comment,
  no front, no go, no offense, no pain no gain, no problem, no risk no fun, no way, no worries, nobody is perfect,
  not bad, not my cup of tea, of course, oh my, oh my god, oh my gosh, oh well, old but gold, on my way, on the fly,
  on the road, on the rocks, on top, once in a lifetime, one and only, out of office, out of the box, over the top,
  place to be, point of no return, point of view, quick and dirty, ready to go, rest in peace, safety first,
  same here, same procedure as every year, say no more, see you, shame on me, shame on you, sharing is caring,
  shit happens, so far so good, so what, sorry not sorry, state of the art, stay tuned, step by step,
  straight to the point, survival of the fittest, take it easy, thank god, thank you, that's it, that's life,
  the best, the one and only, the place to be, the show must go on, the sky is the limit, time is money,
  to be continued, to be fair, to be honest, to do, to go, too good to go, too much, trial and error, trick or treat,
  true story, trust the process, try and error, up to date, use it or lose it, very british, very nice, wait what,
  welcome back, well done, well played, what a time to be alive, what else, what the fuck, what the hell, who cares,
  who knows, why not, work and travel, work hard play hard, work in progress, work life balance, works as designed,
  worst case, you know, you never know, you only live once`,
};
