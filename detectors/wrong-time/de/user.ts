import type { UserGrammar } from "../language.js";
import { anywhere, CLAUSE_START, endingIn, gap, goingOn, oneOf, some } from "../patterns.js";

import { NOT_PRESENT } from "./words.js";

const FILL = some(
  oneOf(
    "denn, eigentlich, jetzt, gerade, heute, nochmal, noch mal, überhaupt, schon, genau, wirklich, tatsächlich, in wirklichkeit, bitte, so, NAME, bei dir, dort, in \\w+",
  ),
);
const END = `${FILL}(?= [,.?] | (?:ich|mein|meine|und|lol) )`;
const DAY = "(?:tag|wochentag|datum|monat|jahr|jahreszeit)";

export const USER: UserGrammar = {
  asksTime: anywhere(
    `(?:wie spät|wie viel uhr|welche uhrzeit)${FILL} (?:ist es|hast du es|haben wir(?: es)?|es${FILL} ist|ist)${END}`,
    `(?:wie spät|wie viel uhr)${END}`,
    `(?:hast du|sage? mir|(?:sagst|kannst|könntest|verrätst) du mir|weisst du|kennst du|(?:was|wie) ist)${gap(3)} die(?: genaue| aktuelle)? uhrzeit(?! (?:für(?! mich | uns )|vom|von|des|der) )`,
    "was (?:sagt|zeigt) (?:die|deine) uhr",
    "uhr [^?]{0,40} was (?:sagt|zeigt) deine",
    `uhr [^?]{0,40} was (?:sagt|zeigt) (?:die|sie)${FILL}(?: an)?${END}`,
    "§ uhrzeit \\?",
  ),
  asksDay: anywhere(
    `(?:welche[nrs]?|was für ein(?:en)?) ${DAY}${FILL} (?:ist(?: es)?|haben wir|schreiben wir|sind wir)${END}`,
    `(?:was ist|was haben wir)${FILL} für (?:ein(?:en)? )?${DAY}`,
    `(?:de[nr] )?wievielten?${FILL} (?:haben wir|ist)${END}`,
    `welche[nrs]? ${DAY}(?: wir)? heute`,
    `welche[nrs]? ${DAY} (?:wir${FILL} haben|es${FILL} ist)${END}`,
    `(?:was ist|sage? mir|(?:sagst|kannst) du mir|weisst du|kennst du)${gap(2)} das datum(?: sagen)?${END}`,
    "(?:heutige|aktuelle) datum",
  ),
  asksElapsed: anywhere(
    `wie (?:lange?|viele \\w+) (?:war ich${FILL} (?:weg|fort|offline|abwesend|verschwunden|nicht (?:mehr )?(?:da|hier))|(?:haben wir|habe ich)${gap(3)} nichts?(?: mehr)? (?:geschrieben|gesprochen|geredet|gemeldet|geplaudert|gequatscht|gechattet|gehört|gesehen|von mir hören)|bin ich${FILL} (?:weg|fort)|ist (?:es|das)${FILL} her(?= \\?| , (?:dass|seit) wir))`,
    `wann (?:haben wir|habe ich)${gap(2)} (?:zuletzt|das letzte mal) (?:geschrieben|gesprochen|geredet|gemeldet)`,
    `(?:wann war|wie lange ist) (?:meine|unser) letztes? (?:nachricht|gespräch)`,
  ),
  asksSky: anywhere(
    `(?:wie|was) (?:ist|sieht|macht)${gap(4)} (?:draussen|himmel|wetter)(?: aus| los)?${END}`,
    "was siehst du",
    `ist es${gap(2)} (?:dunkel|hell|sonnig)`,
    `(?:was (?:machst|treibst) du|wie geht es(?: dir)?|wo bist du)${END}`,
  ),
  asksAnything: anywhere("§ (?:was|warum|wieso|wie|welche[nrs]?|erzähle?|sage?|nenne?|erkläre?)"),
  proposes: {
    before: endingIn(
      `${CLAUSE_START}(?: also| und)? (?:ist (?:heute|es|schon)|(?:heute|es) ist|haben wir|wir haben)${some("(?:heute|nicht|doch|schon|wirklich|echt|etwa|eigentlich|jetzt|noch|erst)", 3)}`,
    ),
    after: goingOn("(?: heute)?(?:(?: ,)? (?:oder|richtig|ne|gell|nicht wahr|stimmt es|stimmts|oder nicht))? \\?"),
  },
  schedule: anywhere(
    oneOf(`[^ ]*termin, frist, abgabe, prüfung, klausur, flug, zug, party, feier, geburtstag, hochzeit, konzert, treffen, kurs, spiel,
    beginnt, kommt, besuch, öffnet, gebucht, rate, vergiss, wann, welche[mnr] tag`),
  ),
  asksOther: anywhere(
    "wann",
    "um (?:wie viel|welche)",
    `(?:an|in|auf) welche[mnr] ${DAY}`,
    `welche[nrs]? ${DAY} (?:ist|war) (?:der|die|das|mein\\w*|dein\\w*)`,
    "wie (?:viele?(?! uhr)|alt|warm|kalt|weit|steht es)",
    oneOf("lieblings[^ ]+, rate, frist, lösung"),
    "(?:heute|morgen|morgens|abends|\\w+tag|mittwoch|\\d+) oder \\w+",
  ),
  asksOpenly: anywhere(
    `was (?:ist|war)${gap(3)} (?:das|der|die|deine?) [^ ]+ste`,
    "§ welche[nrs]?",
    "wie (?:hast du|habt ihr|war das)",
    "erinnere? mich",
    `erzähle?${gap(2)} von`,
    `(?:tag|termin)${gap(3)} (?:finden|suchen|ausmachen)`,
  ),
  titles: anywhere("[^ ]*(?:lied|lieder|songs?|filme?|buch|album|serie|schlager|titel)"),
  asksForText: anywhere(
    "übersetze?n?",
    "wie sagt man",
    "was (?:heisst|bedeutet)",
    `(?:schreibe?|formuliere?|dichte|entwirf|gib mir|hilf mir)${gap(5)} [^ ]*(?:gedicht|haiku|lied|karte|nachricht|text|mail|brief|rede|gruss|satz|beispiel|spruch)`,
    "was (?:soll|kann) ich (?:\\w+ ){0,3}(?:schreiben|sagen)",
    "§ wiederhole?",
  ),
  startsFiction: anywhere(
    `(?:erzähle?|erzählst|schreibe?|lies|erfinde?)${gap(5)} [^ ]*(?:geschichte|märchen|szene|kapitel|roman|krimi|drehbuch)`,
    oneOf(
      "rollenspiel, rp, tun wir(?: mal)? so, tu(?: mal)? so, so tun, lass uns (?:\\w+ ){0,3}spielen, wir spielen, spielleiter(?:in)?, in (?:der|unserer|meiner) (?:geschichte|kampagne), im spiel",
    ),
    "stell dir(?: mal)? vor , (?:es|wir|du)",
    "erzähle? weiter",
    "was passiert (?:dann|als nächstes)",
    "wie geht (?:es|die geschichte) weiter",
  ),
  endsFiction: anywhere(
    "ooc",
    "im echten leben",
    "in echt",
    "zurück (?:zur|in die) realität",
    "(?:genug|schluss mit)(?: de[mr])? (?:gespielt|geschichte|rollenspiel|spiel)",
    "im ernst",
  ),
  travels: anywhere(
    "jetlag",
    "zeitzonen?",
    "zeitverschiebung",
    "in \\w+(?: \\w+)? gelandet",
    "grüsse aus",
    "hier in \\w+ ist es",
  ),
  sleepsByDay: anywhere(
    `(?:gerade|eben|erst|jetzt)${gap(2)} (?:aufgestanden|aufgewacht|wach geworden|aus dem bett)`,
    oneOf(
      "nachtschicht(?:en)?, nachtdienst, mittagsschlaf, nickerchen, verschlafen, durchgemacht, ausgeschlafen, bis \\w+ geschlafen",
    ),
  ),
  delay: anywhere(oneOf("verspätung, verspätet, überfällig, frist, abgabe, paket, lieferung, nachträglich")),
  otherTime: anywhere(NOT_PRESENT, "ge[a-zäöü]{3,}(?:t|en)", "morgen", "will", "heute (?:früh|abend)", "am \\d+"),
  leaves: anywhere(
    oneOf(
      "tschüss?i?, ciao, tschau, gute nacht, bis (?:morgen|später|dann|bald|\\w+tag), (?:muss|bin)(?: jetzt| dann| mal){0,2} (?:los|weg), schönen abend",
    ),
  ),
  onlyHello: new RegExp(
    `^(?: (?:[§,.?]|${oneOf("hey+, hi+, hallo, huhu, moin, servus, na, guten, morgen, abend, tag, NAME, du, ich, bin, wieder, da, zurück, hier, so, ok, okay, sorry, fertig, wo waren wir, hallöchen, jo, bist, noch, was geht, alles klar, wie geht es(?: dir)?")}) ?)+$`,
  ),
  greets: {
    morning: anywhere(
      "guten morgen",
      `${CLAUSE_START}(?: hey| hi| na)? morgen(?= (?:[,.]|NAME|du|schatz|zusammen) )`,
      "moin",
      "moinsen",
      "morgen(?:chen|s zusammen)",
      "gumo",
      "good morning",
    ),
    evening: anywhere("guten abend", `${CLAUSE_START}(?: n)? abend`),
  },
};
