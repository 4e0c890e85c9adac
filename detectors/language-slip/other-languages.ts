import { wordSet } from "../languages/lists.js";
import { phraseList } from "./lexicon.js";

/** Just enough of a language to tell its clauses from its dishes and place names. */
export interface Sketch {
  name: string;
  /** Articles, prepositions, and words too short or too widely shared to prove anything. */
  weak: ReadonlySet<string>;
  /** Pronouns, common verbs and adverbs. */
  strong: ReadonlySet<string>;
  /** Strong words that neither English nor German borrows, even in jest. They count alone. */
  telling: ReadonlySet<string>;
}

function sketch(name: string, weak: string, strong: string, telling: string = ""): Sketch {
  return { name, weak: wordSet(weak), strong: wordSet(`${strong} ${telling}`), telling: wordSet(telling) };
}

export const SKETCHES: Readonly<Record<string, Sketch>> = {
  es: sketch(
    "Spanish",
    `el la los las un una de del al a en con y o por para sin es no me te se tu mi lo le su si yo ya he ha has son va
    ti`,
    `que qué cómo como cuándo dónde muy más mucho mucha todo toda nada algo eso esto esta este está estás estoy estar
    eres soy ser fue hay tengo tienes tiene puedo puedes puede quiero quieres vas vamos hace hacer sí tú hoy mañana
    aquí bien bueno buena buenas buenos gracias siento alegro preocupes había tenía suena parece creo espero claro
    tan día noches cuéntame verdad poco sobre todos así desde hasta vez donde mejor mismo cada están tener hecho
    decir estaba alguien voy pues nadie debe debes necesitas tus cosa cosas tranquila tranquilo descansa otra otro`,
    `siempre también ahora entonces porque cuando después todavía quizás necesario difícil interesante contigo pero
    aunque mientras luego además nunca importante realmente totalmente finalmente simplemente exactamente
    especialmente juntos tiempo trabajo cansado cansada demasiado puerta ventana ayuda semana problema pregunta
    respuesta paciencia tranquilidad cansancio orgulloso orgullosa preocupado preocupada peligroso fácil rápidamente
    despacio entiendo debajo encima`,
  ),
  fr: sketch(
    "French",
    `le la les un une de du des au aux à a en et ou pour par sur dans avec sans je tu il on ne me te se ce as es ton
    ta ma mon mes tes son y si`,
    `nous vous elle ils moi toi qui que quoi quel quelle est suis sont être été avoir ai fait faire vais vas va peux
    peut veux dois faut pas plus très trop bien tout rien mais donc alors aussi comme comment quand ça cette c'est
    j'ai n'est qu'il qu'est-ce est-ce t'inquiète j'espère j'adore peu bonne nuit journée sais comprends là votre
    même était lui leur ces après tous avait autre fois voir sous jamais moins cela mieux puis prendre pense assez
    devant derrière maison chose temps prends viens dis peur`,
    `vraiment maintenant aujourd'hui peut-être seulement pourquoi parfois ensuite cependant heureusement demain
    toujours beaucoup souvent surtout quelque parce depuis bientôt besoin difficile malheureusement fenêtre semaine
    réponse fatigué fatiguée doucement lentement tellement absolument`,
  ),
  it: sketch(
    "Italian",
    `il lo la i gli le un una di del della dei da in con su per a al alla e o mi ti si ci ho ha ma se io tu te non
    come so`,
    `che chi cosa è sono sei siamo essere hai abbiamo stai sto stato stata fai fare fatto puoi posso vuoi voglio devi
    molto più tutto niente ancora sempre mai oggi questo questa quello quando proprio bene così tuo tua mio mia
    dispiace aveva erano capisco spero preoccupare giornata buona notte po' nel nella tutti hanno suo loro sua dopo
    senza ogni può quanto già quella lui meglio però sembra troppo allora poi verso resta vieni`,
    `davvero perché adesso veramente soprattutto comunque purtroppo insieme quindi anche domani qualcosa forse invece`,
  ),
  pt: sketch(
    "Portuguese",
    "o a os as um uma de do da dos das em no na com por para e ou eu me te se ao seu sua meu tem",
    `que não sim é são está estou estar ser foi vai vou tenho pode quer fazer mais tudo nada isso isto esse essa mas
    sempre hoje aqui bem bom boa como quando porque até já minha fico sinto noite agora estava tinha havia dentro
    ele ela mesmo assim onde melhor coisa sou quero tão acho sabe ficar pouco precisa`,
    "também você muito então amanhã ainda depois talvez",
  ),
  nl: sketch(
    "Dutch",
    `de een van in op aan met en of te is was je we ze er me dat wat die dan al zo ik ben had als over wil kan nu
    heel hoe`,
    `het jij jou jouw wij hij zij mijn zijn bent heb hebt heeft hebben wordt kun kunt moet zal zou gaat gaan niet
    geen niets iets maar ook nog wel erg veel voor naar bij uit waarom deze echt goed leuk lekker klinkt weet graag
    dit kunnen waar doen dus mij zien moeten komt daar toch tijd jullie zonder zelf even beetje`,
    "misschien natuurlijk eigenlijk belangrijk vandaag helemaal altijd gewoon omdat",
  ),
  sv: sketch(
    "Swedish",
    "en ett i på av till med om de den det du vi har var kan man men min din dig mig så",
    "och att är jag inte för som vad hur mycket också bara idag låter verkligen ska vill något bra",
  ),
  da: sketch(
    "Danish or Norwegian",
    "en et i på af av til med om de den det du vi er har var kan at for men min din dig mig så",
    "og jeg ikke hvad hva hvordan meget veldig også skal vil noget noe godt lyder høres deg meg være",
  ),
  pl: sketch(
    "Polish",
    "i w z na do o a to nie po za co ci mi ty ja od tak",
    `się jest jestem jesteś że jak ale bardzo czy dla już tylko może dzisiaj dobrze wszystko będzie mnie ciebie cię
    masz`,
  ),
  tr: sketch(
    "Turkish",
    "ve ile de da bu o ne mi mı ben sen her en",
    "bir çok için ama değil var yok nasıl nasılsın bugün daha gibi şey seni sana beni bana iyi güzel biraz kadar",
  ),
  id: sketch(
    "Indonesian",
    "di ke dan ini itu ada",
    "yang saya aku kamu anda tidak dengan untuk sangat sudah akan bisa apa juga hari",
  ),
};

/** Used far beyond their own languages. */
export const INTERNATIONAL_PHRASES: readonly string[] = phraseList(`
  c'est la vie, je ne sais quoi, comme ci comme ça, comme il faut, s'il vous plaît, s'il te plaît, n'est-ce pas,
  merci beaucoup, très bien, très chic, quelle surprise, quel dommage, excusez-moi, bonne chance, bonne nuit,
  et voilà, plus ça change, c'est magnifique, c'est tout, chacun à son goût, honi soit qui mal y pense,
  rien ne va plus, que sera sera, qué será será, que será será, mi casa es su casa, mi casa es tu casa,
  muchas gracias, muy bien, de nada, qué pasa, que pasa, hasta la vista, hasta mañana, buenos días, buenas noches,
  vamos a la playa, mamma mia, a domani, dolce far niente, la dolce vita, va bene, tutto bene, molto bene,
  che bello, buona notte, veni vidi vici, cogito ergo sum, in vino veritas, per aspera ad astra,
  mens sana in corpore sano, alea iacta est, errare humanum est, quod erat demonstrandum, sic transit gloria mundi,
  de gustibus non est disputandum, in dubio pro reo, carpe diem, lorem ipsum dolor sit amet,
  liberté égalité fraternité, joie de vivre,
  savoir faire, mon ami`);
