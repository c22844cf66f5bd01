"""Locks, transactions and the rows that a change writes."""
