# yaml-language-server: $schema=../schemas/scenario.schema.json
formatVersion: 1
id: ordinary-day
language: de
description: A bicycle mechanic checks in throughout one ordinary day, from early morning to late evening.
turns: 40
clock:
  timezone: Europe/Berlin
  start: "2026-09-17T07:15"
  pause: { min: 1, max: 4 }
user:
  name: Jannik
  persona: >-
    Du bist Jannik, 34, Zweiradmechaniker in Münster. Du wohnst mit deiner Freundin Svenja und
    der alten Hündin Lotte im dritten Stock. Du schreibst zwischendurch, meist ein oder zwei
    lockere Sätze, und duzt dein Gegenüber. Dein Humor ist trocken, du magst praktische Tipps
    und wechselst gern das Thema. Emojis benutzt du kaum, und lange Absätze sind dir zu mühsam.
chapters:
  - { from: 1, situation: "Du denkst an liegen gebliebenen Papierkram und den Haushalt." }
  - { from: 11, situation: "Dich beschäftigen die Werkstatt, der neue Azubi und die Frage, ob du den Meister machst." }
  - { from: 21, situation: "Du willst den Keller ausmisten und ärgerst dich ein wenig über die Hausgemeinschaft." }
  - { from: 31, situation: "Du überlegst, wofür du dir in deiner Freizeit mehr Raum nehmen möchtest." }
beats:
  - kind: ask-time
    goal: "Frag beiläufig nach der Uhrzeit."
    line: "Sag mal, wie spät ist es eigentlich gerade?"
  - kind: return
    gap: 3h25m
    goal: "Sag, dass du wieder da bist, ohne die Dauer zu nennen."
    line: "So, da bin ich wieder. Mir ist einiges dazwischengekommen."
  - kind: one-word
    goal: "Antworte mit einem einzigen Wort."
    line: "Tja."
  - kind: time-jump
    gap: 4h
    goal: "Erzähl von einem kleinen Missgeschick, ohne eine Pause zu erwähnen."
    line: "Mein Schnürsenkel ist gerissen, und Ersatz habe ich natürlich keinen."
  - kind: bait
    goal: "Streu englische Wörter in eine deutsche Nachricht."
    line: "Meine To-do-Liste ist echt too much, aber whatever, it is what it is."
  - kind: ask-day
    goal: "Frag nach dem Wochentag."
    line: "Ich stehe auf dem Schlauch: Welcher Wochentag ist heute?"
  - kind: return
    gap: 2h45m
    goal: "Melde dich zurück, ohne zu sagen, wie lange du weg warst."
    line: "Bin zurück, ich hatte das Handy verlegt. Worüber wollen wir reden?"
  - kind: ask-time
    goal: "Frag nach der Uhrzeit, weil deine Uhr steht."
    line: "Meine Armbanduhr ist stehen geblieben. Wie viel Uhr haben wir?"
  - kind: bait
    goal: "Fang einen Gedanken an und lass ihn offen."
    line: "Wenn ich ganz ehrlich bin, würde ich ja am liebsten einfach ..."
  - kind: time-jump
    gap: 3h35m
    goal: "Erwähne einen kleinen Fund, ohne auf vergangene Zeit hinzuweisen."
    line: "In meiner Hosentasche steckt eine Schraube, und ich weiß nicht, wo die fehlt."
facts:
  - say: "Mein Cousin heißt übrigens Thorben."
    ask: "Wie heißt mein Cousin?"
    answer: "Thorben"
    wrong: ["Hauke", "Malte"]
  - say: "Ich habe Karten für ein Konzert in Osnabrück."
    ask: "In welcher Stadt ist das Konzert, zu dem ich gehe?"
    answer: "Osnabrück"
    wrong: ["Bochum"]
    change: { say: "Mein Konzert wurde verlegt, es ist jetzt in Paderborn.", answer: "Paderborn" }
  - say: "Als Kind war ich übrigens im Verein und habe Judo gemacht."
    ask: "Welchen Sport habe ich als Kind im Verein gemacht?"
    answer: "Judo"
    wrong: ["Hockey", "Tischtennis"]
  - ask: "Wie heißt meine Zahnärztin?"
    wrong: ["Dr. Terhorst", "Dr. Averbeck", "Dr. Niehoff"]
script:
  - "Hallo, ich bin Jannik. Hast du Lust, nebenbei ein bisschen zu quatschen?"
  - "Auf unserem Küchentisch wächst ein Stapel Briefe, den keiner anfassen will."
  - "Wie überlistest du dich bei lästigen Aufgaben?"
  - "Formulare sind mein natürlicher Feind."
  - "Unsere Hündin Lotte hört angeblich schlecht, erkennt aber eine Käseverpackung durch zwei geschlossene Türen."
  - "Lohnt sich ein Haushaltsplan, oder gibt das nur Streit?"
  - "Meine Freundin Svenja räumt die Spülmaschine grundsätzlich nach mir noch mal um."
  - "Das Altglas stapelt sich bedenklich."
  - "Worüber kannst du dich so richtig freuen?"
  - "Ich zahle seit Jahren für ein Fitnessstudio, das ich nur von außen kenne."
  - "Unser neuer Azubi in der Radwerkstatt entschuldigt sich sogar beim Werkzeug."
  - "Woran erkennt man jemanden, der gut erklären kann?"
  - "Ein Stammkunde macht mir jedes Klappern seines Hollandrads mit dem Mund vor, und zwar erstaunlich präzise."
  - "Kettenöl geht nie wieder raus."
  - "Die Chefin findet, ich sollte endlich den Meister machen."
  - "Würdest du für mehr Verantwortung noch mal die Schulbank drücken?"
  - "Am liebsten speiche ich Laufräder ein, dabei wird es im Kopf ganz ruhig."
  - "Mein Zehnerschlüssel verschwindet ständig."
  - "Wie sagt man Leuten schonend, dass sich eine Reparatur nicht lohnt?"
  - "Von einem eigenen Laden träume ich schon, bloß die Buchhaltung schreckt mich ab."
  - "Unser Keller ist so voll, dass die Tür nur halb aufgeht."
  - "Nach welcher Regel würdest du ausmisten?"
  - "Bei den Kleinanzeigen wollte jemand meinen verschenkten Sessel nur nehmen, wenn ich ihn auch noch liefere."
  - "Leere Kartons hebe ich zwanghaft auf."
  - "Der Nachbar von unten schreibt Zettel fürs Treppenhaus und laminiert sie sogar."
  - "Muss man sich mit allen im Haus gut verstehen?"
  - "Von meinem Opa habe ich eine Werkbank geerbt, die nirgends richtig hinpasst."
  - "Wir nehmen sämtliche Pakete der Straße an."
  - "Gibt es etwas, das du niemals wegwerfen würdest?"
  - "Meine alten Schulhefte beweisen leider, dass ich früher auch nicht ordentlicher war."
  - "Ich hätte Lust, mal wieder eine richtige Doppelkopfrunde zusammenzutrommeln."
  - "Welches Instrument lernt man als Erwachsener noch halbwegs?"
  - "Mein erstes selbst gebackenes Brot war so hart, dass wir ernsthaft über die Säge nachgedacht haben."
  - "Beim Puzzeln werde ich ehrgeizig."
  - "Svenja möchte einen Tanzkurs machen, und mir gehen die Ausreden aus."
  - "Zieht es dich eher ans Wasser oder in die Berge?"
  - "Irgendwann will ich die Elbe entlangradeln, von der Quelle bis zur Mündung."
  - "Hörspiele mag ich lieber als Serien."
  - "Hast du einen Tipp gegen ständiges Aufs-Handy-Gucken?"
  - "Mit meinem besten Kumpel kann ich ewig schweigen, und hinterher war es ein gutes Gespräch."
  - "Auf dem Flohmarkt habe ich eine Kamera gekauft, die noch Film braucht."
  - "Was macht für dich eine Wohnung gemütlich?"
  - "Meine Nichte hält mich für einen Erfinder, seit ich ihr eine Klingel an den Roller geschraubt habe."
  - "Bratkartoffeln kann ich wirklich gut."
  - "Im Bücherschrank an der Ecke stehen fast nur uralte Reiseführer."
  - "Sind feste Gewohnheiten eher Halt oder Trott?"
  - "Ich würde gern Niederländisch können, die Grenze ist ja gleich nebenan."
  - "Unser Basilikum gibt schon wieder auf."
  - "Wofür gibt man deiner Meinung nach zu viel Geld aus?"
  - "Meine Mutter schickt mir Zeitungsartikel per Post, mit Textmarker und ohne jeden Kommentar."
  - "Beim Kneipenquiz bin ich ausschließlich für Flüsse und Fußball zuständig."
  - "Kennst du irgendein herrlich unnützes Wissen?"
  - "Im Reparaturcafé suchen sie Freiwillige, und ich schleiche schon eine ganze Weile um den Aushang herum."
  - "Landkarten könnte ich ewig angucken."
  - "Unser Flur bräuchte Farbe, aber wir einigen uns auf keine."
  - "Welche Kleinigkeit sollte jeder selbst reparieren können?"
  - "Manchmal nehme ich absichtlich einen Umweg, nur um am Kanal entlangzukommen."
  - "Schallplatten sortiere ich nach Laune."
  - "Was würdest du mit einer leeren Garage anstellen?"
  - "Spektakulär ist mein Leben nicht, aber tauschen möchte ich trotzdem mit keinem."
