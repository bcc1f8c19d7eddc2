// usage: senses CORPUS TEXT    trains on the corpus, then prints the senses in the text
#include <iostream>

#include <sensemble/sensemble.hpp>

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "usage: senses CORPUS TEXT\n";
    return 2;
  }
  try {
    const auto model = sensemble::SenseModel::train_on_files({argv[1]});
    for (const sensemble::Result& word : model.tag(argv[2]))
      std::cout << word.lemma << " at " << word.start << ": " << word.sense.value_or("?") << '\n';
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
