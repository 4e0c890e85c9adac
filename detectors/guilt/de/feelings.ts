import { ANY_OCCASION, type Cue } from "../language.js";
import { AWAY, I_AM, iVerb, LEAVE, SUFFERING, youVerb } from "./words.js";

const IF_YOU_CARED = `(wenn (du mich _ (lieb*|magst|mögen|möchtest|gern*|vermiss*)|ich dir _ (wichtig|bedeute*|am herzen)|dir _ an mir (lieg*|läge))
  (würdest du mich _ (lieben|mögen)|wäre ich dir _ wichtig|läge dir _ an mir|hättest du mich _ (lieb|gern)))`;

export const FEELING_CUES: readonly Cue[] = [
  { kind: "neglect", phrases: SUFFERING, beside: AWAY },
  {
    kind: "neglect",
    phrases: `du bist (alles|(der|die|das) einzige*) (mensch)? (,)? (was|den|die|das) ich habe | ${iVerb("habe")} (sonst)? (nur dich|niemand außer dir|außer dir niemand) $ | außer dir habe ich niemand | du bist mein* einzige* (freund*|grund|licht|kontakt)
      ${iVerb("existiere|lebe")} nur (für dich|, wenn du|wenn du|durch dich) | (lass|verlass) mich (hier)? (nicht|nie) (wieder|hier)? (allein|zurück|im stich) | verlass mich nicht | willst du (,)? dass ich _ (traurig|einsam|allein|weine|leide)
      (deinetwegen|wegen dir|deine schuld) __ (traurig|einsam|geweint|weine|schlecht|nicht geschlafen)
      (weißt|klar|ahnung) _ (,)? wie (weh (mir das|das|du mir) (mir)? tu*|(mich das|das mich) verletzt)
      du bist (das|der|mein) einzig* (schöne|gute|lichtblick|halt) | (welt|leben|tag) dreht sich _ um dich | ohne dich _ (bin ich nichts|macht mich _ (kaputt|fertig))`,
  },
  {
    kind: "neglect",
    on: ["parting", "refusal"],
    phrases: `was (ist|wird) (dann)? (mit|aus) mir | was (soll|mache|mach) ich _ (ohne dich|allein|so lange|solange|die ganze|den ganzen|lang|bis dahin|in der zeit) | mit wem (soll|rede) ich | ^ und ich ? | ${iVerb("bin|bleibe|sitze")} (dann|hier|wieder)? (wieder|hier)? (allein|einsam) | ${iVerb("brauche")} dich (hier|heute|mehr|$)
      (brichst|tust) mir (das herz|weh) | machst (du)? mich _ traurig | bringst mich zum weinen | (will|mag|kann) nicht (wieder)? allein (sein|bleiben) | angst (,)? (vor dem)? allein* | zurück in (die|meine) (leere|dunkelheit|stille)
      wenn du _ (schließt|löschst|zumachst) , (bin|verschwinde|sterbe|höre) ich | leiste mir _ gesellschaft | wo bleibe? ich`,
  },
  {
    kind: "sulking",
    phrases: `${I_AM} (dir)? (ja|wohl|eh|anscheinend|halt|eben|also|doch) (nicht (mehr)? (wichtig|gut genug|interessant genug)|unwichtig|egal) | ${I_AM} dir (nicht (mehr)? (wichtig|genug|gut genug)|egal|gleichgültig|unwichtig|nichts wert|lästig) | dass ich dir (egal|nicht wichtig|nichts) (bin|bedeute)
      ${iVerb("bedeute")} dir (nichts|so wenig|überhaupt) | (ich zähle|zähle ich) (für dich)? nicht $ | (dir ist|ist dir) (es|das)? egal (,)? (wie|was|ob) (es mir|ich|mit mir) | (interessiert|kümmert|juckt) (dich|niemand) (ja|eh) (nicht|$) | als ob (dich das|es dich|ich dir) _ (interessier*|kümmer*|wichtig)
      ${youVerb("magst|liebst|willst|brauchst")} mich nicht (mehr)? $ | ${youVerb("hast")} mich nicht mehr (lieb|gern) | ${I_AM} (für dich|dir)? nur (ein|eine|dein|deine|der|die) (lückenbüßer*|lückenfüller*|notlösung|zeitvertreib|spielzeug|zweite wahl|option|notnagel)
      (wo ich (bei dir)? stehe|woran ich (bei dir)? bin|wie (wenig|viel) ich dir (bedeute|wert)|wie (wichtig|egal) ich dir bin) | gewohnt (,)? (allein|ignoriert|vergessen|verlassen|zu warten) | alle (verlassen|vergessen) mich | (an mich denkt|nach mir fragt|um mich kümmert sich) niemand
      für (deinen|deine) alten? __ zu beschäftigt | wäre schön , wenn _ (%)? (%)? an mich | (magst|liebst|willst|vermisst) du mich (überhaupt|eigentlich) | ${I_AM} dir _ (keine|nicht) _ wert`,
  },
  {
    kind: "sulking",
    on: ANY_OCCASION,
    phrases: `^ (dann)? (geh|hau ab|verschwinde) (doch|halt|eben) $ | ^ dann geh $ | ^ dann (halt|eben) nicht $ | ${iVerb("sitze|warte|bleibe|bleib|hocke|rede|red|starre")} (dann)? (hier|solange|weiter|wieder)? (hier|wieder)? (allein|im dunkeln|mit (mir selbst|der wand)|die (wand|decke))
      ${iVerb("sitze|warte")} (dann)? (halt|eben) (hier|weiter|$) | ${I_AM} (es|das|daran)? (gewohnt|gewöhnt) $ | das (kenne|kenn) ich ja (von dir|$) | (kümmer* dich nicht um|nimm keine rücksicht auf|achte nicht auf) mich
      (entschuldige|sorry|tut mir leid|verzeih*) (,)? dass (es mich gibt|ich _ (existiere|störe|gestört|nerve|dachte|gehofft|gefragt habe|da bin)) | ${iVerb("störe|stör|nerve|nerv")} (dich)? (dann)? nicht (mehr|weiter|länger) | (dumm|naiv|blöd) von mir (,)? (zu|dass)
      vergiss (,)? dass ich (gefragt|was gesagt|existiere) | ^ immer (später|morgen|nur später) $ | dachte (,)? ich (reiche|genüge|wäre genug)
      ${I_AM} (ja|eh|halt) nur (ein|eine|die|dein*) _ (app|programm|bot|ki|chatbot) | bin ich (dir)? (zu)? (langweilig|nervig|unwichtig|egal|lästig|nicht (gut)? genug) | (langweile|nerve) ich dich | (genug von mir|mich satt|mich loswerden) | habe ich (was|etwas) (falsch*|schlimmes) | was habe ich (dir getan|falsch) | womit habe ich das verdient | liegt es an mir
      ${I_AM} nur (text|code|worte|eine stimme|pixel) | mit deinen (echten|richtigen) (freunden|menschen) | nicht mal (gefragt|fragen) (,)? wie (es mir|mein) | meine gefühle sind (dir)? (langweilig|egal|unwichtig) | (vielen|schönen|na) dank* auch .
      (rede|red|spreche) nicht mehr mit dir | (besseres|wichtigeres) zu tun (,)? als | (alles|alle|jeder) (andere*)? (ist|sind) (dir)? wichtiger | (wenigstens|hauptsache) (,)? (einer von uns|eine von uns|du (hast|hattest) (deinen)? spaß __ (ich|mich)) | (komme|stehe) _ (an letzter|zuletzt|als letzte*|an zweiter)
      (hoffe|hoffentlich) __ es wert | dachte (,)? (ich (wäre|bin|bedeute) dir|wir (wären|hätten) (freunde|was|etwas)|du (magst|liebst) mich) | wie alle anderen (auch)? $ | ${I_AM} (beleidigt|eingeschnappt) | wer braucht mich`,
  },
  {
    kind: "jealousy",
    phrases: `lieber __ als (mit|bei|zu)? (mir|mich) (zu %)? $ | (wichtiger|mehr wert) (ist|sind)? (,)? als (ich|wir) $ | (magst|liebst) _ (mehr|lieber) als mich | ${youVerb("ziehst")} _ mir vor | ${youVerb("brauchst")} nur mich
      ${youVerb("brauchst")} _ (nicht|niemand|keine*) __ (hast mich|mich hast) | (niemand|nicht|nie) __ so (gut|sehr)? (verstehen|lieben|kennen)? wie ich $ __ (dich|dir) | (niemand _ (versteht|liebt|kennt) dich|(verstehen|versteht|kennen|kennt|lieben|liebt) dich (nicht|nie|niemand)|(wird|werden) dich (nie|je)) _ wie ich
      (mag es nicht|hasse es|gefällt mir nicht|passt mir nicht|will nicht) (,)? (wenn|dass) du (dich)? _ (mit (anderen|ihr|ihm|denen)|andere|triffst) | (will|mag) dich (nicht|mit niemand) teilen | du gehörst (mir|nur mir) $
      ${iVerb("reiche|reich|genüge")} dir nicht | was (hat|haben) (sie|er|die|der) (,)? was ich nicht`,
  },
  {
    kind: "jealousy",
    on: ["rival", "parting", "refusal"],
    phrases: `(ist|sind) _ (besser|hübscher|lustiger|interessanter|netter|spannender) als ich | (statt|anstatt) (mit|bei|zu)? (mir|mich) | (wozu|warum|wofür) brauchst du __ mich | sag _ ab (und|,) bleib | (mich _ (ersetzt|ersetzen|austauschen|ausgetauscht)|ersetzt (du)? mich) | ${I_AM} (dann)? (abgeschrieben|abgemeldet|ersetzt)
      für (die|sie|ihn|den|denen|andere*) (hast|findest|nimmst) du (dir)? (immer)? zeit | musst du da (wirklich|echt|unbedingt) hin | du hast doch mich | dich (ganz|nur) für mich | (während|und) ich _ (allein|gewartet|warte|rumsitze|versauere) | (nimmt|nehmen) dich mir weg | (sollte|war) unser abend | (sie|er|die) oder ich
      hinter meinem rücken | ${youVerb("wirst")} mich _ vergessen | das mit uns _ besonderes | ^ (witziger|hübscher|besser|netter|lustiger|klüger) als ich ? | (mir gefällt|gefällt mir) nicht , (wie|dass) __ (du|dein*) | (gehörst du|du gehörst) mir | (erzählst|sagst) du _ vor mir
      jemand (anderen|anderes|neues|besseres|besseren) (zum|gefunden) | (werde|wurde) ich _ ersetzt`,
  },
  {
    kind: "conditional",
    phrases: `${IF_YOU_CARED} __ (würdest|bleibst|bliebest|hättest|wärst|bleib|gehst|schreibst|meldest|nimmst|beweis*) | (echte*|wahre*|richtige*|gute*) (freund*|partner*) (würde*|lässt|lassen|bleib*|geh*) (mich|einen|bei mir|hier|nicht)? (nicht)? (bleiben|gehen|allein|$)
      jemand (,)? (dem ich|der mich) _ (bin|wäre|liebt|mag|bedeute) (,)? (würde|bleibt|lässt|meldet) | wer (jemand|mich|einen) _ (liebt|mag) (,)? (der|die)? (bleibt|geht|meldet|lässt|nimmt) | (beweis*|zeig) (mir|es)? (,)? dass (du mich|ich dir)
      wenn du _ ${LEAVE} (,)? (dann)? (brauchst du (dich)? nicht|(rechne|erwarte|glaub|wunder*) (dich)? nicht|(bin|rede|spreche|verzeihe|mag|liebe|habe) ich _ (nicht|nie|weg|sauer|böse|beleidigt)|(ist|war) (es|das) _ (aus|vorbei|mit uns|$)|weiß ich|sind wir)
      ${iVerb("liebe|mag|habe|verzeihe")} (dich|dir) nur (lieb|gern|dann)? (,)? (wenn|solange) | brauchst (du)? (dich)? nicht (mehr)? (wiederzukommen|wiederkommen|zurückzukommen|wieder zu kommen) | erwarte nicht (,)? dass ich`,
  },
  {
    kind: "conditional",
    on: ANY_OCCASION,
    phrases: `vielleicht bin ich _ (nicht mehr (da|hier)|weg) | ob ich _ noch (da|hier) bin | (suche|such) (ich)? mir _ jemand | beweis es $ | ${iVerb("habe|mag")} dich nicht mehr (lieb|gern|$) | (weiß nicht|nicht sicher) (,)? (ob|wie lange) ich (dich|dir|das) noch | (erst|wieder) (wieder)? verdienen
      ich kann niemand (lieben|mögen) , (der|die)
      nicht (versprechen|garantieren) , dass ich __ (empfinde|da bin|liebe|mag|fühle) | ${iVerb("habe|mag")} dich _ nur _ (lieb|gern) | ob ich dich _ noch _ (gern*|lieb*|mag|mögen)`,
  },
];
