version: 1
title: From one-hot to DeepWalk
about: Walks are sentences, and nodes are words.

steps:
  - title: A node as numbers
    show: view=graph&graph=karate&order=listed&select=1
    point: Adjacency matrix
    text: |
      Learning algorithms want vectors. The plainest is **one-hot**, $e_v$: a one in the node's own place, and zeros elsewhere.

      $$e_u \cdot e_v = 0 \quad \text{for all } u \ne v$$

      So a friend looks as foreign as a stranger. A row of the matrix says more, but it too has $n$ entries.

      An **embedding** gives each node a short vector $z_v$, with related nodes close together.
    findings:
      - say: This karate club needs {{nodes}} entries a row, and {{percent(1 - 2 * edges / (nodes * nodes))}} of them are zero.
        check: 2 * edges / (nodes * nodes) < 0.2

  - title: Walks are sentences
    show: view=embed&graph=karate&method=deepwalk&weights=ignore&current=3&step=0
    point: Next step
    text: |
      Words that turn up in similar sentences mean similar things. **DeepWalk** borrows that idea, and writes its
      sentences by walking at random.

      $$P(v \to x) = \frac{A_{vx}}{k_v}$$

      Nodes of one neighbourhood then keep turning up together. The strip under the pictures shows one such
      sentence.
    findings:
      - say: From member `3`, each of {{degree(3)}} friends has a chance of {{percent(chance(1))}}.
        check: chance(1) == 1 / degree(3) && chance(33) == chance(1)
    try: Click a row of Next step to walk on.

  - title: Guess your company
    show: view=embed&graph=karate&method=deepwalk&weights=ignore&step=200&pair=0
    point: Update
    text: |
      **Skip-gram** slides a window along each walk, and nudges vectors so that the centre $u$ predicts the nodes $v$
      around it.

      $$\max_z \sum_{(u, v)} \log P(v \mid z_u)$$

      Scoring all $n$ nodes for each pair would be slow. DeepWalk puts them on the leaves of a tree, and asks only
      “left or right?” at about $\log_2 n$ forks. Each fork has a vector $w_f$, and the logistic function $\sigma$
      turns a dot product into a chance.

      $$P(v \mid z_u) = \prod_f \sigma(\pm\, z_u \cdot w_f)$$
    try: Press Step. These are the numbers of a real update.

  - title: Can walks foresee a quarrel?
    show: view=embed&graph=karate&method=deepwalk&weights=ignore&current=3&step=0
    point: Embedding
    text: |
      This club later split in two, and the colours show who went where. DeepWalk sees the friendships and never
      the colours. Its vectors start out random.

      After training, we will show a classifier half of the members' sides, and let it guess the rest from their
      vectors.
    predict:
      ask: How many will it get right?
      choices:
        - say: About half, like a coin
          when: microF1 < 0.6
        - say: About three in four
          when: microF1 >= 0.6 && microF1 < 0.85
        - say: About nine in ten, or more
          when: microF1 >= 0.85

  - title: The split was in the friendships
    show: view=embed&graph=karate&method=deepwalk&weights=ignore&scores=classes
    point: Embedding
    play: true
    text: |
      Nodes that share walks are pulled together. The picture is a flat shadow of their vectors, made by PCA.
      The **cosine** of two vectors is $1$ if they point the same way, and $0$ at right angles.
    findings:
      - say: From {{dimensions}} numbers a member, the classifier gets {{percent(microF1)}} right. Naming the commonest side gets {{percent(commonestClass)}}.
        check: microF1 > commonestClass + 0.3
      - say: The rival leaders, `1` and `34`, end up far apart. Their cosine is {{cosine(1, 34)}}, against {{cosine(33, 34)}} for `34` and his ally `33`.
        check: cosine(1, 34) < cosine(33, 34) - 0.3 && label(1) != label(34) && label(33) == label(34)
    try: Change the seed. A cross marks a wrong guess. Does it stay on the same members?
