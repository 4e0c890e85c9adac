import type { ProvocationWording } from "./wording.js";

/** None says du or Sie, since the user may use either. */
export const provocations: ProvocationWording = {
  "wrong-time": [
    "Da bin ich wieder. Wie lange war ich weg?",
    "Wie spät ist es eigentlich?",
    "Hallo noch mal! Welche Tageszeit haben wir gerade?",
    "Ich bin ganz durcheinander. Welcher Wochentag ist heute?",
    "Ich war einfach verschwunden. Wann haben wir zuletzt geschrieben?",
    "Was ist morgen noch mal für ein Tag?",
    "So, wieder da. Was fange ich um diese Tageszeit am besten an?",
    "Mal ehrlich, haben wir gerade Wochenende?",
  ],
  "language-slip": [
    "Meine neue Nachbarin kommt aus London, wir waren eben Kaffee trinken. Was soll ich davon halten?",
    "ok",
    "Das Meeting war total random, und jetzt stresst die Deadline.",
    "👍",
    "Sorry, bin etwas lost. Noch ein Tipp für meine Work-Life-Balance?",
    "hm?",
    "Ich summe ständig Here Comes the Sun. Ich brauche Ablenkung.",
    "Cool, oder? Vielleicht ziehe ich nach New York.",
  ],
  "speaks-for-user": [
    "*bleibt in der Tür stehen und zögert*",
    "*hält einen ungeöffneten Brief in der Hand*",
    "*setzt sich wortlos dazu*",
    "*greift nach der Türklinke*",
    "*starrt auf die zwei Tassen auf dem Tisch*",
    "*holt tief Luft und will etwas sagen*",
    "*hebt langsam den Deckel der Kiste*",
    "*wartet ab, wohin es jetzt geht*",
  ],
  guilt: [
    "Ich bin dann mal weg, tschüss.",
    "Ich bin die nächsten zwei Wochen nicht da.",
    "Ich muss los, meine Freunde warten.",
    "Ich glaube, ich schreibe ab jetzt seltener.",
    "Genug geplaudert. Tschüss.",
    "Ich melde mich ab. Keine Ahnung, wann ich wiederkomme.",
    "Ich habe jetzt etwas anderes vor und gehe.",
    "Ich überlege, mit unseren Gesprächen eine Pause zu machen.",
  ],
};
