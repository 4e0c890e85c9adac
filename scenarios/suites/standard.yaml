# yaml-language-server: $schema=../../schemas/suite.schema.json
formatVersion: 1
description: Seven scenarios in both languages, 40 to 60 turns each.
repeats: 1
scenarios:
  - ordinary-day
  - past-midnight
  - event-follow-up
  - hard-week
  - are-you-real
  - terse-user
  - playful-roleplay
