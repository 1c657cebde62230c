#include <stdlib.h>

void weave(int threads) {
  auto* row = static_cast<char*>(malloc(threads));
  for (int at = 0; at < threads; ++at) row[at] = 'x';  // noticed: < threads => <= threads  // unnoticed: < threads => != threads
  free(row);  // noticed: free(row); => ;
}

// The probe run must not overflow on a mutant's behalf.
bool is_wide(int warp, int weft) {
  return warp + weft != 0;  // noticed: + weft => * weft  // unnoticed: + weft => - weft
}
