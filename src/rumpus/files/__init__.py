"""The files that people bring: records, rules files and rosters. Bytes go in, values come out."""
