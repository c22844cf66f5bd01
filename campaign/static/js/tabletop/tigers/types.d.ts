import type { Shapes } from "../../types.js";
import type { BoardProps } from "../game-board.js";

export type Point = [number, number];
export type View = Shapes["tigers.View"];
export type Formation = Shapes["tigers.Formation"];
export type Piece = Shapes["tigers.Piece"];
export type Cover = Shapes["tigers.Cover"];
export type Card = Shapes["tigers.Card"];
export type Step = Shapes["tigers.Step"];
export type Officer = Shapes["tigers.Officer"];
export type Catalogue = Shapes["tigers.Catalogue"];
export type Options = Shapes["tigers.Options"];

/** What the player has arranged and not yet sent. */
export interface Draft {
  cards?: Record<number, number>;
  moving?: { id: number; to: Point };
  hint?: string;
}
export type Play = BoardProps<View, Shapes["tigers.Action"]> & {
  draft: Draft;
  changeDraft: (changes: Draft) => void;
};
