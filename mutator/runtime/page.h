/* The memory that evomut shares with every process of one run. This is C, and C++ from C++98 on,
   because it is compiled into the user's program too. */
#ifndef EVOMUT_PAGE_H
#define EVOMUT_PAGE_H

/* NOLINTBEGIN(modernize-*,performance-enum-size) */
enum {
  EVOMUT_SWITCHES = 1 << 22,
  EVOMUT_VARIANTS = 32, /* At one site: each is a bit of a mask. */
  EVOMUT_HITS = 1 << 22,
  EVOMUT_STRIDE = 1000, /* Steps reach the page this many at a time. */
  EVOMUT_FILES = 64,
  EVOMUT_PROGRAMS = 4096,
  EVOMUT_TRACED_OUTPUT = 1 << 28,

  /* A process finds the page through its RLIMIT_LOCKS, which Linux ignores, and which survives an
     empty environment and closed descriptors. The top byte is this, and the low half is the ID of
     the System V segment. */
  EVOMUT_TAG = 0x45
};

enum evomut_mode {
  EVOMUT_OFF,
  EVOMUT_RUN,   /* `active` is switched on. */
  EVOMUT_GROUP, /* Each variant in a cell's mask is. */
  EVOMUT_PROBE, /* Note what is reached, and what would differ. */
  EVOMUT_TRACE, /* The same, anew each time that the test has printed something. */
  EVOMUT_BUILD, /* A probe that also notes which programs run. */
  EVOMUT_LEAD   /* Run unmutated, and fork where a wanted mutant first differs. */
};

enum evomut_reason { EVOMUT_ASKING = 1, EVOMUT_HANDING_OVER };

/* Of the site whose first switch has this number. */
struct evomut_cell {
  unsigned reached; /* If not 0: one more than the length of the output at that time. */
  unsigned mask;    /* The variants that differed or, when leading, that are wanted. */
};

/* With a site of EVOMUT_SWITCHES, it stands for a stride of steps. */
struct evomut_hit {
  unsigned site;
  unsigned mask;
  unsigned output;
};

struct evomut_header {
  int mode;
  unsigned active;
  unsigned long steps;
  unsigned long step_limit;

  int leader;        /* The test's own process. */
  int leader_seen;   /* Whether that one holds instrumented code. */
  int supervisor[2]; /* The process and thread to signal. */
  int waiting;       /* A futex: an evomut_reason, until the supervisor has answered. */
  unsigned site;     /* The leader's question: where it stands, */
  unsigned wanted;   /* and which wanted variants differ there. */
  int child;
  int files; /* The leader's descriptors are below this. */

  unsigned output;
  unsigned hit_count;
  unsigned program_count;
};

struct evomut_page {
  struct evomut_header header;
  char programs[EVOMUT_PROGRAMS][512];
  struct evomut_cell cells[EVOMUT_SWITCHES];
  struct evomut_hit hits[EVOMUT_HITS];
};
/* NOLINTEND(modernize-*,performance-enum-size) */

#endif
