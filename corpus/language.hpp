#pragma once

#include <string>
#include <string_view>

namespace sensemble {

/// The shortest ISO 639 code of a language given by code, locale or English name ("sp", "swe",
/// "en-GB", "Basque"). A name that ICU does not know comes back in lower case.
std::string language_code(std::string_view name);

}  // namespace sensemble
