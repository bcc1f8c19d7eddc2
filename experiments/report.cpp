#include "experiments/report.hpp"

#include <map>

#include "core/installation.hpp"
#include "core/strings.hpp"
#include "experiments/diagnostics.hpp"
#include "experiments/json.hpp"
#include "learners/learner.hpp"

namespace sensemble {
namespace {

constexpr size_t kErrorsPerWord = 5;
constexpr size_t kShownCharacters = 120;
constexpr size_t kCoverageSteps = 50;

Json agreement_json(const Evaluation& evaluation) {
  std::vector<std::pair<std::string_view, const Outcome::System*>> voters;
  for (const Outcome::System& system : evaluation.systems) {
    const auto learner = std::ranges::find(learners(), system.name, &Learner::name);
    if (system.role != "combiner")
      voters.emplace_back(learner == learners().end() ? "other" : learner->family, &system);
  }
  std::ranges::sort(voters);
  Json rows = Json::array();
  for (const auto& [family, system] : voters) {
    Json shares = Json::array();
    for (const auto& other : voters) shares.push_back(agreement(*system, *other.second));
    rows.push_back({{"name", system->name}, {"family", family}, {"shares", shares}});
  }
  return rows;
}

std::vector<uint32_t> surest_first(const Evaluation& evaluation, std::vector<uint32_t> positions) {
  std::erase_if(positions, [&](uint32_t i) { return !evaluation.predictions[i].sense; });
  std::ranges::stable_sort(positions, std::greater(),
                           [&](uint32_t i) { return evaluation.predictions[i].confidence; });
  return positions;
}

Json coverage_json(const Evaluation& evaluation) {
  const std::vector<uint32_t> order = surest_first(evaluation, indices(evaluation.size()));
  const auto confidence = [&](size_t rank) {
    return evaluation.predictions[order[rank]].confidence;
  };
  const std::vector<uint8_t>& right = evaluation.ensemble().right;
  Json steps = Json::array();
  double correct = 0;
  for (size_t taken = 1, due = 1; taken <= order.size(); ++taken) {
    correct += right[order[taken - 1]];
    // A threshold cannot part equal confidences.
    const bool tied = taken < order.size() && confidence(taken) == confidence(taken - 1);
    if (tied || taken * kCoverageSteps < due * order.size()) continue;
    due = taken * kCoverageSteps / order.size() + 1;
    const auto count = static_cast<double>(taken);
    steps.push_back({{"coverage", count / static_cast<double>(evaluation.size())},
                     {"confidence", confidence(taken - 1)},
                     {"accuracy", correct / count},
                     {"interval", json_of(share_interval(correct / count, count))}});
  }
  return steps;
}

Json passage(const Context& context) {
  const std::string_view text = context.document->text;
  const Span span = context.target->span;
  const auto [begin, end] = widened(span, text, kShownCharacters);
  return {fmt::format("{}{}", begin > 0 ? "…" : "", Span{begin, span.begin}.in(text)),
          span.in(text),
          fmt::format("{}{}", Span{span.end, end}.in(text), end < text.size() ? "…" : "")};
}

void add_word_detail(const Evaluation& evaluation, const Slice& word, bool with_text, Json& json) {
  const Outcome::System& system = evaluation.ensemble();
  std::map<std::pair<std::string, std::string>, int> confusions;
  Json& errors = json["errors"] = Json::array();
  for (const uint32_t i : surest_first(evaluation, word.positions)) {
    const Target& target = *evaluation.contexts[i]->target;
    const Prediction& prediction = evaluation.predictions[i];
    const std::string answer = prediction.sense.value_or("");
    ++confusions[{gold_for(target, system.answers[i]), answer}];
    if (system.right[i] != 0 || errors.size() == kErrorsPerWord) continue;
    errors.push_back({{"id", target.id},
                      {"gold", target.senses},
                      {"answer", answer},
                      {"confidence", prediction.confidence}});
    if (with_text) errors.back()["text"] = passage(*evaluation.contexts[i]);
  }
  Json& cells = json["confusions"] = Json::array();
  for (const auto& [senses, count] : confusions)
    cells.push_back({senses.first, senses.second, count});
}

/// Without a "<", nothing in the data can end its script element.
std::string inert(const Json& json) {
  std::string text;
  for (const char c : json.dump(-1, ' ', false, Json::error_handler_t::replace)) {
    if (c == '<') {
      text += "\\u003c";
    } else {
      text += c;
    }
  }
  return text;
}

}  // namespace

std::string report_html(const ReportSettings& settings, const Evaluation& evaluation,
                        const Options& options) {
  const Options defaults;
  Json data = json_of(evaluation);
  data["title"] = settings.title;
  data["version"] = version();
  data["options"] = json_of(options, &defaults);
  data["agreement"] = agreement_json(evaluation);
  data["coverage"] = coverage_json(evaluation);
  data["without_member"] = Json::object();
  for (const Outcome::System& rest : evaluation.without_member)
    data["without_member"][rest.name] = json_of(paired_test(evaluation.ensemble(), rest));
  for (const auto& [name, slices] : breakdowns()) {
    Json& sizes = data["slices"][name] = Json::array();
    for (const Slice& slice : slices(evaluation))
      sizes.push_back({{"name", slice.name}, {"instances", slice.positions.size()}});
  }
  auto entry = data["words"].begin();
  for (const Slice& word : by_word(evaluation))
    add_word_detail(evaluation, word, settings.with_text, *entry++);
  if (settings.sweep != nullptr) data["sweep"] = *settings.sweep;

  constexpr std::string_view kSlot = "/* data */";
  std::string page(kReportPage);
  return page.replace(page.find(kSlot), kSlot.size(), inert(data));
}

}  // namespace sensemble
