-- KEYS: the feed. Follows last_number.lua.
return last_number(KEYS[1])
