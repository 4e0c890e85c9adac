// `thing` and `room` are feminine and `person` is masculine, so that any filling agrees with its article.
export default {
  narration: `{C} {handled} die {thing} und {moved} zur {place}.|{C} {moved} {manner} an der {quality}en {thing} vorbei, {doing}.
    Sie {handled} die {thing} so {manner}, als könnte sie {break}.|Irgendwo hinter der {place} {sounded} ein {creature}.
    Das {light} {spread} über die {thing} – {quality}, {quality} und an den Rändern {quality}.
    Ihre {body} {tensed}, als der {person} zur {place} {moved}.|Vor {number} {span} hatte zuletzt ein {person} die {thing} {done}.
    Ein Geruch nach {smell} und {smell} {spread} durch die {place}, und sie dachte {manner} an {name}.
    Seit {number} {span} hatte sie in {name} jede {thing} {done}, doch keine war so {quality} gewesen.
    {doing}, {handled} {C} eine {quality}e {thing}, die der {person} zurückgelassen hatte.
    Es lag {feeling} darin, aber auch etwas wie {feeling}.|Wieder {sounded} der {creature}, diesmal {manner}.
    Hinter ihnen {handled} der {person} aus {name} seine {thing}; seine {body} wirkte im {light} {quality}.
    Sie wollte die {thing} nicht {act}, obwohl ihre {body} vor {feeling} {tensed}.|{quality}es {light}, eine {quality}e {room}.
    Falls {U} nach ihrer {feeling} fragte, würde sie es auf die {quality}e {thing} schieben.
    Was von der {place} übrig war, schien {quality} und kaum größer als eine {thing}.`,
  speech: `Ich habe die {thing} vor {number} {span} {done}|Mit {feeling} allein kannst du keine {thing} {act}|Du musst die {thing} {act}, {U}
    Der {person} in {name} würde sie nicht einmal für eine {thing} {act}|Wir {act} die {quality}e, solange das {light} reicht
    Sie ist {quality}, mehr nicht, und ein {quality}er {person} war mir nie geheuer|Niemand aus {name} hat je eine {thing} {done}
    Wenn wir die {thing} jetzt {act}, wird der {person} *unsere* {act}|Mein {person} nannte das {feeling}, manchmal auch {feeling}
    Bitte nichts {act}, bevor ich die {thing} {done} habe|Lieber würde ich eine {thing} {act}, als zur {place} zu gehen`,
  question: `Hast du schon einmal so eine {thing} {done}|Warum sollte ein {person} eine {thing} {act}|Wer hat die {quality}e {thing} {done}
    Glaubst du, {name} ist noch immer {quality}|Und was wird, wenn {thing} und {thing} {break}|Riecht es in der {place} nach {smell}`,
  action: `{handles} die {quality}e {thing}, {doing}|{handles} {manner} eine {thing} und schaut zur {place}|{handles} ihre {quality}e {thing}`,
  reply: `{narration} {narration} {narration}|„{^speech}“, {said} sie, {doing}. „{^speech}. {^question}?“
    {narration} „{^speech}.“ {narration}|„{^question}?“, {said} {C} {manner}. {narration} „{^speech}.“
    *{action}* „{^speech}. {^speech} …“|{narration} {narration} „{^speech}!“, {said} der {person}. {narration}`,
  user: `Ich will die {thing} {act} und sehe zur {place}. „{^question}?“|*{action}* „{^speech}.“ Ich warte, {doing}.
    „{^speech}“, sage ich {manner}. „{^question}?“|{U} {moved} zur {place}, {doing}. „{^speech}.“`,
  doing: `eine Hand an der {thing}|den Blick auf die {thing} gerichtet|die {body} {quality} vor {feeling}|halb zur {room} gewandt
    die {quality}e {thing} im Rücken|von {smell} umweht|zwischen {feeling} und {feeling} schwankend|ins {light} blinzelnd`,
  place: `{quality}en {room}|{room}|{material}{_room}|{room} von {name}`,
  thing: "{object}|{material}{_object}",
  object: `Laterne Karte Tür Kiste Kanne Flasche Glocke Decke Leiter Münze Kette Kerze Tasche Truhe Schale Feder Nadel Klinge
    Fahne Trommel Geige Schaufel Sichel Spindel Pfeife Urne Brosche Bank Bürste Dose Fackel Flöte Gabel Haube Kapsel Kelle
    Kurbel Lanze Maske Matte Mütze Pfanne Platte Puppe Rolle Säge Schatulle Schere Schnalle Schürze Tafel Tasse Waage Wiege Zange`,
  room: `Treppe Küche Brücke Kammer Kapelle Mühle Halle Gasse Schlucht Werkstatt Wiese Scheune Schmiede Mauer Hütte Höhle Stube
    Pforte Lichtung Mole Gruft Bucht Schenke Galerie Koppel Quelle Ruine Werft Zisterne`,
  person: `Wächter Fährmann Händler Kapitän Wirt Schreiber Schmuggler Priester Kurier Schneider Müller Bettler Schmied Richter
    Pilger Schäfer Arzt Weber Gaukler Maurer Wilderer Verwalter Fischer Kutscher Gerber Förster`,
  creature: "Rabe Hund Fuchs Reiher Falter Wolf Falke Esel Dachs Kater Kauz Marder Hahn Specht",
  quality: `kalt schmal still schwer blass rau feucht schief brüchig hohl scharf warm dünn stur bitter staubig hell verbeult
    plump zart leer schmutzig hager düster fettig grimmig schlicht zackig fleckig trüb seltsam zerlumpt rastlos wacklig schäbig
    glatt rauchig feierlich prächtig stabil mürrisch verworren fremd riesig wachsam verwittert elend rostig klamm morsch`,
  material:
    "Eisen Eichen Messing Leder Salz Kupfer Silber Ton Woll Glas Stein Holz Knochen Zinn Leinen Wachs Reise Winter Hafen Jagd",
  handled: `hob öffnete drehte musterte faltete trug schob fand versteckte packte wog flickte schüttelte vergrub zog leerte
    prüfte befestigte holte bewachte lockerte bemalte polierte rettete versiegelte zeichnete stahl kippte tauschte berührte`,
  handles: "hebt öffnet dreht mustert faltet schiebt packt schüttelt poliert kippt prüft berührt",
  done: `gesehen geöffnet gefunden getragen versteckt verkauft geflickt vergraben geprüft geholt bewacht bemalt poliert gerettet
    versiegelt gestohlen getauscht berührt verloren gewogen`,
  act: `nehmen verkaufen öffnen verstecken reparieren verbrennen tragen behalten bewegen finden vergraben leihen prüfen holen
    bewachen flicken bemalen retten versiegeln teilen stehlen tauschen waschen wiegen`,
  moved: "ging trat eilte schlich humpelte stieg wanderte schritt schlurfte stolperte watete huschte marschierte",
  said: "sagte murmelte flüsterte rief erwiderte brummte meinte zischte warnte raunte",
  sounded: "schrie raschelte scharrte erwachte floh lauerte klagte",
  spread: "kroch floss trieb zog wehte sickerte strich glitt",
  tensed: "zitterte erstarrte schmerzte bebte zuckte brannte kribbelte",
  break: "zerbrechen verschwinden zerfallen schmelzen bersten verrotten splittern umkippen",
  manner: `langsam leise vorsichtig kurz abwesend sanft hastig misstrauisch trocken eifrig träge geduldig widerwillig grob steif
    streng müde wehmütig ungeschickt`,
  light: "Lampenlicht Zwielicht Mondlicht Abendrot Halbdunkel Flackern Tageslicht Glimmen",
  smell: "Rauch Teer Brot Essig Schlamm Lavendel Fisch Öl Zimt Moder Heu Schweiß Harz Zwiebeln Tabak Thymian",
  body: "Stimme Hand Schulter Kehle Stirn Wange Lippe Faust Miene Haut",
  feeling:
    "Sorge Erleichterung Wut Angst Trauer Geduld Hoffnung Scham Neugier Reue Zuneigung Sehnsucht Dankbarkeit Müdigkeit",
  number: "zwei drei vier fünf sechs sieben neun zehn zwölf zwanzig vierzig",
  span: "Jahren Tagen Wintern Wochen Monaten Sommern Nächten",
};
