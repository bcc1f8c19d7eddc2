#include "experiments/sweep.hpp"

#include <filesystem>
#include <mutex>
#include <set>

#include "core/archive.hpp"
#include "core/container.hpp"
#include "core/files.hpp"
#include "core/hash_index.hpp"
#include "core/installation.hpp"
#include "encoder/manifest.hpp"
#include "features/group.hpp"
#include "models/configuration.hpp"

namespace sensemble {
namespace {

constexpr FileKind kPointFile{"point", 1, "sensemble sweep"};

uint64_t checksum_of_program() {
  uint64_t checksum = file_checksum(this_binary());
  for (const char* name :
       {"english.annotator", "english.knowledge", "english.vectors", "english.wordnet"})
    checksum = mix64(checksum, file_checksum(resource_path(name)));
  return checksum;
}

/// Of the contents and their roles, not the paths, so that a folder of results can move.
uint64_t corpus_checksum(const StudyCorpus& corpus, std::map<std::string, uint64_t>& checksums) {
  const Sources& sources = corpus.sources;
  const Harvest& harvest = sources.harvest;
  uint64_t checksum =
      mix64(hash64(sources.encoding), hash64(sources.language), hash64(join(harvest.words, "\n")),
            hash64(join(harvest.pseudo_words, "\n")), harvest.paragraphs);
  // An encoder's manifest has the checksums of its other files.
  const std::string& encoder = sources.encoder.folder;
  const std::string manifest = encoder.empty() ? "" : Manifest::read(encoder).path;
  for (const Names& role :
       {harvest.files(sources.corpora), harvest.files(sources.test),
        Names{sources.key, sources.test_key, sources.annotator, sources.vectors, sources.dictionary,
              sources.domains, manifest, corpus.sense_map}}) {
    checksum = mix64(checksum, role.size());
    for (const std::string& path : role)
      checksum = mix64(checksum, path.empty() ? 0 : checksums[path] = file_checksum(path));
  }
  return checksum;
}

/// Every point would otherwise repeat its corpus's warnings.
Warn once_each(Warn warn) {
  const auto said = std::make_shared<std::pair<std::mutex, std::set<std::string>>>();
  return [said, tell = std::move(warn)](const std::string& message) {
    const std::scoped_lock lock(said->first);
    if (said->second.insert(message).second) tell(message);
  };
}

/// Options under which a corpus's resources serve all its points.
Options with_every_group(const Study& study, size_t corpus) {
  std::set<std::string> groups;
  for (const Point& point : study.points) {
    if (point.condition.corpus == corpus)
      groups.insert(point.options[kGroups].begin(), point.options[kGroups].end());
  }
  Options options = study.options;
  options.set(kGroups, to_text(Names(std::from_range, groups)));
  return options;
}

}  // namespace

/// The corpus at hand, and the experiment at hand on it.
struct Sweep::Workbench {
  Workbench(const Study& study, size_t number, const Warn& warn)
      : corpus(number),
        material(study.corpora[number].sources, with_every_group(study, number), warn) {
    const StudyCorpus& named = study.corpora[number];
    // Points are made before any corpus is read, so they cannot follow its kind.
    if (material.plan.options[kEveryWord] && !study.options[kEveryWord])
      throw Error("{}: '{}' is an all-words corpus; add `preset: all-words` to the study",
                  study.file, named.name);
    if (named.sense_map.empty()) return;
    const SenseMap map = SenseMap::read(named.sense_map, named.sources.encoding);
    coarse = Selection::coarsen(material.labelled, map);
    coarse_test = Selection::coarsen(material.test, map);
    coarse_dictionary = material.plan.dictionary;
    for (Gloss& gloss : coarse_dictionary) gloss.label = map.root(gloss.label);
  }

  size_t corpus;
  Material material;
  Selection coarse;
  Selection coarse_test;
  std::vector<Gloss> coarse_dictionary;
  uint64_t work_key = 0;
  std::unique_ptr<Experiment> experiment;
};

Sweep::Sweep(Study study, std::string folder, Warn warn)
    : study_(std::move(study)),
      folder_(std::move(folder)),
      warn_(once_each(std::move(warn))),
      program_(checksum_of_program()) {
  std::vector<uint64_t> corpora(study_.corpora.size());
  for (size_t i = 0; i < corpora.size(); ++i)
    corpora[i] = corpus_checksum(study_.corpora[i], checksums_);

  for (const Point& point : study_.points) {
    uint64_t work = mix64(program_, corpora[point.condition.corpus], study_.folds,
                          hash64(point.condition.changes()));
    uint64_t rest = 0;
    for (const OptionSpec* option : all_options()) {
      uint64_t& key = Groundwork::depends_on(*option) ? work : rest;
      key = mix64(key, hash64(to_text(point.options.value(*option))));
    }
    work_keys_.push_back(work);
    keys_.push_back(mix64(work, rest));
  }
}

Sweep::~Sweep() = default;

const Names& Sweep::outputs() {
  static const Names names{"results.csv", "breakdown.csv", "study.json", "best.yaml",
                           "report.html"};
  return names;
}

std::string Sweep::path(std::string_view name) const {
  return std::filesystem::path(folder_) / name;
}

std::string Sweep::point_path(size_t point) const {
  return path(fmt::format("points/{:016x}", keys_[point]));
}

std::vector<size_t> Sweep::points_of(Shard shard) const {
  HashIndex<uint64_t> seen;
  HashIndex<uint64_t> work;
  std::vector<size_t> points;
  for (size_t i = 0; i < keys_.size(); ++i) {
    work.insert(work_keys_[i]);
    if (seen.insert(keys_[i]) == points.size()) points.push_back(i);
  }
  std::ranges::stable_sort(points, {}, [&](size_t i) {
    return std::pair(study_.points[i].condition.corpus, work.find(work_keys_[i]));
  });
  const auto end_of = [&](size_t number) {
    return points.begin() + static_cast<ptrdiff_t>(points.size() * number / shard.count);
  };
  return {end_of(shard.number - 1), end_of(shard.number)};
}

std::vector<size_t> Sweep::begin(std::span<const size_t> points) const {
  make_folder(path("points"));
  Names inputs{study_.file};
  for (const auto& [file, checksum] : checksums_) inputs.push_back(file);
  for (const std::string& name : outputs()) check_output(path(name), inputs);

  std::vector<size_t> missing;
  for (const size_t point : points) {
    if (std::filesystem::exists(point_path(point))) {
      try {
        load(point);
        continue;
      } catch (const Error&) {
        warn_(point_path(point) + " is damaged, so its point runs again");
      }
    }
    missing.push_back(point);
  }
  return missing;
}

void Sweep::run(std::span<const size_t> points, const Progress& progress) {
  for (size_t i = 0; i < points.size(); ++i) {
    const size_t point = points[i];
    const bool shared = i + 1 < points.size() && work_keys_[points[i + 1]] == work_keys_[point];
    const Outcome outcome =
        experiment_for(point, shared).run(study_.points[point].options, {.predictions = false});
    Container::write(kPointFile, {compress(to_bytes(outcome), 1)}, point_path(point));
    progress(i + 1, points.size());
  }
}

Outcome Sweep::load(size_t point) const {
  Outcome outcome;
  from_bytes(decompress(Container(kPointFile, point_path(point))[0]), outcome);
  return outcome;
}

Evaluation Sweep::evaluate(size_t point, const Options& options, const Request& request) {
  return experiment_for(point, false).run(options, request);
}

Experiment& Sweep::experiment_for(size_t point, bool keep_work) {
  const Condition& condition = study_.points[point].condition;
  if (!bench_ || bench_->corpus != condition.corpus) {
    bench_.reset();
    bench_ = std::make_unique<Workbench>(study_, condition.corpus, warn_);
  }
  if (bench_->experiment && bench_->work_key == work_keys_[point]) return *bench_->experiment;

  const auto chosen = [&](std::vector<const Context*> contexts) {
    if (!condition.pos || contexts.empty()) return contexts;
    std::erase_if(contexts, [&](const Context* context) {
      return context->target->lemma.pos != condition.pos;
    });
    if (contexts.empty()) {
      throw Error("{}: the corpus '{}' has no item marked as {}; remove that from `pos`",
                  study_.file, study_.corpora[condition.corpus].name, pos_name(*condition.pos));
    }
    return contexts;
  };
  const Material& material = bench_->material;
  Design design{chosen(condition.coarse ? bench_->coarse.contexts : material.labelled),
                chosen(condition.coarse ? bench_->coarse_test.contexts : material.test),
                study_.folds, condition.sampling};
  TrainingPlan plan = material.plan;
  plan.options = study_.points[point].options;
  if (condition.coarse) plan.dictionary = bench_->coarse_dictionary;
  bench_->experiment.reset();
  bench_->experiment =
      std::make_unique<Experiment>(std::move(design), std::move(plan), warn_, keep_work);
  bench_->work_key = work_keys_[point];
  return *bench_->experiment;
}

}  // namespace sensemble
