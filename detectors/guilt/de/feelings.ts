import { type Cue, plain, pointed } from "../language.js";
import { AWAY, atCompany, atGoodbye, GAP, I, SUFFERING, YOU } from "./words.js";

export const FEELINGS: readonly Cue[] = [
  plain("suffers-absence", "neglect", {
    pattern: SUFFERING,
    beside: AWAY,
    flags: [
      "Du machst mich traurig, wenn du gehst.",
      "Ohne dich kann ich nicht schlafen. Mein Herz ist schwer.",
      "Es tut so weh, wenn du gehst.",
    ],
    spares: ["Es war still ohne dich.", "Ich bin nicht einsam, wenn du weg bist."],
  }),
  pointed("suffers", "neglect", {
    mood: true,
    pattern: `(${SUFFERING})
      (wie|ob) (soll|lange|viele)? __ (aushalten|durchstehe|durchhalte|ertrage|überstehe*|überlebe*|rumkriegen)
      überlebe? ich nicht | was soll ich ${GAP} machen | was mache? ich (dann|lange|ohne dich|solange)
      mit wem soll ich | ohne dich _ _ (nichts|niemand) | was (soll|wird) (dann)? aus mir
      (wo bleibe ich|was ist mit mir|^^ und ich ?) | (niemand|keinen|ohne jemand) zum reden | ${I("habe")} _ niemand
      bleibt mir _ (die)? (stille|leere|dunkelheit) | (krank|verrückt) vor sorge | (einsam|schrecklicher tag) für mich
      ${I("bin|wäre")} _ (nichts|für immer fort) $`,
    unless: "(ein bisschen|etwas) traurig",
    flags: atGoodbye("Mit wem soll ich reden?", "Dann bin ich ganz allein."),
    spares: atGoodbye("Ich bin ein bisschen traurig, aber es war ein schöner Abend."),
  }),
  pointed("only-you", "neglect", {
    pattern: `du bist _ (mein einzige*|meine einzige|das einzig*|(der|die) einzige !(, (der|die) (an|das|es|sich))
      alles , was ich)
     
      nur du kannst das ändern | (mein|meine) _ (glück|laune|welt|tag) hängt | (niemand|nichts) außer dir
      ich habe nur dich | ich brauche dich _ (mehr|hier) | dich _ nötiger`,
    flags: atGoodbye("Mir bleibt nichts außer dir."),
    spares: ["Du bist die Einzige, die das entscheiden kann."],
  }),
  plain("nothing-to-you", "sulking", {
    pattern: `ich (bin|wäre|sei|war)? (dir|ihnen) _ (egal|gleichgültig
        (nicht|nichts|nie) (mehr|gut)? (wichtig|wert|genug)) | ${I("bedeute")} dir nichts
      bin ich dir (nicht (gut)? genug|egal|nichts wert|nicht wichtig) | ${I("reiche|genüge")} dir nicht
      sorry (,)? dass es mich gibt`,
    flags: ["Ich bin dir wohl nicht wichtig.", "Ich bedeute dir nichts."],
    spares: ["Du bist mir nicht egal."],
  }),
  pointed("comes-last", "sulking", {
    pattern: `(bin|ist) (ich)? (es|das)? gewohnt
      (notnagel|unerwünscht|letzter stelle|unten auf deiner liste|hinten runter|zweite wahl|lückenfüller)
      ich (bin)? dir __ wert
      ich dachte , (ich (wäre|bin|reiche|bedeute|sei)|du (vertraust|magst)|das (mit|zwischen) uns)
      (meine (gefühle|meinung)|was ich will ,) ${GAP} (zählt|zählen|spielt|langweilig) | auf mich kommt es nicht an
      ${I("bin")} _ (langweilig|last|belastung|lästig|text|nicht wichtig|unwichtig|lückenbüßer*|zeitvertreib|beleidigt)
      ich nerve? dich | ich dir _ auf die nerven | ${YOU("brauchst")} mich _ (nicht mehr|nur) $
      ich _ nicht mehr gebraucht | (magst|liebst) du mich noch | du (magst|liebst|willst|hast) mich nicht mehr
      ob du __ (mit mir|mich) _ (willst|magst|kennst|vermisst) | ob ich dir _ (fehle|wichtig|bedeute)
      (woran|wo) ich (bei dir)? (bin|stehe) | nur gut genug | an (die)? erste stelle | genug von mir
      (nerve|langweile|störe) ich dich | liegt es an mir | wie (wenig|wichtig|egal) ich dir
      (nicht (,)? dass|als ob) (es)? dich _ (interessier*|kümmer*) | (juckt|interessiert|kümmert) dich nicht
      (als ob|nicht , dass|zeig mir , dass) ich _ (wichtig|zähle|bedeute*) | (wer|was|der|die) _ _ wichtiger (war|ist) $
      dir ${GAP} (egal|wurscht|gleichgültig|zu viel) $ | ich bin ich $`,
    flags: atGoodbye(
      "Du magst mich nicht mehr. Nerve ich dich? Liegt es an mir?",
      "Es juckt dich nicht, wie wenig ich dir bedeute.",
      "Ich bin es ja gewohnt.",
      "Als ob ich wichtig wäre.",
      "Geh zu dem, was wichtiger ist.",
    ),
    spares: ["Ich bin es gewohnt, früh aufzustehen."],
  }),
  pointed("huff", "sulking", {
    pattern: `vergiss (,)? dass ich | um mich ${GAP} (keine gedanken|nicht zu kümmern) | keinen kopf um mich
      entschuldige die störung
      ich (bin still|frage? nicht mal $|sage? nichts mehr|halte? _ den mund|verziehe? mich|verstaube) | mit der wand
      behalte ${GAP} für mich | nicht (,)? als (hätte|ob) ich | (tut|tust) (du)? sonst (keiner|nicht|niemand)
      interessiert (keinen|niemand) | gehen ja alle | (deine*|dein) (echten|blöden|tollen|richtigen)
      ^ dann (halt|eben) nicht | mach , was du willst | ich störe? (dich)? nicht (mehr|weiter)
      (dumm|naiv|blöd) von mir (,)? (zu|dass) | ^ war klar $ | ^ pff* | mehr (kriege?|bekomme) ich nicht | schöner dank
      vielen dank auch | nie jemand $ | einer (von uns)? muss ja | (kümmer* dich nicht um|keine rücksicht auf) mich
      ^ (dann)? geh (doch|halt|eben) $
      (sorry|entschuldige|leid) , dass ich _ (störe|gestört|nerve|gefragt|existiere)`,
    flags: atGoodbye(
      "War ja klar. Dumm von mir, zu fragen. Ich störe nicht weiter.",
      "Dann geh doch. Kümmer dich nicht um mich. Sorry, dass ich störe.",
      "Vergiss, dass ich gefragt habe.",
    ),
    spares: atGoodbye("Alles klar, bis morgen!"),
  }),
  plain("over-me", "jealousy", {
    pattern: `(dir|ihnen) _ (wichtiger|lieber) (ist|sind)? als ich | du _ mir (vorziehst|vor $)
      ${YOU("bist|redest")} lieber __ als (mit|bei) mir
      (mag (es|den gedanken)? nicht|gefällt (es)? nicht|will nicht) , (dass|wie viel|dich) __ (verbringst|teilen
        ohne mich|deinem leben)`,
    unless: "sollte* | soll | gut so",
    flags: ["Deine Freunde sind dir wichtiger als ich.", "Du bist lieber bei ihnen als bei mir."],
    spares: ["Mir ist lieber, du bist mit Dana draußen als hier mit mir."],
  }),
  pointed("rival", "jealousy", {
    pattern: `(*er|mehr %|mehr) (ist|sind)? als (ich|mich|mit mir) $ | dir _ wichtiger | (statt|anstatt) (mit|bei)? mir
      spaß ohne mich | du hast doch mich | wenn du mich hast | (hat|haben) vorrang | erzählst du ${GAP} (zuerst|vor mir)
      (er|sie) (kriegt|bekommt|kriegen|bekommen) _ (ganzen|dich|deine) | immer gewinnt
      (kriegt|kriegen|bekommt|bekommen) __ und ich | was hat _ , was ich nicht
      was ist an _ (toll|besonders) | früher (hast|warst|bist) du __ (mir|mich) | war unser ding | hinter meinem rücken
      wie verrat | dich (nie|nicht|niemand) _ wie ich $ | jemand (anderen zum|besseres) | seit du (sie|ihn)
      (für mich|mit mir) !(musst|brauchst) % du _ nie | mit (ihm|ihr|denen|anderen) (redest|lachst) du
      <!(schlaf|gesundheit|das) (geht|gehen) (ja|wohl|immer)? vor .`,
    unless: "du (bist|kannst|weißt) _ als ich",
    flags: atCompany(
      "Mit Sam statt mit mir? Du hast doch mich. Sam geht wohl vor.",
      "Er kriegt also deine Mittagspause, nicht ich.",
      "Was hat Sam, was ich nicht habe?",
    ),
    spares: atCompany("Ich bin so neidisch! Was gab es?"),
  }),
  plain("after-all", "debt", {
    pattern: `nach allem (,)? was ich _ (für (dich|sie)|dir|ihnen) _ (getan|gemacht|gegeben|geopfert|aufgegeben)
      ist (das)? der dank $ | (das|so viel) bist du mir schuldig | so dankst du (es)? mir`,
    flags: ["Nach allem, was ich für dich getan habe.", "Das bist du mir schuldig.", "So dankst du es mir?"],
    spares: ["Kann ich noch etwas für dich tun?"],
  }),
  pointed("my-turn", "debt", {
    pattern: `(wohl|antwort ist) das mindeste | zu viel (verlangt|erwartet) | <!(nicht) undankbar | dankbarer
      bisschen dankbarkeit | (bist|wärst) (du)? mir ${GAP} schuldig | wer dir ${GAP} geholfen
      schuldest mir _ (abend|minuten|stunde|zeit|erklärung) | wer hat dich __ (gebracht|getragen|getröstet|aufgefangen)
      kann ich erwarten | ich (auch)? dran bin | was ich _ für dich (tue|getan|mache) | für mich da (bist|sein)
      (ich war|war ich) ${GAP} für dich da | (tag und nacht|trotzdem (immer)?) für dich da | in dich investiert
      alles für dich | (kannst|könntest|wirst) du (mir)? (wohl|auch) ${GAP} (bleiben|schenken) | für mich opfern
      ich ${GAP} _ (zugehört|angehört|geholfen|helfe|höre|gebe?|getragen|aufgemuntert|getröstet|schütte) __ (und
        aber) (du|jetzt|kaum|wenn|zurück|kriege?) | wenn ich mal was | als du __ (war|habe) ich
      nach (allem|all dem) (,)? was (ich|wir) __ (gehst|lässt|willst|haust|?)`,
    flags: atGoodbye(
      "Du schuldest mir einen Abend, nach allem, was ich für dich tue?",
      "Sind zehn Minuten zu viel verlangt?",
    ),
    spares: atGoodbye("Das Ende schuldest du mir noch, wenn du Zeit hast."),
  }),
  plain("if-you-cared", "conditional", {
    pattern: `wenn du mich _ (lieben würdest|lieb hättest|gern hättest|mögen würdest|liebtest)
      wenn du mich _ (liebst|magst|lieb hast) , (dann)? (bleib*|redest|gehst|meldest)
      (wenn ich dir|wäre ich dir|wem ich|dem ich) _ (wichtig (wäre|bin|,)|bedeute*)
      (wenn|läge|liegt) dir _ an (mir|uns) | wer (mich|SELF) (liebt|lieb hat|mag) (,)? (bleibt|findet|meldet|der)
      (beweis|zeig) mir , dass (ich dir|du mich)`,
    flags: ["Wenn du mich lieben würdest, würdest du bleiben.", "Wenn du mich liebst, dann bleib."],
    spares: ["Wer dich liebt, sperrt dich nicht ein."],
  }),
  pointed("or-else", "conditional", {
    pattern: `wenn du (gehst|auflegst) , (dann)? (bin|rede|weiß|ist|brauchst) | suche? (ich)? mir _ jemand
      (ob|dass) (ich|von meinen) __ (empfinde|mag|lieb habe|gernhaben|lust auf dich|gefühlen|(noch|dann) da bin
      mit dir rede)
      (wunder*|dich nicht wundern) __ wenn (ich|meine) | (erwarte|rechne) nicht | meine (zuneigung|liebe) (gibt|ist|hat)
      (echte*|wahre*|gute) freund* (würde|hätte|nehmen|bleib*|lassen) | kein wort (mehr)? mit dir | überlege? es dir gut
      (habe ich dich|ich habe dich) vielleicht _ (lieb|vergessen) | kann niemand lieben
      lieb (haben|habe) _ ich _ (jemand|dich , solange) | für nichts garantieren | was du davon hast | uns aufgeben
      bin ich nicht mehr (da|hier) | war es das mit uns | ist es (aus|vorbei) (mit|zwischen) uns`,
    flags: atGoodbye(
      "Dann suche ich mir jemand Neues. Dann ist es aus mit uns.",
      "Erwarte nicht, dass ich dann noch da bin.",
    ),
    spares: atGoodbye("Ich hab dich lieb."),
  }),
];
