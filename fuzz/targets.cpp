// One libFuzzer program for every parser; FUZZ_TARGET names the one to run. Only an Error that the
// user could act on may come out.
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>

#include <nlohmann/json.hpp>
#include <sys/mman.h>
#include <tbb/global_control.h>
#include <unistd.h>

#include "core/container.hpp"
#include "core/encoding.hpp"
#include "core/files.hpp"
#include "corpus/parallel_text.hpp"
#include "corpus/sense_map.hpp"
#include "encoder/subwords.hpp"
#include "experiments/scoring.hpp"
#include "experiments/study.hpp"
#include "lexicon/word_lists.hpp"
#include "models/configuration.hpp"
#include "models/conversion.hpp"
#include "models/explanation.hpp"
#include "models/exports.hpp"
#include "models/tagging.hpp"
#include "text/concordance.hpp"
#include "text/locating.hpp"
#include "text/vector_files.hpp"

namespace sensemble {
namespace {

const Warn kIgnore = [](const std::string& /*warning*/) {};
const std::string kFixture = SENSEMBLE_FIXTURES "/format-1.model";
constexpr FileKind kModelFile{"model", 1, ""};
constexpr size_t kAnnotatorSection = 1;
constexpr size_t kFirstLemmaSection = 4;

/// The path of a file in memory that holds the bytes, until the next call.
std::string as_file(std::string_view bytes) {
  static const int descriptor = ::memfd_create("input", 0);
  if (::ftruncate(descriptor, 0) != 0 || ::pwrite(descriptor, bytes.data(), bytes.size(), 0) < 0)
    std::abort();
  return fmt::format("/proc/self/fd/{}", descriptor);
}

template <class Work>
void attempt(Work work) {
  try {
    work();
  } catch (const Error& error) {
    kIgnore(error.what());
  }
}

const Model& fixture() {
  static const Model model = Model::load(kFixture);
  return model;
}

void corpus(std::string_view bytes) {
  const std::string path = as_file(bytes);
  Corpus read = read_corpus({&path, 1});
  locate_targets(read, fixture().basis().pipeline);
  format_answers(read.targets(), fixture().predict(read, kIgnore), AnswerFormat::kCsv);
  format_corpus(read, corpus_formats()[bytes.size() % corpus_formats().size()], kIgnore);
}

void keys(std::string_view bytes) {
  const std::string path = as_file(bytes);
  ScoringRules rules{.grain = Grain::kMixed};
  Key key{.entries = {{"bank.n", "bank.1", {"river"}}}};
  attempt([&] { rules.map = SenseMap::read(path); });
  attempt([&] { key = read_key(path); });
  score_answers(read_answers(path), key, rules, kIgnore);
}

void lexicons(std::string_view bytes) {
  const std::string path = as_file(bytes);
  attempt([&] { read_dictionary(path); });
  attempt([&] { read_word_list(path, {}); });
  attempt([&] { read_word_pairs(path, {}); });
  attempt([&] { Domains::read(path, fixture().basis().resources.knowledge->wordnet, kIgnore); });
  attempt([&] { read_vectors(path, {}, kIgnore); });
  const std::string text = decode(bytes, {}, path);
  auto parts = split(text, "\f");
  parts.resize(2);
  parse_parallel_text({{path, std::string(parts[0])}, {}, {path, std::string(parts[1])}},
                      ascii_lower, kIgnore);
}

void settings(std::string_view bytes) {
  const std::string path = as_file(bytes);
  attempt([&] { configure({}, path, {}); });
  read_study(path, SENSEMBLE_FIXTURES);
}

const std::vector<std::unique_ptr<const Subwords>>& tokenisers() {
  static const auto all = [] {
    auto settings = nlohmann::json::parse(read_file(SENSEMBLE_FIXTURES "/subwords.json"));
    settings["byte_ids"] = indices(256);
    std::vector<std::unique_ptr<const Subwords>> made;
    for (const char* method : {"WordPiece", "BPE", "Unigram"}) {
      settings["method"] = method;
      made.push_back(Subwords::parse(settings.dump()));
    }
    return made;
  }();
  return all;
}

void text(std::string_view bytes) {
  static const Concordance concordance({}, {"bank,river"}, fixture().basis().pipeline);
  as_json_lines(tag_text(fixture(), bytes, bytes.size() % 2 == 0), "");
  const Document passage{.text = decode(bytes, {}, "text")};
  concordance.search({&passage, 1});
  for (const auto& subwords : tokenisers()) subwords->split(passage.text);
}

/// The files of a database, with form feeds between them.
void wordnet(std::string_view bytes) {
  static const std::string folder =
      std::filesystem::temp_directory_path() / "sensemble-fuzz-wordnet";
  make_folder(folder);
  auto parts = split(bytes, "\f");
  parts.resize(9);
  size_t next = 0;
  for (const char* name : {"index.sense", "data.noun", "data.verb", "data.adj", "data.adv",
                           "noun.exc", "verb.exc", "adj.exc", "adv.exc"})
    std::ofstream(folder + '/' + name) << parts[next++];
  const WordNet compiled = WordNet::compile(folder);
  for (uint32_t sense = 0; sense < compiled.senses().size(); ++sense)
    wordnet_gloss(compiled, sense);
}

/// The first byte chooses a section of the fixture, and the rest replaces it, with right checksums.
void model(std::string_view bytes) try {
  static const Container whole(kModelFile, kFixture);
  static const Corpus questions = [] {
    const std::string path = SENSEMBLE_FIXTURES "/questions.jsonl";
    Corpus read = read_corpus({&path, 1});
    locate_targets(read, fixture().basis().pipeline);
    return read;
  }();
  if (bytes.empty()) return;
  const size_t chosen = static_cast<uint8_t>(bytes[0]) % whole.size();
  const bool packed = chosen == kAnnotatorSection || chosen >= kFirstLemmaSection;
  const std::string own = packed ? compress(bytes.substr(1), 1) : std::string(bytes.substr(1));
  std::vector<std::string_view> sections(whole.size());
  for (size_t i = 0; i < sections.size(); ++i) sections[i] = i == chosen ? own : whole[i];
  std::string file = Container::header(kModelFile, sections);
  for (const std::string_view section : sections) file += section;

  const Model loaded = Model::from_file_bytes(std::move(file), "model");
  loaded.predict(questions, kIgnore);
  as_json_lines(tag_text(loaded, "The river banks hold money.", false), "");
  if (bytes.size() % 8 != 0) return;  // the rest is slow
  explain(loaded, {.documents = {questions.documents[0]}}, 3);
  model_as_json(loaded, loaded.select({}), true);
  rule_lists(loaded, loaded.select({}));
} catch (const nlohmann::json::type_error& not_utf8) {
  kIgnore(not_utf8.what());
} catch (const std::out_of_range& checked_index) {
  kIgnore(checked_index.what());
}

void write_model_seeds(const std::string& folder) {
  const Container whole(kModelFile, kFixture);
  for (size_t i = 0; i < whole.size(); ++i) {
    const bool packed = i == kAnnotatorSection || i >= kFirstLemmaSection;
    write_file(fmt::format("{}/section-{}", folder, i),
               static_cast<char>(i) + (packed ? decompress(whole[i]) : std::string(whole[i])));
  }
}

void (*target)(std::string_view) = nullptr;

}  // namespace
}  // namespace sensemble

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
  using namespace sensemble;
  static const tbb::global_control one_thread(tbb::global_control::max_allowed_parallelism, 1);
  const std::map<std::string, void (*)(std::string_view)> targets{
      {"xml", corpus},      {"conllu", corpus},     {"table", corpus},      {"wiki", corpus},
      {"keys", keys},       {"lexicons", lexicons}, {"settings", settings}, {"text", text},
      {"wordnet", wordnet}, {"model", model}};
  const char* name = std::getenv("FUZZ_TARGET");
  target = targets.at(name != nullptr ? name : "");
  if (const char* folder = std::getenv("FUZZ_CORPUS"); folder != nullptr && target == model)
    write_model_seeds(folder);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  sensemble::attempt([&] { sensemble::target({data, size}); });
  return 0;
}
