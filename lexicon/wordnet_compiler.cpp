// Reads the files that wndb(5) and senseidx(5) describe.

#include <array>
#include <filesystem>
#include <map>

#include "core/files.hpp"
#include "core/strings.hpp"
#include "lexicon/wordnet.hpp"

namespace sensemble {

class WordNetCompiler {
 public:
  explicit WordNetCompiler(std::string folder) : folder_(std::move(folder)) {}

  WordNet compile() {
    // Pointers and senses name synsets by offset, so those are numbered first.
    each_synset([&](Pos pos, const Fields& fields, std::string_view /*gloss*/) {
      synset_at_[{pos, number(fields, 0)}] = static_cast<uint32_t>(result_.synsets_.size());
      result_.synsets_.push_back({pos, static_cast<uint8_t>(number(fields, 1))});
    });
    read_senses();
    each_synset([&](Pos pos, const Fields& fields, std::string_view gloss) {
      read_synset(pos, fields);
      result_.glosses_.add_row(gloss);
    });
    for (const char* name : kPosNames)
      result_.exceptions_.push_back(read(fmt::format("{}.exc", name)));
    if (!result_.is_sound()) fail();
    return std::move(result_);
  }

 private:
  using Fields = std::vector<std::string_view>;
  static constexpr std::array kPosNames{"noun", "verb", "adj", "adv"};

  std::string read(const std::string& name) {
    place_ = {folder_ + "/" + name};
    if (!std::filesystem::exists(place_.file)) {
      throw Error("{} is missing; install wordnet-base and wordnet-sense-index", place_.file);
    }
    return read_file(place_.file);
  }

  [[noreturn]] void fail() const { place_.fail("this is not WordNet 3.0 data; reinstall WordNet"); }

  uint32_t number(const Fields& fields, size_t at, int base = 10) const {
    const auto value = at < fields.size() ? parse_number<uint32_t>(fields[at], base) : std::nullopt;
    if (!value) fail();
    return *value;
  }

  uint32_t synset_at(Pos pos, uint32_t offset) const {
    const auto found = synset_at_.find({pos, offset});
    if (found == synset_at_.end()) fail();
    return found->second;
  }

  template <class Visit>
  void each_synset(Visit visit) {
    for (size_t pos = 0; pos < kPosNames.size(); ++pos) {
      const std::string text = read(fmt::format("data.{}", kPosNames[pos]));
      for_each_line(text, [&](std::string_view line, size_t line_number) {
        if (line.starts_with(' ')) return;  // the licence
        place_.line = line_number;
        const size_t bar = line.find('|');
        visit(static_cast<Pos>(pos), fields(line.substr(0, bar)), trim(line.substr(bar + 1)));
      });
    }
  }

  void read_senses() {
    const std::string text = read("index.sense");
    std::map<std::string_view, WordNet::Sense> sorted;
    for_each_line(text, [&](std::string_view line, size_t line_number) {
      place_.line = line_number;
      const Fields words = fields(line);
      const auto key = words.empty() ? std::nullopt : SenseKey::parse(words[0]);
      if (!key) fail();
      sorted[words[0]] = {synset_at(key->pos, number(words, 1)),
                          static_cast<uint16_t>(number(words, 2)),
                          static_cast<uint16_t>(number(words, 3))};
    });
    for (const auto& [key, sense] : sorted) {
      const auto id = static_cast<uint32_t>(result_.senses_.size());
      result_.keys_.add_row(key);
      result_.senses_.push_back(sense);
      const Fields parts = fields(result_.lemma(id), "_-");
      if (parts.size() == 1) continue;
      for (const std::string_view part : parts) result_.multiwords_.push_back({hash_of(part), id});
    }
    sort_and_unite(result_.multiwords_);
  }

  void read_synset(Pos pos, const Fields& fields) {
    const uint32_t synset = synset_at(pos, number(fields, 0));
    const size_t pointers_at = 4 + 2UZ * number(fields, 3, 16);
    const size_t pointers_end = pointers_at + 1 + 4UZ * number(fields, pointers_at);
    if (pointers_end > fields.size()) fail();

    for (size_t at = 4; at < pointers_at; at += 2) {
      const std::string lemma = ascii_lower(fields[at].substr(0, fields[at].find('(')));
      for (const uint32_t sense : result_.senses_of(lemma, pos)) {
        if (result_.senses_[sense].synset == synset) result_.members_.push(sense);
      }
    }
    result_.members_.end_row();

    for (size_t at = pointers_at + 1; at < pointers_end; at += 4) {
      const size_t type = std::string_view("nvars").find(fields[at + 2]);
      const Pos target = type == 4 ? Pos::kAdjective : static_cast<Pos>(type);
      if (fields[at] == "-c") result_.synsets_[synset].is_topic = 1;
      result_.pointers_.push(
          {synset_at(target, number(fields, at + 1)), static_cast<unsigned char>(fields[at][0])});
    }
    result_.pointers_.end_row();
  }

  std::string folder_;
  Place place_;
  std::map<std::pair<Pos, uint32_t>, uint32_t> synset_at_;
  WordNet result_;
};

WordNet WordNet::compile(const std::string& folder) { return WordNetCompiler(folder).compile(); }

}  // namespace sensemble
