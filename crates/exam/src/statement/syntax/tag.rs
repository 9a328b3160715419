//! What a phrase can note, and where. The grammar is checked against both when it is loaded, so a
//! misspelt or misplaced tag fails every test instead of being skipped.

use serde::Deserialize;
use serde::de::IntoDeserializer;
use serde::de::value::Error;

/// Written in the phrase files in snake case, as in `{at_least …}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[rustfmt::skip]
pub(in crate::statement) enum Tag {
    Above, After, Again, All, Announced, Any, Ask, AtAnyRate, AtLeast, AtMost, Back, Ban,
    BanConfirmed, Bare, Below, BindingOnly, Blunder, Chance, Chosen, Claim, Compulsory, Conditions,
    Continued, Could, Count, Credit, Defines, Descending, Did, Difference, Division, Divisor, Does,
    Down, Each, Earlier, Echo, End, Every, Exactly, Example, Exclusive, FirstMove, Follows, Forbid,
    Formula, From, FromZero, FullName, Game, Guarded, Halves, Heap, Heaps, High, HowMany, If,
    IfMistaken, InOrder, Inclusive, Index, Key, Label, Larger, Largest, Last, LastStone, Leave, Let, Line,
    Loosely, Low, Lucky, Managed, Max, Min, Move, Mover, Moves, Multiple, Never, NoPass, Not, NotMultiple,
    NotShown, NotTo, Nth, Number, Numbered, OfBan, OfMarked, OfPetya, OfVanya, Once, OnceConfirmed,
    OnceOf, Opens, Opponent, Opposite, Order, Other, Otherwise, Own, Owner, Part, Pass, Petya,
    Players, Plural, Position, Possible, Premise, Product, Promised, Pronoun, Range, RangeOfSum,
    Reaches, Refers, Refine, Remaining, Restrict, Result, ResultNot, Rival, Round, Same, SameAgain,
    Several, Share, Shown, Smaller, Smallest, Some, Span, Spelled, Square, Squared, Start, Stones,
    Strategy, Stuck, Sum, Sure, Then, TieBan, Ties, Times, Titled, To, Top, Total, Touches,
    TwoDigit, Unannounced, UncheckedExample, Unknown, Unless, Unsigned, Until, Untouched, Up, Vanya,
    Verdict, Whatever, Who, Whole, Within, Worded,
}

use Tag::*;

/// The tags of whole clauses.
#[rustfmt::skip]
pub(super) const CLAUSES: &[Tag] = &[
    Game, Players, Opens, Follows, Heaps, Start, Range, RangeOfSum, FromZero, Let, Credit, Example,
    UncheckedExample, Moves, Round, Restrict, Forbid, Result, ResultNot, Ban, BanConfirmed, Once,
    OnceOf, OnceConfirmed, NoPass, Ties, TieBan, Untouched, LastStone, End, Verdict, Opposite, Stuck,
    Number, Refers, BindingOnly, Premise, Ask, Refine, Key,
];

const NAMES: &[Tag] = &[FullName, Petya, OfPetya, Vanya, OfVanya];
const BOUNDS: &[Tag] = &[AtLeast, Above, AtMost, Below];
const PROPERTIES: &[Tag] = &[Multiple, NotMultiple];
const MEASURES: &[Tag] = &[Total, Plural, Product, Some, Each, Largest, Smallest];
const PLACES: &[Tag] = &[Any, Nth, Smaller, Larger, All, Same, Several];
#[rustfmt::skip]
const OPERANDS: &[Tag] =
    &[Stones, Times, Share, Leave, Span, Divisor, Other, SameAgain, Square, Squared, Pass];
const LIST: &[Tag] = &[Move, Label, Round, Echo, Compulsory];
const MOVE_NAMES: &[Tag] = &[Move, Label, Index, Last, Division];
const TIMING: &[Tag] = &[Nth, Within, AtMost, Earlier, Loosely];
const MANNERS: &[Tag] = &[Sure, Lucky, After, Never];
const BINDINGS: &[Tag] = &[Let, Start, Range, RangeOfSum];
const CLAIMS: &[Tag] = &[Claim, Blunder, Conditions];
const SELECTORS: &[Tag] =
    &[Min, Max, HowMany, Order, Descending, Count, Sum, Product, Difference, FirstMove];
const WANTED: &[Tag] = &[Unknown, Stones, Total, Heap, TwoDigit, Multiple, NotMultiple];

impl Tag {
    pub(super) fn named(name: &str) -> Option<Self> {
        Self::deserialize(IntoDeserializer::<Error>::into_deserializer(name)).ok()
    }

    /// The tags that `meaning` reads inside this one. Any may hold a spelled number.
    pub(super) fn reads(self) -> &'static [&'static [Tag]] {
        match self {
            Players => &[NAMES, &[Numbered, InOrder]],
            Opens | Follows | Who | Owner | Mover | Rival => &[NAMES],
            Start => &[&[Heap]],
            Heap => &[&[Formula, Low, High]],
            Range => &[&[Low, High, Unsigned, Worded]],
            RangeOfSum => &[&[Low, High]],
            Low | High => &[&[Inclusive]],
            Worded => &[BOUNDS, PROPERTIES],

            Moves => &[LIST, &[Guarded, Otherwise, Promised]],
            Guarded => &[LIST, &[If, Unless]],
            Otherwise => &[LIST, &[Remaining]],
            Move => &[PLACES, OPERANDS, &[Up, Down, Again, Label, Whole, Then]],
            Then => &[PLACES, OPERANDS, &[Up, Down, Label, Whole]],
            Up => &[&[Times]],
            Span => &[&[Own, Part, Top, AtAnyRate]],
            Round => &[&[Up, Down, Halves]],
            Halves => &[&[Up, Down]],
            Restrict | Forbid => &[MOVE_NAMES, &[If]],
            OnceOf | TieBan => &[MOVE_NAMES],
            Index => &[&[OfMarked]],
            Once | Echo | NotShown => &[&[Move]],
            Ties => &[&[Move, Every]],
            Untouched => &[PLACES],
            Result | ResultNot => &[BOUNDS, PROPERTIES],
            Ban | BanConfirmed => &[&[Own, Opponent]],

            End => &[BOUNDS, PROPERTIES, MEASURES, &[Exactly, Reaches, Bare, Until]],
            If => &[BOUNDS, PROPERTIES, MEASURES, &[Exactly, Reaches, Bare, Possible]],
            Verdict => &[&[Mover, Opponent, Last, End, If]],
            Opposite => &[&[Mover, Opponent, Last, End, If, Remaining]],

            Example => &[&[Announced, From, Same, To, NotTo, Shown, NotShown, Touches]],
            UncheckedExample => &[&[From, Continued, OfBan]],
            From | Same | NotTo => &[&[Position]],
            To => &[&[Position, Count, From, Exclusive]],
            Shown => &[LIST, &[From, Exclusive]],

            Order => &[&[Descending]],
            Number => &[&[Titled]],
            BindingOnly => &[BINDINGS],
            Premise => &[BINDINGS, CLAIMS, &[Defines, Unannounced]],
            Ask => &[BINDINGS, CLAIMS, SELECTORS, WANTED, &[Back]],
            Refine => &[SELECTORS, WANTED],
            Claim => &[
                TIMING,
                MANNERS,
                &[Who, Owner, Mover, Not, Could, Does, Did, Strategy, Chance, Chosen],
            ],
            Strategy => &[TIMING, MANNERS],
            Did => &[TIMING, &[Managed]],
            Sure => &[&[Whatever]],
            Whatever => &[&[Rival, Mover, Pronoun]],
            Lucky => &[&[Rival, Mover, IfMistaken]],
            After | Never => &[&[Rival, Mover]],
            Blunder => &[&[Who]],
            Key => &[&[Label, Line]],
            _ => &[],
        }
    }
}
