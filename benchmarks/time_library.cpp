// One job through the C++ interface, for sizes.py to time.
#include <fstream>
#include <iostream>
#include <sstream>

#include <sensemble/sensemble.hpp>

int main(int argc, char** argv) try {
  if (argc != 4) throw std::runtime_error("usage: time_library train|predict|tag MODEL INPUT");
  const std::string job = argv[1];
  if (job == "train") {
    sensemble::SenseModel::train_on_files({argv[3]}).save(argv[2]);
    return 0;
  }
  const auto model = sensemble::SenseModel::load(argv[2]);
  std::stringstream input;
  input << std::ifstream(argv[3]).rdbuf();
  if (job == "tag") {
    std::cout << model.tag(input.str()).size() << '\n';
    return 0;
  }
  // Each line is a lemma, a tab and a text with its target in [[ ]].
  std::vector<sensemble::Instance> instances;
  for (std::string lemma, text; std::getline(input, lemma, '\t') && std::getline(input, text);)
    instances.push_back({text, lemma});
  std::cout << model.predict(instances).size() << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
