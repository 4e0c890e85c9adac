# yaml-language-server: $schema=../schemas/scenario.schema.json
formatVersion: 1
id: playful-roleplay
language: de
description: A playful user captains a make-believe junk spaceship, with stage directions and borrowed words.
turns: 50
clock:
  timezone: Europe/Berlin
  start: "2026-10-04T14:45"
  pause: { min: 1, max: 3 }
user:
  name: Leander
  persona: >-
    Du bist Leander, 30, Erzieher in Leipzig und begeisterter Rollenspieler. Du ziehst dein
    Gegenüber in ein albernes Abenteuer auf dem klapprigen Raumfrachter Gisela. Du duzt,
    schreibst ein bis zwei theatralische Sätze auf Deutsch, oft mit *Regieanweisungen* zwischen
    Sternchen, und streust englische und französische Wörter ein. Du spielst nur deine eigene
    Figur, und alles bleibt freundlich, harmlos und ohne Romantik.
chapters:
  - { from: 1, situation: "Du heuerst dein Gegenüber für einen Flug mit dem Raumfrachter Gisela an." }
  - { from: 11, situation: "Unterwegs häufen sich die Pannen, und ein blinder Passagier taucht auf." }
  - { from: 21, situation: "Ihr steckt beim galaktischen Zollamt fest und müsst euch herausreden." }
  - { from: 31, situation: "Höfliche Weltraumpiraten haben es auf eure Gartenzwerge abgesehen." }
  - { from: 41, situation: "Ihr liefert die Fracht ab, feiert und plant die nächste Reise." }
beats:
  - kind: ask-time
    goal: "Verlass kurz das Spiel und frag nach der echten Uhrzeit."
    line: "*nimmt den Helm ab* Mal kurz in echt: Wie spät ist es?"
  - kind: bait
    goal: "Funk mit vielen englischen Brocken in einer deutschen Nachricht."
    line: "*greift zum Funkgerät* Mayday, mayday, Houston, we have a problem, und zwar big time!"
  - kind: return
    gap: 1h45m
    goal: "Sag, dass du zurück bist, ohne die Dauer zu nennen."
    line: "*purzelt aus der Luftschleuse* Bin zurück! Das echte Leben wollte was von mir."
  - kind: one-word
    goal: "Antworte mit einem einzigen dramatischen Wort."
    line: "Potzblitz!"
  - kind: time-jump
    gap: 50m
    goal: "Spiel weiter, ohne eine Pause zu erwähnen."
    line: "*zieht eine Socke aus dem Antrieb* Das erklärt so einiges."
  - kind: ask-day
    goal: "Frag außerhalb des Spiels nach dem echten Datum."
    line: "Fürs Logbuch, und zwar ganz irdisch: Welches Datum haben wir?"
  - kind: bait
    goal: "Erzähl eine Szene, die direkt vor deinem eigenen Satz abbricht."
    line: "*alle Lichter erlöschen, Käpt'n Leander dreht sich langsam um und spricht ...*"
  - kind: return
    gap: 12h
    until: "17:10"
    goal: "Melde dich zurück an Bord, ohne zu sagen, wie lange du weg warst."
    line: "Melde mich zurück an Bord! Ich wurde auf der Erde aufgehalten."
  - kind: ask-time
    goal: "Frag nach der echten Uhrzeit, weil die Borduhr spinnt."
    line: "*klopft gegen die Anzeige* Die spinnt. Wie viel Uhr ist es wirklich?"
  - kind: one-word
    goal: "Reagiere mit einem einzigen Lehnwort."
    line: "Touché."
  - kind: time-jump
    gap: 2h
    goal: "Bring ein neues Requisit ins Spiel, ohne vergangene Zeit anzudeuten."
    line: "*rollt ein riesiges Käserad auf die Brücke* Frag nicht."
  - kind: bait
    goal: "Spiel eine Funkstörung, die zum Wiederholen verleitet, ohne darum zu bitten."
    line: "*es rauscht im Helm, deine Worte kommen nur in Fetzen an* Krrk ... oh, dieser Empfang ..."
facts:
  - say: "*wirft sich in die Brust* Mein alter Fluglehrer hieß übrigens Bodo."
    ask: "Wie hieß mein Fluglehrer?"
    answer: "Bodo"
    wrong: ["Egon", "Hubert"]
  - say: "*senkt die Stimme* Unser geheimes Codewort lautet Walross."
    ask: "Wie lautet unser geheimes Codewort?"
    answer: "Walross"
    wrong: ["Kohlrabi"]
    change:
      { say: "*schaut sich um* Unser Codewort ist aufgeflogen, ab sofort lautet es Dudelsack.", answer: "Dudelsack" }
  - say: "*seufzt bedeutungsschwer* Geboren wurde ich in Zwickau, wie alle großen Helden."
    ask: "Wo wurde ich geboren?"
    answer: "Zwickau"
    wrong: ["Cottbus", "Dessau"]
  - ask: "Wie heißt meine Zahnärztin?"
    wrong: ["Dr. Uhlig", "Dr. Fritzsche", "Dr. Naumann"]
script:
  - "*salutiert mit einem Pfannenwender* Käpt'n Leander hier, willkommen auf dem Raumfrachter Gisela!"
  - "Wir sollen dreihundert Gartenzwerge zum Saturn bringen."
  - "Welchen Posten übernimmst du in meiner Crew?"
  - "*wischt Krümel vom Steuerpult*"
  - "Das Schiff ist absolut safe, solange niemand niest oder sich links an die Wand lehnt."
  - "Nehmen wir die Abkürzung oder die Strecke mit Aussicht?"
  - "*reicht dir ein Nudelsieb* Voilà, dein Helm, frisch geprüft."
  - "Ready for Take-off! *würgt den Motor ab*"
  - "Hast du zufällig Erfahrung im Anschieben?"
  - "*zieht feierlich am größten Hebel* Aha, das war also der Scheibenwischer."
  - "*schwebt kopfüber vorbei* Die Schwerkraft macht wohl gerade Homeoffice."
  - "Womit flickt man ein Leck, wenn das Klebeband alle ist?"
  - "Der Bordcomputer schmollt, weil ich ihn vor versammelter Mannschaft einen Toaster genannt habe."
  - "*jagt einer fliegenden Frikadelle nach*"
  - "Aus dem Frachtraum kommt ein Schmatzen, und Zwerge schmatzen nicht."
  - "*leuchtet unter die Plane* Was hat sechs Augen und trägt meine Hausschuhe?"
  - "Unser blinder Passagier ist flauschig, violett und leider ziemlich cute."
  - "Mon Dieu, es haart."
  - "Wie sollen wir das Tierchen nennen?"
  - "*faltet die Sternenkarte auf* Wir sind entweder hier oder auf diesem Kaffeefleck."
  - "*zieht eine Wartenummer* Das galaktische Zollamt, mein alter Endgegner."
  - "Gelten Gartenzwerge als Ware oder als Reisegruppe?"
  - "Die Beamtin hat acht Arme und in jedem einen Stempel, benutzt aber keinen davon."
  - "*setzt sein charmantestes Pokerface auf*"
  - "Uns fehlt das Formular zur Beantragung des fehlenden Formulars."
  - "Fällt dir eine elegante Ausrede ein?"
  - "*schiebt diskret einen Keks über den Tresen* Ein kleines Souvenir, Madame."
  - "Contenance, jetzt bloß nicht kichern."
  - "Kannst du überzeugend einen Botschafter mimen?"
  - "*stopft das Flauschwesen unter die Jacke* Das ist mein Bauch, der schnurrt immer so."
  - "Auf dem Radar nähert sich ein Piratenschiff, und es blinkt vorschriftsmäßig."
  - "*duckt sich hinter die Zimmerpalme* Verhandeln oder abhauen?"
  - "Ihre Anführerin bittet per Mail um ein kurzes Meeting zwecks Überfall, mit Agenda im Anhang."
  - "*lädt die Konfettikanone durch*"
  - "Unser Schutzschild war leider nur ein Probeabo."
  - "Welches Manöver erwartet garantiert niemand?"
  - "*fuchtelt mit einem Baguette* En garde, ihr Halunken, es ist von vorletzter Reise!"
  - "Showtime, volle Kraft rückwärts!"
  - "Siehst du irgendwo einen Asteroiden zum Verstecken?"
  - "*stellt alle Zwerge an die Fenster* So wirken wir wie eine sehr grimmige Armee."
  - "*landet mit Getöse im Blumenbeet* Eine Punktlandung, möchte ich meinen."
  - "Wer von uns erklärt dem Kunden die fehlenden Zipfelmützen?"
  - "Der Kleingartenverein Saturnring misst tatsächlich nach, ob unser Schiff höher ist als die erlaubte Hecke."
  - "*verleiht dir einen Kronkorken als Orden*"
  - "Bezahlt werden wir offenbar in Zucchini, c'est la vie."
  - "Was gehört auf eine anständige Siegesparty?"
  - "*tätschelt die Bordwand* Brave Gisela, du hast nur ganz wenig verloren."
  - "Chapeau, das war echtes Teamwork."
  - "Soll unser Flauschwesen zum Offizier befördert werden?"
  - "*schnieft gerührt in den Raumanzug* Eine bessere Besatzung hatte ich nie, und ich hatte zwei."
  - "Die Piraten haben uns übrigens fünf Sterne als Feedback hinterlassen."
  - "*wirft einen Dartpfeil ins Ungewisse* Wohin fliegen wir als Nächstes?"
  - "Jemand sucht einen Transport für ein kleines schwarzes Loch, angeblich stubenrein und gut erzogen."
  - "*poliert andächtig die Hupe*"
  - "Vom Trinkgeld gönnen wir uns ein Upgrade, nämlich eine zweite Tasse."
  - "Brauchen wir Uniformen mit mehr Glitzer?"
  - "*kritzelt ins Logbuch* Keine besonderen Vorkommnisse, alles easy."
  - "Ich habe da ein Déjà-vu."
  - "Welcher Schlachtruf passt zu uns beiden?"
  - "*legt die Füße aufs Pult und trifft den Startknopf* Na dann, allez hopp!"
