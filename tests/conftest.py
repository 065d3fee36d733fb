import gc
import os

# Many tests start a Python of their own, which would otherwise compile the project afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_finish():
    # The app collects whenever a table closes, and need not look through every test for that.
    gc.freeze()
