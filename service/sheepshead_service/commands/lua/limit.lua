-- KEYS: the limit. ARGV: its size, its seconds, how many to spend. Follows spend.lua.
return spend(KEYS[1], ARGV[1] / ARGV[3], ARGV[2])
