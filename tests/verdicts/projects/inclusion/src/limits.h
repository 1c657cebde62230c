#pragma once

template <int pages>
int bind() {
  constexpr bool has_pages = pages > 0;  // noticed: > 0 => >= 0
  static_assert(has_pages, "a book has pages");
  return 1;
}

inline int spine(int pages) {
  return pages / 10;  // noticed: / 10 => - 10  // unnoticed: / 10 => % 10
}
