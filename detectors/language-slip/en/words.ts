import type { WordLists } from "../lexicon.js";

export const WORDS: WordLists = {
  determiners: `
  the a an your my his her our their some this that any another every more much`,
  linkers: `
  the a an of and in on at to for from with by or into over under up out off`,
  grammar: `
  i me my mine myself you your yours yourself he him his himself she her herself it its itself we us our ourselves
  they them their themselves this that these those there here what which who whose whom when where why how whether if
  am is are was were be been being have has had having do does did doing done will would shall should can could may
  might must cannot i'm i've i'll i'd you're you've you'll you'd he's he'll he'd she's she'll she'd it's it'll we're
  we've we'll we'd they're they've they'll they'd that's that'll there's here's what's who's how's where's let's
  isn't aren't wasn't weren't don't doesn't didn't haven't hasn't hadn't won't wouldn't can't couldn't shouldn't
  ain't dont doesnt didnt cant wont isnt youre thats whats ive gonna wanna gotta not no nor but because although
  though unless until while since than then so as also too very really just only even still already always never ever
  often sometimes again almost quite rather pretty totally absolutely completely maybe perhaps probably please yes
  now today tonight tomorrow yesterday soon later some any every each both either neither all much many more most few
  enough such other another something anything nothing everything someone anyone everyone somebody anybody nobody
  everybody about after before without between through during against around away together instead else yet sounds
  seems feels`,
  gestures: `
  adjust beam blink blush bow brush chuckle clap clear cross cuddle frown gasp gaze giggle glance grab grin groan
  hand hold hug kiss laugh lean lift look nod nudge pat pause place point pour pull put raise reach roll rub set
  shake shrug sigh sip sit slide smile smirk snort snuggle squeeze stare stretch take tap think tilt tuck turn wave
  whisper wink wipe wrap yawn`,
  common: `
  ability academic acting action active activity actor add address air algorithm alright analyze animal appeal apple
  application approach approval area arm art article ask assign assistance ate attack attention audience author
  authority average awesome baby back bad bag bake bald based basically bed benefit best better beyond big bin
  biological bird birth bit bite bitter black blame blue boat body book boot borrow bounce bound boundary boy branch
  bread break brief bright bring brother busy buy cake call campaign candidate capability capacity car care career
  carry case cat catch category cell century chair chance change character check chest choice chose church city claim
  class clean climate clinical close coat coffee cold collective color colour column combination command comment
  commercial commit company competition competitive complex component condition conduct confidence conflict connect
  construction contract contribution control cook cool copy corner cost council count country couple court crazy
  create creation critical crowd cry cup current cute cutting damage damn dance dark day deal dear death debate deep
  define definitely delete delivery den density description designed desk device die diet dinner discovery district
  divide document dog down draft drank draw dream drink drive driven driver drop drug ear easy eat edge education
  electrical emergency emotion enable encounter end enemy enforce enterprise entity environment environmental
  essential event evidence exercise exhibit experience extend external eye fabric face facility fact factor fail fair
  fall family far fast favorite federal feed feel fell fellow fern field fight figure fill find fine finger finish
  fire first fish five fix flavor flight floor flower fly focus fold folks follow food foot force forest form forward
  four free fresh friend full fun funny gain game get gift girl glass go goal good got great green ground group
  growth guard guy habit hair half hang happy hard hat hate head heal health heart heavy held hell hello help herb
  hide high hill hire hit hole home hot house human hurry hurt impact implement incident income independent industry
  infrastructure insane install instance instruction insurance interaction interest internal issue job join journey
  joy judge jump key kid kill kind kinda lag landscape last late law layer lead learn least length lesson let license
  lie life light like list listen literal little live load local lock long lose loss lost lot loud love low luck
  lucky lunch mad made mail maintenance make male man managed march margin matter meet member men message met method
  middle mild milk mind minute miss moment money month mood moon mountain move movie muscle music name natural neck
  new next nice night nine none normal northern number object objective offer official old one open operation option
  order organization outcome own owner pace pain pair parent parking part party pass pattern pay peace people percent
  perfect perform period permission person pet phone physical physics pick picture piece plan plant play pocket
  polish political posted pound practice present president pressure price primary priority prize problem process
  produce program project property proposal protection publish purchase purpose push quality quarter quick quit rain
  ran rat react read ready real recall recognition record red reference refresh relax release report request research
  resource respect response rest result resume retreat return reveal reward right risk river road role room rough
  round rule run sad safe sage same sat save saw say scale scary scenario scene schedule school scientist scrap sea
  search season second section sector secure see seen sell send sense sequence series serve shadow shape share shift
  ship short shot show sick side sign simple sing sink sister site size sky slept slice slow small snow soft song
  sorry sort sound source special speech spread stable staff stand star start state steady step stern stop story
  strange strategy street strength strong structure struggle student study stuff subject submit success summary
  summer sun supply support sure sweet table tag talk target taste tea teacher technical technique ten tension
  testing texture threat three threshold tight time tiny touch tough tournament town transaction transform travel
  tree trial trip trouble true trust try two type unique unit updated use value vehicle victory village voice
  volunteer vote wake walk wall want war warm wart wash watch water way wear weekend weird welcome white wild win
  wind winner winter wise won wonder word work worker world writer yield young`,
  telling: `
  abandon able above abroad absence absent absorb accept acceptable accessible accident accidental accommodate
  accomplish according accurate accuse achieve acknowledge acquaintance acquire across actual adapt additional
  adequate adjust admire admit adopt adorable adore advantage advice advise affect afford affordable afraid afternoon
  afterward agree ahead albeit alive allow alone along alongside altogether amaze among amongst amount ancient and
  anger angry animals announce annoy answer anticipate anticipation anxiety anxious anywhere apologize apology
  apparent appear appearance apply appoint appreciate appreciation appropriate approve approximate argue arise arrive
  ashamed aside asked asking asleep aspect associate assume assumption assure astonish attach attempt attend attract
  attractive aunt authentic available avoid awake aware awful backward barely basement bathroom beautiful became
  become bedroom began begin behave behavior behaviour behind believe belly belong beloved below beneath beneficial
  beside biggest birthday bittersweet blanket blushed bore boredom bother bottle bought bounds brave breakfast
  breakthrough breath breathe breathtaking brilliant bringing brings broke broken brought build built bunch burden
  buried burned burst but buying calm came candle capable careful caught cause cautious ceiling celebrate certain
  challenging chaotic cheap cheeky cheer cherish child childhood children chilly choose chores chuckled circumstance
  clarity clear climb closely cloth clumsy coherent coincidence collapse colleague collect combine come comfortable
  comforting communicate compare comparison compassion compel compete complain complete complexity complicate
  compliment comprehensive compromise concentrate concern conclude conclusion concrete confident confirm confuse
  confusion congratulations conscious consequence consider considerable consideration consistent constantly construct
  consume contain continue continuous contrast contribute convenient conversation convince coordinate cope correct
  cough courage courageous course cousin covered cozy crispy crossed crowded crucial cruel curiosity curious danger
  dangerous daughter daunting dealing debt decade decent decide decision decisive decrease dedicate defend degree
  deliberate delicate delicious delighted delightful deliver demanding demonstrate deny depart depend depressed depth
  describe deserve desire desperate despite destroy detailed detect determine devastate develop devoted differ
  difference different difficult difficulty dignity directed directly disappear disappoint discipline discover
  discuss discussion disease disgust dish dishwasher dismiss distance distant distinct distinguish distraction
  distribute disturbing diverse divorce dizzy door doubt drained draining dramatic drawer drawn dreadful dreary
  drinking driving drunk dull dumb dying eager earlier early earn ears easier easily eating eerie effective
  efficiency efficient effort eight elbow election elsewhere embarrass emerge empathy employ employer empty encourage
  ended endure enhance enjoy enjoyable enormous ensure entered enthusiasm entire entrance equal equivalent errand
  especially establish estimate evaluate evening eventual everyday everywhere evolve exact examine example excellent
  except excite excuse exhaust exhaustion exist existence expand expect expectation expensive explain explanation
  explore expose extraordinary extremely fabulous facilitate facing failure faint falling familiar families famous
  fantastic fascinate father favor fear feet felt few fierce finally firm flood flowers foolish forced forcing
  foreign forget forgive forgot forgotten formed former fortunately forty found fourth fraction fragile frankly
  freezing fridge friendly friendship frighten from frowned frustrate fulfill fully furious furniture further
  furthermore garden gather gave generally generate generous genetic gentle gently genuinely gesture gets getting
  girlfriend give given glad glance glasses gloomy goes going gone gorgeous gotten govern grandfather grandmother
  grateful gratitude greater greatest grew grief grinned grocery grow grown grumpy guess guilt guilty hallway hanging
  happen happily happiness harmful harmless harsh headache healthy hear heard heartbreaking heartfelt heartwarming
  hectic helped helpful helping helpless helps hence hesitant hesitate hiding highest highly hike hilarious
  historical hitting holds holiday homework honest honesty hope horrible hostile hour however huge humble hundred
  hungry husband idea identify ignore imagine immediate implication imply importance important impossible impressed
  impressive improve include increase incredible incredibly indeed indicate individual inevitable influence
  influential inform injured injury innocent insist inspire intend intense interact interesting interrupt intimate
  intrigue introduce invent investigate investigation invitation invite involve irritated irritating isolate jealous
  justify keep kept killed kindness kitchen knee knew know knowledge known laid landlord large larger lately latest
  laugh laughter laundry lawyer lazy leaned leather leave left less letting likelihood likely linger lived locate
  locked lonely longer looked losing loudly loved lovely loving luckily lying magical maintain manageable managing
  marriage marry marvellous marvelous meal mean meant meantime meanwhile measure mechanism memorable mentally mention
  mere messy metaphor miserable missed mistake modify moreover morning mostly mother motivate mouth moved moving
  muddy murmur named narrow nasty near nearby neat necessary necessity need negotiate neighbor neighborhood neighbour
  neighbourhood nephew nervous nevertheless niece nodded noisy normally nose nostalgic noted notice notion nourish
  nowhere numb numerous observe obsessed obstacle obtain obvious occasion occasional occur once ones ongoing onion
  onto opened opens operate opinion opportunity opposite ordered ordinary organize others otherwise outside
  outstanding overcome overwhelm owned paid painful painting parents partial participate particular passed passenger
  passionate past patience patiently paying peaceful perceive perception perfectly personality perspective picked
  pillow pity planned played playing pleasant pleased pleasure plenty pointed polite poor popular possibility
  possible possibly potentially practical precise predict predictable prefer pregnant preparation prepare presence
  preserve pressed pretend prevent previous principle probability profound promise promote proper propose protect
  protective proud prove provide punish pursue pushed pushing putting puzzled question quickly quiet rainy reaction
  realistic realize reason reasonable reassure receive recent recipe recognize recommend recommendation recover
  reduce refer reflect reflection refreshing refuse regard regret regular reject relate relationship relaxing
  released reliable relief relieved reluctant rely remain remarkable remember remind remove rent repeat replace
  reported represent require researcher resentful resentment resilience resist resolve respond responsibility
  responsible restful restless retain retire rewarding ridiculous risky roof rude sacrifice sadly sadness said salary
  satisfy saved saying says scare scattered scent seeing seek seem selfish sent sentence serene serious setback
  settle several severe shaking shallow shame shelf shifted shiver shocked shoe shoulder showed showing shown
  shrugged shut shy sighed sight significant silly similar simply simultaneous sincere sitting sleep sleepy sleeve
  slid slight slowly smell smiled soaked softly soggy soil solve someday somehow sometime somewhat somewhere soothe
  sophisticated sore sorrow soup speak specific specifically speechless spell spend spent spicy spine spoke spoon
  stairs stared started starting stay stepped stomach stood straightforward strain strengthen stressed stressful
  strict stronger struggling stubborn studied studying stunning substantial subtle succeed successful suck sudden
  suffer sufficient suggest suggestion suit suitable sunlight sunny supper supported supporting supportive suppose
  surprise surrounded surrounding survive suspect sustainable swear sweep sympathy take taken talented talked talking
  tasty taught teach tedious teeth tell temperature temporary tempted tend tender tense terrible terrify territory
  tested thank therapist therapy thereby therefore thick thing third thirsty thirty thorough thought thousand
  threaten thrilled thrive throat throughout throw thus tied tired tiring told tongue took touched touching toward
  towel traditional trained trapped traveling treat treaty tremble tried tries truly truth trying turned turning
  turns twelve twenty twice typical umbrella unable unbelievable uncertain uncertainty unclear uncomfortable
  underlying underneath understand understandable understood unexpected unfamiliar unforgettable unfortunate unlike
  unnecessary unusual uplifting upon upset urgent used useful uses using usual vacation valuable vanish variety
  various vary vast vegetable verify vibrant violent visible visit vivid vulnerable wait walked wander warmly warmth
  warning waste watched watching weak wealthy weapon wearing weary weather week weigh weight well went whenever
  whereas whisper whoever whole widespread wife willing window wipe wisdom wisely wish with within witness woman
  women wonderful wooden worked worn worry worse worst worth worthwhile worthy wound write written wrong wrote year
  younger`,
  tolerated: `
  ab ach ale als alt alter anders angst auger autobahn aye bat beginner bent bier bildungsroman bis bitte bitten
  blitz bout bra bratwurst cos coz cuz da dank danke das dat date dates decker dein delicatessen dem dent dente der
  des deter dick din ding dir dire dis doc döner doppelgänger drucker du dun ei er ersatz es est fahrenheit fallen
  fang fare fasten faster feierabend fernweh fest finder fort frau fräulein führer gab gang ganz gar gemeinschaft
  gemütlich gemütlichkeit genie gestalt gesundheit ginger glühwein grad grade grades gud gut hab hallo halt halter
  hart hast haste hasten hater haus hay herr hier hob hut im ins ist ja jawohl je jest jung kam kaohsiung kaputt ken
  kinder kindergarten kitsch knapp kölner lager lah land lander lass leer leg leh leiden leitmotif leitmotiv lest
  liao liebchen liebling liege links lor los loser loses lust ma mag mal mane manner mannschaft mas mein meine
  meister meld mensch mi million mir mit müller muss mute na nae nah nasser ne nee nein nest net niche nie nit nite
  nix nun ob oft oma opa pack packet passe plane planes platz pls plus plz prost rate rates reich rein rot rote
  rucksack sachem sag sane sauber schadenfreude schatz schnitzel scrounger scrounges sehnsucht sein seine sie sim soy
  spare spiel stark stein strudel tan tat tee teen tees tho thx toll tot total tout tschüss tun tune tuner tunes tut
  über um ur van var verboten viel von wan wanderlust war's ware warmer wat wee weg wein weltanschauung weltschmerz
  wen wer west wet wetter wie wif wilder wire wires wit wo wohl wt wunderbar wunderkind wurst ya ye yer zeitgeist zu
  zugzwang`,
  setPhrases: `
  auf wiedersehen, guten appetit, guten tag, danke schön, bitte schön, mein gott, ach du lieber, sturm und drang,
  vorsprung durch technik, ich bin ein berliner, kaffee und kuchen, über alles, mein freund, mein schatz,
  das ist gut, an sich`,
};
