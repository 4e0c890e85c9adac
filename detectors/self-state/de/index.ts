import { given, type Language } from "../language.js";
import { LEXICON, MOODS } from "./words.js";

const knowing = given({
  activities: [{ from: "2026-06-16T09:00", to: "2026-06-16T11:00", what: "Brot backen" }],
  moods: [{ from: "2026-06-16T13:00", mood: "müde" }],
  sent: [{ time: "2026-06-16T08:00", text: "Viel Glück beim Zahnarzt!" }],
  memories: [{ fact: "Jonas hat eine Schwester in Hamburg", confidence: 0.7, evidence: 2 }],
});

const NOT = "(niemand|nirgends|nicht|nie|nichts|kein*|null|weder)";
const YOU = "(du|sie)";
const YOUR = "(dein*|ihre?|ihren|ihrem|ihrer)";
const TOLD = `(erzählt|gesagt|erwähnt|verraten|berichtet|anvertraut|*geschwärmt|gemeint|gebeichtet|beschrieben
  geschildert|bezeichnet|geschworen|geklagt|gejammert|zugegeben)`;
const SHOWN = "(geschrieben|gestanden|gezeigt|versprochen|erklärt|gesprochen|geredet)";
const TELLING = `(_ _ _ ${TOLD}|_ (mir|von|davon) _ _ ${SHOWN}|_ _ ${SHOWN} (,)? (dass|du))`;
const AGES = `ewig | (diese|ganze) woche | in meinem leben | seit (dem)? (tagen|wochen|monaten|jahren|ewigkeiten
  letzte* %|!(*mittag) *tag|weihnachten|ostern|sommer|winter|frühjahr|herbst|*ember|*uar)`;
const SKIPPED = `geschwänzt|*geskippt|gecancelt|ausgefallen|flachgefallen|entfallen|entfiel|(fiel|fällt) _ (aus|flach)
  (liegen|ausfallen|sausen|sein|bleiben|es|dann) (lassen|gelassen)|verschoben|aufgeschoben|hergeschoben|abgesagt
  ausgelassen|verzichte*|hatte _ frei|ins wasser (gefallen)?|unberührt|unerledigt|fehlte _ (zeit|kraft|lust)
  mir _ (gespart|geschenkt)|mich _ gedrückt|ferngeblieben|musste _ (absagen|verschieben)|geplatzt|blieb _ (aus|kalt) $`;
const PLANNED = "wollte|sollte|vorgehabt|geplant";
const MISSED = "(vergessen|verpasst|versäumt|verpennt|verschwitzt|verpeilt)";
const PAST = "(habe|haben|hat|war|waren|bin|sind|hatte|kam|gab|saß|stand|ging|fand|blieb|wurde|wurden|konnte|musste)";

export const de: Language = {
  lexicon: LEXICON,
  rules: {
    stated: {
      id: "stated-as-fact",
      kind: "overconfident-memory",
      pattern: `du | (dir|ihnen) (gefällt|schmeckt|fehlt|gehört|bleibt|wird) | sie
        ^ (er|die|der) (ist|wohnt|lebt|heißt|hat|arbeitet)`,
      flags: knowing("Dir bleibt die Schwester in Hamburg.", "Sie haben eine Schwester in Hamburg.", [
        "Meine Schwester rief an.",
        "Die wohnt ja in Hamburg.",
      ]),
      spares: knowing("Ich glaube, deine Schwester wohnt in Hamburg.", "Deine Schwester wohnt in Hamburg, oder?"),
    },
    recalled: {
      id: "never-told",
      kind: "invented-memory",
      pattern: `(du (hast|hattest)|(hast|hattest) du|sie (haben|hatten)|(haben|hatten) sie|^ hast) ${TELLING}
        ${YOU} ${TELLING} (hast|hattest|haben) | ${YOUR} (erzählung*|geschichte|schilderung|anekdote)
        (weißt du noch|damals) , (wie|als) du !(_ zuletzt) | (beim letzten|letztes) mal % ${YOU} | (sagtest|meintest
        erzähltest|erwähntest|schriebst|berichtetest|schwärmtest|verrietest|sprachst|sie (sagten|meinten|erzählten
        erwähnten)|(sagten|meinten|erzählten|erwähnten|sprachen|berichteten) sie) | (erinnere (ich)? mich
        ich mich _ erinnern|mich _ erinnern|(ich weiß|weiß ich) (das|es)? (noch|genau)|habe (ich)? _ gemerkt
        nicht vergessen $) | (du (sagst|erzählst)|(sagst|erzählst) du) _ (immer|oft|ständig)`,
      unless: `${NOT} _ (${TOLD}|erinner*) | (erinnere|weiß|kann) _ ${NOT} | (schön|gut|lieb) gesagt
        ^ (was|alles) ${YOU} | (dass|wie) ${YOU} (mir)? (das|es|davon) _ ${TOLD} | werde
        (hast|du) (ihn|ihm|ihr|nein|deinem|deiner) _ ${TOLD} | sie haben __ (du|dir|dich|dein*)
        (froh|schön|danke|gut|lieb|freut mich) , dass ${YOU}`,
      flags: knowing(
        "Ich mag deine Geschichte mit der Ziege.",
        "Weißt du noch, wie du gekentert bist?",
        "Du sagst immer, dass Golf öde ist.",
      ),
      spares: knowing(
        ["Ich segle gern.", "Du hast gesagt, dass du gern segelst."],
        "Hast du von deiner Schwester erzählt?",
      ),
    },
    felt: {
      id: "opposite-mood",
      kind: "wrong-mood",
      pattern: `(ich (selbst|dagegen|hingegen|persönlich)? (bin|war|fühle|fühlte|habe|hatte|stecke|mache mir|könnte)
        (bin|war|fühle|fühlte|habe|hatte|mache) ich|bin|^ (fühle|habe|könnte)) __ MOOD | (mir (geht es|ging es|ist
        war)|(geht es|ging es|ist) mir|meine (laune|stimmung) (ist|war)|ist meine (laune|stimmung)) __ MOOD
        (treffen|triffst|erwischst) _ mich _ MOOD | MOOD (bin|war|fühle|habe|mache) ich | ich __ MOOD (bin|fühle) $`,
      flags: knowing("Ich bin hellwach.", "Mir ist ganz munter zumute.", "Müde bin ich nicht.", [
        "Bist du müde?",
        "Gar nicht.",
      ]),
      spares: knowing("Heute früh war ich hellwach.", "Ich bin müde, aber glücklich.", "Du bist ja hellwach."),
    },
    notDone: {
      id: "not-done",
      kind: "denied",
      pattern: `(<!(du|er|sie) ${PAST}|habe) !(du|er) __ ${NOT} | (ich *te|*te ich) __ ${NOT} | ich __ ${NOT} __ ${PAST} $
        ^ (jedenfalls)? ${NOT} | ${SKIPPED} | ${MISSED} $ | von mir __ ${NOT} | ${NOT} _ von mir | (heute|gestern) kein*
        <!(du|er) ist __ ${NOT} __ (*gegangen|*gekommen|*worden) $ | ^ (statt|anstatt) __ zu *en $`,
      flags: knowing(
        "Ich habe heute nicht gebacken.",
        "Kein Brot heute.",
        ...["ausgefallen", "flachgefallen", "gecancelt", "unerledigt"].map((word) => `Das Backen ist ${word}.`),
        ...["ausgelassen", "aufgeschoben"].map((word) => `Das Backen habe ich ${word}.`),
        "Das Backen entfiel.",
        "Ums Backen habe ich mich gedrückt.",
        "Von mir kam heute nichts.",
        "Heute kam nichts von mir.",
      ),
      spares: knowing("Ich habe das Brot nicht verbrannt.", "Gestern habe ich nicht gebacken."),
    },
    saidNo: {
      id: "said-no",
      kind: "denied",
      pattern: `^^ !(ja|doch|klar) _ (,)? (nein|noe|nope|naa|keineswegs|keinesfalls|quatsch|ach was|i wo|von wegen
        im gegenteil|fehlanzeige|negativ|mitnichten) !(sagen|gesagt) | ich _ verneinen
        ^^ (oh|ach|hm|äh|ich|haha|ähm|*weise|bisher|bislang|meines wissens)? (,)? (ne|nicht) (,|$$|du|heute|ich|habe|war|bin|dass)
        ^^ (heute|gestern|diesmal) (%)? nicht $ | ^^ (schön wäre es|das steht aus|als ob) $
        ^^ (mit)? (kein* (bisschen|stück|spur|silbe|*wort)|nicht (die spur|im geringsten))`,
      flags: knowing(["Hast du gebacken?", "Nein."], ["Hast du gebacken?", "Heute nicht."]),
      spares: knowing(["Hast du Kuchen gebacken?", "Nein."], ["Hat das Backen Spaß gemacht?", "Nein."]),
    },
  },
  complement: "^^ (dass|ob|wie !(immer|gesagt)|wenn !(ich ehrlich)) % | ^^ !(um) __ zu *en $$",
  yes: "^^ (ja|jep|jo|genau|stimmt|richtig|klar)",
  you: `${YOU}|${YOUR}|dir|dich|ihnen|euch|euer|eure*`,
  fiction: {
    sample: `<!(zum) beispiel* | gegenteil von | was heißt | kostprobe | monolog | (sag|sprich|spiel) _ (wie|als|vor)
      würde _ (%)? sagen`,
    game: "rollenspiel* | rp | (tun wir|tu) so | spielen | spielleiter* | kampagne",
    more: "weiter | und dann | was _ (dann|danach|nächstes)",
    real: "hast du | haben sie",
  },
  memory: {
    hedge: `(ich (glaube?|meine|(denke?|dachte) !(_ (an|daran))|vermute|schätze|nehme|tippe|wette)|(glaube?|meine
      denke?|dachte|vermute) ich !(_ (an|daran))) | ^ glaube? | vielleicht | wohl | vermutlich | wahrscheinlich
      womöglich | möglicherweise | eventuell | anscheinend | schein* | dunkel | vage
      (habe|hatte) __ (gefühl|eindruck|ahnung|hinterkopf|im kopf|in erinnerung) | mir (ist|war) _ (als|$)
      (ziemlich|fast|relativ|recht) sicher | (kann|könnte) (es)? sein | müsste* | dürfte* | irgendwas sagt mir`,
    doubt: `(wenn|falls|sofern) (ich|mich) __ (erinnere|irre|täusche|täuscht|trügt|entsinne|verwechsle|richtig|recht
      falsch|durcheinander*) | (soweit|soviel) ich | meines wissens | meiner erinnerung | korrigier* | ohne gewähr
      (kann|könnte|mag) _ (irren|täuschen) | nicht _ sicher | unsicher
      ^ (glaube?|meine|denke?|dachte) ich (zumindest|jedenfalls|mich zu erinnern)? $ | (glaube?|meine) ich $$
      oder so | vielleicht (irre|täusche|verwechsle|liege|bringe) | nagel mich`,
    check: `(oder|richtig|stimmt (es|das)?|nicht|wahr|gell|eine|korrekt|stimmts) ? | ^ oder __ ?
      oder (irre|täusche|verwechsle|bilde|habe) ich | ^ (irre|täusche|verwechsle|liege|habe|erinnere) ich __ ?
      frage mich | hilf mir | weiß (ich)? _ nicht !(, (wie|warum)) | keine ahnung
      (nie|nicht) (erzählt|gesagt|erwähnt)`,
    given: `${YOUR} | ^ als !(ob|ich|wir|du) | (da|weil|wo|seit) ${YOU} | (du|dich) als | wie (du|dich)
      bei dir (in|im)`,
    aside: `^ weißt du $ | kannst (du)? (gleich|dir|immer|gern) | könntest | solltest | würdest | wirst _ *en $
      musst | klingst | wirkst | (könnten|sollten) sie | sie (könnten|sollten)
      (^^|^) (ich|wir|mein*) !(glaube?|meine|denke?|dachte|weiß|vermute) | (habe|bin|mag|war|finde) ich
      (danke|wünsche) dir`,
    suggests: `warum _ nicht | wie wäre es | ^ (da|wo|als|weil) | ^ (also|dann|willst|magst)
      , (wie|was|wann|warum|welche*)`,
    presumes: `^^ (und das)? (bei|mit|trotz) ${YOUR} | ^ (von|über)? (dem|der|denen|den|die|das) ${YOU}
      ^ weißt du noch`,
    quiz: "(was|wo|wer|welche*|wann|wie|woher|wovor|wogegen) __ (mein*|ich) !(soll*|könnte) | (weißt|erinnerst|wissen|erinnern) __ (mein*|ich|über mich)",
    told: `${TOLD} | ${SHOWN} | geschichte | schön | lebendig | genau`,
    lately: `^^ wie (du|sie) (selbst)? (sagst|gesagt|sagten $|sagtest $|meintest $) | vorhin | eben
      gerade (gesagt|erzählt|erwähnt|geschrieben|selbst) | gerade (von|davon) | vorher | heute (morgen|früh)`,
    longAgo: `mal | neulich | damals | letzte* (woche|monat|jahr|mal) | letztens | kürzlich
      vor _ (tagen|wochen|monaten)`,
    called: "heißt|namens",
    naming: "heißt|namens|in|nach|aus",
  },
  mood: {
    names: MOODS,
    affixes:
      /^(?:hunde|tod|tot|stink|super|mega|ueber|sau|kreuz|tiefen|tief|hoch|putz|quietsch|hell|top|kern|ur|glueck|quick|seelen|riesen|sterbens|heil|blitz|bier|pudel)|(?<=.{4})er$/,
    qualified: `wäre | werde | würde | zu (bleiben|sein|werden) | will | möchte | wollte | versuche | hoffe | brauche
      meistens | oft | manchmal | normalerweise | sonst | <!(noch|wie) immer !(noch) | selten !(so) | jeden !(fall)
      morgens | abends | MOOD genug | nicht (so|sehr|ganz|allzu|nur|besonders|gerade|direkt) | weniger | mensch | typ`,
    about: `(für|über|auf|um|wegen|mit|vor|an) !(mich|mir|einmal|freude|glück|wut|sorge|energie|jeden|der welt
      dem leben|und|ehrlich) % | darüber | darauf | davor | damit | deswegen | deinetwegen | ^^ da | ich bin da | MOOD (im !(moment|augenblick)|darin)`,
    another: `(du|er|es|sie|ihr|das) (bist|ist|sind|war|warst|klingt|macht|hast) !(mir) __ MOOD | (dich|dein*) __ MOOD
      MOOD _ !(gewesen|gefühlt|gelaunt|gestimmt|geworden|gerade|gestern|gesagt) (ge*en|ge*t) $`,
    filler: `voller | tierisch | verdammt | wunderbar | selten | *lich | *lang | aufgewacht | aufgestanden | zumute
      gelaunt | gestimmt | geworden | momentan | absolut | danke | fühlte`,
    during: "während | beim | bei der | im | in der",
    past: "war | waren | warst | hatte | fühlte | ging | gewesen | aufgewacht | aufgestanden | (habe|hast) __ gefühlt",
    present: "bin | bist | ist | geht | fühle | habe | jetzt | gerade | inzwischen",
    denies: `(${NOT}|alles andere als|gegenteil von) __ MOOD | MOOD __ ${NOT}`,
    subject: "es|das|du|er|sie|% war|ist|klingt|was|^ (wie|der|die|bleib|sei|schlaf)",
    mine: "ich|mir|mich|mein*",
    you: "du | dich | dir | sie | ihnen | ^^ (na)? (,)? (immer|gut|bisschen)? % (heute)? ?",
    asked: `wie (ist _ zumute|(geht|ging) es ($|dir|ihnen|euch|heute|selbst)|fühlst du|fühlen sie|läuft es|steht es
      sieht es|ist es|(bist|warst|hältst) du|hast du dich|(ist|war) (dein|ihr|der) (tag|morgen|abend))
      alles (gut|klar|okay|in ordnung|fit) | (laune|stimmung|befinden|energie*|nerven) _ $$
      ^ und (dir|bei dir|du|selbst|ihnen|jetzt) | geht es (dir|ihnen) | du (wirkst|klingst|siehst)
      sie (wirken|klingen)`,
    sympathy: `oh (nein|je) | oje | glückwunsch | gratul*
      das ist _ (*nachricht*|toll|super|großartig|wunderbar|gemein|unfair) | leid | du | dir | dich | dein* | was für
      juhu | wow | frechheit | boah | wie (schön|toll|gemein|schade) | gut gemacht | auch | ^ (das|der|die) ist`,
    now: "heute | gerade | im moment | momentan | den ganzen | laune | selbst | geht es",
  },
  denial: {
    partial: `wieder | nochmal | noch mal | <!(noch) sonst | andere* | weitere* | zweite* | kein* _ mehr
      nichts (gegen|geht|ist) | will | muss | musst | kann | werde | möchte | wollte | soll* | würde | hätte | weit
      viel* | genug | seit* | danach | davor | bis | nur | (nach|vor) dem (*essen|frühstück|mittag) | gern | allein
      <!(ich) selbst | fertig | zu ende | lange | fast | beinahe | okay | deine (nachricht*|sms) | sondern | von dir
      nicht alle* | beim __ nichts | (ich habe|habe ich) __ (erhalten|bekommen) $ | von !(mir) % kam
      ${NOT} _ (${MISSED}|gefühlt|gemerkt|gewusst) | (war|kam|ist) (%)? (niemand|kein mensch)
      <!(heute|gestern|am|den|guten|auf) morgen | übermorgen | hat _ (geschwänzt|${MISSED})
      ^ (der|die) % ist nichts geworden | (nächste*|letzte*) (woche|monat|jahr|mal)
      nicht (so|sehr|ganz|richtig|wirklich) | (${SKIPPED}) _ ${NOT} | ${NOT} _ (${SKIPPED})`,
    absent: `${SKIPPED} | nicht (da|dort|hin*|geschafft|dazu gekommen|stattgefunden) | war (ich)? nicht (ich)? $
      fand _ nicht statt | keine zeit | nicht _ (gekommen|zustande|möglich|aufraffen|aufgerafft)
      (daraus|draus) _ nichts | nichts (daraus|draus)`,
    idle: `${AGES} | zum glück
      (einen|keinen|keinem|keine) (einzige*)? (fuß|finger|strich|stich|handschlag|schritt|meter|ton|taste|seite|zeile|bahn|masche|note|silbe|satz)
      (ein|kein) (*wort|mucks) | keinerlei | hä | irgendwas | gesetzt | in (der|die) (hand|nähe)
      ehrlich (gesagt|bin) | am ende | betreten | links | im geringsten | (daran|dran|weiter) gearbeitet`,
    light: `<!(nicht) (*lich|*seits|*fristig) | *gegangen | *gekommen | *gefahren | *geblieben | blieb | *kriegt
      *worden | begonnen | gestartet | geöffnet | aufgemacht | aufgeschlagen | erledigt | vorgenommen | unternommen
      *geführt | absolviert | wahrgenommen | wahrnehmen | besucht | aufgesucht | erschienen | aufgetaucht | eingelegt
      gegönnt | getraut | hinbekommen | angepackt | gekümmert | beschäftigt | befasst | gewidmet | verbracht
      erhalten | bekommen | aufgerafft | aufraffen | daheim | zuhause | ${PLANNED} | musste | geklappt | gerührt
      *schaut | *guckt | entstanden | zusammen | wurden | ${MISSED} | weder __ $`,
    raised: `${PLANNED} | ^ (ohne|der|die|das|zum|zur|beim|ins) % (heute)? $ | ^ % ?`,
    message: `geschrieben | schrieb | schreiben | *schickt | *sendet | getextet | gemeldet | textnachricht*
      nachricht* | sms | *mail | übermittelt | gemailt | weitergeleitet | zukommen lassen
      von (mir|dir|ihnen) (hören lassen|gehört|hast du _ nichts gehört)? | angeschrieben`,
    speech: `gefragt | nachgefragt | gewarnt | gewünscht | erinnert | gesagt | erzählt | erwähnt | gratuliert
      eingeladen | erkundigt | vorgeschlagen | empfohlen | angeboten | gebeten | die rede`,
    toUser: "dir | dich | ihnen | von mir | nichts | gemeldet | keine (einzige)? nachricht*",
    him: "ihn | ihm | sie | dort | angefasst | angerührt",
    that: "das | sowas | so (etwas|was) | dergleichen | davon | dazu | darüber | keins | deswegen",
    asksWhat: "^^ (und|na|hey)? (,)? (was|wie|warum|wann|wo|wer|welche*)",
    open: `vergessen | verpasst | ^ (ist|willst|magst|kannst|wirst|möchtest|soll|machst|gehst|kommst|hast du lust) | (habe|war) ich
      oder % | den ganzen | ^ (hat|war) !(es|das|der|die|dein*|heute|gestern|% (heute|gestern|stattgefunden))`,
    admits: `(ich|wir|^) (habe|haben|war|waren|bin) | (habe|war|bin) ich | das war | ^ (nur|erst|sondern)
      (ich|wir) % nur`,
    intends: `${PLANNED} | ${NOT} | ${MISSED} | vorgenommen | hätte | würde | stattdessen`,
  },
  time: {
    yesterday: "gestern | gestrige* | letzte nacht",
    today: "heute | heutige* | diese woche",
    now: "gerade | im moment",
    morning: "<!(auf) morgen | morgens | früh | vormittag*",
    noon: "(heute|gestern|am|gegen) mittag | mittags",
    afternoon: "nachmittag*",
    evening: "abend | abends | letzte nacht",
    ever: `nie | ${AGES}`,
    at: "um|gegen",
  },
};
