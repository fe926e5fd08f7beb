-- Put an entry in some lists and take it out of the others.
-- KEYS: the lists. ARGV: the entry, then for each list "1" if it belongs there.
for i, list in ipairs(KEYS) do
  if ARGV[i + 1] == '1' then redis.call('ZADD', list, 0, ARGV[1]) else redis.call('ZREM', list, ARGV[1]) end
end
