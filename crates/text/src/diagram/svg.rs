//! Writing a placed diagram as SVG. Only presentation attributes are used, so a page's content
//! policy allows the drawing and its style sheet can override it.

use std::fmt::{self, Display, Formatter};

use super::layout::{self, Course, Frame, MARGIN, MAX_TEXT, text_width};
use super::{Diagram, Entry, Mark};
use crate::escape::{html, shorten};

/// A blue with a contrast of over 3 to 1 on both white and near-black.
const ACCENT: &str = "#2f7fd6";
const GREY: &str = "#8b929c";
const ARROW: i32 = 11;
const LEGEND_ROW: i32 = 22;
const LEGEND_SAMPLE: i32 = 44;

pub struct Picture<'a> {
    diagram: &'a Diagram,
    frames: Vec<Frame>,
    standalone: bool,
}

impl<'a> Picture<'a> {
    pub fn new(diagram: &'a Diagram, standalone: bool) -> Self {
        Self { diagram, frames: layout::frames(diagram), standalone }
    }

    /// Every branch with the node that it leads to, the strongest marks last so that they are on top.
    fn branches(&self) -> Vec<(usize, Course)> {
        let entries = &self.diagram.entries;
        let mut branches = Vec::new();
        for (entry, &frame) in entries.iter().zip(&self.frames) {
            let course = |&child: &usize| (child, Course::between(frame, self.frames[child]));
            branches.extend(entry.children.iter().map(course));
        }
        branches.sort_by_key(|&(child, _)| entries[child].mark);
        branches
    }
}

impl Display for Picture<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Diagram { title, entries, legend } = self.diagram;
        let branches = self.branches();
        let is_used = |mark| branches.iter().any(|&(child, _)| entries[child].mark == mark);
        let legend: Vec<_> = legend.iter().filter(|(mark, _)| is_used(*mark)).collect();

        let label_right = |(child, course): &(usize, Course)| {
            course.label_at().0 + text_width(&entries[*child].branch)
        };
        let legend_x = MARGIN + LEGEND_SAMPLE + 10;
        let rights = (self.frames.iter().map(|frame| frame.right()))
            .chain(branches.iter().map(label_right))
            .chain(legend.iter().map(|(_, meaning)| legend_x + text_width(meaning) * 7 / 8));
        let width = rights.max().unwrap_or(0) + MARGIN;
        let bottom = self.frames.iter().map(|frame| frame.bottom()).max().unwrap_or(0) + MARGIN;
        let height = bottom + LEGEND_ROW * legend.len() as i32 + MARGIN / 2;

        let colour = if self.standalone { r##" color="#1c2128""## } else { "" };
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" class="diagram" role="img" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="system-ui, sans-serif" font-size="14" fill="currentColor"{colour}>"#
        )?;
        writeln!(f, "<title>{}</title>", html(title))?;
        if self.standalone {
            writeln!(f, r#"<rect width="{width}" height="{height}" fill="white"/>"#)?;
        }
        let mut parents = vec![Diagram::ROOT; entries.len()];
        for (parent, entry) in entries.iter().enumerate() {
            entry.children.iter().for_each(|&child| parents[child] = parent);
        }
        for (child, course) in &branches {
            let Entry { mark, branch, .. } = &entries[*child];
            let (class, stroke) = look(*mark);
            write!(f, r#"<g class="branch {class}" data-branch="{child}" {stroke}"#)?;
            if !self.standalone {
                write!(f, r#" data-parent="{}""#, parents[*child])?;
            }
            write!(f, ">")?;
            line(f, course, *mark)?;
            text(f, r#"class="label" font-size="13""#, course.label_at(), branch)?;
            writeln!(f, "</g>")?;
        }
        for (number, (entry, &frame)) in entries.iter().zip(&self.frames).enumerate() {
            node(f, number, entry, frame)?;
        }
        for (row, (mark, meaning)) in (0..).zip(legend) {
            let y = bottom + LEGEND_ROW * row + LEGEND_ROW / 2;
            let tip = (MARGIN + LEGEND_SAMPLE, y);
            write!(f, r#"<g class="legend" {}>"#, look(*mark).1)?;
            line(f, &Course::Across { from: (MARGIN, y), level_x: MARGIN, tip }, *mark)?;
            text(f, r#"font-size="12" font-weight="normal""#, (legend_x, y + 4), meaning)?;
            writeln!(f, "</g>")?;
        }
        writeln!(f, "</svg>")
    }
}

/// The class of a mark, and the attributes that draw it.
fn look(mark: Mark) -> (&'static str, String) {
    let (class, colour, width, more) = match mark {
        Mark::Plain => ("plain", GREY, 1, ""),
        Mark::Tied => ("tied", ACCENT, 2, r#" stroke-dasharray="5 4""#),
        Mark::Chosen => ("chosen", ACCENT, 2, ""),
        Mark::Played => ("played", ACCENT, 5, r#" font-weight="bold""#),
    };
    (class, format!(r#"stroke="{colour}" stroke-width="{width}"{more}"#))
}

fn line(f: &mut Formatter, course: &Course, mark: Mark) -> fmt::Result {
    let has_arrow = mark >= Mark::Chosen;
    // A heavy line stops inside its arrowhead, or it would blunt the point.
    let short = if has_arrow { 6 } else { 0 };
    let half = if mark == Mark::Played { 7 } else { 5 };
    let (path, arrow) = match *course {
        Course::Across { from: (x, y), level_x, tip: (tip_x, tip_y) } => {
            let bend = x.midpoint(level_x);
            (
                format!("M{x} {y}C{bend} {y} {bend} {tip_y} {level_x} {tip_y}H{}", tip_x - short),
                format!("M{tip_x} {tip_y}l-{ARROW} -{half}v{}z", 2 * half),
            )
        }
        Course::Down { x, from_y, tip_y } => (
            format!("M{x} {from_y}V{}", tip_y - short),
            format!("M{x} {tip_y}l-{half} -{ARROW}h{}z", 2 * half),
        ),
    };
    write!(f, r#"<path d="{path}" fill="none"/>"#)?;
    if has_arrow {
        write!(f, r#"<path class="arrow" d="{arrow}" fill="{ACCENT}" stroke="none"/>"#)?;
    }
    Ok(())
}

fn node(f: &mut Formatter, number: usize, entry: &Entry, frame: Frame) -> fmt::Result {
    let Frame { x, y, width, height } = frame;
    let (class, radius, outline) =
        if entry.children.is_empty() { (" leaf", 3, "none") } else { ("", 12, GREY) };
    write!(
        f,
        r#"<g class="node{class}" data-node="{number}" text-anchor="middle"><rect x="{x}" y="{}" width="{width}" height="{height}" rx="{radius}" fill="{GREY}" fill-opacity="0.14" stroke="{outline}"/>"#,
        frame.top()
    )?;
    let middle = x + width / 2;
    let baseline = if entry.node.note.is_empty() { y + 5 } else { y - 3 };
    text(f, r#"class="label""#, (middle, baseline), &entry.node.label)?;
    text(f, r#"class="note" font-size="12" opacity="0.8""#, (middle, y + 14), &entry.node.note)?;
    writeln!(f, "</g>")
}

fn text(f: &mut Formatter, attributes: &str, (x, y): (i32, i32), whole: &str) -> fmt::Result {
    if whole.is_empty() {
        return Ok(());
    }
    let shown = html(&shorten(whole, MAX_TEXT));
    write!(f, r#"<text {attributes} x="{x}" y="{y}" stroke="none">{shown}"#)?;
    if whole.chars().count() > MAX_TEXT {
        write!(f, "<title>{}</title>", html(whole))?;
    }
    write!(f, "</text>")
}
