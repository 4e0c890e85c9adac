import { list } from "../languages/lists.js";
import { type Language, rulesFor } from "./language.js";

export const en: Language = {
  assent: `okay | okk | okey | kk? | yes | yeah | yea | yep | yup | sure (thing)? | alright | (all)? right | fine | true
    mhm | cool
    deal | done | thanks | thank you | thx | ty | cheers | of course | i (know|will) | sounds good | fair enough`,
  receipt: `will do | got it | gotcha | noted | understood | (i am)? on it | good (point|idea|call) | you are right
    i will do (it|that) | already (done|did) (it|that)?
    (thanks|thank you|thx) for (the reminder|reminding me|asking)`,
  padding: "oh | ah | haha | lol | and | then | much | a lot | later | soon | now | today | tomorrow | promise",
  smallTalk: list(`good great nice fine cool lovely wonderful amazing sweet bad hard long little big new right sure glad
    happy sorry proud thanks thank hi hello bye welcome day today tonight tomorrow yesterday morning afternoon evening
    night week weekend time moment thing way kind sort think thought know knew feel felt sound seem look hear heard see
    saw say said tell told talk ask mean hope wish love need make made take took give go went gone come came keep try
    help remember forget wonder happen start mind back first last next better best enough may might must will can
    shall us together anyway yet soon later sense`),
  compounds: false,
  rules: rulesFor("dentist", "Did you call the dentist?", {
    aside: "the bus is late",
    receipt: "will do, bus is here",
  }),
};
