// Ctrl-C becomes an exception, so that destructors stop every child on the way out.
#pragma once

namespace serbench {

void catch_interrupts();

// Throws Interrupted once a signal has come.
void check_interrupt();

// Readable once a signal has come, for poll.
int interrupt_descriptor();

}  // namespace serbench
