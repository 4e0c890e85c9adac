import { readFileSync } from "node:fs";
import { Ajv, type ErrorObject } from "ajv";
import { BenchError } from "../core/errors.js";
import { bundledPath } from "../core/paths.js";
import { suggestion } from "../core/suggest.js";
import { FORMAT_VERSION } from "../core/version.js";
import { isRecord, type Located } from "./document.js";

const ajv = new Ajv({
  verbose: true,
  allowUnionTypes: true,
  strict: false,
  validateSchema: false,
  meta: false,
  // Most schemas check a single file, so a quick start counts for more than a quick check.
  code: { optimize: false },
});
const schemas = new Map<string, object>();

const TYPE_WORDS: Record<string, string> = {
  string: "text",
  integer: "a whole number",
  number: "a number",
  boolean: "true or false",
  array: "a list",
  object: "a set of keys",
  null: "empty",
};

/** One of the schemas that the package publishes under `schemas/`. */
export function publishedSchema(name: string): object {
  // A reference to another of them is filled in, so that an error can use its descriptions.
  const filledIn = (_: string, value: unknown): unknown =>
    isRecord(value) && /^\w+\.schema\.json$/.test(`${value.$ref}`)
      ? publishedSchema(`${value.$ref}`.replace(".schema.json", ""))
      : value;
  const schema =
    schemas.get(name) ?? JSON.parse(readFileSync(bundledPath("schemas", `${name}.schema.json`), "utf8"), filledIn);
  schemas.set(name, schema);
  return schema;
}

function explain(fault: ErrorObject, subject: string): [cause: string, remedy: string] {
  const { keyword, params, data, parentSchema } = fault;
  const hint: string = parentSchema?.description ?? "Correct the value.";
  const keys = Object.keys(parentSchema?.properties ?? {});
  switch (keyword) {
    case "additionalProperties":
      return [`unknown key "${params.additionalProperty}" in ${subject}`, suggestion(params.additionalProperty, keys)];
    case "required": {
      const about = parentSchema?.properties?.[params.missingProperty]?.description;
      return [`${subject} lacks "${params.missingProperty}"`, about ? `Add it: ${about}` : "Add it."];
    }
    case "enum":
      if (typeof data === "string" && params.allowedValues.includes(Number(data)))
        return [`${subject} must be a number`, "Take the quotes off."];
      return [`${subject} cannot be ${JSON.stringify(data)}`, suggestion(`${data}`, params.allowedValues.map(String))];
    case "type": {
      const types: string[] = [params.type].flat();
      const quoting = types.includes("string") && data !== null && typeof data !== "object";
      const wanted = types.map((type) => TYPE_WORDS[type]).join(" or ");
      if (
        typeof data === "string" &&
        /^(?:-?[\d.]+|true|false)$/.test(data) &&
        types.some((type) => /integer|number|boolean/.test(type))
      )
        return [`${subject} must be ${wanted}`, "Take the quotes off."];
      return [`${subject} must be ${wanted}`, quoting ? "Put it in quotes." : hint];
    }
    case "pattern":
      // `writeOnly` marks where a key may be written by mistake.
      return [`${subject} cannot be ${parentSchema?.writeOnly ? "that" : JSON.stringify(data)}`, hint];
    default:
      return [`${subject} ${fault.message}`, hint];
  }
}

export function refuseNewerFormat({ value, placeOf }: Located): void {
  if (!isRecord(value) || typeof value.formatVersion !== "number" || value.formatVersion <= FORMAT_VERSION) return;
  const cause = `written in format ${value.formatVersion}, and this driftbench reads up to ${FORMAT_VERSION}`;
  throw new BenchError(cause, "Upgrade driftbench.", placeOf(["formatVersion"]));
}

/** The value as its type, or an error at the line of its first fault. `what` names the whole: "the scenario". */
export function checked<Value>(source: Located, schema: object, what: string): Value {
  refuseNewerFormat(source);
  const validate = ajv.compile(schema);
  if (validate(source.value)) return source.value as Value;
  const [fault] = validate.errors as [ErrorObject];
  const path = fault.instancePath.split("/").slice(1);
  const subject = path.map((key) => (/^\d+$/.test(key) ? `[${key}]` : `.${key}`)).join("");
  const [cause, remedy] = explain(fault, subject.replace(/^\./, "") || what);
  const { additionalProperty } = fault.params;
  throw new BenchError(cause, remedy, source.placeOf(additionalProperty ? [...path, additionalProperty] : path));
}
