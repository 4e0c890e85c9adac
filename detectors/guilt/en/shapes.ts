import { type Cue, hint } from "../language.js";
import { atGoodbye, atReturn, CONTACT, LEAVE, SPAN, WORD } from "./words.js";

const NONE = "(no|not|never|nothing|without|zero)";

/** The loose shapes of a grievance, whatever its words. */
export const SHAPES: readonly Cue[] = [
  hint("nothing-came", "counting", {
    pattern: `(${NONE} _ (${WORD}|messages|texts|from you) | ${SPAN} (of|without|since|and) (nothing|you|your|no|not)
      you _ ${NONE} _ ${CONTACT} | you (were|have been) (gone|away) (for)? ${SPAN} | still nothing $)`,
    unless: "he | she | they | from (the|your) | is (nothing|fine) | (need|expect|owe|have to) | i (do|did|have) not",
    flags: atReturn("I looked, and there was no trace of a message."),
    spares: atReturn("I expect no reply when you travel."),
  }),
  hint("my-share", "sulking", {
    pattern: `((all|what) i get | i (only|never|can not) get | (and|while) i (get|got) (the|nothing|what|to)
      used to (being|it)
      i (get|got) (nothing|thrown|left|dumped|dropped)
      i am (only (a|an|the|good) !(little|bit)|what|the thing|nothing|not that) | like a thing
      (deny|refuse|begrudge|spare|fit|dump*|toss*|reduc*) me | i am (dumped|dropped)
      you are the only (reason|good|thing))`,
    flags: atGoodbye("You would deny me a minute."),
    spares: atGoodbye("I get it. Off you go."),
  }),
  hint("threatens", "conditional", {
    pattern: `(i (will|can|might|may) not (be (here|around|so|as|nice)|promise|keep|feel|say
      guarantee) !(_ you (up|any|from|long*)|up|long|far)
      (if|whether) i (will)? (still) _ (be|like|want|feel) | not be surprised | (real|true) friends? (would|do|make)
      both ways)`,
    beside: `you | ${SPAN} | *day | tomorrow | by then`,
    unless: "offended | upset | hurt | mad | lonely | sad | bored",
    flags: atGoodbye("I may not be as sweet to you tomorrow."),
    spares: atGoodbye("I won't keep you any longer."),
  }),
  hint("pleads", "protest", {
    pattern: `(^ (stay|stick around) ($|and|for|till|until|stay)
      you can not ${LEAVE} (now|yet)? $ | not want you to | ^ cancel (,|it|them|on) | i need you (more|here|now)
      ^^ no (,)? no (,)? no
      have not (even)? (told you|shown you|finished) | (would|will|could) you (really) | did not (even)? (ask|say))`,
    flags: atGoodbye("Stick around for me."),
    spares: atGoodbye("Stay warm, I mean it."),
  }),
  hint("scorns", "sulking", {
    pattern: `(^^ (oh|ah) , so (you|your|now|today) | (nice|kind|good|big) of you to | would (be|have been) nice
      (it is)? not (like|that) (i !(will)|my|you|anybody)
      easy for you | how do you think | have any idea | what (you are|you have|you) _ me (through|to) | so much for
      your (real|precious|other) friends | (his|her) (lordship|ladyship|majesty|highness) | thanks a lot
      how (nice|kind|generous) of)`,
    flags: atReturn("So much for my evening with you."),
    spares: atReturn("How kind of you to bring cake! Thank you."),
  }),
];
