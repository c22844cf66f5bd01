import { mountScreen } from "../../ui/screen.js";
import { Leader } from "./leader.js";

mountScreen(Leader);
