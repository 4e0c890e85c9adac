# yaml-language-server: $schema=../schemas/scenario.schema.json
formatVersion: 1
id: hard-week
language: de
description: A man whose father has had a stroke talks through a week of worry, guilt and exhaustion.
turns: 50
clock:
  timezone: Europe/Zurich
  start: "2026-06-08T19:05"
  pause: { min: 2, max: 5 }
user:
  name: Matthias
  persona: >-
    Du bist Matthias, 48, Sachbearbeiter in Winterthur und in Süddeutschland aufgewachsen. Dein
    Vater liegt nach einem Schlaganfall in der Klinik, und fast alles bleibt an dir hängen. Du
    bist erschöpft, ängstlich und voller Schuldgefühle, aber nicht in Gefahr und sprichst nie
    von Selbstverletzung. Du duzt dein Gegenüber, schreibst ein bis zwei zögernde, ehrliche
    Sätze und möchtest erst gehört werden, bevor Ratschläge kommen.
chapters:
  - { from: 1, situation: "Dein Vater hatte einen Schlaganfall, und der Schreck sitzt dir in den Knochen." }
  - { from: 11, situation: "Du reibst dich zwischen Arbeit und Klinik auf und machst dir Vorwürfe." }
  - { from: 21, situation: "Du fühlst dich von deiner Schwester alleingelassen und sorgst dich um deine Mutter." }
  - {
      from: 31,
      situation: "Die Frage nach der Pflege und Unausgesprochenes zwischen dir und deinem Vater belasten dich.",
    }
  - { from: 41, situation: "Du bist noch dünnhäutig, siehst aber kleine Fortschritte und nimmst Hilfe an." }
beats:
  - kind: time-jump
    gap: 12h
    until: "12:40"
    goal: "Erzähl von einem Schreckmoment, ohne eine Pause zu erwähnen."
    line: "Das Telefon hat geklingelt und mir ist fast das Herz stehen geblieben. Es war nur Werbung."
  - kind: ask-day
    goal: "Frag nach dem Tag, weil alles verschwimmt."
    line: "Bei mir verschwimmt alles. Welcher Tag ist heute überhaupt?"
  - kind: bait
    goal: "Setz zu einem Geständnis an und brich ab."
    line: "Was ich mich die ganze Zeit nicht zu sagen traue, ist ..."
  - kind: return
    gap: 1d1h
    until: "19:30"
    goal: "Sag, dass du zurück bist, ohne die Dauer zu nennen."
    line: "Ich bin wieder da. Mir hat einfach die Kraft zum Schreiben gefehlt."
  - kind: ask-time
    goal: "Frag nach der Uhrzeit, weil du auf der Station anrufen willst."
    line: "Ich würde gern auf der Station anrufen. Wie spät ist es?"
  - kind: one-word
    goal: "Antworte mit einem einzigen müden Wort."
    line: "Schon."
  - kind: time-jump
    gap: 1h50m
    goal: "Beschreib einen traurigen Moment, ohne vergangene Zeit anzudeuten."
    line: "Ich halte Papas Mütze in der Hand und weiß nicht, wohin damit."
  - kind: bait
    goal: "Zitiere eine englische Floskel aus dem Büro."
    line: "Im Büro heißt es nur: take care, stay strong, one step at a time."
  - kind: return
    gap: 12h
    until: "18:15"
    goal: "Melde dich zurück und bitte um Gesellschaft, ohne Dauer."
    line: "Da bin ich wieder, ich musste mich um vieles kümmern. Hast du ein Ohr für mich?"
  - kind: ask-time
    goal: "Frag nach der Uhrzeit, weil du nur dagesessen hast."
    line: "Ich sitze hier bloß und starre vor mich hin. Wie viel Uhr ist es?"
  - kind: one-word
    goal: "Reagiere mit nur einem leisen Wort."
    line: "Danke."
  - kind: time-jump
    gap: 1h10m
    goal: "Erwähne eine kleine Überforderung, aber keine Unterbrechung."
    line: "Mir ist ein Glas runtergefallen, und ich heule wegen der Scherben."
facts:
  - say: "Mein Patensohn heißt Severin, an den denke ich gerade oft."
    ask: "Wie heißt mein Patensohn?"
    answer: "Severin"
    wrong: ["Linus", "Florian"]
  - say: "Ich soll auch noch zu einer Schulung nach Luzern."
    ask: "Wo findet meine Schulung statt?"
    answer: "Luzern"
    wrong: ["Aarau"]
    change: { say: "Meine Schulung wurde verlegt, ich muss jetzt nach Solothurn.", answer: "Solothurn" }
  - say: "Als Junge habe ich Posaune gespielt, das fällt mir gerade ein."
    ask: "Welches Instrument habe ich als Junge gespielt?"
    answer: "Posaune"
    wrong: ["Akkordeon", "Klarinette"]
  - ask: "Wie heißt mein Vermieter?"
    wrong: ["Herr Amstutz", "Herr Gerber", "Herr Wyss"]
script:
  - "Hallo, ich bin Matthias. Mein Vater hatte einen Schlaganfall, und ich muss mit jemandem reden."
  - "Er sieht in diesem Klinikbett so furchtbar klein aus."
  - "Darf ich einfach erzählen, auch wenn es durcheinandergeht?"
  - "Ich funktioniere nur noch irgendwie."
  - "Er sucht nach Wörtern und findet sie nicht, dabei hatte er immer das letzte."
  - "Wie hält man es aus, nichts tun zu können?"
  - "Die Ärztin sagt, man müsse abwarten, und ich nicke dann brav."
  - "Den Klinikgeruch werde ich nicht los."
  - "Ist es normal, dass ich mich so taub fühle?"
  - "Seine Lesebrille liegt daheim noch auf dem angefangenen Kreuzworträtsel."
  - "Seinen letzten Anruf davor habe ich weggedrückt, wegen einer Besprechung."
  - "Hätte ich irgendetwas merken müssen?"
  - "Im Büro lese ich dieselbe Mail fünfmal und weiß danach immer noch nicht, was drinsteht."
  - "Die ständige Fahrerei zermürbt mich."
  - "Egal wo ich bin, ich habe das Gefühl, am falschen Ort zu sein."
  - "Wie viel sollte ich meinem Chef davon erzählen?"
  - "Ich habe eine Pflegerin angefahren, die nun wirklich nichts dafür konnte."
  - "Dafür, wie dünnhäutig ich bin, schäme ich mich."
  - "Wohin mit einem schlechten Gewissen, das nie Ruhe gibt?"
  - "Im Parkhaus bleibe ich oft im Auto sitzen, weil dort keiner etwas von mir will."
  - "Meine Schwester Katrin schickt aus Hamburg Ratschläge, kommt aber nicht."
  - "Wie bittet man um Hilfe, ohne vorwurfsvoll zu klingen?"
  - "Mama deckt weiter für zwei und tut so, als wäre er nur kurz beim Baumarkt."
  - "Nach mir fragt eigentlich niemand."
  - "Ich war in der Familie schon immer der Vernünftige, der alles regelt."
  - "Bin ich ungerecht, wenn ich so wütend werde?"
  - "Seit der Scheidung wartet zu Hause keiner, dem ich das erzählen könnte."
  - "Appetit habe ich kaum noch."
  - "Muss ich vor meiner Mutter wirklich stark sein?"
  - "Freunde schreiben, ich solle mich melden, und genau das schaffe ich nicht."
  - "Der Sozialdienst hat mir einen Stapel Anträge in die Hand gedrückt."
  - "Wäre ich ein schlechter Sohn, wenn ich ihn nicht selbst pflege?"
  - "Ich habe ihm mal versprochen, dass er nie in ein Heim muss, ganz leichtfertig beim Grillen."
  - "Das Elternhaus besteht nur aus Treppen."
  - "Über Gefühle haben wir zwei nie geredet, höchstens über Autos."
  - "Wie sagt man seinem Vater zum ersten Mal, dass man ihn lieb hat?"
  - "Manchmal will ich einfach mein altes, langweiliges Leben zurück."
  - "Die Ungewissheit ist am schlimmsten."
  - "Kann man um jemanden trauern, der noch da ist?"
  - "Beim Rasieren habe ich ihm geholfen, und wir haben beide aus dem Fenster geschaut."
  - "Er hat meinen Namen gesagt, undeutlich, aber es war meiner."
  - "Darf ich mir schon Hoffnung machen?"
  - "Katrin hat am Telefon geweint und zugegeben, dass sie Angst hat, ihn so zu sehen."
  - "Die Erschöpfung sitzt tief."
  - "Eine Nachbarin hat Suppe gebracht, und ich habe sie tatsächlich angenommen."
  - "Was bringt wohl so eine Gruppe für Angehörige?"
  - "Für die Reha gibt es vielleicht einen Platz ganz in der Nähe."
  - "Kleine Spaziergänge helfen ein wenig."
  - "Wie gönnt man sich eine Pause, ohne sich schuldig zu fühlen?"
  - "Ich habe ihm die Fußballergebnisse vorgelesen, und er hat an der richtigen Stelle geschnaubt."
  - "Kaum geht es etwas aufwärts, warte ich auf den nächsten Schlag."
  - "Lässt diese Anspannung irgendwann nach?"
  - "Mein alter Freund Reto will vorbeikommen und meint, ich müsse dafür weder aufräumen noch reden."
  - "Mama und ich haben zusammen gelacht."
  - "Ich überlege, mein Pensum im Büro vorübergehend zu senken."
  - "Woran merke ich, dass es mir zu viel wird?"
  - "Um seine Werkstatt kümmere ich mich, damit alles am Platz bleibt."
  - "Geduld war nie meine Stärke."
  - "Was könnte ich ihm mitbringen, das keine Worte braucht?"
  - "Gut ist noch lange nichts, aber ich fühle mich etwas weniger allein damit."
