#include <dlfcn.h>
#include <sys/wait.h>
#include <unistd.h>

extern "C" int two_octaves_up(int hertz);
int lowest_overtone();
int guitar_strings(int courses);
int sharp(int note);
int concert_pitch();
bool is_fast(int beats);

static int status_without_environment(char* program) {
  char* words[] = {program, nullptr};
  if (fork() == 0) _exit(execve(program, words, words + 1));
  int status = 0;
  wait(&status);
  return WEXITSTATUS(status);
}

int main(int, char** arguments) {
  const auto fade = reinterpret_cast<int (*)(int)>(dlsym(dlopen(arguments[1], RTLD_NOW), "fade"));
  const bool sound = lowest_overtone() == 4 && two_octaves_up(110) == 440 &&
                     guitar_strings(6) == 12 && sharp(60) == 61 && concert_pitch() == 440 &&
                     is_fast(140) && !is_fast(80) && fade(4) == 2 &&
                     status_without_environment(arguments[2]) == 4;
  return sound ? 0 : 1;
}
