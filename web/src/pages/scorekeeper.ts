import { Scorekeeper } from "../scorekeeper/scorekeeper";

new Scorekeeper();
