// Write src/generated/ from the protocol's schemas. With --check, fail if it is out of date.
import { readFile, writeFile } from "node:fs/promises";
import process from "node:process";
import { compile } from "json-schema-to-typescript";

const SCHEMAS = new URL("../../../src/pinochle_rules/protocol/schemas/", import.meta.url);
const OPTIONS = {
  bannerComment: "// Generated from the referee's schemas by `npm run generate`. Do not edit.",
  maxItems: 0, // a list that may vary in length is an array, not a choice of tuples
};

/** Fit one part of a schema to what TypeScript and the generator can say. */
function forTypeScript(_, part) {
  // The referee takes a word in any letter case. As a type that is `string`, which lets any
  // misspelling through, so keep only the listed spellings.
  if (part?.anyOf?.some((each) => each.enum)) {
    part.anyOf = part.anyOf.filter((each) => !each.pattern);
  }
  delete part?.patternProperties;
  // A caller's plain array would not pass for one that is known not to be empty.
  if (part?.minItems !== part?.maxItems) delete part.minItems;
  // The generator knows a tuple only by its older keyword.
  if (part?.prefixItems) part.items = part.prefixItems;
  return part;
}

for (const [schema, root] of [["request", "Requests"], ["reply", "Results"]]) {
  const text = await readFile(new URL(`${schema}.schema.json`, SCHEMAS), "utf8");
  const { $defs } = JSON.parse(text, forTypeScript);
  const { [root]: table, ...others } = $defs;
  const types = await compile({ ...table, $defs: others }, root, OPTIONS);
  const file = new URL(`../src/generated/${root.toLowerCase()}.ts`, import.meta.url);
  if (!process.argv.includes("--check")) {
    await writeFile(file, types);
  } else if (types !== (await readFile(file, "utf8")).replaceAll("\r\n", "\n")) {
    console.error(`${file.pathname} is stale: run \`npm run generate\``);
    process.exitCode = 1;
  }
}
