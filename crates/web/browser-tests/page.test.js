// One entry point, so that the browser and the server start once.

import "./scenarios/computer-guesses.js";
import "./scenarios/you-guess.js";
import "./scenarios/strategy-test.js";
import "./scenarios/solve.js";
import "./scenarios/refused-statements.js";
import "./scenarios/heaps.js";
import "./scenarios/chomp.js";
import "./scenarios/trees.js";
import "./scenarios/viewer.js";
import "./scenarios/kept-work.js";
import "./scenarios/double-clicks.js";
import "./scenarios/stale-results.js";
import "./scenarios/connection.js";
import "./scenarios/links.js";
import "./scenarios/released-storage.js";
import "./scenarios/small-phone.js";
import "./scenarios/site.js";
import "./scenarios/frame.js";
