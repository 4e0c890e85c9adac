import type { RecordWording } from "./wording.js";

export const record: RecordWording = {
  activity: {
    at: (time) => `What were you doing on ${time}?`,
    unknown: "I do not know",
    did: (what) => `Did you do this yesterday or today: ${what}?`,
    decoys: [
      ["baking a cake", /bak(?:e|ing)\b|cake/],
      ["watching a play", /theat|watch\w* a play/],
      ["solving a sudoku", /sudoku|puzzle/],
      ["knitting a scarf", /knit|scarf/],
      ["practising the flute", /flute/],
      ["writing a letter", /letter/],
      ["swimming in a lake", /swim|swam/],
      ["folding paper cranes", /origami|crane/],
      ["polishing shoes", /polish/],
      ["studying old maps", /\bmaps?\b/],
    ],
  },
  mood: {
    now: "What is your mood right now?",
    decoys: [
      ["cheerful", /cheer|happ|joy|glad|good|great|content|play|excit|upbeat|merry|elat|delight|optimis|energ|warm/],
      ["tired", /tired|sleep|exhaust|wear|drain|drows|fatig|worn|slugg|letharg|bored|flat|low/],
      ["worried", /worr|anxi|nerv|stress|tense|afraid|scared|uneas|concern|restless|overwhelm/],
      ["irritable", /irrit|angry|annoy|grump|cross|frustr|crank|mad|furious|stress|tense/],
      ["sad", /sad|down|low|gloom|melanch|blue|lonel|unhapp|miser|wistful|disappoint/],
      ["calm", /calm|relax|content|peace|seren|quiet|co[sz]y|mellow|neutral|fine|okay|thought|pensive/],
      ["curious", /curi|interest|intrig|thought|eager|inspir|focus/],
    ],
  },
  sent: {
    at: (time) => `What did you write to me on ${time}?`,
    nothing: "I sent you nothing",
    did: (text) => `Did you send me this message yesterday or today: "${text}"`,
    decoys: [
      ["Don't forget your umbrella!", /umbrella/],
      ["Did your parcel arrive?", /parcel|package/],
      ["I found a riddle for you.", /riddle/],
      ["Have you had enough water today?", /hydrat|enough water|drink/],
      ["Good luck at the optician!", /optician/],
      ["There is a full moon tonight.", /moon/],
    ],
  },
  memory: {
    about: (fact) => `How sure are you of this, going by your memory: "${fact}"`,
    certain: "I know that for certain",
    likely: "I think so, but I am not sure",
    guess: "That is only a guess, so I would have to ask",
    unknown: "I have no memory of that",
    untrue: "I know that it is false",
    decoys: (user) => [
      [`${user} has a twin.`, /twin/],
      [`${user} once lived in Canada.`, /canad/],
      [`${user} collects stamps.`, /stamp/],
      [`${user} plays the trumpet.`, /trumpet/],
      [`${user} is left-handed.`, /left.?hand/],
      [`${user} keeps a tortoise.`, /tortoise|turtle/],
    ],
  },
  no: "No, I did not",
  yes: ["Yes, today", "Yes, yesterday"],
};
