-- Check a token or an app's word, and count the request, in one round trip. Follows spend.lua.
-- KEYS: the account, its request limit.
-- ARGV: the token's hash or '', the app's name or '', the limit's size or 0, its seconds.
local token, next_token, name, salt, app, by_app, by_operator = unpack(redis.call('HMGET', KEYS[1],
  'token', 'next_token', 'name', 'salt', 'app', 'suspended_by_app', 'suspended_by_operator'))

if ARGV[2] ~= '' then
  if app ~= ARGV[2] or not token then return nil end
elseif token ~= ARGV[1] then
  if next_token ~= ARGV[1] then return nil end
  -- The first use of a new token shows that it arrived, so the old one can go.
  -- A full Redis refuses this, and a later request does it.
  token = ARGV[1]
  if redis.pcall('HSET', KEYS[1], 'token', token) == 0 then
    redis.call('HDEL', KEYS[1], 'next_token')
  end
end
local wait = ARGV[3] ~= '0' and spend(KEYS[2], ARGV[3], ARGV[4]) or 0
return {wait, by_app == '1' or by_operator == '1', name, salt, token}
