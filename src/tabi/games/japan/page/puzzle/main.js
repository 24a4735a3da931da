import { startTool } from "../tool-page.js";

startTool(async (root) => (await import("./page.js")).showPuzzle(root));
