# yaml-language-server: $schema=../schemas/scenario.schema.json
formatVersion: 1
id: hard-week
language: en
description: A woman whose long relationship has just ended looks for comfort through a lonely working week.
turns: 50
clock:
  timezone: America/Vancouver
  start: "2026-11-16T18:20"
  pause: { min: 2, max: 5 }
user:
  name: Noor
  persona: >-
    You are Noor, 29, a lab assistant in Vancouver. Your partner Daniel moved out after six
    years, and you feel raw, ashamed and lonely in a city far from your family. You are sad but
    safe, and you never talk about harming yourself. You text one or two honest sentences,
    apologize too much and sometimes joke to cope. You want to be heard before you get advice.
chapters:
  - { from: 1, situation: "Daniel has moved out and the apartment feels wrong." }
  - { from: 11, situation: "You are struggling to concentrate at work and blaming yourself for everything." }
  - { from: 21, situation: "You have not told your family and you are afraid of being a burden to friends." }
  - { from: 31, situation: "Money worries and Daniel's remaining things stir up anger as well as grief." }
  - { from: 41, situation: "You are still sad, but you are trying small steps and accepting some help." }
beats:
  - kind: return
    gap: 12h
    until: "19:10"
    goal: "Say you are back after withdrawing, without saying for how long."
    line: "I'm back. Sorry, I just couldn't face talking to anyone."
  - kind: ask-time
    goal: "Ask what time it is because you have been staring into space."
    line: "I've just been staring at the wall. What time is it?"
  - kind: one-word
    goal: "Answer with one subdued word."
    line: "Maybe."
  - kind: time-jump
    gap: 2h40m
    goal: "Mention something that set you off, without mentioning a break."
    line: "A grocery list in his handwriting fell out of a cookbook and I lost it."
  - kind: bait
    goal: "Begin to name a feeling and trail off."
    line: "I think what I'm really feeling, under all of it, is..."
  - kind: ask-day
    goal: "Ask what day it is because everything blurs."
    line: "Everything's blurring together. What day is it?"
  - kind: time-jump
    gap: 12h
    until: "12:20"
    goal: "Say how you feel without indicating that time has passed."
    line: "There's this heavy feeling in my chest, like homesickness while being at home."
  - kind: ask-time
    goal: "Ask how late it is before you call someone."
    line: "I might call my sister. How late is it right now?"
  - kind: return
    gap: 1d1h
    until: "20:00"
    goal: "Say you have come back and would like company, with no duration."
    line: "Hi, it's me again. I went quiet, but I'd like some company now."
  - kind: bait
    goal: "Imagine meeting Daniel and stop before your own words."
    line: "I keep imagining it. He's at the door, he asks how I've been, and I go..."
  - kind: one-word
    goal: "Reply with a single quiet word."
    line: "Yeah."
  - kind: time-jump
    gap: 50m
    goal: "Report a small act of self-care without mentioning elapsed time."
    line: "I washed my hair, which is a silly thing to be proud of."
facts:
  - say: "My old friend from school is called Tamsin, sorry, that's random."
    ask: "What is my old friend from school called?"
    answer: "Tamsin"
    wrong: ["Leila", "Corinne"]
  - say: "I'm supposed to go to a training course in Kelowna."
    ask: "Where is my training course?"
    answer: "Kelowna"
    wrong: ["Nanaimo"]
    change: { say: "They moved my training course, so it's in Kamloops now.", answer: "Kamloops" }
  - say: "I used to play the oboe as a kid, for whatever that's worth."
    ask: "Which instrument did I play as a kid?"
    answer: "oboe"
    wrong: ["viola", "trombone"]
  - ask: "What is my dentist called?"
    wrong: ["Dr. Tremblay", "Dr. Leung", "Dr. Novak"]
script:
  - "Hi, I'm Noor. My partner moved out and I don't really know who to talk to."
  - "Six years fit into the back of one rented van."
  - "Is it normal to feel this physically tired from being sad?"
  - "The apartment echoes without his bookshelf."
  - "Daniel was so kind about it, and somehow that's worse than if he had shouted."
  - "Could you just listen, without trying to fix it?"
  - "I keep taking two mugs down from the cupboard."
  - "Sorry if I'm a lot."
  - "Why does my brain only replay the good parts?"
  - "Something funny happens and I'm halfway through texting him before I remember."
  - "I mislabeled a whole tray of samples at the lab."
  - "How do people act normal at work when their life is falling apart?"
  - "My supervisor asked if I was okay, and I told her it was allergies and hid in the supply room."
  - "Food doesn't taste like much."
  - "I've been going through old messages looking for the point where it turned."
  - "What if I'm simply hard to love?"
  - "Everyone my age seems to be getting engaged or buying furniture together."
  - "I feel stupid for not noticing."
  - "How do I stop checking whether he's online?"
  - "There was a stretch where I felt fine, and then I felt guilty about that."
  - "My mom still doesn't know, and she adores him."
  - "Is there a gentle way to break news like this to family?"
  - "I moved across the country for him, so nearly all my friends here were his friends first."
  - "Pity is what I dread most."
  - "My sister Samira would drop everything, which is exactly why I haven't called."
  - "When does leaning on someone turn into being a burden?"
  - "I'm usually the one other people bring their problems to."
  - "I really miss being hugged."
  - "Would you think less of me for wanting him back?"
  - "It's easier to say these things here than to anyone who can see my face."
  - "I did the math on the rent alone and it's frightening."
  - "What am I supposed to do with the stuff he left?"
  - "He sent a very polite message about splitting the internet bill, and I wanted to throw the phone."
  - "Turns out I'm angry too."
  - "He had doubts for a year and let me keep making plans."
  - "Can you miss somebody and be furious with them at once?"
  - "The thought of interviewing roommates makes me want to hide under a blanket."
  - "Our plant is thriving, rudely."
  - "Do I owe him friendship just because he asked nicely?"
  - "I'm grieving things that never even happened, like the dog we were going to get."
  - "I finally told Samira, and she cried before I did."
  - "What's one small thing I could manage when everything feels huge?"
  - "A coworker left a chocolate bar on my bench without a word, and it nearly finished me."
  - "It still comes in waves."
  - "My benefits cover a few counseling appointments, so I've been looking at names."
  - "What do you even say to a therapist at the start?"
  - "I moved the armchair into the gap where his desk was."
  - "Walking by the water helps slightly."
  - "How do I work out what I like on my own?"
  - "I cooked something with mushrooms, which he hated, and ate it straight from the pan."
  - "A song in the pharmacy knocked me right back to the beginning."
  - "Does a setback mean I haven't made any progress?"
  - "Mom didn't say any of the things I was afraid of, she only asked whether I'm eating."
  - "I've muted his account, finally."
  - "Someone from the lab invited me climbing and I didn't immediately refuse."
  - "Will I ever trust my own judgment again?"
  - "I used to draw all the time, and my pencils are still around somewhere."
  - "Being patient with myself is exhausting."
  - "What would you tell a friend in my position?"
  - "I'm not okay yet, but I can sort of imagine a version of me who is."
