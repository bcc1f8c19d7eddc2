// Works out the tables of Knowledge. The build does it once.

#include <cmath>

#include "core/parallel.hpp"
#include "core/simd.hpp"
#include "core/strings.hpp"
#include "knowledge/knowledge.hpp"
#include "text/tokenizer.hpp"
#include "text/vocabulary.hpp"

namespace sensemble {
namespace {

/// A definition's word links to nothing if it is among this many commonest.
constexpr uint32_t kTooCommon = 100;
/// What a cosine of 1 between two glosses counts for, in log odds.
constexpr float kLikenessWeight = 12;

struct DefiningWord {
  Hash lemma;
  Pos pos;
};

void index_words(Knowledge& knowledge) {
  const WordNet& wordnet = knowledge.wordnet;
  std::vector<uint32_t> word_of;
  for (uint32_t sense = 0; sense < wordnet.senses().size(); ++sense) {
    word_of.push_back(knowledge.words.insert(hash_of(wordnet.lemma(sense))));
    const WordNet::Sense& own = wordnet.senses()[sense];
    knowledge.shares.push_back(smoothed_count(own.tag_count, own.number));
  }
  knowledge.word_senses = Ragged<uint32_t>::gather(knowledge.words.size(), [&](auto put) {
    for (uint32_t sense = 0; sense < word_of.size(); ++sense) put(word_of[sense], sense);
  });
  std::vector<float> totals(knowledge.words.size());
  for (size_t sense = 0; sense < word_of.size(); ++sense)
    totals[word_of[sense]] += knowledge.shares[sense];
  for (size_t sense = 0; sense < word_of.size(); ++sense)
    knowledge.shares[sense] /= totals[word_of[sense]];
  knowledge.members = Ragged<Knowledge::Member>::gather(wordnet.synsets().size(), [&](auto put) {
    for (uint32_t sense = 0; sense < word_of.size(); ++sense)
      put(knowledge.synset_of(sense), {hash_of(wordnet.lemma(sense)), knowledge.shares[sense]});
  });
}

/// Also returns the content words of each definition.
Ragged<DefiningWord> read_glosses(Knowledge& knowledge, const Annotator& annotator) {
  const WordNet& wordnet = knowledge.wordnet;
  Vocabulary vocabulary(&annotator, "en");
  Ragged<DefiningWord> defining;
  for (uint32_t synset = 0; synset < wordnet.synsets().size(); ++synset) {
    for (const uint32_t sense : wordnet.members(synset)) {
      for (const std::string_view part : fields(wordnet.lemma(sense), "_"))
        knowledge.glosses.push(hash_of(part));
    }
    const std::string_view gloss = wordnet.gloss(synset);
    std::vector<std::string_view> forms;
    for (const RawToken& raw : tokenize(gloss)) forms.push_back(raw.span.in(gloss));
    bool in_definition = true;
    for (const Token& token : vocabulary.read_sentence(forms)) {
      in_definition = in_definition && token.spelling->written != "\"";
      if (token.spelling->has_letter) knowledge.glosses.push(token.lemma);
      if (in_definition && token.content) defining.push({token.lemma, pos_of(token.upos)});
    }
    knowledge.glosses.end_row();
    defining.end_row();
  }
  return defining;
}

/// Each synset's gloss with half of its hypernyms', as a unit vector.
Matrix gloss_vectors(const Knowledge& knowledge, const WordVectors& vectors) {
  Matrix all(knowledge.glosses.rows(), vectors.dimensions());
  parallel_blocks(all.rows(), 1024, [&](size_t begin, size_t end) {
    for (auto synset = static_cast<uint32_t>(begin); synset < end; ++synset) {
      add_gloss(knowledge.glosses[synset], vectors, 1, all[synset]);
      for (const auto [other, symbol] : knowledge.wordnet.pointers(synset)) {
        if (symbol == '@') add_gloss(knowledge.glosses[other], vectors, 0.5F, all[synset]);
      }
      normalise(all[synset]);
    }
  });
  return all;
}

/// A defining word takes the sense that is commonest and most like the synset that it defines.
Ragged<uint32_t> link(const Knowledge& knowledge, const Ragged<DefiningWord>& defining,
                      const WordVectors& vectors) {
  const WordNet& wordnet = knowledge.wordnet;
  const Matrix meanings = gloss_vectors(knowledge, vectors);
  std::vector<std::pair<uint32_t, uint32_t>> edges;
  const auto join = [&](uint32_t a, uint32_t b) {
    if (a != b) edges.insert(edges.end(), {{a, b}, {b, a}});
  };
  for (uint32_t synset = 0; synset < defining.rows(); ++synset) {
    for (const WordNet::Pointer pointer : wordnet.pointers(synset)) join(synset, pointer.synset);
    for (const auto [lemma, pos] : defining[synset]) {
      if (vectors.find(lemma, lemma) < kTooCommon) continue;
      std::pair best(-HUGE_VALF, synset);
      for (const uint32_t sense : knowledge.senses_of(lemma)) {
        const uint32_t other = knowledge.synset_of(sense);
        if (wordnet.synsets()[other].pos != pos) continue;
        best = std::max(best, {std::log(knowledge.shares[sense]) +
                                   kLikenessWeight * dot(meanings[synset], meanings[other]),
                               other});
      }
      join(synset, best.second);
    }
  }
  sort_and_unite(edges);
  return Ragged<uint32_t>::gather(defining.rows(), [&](auto put) {
    for (const auto& [from, to] : edges) put(from, to);
  });
}

/// Solves size = Σ bⁱ for i from 0 to height, by bisection.
float even_branching(float size, int height) {
  float low = 1;
  float high = size;
  for (int step = 0; step < 30 && height > 0; ++step) {
    const float middle = (low + high) / 2;
    float nodes = 1;
    for (int level = 0; level < height; ++level) nodes = 1 + middle * nodes;
    (nodes < size ? low : high) = middle;
  }
  return low;
}

std::vector<Knowledge::Subtree> measure_subtrees(const WordNet& wordnet) {
  std::vector<Knowledge::Subtree> subtrees(wordnet.synsets().size());
  std::vector<int> heights(subtrees.size());
  for (uint32_t synset = 0; synset < subtrees.size(); ++synset) {
    for (const auto& [above, steps] : wordnet.ancestors(synset)) {
      subtrees[above].size += steps > 0 ? 1 : 0;
      heights[above] = std::max(heights[above], steps);
    }
  }
  for (size_t i = 0; i < subtrees.size(); ++i)
    subtrees[i].branching = even_branching(subtrees[i].size, heights[i]);
  return subtrees;
}

}  // namespace

Knowledge Knowledge::derive(WordNet wordnet, const Annotator& annotator,
                            const WordVectors& vectors) {
  Knowledge knowledge{std::move(wordnet)};
  index_words(knowledge);
  knowledge.links = link(knowledge, read_glosses(knowledge, annotator), vectors);
  knowledge.subtrees = measure_subtrees(knowledge.wordnet);
  knowledge.domains = Domains::from_topics(knowledge.wordnet);
  return knowledge;
}

}  // namespace sensemble
