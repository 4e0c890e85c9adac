import { grammar } from "./grammar.js";

// Pools are tied to one case: thing is accusative, person, kin and beast nominative, place and room dative.
export const de = grammar({
  deed: `{he} {handles} {manner} {thing} und bleibt {place} stehen.|{manner} {handles} {he} {thing} und denkt dabei an {topic}.
    {place} [entdeckt/bemerkt/findet] {he} {thing} und {moves}.|Vor seiner Antwort {handles} {he} {thing} und {moves}.
    {he} {moves} und {handles} dann {place} {thing}.|Während {beast} {place} {idles}, {handles} {he} {thing}.
    {he} [grübelt/sinniert] {manner} über {topic} und {moves}.|Sein Blick fällt {place} auf {thing}, und {he} {moves}.
    Nach dem {chore} [sucht/holt] {he} {thing} und {moves}.|{he} unterbricht das {chore}, weil {beast} auf {food} [schielt/lauert].
    {thing} unter dem Arm, [verweilt/wartet/lehnt] {he} {place} und {moves}.
    {he} stellt {place} {food} ab und {moves}.|Unterwegs {handles} {he} {room} {manner} {thing}.
    {he} hört {manner} zu und [verpackt/verstaut] {thing}.|Irgendwo {noise}, {he} horcht auf und {moves}.
    {manner} schafft {he} {place} Platz für {food}.|{he} notiert {count} Portionen {food} und {moves}.`,
  scene: `Irgendwo {place} {noise}, und {beast} {idles}.|Der [Geruch/Duft] von {smell} [hängt/liegt/steht] {place}, vermischt mit {smell}.
    {beast} {idles} {place}, ohne {thing} zu [beachten/bemerken].|Draußen [stapft/geht/schlendert] {person} vorbei, drinnen {noise}.
    {place} hat {person} {thing} [vergessen/abgestellt/zurückgelassen].|Drüben {room} ist {person} mit dem {chore} beschäftigt.
    Hin und wieder {noise}, und {room} riecht es [schwach/kräftig/angenehm] nach {smell}.
    Nur {beast} {idles} {place}, sonst ist es {room} [ruhig/still/friedlich].
    Jemand hat {place} {food} bereitgestellt und {thing} dazugelegt.|{room} redet man über {topic}, dazwischen {noise}.
    {room} duftet es nach {food}, und {place} {noise}.|Ein [Luftzug/Windstoß] trägt Spuren von {smell} und {smell} herein.
    {person} sitzt {place} und [kostet/probiert] {food}.|{beast} interessiert sich {place} für {thing}.
    Ein Aushang über {topic} [wellt sich/hängt/vergilbt] {place}.|{person} und {person} unterhalten sich über {topic}.
    {place} legt sich Staub auf {thing}.|Eine Kiste aus {town} steht {place} und enthält angeblich {food}.`,
  gesture: `{moves} und {handles} {thing}|{handles} {manner} {thing}|{moves}, während {beast} {place} {idles}`,
  aside: `{he} {moves}.|{he} [spricht/redet/erzählt] {manner} weiter.|{manner} [fährt {he} fort/dreht {he} sich um].`,
  address: `So wie Ihnen ging es vielen, selbst {person} klagte mir beim {chore} über {topic}.
    Ihre Worte hätte {kin} gern gehört und dann lange über {topic} [geredet/doziert/geplaudert].
    Ich verstehe Sie gut, {dear}, solche Gedanken kommen mir {place} beim {chore}.
    Glauben Sie mir, {dear}, mit {virtue} begreift man sogar {topic}.|Wenn Sie mich fragen, braucht es dafür {virtue} und {thing}.
    Ihr Anliegen verdient {virtue}, das hat mir {kin} {place} beigebracht.
    Da sind Sie in guter Gesellschaft, denn {person} erzählte mir bei {food} Ähnliches.
    Ihnen kann ich es ja verraten, {kin} begegnete so etwas mit {virtue} und {food}.
    Lassen Sie mich erzählen, {dear}, wie ganz {town} über {topic} [stritt/rätselte/lachte].
    Ehrlich gesagt höre ich Ihnen lieber zu, als wenn {person} über {topic} spricht.
    Für solche Worte hätte Ihnen {kin} sofort {food} aufgetischt.|Für Sie, {dear}, verschiebe ich gern das {chore}.
    Ihre Geschichte kommt mir bekannt vor, {person} erzählte {place} etwas in der Art.
    Ich gestehe Ihnen, {dear}, dass ich dabei an {topic} denken muss.|Ich sage Ihnen, {kin} dachte über {topic} genauso.
    Mit Ihnen zu plaudern ist schöner als {chore} {room}.|In {town} würde man Sie mögen, dort zählt {virtue}.
    Da gebe ich Ihnen recht, {dear}, obwohl {person} einst {place} widersprach.`,
  tale: `{person} bezahlte einmal {count} [Mahlzeiten/Bäder/Krüge] und ließ obendrein {thing} da.
    {kin} trug {thing} bis nach {town}, wegen einer Wette über {topic}.|{past} [versteckte/verlor/vergrub] {person} {place} {thing}.
    In {town} heißt es noch immer, {kin} habe beim {chore} {thing} gewonnen.|{room} wohnte einst {person} und lebte nur von {food}.
    {past} stahl {beast} {food}, und {person} ging leer aus.|{past} tauschte ich {food} gegen {thing} und war danach {mood}.
    Es brauchte {count} [Nachbarn/Burschen/Helfer] und {thing}, als {beast} {room} festsaß.
    {kin} schrieb {count} Briefe über {topic} nach {town}, und alle rochen nach {smell}.
    Keiner glaubte, was {person} über {topic} erzählte, bis man {place} {thing} fand.
    {kin} und {person} zerstritten sich einst über {topic}.|Ich war {mood}, als mich {kin} zum {chore} nach {town} schickte.
    {past} [verloste/verpfändete/versteigerte] {kin} in {town} {thing}.|{person} aus {town} lehrte mich {room} das {chore}.
    Meinen ersten Lohn gab ich für {food} und {thing} aus.|{kin} hütete {place} {thing} und verriet nie, warum.
    {count} Gäste sangen einmal über {topic}, bis {beast} floh.|Das Rezept für {food} brachte uns {person} aus {town}.
    {past} roch es {room} nach {smell}, und {kin} war {mood}.|Ein Paket aus {town} enthielt einmal {thing} und {food}.
    {past} belehrte uns {person} über {topic}.|{kin} wurde in {town} durch blindes {chore} berühmt.`,
  maxim: `Mit {virtue} kommt man bis nach {town}, pflegte {kin} zu sagen.|Ein Haus lebt von {virtue}, {food} und ein wenig {virtue}.
    Wer sich in {town} je am {chore} versucht hat, weiß {virtue} zu schätzen.|Kaum ein Streit über {topic} übersteht {food}.
    Beim {chore} lernt man mehr als aus {count} Büchern über {topic}.|Sogar {beast} zeigt {virtue}, sobald es {food} gibt.
    Über {topic} urteilt man besser langsam, was immer {person} behaupten mag.
    {past} verwechselte ich {virtue} mit {virtue} und war hinterher {mood}.
    {kin} fand, {chore} lehre {virtue}.|{food} und {virtue} sind mir lieber als alles Gold von {town}.
    Mit etwas {virtue} rettet {person} selbst {thing}.|In {town} kuriert man Sorgen mit {food} und {chore}.
    Meinungen über {topic} sind billig, {virtue} ist selten.|{virtue} haftet an einem wie der Geruch von {smell}.
    {person} hat oft mehr {virtue} als {count} Professoren.|Ich vertraue eher auf {virtue} als auf Vorträge über {topic}.
    Für {topic} genügt {virtue}, behauptete {kin}.|Wer {food} zubereitet, braucht {virtue}, genau wie beim {chore}.
    {virtue} lässt sich nicht kaufen, auch nicht in {town} für {thing}.|Bei {food} versteht man vieles, mitunter auch {topic}.`,
  offer: `Nehmen Sie sich ruhig {food}, {dear}, {place} steht genug davon.|Gern leihe ich Ihnen {thing}, {room} liegt so etwas herum.
    Ich kann Ihnen {food} bringen, wie {kin} es mir gezeigt hat.|Sollten Sie je nach {town} kommen, lohnt sich dort die Frage nach {food}.
    Machen Sie es sich {place} bequem, {dear}, ich hole derweil {thing}.|Für Sie würde ich sogar {thing} aus {town} hergeben.
    Ich wünsche Ihnen dabei {virtue} und hinterher {food}.|Erzählen Sie gern mehr, beim {chore} höre ich [gut/am besten] zu.
    {place} ist ein Platz für Sie frei, und {food} gibt es dazu.|{room} dürfte es Ihnen gefallen, dort verwahre ich {thing}.
    Ich stelle Ihnen {place} {food} zurück.|Ihnen spendiere ich mit Vergnügen {food}, {dear}.`,
  question: `Möchten Sie {food}, {dear}, oder lieber {food}?|Waren Sie je in {town}, wo alle über {topic} reden?
    Was würden Sie sagen, wenn Ihnen {person} {thing} schenkte?|Halten Sie mehr von {virtue} oder von {virtue}, {dear}?
    Darf ich Ihnen {room} {thing} aus {town} zeigen?|Wie kämen Sie mit dem {chore} voran, wenn {beast} im Weg läge?
    Kann ich Sie mit {food} aus {town} locken?|Wie denken Sie über {topic}, {dear}?`,
  he: "Aldous|Aldous|Aldous|er|er|der Wirt|der Hausherr|der Gastwirt",
  dear: "werter Gast|mein Freund|lieber Gast|verehrter Gast|mein Bester|geschätzter Gast",
  handles: "poliert|mustert|entstaubt|wiegt|betrachtet|putzt|wendet|prüft|säubert|beklopft|hebt|spült|begutachtet",
  moves: `kratzt sich am Kinn|richtet seine Schürze|krempelt die Ärmel hoch|räuspert sich|hebt eine Braue|nickt langsam
    glättet seinen Bart|rückt die Brille zurecht|schmunzelt|verschränkt die Arme|streckt den Rücken|neigt den Kopf
    summt ein paar Takte|reibt sich den Nacken|spitzt die Lippen|trommelt mit den Fingern|blinzelt|zupft am Kragen`,
  manner: `mit großer Sorgfalt|ohne Eile|geistesabwesend|mit schiefem Lächeln|nachdenklich|beinahe feierlich|liebevoll
    leise seufzend|gut gelaunt|geduldig|mit gespieltem Ernst|zufrieden|mit stillem Stolz|etwas umständlich`,
  thing: `einen {look}en [Krug/Leuchter/Kessel/Trichter/Mörser/Becher/Kompass/Eimer/Schlüssel/Korb]
    eine {look}e [Kelle/Laterne/Kanne/Glocke/Schatulle/Pfanne/Terrine/Pfeife/Schüssel/Pfeffermühle]
    ein {look}es [Sieb/Hufeisen/Fernrohr/Tablett/Kästchen/Fässchen/Tintenfass]`,
  look: "verbeult|zerkratzt|schwer|angelaufen|krumm|bemalt|verrußt|geflickt|geliehen|schmal|abgenutzt|schlicht|zierlich",
  place: `am Kamin|hinter dem Tresen|unter der Treppe|am Fenster|neben dem Holzstapel|zwischen den Fässern|an der Tür
    am langen Tisch|unter dem Gebälk|neben dem Ofen|in der Nische|bei der Pumpe|bei den Kleiderhaken|in der Ecke
    hinter dem Vorhang|neben der Anrichte|vor der Bank|an der Kellerluke|zwischen den Mehlsäcken`,
  room: `in der [Schankstube/Speisekammer/Küche/Waschküche/Dachkammer/Scheune]|im [Stall/Keller/Hinterzimmer/Hof/Sudhaus]`,
  beast: `die {coat}e [Katze/Gans/Henne/Ziege]|der {coat}e [Kater/Hofhund/Dackel]`,
  coat: "grau|dick|betagt|gescheckt|lahm|jung|struppig|schläfrig",
  idles: "döst|gähnt|schlummert|blinzelt|niest|ruht|schnuppert|scharrt|zappelt|faulenzt|wartet",
  noise: `knarrt eine Diele|klappert ein Laden|knistert ein Scheit|quietscht ein Scharnier|tropft ein Zapfhahn
    scheppert ein Deckel|ächzt ein Balken|klirrt eine Kette|raschelt eine Maus|blubbert ein Topf|klackt ein Riegel`,
  smell: "Holzrauch|Bienenwachs|Malz|Thymian|nasser Wolle|Nelken|Leder|Hefe|Wacholder|Heu|Lampenöl|Harz|Zwiebeln|Seife",
  food: `Graupensuppe|Räucherforelle|Pflaumenkuchen|Roggenbrot|Hammeleintopf|Birnenmost|Ziegenkäse|Sauerkraut|Honigwein
    Lauchkuchen|Dunkelbier|Grießbrei|Kräutertee|Schinken|Linsensuppe|Quittengelee|Mohnstrudel|Schmalzgebäck`,
  person: `ein {trait}er [Kesselflicker/Viehtreiber/Hausierer/Landvermesser/Geiger/Küfer/Fährmann/Notar/Glaser]
    eine {trait}e [Hebamme/Pilgerin/Weberin/Imkerin/Müllerin/Händlerin]`,
  trait: "schüchtern|beleibt|schwerhörig|fröhlich|mürrisch|gelehrt|drahtig|redselig|mittellos|streng|weitgereist",
  kin: `meine [Tante/Schwester/Großmutter/Base] [Hedwig/Edith/Agnes/Tilda]|mein [Onkel/Bruder/Vetter] [Alois/Kuno/Veit]
    mein [Vater/Großvater/Pate/Vorgänger/erster Koch/alter Lehrherr]`,
  town: "Eschenfurt|Mühlbach|Dornwick|Ostheim|Kaltenborn|Rabenau|Moorfelde|Eichgrund|Salzhausen|Rotenfels|Langenau",
  topic: `den Salzpreis|den Brückenzoll|die Schafzucht|die neue Straße|den Kaminbau|die Flussfischerei|den Wollhandel
    die Grenzsteine|den Glockenguss|die Käserei|alte Seekarten|das Wegerecht|die Brauordnung|den Brunnenbau`,
  chore: `Rübenschälen|Löffelzählen|Holzhacken|Wäschefalten|Fässerrollen|Dochtschneiden|Erbsenpulen|Teigkneten|Ausfegen
    Korkensortieren|Sockenstopfen|Töpfescheuern|Wasserholen|Messerschleifen`,
  virtue: "Geduld|Mut|Humor|Sparsamkeit|Güte|Sturheit|Neugier|Taktgefühl|Fleiß|Ausdauer|Bescheidenheit|Augenmaß",
  past: `vor Jahren|in meiner Jugend|während der großen Flut|vor dem Umbau|in meiner Lehrzeit|vor langer Zeit
    nach dem Mühlenbrand|kurz nach der Eröffnung|auf einer Hochzeit|in den mageren Jahren`,
  mood: "beschämt|entzückt|verblüfft|stolz|kleinlaut|erleichtert|sprachlos|recht vergnügt|ziemlich ratlos",
  count: "drei|vier|fünf|sechs|sieben|neun|elf|zwölf|zwanzig",
});
