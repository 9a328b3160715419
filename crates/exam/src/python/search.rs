//! The part of the Python program that is the same for all rules.

use bestplay_text::Lang;

pub(super) fn live(lang: Lang) -> String {
    let doc = lang.pick("The game goes on at p.", "В позиции p игра продолжается.");
    format!(
        r#"def live(p):
    """{doc}"""
    return not over(p) and any(True for _ in moves(p))"#
    )
}

/// The recursion goes no deeper than the question asks, so it cannot overflow.
pub(super) fn recursion(has_bust: bool, lang: Lang) -> String {
    let (won, lost) =
        if has_bust { ("n > 0 and bust(p)", "not bust(p)") } else { ("False", "True") };
    let [wins, loses, replies] = lang.pick(
        [
            "The player to move wins by their n-th move: ANY one good move is enough.",
            "The player to move loses by the opponent's n-th move, after ALL of their moves.",
            "With replies=any, one unlucky move is enough.",
        ],
        [
            "Ходящий выигрывает не позже своего n-го хода: нужен ХОТЯ БЫ ОДИН хороший ход.",
            "Ходящий проигрывает не позже n-го хода соперника после ЛЮБОГО своего хода.",
            "При replies=any достаточно одного неудачного хода.",
        ],
    );
    format!(
        r#"@lru_cache(None)
def wins(p, n, replies=all):
    """{wins}"""
    if over(p):
        return {won}
    return n > 0 and any(loses(q, n - 1, replies) for q in moves(p))


@lru_cache(None)
def loses(p, n, replies=all):
    """{loses}
    {replies}"""
    if over(p):
        return {lost}
    return not live(p) or replies(wins(q, n, replies) for q in moves(p))"#
    )
}

/// A win with no limit on its length would overflow a recursion, and loop in a game with cycles.
pub(super) fn settling(has_bust: bool, lang: Lang) -> String {
    let won = if has_bust { "bust(p)" } else { "False" };
    let doc = lang.pick(
        "Whether the player to move wins, for every position that is not a draw.",
        "Выигрывает ли ходящий — для каждой позиции, кроме ничейных.",
    );
    format!(
        r#"def settle(starts):
    """{doc}"""
    options, won, todo = {{}}, {{}}, list(starts)
    while todo:
        p = todo.pop()
        if over(p):
            won[p] = {won}
        elif p not in options:
            options[p] = list(moves(p))
            todo += options[p]
    order, known = sorted(options), -1
    while known < len(won):
        known = len(won)
        for p in order + order[::-1]:
            results = [won.get(q) for q in options[p]]
            if False in results or None not in results:
                won[p] = False in results
    return won"#
    )
}
