//! A canvas as SVG: one element for each mark.

use bestplay_text::escape;

use super::canvas::{Align, Canvas, Lettering, Mark, Point, SCALE, WIDTH, pixel};
use super::font::FAMILY;
use super::palette::Colour;

pub fn draw(canvas: &Canvas) -> String {
    let (width, height) = canvas.size();
    let marks: String = canvas.marks.iter().map(|mark| element(mark) + "\n").collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{WIDTH}\" height=\"{}\" \
         viewBox=\"0 0 {width} {height}\">\n<title>{}</title>\n\
         <rect width=\"100%\" height=\"100%\" fill=\"#FFFFFF\"/>\n{marks}</svg>\n",
        f64::from(height) / SCALE,
        escape::html(&canvas.title),
    )
}

fn element(mark: &Mark) -> String {
    match mark {
        Mark::Rectangle(area, colour) => {
            let [(x, y), (right, bottom)] =
                [(area.left, area.top), (area.right, area.bottom)].map(pixel);
            let (width, height, fill) = (right - x, bottom - y, fill(*colour));
            format!(
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {fill} stroke="none"/>"#
            )
        }
        Mark::Polygon(corners, colour) => {
            let corners = corners.iter().copied().map(pixel);
            let points: String = corners.map(|(x, y)| format!("{x},{y} ")).collect();
            format!(r#"<polygon {} points="{points}"/>"#, fill(*colour))
        }
        Mark::Disc(centre, radius, colour) => {
            let ((x, y), radius, fill) = (pixel(*centre), (radius * SCALE).round(), fill(*colour));
            format!(
                r#"<circle cx="{x}" cy="{y}" r="{radius}" {fill} stroke="none" stroke-width="1"/>"#
            )
        }
        Mark::Text(at, words, lettering) => text(*at, words, *lettering),
    }
}

fn text(at: Point, words: &str, lettering: Lettering) -> String {
    let ((x, y), size, fill) = (pixel(at), lettering.size * SCALE, fill(lettering.colour));
    let (anchor, turn) = match lettering.align {
        Align::Left => ("start", String::new()),
        Align::Centre => ("middle", String::new()),
        Align::Right => ("end", String::new()),
        Align::Upward => ("middle", format!(r#" transform="rotate(270, {x}, {y})""#)),
    };
    let weight = if lettering.bold { r#" font-weight="bold""# } else { "" };
    format!(
        "<text x=\"{x}\" y=\"{y}\" dy=\"0.5ex\" text-anchor=\"{anchor}\" font-family=\"{FAMILY}\" \
         font-size=\"{size}\" {fill}{weight}{turn}>\n{}\n</text>",
        escape::html(words)
    )
}

fn fill(Colour(red, green, blue): Colour) -> String {
    format!(r##"opacity="1" fill="#{red:02X}{green:02X}{blue:02X}""##)
}
