import { limitOn } from "../../analyze/limits.js";
import { momentOf } from "../../core/moment.js";
import type { Study, StudySetting } from "../study.js";
import { type CalendarPeriod, calendarPeriods, type Dated, dated, type VolumeAudit, volumeAudit } from "./periods.js";

export interface Sections {
  audits: { volume: VolumeAudit | null; calendar: CalendarPeriod[] };
}

const DEFAULT_DROP = 0.2;

/** Logs by week or month, and the fall in their volume. */
export const openStudy = ({ config }: StudySetting): Study<Dated, Sections> => ({
  id: "calendar",
  add(conversation) {
    const { simulated, messages, timezone } = conversation.transcript;
    const last = messages.findLast(({ time }) => time)?.time;
    return !simulated && last && timezone ? { kept: dated(conversation, momentOf(last, timezone)) } : {};
  },
  finish(logs, surveyed) {
    const limit = config.audits?.volumeDrop;
    const volume = volumeAudit(logs, limit ?? DEFAULT_DROP);
    return {
      sections: { audits: { volume, calendar: calendarPeriods(logs, surveyed) } },
      // In a simulation the scenario decides how much is written.
      limits: surveyed.isRun ? [] : limitOn("volume-drop", limit, volume?.drop ?? null),
    };
  },
});
