version: 1
title: The cost of depth
about: Why trees explode, and deep aggregation.

steps:
  - title: Every node unrolls a tree
    show: view=deep&mode=problem&graph=karate&select=1&treeDepth=2&treeSample=10
    point: Unrolled tree
    text: |
      To see $K$ hops away, GraphSAGE unrolls a tree with $K$ levels. If it draws $S_k$ neighbours at hop $k$, the last
      level has up to

      $$S_1 \times S_2 \times \dots \times S_K \ \text{ nodes}$$
    findings:
      - say: At depth two, this tree has {{treeSize(1)}} nodes, but only {{treeDistinct(1)}} different ones.
        check: treeSize(1) > 2 * treeDistinct(1)
    predict:
      ask: The club has {{nodes}} members. How large is the tree at depth eight?
      choices:
        - say: Hundreds of nodes
          when: treeSize(1) < 1000
        - say: Thousands
          when: treeSize(1) >= 1000 && treeSize(1) < 1000000
        - say: Millions
          when: treeSize(1) >= 1000000

  - title: The same work, over and over
    show: view=deep&mode=problem&graph=karate&select=1&treeDepth=8&treeSample=10
    point: Unrolled tree
    text: |
      Each hop *multiplies* the tree, long after it has run out of new nodes to reach. Every copy of a node is worked
      out afresh.
    findings:
      - say: The tree has {{treeSize(1)}} nodes, all copies of the same {{treeDistinct(1)}}.
        check: treeDistinct(1) == given("treeDepth=5", treeDistinct(1))
      - say: One more hop makes it {{round(given("treeDepth=9", treeSize(1)) / treeSize(1), 1)}} times as large.
        check: given("treeDepth=9", treeSize(1)) > 3 * treeSize(1)
    try: Drag Depth, and watch the counts.

  - title: Each hop once
    show: view=deep&mode=problem&graph=karate&select=1&treeDepth=8&treeSample=10
    point: Aggregations
    text: |
      Turn the work inside out. Take one hop for *all* nodes at once, keep the result, and take the next hop from
      there. With $\hat A$ the adjacency matrix scaled by degree, and $H_0$ made from the features,

      $$H_k = \hat A\, H_{k-1}$$

      Now a hop *adds* to the cost, and no neighbour has to be left out.
    findings:
      - say: For all nodes together, at depth eight, the trees take {{treeAggregations}} aggregations. This way takes {{hopAggregations}}.
        check: hopAggregations == 8 * nodes && treeAggregations > 1000 * hopAggregations

  - title: A gate on every hop
    show: view=deep&mode=train&graph=karate&learn=labels&features=identity&depth=10
    point: Weights over hops
    play: true
    text: |
      Averaging again and again makes all nodes alike, which is called **over-smoothing**. So **deep aggregation** keeps
      every hop. A gate, with learned $s$ and $b$, sets how much of each a node takes.

      $$z_v = \sum_{k=0}^{K} \sigma\big(s \cdot H_k[v] + b\big)\; H_k[v]$$

      This design is Walkscope's own, and kin to SGC, SIGN and DAGNN.
    findings:
      - say: Each row is a node. Their gates on their own features run from {{round(lowestGate(0), 2)}} to {{round(highestGate(0), 2)}}.
        check: highestGate(0) - lowestGate(0) > 0.5
      - say: On the tenth hop they run only from {{round(lowestGate(10), 2)}} to {{round(highestGate(10), 2)}}. That far out, the nodes have blurred together.
        check: highestGate(10) - lowestGate(10) < (highestGate(0) - lowestGate(0)) / 4

  - title: Is deeper better?
    show: view=graphsage&mode=train&graph=karate&learn=labels&features=identity&depth=2
    point: Scores
    text: |
      GraphSAGE can share repeated work too, and this page's does. So cost need not stop it from going deep.
    findings:
      - say: With two layers, it gets {{percent(accuracy)}} of its {{testNodes}} test nodes right.
        check: accuracy > 0.8
    predict:
      ask: What happens with thirty-two layers?
      choices:
        - say: It gets better
          when: given("view=graphsage", given("depth=32", accuracy) > given("depth=2", accuracy))
        - say: It stays about the same
          when: given("view=graphsage", given("depth=32", accuracy) <= given("depth=2", accuracy) && given("depth=32", accuracy) >= given("depth=2", accuracy) - 0.1)
        - say: It gets much worse
          when: given("view=graphsage", given("depth=32", accuracy) < given("depth=2", accuracy) - 0.1)

  - title: Depth without the blur
    show: view=deep&mode=depths&graph=karate&learn=labels&features=identity&shown=graphsage-32
    point: Results
    text: |
      A tall stack of layers blurs nodes together, and is hard to train as well. Gates on the hops leave a short way
      open. The graph is coloured by what the deepest GraphSAGE predicts.
    findings:
      - say: At depth thirty-two GraphSAGE gets {{percent(given("view=graphsage&depth=32", accuracy))}} right. All its vectors point the same way.
        check: given("view=graphsage&depth=32", accuracy < 0.7 && vectorSpread < 0.01)
      - say: Deep aggregation still gets {{percent(given("depth=32", accuracy))}}, as it does at depth two. Depth does it no harm here, and no good either.
        check: given("depth=32", accuracy) == given("depth=2", accuracy) && given("depth=32", accuracy) > 0.8
    try: So few test nodes make a rough test. Open Cora, a real graph of citations, and let it run.
