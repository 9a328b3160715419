//! Drawing a canvas with plotters' two backends.

use bestplay_text::escape;
use plotters::prelude::{BitMapBackend, Color, DrawingBackend, SVGBackend};
use plotters::style::text_anchor::{HPos, Pos, VPos};
use plotters::style::{FontDesc, FontStyle, FontTransform};

use super::canvas::{Align, Canvas, Lettering, Mark, Point, WIDTH};
use super::font;
use super::palette::Colour;

/// plotters draws on whole pixels, so it is given two for each of the canvas's.
const SCALE: f64 = 2.0;

const IN_MEMORY: &str = "drawing into memory cannot fail";

pub fn svg(canvas: &Canvas) -> String {
    let (width, height) = size(canvas);
    let mut drawing = String::new();
    let mut backend = SVGBackend::with_string(&mut drawing, (width, height));
    for mark in &canvas.marks {
        match mark {
            Mark::Text(at, text, lettering) => svg_text(&mut backend, *at, text, *lettering),
            shape => fill(&mut backend, shape),
        }
    }
    drop(backend);
    // plotters' opening tag has no title, and would show the picture at double size.
    let (_, marks) = drawing.split_once('>').expect("the drawing opens with a tag");
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{WIDTH}\" height=\"{}\" \
         viewBox=\"0 0 {width} {height}\">\n<title>{}</title>\n\
         <rect width=\"100%\" height=\"100%\" fill=\"#FFFFFF\"/>{marks}",
        f64::from(height) / SCALE,
        escape::html(&canvas.title),
    )
}

pub fn png(canvas: &Canvas) -> Vec<u8> {
    let (width, height) = size(canvas);
    let mut pixels = vec![u8::MAX; 3 * width as usize * height as usize];
    let mut backend = BitMapBackend::with_buffer(&mut pixels, (width, height));
    for mark in &canvas.marks {
        match mark {
            Mark::Text(at, text, lettering) => bitmap_text(&mut backend, *at, text, *lettering),
            Mark::Polygon(corners, colour) => {
                fill(&mut backend, mark);
                smooth_edges(&mut backend, corners, *colour);
            }
            shape => fill(&mut backend, shape),
        }
    }
    drop(backend);
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_filter(png::Filter::Up);
    encoder.write_header().and_then(|mut image| image.write_image_data(&pixels)).expect(IN_MEMORY);
    file
}

fn size(canvas: &Canvas) -> (u32, u32) {
    ((WIDTH * SCALE) as u32, (canvas.height.ceil() * SCALE) as u32)
}

fn pixel((x, y): Point) -> (i32, i32) {
    ((x * SCALE).round() as i32, (y * SCALE).round() as i32)
}

fn fill(backend: &mut impl DrawingBackend, shape: &Mark) {
    let drawn = match shape {
        Mark::Rectangle(area, colour) => {
            let corners = [(area.left, area.top), (area.right, area.bottom)].map(pixel);
            backend.draw_rect(corners[0], corners[1], colour, true)
        }
        Mark::Polygon(corners, colour) => {
            backend.fill_polygon(corners.iter().copied().map(pixel), colour)
        }
        Mark::Disc(centre, radius, colour) => {
            backend.draw_circle(pixel(*centre), (radius * SCALE).round() as u32, colour, true)
        }
        Mark::Text(..) => Ok(()),
    };
    drawn.expect(IN_MEMORY);
}

/// plotters anti-aliases thin lines but not polygons.
fn smooth_edges(backend: &mut BitMapBackend, corners: &[Point], colour: Colour) {
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        backend.draw_line(pixel(from), pixel(to), &colour).expect(IN_MEMORY);
    }
}

fn svg_text(backend: &mut SVGBackend, at: Point, text: &str, lettering: Lettering) {
    /// plotters divides a font's size by this.
    const SIZE_PER_EM: f64 = 1.24;
    let (anchor, turn) = match lettering.align {
        Align::Left => (HPos::Left, FontTransform::None),
        Align::Centre => (HPos::Center, FontTransform::None),
        Align::Right => (HPos::Right, FontTransform::None),
        Align::Upward => (HPos::Center, FontTransform::Rotate270),
    };
    let weight = if lettering.bold { FontStyle::Bold } else { FontStyle::Normal };
    let font = FontDesc::new(font::FAMILY.into(), lettering.size * SCALE * SIZE_PER_EM, weight);
    let style = font.transform(turn).color(&lettering.colour).pos(Pos::new(anchor, VPos::Center));
    backend.draw_text(text, &style, pixel(at)).expect(IN_MEMORY);
}

/// plotters' own bitmap text drops each letter's side bearing, which spaces words unevenly.
fn bitmap_text(backend: &mut BitMapBackend, at: Point, text: &str, lettering: Lettering) {
    let line = font::Line::set(text, lettering.size * SCALE, lettering.bold);
    let ((x, y), width) = (pixel(at), line.width as i32);
    line.pixels(|along, down, coverage| {
        let place = match lettering.align {
            Align::Left => (x + along, y + down),
            Align::Centre => (x + along - width / 2, y + down),
            Align::Right => (x + along - width, y + down),
            Align::Upward => (x + down, y - along + width / 2),
        };
        let ink = lettering.colour.mix(coverage.into()).to_backend_color();
        backend.draw_pixel(place, ink).expect(IN_MEMORY);
    });
}
