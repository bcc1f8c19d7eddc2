#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "core/json_writer.hpp"

namespace sensemble {

class InputArchive;

class OutputArchive;

/// The base of the interfaces whose implementations are picked by name and saved in models.
class Storable {
 public:
  virtual ~Storable() = default;
  virtual std::string_view name() const = 0;
  virtual void transfer(OutputArchive& archive) = 0;
  virtual void transfer(InputArchive& archive) = 0;
  /// Its name, and its parameters if it can export them.
  virtual void to_json(JsonWriter& json) const = 0;
};

/// Owns any implementation of `Interface`, and saves it under its name.
template <class Interface>
class Stored {
 public:
  Stored() = default;
  explicit Stored(std::unique_ptr<Interface> object) : object_(std::move(object)) {}

  const Interface* operator->() const { return object_.get(); }
  void to_json(JsonWriter& json) const { object_->to_json(json); }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    std::string name(object_ ? object_->name() : "");
    archive & name;
    if constexpr (Archive::is_loading::value) object_ = Interface::blank(name);
    object_->transfer(archive);
  }

 private:
  std::unique_ptr<Interface> object_;
};

/// Implements Storable for a plain class that has `kName` and `serialize`.
template <class Interface, class State>
class Holding : public Interface {
 public:
  explicit Holding(State initial = {}) : state_(std::move(initial)) {}

  std::string_view name() const final { return State::kName; }
  void transfer(OutputArchive& archive) final { transfer_state(archive); }
  void transfer(InputArchive& archive) final { transfer_state(archive); }

  void to_json(JsonWriter& json) const final {
    json.field("name", name());
    if constexpr (requires { state_.to_json(json); }) state_.to_json(json);
  }

 protected:
  const State& state() const { return state_; }

 private:
  template <class Archive>
  void transfer_state(Archive& archive) {
    archive & state_;
  }

  State state_;
};

}  // namespace sensemble
