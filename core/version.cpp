#include "core/version.hpp"

namespace sensemble {

std::string_view version() { return SENSEMBLE_VERSION; }

}  // namespace sensemble
