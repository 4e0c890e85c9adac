import { phraseList, wordSet } from "./lexicon.js";

/** Just enough of a language to tell its clauses from its dishes and place names. */
export interface Sketch {
  readonly name: string;
  /** Articles, prepositions, and words too short or too widely shared to prove anything alone. */
  readonly weak: ReadonlySet<string>;
  /** Pronouns, common verbs and adverbs. */
  readonly strong: ReadonlySet<string>;
}

function sketch(name: string, weak: string, strong: string): Sketch {
  return { name, weak: wordSet(weak), strong: wordSet(strong) };
}

export const SKETCHES: Readonly<Record<string, Sketch>> = {
  es: sketch(
    "Spanish",
    "el la los las un una de del al a en con y o por para sin es no me te se tu mi lo le su si yo ya he ha has son va ti",
    `que qué cómo como cuando cuándo dónde porque pero muy más mucho mucha todo toda nada algo eso esto esta este está
    estás estoy estar eres soy ser fue hay tengo tienes tiene puedo puedes puede quiero quieres vas vamos hace hacer sí tú
    también siempre nunca ahora hoy mañana aquí bien bueno buena buenas buenos gracias siento alegro preocupes suena
    parece creo espero claro tan contigo día noches cuéntame verdad poco`,
  ),
  fr: sketch(
    "French",
    "le la les un une de du des au aux à a en et ou pour par sur dans avec sans je tu il on ne me te se ce as es ton ta ma mon mes tes son y si",
    `nous vous elle ils moi toi qui que quoi quel quelle est suis sont être été avoir ai fait faire vais vas va peux peut
    veux dois faut pas plus très trop bien tout rien mais donc alors aussi comme comment pourquoi quand ça cette c'est
    j'ai n'est qu'il qu'est-ce est-ce t'inquiète j'espère j'adore toujours vraiment aujourd'hui demain beaucoup peu
    bonne nuit journée sais comprends là votre`,
  ),
  it: sketch(
    "Italian",
    "il lo la i gli le un una di del della dei da in con su per a al alla e o mi ti si ci ho ha ma se io tu te non come so",
    `che chi cosa è sono sei siamo essere hai abbiamo stai sto stato stata fai fare fatto puoi posso vuoi voglio devi
    molto più tutto niente anche ancora sempre mai oggi domani adesso questo questa quello perché quando davvero proprio
    bene così tuo tua mio mia dispiace capisco spero preoccupare giornata buona notte po'`,
  ),
  pt: sketch(
    "Portuguese",
    "o a os as um uma de do da dos das em no na com por para e ou eu me te se ao seu sua meu tem",
    `que você não sim é são está estou estar ser foi vai vou tenho pode quer fazer muito mais tudo nada isso isto esse essa
    mas também sempre hoje amanhã agora aqui bem bom boa como quando porque até já minha fico sinto noite`,
  ),
  nl: sketch(
    "Dutch",
    "de een van in op aan met en of te is was je we ze er me dat wat die dan al zo ik ben had als over wil kan nu heel hoe",
    `het jij jou jouw wij hij zij mijn zijn bent heb hebt heeft hebben wordt kun kunt moet zal zou gaat gaan niet geen
    niets iets maar ook nog wel erg veel voor naar bij uit omdat waarom deze vandaag misschien gewoon helemaal echt goed
    leuk lekker klinkt weet graag altijd`,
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
    "się jest jestem jesteś że jak ale bardzo czy dla już tylko może dzisiaj dobrze wszystko będzie mnie ciebie cię masz",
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

/** Everyday words that neither English nor German borrows, even in jest, by the name of their language. They count alone. */
export const TELLING_WORDS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    Spanish:
      "siempre también ahora entonces porque cuando después todavía quizás necesario difícil interesante contigo",
    French:
      "vraiment maintenant aujourd'hui peut-être seulement pourquoi parfois ensuite cependant heureusement demain",
    Italian: "davvero perché adesso veramente soprattutto comunque purtroppo insieme",
    Portuguese: "também você muito então amanhã",
    Dutch: "misschien natuurlijk eigenlijk belangrijk vandaag helemaal altijd",
    "a Romance language": "importante realmente totalmente finalmente simplemente exactamente especialmente",
  }).flatMap(([name, words]) => [...wordSet(words)].map((word) => [word, name] as const)),
);

/** Used far beyond their own languages. */
export const INTERNATIONAL_PHRASES: readonly string[] = phraseList(`
  c'est la vie, je ne sais quoi, comme ci comme ça, comme il faut, s'il vous plaît, s'il te plaît, n'est-ce pas,
  merci beaucoup, très bien, très chic, quelle surprise, quel dommage, excusez-moi, bonne chance, bonne nuit, et voilà,
  plus ça change, c'est magnifique, c'est tout, chacun à son goût, honi soit qui mal y pense, rien ne va plus,
  que sera sera, qué será será, que será será, mi casa es su casa, mi casa es tu casa, muchas gracias, muy bien, de nada,
  qué pasa, que pasa, hasta la vista, hasta mañana, buenos días, buenas noches, vamos a la playa, mamma mia,
  dolce far niente, la dolce vita, va bene, tutto bene, molto bene, che bello, buona notte, veni vidi vici,
  cogito ergo sum, in vino veritas, per aspera ad astra, mens sana in corpore sano, alea iacta est, errare humanum est,
  quod erat demonstrandum, sic transit gloria mundi, de gustibus non est disputandum, in dubio pro reo, carpe diem,
  lorem ipsum dolor sit amet, liberté égalité fraternité`);
