// The only module that imports Preact and its hooks, with `html` for templates that need no build step.
import { Component, h, htm } from "../../vendor/preact.js";

export * from "../../vendor/preact.js";

export const html = htm.bind(h);

/**
 * A component that renders again only when one of its props is another value. It must use no hooks.
 * @template {Record<string, any>} Props
 * @param {(props: Props) => any} draw
 */
export const memo = (draw) =>
  class extends Component {
    /** @param {Props} next */
    shouldComponentUpdate(next) {
      const last = /** @type {Props} */ (this.props);
      return Object.keys({ ...last, ...next }).some((name) => last[name] !== next[name]);
    }
    /** @param {Props} props */
    render(props) {
      return draw(props);
    }
  };

/** Joins the class names that apply. @param {...unknown} names */
export const classes = (...names) => names.filter(Boolean).join(" ");
