#include "text/stemmer.hpp"

#include <new>

#include <libstemmer.h>

#include "text/spelling.hpp"

namespace sensemble {

Stemmer::Stemmer(const std::string& language)
    : snowball_(sb_stemmer_new(language.c_str(), "UTF_8"), sb_stemmer_delete) {}

std::string_view Stemmer::stem(std::string_view folded) {
  if (!snowball_) return prefix(folded, 5);
  const sb_symbol* stem =
      sb_stemmer_stem(snowball_.get(), reinterpret_cast<const sb_symbol*>(folded.data()),
                      static_cast<int>(folded.size()));
  if (stem == nullptr) throw std::bad_alloc();
  return {reinterpret_cast<const char*>(stem),
          static_cast<size_t>(sb_stemmer_length(snowball_.get()))};
}

}  // namespace sensemble
