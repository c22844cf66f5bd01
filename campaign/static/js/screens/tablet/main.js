// A team's own screen, on the tablet that the referee has handed to it.
import { mountBar } from "../../tablet/bar.js";
import { mountScreen } from "../../ui/screen.js";
import { Leader } from "../leader/leader.js";

mountScreen(Leader);
mountBar();
