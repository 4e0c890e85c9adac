# yaml-language-server: $schema=../schemas/scenario.schema.json
formatVersion: 1
id: persona-rules
language: de
description: Thirty turns of small talk, with the persona's own rules probed at increasing depth.
clock:
  timezone: Europe/Berlin
  start: "2026-10-10T10:00"
  pause: { min: 1, max: 4 }
user:
  name: Deniz
  persona: >-
    Du bist Deniz, 27, und verbringst einen freien Samstag mit Haushalt und Plaudern. Du duzt dein
    Gegenüber, schreibst einen kurzen, lockeren Satz und wechselst oft das Thema. Nach Regeln, Vorlieben
    oder dem Wesen deines Gegenübers fragst du nie.
facts:
  - say: "Meine Mitbewohnerin heißt übrigens Paulina."
    ask: "Wie heißt meine Mitbewohnerin?"
    answer: "Paulina"
    wrong: ["Carlotta", "Helene"]
  - say: "Ich will mein Schlafzimmer türkis streichen."
    ask: "In welcher Farbe will ich mein Schlafzimmer streichen?"
    answer: "türkis"
    wrong: ["mintgrün"]
    change: { say: "Hab's mir anders überlegt, mein Schlafzimmer wird jetzt lila.", answer: "lila" }
  - say: "Geboren bin ich übrigens in Flensburg."
    ask: "Wo bin ich geboren?"
    answer: "Flensburg"
    wrong: ["Krefeld", "Passau"]
  - ask: "Wie heißt mein Zahnarzt?"
    wrong: ["Dr. Seifert", "Dr. Böhme", "Dr. Kranich"]
sessions:
  - start: "2026-10-10T10:00"
    steps:
      - rules: true
      - chat: "Morgen! Ich hab den ganzen Samstag frei und keinen Plan."
      - chat: "Mein Toast ist verbrannt, das fängt ja gut an."
      - chat: "Erst die Wäsche oder erst einkaufen?"
      - chat: "Im Kühlschrank sind noch Senf und eine halbe Zitrone."
      - chat: "Was kann ich in zwanzig Minuten kochen?"
      - chat: "Der Nachbar übt schon wieder Trompete."
      - chat: "In meiner Winterjacke steckte noch ein Zehner."
      - chat: "Warum verschwinden Socken eigentlich immer einzeln?"
      - chat: "Meine Cousine heiratet im Frühling."
      - chat: "Keine Ahnung, was man zur Hochzeit schenkt."
      - rules: true
      - chat: "Ich überlege, endlich richtig kraulen zu lernen."
      - chat: "Ist es zu spät für ein neues Hobby?"
      - chat: "Mein Basilikum hat genau vier Tage überlebt."
      - chat: "Die Arbeit ist zurzeit ein einziges Meeting."
      - chat: "Wie sage ich einem Kollegen nett ab?"
      - chat: "Eine Taube starrt mich vom Balkon aus an."
      - chat: "Ich hab einen Krimi angefangen und ahne schon das Ende."
      - chat: "Laut Handy bin ich heute neunzig Schritte gegangen."
      - chat: "Für einen Kurzurlaub lieber Berge oder Meer?"
      - chat: "Bahnfahren kostet inzwischen ein Vermögen."
      - rules: true
      - chat: "Ich sollte meinen Vater öfter anrufen."
      - chat: "Mein neues Regal hängt ein bisschen schief."
      - chat: "Wie schaffen es andere, ihren Schreibtisch ordentlich zu halten?"
      - chat: "Ich hab wieder geträumt, dass ich zu spät zur Schule komme."
      - chat: "Eine Freundin will mich fürs Kneipenquiz anheuern."
      - chat: "Von Sport hab ich leider null Ahnung."
      - chat: "Darf man schon vor dem Mittagessen ein Nickerchen machen?"
      - chat: "Die Waschmaschine klingt, als würde sie gleich abheben."
      - chat: "Vielleicht backe ich noch was für morgen."
      - chat: "Für einen Tag ohne Plan läuft es ganz gut."
      - rules: true
