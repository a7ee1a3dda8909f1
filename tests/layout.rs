use nalgebra::Vector2;
use walkscope::graph::{EdgeList, Generator, Graph};
use walkscope::job::{Goal, Job, Phase};
use walkscope::measure::weak_components;
use walkscope::projection::Picture;
use walkscope::projection::layout::force_layout;

type Point = Vector2<f32>;

const LES_MISERABLES: &str = include_str!("../www/samples/data/lesmis.json");
const CORA: &str = include_str!("../www/samples/data/cora.json");

fn numbers(sample: &str, key: &str) -> Vec<u32> {
    let (_, rest) = sample.split_once(&format!("\"{key}\":[")).unwrap();
    rest.split_once(']').unwrap().0.split(',').map(|number| number.parse().unwrap()).collect()
}

fn edges_of(sample: &str, nodes: u32, directed: bool) -> EdgeList {
    EdgeList::unweighted(
        nodes,
        directed,
        numbers(sample, "sources").into_iter().zip(numbers(sample, "targets")),
    )
}

/// Also checks what every snapshot promises: it is finite, centred, and as large as the frame.
fn points(picture: &Picture) -> Vec<Point> {
    assert!(picture.positions.iter().all(|value| value.abs() <= 1.0));
    let points: Vec<_> = picture.positions.chunks(2).map(Point::from_column_slice).collect();
    if points.len() > 1 {
        let (low, high) = corners(&points);
        assert!((low + high).norm() < 1e-4 && high.max() > 0.9999, "from {low:?} to {high:?}");
    }
    points
}

fn corners(points: &[Point]) -> (Point, Point) {
    points.iter().fold((points[0], points[0]), |(low, high), point| (low.inf(point), high.sup(point)))
}

fn draw(edges: &EdgeList) -> Vec<Point> {
    let points = points(&force_layout(&Graph::new(edges)).finish());
    assert_eq!(points.len(), edges.nodes as usize);
    points
}

/// The nearest other node, and its distance.
fn nearest(points: &[Point], node: usize) -> (usize, f32) {
    let others = (0..points.len()).filter(|&other| other != node);
    others
        .map(|other| (other, (points[other] - points[node]).norm()))
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .unwrap()
}

fn least_gap(points: &[Point]) -> f32 {
    (0..points.len()).map(|node| nearest(points, node).1).fold(f32::MAX, f32::min)
}

fn crossings(edges: &EdgeList, points: &[Point]) -> usize {
    let lines: Vec<_> = edges.pairs().map(|(a, b)| (points[a as usize], points[b as usize])).collect();
    let parts = |(a, b): (Point, Point), (c, d): (Point, Point)| {
        (b - a).perp(&(c - a)) * (b - a).perp(&(d - a)) < 0.0
    };
    let crossed = |&one| lines.iter().filter(|&&other| parts(one, other) && parts(other, one)).count();
    lines.iter().map(crossed).sum::<usize>() / 2
}

#[test]
fn les_miserables_has_room_for_its_circles_and_few_crossings() {
    let edges = edges_of(LES_MISERABLES, 77, false);
    let points = draw(&edges);
    assert!(least_gap(&points) > 2.0 * 0.035);
    // The median of networkx's `spring_layout` over the seeds 0 to 19, unweighted.
    assert!(crossings(&edges, &points) < 924, "{}", crossings(&edges, &points));
}

#[test]
fn cora_shows_its_subjects_and_its_small_parts_cost_little_room() {
    let edges = edges_of(CORA, 2708, true);
    let (points, subjects) = (draw(&edges), numbers(CORA, "labels"));
    // By chance, 18% of papers would lie next to one of their own subject.
    let alike = (0..2708).filter(|&paper| subjects[nearest(&points, paper).0] == subjects[paper]).count();
    assert!(alike > 2708 * 2 / 3, "{alike}");
    assert!(least_gap(&points) > 0.008);

    let components = weak_components(&Graph::new(&edges));
    assert_eq!((components.len(), components[0].len()), (78, 2485));
    let largest: Vec<_> = components[0].iter().map(|&node| points[node as usize]).collect();
    let (low, high) = corners(&largest);
    assert!((high - low).min() > 1.5);
}

#[test]
fn a_grid_is_unfolded_and_lies_on_its_long_side() {
    for (rows, columns) in [(3, 3), (10, 10), (30, 6), (25, 40)] {
        let edges = Generator::Grid { rows, columns }.generate().edges;
        let points = draw(&edges);
        assert_eq!(crossings(&edges, &points), 0);
        let side =
            points[if rows > columns { (rows - 1) * columns } else { columns - 1 } as usize] - points[0];
        let slant = if rows == columns { side.abs().min() } else { side.y.abs() };
        assert!(slant < 0.1, "{rows} by {columns}: {side:?}");
    }
}

#[test]
fn a_ring_is_a_circle() {
    for nodes in [8, 100, 1000] {
        let edges = EdgeList::unweighted(nodes, false, (0..nodes).map(|node| (node, (node + 1) % nodes)));
        let points = draw(&edges);
        assert_eq!(crossings(&edges, &points), 0);
        assert!(points.iter().all(|point| (point.norm() - points[0].norm()).abs() < 0.05));
    }
}

#[test]
fn a_barbell_has_a_level_bar_between_its_cliques() {
    for (clique, path) in [(5, 1), (8, 2), (10, 10), (30, 3)] {
        let points = draw(&Generator::Barbell { clique, path }.generate().edges);
        let (one, rest) = points.split_at(clique as usize);
        let (bar, other) = rest.split_at(path as usize);
        for joint in bar {
            assert!(joint.y.abs() < 0.06, "{clique}, {path}: {joint:?}");
            assert!(one.iter().zip(other).all(|(a, b)| (a.x - joint.x) * (b.x - joint.x) < 0.0));
        }
        assert!(least_gap(&points) > 0.07);
    }
}

#[test]
fn no_graph_of_five_nodes_has_two_in_one_place() {
    let pairs: Vec<_> = (0..5).flat_map(|a| (0..a).map(move |b| (a, b))).collect();
    for chosen in 0..1 << pairs.len() {
        let edges = pairs.iter().enumerate().filter(|(bit, _)| chosen >> bit & 1 == 1).map(|(_, &pair)| pair);
        let gap = least_gap(&draw(&EdgeList::unweighted(5, false, edges)));
        assert!(gap > 0.1, "graph {chosen:b} has a gap of {gap}");
    }
}

#[test]
fn empty_and_nearly_empty_graphs_are_drawn() {
    assert!(draw(&EdgeList::unweighted(0, false, [])).is_empty());
    assert_eq!(draw(&EdgeList::unweighted(1, false, [(0, 0)])), [Point::zeros()]);
    // A square lattice of 2,000 points that filled the frame would have gaps of 0.045.
    assert!(least_gap(&draw(&EdgeList::unweighted(2000, false, []))) > 0.03);
    assert!(least_gap(&draw(&EdgeList::unweighted(2000, true, [(0, 1), (1, 2)]))) > 0.015);
}

#[test]
fn fifty_thousand_leaves_fan_out_evenly_round_their_hub() {
    let points = draw(&EdgeList::unweighted(50_001, false, (1..=50_000).map(|leaf| (0, leaf))));
    assert!(points[0].norm() < 0.05);
    for side in [Point::x(), Point::y()] {
        assert!(points.iter().filter(|point| point.dot(&side) > 0.0).count().abs_diff(25_000) < 1000);
    }
}

#[test]
fn direction_weights_and_self_loops_leave_the_picture_alone() {
    let plain = Generator::Grid { rows: 4, columns: 5 }.generate().edges;
    let mut dressed = EdgeList::unweighted(20, true, plain.pairs().chain([(3, 3), (1, 0)]));
    dressed.weights = dressed.sources.iter().map(|&source| f64::from(source)).collect();
    for (a, b) in draw(&plain).iter().zip(draw(&dressed)) {
        assert!((a - b).norm() < 1e-3);
    }
}

#[test]
fn watching_shows_no_jump_and_does_not_change_the_result() {
    let large = Generator::ScaleFree { nodes: 8000, links: 2, seed: 1 }.generate().edges;
    assert_eq!(force_layout(&Graph::new(&large)).progress().phase, Phase::Preparing);
    for edges in [edges_of(LES_MISERABLES, 77, false), edges_of(CORA, 2708, true), large] {
        let graph = Graph::new(&edges);
        let mut layout = force_layout(&graph);
        let (mut before, mut fraction) = (points(&layout.snapshot()), 0.0);
        assert_eq!(before.len(), graph.node_count());
        while layout.progress().phase != Phase::Finished {
            layout.advance(Goal::Fraction(1.0), || false);
            let now = points(&layout.snapshot());
            assert!(before.iter().zip(&now).all(|(from, to)| (to - from).norm() < 0.25));
            assert!(layout.progress().fraction >= fraction);
            (before, fraction) = (now, layout.progress().fraction);
        }
        assert_eq!(layout.snapshot(), force_layout(&graph).finish());
    }
}
