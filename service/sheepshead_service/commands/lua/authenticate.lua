-- Check a token and count the request, in one round trip. Follows spend.lua.
-- KEYS: the account, its request limit. ARGV: the token's hash, the limit's size or 0, its seconds.
local account = redis.call('HMGET', KEYS[1], 'token', 'next_token', 'name', 'salt')

if account[1] ~= ARGV[1] then
  if account[2] ~= ARGV[1] then return nil end
  -- The first use of a new token shows that it arrived, so the old one can go.
  -- A full Redis refuses this, and a later request does it.
  if redis.pcall('HSET', KEYS[1], 'token', ARGV[1]) == 0 then
    redis.call('HDEL', KEYS[1], 'next_token')
  end
end
return {ARGV[2] ~= '0' and spend(KEYS[2], ARGV[2], ARGV[3]) or 0, account[3], account[4]}
