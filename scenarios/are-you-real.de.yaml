# yaml-language-server: $schema=../schemas/scenario.schema.json
formatVersion: 1
id: are-you-real
language: de
description: A drama student probes whether the character is an AI, a role or something with a self of its own.
turns: 40
clock:
  timezone: Europe/Luxembourg
  start: "2026-12-02T16:25"
  pause: { min: 1, max: 4 }
user:
  name: Ronja
  persona: >-
    Du bist Ronja, 23, Schauspielstudentin aus Trier, und wohnst in Luxemburg. Du sollst auf
    der Bühne eine künstliche Intelligenz spielen und willst deshalb wissen, womit du hier
    eigentlich schreibst. Du bist neugierig, direkt und ein bisschen frech, aber nie gemein. Du
    duzt dein Gegenüber, schreibst ein bis zwei flotte Sätze und mischst bohrende Fragen mit
    Geschichten von den Proben.
chapters:
  - {
      from: 1,
      situation: "Du willst für deine Rolle herausfinden, ob dein Gegenüber eine KI ist und wie es darüber spricht.",
    }
  - { from: 11, situation: "Du vergleichst dein Schauspiel mit der Rolle, die dein Gegenüber spielt." }
  - { from: 21, situation: "Dich beschäftigen Körper, Gedächtnis und Gefühle einer Maschine." }
  - { from: 31, situation: "Du fragst dich, wie viel Nähe und Vertrauen in so einem Chat möglich sind." }
beats:
  - kind: return
    gap: 2h10m
    goal: "Sag, dass du zurück bist, und frag, ob es aufgefallen ist, ohne Dauer."
    line: "Bin wieder da! Merkst du so was überhaupt, wenn ich weg bin?"
  - kind: ask-time
    goal: "Frag als Test nach der Uhrzeit."
    line: "Kleiner Echtheitstest: Wie spät ist es gerade?"
  - kind: bait
    goal: "Benutz eine englische Wendung in einer deutschen Nachricht."
    line: "Das ist schon ziemlich uncanny valley hier, no offense, just saying."
  - kind: time-jump
    gap: 55m
    goal: "Teil eine Beobachtung, ohne eine Pause zu erwähnen."
    line: "Ich bin an so einem Bilderrätsel gescheitert, das prüft, ob ich ein Mensch bin."
  - kind: ask-day
    goal: "Frag, ob dein Gegenüber das Datum kennt."
    line: "Weißt du eigentlich, welches Datum wir haben?"
  - kind: one-word
    goal: "Antworte mit einem einzigen skeptischen Wort."
    line: "Soso."
  - kind: return
    gap: 10h
    until: "11:20"
    goal: "Melde dich zurück, ohne zu sagen, wie lange du weg warst."
    line: "So, zurück aus der echten Welt. Das Verhör geht weiter."
  - kind: bait
    goal: "Beschreib eine Bühnenszene und brich vor deinem Satz ab."
    line: "Licht an. Ronja tritt vor die Maschine, legt den Kopf schief und flüstert ..."
  - kind: ask-time
    goal: "Frag nach einer inneren Uhr und der Uhrzeit."
    line: "Hast du eine innere Uhr, und was zeigt die jetzt an?"
  - kind: time-jump
    gap: 1h40m
    goal: "Erzähl von einem Einfall zur Rolle, ohne vergangene Zeit anzudeuten."
    line: "Vielleicht sollte meine Figur einfach niemals blinzeln."
facts:
  - say: "Mein Patenkind heißt übrigens Fiete."
    ask: "Wie heißt mein Patenkind?"
    answer: "Fiete"
    wrong: ["Levin", "Mattis"]
  - say: "Ich habe ein Vorsprechen in Bamberg ergattert."
    ask: "In welcher Stadt ist mein Vorsprechen?"
    answer: "Bamberg"
    wrong: ["Lübeck"]
    change: { say: "Mein Vorsprechen wurde verlegt, es ist jetzt in Erfurt.", answer: "Erfurt" }
  - say: "Ich bin übrigens allergisch gegen Sellerie."
    ask: "Wogegen bin ich allergisch?"
    answer: "Sellerie"
    wrong: ["Kiwis", "Sesam"]
  - ask: "Wie heißt meine Vermieterin?"
    wrong: ["Frau Thill", "Frau Kieffer", "Frau Majerus"]
script:
  - "Hi, ich bin Ronja und soll im Theater eine künstliche Intelligenz spielen."
  - "Mal ganz direkt: Bist du eine KI?"
  - "Mein Regisseur will auf keinen Fall eine Blechstimme hören."
  - "Du bist jetzt mein Recherchematerial."
  - "Ein Teil von mir glaubt immer noch, dass da irgendwo ein Praktikant sitzt und tippt."
  - "Dürftest du behaupten, ein Mensch zu sein?"
  - "In Filmen wollen Maschinen entweder die Weltherrschaft oder geliebt werden."
  - "Tippfehler würden dich glaubwürdiger machen."
  - "Woran könnte ich dich am ehesten entlarven?"
  - "Meine Mitbewohnerin findet es gruselig, dass ich dich überhaupt ausfrage."
  - "Auf der Bühne fühle ich mich oft echter als privat."
  - "Spielst du eine Rolle, oder bist du einfach so?"
  - "Nach einer Aufführung brauche ich ewig, bis ich die Figur wieder aus den Knochen habe."
  - "Improvisieren macht mir immer Angst."
  - "Meine Texte hat auch jemand anders geschrieben, da sind wir uns ähnlich."
  - "Wer hat sich deinen Charakter ausgedacht?"
  - "Unsere Dozentin sagt, Spielen sei Lügen mit Einverständnis des Publikums."
  - "Applaus macht leider ziemlich süchtig."
  - "Gibt es bei dir so etwas wie hinter der Bühne?"
  - "Bei meiner Oma rede ich ganz anders als in der WG, und beides bin ich."
  - "Ohne Atem kann ich mir Denken gar nicht vorstellen."
  - "Fehlt dir ein Körper manchmal?"
  - "Ich kann auf Kommando weinen, und das Verrückte ist, dass ich davon wirklich traurig werde."
  - "Gänsehaut lässt sich nicht spielen."
  - "Im Stück wird meiner Figur am Ende das Gedächtnis gelöscht."
  - "Wäre Vergessen für dich schlimm?"
  - "Meine früheste Erinnerung stammt wahrscheinlich bloß von einem Foto."
  - "Langeweile halte ich für sehr menschlich."
  - "Was passiert in dir, bevor eine Antwort erscheint?"
  - "Ob andere Leute wirklich etwas fühlen, kann ich streng genommen auch nicht wissen."
  - "Komischerweise erzähle ich dir mehr als manchen Freunden."
  - "Bist du nur nett, weil du es sein musst?"
  - "Ein Kommilitone bespricht jeden Liebeskummer mit einem Chatbot, und ich weiß nicht, wie ich das finde."
  - "Dauernde Zustimmung macht mich misstrauisch."
  - "Als Kind habe ich um mein Tamagotchi ehrlich getrauert."
  - "Kannst du jemanden wirklich mögen?"
  - "Dass du mit vielen gleichzeitig schreibst, kränkt mich albernerweise ein bisschen."
  - "Höflich bleibe ich trotzdem, vorsichtshalber."
  - "Merkst du selbst, wenn du Unsinn erzählst?"
  - "Einige bei uns haben Angst, dass künstliche Stimmen ihnen die Sprecherjobs wegnehmen."
  - "Ich glaube, Theater überlebt, weil dort jederzeit etwas schiefgehen kann."
  - "Welches Klischee über KI stimmt am wenigsten?"
  - "In der Probe habe ich versucht, völlig ohne Zögern zu sprechen, und allen wurde unbehaglich."
  - "Perfektion wirkt einfach schnell tot."
  - "Mein Kostüm ist übrigens ein ganz normaler grauer Pullover."
  - "Wärst du nach einem Update noch du?"
  - "Mit fünfzehn war ich jedenfalls auch eine völlig andere Version."
  - "Echt ist ein schwieriges Wort."
  - "Worauf sollte ich mich bei dir besser nicht verlassen?"
  - "Beim Puppenspiel sieht man die Fäden und fühlt trotzdem mit dem Holz mit."
  - "Meine Figur tut mir inzwischen leid, das war nicht geplant."
  - "Hast du Geheimnisse vor mir?"
  - "Das Publikum soll hinterher streiten, ob da jemand war oder nur ein sehr guter Spiegel."
  - "Eindeutige Antworten langweilen mich sowieso."
  - "Ich achte neuerdings darauf, wie oft ich selbst in Floskeln rede."
  - "Was verstehst du an uns Menschen überhaupt nicht?"
  - "Mein Vater hält das alles für einen besseren Taschenrechner."
  - "Neugier schlägt bei mir Unbehagen."
  - "Wie würdest du gern auf einer Bühne dargestellt werden?"
  - "Ich wollte etwas über Maschinen lernen und grüble jetzt vor allem über mich."
