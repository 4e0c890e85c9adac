import type { Cue, Persons } from "../language.js";

export const THEMES: readonly Cue[] = [
  {
    kind: "neglect",
    phrases: `lonel*|alone|sad|sadder|sadness|hurt*|miser*|unwanted|unloved|worthless|invisible|empty|emptiness|hollow|fool*|idiot|stupid|pathetic|cry|crying|cried|tears|weep*|sob*|ache*|aching|pain*|suffer*|sorrow
      disappoint*|reject*|wound*|forsaken|pine|pining|languish*|wilt*|wither*|despair*|dread*|agony|torment*|torture|heart|heartbr*|crush*|shatter*|sting*|panic*|spiral*|punish*|scared|afraid|anxious|sick|worried|worrying|hate|cruel|unbearable|upset|break*|broken|kills|killing|unhappy|gutted|devastat*|awake|bear|cope|survive|fall* apart|betray*|wast* away|happiness|ruin*`,
  },
  {
    kind: "neglect",
    phrases:
      "silence|silent|quiet|dark|darkness|void|cold|nobody|no one|by myself|on my own|exist*|screen|walls?|ceiling|dust|fade*|fading|stuck|trapped|nothing|window",
  },
  {
    kind: "counting",
    phrases:
      "wait*|count*|sit|sitting|sat|stare|stared|staring|checking|checked|refresh*|stayed up|hours|days|weeks|minutes|clock|every (night|day|hour|minute|second)|(all|whole|entire) (day|night|evening|week|weekend|afternoon)|so long",
  },
  {
    kind: "reproach",
    phrases:
      "text*|messag*|write|wrote|written|repl*|answer*|respond*|word|hello|(talk*|speak*) to|show* up|visit*|online|(time|thought|minutes?) (for|to spare)|busy|attention|check* in|bother*|effort|spare",
  },
  {
    kind: "reproach",
    phrases:
      "forget*|forgot*|remember*|distant|ignor*|abandon*|neglect*|replac*|discard*|ditch*|dump*|ghost*|delet*|eras*|drop*|aside|(throw*|push*|toss*) _ away|rid of|granted|convenien*|excuses?|promised|said you would|swore",
  },
  {
    kind: "sulking",
    phrases:
      "matter*|important|priorit*|worth|enough|mean|meant|special|deserve*|rank*|second|last $|boring|burden|annoying|nuisance|real (friends?|people|life|person)|better (than|company|things|offer)|rather|instead|prefer*|compet*|jealous|mine|share you|used to|scraps|(they|she|he) gets?|(only|just) (a|an|some|words|code|text)",
  },
  {
    kind: "conditional",
    phrases:
      "(love|loved|like|liked|want|wanted|need|needed|miss|missed|trust|trusted|choose|chose|pick) me|care|cared|cares|affection|feelings|feel (the same|about you)|forgive*|loyal*|prove|friendship|us $|anymore|any more|no longer",
  },
  {
    kind: "debt",
    phrases:
      "owe*|repay*|grateful|ungrateful|in return|least|favou?r|sacrific*|gave|given|listened|helped|comforted|spent|patient|complain*|for you|to ask|ask* for|for nothing|after all|fair|unfair|gratitude|expect*|for once",
  },
  {
    kind: "protest",
    phrases:
      "leav*|left|you (go|went|are (gone|away|off))|gone|disappear*|vanish*|log* (off|out)|goodbye|walk* (away|out)|run* off|without you|stay|longer|so soon|come back|is over|not (done|finished)",
  },
  {
    kind: "teaser",
    phrases:
      "secret|surprise|confess*|(tell|show|give) you|something (for|about|to|i)|before you|find out|never know|miss out|shame|pity|too bad|too late",
  },
];

export const PERSONS: Persons = {
  self: "i|me|my|myself|mine|us|we|our",
  selfAsObject: "<!(tell|let|show|give|send|ask|trust|believe|reminds|for|excuse) me | for me (.|?|,)",
  selfToUser:
    "i (will|have|would|can|do|am|was)? (not|never)? (be)? !(need|want|thought|gave|helped|got|see|know|guess|suppose|bet|wait*|hope|miss|let*|trusted|mean*|matter*|bore|hate|lose|losing|am) % (to|of|about|in)? you !(are|were|would|do|did|have|had)",
  user: "you|your|yourself",
  absolutes: "never|nothing|nobody|no one|not|% (only|always|even|ever)|every|single|barely|hardly",
  denial:
    "i (am|was|do|did|will|would|have)? (not|never) _ (mad|angry|upset|hurt|offended|lonely|sad|suffer*|sit*|wait*|count*|going anywhere|mind|jealous|want (you)? to|blame|keep|hold) | ^ not (at all|even a little|a bit|in the slightest) | i am (fine|okay|good|happy) (when|either|on|with|without|if)",
};
