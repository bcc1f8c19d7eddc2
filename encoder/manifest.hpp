#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "encoder/identity.hpp"

namespace sensemble {

/// The encoder.json of a folder from `sensemble-encoder`.
struct Manifest {
  /// One of the folder's other files.
  struct File {
    std::string path;
    uint64_t checksum = 0;

    /// Throws if it is not as it was written.
    std::string read() const;
  };

  static Manifest read(const std::string& folder);

  std::string path;
  EncoderIdentity identity;
  size_t context = 0;      ///< In characters.
  size_t most_pieces = 0;  ///< Between the two special ones.
  int32_t first_piece = 0;
  int32_t last_piece = 0;
  File subwords;
  File network;
};

}  // namespace sensemble
