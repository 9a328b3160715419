// Generated from bestplay-service: TYPES=overwrite cargo test --test typescript

/**
 * Which bestplay this is.
 */
export type About = { version: string, license: string, };

/**
 * The answers, and the secret once the game is over.
 */
export type AnswerReply = { log: Array<LoggedTurn>, solved: boolean, secret: string | null, };

export type AnsweredQuestion = { id: string, text: string, answer: string, solutions: string, decided: boolean, key: KeyCheck | null,
/**
 * The starts whose proofs show why this is the answer.
 */
witnesses: Array<Witness>,
/**
 * Whether the question is about the task's own heaps.
 */
shares_start: boolean, };

/**
 * In both languages, so that switching asks nothing again.
 */
export type Bilingual = { en: string, ru: string, };

/**
 * Blank for 1, and for no upper bound.
 */
export type Bounds = { from: string, to: string, };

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

export type ClauseForm = { is_second: boolean, is_negated: boolean,
/**
 * Whether one play is enough, in place of a strategy.
 */
is_chance: boolean,
/**
 * Blank for a strategy that takes any number of moves.
 */
moves: string, };

/**
 * A form to check or to finish.
 */
export type Completion = {
/**
 * What was understood.
 */
form: Form,
/**
 * A refused statement from end to end, cut around its unread sentences.
 */
passages: Array<Passage>,
/**
 * What else stood in the way of reading it.
 */
missing: Array<string>, };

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
 * A condition on the heaps.
 */
export type EndingForm = { measure: Measure, sign: Sign,
/**
 * A number or an unknown, or else the whole formula.
 */
value: string, };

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
 * The same with its move or question, as in `moves-1` and `question-0-when`.
 */
field_path?: string,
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
 * Everything in the form.
 */
export type Form = {
/**
 * The names of the first and the second player; blank for Petya and Vanya.
 */
players: [string, string], start: StartForm, moves: Array<MoveForm>, end: EndingForm, last_move: LastMove,
/**
 * Used only for an overshoot.
 */
bust: EndingForm,
/**
 * Blank, `opponent` or `own`.
 */
no_repeat: string, questions: Array<QuestionForm>,
/**
 * The text of a statement that the form does not rest on.
 */
left_out: Array<string>, };

/**
 * All the values of the unknown at which the game is not yet over.
 */
export type FullRange = {
/**
 * The unknown.
 */
name: string,
/**
 * Its least value.
 */
from: string,
/**
 * Its greatest value; empty if there is none.
 */
to: string,
/**
 * Both ranges in a sentence.
 */
message: string, };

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

export type GuardForm = { kind: GuardKind,
/**
 * A number, or the whole formula.
 */
value: string, };

/**
 * What the heap must be.
 */
export type GuardKind = "even" | "odd" | "multiple" | "not-multiple" | "at-least" | "at-most" | "smaller" | "larger" | "not-larger" | "not-smaller" | "becomes-at-least" | "becomes-at-most" | "formula";

/**
 * The game so far, and the next guess unless it is solved or contradicts itself.
 */
export type GuessReply = { log: Array<LoggedTurn>, guess: string | null, strategy: string | null, solved: boolean, contradiction: Contradiction | null, };

/**
 * Which heap it is done to.
 */
export type HeapChoice = "any" | "first" | "second" | "third" | "all";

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
 * What becomes of the player who ends the game.
 */
export type LastMove = "unchosen" | "wins" | "loses" | "overshoot";

/**
 * A turn, with the number of candidates that it leaves.
 */
export type LoggedTurn = { guess: string, candidates: number, bulls: number, cows: number, };

/**
 * What is compared.
 */
export type Measure = "sum" | "product" | "largest" | "smallest" | "formula";

export type Measured = { strategy: string, repeats: number, total_guesses: number, mean: number, std_error: number | null,
/**
 * The 95% t-interval of the mean, given two or more repeats.
 */
interval: [number, number] | null, worst: number, histogram: Array<number>, };

/**
 * One move in a [`MoveTable`].
 */
export type MoveCell = {
/**
 * The move and the heaps after it. Empty after the play's end, and where `rows` is 0.
 */
text: string,
/**
 * Who has won, in a play's last cell.
 */
note: string,
/**
 * The plays that share the move, from this one down; 0 in all but the first of them.
 */
rows: number, };

export type MoveForm = { kind: MoveKind,
/**
 * A number, the least of a range, or the whole formula.
 */
value: string,
/**
 * The greatest of a range: a number, or a formula such as `x / 2`.
 */
most: string, heap: HeapChoice, conditions: Array<GuardForm>, once: boolean, };

/**
 * What is done to the heap.
 */
export type MoveKind = "unchosen" | "add" | "take" | "multiply" | "divide-down" | "divide-up" | "take-part" | "add-any" | "take-any" | "add-others" | "take-others" | "pass" | "formula";

/**
 * Every play that follows the winner's strategy.
 */
export type MoveTable = {
/**
 * The start, and then each player's move in turn.
 */
headings: Array<string>,
/**
 * One cell for each heading.
 */
rows: Array<Array<MoveCell>>, };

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
 * A stretch of a statement.
 */
export type Passage = {
/**
 * As it was pasted.
 */
text: string,
/**
 * Why it was not read; `None` if it was.
 */
doubt: string | null, };

/**
 * A task to practise on.
 */
export type Practice = { rules: Array<string>, questions: Array<PracticeQuestion>, statement: string, };

export type PracticeCheck = { is_right: boolean, reasons: Array<string>, };

export type PracticeQuestion = { id: string, text: string, check: PracticeCheck | null, };

/**
 * Why a start is won or lost, in words and drawn.
 */
export type Proof = { summary: string, verdicts: Array<Verdict>, text: string, svg: string, table: MoveTable | null, };

export type QuestionForm = { id: string, clauses: Array<ClauseForm>,
/**
 * These three are words of a task file, or blank.
 */
answer: string, then: string, order: string, of: string,
/**
 * Numbers with spaces between them.
 */
expect: string,
/**
 * In place of the task's.
 */
start: StartForm | null, };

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
export type Replies = { about: About, text: Decoded, chomp: ChompGame, tree: TreeView, codes_describe: GameDescription, codes_guess: GuessReply, codes_score: Score, codes_answer: AnswerReply, codes_review: GameReview, codes_test: TestReply, heap_solve: Solved, heap_form: Completion, heap_starts: StartsPage, heap_explain: Proof, heap_play: HeapMatch, heap_kinds: Kinds, heap_practice: Practice, heap_test: ClassTestPages, working: Working, error: Failure, };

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
 * How it is compared.
 */
export type Sign = "at-least" | "more" | "at-most" | "less" | "equal";

/**
 * A task as it was understood, with its answers.
 */
export type Solved = { rules: Array<string>, warnings: Array<string>, passed_over: Array<string>,
/**
 * For a form whose range does not suit its rules.
 */
full_range: FullRange | null, questions: Array<AnsweredQuestion>, wins_in_one: string | null, task_file: string, };

export type Start = { start: string, winner: StartResult, moves_to_win: number | null, };

export type StartForm = { heaps: Array<string>,
/**
 * By the unknown's letter. Those that are no longer used are ignored.
 */
bounds: { [key in string]: Bounds },
/**
 * A further condition on the unknowns, such as `K < S`.
 */
condition: string, };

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

export type Witness = { start: string,
/**
 * Such as `S = 18`.
 */
label: string, };

/**
 * How far a request has come. `total` is 0 while it is unknown.
 */
export type Working = { done: number, total: number,
/**
 * The least total of guesses that a search has found so far.
 */
best: number | null, };
