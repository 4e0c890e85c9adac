import type { WordLists } from "../vocabulary.js";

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
  ability acting action active activity actor add address air alright animal appeal apple application approach area
  arm art article ask ate attack attention author average awesome baby back bad bag bake bald based basically bed
  benefit best better beyond big bin bird birth bit bite bitter black blame blue boat body book boot borrow bounce
  bound boundary boy branch bread break brief bright bring brother busy buy cake call car care career carry case cat
  catch cell chair chance change character check chest choice chose church city claim class clean climate close coat
  coffee cold collective color colour column command comment commit company complex condition confidence conflict
  connect contract contribution control cook cool copy corner cost count country couple crazy create critical crowd
  cry cup current cute cutting damage damn dance dark day deal dear death debate deep define definitely delete
  delivery den description designed desk device die diet dinner discovery divide document dog down draft drank draw
  dream drink drive driven driver drop drug ear easy eat edge education emergency emotion enable encounter end enemy
  environment essential event evidence exercise experience extend eye face fact factor fail fair fall family far fast
  favorite feed feel fell fellow fern field fight figure fill find fine finger finish fire first fish five fix flavor
  flight floor flower fly focus fold folks follow food foot force forest form forward four free fresh friend full fun
  funny gain game get gift girl glass go goal good got great green ground group growth guard guy habit hair half hang
  happy hard hat hate head heal health heart heavy held hell hello help herb hide high hill hire hit hole home hot
  house human hurry hurt impact incident income independent industry insane install instruction interest issue job
  join journey joy judge jump key kid kill kind kinda lag landscape last late law layer lead learn least length
  lesson let license lie life light like list listen literal little live load local lock long lose loss lost lot loud
  love low luck lucky lunch mad made mail make male man managed march matter meet member men message met method
  middle mild milk mind minute miss moment money month mood moon mountain move movie muscle music name natural neck
  new next nice night nine none normal number object offer official old one open operation option order outcome own
  owner pace pain pair parent parking part party pass pattern pay peace people percent perfect perform period
  permission person pet phone physical pick picture piece plan plant play pocket polish political posted pound
  practice present pressure price priority prize problem process produce program project property purchase purpose
  push quality quarter quick quit rain ran rat react read ready real recall record red reference refresh relax
  release report request research resource respect response rest result resume retreat return reveal reward right
  risk river road role room rough round rule run sad safe sage same sat save saw say scale scary scenario scene
  schedule school scrap sea search season second section secure see seen sell send sense series serve shadow shape
  share shift ship short shot show sick side sign simple sing sink sister site size sky slept slice slow small snow
  soft song sorry sort sound source special speech spread stable staff stand star start state steady step stern stop
  story strange strategy street strength strong structure struggle student study stuff subject success summary summer
  sun supply support sure sweet table tag talk target taste tea teacher technical ten tension testing threat three
  tight time tiny touch tough town travel tree trial trip trouble true trust try two type unique unit updated use
  value victory village voice wake walk wall want war warm wart wash watch water way wear weekend weird welcome white
  wild win wind winner winter wise won wonder word work worker world writer young`,
  telling: `
  abandon able above abroad absence absent absorb accept acceptable accessible accident accidental accommodate
  accomplish according accurate accuse achieve acknowledge acquaintance acquire across actual adapt additional
  adequate adjust admire admit adopt adorable adore advantage advice advise affect afford affordable afraid afternoon
  afterward agree ahead albeit alive allow alone along alongside altogether amaze among amongst amount ancient and
  anger angry animals announce annoy answer anticipate anticipation anxiety anywhere apologize apology apparent
  appear appearance apply appoint appreciate appreciation appropriate approve approximate argue arise arrive ashamed
  aside asked asking asleep aspect associate assume assumption assure astonish attach attempt attend attract
  attractive aunt authentic available avoid awake aware awful backward barely basement bathroom became become bedroom
  began begin behave behavior behaviour behind believe belly belong beloved below beneath beneficial beside biggest
  birthday bittersweet blanket blushed bore boredom bother bottle bought bounds brave breakfast breakthrough breath
  breathe breathtaking brilliant bringing brings broke broken brought build built bunch burden buried burned burst
  but buying calm came candle capable caught cause ceiling celebrate certain challenging chaotic cheap cheeky cheer
  cheese cherish child childhood children chilly choose chores chuckled circumstance clarity clear climb closely
  cloth clumsy coherent coincidence collapse colleague collect combine come comfortable comforting communicate
  compare comparison compassion compel compete complain complete complexity complicate compliment comprehensive
  compromise concentrate concern conclude conclusion concrete confident confirm confuse confusion congratulations
  consequence consider considerable consideration consistent consume contain continue continuous contrast contribute
  convenient conversation convince coordinate cope correct cough courage courageous course cousin covered cozy crispy
  crossed crowded crucial cruel curiosity danger dangerous daughter daunting dealing debt decade decent decide
  decision decisive decrease dedicate defend degree deliberate delicate delighted deliver demanding demonstrate deny
  depart depend depressed depth describe deserve desire desperate despite destroy detailed detect determine devastate
  develop devoted differ difference different difficult difficulty dignity directed directly disappear disappoint
  discipline discover discuss discussion disease disgust dish dishwasher dismiss distance distant distinct
  distinguish distraction disturbing diverse divorce dizzy door doubt drained draining dramatic drawer drawn dreary
  drinking driving drunk dull dusty dumb dying eager earlier early earn ears easier easily eating eerie effective
  efficiency efficient effort eight elbow elsewhere embarrass emerge empathy employ employer empty encourage ended
  endure enhance enjoy enjoyable enormous ensure entered enthusiasm entire entrance equal errand especially establish
  estimate evaluate evening eventual everyday everywhere evolve exact examine example excellent except excite excuse
  exhaust exhaustion exist existence expand expect expectation expensive explain explanation explore expose
  extraordinary extremely fabulous facing failure faint falling familiar families famous fantastic fascinate father
  favor fear feet felt few fierce finally firm flood flowers foggy foolish forced forcing foreign forget forgive
  forgot forgotten formed former forty found fourth fragile frankly freezing fridge friendly friendship frighten from
  frowned frustrate fulfill fully furniture further furthermore garden gather gave generally generate generous gentle
  gently genuinely gesture gets getting girlfriend give given glad glance glasses gloomy goes going gone gorgeous
  gotten grandfather grandmother gratitude greater greatest grew grief grinned grocery grow grown grumpy guess guilt
  guilty hallway hanging happen happily happiness harmless harsh headache healthy hear heard heartbreaking heartfelt
  heartwarming hectic helped helping helpless helps hence hesitant hesitate hiding highest highly hike hitting holds
  holiday homework honest honesty hope horrible hostile hour however huge humble hundred hungry husband idea identify
  ignore imagine immediate implication imply importance important impossible impressed impressive improve include
  increase incredible indeed indicate individual inevitable influence inform injured injury innocent insist inspire
  intend intense interact interesting interrupt intimate intrigue introduce invent investigate invitation invite
  involve irritated irritating isolate jealous justify keep kept killed kindness kitchen knee knew know knowledge
  known laid landlord large larger lately latest laugh laughter laundry lawyer lazy leaned leather leave left less
  letting likelihood likely linger lived locate locked lonely longer looked losing loudly loved lovely loving luckily
  lying magical maintain manageable managing marriage marry marvellous marvelous meal mean meant meantime meanwhile
  measure memorable mentally mention mere messy metaphor miserable missed mistake modify moreover morning mostly
  mother motivate mouth moved moving muddy murmur named narrow nasty near nearby neat necessary necessity need
  negotiate neighbor neighborhood neighbour neighbourhood nephew nervous nevertheless niece nodded noisy normally
  nose nostalgic noted notice notion nourish nowhere numb numerous observe obsessed obstacle obtain occasion
  occasional occur once ones ongoing onion onto opened opens operate opinion opportunity opposite ordered ordinary
  organize others otherwise outside outstanding overcome overwhelm owned paid painting parents partial participate
  particular passed passenger passionate past patience paying perceive perception perfectly personality perspective
  picked pillow pity planned played playing pleasant pleased pleasure plenty pointed polite poor popular possibility
  possible potentially practical precise predict predictable prefer pregnant preparation prepare presence preserve
  pressed pretend prevent principle probability profound promise promote proper propose protect protective proud
  prove provide punish pursue pushed pushing putting puzzled question quickly quiet rainy reaction realistic realize
  reason reasonable reassure receive recent recipe recognize recommend recommendation recover reduce refer reflect
  reflection refreshing refuse regard regret regular reject relate relationship relaxing released reliable relief
  relieved reluctant rely remain remarkable remember remind remove rent repeat replace require resentment resilience
  resist resolve respond responsibility responsible restless retain retire rewarding ridiculous risky roof rude
  sacrifice sadly sadness said salary salty satisfy saved saying says scare scattered scent seeing seek seem selfish
  sent sentence serene setback settle several severe shaking shallow shame shelf shifted shiver shocked shoe shoulder
  showed showing shown shrugged shut shy sighed sight significant silly similar simply simultaneous sincere sitting
  sleep sleepy sleeve slid slippery slight slowly smell smiled soaked softly soggy soil solve someday somehow
  sometime somewhat somewhere soothe sophisticated sore sorrow soup speak specific speechless spell spend spent spicy
  spine spoke spoon stairs stared started starting stay steep stepped sticky stiff stomach stood stormy
  straightforward strain strengthen stressed strict stronger struggling stubborn studied studying stunning
  substantial subtle succeed suck sudden suffer sufficient suggest suggestion suit suitable sunlight sunny supper
  supported supporting supportive suppose surprise surrounded surrounding survive suspect sustainable swear sweep
  sympathy take taken talented talked talking tasty taught teach teeth tell temperature temporary tempted tend tender
  tense terrible terrify tested thank therapist therapy therefore thick thing third thirsty thirty thorough thought
  thousand threaten thrilled thrive throat throughout throw thus tied tired tiring told tongue took touched touching
  toward towel traditional trained trapped traveling treat tremble tried tries truly truth trying turned turning
  turns twelve twenty twice typical umbrella unable unbelievable uncertain uncertainty unclear uncomfortable
  underlying underneath understand understandable understood unexpected unfamiliar unforgettable unfortunate unlike
  unnecessary unusual uplifting upon upset urgent used uses using usual vacation valuable vanish variety vary vast
  vegetable verify vibrant violent visible visit vivid vulnerable wait walked wander warmly warmth warning waste
  watched watching weak wealthy weapon wearing weary weather week weigh weight well went whenever whereas whisper
  whoever whole wife willing window wipe wisdom wisely wish with within witness woman women wooden worked worn worry
  worse worst worth worthwhile worthy wound write written wrong wrote year younger`,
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
