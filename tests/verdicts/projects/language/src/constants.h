#pragma once

constexpr int fence_posts(int panels) {
  return panels + 1;  // invalid: + 1 => - 1
}
static_assert(fence_posts(3) == 4, "a post at each end");

// Only the size of an array depends on it.
constexpr int beds(int rows) {
  return rows * 3;  // noticed: * 3 => + 3
}
struct Plot {
  char bed[beds(2)];
};

// Only a constant in a test depends on it.
constexpr int doubled(int seeds) {
  return seeds * 2;  // noticed: * 2 => / 2  // unnoticed: * 2 => + 2
}

template <class T>
int trays() {
  if constexpr (sizeof(T) < 4) {  // noticed: < 4 => <= 4  // unnoticed: < 4 => != 4
    return 1;
  } else {
    return 5;
  }
}

// One edit changes each instantiation, in each file.
template <class T>
T middle(T low, T high) {
  return low + (high - low) / 2;  // noticed: / 2 => * 2  // invalid: / 2 => % 2
}

template <class T>
bool taller(T a, T b) {
  return a > b;  // noticed: a > b => a >= b  // unnoticed: a > b => a != b
}
