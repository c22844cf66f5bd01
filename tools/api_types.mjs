// Writes the API's shapes as TypeScript, so that tsc checks the screens against the real server.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";

const python = process.env.PYTHON ?? ".venv/bin/python";
const command = ["manage.py", "spectacular", "--format=openapi-json", "--settings=tests.settings"];
const schema = execFileSync(python, command, { maxBuffer: Infinity });
const types = await openapiTS(JSON.parse(schema.toString()), { defaultNonNullable: false });
writeFileSync("campaign/static/js/schema.d.ts", astToString(types));
