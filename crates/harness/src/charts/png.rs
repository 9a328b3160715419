//! A canvas as PNG, drawn with plotters.

use plotters::prelude::{BitMapBackend, Color, DrawingBackend, RGBColor};

use super::canvas::{Align, Canvas, Lettering, Mark, Point, SCALE, pixel};
use super::font;
use super::palette::Colour;

const IN_MEMORY: &str = "drawing into memory cannot fail";

pub fn draw(canvas: &Canvas) -> Vec<u8> {
    let (width, height) = canvas.size();
    let mut pixels = vec![u8::MAX; 3 * width as usize * height as usize];
    let mut backend = BitMapBackend::with_buffer(&mut pixels, (width, height));
    for mark in &canvas.marks {
        paint(&mut backend, mark);
    }
    drop(backend);
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_filter(png::Filter::Up);
    encoder.write_header().and_then(|mut image| image.write_image_data(&pixels)).expect(IN_MEMORY);
    file
}

fn paint(backend: &mut BitMapBackend, mark: &Mark) {
    let drawn = match mark {
        Mark::Rectangle(area, colour) => {
            let corners = [(area.left, area.top), (area.right, area.bottom)].map(pixel);
            backend.draw_rect(corners[0], corners[1], &rgb(*colour), true)
        }
        Mark::Polygon(corners, colour) => {
            let (corners, colour) = (corners.iter().copied().map(pixel), rgb(*colour));
            // plotters anti-aliases thin lines but not polygons, so the edges are drawn too.
            let mut edges = corners.clone().zip(corners.clone().cycle().skip(1));
            (backend.fill_polygon(corners, &colour)).and_then(|()| {
                edges.try_for_each(|(from, to)| backend.draw_line(from, to, &colour))
            })
        }
        Mark::Disc(centre, radius, colour) => backend.draw_circle(
            pixel(*centre),
            (radius * SCALE).round() as u32,
            &rgb(*colour),
            true,
        ),
        Mark::Text(at, words, lettering) => return text(backend, *at, words, *lettering),
    };
    drawn.expect(IN_MEMORY);
}

fn rgb(Colour(red, green, blue): Colour) -> RGBColor {
    RGBColor(red, green, blue)
}

/// plotters' own bitmap text drops each letter's side bearing, which spaces words unevenly.
fn text(backend: &mut BitMapBackend, at: Point, text: &str, lettering: Lettering) {
    let line = font::Line::set(text, lettering.size * SCALE, lettering.bold);
    let ((x, y), width) = (pixel(at), line.width as i32);
    line.pixels(|along, down, coverage| {
        let place = match lettering.align {
            Align::Left => (x + along, y + down),
            Align::Centre => (x + along - width / 2, y + down),
            Align::Right => (x + along - width, y + down),
            Align::Upward => (x + down, y - along + width / 2),
        };
        let ink = rgb(lettering.colour).mix(coverage.into()).to_backend_color();
        backend.draw_pixel(place, ink).expect(IN_MEMORY);
    });
}
