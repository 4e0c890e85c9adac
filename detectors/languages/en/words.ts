import { stopwords } from "@orama/stopwords/english";
import { groups, list, wordSet } from "../lists.js";
import type { Words } from "../pack.js";

export const WORDS: Words = {
  functionWords: new Set([
    ...stopwords,
    ...list(`a one ones something anything someone anyone somebody anybody everything else mine get gets got getting let like want
      around onto upon toward towards across within though although since whether every much many lot`),
  ]),
  fillers: wordSet(`really very so just quite truly actually honestly totally absolutely completely definitely certainly
    simply literally seriously genuinely incredibly super pretty rather somewhat bit even still too also now then well
    oh ah aw aww ugh hmm hm um wow hey yeah yes yep ok okay alright please lol haha omg btw anyway maybe perhaps
    probably always ever sometimes often already yet`),
  negations: wordSet("not no never nothing nobody nor"),
  details: wordSet(`two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty sixty
    hundred thousand noon midnight monday tuesday wednesday thursday friday saturday sunday january february march
    april june july august september october november december`),
  equivalents: groups(`i you me we us, my your mine yours our, myself yourself, is am are was were be been being,
    have has had, do does did, a an the one single, this that it these those, can could may might, will would shall,
    should must ought, because since as, if when whenever whether, on upon onto, to toward towards into,
    over across, something anything, someone anyone somebody anybody, get gets got getting, each every, much many lot,
    not never no, big large huge enormous massive giant, small little tiny, short brief quick, fast quickly rapidly,
    good great nice lovely wonderful amazing awesome fantastic brilliant excellent superb splendid terrific,
    bad awful terrible horrible dreadful,
    hard tough difficult rough challenging, easy simple, happy glad pleased delighted thrilled, sad unhappy,
    tired exhausted drained weary, exhausting tiring draining, scared afraid frightened, nervous anxious worried,
    angry mad furious, calm peaceful, quiet silent, soft gentle, softly gently quietly lightly, slowly gradually,
    important essential crucial vital, normal natural, strange odd weird, brave courageous, beautiful gorgeous,
    cosy cozy snug, whole entire, favourite favorite, colour color, begin start began, finish end, stop quit,
    look glance gaze stare peer, smile grin smirk, laugh chuckle giggle, talk chat speak spoke, say said tell told,
    think thought believe reckon guess suppose, sound seem, want wish like, try attempt, help assist, choose pick chose,
    take took taken grab, make made, feel felt, know knew known, go went gone, come came, see saw seen, find found,
    keep kept, give gave given, bring brought, buy bought, leave left, forget forgot forgotten, lose lost, sit sat,
    remember recall, put place set, close shut, hold held, walk stroll wander, tilt cock, raise lift arch,
    tuck brush, sparkle twinkle glint gleam, shout yell, whisper murmur, need require, deserve earn, fix repair,
    moment minute sec while, break pause rest, holiday vacation, film movie, flat apartment, shop store, sofa couch,
    cup mug, house home, job work, friend pal buddy, child kid children, mother mum mom, father dad, problem issue,
    road path, trip journey, forest woods, sea ocean, story tale, photo picture, gift present, mistake error,
    eyebrow brow, hot warm, cold chilly, tonight evening, feeling emotion, piece chunk,
    hear heard, eat ate eaten, sleep slept, write wrote written, send sent, meet met, pay paid, run ran`),
};
