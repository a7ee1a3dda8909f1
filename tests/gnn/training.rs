//! What a run promises, whatever it learns.

use walkscope::job::{Goal, Phase};

use super::*;

const NODES: u32 = 60;

fn graph() -> Arc<Graph> {
    support::weighted(NODES, true, &support::random_edges(NODES - 2, true, 0.05, 3))
}

/// A third of the nodes each train, validate and test.
fn split_run(name: &str) -> TrainOptions {
    let parts = (0..NODES).map(|node| 1 + (node / 20) as u8).collect();
    let labels = NodeLabels { parts, ..labels_in_turn(NODES) };
    let options = options(name, random_features(NODES as usize, 20, 0.2), Some(labels));
    TrainOptions {
        epochs: 12,
        batch_size: 8,
        samples: vec![2, 2],
        dropout: 0.3,
        input_dropout: 0.2,
        ..options
    }
}

#[test]
fn steps_and_snapshots_on_the_way_change_nothing() {
    for name in NETWORKS {
        for options in [split_run(name), TrainOptions { labels: None, ..split_run(name) }] {
            let mut job = Trainer::new(graph(), options.clone()).unwrap();
            assert_eq!(job.progress().phase, Phase::Preparing);
            assert!(job.snapshot().outputs.vectors.is_empty());
            for steps in 0..10 {
                job.advance(Goal::Steps(steps), || true);
                let state = job.snapshot();
                assert_eq!(
                    [job.progress().steps, state.outputs_step, state.curves.update_loss.len() as u32],
                    [steps; 3]
                );
                assert_eq!(state.curves.train_loss.len(), steps as usize / state.batches_per_epoch);
            }
            let whole = train(&graph(), options.clone());
            assert_eq!(job.finish(), whole);
            assert_ne!(train(&graph(), TrainOptions { seed: 2, ..options }).outputs, whole.outputs);
        }
    }
}

#[test]
fn test_labels_reach_neither_training_nor_early_stopping() {
    for name in NETWORKS {
        let options = TrainOptions { patience: 3, ..split_run(name) };
        let mut changed = options.clone();
        // "d" is a class that no other node has.
        changed.labels.as_mut().unwrap().indices[40..].fill(3);
        let (first, second) = (train(&graph(), options), train(&graph(), changed));
        assert_eq!(
            (first.model, first.outputs, first.best_epoch),
            (second.model, second.outputs, second.best_epoch)
        );
        assert_eq!(first.curves.val_loss, second.curves.val_loss);
        assert!(first.accuracy.test > Some(0.0) && second.accuracy.test == Some(0.0));
    }
}

#[test]
fn the_weights_of_the_least_validation_loss_are_kept() {
    let options = TrainOptions { epochs: 500, patience: 7, ..split_run("mean") };
    let state = train(&graph(), options.clone());
    let (losses, best) = (&state.curves.val_loss, state.best_epoch as usize);
    assert_eq!(losses.len(), best + 7);
    assert!(losses.iter().all(|&loss| loss >= losses[best - 1]));
    assert_eq!(state.accuracy.val, Some(state.curves.val_accuracy[best - 1]));
    let stopped = train(&graph(), TrainOptions { epochs: best as u32, ..options });
    assert_eq!((stopped.model, stopped.accuracy.test), (state.model, state.accuracy.test));
}

#[test]
fn training_moves_every_parameter_and_fits_the_training_nodes() {
    for name in NETWORKS {
        let mut options =
            options(name, random_features(NODES as usize, 20, 1.0), Some(labels_in_turn(NODES)));
        options.architecture.hidden = 16;
        let (before, after) =
            (train(&graph(), options.clone()), train(&graph(), TrainOptions { epochs: 300, ..options }));
        assert!(before.model.parameters.iter().zip(&after.model.parameters).all(|(a, b)| a != b), "{name}");
        assert!(after.accuracy.train > Some(0.9), "{name}: {:?}", after.accuracy);
    }
}

#[test]
fn a_model_gives_the_outputs_of_its_training_when_applied() {
    for name in NETWORKS {
        let options = TrainOptions { scaling: ScalingRule::Auto, ..split_run(name) };
        let TrainingState { model, outputs, .. } = train(&graph(), options.clone());
        let applied = apply(graph(), ApplyOptions { model, features: options.features }).unwrap().finish();
        assert_eq!((applied.vectors, applied.gates), (outputs.vectors, outputs.gates));
    }
}

#[test]
fn a_diverging_run_says_so_and_shows_only_finite_numbers() {
    for name in NETWORKS {
        for learning_rate in [1e3, 1e30] {
            let state = train(&graph(), TrainOptions { learning_rate, batch_size: 0, ..split_run(name) });
            assert!(state.diverged && state.notes.last().unwrap().contains("diverged"), "{name}");
            let printed = format!("{state:?}");
            assert!(!printed.contains("NaN") && !printed.contains("inf"), "{name}");
        }
    }
}

#[test]
fn a_drawn_split_holds_out_a_fifth_of_each_class_twice() {
    let mut options = split_run("mean");
    options.labels.as_mut().unwrap().parts.clear();
    let parts = train(&graph(), options).parts;
    for class in 0..3 {
        let count = |part: Part| parts[class..].iter().step_by(3).filter(|&&own| own == part as u8).count();
        assert_eq!([Part::Train, Part::Validation, Part::Test].map(count), [12, 4, 4]);
    }
}
