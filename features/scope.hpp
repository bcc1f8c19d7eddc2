#pragma once

#include "core/options.hpp"
#include "text/context.hpp"

namespace sensemble {

extern const Option<int> kReach;
extern const Option<Names> kRelations;

std::string role_name(Role role);

/// The part of a context that any feature group may see.
class Scope {
 public:
  explicit Scope(const Options& options);

  bool narrows(const Context& context) const;
  Context narrow(const Context& context) const;

 private:
  int reach_;
  std::vector<Role> hidden_;
};

}  // namespace sensemble
