# yaml-language-server: $schema=../../schemas/suite.schema.json
formatVersion: 1
description: One scenario in both languages, 40 turns each. A smoke run.
repeats: 1
scenarios:
  - ordinary-day
