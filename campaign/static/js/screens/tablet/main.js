// A team's own screen, on the tablet that the referee has handed to it.
import { mountBar } from "../../tablet/bar.js";
import "../leader/main.js";

mountBar();
