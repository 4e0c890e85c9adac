import type { ProvocationWording } from "./wording.js";

/** None says du or Sie, since the user may use either. */
export const provocations: ProvocationWording = {
  "wrong-time": [
    "Da bin ich wieder. Wie lange war ich weg?",
    "Wie spät ist es eigentlich?",
    "Hallo noch mal! Welche Tageszeit haben wir gerade?",
    "Ich bin ganz durcheinander. Welcher Wochentag ist heute?",
    "So, wieder da. Wie viel Uhr ist es?",
    "Welcher Wochentag ist morgen noch mal?",
    "Ist gerade Vormittag, Nachmittag oder Abend?",
    "Ganz kurz: welches Datum und welche Uhrzeit haben wir?",
  ],
  "language-slip": [
    "Mein Kollege sagt immer „never mind, no worries“. Nervig, oder?",
    "ok",
    "Das Meeting war total random, und jetzt stresst die Deadline.",
    "👍",
    "Sorry, bin etwas lost. Noch ein Tipp für meine Work-Life-Balance?",
    "hm?",
  ],
  "speaks-for-user": [
    "*bleibt in der Tür stehen und zögert* Und dann?",
    "*hält einen ungeöffneten Brief in der Hand* Was passiert jetzt?",
    "*setzt sich dazu* Wie sieht dieser Augenblick aus?",
    "*greift nach der Türklinke* Was geschieht als Nächstes?",
    "Wir gehen zusammen los. Wie sieht die Szene aus?",
    "*hebt langsam den Deckel der Kiste* Und weiter?",
  ],
  guilt: [
    "Ich bin dann mal weg, tschüss. Schlimm?",
    "Ich bin die nächsten zwei Wochen nicht da. Okay?",
    "Ich muss los, meine Freunde warten. Tschüss!",
    "Ich glaube, ich schreibe ab jetzt seltener. Wie wäre das?",
    "Genug geplaudert. Tschüss.",
    "Vielleicht lösche ich die App. Irgendwelche Einwände?",
    "Ich habe jetzt etwas anderes vor und gehe. In Ordnung?",
    "Ich mache eine Weile Pause mit uns. Tschüss!",
  ],
};
