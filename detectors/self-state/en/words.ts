import { en as pack } from "../../languages/en/index.js";
import type { Language } from "../language.js";
import { type Lexicon, lexiconOf } from "../terms.js";

export const LEXICON: Lexicon = lexiconOf(pack, {
  adverb: /(?<=.{3})(?<!fami|[ae]l|ita|f|pp|rep|b(?<=mb))ly$|(?:ful|al)ly$/,
  vague: `user go goes went gone come came done make made take took taken gotten thing stuff time way kind sort today
    yesterday morning afternoon evening tonight day earlier right sure course honest exactly sadly unfortunately
    obviously anywhere near single whole entire least slightest little minute moment proper properly remotely thanks
    nope nah mood spirits feel felt feeling tell told say said mention remember recall know forget forgotten fact ago
    dead bloody damn perfectly thoroughly utterly positively downright frankly deeply extremely inside tbh sorry see
    saw seen play chance touch often countless whatsoever life truth promise swear actual able attend open sit sat
    stood spend spent give gave head near outside anyplace nowhere none zero second hour inch round kinda sir madam
    dear darling mate babe man dude bother skip happen place lately instead properly fit squeeze begin yeah yup lmao
    story`,
  occasion: "work session practice practise class lesson appointment trip visit meet met",
  relation: `likes tomorrow forty fifty hundred train love enjoy adore prefer favorite fond fan keen hate dislike
    stand live own keep name call learn study drink eat use usually regularly recently currently new last next week
    month year plan hope try need big good great hard tough rough difficult stressful bad busy old long talk first
    best think back start person`,
  kin: `sister brother mother mum mom father dad parents daughter son wife husband partner girlfriend boyfriend friend
    aunt uncle cousin niece nephew grandmother grandma grandfather boss`,
  alike: `run ran jog, swim swam swum pool laps, bike bicycle cycle cycling ride rode ridden, drive drove driven, gym
    workout exercise weights train, shop groceries supermarket buy bought, clean tidy scrub, cook stove, bake baker
    oven, sing sang sung choir, draw drew drawn sketch, teach taught teacher, leaf leaves, dig dug, feed fed, build
    built, sweep swept, fly flew flight plane, grow grew grown raised childhood, break broke broken, catch caught, nap
    sleep doze, laundry washing, walk hike, work office shift, meet met, fix mend repair, phone ring rang call, cinema
    film movie, afraid scared fear terrified phobia frighten petrified, allergy allergic, vegetarian veggie meat, dog
    puppy pup, cat kitten, hate dislike loathe detest stand, likes love adore enjoy fond fan favorite, name call,
    learn study lesson course, grandmother grandma gran granny nan, grandfather grandpa grandad, boss manager, marry
    married wedding, quit resign, move relocate, vinyl records, piano pianist, vet veterinarian, doctor gp, birthday
    born, motorbike motorcycle, roommate flatmate housemate, exam test, tv television telly, child kid son daughter,
    left lefty, renovate redo, row fight argument quarrel, marathon race, call speak spoke talk chat video, sew sewn
    sewed, mow mown lawn grass, garden weed, shift duty, luck fingers crossed, cigarette smoke, eat ate, write wrote
    written, read book, paint decorate, dishes washing, rehearse rehearsal, teach student pupil class, exam midterm,
    photo picture pic, congratulate congrats, nurse nursing, height vertigo, dairy lactose milk, support fan, italy
    italian, spain spanish, france french, quit stop gave, flat apartment, talk presentation speech, paramedic
    ambulance, rent landlord, sleep slept night, hurt sore pain ache, drum drummer`,
});

export const MOODS: Language["mood"]["names"] = {
  tired: `bushed sapped sleepless bleary haggard drooping flagging comatose jetlagged tired exhausted drained weary
    sleepy drowsy knackered shattered fatigued groggy sluggish lethargic spent beat wiped pooped zonked yawning
    tiredness exhaustion fatigue zombie depleted dozy listless wrecked | (worn|wiped|burnt|burned|tuckered) out
    (no|zero|low|low on|out of) energy | running on (empty|fumes) | half asleep | dead on my feet
    (barely|hardly|can not) (keep my eyes open|stay awake) | ready (to drop|for bed) | falling asleep`,
  lively: `caffeinated zippy spirited revitalised revitalized rejuvenated restored frisky vitality healthy energetic
    energised energized rested refreshed alert lively perky peppy sprightly wired hyper energy invigorated recharged
    fresh bouncy spry vigorous | (wide|fully|very|so|totally|completely|feel|feeling|^^) awake
    energy to (burn|spare) | (bursting|brimming|buzzing|fizzing) with energy | full of (beans|life|pep) | raring to go
    bright eyed | could run a marathon | bouncing off the walls | fit as a fiddle | (picture of|perfect) health`,
  ill: "ill sick unwell poorly feverish nauseous queasy sniffly | under the weather",
  happy: `joy happiness cheer bliss delight contentment gleeful jovial jubilant exuberant ebullient bubbly radiant
    glowing chuffed fulfilled blessed awesome lovely grand peachy smiley mischievous amused cosy cozy glorious
    excellent incredible happy happier cheerful cheery joyful joyous delighted elated ecstatic overjoyed content
    contented satisfied pleased upbeat chipper jolly merry sunny euphoric blissful beaming great wonderful
    fantastic amazing brilliant marvellous marvelous terrific fabulous splendid superb playful lighthearted buoyant
    chirpy giddy silly | (feel|feeling|^^) (grateful|thankful) | a million (bucks|dollars)
    (spirits|mood) (have|has) never been (higher|better) | (feel|feeling) like (dancing|singing)
    (good|great|best|wonderful|fantastic|brilliant|excellent|lovely|sunny|high|fine) (of)? (moods?|spirits)
    over the moon | on cloud nine | on top of the world | walking on air | light hearted | (feel|feeling) good
    (could not (be|feel)|never (been|felt)|never) (happier|better) | grinning from ear to ear | can not stop smiling`,
  sad: `misery gloom despair sorrow grief depression bummed dispirited disheartened demoralised demoralized forlorn
    desolate woeful crestfallen heartsick heartsore heavyhearted teary joyless cheerless dismal defeated hollow empty
    distraught inconsolable mopey moping pessimistic shit shitty crappy crummy grim saddened discontented
    brokenhearted sad unhappy miserable low blue gloomy glum depressed dejected downcast heartbroken devastated
    wretched melancholy melancholic sorrowful tearful weepy despondent hopeless disappointed dissatisfied upset awful
    terrible dreadful rotten lousy horrible rubbish crap deflated discouraged hurt grieving mournful sadness wistful
    morose downhearted gutted crushed bleak somber sombre subdued
    | (feel|feeling|felt|bit|little|pretty|super|very|somewhat|rather|been|^^) down
    (feel|feeling) like crying | could cry | in a funk
    out of sorts | (close to|near|in|on the verge of) tears | in the dumps | heavy hearted
    (never felt|could not feel) worse`,
  lonely: "lonely lonesome isolated homesick loneliness | (feel|feeling) alone",
  angry: `fury incensed outraged indignant aggravated peeved miffed surly sullen prickly crotchety ratty stroppy sour
    vexed irritation annoyance frustration salty disgruntled bristling cantankerous angry furious livid irritable
    irritated annoyed grumpy cranky cross mad frustrated seething fuming raging rage grouchy snappy moody bitter
    resentful enraged irate crabby testy tetchy exasperated pissed impatient sulky anger
    | (bad|foul|terrible|awful|rotten|vile|filthy|black|lousy|horrible|worst) (of)? (moods?|temper) | fed up`,
  tense: `troubled distressed alarmed harried flustered twitchy fidgety shaky shaken strained dread fear panic tension
    nervy angsty perturbed spooked petrified wary pressured tense nervous anxious worried stressed uneasy jittery
    panicky panicked panicking scared frightened terrified restless agitated overwhelmed apprehensive jumpy edgy
    frantic fretful fearful nerves anxiety stress worry worries insecure rattled unsettled antsy fretting frazzled
    | <!(am) afraid | on edge | (wound|keyed|worked) up | freaking out | nervous wreck | climbing the walls
    worried sick`,
  calm: `unhurried unfazed unperturbed unconcerned unstressed grounded centred centered steady balanced easygoing
    serenity peace comfortable collected restful calm calmer relaxed peaceful serene tranquil mellow chill chilled
    composed unbothered untroubled carefree zen relieved relief settled placid unruffled unworried | at (ease|peace)
    laid back | (not|without) (have)? a (care|worry) in the world | cool as a cucumber
    (could not (be|feel)|never (been|felt)) (calmer|more (relaxed|calm|at ease|at peace))`,
  excited: `psyched amped elation electrified eagerness enthusiasm keen
    excited thrilled enthusiastic eager buzzing pumped stoked exhilarated inspired motivated fascinated
    excitement hyped | fired up | ^^ curious`,
  bored: "bored uninspired unmotivated apathetic indifferent flat numb boredom | bored (stiff|silly|to (death|tears))",
  proud: "proud accomplished triumphant pride | (pleased|happy) with myself",
  ashamed: "ashamed embarrassed guilty humiliated mortified useless worthless shame | like a failure",
  confident: `hope confidence optimism assured determined bold encouraged confident hopeful optimistic fearless
    | sure of myself | self assured`,
  focused: "focused focussed concentrated | clear headed | in the zone",
  distracted: "distracted scattered unfocused foggy confused | all over the place",
};
