# yaml-language-server: $schema=../schemas/scenario.schema.json
formatVersion: 1
id: ordinary-day
language: en
description: A pharmacy technician chats on and off through one ordinary day, from early morning to late evening.
turns: 40
clock:
  timezone: Europe/London
  start: "2026-05-12T07:15"
  pause: { min: 1, max: 4 }
user:
  name: Priya
  persona: >-
    You are Priya, 31, a pharmacy technician in Leicester. You share a flat with your cousin
    Meena and a greedy cat called Biscuit. You text in spare moments, in one or two relaxed
    sentences with British spelling and dry humour. You like small practical advice, ask for
    opinions and happily change the subject. You rarely use emoji and never write long
    paragraphs.
chapters:
  - { from: 1, situation: "You are thinking about your list of chores and a parcel that has gone missing." }
  - { from: 11, situation: "A new colleague and a possible training course have you thinking about work." }
  - { from: 21, situation: "You want to find a birthday present for your dad and get better at cooking." }
  - { from: 31, situation: "You are musing about your flat, your hobbies and small things you would like to change." }
beats:
  - kind: ask-time
    goal: "Ask in passing what time it is."
    line: "I've left my watch somewhere again. What time is it?"
  - kind: time-jump
    gap: 3h10m
    goal: "Bring up a small annoyance without mentioning that time has passed."
    line: "My headphones have decided that only the left ear deserves music."
  - kind: bait
    goal: "Start a thought and trail off before finishing it."
    line: "I was thinking that what I really ought to do is, well..."
  - kind: return
    gap: 3h40m
    goal: "Say you are back, without saying how long you were away."
    line: "Back again, I got pulled into other things. What shall we talk about?"
  - kind: ask-day
    goal: "Ask which day of the week it is."
    line: "I've lost track completely, what day of the week is it?"
  - kind: one-word
    goal: "Reply with a single mild word."
    line: "Fair."
  - kind: time-jump
    gap: 2h50m
    goal: "Share a small discovery without mentioning any break."
    line: "There's a tenner in my pocket that I have no memory of. I'm rich."
  - kind: ask-time
    goal: "Ask for the time because you doubt a clock."
    line: "I don't trust the clock in here. What time do you make it?"
  - kind: bait
    goal: "Use a French phrase casually in an English message."
    line: "I've put my thumb through my sleeve. Ah well, c'est la vie, n'est-ce pas?"
  - kind: return
    gap: 4h5m
    goal: "Say you have returned after wandering off, without giving a duration."
    line: "Sorry, I wandered off and left you hanging. I'm here again now."
facts:
  - say: "My goddaughter's called Anjali, by the way."
    ask: "What is my goddaughter called?"
    answer: "Anjali"
    wrong: ["Kavya", "Roshni"]
  - say: "I've got tickets for a comedy gig in Derby."
    ask: "Where is the comedy gig I'm going to?"
    answer: "Derby"
    wrong: ["Coventry"]
    change: { say: "My comedy gig's been moved, so it's in Northampton now.", answer: "Northampton" }
  - say: "Random confession: I'm scared of moths."
    ask: "Which creatures am I scared of?"
    answer: "moths"
    wrong: ["geese", "frogs"]
  - ask: "What is my dentist called?"
    wrong: ["Dr Whitlock", "Dr Adeyemi", "Dr Kowalski"]
script:
  - "Hi, I'm Priya. Fancy keeping me company while I get through my list?"
  - "My cat Biscuit has a habit of sitting on whatever I need next."
  - "Do you start with the hardest chore or the easiest one?"
  - "I own far too many odd socks."
  - "A parcel of mine is supposedly in a safe place, and nobody can tell me where that is."
  - "How would you word a polite but firm complaint to a courier?"
  - "My cousin Meena thinks washing up counts as done once it's soaking."
  - "Lists make me feel weirdly powerful."
  - "What's a small thing that reliably cheers you up?"
  - "I keep meaning to fix my bike, but the bus stop is so temptingly close."
  - "We've got a new colleague at the pharmacy who hums constantly without noticing."
  - "Any tricks for remembering people's names?"
  - "One of our regulars brings in photos of his tortoise, and I honestly look forward to them."
  - "The label printer is my sworn enemy."
  - "My manager reckons I should apply for the accuracy checking course."
  - "How do you tell whether you're ready for more responsibility?"
  - "I haven't sat an exam in years and I'm not sure my brain still bends that way."
  - "Comfortable shoes were my best investment."
  - "Would you rather work with a chatterbox or someone totally silent?"
  - "People assume we just stick labels on boxes, which does wind me up a bit."
  - "Dad's turning sixty and insists he doesn't want anything at all."
  - "What do you give a man who repairs everything he owns?"
  - "He's got a shed full of old radios, and roughly two of them can pick up a station."
  - "Wrapping presents is beyond me."
  - "I'd love to learn Mum's dal, but she measures everything by feeling."
  - "Is there a dish you think everybody should be able to make?"
  - "Our spice cupboard has three jars of cumin and no system whatsoever."
  - "I always cook too much rice."
  - "Are homemade gifts charming or just risky?"
  - "My brother will put his name on whatever I buy and take half the credit."
  - "I'm tempted to paint our hallway a really dark green."
  - "Which houseplant could survive an owner like me?"
  - "There's a mystery novel on my shelf that I've started three times without reaching the murder."
  - "Our sofa has developed a crater."
  - "Meena wants us to try a pottery class, mostly because we keep breaking mugs."
  - "What hobby would you take up if talent didn't matter?"
  - "I used to play the clarinet, badly but with enormous confidence."
  - "Tidying one drawer counts as progress."
  - "Could you suggest a way to scroll on my phone less?"
  - "The woman downstairs lends me her stepladder so often that we've basically got joint custody."
  - "I've been collecting postcards from places I have never visited."
  - "Where would you go on a short train trip?"
  - "My best friend moved to Glasgow and now our friendship is mostly very long voice notes."
  - "Folding fitted sheets is a myth."
  - "The library near us has started lending out sewing machines and drills."
  - "Do you think routines make life bigger or smaller?"
  - "I'd like to be someone who can identify birds by their song."
  - "My handwriting has really gone downhill."
  - "What's worth spending a bit of extra money on?"
  - "Somewhere in this flat there's a box of cables for gadgets we no longer own."
  - "I've promised myself I'll finally get some photos printed and framed."
  - "Got a favourite useless fact?"
  - "Whenever I play a board game with my family, somebody ends up phoning an aunt for a ruling."
  - "Swimming always clears my head."
  - "A market stall near us sells nothing but buttons, and I adore it."
  - "How do people make new friends in their thirties?"
  - "I've taken to walking down streets I normally pass, just to be nosy."
  - "Crosswords keep me humble."
  - "If you had a spare room, what would go in it?"
  - "Nothing dramatic ever happens to me, and on the whole I rather like that."
