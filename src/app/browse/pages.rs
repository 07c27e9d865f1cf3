//! A catalog that answers at once: what is not at hand is fetched for a later frame.

use crate::{
    app::{catalogs::Counted, job::Job},
    board::Placement,
};
use std::{collections::HashMap, sync::Arc};

const PAGE: u64 = 256;
const PAGES_KEPT: usize = 64;

pub struct Pages {
    pub counted: Arc<Counted>,
    ctx: egui::Context,
    pages: HashMap<u64, Page>,
}

struct Page {
    solutions: Vec<Placement>,
    job: Option<Job<Vec<Placement>>>,
    /// Whether it was asked for since the last update.
    wanted: bool,
}

impl Pages {
    pub fn new(ctx: &egui::Context, counted: Arc<Counted>) -> Self {
        Self { counted, ctx: ctx.clone(), pages: HashMap::new() }
    }

    pub fn len(&self) -> u64 {
        self.counted.catalog.len()
    }

    /// The solution at `index`, if it is at hand.
    pub fn get(&mut self, index: u64) -> Option<Placement> {
        if let Some(solutions) = self.counted.catalog.listed() {
            return solutions.get(index as usize).cloned();
        }
        let start = index - index % PAGE;
        let page = self.pages.entry(start).or_insert_with(|| {
            let counted = self.counted.clone();
            let job = Job::spawn(&self.ctx, move |progress| {
                counted.catalog.page(start, PAGE as usize, progress)
            });
            Page { solutions: Vec::new(), job: Some(job), wanted: true }
        });
        page.wanted = true;
        page.solutions.get((index - start) as usize).cloned()
    }

    /// Fetches the pages on both sides of `index`, so that stepping does not stall at an edge.
    pub fn look_around(&mut self, index: u64) {
        let len = self.len();
        for neighbour in [index + PAGE / 2, index + len - (PAGE / 2) % len] {
            self.get(neighbour % len);
        }
    }

    /// Once a frame: takes in finished pages and gives up those that were scrolled past.
    pub fn update(&mut self) {
        let is_full = self.pages.len() > PAGES_KEPT;
        self.pages.retain(|_, page| {
            if let Some(solutions) = Job::finish(&mut page.job) {
                page.solutions = solutions;
            }
            std::mem::take(&mut page.wanted) || (page.job.is_none() && !is_full)
        });
    }
}
