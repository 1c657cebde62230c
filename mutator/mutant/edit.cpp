#include "mutator/mutant/edit.h"

#include <algorithm>
#include <vector>

#include "common/error.h"

namespace evomut {

std::string apply_edits(std::string_view file, std::string_view content,
                        std::span<const Edit> edits) {
  std::vector<const Edit*> own;
  for (const Edit& edit : edits) {
    if (edit.file == file) own.push_back(&edit);
  }
  std::ranges::stable_sort(own, {}, &Edit::span);

  std::string edited;
  std::size_t done = 0;
  for (const Edit* edit : own) {
    if (edit->span.begin < done || edit->span.end > content.size()) {
      throw Error(Exit::usage, "the mutant no longer fits " + edit->file +
                                   "; run `evomut list` for today's mutants");
    }
    edited.append(content.substr(done, edit->span.begin - done)).append(edit->text);
    done = edit->span.end;
  }
  return edited.append(content.substr(done));
}

}  // namespace evomut
