"""The only code that goes round a library's public interface, each part for a measured gain.

docs/architecture.md lists them. Django, uvicorn and a2wsgi are pinned to a minor version for their
sake, and tests/api/test_speedups.py checks that each part does what the public way does.
"""
