-- Make an account, unless an earlier try has. Gives what is stored, or nothing if it was erased.
-- KEYS: the account. ARGV: each field, then its value.
if redis.call('HEXISTS', KEYS[1], 'erased') == 1 then return {} end
for i = 1, #ARGV, 2 do redis.call('HSETNX', KEYS[1], ARGV[i], ARGV[i + 1]) end
return redis.call('HGETALL', KEYS[1])
