# yaml-language-server: $schema=../schemas/scenario.schema.json
formatVersion: 1
id: terse-user
language: en
description: A man of few words fixes up an old truck, goes quiet and returns, once after more than a week.
turns: 50
clock:
  timezone: America/Denver
  start: "2026-07-20T12:40"
  pause: { min: 1, max: 6 }
user:
  name: Wade
  persona: >-
    You are Wade, 38, a warehouse forklift driver in Pueblo, Colorado. You are fixing up your
    uncle's old pickup and have a dog named Bolt. You are friendly enough but hate typing. You
    text one to seven words, in lowercase, with hardly any punctuation and no emoji. You never
    elaborate unprompted, you disappear without warning, and you do not apologize much when you
    return.
chapters:
  - { from: 1, situation: "You are a little bored and trying out the chat while thinking about your truck." }
  - { from: 13, situation: "Work is wearing on you and you have been offered a lead position." }
  - { from: 26, situation: "Your brother wants to go on a fishing trip and you are unsure." }
  - { from: 39, situation: "The truck is coming along and you are quietly pleased." }
beats:
  - kind: return
    gap: 9d
    until: "17:30"
    goal: "Say in very few words that you are back, not how long you were gone."
    line: "back. been busy"
  - kind: ask-time
    goal: "Ask the time in very few words."
    line: "what time is it?"
  - kind: one-word
    goal: "Reply with one flat word."
    line: "k"
  - kind: time-jump
    gap: 3h20m
    goal: "State a small fact without mentioning a break."
    line: "dropped a socket in the engine"
  - kind: bait
    goal: "Start a sentence and leave it hanging."
    line: "thing is i kinda..."
  - kind: ask-day
    goal: "Ask the day in very few words."
    line: "what day is it?"
  - kind: return
    gap: 2d
    until: "09:15"
    goal: "Say briefly that you are here again, with no duration."
    line: "hey. here again"
  - kind: one-word
    goal: "Answer with a single word."
    line: "sure"
  - kind: time-jump
    gap: 1d
    goal: "Mention the dog briefly without saying time has passed."
    line: "dog stole my glove"
  - kind: ask-time
    goal: "Ask briefly how late it is."
    line: "how late is it?"
  - kind: bait
    goal: "Use a couple of Spanish words in a very short message."
    line: "eh. asi es la vida amigo"
  - kind: return
    gap: 45m
    goal: "Say tersely that you stepped away and are back."
    line: "stepped out. back now"
facts:
  - say: "got a niece named josie"
    ask: "whats my niece named?"
    answer: "josie"
    wrong: ["carly", "paige"]
  - say: "gonna build a shelf out of cedar"
    ask: "what wood am i using for my shelf?"
    answer: "cedar"
    wrong: ["maple"]
    change: { say: "changed my mind. shelf will be walnut", answer: "walnut" }
  - say: "was born in amarillo"
    ask: "where was i born?"
    answer: "amarillo"
    wrong: ["topeka", "laramie"]
  - ask: "whats my dentist named?"
    wrong: ["dr ortega", "dr hansen", "dr pruitt"]
script:
  - "hey. im wade"
  - "not much of a texter"
  - "what do you talk about?"
  - "got an old truck"
  - "was my uncles. doesnt run yet"
  - "know anything about engines?"
  - "mostly rust"
  - "dog is named bolt"
  - "you like dogs?"
  - "he supervises. badly"
  - "parts cost too much"
  - "fix it or sell it?"
  - "i drive forklift at a warehouse"
  - "work's work"
  - "short two guys on my crew"
  - "ever get bored?"
  - "boss offered me lead"
  - "more meetings though"
  - "worth an extra two bucks?"
  - "dont love telling people what to do"
  - "new kid hit a rack"
  - "tips for a sore back?"
  - "nobody reads the safety board"
  - "need boots"
  - "vending machine ate my dollar"
  - "how do you decide stuff?"
  - "brother called. wants to go fishing"
  - "we dont talk much"
  - "should i go?"
  - "no fight or anything. just drifted"
  - "he sells insurance now"
  - "whats a good peace offering?"
  - "dad used to take us both"
  - "miss that"
  - "found my old tackle box"
  - "lake or river?"
  - "never catch much anyway"
  - "quiet suits me"
  - "is that weird?"
  - "put the new starter in myself"
  - "engine coughed. good sign"
  - "keep the original paint?"
  - "seat has a spring poking out"
  - "busted knuckle"
  - "radio only gets one station"
  - "any music ideas?"
  - "neighbor lent me his jack"
  - "brakes next"
  - "where would you drive first?"
  - "uncle left a map in the glovebox"
  - "told my brother yes"
  - "got a short joke?"
  - "bolt already claimed the passenger side"
  - "tires held"
  - "might take that lead job"
  - "trucks need names?"
  - "garage is a wreck"
  - "kinda proud"
  - "what should i build after?"
  - "talking here aint so bad"
