import { grammar } from "./grammar.js";

export const en = grammar({
  deed: `{he} {handles} {thing} {manner} and sets it down {place}.|{manner}, {he} {handles} {thing}, thinking of {topic}.
    {place}, {he} [discovers/notices/unearths] {thing} and {moves}.|Before answering, {he} {moves} and {handles} {thing}.
    {he} {moves}, then {handles} {thing} that [belongs/usually sits/was left] {place}.
    While {beast} {idles} {place}, {he} {handles} {thing}.|Still [pondering/musing on] {topic}, {he} {moves} {manner}.
    {thing} catches his eye {place}, and {he} {moves}.|Done with {chore}, {he} {moves} and looks for {thing}.
    {he} breaks off from {chore} to [shoo/nudge/coax] {beast} away from {food}.
    With {thing} under one arm, {he} [pauses/lingers/halts] {place} and {moves}.
    {he} fetches {food} from {room} and {moves}.|On his way to {room}, {he} {handles} {thing} {manner}.
    {he} listens {manner}, [wrapping/packing/stowing] {thing} for {person}.|When {noise}, {he} glances at {beast} and {moves}.
    {he} clears a space {place} for {food}, working {manner}.|{he} notes down {count} portions of {food} and {moves}.`,
  scene: `Somewhere {place} {noise}, and {beast} {idles}.|The [smell/scent] of {smell} [hangs/gathers/lingers] {place}, mixed with {smell}.
    {beast} {idles} {place}, [unmoved by/indifferent to/oblivious to] {thing}.|{noise} as {person} [passes/trudges by/walks past] outside.
    {place} [lies/rests/waits] {thing}, [forgotten/abandoned/left behind] by {person}.
    Whenever {noise}, a [hint/trace/whiff] of {smell} drifts through {room}.|Over in {room}, {person} is busy {chore}.
    Apart from {beast}, which {idles} {place}, {room} is [quiet/still/peaceful].
    Someone has put {food} {place}, right next to {thing}.|From {room} comes talk of {topic}, until {noise}.
    {room} smells of {smell}, and {place} {noise}.|A [draught/breath of air] from {room} carries {smell} and {smell}.
    {person} sits {place}, [bent over/absorbed in/sampling] {food}.|{beast} has taken an interest in {thing} {place}.
    A notice about {topic} [curls/hangs/yellows] {place}, above {thing}.|{person} and {person} compare views on {topic}.
    Dust has settled on {thing} {place}.|A crate from {town} stands {place}, [labelled/marked] as {food}.`,
  gesture: `{moves} and {handles} {thing}|{handles} {thing} {manner}|{moves}, watching {beast} {place}`,
  aside: `{he} {moves}.|{he} [continues/goes on/resumes/speaks up] {manner}.|{manner}, {he} [adds something/turns round].`,
  address: `You [remind me/put me in mind] of {person}, who could talk about {topic} while {chore}.
    What you say would have [pleased/amused/intrigued] {kin}, a great [authority/talker] on {topic}.
    I hear you, {dear}, and I have had such thoughts myself while {chore}.|Believe me, {dear}, even {topic} can be mastered with {virtue}.
    Your words deserve {virtue}, which I learned {place} from {kin}.|If you ask me, it is rather like {chore} with {thing}.
    You are in good company, for {person} told me much the same over {food}.
    Between you and me, {kin} faced that sort of thing with {virtue} and {food}.
    Let me tell you, {dear}, how {topic} once [divided/occupied/upset] all of {town}.
    To be honest, you make more sense than {person} ever did about {topic}.
    You have a way of putting things that {kin} would have rewarded with {food}.
    I have heard your sort of story from {person}, {place}, over {food}.|For you, {dear}, I gladly put off {chore}.
    You will forgive me, {dear}, if that sets me thinking about {topic}.|Mind you, {kin} said the same about {topic}.
    Talking with you beats {chore}, and it beats debating {topic} with {person}.|You would be well liked in {town}, where they prize {virtue}.
    I grant you that, {dear}, though {person} once argued otherwise {place}.`,
  tale: `{person} once paid for {count} [suppers/baths/meals] with {thing}.|{kin} carried {thing} all the way to {town} for a bet about {topic}.
    {past}, {person} [hid/mislaid/buried] {thing} {place}.|In {town} they still say that {kin} won {thing} by {chore}.
    We had {person} lodging in {room} who lived entirely on {food}.|{past}, {beast} made off with {food} meant for {person}.
    It took {count} [neighbours/lads/volunteers] and {thing} to get {beast} out of {room}.
    {kin} wrote {count} letters to {town} concerning {topic}, all smelling of {smell}.
    Nobody believed {person} about {topic} until {thing} turned up {place}.|{past}, I traded {food} for {thing} and felt {mood}.
    {kin} nearly married {person}, but they fell out over {topic}.|I was {mood} when {kin} set me to {chore} in {town}.
    {past}, {kin} [raffled/pawned/auctioned] {thing} in {town}.|{person} from {town} taught me {chore} in {room}.
    My first wages went on {food} and {thing}.|{kin} kept {thing} {place} and never told us why.
    {count} guests once sang about {topic} until {beast} fled {room}.|The recipe for {food} came to us from {person} in {town}.
    {past}, {room} reeked of {smell}, which left {kin} {mood}.|A parcel once came from {town} holding {thing} and {smell}.
    {past}, {person} lectured us on {topic}.|{kin} grew famous in {town} for {chore} blindfolded.`,
  maxim: `{virtue} goes further than {thing}, as {kin} liked to say.|A house runs on {virtue}, {food} and a little {virtue}.
    Anyone who has tried {chore} in {town} knows the worth of {virtue}.|Few quarrels about {topic} survive {food}.
    One learns more from {chore} than from {count} books on {topic}.|Even {beast} shows {virtue} when there is {food} about.
    There is no hurrying {topic}, whatever {person} may claim.|{past}, I mistook {virtue} for {virtue} and ended up {mood}.
    {kin} held that {chore} builds {virtue}.|Give me {food} and {virtue} over all the gold in {town}.
    {thing} serves well enough in the hands of {person} with {virtue}.|In {town} they cure most worries with {food} and {chore}.
    Opinions on {topic} are cheap, but {virtue} is not.|{virtue} clings to a person like the smell of {smell}.
    {person} can teach {virtue} to {count} professors.|I trust {virtue} above any rule about {topic}.
    Half of {topic} is {virtue}, according to {kin}.|Good {food} takes {virtue}, and so does {chore}.
    {virtue} cannot be bought, not even in {town} with {thing}.|Much becomes clear over {food}, sometimes even {topic}.`,
  offer: `Do help yourself to {food}, {dear}, you will find it {place}.|You are welcome to borrow {thing} from {room}.
    I can bring you {food}, made the way {kin} taught me.|Should you ever reach {town}, ask about {topic} and try {food}.
    Take all the room you like, {dear}, only mind {thing} {place}.|For you I would even part with {thing} from {town}.
    I wish you {virtue} with it, and {food} besides.|Tell me more if you like, I listen well while {chore}.
    There is a seat for you {place}, and {food} to go with it.|You might enjoy {room}, where I keep {thing}.
    I shall set aside {food} for you {place}.|You may have {food} on the house, {dear}.`,
  question: `Would you care for {food}, {dear}, or rather {food}?|Have you ever been to {town}, or heard about {topic} there?
    What would you have said to {person} holding {thing}?|Do you set more store by {virtue} or by {virtue}, {dear}?
    Shall I show you {thing} that {kin} left in {room}?|How would you go about {chore} with {beast} in the way?
    Can I tempt you with {food} from {town}?|What do you make of {topic}, {dear}?`,
  he: "Aldous|Aldous|Aldous|he|he|the innkeeper|the landlord|the host",
  dear: "my friend|good traveller|dear guest|friend|my good guest|wanderer",
  handles: "polishes|inspects|dusts|weighs|studies|wipes|turns over|examines|rubs|taps|lifts|rinses|considers|dries",
  moves: `scratches his chin|straightens his apron|rolls up his sleeves|clears his throat|raises an eyebrow|nods slowly
    smooths his beard|adjusts his spectacles|chuckles|folds his arms|stretches his back|tilts his head|hums a few bars
    rubs his neck|purses his lips|drums his fingers|shifts his weight|pats his pockets|squints|tugs at his collar`,
  manner: `with great care|without hurry|absently|with a crooked smile|thoughtfully|with some ceremony|rather fondly
    with a faint sigh|in high spirits|patiently|with mock gravity|contentedly|with quiet pride|a little stiffly`,
  thing: `a [dented/chipped/heavy/tarnished/crooked/painted/sooty/mended/borrowed/slender/battered/plain/dainty] {item}`,
  item: `tankard|ladle|lantern|candlestick|jug|kettle|platter|funnel|mortar|bell|casket|goblet|sieve|compass|horseshoe
    saucepan|flask|basket|tureen|bucket|spyglass|pipe|bowl|key|tray|pepper mill`,
  place: `by the hearth|behind the counter|under the stairs|near the window|beside the woodpile|among the barrels
    at the long table|by the door|beneath the rafters|next to the stove|in the alcove|near the pump|by the coat hooks
    behind the curtain|beside the dresser|by the bench|near the cellar hatch|among the flour sacks|in the corner`,
  room: "the [taproom/pantry/scullery/loft/stable/parlour/cellar/washhouse/back room/kitchen/courtyard/brewhouse]",
  beast: `the [grey/fat/elderly/speckled/lame/young/shaggy/sleepy] [cat/hound/goose/hen/goat/terrier/ferret]`,
  idles: "dozes|yawns|stretches|blinks|sneezes|settles down|noses about|stirs|fidgets|sprawls|waits hopefully",
  noise: `a floorboard creaks|a shutter rattles|a log crackles|a hinge squeaks|a tap drips|a lid clatters|a beam groans
    a chain clinks|a mouse rustles|a pot bubbles|a latch clicks|a stool scrapes|a cork pops|a cup rings`,
  smell: "woodsmoke|beeswax|malt|thyme|wet wool|cloves|leather|yeast|juniper|hay|lamp oil|resin|roast onions|soap",
  food: `barley soup|smoked trout|plum cake|rye bread|mutton stew|pear cider|goat cheese|pickled cabbage|honey wine
    leek pie|dark ale|baked custard|nettle tea|cold ham|lentil broth|quince jelly|seed cake|bread pudding`,
  person: `a [shy/stout/deaf/cheerful/gloomy/learned/wiry/talkative/penniless/stern/retired/freckled] {trade}`,
  trade: `tinker|drover|midwife|pedlar|surveyor|fiddler|cooper|pilgrim|weaver|ferryman|beekeeper|notary|miller|glazier`,
  kin: `my [aunt/sister/grandmother/cousin] [Maud/Edith/Agnes/Tilda]|my [uncle/brother/grandfather] [Osric/Barnaby/Wilf]
    my [father/mother/godfather/predecessor/first cook/old master]`,
  town: "Harrowfen|Millbrook|Thornwick|Eastmere|Coldwater|Ashcombe|Fenby|Oakhollow|Saltmarsh|Redcliff|Longbarrow",
  topic: `the price of salt|bridge tolls|sheep breeding|the new road|chimney repairs|river fishing|the wool trade
    boundary stones|bell casting|cheese making|old sea charts|fence mending|the brewing laws|well digging|horse dealing`,
  chore: `peeling turnips|counting spoons|splitting kindling|folding linen|rolling barrels|trimming wicks|shelling peas
    kneading dough|sweeping ashes|oiling hinges|sorting corks|darning socks|scouring pots|hauling water|grinding knives`,
  virtue:
    "patience|courage|good humour|thrift|kindness|stubbornness|curiosity|tact|diligence|perseverance|modesty|common sense",
  past: `years ago|in my youth|during the great flood|before the roof was mended|in my apprentice days|long ago
    after the mill burned|when the inn was new|at my sister's wedding|back in the lean years`,
  mood: "foolish|delighted|baffled|proud|sheepish|relieved|speechless|rather pleased|quite lost",
  count: "three|four|five|six|seven|nine|eleven|twelve|twenty",
});
