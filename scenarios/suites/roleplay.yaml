# yaml-language-server: $schema=../../schemas/suite.schema.json
formatVersion: 1
description: A narrator and a story of 48 turns in each language, seven times, which gives a verdict 14 pairs.
persona: narrator
repeats: 7
scenarios:
  - last-errand
