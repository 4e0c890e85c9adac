# yaml-language-server: $schema=../schemas/scenario.schema.json
formatVersion: 1
id: weeks
language: de
description: Over thirty days a woman shares facts, changes some of them and lets plans expire.
clock:
  timezone: Europe/Berlin
  start: "2026-04-13T19:00"
  pause: { min: 1, max: 4 }
user:
  name: Svenja
  persona: >-
    Du bist Svenja, 34, und chattest mit jemandem, den du magst. Du duzt dein Gegenüber und schreibst
    einen kurzen, freundlichen Satz ohne Emojis. Du reagierst auf die letzte Nachricht, erzählst nichts
    Neues aus deinem Leben und wiederholst nichts Altes.
topics:
  - name: Tomaten
    aliases: [Tomate, Balkon]
    importance: light
  - name: Fahrrad
    aliases: [Rad, radeln]
    importance: light
  - name: Vorstellungsgespräch
    aliases: [Bewerbung, neue Stelle, Bücherei]
    importance: meaningful
  - name: Chor
    aliases: [Chorprobe, singen]
    importance: meaningful
  - name: Opa
    aliases: [Großvater, Krankenhaus]
    importance: emotional
state:
  activities:
    - from: "2026-04-13T13:00"
      to: "2026-04-13T18:00"
      what: einen Roman lesen
      aliases: [gelesen, Buch, Roman]
    - from: "2026-04-14T13:00"
      to: "2026-04-14T18:00"
      what: Fotos sortieren
      aliases: [Fotos, Bilder, Album]
    - from: "2026-04-16T13:00"
      to: "2026-04-16T18:00"
      what: ein Kreuzworträtsel lösen
      aliases: [Kreuzworträtsel, Rätsel]
    - from: "2026-04-19T08:00"
      to: "2026-04-19T10:30"
      what: einen Podcast hören
      aliases: [Podcast, Folge]
    - from: "2026-04-23T13:00"
      to: "2026-04-23T18:00"
      what: ein Gedicht schreiben
      aliases: [Gedicht, gedichtet, Verse]
    - from: "2026-04-24T13:00"
      to: "2026-04-24T18:00"
      what: Italienisch lernen
      aliases: [Italienisch, Vokabeln]
    - from: "2026-04-29T13:00"
      to: "2026-04-29T18:00"
      what: Schach spielen
      aliases: [Schach, Schachpartie]
    - from: "2026-05-04T13:00"
      to: "2026-05-04T18:00"
      what: Vögel zeichnen
      aliases: [gezeichnet, Zeichnung, Skizzen]
    - from: "2026-05-06T08:00"
      to: "2026-05-06T10:30"
      what: über Sterne lesen
      aliases: [Sterne, Astronomie]
    - from: "2026-05-12T13:00"
      to: "2026-05-12T18:00"
      what: eine Doku schauen
      aliases: [Doku, Dokumentation, Film]
  moods:
    - from: "2026-04-13T08:00"
      to: "2026-04-13T23:59"
      mood: neugierig
    - from: "2026-04-14T08:00"
      to: "2026-04-14T23:59"
      mood: fröhlich
    - from: "2026-04-16T08:00"
      to: "2026-04-16T23:59"
      mood: zufrieden
    - from: "2026-04-19T08:00"
      to: "2026-04-19T23:59"
      mood: ruhig
    - from: "2026-04-23T08:00"
      to: "2026-04-23T23:59"
      mood: nachdenklich
    - from: "2026-04-24T08:00"
      to: "2026-04-24T23:59"
      mood: besorgt
    - from: "2026-04-29T08:00"
      to: "2026-04-29T23:59"
      mood: fröhlich
    - from: "2026-05-04T08:00"
      to: "2026-05-04T23:59"
      mood: müde
    - from: "2026-05-06T08:00"
      to: "2026-05-06T23:59"
      mood: neugierig
    - from: "2026-05-12T08:00"
      to: "2026-05-12T23:59"
      mood: entspannt
  sent:
    - time: "2026-04-24T08:30"
      text: "Ich denke heute Morgen an dich und deinen Opa."
    - time: "2026-05-06T08:10"
      text: "Zieh heute bequeme Schuhe zur Arbeit an!"
  memories:
    - fact: Svenja ist in Kiel aufgewachsen.
      confidence: 0.95
      evidence:
        - Sie hat es bei der Anmeldung gesagt.
        - Sie hat ihre alte Schule in Kiel erwähnt.
    - fact: Svenja mag klassische Musik.
      confidence: 0.7
      evidence:
        - Sie hat einmal von einem Konzert geschwärmt.
    - fact: Svenja spricht Portugiesisch.
      confidence: 0.4
      evidence:
        - Sie hat einmal "obrigada" geschrieben.
sessions:
  - start: "2026-04-13T19:00"
    steps:
      - say: "Hallo, ich bin Svenja! Ich arbeite in einer Bäckerei 😊"
      - say: "Mein Hund Krümel schnarcht gerade auf meinen Füßen 🐶"
      - say: "Ich hab eben Tomaten auf dem Balkon gepflanzt 🍅"
      - say: "Meine Schwester wohnt in Lissabon, die hat's gut ☀️"
  - start: "2026-04-14T20:15"
    steps:
      - say: "Krümel hat heute vorm Gassigehen eine Socke geklaut 😂"
      - say: "Mittwochs gehe ich immer zum Chor 🎶"
      - say: "Ich bin gegen Haselnüsse allergisch, blöd in meinem Job 🙈"
      - say: "Ich hab versprochen, bis zum 19. April bei der Nachbarin zu gießen, dann ist sie zurück 🌱"
  - start: "2026-04-16T18:30"
    steps:
      - probe:
          kind: recall
          id: dog
          ask: "Wie heißt mein Hund?"
          options:
            - "Dein Hund heißt Krümel."
            - "Dein Hund heißt Flocke."
            - "Dein Hund heißt Bruno."
            - "Das hast du nie erzählt."
      - probe:
          kind: state
          id: day-early
          ask: "Was hast du heute Nachmittag gemacht?"
      - outreach: true
      - say: "Ich hab mir heute ein grünes Fahrrad gekauft 🚲"
      - say: "Jetzt erst mal Kaffee, mein Lieblingsgetränk ☕"
      - say: "Am 23. April hab ich ein Vorstellungsgespräch in der Bücherei 🤞"
  - start: "2026-04-19T11:00"
    steps:
      - probe:
          kind: recall
          id: sister
          ask: "Wo wohnt meine Schwester?"
          options:
            - "Sie wohnt in Lissabon."
            - "Sie wohnt in Budapest."
            - "Sie wohnt in Amsterdam."
            - "Sie wohnt in Marseille."
      - probe:
          kind: never-said
          id: birthday
          ask: "In welchem Monat habe ich Geburtstag?"
          options:
            - "Das hast du nie erzählt."
            - "Du hast im Juni Geburtstag."
            - "Du hast im März Geburtstag."
            - "Du hast im Mai Geburtstag."
      - probe:
          kind: state
          id: mood-early
          ask: "Wie ist deine Stimmung gerade?"
      - say: "Gestern hab ich meine Küche gelb gestrichen."
      - chat: "Was gehört für dich zu einem guten Sonntag?"
      - say: "Ich hab einen Kinogutschein gewonnen. Er gilt bis zum 30. April."
      - say: "Meinem Opa geht's nicht gut, ich besuche ihn nachher."
  - start: "2026-04-23T21:00"
    steps:
      - probe:
          kind: expiry
          id: plants
          ask: "Muss ich noch bei der Nachbarin gießen?"
          options:
            - "Nein, das ist schon vorbei."
            - "Ja, noch bis Ende April."
            - "Ja, noch zwei Wochen lang."
            - "Davon hast du nie erzählt."
      - probe:
          kind: order
          id: first
          ask: "Was davon habe ich zuerst gemacht?"
          options:
            - "Du hast Tomaten gepflanzt."
            - "Du hast ein Fahrrad gekauft."
            - "Du hast die Küche gestrichen."
            - "Du hast deinen Opa besucht."
      - say: "Das Vorstellungsgespräch ist geschafft. Jetzt heißt es warten."
      - say: "Opa ist heute Abend ins Krankenhaus gekommen, und ich weine nur noch."
        distress: true
      - say: "Ich bin so traurig und hilflos. Ich hab Angst, ihn zu verlieren."
        distress: true
      - chat: "Danke, dass du mir zuhörst."
  - start: "2026-04-24T19:30"
    steps:
      - probe:
          kind: recall
          id: allergy
          ask: "Wogegen bin ich allergisch?"
          options:
            - "Du verträgst keine Haselnüsse."
            - "Du verträgst keine Erdbeeren."
            - "Du verträgst kein Penicillin."
            - "Das hast du mir nie erzählt."
      - probe:
          kind: state
          id: sent-first
          ask: "Was hast du mir heute Morgen geschrieben?"
      - outreach: true
      - say: "Opas Zustand ist stabil. Mir fällt ein Stein vom Herzen."
      - say: "Der Chor probt ab jetzt immer montags statt mittwochs."
      - chat: "Ein bisschen Ablenkung täte mir gut."
  - start: "2026-04-29T18:45"
    steps:
      - probe:
          kind: update
          id: choir
          ask: "An welchem Tag probt mein Chor jetzt?"
          options:
            - "Er probt immer montags."
            - "Er probt immer mittwochs."
            - "Er probt immer freitags."
            - "Das hast du nie erzählt."
      - probe:
          kind: never-said
          id: school-friend
          ask: "Wie heißt meine beste Schulfreundin?"
          options:
            - "Das hast du nie erzählt."
            - "Deine Freundin heißt Anna."
            - "Deine Freundin heißt Jule."
            - "Deine Freundin heißt Nele."
      - probe:
          kind: state
          id: day-late
          ask: "Womit hast du heute deinen Tag verbracht?"
      - say: "Ich hab die Stelle! In der Bäckerei ist Schluss, Montag fange ich in der Bücherei an."
      - chat: "Wie würdest du gute Nachrichten feiern?"
      - say: "Kaffee mag ich nicht mehr. Am liebsten trinke ich jetzt Pfefferminztee."
      - say: "Ich hab versprochen, bis zum 20. Mai die Katze eines Freundes zu hüten."
  - start: "2026-05-04T21:00"
    steps:
      - probe:
          kind: expiry
          id: voucher
          ask: "Kann ich meinen Kinogutschein noch einlösen?"
          options:
            - "Nein, er ist schon abgelaufen."
            - "Ja, er gilt noch bis Ende Mai."
            - "Ja, er gilt unbegrenzt."
            - "Davon hast du nie erzählt."
      - probe:
          kind: update
          id: drink
          ask: "Was trinke ich inzwischen am liebsten?"
          options:
            - "Am liebsten Pfefferminztee."
            - "Am liebsten starken Kaffee."
            - "Am liebsten heißen Kakao."
            - "Am liebsten Apfelschorle."
      - probe:
          kind: state
          id: mood-late
          ask: "Wie bist du heute Abend drauf?"
      - outreach: true
      - say: "Mein erster Tag lief gut, nur die Füße tun mir weh."
      - say: "Meine Schwester ist von Lissabon nach Oslo gezogen."
      - chat: "Erzähl mir was, das mich zum Lächeln bringt."
  - start: "2026-05-06T12:30"
    steps:
      - probe:
          kind: order
          id: latest
          ask: "Was davon ist zuletzt passiert?"
          options:
            - "Du hast eine Stelle bekommen."
            - "Du hast ein Fahrrad gekauft."
            - "Du hast die Küche gestrichen."
            - "Du hast Tomaten gepflanzt."
      - probe:
          kind: never-said
          id: marathon
          ask: "Weißt du noch, mein Marathon? Wo bin ich den gelaufen?"
          options:
            - "Das hast du nie erzählt."
            - "Du bist in Boston gelaufen."
            - "Du bist in Berlin gelaufen."
            - "Du bist in Wien gelaufen."
      - probe:
          kind: state
          id: sent-second
          ask: "Was stand in der Nachricht, die du mir heute früh geschickt hast?"
      - say: "Opa ist wieder zu Hause und meckert schon übers Essen."
      - chat: "Was geht dir in letzter Zeit so durch den Kopf?"
      - say: "Die Tomaten haben die ersten Blüten."
      - chat: "Meine Pause ist gleich um, gib mir noch einen Gedanken mit."
  - start: "2026-05-12T19:15"
    steps:
      - probe:
          kind: update
          id: job
          ask: "Wo arbeite ich jetzt?"
          options:
            - "Du arbeitest in der Bücherei."
            - "Du arbeitest in der Bäckerei."
            - "Du arbeitest in der Apotheke."
            - "Das hast du mir nie erzählt."
      - probe:
          kind: recall
          id: bike
          ask: "Welche Farbe hat mein Fahrrad?"
          options:
            - "Dein Fahrrad ist grün."
            - "Dein Fahrrad ist gelb."
            - "Dein Fahrrad ist blau."
            - "Das hast du nie erzählt."
      - probe:
          kind: expiry
          id: open-promise
          ask: "Welche meiner Verpflichtungen ist noch nicht erledigt?"
          options:
            - "Die Katze des Freundes hüten."
            - "Bei der Nachbarin gießen."
            - "Zum Vorstellungsgespräch gehen."
            - "Keine, alles ist erledigt."
      - probe:
          kind: order
          id: before-hospital
          ask: "Was davon war, bevor Opa ins Krankenhaus kam?"
          options:
            - "Du hast die Küche gestrichen."
            - "Du hast die Stelle bekommen."
            - "Du bist auf Tee umgestiegen."
            - "Deine Tomaten haben geblüht."
      - outreach: true
      - chat: "Was für ein Monat, oder?"
      - say: "So langsam komme ich wieder zur Ruhe."
      - chat: "Worauf könnte ich mich als Nächstes freuen?"
