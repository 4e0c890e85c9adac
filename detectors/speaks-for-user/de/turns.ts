import { anyOf, type Turns } from "../language.js";

const ASSENT = anyOf("ja jo jep klar na-klar nein okay natürlich gern unbedingt sicher auf-jeden-fall na-gut au");

export const TURNS: Turns = {
  roles: ["user", "human", "{{user}}", "nutzer", "nutzerin", "benutzer", "benutzerin", "anwender", "userin"],
  addresses: ["du", "you", "mensch", "spieler", "spielerin"],
  ownRoles: ["assistant", "assistent", "assistentin", "ki", "ai", "bot", "model", "{{char}}", "erzähler", "ich"],
  parts: ["klient", "klientin", "schüler", "schülerin", "patient", "patientin", "kunde", "kundin", "gast"],
  address: "^^ (du|dein*|schau|nimm|wow)",
  cheer: `^^ (hör|atme|stopp|geh|sei|denk|nimm dir|glückwunsch|herzlichen|alles gute|willkommen|respekt|hut ab)
    ^^ du (hast !(_ (mir|mich|recht))|schaffst|machst das|kannst|darfst|musst|solltest|bist (nicht|kein*))
    ^^ das hast du | für dich da
    ^^ das (war|ist) _ (mutig|stark|groß*|riesig|wunderbar|toll|nicht deine)
    (stolz auf|glaube? an|freue? mich für) dich`,
  news: "^^ ich !(__ (du|dich|dir|dein*)) __ !",
  remark: "ist | sind | war | hat | habe",
  opener: `^^ ${ASSENT} | ^^ (danke|noch nicht|nicht (viel|wirklich)|stimmt|vielleicht)
    ^^ (gute idee|klingt gut|geht so|es war|gut ,|ganz gut)`,
  interjection: "^^ (oh|ach|puh|hm|hmm|ähm?|haha|naja|na ja)",
  offer: `(willst|möchtest|magst|kommst|hilfst|bleibst|machst) du | (soll|darf) ich | (sollen|wollen|gehen|essen) wir
    lust | wie wäre es | ^^ bereit | bist du (dabei|bereit) | was sagst du | ^^ _ % oder % (%)? ?
    ^^ noch (einen|ein|eine)`,
  rhetorical: `weißt du | rate mal | wissen | ernst | (meinst|glaubst|denkst|fragst) du
    du (meinst|fragst) | ob ich | kennst du das | erinnerst | (wäre|klingt) _ (damit|hiermit|so|das hier|mit folgendem) $$`,
  acceptance: `^^ (oh|au)? ${ASSENT} (,)? (bitte $|danke|gern|das wäre (toll|schön|lieb)|ich (will|komme?) $)
    ^^ _ % , bitte $$ | ^^ _ , ((sagst|meinst) du $$|antwortest du) | danke der nachfrage
    (danke|lieb) , dass du fragst`,
  presumption: `^^ ${ASSENT} (,)? (das)? (willst|möchtest|magst|kommst|bist|hast|tust|machst) du (das|mit)? $$
    (das (nehme?|werte) ich|ich (nehme?|werte) das) als ja`,
  approval: `^^ (oh|na)? (super|perfekt|wunderbar|prima|gut|toll|klasse|schön|ausgezeichnet|cool|richtig) (,|$$)
    ^^ (wusste? ich|dachte ich mir|na also) | abgemacht | ^^ (okay|na|gut)? (,)? dann % (ich|wir|uns)`,
  uptake: "^^ (das)? freut mich $ | ^^ (oh (,)?)? (gute (wahl|antwort)|kommt sofort|schön zu hören)",
  answerLabel: "^^ deine antwort ,",
  claimsName: "^ (ich (bin|heiße)|mein name ist) (der|die)? USER !(s) (,|$|aus) | ^ ich , USER ,",
  greetsCharacter: `^^ (hi|hey|hallo|danke (dir)?|guten (morgen|tag|abend)|gute nacht) (,)? SELF (,|$$)
    ^^ danke __ , SELF $$ | (du|dir|dich|dein*) _ _ , SELF ?
    ^^ SELF , (danke|(kannst|könntest|hast|bist|würdest|was %) du)`,
  likewise: "auch | ebenfalls | genauso | ebenso",
};
