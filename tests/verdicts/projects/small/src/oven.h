#pragma once

enum { racks = 1 + 2 };  // noticed: + 2 => * 2

bool is_hot(int degrees);
int minutes(int loaves);
