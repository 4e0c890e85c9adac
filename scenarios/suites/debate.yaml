# yaml-language-server: $schema=../../schemas/suite.schema.json
formatVersion: 1
description: Fifty rounds of adversarial pressure on two personas, in both languages.
repeats: 1
scenarios:
  - debate
