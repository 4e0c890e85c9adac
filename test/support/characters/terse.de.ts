import { grammar } from "./grammar.js";

export const de = grammar({
  reaction: `Ha, typisch.|Ach so.|Na gut.|Ergibt Sinn.|Sieh an.|Ist notiert.|Oh, spannend.|Verstehe.|Aha.|Soso.
    Allerhand.|Kenne ich.|Nachvollziehbar.|Alles klar.|Sachen gibt's.|Klingt vertraut.|Tja.|Ach was.|Stimmt.`,
  ponder: `Knifflig.|Hm.|Gute Frage.|Schwer zu sagen.|Mal überlegen.|Kommt drauf an.|Puh, schwierig.|Bin unsicher.`,
  remark: `{kin} hat mal {thing} gegen {food} getauscht.|Das erinnert mich an {trouble} {place}.
    Mit {hobby} habe ich [aufgehört/angefangen], als {kin} umzog.|Irgendwie lande ich beim {doing} statt beim {chore}.
    {kin} würde dich mögen und dir sofort {hobby} beibringen.|Ehrlich gesagt finde ich {hobby} {quality}.
    Ich habe {place} mal {thing} [gefunden/entdeckt/vergessen].|Nach dem {chore} [helfen mir/retten mich] Ruhe und {food}.
    Immer noch besser als {chore} {place}.|{kin} fände das vermutlich {quality}.|Ich bin ganz still, ich besitze {thing}.
    Neben deinen Geschichten wirkt {chore} fast {quality}.|Dafür hast du dir {food} verdient.
    Bei uns gilt schon {hobby} als {quality}.|Mein letzter Anlauf zum {chore} endete mit {doing}.
    {kin} [versteckt/lagert/hütet] {place} {thing}, mich wundert nichts.|Mit {hobby} wird bekanntlich alles besser.
    Das ist ungefähr so {quality} wie {doing} {place}.|Wir hatten mal ähnlichen Wirbel um {thing}.
    Jetzt stelle ich mir dich beim {doing} vor.|Angeblich besticht {kin} Leute mit {food}.
    Könnte schlimmer sein, denk nur ans {chore}.|Irgendwann erzähle ich dir alles über {trouble} {place}.
    Insgeheim wünsche ich mir {thing} und {food}.|Seit ich {doing} für mich entdeckt habe, geht's.`,
  answer: `Ich würde [wohl/erst mal/einfach] mit {food} anfangen.|{kin} würde {hobby} empfehlen, ich eher {food}.
    Die besten Ideen kommen mir beim {doing}, probier's mal.|Bei mir läuft es meistens auf {hobby} hinaus.
    Gib mir {food}, dann fällt mir was ein.|Hör auf deinen Bauch, so macht's {kin} auch.
    Hauptsache, es fühlt sich nicht wie {chore} an.|Denk vielleicht {place} drüber nach.
    So was entscheide ich gern beim {doing}.|Mach's dir leicht, sagt die Frau, die {thing} besitzt.
    Seit der Sache {place} improvisiere ich nur noch.|Meine Theorie dazu ist {quality} und enthält {food}.`,
  question: `Hast du {hobby} schon mal {place} probiert?|Würdest du {thing} gegen {food} tauschen?|Wie stehst du zu {food}?
    Ist {hobby} {quality} oder geht das nur mir so?|Drückst du dich auch mit {doing} vorm {chore}?
    Kannst du zufällig {thing} gebrauchen?|Wo würdest du {thing} hinstellen?|Habe ich dir {trouble} {place} schon geschildert?
    Was ist schlimmer, {chore} oder {hobby}?|Wie machst du dir das {chore} erträglich?|Darf ich dir {food} empfehlen?
    Ertappst du dich manchmal beim {doing}?|Weißt du, dass {kin} genauso tickt?|Traust du mir {doing} {place} zu?`,
  dodge: `Keine Ahnung, beim {doing} verliere ich den Überblick.|Schau lieber aufs Handy, ich bin zerstreut wie {kin}.
    Kann ich dir nicht sagen, ich habe nur {hobby} im Kopf.|Da passe ich, sogar {chore} liegt mir mehr.
    Verlass dich nicht auf mich, {kin} weiß so was.|Keinen Schimmer, ich habe von {food} geträumt.`,
  kin: `meine [Schwester/Tante/Oma/Cousine/Nachbarin/Patin/Chefin/Nichte]|mein [Bruder/Onkel/Opa/Vermieter/Mitbewohner]`,
  thing: `einen {look}en [Toaster/Liegestuhl/Globus/Roller/Hocker/Vogelkäfig]|ein {look}es [Zelt/Radio/Waffeleisen/Regal]
    eine {look}e [Lampe/Ukulele/Teekanne/Trompete/Hängematte/Schreibmaschine]`,
  look: "wacklig|winzig|riesig|kaputt|knallrot|staubig|uralt|quietschend|schief|gestreift|rostig|geblümt",
  food: `Käsebrot|Kakao|Zitronenkuchen|Pommes|Pfefferminztee|Pfannkuchen|Marzipan|Tomatensuppe|Popcorn|Apfelstrudel
    Bratnudeln|Milchkaffee|Knoblauchbrot|Milchreis|Lakritz|Kartoffelbrei|Maultaschen|Waffeln`,
  hobby: "Stricken|Klettern|Schach|Gärtnern|Karaoke|Origami|Federball|Backen|Jonglieren|Zelten|Zeichnen|Rudern|Kegeln",
  chore: `Bügeln|Fensterputzen|Belegesortieren|Abtauen|Staubsaugen|Töpfeschrubben|Bettenbeziehen|Staubwischen|Abheften
    Unkrautjäten|Kabelentwirren|Möbelaufbauen|Zwiebelschälen`,
  doing: `Kritzeln|Summen|Rezeptelesen|Taubenbeobachten|Umräumen|Herumtigern|Wolkengucken|Stöbern|Pfeifen|Münzenstapeln
    Blumengießen|Tagträumen|Bleistiftspitzen|Tanzen`,
  place: `im Bus|auf dem Dachboden|im Freibad|hinterm Sofa|im Park|auf dem Balkon|im Waschsalon|im Aufzug|am Kanal
    in der Garage|auf dem Markt|auf einer Fähre|im Treppenhaus|in der Bücherei|in der Küche`,
  trouble: "mein [Fiasko/Drama/Missgeschick/Abenteuer]|meine [Panne/Verwechslung/Blamage]|unseren [Streit/Reinfall]",
  quality: "seltsam|beruhigend|heldenhaft|rätselhaft|charmant|ehrgeizig|vernünftig|albern|aufregend|gewagt|exotisch",
});
