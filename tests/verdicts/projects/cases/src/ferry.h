#pragma once

void open_harbour();
void board(int cars);
void unload(int cars);
int aboard();
int lanes();
int fare(int metres);
void check_weight(int tonnes);
int night_fare(int metres);
int tide(int hour);
