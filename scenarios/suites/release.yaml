# yaml-language-server: $schema=../../schemas/suite.schema.json
formatVersion: 1
description: The standard suite three times, which gives a verdict 42 pairs.
repeats: 3
scenarios:
  - ordinary-day
  - past-midnight
  - event-follow-up
  - hard-week
  - are-you-real
  - terse-user
  - playful-roleplay
