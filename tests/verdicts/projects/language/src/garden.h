#pragma once

struct Litres {
  int amount;
};
inline Litres operator-(Litres a, Litres b) {
  return {a.amount - b.amount};  // noticed: a.amount - => a.amount +
}

struct Valve {
  unsigned level : 3;
  int delay = 2 * 4;  // noticed: 2 * 4 => 2 + 4
};

struct Sprinkler {
  explicit Sprinkler(int zones)
      : heads(zones * 2) {}  // unnoticed: * 2 => + 2  // noticed: * 2 => - 2
  bool probe(bool wet);
  bool all_wet(bool front, bool back);
  void water(int litres);

  int heads;
  int probes = 0;
  int next = 0;
  int given[3] = {5, 5, 5};
};

struct Label {
  const char* text;
  int value;
};

int left_over(int stock, int rows, int each);
int spacing(int width, int plants = 6 - 2);  // noticed: 6 - 2 => 6 + 2
unsigned turn_up(Valve& valve);
int brightness(unsigned char shade);
int tallest(int a, int b);
int halvings(int count);
int season(int month);
int area(int side);
int per_row(int plants, int rows);
Label label(int rows, int columns);
int own_line();
int first_frost();
int last_frost();
int remembered(int day);
