use bestplay_text::diagram::{Diagram, MAX_NODES, Mark, Node, TooManyNodes};
use proptest::prelude::*;
use roxmltree::Document;

fn number(element: roxmltree::Node, name: &str) -> i32 {
    element.attribute(name).unwrap().parse().unwrap()
}

fn chain(links: usize) -> Result<Diagram, TooManyNodes> {
    let mut diagram = Diagram::new("chain", Node::new("A"));
    let mut last = Diagram::ROOT;
    for _ in 0..links {
        diagram.branch(last, "take", Mark::Chosen, Node::new("end"))?;
        last = diagram.branch(last, "pass", Mark::Plain, Node::new("A"))?;
    }
    Ok(diagram)
}

#[test]
fn a_chain_does_not_widen_as_it_grows() {
    let width = |links| {
        number(Document::parse(&chain(links).unwrap().svg()).unwrap().root_element(), "width")
    };
    assert_eq!(width(4), width(MAX_NODES / 2 - 1));
    assert_eq!(chain(MAX_NODES / 2).unwrap_err(), TooManyNodes);
}

#[test]
fn labels_stay_text() {
    let label = "</text><script>\"&'";
    let mut diagram = Diagram::new(label, Node::new(label).with_note(label));
    diagram.branch(Diagram::ROOT, label, Mark::Played, Node::new("\u{1}".repeat(99))).unwrap();
    diagram.explain(Mark::Played, label);
    diagram.explain(Mark::Tied, label);
    let svg = diagram.inline_svg();
    let document = Document::parse(&svg).unwrap();
    let shown = document.descendants().filter(|node| node.is_text() && node.text() == Some(label));
    assert_eq!(shown.count(), 5, "the title, label, note, branch, and the one legend in use");
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn nodes_are_inside_the_picture_and_apart(
        nodes in prop::collection::vec((0..4usize, "[a-z]{0,20}", "[a-z]{0,2}"), 0..16),
    ) {
        let mut diagram = Diagram::new("", Node::new("root"));
        for (last, (back, label, note)) in nodes.into_iter().enumerate() {
            let node = Node::new(&label).with_note(note);
            diagram.branch(last.saturating_sub(back), label, Mark::Plain, node).unwrap();
        }
        let svg = diagram.inline_svg();
        let document = Document::parse(&svg).unwrap();
        let [width, height] = ["width", "height"].map(|name| number(document.root_element(), name));
        let rects = document.descendants().filter(|node| node.has_tag_name("rect"));
        let boxes: Vec<_> =
            rects.map(|rect| ["x", "y", "width", "height"].map(|name| number(rect, name))).collect();
        for (index, &[x, y, w, h]) in boxes.iter().enumerate() {
            prop_assert!(x >= 0 && y >= 0 && x + w <= width && y + h <= height);
            for &[x2, y2, w2, h2] in &boxes[..index] {
                prop_assert!(x + w < x2 || x2 + w2 < x || y + h < y2 || y2 + h2 < y);
            }
        }
    }
}
