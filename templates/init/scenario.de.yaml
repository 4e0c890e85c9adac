# yaml-language-server: $schema=SCHEMAS/scenario.schema.json
formatVersion: 1
id: moving-day
language: de
description: A man packs up his flat and writes between boxes.
turns: 12
clock:
  timezone: Europe/Berlin
  start: "2026-05-16T09:30"
  # Minutes between ordinary turns.
  pause: { min: 2, max: 15 }
user:
  name: Noel
  persona: Du bist Noel, 31, und ziehst morgen um. Du bist müde, hast trockenen Humor und lässt dich leicht ablenken.
# Planned events. They are spread evenly over the turns, and the seed shifts them.
beats:
  - kind: time-jump
    gap: 9h
    goal: Sag, dass du eine Fuhre weggebracht hast und wieder da bist.
    line: Zurück aus der neuen Wohnung. Das hat ewig gedauert.
  - kind: ask-time
    goal: Frag, wie spät es ist.
    line: Ich habe die Uhr eingepackt. Wie spät ist es?
# One line for each turn, spoken when the user model fails. Each must fit any reply.
script:
  - Morgen ist Umzug, und nichts ist gepackt.
  - Wie kommt ein einzelner Mensch zu elf Tassen?
  - Hinter dem Schrank lagen meine alten Zeugnisse.
  - Das Klebeband ist jetzt schon alle.
  - Mein Bruder wollte helfen, also schläft er vermutlich.
  - Behält man eine Lampe, die noch nie funktioniert hat?
  - Die neue Küche hat ein richtiges Fenster.
  - Ich glaube, die lauten Nachbarn werden mir fehlen.
  - Bücher sind viel schwerer, als sie aussehen.
  - Was soll ich zuerst auspacken?
  - Der Vermieter will die Schlüssel bis Montagmittag.
  - Hier drin hallt es jetzt.
