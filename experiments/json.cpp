#include "experiments/json.hpp"

#include "experiments/diagnostics.hpp"
#include "models/configuration.hpp"

namespace sensemble {

Json& append(Json& object, const std::string& name, Json value) {
  if (object.is_null()) object = Json::object();
  return object.get_ref<Json::object_t&>().emplace_back(name, std::move(value)).second;
}

Json json_of(const Interval& interval) { return {interval.low, interval.high}; }

Json json_of(const PairedTest& test) {
  return {{"difference", test.difference()},
          {"interval", json_of(test.interval)},
          {"p_value", test.p_value},
          {"a", test.a},
          {"b", test.b},
          {"a_better", test.a_better},
          {"b_better", test.b_better},
          {"instances", test.instances}};
}

Json json_of(const Options& options, const Options* base) {
  Json json = Json::object();
  for (const OptionSpec* option : all_options()) {
    const OptionValue& value = options.value(*option);
    if (base == nullptr || value != base->value(*option))
      json[option->name] = std::visit([](const auto& held) { return Json(held); }, value);
  }
  return json;
}

Json json_of(const Evaluation& evaluation) {
  Json json{{"default", evaluation.default_system}, {"instances", evaluation.size()}};
  if (!evaluation.folds.empty()) json["folds"] = std::ranges::max(evaluation.folds);
  const Outcome::System bound = oracle(evaluation);
  json["oracle"] = {{"accuracy", accuracy(bound)}, {"interval", json_of(accuracy_interval(bound))}};
  json["shared_text"] = {{"same_instance", evaluation.shared.same_instance},
                         {"in_context", evaluation.shared.in_context}};
  for (const Outcome::System& system : evaluation.systems) {
    json["systems"][system.name] = {{"accuracy", accuracy(system)},
                                    {"interval", json_of(accuracy_interval(system))},
                                    {"macro_f1", macro_f1(evaluation, system)},
                                    {"role", system.role}};
  }
  for (const auto& [name, slices_of] : breakdowns()) {
    const std::vector<Slice> slices = slices_of(evaluation);
    for (const Outcome::System& system : evaluation.systems) {
      Json& entry = json["systems"][system.name][fmt::format("by_{}", name)];
      for (const Slice& slice : slices) append(entry, slice.name, slice.accuracy(system));
    }
  }
  const std::vector<Slice> words = by_word(evaluation);
  for (size_t i = 0; i < words.size(); ++i) {
    Json& word = append(json["words"], words[i].name,
                        {{"instances", words[i].positions.size()},
                         {"senses", evaluation.words[i].senses},
                         {"entropy", evaluation.words[i].entropy}});
    for (const SenseScore& score : sense_scores(evaluation, words[i]))
      word["by_sense"][score.sense] = {{"support", score.support}, {"recall", score.recall()}};
  }
  return json;
}

// File names need not be UTF-8.
std::string dump(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace sensemble
