#include <cmath>

#include "corpus/csv.hpp"
#include "features/describe.hpp"
#include "text/tokenizer.hpp"

namespace sensemble {
namespace {

const Option<Names> kNames{"features.columns.names",
                           {},
                           "The extra columns of a table to learn from; write _ for a space."};

}  // namespace

/// A table's other columns, each with the same norm. Text gives its words and its whole value. A
/// number gives the ranges of many widths that it lies in, so that near numbers share many features
/// whatever their scale.
class TableColumns {
 public:
  static constexpr std::string_view kName = "columns";
  static constexpr std::string_view kSummary = "the extra text or numeric columns that are named";
  static constexpr GroupDefaults kDefaults{.weight = 1};
  static OptionList options() { return {&kNames}; }

  TableColumns(const Options& options, const Resources& /*resources*/) {
    std::ranges::transform(options[kNames], std::back_inserter(names_), column_name);
  }

  bool idle() const { return names_.empty(); }

  void extract(const Context& context, FeatureSink& sink) const {
    if (context.target->origin != Origin::kCorpus) return;
    for (const std::string& name : names_) {
      bool present = false;
      for (const auto& [own, cell] : context.target->columns) {
        if (own != name) continue;
        present = true;
        const auto number = parse_number<double>(trim(cell));
        if (number && std::isnormal(*number)) {
          add_number(name, *number, sink);
        } else {
          add_text(name, number == 0 ? "0" : fold(trim(cell)), sink);
        }
      }
      if (!present)
        context.document->place.fail(
            "features.columns.names has '{}', but this input has no such column; pass a table that "
            "has it",
            name);
    }
  }

 private:
  static constexpr int kWidths = 12;

  static void add_text(const std::string& name, const std::string& text, FeatureSink& sink) {
    const std::vector<RawToken> words = tokenize(text);
    const float weight = 1 / std::sqrt(static_cast<float>(words.size() + 1));
    sink.add(weight, hash_of(name), 0, hash_of(text)).named([&] {
      return fmt::format("{} is {}", name, text);
    });
    for (const RawToken& word : words)
      sink.add(weight, hash_of(name), 1, hash_of(word.span.in(text))).named([&] {
        return fmt::format("{} has {}", name, word.span.in(text));
      });
  }

  /// Two grids for each width, half a step apart, so that no border parts two close numbers in all.
  static void add_number(const std::string& name, double number, FeatureSink& sink) {
    const int widest = std::ilogb(number) + 1;
    for (int power = widest; power > widest - kWidths; --power) {
      for (const double shift : {0.0, 0.5}) {
        const double low = std::floor(std::ldexp(number, -power) + shift) - shift;
        sink.add(1 / std::sqrt(2.0F * kWidths), hash_of(name), 2, power, std::lround(2 * low))
            .named([&] {
              return fmt::format("{} from {:g} to {:g}", name, std::ldexp(low, power),
                                 std::ldexp(low + 1, power));
            });
      }
    }
  }

  Names names_;
};

template FeatureGroup describe_group<TableColumns>();

}  // namespace sensemble
