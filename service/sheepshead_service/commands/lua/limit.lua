-- KEYS: the limit. ARGV: its size, its seconds. Follows spend.lua.
return spend(KEYS[1], ARGV[1], ARGV[2])
