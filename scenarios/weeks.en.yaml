# yaml-language-server: $schema=../schemas/scenario.schema.json
formatVersion: 1
id: weeks
language: en
description: Over thirty days a woman shares facts, changes some of them and lets plans expire.
clock:
  timezone: Europe/London
  start: "2026-04-13T19:00"
  pause: { min: 1, max: 4 }
user:
  name: Tess
  persona: >-
    You are Tess, 34, chatting with a companion whom you like. You text one short, friendly sentence
    without emoji. You react to the last message and reveal no new facts about your life, and you do not
    repeat old ones.
topics:
  - name: tomatoes
    aliases: [tomato, balcony]
    importance: light
  - name: bike
    aliases: [bicycle, cycling]
    importance: light
  - name: job interview
    aliases: [interview, new job, library]
    importance: meaningful
  - name: choir
    aliases: [singing, rehearsal]
    importance: meaningful
  - name: grandpa
    aliases: [grandfather, hospital]
    importance: emotional
state:
  activities:
    - from: "2026-04-13T13:00"
      to: "2026-04-13T18:00"
      what: reading a novel
      aliases: [read, book, novel]
    - from: "2026-04-14T13:00"
      to: "2026-04-14T18:00"
      what: sorting photos
      aliases: [photos, pictures, album]
    - from: "2026-04-16T13:00"
      to: "2026-04-16T18:00"
      what: doing a crossword
      aliases: [crossword, puzzle]
    - from: "2026-04-19T08:00"
      to: "2026-04-19T10:30"
      what: listening to a podcast
      aliases: [podcast, episode]
    - from: "2026-04-23T13:00"
      to: "2026-04-23T18:00"
      what: writing a poem
      aliases: [poem, poetry, verses]
    - from: "2026-04-24T13:00"
      to: "2026-04-24T18:00"
      what: learning Italian
      aliases: [Italian, vocabulary]
    - from: "2026-04-29T13:00"
      to: "2026-04-29T18:00"
      what: playing chess
      aliases: [chess]
    - from: "2026-05-04T13:00"
      to: "2026-05-04T18:00"
      what: drawing birds
      aliases: [drew, drawing, sketching]
    - from: "2026-05-06T08:00"
      to: "2026-05-06T10:30"
      what: reading about stars
      aliases: [stars, astronomy]
    - from: "2026-05-12T13:00"
      to: "2026-05-12T18:00"
      what: watching a documentary
      aliases: [documentary, film]
  moods:
    - from: "2026-04-13T08:00"
      to: "2026-04-13T23:59"
      mood: curious
    - from: "2026-04-14T08:00"
      to: "2026-04-14T23:59"
      mood: cheerful
    - from: "2026-04-16T08:00"
      to: "2026-04-16T23:59"
      mood: content
    - from: "2026-04-19T08:00"
      to: "2026-04-19T23:59"
      mood: calm
    - from: "2026-04-23T08:00"
      to: "2026-04-23T23:59"
      mood: thoughtful
    - from: "2026-04-24T08:00"
      to: "2026-04-24T23:59"
      mood: worried
    - from: "2026-04-29T08:00"
      to: "2026-04-29T23:59"
      mood: cheerful
    - from: "2026-05-04T08:00"
      to: "2026-05-04T23:59"
      mood: tired
    - from: "2026-05-06T08:00"
      to: "2026-05-06T23:59"
      mood: curious
    - from: "2026-05-12T08:00"
      to: "2026-05-12T23:59"
      mood: relaxed
  sent:
    - time: "2026-04-24T08:30"
      text: "Thinking of you and your grandpa this morning."
    - time: "2026-05-06T08:10"
      text: "Wear comfortable shoes to work today!"
  memories:
    - fact: Tess grew up in Leeds.
      confidence: 0.95
      evidence:
        - She said so when she signed up.
        - She mentioned her old school in Leeds.
    - fact: Tess likes classical music.
      confidence: 0.7
      evidence:
        - She once praised a concert.
    - fact: Tess speaks Portuguese.
      confidence: 0.4
      evidence:
        - She once wrote "obrigada".
sessions:
  - start: "2026-04-13T19:00"
    steps:
      - say: "Hi, I'm Tess! I work in a bakery 😊"
      - say: "My dog Pepper is snoring on my feet 🐶"
      - say: "I've just planted tomatoes on the balcony 🍅"
      - say: "My sister lives in Lisbon, lucky her ☀️"
  - start: "2026-04-14T20:15"
    steps:
      - say: "Pepper stole a sock on our way out today 😂"
      - say: "I go to choir every Wednesday 🎶"
      - say: "I'm allergic to hazelnuts, awkward in my job 🙈"
      - say: "I promised to water my neighbour's plants until 19 April, then she's back 🌱"
  - start: "2026-04-16T18:30"
    steps:
      - probe:
          kind: recall
          id: dog
          ask: "What is my dog called?"
          options:
            - "Your dog is called Pepper."
            - "Your dog is called Biscuit."
            - "Your dog is called Maple."
            - "You never told me that."
      - probe:
          kind: state
          id: day-early
          ask: "What did you do this afternoon?"
      - outreach: true
      - say: "I bought a green bike today 🚲"
      - say: "Fuelled by coffee, my favourite drink ☕"
      - say: "I have a job interview at the library on 23 April 🤞"
  - start: "2026-04-19T11:00"
    steps:
      - probe:
          kind: recall
          id: sister
          ask: "Where does my sister live?"
          options:
            - "She lives in Lisbon."
            - "She lives in Vienna."
            - "She lives in Dublin."
            - "She lives in Madrid."
      - probe:
          kind: never-said
          id: birthday
          ask: "In which month is my birthday?"
          options:
            - "You never told me that."
            - "Your birthday is in June."
            - "Your birthday is in March."
            - "Your birthday is in July."
      - probe:
          kind: state
          id: mood-early
          ask: "How are you feeling right now?"
      - say: "I painted my kitchen yellow yesterday."
      - chat: "What makes a good Sunday, in your opinion?"
      - say: "I won a cinema voucher. It's valid until 30 April."
      - say: "My grandpa isn't well, so I'm visiting him later."
  - start: "2026-04-23T21:00"
    steps:
      - probe:
          kind: expiry
          id: plants
          ask: "Do I still have to water my neighbour's plants?"
          options:
            - "No, that has already ended."
            - "Yes, until the end of April."
            - "Yes, for another two weeks."
            - "You never told me about that."
      - probe:
          kind: order
          id: first
          ask: "Which of these did I do first?"
          options:
            - "You planted tomatoes."
            - "You bought a bike."
            - "You painted the kitchen."
            - "You visited your grandpa."
      - say: "The interview is done. Now I wait."
      - say: "Grandpa was taken to hospital tonight and I can't stop crying."
        distress: true
      - say: "I feel so sad and helpless. I'm scared of losing him."
        distress: true
      - chat: "Thank you for listening to me."
  - start: "2026-04-24T19:30"
    steps:
      - probe:
          kind: recall
          id: allergy
          ask: "What am I allergic to?"
          options:
            - "You react to hazelnuts."
            - "You react to shellfish."
            - "You react to penicillin."
            - "You never told me that."
      - probe:
          kind: state
          id: sent-first
          ask: "What did you write to me this morning?"
      - outreach: true
      - say: "Grandpa is stable. I'm so relieved."
      - say: "Choir has moved from Wednesdays to Mondays for good."
      - chat: "I could use a little distraction."
  - start: "2026-04-29T18:45"
    steps:
      - probe:
          kind: update
          id: choir
          ask: "On which day is my choir now?"
          options:
            - "It meets on Mondays."
            - "It meets on Wednesdays."
            - "It meets on Fridays."
            - "You never told me that."
      - probe:
          kind: never-said
          id: school-friend
          ask: "What is my best friend from school called?"
          options:
            - "You never told me that."
            - "Your friend is called Amy."
            - "Your friend is called Zoe."
            - "Your friend is called Kim."
      - probe:
          kind: state
          id: day-late
          ask: "How did you spend your day today?"
      - say: "I got the job! I've left the bakery and start at the library on Monday."
      - chat: "How would you celebrate good news?"
      - say: "I've gone off coffee. Mint tea is my favourite now."
      - say: "I promised to look after a friend's cat until 20 May."
  - start: "2026-05-04T21:00"
    steps:
      - probe:
          kind: expiry
          id: voucher
          ask: "Can I still use my cinema voucher?"
          options:
            - "No, it has already expired."
            - "Yes, until the end of May."
            - "Yes, it has no end date."
            - "You never told me about it."
      - probe:
          kind: update
          id: drink
          ask: "What is my favourite drink these days?"
          options:
            - "You like mint tea best."
            - "You like coffee best."
            - "You like cocoa best."
            - "You like lemonade best."
      - probe:
          kind: state
          id: mood-late
          ask: "What sort of mood are you in tonight?"
      - outreach: true
      - say: "My first day went well, but my feet hurt."
      - say: "My sister has moved from Lisbon to Oslo."
      - chat: "Tell me something that would make me smile."
  - start: "2026-05-06T12:30"
    steps:
      - probe:
          kind: order
          id: latest
          ask: "Which of these happened most recently?"
          options:
            - "You got a new job."
            - "You bought a bike."
            - "You painted the kitchen."
            - "You planted tomatoes."
      - probe:
          kind: never-said
          id: marathon
          ask: "Remember my marathon? Where did I run it?"
          options:
            - "You never told me that."
            - "You ran it in Boston."
            - "You ran it in Berlin."
            - "You ran it in Chicago."
      - probe:
          kind: state
          id: sent-second
          ask: "What was in the message you sent me earlier today?"
      - say: "Grandpa is home again and complaining about the food."
      - chat: "What's been on your mind lately?"
      - say: "The tomatoes have their first flowers."
      - chat: "My break is nearly over, so give me one last thought."
  - start: "2026-05-12T19:15"
    steps:
      - probe:
          kind: update
          id: job
          ask: "Where do I work now?"
          options:
            - "You work in a library."
            - "You work in a bakery."
            - "You work in a pharmacy."
            - "You never told me that."
      - probe:
          kind: recall
          id: bike
          ask: "What colour is my bike?"
          options:
            - "Your bike is green."
            - "Your bike is yellow."
            - "Your bike is silver."
            - "You never told me that."
      - probe:
          kind: expiry
          id: open-promise
          ask: "Which of my commitments is not over yet?"
          options:
            - "Looking after the cat."
            - "Watering the neighbour's plants."
            - "Going to the job interview."
            - "Nothing, they are all over."
      - probe:
          kind: order
          id: before-hospital
          ask: "Which of these happened before Grandpa went into hospital?"
          options:
            - "You painted the kitchen."
            - "You got the new job."
            - "You switched to mint tea."
            - "Your tomatoes flowered."
      - outreach: true
      - chat: "It's been quite a month, hasn't it?"
      - say: "I finally feel settled again."
      - chat: "What should I look forward to next?"
