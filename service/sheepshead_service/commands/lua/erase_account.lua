-- Leave only the time of the erasure, and the app. Gives 0 if there is no such account.
-- KEYS: the account. ARGV: now.
if redis.call('EXISTS', KEYS[1]) == 0 then return 0 end
redis.call('HSETNX', KEYS[1], 'erased', ARGV[1])
for _, field in ipairs(redis.call('HKEYS', KEYS[1])) do
  if field ~= 'erased' and field ~= 'app' then redis.call('HDEL', KEYS[1], field) end
end
return 1
