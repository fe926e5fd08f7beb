-- Gives 1 if a log is not packed, and the workers are neither busy with it nor have given it up.
-- KEYS: the log, the subjects set aside, the owners of subjects, then each lane's due set and
--       leased set. ARGV: the subject, now.
local subject = ARGV[1]
-- A packed log keeps only its last entry. A new one can have a single entry too, but it is the first.
local has_first = #redis.call('XRANGE', KEYS[1], 1, 1) == 1
if not has_first or redis.call('SISMEMBER', KEYS[2], subject) == 1 then return 0 end

-- A finished log has no owners. Its next job may be months off, under a setting since changed.
local is_live = redis.call('HEXISTS', KEYS[3], subject) == 1
for i = 4, #KEYS, 2 do
  local due_at = tonumber(redis.call('ZSCORE', KEYS[i], subject))
  if due_at and (is_live or due_at <= tonumber(ARGV[2])) then return 0 end
  if redis.call('ZSCORE', KEYS[i + 1], subject) then return 0 end
end
return 1
