# Florian, Cucerzan, Schafer and Yarowsky (2002), Combining classifiers for word sense disambiguation.
title: Combining classifiers for word sense disambiguation
# `scripts/get-data senseval2-english senseval2-spanish senseval2-basque senseval2-swedish` fills this.
folder: ../../data
corpora:
  English:
    train: senseval2-english/eng-lex-sample.training.xml
    key: senseval2-english/eng-lex-sample.training.key
  Spanish: senseval2-spanish/training.xml
  Basque: senseval2-basque/Basque-samples.training.xml
  Swedish:  # only its test part is published
    train: senseval2-swedish/swedish_lexical_sample_EVAL_corpus.xml
    key: senseval2-swedish/test.key
preset: jhu2002

grid:
  - corpus: [English, Spanish, Basque, Swedish]
    evaluate.combiners: all
  - ensemble.weights: [uniform, accuracy, least-squares, em]
    ensemble.weight_scope: [word, pos, global, interpolated]
  - without_member: &members
      [naive-bayes, feature-enhanced-bayes, bayes-ratio, cosine, decision-list, tbl, mmvc]
  - training_share: [0.1, 0.2, 0.4, 0.6, 0.8, 1]
    without_member: *members
