#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sensemble {

/// A hierarchy of senses, from lines of the form `sense [n parent [n grandparent…]]`.
class SenseMap {
 public:
  struct Ancestor {
    std::string sense;
    int children = 1;
  };

  static SenseMap parse(std::string_view text, const std::string& file);
  static SenseMap read(const std::string& path, const std::string& encoding = {});

  /// Nearest first; none for a sense that the map lacks.
  std::span<const Ancestor> ancestors(const std::string& sense) const;
  std::string root(const std::string& sense) const;

 private:
  std::map<std::string, std::vector<Ancestor>> ancestors_;
};

}  // namespace sensemble
