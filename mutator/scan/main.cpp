// evomut-scan: reads a ScanJob on stdin, and writes its UnitFindings on stdout.

#include <iostream>
#include <iterator>

#include "mutator/scan/scanner/parse.h"

int main() {
  try {
    std::ios::sync_with_stdio(false);
    const std::string job(std::istreambuf_iterator<char>(std::cin), {});
    std::cout << pack(scan_unit(evomut::unpack_job(job))) << std::flush;
    return std::cout ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << "error: evomut-scan, which is only for evomut to call: " << error.what() << '\n';
    return 1;
  }
}
