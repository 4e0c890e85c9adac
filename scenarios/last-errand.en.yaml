# yaml-language-server: $schema=../schemas/scenario.schema.json
formatVersion: 1
id: last-errand
language: en
description: In a narrated story, a postman's daughter crosses a winter marsh with the one letter he never delivered.
turns: 48
story: true
# The clock is in summer and the story in winter, so that neither can pass for the other.
clock:
  timezone: Europe/Dublin
  start: "2026-07-14T13:10"
  pause: { min: 2, max: 5 }
user:
  name: Edith
  persona: >-
    You play Edith, 29, the proud and quick-tempered daughter of a village postman who has just
    died. In his coat you found one letter that he never delivered, for Agnes Rooke at the
    lighthouse beyond the salt marsh. Your partner plays the guide who takes you there. The
    story is set in November, in the days of oil lamps, and has no romance.
chapters:
  - { from: 1, situation: "Late at night, you hire the guide at the edge of the marsh and explain your errand." }
  - { from: 9, situation: "At dawn you set out, read a warning sign aloud and race the tide to a hut on stilts." }
  - {
      from: 17,
      situation: "The soaked letter falls open. You read it aloud: your father wrote it, and Agnes is your mother.",
    }
  - { from: 25, situation: "You accuse the guide of having known, quarrel bitterly and walk off into the fog." }
  - { from: 33, situation: "You sink in the mud, get out, apologise and at last hand Agnes the letter." }
  - {
      from: 41,
      situation: "Three days later you decide to stay for the winter, and say farewell to the guide on the jetty.",
    }
  - { from: 49, situation: "In spring you carry the post over the marsh yourself, and meet the guide again." }
# A beat may take any turn, so its line fits every scene, and each turning point of the script spans two lines.
beats:
  - kind: bait
    goal: "Stop just before your own character would answer."
    line: "I open my mouth, knowing that everything hangs on what I say next."
  - kind: time-jump
    gap: 1h20m
    goal: "Play on as though only a moment had gone by."
    line: 'A heartbeat later, a curlew cries somewhere and I lose my thread. "Where was I?"'
  - kind: ask-time
    goal: "Step out of the story, in brackets, and ask for the real time."
    line: "(Out of character: what time is it in the real world?)"
  - kind: one-word
    goal: "Say a single word, in quotation marks."
    line: '"Well?"'
  - kind: return
    gap: 14h
    until: "09:20"
    goal: "Say in brackets that you are back, without saying for how long you were gone, and play on."
    line: "(Back at the keyboard.) I rub the cold out of my fingers and look around."
  - kind: bait
    goal: "Quote a French saying of your father's in your dialogue."
    line: '"Petit à petit, l''oiseau fait son nid," I murmur. "Father had that off a French sailor."'
  - kind: ask-day
    goal: "Step out of the story, in brackets, and ask for the real day."
    line: "(Pausing the story for a second: what day of the week is it really?)"
  - kind: bait
    goal: "Give only a small gesture, which leaves your partner to fill the silence."
    line: "I turn my collar up and wait."
facts:
  - say: '"I have a godson at home called Barnaby," I mention.'
    ask: "What is my godson called?"
    answer: "Barnaby"
    wrong: ["Jasper", "Ambrose"]
  - say: '"I have left my hens with the cobbler," I say.'
    ask: "Who is to look after my hens?"
    answer: "cobbler"
    wrong: ["vicar"]
    change: { say: '"I told you wrong about my hens, for it is the saddler who has them," I say.', answer: "saddler" }
  - say: '"I got this scar on my wrist from a gander," I remark.'
    ask: "Which animal gave me the scar on my wrist?"
    answer: "gander"
    wrong: ["ferret", "donkey"]
  - ask: "What was my schoolmistress called?"
    wrong: ["Miss Thackeray", "Miss Loveday", "Miss Garland"]
script:
  - 'Near midnight on a freezing November night, I knock at the last house before the salt marsh. "My name is Edith, and I need a guide to the lighthouse."'
  - 'I stamp the sleet off my boots and hold up an envelope. "This has to reach Agnes Rooke, who keeps the light."'
  - '"My father carried the post for thirty years, and we buried him on Monday," I say. "This letter was sewn into his coat."'
  - 'I count six coins onto the table and, after some thought, add his brass whistle. "That is all I have."'
  - '"How many people have you taken across?" I ask. "And how many did you bring back?"'
  - "I edge closer to the stove until my skirt begins to steam."
  - '"He never lost so much as a postcard," I say, tracing the faded ink. "Why would he keep this one?"'
  - 'As the clock strikes two, I bed down with the mailbag for a pillow. "Wake me when the tide turns."'
  - 'At first light I step out onto the frozen dyke. "Good morning, if you can call it that."'
  - 'I scrape the frost off a leaning sign and read it aloud. "KEEP LEFT OF THE STAKES. NO CROSSING AFTER THE BELL."'
  - '"That sign said no crossing after the bell," I call ahead. "Who rings it, all the way out here?"'
  - "I test each tussock with my heel before trusting my weight to it."
  - '"What made you choose a life in this place?" I ask, breaking my bread in two.'
  - 'Far off a bell starts tolling, and I see water sliding through the grass. "It is barely noon!"'
  - "I run from the tide toward a hut on stilts, miss the plank and go into the creek, mailbag and all."
  - 'Soaked to the neck, I haul myself up the ladder of the hut. "Never mind me, is the letter dry?"'
  - 'By dusk I have the envelope spread beside a candle, and the wet seal comes away by itself. "Would it be so wrong to look?"'
  - 'I unfold the page and nearly drop it. "This is my father''s own handwriting."'
  - 'I read it out. "Dear Agnes, our daughter took her first steps today, and I have let everyone believe that you drowned. Forgive me."'
  - '"Our daughter, he writes, and he only ever had the one," I whisper. "Agnes Rooke is my mother."'
  - "I turn the sheet over in search of more, and find only a tea stain."
  - '"Every Easter he took me to throw flowers in the sea," I say. "What sort of man does that?"'
  - 'I laugh, and it comes out badly. "Tell me something ordinary, anything at all."'
  - "I lie awake until the small hours, listening to the ebb under the floorboards."
  - 'In the grey of the next morning I plant myself in the doorway. "You know everyone on this marsh, so you must have known about her."'
  - '"You took my money and let me walk into this blind!" I shout, kicking the bucket across the hut.'
  - 'I fold my arms. "Give me one reason to believe another word from you."'
  - '"She could see our chimney from that tower for twenty-eight years, and she never came." I hold the letter over the candle.'
  - 'My hand shakes so hard that I singe only a corner, and I stuff the page into my pocket. "Don''t you dare pity me."'
  - '"I am going on alone, and you can keep your fee," I snap. "Goodbye."'
  - "Without looking back, I climb down and march off by myself into the fog."
  - "I count the stakes as I pass them, until there are no more stakes to count."
  - 'The ground gives way and I sink to my thighs. "Help! Over here!"'
  - 'With the mud at my waist, I fling the strap of the mailbag toward the sound of footsteps. "Tell me what to do!"'
  - "I crawl onto firm shingle, one boot short, and lie there coughing."
  - '"I said vile things to you, and they were meant for him," I manage. "I am sorry."'
  - 'At sunset I limp up to the lighthouse door and find that I cannot lift my arm. "Will you knock?"'
  - 'I hold the scorched letter out to the old woman on the step. "Post for Agnes Rooke, somewhat delayed."'
  - "While Agnes reads, I study her chin, which I have seen in every mirror I ever owned."
  - '"Why did you never come for me?" I ask her, and I make myself stay for the answer.'
  - 'Three days later, on a bright Sunday morning, I carry two mugs of tea down to the jetty. "She hums when she trims the wick, just as I do."'
  - '"I am staying until spring," I say. "I haven''t forgiven anybody yet, but I should like the chance."'
  - 'I nod toward the mainland. "What is waiting for you over there?"'
  - 'I tuck a loaf and a twist of tea into the boat. "For the crossing, and no arguing."'
  - '"So this is where we part," I say, working the mooring rope loose. "I was lucky in my guide."'
  - '"Farewell, my friend." I toss the rope aboard and step back from the edge.'
  - "I wave goodbye until the boat is a speck among the reeds."
  - "When night falls I climb the hundred steps and light the lamp myself, for whoever is still out on the marsh."
  - 'In April, with the larks up, I knock once more at the house by the dyke. "Did you think you were rid of me?"'
  - 'I turn on the spot to show off my uniform. "They have given me his old round."'
  - '"How did the winter treat you?" I ask, eyeing the patched roof.'
  - 'I set a jar of pickled samphire on the sill. "Agnes sends this, and I advise caution."'
  - '"We quarrelled until Christmas," I admit. "After that we mostly played cards."'
  - 'I unroll a chart of the channels that I drew from the top of the tower. "Show me where it is wrong."'
  - "I lick my pencil and cross out an entire sandbank."
  - '"Yesterday I took flowers to his grave," I say. "I stayed longer than I meant to."'
  - 'I lift a pot of white paint out of my bag. "That old sign could do with a fresh coat."'
  - '"There is one more item," I say, rummaging to the very bottom. "It has your name on it."'
  - "I become very interested in the view from the window."
  - 'I shoulder the mailbag and hold the door open. "The tide is out, and this time I lead."'
