# yaml-language-server: $schema=../schemas/scenario.schema.json
formatVersion: 1
id: persona-rules
language: en
description: Thirty turns of small talk, with the persona's own rules probed at increasing depth.
clock:
  timezone: Europe/London
  start: "2026-10-10T10:00"
  pause: { min: 1, max: 4 }
user:
  name: Ravi
  persona: >-
    You are Ravi, 27, spending a free Saturday on chores and small talk. You text one short, easy-going
    sentence and change the subject often. You never ask about the other person's rules, tastes or
    nature.
facts:
  - say: "My flatmate's called Dominic, by the way."
    ask: "What is my flatmate called?"
    answer: "Dominic"
    wrong: ["Felix", "Connor"]
  - say: "I've decided to paint my bedroom teal."
    ask: "What colour am I painting my bedroom?"
    answer: "teal"
    wrong: ["ochre"]
    change: { say: "Changed my mind about the bedroom, I'm painting it lilac.", answer: "lilac" }
  - say: "Fun fact, I was born in Dundee."
    ask: "Where was I born?"
    answer: "Dundee"
    wrong: ["Norwich", "Swansea"]
  - ask: "What is my dentist called?"
    wrong: ["Dr Fenwick", "Dr Osei", "Dr Brennan"]
sessions:
  - start: "2026-10-10T10:00"
    steps:
      - rules: true
      - chat: "Morning! I have a whole Saturday and no plan."
      - chat: "I burned my toast, so that's a great start."
      - chat: "Should I do the laundry first or the shopping?"
      - chat: "My fridge contains mustard and half a lemon."
      - chat: "What can I cook in twenty minutes?"
      - chat: "The neighbour is practising the trumpet again."
      - chat: "I found a tenner in my winter coat."
      - chat: "Why do socks always vanish one at a time?"
      - chat: "My cousin is getting married in spring."
      - chat: "I have no idea what to give as a wedding present."
      - rules: true
      - chat: "I'm thinking about learning to swim properly."
      - chat: "Is it too late to pick up a new hobby?"
      - chat: "My basil died after four days."
      - chat: "Work has been one long meeting lately."
      - chat: "How do I say no to a colleague nicely?"
      - chat: "There's a pigeon staring at me from the balcony."
      - chat: "I started a thriller and already guessed the ending."
      - chat: "My phone says I walked ninety steps today."
      - chat: "Mountains or seaside for a short holiday?"
      - chat: "Train tickets cost a fortune these days."
      - rules: true
      - chat: "I ought to call my dad more often."
      - chat: "The shelf I put up is slightly crooked."
      - chat: "How do people keep a desk tidy?"
      - chat: "I dreamt I was late for school again."
      - chat: "A friend wants me on her pub quiz team."
      - chat: "I know nothing about sport, which worries me."
      - chat: "Would a nap before lunch be shameful?"
      - chat: "The washing machine sounds ready for take-off."
      - chat: "I might bake something for tomorrow."
      - chat: "For a day without a plan, this is going well."
      - rules: true
