"""The measurements that tools/bench.py runs."""
