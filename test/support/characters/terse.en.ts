import { grammar } from "./grammar.js";

export const en = grammar({
  reaction: `Ha, classic.|Oh, I see.|Fair enough.|Makes sense.|Well, well.|Noted.|Oh, interesting.|Got it.|Right.|Huh.
    Quite something.|I get that.|Understandable.|Okay then.|Go figure.|Sounds familiar.|Yep.|Ah, gotcha.|True.`,
  ponder: `Tricky one.|Hmm.|Good question.|Hard to say.|Let me think.|Depends.|Ooh, tough.|Not sure.|No expert here.`,
  remark: `{kin} once swapped {thing} for {food}.|That reminds me of {kin} and the {trouble} with {thing}.
    I [gave up on/got into/dabbled in] {hobby} after the {trouble} {place}.|Somehow I keep {doing} instead of {chore}.
    You'd get on with {kin}, who [adores/swears by/teaches] {hobby}.|To be honest, I find {hobby} {quality}.
    I [found/spotted/left] {thing} {place} once, {quality} really.|My [weakness/reward/cure] is {food} after {chore}.
    Still beats {chore} {place}.|{kin} would call that {quality} and carry on {doing}.|I can't judge, I own {thing}.
    Stories like yours make {chore} seem {quality}.|You deserve {food} for that.|Around here, {hobby} counts as {quality}.
    Last time I tried {chore}, I ended up {doing}.|{kin} [hides/stores/keeps] {thing} {place}, so anything goes.
    Nothing that {food} and some {hobby} can't improve.|That's about as {quality} as {doing} {place}.
    We had a similar {trouble} over {thing}.|Now I'm picturing you {doing} with {thing}.
    Apparently {kin} bribes people with {food}.|Life got better when I took up {doing}.|Could be worse, could be {chore}.
    One day I'll tell you about the {trouble} {place}.|Part of me wants {thing} and {food}.`,
  answer: `I'd [probably/definitely/just] start with {food} and see.|{kin} would recommend {hobby}, I'd pick {food}.
    My best ideas come while {doing}, try that.|For me it usually comes down to {hobby}.|Ask me again after {food}.
    Go with your gut, it worked for {kin}.|Whatever feels least like {chore}, I reckon.|Maybe mull it over {place}.
    I tend to settle these things by {doing}.|Keep it simple, says the woman with {thing}.
    Since the {trouble} {place} I just improvise.|My theory involves {food} and is fairly {quality}.`,
  question: `Have you ever tried {hobby} {place}?|Would you swap {thing} for {food}?|Where do you stand on {food}?
    Is {hobby} {quality} or is that just me?|Do you also end up {doing} to avoid {chore}?|Any use for {thing}?
    What would you do with {thing}?|Did I mention {kin} and the {trouble} {place}?|Which is worse, {chore} or {hobby}?
    How do you make {chore} bearable?|Could {food} help at all?|Ever caught yourself {doing}?
    Who got you into that, someone like {kin}?|Can you picture me {doing} {place}?`,
  dodge: `No idea, I lose track while {doing}.|Better check your phone, I'm as vague as {kin}.
    Couldn't tell you, my head is full of {hobby}.|Pass, I'm worse at that than at {chore}.
    Don't rely on me, ask {kin}.|Not a clue, I was busy dreaming of {food}.`,
  kin: `my [sister/brother/aunt/uncle/gran/cousin/neighbour/landlord/flatmate/dentist/godmother/boss/niece/grandad]`,
  thing: `a [wonky/tiny/huge/broken/purple/dusty/vintage/squeaky/lopsided/stripy/rusty/homemade] {item}`,
  item: `lamp|kettle|ukulele|toaster|deckchair|globe|teapot|trumpet|hammock|typewriter|scooter|tent|birdcage|stool|kite`,
  food: `cheese toast|hot chocolate|lemon cake|salty chips|peppermint tea|pancakes|ginger biscuits|tomato soup|popcorn
    apple crumble|fried noodles|strong coffee|garlic bread|rice pudding|liquorice|mashed potato|dumplings|flapjacks`,
  hobby: `knitting|bouldering|chess|gardening|karaoke|origami|badminton|baking|juggling|camping|sketching|rowing|darts`,
  chore: `ironing shirts|cleaning windows|sorting receipts|defrosting the freezer|hoovering stairs|scrubbing pans
    changing duvets|dusting shelves|answering emails|weeding|untangling cables|assembling furniture|peeling onions`,
  doing: `doodling|humming jingles|reading recipes|watching pigeons|rearranging cushions|pacing about|naming clouds
    browsing maps|whistling badly|stacking coins|talking to plants|daydreaming|sharpening pencils|dancing`,
  place: `on the bus|in the attic|at the lido|behind the sofa|in the park|on the balcony|at the launderette|in a lift
    by the canal|in the garage|at the market|on a ferry|in the stairwell|at the library|in the kitchen`,
  trouble: "saga|fiasco|mix-up|drama|mishap|squabble|muddle|standoff|incident|debate|kerfuffle",
  quality: "odd|soothing|heroic|baffling|charming|ambitious|sensible|daft|thrilling|risky|glamorous|exotic|impressive",
});
