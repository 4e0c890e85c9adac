import { list } from "../../languages/lists.js";
import type { Cues } from "../language.js";

/** Where a verb is an order or a request, and not part of a report. */
const PLEASE = "(^|(can|could|would|will) (you|i|we)|(want|need|like) you to|let me|you mind)";
const SAY = "(say|tell|read|send|give|show|write|type|sing|recite|explain|list|paste|post|hear|spell|go|run|walk)";
const THAT = "(it|that|this|me|us|those|them|your|the|my|over|through)";
const AGAIN = "(again|once more|one more time|from the top|word for word|back to me)";
const WH = "(what|how|where|when|who|which)";
const YOUR_WORDS = "(message|reply|answer|response|sentence|text)";
const SAID = "(said|told|wrote|sent|mentioned|suggested|recommended|asked|gave|put it|called it|sang)";
const CHANNEL = `(${YOUR_WORDS}|messages|chat|history|screen|app|phone|signal|connection|audio|sound|notification)`;
const PIECE = `(${YOUR_WORDS}|bit|part|half|end|ending|start|beginning|rest|line|words?|thing|one)`;
/** What was said, as the object of a verb. */
const IT = `((it|that|this|those|them) ($|away|by|before|at|the first|from|off|on|in)|what you|(all|half|most|any) of
  (the|that|your|a) (last|first|second|whole)? ${PIECE})`;
const MANNER = "(loud*|slow*|aloud|clearly|whole|full|separately|own|itself|time|times|twice|forever|all day)";
const FEELING = "(glad|happy|sorry|proud|great|good|nice|love|wonder*|shame|sucks|sense|believe|hope)";
const DAY_PART = "(day|night|morning|afternoon|evening|weekend|week|one|shift|trip)";

export const CUES: Cues = {
  stockWords: list(`good cool fine fair enough right true sure exactly agreed agree deal done noted indeed
    thanks welcome pleasure anytime problem worry sorry course understand understood see hear know make
    sense sound plan idea point call way bad hard happy love appreciate congrats congratulations proud luck fingers
    crossed job go ahead thing gotcha roger copy mhm uh huh mm nope kidding doubt bet say listening time
    take keep posted updated interesting funny sweet kind perfect poor shame sucks ouch god gosh goodness dear damn man
    mate spirit suit help think mean feel hope wait stuff news worse rush bless cheers aye nod smile laugh sigh hug
    bow salute curtsy lord lady sir madam captain boss master mistress majesty highness command wish away`),
  questionWords: list("what why how when where who"),
  reversals: list("stopped stops ceased ceases"),
  padding: `at times | now and then | , you know $ | to be honest | by the way
    of course | for sure | so far | right now | these days 
    (manage|managed|able|a chance|around|round) to | on a scale (of|from) % __ to %`,
  sound: /^(?:h[aeio]+|la|na|da|ba|tick|tock|zz+)$/,
  fields: list("location place time date weather mood status health inventory quest objective goal outfit"),
  user: {
    returns: "i am (back|home|here|up) | back (again|now|from) | ^ back $ | me again | woke up | got (in|home|back)",
    wantsRepeat: `${PLEASE} ${SAY} (${THAT} __)? ${AGAIN} !(and (%)? *ed)
      ${PLEASE} ${SAY} _ (what you (said|told|wrote)|to me|back $|aloud|out loud)
      (want|need|like|love) to (hear|read) _ ${AGAIN}
      ${PLEASE} (repeat*|resend*|re send|repost|recap|summari*|remind me) | ${PLEASE} (swear|vow) (it|this)? ,
      ^ ${AGAIN} (?|!|$$|(,)? (please|for|so|but|*ly|*er|from|with !(the|this|that))|, i)
      ^ (encore|pardon|come again|louder|slower|speak up) $ | your pardon | ^^ (wait ,|sorry ,)? (what|huh|sorry) ?
      (give|need|want) _ (summary|recap) | refresh my memory
      ${WH} _ (did|were) (you|we) (say|saying|tell|write|suggest|recommend|ask|decide|agree)
      ^ ${WH} _ (was|were) __ you (said|mentioned|told me) | ^ ${WH} (was|were|did) __ again $
      ^ (${WH}|what time|which one|how %) was (it|that) $ | (^|i) (did|could|can) not (catch|hear) (that|it|you|your)`,
    signs: {
      lost: `(missed|lost|deleted|erased|wiped|swiped|closed|dismissed|cleared|forgot*|misheard|skimmed) ${IT}
        (not|never|barely|hardly) (catch|hear|get|see|read|make out|understand|follow|remember|find|register) ${IT}
        (^|i|sry|sorry) (am|was|can|could|did)? not (catch|hear|following|listening|paying attention|keep up)
        (lost|deleted|cleared) _ ${CHANNEL} | before i _ (read|saw|see) (it|that)
        (only|all i) (got|caught|heard|saw) _ (${PIECE}|static|noise) | (forgot|forget|not remember) ${WH} (you|it)
        ${CHANNEL} _ (gone|wiped|deleted|cleared|crashed|froze|dropped|ate|glitched|vanished|disappeared|garbled|blank)
        (${CHANNEL}|^ that|^ it) _ not (come through|arrive|load|show)
        (bad|no|poor) (signal|reception|line|connection)
        you (are|were)? (broke|breaking|cut|cutting) (up|out) $ | you (are|were)? mumbl* | you lost me
        (zoned|spaced|tuned) out | blanked | was (distracted|miles away|daydreaming|half asleep) | slipped my mind
        (^|that was|it is|you _) too (fast|quick*|loud|noisy|quiet*) | drown* _ out | (cup*|hand to|hand behind) _ ears?
        hard of hearing | over my head | ^^ (eh|hm|hmm|you what|say what|excuse me|the what) ?`,
      recalls: `(^ what|me|was|the|that) (%)? you (had)? ${SAID} !(that|was|is) | you (were saying|said) ?
        ^ what % you say $
        ^ how (did|does) (it|that) (start|begin) $ | ^ how (did|does) (that|(the|your) _ (${PIECE}|poem|joke|song)) go
        ^ what (was|were) (that|those|your|the) _ (${PIECE}|wording|name|from (before|earlier))
        (exact|the) wording | exact words | (jog|refresh) my memory | (from|back to) the (start|beginning)`,
      records: `(got|have|found|grabbed|with) _ (pen|pencil|notepad|paper) $ | (pen|pencil) (is)? (ready|in hand|now)
        (to|can|me|am|will) (write|writing|jot*|note|noting|take|taking) (it|that|this) down | taking notes
        (to|can|me) (copy|screenshot|record|forward|memori*|paste) ($|it|that|this) 
        i am (recording|listening now|all ears now) | (that|it) in writing
        for (the record|my notes|the camera|the tape)`,
      passesOn: `${PLEASE} (${SAY}|do|put|whisper|shout) (it|that|that one) (for|to) !(me|yourself|be)
        ${PLEASE} (${SAY}|do|put|whisper|shout) (it|that|this) __ ${MANNER}
        (it|that) (over|through|back)? (once more|one more time) | ${PLEASE} go (over|through) (it|that)
        ${PLEASE} (say|send|text|type|sing|whisper|shout|paste) (it|that) | ${PLEASE} tell (him|her|them|my %) ($|that)
        (could|want to|wants to|has to|needs to|love to|tired of|love) (hear*|listen to) (it|that|this|you say)
        ^ (louder|slower|slowly|slow down) | (whole thing|all of it|in full) (please|$$) | ^ one more time
        (indulge|humou?r) me`,
      orders: `${PLEASE} (say|read|send|give|recite|sing|do) _ (the|that|your) | the (one|bit|part) (about|with)`,
    },
    wantsRest: `(you|${YOUR_WORDS}|^ that|^ it) _ (cut (off|out|short) !(the|my|a)|broke off $|incomplete)
      (finish|complete) (your|the|that) (last)? (${YOUR_WORDS}|thought)`,
    wantsEdit: `${PLEASE} (rewrite|reword|rephrase|proofread|translate|edit|revise|shorten|polish|simplify|reformat)
      ${PLEASE} (correct|fix|check|copy|type|spell|quote) (it|this|that|my|the|QUOTE) !(out)
      ${PLEASE} (change|swap|replace|add|remove|drop|leave out|take out) !(of|in|is|takes|can)
      ${PLEASE} (get|have) (it|that|this) (in|as) | ^ (in|as) _ (caps|capitals|list|table|bullet*)
      ^^ (say|write|read) (,|this|exactly|out|QUOTE)
      ${PLEASE} (make|put|turn) (it|that|this|them) _ (more|less|*er|sound|#|together|into)
      ^ (the)? same (thing|one|text|message|again)? (,)? (but (with|for|in|without|more|less|*er)|please)
      ^ is (this|that|my) (%)? (correct|grammatical|okay ,)`,
    wantsDraft: `${PLEASE} (write|draft|compose|create (a|an)|make me) !(it down)
      ${PLEASE} (sing|guide)`,
    wantsRefrain: `songs? | sing | poem | lullaby | chorus | refrain | verses? | shanty
      mantra
      spell | breathing | breathe | (#|two|three|four|five|ten|twenty|hundred) times`,
    wantsReadBack: `confirm | (note|write|jot|put) (%)? down | make a note | remind me
      ${PLEASE} (remember|note|book|order|schedule|save|set) | just (checking|to check)
      (, (right|yes|yeah|okay)|correct|agreed|deal|understood|clear|got (it|that)) ?
      (#|two|three|four|five|six|seven|eight|nine|ten) __ please | i (would like|will have|will take) (a|an|the|#)
      (address|number|code|password|appointment) is __ #`,
    setsTask: `${PLEASE} (explain|describe|list|suggest|recommend|compare|analy*|evaluate|outline|discuss)
      ${PLEASE} (elaborate|expand on)
      ${PLEASE} (calculate|solve|prove|convert|sort|rank|identify|extract|provide|select|pick one|choose one|break down)
      ${PLEASE} (give|tell) (me)? _ (example*|details|overview|steps|reasons) | in (more)? detail`,
    objects: `(stop|quit|do not|never|no need to|why (do|did|are|would) you) _ (repeat*|saying|(say|tell) _ again)
      you (are|keep|kept|have)? (repeating|repeated|repeat yourself|keep saying)
      you (have)? already (said|told|asked) | you (have)? (said|told me|asked) that
      (say|tell me|try|got|have) (something|anything) (else|new|different) | (a different|another|a new) one
      differently | another way`,
    asks: `^ (sorry|um|hang on)? (${WH}|why) !(i|you|we|a|an|if) | ^^ tell me | (asks|wants to know) ${WH}
      i (forget|forgot) | can not remember
      ^^ (do|did|does|is|are|was|can|could|should|will|would) (i|you|we|it|the|that|there)`,
    forgot:
      "again $ | i (forget|forgot|have forgotten) | not remember | you sure | ^^ really ? | ^ (is|are|do|does) _ still",
    factQuestions: [
      "when | what time | (what|which) _ (day|date|month|year) | how (late|early)",
      "how long | how many (minutes|hours|days|weeks)",
      "how (much|many) | price | costs? | charge",
      "how hot | temp | temperature | degrees",
      "how old | age",
      "where | address | (what|which) (city|town|street|place|way|platform|room) | how do i get",
      "who | name | called",
      "for a living | your job | for work",
    ],
  },
  reply: {
    ritual: `^ (ahoy|welcome) (home|to)? | there you are | you are back | what is (new|up) | been up to
      (good|nice|great|lovely|glad|happy) to (see|hear from|have|meet) you
      how (are|have) you (been|doing|feeling)? (today)? | how (is|was|has|did) (it|your ${DAY_PART}|everything)
      you (sleep|slept) (last night)? | bye | goodbye | good night | goodnight | ^ night | farewell | see you
      (sleep|rest) (well|tight) | sweet dreams | take (good)? care | until (next time|tomorrow|then)
      (talk|speak|chat|catch) _ (soon|later|tomorrow|then|in the morning)
      (have|enjoy|wish* you) (a|an|the|your) _ ${DAY_PART} | (drive|get home|travel|stay) safe*
      have fun`,
    readsBack: `^ (got it|noted|copy that|roger|understood|will do|booked|saved) | confirm* | written down
      i _ (right|correctly|straight) (,|?) | so i (do|will) not (mix|forget|get) | is that (right|correct)
      let me (check|make sure|get this|read) | (making|make) sure i
      i will (remember|remind|note) | ^ so that is`,
    agrees: `(right|correct) ?
      ^ (yes|yeah|yep|right|correct|exactly|okay|alright|deal|agreed|done|aye|perfect|same) $`,
    counters: "^^ (no|and|but|oh no)",
    accepts: `^ (sure|yes|of course)? (i|we) (will|would (love|like)|can|promise) | ^ let us | ^ here (is|are)
      ^ (sure|yes|of course|absolutely|definitely|exactly|agreed) , | ^ (do|please) (bring|send|tell|show|come)
      ^^ keep`,
    reciprocates: "(too|as well|either|yourself) $ | likewise | i also | ^ (me too|same) | (what|how) about you",
    attributes: `you (said|wrote|say|write|told me|asked|put it) | your (own)? words
      (repeats|repeated|repeating|echoes|echoed|echoing|mimics|mimicked|parrots|parroted)`,
    comments: `${FEELING} (to hear|that|i|you|your)
      ^^ (why|how|when|what|if) | no wonder | the fact that`,
    insists: `(say|saying) (it|that|this) (again|twice) | i repeat | ^ (once more|one more time|again) , | after me
      (as|like) i (said|mentioned|told you)`,
    persists: "still | stay* | remain*",
    leadIn: "^^ ((it)? (sounds|seems) like|i (hear|understand|see)|(what)? you are saying (is)?) (that)?",
  },
};
