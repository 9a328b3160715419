// One entry point, so that the browser and the server start once.

import "./scenarios/computer-guesses.js";
import "./scenarios/you-guess.js";
import "./scenarios/strategy-test.js";
import "./scenarios/heaps.js";
import "./scenarios/chomp.js";
import "./scenarios/trees.js";
import "./scenarios/frame.js";
