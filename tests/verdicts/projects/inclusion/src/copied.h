#pragma once

inline int sheets(int pages) {
  return pages / 2;  // noticed: / 2 => * 2
}
