-- A job begins in place of one whose lease lapsed. Gives 1 if the subject should be given up.
-- KEYS: the failure counts, the subjects set aside, the holders of leases.
-- ARGV: the subject, the most deaths to allow.
local subject = ARGV[1]
-- While a worker is dead, several jobs can be queued for one subject. The first to give it up
-- clears the count, and the rest must not start a new one.
if redis.call('SISMEMBER', KEYS[2], subject) == 1 and not redis.call('HGET', KEYS[3], subject) then
  return 1
end
return redis.call('HINCRBY', KEYS[1], subject, 1) > tonumber(ARGV[2]) and 1 or 0
