#pragma once

#include <cstdint>
#include <vector>

#include "mutator/runtime/page.h"

namespace evomut {

/// Our side of the memory that is shared with a run. It vanishes with its last user.
class Page {
 public:
  Page();
  Page(const Page&) = delete;
  Page& operator=(const Page&) = delete;
  ~Page();

  /// Processes with this tag use the page.
  std::uint64_t tag() const { return tag_; }

  evomut_page* operator->() const { return memory_; }

  /// Readies the page for a run that the calling thread supervises.
  void reset(evomut_mode mode, std::uint64_t step_limit) const;

  /// What a probe has noted, in order. No site is past EVOMUT_SWITCHES.
  std::vector<evomut_hit> hits() const;

  /// Lets a waiting leader go on.
  void answer() const;

 private:
  evomut_page* memory_ = nullptr;
  std::uint64_t tag_ = 0;
};

}  // namespace evomut
