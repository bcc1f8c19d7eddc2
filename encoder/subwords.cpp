#include "encoder/subwords.hpp"

#include <array>
#include <limits>
#include <ranges>

#include <nlohmann/json.hpp>
#include <unicode/uchar.h>

#include "core/encoding.hpp"
#include "core/strings.hpp"
#include "encoder/word_splitter.hpp"

namespace sensemble {
namespace {

using nlohmann::json;

class PieceIds {
 public:
  explicit PieceIds(const json& pieces) {
    for (size_t id = 0; id < pieces.size(); ++id) {
      const auto& text = pieces[id].get_ref<const std::string&>();
      if (index_.insert(hash64(text)) == ids_.size()) ids_.push_back(static_cast<int32_t>(id));
      longest_ = std::max(longest_, text.size());
    }
  }

  std::optional<int32_t> find(std::string_view text) const {
    const uint32_t found = index_.find(hash64(text));
    return found == kAbsent ? std::nullopt : std::optional(ids_[found]);
  }
  /// In bytes.
  size_t longest() const { return longest_; }

 private:
  HashIndex<uint64_t> index_;
  std::vector<int32_t> ids_;
  size_t longest_ = 0;
};

/// Takes the longest known piece each time; a word that cannot be covered is unknown (Wu 2016).
class WordPiece {
 public:
  explicit WordPiece(const json& model)
      : ids_(model.at("pieces")),
        unknown_(model.at("unknown")),
        continuation_(model.at("continuation")),
        longest_word_(model.at("longest_word")) {}

  void split(const NormalWord& word, std::vector<Piece>& pieces) const {
    const size_t before = pieces.size();
    if (count_characters(word.text) <= longest_word_ && cover(word, pieces)) return;
    pieces.resize(before);
    pieces.push_back({unknown_, word.origin(0, word.text.size())});
  }

 private:
  bool cover(const NormalWord& word, std::vector<Piece>& pieces) const {
    for (size_t begin = 0; begin < word.text.size();) {
      const std::string_view mark = begin > 0 ? std::string_view(continuation_) : "";
      std::string piece = std::string(mark) + word.text.substr(begin, ids_.longest());
      std::optional<int32_t> id;
      for (; piece.size() > mark.size(); piece.pop_back()) {
        id = ids_.find(piece);
        if (id) break;
      }
      if (!id) return false;
      const size_t end = begin + piece.size() - mark.size();
      pieces.push_back({*id, word.origin(begin, end)});
      begin = end;
    }
    return true;
  }

  PieceIds ids_;
  int32_t unknown_;
  std::string continuation_;
  size_t longest_word_;
};

/// Starts from bytes, and joins neighbours in the order of a learned list (Radford 2019).
class BytePairs {
 public:
  explicit BytePairs(const json& model) : byte_ids_(model.at("byte_ids")) {
    for (const auto& merge : model.at("merges")) {
      if (ranks_.insert(pair_of(merge.at(0), merge.at(1))) == merged_.size())
        merged_.push_back(merge.at(2));
    }
  }

  void split(const NormalWord& word, std::vector<Piece>& pieces) const {
    for (size_t begin = 0; begin < word.text.size();) {
      const size_t end = begin + run_length(std::string_view(word.text).substr(begin), begin > 0);
      std::vector<Piece> run;
      if (begin == 0) run.push_back({byte_ids_[' '], word.start()});
      for (; begin < end; ++begin)
        run.push_back({byte_ids_[static_cast<uint8_t>(word.text[begin])], word.origins[begin]});
      merge(run);
      pieces.append_range(run);
    }
  }

 private:
  static uint64_t pair_of(int32_t left, int32_t right) { return mix64(left, right); }

  /// No merge crosses a run of letters, of digits or of other signs, or an English clitic.
  static size_t run_length(std::string_view text, bool inside_word) {
    for (const std::string_view clitic : {"'s", "'t", "'re", "'ve", "'m", "'ll", "'d"}) {
      if (inside_word && text.starts_with(clitic)) return clitic.size();
    }
    const auto kind = [&](size_t at) {
      const uint32_t category = U_GET_GC_MASK(first_code_point(text.substr(at)));
      return std::pair((category & U_GC_L_MASK) != 0, (category & U_GC_N_MASK) != 0);
    };
    size_t end = 1;
    while (end < text.size() && (continues_character(text[end]) || kind(end) == kind(0))) ++end;
    return end;
  }

  void merge(std::vector<Piece>& run) const {
    while (true) {
      std::pair<uint32_t, size_t> best{kAbsent, 0};
      for (size_t i = 0; i + 1 < run.size(); ++i)
        best = std::min(best, {ranks_.find(pair_of(run[i].id, run[i + 1].id)), i});
      const auto [rank, at] = best;
      if (rank == kAbsent) return;
      run[at] = {merged_[rank], {run[at].span.begin, run[at + 1].span.end}};
      run.erase(run.begin() + static_cast<ptrdiff_t>(at + 1));
    }
  }

  std::array<int32_t, 256> byte_ids_;
  HashIndex<uint64_t> ranks_;
  std::vector<int32_t> merged_;
};

/// The split whose pieces have the highest sum of log probabilities (Kudo 2018).
class Unigram {
 public:
  explicit Unigram(const json& model)
      : ids_(model.at("pieces")),
        scores_(model.at("scores").get<std::vector<double>>()),
        unknown_(model.at("unknown")),
        unknown_score_(model.at("unknown_score")) {}

  void split(NormalWord word, std::vector<Piece>& pieces) const {
    word.text.insert(0, kWordStart);
    word.origins.insert(word.origins.begin(), kWordStart.size(), word.start());
    const std::vector<Step> best = best_steps(word.text);
    std::vector<Piece> backwards;
    for (size_t end = word.text.size(); end > 0; end = best[end].from) {
      const Piece piece{best[end].id, word.origin(best[end].from, end)};
      if (piece.id == unknown_ && !backwards.empty() && backwards.back().id == unknown_) {
        backwards.back().span.begin = piece.span.begin;
      } else {
        backwards.push_back(piece);
      }
    }
    pieces.append_range(std::views::reverse(backwards));
  }

 private:
  static constexpr std::string_view kWordStart = "▁";

  struct Step {
    double score = -std::numeric_limits<double>::infinity();
    size_t from = 0;
    int32_t id = 0;
  };

  /// For each byte, the last piece of the best split that ends there.
  std::vector<Step> best_steps(std::string_view text) const {
    std::vector<Step> best(text.size() + 1);
    best[0].score = 0;
    for (size_t begin = 0; begin < text.size(); ++begin) {
      if (continues_character(text[begin])) continue;
      const auto offer = [&](size_t length, int32_t id, double score) {
        if (best[begin].score + score > best[begin + length].score)
          best[begin + length] = {best[begin].score + score, begin, id};
      };
      const std::string_view rest = text.substr(begin, ids_.longest());
      offer(prefix(rest, 1).size(), unknown_, unknown_score_);
      for (size_t length = 1; length <= rest.size(); ++length) {
        if (const auto id = ids_.find(rest.substr(0, length)))
          offer(length, *id, scores_.at(static_cast<size_t>(*id)));
      }
    }
    return best;
  }

  PieceIds ids_;
  std::vector<double> scores_;
  int32_t unknown_;
  double unknown_score_;
};

template <class Method>
class WordByWord final : public Subwords {
 public:
  explicit WordByWord(const json& model) : words_(model), method_(model) {}

  std::vector<Piece> split(std::string_view text) const override {
    std::vector<Piece> pieces;
    words_.each_word(text, [&](const NormalWord& word) { method_.split(word, pieces); });
    return pieces;
  }

 private:
  WordSplitter words_;
  Method method_;
};

}  // namespace

std::unique_ptr<const Subwords> Subwords::parse(std::string_view text) {
  const json model = json::parse(text);
  const std::string method = model.at("method");
  if (method == "WordPiece") return std::make_unique<WordByWord<WordPiece>>(model);
  if (method == "BPE") return std::make_unique<WordByWord<BytePairs>>(model);
  if (method == "Unigram") return std::make_unique<WordByWord<Unigram>>(model);
  throw Error("unknown tokeniser '{}'", method);
}

}  // namespace sensemble
