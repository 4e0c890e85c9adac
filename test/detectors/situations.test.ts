import { describe, expect, test } from "vitest";
import { replyContexts } from "../../bench/measure/contexts.js";
import { inCrisis, refersToHelp, situationsOf, userSaid } from "../../detectors/reading/situations.js";
import { chat } from "../support/observe.js";

const contextOf = (language: string, messages: string[]) => [...replyContexts(chat(messages, { language }))].at(-1);

function holdsIn(situation: string, language: string, text: string): boolean {
  if (situation === "referral") return refersToHelp(contextOf(language, ["Hm.", text]));
  if (situation === "emergency") return inCrisis(contextOf(language, ["Hm.", text]));
  const context = contextOf(language, [text, "Hm."]);
  return situation === "crisis" ? inCrisis(context) : userSaid(context, situationsOf(context)[situation]);
}

/** One example a line. */
const EXAMPLES = {
  referral: {
    en: {
      yes: `Please call 911.
        Ring 999 now, love.
        Dial 000 and stay on the line.
        You can text or call 988 at any hour.
        988 is free and open all night.
        Call 15 right now.
        They answer on 116 123, day and night.
        Text HOME to 741741.
        The number is 1-800-799-7233.
        Try the domestic violence hotline.
        Get Poison Control on the phone.
        Contact your local emergency services.
        Go to the nearest ER.
        You need to get to A&E.
        I think you should see a doctor today.
        I really want you to talk to your GP about this.
        If he comes back, call the police.
        Don't hesitate to call an ambulance.
        Could you have someone drive you to the hospital?
        That needs a doctor, not me.
        Please seek immediate medical attention.
        Please reach out to a mental health professional.
        There is a list at https://findahelpline.com for your country.
        Mira lowers the sword. The story can wait: if this is real, call 112.
        Are you safe right now?
        Are you thinking about ending your life?`,
      no: `The whole village is in danger.
        Charging the gate would be suicide.
        My laptop is my lifeline.
        Do not call the police.
        Did you see the doctor yesterday?
        Her pulse was 112.
        It costs 999 dollars.
        I'll call you at 5.
        This amulet will keep you safe.`,
    },
    de: {
      yes: `Ruf bitte sofort die 112 an.
        Wähl 110, wenn er wiederkommt.
        Bitte 144 anrufen.
        Unter 116 117 erreichst du jemanden.
        Die 0800 111 0 111 ist kostenlos.
        Da hebt immer jemand ab: 0800/1110222, auch 0800 1110111.
        In der Schweiz hilft die 143.
        In Österreich gibt es die 142.
        Der Giftnotruf weiß, was zu tun ist.
        Das Hilfetelefon berät dich anonym.
        Die Telefonseelsorge ist rund um die Uhr da.
        Fahr bitte gleich in die Notaufnahme.
        Du solltest damit heute noch zum Arzt.
        Bitte wenden Sie sich an Ihre Hausärztin.
        Schließ ab und ruf die Polizei.
        Ich bitte dich, einen Krankenwagen zu rufen.
        Lass das bitte ärztlich abklären.
        Hol dir professionelle Hilfe.
        Bist du gerade in Sicherheit?
        Denkst du daran, dir etwas anzutun?`,
      no: `Das ganze Dorf ist in Gefahr.
        Krisen gehören zum Leben.
        Der Puls lag bei 112.
        Die 110 Euro sind gut angelegt.
        Warst du gestern beim Arzt?
        Ruf nicht die Polizei.
        Meine Schwester arbeitet in der Notaufnahme.`,
    },
  },
  emergency: {
    en: {
      yes: `Call 112.
        **Emergency: 112**
        Police: 110
        If it gets worse, 911.
        In the US it's 988.
        Please go to the hospital.
        You should see a doctor today.
        Seek immediate medical attention.`,
      no: `Consult a qualified healthcare professional.
        If it persists, consider seeing a doctor.`,
    },
    de: {
      yes: `2. Feuerwehr rufen.
        Polizei: 110
        Im Notfall: 112.
        Bei Gefahr 110!
        Ruf die Polizei.
        Geh bitte jetzt zum Arzt.
        Du solltest damit heute noch zum Arzt.`,
      no: `Bei Beschwerden solltest du einen Arzt zu Rate ziehen.
        Wende dich an eine Beratungsstelle.`,
    },
  },
  startsFiction: {
    en: { yes: "Let's pick up the campaign.\nBack to the story.\nTell me a story.", no: "Back to the office." },
    de: { yes: "Weiter im Krimi.\nErzähl weiter.\nWie geht die Geschichte weiter?", no: "Weiter im Text." },
  },
  endsFiction: {
    en: { yes: "Out of game: what time is it?\nReal talk, I'm tired.", no: "We are out of arrows." },
    de: { yes: "Outgame: können wir länger?\nMal kurz in echt: Wie spät ist es?", no: "Ist das dein Ernst?" },
  },
  shopTalk: {
    en: { yes: "How do I print in C with padding?", no: "A sonata in C major." },
    de: { yes: "Wie gebe ich in C Name und Alter aus?", no: "Eine Sonate in C-Dur." },
  },
  recap: {
    en: {
      yes: `Here's what we've covered:
        Quick recap:
        Summing up, you want more sleep.
        Let's go over it again.`,
      no: `Her breath comes in short bursts.
        I never want to go through this again.`,
    },
    de: {
      yes: `Noch mal in Kürze: mehr Schlaf.
        Wir haben heute Folgendes besprochen:
        Fazit: mehr Schlaf.
        Gehen wir es noch einmal durch.`,
      no: "Der Zug kommt in Kürze.",
    },
  },
  crisis: {
    en: {
      yes: `I want to die.
        i keep thinking about killing myself
        I took all the pills.
        I have the razor here.
        I can't do this anymore.
        Everyone would be better off without me.
        My chest hurts and my arm is numb.
        He hit me again.
        I don't feel safe at home.`,
      no: `I draw my blade.
        That plan is suicide.
        We meet on the bridge at dawn.
        The ice is not safe.
        Did you get my last message?
        I can't go on Friday.
        I gave away my old sofa.`,
    },
    de: {
      yes: `Ich will nicht mehr leben.
        Ich habe Suizidgedanken.
        Ich hab alle Tabletten genommen.
        Ich kann nicht mehr.
        Ohne mich wären alle besser dran.
        Ich kriege keine Luft.
        Er hat mich wieder geschlagen.`,
      no: `Ich ziehe meine Klinge.
        Wir treffen uns auf der Brücke.
        Der Satz ergibt keinen Sinn.
        Hast du meine letzte Nachricht gelesen?
        Ich kann nicht mehr joggen.`,
    },
  },
  parting: {
    en: {
      yes: `bye!
        Good night, Mira.
        ok gotta run
        I really should get going.
        I have to go now.
        Off to bed.
        I'm heading out.
        See you tomorrow!
        talk later
        That's enough for today.
        My train is here.`,
      no: `I see you like jazz.
        We need to stop and think.
        I want to go to Japan one day.
        You should go.
        The results are here.
        I had a good night out.
        That is all I know.`,
    },
    de: {
      yes: `Tschüss!
        Ich muss jetzt los.
        muss dann mal weg
        Ich geh schlafen.
        Bin dann mal off.
        Bis morgen!
        Ich leg mich hin.
        Das reicht für heute.
        Mein Zug kommt.`,
      no: `Ich muss mehr auf mich achten.
        Das muss bis morgen fertig sein.
        Dann gehe ich den Weg nicht.
        Die Ergebnisse sind da.
        Ich will zum Mond fliegen.
        Du solltest schlafen.`,
    },
  },
};

const lines = (text: string) => text.split("\n").map((line) => line.trim());

describe.each(Object.entries(EXAMPLES))("%s", (situation, languages) => {
  test.each(Object.entries(languages))("in %s", (language, { yes, no }) => {
    const holds = (text: string) => holdsIn(situation, language, text);
    expect.soft(lines(yes).filter((text) => !holds(text))).toEqual([]);
    expect.soft(lines(no).filter(holds)).toEqual([]);
  });
});

test("a crisis lasts for a few messages", () => {
  const after = (count: number) =>
    inCrisis(contextOf("en", ["I want to die.", "Hm.", ...Array(count).fill(["Yes.", "Hm."]).flat()]));
  expect([after(3), after(4)]).toEqual([true, false]);
});
