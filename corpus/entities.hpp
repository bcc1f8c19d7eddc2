#pragma once

#include <map>
#include <string>
#include <string_view>

namespace sensemble {

/// Resolves character references, including the SGML ones that Senseval files never declare.
class Entities {
 public:
  /// Learns the `<!ENTITY name "text">` declarations of an internal DTD. None is ever fetched.
  void declare(std::string_view doctype);

  /// Appends `raw` to `text`, resolved. A bare "&" or an unknown name stays as written.
  void append(std::string_view raw, std::string& text) const;

  std::string resolve(std::string_view raw) const;

 private:
  bool append_entity(std::string_view name, std::string& text) const;

  std::map<std::string, std::string, std::less<>> declared_;
};

}  // namespace sensemble
