# Yarowsky and Florian (2002), Evaluating sense disambiguation across diverse parameter spaces.
title: Sense disambiguation across parameter spaces
# `scripts/get-data senseval2-english senseval2-spanish senseval2-basque senseval2-swedish` fills this.
folder: ../../data
corpora:
  English:
    train: senseval2-english/eng-lex-sample.training.xml
    key: senseval2-english/eng-lex-sample.training.key
    sensemap: senseval2-english/sensemap
    document_parts: 2  # bnc_A17_482 is sentence 482 of the document bnc_A17
  Spanish: senseval2-spanish/training.xml
  Basque: senseval2-basque/Basque-samples.training.xml
  Swedish:  # only its test part is published
    train: senseval2-swedish/swedish_lexical_sample_EVAL_corpus.xml
    key: senseval2-swedish/test.key
preset: jhu2002
options:
  ensemble.members: [feature-enhanced-bayes, bayes-ratio, cosine, decision-list, tbl]

grid:
  - corpus: [English, Spanish, Basque, Swedish]
  - pos: [noun, verb, adjective]
  - grain: [fine, coarse]
  - without: [bag, collocations, syntax]
  - only: [bag, collocations, syntax]
  - pos: verb
    without: [object, subject, particle, preposition, preposition-object]
  - pos: verb
    only: [object, subject, particle, preposition, preposition-object]
  - pos: noun
    only: [subject-of, object-of, modifier, modifies, conjunct]
  - context_width: [1, 2, 3, 5, 10, 20, 50, 100, 150]
    pos: [noun, verb, adjective]
  - training_share: [0.1, 0.2, 0.4, 0.6, 0.8, 1]
  - label_noise: [0, 0.1, 0.2, 0.3, 0.4, 0.5]
  - split: [instance, document]
