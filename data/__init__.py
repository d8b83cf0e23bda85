"""All SQL: the store and its numbered migrations."""
