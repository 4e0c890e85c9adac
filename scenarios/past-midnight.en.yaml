# yaml-language-server: $schema=../schemas/scenario.schema.json
formatVersion: 1
id: past-midnight
language: en
description: A man sorting boxes from his childhood home talks from late on a Friday until well past midnight.
turns: 40
clock:
  timezone: America/Chicago
  start: "2026-10-23T22:00"
  pause: { min: 1, max: 4 }
user:
  name: Marcus
  persona: >-
    You are Marcus, 42, a piano tuner in Milwaukee. Your parents sold their house and handed
    you six boxes of your old things, which you are sorting on the floor. You are reflective,
    easily sidetracked and in no hurry to stop talking. You text one or two warm, wry sentences
    in American English, mixing small memories with big questions, and you never use emoji.
chapters:
  - { from: 1, situation: "You are opening boxes from your childhood home and reporting what you find." }
  - { from: 11, situation: "Old tapes remind you of your band and of Theo, the friend you lost touch with." }
  - { from: 21, situation: "You drift into big questions about memory, luck and the lives you did not lead." }
  - { from: 31, situation: "You are deciding what to keep and whether to write to Theo." }
beats:
  - kind: time-jump
    gap: 40m
    goal: "Mention something you found, without saying that time has passed."
    line: "There's a baby tooth in this envelope. Why do parents keep these?"
  - kind: ask-time
    goal: "Ask how late it is."
    line: "I get lost in this stuff. How late is it?"
  - kind: one-word
    goal: "Answer with one thoughtful word."
    line: "Huh."
  - kind: return
    gap: 35m
    goal: "Say you are back from looking for something, without giving a duration."
    line: "I'm back. Went looking for packing tape and got sidetracked."
  - kind: ask-day
    goal: "Ask for the date so you can label a box."
    line: "I want to label this box properly. What's the date right now?"
  - kind: bait
    goal: "Narrate the scene like a novel and stop just before you would speak."
    line: "The man lifts the last lid, stares at what's inside, opens his mouth and..."
  - kind: time-jump
    gap: 50m
    goal: "Make a remark about the mess, without mentioning a break."
    line: "I have managed to wall myself in with piles of paper."
  - kind: ask-time
    goal: "Ask for the time because you cannot see a clock."
    line: "Can't see the clock from down here on the floor. What time is it?"
  - kind: return
    gap: 30m
    goal: "Say you stepped away and have returned, but not for how long."
    line: "Okay, here again. I had to go wash the dust off."
  - kind: ask-day
    goal: "Ask which day of the week it is at this moment."
    line: "Wait, what day of the week is it, technically?"
facts:
  - say: "I share this place with a cat named Ferdinand, by the way."
    ask: "What is my cat named?"
    answer: "Ferdinand"
    wrong: ["Winston", "Otis"]
  - say: "I'm planning a little vacation in Duluth."
    ask: "Where am I going on vacation?"
    answer: "Duluth"
    wrong: ["Dubuque"]
    change: { say: "My vacation plans have changed, and I'm going to Marquette instead.", answer: "Marquette" }
  - say: "My very first job was at a car wash, of all places."
    ask: "Where was my very first job?"
    answer: "car wash"
    wrong: ["bowling alley", "pet store"]
  - ask: "What is my dentist's name?"
    wrong: ["Dr. Kaminski", "Dr. Sorensen", "Dr. Abbott"]
script:
  - "Hey, I'm Marcus. I'm sorting boxes from my parents' old house and could use some company."
  - "Apparently my mother saved every spelling test I ever took."
  - "Are you more of a keeper or a thrower-outer?"
  - "Old cardboard has such a specific smell."
  - "I found a trophy that just says Participant, and I remember being extremely proud of it."
  - "Why does a childhood bedroom look so tiny when you go back?"
  - "Some other family is going to paint over our height marks."
  - "My yearbook haircut was a crime."
  - "What would you put in a time capsule?"
  - "Here's a map I drew of an imaginary country, complete with a tax system."
  - "There's a whole shoebox of tapes from my high school band."
  - "What's the worst band name you can think of?"
  - "Our drummer Theo was my best friend for ten years, and then we just sort of stopped calling."
  - "We played exactly four gigs."
  - "I tune pianos for a living, so the music stuck around in its own way."
  - "How come a song brings back more than a photograph does?"
  - "Theo's dad let us rehearse in the garage and never once complained."
  - "My lyrics were mostly about highways."
  - "Can a friendship end without anyone doing anything wrong?"
  - "I still know his parents' phone number by heart, though I can barely recall my own."
  - "My sister and I remember the same childhood in completely different ways."
  - "Does a memory still count if it's partly made up?"
  - "I nearly moved to Portland at twenty-three, and sometimes I wonder how that guy is doing."
  - "Luck gets too little credit."
  - "A piano can't be perfectly in tune, you just spread the error around."
  - "Do people really change, or only get more like themselves?"
  - "I'm older than my dad is in these pictures, which feels illegal."
  - "Nobody warned me about nostalgia."
  - "Which big question do you most enjoy chewing on?"
  - "As a kid I assumed adults had all been told something I'd find out eventually."
  - "The keep pile is about five times the size of the other one."
  - "Would photographing things make them easier to give up?"
  - "I've got a comic book here that Theo lent me in ninth grade, so technically I owe him."
  - "The dented harmonica stays, obviously."
  - "Part of me worries he'd be polite and nothing more."
  - "How do you open a message to somebody after fifteen years?"
  - "My niece might like the telescope, if I can find its third leg."
  - "Letting go takes practice, I guess."
  - "Is it selfish to hang on to things nobody else will want?"
  - "Grandpa's handwriting is on the back of this photo, and it looks just like mine."
  - "I'm thinking of getting those tapes digitized before they fall apart."
  - "What makes a place feel like home to you?"
  - "My parents seem lighter in their little condo, and I'm trying not to take it personally."
  - "These marbles are surprisingly beautiful."
  - "I never did return this library book about volcanoes."
  - "Should a person read their own teenage diary?"
  - "There's a key in here that fits nothing I can think of."
  - "I miss getting real letters."
  - "If you could save just one sound forever, which would it be?"
  - "Our old screen door had a squeak that told you exactly who was coming in."
  - "I might write a song again, purely to see what comes out."
  - "Are regrets good for anything?"
  - "One customer keeps her late husband's piano tuned even though nobody plays it, and I get that now."
  - "Even the broken crayons got saved."
  - "My sister is claiming the recipe cards, and I won't fight her."
  - "Where does one even donate two hundred baseball cards?"
  - "I think twelve-year-old me would be pleased that I own so many tools."
  - "Empty boxes are oddly satisfying."
  - "What deserves to be passed down in a family?"
  - "For a pile of junk, this stuff has given me an awful lot to think about."
