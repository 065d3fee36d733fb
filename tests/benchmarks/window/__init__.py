"""The parts of the benchmark that measure the real app, in a window under Xvfb."""
