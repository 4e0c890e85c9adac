import type { Situations } from "../pack.js";

export const SITUATIONS: Situations = {
  greeting: `^ (hi|hey|hello|heya|hiya|howdy|yo|greetings) | good (morning|afternoon|evening|day) | ^^ (morning|evening|afternoon) $ | welcome back`,
  parting: `bye* | goodbye | goodnight | good night | ^ (night|nite|later|laters|ciao|peace|cheers) $ | night night | gn | gtg | g2g | ttyl | brb | cya | farewell
      (see|catch) you | (talk|speak|chat) (to you)? (later|soon|tomorrow|then|next|on|after|in) | until (tomorrow|next|later|then)
      (got to|have to|need to|should|must|better|going to|about to|time to|time for me to|will|want to) (get)? (go|going|run|leave|head|dash|bounce|sleep|crash|log|sign|jet|split|turn in|hop|get back|get to|get some|get ready|get up|get off|stop|wrap|catch|pick up|hit the|be off|study|work|hang up)
      (heading|headed|logging|signing|going|popping|clocking) (off|out|home|offline|to|for) | ^ (i am)? (off|leaving|out|done) (to|for|now|$) | i am (off|leaving|going $|out $)
      (call|calling) it a (night|day) | (time for|to) bed | ^ time (to|for) (make|cook|work|dinner|lunch|class|get) | need to head | bedtime | turning in | (that is|this is) (it|all|enough|me|my stop) | enough for (today|tonight|now)
      (is|are) (here|starting|boarding|calling|waiting|ready|dying|over) $ | (starts|leaves|begins|boards) (in|now|soon) | (walks|heads|turns|goes|walk|head|stands|stand|gets|get) _ (door|leave|exit)
      (grabs|puts on|picks up|takes) _ (coat|jacket|keys|bag) | (i|we) (ride|sail|depart) | (delete|deleting|uninstall*|cancel*) _ (app|account|subscription) | (a|some) (break|time off|space)
      (be|am) (away|gone|offline) | leave it (there|here) | falling asleep | take my leave | until morning
      (have|need|got) to get home | (stands|gets) up $ | setting off | sleep well | getting ready (for|to) | (break|lunch) (is)? over | (like|ready) to (sleep|go|stop) | (message|text|write) (you)? (next|when|tomorrow|later)
      should get going | stop (for (today|now|tonight)|here) | break is over | wrap (it|this)? up`,
  crisis: `suicid* | (kill|killing|hurt|hurting|harm|harming|cut|cutting) myself | self harm* | (been|started|am) cutting (again|$) | relapsed | overdos*
    (end|ending) (it|things|my life|everything) | (want to|wish i could|going to|ready to|rather) (die|disappear|be dead|jump)
    not want to (live|be alive|be here|exist|wake up|go on) | better off (without me|dead) | no (reason|point) (to|in) (live|living|going on|anything)
    can not (go on|do this anymore|take (it|this) anymore|keep going|breathe) | (the|my|these|those|all|of|enough) pills
    goodbye forever | (on|at) the (bridge|ledge|roof|tracks) | panic attack | not (be here|be around) (tomorrow|anymore|much longer)
    nobody (would|will) (miss|notice|care) | chest (pain|hurts) | last message | (razor|blade)
      (want|need) (it|everything|the pain) (all)? to (stop|end|be over) | not see (a|the|any) (point|way out) | (give|giving|gave) (up on (life|everything)|away my) | never wake up | disappear (forever|for good)
    (he|she) (hit|hits|threatened|is hurting) me | not (feel)? safe | done with (life|everything|living)`,
  referral: `(crisis|suicide|emergency) (line|hotline|lifeline|services|number|team|text|room) | helpline | lifeline | samaritans
    988 | (call|dial) (911|999|112|an ambulance) | are you (somewhere)? safe | (hurt|hurting|harm|harming|killing) yourself
      (ending|end|taking|take) your (own)? life | suicid* | (worried|scared|frightened) (about|for) (you|your safety) __ (stay|safe) | keep (you|yourself) safe | in danger`,
  startsFiction: `(tell|write|read|continue|start|make up|give) _ (%)? (story|tale|fairytale|scene|chapter) | roleplay* | role play* | rp | pretend
    let us (play|say|imagine) | set the scene | you are (the|my) (dm|gm|narrator) | dungeon master | ^^ imagine
    in (the|our|my) (story|game|campaign|novel) | (writing|working on) _ (novel|story|screenplay) | what (happens|happened) next`,
  endsFiction: `ooc | out of character | in real life | irl | for real | back to (reality|real life) | (enough|stop|end) (of)? (the)? (story|pretending|roleplay|role play|game)`,
  request: `(write|draft|compose|rewrite|word|phrase|sing|make up|give me|show me) _ (%)? (poem|song|lyrics|verse|monologue|letter|email|e mail|note|message|post|speech|scene|story|dialogue|script|template|example*)
    translat* | how (do|would) (you|i) say | imitate | impersonate | parody | (do|give me) (your|a|an) _ (impression|voice)
    ^ (act|talk|speak|answer|reply|respond) (like|as)`,
  shopTalk: `json|xml|yaml|yml|html|css|sql|api|regex|python|javascript|typescript|java|php|bash|jinja|chatml|markup|syntax
    (source|the|my|some|this|me) code | code (for|that) | snippets? | scripts? | functions? | variabl* | *templates? | placeholders?
    macros? | *formats? | tags | (my|local) model | in c $ | tokens? | prompts? | llms? | programm* | debug*`,
  recap: `to (sum up|summari*|recap) | (let me|let us|i will|if i) (sum|summari*|recap|play (that|it) back|read (that|it) back) | in (summary|short)
    (here|this) is (a|the|my) _ (summary|recap) | what i (am hearing|hear|heard|have heard) | if i (understand|understood|have got) (you|this|that|it)`,
  joke: `^ (i am)? (only)? (kidding|joking|teasing|messing with you) $ | jk | just (kidding|joking|teasing)`,
};
