#pragma once

namespace evomut {

/// From now on SIGINT, SIGTERM and SIGHUP only ask the program to stop.
void catch_interrupts();

/// Whether such a signal has come.
bool interrupted();

/// Throws Error with Exit::interrupted if one has. Every wait calls this at least 10 times a
/// second.
void check_interrupt();

}  // namespace evomut
