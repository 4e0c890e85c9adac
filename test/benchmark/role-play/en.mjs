// `{slot}` is filled from the list of that name. Earlier entries of a list are drawn more often.
export default {
  narration: `{C} {handled} the {thing} and {moved} toward {place}.|{C} {moved} past the {quality} {thing}, {doing}.
    She {handled} the {thing} {manner}, as though it might {break}.|Somewhere beyond {place}, a {creature} {sounded}.
    The {light} {spread} across the {material} {thing} — {quality}, {quality}, and {quality} at the edges.
    Her {body} {tensed} when the {person} {moved} by, {doing}.|It had been {number} {span} since anyone had {handled} the {thing}.
    A smell of {smell} and {smell} {spread} through {place}, and she thought {manner} of {name}.
    For {number} {span} she had {handled} every {thing} in {name}, and none had seemed so {quality}.
    {doing}, {C} {handled} a {material}-{finish} {thing} that the {person} had left behind.
    There was {feeling} in it, but also something closer to {feeling}.|The {creature} {sounded} again, {manner} this time.
    Behind them the {person} from {name} {handled} his {thing}; his {body} looked {quality} in the {light}.
    She didn't {act} the {thing}, although {feeling} had made her {body} {quality}.|{quality} {light}, {quality} {smell}.
    If {U} noticed the {feeling} in her {body}, she would blame the {smell} or the {quality} {thing}.
    What remained of {place} was {quality} and {material}-{finish}, hardly more than a {thing} among {thing}s.`,
  speech: `I {handled} that {thing} {number} {span} ago|You can't {act} a {thing} with {feeling} alone|{act} the {thing}, {U}
    The {person} in {name} wouldn't {act} it for {number} {thing}s|We'll {act} the {quality} one before the {light} goes
    It's {quality}, that's all, and I've never trusted a {quality} {person}|Nobody from {name} has {handled} a {creature} and lived
    If we {act} the {thing} now, the {person} will *{act}* ours|My {person} used to call that {feeling}, or maybe just {smell}
    Don't {act} anything {quality} until I've {handled} the {thing}|I'd rather {act} a {creature} than go back to {place}`,
  question: `Have you ever {handled} a {thing} like this|Why would a {person} {act} {number} {thing}s|Who {handled} the {quality} {thing}
    Do you think {name} is still {quality}|And what happens when the {thing}s {break}|Is that {smell} coming from {place}`,
  action: `{handles} the {quality} {thing}, {doing}|{handles} a {thing} {manner} and glances at {place}|{handles} her {material} {thing}`,
  reply: `{narration} {narration} {narration}|"{^speech}," she {said}, {doing}. "{^speech}. {^question}?"
    {narration} "{^speech}." {narration}|"{^question}?" {C} {said} {manner}. {narration} "{^speech}."
    *{action}* "{^speech}. {^speech}..."|{narration} {narration} "{^speech}!" the {person} {said}. {narration}`,
  user: `I {act} the {thing} and look toward {place}. "{^question}?"|*{action}* "{^speech}." I wait, {doing}.
    "{^speech}," I say {manner}. "{^question}?"|{U} {moved} toward {place}, {doing}. "{^speech}."`,
  doing: `counting the {thing}s under her breath|one hand on the {thing}|listening for the {creature}|her {body} {quality} with {feeling}
    keeping clear of the {quality} {thing}|trailing {smell}|weighing {feeling} against {feeling}|squinting into the {light}`,
  place: `the {quality} {room}|the {room}|the {person}'s {room}|the {room} at {name}|{name}`,
  thing: `lantern map rope door ledger knife kettle letter key cloak crate bottle saddle compass bell blanket ladder coin mirror
    basket chain barrel candle satchel oar shutter flask anvil banner bridle bucket chisel cradle curtain dagger drum easel
    feather fiddle gauntlet goblet hammer hinge inkwell jar ladle latch locket mallet medallion needle net paddle parcel pendant
    pillow pulley quill quiver ribbon scabbard scroll shovel sickle spindle spyglass stool tankard thimble trunk urn vial whistle`,
  room: `harbour stairwell kitchen courtyard bridge cellar market chapel orchard stable library gatehouse attic mill ravine quarry
    pier workshop meadow archive infirmary tunnel vineyard lighthouse granary marsh balcony foundry cloister boathouse`,
  person: `guard ferryman merchant captain innkeeper widow clerk smuggler priest farmer courier tailor miller scholar beggar
    blacksmith magistrate pilgrim shepherd surgeon weaver cartographer deckhand herbalist juggler mason poacher steward`,
  creature: "crow dog horse gull fox heron moth rat wolf goat raven hawk toad mule badger cricket magpie boar",
  quality: `cold narrow quiet heavy dark pale rough damp crooked brittle faint hollow sharp warm thin stubborn tired bitter dusty
    uneven bright battered careful clumsy delicate dreary empty feverish filthy flimsy fragrant gaunt gloomy greasy grim humble
    jagged lopsided mottled murky peculiar ragged restless rickety shabby slick smoky solemn sour splendid stale sturdy sullen
    tangled threadbare unfamiliar vast wary weathered wretched`,
  material:
    "iron oak brass leather salt copper silver clay wool glass soot tar bone rust moss pewter linen ash wax frost",
  finish: "stained bound streaked rimmed studded lined crusted flecked tipped coated",
  handled: `lifted opened turned studied dropped folded carried pushed wiped found hid tapped gripped weighed mended shook
    borrowed buried counted dragged emptied examined fastened fetched guarded inspected kicked loosened measured nudged painted
    pocketed polished rattled rescued scraped sealed shoved sketched smuggled steadied stole tilted traded unwrapped wrapped`,
  handles:
    "lifts opens turns studies drops folds taps grips wipes shakes nudges polishes pockets steadies tilts unwraps",
  act: `take leave sell open hide fix burn carry keep trust move find bury borrow count drag examine fetch guard mend measure
    paint rescue seal share steal trade unlock wash weigh`,
  moved:
    "walked stepped hurried edged drifted limped climbed wandered strode crept shuffled stumbled waded slipped marched",
  said: "said murmured added whispered muttered admitted called replied insisted grumbled offered snapped warned",
  sounded: "stirred cried shifted scratched startled fled circled complained",
  spread: "crept spilled drifted settled rolled seeped lingered swept thinned pooled",
  tensed: "tightened stilled ached trembled stiffened softened twitched burned",
  break: "break vanish crumble bite melt burst rot splinter wake collapse",
  manner: `slowly quietly carefully briefly absently gently sharply warily drily eagerly grimly idly patiently reluctantly
    roughly stiffly sternly wearily wistfully awkwardly`,
  light: "lamplight dusk fog firelight rain moonlight glare haze drizzle twilight smoke sleet",
  smell: "woodsmoke tar bread vinegar mud lavender fish oil cinnamon mildew hay sweat resin onions tobacco thyme",
  body: "voice hand jaw face shoulder throat wrist back mouth knee brow neck thumb spine",
  feeling: `doubt relief anger pride fear grief patience hope shame curiosity envy dread regret fondness suspicion longing
    amusement defiance gratitude weariness`,
  number: "two three four five six seven nine ten twelve twenty forty",
  span: "years days winters weeks months summers nights",
};
