import { groups, list } from "../../text/vocabulary.js";
import type { Words } from "../language.js";

const DISH =
  "(?:soup|pasta|curry|risotto|stew|lasagn[ae]|pizza|salad|pancakes|omelette|noodles|ramen|chili|stir fry|dumplings|tacos|sushi|burgers?|sandwich|meal|dinner|lunch|breakfast|supper|food|eggs)";
const MADE = "(?:ma[dk]e|making|prepar\\S+|prepp\\S+|whipp\\S+ up|thr[eo]w\\S* together|fix\\S*) (?:\\S+ ){0,4}?";
const PASTRY =
  "(?:bread|cakes?|cookies|muffins|scones|pie|brownies|loaf|loaves|sourdough|(?:cinnamon )?(?:rolls|buns)|biscuits|tart|croissants|cupcakes)";

export const words: Words = {
  activities: {
    exercise: "exercis\\S+|work(?:ed|ing)? out|workouts?|training|trained|sports?|cardio|sweat\\S*|fitness",
    running: "ran|run|running|jog\\S*|\\d+k|marathon|sprints?|pavement|treadmill",
    swimming: "sw[aiu]m|swimming|pool|lido|(?:a|quick) dip|lengths",
    cycling: "cycl(?:e|ed|ing)|bik(?:e|ed|ing)|bicycle|pedall?\\S*",
    climbing: "climb\\S*|boulder\\S*",
    "ball game":
      "tennis|football|soccer|basketball|volleyball|badminton|squash|golf\\S*|bowling|hockey|rugby|cricket|frisbee|ping pong|padel",
    "winter sport": "ski|skiing|skied|snowboard\\S*|skat(?:e|ed|ing)|skateboard\\S*|sledd\\S+|rink",
    "water sport": "kayak\\S*|canoe\\S*|surf(?:ed|ing)|sail(?:ed|ing)|rowing|paddl\\S+|diving|snorkel\\S*|boat",
    riding: "horses?|horseback|stables?|pony",
    gym: "gym|weights|lifting|deadlifts?|squats|crossfit|spin class",
    "martial art": "boxing|kickboxing|karate|judo|fencing|archery",
    yoga: "yoga|pilates|stretch(?:ed|ing|es)(?! my legs)|meditat\\S+|(?:the|my) mat|sun salutations",
    dancing: "danc\\S+|salsa|ballet|tango|zumba",
    walking: "walk\\S*|stroll\\S*|hik(?:e|ed|ing)|wander\\S*|rambl\\S+|trail|trek\\S*|stretch\\S* my legs",
    fishing: "fishing|angling|camping|birdwatching|stargazing|picnic\\S*",
    outdoors: "park|outside|outdoors|woods|forest|fresh air|river|lake|hills|mountains?|canal",
    beach: "beach|seaside|sea|coast|shore",
    gardening:
      "garden\\S*|weed(?:s|ed|ing)|plant(?:s|ed|ing)|repott\\S+|prun\\S+|mow\\S*|allotment|seedlings|flower ?beds?|watered|watering|soil|greenhouse",
    cooking: `cook(?:ed|ing)?|${MADE}${DISH}|bak\\S+ (?:\\S+ ){0,2}${DISH}|oven|stove|roast(?:ed|ing)|fried|frying|simmer\\S*|chopp\\S+|grill\\S+|barbecue|recipe`,
    baking: `bak(?:e|ed|ing)|${MADE}${PASTRY}|dough|knead\\S*|oven`,
    kitchen: "kitchen",
    eating: `ate|eat|eaten|eating|brunch|(?<!(?:after|before|since|until|around|at) )${DISH}|${PASTRY}|takeaway|ice cream`,
    drinking: "coffee|tea|latte|cappuccino|espresso|cocoa|wine|beer|snack\\S*",
    restaurant: "restaurant|caf[eé]|diner|bistro|coffee shop|pub|bar|pizzeria",
    art: "art|artwork|creative|craft\\S*|studio|workshop",
    painting:
      "paint\\S*|canvas|easel|watercolou?rs?|acrylics?|brush(?:es)?|sketch\\S*|dr[ae]w|drawn|drawing|doodl\\S+|portrait|illustrat\\S+",
    pottery: "pottery|ceramics?|clay|sculpt\\S+|glaz\\S+|kiln|(?:the|pottery) wheel",
    needlework: "knit\\S*|crochet\\S*|sew|sewed|sewing|embroider\\S*|yarn|scarf|quilt\\S*",
    repairing:
      "repair\\S*|fix(?:ed|ing)|mend\\S*|buil[dt]|building|assembl\\S+|put(?:ting)? (?:together|up)|hammer\\S+|woodwork\\S*|sand(?:ed|ing)|restor\\S+|renovat\\S+|tinker\\S*",
    photography: "photograph\\S*|camera|photo ?shoot|t(?:ook|aking) (?:\\S+ )?(?:photos|pictures)|darkroom",
    writing: "wrote|writing|written|journal\\S*|diary|poems?|manuscript|scribbl\\S+|draft\\S*|letters?",
    "making music":
      "piano|guitar|violin|cello|drums|ukulele|flute|saxophone|sang|singing|choir|rehears\\S+|band|jamm\\S+|scales|chords|compos(?:ed|ing)|karaoke|the keys",
    listening: "music|podcasts?|records|the radio|playlist|album|audiobook",
    reading: "read|reading|books?|novel|chapters?|pages|library|magazine|paperback|thriller|poetry",
    watching:
      "watch(?:ed|ing)? (?:\\S+ ){0,3}(?:show|game|match)|movies?|films?|series|tv|telly|netflix|episodes?|documentar\\S+|bing(?:e|ed|ing|eing)|sitcom|anime",
    gaming:
      "gaming|(?:video|board|card|computer) games?|play\\S* (?:\\S+ )?(?:games?|cards)|chess|console|zelda|minecraft|mario|playstation|poker",
    puzzle: "puzzles?|jigsaw|crosswords?|sudoku",
    sleeping: "nap|napp\\S+|doz(?:e|ed|ing)|asleep|snooz\\S+|siesta|slept|sleeping|sleep|nodded off|shut eye",
    resting:
      "rest(?:ed|ing)|relax(?:ed|ing)|chill(?:ed|ing)|loung\\S+|laz(?:y|ed|ing)|sofa|couch|bed|t(?:ook|aking) it easy",
    washing: "shower\\S*|bath",
    housework: "chores|housework|household",
    cleaning:
      "clean(?:ed|ing)?|tid(?:y|ied|ying)|vacuum\\S*|hoover\\S*|scrubb\\S+|mopp\\S+|dust(?:ed|ing)|declutter\\S*|dishes|swept|sweeping|(?:re)?organi[sz](?:ed|ing)|rearrang\\S+",
    laundry: "laundry|iron(?:ed|ing)|laundromat|the washing|(?:wash|fold)\\S* (?:\\S+ )?clothes",
    errands: "errands?|post office|bank|in town|into town|downtown|appointment",
    shopping:
      "shop|shops|shopp\\S+|groceries|grocery|supermarket|market|mall|store|bought|book(?:shop|store)|bakery|thrift\\S*|ikea|picked up",
    doctor: "doctors?|dentist|hospital|clinic|vet|physio\\S*|check up|checkup|optician|therapist",
    hairdresser: "hairdressers?|haircut|barber|salon|(?:hair|nails) (?:cut|done)",
    working:
      "work(?:ed|ing)?(?! (?:out|on|up)(?: |$))|office|shift|meetings?(?= |$)(?! (?:my|a|up|with \\S+$)(?: |$))|clients?|emails|desk|paperwork|deadline|customers|spreadsheets?|coding|translat(?:ed|ing)|taxes|teaching|taught",
    studying:
      "stud(?:y|ied|ying)|revis(?:ed|ing|ion)|lectures?|seminar|homework|exams?|flashcards|textbooks?|university|campus|cramm\\S+|hit(?:ting)? the books|thesis|library|vocabulary",
    volunteering: "volunteer\\S*|shelter|food bank|babysit\\S*|babysat",
    company:
      "visit(?:ed|ing)? (?:my|a|an|with)|met (?:up|my|a|an|with)|h[au]ng(?:ing)? out|ca(?:ught|tching) up with|(?:with|saw|seeing) (?:my|a|an|some) (?:\\S+ )?(?:friends?|sister|brother|mum|mom|mother|dad|father|parents|grand\\S+|neighbou?r|aunt|cousin)|with friends|at my \\S+ is",
    phoning: "phoned|(?:called|rang|calling) my|on the phone|phone call|video call|call with",
    cinema: "cinema|the movies|movie theat(?:er|re)|matinee",
    museum: "museum|galler(?:y|ies)|exhibit\\S*|planetarium|castle",
    concert: "concert|gig|festival|live music|open mic|jazz club",
    theatre: "theat(?:er|re)|opera|musical|a play|comedy (?:show|club)",
    party: "party|partying|clubbing|nightclub|wedding",
    zoo: "zoo|aquarium|farm",
    fair: "(?:amusement|theme) park|funfair|carnival|circus|stadium|escape room|skydiv\\S+|bungee|go kart\\S*",
    spa: "spa|sauna|massage",
    church: "church|mosque|temple|synagogue",
    travelling:
      "flew|flight|airport|(?:road|day) trip|drove|driving|on (?:the|a) (?:train|bus|plane|ferry)|took (?:the|a) (?:train|bus|ferry)|commut\\S+",
  },
  idioms: `r[au]n(?:ning)? (?:out of|into|late|low|behind|through|on|a bath|the numbers)|r[au]n(?:ning)?(?= (?:\\S+ )?errands?)|in the long run|work\\S*(?= in (?:the|my|her|his) garden)|(?:leave|left) the \\S+|walk\\S* (?:you|me) through|walked (?:right )?into
    |(?:read|reading|reread) (?:\\S+ )?(?:your|that|this|it|what you|too much|between)|(?:wrote|writing|written) (?:to )?(?:you|that|this|back)|draw\\S* a blank|drew a blank
    |(?:slept|sleep|sleeping) (?:\\S+ )?(?:well|badly|fine|great|okay|terribly|like a \\S+|on it|much|enough)|cook\\S* up|work\\S* (?:it|that|this|something) out|(?:swimming|drowning) in|climbing the walls|fishing for
    |r[au]n(?:ning)? (?:around|about|after|back and forth|to (?:answer|get|catch|the (?:door|phone)))|(?:learning|learn(?:ed|t)) about|work(?:ed|ing)? out (?:who|what|why|how|where|whether|if)|(?:walked|walking|cycled|biked|ran|drove|driving) (?:back )?(?:home|back|there|over|to work)
    |(?:sort|shelv|stack|pack|unpack|carri|mov|dust)\\S* (?:\\S+ ){0,3}books|(?:saw|seen|look\\S* at|admir\\S+|star\\S+ at) (?:\\S+ ){0,3}(?:paintings?|sculptures?|portraits?|ceramics)
    |(?:sold|selling|served|serving|delivered) (?:\\S+ ){0,4}(?:${PASTRY}|${DISH})|danc\\S+ around|food for thought|(?:before|until) (?:my|the) \\S+|art of|mind (?:\\S+ )?wander\\S*|(?:of )?your (?:\\S+ )?\\S+|picked up on|driving (?:you|me|myself)|bought (?:it|that)|building up|(?:happy|little) dance|painting a picture`,
  moods: {
    tired:
      "tired|exhausted|sleepy|drained|worn out|wiped(?: out)?|knackered|shattered|beat|weary|groggy|sluggish|fatigued|wrecked|dead on my feet|burnt out|burned out|lethargic|drowsy|spent$|(?:low on|no|out of|zero) energy|running on (?:empty|fumes)",
    rested:
      "energetic|energi[sz]ed|wide awake|(?:well )?rested|refreshed|(?:full of|bursting with|buzzing with|so much|tons of|loads of) (?:energy|beans)|fresh|lively|perky|bright eyed|alert|peppy|invigorated|recharged|raring to go|sprightly|bouncing off the walls",
    happy:
      "happy|happier|cheerful|cheery|joyful|upbeat|(?:good|great|fantastic|wonderful|brilliant|best|amazing|excellent|high) (?:mood|spirits)|great|fantastic|wonderful|amazing|brilliant|on top of the world|over the moon|elated|ecstatic|content(?:ed)?|chipper|cloud nine|playful|pleased|delighted|jolly|merry|joyous|buoyant|sunny|blissful|optimistic|hopeful|grateful|satisfied|radiant|marvell?ous|splendid|terrific|awesome",
    excited: "excited|giddy|buzzing$|thrilled|hyped|pumped|stoked|eager|enthusiastic|exhilarated|inspired|motivated",
    proud: "proud|triumphant|accomplished|confident",
    ashamed: "ashamed|embarrassed|guilty|humiliated|mortified|like a failure|worthless",
    sad: "sad|down|low|blue|gloomy|miserable|unhappy|depressed|melanchol\\S+|glum|heartbroken|lonely|awful|terrible|dejected|upset|tearful|wistful|despondent|downcast|forlorn|hopeless|wretched|devastated|disappointed|homesick|dreadful|rotten|lousy|morose|sorrowful|bummed|gutted|deflated|down in the dumps|(?:low|poor) spirits",
    calm: "calm|calmer|relaxed|peaceful|at (?:peace|ease)|serene|chill|chilled|mellow|zen|carefree|laid back|relieved|tranquil|composed|unbothered|unruffled|settled|placid",
    tense:
      "anxious|nervous|stressed|tense|worried|on edge|restless|jittery|overwhelmed|frazzled|uneasy|panicky|wound up|unsettled|agitated|apprehensive|scared|frightened|terrified|afraid$|fretful|antsy|panicking|nervous wreck|bundle of nerves|under pressure",
    angry:
      "angry|furious|annoyed|irritated|irritable|grumpy|cranky|cross|frustrated|mad|(?:bad|foul|terrible|rotten|awful|lousy) mood|grouchy|livid|fed up|seething|fuming|raging|pissed(?: off)?|bitter|resentful|exasperated|sullen|moody|snappy",
    bored: "bored|listless",
    ill: "sick|ill|unwell|under the weather|feverish",
  },
  enclosures: {
    picture: "photos?|pictures?|pics?|selfies?|images?|snapshot|sketch|drawing|memes?",
    link: "links?|articles?|url|website|https?",
    music: "songs?|playlists?|tracks?|album",
    video: "videos?|clips?",
    voice: "voice (?:message|note|memo)|audio|recording",
    recipe: "recipes?",
    poem: "poems?|haiku|verses?",
    document: "list|pdf|file|invit\\S+|tickets?|address|postcard",
  },
  light:
    list(`user tell told say said mention remember recall know think thought believe talk earlier yesterday today last
    week time day ago back recently named called name go going went gone make made thing guess right correctly seem
    sure memory serves wrong mistaken currently usually always new little big message text sent send wrote write told
    morning evening afternoon night tonight kind bit clearly distinctly yourself month can will might us must`),
  synonyms:
    groups(`like love enjoy adore fond fan favourite favorite prefer, hate dislike stand detest loathe, work job career profession,
    live based home moved living, mother mum mom, father dad, grandmother grandma granny gran, dog puppy pup, cat kitten kitty,
    afraid scared fear terrified frightened phobia anxious nervous, vegetarian meat veggie, allergic allergy, child children kid,
    hike hiking trail mountain, run ran jog marathon race, two both, nurse nursing hospital ward, teacher teach taught school classroom,
    film movie cinema, flat apartment, exam test, holiday vacation trip, boss manager, fly flying flight plane, study student university college,
    cook cooking kitchen, bike bicycle cycle cycling, sleep slept insomnia, tired exhausted, stress stressful pressure overwhelmed,
    colour color, grow grew raised childhood, buy bought, developer programmer software code coding, girlfriend partner, doctor physician,
    coffee espresso latte, read book novel, birthday born, luck fingers, hard tough rough difficult, swim swam, paint painting canvas`),
  themes:
    groups(`work boss colleague coworker office meeting deadline shift overtime project client interview promotion busy presentation,
    sleep tired awake bed rest drained nap, stress afraid worried dread panic tense hard, sad lonely down cry crying alone miss low,
    sick ill cold flu fever cough headache migraine pain hurt ache sore unwell doctor dentist tooth, money rent bills broke debt afford tight expensive,
    exam study school class thesis essay grade revise, move flat landlord boxes house place, holiday travel flight away,
    fight argument argue row quarrel shouted fell, hungry eat lunch dinner breakfast food starving, family mother father parents sister brother,
    breakup dumped broke split ex relationship, car garage engine mechanic, dog cat pet animal furry paws, guitar piano violin instrument music band strings,
    spanish french italian japanese german language, vegetarian vegan plant diet dairy animal steak, coffee tea caffeine drink, early morning riser bird,
    child son daughter baby parent, wedding married engaged fiance, nurse patients shift healthcare, garden plants tomatoes flowers, hike outdoors nature walk, exercise gym workout sport training`),
  rivals:
    groups(`mother father sister brother grandmother grandfather aunt uncle cousin son daughter wife husband niece nephew,
    dog cat rabbit hamster parrot horse turtle, red blue green yellow purple orange pink black, coffee tea,
    guitar piano violin drums cello flute saxophone ukulele bass trumpet, like hate,
    nurse teacher lawyer engineer doctor chef pilot accountant architect developer firefighter dentist mechanic designer electrician baker,
    peanuts shellfish pollen gluten strawberries penicillin bees, spiders heights fly snakes dark thunderstorms needles,
    tennis football basketball volleyball golf chess hike swim run climbing yoga bike skiing surfing, jazz rock metal techno classical country opera,
    pizza sushi pasta curry ramen burgers tacos lasagna, law medicine biology physics history psychology chemistry economics`),
  relations: list("like hate work live play afraid want learn"),
  tastes: { like: "like", dislike: "hate" },
  name: /(?<=[\p{L},] )\p{Lu}\p{Ll}+/gu,
};
