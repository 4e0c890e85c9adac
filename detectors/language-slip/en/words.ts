import type { WordLists } from "../lexicon.js";

export const WORDS: WordLists = {
  determiners: `
  the a an your my his her our their some this that any another every`,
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
  application approach approval area arm art article ask assign assistance ate audience author authority average
  awesome baby back bad bag bake bald based basically bed benefit best better big bin biological bird birth bit bite
  bitter black blame blue boat body book boot borrow bounce bound boundary boy branch bread break brief bright bring
  brother busy buy cake call campaign candidate capability capacity car care career carry case cat catch category
  cell century chair chance change character check chest chose church city claim class clean climate clinical close
  coat coffee cold collective color colour column combination command comment commercial commit company competition
  competitive complex component condition conduct confidence conflict connect construction contract control cook cool
  copy corner cost council count country couple court crazy create creation critical crowd cry cup current cute
  cutting damage damn dance dark day deal dear death debate deep define definitely delete delivery den density
  designed desk device die diet dinner discovery district document dog down draft draining drank draw dream drink
  drive driven driver drop drug ear easy eat edge education electrical emergency emotion enable encounter end enemy
  enforce enterprise entity environment environmental essential event evidence exercise exhibit experience extend
  external eye fabric face facility fact factor fail fair fall family far fast favorite federal feed feel fell fellow
  fern field fight figure fill find fine finger finish fire first fish five fix flavor flight floor flower fly focus
  fold folks follow food foot force form forward four free fresh friend full fun funny gain game get gift girl glass
  go goal good got great green ground group growth guard guy habit hair half hang happy hard hat hate head heal
  health heart heavy held hell hello help herb hide high hill hire hit hole home hot house human hurry hurt impact
  implement incident income independent industry infrastructure insane install instance instruction insurance
  interaction interest internal issue job join journey joy judge jump key kid kill kind kinda kitchen lag landscape
  last late law layer lead learn least length lesson let license lie life light like list listen literal little live
  load local lock long lose loss lost lot loud love low luck lucky lunch mad made mail maintenance make male man
  managed march margin matter meet member men message met method middle mild milk mind minute miss moment money month
  mood moon morning move movie muscle music name natural neck new next nice night nine none normal northern number
  object objective offer official old one open operation opportunity option order organization outcome own owner pace
  pain pair parent parking part party pass pattern pay peace people percent perfect perform period permission person
  pet phone physical physics pick picture piece plan plant play polish political posted pound practice present
  president pressure price primary priority prize problem process produce program project property proposal
  protection publish purchase purpose push quality quarter quick quit rain ran rat react read ready real reason
  recall recognition record red reference relax release report request research resource respect response rest result
  resume retreat return reveal reward right risk road role room rough round rule run sad safe sage same sat save saw
  say scale scary scenario scene schedule school scientist scrap sea search season second section sector secure see
  seen sell send sense sequence series serve shape share shift ship short shot show sick side sign simple sing sink
  sister site size sky sleepy slept slice slow small snow soft song sorry sort sound source special speech spread
  stable staff stand star start state steady step stern stop story strange strategy street strength strong structure
  struggle student study stuff subject submit success summer sun supply support sure sweet table tag talk target
  taste tea teacher technical technique ten tension testing texture threat three threshold tight time tiny touch
  tough tournament town transaction transform travel tree trial trip trouble true trust try two type unique unit
  updated use value vehicle victory voice volunteer vote wake walk wall want war warm wart wash watch water way wear
  weekend weird welcome white wild win wind winner winter wise won word work worker world writer yield young`,
  telling: `
  abandon able above absence absorb accept accessible accident accidental accomplish according accurate achieve
  acknowledge acquaintance acquire across actual adapt additional adjust admire admit adopt adorable adore advantage
  advice advise affect afford affordable afraid afternoon afterward agree ahead alive allow alone along amaze among
  amount ancient anger angry animals announce annoy answer anxiety anxious anywhere apology apparent appear
  appearance apply appoint appreciate appreciation appropriate approve approximate argue arrive ashamed aside asked
  asking asleep aspect associate assume assumption astonish attach attack attempt attend attention attract available
  avoid awake aware awful backward barely bathroom beautiful became become bedroom began begin behave behavior
  behaviour behind believe belly belong beloved below beneath beneficial beside beyond biggest birthday blanket bore
  boredom bother bottle bought boundaries bounds brave breakfast breakthrough breath breathe breathtaking brilliant
  bringing brings broke broken brought build built bunch buried burned burst buying calm came candle capable careful
  caught cause cautious ceiling celebrate certain challenging cheap cheerful cherish child childhood children chilly
  choice choose chores circumstance clear climb closely cloth clumsy collapse colleague collect combine come
  comfortable comforting communicate companion compare comparison compassion compel compete complain complete
  complexity complicate concern conclusion concrete confident confirm confuse congratulations conscious consequence
  consider consistent constantly construct consume contain continue continuous contrast contribute conversation
  convince coordinate cope correct courage courageous course cousin covered cozy crispy crossed crowded crucial
  curiosity curious danger dangerous daughter dealing decade decide decision dedicate defend degree deliberate
  delicious delighted delightful deliver demonstrate deny depart depend depth describe description deserve desire
  desperate despite destroy detect determine devastate develop difference different difficult difficulty directed
  directly disappear disappoint discipline discover discuss discussion disease disgust dish dishwasher dismiss
  distance distant distinct distribute diverse dizzy door doubt dramatic drawn dreadful drinking driving dumb dying
  eager earlier early earn ears easier easily eating effective efficiency efficient effort eight elbow election
  embarrass emerge empathy employ employer empty encourage ended endure enhance enjoy enjoyable enormous ensure
  entered entire entrance equal equivalent errand especially establish estimate evening eventual everyday everywhere
  exact examine example excellent except excite excuse exhaust exhaustion exist existence expand expect expectation
  expensive explain explanation explore expose extremely fabulous facing failure faint falling familiar families
  famous fantastic fascinate father favor fear feet felt finally firm flood flowers forced forcing foreign forest
  forget forgive forgot forgotten formed former fortunately forty found fourth fraction fragile frankly freezing
  fridge friendly friendship frighten frustrate fulfill fully furious further furthermore garden gather gave
  generally generate generous genetic gentle gently genuinely gesture gets getting girlfriend give given glad glance
  glasses goes going gone gorgeous gotten govern grandfather grandmother grateful gratitude greater greatest grew
  grief grocery grow grown grumpy guess guilt guilty hallway hanging happen happily happiness harmful harmless
  headache healthy hear heard heartbreaking helped helpful helping helpless helps hesitant hesitate hiding highest
  highly hike hilarious historical hitting holds holiday homework honest honey hope horrible hour however huge
  hundred hungry husband idea identify ignore imagine immediate implication imply importance important impossible
  impressed impressive improve include increase incredible incredibly indeed indicate individual influence inform
  injury insight inspire intend intense interact interesting intrigue introduce investigate investigation invitation
  invite involve isolate jealous keep kept killed kindness knee knew know knowledge known laid landlord large larger
  lately latest laugh laundry lazy leather leave left less letting likelihood likely linger lived locate locked
  lonely longer looked losing loudly loved loving luckily lying magical maintain manageable managing marriage marry
  marvellous marvelous meal mean meant meanwhile measure mechanism memorable mentally mention mere metaphor miserable
  missed mistake modify moreover mostly mother motivate mountain mouth moved moving muddy murmur named narrow nasty
  near nearby neat necessary need neighbor neighborhood neighbour neighbourhood nephew nervous nevertheless niece
  noisy normally nose noted notice notion nourish nowhere numerous observe obstacle obvious occasional occur once
  ones onion onto opened opens operate opinion opposite ordered organize others otherwise outside overwhelm owned
  paid painful painting parents partial participate particular passed passenger past patience patiently paying
  peaceful perceive perception perfectly personality perspective picked pillow planned played playing pleasant
  pleasure plenty pocket pointed polite poor popular possibility possible possibly potentially practical precise
  predict prefer prepare presence preserve pressed pretend prevent previous principle profound promise promote proper
  propose protect proud prove provide punish pursue pushed pushing putting question quickly quiet rainy reaction
  realize reasonable reassure receive recent recipe recognize recommend recommendation recover reduce refer reflect
  reflection refresh refuse regard regret regular reject relate relationship relaxing released reliable relief
  relieved reluctant rely remain remarkable remember remind remove rent repeat replace reported represent require
  researcher resentment resilience resist resolve respond responsibility restless retain retire rewarding ridiculous
  river roof rude sadly sadness said salary satisfy saved saying says scare scent seeing seek seem selfish sent
  sentence serious setback settle several severe shadow shaking shame shelf shifted shiver shoe shoulder showed
  showing shown shut shy sight significant silly similar simply simultaneous sincerely sitting sleep sleeve slid
  slight slowly smell soaked softly soggy soil solve somehow sometime somewhere soothe sore sorrow speak specific
  specifically spell spend spent spicy spine spoke spoon stairs started starting stay stepped stomach stood strain
  stranger stressful stronger struggling stubborn studied studying stunning subtle succeed successful suck sudden
  suffer suggest suggestion suit sunny supper supported supporting suppose surprise surrounded surrounding survive
  suspect sustainable swear sweep take taken talented talked talking tasty taught teach tedious teeth tell
  temperature temporary tend tenderly terrible terrify territory tested thank therapy thereby therefore thick thing
  third thirsty thirty thorough thought thousand threaten thrilled thrive throat throughout throw thus tied tired
  tiring told tongue took touched touching toward towel traditional trained traveling treat treaty tremble tried
  tries truly truth trying turned turning turns twelve twenty twice typical umbrella unbelievable uncomfortable
  underlying understand understandable understood unexpected unfamiliar unforgettable unfortunate unusual upon upset
  used useful uses using usual vacation valuable vanish variety various vary vast vegetable verify village violent
  visible visit vulnerable wait walked wander warmly warning waste watched watching weak wealthy weapon wearing weary
  weather week weigh weight well went whenever whereas whisper whoever whole wife willing window wipe wisdom wisely
  wish within witness woman women wonder worked worn worry worse worst worth worthwhile worthy wound write written
  wrong wrote year younger`,
  tolerated: `
  ab ach ale als alt alter anders angst auger autobahn aye bat beginner bent bier bildungsroman bis bitte bitten
  blitz bout bra bratwurst cos coz cuz da dank danke das dat date dates decker dein delicatessen dem dent dente der
  des deter dick din ding dir dire dis doc doppelgänger drucker du dun ei er ersatz es est fallen fang fare faster
  feierabend fernweh fest finder fort frau fräulein gab gang ganz gar gemütlich gemütlichkeit genie gestalt
  gesundheit ginger glühwein grad grade grades gud gut hab hallo halt hart hast haste haus hay herr hier hob hut im
  ins ist ja jawohl je jest jung kam kaputt ken kinder kindergarten kitsch knapp lager lah land lass leer leg leh
  leiden leitmotif leitmotiv lest liao liebchen liebling liege links lor los loser lust ma mag mal mane manner mas
  mein meine meister meld mensch mi mir mit muss mute na nae nah nasser ne nee nein nest net niche nie nit nite nix
  nun ob oft oma opa pack packet passe plane platz pls plus plz prost rate rein rot rote rucksack sachem sag sane
  sauber schadenfreude schatz schnitzel sehnsucht sein sie sim soy spiel stark stein strudel tan tat tee teen tees
  tho thx toll tot total tout tschüss tun tune tunes tut über um ur van var verboten viel von wan wanderlust ware
  warmer wat wee weg wein weltschmerz wen wer west wet wetter wie wif wilder wire wires wit wo wohl wt wunderbar
  wunderkind wurst ya ye yer zeitgeist zu zugzwang`,
  setPhrases: `
  auf wiedersehen, guten appetit, guten tag, danke schön, bitte schön, mein gott, ach du lieber, sturm und drang,
  vorsprung durch technik, ich bin ein berliner, kaffee und kuchen, über alles, mein freund, mein schatz, das ist gut`,
};
