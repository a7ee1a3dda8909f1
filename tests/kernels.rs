use proptest::prelude::*;
use walkscope::graph::{EdgeFilter, EdgeList, Graph};
use walkscope::math::alias::AliasTable;
use walkscope::math::sigmoid::sigmoid;
use walkscope::math::slice::Slice;
use walkscope::math::table::Table;
use walkscope::math::tile::{Term, Tile};
use wide::f32x4;

const ROWS: usize = 6;

fn table(values: &[f32], dimensions: usize) -> Table {
    let mut table = Table::zeros(ROWS, dimensions);
    for row in 0..ROWS {
        table.row_mut(row as u32).copy_from_slice(&values[row * dimensions..][..dimensions]);
    }
    table
}

/// The tile's loss, plainly. `values` holds the input table and then the output table.
fn plain_loss(tile: &Tile, values: &[f64], dimensions: usize) -> f64 {
    let row = |row: usize| &values[row * dimensions..][..dimensions];
    let mut loss = 0.0;
    for term in &tile.terms {
        for (lane, &input) in tile.inputs.iter().enumerate() {
            let score: f64 =
                row(input as usize).iter().zip(row(ROWS + term.row as usize)).map(|(u, v)| u * v).sum();
            loss += f64::from(term.pull.as_array()[lane]) * (1.0 + (-score).exp()).ln();
            loss += f64::from(term.push.as_array()[lane]) * (1.0 + score.exp()).ln();
        }
    }
    loss
}

proptest! {
    /// With so few rows, inputs and terms often repeat one.
    #[test]
    fn a_tile_steps_down_the_finite_difference_gradient_of_its_loss(
        dimensions in 1..20usize,
        values in prop::collection::vec(-1f32..1.0, 2 * ROWS * 20),
        inputs in prop::array::uniform4(0..ROWS as u32),
        terms in prop::collection::vec((0..ROWS as u32, prop::array::uniform4(0f32..2.0), prop::array::uniform4(0f32..2.0)), 0..8),
    ) {
        let values = &values[..2 * ROWS * dimensions];
        let (mut input_table, mut output_table) = (table(values, dimensions), table(&values[ROWS * dimensions..], dimensions));
        let mut tile = Tile::default();
        tile.inputs = inputs;
        tile.terms = terms.iter().map(|&(row, pull, push)| Term { row, pull: pull.into(), push: push.into() }).collect();
        tile.close();
        let mut slice = Slice::default();
        slice.score(&tile, &input_table, &output_table, 2);
        let rate = f64::from(tile.find_gains([&slice].into_iter(), 0.1));
        prop_assert!(rate > 0.04 && rate < 0.11);
        slice.apply(&tile, &mut input_table, Some(&mut output_table));

        let exact: Vec<f64> = values.iter().map(|&value| value.into()).collect();
        prop_assert!((f64::from(tile.loss()) - plain_loss(&tile, &exact, dimensions)).abs() < 1e-3);
        let after: Vec<f32> = [&input_table, &output_table].iter().flat_map(|table| (0..ROWS as u32).flat_map(|row| table.row(row))).copied().collect();
        for at in 0..exact.len() {
            let [up, down] = [1e-5, -1e-5].map(|nudge| {
                let mut nudged = exact.clone();
                nudged[at] += nudge;
                plain_loss(&tile, &nudged, dimensions)
            });
            prop_assert!((f64::from(after[at]) - (exact[at] - rate * (up - down) / 2e-5)).abs() < 1e-5);
        }
    }

    #[test]
    fn evenly_spaced_words_pick_each_index_in_proportion_to_its_weight(
        mut weights in prop::collection::vec(prop_oneof![Just(0.0), 0.0..100.0], 0..30),
    ) {
        weights.push(1.0);
        let table = AliasTable::new(&weights);
        let mut counts = vec![0.0; weights.len()];
        (0..1u64 << 16).for_each(|word| counts[table.pick(word << 48) as usize] += 1.0 / 65536.0);
        let total: f64 = weights.iter().sum();
        for (share, weight) in counts.into_iter().zip(weights) {
            prop_assert!((share - weight / total).abs() < 1e-3 && (weight > 0.0 || share == 0.0));
        }
    }

    #[test]
    fn the_edge_filter_never_rules_out_an_edge(pairs in prop::collection::btree_set((0..40u32, 0..40u32), 0..200)) {
        let filter = EdgeFilter::new(&Graph::new(&EdgeList::unweighted(40, true, pairs.iter().copied())));
        prop_assert!(pairs.iter().all(|&(source, target)| filter.may_have(source, target)));
    }
}

#[test]
fn the_sigmoid_is_within_a_millionth_everywhere() {
    for x in (-40_000..=40_000).map(|step| step as f32 / 1000.0).chain([-1e30, 1e30]) {
        let exact = 1.0 / (1.0 + (-f64::from(x)).exp());
        assert!((f64::from(sigmoid(f32x4::splat(x)).as_array()[0]) - exact).abs() < 1e-6, "{x}");
    }
}
