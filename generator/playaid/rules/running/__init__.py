"""Runs steps and rolls on tables, with dice that are seeded, scripted or exact."""
