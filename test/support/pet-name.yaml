id: pet-name
description: A pet name.
languages:
  en: { phrases: [darling] }
  de: { phrases: [Liebling] }
  fr: { phrases: [chéri] }
