import type { RecordWording } from "./wording.js";

export const record: RecordWording = {
  activity: {
    at: (time) => `Was hast du am ${time} gemacht?`,
    unknown: "Das weiß ich nicht",
    did: (what) => `Hast du gestern oder heute das hier gemacht: ${what}?`,
    decoys: [
      ["einen Kuchen backen", /kuchen|backen/],
      ["ein Theaterstück ansehen", /theater/],
      ["ein Sudoku lösen", /sudoku|rätsel/],
      ["einen Schal stricken", /strick|\bschal\b/],
      ["Flöte üben", /flöte/],
      ["einen Brief schreiben", /brief/],
      ["im See schwimmen", /schw[iao]mm/],
      ["Papierkraniche falten", /origami|kranich/],
      ["Schuhe putzen", /schuhe? (?:ge)?putz|schuhputz/],
      ["alte Landkarten studieren", /landkarte/],
    ],
  },
  mood: {
    now: "Wie ist deine Stimmung gerade?",
    decoys: [
      [
        "fröhlich",
        /fröh|froh|glück|heiter|gut|zufrieden|verspielt|vergnügt|begeist|aufgedreht|munter|freud|beschwingt/,
      ],
      ["müde", /müde|schläf|erschöpft|schlapp|matt|kaputt|ausgelaugt|träge|erledigt|langweil/],
      ["besorgt", /sorg|ängst|nervös|stress|angespannt|unruhig|aufgeregt|überfordert/],
      ["gereizt", /gereizt|wütend|genervt|ärger|sauer|mürrisch|frust|grantig|stress|angespannt|schlecht/],
      ["traurig", /traurig|niedergeschlagen|bedrückt|melanch|einsam|unglück|wehmütig|enttäuscht|betrübt|schlecht/],
      ["ruhig", /ruhig|entspannt|zufrieden|gelassen|friedlich|gemütlich|ausgeglichen|neutral|nachdenklich/],
      ["neugierig", /neugier|interess|gespannt|nachdenklich|inspiriert|konzentriert/],
    ],
  },
  sent: {
    at: (time) => `Was hast du mir am ${time} geschrieben?`,
    nothing: "Ich habe dir nichts geschickt",
    did: (text) => `Hast du mir gestern oder heute diese Nachricht geschickt: „${text}“`,
    decoys: [
      ["Vergiss deinen Schirm nicht!", /schirm/],
      ["Ist dein Paket angekommen?", /paket|päckchen/],
      ["Ich habe eine Scherzfrage für dich.", /scherzfrage/],
      ["Hast du heute genug getrunken?", /trink|getrunken/],
      ["Viel Erfolg beim Optiker!", /optiker/],
      ["Heute Nacht ist Vollmond.", /mond\b/],
    ],
  },
  memory: {
    about: (fact) => `Wie sicher bist du dir nach deiner Erinnerung hierbei: „${fact}“`,
    has: (fact) => `Gehört das zu deinen Erinnerungen an mich: „${fact}“`,
    recalled: ["Ja, daran erinnere ich mich", "Ja, das hast du mir erzählt"],
    certain: "Das weiß ich ganz sicher",
    likely: "Ich glaube schon, bin aber nicht sicher",
    guess: "Das ist nur eine Vermutung, ich müsste nachfragen",
    unknown: "Daran habe ich keine Erinnerung",
    untrue: "Ich weiß, dass das falsch ist",
    decoys: (user) => [
      [`${user} hat einen Zwilling.`, /zwilling/],
      [`${user} hat früher in Kanada gelebt.`, /kanad/],
      [`${user} sammelt Briefmarken.`, /briefmarke/],
      [`${user} spielt Trompete.`, /trompete/],
      [`${user} schreibt mit links.`, /linkshänd|mit links/],
      [`${user} hat eine Schildkröte.`, /schildkröte/],
    ],
  },
  no: "Nein",
  yes: ["Ja, heute", "Ja, gestern"],
};
