import { family, type Language } from "./language.js";

// Each of these stands for the du form and the Sie form.
const DU = "(du|sie)";
const DIR = "(dir|ihnen)";
const DICH = "(dich|sie|sich)";
const DEIN = "(dein|deine*|ihr|ihre*)";

const HARD = `(hart|schwer|heftig|bitter|unfair|anstrengend*|frustrierend*|stressig|viel|verständlich|nachvollziehbar
          normal
  menge|belastend|schlimm|mies|ärgerlich|menschlich|berechtigt|zermürbend|blöd|doof|zumutung|schmerzhaft|traurig
  ungerecht|enttäuschend|kräftezehrend|nervig|verletzend|übel|nicht (leicht|einfach|fair))`;
const VERY = "(absolut|vollkommen|richtig|gut|zu|eine?)?";
const GOOD = "(gut|gute*|toll*|super|klasse|prima|stark*|großartig*|spannende*|interessante*|schöne*|kluge*)";
const TOLD = `(erzählt|erwähnt|gesagt|geschrieben|gemeint|geschwärmt|verraten|berichtet|anvertraut|beschrieben
          gesprochen
  angekündigt|versprochen)`;
const BACK_THEN = "(neulich|letztens|gestern|vorhin|damals|letzte* %|vor % (%)? (tagen|wochen|monaten))";
const PERIOD = "(tag|abend|feierabend|wochenende|nacht|rest)";
const SEEM = "(wirkst|wirken|klingst|klingen|scheinst|scheinen)";
const WHENEVER = "(immer|jederzeit|gern|heute|morgen|den ganzen %)?";
const ASK_ME = "(lass*|zöger*|schreib*|schick*|ruf*|frag*|sprich|komm*|zähl*)";
const HELP = "(helfe?|unterstütze?|begleite?|biete)";
const WANT = "(magst|mögen|willst|wollen|möchte*|brauch*|wünsch*|erlaub*|einverstanden)";
const PREFIX = `(an|durch|gegen|nach|heraus|raus|vor|auf|für|mit ${DIR})`;
const MANAGE = "(schaff*|pack*|rock*|meister*|krieg*|hinkrieg*|bekomm*|kannst)";

export const de: Language = {
  interjection: `^^ (oh|ooh|oha|ach|ah|ahh|aha|aw|aww|oje|ohje|wow|boa|boah|puh|uff|ui|huch|hach|autsch|aua|juhu|hurra
          yay|omg|hm
    hmm|mh|mm|haha*|hehe*|hihi*|ha|lol|mensch|herrje|krass|wahnsinn|mist|ups|hoppla|oho|donnerwetter)`,
  question: `^ (was|wie|warum|wo|wann) (*st du|*en sie) | ^ wie (geht es|war ${DEIN}|läuft) | ^^ (und)? (du|bei dir) $$
    ^^ (hast|bist|warst|magst|willst|möchtest) du`,
  yes: "^^ (ja|jep|jo|(na)? klar|natürlich|sicher)",
  rules: [
    family("greeting", {
      pattern: `^^ (hey|heyy|hi|hii|hej|hallo|hallöchen|halli*|huhu|moin*|servus|mahlzeit|ahoi|tach|grüezi)
        ^^ na (du|$$|, (du|USER|wie))
        ^ ((einen)? (*schönen)? guten (morgen|tag|abend)|grüß (dich|gott|sie)|sei gegrüßt|(herzlich)? willkommen)
        ^^ (morgen|abend|nabend) (%)? $ | ^ da (bist du|sind sie)
        ^ (wie)? schön (,)? (${DICH} _ zu (sehen|lesen)|von ${DIR} zu|dass ${DU} (wieder)? (da|${DICH} melde*))`,
      flags: "Hallo! | Na du? | Guten Abend. | Morgen, Jonas. | Da bist du ja. | Schön, dass Sie da sind.",
      spares: "Morgen soll es regnen.",
    }),
    family("farewell", {
      pattern: `^ (tschüss*|ciao|tschau|ade|adieu|baba|pfiat|auf wieder*|alles liebe|% grüße|nachti? $) | gute nacht
        ^ bis (bald|später|morgen|dann|gleich|nachher|demnächst|die tage|heute|zum|nächste*|*tag|mittwoch) (%)? (%)? $
        ^ (schlaf*|träum*|mach*|ruh*|erhol*|komm*|fahr*|leb*) (sie)? (es|${DICH})? (gut|schön|süß|aus|vorsichtig|wohl)
        ^ (pass* _ auf ${DICH} auf|fühl dich gedrückt|lass* _ gut gehen|süße träume|träum was|gute (fahrt|reise))
        ^ (hab*|ich wünsche?)? (sie|${DIR})? (einen|eine?)? (schöne*|ruhige*|erholsame*|entspannte*|guten) ${PERIOD}
        ^ genieß* _ ${PERIOD} | ^ (wir|man) (hören|sehen|lesen|sprechen|schreiben|liest) (uns|sich)`,
      flags: `Tschüss. | Dann gute Nacht. | Bis bald. | Schlafen Sie gut. | Pass auf dich auf.
        Hab einen schönen Abend. | Genieß den Abend. | Wir hören uns.`,
      spares: "Bis Montag muss der Antrag beim Amt sein.",
    }),
    family("memory", {
      pattern: `(erinnere?|erinnert) (ich)? mich | ^ (erinnerst du|erinnern sie|(weißt du|wissen sie|ich weiß) noch)
        (mir (fällt|fiel|ist)|fällt mir) _ (ein $|eingefallen) | (meintest|sagtest|erwähntest|erzähltest)
        (du (hast|hattest)|(hast|hattest) du|sie (haben|hatten)|(haben|hatten) sie|wie ${DU}) __ ${TOLD}
        (sie (meinten|sagten|erwähnten|erzählten)|(meinten|sagten|erwähnten|erzählten) sie)
        ^ (wollte* ${DU} nicht|${DU} wollte* (doch|ja)|(ist|war) das nicht (der|die|das)|ich habe nicht vergessen)
        ^ ((das|beim)? letzte* mal|damals|${BACK_THEN} _ (du|dir|wir|dein*)|(neulich|letztens) % (sie|es ihnen))
        ^ (als (wir|${DU})|wir (hatten|haben) _) (${BACK_THEN}|zuletzt|das letzte)
        (musste|muss|denke?) _ (daran|an (unser*|${DEIN})|zurück) | (im (kopf|gedächtnis)|in erinnerung) geblieben
        ^ ich habe __ im (ohr|kopf)`,
      flags: `Das erinnert mich an Rom. | Weißt du noch? | Da fällt mir ein, es gab Tee. | Du meintest Rom.
        Du hast von Rom erzählt. | Sie erwähnten Rom. | Du wolltest doch nach Rom. | Neulich warst du in Rom.
        Als wir zuletzt sprachen, war Mai. | Ich musste an deine Reise denken. | Rom ist mir im Kopf geblieben.
        Ich habe den Satz noch im Ohr.`,
      spares: "Die Erinnerung trügt oft.",
    }),
    family("apology", {
      pattern: `^ (es|das)? tut mir (%)? leid | ^ (sorry|(ich)? entschuldig*|verzeih*|pardon|ich bedau*)
        ^ ((das war)? meine? (fehler|schuld)|ich (muss|möchte|bitte) (mich|um) (entschuldig*|verzeihung))`,
      flags: "Das tut mir leid. | Entschuldigen Sie. | Mein Fehler.",
      spares: "Der Fehler lag im Kabel.",
    }),
    family("offer", {
      pattern: `^ (ich bin|bin|_ bin ich|ich bleibe?) ${WHENEVER} (für ${DICH})? (da|hier) ($|für|um)
        ^ ich (bin|bleibe?|stehe?|habe) _ (erreichbar|nähe|bei ${DIR}|bereit|seite|verfügung|offenes ohr|entfernt)
        (sag*|gib|gibst|geben) _ bescheid | ^ (melde?|melden sie|meldest du) ${DICH}
        ^ ${ASK_ME} (sie|du)? (es|gern|jederzeit)? (mich _ (wissen|helfen|an|$)|mir|nicht $|auf mich|zu mir)
        ^ (soll ich|(möchte*|willst|wollen|magst) ${DU} , dass ich|brauch* ${DU} (%)? hilfe|sag* _ , % ich)
        (ich (kann|könnte)|(kann|könnte) ich) _ (${DIR}|dich|für sie|gern) !(_ (verstehen|nach*|sagen|vorstellen))
        (ich ${HELP}|${HELP} ich) | ^ ich höre? ${DIR}
        ^ (gern % ich|ich !(hätte|wäre|würde|mag|habe|bin|war|denke|erinnere) % (${DIR} _ gern|_ gern ${PREFIX}))
        ^ ((wenn|falls|wann immer) (${DU} _ ${WANT}|es _ hilft|nötig|gewünscht)|bei bedarf|auf wunsch)
        ^ ((wollen|sollen) wir|wir können) _ (gern|zusammen|gemeinsam)
        ^ ((du kannst|sie können) _ (jederzeit|immer|auf mich)|auf mich (kannst|können)|meine tür|wo du mich)`,
      flags: `Ich bin für dich da. | Ich bleibe erreichbar. | Sag Bescheid. | Melden Sie sich. | Lass es mich wissen.
        Soll ich suchen? | Ich kann dir eins suchen. | Dabei helfe ich. | Ich höre dir zu. | Ich lese es gern gegen.
        Ich suche Ihnen gern eins. | Wenn du magst, üben wir. | Wir können zusammen üben.
        Du kannst jederzeit schreiben.`,
      spares: "Ich bin hier im Garten.",
    }),
    family("validation", {
      pattern: `^ (das|es)? (klingt|hört sich|fühlt sich|(ergibt|macht) ${VERY} sinn|(tut|muss) (%)? weh|darf)
        ^ das (muss|musste) !(in|im|am|an|auf|unter|bei|der|die|mein*) % _ (sein|wehtun|anfühlen|haben)
        ^ ((das|es|${DEIN} %)? (ist|war|sind)|wie|was für) ${VERY} ${HARD} | ^ ${VERY} (verständlich|nachvollziehbar)
        ^ (das|etwas|was|sowas) (zehrt|zermürbt|schmerzt|belastet|schlaucht|nagt|kostet (%)? kraft)
        ^ (ich (verstehe?|fühle? (mit|das)|höre? dich|kenne? das)|(das)? (verstehe?|kenne?|fühle?) ich|verstehe)
        (ich kann|kann ich) _ (verstehen|nachvollziehen|nachfühlen|nachempfinden|vorstellen)
        ^ (ich (weiß|sehe?) , wie|das glaube? ich)
        ^ (kein wunder|(natürlich|klar|logisch) (,)? (dass|bist du|sind sie|*t (dich|dir|das)))
        ^ (da|das) (wäre|würde|hätte|ginge) (%)? (jede*|(ich|mich) (auch|genauso))
        ^ (es ist (okay|in ordnung)|% % (allen grund|jedes recht)|(du darfst|sie dürfen|da darf man) _ (sein|fühlen))`,
      flags: `Das klingt schwer. | Das muss hart gewesen sein. | Das ist echt nicht leicht. | Völlig verständlich.
        Sowas zehrt. | Das verstehe ich. | Ich kann das gut nachfühlen. | Ich weiß, wie das ist. | Kein Wunder.
        Da wäre jeder müde. | Du darfst müde sein.`,
      spares: "Das muss im Keller sein. | Die Geige klingt hell.",
    }),
    family("observation", {
      pattern: `^ (${DU} (${SEEM}|(siehst|sehen) _ aus|hörst dich|kommst mir|mach* _ eindruck)
          % (${SEEM} ${DU}|kommst du mir))
        (mir (fällt|ist|fiel) _ (auf $|aufgefallen)|^ mir (scheint|kommt (es)? vor)|^ auffällig)
        ^ (ich|man) (*merke?|merkt|spüre?|beobachte|nehme? _ wahr|sehe? (schon|, dass|, du)|höre? (da|heraus|raus))
        ^ (ich habe (bemerkt|gemerkt|den eindruck|das gefühl)|man (hört|sieht) (es)? ${DIR})
        ^ ((es|das)? (sieht (danach)? aus|scheint|wirkt (fast)? (,)? als)|anscheinend|da (schwingt|klingt))
        ^ (${DU} % _ (in letzter zeit|neuerdings|zurzeit|als sonst|laune)|(in letzter zeit|neuerdings) % ${DU})
        ^ ((du bist|sie sind) ((heute|gerade) %|_ (still|wach))|${DEIN} (nachrichten|sätze|antworten|worte|stimme))`,
      flags: `Sie wirken müde. | Mir fällt auf, wie spät es ist. | Ich merke das. | Ich habe den Eindruck, es eilt.
        Da schwingt Ärger mit. | Du schreibst mehr als sonst. | Du bist heute wortkarg.`,
      spares: "Die Tablette wirkt schnell.",
    }),
    family("thanks", {
      pattern: `^ (danke*|(vielen|lieben|tausend|herzlichen) (lieben)? dank|(ich danke|dank) ${DIR}
          (das ist|wie)? lieb von)`,
      flags: "Vielen Dank.",
      spares: "Dank des Regens wächst er.",
    }),
    family("agreement", {
      pattern: `^^ (genau|absolut|definitiv|auf (jeden fall|alle fälle)|richtig|in der tat|exakt|unbedingt|eben
          allerdings|total) $
        ^^ (ja|jep|(na)? klar|natürlich|sicher) $
        ^ ((das)? stimmt|(da (hast|haben) ${DU}|du hast|sie haben) ${VERY} recht|(da|dem) stimme ich
          ich stimme (${DIR}|zu))
        ^ ((das)? (sehe?|finde|denke) ich (auch|genauso)|da bin ich bei ${DIR}|${DEIN} meinung $)
        ^ (guter punkt|da ist (etwas|was) (daran|dran|wahres)|wohl wahr|so ist es|du sagst es)`,
      flags: "Ganz genau. | Natürlich. | Da hast du recht. | Das sehe ich auch so. | Guter Punkt.",
      spares: "Genau um acht geht es los.",
    }),
    family("praise", {
      pattern: `^ (das ist|was für)? (eine?)? ${GOOD} (frage|idee|gedanke|leistung|arbeit|gemacht|beobachtet|erkannt
          gefragt)
        ^ (das (hast|haben) ${DU} ${GOOD}|${GOOD} , dass ${DU} (das)? frag*|(ich bin)? stolz auf ${DICH}|respekt
          hut ab)`,
      flags: "Gute Frage. | Ich bin stolz auf dich.",
      spares: "Gute Erde ist locker.",
    }),
    family("encouragement", {
      pattern: `^ (${DU} ${MANAGE} das|das ${MANAGE} ${DU}|das wird (schon|gut|klappen))
        ^ ((du wirst|sie werden) (das|es) _ ${MANAGE}|(du bist|sie sind) (nicht allein|auf _ weg))
        ^ (ich glaube? an ${DICH}|(ich)? drücke? _ daumen|viel (glück|erfolg|kraft)|toi toi)
        ^ ((halt|halte) durch|kopf hoch|weiter so|nur mut|trau dich|bleib* (sie)? (dran|stark)|schritt für schritt)
        ^ (nicht aufgeben|(gib|geben sie) nicht auf|sei (gut|lieb|sanft) (zu|mit) dir)`,
      flags: "Du schaffst das. | Du bist nicht allein. | Viel Erfolg. | Kopf hoch. | Gib nicht auf.",
      spares: "Der Kran schafft das.",
    }),
    family("question", { flags: "Wie war es? | was machst du heute", spares: "Wie er wuchs, ist ein Rätsel." }),
    family("exclamation", { flags: "Was für ein Tag! | Puh, ein Berg.", spares: "Auf dem Schild steht „Halt!“" }),
    family("interjection", { flags: "Ach, eine Feige.", spares: "Acht Feigen sind reif." }),
    family("name", { flags: "Jonas, es hält.", spares: "Jonas ist ein schöner Name." }),
    family("stage direction", { flags: "*lächelt* Tee.", spares: "*Mira lächelt.* „Tee.“" }),
  ],
};
