#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "text/annotator.hpp"
#include "text/context.hpp"

namespace sensemble {

class Vocabularies;

/// Documents after annotation. It points into them, so they must outlive it.
struct AnnotatedText {
  std::vector<std::vector<Token>> tokens;      ///< For each document.
  std::vector<Context> contexts;               ///< For each target, in order.
  std::shared_ptr<Vocabularies> vocabularies;  ///< What the tokens point to.
  Matrix encoded;                              ///< What the contexts' `encoded` point to.
};

/// The steps from raw text to contexts, for one language.
struct Pipeline {
  std::string language;
  std::shared_ptr<const Annotator> annotator;  ///< May be missing.

  /// With the annotator in `annotator_file`, else the installed one if the language has one.
  /// No language means the annotator's, else English.
  static Pipeline open(const std::string& language, const std::string& annotator_file = {});

  /// Tags the sentences that hold a target and looks the other words up. Whatever a file says
  /// about a token overrides the annotator. Given vocabularies spare it the words that they have.
  AnnotatedText annotate(std::span<const Document> documents,
                         std::shared_ptr<Vocabularies> vocabularies = {}) const;

  /// For the user: the language, and where tags and lemmas come from.
  std::string describe(std::span<const Document> documents) const;
};

bool has_given_tags(const Document& document);

/// The tokens that annotation would see, with what the file says about them.
std::vector<GivenToken> all_tokens(const Document& document);

}  // namespace sensemble
