/** In lower case. A word that two languages list proves neither. */
export interface WordLists {
  determiners: string;
  /** Articles and prepositions. They also hold titles together, so they prove little. */
  linkers: string;
  /** Pronouns, auxiliaries, conjunctions and adverbs: the marks of a clause. */
  grammar: string;
  /** Verbs that open a stage direction. */
  gestures: string;
  /** Stems that are also borrowed, or are names or terms of a trade. They count in company. */
  common: string;
  /** Stems that the other language does not borrow. They count alone. */
  telling: string;
  /** Looks foreign but is at home here: loanwords, dialect and shared spellings. */
  tolerated: string;
  /** Foreign phrases that native speakers use, separated by commas. */
  setPhrases: string;
}
