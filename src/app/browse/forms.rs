//! The rotations and reflections of the solution shown, and their numbers among all solutions.

use crate::{
    app::{
        catalogs::{Effort, Scope},
        job::Job,
        services::Services,
    },
    board::Placement,
    messages::tr,
};

#[derive(Default)]
pub struct Forms {
    pub boards: Vec<Placement>,
    /// One for each board, or none while they are not known.
    pub indexes: Vec<Option<u64>>,
    job: Option<Job<Vec<Option<u64>>>>,
}

impl Forms {
    /// While `is_counting`, the numbers wait for that count and start none of their own.
    pub fn update(&mut self, shown: Option<&Placement>, is_counting: bool, services: &Services) {
        let Some(shown) = shown else {
            *self = Self::default();
            return;
        };
        if !self.boards.contains(shown) {
            *self = Self { boards: shown.forms(), ..Self::default() };
        }
        if self.indexes.is_empty() && self.job.is_none() && !is_counting {
            self.rank(Scope::empty(shown.size()), services);
        }
        if let Some(indexes) = Job::finish(&mut self.job) {
            self.indexes = indexes;
        }
    }

    fn rank(&mut self, all: Scope, services: &Services) {
        match services.catalogs.get(&all) {
            Some(counted) if counted.catalog.listed().is_some() => {
                self.indexes = self.boards.iter().map(|form| counted.catalog.rank(form)).collect();
            }
            None if all.effort() > Effort::Moment => {}
            _ => {
                let boards = self.boards.clone();
                self.job = Some(services.spawn(move |catalogs, progress| {
                    let counted = catalogs.count(&all, progress)?;
                    boards
                        .iter()
                        .map(|form| counted.catalog.rank_with_progress(form, progress))
                        .collect()
                }));
            }
        }
    }

    pub fn caption(&self) -> String {
        match self.boards.len() {
            1 => tr!("forms-one"),
            2 => tr!("forms-two"),
            4 => tr!("forms-four"),
            _ => tr!("forms-eight"),
        }
    }
}
