#include <map>
#include <random>

#include "core/archive.hpp"
#include "core/container.hpp"
#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/json_writer.hpp"
#include "core/parallel.hpp"
#include "core/simd.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"

namespace sensemble::test {

TEST_CASE("the archive writes fixed-width little-endian values") {
  const std::string bytes = to_bytes(uint16_t{0x0102}, std::vector<int32_t>{-2}, std::string("é"));
  CHECK(bytes == std::string("\2\1"
                             "\1\0\0\0\0\0\0\0\xFE\xFF\xFF\xFF"
                             "\2\0\0\0\0\0\0\0\xC3\xA9",
                             24));
}

TEST_CASE("the archive refuses a count beyond its data") {
  std::vector<float> values;
  CHECK_THROWS_WITH(from_bytes(to_bytes(uint64_t{1} << 40), values), mentions("malformed"));
}

TEST_CASE("a hash index agrees with a map, also after saving") {
  std::mt19937 random(1);
  std::map<Hash, uint32_t> expected;
  HashIndex<> index;
  for (int i = 0; i < 3000; ++i) {
    const Hash key = random() % 2000;
    REQUIRE(index.insert(key) == expected.emplace(key, expected.size()).first->second);
  }
  HashIndex<> loaded;
  from_bytes(to_bytes(index), loaded);
  for (Hash key = 0; key < 2000; ++key)
    REQUIRE(loaded.find(key) == (expected.contains(key) ? expected[key] : kAbsent));
}

TEST_CASE("a container notices any changed byte and any cut") {
  constexpr FileKind kKind{"thing", 1, "make"};
  const std::string good = Container::header(kKind, {"one", "", "three"}) + "onethree";
  CHECK(Container(kKind, good, "f")[2] == "three");
  for (size_t i = 0; i < good.size(); ++i) {
    std::string changed = good;
    changed[i] ^= 0x10;
    CAPTURE(i);
    CHECK_THROWS_AS(Container(kKind, changed, "f"), Error);
    CHECK_THROWS_AS(Container(kKind, good.substr(0, i), "f"), Error);
  }
}

TEST_CASE("a large container checks each section when it is read, and outlives its name") {
  constexpr FileKind kKind{"thing", 1, "make"};
  const Scratch scratch;
  const std::string large(64UZ << 20, 'x');
  const std::string start = Container::header(kKind, {"one", large, "three"}) + "one" + large;
  const Container file = Container::open_lazily(kKind, scratch.write("f", start + "thrEe"));
  CHECK_THROWS_WITH(Container::open_lazily(kKind, scratch.write("f", start)),
                    mentions("truncated"));
  std::string buffer;
  CHECK(file.read(0, buffer) == "one");
  CHECK_THROWS_WITH(file.read(2, buffer), mentions("damaged"));
}

TEST_CASE("decoding unifies line ends and names the line of a fault") {
  CHECK(decode("\xEF\xBB\xBFx\r\ny\rz", "", "f") == "x\ny\nz");
  CHECK(decode("caf\xE9", "latin1", "f") == "café");
  CHECK_THROWS_WITH(decode("a\nb\ncaf\xE9 x", "", "f"),
                    mentions("f:3: ") && mentions("--encoding"));
  CHECK_THROWS_WITH(decode(std::string("a\n\0", 3), "", "f"),
                    mentions("f:2: ") && mentions("binary"));
}

TEST_CASE("a large file is read in pieces that end at lines") {
  const Scratch scratch;
  std::string content;
  for (int i = 1; i <= 300'000; ++i) content += fmt::format("línea {}\n", i);
  std::string joined;
  int pieces = 0;
  InputFile file(scratch.write("big", content));
  read_text_in_pieces(file, "", [&](std::string_view text, size_t line) {
    CHECK(text.starts_with(fmt::format("línea {}\n", line)));
    joined += text;
    ++pieces;
  });
  CHECK(pieces > 2);
  CHECK((joined == content));
}

TEST_CASE("parallel work reports its earliest failure") {
  const auto task = [](size_t i) {
    if (i >= 40) throw Error("task {}", i);
  };
  CHECK_THROWS_WITH(parallel_each(100, task), "task 40");
}

TEST_CASE("JSON text is escaped and always valid, and a share has seven decimals at most") {
  CHECK(json_text(Names{"a b", "\"\\\n", "é", "\xFF"}) == R"(["a b","\"\\\n","é","�"])");
  CHECK(json_text(std::optional<int>()) == "null");
  const std::vector<Share> shares{{0}, {1}, {0.25}, {1e-7}, {4e-8}, {0.12345678}, {0.99999996}};
  CHECK(json_text(shares) == "[0.0,1.0,0.25,0.0000001,0.0,0.1234568,1.0]");
}

TEST_CASE("tiled products equal plain dot products, at any size") {
  const auto count = static_cast<size_t>(GENERATE(1, 2, 5, 9, 51));
  std::mt19937 random(2);
  Matrix rows(count, 37);
  for (float& value : rows.cells()) value = static_cast<float>(random() % 7) - 3;
  std::vector<const float*> pointers(count);
  for (size_t i = 0; i < count; ++i) pointers[i] = rows[i].data();
  Matrix products(count, count);
  add_products(pointers, pointers, 37, products);
  for (size_t i = 0; i < count; ++i) {
    for (size_t j = 0; j < count; ++j) {
      CHECK(products[i][j] ==
            std::inner_product(rows[i].begin(), rows[i].end(), rows[j].begin(), 0.0F));
    }
  }
}

}  // namespace sensemble::test
