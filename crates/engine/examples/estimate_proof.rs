//! Estimates what a proof would cost, by timing a seeded sample of its jobs.
//!
//! ```sh
//! cargo run --release -p bestplay-engine --example estimate_proof -- bulls:5x10 40 30 1
//! ```
//!
//! The arguments are the game, the jobs to sample, the most seconds for one job, and the seed. The
//! figure is rough: a few jobs take most of a proof's time and a small sample may miss them, while
//! a real proof gains from a fuller memo and from each better tree that it finds.

use std::error::Error;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use bestplay_engine::Control;
use bestplay_engine::guessing::{
    Game, Job, Position, Proof, ProofError, SearchError, SearchOptions, Solver,
};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [game, sample, cap, seed] = &arguments[..] else {
        return Err("give GAME JOBS SECONDS SEED, such as bulls:5x10 40 30 1".into());
    };
    let (game, sample) = (game.parse::<Game>()?, sample.parse::<usize>()?.max(1));
    let (cap, seed) = (Duration::try_from_secs_f64(cap.parse()?)?, seed.parse::<u64>()?);

    let control = Control::new();
    let solver = Solver::new(&game, SearchOptions::default(), &control)?;
    let mut proof = Proof::new(&solver, &Position::start(&game, &control)?, None, &control)?;
    let started = Instant::now();
    // The scouts give every other job its limit.
    while let Some(scout) = proof.standing().jobs.into_iter().find(is_scout) {
        proof.record(&solver.work(&scout, &control)?, &control)?;
    }
    let (scouting, standing) = (started.elapsed().as_secs_f64(), proof.standing());
    if let (Some(lower), Some(best)) = (standing.lower, standing.best) {
        println!("{game}: from {lower} to {best} after {scouting:.1} s of scouting.");
    }

    let mut jobs = standing.jobs;
    jobs.sort_by_cached_key(|job| {
        let mut hasher = DefaultHasher::new();
        (seed, job).hash(&mut hasher);
        hasher.finish()
    });
    let sample = &jobs[..sample.min(jobs.len())];
    let (started, mut capped) = (Instant::now(), 0);
    for job in sample {
        capped += usize::from(!finishes(&solver, job, cap)?);
    }
    let mean = started.elapsed().as_secs_f64() / sample.len().max(1) as f64;
    let whole = scouting + mean * jobs.len() as f64;
    let threads = rayon::current_num_threads();
    println!("{} of {} jobs took {mean:.3} s each on {threads} threads.", sample.len(), jobs.len());
    let figure = format!("{whole:.0} s ({:.1} hours)", whole / 3600.0);
    match capped {
        0 => println!("The proof would take about {figure}."),
        _ => println!("The cap stopped {capped} of them, so {figure} is only a lower estimate."),
    }
    Ok(())
}

fn finishes(solver: &Solver, job: &Job, cap: Duration) -> Result<bool, ProofError> {
    let (control, (finished, waiting)) = (&Control::new(), mpsc::channel::<()>());
    thread::scope(|scope| {
        scope.spawn(move || waiting.recv_timeout(cap).inspect_err(|_| control.cancel()));
        let result = solver.work(job, control);
        drop(finished);
        match result {
            Err(ProofError::Search(SearchError::Stopped(_))) => Ok(false),
            result => result.map(|_| true),
        }
    })
}

fn is_scout(job: &Job) -> bool {
    job.to_string().ends_with("scout")
}
