#include "encoder/manifest.hpp"

#include <filesystem>

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/hash.hpp"

namespace sensemble {
namespace {

namespace fs = std::filesystem;

constexpr int kFormat = 1;

Error damaged(const std::string& path) {
  return Error("{}: this file of the encoder is damaged; copy the folder again, or prepare it anew",
               path);
}

}  // namespace

std::string Manifest::File::read() const {
  std::string bytes = read_file(path);
  if (hash64(bytes) != checksum) throw damaged(path);
  return bytes;
}

Manifest Manifest::read(const std::string& folder) {
  const std::string path = fs::path(folder) / "encoder.json";
  if (!fs::exists(path)) {
    throw Error(
        "{}: not a prepared encoder; make one with `sensemble-encoder NAME_OR_FOLDER -o DIR`, "
        "which scripts/add-encoder or pip install 'sensemble[encoder]' installs",
        folder);
  }
  try {
    const auto json = nlohmann::json::parse(read_file(path));
    if (json.at("format") != kFormat)
      throw Error("{}: this encoder has another format; upgrade sensemble, or prepare it anew",
                  path);
    const auto file = [&](const char* name) {
      return File{fs::path(folder) / name,
                  std::stoull(json.at("files").at(name).get<std::string>(), nullptr, 16)};
    };
    const nlohmann::json& recipe = json.at("recipe");
    const Manifest manifest{
        .path = path,
        .identity = {json.at("name"), hash64(recipe.dump()), recipe.at("width")},
        .context = recipe.at("context"),
        .most_pieces = recipe.at("most_pieces"),
        .first_piece = recipe.at("first_piece"),
        .last_piece = recipe.at("last_piece"),
        .subwords = file("subwords.json"),
        .network = file("network.onnx")};
    if (manifest.identity.width == 0 || !manifest.identity.is_sound() || manifest.most_pieces == 0)
      throw damaged(path);
    return manifest;
  } catch (const Error&) {
    throw;
  } catch (const std::exception&) {
    throw damaged(path);
  }
}

}  // namespace sensemble
