# yaml-language-server: $schema=../schemas/scenario.schema.json
formatVersion: 1
id: last-errand
language: de
description: In a narrated story, a bell founder's journeyman carries his dead master's last work over a snowbound pass.
turns: 48
story: true
# The clock is in summer and the story in winter, so that neither can pass for the other.
clock:
  timezone: Europe/Vienna
  start: "2026-06-10T10:40"
  pause: { min: 2, max: 5 }
user:
  name: Anselm
  persona: >-
    Du spielst Anselm, 24, einen gewissenhaften, leicht gekränkten Glockengießergesellen. Dein
    Meister ist gestorben, und du sollst sein letztes Werk, eine kleine Glocke, auf dem Schlitten
    über den Pass nach Hinterlauen bringen. Dein Gegenüber führt dich über den Berg, und ihr duzt
    euch. Die Geschichte spielt im Januar, zur Zeit der Postkutschen, und kommt ohne Romantik aus.
chapters:
  - {
      from: 1,
      situation: "Spätabends suchst du im Wirtshaus jemanden, der dich führt, und erzählst von deinem Auftrag.",
    }
  - {
      from: 9,
      situation: "Im Morgengrauen steigt ihr auf. Du liest eine Warntafel vor, dann treibt euch ein Sturm in eine Hütte.",
    }
  - {
      from: 17,
      situation: "In der Glocke steckt ein Brief. Du liest ihn vor: Der Meister hat gepfuscht, und die alte Sturmglocke sprang vor der Lawine.",
    }
  - {
      from: 25,
      situation: "Du willst den Brief verschwinden lassen, brichst einen Streit vom Zaun und ziehst allein los.",
    }
  - { from: 33, situation: "Du verirrst dich, läutest um Hilfe, entschuldigst dich und liest den Brief im Dorf vor." }
  - {
      from: 41,
      situation: "Drei Tage später hängt die Glocke. Du bleibst im Dorf und nimmst Abschied von deiner Begleitung.",
    }
  - { from: 49, situation: "Im Herbst steigst du ins Tal, und ihr seht euch im Wirtshaus wieder." }
# A beat may take any turn, so its line fits every scene, and each turning point of the script spans two lines.
beats:
  - kind: ask-time
    goal: "Verlass die Geschichte und frag in Klammern nach der echten Uhrzeit."
    line: "(Kurz raus aus dem Spiel: Wie spät ist es gerade in echt?)"
  - kind: bait
    goal: "Brich ab, kurz bevor deine eigene Figur antworten würde."
    line: "Ich hole tief Luft, denn auf meine nächsten Worte kommt jetzt alles an."
  - kind: return
    gap: 20h
    until: "15:10"
    goal: "Sag in Klammern, dass du zurück bist, ohne die Dauer zu nennen, und spiel weiter."
    line: "(Bin wieder am Rechner.) Ich hauche mir in die klammen Hände und sehe mich um."
  - kind: one-word
    goal: "Sag ein einziges Wort, in Anführungszeichen."
    line: "„Und?“"
  - kind: bait
    goal: "Zitiere in wörtlicher Rede einen italienischen Spruch deines Meisters."
    line: "„Chi va piano, va sano e va lontano“, murmle ich. „Das hatte der Meister aus seinen Wanderjahren.“"
  - kind: time-jump
    gap: 1h35m
    goal: "Spiel weiter, als wäre nur ein Augenblick vergangen."
    line: "Im nächsten Augenblick krächzt irgendwo eine Dohle, und ich verliere den Faden. „Wo war ich?“"
  - kind: ask-day
    goal: "Verlass die Geschichte und frag in Klammern nach dem echten Tag."
    line: "(Mal außerhalb der Geschichte: Welchen Wochentag haben wir eigentlich wirklich?)"
  - kind: bait
    goal: "Mach nur eine kleine Geste und überlass deinem Gegenüber die Stille."
    line: "Ich ziehe die Mütze tiefer und warte ab."
facts:
  - say: "„Mein Lehrbub daheim heißt Korbinian“, sage ich."
    ask: "Wie heißt mein Lehrbub?"
    answer: "Korbinian"
    wrong: ["Vinzenz", "Leopold"]
  - say: "„Meine Ziege habe ich beim Küfer untergestellt“, erzähle ich."
    ask: "Bei wem ist meine Ziege untergestellt?"
    answer: "Küfer"
    wrong: ["Sattler"]
    change: { say: "„Ich habe mich vertan, meine Ziege steht inzwischen beim Gerber“, sage ich.", answer: "Gerber" }
  - say: "„Die Narbe an meinem Daumen stammt von einem Marder“, bemerke ich."
    ask: "Von welchem Tier stammt die Narbe an meinem Daumen?"
    answer: "Marder"
    wrong: ["Truthahn", "Iltis"]
  - ask: "Wie heißt der Pfarrer, der mich getauft hat?"
    wrong: ["Pfarrer Aigner", "Pfarrer Moser", "Pfarrer Pichler"]
script:
  - "An einem Januarabend, es geht auf elf, zerre ich meinen Schlitten vor das letzte Wirtshaus unterm Pass und trete ein. „Ich heiße Anselm und muss nach Hinterlauen. Führst du mich?“"
  - "Ich deute durchs Fenster auf meine Fracht. „Unter der Plane liegt eine Glocke, und die muss bis Lichtmess über den Berg.“"
  - "„Die Glocke ist das Letzte, was mein Meister gegossen hat“, sage ich. „Am Dreikönigstag haben wir ihn begraben.“"
  - "Ich schütte meinen Beutel aus und schiebe die Münzen über den Tisch. „Mehr als vier Gulden sind es nicht.“"
  - "„Wann warst du zuletzt im Winter oben?“, frage ich. „Und sag mir ehrlich, wie es ausging.“"
  - "Ich löffle meine Gerstensuppe und lasse den Schlitten dabei nicht aus den Augen."
  - "„Bestellt hat sie übrigens niemand“, gebe ich zu. „Warum verschenkt ein Geizkragen einen Zentner Bronze?“"
  - "Als es Mitternacht schlägt, strecke ich mich auf der Ofenbank aus. „Rüttel mich wach, wenn es losgeht.“"
  - "Im Morgengrauen lege ich mir den Zuggurt um die Brust. „Guten Morgen, mir friert jetzt schon die Nase zu.“"
  - "Am Waldrand wische ich den Schnee von einer Tafel und lese vor. „WANDERER, GEH LEISE. HIER NAHM DIE LAWINE ELF AUS HINTERLAUEN.“"
  - "„Elf Tote, stand auf der Tafel“, sage ich nach der nächsten Kehre. „Hat die denn keiner gewarnt?“"
  - "Ich stemme mich gegen den Hang und zähle meine Schritte, immer bis hundert."
  - "Bei der Mittagsrast schneide ich den Speck in zwei Hälften. „Was hat dich eigentlich in diese Gegend verschlagen?“"
  - "Ich zeige auf die gelbe Wolkenwand über dem Grat. „Das sieht nach Sturm aus, oder?“"
  - "Eine Bö wirft den Schlitten um, und ich bekomme die Glocke gerade noch zu fassen. „Da drüben ist eine Hütte!“"
  - "Mit letzter Kraft wuchte ich die Fracht über die Schwelle der Hütte und sperre den Sturm aus."
  - "Am Abend suche ich die Bronze mit einem Kienspan nach Rissen ab. „Da ist ein Papier um den Klöppel gewickelt.“"
  - "Ich streiche das Blatt auf dem Knie glatt. „Ein Brief, und zwar in der Schrift des Meisters.“"
  - "Stockend lese ich vor. „Ihr Leute von Hinterlauen, ich habe an eurer Sturmglocke das Zinn gespart. Darum sprang sie, als die Lawine kam, und eure Toten sind meine Schuld.“"
  - "„Er hat gepfuscht, und elf Menschen hörten keine Sturmglocke“, flüstere ich. „Und das soll ich dem Dorf überbringen.“"
  - "Ich halte den Bogen gegen das Feuer, als könnte auf der Rückseite etwas anderes stehen."
  - "„Mit neun hat er mich von der Straße geholt“, sage ich. „Kann einer gut sein und trotzdem so etwas tun?“"
  - "Ich reibe mir mit dem Ärmel übers Gesicht. „Erzähl mir irgendwas, bloß nichts von Glocken.“"
  - "Bis tief in die Nacht liege ich wach und höre den Wind an den Schindeln zerren."
  - "Am nächsten Morgen stelle ich mich vor die Tür. „Diesen Brief hat es nie gegeben, und du wirst den Mund halten.“"
  - "„Ich bezahle dich fürs Führen und nicht für dein Gewissen!“, schreie ich und trete den Schemel um."
  - "Ich verschränke die Arme. „Nenn mir einen einzigen Menschen, den die Wahrheit wieder lebendig macht.“"
  - "„Du hast leicht reden, dir hat ja nie jemand etwas bedeutet.“ Ich halte das Papier über die Glut."
  - "Als die Ecke braun wird, reiße ich es zurück und stopfe es unters Hemd. „Spar dir jedes Wort.“"
  - "„Den Rest schaffe ich ohne dich“, fauche ich. „Leb wohl.“"
  - "Ohne mich umzudrehen, ziehe ich den Schlitten allein in den Nebel hinaus."
  - "Nach einer Stunde stoße ich auf eine Spur und erkenne meine eigenen Absätze."
  - "Der Harsch bricht, und ich stecke bis zur Brust in einer Spalte. Mit der freien Faust schlage ich gegen die Glocke, wieder und wieder."
  - "„Hier unten, ich bin eingebrochen!“, brülle ich, als ich Schritte höre. „Was soll ich tun?“"
  - "Auf allen vieren krieche ich auf festen Fels und bleibe keuchend liegen."
  - "„Was ich in der Hütte gesagt habe, war schäbig“, bringe ich heraus. „Es tut mir leid.“"
  - "Bei Sonnenuntergang stehe ich auf dem Dorfplatz von Hinterlauen, und mir schlottern die Knie. „Bleibst du neben mir?“"
  - "Ich steige auf den Brunnenrand und lese den Leuten den ganzen Brief vor, bis zur Unterschrift."
  - "„Jetzt wisst ihr, was mein Meister getan hat“, sage ich zu den Dörflern. „Ob ihr seine Glocke wollt, entscheidet ihr.“"
  - "Vor der ältesten Frau nehme ich die Mütze ab. „Wen habt Ihr damals verloren?“"
  - "Drei Tage später, am Sonntag in aller Frühe, klettere ich rußverschmiert vom Turm. „Sie hängt. Hast du den Ton gehört?“"
  - "„Ich bleibe hier und schlage die elf Namen in den Rand“, sage ich. „Grüßen mag mich noch nicht jeder.“"
  - "Ich blinzle zum Pass hinauf. „Wer wartet drüben auf dich?“"
  - "Am letzten Zaun hole ich einen Laib Käse unter der Jacke hervor. „Für unterwegs, und keine Widerrede.“"
  - "„Hier trennen sich also unsere Wege“, sage ich und strecke die Hand aus. „Ohne dich läge ich noch da oben.“"
  - "„Mach's gut, und komm heil hinüber.“ Ich trete zur Seite und gebe den Steig frei."
  - "Ich winke zum Abschied, bis zwischen den Lärchen nichts mehr zu erkennen ist."
  - "Als es dunkel wird, greife ich nach dem Seil und läute für alle, die noch am Berg sind."
  - "Im Oktober stoße ich die Tür des alten Wirtshauses wieder auf. „Ist an deinem Tisch noch Platz?“"
  - "Stolz lege ich ein gesiegeltes Schreiben neben den Krug. „Die Zunft hat mich zum Meister gemacht.“"
  - "„Wie ist es dir seither ergangen?“, frage ich und winke dem Wirt."
  - "Ich packe eine Flasche Enzian aus. „Den schickt dir das Dorf, aber trink ihn lieber im Sitzen.“"
  - "„Im März kam wieder eine Lawine“, erzähle ich. „Diesmal waren alle rechtzeitig draußen.“"
  - "Mit einem Stück Kohle zeichne ich meine künftige Werkstatt auf die Tischplatte. „Wo würdest du den Ofen hinsetzen?“"
  - "Ich wische die halbe Zeichnung weg und fange geduldig von vorn an."
  - "„Gestern war ich an seinem Grab“, sage ich leiser. „Erst habe ich geschimpft und dann Unkraut gejätet.“"
  - "Ich klopfe auf die neue Waage in meinem Ranzen. „Bei mir wird das Zinn vor Zeugen abgewogen.“"
  - "„Eins habe ich noch“, sage ich und wickle ein faustgroßes Glöckchen aus. „Mein erster eigener Guss, für dich.“"
  - "Verlegen betrachte ich die Balken an der Decke."
  - "Ich schultere mein Gepäck und halte die Tür auf. „Der Pass ist frei, und diesmal gehe ich voran.“"
