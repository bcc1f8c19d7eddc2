#include "experiments/suspects.hpp"

#include "core/strings.hpp"

namespace sensemble {

Json suspects(const Evaluation& evaluation) {
  const auto confidence = [&](uint32_t i) { return evaluation.predictions[i].confidence; };
  const Outcome::System& ensemble = evaluation.ensemble();
  std::vector<uint32_t> disputed = indices(evaluation.size());
  std::erase_if(disputed,
                [&](uint32_t i) { return ensemble.right[i] != 0 || confidence(i) <= 0.5; });
  std::ranges::stable_sort(disputed, std::greater(), confidence);
  Json all = Json::array();
  for (const uint32_t i : disputed) {
    const Context& context = *evaluation.contexts[i];
    Json row = Json::parse(json_row(*context.target, evaluation.predictions[i]));
    row["gold"] = context.target->senses;
    Json& against = row["disputed_by"] = Json::array();
    for (const Outcome::System& system : evaluation.systems) {
      if (system.role == "member" && system.right[i] == 0) against.push_back(system.name);
    }
    row["file"] = context.document->place.file;
    row["line"] = context.document->place.line;
    row["excerpt"] = excerpt(*context.document, *context.target);
    all.push_back(std::move(row));
  }
  return all;
}

std::string suspects_as_text(const Json& all) {
  constexpr size_t kShown = 25;
  std::string text = fmt::format(
      "{} disputed{}\n", counted(all.size(), "label"),
      all.size() > kShown ? fmt::format("; these are the first {}, and --json has all", kShown)
                          : "");
  for (size_t i = 0; i < std::min(all.size(), kShown); ++i) {
    const auto field = [&](const char* name) { return all[i][name].get<std::string>(); };
    text += fmt::format("\n{}:{}: id {} is labelled {}, but looks like {} ({:.3f})\n  {}\n",
                        field("file"), all[i]["line"].dump(), field("id"),
                        join(all[i]["gold"].get<Names>(), ", "), field("sense"),
                        all[i]["confidence"].get<double>(), field("excerpt"));
  }
  return text;
}

}  // namespace sensemble
