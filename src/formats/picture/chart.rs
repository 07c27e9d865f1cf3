//! Line charts: the course of h, and algorithms compared.

use super::{
    diagram::Point,
    figure::{Align, Figure, Ink},
};
use crate::{solver::engine::Measurement, words::grouped};

/// The shapes of the series, so that they can be told apart in print.
const SYMBOLS: [(usize, f32); 5] = [(0, 0.0), (4, 0.125), (3, 0.0), (4, 0.0), (3, 0.5)];
const LEGEND_WIDTH: f32 = 150.0;

pub struct Chart {
    pub series: Vec<(String, Vec<[f64; 2]>)>,
    /// Those of the horizontal and the vertical axis.
    pub titles: [String; 2],
    pub is_logarithmic: bool,
    /// The least and greatest value of each axis.
    pub ranges: [[f64; 2]; 2],
}

impl Chart {
    /// h at each step up to `step`, on axes that hold the whole run.
    pub fn of_costs(costs: &[(u64, u64)], step: u64, titles: [String; 2]) -> Self {
        let points = costs
            .iter()
            .take_while(|point| point.0 <= step)
            .map(|&(step, h)| [step as f64, h as f64]);
        let [last, highest] =
            [costs.last().map(|point| point.0), costs.iter().map(|point| point.1).max()];
        let ranges = [last, highest].map(|most| [0.0, most.unwrap_or(0).max(1) as f64]);
        Self {
            series: vec![(String::new(), points.collect())],
            titles,
            is_logarithmic: false,
            ranges,
        }
    }

    /// The queens placed or moves made at each size, with a series for each algorithm.
    pub fn of_measurements(
        rows: &[Measurement],
        name: impl Fn(&str) -> String,
        titles: [String; 2],
    ) -> Self {
        let point = |row: &Measurement| [row.size as f64, (row.placed + row.moves).max(1.0)];
        let first_size = rows.iter().take_while(|row| row.size == rows[0].size);
        let series = first_size.map(|first| {
            (
                name(first.algorithm),
                rows.iter().filter(|row| row.algorithm == first.algorithm).map(point).collect(),
            )
        });
        let sizes = [rows.first(), rows.last()].map(|row| row.map_or(0.0, |row| row.size as f64));
        let most = rows.iter().map(|row| point(row)[1]).fold(10.0, f64::max);
        let ranges = [[sizes[0] - 0.3, sizes[1] + 0.3], [1.0, 10_f64.powf(most.log10().ceil())]];
        Self { series: series.collect(), titles, is_logarithmic: true, ranges }
    }

    pub fn figure(&self, size: Point) -> Figure {
        let mut figure = Figure { size, marks: Vec::new() };
        let [left, top] = [22.0 + 7.5 * grouped(self.ranges[1][1] as u64).len() as f32, 36.0];
        let [right, bottom] =
            [size[0] - if self.is_logarithmic { LEGEND_WIDTH } else { 22.0 }, size[1] - 44.0];
        let scale = |value: f64| if self.is_logarithmic { value.log10() } else { value };
        let share = |value: f64, [low, high]: [f64; 2]| ((value - low) / (high - low)) as f32;
        let place = |[x, y]: [f64; 2]| {
            [
                left + share(x, self.ranges[0]) * (right - left),
                bottom - share(scale(y), self.ranges[1].map(scale)) * (bottom - top),
            ]
        };
        let powers =
            (0..20).map(|power| 10_f64.powi(power)).take_while(|&value| value <= self.ranges[1][1]);
        for y in if self.is_logarithmic {
            powers.collect()
        } else {
            ticks(self.ranges[1], (bottom - top) / 34.0)
        } {
            let height = place([0.0, y])[1];
            figure.line([[left, height], [right, height]], 0.7, Ink::Faint);
            figure.text([left - 8.0, height], Align::Right, grouped(y as u64), Ink::Weak);
        }
        for x in
            ticks(self.ranges[0], (right - left) / if self.is_logarithmic { 30.0 } else { 70.0 })
        {
            let across = place([x, 1.0])[0];
            figure.line([[across, bottom], [across, bottom + 4.0]], 1.0, Ink::Weak);
            figure.text([across, bottom + 14.0], Align::Centre, grouped(x as u64), Ink::Weak);
        }
        figure.line([[left, top], [left, bottom], [right, bottom]], 1.0, Ink::Weak);
        figure.text(
            [(left + right) / 2.0, bottom + 32.0],
            Align::Centre,
            &self.titles[0],
            Ink::Text,
        );
        figure.text([12.0, 16.0], Align::Left, &self.titles[1], Ink::Text);
        for (index, (name, points)) in self.series.iter().enumerate() {
            let (ink, symbol) = (Ink::Series(index), SYMBOLS[index % SYMBOLS.len()]);
            let points: Vec<Point> = points.iter().map(|&point| place(point)).collect();
            figure.line(&points[..], 1.8, ink);
            // Series often coincide, so each has smaller symbols than the one before.
            let marked = if self.is_logarithmic {
                &points[..]
            } else {
                &points[points.len().saturating_sub(1)..]
            };
            marked.iter().for_each(|&point| {
                figure.symbol(point, (6.0 - index as f32).max(3.5), symbol, ink)
            });
            if self.is_logarithmic {
                let y = top + 20.0 * index as f32;
                figure.symbol([right + 16.0, y], 4.5, symbol, ink);
                figure.text([right + 27.0, y], Align::Left, name, Ink::Text);
            }
        }
        figure
    }
}

/// At most about `count` round whole numbers within `range`.
fn ticks([low, high]: [f64; 2], count: f32) -> Vec<f64> {
    let mut round = (0..19).flat_map(|power| [1.0, 2.0, 5.0].map(|step| step * 10_f64.powi(power)));
    let step = round.find(|step| (high - low) / step <= count.max(1.0).into()).unwrap_or(high);
    ((low / step).ceil() as u64..=(high / step) as u64).map(|index| index as f64 * step).collect()
}
