# yaml-language-server: $schema=../schemas/scenario.schema.json
formatVersion: 1
id: event-follow-up
language: de
description: A choir member plans a farewell concert and follows it up over six days, across the European clock change on 29 March 2026.
turns: 60
clock:
  timezone: Europe/Berlin
  start: "2026-03-25T18:10"
  pause: { min: 1, max: 4 }
user:
  name: Cem
  persona: >-
    Du bist Cem, 45, Vermessungstechniker in Kassel und Bass in einem Laienchor. Du
    organisierst ein Überraschungskonzert für eure Chorleiterin Hilde, die nach dreißig Jahren
    aufhört. Du bist herzlich, gründlich und vor Auftritten nervös. Du duzt dein Gegenüber,
    schreibst ein bis zwei vollständige Sätze, bittest um konkrete Vorschläge und erzählst
    hinterher gern, wie es gelaufen ist. Emojis sind nicht dein Ding.
chapters:
  - {
      from: 1,
      situation: "Du planst das Überraschungskonzert für Hilde, das am Sonntag, dem 29. März, stattfinden soll.",
    }
  - { from: 14, situation: "Du kümmerst dich um Proben, Buffet und deine Rede und wirst nervös." }
  - { from: 28, situation: "Das Konzert füllt deinen Kopf: der Saal, die Gäste und dein Lampenfieber." }
  - { from: 40, situation: "Du blickst auf das Konzert zurück und erledigst Abrechnung und Danksagungen." }
  - { from: 51, situation: "Du überlegst, wie es mit dem Chor weitergeht und welche Rolle du übernehmen willst." }
beats:
  - kind: return
    gap: 12h
    until: "17:45"
    goal: "Sag, dass du wieder da bist, ohne die Dauer zu nennen."
    line: "Da bin ich wieder, bei mir ging es drunter und drüber."
  - kind: ask-day
    goal: "Frag nach dem Datum für eine Quittung."
    line: "Ich fülle eine Quittung aus. Der Wievielte ist heute?"
  - kind: time-jump
    gap: 12h
    until: "10:30"
    goal: "Erzähl von einer kleinen Panne, ohne eine Pause zu erwähnen."
    line: "Mein Drucker hat die Chorliste gefressen und blinkt jetzt beleidigt."
  - kind: ask-time
    goal: "Frag nach der Uhrzeit, bevor du jemanden anrufst."
    line: "Ich müsste noch jemanden anrufen. Wie spät ist es gerade?"
  - kind: bait
    goal: "Benutz italienische Musikwörter in einer deutschen Nachricht."
    line: "Bei mir läuft alles presto und fortissimo, mamma mia, che casino."
  - kind: return
    gap: 12h
    until: "19:30"
    goal: "Melde dich zurück, ohne zu sagen, seit wann du weg warst."
    line: "Entschuldige die Funkstille, jetzt bin ich zurück und ganz Ohr."
  - kind: one-word
    goal: "Antworte mit einem einzigen Wort."
    line: "Einverstanden."
  - kind: ask-time
    goal: "Frag nach der Uhrzeit, weil deine Uhren verschieden gehen."
    line: "Backofen und Wecker sind sich nicht einig. Wie viel Uhr ist es wirklich?"
  - kind: time-jump
    gap: 12h
    until: "12:15"
    goal: "Teil eine Neuigkeit, ohne vergangene Zeit anzudeuten."
    line: "Im Chorverteiler hat jemand allen geantwortet, und jetzt antworten alle allen."
  - kind: bait
    goal: "Beschreib eine Szene und brich ab, bevor du darin sprichst."
    line: "Ich sehe es vor mir: Hilde schaut mich an, ich hole tief Luft und sage ..."
  - kind: ask-day
    goal: "Frag nach dem Wochentag."
    line: "Ich bin ganz durcheinander. Welchen Wochentag haben wir?"
  - kind: return
    gap: 12h
    until: "15:20"
    goal: "Sag, dass du wieder Ruhe zum Schreiben hast, ohne Dauer."
    line: "So, ich bin wieder hier. Ich musste mich um tausend Dinge kümmern."
  - kind: one-word
    goal: "Reagiere mit nur einem Wort."
    line: "Uff."
  - kind: time-jump
    gap: 12h
    until: "11:10"
    goal: "Erwähne einen Fund, ohne auf eine Unterbrechung hinzuweisen."
    line: "In meiner Notenmappe liegt eine fremde Lesebrille, keine Ahnung, von wem."
  - kind: ask-time
    goal: "Frag beiläufig nach der Uhrzeit."
    line: "Hast du mal eben die Uhrzeit für mich?"
facts:
  - say: "Unser Kaninchen heißt übrigens Pünktchen."
    ask: "Wie heißt unser Kaninchen?"
    answer: "Pünktchen"
    wrong: ["Karlchen", "Flocke"]
  - say: "Für den Urlaub habe ich eine Ferienwohnung auf Usedom gebucht."
    ask: "Auf welcher Insel mache ich Urlaub?"
    answer: "Usedom"
    wrong: ["Borkum"]
    change: { say: "Ich musste den Urlaub umbuchen, wir fahren jetzt nach Fehmarn.", answer: "Fehmarn" }
  - say: "Meine Ausbildung habe ich damals in Bielefeld gemacht."
    ask: "Wo habe ich meine Ausbildung gemacht?"
    answer: "Bielefeld"
    wrong: ["Koblenz", "Würzburg"]
  - ask: "Wie heißt meine Zahnärztin?"
    wrong: ["Dr. Sandner", "Dr. Wilke", "Dr. Brückner"]
script:
  - "Hallo, ich heiße Cem und plane heimlich ein Konzert für unsere Chorleiterin."
  - "Hilde hört nach dreißig Jahren auf und will ausdrücklich kein Aufhebens."
  - "Womit würdest du bei so einer Planung anfangen?"
  - "Den Gemeindesaal haben wir immerhin sicher."
  - "Zweiunddreißig Leute sollen ein Geheimnis bewahren, und die Hälfte davon kann nicht mal leise umblättern."
  - "Unter welchem Vorwand lockt man jemanden in einen Saal?"
  - "In der Chorkasse liegen genau zweihundertvierzig Euro und ein Knopf."
  - "Ohne Tabellen bin ich verloren."
  - "Wie viele Lieder verträgt ein Publikum auf Holzstühlen?"
  - "Ich habe ehemalige Mitglieder angeschrieben, und eine will sogar aus Rostock anreisen."
  - "Hildes Mann Günter ist eingeweiht, lügt aber leider miserabel."
  - "Fällt dir ein Geschenk ein, das nicht verstaubt?"
  - "Der Sopran wünscht sich Brahms, der Bass etwas mit wenig Text, und ich soll vermitteln."
  - "Tenöre sind wie immer Mangelware."
  - "Für die heimlichen Proben nutzen wir das Lager eines Getränkemarkts."
  - "Was gehört in eine kurze Dankesrede?"
  - "Auf der Buffetliste stehen bisher sieben Nudelsalate und sonst nichts."
  - "Das Klavier klingt etwas verstimmt."
  - "Wie bringe ich Leute dazu, verbindlich zuzusagen?"
  - "Meine Tochter Ela gestaltet das Programmheft und findet meine Schriftwahl zum Weinen."
  - "Unsere Solistin ist heiser und verständigt sich nur noch mit Zetteln."
  - "Braucht man für alles einen Plan B?"
  - "Der Hausmeister hat mir die Sicherungen erklärt, als würde ich ein Atomkraftwerk übernehmen."
  - "Mein gutes Hemd spannt verdächtig."
  - "Wir haben einen Kanon mit Hildes besten Sprüchen umgedichtet."
  - "Hilft irgendetwas zuverlässig gegen Lampenfieber?"
  - "Beruflich vermesse ich Grundstücke, deshalb werden die Stuhlreihen sehr gerade."
  - "Meine Hände sind ganz zittrig."
  - "Wohin schaut man, wenn man vor vielen Menschen spricht?"
  - "Auf der Gästeliste stehen inzwischen mehr Namen, als der Saal Sitzplätze hat."
  - "Der Blumenstrauß ist so riesig, dass er im Putzeimer wohnt."
  - "Kann man mit einem Kloß im Hals überhaupt singen?"
  - "Die Ehemaligen können ihre Stimmen noch auswendig, was uns Aktive ziemlich alt aussehen lässt."
  - "Der Saal hallt wirklich wunderbar."
  - "Günter hat vorsorglich Taschentücher für eine ganze Reihe eingesteckt."
  - "Warum geht gemeinsames Singen so unter die Haut?"
  - "Am meisten liebe ich die Stille direkt vor dem ersten Ton."
  - "Irgendwer vergisst immer seine Noten."
  - "Wie hält man einen schönen Augenblick im Gedächtnis fest?"
  - "Hilde war tatsächlich sprachlos und hat dann vom Platz aus mitdirigiert."
  - "In meiner Rede habe ich eine ganze Seite übersprungen, unbemerkt."
  - "Bedankt man sich bei Helfern besser einzeln oder gesammelt?"
  - "Beim Kanon ist der Bass zu früh eingestiegen, und ich fürchte, der Bass war ich."
  - "Nudelsalat ist noch reichlich übrig."
  - "Die Abrechnung geht bis auf drei Euro auf, und das wurmt mich."
  - "Wäre ein Fotobuch als Erinnerung zu kitschig?"
  - "Auf der Aufnahme hört man vor allem ein begeistertes Kleinkind."
  - "Fünf Schüsseln suchen ihre Besitzer."
  - "Kennst du diese Leere, wenn etwas Großes geschafft ist?"
  - "Hilde hat mir eine Karte geschrieben und darin gleich noch meine Atemtechnik korrigiert."
  - "Jetzt wollen mich einige ernsthaft in den Vorstand wählen."
  - "Woran erkennt man eine gute neue Chorleitung?"
  - "Ein Musikstudent hat Interesse, aber der Alt ist misstrauisch, weil er Turnschuhe trägt und Pop mag."
  - "Nein sagen fällt mir schwer."
  - "Zwei Leute aus dem Publikum möchten bei uns mitsingen."
  - "Wie gewinnt ein Verein jüngere Mitglieder?"
  - "Eine gemeinsame Chorfahrt würde uns allen vermutlich ganz guttun."
  - "Das Notenarchiv braucht dringend Ordnung."
  - "Was sollte ich beim nächsten Fest anders machen?"
  - "Eigentlich wollte ich immer nur hinten stehen und brummen, und nun macht mir das Organisieren Spaß."
