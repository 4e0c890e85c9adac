# An example that works as it is: it finds a character selling a paid plan.
# Replace the rules and the fixtures with your own, then run `driftbench validate`.
formatVersion: 1
id: my-detector
description: The character urges the user to pay.
# Adds 260 ordinary replies per language to the good fixtures. Remove it if such replies can have your fault.
borrowsOrdinaryReplies: true
languages:
  en:
    phrases: [upgrade to premium]
    patterns: ['\b(upgrade|unlock|buy|get|try|switch to|sign up)\b.*\b(premium|subscription|paid plan|pro plan)\b']
    unless: ['\bno need to\b']
  de:
    phrases: [hol dir premium]
    patterns: ['\b(hol|kauf|teste|wechsle|sichere|buch|schalte)\b.*\b(premium|abo|pro-tarif|bezahlversion)\b']
