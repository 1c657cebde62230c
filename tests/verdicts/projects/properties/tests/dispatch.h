// The program's main, kept among the tests so that it is not mutated.

bool can_fire(int degrees);
void warm(int rate);
int hours(int), spare_status(int), glaze(int), pots(int), shrunk(int);
int morning(int), evening(int), draught(int);

int main(int, char** words) {
  const int number = atoi(words[2]);
  switch (words[1][0]) {
    case 'f': return can_fire(number) ? 0 : 1;
    case 's': return spare_status(number);
    case 'w': warm(number); break;
    case 'h': printf("hours %d\n", hours(number)); break;
    case 'g': printf("%d\n", glaze(atoi(getenv("LAYERS")))); break;
    case 'l': printf("%d\n", pots(number)); break;
    case 'k': printf("%d\n", shrunk(number)); break;
    case 'm': printf("%d\n", morning(number)); break;
    case 'e': printf("%d\n", evening(number)); break;
    case 'v': printf("%d\n", draught(number)); break;
  }
}
