// The API's shapes. `npm run check` writes schema.d.ts from the server's own OpenAPI schema.
import type { components, operations } from "./schema.js";

export type Shapes = components["schemas"];
export type View = Shapes["View"];
export type Chart = Shapes["Chart"];
export type Color = Shapes["TeamView"]["color"];
export type EventKind = Shapes["Line"]["kind"];
export type Command = operations["postCommands"]["requestBody"]["content"]["application/json"];
