#include "text/harvest.hpp"

#include <map>
#include <set>

#include "core/encoding.hpp"
#include "core/files.hpp"
#include "corpus/language.hpp"
#include "corpus/parallel_text.hpp"
#include "corpus/plain_text.hpp"
#include "text/concordance.hpp"

namespace sensemble {
namespace {

template <class Unwanted>
size_t remove_targets(Corpus& corpus, Unwanted unwanted) {
  size_t removed = 0;
  for (Document& document : corpus.documents) removed += std::erase_if(document.targets, unwanted);
  std::erase_if(corpus.documents,
                [](const Document& document) { return document.targets.empty(); });
  return removed;
}

/// Translations that differ only in case, or in inflection if their language is known, all get the
/// commonest spelling.
void unify_translations(Corpus& corpus, const std::string& language) {
  Stemmer stemmer(language_code(language));
  const auto key_of = [&](const Target& target) {
    std::string key = target.lemma.word;
    for (const std::string_view word : fields(target.senses[0]))
      key.append(" ").append(language.empty() ? word : stemmer.stem(word));
    return key;
  };
  std::map<std::string, std::map<std::string, size_t>> spellings;
  corpus.each_target([&](Target& target) {
    target.senses[0] = fold(target.senses[0]);
    ++spellings[key_of(target)][target.senses[0]];
  });
  corpus.each_target([&](Target& target) {
    target.senses[0] =
        std::ranges::max_element(spellings[key_of(target)], {}, [](const auto& entry) {
          return entry.second;
        })->first;
  });
}

Corpus read_translations(std::span<const std::string> paths, const Harvest& harvest,
                         const ReadSettings& settings) {
  if (paths.size() != 1) throw UsageError("an alignment belongs to one text; name one file");
  const auto part = [&](const std::string& path) -> ParallelText::Part {
    if (path.empty()) return {};
    return {display_name(path), read_text(path, settings.encoding)};
  };
  Corpus corpus =
      parse_parallel_text({part(paths[0]), part(harvest.translation), part(harvest.alignment)},
                          settings.lemma_of(""), settings.warn);
  unify_translations(corpus, harvest.translation_language);
  return corpus;
}

/// A rare label is mostly a wrong link or alignment.
void keep_common_senses(Corpus& corpus, const Harvest& harvest, const Warn& warn) {
  std::map<std::string, std::map<std::string, int>> counts;
  for (const Target* target : corpus.targets()) ++counts[target->lemma.word][target->senses[0]];
  for (auto& [word, senses] : counts)
    std::erase_if(senses, [&](const auto& sense) { return sense.second < harvest.min_examples; });
  const size_t rare = remove_targets(corpus, [&](const Target& target) {
    return !counts[target.lemma.word].contains(target.senses[0]);
  });
  if (rare > 0)
    warn(fmt::format("{} left out, of senses with fewer than {} (--min-examples)",
                     counted(rare, "example"), harvest.min_examples));
  if (!harvest.words.empty()) return;
  const size_t plain = remove_targets(
      corpus, [&](const Target& target) { return counts[target.lemma.word].size() < 2; });
  if (plain > 0)
    warn(fmt::format("{} left out, of words with one sense", counted(plain, "example")));
}

/// Of a corpus that marks its own targets, those of other words go.
void keep_words(Corpus& corpus, const Names& words) {
  std::vector<Lemma> lemmas(words.size());
  std::ranges::transform(words, lemmas.begin(),
                         [](const std::string& word) { return Lemma::from_word(trim(word)); });
  remove_targets(corpus, [&](const Target& target) {
    return std::ranges::none_of(lemmas, [&](const Lemma& lemma) {
      return lemma.word == target.lemma.word &&
             (lemma.pos == target.lemma.pos || lemma.pos == Pos::kUnknown ||
              target.lemma.pos == Pos::kUnknown);
    });
  });
}

void report_missing(const Corpus& corpus, const Concordance& concordance, const std::string& file,
                    const Warn& warn) {
  std::set<std::string_view> seen;
  for (const Target* target : corpus.targets()) {
    seen.insert(target->lemma.word);
    seen.insert(target->senses.begin(), target->senses.end());
  }
  Names missing;
  for (const Term& term : concordance.terms()) {
    if (!seen.contains(term.lemma.word)) missing.push_back(term.lemma.name());
  }
  if (seen.empty())
    Place{file}.fail("there is no example of {}; check the spelling and --lang, or pass more text",
                     first_few(missing));
  if (!missing.empty()) warn(fmt::format("there is no example of {}", first_few(missing)));
}

void check_call(const Harvest& harvest) {
  if (harvest.alignment.empty() && !(harvest.translation + harvest.translation_language).empty())
    throw UsageError("a translation needs its word alignment; add --alignment FILE");
  if (!harvest.pseudo_words.empty() && (!harvest.words.empty() || !harvest.alignment.empty()))
    throw UsageError("pseudo-words make their own targets and senses; drop --word and --alignment");
  if (harvest.paragraphs && harvest.words.empty() && harvest.pseudo_words.empty())
    throw UsageError("--paragraphs is for plain text; add --word or --pseudo-word");
}

}  // namespace

Names Harvest::files(const Names& paths) const {
  return takes_plain_text() ? files_below(paths) : corpus_files(paths);
}

Corpus harvest_corpus(std::span<const std::string> paths, const Harvest& harvest,
                      ReadSettings settings, const PipelineFor& pipeline_for) {
  check_call(harvest);
  const auto concordance_for = [&](const std::string& language) {
    return std::make_shared<const Concordance>(harvest.words, harvest.pseudo_words,
                                               pipeline_for(language));
  };
  settings.lemma_of = [&](const std::string& language) -> LemmaOf {
    return std::bind_front(&Concordance::lemma_of, concordance_for(language));
  };
  auto concordance = harvest.takes_plain_text() ? concordance_for("") : nullptr;
  const auto search = [&](std::span<const Document> passages, Corpus& found) {
    std::ranges::move(concordance->search(passages), std::back_inserter(found.documents));
  };
  if (!harvest.words.empty()) {
    settings.read_plain_text = [&](InputFile& file) {
      Corpus found;
      read_passages(file, settings.encoding, harvest.paragraphs,
                    [&](auto passages) { search(passages, found); });
      return found;
    };
  }
  Corpus corpus;
  if (!harvest.pseudo_words.empty()) {
    const ReadSettings texts{.encoding = settings.encoding, .columns = settings.columns};
    read_texts(paths, texts, harvest.paragraphs, [&](const Corpus& batch) {
      if (corpus.language.empty() && !batch.language.empty())
        concordance = concordance_for(corpus.language = batch.language);
      expect_language(batch, corpus.language);
      search(batch.documents, corpus);
    });
  } else {
    corpus = harvest.alignment.empty() ? read_corpus(paths, settings)
                                       : read_translations(paths, harvest, settings);
  }
  if (!harvest.words.empty()) keep_words(corpus, harvest.words);
  if (corpus.has_free_labels) keep_common_senses(corpus, harvest, settings.warn);
  const std::string file = display_name(paths[0]);
  if (!harvest.words.empty() || !harvest.pseudo_words.empty())
    report_missing(corpus, *concordance, file, settings.warn);
  if (corpus.documents.empty())
    Place{file}.fail("no word has two senses with {} each; pass more text, or lower --min-examples",
                     counted(static_cast<size_t>(harvest.min_examples), "example"));
  return corpus;
}

}  // namespace sensemble
