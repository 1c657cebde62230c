#include "mutator/scan/scanner/flags.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/StringSaver.h>

#include <filesystem>

namespace evomut {
namespace {

/// Flags whose value may be the next word.
constexpr std::array kKeptWithValue = {"-D",       "-U",         "-I",        "-isystem",
                                       "-iquote",  "-idirafter", "-isysroot", "--sysroot",
                                       "-imacros", "-target"};
constexpr std::array kDroppedWithValue = {"-o",     "-x",       "-MF",         "-MT",
                                          "-MQ",    "-Xlinker", "-Xassembler", "-include-pch",
                                          "-mllvm", "--param"};

constexpr std::array kKeptPrefixes = {"-std=",
                                      "--std=",
                                      "-stdlib=",
                                      "-ansi",
                                      "-nostdinc",
                                      "-pthread",
                                      "-O",
                                      "-Wp,-D",
                                      "-Wp,-U",
                                      "--target=",
                                      "--gcc-",
                                      "-march=",
                                      "-m32",
                                      "-m64",
                                      "-msse",
                                      "-mssse",
                                      "-mavx",
                                      "-mbmi",
                                      "-mfma",
                                      "-mf16c",
                                      "-maes",
                                      "-mpclmul",
                                      "-msha",
                                      "-mpopcnt",
                                      "-mlzcnt",
                                      "-mcx16",
                                      "-mrdrnd",
                                      "-mcrc32",
                                      "-ftemplate-depth",
                                      "-fconstexpr-depth="};

/// What may follow -f or -fno-.
constexpr std::array kKeptFeatures = {"exceptions",
                                      "rtti",
                                      "signed-char",
                                      "unsigned-char",
                                      "PIC",
                                      "pic",
                                      "PIE",
                                      "pie",
                                      "char8_t",
                                      "short-enums",
                                      "short-wchar",
                                      "fast-math",
                                      "ms-extensions",
                                      "access-control",
                                      "operator-names",
                                      "freestanding",
                                      "aligned-new",
                                      "sized-deallocation",
                                      "gnu-keywords",
                                      "builtin",
                                      "coroutines"};

bool is_kept(llvm::StringRef flag) {
  const auto starts = [&](const char* prefix) { return flag.starts_with(prefix); };
  if (llvm::any_of(kKeptPrefixes, starts) || llvm::any_of(kKeptWithValue, starts)) return true;
  return (flag.consume_front("-fno-") || flag.consume_front("-f")) &&
         llvm::is_contained(kKeptFeatures, flag);
}

std::vector<std::string> expand_response_files(const std::vector<std::string>& flags,
                                               std::set<std::string>& read) {
  llvm::SmallVector<const char*> words;
  for (const std::string& flag : flags) {
    words.push_back(flag.c_str());
    if (flag.starts_with('@')) read.insert(std::filesystem::absolute(flag.substr(1)));
  }
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  llvm::cl::ExpandResponseFiles(saver, llvm::cl::TokenizeGNUCommandLine, words);
  return {words.begin(), words.end()};
}

}  // namespace

std::vector<std::string> clang_arguments(const ScanJob& job, std::set<std::string>& read) {
  std::vector<std::string> flags = expand_response_files(job.flags, read);
  std::erase(flags, "-Xclang");

  std::vector<std::string> kept = {"clang", "-fsyntax-only", "-Wno-everything", "-resource-dir",
                                   EVOMUT_CLANG_RESOURCES};
  for (std::size_t index = 0; index < flags.size(); ++index) {
    const std::string& flag = flags[index];
    const bool has_next = index + 1 < flags.size();
    if (llvm::is_contained(kDroppedWithValue, flag)) {
      ++index;
    } else if (flag.starts_with("-include") && (flag != "-include" || has_next)) {
      // Past the driver, which would take a precompiled header beside the file instead.
      const std::string file = flag == "-include" ? flags[++index] : flag.substr(8);
      kept.insert(kept.end(), {"-Xclang", "-include", "-Xclang", file});
    } else if (llvm::is_contained(kKeptWithValue, flag) && has_next) {
      kept.insert(kept.end(), {flag, flags[++index]});
    } else if (flag == "-fopenmp" || flag.starts_with("-fopenmp=")) {
      kept.emplace_back("-D_OPENMP=201511");  // Its pragmas stay text, and its loops plain loops.
    } else if (is_kept(flag)) {
      kept.push_back(flag);
    }
  }
  kept.insert(kept.end(), {"-x", job.is_c ? "c" : "c++", job.source});
  return kept;
}

}  // namespace evomut
