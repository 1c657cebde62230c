#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

int for_reads(int), for_appends(int), for_pid(int), for_timer(int), for_mapping(int);
int for_pipe(int), for_thread(int), for_child(int), for_closes(int), for_buffers(int);
int for_temporary(int);

static bool next_is(int file, char expected) {
  char found = 0;
  return read(file, &found, 1) == 1 && found == expected;
}

static bool grows_by_one(int file, int (*function)(int)) {
  const bool sound = write(file, "a", 1) == 1 && function(6) > 5;
  return write(file, "b", 1) == 1 && lseek(file, 0, SEEK_END) == 2 && sound;
}

static int ends[2];

static bool passes(const char* name) {
  const auto is = [&](const char* other) { return strcmp(name, other) == 0; };
  if (is("reads")) {
    const int file = open("grain.txt", O_RDONLY);
    return next_is(file, 'a') && for_reads(6) > 5 && next_is(file, 'b');
  }
  if (is("appends")) {
    return grows_by_one(open("flour", O_WRONLY | O_CREAT | O_TRUNC | O_APPEND, 0600), for_appends);
  }
  if (is("temporary")) return grows_by_one(fileno(tmpfile()), for_temporary);
  if (is("pid")) {
    const pid_t before = getpid();
    return for_pid(6) > 5 && getpid() == before;
  }
  if (is("timer")) {
    alarm(100);
    return for_timer(6) > 5 && alarm(0) > 0;
  }
  if (is("mapping")) {
    void* page = mmap(nullptr, 4096, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return for_mapping(6) > 5 && ++*static_cast<int*>(page) == 1;
  }
  if (is("closes")) {
    closefrom(3);
    return chdir("/") == 0 && for_closes(6) > 5;
  }
  if (is("buffers")) {
    printf("before ");
    return for_buffers(6) > 5 && puts("after") > 0;
  }
  if (is("child")) {
    const pid_t child = fork();
    if (child == 0) _exit(0);
    return for_child(6) > 5 && wait(nullptr) == child;
  }
  if (pipe(ends) != 0) return false;
  if (is("pipe")) return write(ends[1], "ab", 2) == 2 && for_pipe(6) > 5 && next_is(ends[0], 'a');

  pthread_t thread;
  pthread_create(&thread, nullptr, [](void* same) { return next_is(ends[0], 'a') ? same : nullptr; }, ends);
  const bool sound = for_thread(6) > 5;
  void* answer = nullptr;
  return write(ends[1], "a", 1) == 1 && pthread_join(thread, &answer) == 0 && answer && sound;
}

int main(int, char** words) { return passes(words[1]) ? 0 : 1; }
