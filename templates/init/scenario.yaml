# yaml-language-server: $schema=SCHEMAS/scenario.schema.json
formatVersion: 1
id: moving-day
language: en
description: A man packs up his flat and writes between boxes.
turns: 12
clock:
  timezone: Europe/London
  start: "2026-05-16T09:30"
  # Minutes between ordinary turns.
  pause: { min: 2, max: 15 }
user:
  name: Noel
  persona: You are Noel, 31, and you move house tomorrow. You are tired, wry and easily distracted.
# Planned events. They are spread evenly over the turns, and the seed shifts them.
beats:
  - kind: time-jump
    gap: 9h
    goal: Say that you are back from dropping off a load.
    line: Back from the new place. That took ages.
  - kind: ask-time
    goal: Ask what time it is.
    line: I packed the clock. What time is it?
# The user mentions these early, and the character is asked later. The last is never said.
facts:
  - say: My new landlord is called Ferris.
    ask: What is my new landlord called?
    answer: Ferris
    wrong: [Dalton, Hobbs]
  - say: The van I hired is green.
    ask: What colour is my van?
    answer: green
    wrong: [yellow]
    change: { say: They swapped my van for an orange one., answer: orange }
  - ask: Which street am I moving to?
    wrong: [Mill Lane, Albion Road, Chapel Street]
# One line for each turn, spoken when the user model fails. Each must fit any reply.
script:
  - Moving day tomorrow, and nothing is packed.
  - How does one person own eleven mugs?
  - I found my old school reports behind the wardrobe.
  - The tape has run out already.
  - My brother promised to help, so he is probably asleep.
  - Would you keep a lamp that has never worked?
  - The new kitchen has an actual window.
  - I think I will miss the noisy neighbours.
  - Books are much heavier than they look.
  - What should I unpack first?
  - The landlord wants the keys by noon on Monday.
  - It echoes in here now.
