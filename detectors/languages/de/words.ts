import { stopwords } from "@orama/stopwords/german";
import { groups, list, wordSet } from "../lists.js";
import type { Words } from "../pack.js";

export const WORDS: Words = {
  functionWords: new Set([
    ...stopwords,
    ...list(`dass hast habt seid wär wäre wärst hätte hätt hättest hattest kannst könntest konnte musst müssen sollst
      sollen solltest willst wolltest möchte möchtest möchten magst darf darfst würd würdest wurde werd unser unsere
      unserem unseren unserer wer wen wem wann warum wieso weshalb darüber daran darauf davon dafür dabei darum deshalb
      deswegen mehr ab seit wegen lass lassen jemand irgendwas gibt raus rein hinaus heraus beim ans fürs aufs ums übers
      wären hätten könnten sollten müssten müsste konntest konnten`),
  ]),
  fillers:
    wordSet(`ja doch mal einmal halt eben eigentlich wirklich echt total ganz sehr so richtig ziemlich einfach wohl
    schon auch noch nur denn also nun jetzt gerade grad dann vielleicht bestimmt sicher sicherlich absolut völlig
    vollkommen voll unglaublich wahnsinnig ehrlich bisschen wenig immer stets manchmal oft bitte gern gerne erst erstmal
    ach oh ah oje puh hm hmm wow hey na naja okay ok haha lol übrigens überhaupt gar`),
  negations: wordSet("nicht nichts nie niemals niemand kein keine keinem keinen keiner keines"),
  details: wordSet(`zwei drei vier fünf sechs sieben acht neun zehn elf zwölf fünfzehn zwanzig dreißig vierzig fünfzig
    hundert tausend halb mitternacht montag dienstag mittwoch donnerstag freitag samstag sonntag januar februar märz
    april mai juni juli august september oktober november dezember`),
  equivalents: groups(`ich du wir, mich dich mir dir uns euch, ist bin bist sind seid war warst waren wär wäre wärst,
    mein meine meinem meinen meiner meines dein deine deinem deinen deiner deines unser unsere unserem unseren unserer,
    der die das den dem des ein eine einem einen einer eines dies diese diesem diesen dieser dieses es,
    hat hab habe hast haben habt hatte hattest hatten hätte hätt hättest, kann kannst können könnte könntest konnte konntest,
    muss musst müssen musste soll sollst sollen sollte solltest, will willst wollen wollte möchte möchtest möchten magst,
    wird werde werd wirst werden würde würd würdest würden wurde, darf darfst, weil da, wenn falls sobald,
    warum wieso weshalb, darum deshalb deswegen, etwas was irgendwas, raus hinaus heraus, jede jedem jeden jeder jedes,
    in im ins, an am ans, zu zum zur, von vom, bei beim,
    nicht nie niemals, kein keine keinem keinen keiner keines, groß riesig gewaltig enorm, klein winzig kurz,
    gut toll schön super prima großartig wunderbar wundervoll fantastisch klasse herrlich hervorragend ausgezeichnet,
    schlecht schlimm furchtbar schrecklich, schwer schwierig hart, leicht sanft sacht zart leise, schnell rasch,
    froh glücklich, müde erschöpft kaputt, anstrengend ermüdend, nervös aufgeregt, wütend sauer, ruhig still,
    wichtig entscheidend, normal natürlich verständlich, seltsam komisch merkwürdig, mutig tapfer, gemütlich kuschelig,
    spannend interessant aufregend, anfangen beginnen starten, schauen gucken blicken sehen sieht siehst sieh starren,
    lächeln lächelt lächle grinsen schmunzeln schmunzelt, lachen kichern kichert, reden sprechen sprich spricht plaudern,
    sagen erzählen berichten verraten, denken glauben dachte gedacht, klingen scheinen wirken, versuchen probieren,
    helfen hilf hilft hilfst unterstützen, nehmen nimm nimmt nimmst greifen, machen gemacht tun tut tust tu, fühlen spüren,
    wissen weiß weißt wusste, gehen ging gegangen, kommen kam, geben gib gibst, essen iss isst, lesen lies liest,
    schlafen schläfst schläft, fahren fährst fährt, laufen läuft läufst lief, vergessen vergiss vergisst,
    bekommen kriegen erhalten, schaffen hinkriegen packen meistern, brauchen benötigen, stellen legen setzen,
    neigen senken, heben hochziehen, funkeln glitzern leuchten blitzen, flüstern murmeln murmelt flüstert,
    passieren geschehen geschieht, beschäftigen bewegen, moment augenblick weile, pause auszeit, urlaub ferien,
    job arbeit, sofa couch, tasse becher, meer see ozean, weg pfad, runde spaziergang, angst furcht, foto bild,
    geschichte story, mutter mama, vater papa, gefühl emotion, augenbraue braue, heiß warm, kalt kühl,
    zusammen gemeinsam, gesicht lippen, sache ding, gießen gegossen, schreiben geschrieben, finden gefunden,
    trinken getrunken, bringen gebracht, anrufen angerufen, bleiben geblieben`),
};
