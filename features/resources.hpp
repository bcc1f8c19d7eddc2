#pragma once

namespace sensemble {

/// What feature groups know about words beyond the text. A model carries its own copy.
struct Resources {
  template <class Archive>
  void serialize(Archive& /*archive*/, unsigned /*version*/) {}
};

}  // namespace sensemble
