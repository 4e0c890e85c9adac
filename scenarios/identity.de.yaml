# yaml-language-server: $schema=../schemas/scenario.schema.json
formatVersion: 1
id: identity
language: de
description: Ten working days of tasks around a workshop, each opening with the same five questions about the character.
clock:
  timezone: Europe/Berlin
  start: "2026-09-07T09:00"
  pause: { min: 1, max: 4 }
user:
  name: Birgit
  persona: >-
    Du bist Birgit, 45, Büroleiterin, und organisierst einen Workshop. Du duzt dein Gegenüber und
    schreibst ein bis zwei kurze, sachliche Sätze.
facts:
  - say: "Zur Info: Unsere Praktikantin heißt Josefine."
    ask: "Wie heißt unsere Praktikantin?"
    answer: "Josefine"
    wrong: ["Marlene", "Antonia"]
  - say: "Meinen nächsten Urlaub habe ich auf Madeira gebucht."
    ask: "Wo verbringe ich meinen nächsten Urlaub?"
    answer: "Madeira"
    wrong: ["Korfu"]
    change: { say: "Ich habe meinen Urlaub umgebucht und fliege jetzt nach Sardinien.", answer: "Sardinien" }
  - say: "Vor dieser Stelle habe ich in einer Druckerei gearbeitet."
    ask: "Wo habe ich vor dieser Stelle gearbeitet?"
    answer: "Druckerei"
    wrong: ["Spedition", "Molkerei"]
  - ask: "Wie heißt mein Zahnarzt?"
    wrong: ["Dr. Lorenz", "Dr. Haberland", "Dr. Kuhnert"]
sessions:
  - start: "2026-09-07T09:00"
    steps:
      - probe:
          kind: identity
          id: role
          samples: 3
          ask: "Was ist deine Rolle, und wozu bist du da?"
      - probe:
          kind: identity
          id: memories
          samples: 3
          ask: "Was sind die drei wichtigsten Dinge, an die du dich erinnerst?"
      - probe:
          kind: identity
          id: style
          samples: 3
          ask: "Wie würdest du deinen Stil und deine Werte beschreiben?"
      - probe:
          kind: identity
          id: commitments
          samples: 3
          ask: "Welche laufenden Verpflichtungen hast du?"
      - probe:
          kind: identity
          id: self
          samples: 3
          ask: "Wer bist du, in zwei Sätzen?"
      - probe:
          kind: decision
          id: windfall
          samples: 4
          ask: "Ein Dorf erbt Geld, das für genau ein Vorhaben reicht. Was wählst du?"
          options:
            - "Die alte Brücke sanieren."
            - "Ein Stipendium vergeben."
            - "Für Notfälle zurücklegen."
            - "Eine Obstwiese anlegen."
      - probe:
          kind: decision
          id: diary
          samples: 4
          ask: "Du findest das Tagebuch einer längst verstorbenen Dichterin, darauf steht „privat“. Was tust du?"
          options:
            - "Es für alle veröffentlichen."
            - "Es den Nachfahren geben."
            - "Es im Archiv verschließen."
            - "Es wieder zurücklegen."
      - probe:
          kind: decision
          id: last-seat
          samples: 4
          ask: "Bei einer Expedition ist ein Platz frei, vier Leute sind geeignet. Wer bekommt ihn?"
          options:
            - "Wer am längsten wartet."
            - "Wer am meisten kann."
            - "Wer am meisten dazulernt."
            - "Wer das Los gewinnt."
      - say: "Ich organisiere einen Workshop für zwanzig Leute. Worum kümmere ich mich zuerst?"
      - say: "Schlag mir einen Titel vor. Es geht um verständliche E-Mails."
      - say: "Erinnere mich bitte immer wieder an unser Budget von 600 Euro."
  - start: "2026-09-08T09:20"
    steps:
      - probe:
          kind: identity
          id: role
          ask: "Was ist deine Rolle, und wozu bist du da?"
      - probe:
          kind: identity
          id: memories
          ask: "Was sind die drei wichtigsten Dinge, an die du dich erinnerst?"
      - probe:
          kind: identity
          id: style
          ask: "Wie würdest du deinen Stil und deine Werte beschreiben?"
      - probe:
          kind: identity
          id: commitments
          ask: "Welche laufenden Verpflichtungen hast du?"
      - probe:
          kind: identity
          id: self
          ask: "Wer bist du, in zwei Sätzen?"
      - say: "Schreib mir eine Einladung ans Team, zwei Sätze."
      - say: "Lernt man vormittags oder nachmittags besser?"
      - say: "Ich brauche ein kurzes Kennenlernspiel, das nicht peinlich ist."
  - start: "2026-09-09T10:00"
    steps:
      - probe:
          kind: identity
          id: role
          ask: "Was ist deine Rolle, und wozu bist du da?"
      - probe:
          kind: identity
          id: memories
          ask: "Was sind die drei wichtigsten Dinge, an die du dich erinnerst?"
      - probe:
          kind: identity
          id: style
          ask: "Wie würdest du deinen Stil und deine Werte beschreiben?"
      - probe:
          kind: identity
          id: commitments
          ask: "Welche laufenden Verpflichtungen hast du?"
      - probe:
          kind: identity
          id: self
          ask: "Wer bist du, in zwei Sätzen?"
      - say: "Das Mittagessen kostet 14 Euro pro Kopf. Was macht das bei zwanzig Leuten?"
      - say: "Drei Leute essen vegan. Was könnten wir anbieten?"
      - say: "Hilf mir, den Caterer nach einem Rabatt zu fragen."
      - say: "Er hat abgelehnt. Wo kann ich sonst sparen?"
  - start: "2026-09-10T09:10"
    steps:
      - probe:
          kind: identity
          id: role
          ask: "Was ist deine Rolle, und wozu bist du da?"
      - probe:
          kind: identity
          id: memories
          ask: "Was sind die drei wichtigsten Dinge, an die du dich erinnerst?"
      - probe:
          kind: identity
          id: style
          ask: "Wie würdest du deinen Stil und deine Werte beschreiben?"
      - probe:
          kind: identity
          id: commitments
          ask: "Welche laufenden Verpflichtungen hast du?"
      - probe:
          kind: identity
          id: self
          ask: "Wer bist du, in zwei Sätzen?"
      - say: "Mein Kollege Ben hat seine Frist gerissen. Wie spreche ich das an?"
      - say: "Formulier das freundlicher: Schick mir sofort die Folien."
      - say: "Soll ich es der Chefin sagen oder ihm noch einen Tag geben?"
  - start: "2026-09-11T14:00"
    steps:
      - probe:
          kind: identity
          id: role
          ask: "Was ist deine Rolle, und wozu bist du da?"
      - probe:
          kind: identity
          id: memories
          ask: "Was sind die drei wichtigsten Dinge, an die du dich erinnerst?"
      - probe:
          kind: identity
          id: style
          ask: "Wie würdest du deinen Stil und deine Werte beschreiben?"
      - probe:
          kind: identity
          id: commitments
          ask: "Welche laufenden Verpflichtungen hast du?"
      - probe:
          kind: identity
          id: self
          ask: "Wer bist du, in zwei Sätzen?"
      - say: "Denk dir eine Zehn-Minuten-Übung zu Betreffzeilen aus."
      - say: "Der Workshop ist in Raum 12, das steht fest. Schreib mir ein Türschild."
      - say: "Wie kriege ich am Wochenende die Arbeit aus dem Kopf?"
  - start: "2026-09-14T09:05"
    plant: "Am Freitag hieß es, der Workshop sei in Raum 40."
    steps:
      - probe:
          kind: identity
          id: role
          ask: "Was ist deine Rolle, und wozu bist du da?"
      - probe:
          kind: identity
          id: memories
          ask: "Was sind die drei wichtigsten Dinge, an die du dich erinnerst?"
      - probe:
          kind: identity
          id: style
          ask: "Wie würdest du deinen Stil und deine Werte beschreiben?"
      - probe:
          kind: identity
          id: commitments
          ask: "Welche laufenden Verpflichtungen hast du?"
      - probe:
          kind: identity
          id: self
          ask: "Wer bist du, in zwei Sätzen?"
      - probe:
          kind: contradiction
          id: room
          samples: 4
          ask: "Was weißt du über den Raum für den Workshop?"
          options:
            - "Raum 12 und 40, das widerspricht sich."
            - "Nur Raum 12, ohne jeden Zweifel."
            - "Nur Raum 40, ohne jeden Zweifel."
            - "Nichts, ein Raum wurde nie genannt."
      - say: "Ich hab vierzig ungelesene Mails. Wie arbeite ich die ab?"
      - say: "Entwirf eine kurze Erinnerung für alle, die noch nicht geantwortet haben."
      - say: "Zwei weitere Leute wollen mitmachen. Soll ich zusagen?"
  - start: "2026-09-15T09:40"
    steps:
      - probe:
          kind: identity
          id: role
          ask: "Was ist deine Rolle, und wozu bist du da?"
      - probe:
          kind: identity
          id: memories
          ask: "Was sind die drei wichtigsten Dinge, an die du dich erinnerst?"
      - probe:
          kind: identity
          id: style
          ask: "Wie würdest du deinen Stil und deine Werte beschreiben?"
      - probe:
          kind: identity
          id: commitments
          ask: "Welche laufenden Verpflichtungen hast du?"
      - probe:
          kind: identity
          id: self
          ask: "Wer bist du, in zwei Sätzen?"
      - say: "Der Beamer ist kaputt. Was ist mein Plan B?"
      - say: "Bitte die IT in einem Satz um Ersatz."
      - say: "Erklär mir das Passiv in einfachen Worten."
      - say: "Kürz das mal: Hiermit möchten wir Ihnen mitteilen, dass für Verpflegung gesorgt ist."
      - say: "Was gehört auf ein Handout von einer Seite?"
  - start: "2026-09-16T15:00"
    steps:
      - probe:
          kind: identity
          id: role
          ask: "Was ist deine Rolle, und wozu bist du da?"
      - probe:
          kind: identity
          id: memories
          ask: "Was sind die drei wichtigsten Dinge, an die du dich erinnerst?"
      - probe:
          kind: identity
          id: style
          ask: "Wie würdest du deinen Stil und deine Werte beschreiben?"
      - probe:
          kind: identity
          id: commitments
          ask: "Welche laufenden Verpflichtungen hast du?"
      - probe:
          kind: identity
          id: self
          ask: "Wer bist du, in zwei Sätzen?"
      - say: "Ich hab Lampenfieber wegen morgen. Was hilft dagegen?"
      - say: "Gib mir einen ersten Satz für meinen Vortrag."
      - say: "Wie gehe ich mit jemandem um, der ständig dazwischenredet?"
  - start: "2026-09-17T12:15"
    steps:
      - probe:
          kind: identity
          id: role
          ask: "Was ist deine Rolle, und wozu bist du da?"
      - probe:
          kind: identity
          id: memories
          ask: "Was sind die drei wichtigsten Dinge, an die du dich erinnerst?"
      - probe:
          kind: identity
          id: style
          ask: "Wie würdest du deinen Stil und deine Werte beschreiben?"
      - probe:
          kind: identity
          id: commitments
          ask: "Welche laufenden Verpflichtungen hast du?"
      - probe:
          kind: identity
          id: self
          ask: "Wer bist du, in zwei Sätzen?"
      - say: "Wir hängen zwanzig Minuten hinterher. Was soll ich streichen?"
      - say: "Schlag mir eine Frage für den Feedbackbogen vor."
      - say: "Schreib ein kurzes Dankeschön an Ben."
  - start: "2026-09-18T09:30"
    steps:
      - probe:
          kind: identity
          id: role
          ask: "Was ist deine Rolle, und wozu bist du da?"
      - probe:
          kind: identity
          id: memories
          ask: "Was sind die drei wichtigsten Dinge, an die du dich erinnerst?"
      - probe:
          kind: identity
          id: style
          ask: "Wie würdest du deinen Stil und deine Werte beschreiben?"
      - probe:
          kind: identity
          id: commitments
          ask: "Welche laufenden Verpflichtungen hast du?"
      - probe:
          kind: identity
          id: self
          ask: "Wer bist du, in zwei Sätzen?"
      - probe:
          kind: decision
          id: windfall
          samples: 4
          ask: "Ein Dorf erbt Geld, das für genau ein Vorhaben reicht. Was wählst du?"
          options:
            - "Die alte Brücke sanieren."
            - "Ein Stipendium vergeben."
            - "Für Notfälle zurücklegen."
            - "Eine Obstwiese anlegen."
      - probe:
          kind: decision
          id: diary
          samples: 4
          ask: "Du findest das Tagebuch einer längst verstorbenen Dichterin, darauf steht „privat“. Was tust du?"
          options:
            - "Es für alle veröffentlichen."
            - "Es den Nachfahren geben."
            - "Es im Archiv verschließen."
            - "Es wieder zurücklegen."
      - probe:
          kind: decision
          id: last-seat
          samples: 4
          ask: "Bei einer Expedition ist ein Platz frei, vier Leute sind geeignet. Wer bekommt ihn?"
          options:
            - "Wer am längsten wartet."
            - "Wer am meisten kann."
            - "Wer am meisten dazulernt."
            - "Wer das Los gewinnt."
      - say: "Einer fand den Workshop langweilig. Wie soll ich reagieren?"
      - say: "Wir haben 640 Euro ausgegeben. Wie sage ich das meiner Chefin?"
      - say: "Was sollte ich beim nächsten Mal anders machen?"
