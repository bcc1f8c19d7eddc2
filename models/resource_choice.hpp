#pragma once

#include <span>
#include <string>

#include "core/options.hpp"
#include "encoder/settings.hpp"
#include "features/resources.hpp"
#include "text/context.hpp"

namespace sensemble {

extern const Option<int> kLearnedDimensions;

/// Those in `file` if it is named, else for English the installed ones, else null.
std::shared_ptr<WordVectors> load_vectors(const std::string& language, const std::string& file,
                                          const Warn& warn);

/// The resources that the chosen feature groups need and that do not depend on the training text:
/// the vectors in `vectors_file` if it is named, and for English the installed ones.
Resources load_resources(const std::string& language, const std::string& vectors_file,
                         const Options& options, const Warn& warn);

/// The installed knowledge, with the domains of `domains_file` if it is named.
std::shared_ptr<Knowledge> load_knowledge(const std::string& domains_file, const Warn& warn);

/// Null if the settings name none.
std::shared_ptr<const Encoder> open_encoder(const EncoderSettings& settings,
                                            const Options& options);

/// Learns vectors from the contexts' documents, if they are needed and there are no others.
void learn_missing_vectors(Resources& resources, std::span<const Context* const> contexts,
                           const Options& options);

/// Warns if the vectors know under half of the content words.
void check_coverage(const WordVectors& vectors, std::span<const Context> contexts,
                    const Warn& warn);

}  // namespace sensemble
