#pragma once

#include <string>

#include "models/sources.hpp"

namespace sensemble {

/// For each target of the corpora: the encoder's window, its subwords and the vector.
std::string encodings_as_json_lines(const Sources& sources, const Names& columns, bool with_vectors,
                                    const Warn& warn);

}  // namespace sensemble
