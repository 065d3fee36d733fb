"""The parts of the benchmark that measure the engine, and need no window."""
