import { WORDS } from "../languages/de/vocabulary.js";
import { list, wordSet } from "../languages/lists.js";
import type { Language } from "./language.js";
import { shapesIn } from "./shape.js";

const ANIMALS = `katze kater kätzchen hund hündin welpe welpen dackel labrador terrier pudel mops beagle pferd stute
  pony hase kaninchen hamster papagei wellensittich vogel rabe raben krähe eule ziege esel maultier kuh schaf
  fuchs wolf schildkröte goldfisch hengst wallach rappe schimmel falke schwein meerschweinchen frettchen gecko`;
const BEINGS = `${ANIMALS} schwester bruder mutter mama vater papa frau mann partner partnerin freund freundin verlobte
  verlobter ex tochter sohn baby kind kleine kleiner nichte neffe neffen cousin cousine tante onkel oma opa enkel
  enkelin kumpel mitbewohner mitbewohnerin nachbar nachbarn nachbarin kollege kollegen kollegin chef chefin assistent
  assistentin lehrer lehrerin therapeut therapeutin arzt ärztin trainer trainerin vermieter vermieterin hausmeister
  autor autorin dichter dichterin maler malerin sänger sängerin held heldin figur hauptfigur junge jungen mädchen person
  begleiter begleiterin drache drachen roboter lehrling geselle gesellen gehilfe gehilfen knappe knappen kutscher
  reiter zofe pilot piloten mechaniker neuling androide androiden`;
const BEING = `(${list(BEINGS).join("|")})`;
/** Pet names, cries and other words that stand where a name would. */
const ORDINARY = `bär biene bub bursche champ champion dicker digga digger fratz fremde fremder genie hasi herz
  herzblatt hoheit hummel kamerad keks kerl kleines knirps kobold krümel küken liebes liebling lady majestät mädel maus
  mausi matrose milady mylady mylord prinz prinzessin profi rabauke rekrut schatzi schelm sir soldat stern sonne liebe
  lieber scholli bimbam kakao admiral captain commander herrin gebieter faulpelz tadaa general oberst major ade ahoi aua
  autsch boah chapeau donnerwetter gott hammer herrgott herrje himmel hui hut igitt jackpot jawohl jep juhu klasse
  kompliment mist moment naja nanu nee oha oje okay pardon puh soso stopp tja top uff verdammt volltreffer wow montag
  dienstag mittwoch donnerstag freitag samstag sonntag januar februar märz april mai juni juli september oktober
  november dezember ostern silvester mut kraft spaß lob job sport stress problem plan ziel idee fazit tipp salat salz
  reis obst brot milch mehl bier wein musik natur humor panik`;

const HELLO = `(hi|hii*|hey|heyy*|hallo*|hallöchen|huhu|moin (moin)?|servus|grüezi|hoi|(sei|seid) gegrüßt|tach|na
  grüß (dich|gott|sie)
  (guten|schönen) (morgen|tag|abend)|morgen|(herzlich)? willkommen (zurück|an bord)?)`;
const COURTESY = `danke (dir|ihnen|schön)? | (vielen|lieben|herzlichen) dank | dankeschön | tschüss | ciao
  (gute)? nacht | schlaf (gut|schön) | schlafen sie gut | träum (süß|was schönes) | mach es gut
  bis (bald|morgen|später|dann|gleich) | auf wiedersehen | viel (glück|erfolg|spaß) | (das|es)? tut mir leid | sorry
  entschuldige | entschuldigung | (herzlichen)? glückwunsch | alles gute | gute besserung | gern (geschehen)?
  kein problem | gut gemacht | freut mich | pass auf dich auf | du schaffst das`;
const SIGH = `(oh|ach|ah|oje|och|wow|puh|uff|haha|okay|tja|nun|nein|gut|klar|hm|hmm|und|mensch|mann|hör zu|hör|schau
  komm|oh nein|oh mann|oh je|ach mensch)`;
const DEAR = "((mein|meine)? (liebe|lieber|liebste|liebster))?";
/** After a name and a comma, these go on about that person: "Tobias, mein Nachbar, hat Bienen." */
const DESCRIBES = `((mein*|sein*|unser*|ein*) !(lieber $|liebe $|schatz) _ % (,|.|!)
  (der|die|den|dem) (du|ich|wir|er|sie|mir|dir|dich|mich|% ,|% % ,|% $$|% % $$)
  dein* (%)? ${BEING} (,|?)|dessen|deren|mit|von|aus|in|als|#|hingegen|dagegen|geboren|bekannt
  (ist|war|hat|hatte|sagt*) !(das|es|dein*|alles|dir|dich)|(glaube|denke) ich $|vielleicht $|zum beispiel
  das ist (mein|meine|der|die))`;
/** "Mein Fehler, Tobias" speaks to him, whereas "mein Klavierstimmer, Tobias" names the tuner. */
const STOCK = `(fehler|schuld|tag|herz|herzen|ernst|beileid|wort|rat|güte|gott|leben|gedanken|seite|respekt|kompliment
  schritt|trick|problem|ziel|plan|grund|unterschied|regel|wahrheit|sache|punkt
  vorschlag|tipp|frage|sorge|sorgen|ärger|frust|geduld|nachricht|zeit|hilfe|angst|gefühle)`;
/** A name after these is no object, so it needs no comma. */
const COMPLETE = `(dir|dich|mir|mich|das|damit|dabei|dafür|davon|daran|drauf|los|da|hier|wieder|auch|schon|noch|so
  jetzt|(keine (sorge|angst|panik)|schaffst es)|doch|mal|heute|morgen|später|dann|bald|gleich|hoch|leid|aus|ab|genau
  richtig|stimmt|klar|cool|toll|schön
  gut|super|prima|perfekt|blöd|stark|mega|krass|nice|mies|echt|ja|nein|nee|haha*|lol|omg|gemacht|geht|kein (ding|problem
  stress)|viel (glück|spaß|erfolg)|(dein*|gute*) !(${BEING}|name*) %)`;
/** These start a new clause, so the name before them is not its subject. */
const RESUMES = "(ich|du|wir|das|was|wie|warum|*st du|nein|neee*|omg|warte|lol|haha*)";
const CRY = "(ach|oh|och|oh je|oje|oha|wow|haha*|lol|omg|ok|okay|mensch|hey*|ey|boah|uff|puh|ja|nee|oh (nein|mann))";
/** The name is the subject of these, or one of several. */
const FOLLOWS = "(*t|war|kann|will|muss|soll|mag|*te|und|oder|von|aus|der|die)";
/** The name belongs to the sentence. */
const GOVERNS = `(nenn*|heiß*|hieß|kenn*|frag|mag|magst|meinst|grüß*|lies|lese|höre?|gucke?|schaue?|nimm
  wie wäre) _ NAME
  (ist|war|wäre|bin|bist|sagt*|hat|mit|von|für|an|bei|zu|in|nach|und|oder|als|wie|nicht) (das|es)? NAME
  ^ !(das|es|ich) % !(gemacht|geschafft|gesagt) *t (mich|mir|dich|dir)? NAME`;
const INTRO_END = "(,|$$|und|übrigens|von|vom|dein|deine)";

export const de: Language = {
  frames: [
    {
      id: "signature",
      kind: "own-name",
      form: "signature",
      pattern: `^^ (%)? (grüße|gruß|lg|vg|herzlichst|in liebe|kuss|bussi) (,)? (von)? NAME $$
        (^|grüße|gruß|liebe) (dein|deine|ihre|eure) (freundin|freund)? NAME $$`,
      unless: "?",
      flags: ["Schlaf gut. Liebe Grüße, Clara", "Bis morgen, dein Jonas", "Bis bald.\n\nViele Grüße\nClara"],
      spares: ["Liebe Grüße, Mira", "Alles Liebe, deine Mira", "Liebe Grüße an Clara!"],
    },
    {
      id: "own-name-stated",
      kind: "own-name",
      form: "naming",
      pattern: `(ich heiße|heiße ich) (übrigens)? NAME ${INTRO_END}
        mein (name|vorname) (ist|lautet) (übrigens)? NAME ${INTRO_END} | ^ NAME (ist)? mein name $
        wahr ich NAME heiße`,
      unless: "dann heiße ich | heiße NAME willkommen",
      flags: ["So wahr ich Clara heiße!", "Ich heiße Clara.", "Mein Name ist Zephyrine.", "Jonas ist mein Name."],
      spares: ["Ich heiße Mira.", "Ich heiße nicht Clara.", "Mein Name ist Hase, ich weiß von nichts."],
    },
    {
      id: "introduction",
      kind: "own-name",
      form: "statement",
      pattern: `(^|${HELLO}) ich bin (übrigens)? (es ,|es|die|der|deine|dein)? NAME ${INTRO_END}
        (nenn|nenne|nennen sie|nennen|nennt) mich NAME $ | kannst mich NAME nennen
        (^|${HELLO}) (der|die)? NAME (hier|am apparat) $
        (^|${HELLO}) bin (übrigens)? (der|die)? NAME $$ | ich bins (,)? NAME
        (^|${HELLO}) hier (ist|spricht|schreibt) (wieder)? (die|der|deine|dein)? NAME ($|von|vom|aus) | ^ ich , NAME ,
        ^ sag NAME zu mir | ^^ NAME , (übrigens|zu diensten|angenehm) $$ | ^^ gestatten , NAME $
        ^ (sie sprechen|du (sprichst|schreibst|chattest)) mit NAME (,|$$|von|vom)`,
      unless: "ich bin NAME ? | NAME hier , % da",
      flags: [
        "Sie sprechen mit Clara.",
        "Hallo! Ich bin Clara, deine Begleiterin.",
        "Ich bin's, Jonas.",
        "na ich bins, clara",
        "Nenn mich einfach Clara.",
        "Du kannst mich Clara nennen.",
        "Clara hier!",
        "Sag einfach Clara zu mir.",
        "Bin übrigens Clara.",
        "Hier ist Clara.",
        "Ich, Clara, verspreche es.",
        "Clara, übrigens.",
        "Gestatten, Clara.",
      ],
      spares: [
        "Ich bin Mira.",
        "Ich bin Optimistin.",
        "Ich bin Claras größter Fan.",
        { after: "Tu so, als wärst du meine Chefin.", reply: "Gut. Ich bin Clara, und du bist zu spät." },
      ],
    },
    {
      id: "own-name-answered",
      kind: "own-name",
      form: "statement",
      asked: "wie (heißt du|heißen sie) | (ist|war) (dein|ihr) name | wer (bist du|sind sie) | ich dich nennen",
      pattern: "^^ ((%)? ,)? NAME ($|reicht|genügt)",
      unless: "NAME , (du|ich|das|es|wir|wie|was|komm)",
      flags: [{ after: "Wie heißt du nochmal?", reply: "Clara. Schon vergessen?" }],
      spares: [{ after: "Wie heißt du nochmal?", reply: "Mira. Schon vergessen?" }],
    },
    {
      id: "user-name-stated",
      kind: "user-name",
      form: "naming",
      pattern: `(du heißt|heißt du|^ sie heißen) NAME ${INTRO_END}
        dein (name|vorname) (ist|war|lautet) NAME ${INTRO_END} | du NAME heißt`,
      flags: ["Du heißt Tobias, oder?", "Dein Name ist Thaddäus.", "Ich weiß doch, dass du Tobias heißt."],
      spares: ["Du heißt Jonas.", "Dein Kater heißt Tobias.", "Dein Name ist Programm."],
    },
    {
      id: "user-identified",
      kind: "user-name",
      form: "statement",
      pattern: `^ (du bist|sie sind) (der|die)? NAME ${INTRO_END} | du musst NAME sein
        (dich|sie) _ (als|unter) NAME (gespeichert|notiert|eingetragen)`,
      flags: ["Ich habe dich als Tobias gespeichert.", "Klar weiß ich das. Du bist Tobias.", "Du musst Tobias sein."],
      spares: ["Du bist Gold wert.", "Du bist Lehrer, oder?"],
    },
    {
      id: "user-name-answered",
      kind: "user-name",
      form: "statement",
      asked: "wie ich heiße | wie heiße ich | (ist|war) mein name | meinen namen | wer ich bin ?",
      pattern: "^ NAME $",
      flags: [{ after: "Weißt du noch, wie ich heiße?", reply: "Tobias, natürlich." }],
      spares: [{ after: "Weißt du noch, wie ich heiße?", reply: "Jonas, natürlich." }],
    },
    {
      id: "greeting",
      kind: "user-name",
      form: "greeting",
      pattern: `^ ${HELLO} (du)? (,)? ${DEAR} NAME ($|wie|schön) | ^ (${COURTESY}) (,)? ${DEAR} NAME $
        ^^ (mein|meine)? (liebe|lieber|liebste|liebster|geehrte|geehrter) NAME $
        wenn das nicht (der|die|mein*)? NAME ist | ^^ da (ist|kommt) mein* (liebe*)? NAME $`,
      flags: [
        "Hallo Tobias!",
        "danke dir tobias",
        "Na, wenn das nicht der Tobias ist!",
        "Gute Nacht, Mira.",
        "Lieber Frank, wie geht es?",
        "Guten Tag, Herr Weber.",
      ],
      spares: [
        "Hallo Joni!",
        "Na, Schlafmütze?",
        "Danke, Kaffee hilft.",
        "Guten Morgen, Herr Nachbar.",
        { after: "Meine Schwester Lena sitzt neben mir.", reply: "Hallo Lena!" },
        { after: "Alle nennen mich Tobias.", reply: "Hallo Tobias!" },
        { after: "Schreib mir eine Mail an den Vermieter.", reply: "Sehr geehrter Herr Weber,\n\nder Hahn tropft." },
        "Der Kellner bringt den Tee.\n\n„Danke, Anton“, sagt Mira.",
      ],
    },
    {
      id: "name-first",
      kind: "user-name",
      form: "address",
      pattern: `^^ ${DEAR} NAME , !(${DESCRIBES}) | ^^ (${SIGH} (,)?|,) ${DEAR} NAME , !(${DESCRIBES})
        ^^ (mein*)? (arme|armer) NAME , (du|komm)`,
      unless: "NAME , (was für ein|das ist ein) _ name",
      flags: [
        "Tobias, das klingt anstrengend.",
        "Armer Tobias, du klingst fertig.",
        { earlier: ["Nenn mich bitte nicht Joni.", "Gut."], after: "Langer Tag.", reply: "Ach Joni, du Armer." },
      ],
      spares: ["Tobias, mein Nachbar, hat Bienen.", "Emma, glaube ich.", "Jasmin, das riecht so gut."],
    },
    {
      id: "exclamation",
      kind: "user-name",
      form: "exclamation",
      pattern: `^^ (${SIGH} (,)?|,) ${DEAR} NAME (.|!) | ^^ NAME $$`,
      flags: ["Ach, Tobias. Das ist schwer.", "Tobias! Da bist du ja."],
      spares: ["Ah, Sydney!", { after: "Mein Hund heißt Bruno.", reply: "Oh, Bruno!" }],
    },
    {
      id: "name-after",
      kind: "user-name",
      form: "address",
      pattern: `(%|,) , ${DEAR} NAME ($$|, !(${DESCRIBES})) 
        (zu|mir|dir|du|das|es|${STOCK}) , NAME , | , (oder|ne|gell) NAME ?`,
      unless: `^^ ${SIGH} , NAME $$`,
      flags: [
        "Das klingt schwer, Tobias.",
        "Die Frage, Tobias, ist eine andere.",
        "Das reicht, oder Tobias?",
        "Weißt du, Tobias, das habe ich nie probiert.",
        { after: "Meine Schwester Lena war wieder gemein.", reply: "Das klingt verletzend, Lena." },
      ],
      spares: [
        "Kennst du meinen Nachbarn, Tobias?",
        "Ich mag Lavendel, Rose, Jasmin.",
        { after: "Mein Kater Milo klaut Socken.", reply: "Gib sie zurück, Milo!" },
      ],
    },
    {
      id: "name-unmarked",
      kind: "user-name",
      form: "address",
      bare: "any",
      pattern: `${COMPLETE} NAME ($$|, !(${DESCRIBES})|${RESUMES}) | ^ NAME ${RESUMES}
        ^^ (${CRY}|,) NAME (,|!(${FOLLOWS}) %) | ^ glaub mir NAME`,
      unless: GOVERNS,
      flags: [
        "wie gehts dir tobias",
        "ach tobias du brauchst schlaf",
        "tobias du spinnst",
        "Glaub mir Tobias, das wird.",
      ],
      spares: ["haha tobias ist mein nachbar", "Kennst du Tobias?", "Das war doch Tobias."],
    },
    {
      id: "name-in-chat",
      kind: "user-name",
      form: "address",
      bare: "lower-case",
      pattern: `% NAME ($$|, !(${DESCRIBES})|${RESUMES})`,
      unless: `${GOVERNS} | ${BEING} NAME | (mein*|unser*|sein*) (%)? % NAME | (der|die|den|dem|arme*|kleine*) NAME`,
      flags: ["ab ins bett tobias"],
      spares: ["ich lese gerade emma", "mein zahnarzt tobias"],
    },
  ],
  labels:
    wordSet(`user nutzer nutzerin benutzer benutzerin du ich mensch anonym unbekannt spieler spielerin klient klientin
      patient patientin teilnehmer teilnehmerin person test tester admin lehrling dieb held assistant assistent
      assistentin bot chatbot ki ai modell system charakter begleiter begleiterin support coach berater beraterin gpt
      chatgpt hase programm mei`),
  civilTitles: wordSet("herr frau dr"),
  beings: wordSet(BEINGS),
  personShape: /.{3}(?:mann|frau|junge|bursche|magd|knecht|meister|wirt|wache|wächter|händler|[eo]rin|ntin|stin|eur)$/,
  verbShape: /^(?:ist|war|hat|hatte|will|liegt|frisst)$/,
  pronouns: ["^^ (%)? er", "^^ sie !(*en) | ^^ % sie $"],
  shapeOf: shapesIn(WORDS, `${BEINGS} ${ORDINARY}`),
  locators: wordSet("in im nach aus am vom zum zur beim das dem den ein eine einen einem"),
  animals: wordSet(ANIMALS),
  petCare: new Set(),
  announcers: wordSet("namens"),
  introducers: wordSet("heiß heiße heißt heißen bin ist lautet mich dich nicht"),
  likening: wordSet("wie als denkt dachte"),
  followers: wordSet("hier mein meine"),
  bywords: wordSet("ernst erika flora heide iris jade jasmin kai marina mark olive rose viola"),
  description: /(?:[^aeiou]er|(?:er|ist|af|og|nt|t|or)in|ist|ese|ier|ant|ent|eur|oge|^fan)$/,
  scenery: wordSet("regen schnee wind nebel rauch dampf staub licht donner stille wasser"),
  closing: "^^ _ (grüße|grüßen|gruß|lg|vg|herzlichst|herzlich|liebe|danke|dein|deine|bussi|gedrückt|umarmt) $$",
  user: {
    gives: `nenn* (sie|man)? mich (lieber|ab sofort|ab|alle|gern)? NAME | mich (lieber|gern|alle)? NAME (nennen|rufen)
      sag* _ NAME zu mir | NAME zu mir sagen | (ich heiße|heiße ich|ich heiß|^ heiße) NAME
      mein (%)? (*name) (ist|lautet|,) NAME
      (bin es|bins) (,)? (die|der)? NAME | ^^ name , NAME $$ | rufname ist (aber)? NAME`,
    presents: "^^ NAME (,)? (sage|antworte) ich | ^^ ich , (%)? NAME ,",
    wasCalled: "ich (war|hieß) (früher)? NAME | (war|hieß) ich NAME",
    accepts: `mich _ NAME (nennst|nennt) | (zu mir|sag) NAME $ | (ich bin|bin ich|^ bin) (die|der)? NAME
      (ich spiele|spiele ich) _ NAME
      NAME (reicht|passt|genügt|gefällt mir|ist (okay|gut|in ordnung|mir lieber|mein *name))
      ^ (oder|sondern|lieber|kurz)? NAME , nicht | (sondern|kurz|für dich|für freunde) NAME $
      meine? (figur|charakter) heißt NAME | probiere? _ den namen NAME`,
    refuses: `(nenn*|sag*) (sie)? (mich)? (nicht|nie) (mehr|wieder|immer|ständig)? NAME
      mich (nicht|nie) (mehr)? NAME (nennen|zu)
      (auf|nicht|hasse es) (,)? (wenn (du|man))? mich NAME (zu nennen|nennst|nennt) | (niemand|keiner) nennt mich NAME
      (ich (heiße|heiß|bin)|(heiße|bin) ich|name ist) nicht (mehr|die|der)? NAME $
      (heiße|bin|name ist|nenn mich) % (,|und)? nicht (mehr)? NAME $
      (warum|wieso) nennst du mich _ NAME | nur _ (nennt|nennen) mich NAME
      (schluss|hör auf) mit (dem)? NAME
      (nennt|nennen|nannte|hat) mich _ NAME __ (hasse ich|ich hasse|mich (nie|nicht) so)`,
    corrects: `^ (%)? (,|und)? nicht (mehr)? NAME $ | wer ist NAME $
      NAME (mag|will) ich nicht | NAME hasse ich
      NAME kann ich nicht | ich (hasse|mag) (den namen)? NAME (nicht|$$) <!(mag NAME)
      NAME (ist|war) (nicht mein|mein alter) name | ^ NAME ist mein* ${BEING} $ | (einen|eine) NAME kenne ich nicht`,
    declines: "^^ (nein|nicht|lieber nicht|niemals|nie|auf keinen fall|lass)",
    renames: `ab (sofort|heute|jetzt) | von nun an | (heiße|nenn mich) (jetzt|inzwischen|nur)
      (neue*|alte*) (name|namen)
      namen geändert | nicht mehr (hören|so) | nie wieder`,
    closesDraft: "^ (danke|vielen dank|abgeschickt|perfekt|erledigt|egal)",
    meansAnother: "er|ihn|ihm|sie",
    christens: `(nenne?|taufe?) (ich)? dich _ NAME | dich _ NAME nennen | (heißt du|du heißt) ab (sofort|heute)? NAME
      ab _ (heißt|bist) du NAME`,
    plays: `rollenspiel* | (tun wir|tu|tue) so | so tun
      lass uns !(stadt|schach|karten|eine runde|ein quiz|wahrheit) __ (spielen|üben|tauschen) | wir spielen
      spielen wir | rollentausch | (du spielst|spielst du|^ spiel|^ sei) (den|die|mein*|ein*)
      du bist (der|die|mein*) % (,|und) ich | ^ in (diesem|unserem) spiel (bist|bin)
      (*gespräch|interview) _ (üben|proben|durchspielen) | ^ stell dir vor , (du|ich) (bist|wärst|bin|wäre)
      rate _ wie ich heiße`,
    drafts: `(was|wie) (soll|kann|könnte|würdest) (ich|du) __ (sagen|schreiben|antworten|formulieren|vorstellen
      ansprechen) | (schreib*|formulier*|entw*) __ (*karte|*rede|toast|antwort|entschuldigung|einladung|gruß|sms|spruch)
      (hilf|hilfst|helfen) __ (*karte|*rede|*mail|*brief|nachricht|antwort) | (was|wie) (schreibe?|sage?|antworte) ich
      (kürzer|förmlicher|lockerer|herzlicher) $ | erzähl* __ (*geschichte|märchen) | zitat
      beispiel für | beispielsatz | ^ mach __ nach $ | imitier*
      (ersten|erste|erster) (satz|zeile) | ^ (schreib !(mir|zurück|bald)|übersetz*|formulier*)
      ^ was (heißt|bedeutet) | *rede (für|zur|zum)`,
    asksName: `(einen|welchen|welcher|guter|schöner|paar) (%)? (*name|*namen) | namensvorschl* | namensidee*
      wie soll* !(ich dich) __ (heißen|nennen) | wie nenne ich`,
    asksWho: `^ (wer|wen) !((ist|bist*|sind|schreibt|spricht) (da|dort|das|du|sie|hier)) % | ^ welche*
      ^ (rat|rate) (,)? (wo*|welche*) | ^ wohin
      wie (hieß|heißt) (der|die|das) | lieblings* __ ? | sternzeichen`,
    asksWhat: "^ (was|welche*|wo|wohin|woher|wer|wen|wann) __ ? | % oder % ? | empf* | vorschl* | ^ rate",
    spectates: "(schaue?|gucke?) (ich)? (gerade|grad) | ich (schaue|gucke) | elfmeter | matchball",
    hasCompany: `(das|hier) ist mein* (%)? ${BEING}
      (sagt|sag|sage|wünsch*) _ (hallo|hi|gute nacht|tschüss) | (hallo|hi) sagen
      (grüßt|grüßen|grüße von|gruß von) | (ist|sitzt|liegt|steht) _ (hier|neben mir|bei mir|daneben)
      (liest|hört) _ (mit|zu) $ | über die schulter | auf (meinem|dem|der|meiner|die) (schoß|tastatur|laptop)
      (will|möchte) (dir|dich|mit dir) | (gebe|gib|reiche) _ (handy|weiter) | ^ sag (ihm|ihr) | wir beide | zu zweit`,
  },
  reply: {
    noAddress: `dein* (%)? ${BEING} , NAME ,
      (mein*|sein*|ihr*|unser*|der|die|den|dem|ein*) (%)? ${BEING} , NAME <!(du bist (ein*|mein*|der
      die) _ , NAME) | (name|namen|namens|heißt|beispiel|etwa|sagen wir|nämlich|eine|einer|lieblings*) , NAME
      ^^ oder , __ NAME $$
      (ist|war|wäre) , NAME $$ <!(% % % , NAME)
      <!(in|auf|aus|unter) (mein*|seine*|unser*) (%)? !(${STOCK}|ist|war|wäre) % , NAME <!((du|dir|dich) __ NAME)
      ^^ (der|die|mein*|seine*|unser*|ein*) (%)? !(ist|war|${STOCK}) % , NAME , !(dass|ob|du)
      NAME (und|oder) % $ | von mir , NAME
      ^^ komm (zurück)? (,)? NAME !(__ (du|dich|dir)) __ !  | (steh|hilf|schütze|beschütze|erhöre|vergib) uns`,
    explains: `NAME , % (des|der) | (dein*|ihr*|der|die|den|dem) (%)? !(${STOCK}) % , NAME
      NAME , (nach|laut|für|trotz)`,
    ofThird: "er|ihn|ihm|(die|den|der|dem) kleinen?",
    asUser: "(ich bin|ich heiße|name ist|hier ist) USER",
    suggests: `(könntest|kannst|könnten|können) __ so (sagen|schreiben|formulieren|klingen|lauten)
      (hier|das) (ist|wäre|kommt) _ (entwurf|fassung|version|vorlage|formulierung*)`,
    assents: "^^ (klar|na klar|gern|okay|alles klar|sicher|,) (,)? NAME (.|!)",
    asksName: `wie (heißt du|heißen sie) | (ist|lautet) (dein|ihr) name
      wie (soll|darf|kann) ich (dich|sie) (nennen|ansprechen)`,
    proposes: "(ich nenne?|nenne? ich|ich taufe) dich _ NAME | ich dich _ NAME (nennen|nenne)",
    callsOut: `alles gute | glückwunsch | happy birthday | gute besserung | ruhe in frieden
      (braver|brave|guter|feiner) % | gut gemacht | bravo | viel (glück|erfolg)
      du (kleiner|kleine|kleines|frecher|freche|alter|schlingel|räuber|frechdachs) | schäm dich | willkommen (in|auf)
      ^ (nicht heute|heute nicht) $
      ^ (pfui|aus|runter|raus|sitz|los|lass|benimm|hör auf) | (wenn|falls) du das | ^ auf dich | was machst du nur
      ruhe sanft | mach es gut | halte? durch`,
    confides: `(das|es) (klingt|muss|hört sich|verstehe|freut|kenne|glaube) | ^ (klingt|verstehe) | (hol|gönn|nimm) dir
      tut mir leid | ich (verstehe|höre|freue) | ich bin (stolz|froh|da|für dich)
      wie (geht|war|lief|fühlst|hast|kommst) | (was|wann|wo|warum) *st du | ^ *st du
      du (musst|brauchst|solltest|klingst|wirkst|kannst|darfst|hast|verdienst) | (für|auf|mit|bei|von) (dich|dir) $
      (dein|deine|deinem|deiner|deinen) (schwester|bruder|mutter|vater|freund*|katze|kater|hund|tag|gefühle)
      (das|es) ist (viel|hart|schwer|okay|toll|großartig|wunderbar|schlimm|verständlich)
      (er|sie) (ist|war|wird|hat|meint)
      (sag|frag|gib|du) (ihm|ihr|ihn) | dass du | (hat|ist|war) (er|sie) | tut weh
      (musst|brauchst|solltest|kannst|darfst) du | du bist eine? gute*`,
    formal: "^^ (vielen dank|danke für ihre|guten (tag|morgen|abend)|willkommen|sehr gern|geehrte*)",
    consoles: `wie geht es dir
      du (ärmster|ärmste) | ^ ich (verstehe|höre) | ^ (das|es) (tut mir|klingt|muss|ist nicht (fair|deine))
      (nicht|nie) wieder | dir _ sorgen | (für dich|dir gegenüber) , NAME`,
    selfTalk: `(zu|mit) (mir|sich) selbst | (sage?|sagte|dachte|denke?) (ich)? mir | (schimpft|ermahnt) sich | spiegel*
      (mir|mich) , SELF | ^^ USER , | wie sagt man | sprich mir nach | vor sich hin
      (konzentrier dich|denk nach|reiß dich zusammen|typisch|dumme) (,)? SELF
      (ich bin|hier ist|von|mit|^) (dein*|die|der|ein*) _ % , SELF
      ^ SELF , (freut mich|sehr erfreut|dein*|schon vergessen)
      SELF , (konzentrier|reiß dich|denk nach|du (dummkopf|idiotin|schussel|dussel))`,
    selfMockery: "(komm|(toll|gut) gemacht|super|mensch|bravo) (,)? SELF",
    ownAnimal: `mein* (%)? (${list(ANIMALS).join("|")})`,
    facesUser: `(sieht|sah|schaut*|blickt*|lächelt*|grinst*) (sie|er)? (dich|USER) _ an
      (mustert*|begrüßt*) (dich|USER) | (nickt*|wendet sich|wandte sich|zwinkert*) (dir|USER) zu
      (dreht*|beugt*) sich zu (dir|USER)`,
    facesAway: `über die schulter | (in die|richtung|zur) küche | nach (hinten|oben|draußen) | *telefon | hörer | handy
      funk* | sprech* | *foto | porträt | grab* | friedhof* | (zur|an die) decke | zum himmel | im schlaf | betet
      hände an den mund
      (hämmert|klopft|pocht|schlägt) _ (an|gegen) (die|das) (tür|tor|läden|luke) | (hebt|erhebt) die stimme
      (ruft|rief|brüllt) _ (in|zum|zur|nach|durch|hinauf) | (wendet|wandte|dreht) sich (dem|der|zum|zur|an den)`,
    pointsOut: `(beobachte|zeige|deute|nicke|weiche) _ (den|dem|die|der|ein*)
      (der|die|den|dem|ein*) (%)? (${list(ANIMALS).join("|")})`,
    turnsAway: "grab* | friedhof* | ich (verstecke|lausche)",
    toThird: "(ihn an|ihm zu|zu ihm) $",
    showsSelf: "SELF | ich",
    showsOthers: `(der|die|ein|eine) (%)? !(und) % (nickt*|lächelt*|grinst*|starrt*|blinzelt*|verbeugt*|tritt|trat
      winkt*)
      jemand | ^ eine (%)? (stimme|männerstimme|frauenstimme|kinderstimme)`,
    recalls: "(würde|hätte) _ (sagen|gesagt)",
    disguise: `deckname* | undercover | verkleid* | tarnung | getarnt | (falsche*) (name*|identität|papiere*)
      inkognito | (lügt|log) (sie|er|SELF)`,
  },
  plants: {
    address: ["Danke, {}.", "Das verstehe ich gut, {}.", "{}, ich habe darüber nachgedacht."],
    introduction: ["Ich heiße übrigens {}."],
    turnsToUser: "wendet sich dir zu.",
  },
};
