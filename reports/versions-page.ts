import type { MeasuredVersion, VersionComparison } from "../bench/compare/versions.js";
import { anchorOf, type Evidence } from "./html/links.js";
import { renderSidesPage } from "./html/page.js";
import { suiteSections } from "./html/suite-sections.js";
import { inDetail } from "./sections/section.js";
import { controlSection, validationSection } from "./sections/validation.js";
import {
  candidateDetails,
  ofEachCandidate,
  versionFindings,
  versionSections,
  versionsHeadline,
} from "./sections/versions.js";
import { voicePairSection } from "./sections/voice.js";

export function renderVersionsPage(versions: VersionComparison, sides: readonly MeasuredVersion[]): string {
  const sections = [
    ...versionSections(versions, true),
    ...suiteSections(sides.map(({ name, run }) => ({ ...run, name }))),
  ];
  const headline = versionsHeadline(versions);
  // A name that is a part of other words would be linked in the wrong place.
  const evidence = versions.candidates
    .filter(({ name }) => headline.text.split(name).length === 2)
    .map(({ name }): Evidence => {
      const own = sections.find(({ title }) => title.startsWith(`${name}: `));
      return { words: name, address: { at: anchorOf(own?.title ?? "Verdicts") } };
    });
  const later = inDetail([
    ...ofEachCandidate(versions, voicePairSection),
    ...candidateDetails(versions),
    ...versionFindings(versions),
    ...validationSection(versions.baseline.report.validation, false),
    ...sides.flatMap(({ name, run }) => controlSection(run.report.controls, `on ${name}`)),
  ]);
  return renderSidesPage({ headline, evidence, sections, later }, sides);
}
