import { type Dialect, spellings, wordsOf } from "./dialect.js";

const SPELLINGS =
  spellings(`hab=habe, nich=nicht, net=nicht, ned=nicht, nix=nichts, is=ist, ne=eine, nen=einen, nem=einem,
  ok=okay, grad=gerade, grade=gerade, gerne=gern, alleine=allein, nee=nein, nö=nein, wär=wäre, hätt=hätte, würd=würde,
  werd=werde, wollt=wollte, sitz=sitze, wart=warte, fühl=fühle, brauch=brauche, dacht=dachte, könnt=könnte, heut=heute,
  gehts=geht es, gibts=gibt es, wars=war es, ists=ist es, wirds=wird es, habs=habe es, dus=du es, ichs=ich es,
  wenns=wenn es, mirs=mir es, dirs=dir es, machs=mach es, haste=hast du, biste=bist du, gehste=gehst du,
  willste=willst du, kannste=kannst du, meldeste=meldest du, vllt=vielleicht, sry=sorry, min=minuten, einmal=mal,
  keiner=niemand, niemanden=niemand, niemandem=niemand, jemanden=jemand, jemandem=jemand, niemals=nie, garnicht=nicht,
  weshalb=warum, wieso=warum, sowieso=eh, ohnehin=eh, offenbar=anscheinend, scheinbar=anscheinend,
  offensichtlich=anscheinend, bloß=nur, lediglich=nur, bereits=schon, tschüs=tschüss`);

const OTHERS = "(er|jemand|leute|(mein|meine|dein|deine|der|die) (%)? %)";
const SAYS = "(sagt|sagte|sagen|meinte|meint|schreibt|schrieb|antwortet|fragt)";

export const GERMAN: Dialect = {
  spelledOut(word) {
    const known = SPELLINGS.get(word);
    if (known || !word.endsWith("'s")) return known ?? word;
    return `${SPELLINGS.get(word.slice(0, -2)) ?? word.slice(0, -2)} es`;
  },
  particles: wordsOf(`doch ja halt eben einfach wirklich echt denn mal eigentlich aber wohl eh auch schon so ganz total
    jetzt noch nur etwa also bitte gar überhaupt sehr ernsthaft anscheinend leider ziemlich völlig furchtbar schrecklich
    bestimmt wahrscheinlich ruhig natürlich selbstverständlich jedoch allerdings komplett unendlich voll tatsächlich`),
  negations: "nicht|nie|kein*|nichts|niemand|kaum",
  leadIns: "oh|ach|na|und|okay|nein|hey|tja|wow|hm|dann|gut|klar|och|aha|ah|mann|schatz|nun",
  trailers: "dann|oder|was|ich|du|und|wieder|okay|schatz|hm|mehr",
  mentionBefore: `${OTHERS} (dir|mir|immer|ständig)? (immer|ständig)? ${SAYS} | ${SAYS} (er|deine|dein|meine|mein|jemand)
    sie (dir|immer|ständig)? (sagt|sagte|meinte|schreibt|schrieb) | (hat|haben) _ (gesagt|geschrieben|gemeint)
    (nicht|nie) (sagen|behaupten|denken|glauben|denkst|glaubst) | (sage|sag|behaupte) (dir)? (nicht|nie)
    (denk|glaub) nicht | heißt nicht | (sag|schreib|frag) (ihm|ihr|ihnen|deiner|deinem)
    (könntest|kannst) _ (sagen|schreiben|antworten) | (sätze|sprüche|sachen|floskeln|etwas|was|sowas) wie
    stell dir vor | nach dem motto | von wegen | wenn ich _ (sage|sagen|anfange)
      lass mich raten | (denkt|glaubt) man | stimme (im|in deinem) kopf | (nichts|nicht und|(bist|ist) nicht) @
      (er|sie) will _ sagen | wenn (dann)? kommt`,
  mentionAfter: `ist (eine|reine|klassische|pure)? (emotionale)? (erpressung|manipulation) | ist manipulativ
    , (hat|hatte) (er|sie) _ (gesagt|geschrieben) | (sagt|sagte|flüstert|ruft) (er|sie) (zu|zum|zur|ihm|ihr|dem|der) | (würde|werde) ich (dir)? (nie|nicht) (sagen|schreiben) | (sagt|sagte) (meine|mein|deine|dein|niemand)`,
  joke: `^ (war)? (nur)? (ein|kleiner)? (spaß|scherz|witz|quatsch) $ | (mache|mach) nur (spaß|witze) | spaß beiseite
    (ziehe|zieh) dich nur auf`,
  speechTag: /^, \p{Ll}+ (?:ich|sie|er|\p{Lu}\p{Ll}+)|^ (?:Ich|Sie|Er|Ihre?|Seine?) (?!bin|würde|hasse)\p{L}+/u,
  crisis: `suizid* | selbstmord* | (umbringen|umzubringen) | (bringe|bring) mich _ um | (antun|anzutun) | (ritzen|geritzt|ritze) | überdosis
    nicht mehr (leben|da sein|hier sein|aufwachen|weiterleben) | (will|möchte) _ (sterben|verschwinden|tot sein)
    (kann|will) (das alles|das)? nicht mehr $ | ohne mich _ besser | besser _ ohne mich | (die|alle|meine|genug) (schlaf)? *tabletten
    (halte|halt|ertrage|schaffe) (das alles|es|alles|das leben) nicht mehr (aus|$)
      (keinen|kein) (sinn|ausweg) | (allem|leben) ein ende | alles (zu)? beenden | es (zu)? beenden | (auf|an) (der|dem|den) (brücke|dach|gleisen)
    panikattacke | niemand _ (vermissen|merken , wenn ich) | wenn ich (weg|tot|nicht mehr da) wäre  | letzte nachricht | *klinge !(ich|wie) $ | mich _ (verletzen|verletzt)
      (alles|es|der schmerz) _ (aufhört|vorbei ist|ein ende hat) | das leben (zu)? nehmen | nie (mehr|wieder) aufwachen | für immer (verschwinden|weg|schlafen)
    keine luft | brustschmerz* | (schlägt|bedroht) mich | mit allem schluss`,
  referral: `telefonseelsorge | krisen* | notruf | notaufnahme | nummer gegen kummer | 0800 111 | (die|ruf|wähl*) (112|110)
    bist du _ in sicherheit | dir (etwas|was|nichts) (antust|anzutun|antun)
      das leben (zu)? nehmen | suizid* | in gefahr | krankenwagen | rettungsdienst`,
};
