//! Queens sliding along their rows from one solution to the next.

use crate::board::Placement;

#[derive(Default)]
pub struct Glide {
    to: Option<Placement>,
    from: Vec<f32>,
    started: f64,
}

impl Glide {
    /// Each row's column on the way to `solution`, or `None` once the queens have arrived.
    pub fn columns(&mut self, solution: &Placement, now: f64, seconds: f64) -> Option<Vec<f32>> {
        if self.to.as_ref() != Some(solution) {
            let before = self.to.as_ref().filter(|before| before.size() == solution.size());
            let settled =
                before.map(|before| before.columns().map(|column| column as f32).collect());
            self.from =
                settled.map_or(Vec::new(), |settled| self.at(now, seconds).unwrap_or(settled));
            (self.to, self.started) = (Some(solution.clone()), now);
        }
        self.at(now, seconds)
    }

    fn at(&self, now: f64, seconds: f64) -> Option<Vec<f32>> {
        let elapsed = now - self.started;
        let share = (elapsed < seconds && !self.from.is_empty()).then(|| elapsed / seconds)?;
        let eased = egui::emath::easing::cubic_out(share as f32);
        let pairs = self.from.iter().zip(self.to.as_ref()?.columns());
        Some(pairs.map(|(&from, to)| egui::lerp(from..=to as f32, eased)).collect())
    }
}
