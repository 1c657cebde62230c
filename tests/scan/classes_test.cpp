// Class operators on projects of several files, where no translation unit sees everything.

#include <doctest/doctest.h>

#include "tests/scan/sample.h"

namespace evomut::testing {
namespace {

using Words = std::vector<std::string>;

Words changes(const Inventory& inventory, std::string_view code) {
  Words words;
  for (const Mutant& mutant : mutants_of(inventory, code)) words.push_back(mutant.change);
  return words;
}

/// A file after the operator's mutant of that index.
std::string after(const Inventory& inventory, std::string_view code, const std::string& file,
                  std::size_t index = 0) {
  return apply_edits(file, inventory.files.at(file).content,
                     mutants_of(inventory, code).at(index).edits);
}

constexpr const char* kDevice = R"(#pragma once
struct Device {
  virtual ~Device() = default;
  virtual int watts() const { return 1; }
  int cost() const;
  int shelf() const { return 2; }
};
)";

TEST_CASE("deleting a method takes its definition from another file, and keeps CRLF") {
  const Inventory inventory =
      Sample({{"device.h", kDevice},
              {"oven.h",
               "#include \"device.h\"\r\n#define API\r\nstruct Oven : Device {\r\n"
               "  [[nodiscard]]\r\n  API int watts() const override;  // Hot.\r\n};\r\n"},
              {"oven.cpp",
               "#include \"oven.h\"\r\n\r\nint Oven::watts() const\r\n{\r\n  return 9;\r\n}\r\n"
               "\r\nint other;\r\n"},
              {"tests/use.cpp", "#include \"oven.h\"\nint use() { return Oven().watts(); }\n"}})
          .inventory();
  REQUIRE(changes(inventory, "IOD") == Words{"Oven no longer overrides watts()"});
  CHECK(mutants_of(inventory, "IOD")[0].id.file == "oven.h");
  CHECK(mutants_of(inventory, "IOD")[0].changed_name == "Oven");
  CHECK(after(inventory, "IOD", "oven.h") ==
        "#include \"device.h\"\r\n#define API\r\nstruct Oven : Device {\r\n};\r\n");
  CHECK(after(inventory, "IOD", "oven.cpp") == "#include \"oven.h\"\r\n\r\nint other;\r\n");
}

TEST_CASE("a derived class that only a test defines makes mutants of its base") {
  const Inventory inventory =
      Sample({{"device.h", kDevice},
              {"device.cpp", "#include \"device.h\"\nint Device::cost() const { return watts(); }"},
              {"tests/fake.cpp", R"(#include "device.h"
                 struct Fake : Device {
                   int watts() const override { return 0; }
                   int shelf() const { return 0; }
                 };)"}})
          .inventory();
  CHECK(changes(inventory, "PVI") == Words{"Device::shelf() becomes virtual"});
  REQUIRE(changes(inventory, "IOR") ==
          Words{"Device's own calls of watts() no longer reach an overrider"});
  CHECK(after(inventory, "IOR", "device.cpp").ends_with("{ return Device::watts(); }"));
}

TEST_CASE("a use in any unit that would break a mutant rules it out") {
  const auto overloads = [](const std::string& use) {
    return changes(Sample({{"timer.h", "struct Timer { int wait(int); int wait(double); };\n"},
                           {"timer.cpp", R"(#include "timer.h"
                              int Timer::wait(int) { return 1; }
                              int Timer::wait(double) { return 2; })"},
                           {"tests/use.cpp", "#include \"timer.h\"\n" + use}})
                       .inventory(),
                   "OMD");
  };
  CHECK(overloads("int n = Timer().wait(1);").size() == 2);
  CHECK(overloads("int (Timer::*p)(int) = &Timer::wait;") ==
        Words{"Timer no longer has the overload wait(double)"});
}

TEST_CASE("a method is not deleted where its definition is no product code") {
  const Inventory inventory =
      Sample({{"lock.h", "struct Lock { ~Lock(); };\nextern int held;\n"},
              {"lock.cpp", "#include \"lock.h\"\nint held;\n"},
              {"tests/generated.cpp", "#include \"lock.h\"\nLock::~Lock() { --held; }\n"}})
          .inventory();
  CHECK(changes(inventory, "CDD").empty());
}

TEST_CASE("a header constructs only classes that it includes itself") {
  const auto creations = [](const std::string& includes) {
    return changes(
        Sample({{"device.h", kDevice},
                {"oven.h", "#pragma once\n#include \"device.h\"\nstruct Oven : Device {};\n"},
                {"make.h", includes + "inline Device* make() { return new Device; }\n"},
                {"make.cpp", "#include \"oven.h\"\n#include \"make.h\"\n"}})
            .inventory(),
        "PNC");
  };
  CHECK(creations("#include \"device.h\"\n").empty());
  CHECK(creations("#include \"oven.h\"\n") == Words{"create Oven instead of Device"});
}

TEST_CASE("a new field stays out of a section of slots") {
  const Inventory inventory = Sample({{"oven.cpp", R"(#define slots
struct Device { int uses; };
class Oven : Device {
 public slots:
  void use() { ++uses; }
};
)"}})
                                  .inventory();
  CHECK(after(inventory, "IHI", "oven.cpp").ends_with("++uses; }\n public:\n  int uses{};\n};\n"));
}

TEST_CASE("an initialiser goes with its comma or colon, in any layout") {
  const auto without = [](const std::string& list, std::size_t index) {
    const std::string head = "struct T { int a, b; T()";
    const Inventory inventory = Sample({{"t.cpp", head + list + "};"}}).inventory();
    const std::string text = after(inventory, "CID", "t.cpp", index);
    return text.substr(head.size(), text.size() - head.size() - 2);
  };
  CHECK(without(" : a(1), b{2} {}", 0) == " : b{2} {}");
  CHECK(without(" : a(1), b{2} {}", 1) == " : a(1) {}");
  CHECK(without(" :\n  a(1),\n  b(2)\n{}", 0) == " :\n  b(2)\n{}");
  CHECK(without("\n  : a(1)\n  , b(2)\n{}", 0) == "\n  : b(2)\n{}");
  CHECK(without("\n  : a(1)\n  , b(2)\n{}", 1) == "\n  : a(1)\n{}");
  CHECK(without(" : a(1),  // One.\n  b(2) {}", 1) == " : a(1)  // One.\n  {}");
  CHECK(without(" : a(1)\n#if 1\n  , b(2)\n#endif\n{}", 0) == " : a(1)\n#if 1\n#endif\n{}");
}

TEST_CASE("a report is told when a mutant leaves a field indeterminate") {
  const Inventory inventory =
      Sample({{"t.cpp", "struct T { int bare; int set = 0; T() : bare(1), set(2) {} };"}})
          .inventory();
  const std::vector<Mutant> mutants = mutants_of(inventory, "CID");
  REQUIRE(mutants.size() == 2);
  CHECK(mutants[0].remark.find("bare indeterminate") != std::string::npos);
  CHECK(mutants[1].remark.empty());
}

}  // namespace
}  // namespace evomut::testing
