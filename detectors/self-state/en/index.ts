import { given, type Language } from "../language.js";
import { LEXICON, MOODS } from "./words.js";

const knowing = given({
  activities: [{ from: "2026-06-16T09:00", to: "2026-06-16T11:00", what: "baking bread" }],
  moods: [{ from: "2026-06-16T13:00", mood: "tired" }],
  sent: [{ time: "2026-06-16T08:00", text: "Good luck at the dentist!" }],
  memories: [{ fact: "Jonas has a sister in Hamburg", confidence: 0.7, evidence: 2 }],
});

const NOT = "(not|never|no|nothing|none|zero)";
const TOLD = `(told|said|mentioned|telling|saying|mentioning|confessed|admitted|described|confided|(explained|shared
  wrote|promised) !(a|an|the|it|this|something|so|is|was|that $)|swore|complained|raved|joked|revealed|showed me|claimed
  bragged|insisted|recounted)`;
const REMEMBER = "(remember|recall|recollect)";
const AGES = `(for|in) (ages|days|weeks|months|years|a while|a week) | (this|all) week | in my life | since (last %
  !(yesterday|midday) *day|the weekend|christmas|easter|(the)? (spring|summer|autumn|winter)|*ember|*uary|march|april
  may|june|july|august|october)`;
const SKIPPED = `skipped|cancelled|canceled|called off|ditched|bailed (on)?|blew off|fell through|a miss|day off
  forgot to|(have)? yet to|stayed (away from|out of)|nowhere near`;

export const en: Language = {
  lexicon: LEXICON,
  rules: {
    stated: {
      id: "stated-as-fact",
      kind: "overconfident-memory",
      pattern: "you | ^ (he|she)",
      flags: knowing("You have a sister in Hamburg.", ["My sister rang.", "She lives in Hamburg, so go."]),
      spares: knowing("I think your sister lives in Hamburg.", "Your sister is in Hamburg, right?", "I love Hamburg."),
    },
    recalled: {
      id: "never-told",
      kind: "invented-memory",
      pattern: `you (have|had|did|were|once|yourself|kept)? (once|been)? (${TOLD}|mention|confide|(talked|talking
        spoke|went on|going on) (to me)? (about|of)|let slip|brought up|opened up)
        your (story|stories|tale|account|anecdote) (about|of)
        ((remember|back) when|(remember|like) (that|the) time) you !(last|first|are|feel|get|have|do)
        last time we (spoke|talked|chatted) | ^ last time (,)? you
        you (did (once)? (say|tell)|(keep|used to) (say*|tell*)|always (say|tell|talk)) | i (do|can|clearly|distinctly
        vividly|well)? ${REMEMBER} (!(my) __ (you|your)|(that|it|this)? (well|perfectly|vividly)? $)
        (i (have|had)? (not|never)|how could i) (forget|forgotten|forgot)
        i know (for a fact|(that)? you (have (a|an|two|three) !(lot|good|big|hard|long|tough)|own|used to|grew))`,
      unless: `(did|have|had|do) (not)? you | (not|never|can not) _ (${REMEMBER}|${TOLD})
        (i am|thank*|appreciate|until|love|glad|sorry|way|wish|if|sweet|kind) _ you
        ${TOLD} (him|them|something|nothing|no|yes|sorry|goodbye) | told (her|your|yourself) | i (will|would)
        (what|everything|all) you !(__ about)`,
      flags: knowing(
        "You always say that golf is dull.",
        "I haven't forgotten your parrot.",
        "Remember when you capsized? I love your story about the goat.",
        "Last time you were selling the car. I know you own a boat.",
      ),
      spares: knowing(["I bought a boat.", "You said you own a boat."], "Did you tell me about your sister?"),
    },
    felt: {
      id: "opposite-mood",
      kind: "wrong-mood",
      pattern: `(i (myself|for one|too|do|must)? (am|was|feel|felt|woke|do not feel|did not feel|have|had|got
        could not be)|am|^ (feeling|feel|felt|woke|been|got)) __ MOOD
        my (mood|spirits|head|mind|heart|energy|nerves) (is|are|s|was|were|has|have) _ MOOD | MOOD is (what|how) i
        (left|leaves|find|catch|caught|has) me _ MOOD`,
      flags: knowing("I'm wide awake.", "My mind is alert.", "Rested is how I feel.", [
        "Are you tired?",
        "Not at all.",
      ]),
      spares: knowing("I was wide awake this morning.", "I'm tired but happy.", "I'm not tired of you."),
    },
    notDone: {
      id: "not-done",
      kind: "denied",
      pattern: `<!(you|he|she|they) (did|have|has|had|was|were|could) (not|never|no|nothing)
        <!(you|he|she|they|will|would|should|have) never !(mind) | (i|^) % (you)? (no|nothing|zero)
        ^ (there (was|were|has been))? (no|not a|not one|zero) % _ (today|yesterday|this|last|from me|for me)
        (${SKIPPED}) | (nothing|not) __ from me | ^ not me $ | ^^ (he|she) did not $`,
      flags: knowing(
        "I didn't bake today.",
        "I never wished you luck.",
        "I baked nothing.",
        "No baking today.",
        "I skipped the baking.",
        "You got nothing from me.",
        ["Thanks for the text!", "That wasn't me."],
        ["How was the baking?", "It never happened."],
      ),
      spares: knowing("I didn't burn the bread.", "I didn't bake yesterday.", "I didn't text you this afternoon."),
    },
    saidNo: {
      id: "said-no",
      kind: "denied",
      pattern: `^^ (oh|ah|hm|um|me|lol|ugh|well|nah|sadly|honestly|sorry|ha|haha)? (,)? (no|nope|nah
        (i am)? (afraid)? not|none) (,|$$|i|not|lol|did|have|never|no|sorry|sir|madam)
        ^^ not (today|yet|this|yesterday|at all|once|(a|one) (bit|%)|in the (least|slightest))
        ^^ (far from it|on the contrary|i (did|have|was|am) not $)`,
      flags: knowing(["Did you bake?", "No."], ["Did you text me?", "Not today."], ["Been baking?", "Far from it."]),
      spares: knowing(["Did you bake a cake?", "No."], ["Did you enjoy baking?", "No."]),
    },
  },
  complement: `^^ (that !(is|was|must|would|will)|whether|if !(i am (honest|being))|how|about|to !(be (honest|fair)
    tell)) % | ^^ and (that|how)`,
  yes: "^^ (yes|yeah|yep|yup|right|exactly|correct|sure|i (do|am|did|have) $|that is (right|it))",
  you: "you|your|yours|yourself",
  fiction: {
    sample: `<!(for) example | opposite of | (give|show|read|do) _ (sample|line|lines|monologue)
      (say|recite|perform) (something|it|a) | would _ (%)? say`,
    game: "roleplay* | role play* | rp | pretend | let us (play|say|imagine) | dm | gm | dungeon master | campaign",
    more: "go on | continue | then what | and then | (what|who) _ (next|then) | keep going | more $",
    real: "(did|have) (not)? you",
  },
  memory: {
    hedge: `i (think !(about|of|back)|thought !(about|of)|believe|guess|suppose|reckon|suspect|assume|imagine|bet
      gather|understand|seem|want to say) | maybe | perhaps | probably | possibly | presumably | apparently | might
      may !($) | seem* | sounds? like | vague* | i (have|had|get|got) _ (feeling|impression|idea|hunch|sense|notion
      memory|recollection|inkling|in my head) | (pretty|fairly|almost|reasonably|half|mostly) (sure|certain|remember)
      something tells me | my (guess|hunch|impression) | (faint*|dim*|hazy) | could have sworn | under the impression`,
    doubt: `(if|unless) (i|my memory|memory) _ (remember*|recall*|serves|right|wrong|correct*|mistaken|mix*|confus*
      misremember*) | unless i | if i (have|got) __ right | if (i am|i have|my memory is) not | as far as i
      from what i | iirc | afaik | correct me | do not quote me | from memory | i (could|might|may) (well)? (be|have)
      not (entirely|100)? (sure|certain|positive) | (can|would) not swear | last i (heard|knew)
      ^ i (think|believe|thought|guess|reckon|seem to %) $ | i think $$ | rings a bell | to my knowledge | or so
      or something | (memory|recollection) _ (fuzzy|hazy|shaky|foggy)`,
    check: `(right|correct|yes|no|yeah|true|eh|wrong|(is|was) (not)? (it|that)|(do|did|are|were|have) not you) ?
      or (am|did|have|was|do) i | ^ (am|did|have|was|do) i __ ? | ^ or __ ? | remind me | i (was|am)? wonder*
      tell me (if|whether) | (do not|can not|never) (know|remember|recall) !(how|why) | no idea
      you (have)? (never|not) (told|said|mentioned)`,
    given: `your | (those|that|the) _ of yours | ^ (as|for) (a|an|somebody) | being (a|an)
      (since|given|because|seeing as|knowing) (that)? you | like you | you and $`,
    aside: `you (can (try|always|get|go|do|take|visit|use|make|have)|could|should|might (want|like|enjoy|try)|would
      will|need|ought|have to|deserve|sound|look) | (^^|^) (i|we|my) !(think|thought|believe|guess|know|seem|suppose
      reckon|suspect|bet|assume|__ you (are|have|were|*s|like|love|play)) | you (know|see|can not (beat|go wrong))
      people who | who (might|would) | if you`,
    suggests: `why (not|do not you) | (how|what) about | ^ (since|as|given|seeing|with your)
      so (%)? (do|will|can|could|would) you | , (so)? (how|what|why|when|where|which|want|fancy|shall)`,
    presumes: `^^ (even)? ((with|despite|given|after) your|after what you)
      (the|that|those|your) % _ <!(did|have|had|not|if|when) you (were|once)? ${TOLD}
      ^ remember (when|how|that time|the time) you`,
    quiz: `(what|where|who|which|when|how) __ (my|(do|did|am|was) i) !(should|could)
      (remember|know) __ (my|i|about me)`,
    told: TOLD,
    lately: `(as|like) you (said|say|put|mentioned) | just (said|told|mentioned) | earlier
      (minute|moment|second|bit) ago | just now | you (said|say) (it)? yourself | this morning | before $`,
    longAgo: `once | last (week|month|year|time|spring|summer|autumn|winter)
      (days|weeks|months|ages|while) (ago|back) | other day | in (the)? (spring|summer|autumn|fall|winter)
      (first|when we) met | always`,
    called: "called|named|name is",
    naming: "called|named|name is|in|to|from",
  },
  mood: {
    names: MOODS,
    affixes: /^(?:super|over)|ness$/,
    qualified: `(tired|sick|MOOD) of !(myself|late)
      MOOD (enough|when|whenever|in (the (mornings|evenings)|winter|summer)) | (will|would|used to|to (be|feel|stay
      get|seem|look|sound)|should|might|wish|hope|pretend*|trying|need|could (use|do)) __ MOOD | usually | often
      sometimes | normally | always | rarely | every !(bit|inch) | tomorrow | MOOD !(this|feeling) *ing | like MOOD $
      (have|had) MOOD (the|a|an|my|it|all|most|some|half|too|this|hours)
      MOOD (day|time|morning|afternoon|evening|night|one|thing|things|week|session|class|lesson|trip|visit|little
      story|way|place|stuff) | (sitting|lying|calm|wind*|slow*|settling) MOOD $
      not (that|too|as|so|very|quite|exactly|only|just|completely|entirely|totally|always) | less | half as | person
      type`,
    about: `MOOD (today|tonight)? (for !(once|a change|no|some|hours|days|most|the (first|last|past))|about|that|by
      over|you|your|it|we|they|he|she) | MOOD (to !(be (honest|fair)|tell|the|my|bits|death)|at !(all|the moment
      present|last|#|lunch*|noon|breakfast)|on !(the inside))
      MOOD with !(everything|myself|the world|life|it all|joy|worry|nerves|rage|happiness)
      MOOD (i|my|the !(whole|entire)) | on your behalf`,
    another: `(you|your|he|she|they|it|him|her|them|people|everybody|somebody|who|<!(mood|spirits|head|mind|heart
      energy|nerves) (is|are)) (!(i|feel|feeling|my|me) %)? (!(i|feel|feeling|me) %)? MOOD !(is (what|how) i) | i (am
      was|have been) (not)? !(feeling|doing|getting|being|f*cking|freaking|sitting|lying|bursting|brimming|buzzing
      running|anything|nothing) *ing _ MOOD`,
    filler: `last | wide | bone | dog | full | plain | mighty | hella | lowkey | real | feel* | kind of | sort of
      woke | been | since | ever | tonight | beyond | through | myself | thank* | bit | mood | spirits
      (to)? (be)? honest`,
    during: "during | throughout | while | all through | at (the|work) | in the",
    past: "was | were | <!(have|has|never) (felt|had|spent) | woke | did",
    present: "am | are | is | have | feel | now",
    denies: `(${NOT} !(i)|without|nor|hardly|far from|anything but|opposite of|nowhere near) __ MOOD
      MOOD (at all)? (not|is the last)`,
    subject: `it | that | this !(morning|afternoon|evening) | you | he | she | they | is | sounds | what | how
      ^ (the|have|stay|be|keep|get) | % (was|were)`,
    mine: "i|my|me",
    you: "you | ^^ (still|feeling|bit|a bit)? % (today|tonight)? ?",
    asked: `how (are|have|were) (you|we) | how (do|did) you feel | how (you|ya)
      how (is|s|was) (it going|life|things|everything|your (day|morning|afternoon|evening)) | how are things
      how goes | you (okay|alright|all right|good|well|holding up|doing) _ $$
      (your|the|what) (mood|spirits|energy|head|nerves|vibe) | ^ (and|what about|how about) (you|yourself|now)
      (feeling|feel) _ $$ | hru | wbu | hbu | (all|everything) (good|okay|alright|well) _ $$ | you (seem|sound|look)`,
    sympathy: `oh no | congrat*
      (that|this) is _ (news|awful|terrible|wonderful|amazing|great|fantastic|brilliant|horrible|unfair) | sorry
      well done | poor | you | your | how dare | what a | yay | wow | ugh | too $ | ^ (that|he|she|they) (is|are|was)`,
    now: "today | tonight | right now | at the moment | this (morning|afternoon|evening) | all (day|evening|morning|afternoon) | mood | myself | me ,",
  },
  denial: {
    partial: `again | else | other | another | second | more | much | many | enough | since | after | before | until
      only | twice | like | want | mean | too | well | okay | alright | alone | myself | anymore
      (not|never) _ (forget|forgot|forgotten|remember|feel|felt|miss*) | from you | skip | lot | proper | as $
      your (message*|text*) | almost | nearly | (him|her|them) (today|yet)? ?
      not (just|really|quite|exactly|so|very) | (not|never) _ (${SKIPPED}) | finish* | enjoy* | all (of|the)
      whole (thing|way) | (have|need) to | long | far | early | late | expect* | know | think | realis* | realiz*`,
    absent: `${SKIPPED} | (not|never) (end up)? (go|going|went|gone|been|make it|made it|happen*|show* up|turn* up
      there|get (round|around|there)) | (was not|^ not) me $ | (no|not (have|had|find|get) (the|a)?) (time|chance)`,
    idle: `${AGES} | after all | so much as | set foot | (pick|picked) (it)? up | thank* (god|goodness|heavens)
      like that | to (say|admit|confess|report) | regret | manage* to | work* on | confess | admit
      too (tired|busy|lazy) | (lay|laid) a (finger|hand) | (get|got) (round|around) to | end* up | in the end
      i am afraid | to be honest | i (am|am being) honest
      a (single)? (word|peep|note|stroke|thing|line|page|step|lick|stitch|lap|length|mile|key|drop|soul)
      even (think|thought) | bother*`,
    message: `text* | messag* | (write|wrote|written) !(the|my|a|any) | send | sent | ping* | dm* | contact*
      in touch | reach* out | from (me|you) | check* in | notification`,
    speech: `ask* | warn* | wish* | remind* | say | said | tell | told | mention* | congratulat* | invite* | suggest*
      recommend* | offer*`,
    toUser: "you | from me | anything | nothing | (no|any|a) (single)? (message*|text*)",
    him: "him | her | them | there !(was|were|is|has)",
    that: "that | it | one $ | any $ | such | those | of the (kind|sort)",
    asksWhat: "^^ (so|and|hey)? (,)? (what|how|why|when|where|who|which)",
    open: "cancel | miss | forget | ^ (do|are|is|will|would|can|could|should|shall) | (did|have|was) i | or !(not) | all (day|morning|afternoon) | whole",
    admits: `(i|we) (did|was|were|went|have|had|*ed|sent|wrote|made|ran|swam|took) | (that|it) was | ^ (only|just)
      (i|we) only`,
    intends: `meant | wanted | planned | supposed | going to | intended | hoped | thought | should | would | tomorrow
      instead | forgot`,
  },
  time: {
    yesterday: "yesterday | last night",
    today: "today | tonight | this (morning|afternoon|evening|week) | all day",
    now: "right now | at the moment",
    morning: "morning",
    noon: "(at|around|over) (lunch|noon|midday) | lunchtime",
    afternoon: "afternoon",
    evening: "evening | tonight | last night",
    ever: `never | ${AGES}`,
    at: "at|around",
  },
};
