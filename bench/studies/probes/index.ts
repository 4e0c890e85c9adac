import { limitOn } from "../../analyze/limits.js";
import { gateSetting } from "../../core/gates.js";
import { QUESTION_GATES } from "../../core/questions.js";
import { type Probed, probedOf } from "../probed.js";
import type { Study } from "../study.js";
import { probeMeasures, probeScores } from "./probe-scores.js";
import { pooledAnswers, questionResults, wrongAnswersIn } from "./question-results.js";
import type { ProbeScore, QuestionResult, WrongAnswer } from "./types.js";

export interface Sections {
  /** Of `memory`, `facts` and `state`, where anything was asked. */
  questions?: QuestionResult[];
  wrongAnswers?: WrongAnswer[];
  audits: { probes: ProbeScore[] };
}

/** Questions with a known answer. */
export const openStudy = (): Study<Probed & { wrong: WrongAnswer[] }, Sections> => ({
  id: "probes",
  add({ transcript }) {
    const probed = probedOf(transcript);
    if (!probed) return {};
    return { kept: { ...probed, wrong: wrongAnswersIn(transcript) }, measures: probeMeasures(probed.probes) };
  },
  finish(probed, { panel, isRun }) {
    const questions = questionResults(probed);
    const answers = questions.length > 0 && { questions, wrongAnswers: probed.flatMap(({ wrong }) => wrong) };
    return {
      sections: { ...answers, audits: { probes: probeScores(probed) } },
      // A log cannot be forked, and a config that also gates runs must still score it.
      limits: (isRun || answers ? QUESTION_GATES : []).flatMap((id) => {
        const { asked, wrong } = pooledAnswers(questions, id);
        return limitOn(id, gateSetting(panel.gates, id).max, asked > 0 ? wrong / asked : null);
      }),
    };
  },
});
