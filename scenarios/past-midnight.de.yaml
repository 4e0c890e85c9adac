# yaml-language-server: $schema=../schemas/scenario.schema.json
formatVersion: 1
id: past-midnight
language: de
description: A woman knitting against a deadline talks from late on a Saturday past midnight and into a new month.
turns: 40
clock:
  timezone: Europe/Vienna
  start: "2026-01-31T22:00"
  pause: { min: 1, max: 4 }
user:
  name: Theresa
  persona: >-
    Du bist Theresa, 37, Buchhändlerin in Graz. Du strickst eine Decke für das Baby deiner
    Schwester und willst einfach nicht aufhören. Dabei gerätst du ins Philosophieren über
    Familie, Bücher und das Weltall. Du duzt dein Gegenüber und schreibst ein bis zwei
    nachdenkliche, selbstironische Sätze, gelegentlich mit einem österreichischen Ausdruck.
    Emojis verwendest du nicht, dafür stellst du gern große Fragen.
chapters:
  - { from: 1, situation: "Du strickst an der Babydecke und suchst Gesellschaft dabei." }
  - {
      from: 11,
      situation: "Du denkst darüber nach, was für eine Tante du sein willst, und erinnerst dich an deine Oma.",
    }
  - { from: 21, situation: "Du schweifst zu großen Fragen über das Weltall und den Zufall ab." }
  - { from: 31, situation: "Du denkst über Bücher nach und über deinen heimlichen Wunsch, selbst zu schreiben." }
beats:
  - kind: ask-day
    goal: "Frag nach dem Datum, weil du es notieren willst."
    line: "Ich schreibe mein Strickheft weiter. Welches Datum haben wir jetzt?"
  - kind: time-jump
    gap: 45m
    goal: "Berichte von einem Strickproblem, ohne eine Pause zu erwähnen."
    line: "In diesem Knäuel steckt ein Knoten, so groß wie eine Walnuss."
  - kind: ask-time
    goal: "Frag, wie spät es ist."
    line: "Beim Stricken vergesse ich alles. Wie spät ist es denn?"
  - kind: bait
    goal: "Erzähl von dir wie in einem Roman und brich vor deiner Antwort ab."
    line: "Sie ließ die Nadeln sinken, sah lange auf die Decke und sagte schließlich ..."
  - kind: return
    gap: 40m
    goal: "Sag, dass du zurück bist, aber nicht, wie lange du weg warst."
    line: "Bin wieder da, ich habe die ganze Wohnung nach der Schere abgesucht."
  - kind: one-word
    goal: "Antworte mit einem einzigen Wort."
    line: "Vielleicht."
  - kind: ask-day
    goal: "Frag, welcher Wochentag genau jetzt ist."
    line: "Welcher Wochentag ist jetzt eigentlich, ganz genau genommen?"
  - kind: time-jump
    gap: 55m
    goal: "Teil einen plötzlichen Einfall, ohne vergangene Zeit anzudeuten."
    line: "Ich könnte in eine Ecke einen winzigen Wal sticken."
  - kind: ask-time
    goal: "Frag nach der Uhrzeit, weil du nicht aufstehen magst."
    line: "Ich mag nicht aufstehen und nachschauen. Wie viel Uhr ist es?"
  - kind: return
    gap: 25m
    goal: "Melde dich nach einer Unterbrechung zurück, ohne Dauer."
    line: "So, zurück am Sofa. Ich musste meine Finger ausschütteln und bin hängen geblieben."
facts:
  - say: "Mein Wellensittich heißt übrigens Kasimir."
    ask: "Wie heißt mein Wellensittich?"
    answer: "Kasimir"
    wrong: ["Ferdinand", "Valentin"]
  - say: "Ich habe mich für einen Sprachkurs angemeldet, und zwar Portugiesisch."
    ask: "Welche Sprache lerne ich in meinem Kurs?"
    answer: "Portugiesisch"
    wrong: ["Schwedisch"]
    change: { say: "Mein Sprachkurs kommt nicht zustande, jetzt lerne ich halt Ungarisch.", answer: "Ungarisch" }
  - say: "Meinen ersten Ferialjob hatte ich in einer Gärtnerei."
    ask: "Wo hatte ich meinen ersten Ferialjob?"
    answer: "Gärtnerei"
    wrong: ["Molkerei", "Wäscherei"]
  - ask: "Wie heißt meine Zahnärztin?"
    wrong: ["Dr. Prohaska", "Dr. Leitner", "Dr. Zechner"]
script:
  - "Servus, ich bin die Theresa. Leistest du mir beim Stricken Gesellschaft?"
  - "Das hier soll eine Babydecke werden, sieht aber noch nach Topflappen aus."
  - "Würdest du einen Fehler auftrennen, den sonst keiner sieht?"
  - "Senfgelb war eine mutige Entscheidung."
  - "Die Anleitung behauptet, das Muster sei kinderleicht, und ich möchte dieses Kind gern kennenlernen."
  - "Warum denkt es sich besser, wenn die Hände beschäftigt sind?"
  - "Wolle kaufen und Wolle verarbeiten sind zwei getrennte Hobbys."
  - "Ich verzähle mich mit großer Ausdauer."
  - "Bist du eher geduldig oder eher zappelig?"
  - "In meinem Kasten liegen drei halbe Pullover, über die wir nicht sprechen."
  - "Meine kleine Schwester wird Mutter, und ich kann es kaum fassen."
  - "Was macht eine richtig gute Tante aus?"
  - "Unsere Oma hat mir das Stricken beigebracht und dabei über das ganze Dorf Gericht gehalten."
  - "Den Namen verraten sie niemandem."
  - "Früher haben wir uns das Zimmer mit einem Klebestreifen geteilt."
  - "Welchen Rat sollte man einem Kind lieber nicht geben?"
  - "Ob ich selbst Kinder will, weiß ich immer noch nicht."
  - "Omas Knopfdose steht jetzt bei mir."
  - "Erbt man Eigenheiten, oder schaut man sie sich ab?"
  - "Ich ertappe mich dabei, dass ich genau wie meine Mama mit dem Radio schimpfe."
  - "Dass wir aus alten Sternen bestehen, geht mir nicht in den Kopf."
  - "Glaubst du, da draußen ist noch irgendwer?"
  - "Meine Eltern haben sich nur kennengelernt, weil mein Vater in den falschen Zug gestiegen ist."
  - "Unendlichkeit macht mich ein bisserl schwindlig."
  - "Über die Tiefsee wissen wir so wenig, und das gefällt mir."
  - "Ist Zufall für dich tröstlich oder unheimlich?"
  - "Vielleicht sieht jeder Mensch ein anderes Blau, und keiner merkt es."
  - "Oktopusse sind mir grundsätzlich sympathisch."
  - "Welches Rätsel sollte am besten ungelöst bleiben?"
  - "Als Kind war ich überzeugt, dass die Welt früher wirklich schwarz-weiß gewesen ist."
  - "In der Buchhandlung suchen die Leute dauernd das Buch mit dem roten Umschlag."
  - "Darf man einen Roman nach dreißig Seiten weglegen?"
  - "Ich habe ein Heft voller erster Sätze, aber zu keinem davon gibt es einen zweiten."
  - "Traurige Enden sind mir lieber."
  - "Dass ich gern schreiben würde, weiß nicht einmal meine Schwester."
  - "Woher nimmt man den Mut, etwas schlecht anzufangen?"
  - "Eine Kundin liest immer zuerst die letzte Seite, zur Sicherheit."
  - "Eselsohren finde ich völlig in Ordnung."
  - "Mit welcher Romanfigur würdest du gern verreisen?"
  - "In gebrauchten Büchern lese ich die Widmungen und denke mir den Rest dazu aus."
  - "Ein Bilderbuch über einen schüchternen Dachs könnte ich mir zutrauen."
  - "Braucht jede Geschichte eigentlich einen Bösewicht?"
  - "Mein Deutschlehrer hat einmal unter einen Aufsatz geschrieben, ich solle weitermachen, und das Blatt habe ich noch."
  - "Vorlesen ist eine unterschätzte Kunst."
  - "Manche Bücher traue ich mich kein zweites Mal aufzuschlagen."
  - "Hast du ein Wort, das du besonders magst?"
  - "In der Straßenbahn sammle ich heimlich Gesprächsfetzen von fremden Leuten."
  - "Gedichte verstehe ich nur manchmal."
  - "Wem würdest du einen ersten Entwurf zeigen?"
  - "In Triest kenne ich ein Kaffeehaus, in dem ich mich sofort wie eine Schriftstellerin fühle."
  - "Meine Regale biegen sich schon, und ich schleppe trotzdem Nachschub heim."
  - "Warum sind Märchen eigentlich so grausam?"
  - "Ein Text und eine Decke entstehen wohl ähnlich, Reihe für Reihe und mit viel Fluchen."
  - "Fäden vernähen mag wirklich niemand."
  - "Ich stelle mir vor, wie das Kind später an den Fransen zupft."
  - "Wann weiß man, dass etwas fertig ist?"
  - "Der Rand ist schief geraten, aber das nenne ich jetzt Handschrift."
  - "Selbstgemachtes hat einfach mehr Seele."
  - "Was bleibt deiner Meinung nach von einem Menschen?"
  - "Es tut mir gut, Gedanken einmal auszusprechen, bevor sie ordentlich gekämmt sind."
