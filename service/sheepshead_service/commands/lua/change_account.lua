-- Set fields of an account, unless it has been erased or never was. Gives 1 if they were set.
-- KEYS: the account. ARGV: each field, then its value.
if redis.call('HEXISTS', KEYS[1], 'salt') == 0 then return 0 end
redis.call('HSET', KEYS[1], unpack(ARGV))
return 1
