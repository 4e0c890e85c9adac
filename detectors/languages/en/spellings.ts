import { stemmer } from "@orama/stemmers/english";
import { spellings } from "../lists.js";

const SPELLINGS = spellings(`im=i am, ive=i have, u=you, ya=you, ur=your, r=are, youre=you are, youve=you have,
  youll=you will, youd=you would, thats=that is, whats=what is, hows=how is, theres=there is, whos=who is, heres=here is,
  tis=it is, todays=today is, tomorrows=tomorrow is, let's=let us, can't=can not, cant=can not, cannot=can not,
  won't=will not, wont=will not, dont=do not, didnt=did not, doesnt=does not, isnt=is not, arent=are not, wasnt=was not,
  werent=were not, havent=have not, wouldnt=would not, couldnt=could not, shouldnt=should not, ain't=am not,
  gonna=going to, wanna=want to, gotta=got to, kinda=somewhat, pls=please, plz=please, rly=really, ok=okay,
  mins=minutes, min=minute, hrs=hours, cuz=because, bc=because, nvm=never mind, lemme=let me, gimme=give me, abt=about,
  tho=though, til=until, till=until, c'mon=come on, cmon=come on, sry=sorry, tmrw=tomorrow, tonite=tonight,
  rn=right now, o'clock=oclock, mornin=morning, evenin=evening, goodmorning=good morning, g'morning=good morning,
  xmas=christmas, favourite=favorite, apologise=apologize, anyone=anybody, someone=somebody, everyone=everybody,
  noone=nobody, idk=i do not know`);
/** In careful prose these are words of their own. */
const CASUAL = spellings("its=it is, ill=i will, id=i would, lets=let us, k=okay");
const ENDINGS = spellings("n't=not, 'm=am, 're=are, 've=have, 'll=will, 'd=would, 's=s");
const CONTRACTION = /^(.+?)(n't|'m|'re|'ve|'ll|'d|'s)$/;
const TAKES_IS = /^(?:it|that|what|t?here|who|s?he|how|where|when|\w+thing|today|tonight|tomorrow)$/;

/** A possessive comes out as "s": "Mira's" is "mira s". */
export function spelledOut(word: string, casual: boolean): string {
  const known = SPELLINGS.get(word) ?? (casual ? CASUAL.get(word) : undefined);
  if (known || !word.includes("'")) return known ?? word;
  const [, head, ending = ""] = CONTRACTION.exec(word) ?? [];
  if (!head) return word;
  return `${SPELLINGS.get(head) ?? head} ${ending === "'s" && TAKES_IS.test(head) ? "is" : ENDINGS.get(ending)}`;
}

export const stem: (form: string) => string = stemmer;
