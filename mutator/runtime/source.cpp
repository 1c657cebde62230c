#include "mutator/runtime/source.h"

#include <linux/futex.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>

#define EVOMUT_NUMBER(name) number(#name, name)

namespace evomut {
namespace {

constexpr const char* text =
#include "runtime_text.inc"
    ;

std::string number(const std::string& name, long value) {
  return "#define EVOMUT_" + name + " " + std::to_string(value) + "L\n";
}

}  // namespace

std::string runtime_source(bool sanitized) {
  std::string source =
      "#ifndef EVOMUT_RUNTIME_H\n#define EVOMUT_RUNTIME_H\n#pragma GCC system_header\n"
      "#if !defined Q_MOC_RUN && !defined __ASSEMBLER__\n";
  if (sanitized) source += "#define EVOMUT_SANITIZED\n";
  for (const std::string& line :
       {EVOMUT_NUMBER(SYS_clone),     EVOMUT_NUMBER(SYS_exit),
        EVOMUT_NUMBER(SYS_fcntl),     EVOMUT_NUMBER(SYS_futex),
        EVOMUT_NUMBER(SYS_getpid),    EVOMUT_NUMBER(SYS_kill),
        EVOMUT_NUMBER(SYS_lseek),     EVOMUT_NUMBER(SYS_mmap),
        EVOMUT_NUMBER(SYS_prlimit64), EVOMUT_NUMBER(SYS_readlinkat),
        EVOMUT_NUMBER(SYS_setpgid),   EVOMUT_NUMBER(SYS_shmat),
        EVOMUT_NUMBER(SYS_tgkill),    EVOMUT_NUMBER(CLONE_PARENT),
        EVOMUT_NUMBER(F_GET_SEALS),   EVOMUT_NUMBER(FUTEX_WAIT),
        EVOMUT_NUMBER(MAP_SHARED),    EVOMUT_NUMBER(PROT_READ),
        EVOMUT_NUMBER(RLIMIT_LOCKS),  EVOMUT_NUMBER(SEEK_CUR),
        EVOMUT_NUMBER(SEEK_SET),      EVOMUT_NUMBER(SIGKILL),
        EVOMUT_NUMBER(SIGURG),        number("OUTPUT_SEALS", output_seals)}) {
    source += line;
  }
  return source + text + "#endif\n#endif\n";
}

}  // namespace evomut
