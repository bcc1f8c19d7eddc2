#include "core/installation.hpp"

#include <cstdlib>
#include <filesystem>

#include <dlfcn.h>
#include <link.h>

#include "core/error.hpp"

namespace sensemble {
namespace {

namespace fs = std::filesystem;

/// As far up as from lib/x86_64-linux-gnu.
constexpr int kFoldersSearched = 3;

fs::path resource_folder() {
  const char* chosen = std::getenv("SENSEMBLE_RESOURCES");
  return chosen != nullptr ? chosen : installation_prefix() + "/share/sensemble";
}

}  // namespace

std::string_view version() { return SENSEMBLE_VERSION; }

std::string this_binary() {
  Dl_info unused;
  void* found = nullptr;
  ::dladdr1(reinterpret_cast<void*>(&this_binary), &unused, &found, RTLD_DL_LINKMAP);
  const std::string library = found != nullptr ? static_cast<link_map*>(found)->l_name : "";
  return library.empty() ? "/proc/self/exe" : library;
}

std::string installation_prefix() {
  std::error_code unknown;
  fs::path folder = fs::canonical(this_binary(), unknown);
  for (int step = 0; step < kFoldersSearched; ++step) {
    folder = folder.parent_path();
    if (fs::exists(folder / "share/sensemble", unknown)) break;
  }
  return folder;
}

std::string resource_path(std::string_view name) {
  const fs::path path = resource_folder() / name;
  if (!fs::exists(path))
    throw Error("{} is missing; install sensemble again, or set SENSEMBLE_RESOURCES to its folder",
                path.string());
  return path;
}

}  // namespace sensemble
