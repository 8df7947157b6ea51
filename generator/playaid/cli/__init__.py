"""The command line. Each command imports the code that does its work late, to keep --help quick."""
