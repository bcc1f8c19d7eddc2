# A small study on the bundled corpus:
#   sensemble sweep examples/studies/words.yaml -o build/words-study
title: Five ambiguous words
corpus: ../words.xml

grid:
  - training_examples: [4, 8, 16, 32, 64]
  - context_width: [1, 2, 3, 5, 10, 20]
  - label_noise: [0, 0.1, 0.2, 0.3, 0.4]
  - without: [bag, collocations, syntax, context-vector, neighbour-vectors]

random:
  points: 20
  axes:
    learners.svm.cost: {from: 0.1, to: 30, log: true}
    ensemble.combiner: [stacking, probability-mixture, rank-vote]
