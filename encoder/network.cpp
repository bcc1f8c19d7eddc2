#include "encoder/network.hpp"

#include <array>
#include <cstdlib>
#include <filesystem>

#include <dlfcn.h>

#include "core/error.hpp"
#include "core/installation.hpp"

namespace sensemble {
namespace {

// ONNX Runtime's C interface is a table of functions that only ever grows at its end. Calling them
// by position spares the build its header, which neither Debian 12 nor PyPI has, so that any
// binary can use a runtime that is installed later.
enum Slot : uint8_t {
  kGetErrorMessage = 2,
  kCreateEnv = 3,
  kDisableTelemetryEvents = 6,
  kCreateSessionFromArray = 8,
  kRun = 9,
  kCreateSessionOptions = 10,
  kDisableMemPattern = 17,
  kSetIntraOpNumThreads = 24,
  kCreateTensorWithDataAsOrtValue = 49,
  kGetTensorMutableData = 51,
  kGetTensorShapeElementCount = 64,
  kGetTensorTypeAndShape = 65,
  kCreateCpuMemoryInfo = 69,
  kReleaseStatus = 93,
  kReleaseSession = 95,
  kReleaseValue = 96,
  kReleaseTensorTypeAndShapeInfo = 99,
  kReleaseSessionOptions = 100,
};
constexpr uint32_t kOldestMinorVersion = 20;
constexpr int kLogOnlyFatal = 4;
constexpr int kInt32 = 6;

using Handle = std::shared_ptr<void>;

struct ApiBase {
  void* const* (*table)(uint32_t minor_version);
  const char* (*version)();
};

std::string& suggested_path() {
  static std::string path;
  return path;
}

void* open_library() {
  // Microsoft's own builds otherwise report their use.
  ::setenv("ORT_DISABLE_TELEMETRY", "1", 0);
  const std::string beside = installation_prefix() + "/lib/libonnxruntime.so.1";
  std::vector<std::string> paths{"libonnxruntime.so", "libonnxruntime.so.1"};
  if (std::filesystem::exists(beside)) paths = {beside};
  if (!suggested_path().empty()) paths = {suggested_path()};
  if (const char* chosen = std::getenv("SENSEMBLE_ONNXRUNTIME")) paths = {chosen};
  for (const std::string& path : paths) {
    if (void* library = ::dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL)) return library;
  }
  throw Error(
      "an encoder needs ONNX Runtime ({}); run scripts/add-encoder, or pip install "
      "'sensemble[encoder]', or set SENSEMBLE_ONNXRUNTIME to its libonnxruntime.so",
      ::dlerror());
}

/// Lives as long as the process.
class Runtime {
 public:
  static const Runtime& get() {
    static const Runtime runtime;
    return runtime;
  }

  template <class Result, class... Arguments>
  Result call(Slot slot, Arguments... arguments) const {
    return reinterpret_cast<Result (*)(Arguments...)>(table_[slot])(arguments...);
  }

  /// For the functions that return a status.
  template <class... Arguments>
  void check(Slot slot, Arguments... arguments) const {
    void* status = call<void*>(slot, arguments...);
    if (status == nullptr) return;
    const Handle owner = own(status, kReleaseStatus);
    throw Error("{}", call<const char*>(kGetErrorMessage, status));
  }

  /// For those whose last argument receives a new object.
  template <class... Arguments>
  Handle create(Slot slot, Slot release, Arguments... arguments) const {
    void* object = nullptr;
    check(slot, arguments..., &object);
    return own(object, release);
  }

  Handle tensor(std::span<const int32_t> values, std::vector<int64_t> shape) const {
    return create(kCreateTensorWithDataAsOrtValue, kReleaseValue, memory_, values.data(),
                  values.size_bytes(), shape.data(), shape.size(), kInt32);
  }

  std::span<const float> floats_of(const Handle& tensor) const {
    const Handle shape =
        create(kGetTensorTypeAndShape, kReleaseTensorTypeAndShapeInfo, tensor.get());
    size_t count = 0;
    check(kGetTensorShapeElementCount, shape.get(), &count);
    void* values = nullptr;
    check(kGetTensorMutableData, tensor.get(), &values);
    return {static_cast<const float*>(values), count};
  }

  void* environment() const { return environment_; }
  std::string_view version() const { return version_; }

 private:
  Runtime() {
    const auto base =
        reinterpret_cast<const ApiBase* (*)()>(::dlsym(open_library(), "OrtGetApiBase"));
    table_ = base != nullptr ? base()->table(kOldestMinorVersion) : nullptr;
    if (table_ == nullptr)
      throw Error("an encoder needs ONNX Runtime 1.{} or later; upgrade it", kOldestMinorVersion);
    version_ = base()->version();
    check(kCreateEnv, kLogOnlyFatal, "sensemble", &environment_);
    check(kDisableTelemetryEvents, environment_);
    check(kCreateCpuMemoryInfo, 0, 0, &memory_);
  }

  Handle own(void* object, Slot release) const {
    return {object, reinterpret_cast<void (*)(void*)>(table_[release])};
  }

  void* const* table_ = nullptr;
  std::string_view version_;
  void* environment_ = nullptr;
  void* memory_ = nullptr;
};

/// Puts the file's name on any failure of `work`.
template <class Work>
auto blaming(const std::string& file, Work work) {
  try {
    return work();
  } catch (const Error& error) {
    throw Error("{}: ONNX Runtime cannot run this ({}); prepare the encoder again", file,
                error.what());
  }
}

}  // namespace

void suggest_runtime(std::string path) { suggested_path() = std::move(path); }

std::string_view runtime_version() { return Runtime::get().version(); }

Network::Network(std::string_view graph, std::string file, size_t width)
    : file_(std::move(file)), width_(width) {
  const Runtime& runtime = Runtime::get();
  session_ = blaming(file_, [&] {
    const Handle options = runtime.create(kCreateSessionOptions, kReleaseSessionOptions);
    runtime.check(kSetIntraOpNumThreads, options.get(), 1);
    // It would keep a plan for every shape of batch.
    runtime.check(kDisableMemPattern, options.get());
    return runtime.create(kCreateSessionFromArray, kReleaseSession, runtime.environment(),
                          graph.data(), graph.size(), options.get());
  });
}

Matrix Network::run(std::span<const int32_t> pieces, size_t length,
                    std::span<const int32_t> wanted) const {
  return blaming(file_, [&] {
    const Runtime& runtime = Runtime::get();
    const auto columns = static_cast<int64_t>(length);
    const Handle sequences = runtime.tensor(pieces, {std::ssize(pieces) / columns, columns});
    const Handle positions = runtime.tensor(wanted, {std::ssize(wanted)});
    const std::array input_names{"pieces", "wanted"};
    const std::array inputs{sequences.get(), positions.get()};
    const char* output_name = "vectors";
    const Handle output =
        runtime.create(kRun, kReleaseValue, session_.get(), nullptr, input_names.data(),
                       inputs.data(), inputs.size(), &output_name, 1UZ);
    Matrix vectors(wanted.size(), width_);
    const std::span<const float> values = runtime.floats_of(output);
    if (values.size() != vectors.cells().size()) throw Error("its vectors have another width");
    std::ranges::copy(values, vectors.cells().begin());
    return vectors;
  });
}

}  // namespace sensemble
