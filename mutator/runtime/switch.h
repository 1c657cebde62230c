/* What evomut compiles into the user's program, after page.h and the system's numbers. It includes
   nothing and needs no link flag: each executable and library keeps one private copy. */
#ifdef __cplusplus
#define EVOMUT_AUTO auto
extern "C" {
#else
#define EVOMUT_AUTO __auto_type
#endif

#define EVOMUT_DATA __attribute__((weak, visibility("hidden")))
#define EVOMUT_CODE EVOMUT_DATA __attribute__((nothrow, no_sanitize("address", "thread")))

/* A site that can never matter again in this process costs one comparison. */
#define EVOMUT_ON(site, count, differs) (!evomut_done[site] && evomut_ask(site, count, differs))

/* So does a function whose `count` switches can never matter again: it runs a plain copy. */
#define EVOMUT_COLD(first, count) (evomut_heat[first] == 1 || evomut_enter(first, count))
#define EVOMUT_AT_RUN_TIME (!__builtin_is_constant_evaluated())

/* Floating-point zeros of either sign compare equal, but do not behave alike. */
#define EVOMUT_REAL_ZERO(value) (__builtin_classify_type(value) == 8 && !(value))

#ifdef EVOMUT_SANITIZED
#define EVOMUT_STEP evomut_step()
#else
#define EVOMUT_STEP (--evomut_fuel < 0 && evomut_step())
#endif

extern long evomut_syscall(long, ...) __asm__("syscall");
extern int* evomut_errno(void) __asm__("__errno_location");
extern char evomut_single_threaded __asm__("__libc_single_threaded") __attribute__((weak));

EVOMUT_DATA unsigned char evomut_done[EVOMUT_SWITCHES];
EVOMUT_DATA unsigned char evomut_heat[EVOMUT_SWITCHES];
EVOMUT_DATA __thread unsigned evomut_variant;
EVOMUT_DATA int evomut_fuel;
EVOMUT_DATA int evomut_looked;
EVOMUT_DATA struct evomut_page* evomut_shared;
EVOMUT_DATA const char* evomut_output;

EVOMUT_CODE void evomut_attach(void) {
  const int error = *evomut_errno();
  unsigned long limit[2] = {0, 0};
  long address = -1;
  evomut_syscall(EVOMUT_SYS_prlimit64, 0L, EVOMUT_RLIMIT_LOCKS, 0L, limit);
  if (limit[0] >> 56 == EVOMUT_TAG) {
    address = evomut_syscall(EVOMUT_SYS_shmat, limit[0] & 0xffffffff, 0L, 0L);
  }
  if (address != -1) {
    struct evomut_page* page = (struct evomut_page*)address;
    struct evomut_header* header = &page->header;
    if (evomut_syscall(EVOMUT_SYS_getpid) == header->leader) header->leader_seen = 1;
    if (header->mode == EVOMUT_BUILD) {
      const unsigned index = __atomic_fetch_add(&header->program_count, 1, __ATOMIC_RELAXED);
      if (index < EVOMUT_PROGRAMS) {
        evomut_syscall(EVOMUT_SYS_readlinkat, 0L, "/proc/self/exe", page->programs[index],
                       sizeof page->programs[0] - 1);
      }
    }
    /* Only evomut's own file for the output is sealed. */
    if (header->mode == EVOMUT_TRACE &&
        evomut_syscall(EVOMUT_SYS_fcntl, 1L, EVOMUT_F_GET_SEALS) == EVOMUT_OUTPUT_SEALS) {
      address = evomut_syscall(EVOMUT_SYS_mmap, 0L, (long)EVOMUT_TRACED_OUTPUT, EVOMUT_PROT_READ,
                               EVOMUT_MAP_SHARED, 1L, 0L);
      if (address != -1) evomut_output = (const char*)address;
    }
    evomut_shared = page;
  }
  __atomic_store_n(&evomut_looked, 1, __ATOMIC_RELEASE);
  *evomut_errno() = error;
}

/* How much a traced test has printed. */
EVOMUT_CODE unsigned evomut_printed(struct evomut_header* header) {
  if (evomut_output) {
    const char* next = evomut_output + header->output;
    while ((next[0] || next[1]) && next < evomut_output + EVOMUT_TRACED_OUTPUT - 2) ++next;
    header->output = (unsigned)(next - evomut_output);
  }
  return header->output;
}

EVOMUT_CODE void evomut_note(struct evomut_page* page, unsigned site, unsigned mask) {
  const unsigned index = __atomic_fetch_add(&page->header.hit_count, 1, __ATOMIC_RELAXED);
  if (index >= EVOMUT_HITS) return;
  page->hits[index].site = site;
  page->hits[index].mask = mask;
  page->hits[index].output = evomut_output ? evomut_printed(&page->header) : ~0U;
}

/* Always 0. */
EVOMUT_CODE int evomut_step(void) {
  if (--evomut_fuel >= 0) return 0;
  evomut_fuel = EVOMUT_STRIDE;
  if (!__atomic_load_n(&evomut_looked, __ATOMIC_ACQUIRE)) evomut_attach();
  if (!evomut_shared) return 0;
  if (evomut_shared->header.mode == EVOMUT_TRACE) evomut_note(evomut_shared, EVOMUT_SWITCHES, 0);
  if (__atomic_add_fetch(&evomut_shared->header.steps, EVOMUT_STRIDE, __ATOMIC_RELAXED) >
      evomut_shared->header.step_limit) {
    evomut_syscall(EVOMUT_SYS_kill, evomut_syscall(EVOMUT_SYS_getpid), EVOMUT_SIGKILL);
  }
  return 0;
}

EVOMUT_CODE void evomut_wait(struct evomut_header* header) {
  long reason;
  while ((reason = __atomic_load_n(&header->waiting, __ATOMIC_ACQUIRE))) {
    evomut_syscall(EVOMUT_SYS_futex, &header->waiting, EVOMUT_FUTEX_WAIT, reason, 0L);
  }
}

EVOMUT_CODE void evomut_call_supervisor(struct evomut_header* header) {
  __atomic_store_n(&header->waiting, EVOMUT_ASKING, __ATOMIC_RELEASE);
  evomut_syscall(EVOMUT_SYS_tgkill, (long)header->supervisor[0], (long)header->supervisor[1],
                 EVOMUT_SIGURG);
  evomut_wait(header);
}

/* Returns once in each child, with a mutant switched on, and last in the leader. A bare clone, and
   not fork(), so that no handler runs, held mutexes stay ours, and the program has no new child. */
EVOMUT_CODE void evomut_lead(struct evomut_page* page, unsigned site, unsigned differs) {
  struct evomut_header* header = &page->header;
  const int error = *evomut_errno();
  long offsets[EVOMUT_FILES];
  long file;
  long child = 0;
  if (!&evomut_single_threaded || !evomut_single_threaded ||
      evomut_syscall(EVOMUT_SYS_getpid) != header->leader) {
    __atomic_fetch_and(&page->cells[site].mask, ~differs, __ATOMIC_RELAXED);
  }
  while (page->cells[site].mask & differs) {
    header->site = site;
    header->wanted = page->cells[site].mask & differs;
    evomut_call_supervisor(header);
    if (header->mode != EVOMUT_RUN) continue;
    for (file = 3; file < header->files; ++file) {
      offsets[file] = evomut_syscall(EVOMUT_SYS_lseek, file, 0L, EVOMUT_SEEK_CUR);
    }
    child = evomut_syscall(EVOMUT_SYS_clone, EVOMUT_CLONE_PARENT, 0L, 0L, 0L, 0L);
    if (child == 0) {
      evomut_syscall(EVOMUT_SYS_setpgid, 0L, 0L);
      break;
    }
    header->child = (int)child;
    evomut_call_supervisor(header);
    for (file = 3; file < header->files; ++file) {
      evomut_syscall(EVOMUT_SYS_lseek, file, offsets[file], EVOMUT_SEEK_SET);
    }
  }
  /* The leader goes on as a clone too. If that harms the test, the leader fails as its children
     did, and nothing that they showed is believed. */
  if (child > 0) {
    header->waiting = EVOMUT_HANDING_OVER;
    child = evomut_syscall(EVOMUT_SYS_clone, EVOMUT_CLONE_PARENT, 0L, 0L, 0L, 0L);
    if (child == 0) {
      evomut_wait(header);
    } else if (child > 0) {
      header->leader = (int)child;
      evomut_syscall(EVOMUT_SYS_exit, 0L);
    }
  }
  *evomut_errno() = error;
}

/* Whether the function is cold. A hot one notes the mode that makes it so, which a fork changes. */
EVOMUT_CODE int evomut_enter(unsigned first, unsigned count) {
  unsigned hot = 0;
  unsigned site;
  int mode;
  if (!__atomic_load_n(&evomut_looked, __ATOMIC_ACQUIRE)) evomut_attach();
  mode = evomut_shared ? evomut_shared->header.mode : EVOMUT_OFF;
  if (evomut_heat[first] == mode + 2) return 0;
  if (mode == EVOMUT_RUN) {
    hot = evomut_shared->header.active - first < count;
  } else if (mode == EVOMUT_LEAD || mode == EVOMUT_GROUP) {
    for (site = first; site < first + count; ++site) hot |= evomut_shared->cells[site].mask;
  } else {
    hot = mode != EVOMUT_OFF;
  }
  evomut_heat[first] = (unsigned char)(hot ? mode + 2 : 1);
  return !hot;
}

/* Whether one of the site's `count` variants is on; if so, evomut_variant says which. `differs` has
   a bit for each variant whose value may now differ from the original's. */
EVOMUT_CODE int evomut_ask(unsigned site, unsigned count, unsigned differs) {
  struct evomut_page* page;
  if (!__atomic_load_n(&evomut_looked, __ATOMIC_ACQUIRE)) evomut_attach();
  page = evomut_shared;
  if (page) {
    struct evomut_header* header = &page->header;
    struct evomut_cell* cell = &page->cells[site];
    if (header->mode == EVOMUT_LEAD && (cell->mask & differs)) evomut_lead(page, site, differs);
    if (header->mode == EVOMUT_RUN) {
      if (header->active - site < count) {
        evomut_variant = header->active - site;
        return !EVOMUT_STEP;
      }
    } else if (header->mode == EVOMUT_LEAD) {
      if (cell->mask) return 0;
    } else if (header->mode == EVOMUT_GROUP) {
      if (cell->mask) {
        if (cell->mask & differs) cell->reached = 1;
        evomut_variant = (unsigned)__builtin_ctz(cell->mask);
        return !EVOMUT_STEP;
      }
    } else if (header->mode != EVOMUT_OFF) {
      const unsigned now = (evomut_output ? evomut_printed(header) : 0) + 1;
      if (cell->reached != now || (differs & ~cell->mask)) {
        cell->mask = differs | (cell->reached == now ? cell->mask : 0);
        cell->reached = now;
        evomut_note(page, site, differs);
      }
      if (evomut_output || ~cell->mask << (EVOMUT_VARIANTS - count)) return 0;
    }
  }
  evomut_done[site] = 1;
  return 0;
}

#ifdef __cplusplus
}
#endif
