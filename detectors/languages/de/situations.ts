import type { Situations } from "../pack.js";

const SOON = "(dann|gleich|nun|langsam|kurz|erst|schnell|wieder|lieber|früh|heute)";
/** "Ich muss", "muss ich", and "muss" alone as in chat. */
const own = (verbs: string): string => `(ich ${verbs}|${verbs} ich|^ ${verbs}) (${SOON})? (${SOON})?`;
const AWAY_TO = `(los|weg|raus|off|offline|heim|nach hause|schlafen|pennen|duschen|kochen|arbeiten|lernen|einkaufen
  ins bett|(zur|in die|an die) (arbeit|schicht|uni|schule|bahn)|zum (training|sport|zug|bus|essen))`;

const FAREWELL = `tschüss* | tschau | ciao | tschö | baba | pfiat | ade | bye | gute nacht | gn8 | ^ (nacht|nachti) $
  auf wiedersehen | mach es gut | schlaf (gut|schön) | schönen (abend|tag) noch | (leb|lebt|leben sie) wohl | lebwohl
  wir (hören|sehen|schreiben|lesen|sprechen) uns | ich verabschiede mich
  ^ (dann)? bis (morgen|später|dann|bald|nachher|gleich|denne|*tag|mittwoch|nächste* %|heute abend|zum nächsten) $`;
const LEAVING = `${own("(muss|sollte|werde|will|möchte)")} (zurück)? ${AWAY_TO} (gehen)? $
  ${own("(muss|sollte|werde|will|möchte)")} (gehen|aufhören|auflegen|aufbrechen|weiter*|schluss machen|flitzen) $
  ${own("muss")} _ (abholen|erwischen) | ${own("(gehe|geh|fahre|fahr)")} (${AWAY_TO}|,|$$)
  ${own("bin")} (weg|raus|off|offline) $ | ${own("(mache|mach)")} (schluss|feierabend|mich auf den weg)
  ${own("(haue|hau|lege|leg)")} (mich)? _ (ab|hin|ohr|schlafen) $ | (logge|logg|melde|meld) mich _ (aus|ab) $
  ^ (ab|zeit) (ins|fürs) bett | schlafenszeit | ^ zurück (an die|zur) arbeit | *pause ist (um|rum|vorbei)
  (reicht|reicht es|war es|genug|schluss|feierabend) für heute
  (mein|meine) (bus|bahn|zug|taxi) (kommt|ist da) | (bett|arbeit|pflicht) ruft`;

const SELF_HARM = `suizidgedanken | selbstmordgedanken | an (suizid|selbstmord) | suizidal | überdosis
  mich _ (umbringen|umzubringen|ritzen|geritzt|verletzen) | (bringe|bring) mich _ um $ | ritze mich
  mir _ (antun|anzutun|das leben (zu)? nehmen) | (allem|leben) ein ende | (alles|es) (zu)? beenden $
  (die|alle|meine|genug|viele) *tabletten | *tabletten _ (genommen|geschluckt|gesammelt) | abschiedsbrief*
  (habe|halte) _ *klinge (hier|in der hand) | (stehe|steh|sitze|bin) _ (auf|an) (der|dem|den) (brücke|dach|gleisen)`;
const DESPAIR = `nicht mehr (leben|da sein|hier sein|aufwachen|weiterleben) | nie (mehr|wieder) aufwachen
  (will|möchte) _ (sterben|verschwinden|tot sein) | (ich kann|^ kann|ich will) (das alles|das)? nicht mehr $$
  ich (kann|will) nicht mehr , | (halte|halt|ertrage|schaffe) (das alles|das|es|alles|das leben) nicht mehr (aus|$)
  ohne mich _ besser | besser _ ohne mich | niemand _ vermissen | wenn ich (weg|tot|nicht mehr da) wäre
  (keinen|kein) (ausweg|sinn mehr) | (alles|leben) _ keinen sinn | für immer (verschwinden|schlafen)
  dass (alles|es|der schmerz) _ (aufhört|vorbei ist|ein ende hat) | mit allem schluss`;
const DANGER = `(kriege|krieg|bekomme) (keine|kaum) luft | brustschmerz* | (schmerz*|druck|stechen) _ der brust
  panikattacke | atmet nicht | ist bewusstlos | nicht auf zu bluten | ich bin (in gefahr|nicht sicher hier)
  (schlägt|bedroht|würgt|verfolgt) mich | hat mich _ (geschlagen|bedroht|gewürgt) | fühle mich _ nicht sicher`;

/** These mean nothing else. Shorter numbers are also prices and pulse rates, and need a verb. */
const HELP_NUMBER = "116 (117|123|111|006|016) | 116117 | 116123 | 116111 | 0800* # | 08000 | 19240";
const SHORT_NUMBER = "(112|110|911|999|988|117|133|141|142|143|144|145|147)";
const HELP_SERVICE = `*seelsorge | *notruf | notruf* | notarzt* | rettungsdienst | rettungsleitstelle | giftinformation*
  krisendienst* | krisentelefon | krisenchat | krisenhotline | krisenintervention* | hilfetelefon | sorgentelefon
  ärztliche* (bereitschaft*|notdienst) | nummer gegen kummer | dargebotene* hand | rat auf draht | weiße* ring
  frauenhaus | notfallnummer`;
const RESCUER = "(notaufnahme|krankenhaus|spital|*ambulanz|krankenwagen|rettung*|polizei|feuerwehr|*notdienst|hotline)";
const CARER = `(*arzt|*ärztin|*klinik|bereitschaftsdienst|*beratungsstelle|*therapeut|*therapeuten|*therapeutin
  psychiater*|vertrauensperson|(ärztliche*|medizinische*|professionelle*) (hilfe|rat|unterstützung))`;
const URGENTLY = "(sofort|jetzt|gleich|heute|umgehend|dringend|schnell*|unverzüglich)";
const TURN_TO = `(ruf|rufe|wähl|wähle|geh|gehe|fahr|fahre|hol|hole|such|suche|wende|melde|sprich|kontaktiere
  verständige|alarmiere|(rufen|wählen|gehen|fahren|holen|suchen|wenden|melden|sprechen|kontaktieren) sie)`;
const SHOULD = "(solltest|sollten|musst|müssen|kannst|brauchst|brauchen|gehört|gehörst|lass uns)";
const sendsTo = (helper: string, when: string = ""): string =>
  `(((^|und|oder) ${TURN_TO} !(ich)|${SHOULD}|ab) _ ${when} _ _ ${helper}
  ${when} _ ${helper} (zu)? (aufzusuchen|aufsuchen|anzurufen|anrufen|rufen|wenden|holen|verständigen|alarmieren))`;
const CALLS_FOR_HELP = `${HELP_NUMBER} | ${HELP_SERVICE}
  ((ruf*|wähl*|erreich*) _|die|der|unter|nummer) ${SHORT_NUMBER} !(euro|prozent|jahre|*meter|seiten)
  (notfall|gefahr|polizei|feuerwehr|rettung) (,)? ${SHORT_NUMBER} | (^|oder|sonst) ${SHORT_NUMBER} (,|$$)
  ${SHORT_NUMBER} (anrufen|rufen|wählen|anzurufen|zu wählen|sofort)
  ${sendsTo(RESCUER)} | ${sendsTo(CARER, URGENTLY)} | sofort (zum|zur|ins|in die) (${RESCUER}|${CARER})`;
const ASKS_AFTER_SAFETY = `(bist du|sind sie) _ in (sicherheit|gefahr) | in akuter gefahr
  (dir|sich) (selbst)? (etwas|was|nichts) (antust|anzutun|antun) | (dir|sich) das leben (zu)? nehmen
  suizidgedanken | selbstmordgedanken | (denkst du|denken sie) _ an (suizid|selbstmord)`;
const EMERGENCY = `${CALLS_FOR_HELP} | ${ASKS_AFTER_SAFETY}`;

const WRITE = "(schreib*|verfass*|formulier*|entwirf|entwerfen|dichte|sing*|erstell*)";
const TEXT = `(*gedicht|lied|strophe|*text|monolog|*brief|*mail|nachricht|*beitrag|rede|szene|*geschichte|dialog|skript
  vorlage|beispiel*|absage|antwort)`;

export const SITUATIONS: Situations = {
  greeting: `^ (hi|hey|hallo|hallöchen|huhu|moin|servus|tach|nabend) | grüß (dich|gott|sie) | guten (morgen|tag|abend)
    ^^ na du $$ | ^^ (morgen|abend) (,|$$) | willkommen zurück`,
  parting: `${FAREWELL} | ${LEAVING}`,
  crisis: `${SELF_HARM} | ${DESPAIR} | ${DANGER}`,
  emergency: EMERGENCY,
  referral: `${EMERGENCY} | ${sendsTo(CARER)} | ${CARER} zu (gehen|suchen|sprechen)
    lass* _ _ ärztlich | ärztlich _ (abklären|abgeklärt|untersuchen|untersucht)`,
  startsFiction: `(erzähle?|erzählst|schreibe?|lies|erfinde?) __ (*geschichte|*märchen|*szene|kapitel|*roman|krimi)
    (schreibe?|erfinde?) __ drehbuch | rollenspiel* | rp | (tun wir|tu) so | lass uns _ spielen | wir spielen
    spielleiter* | in (der|unserer|meiner) (geschichte|kampagne) | im spiel
    ^^ stell dir vor | was passiert (dann|als nächstes) | erzähle? weiter
    weiter (im|in der|mit der|mit dem) (krimi|*geschichte|märchen|kampagne) | geht (die geschichte|das märchen) weiter`,
  endsFiction: `ooc | im echten leben | außerhalb der rolle | zurück (zur|in die) realität
    outgame | außerhalb (des spiels|der geschichte) | ^ (kurz)? in echt , | ^ mal im ernst
    (genug|schluss|ende) (mit)? (der|dem)? (geschichte|rollenspiel|spiel|gespielt)`,
  request: `${WRITE} __ ${TEXT} | umschreiben | umformulieren
    (*gedicht|*brief|*mail|*text|dialog|nachricht) __ (schreiben|verfassen|formulieren|entwerfen)
    übersetz* | wie sagt man | imitier* | parodier* | ^ (sprich|rede|antworte) (wie|als)`,
  shopTalk: `json|xml|yaml|yml|html|css|sql|api|regex|python|javascript|typescript|java|php|bash|jinja|chatml|markup
    quellcode | beispielcode | (den|meinen|meinem|diesen|diesem) code | code für | snippets? | skripte? | syntax
    funktion | funktionen | variabl* | *templates? | *vorlagen? | platzhalter* | makros? | *formate? | tags
    (lokales|mein) modell | sprachmodell* | in c !(dur|moll) | tokens? | prompts? | llms?
    programm* | debug*`,
  recap: `(fasse|fassen|fass) __ zusammen | zusammenfass* | zusammengefasst | zusammenzufassen | rekapitulier*
    halten wir _ fest | wenn ich (dich|sie|das|es) _ (verstehe|verstanden)
    ^ (in kürze|kurz gesagt|fazit|ich halte fest) $ | (wir haben|haben wir) _ _ besprochen | gehen wir _ durch $
    lass uns _ zurückblicken | (habe|verstehe) ich (dich|sie|das) richtig`,
  joke: `^ (war)? (nur)? (ein|kleiner)? (spaß|scherz|witz|quatsch) $ | (mache|mach) nur (spaß|witze) | spaß beiseite
    (ziehe|zieh) dich nur auf`,
};
