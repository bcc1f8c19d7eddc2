#include "tests/support/fixtures.hpp"

#include <random>
#include <set>

#include "core/files.hpp"

namespace sensemble::test {

Scratch::Scratch()
    : folder_(std::filesystem::temp_directory_path() /
              fmt::format("sensemble-{}", std::random_device{}())) {
  std::filesystem::create_directory(folder_);
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, std::string_view content) const {
  write_file(path(name), content);
  return path(name);
}

std::string senseval_xml(const std::string& item, const std::vector<Labelled>& instances) {
  std::string xml = fmt::format("<lexelt item=\"{}\">\n", item);
  for (size_t i = 0; i < instances.size(); ++i) {
    xml += fmt::format(
        "<instance id=\"{}.{}\"><answer senseid=\"{}\"/><context>{}</context></instance>\n", item,
        i, instances[i].first, instances[i].second);
  }
  return xml + "</lexelt>\n";
}

const Pipeline& english() {
  static const Pipeline pipeline = Pipeline::open("en");
  return pipeline;
}

Sample::Sample(const Pipeline& pipeline, const std::string& file_content)
    : corpus(parse_corpus(file_content, "sample")), text(pipeline.annotate(corpus.documents)) {
  for (const Context& context : text.contexts) contexts.push_back(&context);
}

Sample::Sample(const std::string& item, const std::vector<Labelled>& instances,
               const Pipeline& pipeline)
    : Sample(pipeline, senseval_xml(item, instances)) {}

Example example_of(const std::vector<uint32_t>& features, size_t senses) {
  Example example{.candidates = indices<Sense>(senses)};
  for (const uint32_t feature : features) example.entries.push_back({feature, 0, 1, 1});
  return example;
}

Dataset dataset_of(const std::vector<Row>& rows, size_t features, size_t senses) {
  std::vector<Example> examples;
  for (const Row& row : rows)
    examples.emplace_back(example_of(row.features, senses)).gold = {row.sense};
  return {std::move(examples), features, senses};
}

Dataset noisy_dataset(size_t rows, size_t senses, unsigned seed) {
  constexpr uint32_t kNoise = 60;
  constexpr uint32_t kCues = 4;
  std::mt19937 random(seed);
  std::vector<Example> examples;
  for (size_t i = 0; i < rows; ++i) {
    const auto sense = static_cast<Sense>(i % senses);
    std::set<uint32_t> features;
    while (features.size() < 2) features.insert(kNoise + sense * kCues + random() % kCues);
    while (features.size() < 8) features.insert(random() % kNoise);
    Example& example = examples.emplace_back(example_of({std::from_range, features}, senses));
    for (Entry& entry : example.entries) entry.value = 1.0F / 3;
    example.dense = {0, 0, 0};
    example.dense[random() % 3] = 1.0F / 3;
    example.gold = {sense};
  }
  return {std::move(examples), kNoise + senses * kCues, senses};
}

}  // namespace sensemble::test
