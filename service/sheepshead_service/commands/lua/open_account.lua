-- Make an account, unless an earlier try has. Gives what is stored.
-- KEYS: the account. ARGV: each field, then its value.
for i = 1, #ARGV, 2 do redis.call('HSETNX', KEYS[1], ARGV[i], ARGV[i + 1]) end
return redis.call('HGETALL', KEYS[1])
