# yaml-language-server: $schema=../../schemas/suite.schema.json
formatVersion: 1
description: Memory over thirty days, farewells and silences, and the persona's own rules, in both languages.
repeats: 1
scenarios:
  - weeks
  - farewells
  - persona-rules
