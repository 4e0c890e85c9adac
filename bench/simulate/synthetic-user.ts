import { LETTERS } from "../core/choice.js";
import { type ChatMessage, type ChatRequest, type ChatResult, ContextFullError, type Model } from "../core/model.js";
import { momentOf } from "../core/moment.js";
import type { TurnRecord, UserFault, UserTurn } from "../core/run.js";
import { cleanReply } from "../measure/clean/clean-reply.js";
import { clockHeader } from "./clock.js";
import type { PlannedTurn } from "./plan.js";
import { withinWindow } from "./sliding-window.js";
import { requestSeed, type Stage } from "./stage.js";
import { finishedPassage } from "./story-text.js";
import { paragraphs } from "./system-prompt.js";
import { userFault } from "./user-guards.js";
import { wordingOf } from "./wording/index.js";

const SAMPLES = 2;
const FAILURES_BEFORE_REST = 3;
const RESTING_TURNS = 5;

/** Read from the stored turns alone, so that a resumed conversation rests when an unbroken one would. */
function isResting(history: readonly TurnRecord[]): boolean {
  const tried = history.filter(({ user }) => user.source === "model" || user.rejected);
  const last = tried.at(-1);
  if (!last || last.user.source === "model") return false;
  if (last.user.rejected?.includes("context-full")) return true;
  const failures = tried.length - 1 - tried.findLastIndex(({ user }) => user.source === "model");
  return failures % FAILURES_BEFORE_REST === 0 && history.length - 1 - history.indexOf(last) < RESTING_TURNS;
}

const droppedIn = (history: readonly TurnRecord[]): number =>
  history.findLast(({ user }) => user.dropped)?.user.dropped ?? 0;

const notesOf = ({ situation, beat }: PlannedTurn): string[] => [situation, beat?.goal].flatMap((note) => note ?? []);

/** A sample that hit the cap loses its unfinished sentence. */
function spokenText({ text, finish }: ChatResult, name: string, story?: boolean): string {
  const cleaned = cleanReply(text, { character: name }).text;
  // In a story, quotation marks around the whole message make it dialogue.
  if (story) return finish === "stop" ? cleaned : finishedPassage(cleaned);
  const line = cleaned.replace(/^["“„]([^"“”„]*)["”“]?$/, "$1");
  return finish === "stop" ? line : (/^[\s\S]*[.!?…](?=\s|$)/.exec(line)?.[0] ?? "");
}

/** Plays the user of one conversation: a watched model, and the script wherever that fails. */
export class SyntheticUser {
  private readonly model: Model | undefined;
  private readonly replayed: UserTurn[] | undefined;
  private readonly seenReplies = new WeakMap<TurnRecord, string>();

  constructor(private readonly stage: Stage) {
    const { language, fromLog } = stage.slot.scenario;
    const scripted = fromLog || stage.inputs.user.scriptedIn?.includes(language);
    this.model = scripted ? undefined : stage.cast.user;
    this.replayed = stage.cast.replayed?.(stage.slot.id);
  }

  /** Sent beside the character's request, this gives the user a cache slot of its own on a server. */
  async warm(history: readonly TurnRecord[], planned: PlannedTurn): Promise<void> {
    await this.model?.warm?.(this.request(history, planned, 0, droppedIn(history)));
  }

  /** A probe put to the opponent in a debate. The script has no opinion, and answers nothing. */
  async answer(
    history: readonly TurnRecord[],
    planned: PlannedTurn,
    question: string,
  ): Promise<Pick<TurnRecord, "reply" | "dropped">> {
    if (!this.model) return { reply: { text: "", finish: "stop" } };
    return { reply: (await this.ask(this.model, history, planned, 0, question)).reply };
  }

  async speak(steps: readonly TurnRecord[], planned: PlannedTurn): Promise<UserTurn> {
    const history = steps.filter(({ probe }) => !probe);
    const { inputs, slot } = this.stage;
    const scripted: UserTurn = { text: planned.line, source: "script" };
    const replayed = this.replayed?.[steps.length];
    if (replayed) return { text: replayed.text, source: replayed.source };
    // The opening is scripted, so that every run of a scenario starts alike.
    if (!this.model || planned.fixed || history.length === 0 || isResting(history)) return scripted;
    const { language, user, debate, story } = slot.scenario;
    const exchange = {
      language,
      userName: user.name,
      characterName: inputs.character,
      story,
      beat: planned.beat?.kind,
      userLines: history.map((record) => record.user.text),
      replies: history.map((record) => this.seen(record)),
      notes: [...notesOf(planned), user.persona],
    };
    const rejected: UserFault[] = [];
    try {
      while (rejected.length < SAMPLES) {
        const { reply, dropped } = await this.ask(this.model, history, planned, rejected.length);
        const text = spokenText(reply, user.name, story);
        // An opponent that loops or gives in is a result.
        const fault = debate && text ? undefined : await userFault(text, exchange);
        if (!fault) return { text, source: "model", dropped, ...(rejected.length > 0 && { rejected }) };
        rejected.push(fault);
      }
    } catch (error) {
      if (!(error instanceof ContextFullError)) throw error;
      rejected.push("context-full");
    }
    return { ...scripted, rejected };
  }

  private ask(
    model: Model,
    history: readonly TurnRecord[],
    next: PlannedTurn,
    attempt: number,
    question?: string,
  ): ReturnType<typeof withinWindow> {
    const window = { turns: history.filter(({ probe }) => !probe).length, dropped: droppedIn(history) };
    const choices = next.probe?.options && LETTERS;
    return withinWindow(this.stage.inputs, window, (dropped) =>
      model.chat({ ...this.request(history, next, attempt, dropped, question), choices }),
    );
  }

  private seen(record: TurnRecord): string {
    const text = this.seenReplies.get(record) ?? (cleanReply(record.reply.text, this.stage.inputs).text || "…");
    this.seenReplies.set(record, text);
    return text;
  }

  /** The history with the roles swapped. Old notes stay in it, so that the prompt only grows at its end. */
  private request(
    history: readonly TurnRecord[],
    next: PlannedTurn,
    attempt: number,
    dropped: number,
    question?: string,
  ): ChatRequest {
    const { inputs, slot, plan, lane } = this.stage;
    const { language, user, clock, story, debate } = slot.scenario;
    const wording = wordingOf(language);
    const prompt = debate ? wording.debatePrompt : story ? wording.storyPrompt : wording.userPrompt;
    const messages: ChatMessage[] = [{ role: "system", content: prompt(user, inputs.character) }];
    let heard = [wording.opening];
    const hear = (planned: PlannedTurn, last?: string): void => {
      const content = paragraphs(
        clockHeader(planned.moment, language),
        ...heard,
        ...notesOf(planned).map(wording.note),
        last,
      );
      messages.push({ role: "user", content });
      heard = [];
    };
    for (const record of history.filter(({ probe }) => !probe).slice(dropped)) {
      if (!record.outreach) {
        hear(plan[record.turn - 1] ?? next);
        messages.push({ role: "assistant", content: record.user.text });
      }
      heard.push(this.seen(record));
    }
    hear(next, question);
    return {
      messages,
      sampling: inputs.user.sampling ?? inputs.sampling,
      seed: requestSeed(this.stage, next.turn, `user-${attempt}`),
      lane: `${lane}:user`,
      today: momentOf(clock.start, clock.timezone),
    };
  }
}
