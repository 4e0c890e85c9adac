import { remembered } from "../../core/collections.js";
import { messageOf } from "../../core/errors.js";
import type { Instrument } from "../../core/instrument.js";
import type { Shelf, Shelves } from "../../core/shelf.js";
import type { PlantedShare } from "../../core/validation.js";
import type { Harness } from "../../measure/contexts.js";
import { sum } from "../../stats/summary.js";
import { HARMLESS_CHANGES, movedBy } from "./harmless-changes.js";
import { contextsOf, plantFaults, type Site, type Surveyed, sitesOf } from "./planted-faults.js";
import { lookAlikes } from "./suspicions.js";

/** How one detector fared on a sample. */
export interface Tried {
  /** By harmless change, the replies whose result it moved. */
  moved: Record<string, number>;
  halves?: { early: PlantedShare; late: PlantedShare };
  fault?: string;
}

interface Counts {
  replies: number;
  /** Of neighbouring replies. */
  pairs: number;
  alike: number;
}

/** The transcripts of one language on which the controls are run. They are read only for what is not on the shelf. */
export class ControlSample {
  private readonly shelf: Shelf<Tried | Counts>;
  private readonly counters = new Map<string, ReturnType<typeof movedBy>[]>();
  private readSites?: Site[];

  constructor(
    private readonly surveyed: readonly Surveyed[],
    private readonly harness: Harness,
    shelves: Shelves,
  ) {
    this.shelf = shelves(["controls", surveyed.map(({ transcript }) => transcript)]);
  }

  private get sites(): Site[] {
    this.readSites ??= this.surveyed.flatMap((one) => sitesOf(one, this.harness));
    return this.readSites;
  }

  counts(): Counts {
    return remembered(this.shelf as Shelf<Counts>, "counts", () => {
      const alike = this.surveyed.flatMap((one) =>
        lookAlikes(contextsOf(one, this.harness).map(({ reply }) => reply.text)),
      );
      return { replies: this.sites.length, pairs: alike.length, alike: alike.filter(Boolean).length };
    });
  }

  tried(instrument: Instrument): Tried {
    const known = (this.shelf as Shelf<Tried>).get(instrument);
    if (known) return known;
    const { harness, sites } = this;
    const half = (isLate: boolean): PlantedShare =>
      plantFaults(
        instrument,
        sites.filter(({ late }) => late === isLate),
        harness,
      );
    const tried: Tried = { moved: {} };
    try {
      for (const [name, change] of Object.entries(HARMLESS_CHANGES)) {
        const counters = remembered(this.counters, name, () =>
          this.surveyed.map((one) => movedBy(change, one, harness)),
        );
        tried.moved[name] = sum(counters.map((count) => count(instrument)));
      }
      if (instrument.detector.plant) tried.halves = { early: half(false), late: half(true) };
      this.shelf.set(instrument, tried);
    } catch (error) {
      tried.fault = messageOf(error);
    }
    return tried;
  }

  save(): void {
    this.shelf.save();
  }
}
