#pragma once

#include <cstdint>
#include <string>

#include "core/json_writer.hpp"

namespace sensemble {

/// What a model knows about its encoder. Without an encoder the width is 0.
struct EncoderIdentity {
  static constexpr uint32_t kMaxWidth = 16384;

  std::string name;
  uint64_t checksum = 0;  ///< Of the source's weights and tokeniser, and the settings.
  uint32_t width = 0;

  std::string describe() const { return fmt::format("{} (checksum {:016x})", name, checksum); }

  void to_json(JsonWriter& json) const {
    json.field("name", name).field("checksum", fmt::format("{:016x}", checksum));
  }

  bool is_sound() const { return width <= kMaxWidth; }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & name & checksum & width;
  }
};

}  // namespace sensemble
