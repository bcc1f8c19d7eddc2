#pragma once

#include <memory>
#include <string>
#include <string_view>

struct sb_stemmer;

namespace sensemble {

/// Stands in for a lemmatiser: the language's Snowball stemmer if there is one, else the first
/// five letters. Not for use by two threads at once.
class Stemmer {
 public:
  explicit Stemmer(const std::string& language);

  bool is_snowball() const { return snowball_ != nullptr; }
  /// Valid until the next call.
  std::string_view stem(std::string_view folded);

 private:
  std::unique_ptr<sb_stemmer, void (*)(sb_stemmer*)> snowball_;
};

}  // namespace sensemble
