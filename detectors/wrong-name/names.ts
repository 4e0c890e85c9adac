import { groups, wordSet } from "../languages/lists.js";

// In lower case and without accents. Names that mostly serve as a joke (Sherlock, Romeo) are left out on purpose.

/** A name, then its short forms. */
export const SHORT_FORMS: readonly (readonly string[])[] = groups(`wilhelmine minna, abigail abby gail, albert al bert,
  alexander alex xander sascha sasha alec lex, alexandra alex lexi sandra sandy sascha sasha, alfred alf alfie fred,
  amanda mandy, andreas andi andy, andrew andy drew, angela angie, anna annie anni, anne annie, anthony tony,
  antonia toni, anton toni, arthur artie, barbara barb babs barbel, beatrice bea trixie, benedikt ben benni,
  benjamin ben benji benny benni, bernhard bernd, caroline caro carrie, catherine cathy kate katie,
  charles charlie chuck, charlotte charlie lotte lottie lotti, christian chris, christina chris tina,
  christine chris tine, christoph chris, christopher chris kit, cornelia conny nele, daniel dan danny dani,
  daniela dani ela, danielle dani, david dave davy, deborah deb debbie, dolores lola, donald don, dorothy dot dottie,
  douglas doug, edward ed eddie ted teddy ned, eleanor ellie nell nora,
  elisabeth lisa elli lisbeth liese sissi else betty, elizabeth liz lizzie beth betty betsy eliza libby,
  emily em emmy millie, emma em emmy, fabian fabi, florian flo, frances fran frankie, francis frank frankie,
  franziska franzi, frederick fred freddie, friedrich fritz, gabriel gabe, gabriele gabi, gabriella gabby,
  georg schorsch, gerhard gerd, gregor greg, gregory greg, heinrich heinz heiner, helena lena leni, helene lene leni,
  henry harry hank hal, isabel isa izzy bella, isabella isa izzy bella, isabelle izzy, jacob jake, jacqueline jackie,
  james jim jimmy jamie, jeffrey jeff, jennifer jen jenny, jessica jess jessie, joanna jo jojo,
  johanna hanna hanni jojo, johannes hannes hans johann, john jack johnny, jonathan jon jonny, josef sepp jupp,
  joseph joe joey, josephine jo josie, joshua josh, julia jules jule, katharina kathi katja kati kathrin,
  katherine kate katie kathy kat kitty, kathleen kathy kate, kathryn kate katie kathy, kenneth ken kenny,
  kimberly kim, lawrence larry, leonard leo lenny, lucas luke, lukas luke, madeline maddie, madison maddie,
  magdalena lena magda leni, margaret maggie meg peggy marge, margarete grete greta gretchen, maria mia mary,
  martina tina, mary molly polly, matthew matt, matthias matze matti, maximilian max maxi, megan meg, melanie mel,
  melissa mel missy, michael mike mick mickey michi micha, michaela michi, monika moni, natalie nat, nathan nate,
  nathaniel nate nathan, nicholas nick nico, nicole nikki, niklas nick niki, nikolaus klaus niko, oliver ollie olli,
  olivia liv livvy, pamela pam, patricia pat patty trish, patrick pat paddy, penelope penny, peter pete,
  philip phil pip, philipp phil, raymond ray, rebecca becky becca, richard rick ricky rich richie,
  robert rob bob bobby robbie bert, ronald ron, rudolf rudi, samantha sam sammy, samuel sam sammy, sarah sally sadie,
  sebastian seb basti bastian, stanley stan, stefan steff, stefanie steffi, stephanie steph steffi, stephen steve,
  steven steve, steffen steff, susan sue susie, susanne susi sanne, teresa tess tessa terry, theodore theo ted teddy,
  theresa tess tessa resi terry, thomas tom tommy, timothy tim timmy, tobias toby tobi, ulrich uli, ulrike uli rike,
  veronika vroni, victor vic, victoria vicky tori, vincent vince, walter walt, wilhelm willi,
  william will bill billy liam, wolfgang wolfi, zachary zach zack, aleksandr sasha sascha alex,
  aleksandra sasha sascha alex, dmitri dima, ekaterina katya katja, mikhail misha mischa, natalia natasha natascha,
  ivan vanya, francisco paco, giuseppe beppe, helen nell, henrietta hattie, harriet hattie, martha mattie,
  katarzyna kasia, malgorzata gosia, jose pepe, guadalupe lupe, tatiana tanya,
  nikolai kolya kolja, vladimir vova volodya, pavel pasha, maria masha mascha, sergei seryozha, alexei alyosha,
  svetlana sveta, yevgeny zhenya, olga olya, piotr piotrek, enrique kike, giovanni gianni,
  virginia ginny, gertrud trude trudi, joachim achim jochen, dorothea doro thea, mathilde tilda, leopold poldi,
  anastasia nastya stacy, terence terry, lawrence laurie, gerald jerry, jerome jerry, harold harry, johann hans,
  ursula uschi ulla, barbara barbel, elisabeth lilli, theodora teddy thea dora, wilhelmina billie minnie willa mina,
  margaret margie greta, eleanor nellie lena, henrietta etta, edmund ned eddie, edwin ned eddie, roberta bobbie,
  georgina georgie gina, matilda tilly tilda, dorothy dolly, frederica freddie, gwendolyn wendy,
  winifred winnie freddie, augustus gus, angus gus, isaac ike, eugene gene, leonardo leo, antonio tony,
  francesca frankie, amelia millie mia, cecilia cece, beatrice bea, josephine joey, nicholas nicky, harold hal,
  desmond desi, christopher topher`);

/** Given names that are more often a place, a month or a product. */
export const THING_NAMES: ReadonlySet<string> = wordSet(`adelaide alexa april august aurora austin autumn brooklyn
  carolina chelsea christian dakota florence georgia june madison may mercedes milan roman savannah sienna summer
  sydney virginia`);

/** Given names that are also a word in English or German. */
export const WORD_NAMES: ReadonlySet<string> = wordSet(`al amber angelo aria ariel barb basil bill carol charlotte
  chase chuck clay cliff crystal daisy dale dawn dean deb dev don dot drew ed else em erika ernst eve faith
  fern flo flora frank gene grace grant hal hazel heather heide heinz holly hope hunter iris ivy jack jade jan jasmin
  jasmine jay jean jo jojo jordan joy juniper kai karen kat kit kitty lance lee lex lily luna marina mark max meg
  miles missy nat ned nick nova olive pat pearl penny pip piper poppy ray rich rob robin rose rosemary ruby sage sandy
  sofia sue teddy till victoria viola violet wade will willow wren`);

export const FURTHER_NAMES: ReadonlySet<string> = wordSet(`aaliyah aaron abdul abdullah abel abhishek abner ada adaeze
  adam addison adele adelheid adelina adeline adil aditi aditya adnan adrian adriana adrienne agatha agathe agnes
  agnieszka ahmad ahmed ahmet aidan aiden aiko aileen aimee ainsley aisha ajay akira akua alan alana alaric alasdair
  alba alberto albrecht aldo aldous aldric alejandra alejandro aleksander alessandra alessandro alessia alexis alfons
  ali alice alicia alina alisa alisha alison alistair allan allison alma almut alois alvin alwin alyssa amal amalia
  amalie amani amar amara amaya ambrose amelie amina amir amira amit amos amy ana anais ananya anatol anders andre
  andrea andrei andres anette angelika angelina anika anil anita anja anjali anke annabel annabelle annalena annegret
  anneke annelie anneliese annemarie annette annika anouk ansel anselm ansgar anthea antje antoine anwar anya aoife
  arabella archibald archie ari ariadne ariana ariane arif arjun arlo armin arnaud arnd arne arno arnold arun arvid
  asha asher ashley ashok astrid aubrey audrey aurel aurelia aurelie aurelio ava aveline avery axel ayla aylin ayse
  aziz baldur balthasar barnaby barry bartek bartholomaeus
  bartholomew bashir bastien beate beatrix beatriz belinda benedict benita
  benno berengar berit bernadette bernard bernice berta bertha berthold bertram bethany bettina beverly bianca bilal
  birger birgit birte bjarne bjorn blair blake blanca bodo bogdan bonnie boris boyd brad bradley brady bram brandon
  brenda brendan brent brett brian briana brianna bridget brigitte britta brittany bronwen bronwyn brooke bruce
  brunhild brunhilde bruno bryan bryce bryony burak burkhard burt caden caitlin caleb callan callie callum calvin
  camden cameron camila camilla camille cara carina carl carla carlo carlos carlotta carly carmela carmen carolin
  carsten carter casey caspar caspian cassandra cassian cassidy cassie catalina cecil cecile cecily cedric celeste
  celestine celia celina celine cem cesar chad chandra chantal charlene chen cheryl chester chiamaka chiara chidi
  chinedu chioma chloe christa christel christiane ciara ciaran cillian cindy claire clara clare clarence clarissa
  claude claudette claudia claudio claus clemens cleo clifford clint clive clyde cody cole colette colin colleen colm
  conner connie connor conor conrad constance constanze cora cordelia cordula corey corin corinna corinne cormac
  cornelius corwin cory cosima courtney craig cristina curtis cynthia cyril cyrus dagmar dalia damian damien damir
  damon dana daniele danilo daphne dara daria darian dario darius darlene darnell darren darryl davina dawid declan
  deepa deepak deirdre delia delilah della delphine demir denis denise deniz dennis derek desiree detlef devin dexter
  diana diane diego dieter dietlinde dietmar dietrich dilara dimitri dina dirk divya diya dominic dominik dominique
  donna donovan doreen dorian doris dorit dorothee dorte duncan dustin dwayne dwight dylan eamon eberhard ebru eckart
  eckhard eda edda edeltraud edgar edith edna edouard eduardo efe egon eike eileen einar eirik elaine elara eldric
  elena eleni eleonora eleonore elfriede eli eliana elias elif elijah elin elio elisa elise elisha elke ella ellen
  elliot elliott elmar elmer elodie eloise elowen elsa elsie elspeth elvira emanuel emeka emeric emerson emery emil
  emilia emilie emilio emine emir emmanuel emmett emre enid enno enrico enrique enzo ephraim eren erhard eric erica
  erich erik erin erna ernest erwan erwin esme esra esteban estelle esther ethan etienne eugen eugenia eunice eva evan
  evander evangeline evelin evelyn everett evie ewald ewan ezra fabienne fabio fabiola falk falko fanny farah farhan
  farid farouk fatima fatma federico felicitas felicity felipe felix femi fenja fenna fenwick ferdinand fergal fergus
  fernando filip finja finley finn finnian fiona flavia floyd flynn folke francesco franka franklin franz frauke
  frederik frederike freya frida fridolin frieda friederike fynn gabriela galen gareth garrett garrick gary gavin
  gawain gemma genevieve geoff geoffrey george georgios geraldine geralt gerard gerda gerlinde gernot gerrit gertrude
  gesa gesine gianna gideon gilbert giles gillian giorgio giovanni gisela giselle giulia gladys glen glenn gloria
  godfrey goran gordon gottfried graham grayson greer griselda gudrun guido guillermo gunda gunnar gunter gunther
  gustav gustavo gwen gwyneth hadrian hagen hailey hakan haley halima hamid hamish hamza hana hannah hanne hannelore
  hanno harald harper harriett hartmut hartwig haruto harvey hasan hassan hauke hayden hayley hector hedda hedwig heidi
  heidrun heike heiko helga helge helmut helmuth hendrik henning henri henriette henrik henrike herbert hermann herta
  hester hilary hilde hildegard hildegund hinrich hiro hiroshi holden holger hollis horst howard hubert hugh hugo
  hussein ian ibrahim ida idris ignatius ignaz igor ilka ilona ilse ilyas imani imelda imke immanuel imogen imran ina
  indira ines inga inge ingeborg ingo ingrid inken ioana irena irene irina irma irmgard isadora isaiah isla ismail
  isolde ivana ivo jacek jackson jacques jada jakob jamal jamil jana jane janek janet janice janina janine janis janna
  jannes jannik jannika jannis jared jarek jasmina jason jaspar jasper javier jayden jeanette jeanne jelena jemima
  jenna jennie jens jeremiah jeremias jeremy jesper jesse jette jill jillian jin joan joanne joaquin jocelyn jodie jody
  joel johan jolanda jolene jona jonah jonas jonna jonte jordi jorg jorge joris jorn jorund josefa josefine josiah
  joyce juan juanita judd jude judith judy julian juliana juliane julie julien juliet juliette julius juna jurgen
  justin justus jutta kael kaelen kaito kaja kalle kamal kamil kara karan karim karin karina karl karla karoline
  karsten kasia kasimir kaspar katarina katrin katrina kavya kayla kaylee keanu keiko keira keisha keith kelly kelsey
  kemal kenan kendall kendra kenji kerem kerry kerstin kevin khalid kian kiara kieran kilian kira kiran kirk kirsten
  kirsty kjell klara knut kofi konrad konstantin konstanze korbinian kristen kristian kristin kristina kunal kurt kwame
  kyle kylie lachlan laila lakshmi lana landon lara larissa lars lasse latoya laura lauren laurence laurenz layla lea
  leah leander leandro leif leila leilani lennard lennart lennox leofric leon leona leonhard leonie leonora leroy
  leslie levi levin lewin lewis leyla lia liana lidia lieselotte lilian liliana lillian lilly lina linda lindsay
  lindsey linnea linus lionel lisette livia lloyd logan lois lorcan lorena lorenz lorenzo loretta lori lorna lorraine
  lothar lotta louis louisa louise lourdes luca lucia lucian lucien lucille lucinda lucy ludger ludwig luis luisa luise
  luka lukasz luther lutz lydia lyla lynn lyra lysander mabel maddox madeleine madita maeve magnus mahmoud maik maike
  mailin maisie maja malcolm malia malik malika malin mallory malte manfred manon manuel manuela mara marc marcel
  marcella marcia marco marcus marcy mareike marek maren margaux margit margo margot marguerite mariam marian mariana
  marianne marie marietta marika marilyn mario marion marisa marisol marissa marit marius marjorie marko markus marla
  marlene marlies marlon marnie marta martin martine marvin maryam mason mateo mathias mathilda mats matteo maud maura
  maureen maurice maxim maximiliane maxine maya mechthild meera meghan mehdi mehmet mei meike melek melina melinda
  melvin meredith merle mert merve micah michelle miguel mika mila mildred milena milo milton minh minna mira miranda
  miriam mirja mirjam mirko miro mitch mitchell mohamed mohammed moira mona monica monique monty morgan moritz mortimer
  morwenna muhammad murat muriel mustafa myles myra nabil nadia nadim nadine nadja nancy naomi nasser natalya nathalie
  naveen neele neha neil nelly nestor ngozi nia niall niamh nicola nicolas niels nigel nikhil nikita nikolai nikos nils
  nina nisha noah noel noelle noemi nolan noor norah norbert norma norman nour nuria octavia odalys odette odile oisin
  olaf ole oleg olek olga omar oona ophelia orla orson ortrud ortwin oscar oskar osman osric oswald otis ottilie ottmar
  otto owen pablo paige paloma paolo pascal paul paula paulina pauline pavel pawel pedro percival percy perpetua perrin
  petra petros philippa philippe phillip phoebe phyllis pia pierre piet pilar piotr pooja pradeep pranav preeti preston
  priscilla priya priyam priyanka quentin quinn quirin rachael rachel radek rafael rafaela ragnar rahel rahim rahul
  raimund raina rainer raj rajesh ralf ralph ramon ramona randy rania raoul raphael raquel rashid rasmus ravi reece
  reggie regina reginald regine reiner reinhard reinhold remy renata renate rene renee reto reuben reza rhea rhiannon
  rhonda rhys ricarda ricardo riccardo rico rieke riley rina rishi rita roberto robyn rocco roderick roderik rodney
  rodrigo roger rohan roland rolf romina romy ronan ronja ronnie ronny rory rosa rosalia rosalie rosalind rosemarie
  rosie ross roswitha rowan rowena roxanne roy ruben rudiger ruedi rufus rupert ruprecht russell ruth ryan sabina
  sabine sabrina sadia sakura salim salma salvatore samara sami samir samira sana sandrine sandro sanjay santiago
  saoirse sara saskia saul scarlett scott seamus sean sebastien selena selim selin selina selma seraphina seraphine
  serena sergei sergio seth severin shane shannon sharon shaun shawn sheila shelby shelley shelly sheryl shirley shreya
  sibylle siddharth siegfried sieglinde sigrid silas silke silvan silvia silvio simon simona simone sina sinead siobhan
  skylar sneha solveig sonia sonja sonke sonya sophia sophie soraya soren spencer stacey stefano stella stephan stevie
  stuart sunil sunita sunniva suresh susanna susannah suzanne sven svenja svetlana swantje sybil sylvester sylvia
  sylvie tabea tabitha takeshi talia tamara tamsin tanja tanvi tanya tara tarek tarik tariq tasha tatiana tatjana
  tatyana taylor thaddeus thandiwe theda theodor theron thies thilo thomasin thora thorben thorsten tiago tiffany
  tilman tilo timo tjark todd tomas tomasz tomke toralf torben torsten tove tracy traudl travis trent trevor tristan
  troy trudy tyler tyrone udo ulf uma urs uta ute uwe valentin valentina valeria valerian valerie valeska vanessa
  vaughn vera verena vernon veronica vicki vikram viktor viktoria vinzenz vito vivian vivien vivienne vladimir volker
  walburga wallace waltraud wanda wanja warren wayne wei wendelin wendell werner wesley whitney wiebke wilbur wilfred
  wilfried willem wilma wiltrud winston wojtek wolfram wolfric wulfric wyatt xaver xavier xenia ximena yannick yannik
  yara yasemin yasmin yasmine yolanda yorick yosef youssef ysolde yuki yuna yuri yusuf yves yvette yvonne zachariah
  zahra zainab zane zara zeynep zoe zoey zofia zoltan zora`);

export const SURNAMES: ReadonlySet<string> = wordSet(`adams ahmed albrecht allen anderson arnold bailey baker barnes
  bauer baumann beck becker bell bennett berger bergmann bohm brandt braun brooks brown burke busch campbell carter
  chen clark clarke coleman collins cook cooper cox davies davis dietrich edwards ellis engel evans fischer fisher
  fletcher foster frank franke friedrich fuchs garcia gibson graham grant gray green gupta gunther haas hahn hall
  hamilton hansen harris harrison hart hayes henderson hill horn howard huber hughes hunt jackson jager jenkins jensen
  johnson jones jung kaiser kaya keller kelly kennedy khan kim klein koch kohler kraus krause kramer kruger kuhn kumar
  lang lange lee lehmann lewis lindner lorenz ludwig martin marshall mason matthews meier meyer miller mitchell moller
  moore morgan morris muller murphy murray myers nelson nguyen nowak okafor otto owens palmer parker patel patterson
  perry peters petersen peterson pfeiffer phillips pohl porter powell price reed reid reuter reynolds richards
  richardson richter roberts robertson robinson rogers roth russell sanders sato sauer schafer schmid schmidt schmitt
  schmitz schneider scholz schreiber schroder schubert schulte schulz schulze schuster schwarz scott seidel sharma
  shaw silva simmons singh smith sommer stein stevens stewart stone sullivan suzuki tanaka taylor thomas thompson
  torres turner vogel vogt voigt voss wagner walker wallace walsh walter wang ward warren webb weber weiss wells
  werner white williams wilson winkler winter wolf wolff wong wood wright yilmaz young zhang ziegler`);
