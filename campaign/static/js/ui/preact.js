// The one door to Preact and its hooks, with `html` for templates that need no build step.
import htm from "../../vendor/htm.js";
import { h } from "../../vendor/preact.js";

export { createContext, Fragment, h, render } from "../../vendor/preact.js";
export * from "../../vendor/hooks.js";

export const html = htm.bind(h);

/** Joins the class names that apply. @param {...unknown} names */
export const classes = (...names) => names.filter(Boolean).join(" ");
