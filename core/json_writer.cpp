#include "core/json_writer.hpp"

#include <nlohmann/json.hpp>

namespace sensemble {

void JsonWriter::write_text(std::string_view text) { text_ += nlohmann::json(text).dump(); }

}  // namespace sensemble
