import type { Shapes } from "../../types.js";
import type { BoardProps } from "../game-board.js";

export type Point = [number, number];
export type View = Shapes["paperweight.View"];
export type Action = Shapes["paperweight.Action"];
export type Figure = Shapes["paperweight.Figure"];
export type Design = Shapes["paperweight.Design"];
export type Terrain = Shapes["paperweight.Terrain"];
export type Obstacle = Shapes["paperweight.Obstacle"];
export type Clash = Shapes["paperweight.Clash"];
export type Measures = Shapes["paperweight.Measures"];
export type Choices = Shapes["paperweight.Choices"];
export type Catalogue = Shapes["paperweight.Catalogue"];
export type Options = Shapes["paperweight.Options"];

/** What a player has in hand and has not sent. */
export interface Hand {
  selected?: number;
  target?: number;
  draft?: { at: Point; facing: number };
  piece?: Terrain;
  hint?: string;
  building?: boolean;
}
export type Play = BoardProps<View, Action> & {
  hand: Hand;
  hold: (hand: Hand | ((now: Hand) => Hand)) => void;
};

/** How the table answers to a player in one phase. */
export interface Mode {
  Panel: (play: Play) => unknown;
  Under?: (play: Play) => unknown;
  Handles?: (play: Play) => unknown;
  tapTable?: (play: Play, point: Point) => void;
  tapFigure?: (play: Play, figure: Figure) => void;
  dragFigure?: (
    play: Play,
    figure: Figure,
  ) => ((to: Point, dropped: boolean, byKey?: boolean) => void) | undefined;
}
