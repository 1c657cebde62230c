// Each test has a function of its own, and checks only that 6 gives more than 5.

int for_reads(int sacks) {
  return sacks + 2;  // unnoticed: + 2 => * 2  // noticed: + 2 => - 2
}

int for_appends(int sacks) {
  return sacks + 2;  // unnoticed: + 2 => * 2  // noticed: + 2 => - 2
}

int for_pid(int sacks) {
  return sacks + 2;  // unnoticed: + 2 => * 2  // noticed: + 2 => - 2
}

int for_timer(int sacks) {
  return sacks + 2;  // unnoticed: + 2 => * 2  // noticed: + 2 => - 2
}

int for_mapping(int sacks) {
  return sacks + 2;  // unnoticed: + 2 => * 2  // noticed: + 2 => - 2
}

int for_pipe(int sacks) {
  return sacks + 2;  // unnoticed: + 2 => * 2  // noticed: + 2 => - 2
}

int for_thread(int sacks) {
  return sacks + 2;  // unnoticed: + 2 => * 2  // noticed: + 2 => - 2
}

int for_child(int sacks) {
  return sacks + 2;  // unnoticed: + 2 => * 2  // noticed: + 2 => - 2
}

int for_closes(int sacks) {
  return sacks + 2;  // unnoticed: + 2 => * 2  // noticed: + 2 => - 2
}

int for_buffers(int sacks) {
  return sacks + 2;  // unnoticed: + 2 => * 2  // noticed: + 2 => - 2
}

int for_temporary(int sacks) {
  return sacks + 2;  // unnoticed: + 2 => * 2  // noticed: + 2 => - 2
}
