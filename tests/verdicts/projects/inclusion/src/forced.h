#pragma once

inline int margin(int width) {
  return width - 10;  // noticed: - 10 => + 10
}
