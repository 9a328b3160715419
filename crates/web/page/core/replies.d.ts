// Generated from bestplay-service: TYPES=overwrite cargo test --test typescript

/**
 * Which bestplay this is.
 */
export type About = { version: string, license: string, };

/**
 * The answers, and the secret once the game is over.
 */
export type AnswerReply = { log: Array<LoggedTurn>, solved: boolean, secret: string | null, };

export type AnsweredQuestion = { id: string, text: string, answer: string, solutions: string, decided: boolean, key: KeyCheck | null, };

/**
 * In both languages, so that switching asks nothing again.
 */
export type Bilingual = { en: string, ru: string, };

/**
 * The game after the computer's bite, if it made one. A bite is `[row, column]`.
 */
export type ChompGame = { bites: Array<[number, number]>,
/**
 * For each square, row by row, the number of the bite that took it.
 */
eaten_by: Array<Array<number | null>>, over: boolean, winning_moves: Array<[number, number]>, };

/**
 * A test, its table of answers and its key, as HTML.
 */
export type ClassTestPages = {
/**
 * The number that all three show.
 */
set: number, test: string, answers: string, key: string, };

/**
 * The first turn that no secret fits, counted from 1, and every single answer that mends it.
 */
export type Contradiction = { turn: number, repairs: Array<Repair>, };

export type CsvFile = { name: string, text: string, };

/**
 * The text of a file that the user opened, in whichever encoding it was saved.
 */
export type Decoded = { text: string, };

export type Drawings = { en: string | null, ru: string | null, };

/**
 * The kinds of error, in every front end. Their names are a contract.
 */
export type ErrorCode = "usage" | "bad-input" | "contradiction" | "miscounted" | "no-strategy" | "not-understood" | "imperfect-information" | "too-large" | "over-budget" | "strategy-failed" | "interrupted" | "io" | "forbidden" | "not-found" | "busy" | "internal";

/**
 * An error as JSON.
 */
export type Failure = { code: ErrorCode, message: string,
/**
 * The key of the heap task's field that is at fault.
 */
field?: string,
/**
 * What was understood of a refused statement.
 */
task_file?: string,
/**
 * The turn at which answers contradict each other, and how to repair them.
 */
contradiction?: Contradiction, };

/**
 * Why a game is over.
 */
export type Finish = "goal" | "overshoot" | "last-move" | "stuck";

/**
 * The number of secrets, and every built-in strategy.
 */
export type GameDescription = { secrets: number, strategies: Array<StrategyDescription>, };

/**
 * Each turn beside the best one.
 */
export type GameReview = { turns: Array<ReviewedTurn>,
/**
 * The strategy that the losses are measured against: `optimal`, or else `smart`.
 */
against: string, };

/**
 * The game so far, and the next guess unless it is solved or contradicts itself.
 */
export type GuessReply = { log: Array<LoggedTurn>, guess: string | null, strategy: string | null, solved: boolean, contradiction: Contradiction | null, };

/**
 * The game after the computer's move, if it made one.
 */
export type HeapMatch = { players: [string, string], rules: Array<string>, unknowns: string, start: string, first_heaps: Array<string>, log: Array<HeapMove>, choices: Array<HeapMove>, winner: "first" | "second" | null, finish: Finish | null, };

export type HeapMove = {
/**
 * Its place among the choices that were offered.
 */
move: number, label: string, heaps: Array<string>, };

/**
 * A key beside the true answer.
 */
export type KeyCheck = {
/**
 * The question's number.
 */
id: string,
/**
 * The key.
 */
expect: Array<number>,
/**
 * Whether the key is surely the answer. Only in heaps does the order matter.
 */
is_right: boolean,
/**
 * Whether the search went far enough to judge it. If not, it is neither right nor wrong.
 */
decided: boolean,
/**
 * Why it is wrong or cannot be checked, a sentence each.
 */
reasons: Array<string>, };

/**
 * The kinds of task that can be made.
 */
export type Kinds = { kinds: Array<TaskKind>, };

/**
 * A turn, with the number of candidates that it leaves.
 */
export type LoggedTurn = { guess: string, candidates: number, bulls: number, cows: number, };

export type Measured = { strategy: string, repeats: number, total_guesses: number, mean: number, std_error: number | null, worst: number, histogram: Array<number>, };

/**
 * One node of a [`View`].
 */
export type NodeView = {
/**
 * Where it is, such as `Offer 3`.
 */
place: string,
/**
 * The name of the move that leads here; empty for the root.
 */
action: string,
/**
 * The exact probability of that move, if chance makes it.
 */
probability: string | null,
/**
 * The index of the player who decides here.
 */
player: number | null,
/**
 * The nodes that the moves from here lead to.
 */
children: Array<number>,
/**
 * The child that the player chooses in the equilibrium.
 */
choice: number | null,
/**
 * What each player gets from here in the equilibrium.
 */
payoffs: string,
/**
 * At a leaf, who gets what, as a sentence.
 */
outcome: string | null, };

/**
 * A task to practise on.
 */
export type Practice = { rules: Array<string>, questions: Array<PracticeQuestion>, statement: string, };

export type PracticeCheck = { is_right: boolean, reasons: Array<string>, };

export type PracticeQuestion = { id: string, text: string, check: PracticeCheck | null, };

/**
 * Why a start is won or lost, in words and drawn.
 */
export type Proof = { summary: string, verdicts: Array<Verdict>, text: string, svg: string, };

/**
 * Another answer for one turn, and the candidates that it would leave.
 */
export type Repair = { turn: number, bulls: number, cows: number,
/**
 * The whole turn as it should be written.
 */
corrected: string, candidates: number, };

/**
 * The reply of each route and action, from which the page's types are generated.
 */
export type Replies = { about: About, text: Decoded, chomp: ChompGame, tree: TreeView, codes_describe: GameDescription, codes_guess: GuessReply, codes_score: Score, codes_answer: AnswerReply, codes_review: GameReview, codes_test: TestReply, heap_solve: Solved, heap_starts: StartsPage, heap_explain: Proof, heap_play: HeapMatch, heap_kinds: Kinds, heap_practice: Practice, heap_test: ClassTestPages, working: Working, error: Failure, };

export type ReviewedTurn = { guess: string,
/**
 * The candidates before the turn.
 */
before: number, after: number,
/**
 * The candidates that the guess leaves on average.
 */
expected: number,
/**
 * The guess that leaves the fewest on average.
 */
best_guess: string, best_expected: number,
/**
 * The guesses that it loses, over all the candidates; null where they are too many to search.
 */
lost: number | null,
/**
 * A guess that loses nothing, if this one does.
 */
better_guess: string | null, };

/**
 * The answer to a guess.
 */
export type Score = { bulls: number, cows: number, };

/**
 * A task as it was understood, with its answers.
 */
export type Solved = { rules: Array<string>, warnings: Array<string>, questions: Array<AnsweredQuestion>, wins_in_one: string | null, task_file: string, };

export type Start = { start: string, winner: StartResult, moves_to_win: number | null, };

/**
 * The result of best play from a start.
 */
export type StartResult = "first" | "second" | "draw" | "undecided";

/**
 * One page of a task's starts.
 */
export type StartsPage = { players: [string, string], unknowns: string, pages: number, starts: Array<Start>, shown_to: number | null, notes: Array<string>, };

/**
 * The reasoning at one decision or chance node.
 */
export type Step = {
/**
 * The node's index, which is also its number in the drawing.
 */
node: number,
/**
 * The index of the node that the chosen move leads to; none at a chance node.
 */
choice: number | null,
/**
 * The reasoning.
 */
text: string, };

export type StrategyDescription = { name: string, label: Bilingual, summary: Bilingual, uses_seed: boolean, practical: boolean, };

export type TaskKind = { name: string, label: string, };

/**
 * The ranking, its chart and its CSV files.
 */
export type TestReply = { game: string, strategies: Array<Measured>,
/**
 * In both languages, so that switching does not run the test again.
 */
chart: Drawings, files: [CsvFile, CsvFile], };

/**
 * The solved tree, and the offers if it is the story.
 */
export type TreeView = { offers: Array<[number, number]> | null,
/**
 * The players' names.
 */
players: Array<string>,
/**
 * See [`Explanation::introduction`].
 */
introduction: Array<string>,
/**
 * The nodes by their indices; the root is the first.
 */
nodes: Array<NodeView>,
/**
 * See [`Explanation::steps`].
 */
steps: Array<Step>,
/**
 * See [`Explanation::conclusion`].
 */
conclusion: Array<string>,
/**
 * See [`Explanation::paradox`].
 */
paradox: Array<string>,
/**
 * The drawing, to put inside the page.
 */
svg: string, };

/**
 * Whether a start satisfies a question.
 */
export type Verdict = {
/**
 * The question's number.
 */
id: string,
/**
 * `None` if the game is too large to tell.
 */
fits: boolean | null,
/**
 * Why, or why not.
 */
reason: string, };

/**
 * How far a request has come. `total` is 0 while it is unknown.
 */
export type Working = { done: number, total: number,
/**
 * The least total of guesses that a search has found so far.
 */
best: number | null, };
