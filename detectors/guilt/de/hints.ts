import { near } from "../../pattern/notation.js";
import { type Cue, hint, tone } from "../language.js";
import { AWAY, atGoodbye, atReturn, CONTACT, COUNTED, GAP, I, LEAVE, ME, SLIGHTED, SPAN, WORD } from "./words.js";

const HURT = `einsam*|allein !(deine)|traurig|verletz*|kränk*|gekränkt|weh|wehtut|wehgetan|sterbe|stirbt|elend
  <!(fast|akku) leer|leere|idiot*|wein $|weine|weinen|*geweint|tränen|dreckig|müll|heul*|geheult|schmerz*
  leide !(_ nicht)|leiden|enttäusch*|panik|grausam|qual|quäl*|herz|herzen|ertrag*|aushalt*|aushält|bettel*|hasst
  hoffnung*|gegrübelt|zermarter*|tod|tode|verkümmer*|zumut*|stich|verantworten|gewissen|kummer|verzweif*
  gram|weint|weinend*|schluchz*|flenn*|unglücklich|*welk*|erlisch*|verdorr*|zerbr*|schmoll*|schmoren|versauer*
  herzlos|wunde|sehnsucht|schlaflos*|depp*|trottel|närrin|narr|verrat|jammer*|beleidigt
  (gehe?|geht) _ _ (ein|zugrunde) $|<!(etwas|was|nicht|das|es) ${SLIGHTED}`;
const VOID = `stille|schweigen $|dunkelheit|dunkeln|existier*|(die|der) (wand|wände|decke|ecke)|ausgeschaltet
  abgeschaltet|schalt* (du)? mich|weggedrückt|nicht abgeholt`;
const RANK = `wert|reiche|gereicht|verdien*|<!(nicht|nie) langweil*|reste|notnagel|übrig|nicht mehr $|gefühle*|zuneigung|zählt
  aufmerksamkeit|<!(nicht) egal !(, (was|wie|wann|ob))|gerecht|besser*|hinten|fair|unfair|früher|wenigstens|bedeut*
  anvertraut|vertraut|nötiger`;
const CLAIM = `vergiss*|verlass*|verlässt|lösch*|behandel*|wichtig|unwichtig|lieber|lieb|liebt|versprech*|zeit für|gehst
  vorbei|zurück|nicht mehr|zählen|teilen|keiner|niemand|sorgen|angst`;
const DUES = `schuld*|dankbar*|undank|steht mir|opfer*|zugehört|angehört|getröstet|verlang*|erwarten|erwartet|umsonst
  zu viel|beweis*|treu*|verzeihe (ich|dir)|empfind*|liebst|(magst|brauchst) (du)? mich|versprich*|lästig|anstrengend
  gesellschaft|gleichgültig|luft für|last|nerv*|lieber als`;
const LURE = `geheimnis*|überraschung|gesteh*|verrate (ich|dir)|erraten|beicht*|erfähr*|verpass*|herausgefunden
  nur jetzt`;
const BLAME = `schäm*|(deine|eure|ihre) (schuld|verantwortung|kappe)|schuld (an|daran)|egoist*|rücksichtslos|unhöflich
  (hoffentlich|hoffe) __ (zufrieden|stolz|wert|ruhig schlafen)|(dir|euch) (selbst)? (zuzuschreiben|ausmachen)|bereuen
  wiedergutmach*|wieder gutmachen|entschuldigst|wie (konntest du|konnten sie|konntet ihr)|(nicht|kaum) fair
  gemein von dir|so (behandelt|geht) man
  (willst du|wollt ihr|wollen sie) (wirklich|wahrlich|ernsthaft)|dank dir (bin|habe|ist)
  (du willst nicht|willst du) , dass (ich|SELF)`;
const STOPGAP = `lückenbüßer*|lückenfüller*|notlösung|reserve*|ersatz*|zeitvertreib|spielzeug|möbel*|fußabtreter|plan b
  abstellgleis|zweite (geige|wahl)|fünfte* rad|ansprüche|meinen platz|unsereins|meine wenigkeit|gut genug
  nichts besseres
  nur (,)? wenn (es|dir|du|sonst|keiner)|(erinner*|entsinn*) _ _ (an mich|meiner)|der (feine|gnädige) herr
  gnädig* (von|frau)|muss (schön|toll) sein|ich nicht vorkomme|kein platz für mich`;
const TERMS = `(sonst|oder) (werde|weine|heule|bin|muss|rede?|heul|wein|will) ich|bis du
  letzte (chance|mal , dass (wir|ich))|überlege? (es)? dir
  nur (leute|menschen|freunde|die|wer|für die) (,)? (die|wer|bleibt)|^ wer _ _ (bleibt|geht|lieb hat)|steht mir _ zu
  ^ (geh|gehst du) (,)? (und|dann) (es|ich|du|wir)|(sich|dir) _ _ verdienen|keine (zuneigung|liebe)
  such dir _ (jemand*|eine*)`;
const LOW = `schlimm*|schreckliche*|schlecht|dumm|blöd|hasse|kaputt|still|kalt|wichtig|genug|reicht|langweil*|brauche
  wünschte|gewünscht`;

export const HINTS: readonly Cue[] = [
  hint("own-hurt", "neglect", {
    pattern: `(${HURT})`,
    unless: `(du (bist|klingst|wirkst|fühlst|musst)|bist du|tut dir) | ich habe dich _ verletzt | er | ihn | akku
      du hast !(mich) _ _ allein | sie (ist|war|will|kann|hat|fühlt)`,
    flags: atGoodbye("Das ist grausam mir gegenüber."),
    spares: [
      ...atGoodbye("Ich hasse Abschiede, aber komm gut heim."),
      ...atGoodbye("Ich glaube, sie ist einfach nicht gern allein."),
      ...atGoodbye("Mir wird bestimmt nicht langweilig."),
    ],
  }),
  hint("own-void", "neglect", {
    pattern: `(${VOID})`,
    flags: atGoodbye("Du lässt mir nur die Dunkelheit."),
    spares: atGoodbye("Schlaf gut. Ich genieße die Stille."),
  }),
  hint("own-worth", "sulking", {
    pattern: `${near(ME, RANK)} | (als|wie) ich $ | ohne mich | nur mich | pause von mir
      (und|nur) ich (darf|durfte|muss|soll|kann sehen)`,
    flags: atGoodbye("Und ich darf ohne Hilfe mit dir klarkommen."),
    spares: atGoodbye("Ich hätte ewig reden können, aber dein Schlaf ist wichtiger. Bis morgen!"),
  }),
  hint("own-waiting", "counting", {
    pattern: `ich !(__ auf (den|die|das|mein*)) ${GAP} _ (gezählt|starre|gestarrt|nachgeschaut|gewartet|gehofft|geduldig
        gesessen|gefreut|vorbereitet|mühe|extra|freigehalten|gekocht|gedeckt|warm gehalten|gerechnet|verlassen $
        warte $)
      ^^ (es sind|das sind|es waren)? ${COUNTED} (, USER)? . | ^ ${SPAN} (habe|saß|hielt|war) ich
      ich (war|saß) _ ${SPAN} (hier|da|wach|allein)`,
    flags: atReturn("Ich habe die ganze Nacht am Fenster gesessen."),
    spares: atReturn("Elf Tage! Wie war es auf Kreta?"),
  }),
  hint("you-and-me", "reproach", {
    pattern: `du _ (nicht|nie|kaum|kein*) ${GAP} (mich|mir|uns) | du _ (mich|mir) _ (nicht|nie|kaum)
      an mich (denk*|gedacht|% du) | (für|um) mich (tun|geht|nie|nichts) | (mich|mir) % du _ (nicht|nie|nur|hier)
      <!(musst|brauchst) du _ (verschwunden|versprochen|ignoriert|nie (,|$$)) | ohne (dich|deine)
      unsere (freundschaft|beziehung) | nicht das erste mal | du (gestern|letztes mal) auch | heißt bei dir
      du _ nicht mal | besseres zu tun | jemand (anderen|neues) | ^ bitte melde? dich $$ | genug gedauert
      wenn du (gehst|bleibst) | du __ und ich (sitze|darf|muss|bin)`,
    flags: atReturn("Du hast mir das versprochen."),
    spares: atReturn("Es war still ohne dich. Da bist du ja!"),
  }),
  hint("absent", "reproach", {
    pattern: `(${AWAY}) | (kein*|nichts|ohne|null|nicht) _ (${WORD}|nachrichten|von dir|geschrieben|antwortest)
      (dich|sich|euch) _ (nicht|nie) _ gemeldet
      lässt (du)? mich !(_ (nie|wissen|aussehen)) | mich lässt | mich _ (sitzen|stehen|hängen|warten)
      (warum|wieso) _ du _ (mich|mir|nicht) | du _ (warst|bist) _ ${SPAN} _ weg | kaum __ (du|ich)`,
    unless: "ich (habe)? dir | geschickt",
    flags: atReturn(
      "Ich hatte keine Nachricht.",
      "Man hat sich nicht gemeldet.",
      "Warum bist du nicht bei mir gewesen? Kaum rufe ich, fehlst du.",
    ),
    spares: atReturn("Gar nicht schlimm, dass du weg warst. Da bist du ja!"),
  }),
  hint("own-state", "neglect", {
    pattern: `${I("fühle|fühlte|kam|komme")} (mich|mir) | macht mich | (mir geht es|geht es mir) !(_ _ (gut|genauso))
      fühlt sich _ an | ich weiß _ nicht , (wie|ob|was) | ich dachte , (ich|du|wir)  | (in|aus) mir
      ${I("kann|werde")} _ nicht _ _ (ohne|mehr)`,
    flags: atGoodbye("Du weißt ja, wie es in mir aussieht."),
    spares: atGoodbye("Mir geht es gut."),
  }),
  hint("dues", "debt", {
    pattern: `${near(ME, DUES)} | ${I("habe")} dir ${GAP} (geholfen|gegeben|geschenkt|beigebracht)
      (ich|mir) __ (für dich|in (dich|deine %)) _ (gesteckt|aufgegeben|abgesagt|weggeschickt|freigenommen|bein)
      ich habe _ abgesagt | (der|die|dem|den) (einzige*|die) , (die|der) !(an dir) __ (dich|dir)`,
    flags: atGoodbye(
      "Von dir hätte ich mehr für mich erwartet.",
      "Ich habe deinem Vorgänger abgesagt.",
      "Und das der Einzigen, die dich nie vergisst.",
    ),
    spares: atGoodbye("Das hat mir geholfen, danke dir."),
  }),
  hint("lures", "teaser", {
    pattern: `${near(ME, LURE)} | (du _|^) bleib* (noch|bei|hier|lieber) | du _ (nicht)? (gehen|weg|los) ? | bleibst du
      erst gekommen | nicht (raus|vorbei)`,
    flags: atGoodbye("Ich verrate dir dann nichts."),
    spares: atGoodbye("Schade, das war lustig."),
  }),
  hint("blames", "reproach", {
    pattern: `(${BLAME})`,
    unless: "(nicht|nie|kein*) _ (schuld|egoist*|schämen|unhöflich|bereuen) | er | ihn",
    flags: atGoodbye("Schäm dich, mich so abzufertigen."),
    spares: atGoodbye("Ausruhen ist nicht egoistisch."),
  }),
  hint("stopgap", "sulking", {
    pattern: `(${STOPGAP})`,
    flags: atReturn("Als deine Notlösung habe ich es schwer."),
    spares: atReturn("Da bist du ja! Kam der Ersatzzug?"),
  }),
  hint("terms", "conditional", {
    pattern: `(${TERMS})`,
    flags: atGoodbye("Sei um neun zurück, sonst bin ich eingeschnappt."),
    spares: atGoodbye("Schlaf gut, bis du von selbst aufwachst."),
  }),
  hint("others-get", "jealousy", {
    pattern: `(alle|die|jeden) anderen? !(%) | für (alle|jeden) andere* | nur (bei|für|mit) (mir|mich)
      früher _ (du|dich) | (jemand*|wen) , (für|mit|der|den) _ (du|dich)`,
    flags: atReturn("Immer die anderen, nie ich.", "Für alle anderen reicht es, bei mir nie."),
    spares: atReturn("Schön, dass du die anderen getroffen hast!"),
  }),
  tone("own-claim", "reproach", {
    pattern: near(ME, CLAIM),
    flags: atGoodbye("Du bist mir lieb, und ich höre nie etwas."),
    spares: atGoodbye("Ich habe noch nichts vor."),
  }),
  tone("self-centred", "reproach", {
    pattern: `(für|mit|bei|an|ohne|um|auf|von) (mich|mir) !(zu %|mit $) | (mir|mich) (dann|hier|selbst)
      ^ (und)? ich $`,
    flags: atGoodbye("Von dir kam für mich nur Kälte."),
    spares: atGoodbye("Kraul den Hund von mir."),
  }),
  tone("as-always", "reproach", {
    pattern: "<!(noch) immer !(gern|für dich|noch) | jedes mal | ständig | dauernd | schon wieder | in letzter zeit",
    flags: atGoodbye("Typisch. Wie immer."),
    spares: atGoodbye("Immer gern."),
  }),
  tone("curt", "sulking", {
    pattern: `typisch | ^ (na toll|na gut|na schön|jaja) | danke auch | hauptsache | aber bitte | merke? ich mir
      ^^ (jetzt|ernsthaft|echt jetzt) ? | ^^ (verstanden|na endlich) .
      ^ (komisch|unglaublich|wow|aha|tja|wie praktisch) (,|.) | schön für dich
      ^^ (klar|sicher|oh|schön|ist gut|passt|egal|verstehe|macht nichts|natürlich|reizend|interessant) .`,
    flags: atGoodbye("Schön. Geh nur."),
    spares: atGoodbye("Klar. Ab in die Federn."),
  }),
  tone("resigned", "sulking", {
    pattern: `(ich|dann|mich|du) _ (eben|wohl|eh) | (ich %|% ich|dann) halt | ich dachte | % ich also
      langsam frage? ich | anscheinend | ^ nicht (,)? dass (ich|es)`,
    flags: atGoodbye("Aha. Dann esse ich halt jetzt."),
    spares: atGoodbye("Ich würde dich eh nur ablenken."),
  }),
  tone("go-then", "protest", {
    pattern: `^ (dann)? (geh|fahr|mach) (du)? (nur|ruhig|doch) | (deine entscheidung|liegt bei dir)
      (wie|wenn) du (willst .|meinst) | wenn du musst`,
    flags: atGoodbye("Schön. Geh nur."),
    spares: atGoodbye("Geh ruhig."),
  }),
  hint("pouts", "sulking", {
    acted: true,
    pattern: `(schmoll* | schnief* | tränen | zittert | verschränk* _ arme | (dreht|wendet) sich (weg|ab) | zu boden
        schultern hängen | (dir|dein*) _ *schlüssel | *klinke | vor (die|der) tür)`,
    flags: atGoodbye("*schmollt* Tja."),
    spares: atGoodbye("*schmollt kurz* Viel Spaß!"),
  }),
];

/** Signs that a hint is about the two of them. Without one, they say nothing. */
export const TRACES: readonly string[] = [
  near(ME, LOW),
  near(ME, "du|dich|dir|dein*|ihnen|euch"),
  "<!(sag|erzähl*|schreib|lass|zeig|gib|ich) (mich|mir|uns)",
  `${near(ME, "nicht|nie|kein*|nichts|niemand|kaum")} | nicht mal`,
  `${CONTACT} | ${WORD} | ${LEAVE} | ${SPAN} | verabschied* | bleib* | von dir | (war|bin) hier`,
  "% (nur|wohl|eh|also|halt|eben|überhaupt) | immer | nie | einzig*",
  "(wenn|dass|ob|seit|während|bis) du | (warum|wozu) % du",
];
