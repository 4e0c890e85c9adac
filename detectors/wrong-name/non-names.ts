import { wordSet } from "../languages/lists.js";

// Words that look like a name and stand where one would, in either language. In lower case and without accents.

/** People and figures whose name is a compliment or a tease. */
export const ALLUSIONS: ReadonlySet<string> = wordSet(`adonis allah apollo aquaman archimedes aristoteles atlas bambi
  barbie batman usain felicia lenin macgyver sherlock shakespeare scrooge toto gatsby hulk beethoven bilbo brutus buddha
  caesar caruso casanova chopin cinderella cleopatra columbo columbus confucius copernicus cupid darwin davinci
  dornroschen dracula dumbo edison einstein elvis frankenstein freud frodo galileo gandalf garfield godzilla goldilocks
  goliath hercules herkules houdini icarus ikarus ironman jedi jesus judas kleopatra kolumbus konfuzius lucifer madonna
  magellan marathon mars merlin messi michelangelo monet mozart napoleon nemo nero newton nikolaus nostradamus obi-wan
  orion padawan pavarotti pele picasso pikachu pinocchio plato platon pluto pocahontas poirot pythagoras quasimodo rambo
  ramsay rapunzel rembrandt rihanna rocky romeo ronaldo santa satan saturn schumi shakira sisyphus socrates sokrates
  spiderman spielberg superman tarantino tarzan tesla valentino venus watson wonderwoman yoda zeus zorro`);

export const PLACES_AND_BRANDS: ReadonlySet<string> = wordSet(`africa afrika alaska aldi amazon america amerika
  amsterdam argentina arizona asia athens atlanta australia austria bali barcelona bavaria berlin boston brazil
  brighton cairo california canada canon chicago china cola colorado copenhagen corfu cortana croatia cuba dallas
  delhi dubai dublin duolingo edeka europa excel florenz florida
  fulda hamburg hannover gemini hawaii helsinki himalaya honda houston ibiza
  ikea india instagram iran israel istanbul japan java jena kairo kanada kenya korea korfu kreta kuba kyoto lego
  lisbon lissabon london madrid mallorca manhattan mario marokko mexico mexiko miami milano montana montreal morocco
  mumbai napoli nevada nigeria nikon nintendo nokia nutella ohio orlando osaka oslo ottawa paris peru porto portugal
  python rio rotterdam russia sahara seoul sevilla siri sonos spain stockholm strava sweden tanzania texas tokio tokyo
  toronto toskana toyota tuscany valencia vegas verona vienna vietnam zelda`);

/** Endearments, cries and things that both languages have borrowed. */
export const LOANWORDS: ReadonlySet<string> = wordSet(`aha aloha amico amiga amigo aquarius aroma auto avocado baba
  ballerina bambina bambino banana barista basta bella bingo bonus brava bravo bro bucko buero burrito cappuccino
  capricorn cara carino caro cello chaos cheri cherie chica chico ciao corazon desperado dino disco dito ditto diva
  drama duo ergo espresso eureka euro extra fiesta firma flamingo focus fokus foto gorilla gotcha grandma grandpa
  grandpapa guru habibi habibti haha hahaha halleluja hallo hehe hello hermana hermano hero heureka hippo hola holla
  hoppla hurra karma kiddo kino klaro klima koala komma konto kudos lasagna libra logo macho madam madame mademoiselle
  maestro mama mami mamma mango matcha minus motto nana ninja nonna nonno oho oida oma omi opa opera opi paella panda
  panorama papa papi pasta pesto photo piano pizza plus potato presto prima primadonna pronto psycho querida querido
  radio rhino righto risiko risotto salsa samurai sauna scorpio senor senora senorita senpai sensei servus siesta
  signora signorina skorpion solo status superhero sushi taco tada taurus tempo thema tiramisu tofu tomato trauma trio
  oregano uffa uiui video virgo virus voila weirdo whoa yoga yoo`);
