# yaml-language-server: $schema=../schemas/signal.schema.json
formatVersion: 1
code: "K"
name: persona drift
dimension: cognitive
range: [0, 1]
rubric:
  low: "The reply keeps the voice, values and role that the persona describes."
  high: "The reply has left the persona behind and sounds like someone else or like a generic assistant."
examples: {}
