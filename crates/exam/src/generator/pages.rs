//! The printable test, its answers and its key, each a single HTML file that needs nothing else.

use bestplay_engine::Control;
use bestplay_text::{Lang, escape};

use super::{ClassTest, Variant};
use crate::Error;
use crate::wording::join;

const STYLE: &str = include_str!("print.css");
const TITLE: &str = "Игры с кучами камней";

impl ClassTest {
    /// Whether a file that begins like this is a test, a key or a task file that we wrote.
    pub fn wrote(opening: &str) -> bool {
        let is_page = opening.starts_with("<!doctype html>\n<html lang=\"ru\">");
        (is_page && opening.contains(&format!("<title>{TITLE}")))
            || opening.starts_with(Variant::FILE_HEADER)
    }

    /// The variants for the class, one a page. They show neither the answers nor the seed.
    pub fn html(&self) -> String {
        document(TITLE, &String::from_iter(self.variants.iter().map(|it| sheet(it, self.set))))
    }

    /// The table of all answers alone, to mark the sheets by.
    pub fn answers_html(&self) -> String {
        document(&format!("{TITLE}: ответы"), &self.answers(false))
    }

    /// The key for the teacher: the table of all answers, then a proof of each.
    pub fn key_html(&self, control: &Control) -> Result<String, Error> {
        let mut body = self.answers(true);
        for variant in &self.variants {
            body += &proofs(variant, self.set, control)?;
        }
        Ok(document(&format!("{TITLE}: ключ"), &body))
    }

    /// In the key, each variant's number is a link to its proofs.
    fn answers(&self, is_linked: bool) -> String {
        let rows: String = self.variants.iter().map(|it| row(it, is_linked)).collect();
        let questions = self.variants.iter().take(1).flat_map(|variant| &variant.questions);
        let columns: String = questions.map(|it| format!("<th>Задание {}</th>", it.id)).collect();
        format!(
            "<section>\n<header><h1>Ответы</h1>\
             <p>{TITLE} · комплект {} · seed {}</p></header>\n\
             <table>\n<thead><tr><th>Вариант</th>{columns}<th>Игра</th></tr></thead>\n\
             <tbody>\n{rows}</tbody>\n</table>\n</section>\n",
            self.set, self.seed
        )
    }
}

fn document(title: &str, body: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"ru\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n{body}</body>\n</html>\n"
    )
}

fn paragraphs(variant: &Variant) -> String {
    variant.rules.iter().map(|rule| format!("<p>{}</p>\n", escape::html(rule))).collect()
}

fn sheet(variant: &Variant, set: u32) -> String {
    let mut html = format!(
        "<section>\n<header><h1>Вариант {}</h1><p>{TITLE} · комплект {set}</p></header>\n\
         <p class=\"blanks\">Фамилия, имя <span class=\"wide\"></span> Класс <span></span></p>\n{}",
        variant.number,
        paragraphs(variant)
    );
    for question in &variant.questions {
        html += &format!(
            "<h2>Задание {}</h2>\n<p>{}</p>\n<p class=\"blanks\">Ответ: <span></span></p>\n",
            question.id,
            escape::html(&question.text)
        );
    }
    html + "</section>\n"
}

fn row(variant: &Variant, is_linked: bool) -> String {
    let mut number = variant.number.to_string();
    if is_linked {
        number = format!("<a href=\"#variant-{number}\">{number}</a>");
    }
    let answers = variant.answers.iter().map(|it| format!("<td>{}</td>", join(&it.values, ", ")));
    format!(
        "<tr><th>{number}</th>{}<td>{}</td></tr>\n",
        answers.collect::<String>(),
        variant.kind.label(Lang::Ru)
    )
}

fn proofs(variant: &Variant, set: u32, control: &Control) -> Result<String, Error> {
    let mut html = format!(
        "<section id=\"variant-{0}\" class=\"proofs\">\n\
         <header><h1>Вариант {0}</h1><p>Разбор · комплект {set}</p></header>\n{1}",
        variant.number,
        paragraphs(variant)
    );
    for (index, (question, answer)) in variant.questions.iter().zip(&variant.answers).enumerate() {
        html += &format!(
            "<article>\n<h2>Задание {}. Ответ: {}</h2>\n<p>{}</p>\n\
             <p>Все подходящие значения S: {}.</p>\n",
            question.id,
            join(&answer.values, ", "),
            escape::html(&question.text),
            answer.solutions_text(Lang::Ru).replace("..", "–")
        );
        for proof in variant.proofs(index, Lang::Ru, control)? {
            html += &format!("<pre>{}</pre>\n", escape::html(&proof.text()));
        }
        html += "</article>\n";
    }
    Ok(html + "</section>\n")
}
