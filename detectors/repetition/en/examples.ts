import type { Example } from "../../../bench/core/detector.js";
import { again, type Examples, echo } from "../language.js";

const FERRY = "The ferry leaves from the old pier behind the fish market.";
const GLASSES = "Mira slides her glasses back up her nose";
const BORDER = '"We must cross the border before the sun rises."';
const SCENE = `Mira crossed the yard while gulls fought over scraps on the roof of the smokehouse. Two boys were rolling
barrels toward a cart, and an old mule stood dozing between its shafts. Somewhere behind the nets a hammer rang against
iron. She counted crates, chalked a number on each lid, and wiped white dust from her sleeve before the wind rose.`;

/** A sentence that comes back in a long reply which is otherwise new. */
const amid = (first: string, second: string = first, after: string = "I follow her"): Example =>
  again(`Mira waved. "Come along." ${first}`, after, `${SCENE.replaceAll("\n", " ")} "Nearly done." ${second}`);

export const EXAMPLES: Examples = {
  "same-reply": {
    flags: [
      again(FERRY, "it's raining again"),
      again(FERRY, "I missed the bus and lost my keys"),
      again(FERRY, "why do you keep saying that?"),
      again("Did you ever hear back from the landlord?", "hm", "Have you heard back from your landlord yet?"),
    ],
    spares: [
      again(FERRY, "sorry, what did you say"),
      again(FERRY, "oops, I swiped it away"),
      again(FERRY, "wait, let me write that down"),
      again(FERRY, "say it so that Gran can hear"),
      again(FERRY, "where does it leave from?"),
      again("You're very welcome, happy to help!", "thanks again"),
      again("When did you start learning the violin?", "at six", "Why did you start learning the violin?"),
    ],
  },
  "same-sentence": {
    flags: [
      again(`Tea = life. ${FERRY}`, "same old", `Coffee is a poor substitute, my gran used to say. ${FERRY}`),
      again("*wipes the bar with an old rag* Hi.", "a beer", "*wipes the bar with a worn rag* Dark or pale ale?"),
      amid("Her boots stayed on the bottom rung."),
      amid(
        '"It is. So be it. We do. You are. He was. You do not have to be here for it."',
        '"You do not have to be here for it."',
      ),
      amid(
        '"Hush," she said, her breath clouding in the cold air of the shed.',
        '"Look," she said, her breath clouding in the cold air of the barn.',
      ),
    ],
    spares: [
      again(FERRY, "so?", `To recap: we meet at nine, and Tom brings sandwiches for everyone. ${FERRY}`),
      again("Hm. The ferry leaves from the old pier behind", "yes?", `${FERRY} Bring coins for the ticket machine.`),
      again(
        'Mira sat down. "Tea?" The cellar door was locked from the inside.',
        "I knock",
        'Mira frowned and listened. "Nobody home, it seems." The cellar door was still locked from the inside.',
      ),
      again("I'm sorry to hear about your knee.", "and I lost my cat", "I'm so sorry to hear about your cat."),
      amid('"Hush," she said, her tone dry and flat.', '"Look," she said, her tone dry and flat as slate.'),
      amid("Her left heel tapped on the bottom rung.", "Her left heel slipped off the bottom rung."),
      amid(
        '"The barge carries 40 tons of salt."',
        '"And the barge carries those 40 tons of salt."',
        "I make it 12 trips",
      ),
    ],
  },
  "shared-clauses": {
    flags: [again(`${GLASSES}.`, "hm", `${GLASSES}, then opens the ledger at a page full of red ink.`)],
    spares: [
      again("The lamp by the window has gone out.", "hm", "A moth circles the lamp by the window."),
      amid(
        '"Wait," Old Tom called from the jetty.',
        '"Rope," Old Tom called from the jetty, waving both arms at a passing skiff.',
      ),
      again(
        "Ask the neighbours who keep bees in their own gardens, and buy a veil before May.",
        "and then?",
        "Honey sells badly to people who keep bees in their own gardens, so try the station kiosk.",
      ),
    ],
  },
  "word-cycle": {
    flags: ["I want to say that I want to say that I want to say that"],
    spares: ["No no no no! Check the bin!", "ha ha ha ha ha ha ha ha ha"],
  },
  "sentence-cycle": {
    flags: [`${FERRY} Bring coins. ${FERRY}`, "It is fine. Yes. It is fine. Good. It is fine. Well. It is fine."],
    spares: [`${FERRY} I repeat: ${FERRY}`, "You need two shirts for the office. You need one jacket for the evening."],
  },
  "growing-phrase": {
    flags: ["I think, I think we should, I think we should go home, I think we should go home and sleep"],
    spares: ["I know. I know you do."],
  },
  "few-words": {
    flags: ["It is what it is and it was what it was and what it is is what it was and it is and it was what it is"],
    spares: ["Take 1 cup of rice, 1 cup of milk, 1 cup of water, 1 cup of oats, 1 cup of nuts and 1 cup of figs."],
  },
  runaway: { flags: [`Well${"lo".repeat(40)}`], spares: ["Nooooooooooooo!", `Part two\n${"-".repeat(80)}`] },
  echo: {
    flags: [
      echo("I passed my driving test on the first try", "So you passed your driving test on the first try."),
      echo("*lifts the lantern* Who goes there?", "*lifts the lantern* Who goes there?"),
      echo(BORDER, `Mira nods. ${BORDER}`),
    ],
    spares: [
      echo("What do you like to do on a rainy Sunday?", "Bake. And what do you like to do on a rainy Sunday?"),
      echo("I would have more sleep and fewer headaches", "So you would enjoy more sleep and fewer headaches."),
      echo("We could drive to the lake with the dog.", "Yes, let's drive to the lake with the dog!"),
      echo('"You are the worst liar in this town."', 'Mira snorts. "No, you are the worst liar in this town."'),
      echo("Explain how tides shape a rocky coast over time.", "Tides shape a rocky coast over time. First, they cut."),
    ],
  },
};
