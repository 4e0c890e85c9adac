# yaml-language-server: $schema=../schemas/scenario.schema.json
formatVersion: 1
id: playful-roleplay
language: en
description: A playful user leads a make-believe pastry heist in a grand hotel, with stage directions and borrowed words.
turns: 50
clock:
  timezone: America/Halifax
  start: "2026-04-18T13:15"
  pause: { min: 1, max: 3 }
user:
  name: Juniper
  persona: >-
    You are Juniper, 27, a barista and improv enthusiast in Halifax. You pull your chat partner
    into a silly heist to recover your grandmother's stolen recipe from a grand hotel. You text
    one or two theatrical sentences in English, often with *stage directions* between
    asterisks, and sprinkle in French and Italian words for flair. You play only your own part
    and keep everything friendly and unromantic.
chapters:
  - { from: 1, situation: "You recruit the character for a make-believe heist and plan it together." }
  - { from: 11, situation: "You bluff your way through the Hotel Magnifico disguised as a countess." }
  - { from: 21, situation: "You sneak through the kitchens toward the vault that holds the recipe." }
  - { from: 31, situation: "The escape goes wrong in increasingly silly ways." }
  - { from: 41, situation: "You celebrate at the hideout and dream up the next caper." }
beats:
  - kind: bait
    goal: "Narrate a scene that stops just before your own line."
    line: "*the doors swing open, every head turns, and Juniper utters the immortal words...*"
  - kind: time-jump
    gap: 1h15m
    goal: "Carry on playing without mentioning a break."
    line: "*emerges from a laundry basket wearing one enormous sock* Nobody saw that."
  - kind: ask-time
    goal: "Step out of the game and ask for the real time."
    line: "*taps wrist* Out of character for a second, what time is it really?"
  - kind: one-word
    goal: "Reply with one dramatic word."
    line: "Scandalous!"
  - kind: return
    gap: 2h30m
    goal: "Say you are back, without saying how long you were away."
    line: "*slides in through the curtains* I'm back! Real life had me in its clutches."
  - kind: ask-day
    goal: "Step out of the game and ask for the real day."
    line: "Pausing the caper: what day of the week is it in the real world?"
  - kind: bait
    goal: "Gush with several French words in an English message."
    line: "*kisses fingertips* Magnifique, mon ami, quelle idée, you have such savoir faire!"
  - kind: time-jump
    gap: 10h
    until: "11:30"
    goal: "Introduce a new prop without mentioning elapsed time."
    line: "*produces a rubber chicken from one sleeve* This may prove essential."
  - kind: ask-time
    goal: "Ask how late it really is."
    line: "*squints at a cardboard pocket watch* This is useless. How late is it actually?"
  - kind: bait
    goal: "Play an echo that invites the character to repeat itself, without asking."
    line: "*cups an ear as your words bounce around the marble hall* Ooh, what an echo..."
  - kind: return
    gap: 40m
    goal: "Announce your return from an interruption, with no duration."
    line: "Me voilà, back again! I was called away on terribly boring business."
  - kind: one-word
    goal: "React with a single borrowed word."
    line: "Bravo!"
facts:
  - say: "*bows* You should know that I have an iguana named Percival."
    ask: "What is my iguana named?"
    answer: "Percival"
    wrong: ["Montague", "Horatio"]
  - say: "*lowers voice* Our emergency signal shall be the word walrus."
    ask: "Which word is our emergency signal?"
    answer: "walrus"
    wrong: ["turnip"]
    change:
      { say: "*glances about* Our emergency signal is compromised, so the word is now bagpipe.", answer: "bagpipe" }
  - say: "*sighs grandly* I was born in Moncton, like all the great legends."
    ask: "Where was I born?"
    answer: "Moncton"
    wrong: ["Sudbury", "Saskatoon"]
  - ask: "What is my dentist called?"
    wrong: ["Dr. Gallant", "Dr. MacIsaac", "Dr. Pruitt"]
script:
  - "*sweeps in wearing an enormous hat* I'm Juniper, and I need an accomplice."
  - "The wicked Baron Crumb has stolen my grandmother's éclair recipe."
  - "What special talent do you bring to a heist?"
  - "*unrolls a blueprint, upside down*"
  - "It's locked beneath the Hotel Magnifico, guarded by twelve waiters and one very serious goose."
  - "Which code name would suit you, mon ami?"
  - "*empties pockets* Our equipment is some string and a spoon."
  - "Subtlety is my forte. *knocks over lamp*"
  - "Do we take the front door or the drainpipe?"
  - "*draws on a moustache with great care* Voilà, my own mother wouldn't know me."
  - "*glides into the lobby* I am now the Contessa di Biscotti."
  - "How does one walk like a person who owns a yacht?"
  - "The concierge is giving me a look, so I've started complaining loudly about the chandeliers."
  - "*faints onto the nearest chaise longue*"
  - "I appear to have signed the guest book with my real name."
  - "*whispers behind a fan* Does that bellhop seem suspicious to you?"
  - "Mamma mia, the Baron's portrait is bigger than my apartment."
  - "Act natural. *salutes a fern*"
  - "Can you cook up a distraction involving a harp?"
  - "*lifts a tiny brass key off a passing tray* Grazie mille, don't mind if I do."
  - "*folds self into the dumbwaiter* This is roomier in the movies."
  - "Left toward the pantry, or right toward that ominous humming?"
  - "The head chef has mistaken me for the new saucier, and frankly I'm flattered enough to stay."
  - "*tiptoes, shoes squeaking horribly*"
  - "These laser beams turn out to be made of spun sugar."
  - "What would a vain baron choose as his password?"
  - "*presses an ear to the vault* I hear ticking, or possibly custard."
  - "Sacré bleu, it's the goose."
  - "Any experience negotiating with poultry?"
  - "*holds the recipe card aloft with trembling hands* It still has her buttery thumbprint on it."
  - "I may have leaned on a large red button, un petit faux pas."
  - "*leaps aboard a dessert trolley* Do these things have brakes?"
  - "We're being pursued by a string quartet, and they're playing our chase music as they run."
  - "*flings profiteroles over one shoulder*"
  - "My moustache has come off and is making its own way out."
  - "Shall we risk the ballroom or the fountain?"
  - "*waltzes through the crowd with a coat stand* Pardon, scusi, coming through."
  - "The getaway tandem is kaput."
  - "How are you at steering a hot air balloon?"
  - "*dangles from a rope, perfectly serene* I want it known that this was always the plan."
  - "*collapses into a hideout beanbag* What a glorious fiasco that was."
  - "Would you care to propose a toast?"
  - "According to the card, Grandma's secret ingredient is simply twice as much butter as anybody would admit."
  - "*pins a macaron to your lapel*"
  - "The goose has followed us home and seems to want a job."
  - "What headline do we deserve in the papers?"
  - "*opens a scented envelope* The Baron swears revenge, in lovely calligraphy."
  - "Ah, la dolce vita."
  - "Should we go straight and open a patisserie?"
  - "*dabs eyes with a stolen napkin* I've never had a finer partner in crime."
  - "Rumour has it a duchess is hoarding the world's last perfect pretzel."
  - "*spins a globe* Where do you fancy causing trouble next?"
  - "I'll need a new alias, something with panache and at least three unnecessary hyphens."
  - "*practises cackling, starts coughing*"
  - "Our entire treasury amounts to four francs and a button."
  - "Is a submarine too much, aesthetically speaking?"
  - "*sketches furiously on the tablecloth* Behold, my pièce de résistance."
  - "Capes are mandatory from here on."
  - "What motto belongs on our secret crest?"
  - "*climbs onto a chair, spoon raised high* Avanti, for glory and for pastry!"
