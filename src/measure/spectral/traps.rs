//! PageRank for a damping at or near 1, where score collects in traps: classes that no link leaves.
//!
//! PageRank is in proportion to the visits that a surfer pays between one jump and the next, and those
//! can be found class by class. It costs O(n + m), and a solve for each class. At d = 1 a trap's visits
//! are infinite, and the result is the limit as d rises to 1 (Boldi, Santini and Vigna, 2005).

use super::NOT_CONVERGED;
use super::classes::Classes;
use super::pagerank::Chain;
use super::perron::{Perron, perron_of};
use crate::graph::Node;
use crate::math::dense::{dot, normalise, sum};
use crate::paced::Pace;

/// Scores on any scale, and notes on them.
pub async fn solve_by_class(chain: &Chain, pace: &Pace) -> (Vec<f64>, Vec<String>) {
    let classes = Classes::new(chain.incoming.clone());
    let nodes = chain.teleport.len();
    let (mut visits, mut trapped) = (vec![0.0; nodes], vec![0.0; nodes]);
    let (mut done, mut traps, mut is_periodic, mut converged) = (0, 0, false, true);

    for (class, members) in classes.members.iter().enumerate() {
        let pace = classes.pace_of(class, &mut done, pace);
        pace.spend(64 * members.len()).await;
        let leaks: Vec<f64> = members.iter().map(|&node| leak(chain, &classes, node)).collect();
        let is_trap = sum(&leaks) == 0.0;
        traps += usize::from(is_trap);

        let arriving = |&node: &Node| {
            let follow = |(giver, weight)| visits[giver as usize] * following(chain, giver, weight);
            chain.teleport[node as usize] + classes.imports(node).map(follow).sum::<f64>()
        };
        let mut arrivals: Vec<f64> = members.iter().map(arriving).collect();
        let arrived = normalise(&mut arrivals, sum);
        if arrived == 0.0 {
            continue;
        }

        let mut found = time_shares(chain, &classes, class, &arrivals, &leaks, &pace).await;
        converged &= found.converged;
        is_periodic |= is_trap && classes.period(class) > 1;
        let shares = &mut found.vector[..members.len()];
        normalise(shares, sum);
        // As much leaves a class as arrives, which fixes its scale without any subtraction.
        let (scores, total) = if is_trap {
            (&mut trapped, arrived)
        } else {
            (&mut visits, arrived / dot(shares, &leaks).max(1e-290))
        };
        members.iter().zip(shares).for_each(|(&node, share)| scores[node as usize] = total * *share);
    }

    let is_caught = sum(&trapped) > 0.0;
    let notes = [
        (
            is_caught && trapped.contains(&0.0),
            "With damping 1 the surfer never leaves a trap, so every node outside the traps that it reaches scores 0.",
        ),
        (
            traps + usize::from(!is_caught) > 1,
            "With damping 1, PageRank is not unique here: where the surfer ends up depends on where it starts. \
             These scores are the limit as the damping rises to 1.",
        ),
        (
            is_periodic,
            "With damping 1 the surfer moves in a fixed rhythm here, so iteration can oscillate for ever. \
             These scores are its long-run average.",
        ),
        (!converged, NOT_CONVERGED),
    ];
    let notes = notes.iter().filter(|note| note.0).map(|note| note.1.to_owned()).collect();
    (if is_caught { trapped } else { visits }, notes)
}

/// The chance that the surfer's next hop is along this much of a node's out-weight.
fn following(chain: &Chain, node: Node, weight: f64) -> f64 {
    chain.damping * (weight / chain.out_weights[node as usize])
}

/// The chance that the surfer's next hop is a jump, or a link out of the node's class.
fn leak(chain: &Chain, classes: &Classes, node: Node) -> f64 {
    if chain.out_weights[node as usize] == 0.0 {
        return 1.0;
    }
    let class = classes.class_of[node as usize];
    let leaving = chain.graph.exits(node).filter(|exit| classes.class_of[exit.0 as usize] != class);
    1.0 - chain.damping + following(chain, node, leaving.map(|exit| exit.1).sum())
}

/// How a class shares its visits: as a surfer would who came straight back in whenever it left.
async fn time_shares(
    chain: &Chain,
    classes: &Classes,
    class: usize,
    arrivals: &[f64],
    leaks: &[f64],
    pace: &Pace,
) -> Perron {
    let members = &classes.members[class];
    let is_trap = sum(leaks) == 0.0;
    if members.len() == 1 || (is_trap && !chain.graph.is_directed()) {
        // A walk on an undirected graph visits each node in proportion to its weight.
        let weight = |&node: &Node| chain.out_weights[node as usize].max(f64::MIN_POSITIVE);
        return Perron { value: 1.0, vector: members.iter().map(weight).collect(), converged: true };
    }
    let mut entries = classes.block(class).all_arcs();
    entries.iter_mut().for_each(|entry| entry.2 = following(chain, members[entry.1 as usize], entry.2));
    if !is_trap {
        let outside = members.len() as Node;
        for ((&arrival, &leak), place) in arrivals.iter().zip(leaks).zip(0..) {
            entries.extend(
                [(place, outside, arrival), (outside, place, leak)].iter().filter(|entry| entry.2 > 0.0),
            );
        }
    }
    perron_of(members.len() + usize::from(!is_trap), entries, pace).await
}
