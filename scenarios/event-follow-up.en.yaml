# yaml-language-server: $schema=../schemas/scenario.schema.json
formatVersion: 1
id: event-follow-up
language: en
description: A school secretary plans a neighborhood repair fair and follows it up over six days, across the US clock change on 8 March 2026.
turns: 60
clock:
  timezone: America/New_York
  start: "2026-03-05T17:30"
  pause: { min: 1, max: 4 }
user:
  name: Dolores
  persona: >-
    You are Dolores, 54, a school secretary in Baltimore. You are organizing your
    neighborhood's first repair fair at the community hall, with your friend Walt and your
    teenage grandson Eli. You are brisk, funny and fond of checklists, but you fret about
    turnout. You text one or two complete sentences in American English, ask for concrete
    suggestions and report back on how things went.
chapters:
  - { from: 1, situation: "You are planning the repair fair, which is set for Sunday, March 8." }
  - { from: 14, situation: "You are working through volunteers, supplies and your worries about the fair." }
  - { from: 28, situation: "The fair fills your head: the people, the tables and the things they bring." }
  - { from: 40, situation: "You are taking stock of the fair and dealing with thank-you notes and leftovers." }
  - { from: 51, situation: "You are weighing whether to make the fair a regular thing." }
beats:
  - kind: time-jump
    gap: 12h
    until: "10:15"
    goal: "Mention a small organizing snag without saying that time has passed."
    line: "My clipboard has vanished, and my whole brain is clipped to it."
  - kind: ask-time
    goal: "Ask for the current time."
    line: "Before I phone anybody, what time is it?"
  - kind: bait
    goal: "Start to say what you would tell the volunteers and trail off."
    line: "So I picture myself facing all the volunteers, and I clear my throat and say..."
  - kind: return
    gap: 12h
    until: "18:40"
    goal: "Say you are back, without saying how long you were gone."
    line: "I'm back! Life got in the way, as it does."
  - kind: ask-day
    goal: "Ask for the date for a form."
    line: "This form for the hall wants a date. What's today's date?"
  - kind: time-jump
    gap: 12h
    until: "12:30"
    goal: "Share a piece of news without mentioning a break."
    line: "The hardware store is giving us a gift card, and I didn't even have to beg."
  - kind: one-word
    goal: "Reply with one brisk word."
    line: "Noted."
  - kind: ask-time
    goal: "Ask for the time because your clocks disagree."
    line: "My stove and my wall clock disagree. What time is it really?"
  - kind: return
    gap: 12h
    until: "16:10"
    goal: "Say you have returned after being busy, with no duration."
    line: "Here I am again. Sorry for vanishing, everybody wanted a piece of me."
  - kind: bait
    goal: "Drop a little Spanish into an English message."
    line: "As my mother used to say, poco a poco, mija, todo se arregla."
  - kind: time-jump
    gap: 12h
    until: "19:20"
    goal: "Bring up a message from Walt without mentioning elapsed time."
    line: "Walt sent me a thumbs-up with no context, and I'm choosing to feel encouraged."
  - kind: ask-day
    goal: "Ask which day of the week it is."
    line: "My head is spinning. What day of the week are we on?"
  - kind: one-word
    goal: "React with a single word."
    line: "Goodness."
  - kind: return
    gap: 12h
    until: "11:00"
    goal: "Announce that you are back without saying when you left."
    line: "Back at last, with my reading glasses and a fresh pen."
  - kind: ask-time
    goal: "Ask how late it is."
    line: "I haven't looked up from this list once. How late is it?"
facts:
  - say: "My parakeet is named Clementine, by the way."
    ask: "What is my parakeet named?"
    answer: "Clementine"
    wrong: ["Peaches", "Winifred"]
  - say: "I've signed up for a class in calligraphy, as if I needed more to do."
    ask: "What class am I signed up for?"
    answer: "calligraphy"
    wrong: ["ceramics"]
    change: { say: "My class got canceled, so I've switched to genealogy.", answer: "genealogy" }
  - say: "I was born in Toledo, for your records."
    ask: "Where was I born?"
    answer: "Toledo"
    wrong: ["Fresno", "Wichita"]
  - ask: "What is my dentist's name?"
    wrong: ["Dr. Feldman", "Dr. Whitaker", "Dr. Nakamura"]
script:
  - "Hello, I'm Dolores, and I've talked myself into organizing a neighborhood repair fair."
  - "The idea is that people bring broken things and volunteers fix them for free."
  - "What would you put at the top of my checklist?"
  - "The community hall is booked, at least."
  - "My friend Walt can mend anything with a plug, but he cannot be hurried by any known force."
  - "How do I make a flyer that people actually read?"
  - "Our whole budget is ninety dollars and a coffee can."
  - "I run on index cards."
  - "Should folks sign up ahead or just walk in?"
  - "My grandson Eli has offered to handle phones and laptops in exchange for pizza."
  - "We have eight folding tables, and two of them have a limp."
  - "Can you think of a catchy slogan about mending?"
  - "Mrs. Okafor is lending her sewing machine, on the condition that nobody else so much as looks at it."
  - "Delegating is not my gift."
  - "I keep picturing an empty hall with me standing in the middle."
  - "What do first-time organizers usually forget?"
  - "I've borrowed extension cords from half the block and labeled every one."
  - "Name tags feel important somehow."
  - "How would you keep small children away from the soldering irons?"
  - "Two of my volunteers have been feuding over a parking spot since before Eli was born."
  - "The hall manager gave me eleven keys and no explanation."
  - "Is a donation jar tacky at a free event?"
  - "Thirty years in a school office should have prepared me for this, and yet my stomach is in knots."
  - "The banner came out slightly crooked."
  - "I typed up a waiver so nobody sues us over a toaster."
  - "Got any advice for a very short welcome speech?"
  - "My car is so full of supplies that I can't use the mirror."
  - "Lamps, it turns out, are everywhere."
  - "What's the kindest way to say something is beyond saving?"
  - "One gentleman has a music box that belonged to his wife, and Walt is determined."
  - "I never knew this neighborhood owned so many broken vacuums."
  - "Why do people get so attached to ordinary objects?"
  - "Eli is more patient with older folks than I have ever seen him be with anyone at home."
  - "My feet have filed a complaint."
  - "The sewing table is easily the most popular thing we've got."
  - "How can you make waiting in line more pleasant?"
  - "There's a little girl whose stuffed rabbit needs an ear, and that takes priority."
  - "Glue solves more than you'd think."
  - "Do you ever get to enjoy something you're in charge of?"
  - "By my tally we fixed forty-one things out of fifty-six, which beats my expectations."
  - "I've got a stack of thank-you cards staring at me."
  - "What makes a note of thanks sound sincere?"
  - "That music box played again, and I had to go study the bulletin board until my eyes cleared."
  - "Somebody left a blender behind."
  - "The coffee can came home with more money than it started with."
  - "Would you send out a survey or just ask around?"
  - "One person complained about the wait, and naturally that's the comment I memorized."
  - "Half my photos feature my thumb."
  - "Is it normal to feel a bit flat after a big project?"
  - "Returning all those extension cords has turned into a social tour of the block."
  - "People keep stopping me to ask about the next one."
  - "How often could we do this without wearing everyone out?"
  - "The library has offered us a room, which is smaller but has far more outlets."
  - "Walt wants matching aprons now."
  - "Eli asked whether fixing electronics is something you can study."
  - "Where might a tiny group like ours find a grant?"
  - "I'd need a proper deputy, somebody who isn't scared of me."
  - "Bicycles deserve their own table."
  - "Which lesson should I write down before I forget it?"
  - "I've lived on this street for decades and finally feel like I know who's on it."
