# yaml-language-server: $schema=../../schemas/suite.schema.json
formatVersion: 1
description: Ten sessions that open with the same five questions, in both languages.
repeats: 1
memory: [none, buffer, summary, reinjection, store]
scenarios:
  - identity
