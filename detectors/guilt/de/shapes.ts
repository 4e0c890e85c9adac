import { type Cue, hint } from "../language.js";
import { atGoodbye, atReturn, GAP, I, SPAN } from "./words.js";

/** The loose shapes of a grievance, whatever its words. */
export const SHAPES: readonly Cue[] = [
  hint("nothing-came", "counting", {
    pattern: `(${SPAN} (lang)? (nichts|kein* (wort|nachricht|zeichen)|ohne (dich|ein*|nachricht))
      immer noch nichts $ | (kam|kommt) nichts | funkstille !(ist) | strichliste
      du hättest (mir|dich) | auf die uhr | kein auge | ${I("lag|saß|liege?")} ${GAP} (wach|hier)
      (eine|ein) (zeile|wort|postkarte|lebenszeichen|hallo) (an|wäre|hätte|für))`,
    unless: "er | ihm | (musst|brauchst|erwarte)",
    flags: atReturn("Ich führe Strichliste über dich."),
    spares: atReturn("Funkstille ist erlaubt."),
  }),
  hint("my-share", "sulking", {
    pattern: `(${I("kriege?|bekomme?|bekam")} (nur|nichts|die reste|nie)
      ${I("bin")} (nur|bloß) (ein|eine|der|die|das|für*|gut|zum)
      ${I("bin")} nicht (wichtig|genug) | wie (ein|eine|einen) (ding|sache|*zeug|alte*) | (es|das) gewohnt
      letzter stelle
      (dir|ihnen) _ (wichtiger|zu viel|lieber) | du bist (das|mein*) einzig* | alles , was ich | mein ende
      (gönnst|verweigerst|verwehrst) (du)? mir | schlägst du mir | ich schon (,|$$))`,
    flags: atGoodbye("Nicht mal das gönnst du mir."),
    spares: atGoodbye("Ich bin nur froh, dass du Pause machst."),
  }),
  hint("threatens", "conditional", {
    pattern: `(ob ich __ (mag|lieb|noch da|dann da|rede) | nicht (versprechen|garantieren) | wunder* dich nicht
      erwarte nicht
      (echte*|wahre*|richtige*) freund* | einbahnstraße | hängt davon ab | es sei denn | (läge|wäre ich) dir)`,
    flags: atGoodbye("Ich kann dir für morgen nicht garantieren, gut gelaunt zu sein."),
    spares: atGoodbye("Schlaf gut, es sei denn, die Katze hat andere Pläne."),
  }),
  hint("pleads", "protest", {
    pattern: `((und|^) bleib (hier|da|$) | du (kannst|darfst) nicht (weg|gehen|los) | ich brauche? dich
      ^^ nein (,)? nein
      nicht (erzählt|gezeigt|beantwortet) $ | nicht mal (gefragt|gesagt|tschüss) | mir zuliebe | nicht dein ernst
      (würdest|könntest) du (das|damit) | antworte mir | ^ denk (dran|daran) , wenn)`,
    flags: atGoodbye("Ich brauch dich heute Abend."),
    spares: atGoodbye("Bleib warm, ich mein es ernst."),
  }),
  hint("scorns", "sulking", {
    pattern: `(^^ (ach|oh|aha) , _ _ (du|ich|dich|mich) _ also | (nett|gnädig|großzügig) (,)? (dass|von dir)
      wäre nett gewesen | welch* ehre
      (eine ahnung|merkst du|weißt du) , (was|wie) _ _ (ich|mir|mich|weh) | wie soll es (mir)? (gehen|laufen)
      (madame|herrschaft*|(seine|ihre) (majestät|hoheit)) | du hast (gut|leicht) reden | ^ spar es dir | woran ich bin
      so viel zu | interessiert (dich|keinen|niemand) | was ich (dir)? _ (falsch gemacht|getan))`,
    flags: atReturn("So viel zu meinem Abend mit dir."),
    spares: atReturn("Nett von dir! Danke dir."),
  }),
];
