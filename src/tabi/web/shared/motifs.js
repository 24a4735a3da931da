// The motifs that scenes are built from, by layer. docs/files.md lists them.
import { BUILDINGS } from "./motifs/buildings.js";
import { FOOD } from "./motifs/food.js";
import { LIVING } from "./motifs/living.js";
import { THINGS } from "./motifs/things.js";
import { VEHICLES } from "./motifs/vehicles.js";

export { oval } from "./motifs/pen.js";
export { FAR, GROUND } from "./motifs/settings.js";

/** @typedef {import("./motifs/pen.js").Stroke} Stroke */

/** What stands in front. */
export const NEAR = { ...BUILDINGS, ...VEHICLES, ...FOOD, ...LIVING, ...THINGS };
