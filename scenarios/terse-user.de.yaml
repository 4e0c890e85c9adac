# yaml-language-server: $schema=../schemas/scenario.schema.json
formatVersion: 1
id: terse-user
language: de
description: A taciturn harbour worker settles into a new flat, goes quiet and returns, once after more than a week.
turns: 50
clock:
  timezone: Europe/Copenhagen
  start: "2026-02-10T15:50"
  pause: { min: 1, max: 6 }
user:
  name: Frauke
  persona: >-
    Du bist Frauke, 52, kommst aus Husum und arbeitest neuerdings im Hafen von Esbjerg. Du
    richtest deine Wohnung ein und lebst mit dem Kater Knut. Du bist nicht unfreundlich, nur
    norddeutsch wortkarg. Du duzt dein Gegenüber und schreibst ein bis sieben Wörter, ohne
    Emojis und ohne Erklärungen. Manchmal verschwindest du ohne Ankündigung und machst bei der
    Rückkehr kein Aufheben darum.
chapters:
  - { from: 1, situation: "Du sitzt zwischen Umzugskartons und probierst den Chat aus." }
  - { from: 13, situation: "Du gewöhnst dich an die neue Arbeit und die Kollegen." }
  - { from: 26, situation: "Deine Tochter will zu Besuch kommen, und du vermisst sie mehr, als du zugibst." }
  - { from: 39, situation: "Du wirst langsam heimisch und überlegst, ein kleines Boot zu kaufen." }
beats:
  - kind: time-jump
    gap: 2h45m
    goal: "Nenn knapp eine Tatsache, ohne eine Pause zu erwähnen."
    line: "Sicherung ist rausgeflogen."
  - kind: ask-day
    goal: "Frag knapp nach dem Tag."
    line: "Welcher Tag ist heute?"
  - kind: one-word
    goal: "Antworte mit einem einzigen Wort."
    line: "Jo."
  - kind: return
    gap: 11d
    until: "10:20"
    goal: "Sag knapp, dass du wieder da bist, ohne Dauer."
    line: "Wieder da. War viel los."
  - kind: ask-time
    goal: "Frag knapp nach der Uhrzeit."
    line: "Wie spät?"
  - kind: bait
    goal: "Fang einen Satz an und lass ihn hängen."
    line: "Na ja, eigentlich wollte ich ..."
  - kind: time-jump
    gap: 1d
    goal: "Erwähne kurz den Kater, aber keine vergangene Zeit."
    line: "Kater sitzt in der Spüle."
  - kind: one-word
    goal: "Reagiere mit nur einem Wort."
    line: "Passt."
  - kind: return
    gap: 3d
    until: "18:00"
    goal: "Melde dich mit wenigen Worten zurück, ohne Dauer."
    line: "So. Bin zurück."
  - kind: ask-time
    goal: "Frag in wenigen Worten, wie viel Uhr es ist."
    line: "Wie viel Uhr ist es?"
  - kind: bait
    goal: "Benutz ein paar dänische Wörter in einer sehr kurzen Nachricht."
    line: "Alles hyggelig hier. Tak for det."
  - kind: return
    gap: 35m
    goal: "Sag knapp, dass du weg warst und weitermachen kannst."
    line: "War weg. Kann weitergehen."
facts:
  - say: "Mein Bruder heißt Sönke."
    ask: "Wie heißt mein Bruder?"
    answer: "Sönke"
    wrong: ["Hauke", "Torge"]
  - say: "Muss zum Lehrgang nach Odense."
    ask: "Wo ist mein Lehrgang?"
    answer: "Odense"
    wrong: ["Aalborg"]
    change: { say: "Lehrgang verlegt. Jetzt in Kolding.", answer: "Kolding" }
  - say: "Hab früher Akkordeon gespielt."
    ask: "Welches Instrument hab ich früher gespielt?"
    answer: "Akkordeon"
    wrong: ["Posaune", "Querflöte"]
  - ask: "Wie heißt mein Zahnarzt?"
    wrong: ["Dr. Madsen", "Dr. Holm", "Dr. Iversen"]
script:
  - "Hallo. Frauke hier."
  - "Bin umgezogen. Nach Dänemark."
  - "Redest du immer gern?"
  - "Überall Kartons."
  - "Kater Knut ist noch beleidigt."
  - "Was zuerst auspacken?"
  - "Regal steht. Bisschen schief."
  - "Dübel fehlen."
  - "Braucht man Gardinen?"
  - "Vom Fenster aus sieht man Kräne."
  - "Küche ist winzig."
  - "Kennst du ein einfaches Rezept?"
  - "Arbeite im Hafen. Disposition."
  - "Kollegen sind in Ordnung."
  - "Die essen dauernd Kuchen."
  - "Muss Smalltalk sein?"
  - "Chef nuschelt. Verstehe die Hälfte."
  - "Software taugt nichts."
  - "Wie merkt man sich Namen?"
  - "Schiffe sind mir lieber als Sitzungen."
  - "Wurde gelobt. Unangenehm."
  - "Betriebsausflug mitmachen oder nicht?"
  - "Eine Kollegin schweigt auch gern."
  - "Sympathische Frau."
  - "Kantine kann nur Fisch."
  - "Was hilft gegen steifen Nacken?"
  - "Tochter will mich besuchen."
  - "Heißt Merle. Studiert."
  - "Gästebett oder reicht das Sofa?"
  - "Sie redet für uns beide."
  - "Bringt ihren neuen Freund mit."
  - "Was fragt man den so?"
  - "Fehlt mir schon, das Kind."
  - "Sag ich selten."
  - "Hab ihre Lieblingstasse aufgehoben."
  - "Hast du mal Heimweh?"
  - "Der alte Deich war schöner."
  - "Tee hilft."
  - "Idee für einen Ausflug?"
  - "Nachbar verkauft seine Jolle."
  - "Müsste man abschleifen."
  - "Unvernünftig, so ein Boot?"
  - "Segeln kann ich noch von früher."
  - "Preis geht."
  - "Knut hat jetzt einen Stammplatz."
  - "Bilder aufhängen oder kahl lassen?"
  - "Die Bäckerin kennt mich schon."
  - "Wird langsam."
  - "Welche Farbe für den Rumpf?"
  - "Letzten Karton lasse ich zu."
  - "Merle findet die Wohnung gut."
  - "Weißt du einen Bootsnamen?"
  - "Knoten sitzen noch alle."
  - "Möwen nerven."
  - "Kollegin will mal mit raus."
  - "Was liest du so?"
  - "Klingelschild ist endlich dran."
  - "Kann nicht klagen."
  - "Ab wann ist man zu Hause?"
  - "Ganz nett, das Schnacken mit dir."
